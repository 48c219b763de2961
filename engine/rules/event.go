package rules

import (
	"slices"
	"strconv"
)

// Entry is one event of the log. Whatever reacts to the log reads these fields, and never the words.
type Entry struct {
	Kind   EventKind
	Weight Importance
	Level  Level
	// Seat is whose doing it was, or [Nobody].
	Seat     Seat
	Audience Audience
	Text     Text
	// About lists the places, cards and other things concerned, and Dice the faces rolled. Both
	// are in the order in which the text links them, and [Entry.Linked] fills them.
	About []Target
	Dice  []int
}

// EventKind says what sort of thing happened. Saves hold these ids.
type EventKind string

// The kinds of event. A game uses those that it has.
const (
	// Remark is anything that has no kind of its own, and every entry of a save of format 1.
	Remark EventKind = ""
	// OrderFollowed notes that a standing order answered for a player.
	OrderFollowed EventKind = "order"
	// TurnBegun opens a game turn, and its words say which. PhaseBegun opens a part of one.
	TurnBegun  EventKind = "turn"
	PhaseBegun EventKind = "phase"
	// CardPlayed is a card that is turned over or played.
	CardPlayed EventKind = "card"
	// Headline tells a result of a card as a newspaper would. The entries after it say what changed.
	Headline EventKind = "headline"
	// Chosen says which move a player made and no more, so it repeats that move's label.
	Chosen EventKind = "choice"
	// Rolled is a roll of dice that belongs to none of the kinds below.
	Rolled EventKind = "roll"
	// PiecesChanged is a piece placed, moved or removed, and TrackMoved a change of money or of a track.
	PiecesChanged EventKind = "pieces"
	TrackMoved    EventKind = "track"
	// ControlChanged is a place that changes hands or government.
	ControlChanged EventKind = "control"
	Coup           EventKind = "coup"
	// War is the outbreak, course or end of a war, and Attack one blow by a player.
	War    EventKind = "war"
	Attack EventKind = "attack"
	// Discovery is a technology gained.
	Discovery EventKind = "discovery"
	// Scored is an award of victory points, stars or objectives.
	Scored  EventKind = "score"
	Veto    EventKind = "veto"
	Auction EventKind = "auction"
	// Deal is an offer, gift or promise between players, and Betrayal a promise broken.
	Deal      EventKind = "deal"
	Betrayal  EventKind = "betrayal"
	GameEnded EventKind = "end"
	// Adjusted is a change that a person made to the position by hand.
	Adjusted EventKind = "adjust"
)

// Importance is how much an event matters.
type Importance int8

// The weights of events.
const (
	// Trivial is bookkeeping, or something that came to nothing.
	Trivial Importance = iota - 1
	// Ordinary is the usual business of a turn.
	Ordinary
	// Notable is what a player who looked away would want to be told.
	Notable
	// Momentous is what a history of the game would mention. A game turn has a few at most.
	Momentous
)

// Linked returns the entry with About and Dice taken from the links of its text.
func (e Entry) Linked() Entry {
	e.About, e.Dice = nil, nil
	for _, span := range e.Text.Spans() {
		if span.Target.Kind == Die {
			face, _ := strconv.Atoi(span.Target.ID)
			e.Dice = append(e.Dice, face)
		} else if span.Target.Kind != "" && !e.Concerns(span.Target) {
			e.About = append(e.About, span.Target)
		}
	}
	return e
}

// Concerns reports whether the event is about a target.
func (e Entry) Concerns(target Target) bool { return slices.Contains(e.About, target) }

// IDs lists the things of one kind that the event is about, such as its places or its cards.
func (e Entry) IDs(kind TargetKind) (ids []string) {
	for _, target := range e.About {
		if target.Kind == kind {
			ids = append(ids, target.ID)
		}
	}
	return ids
}

// ByOrder reports whether the entry only notes that a standing order was followed.
func (e Entry) ByOrder() bool { return e.Kind == OrderFollowed }

// Equal reports whether two entries tell the same readers the same.
func (e Entry) Equal(other Entry) bool {
	return e.Level == other.Level && e.Seat == other.Seat && e.Audience == other.Audience && e.Text == other.Text
}
