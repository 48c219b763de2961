package seat

import "brinkmanship/engine/rules"

// Company is what an update says of a game whose people are at different screens.
type Company struct {
	// Waiting is the person who is being asked, or [rules.Nobody].
	Waiting rules.Seat
	// Hints is set if the game was made with them.
	Hints bool
	// OwnMoves counts the seat's moves. Until the end, such an update's Played counts only the changes that its screen has seen.
	OwnMoves int
	// Sealed is the label of a move that the seat has chosen ahead of its turn. Undo takes it back.
	Sealed string `json:",omitempty"`
	// Names holds what each seat's person is called, or "". The referee knows none: a connection adds them.
	Names []string `json:"-"`
}

// Then returns one update that says as much as this one and the next.
func (u Update) Then(next Update) Update {
	if next.Seat != u.Seat {
		return next
	}
	if stay := next.Kept - u.Kept; stay >= 0 && stay <= len(u.Events) {
		if stay == len(u.Events) {
			next.News += u.News
		}
		next.Kept, next.Events = u.Kept, append(u.Events[:stay:stay], next.Events...)
	}
	if next.Chronicle == nil {
		next.Chronicle = u.Chronicle
	}
	if next.Recap == nil {
		next.Recap = u.Recap
	}
	if next.Chances == nil {
		next.Chances = u.Chances
	}
	if next.Remark == "" {
		next.Remark = u.Remark
	}
	if next.Refused == "" {
		next.Refused = u.Refused
	}
	return next
}

// Again returns an update that may follow this one, and changes nothing.
func (u Update) Again() Update {
	u.Kept, u.Events, u.News = u.Kept+len(u.Events), nil, 0
	u.Chronicle, u.Recap, u.Refusals, u.Review, u.Chances, u.Remark, u.Refused = nil, nil, nil, nil, nil, "", ""
	return u
}
