package seat

import "brinkmanship/engine/rules"

// Reviewing is a review in the making.
type Reviewing struct {
	// Seat is whose decisions are judged, or [rules.Nobody].
	Seat rules.Seat
	// Review is as much as there is so far. Working is set while more is to come, and Fault says why none will.
	Review
	Working bool
	Fault   string
}

// Review is what the coach makes of a game. A point is a number of moves made, as in [ReplayPoint].
type Review struct {
	// Percent is how much of the work is done. Mistakes come last, at 100.
	Percent int
	// Moments lie between the headings of the log, where no action is half made.
	Moments []Moment
	// Swings are the turning points, in the order of play.
	Swings []Swing
	// Mistakes start with the costliest, and Decisions counts all that the seat made of its own will.
	Mistakes  []Mistake
	Decisions int
}

// Moment is each seat's chance to win at a point.
type Moment struct {
	Point, Turn int
	Chances     []float64
	// Title is the heading of what follows.
	Title string
	// NamesTurn is as in [Swing].
	NamesTurn bool
}

// Swing is a stretch of play under one heading that moved a seat's chance to win.
type Swing struct {
	// From and To are points.
	From, To, Turn int
	// Title is the heading, and Cause what the log says of the move under it that did the most.
	Title, Cause string
	// NamesTurn is set if the title says which turn it is.
	NamesTurn bool
	// Seat gained the most by it.
	Seat          rules.Seat
	Before, After float64
}

// Mistake is a decision at which the bot had a better move.
type Mistake struct {
	// Point is that of the position in which it was made.
	Point, Turn int
	// Played and Better are the moves' labels, and BetterName the name of the second.
	Played, Better, BetterName string
	// Asked is the question that they answer.
	Asked, Reason string
	// Target is what the better move aims at.
	Target rules.Target
	// Cost is the chance to win that it gave away.
	Cost float64
}

// Size is how much the swing raised its seat's chance.
func (s Swing) Size() float64 { return s.After - s.Before }
