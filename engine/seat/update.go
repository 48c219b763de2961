// Package seat is all that passes between a referee and the table of one seat: updates one
// way, and requests the other. Both are plain data that can be sent as JSON, and an update
// holds nothing that its seat may not know.
package seat

import (
	"slices"

	"brinkmanship/engine/rules"
)

// Update is how the game stands for one seat.
type Update struct {
	// Seat is whose eyes it is for, or [rules.Nobody] for a spectator's. When that changes,
	// a table must forget all that it was told before.
	Seat rules.Seat
	View View
	// Kept is how many entries of the seat's log stay, and Events are those that follow them.
	// The last News of the whole log have only just happened.
	Kept   int
	Events []rules.Entry
	News   int
	// Turn is the game turn, and Played the number of moves made.
	Turn, Played int
	// Standing is how the game stands, if it can say. Chronicle is how it stood at the start of each turn, and is sent when it changes.
	Standing  *rules.Standing
	Chronicle []rules.Standing

	// Playing is the seat that is seen to be at work. Where hands are secret, that is
	// never one that is only being asked whether to react.
	Playing rules.Seat
	// Question is what this seat is being asked, or nil.
	Question *Question
	// Running is set while the referee has moves to make, and Deliberating if the next is a bot's.
	Running, Deliberating bool
	// Awaited is the person to whom a shared screen must be handed before play goes on, or [rules.Nobody].
	Awaited rules.Seat
	CanUndo bool
	// Result is set once the game is over.
	Result *rules.Result

	// Players holds [rules.Human] or a bot's id for each seat, and Solo is as in [rules.Config].
	Players []string
	Solo    bool
	// Chance is the word of [rules.Config.Chance], and Challenge is as in [rules.Config].
	Chance, Challenge string `json:",omitempty"`
	// Goals are the challenge's.
	Goals []Goal `json:",omitempty"`
	// Workbench is sent while the board is being adjusted.
	Workbench *Workbench `json:",omitempty"`
	// HandsOver is set while the screen passes between people who must not see each other's cards.
	HandsOver bool
	// Company is set if the people are at different screens.
	Company *Company `json:",omitempty"`
	// Orders are those of each seat that this one may speak for: its own, and any that share its secrets.
	Orders []Orders
	// Notes is the text of this seat's notepad.
	Notes string
	// Lesson is the number, from 1, of the guide's lesson that is being taught. It is 0 in an ordinary game.
	Lesson int

	// Recap is sent with a question, when it differs from the last one sent.
	Recap *Recap
	// Hint, Refusals and Review answer requests.
	Hint     *Hint
	Refusals []Refusal
	Review   *Reviewing
	// Chances answers [AskChances] with each seat's chance to win, from 0 to 1. It is sent once.
	Chances []float64 `json:",omitempty"`
	// Replay is set if the game is being looked back over.
	Replay *ReplayPoint

	// Stalled says why a bot cannot move.
	Stalled string
	// Remark is something to tell the players, and Refused why a request did nothing. Each is sent once.
	Remark, Refused string
}

// Question is a decision for a person.
type Question struct {
	// Number differs for each question of a game at the table, even one that Undo asks again.
	Number Number
	rules.Prompt
	Options []Option
	// Untaught are the legal moves that a guide holds back.
	Untaught []Option
	// OnlyDone names the Done that is all there is left to do, if it waits only because the player could still undo.
	OnlyDone string
	// Checklist is what has to be moved on a real board since the last question, if the players want to be told.
	Checklist []Chore `json:",omitempty"`
}

// Number identifies a question.
type Number int

// Option is a legal move with its name.
type Option struct {
	Name string
	rules.Choice
}

// Option returns the legal move with this name. A nil question has none.
func (q *Question) Option(name string) (Option, bool) {
	if q != nil {
		if i := slices.IndexFunc(q.Options, func(o Option) bool { return o.Name == name }); i >= 0 {
			return q.Options[i], true
		}
	}
	return Option{}, false
}

// Orders are one seat's standing orders, and the passing ones that it has switched on.
type Orders struct {
	Seat rules.Seat
	rules.Orders
}

// Recap is the latest stretch of play in which others acted between two of a seat's own moves.
// One with no entries says that there has been none.
type Recap struct {
	Entries []rules.Entry
	// Before and After are the seat's views at its ends, if the rules can still show them.
	Before, After *View
	// Current is set if the seat has not moved since.
	Current bool
}

// Hint is the coach's best move, once it has thought of one, and the Others that come next.
type Hint struct {
	Thinking bool
	Suggestion
	Others []Suggestion `json:",omitempty"`
}

// Suggestion is a move, what it is for, and the chance to win that it leaves, from 0 to 1.
type Suggestion struct {
	Move, Reason string
	Chance       float64
}

// Goal is one thing that a challenge asks for, and whether it is so now.
type Goal struct {
	Text string
	Met  bool
}

// Refusal says why no move of a verb has a target.
type Refusal struct{ Verb, Why string }

// ReplayPoint is where a replay stands. A point is a number of moves made.
type ReplayPoint struct {
	Point, Last int
	// Turns are the points at which turns begin.
	Turns []int
	// Told is set where today's rules cannot make the moves again, so that only the log advances.
	Told bool
	// Viewers are those through whose eyes the game may be seen.
	Viewers   []rules.Seat
	CanPlayOn bool
}

// People lists the seats that no bot plays.
func (u *Update) People() []rules.Seat { return rules.People(u.Players) }
