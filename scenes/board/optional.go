package board

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/scenes/parts/cards"
)

// A [Board] may also be any of the interfaces here.

// HandHolder is a [Board] whose seats hold cards.
type HandHolder interface {
	// Hand is the viewer's cards. Moves that target one are played by clicking it.
	Hand() []cards.Face
}

// Paneller is a [Board] with something of its own at the top of the sidebar.
type Paneller interface {
	// Panel draws from the top of area, and cuts off what it takes.
	Panel(n *ui.Node, area *ui.Rect, s *Surface)
}

// Lister is a [Board] on which a click lists what can and cannot be done, instead of playing a move.
type Lister interface {
	// Verbs are all that a player might look for on the target, at a question of this kind.
	// With none, a click acts as on any other board.
	Verbs(promptKind string, target rules.Target) []string
}

// Lifter is a [Lister] with moves that only pick a piece up, which need no list if they are a target's only one.
type Lifter interface {
	Lifts(o seat.Option) bool
}

// Offerer is a [Board] that draws the buttons for some moves itself.
type Offerer interface {
	Offers(o seat.Option) bool
	// Uncover returns the key of what must be clicked before a move's button shows, if anything must.
	Uncover(o seat.Option) (key string, ok bool)
}

// Orderer is a [Board] whose standing orders are too many for a plain list.
type Orderer interface {
	// ArrangeOrders draws from the top of area, and cuts off what it takes.
	ArrangeOrders(n *ui.Node, area *ui.Rect, orders Orders)
}

// Repacker is a [Board] that can show other content than the built-in: that of a pack, or of an earlier release.
type Repacker interface {
	// With returns a new board for the entry's content.
	With(entry game.Entry) (Board, error)
}

// HomeDrawer is a [Board] whose map shows homelands that are not places of the game.
type HomeDrawer interface {
	// Home is the id of a seat's on the map.
	Home(seat rules.Seat) string
}

// Overlayer is a [Board] whose map can be coloured to answer a question.
type Overlayer interface {
	// Overlays are for the position shown, as a seat sees it. Their titles never change.
	Overlays(viewer rules.Seat) []Overlay
}

// Overlay answers one question for every place.
type Overlay struct {
	// Help says what the marks mean.
	Title, Help string
	Shade       func(place string) Shade
}

// Shade is how an overlay shows a place. The zero value leaves it dim and unmarked.
type Shade struct {
	// Ink colours the land, and the tag on the plate. It must be dark enough for white type.
	Ink ui.Color
	// Depth, from 0 to 1, is how strongly the land takes the colour. Zero means fully.
	Depth float64
	// Mark is a figure or a word for the tag, so that nothing rests on colour.
	Mark string
}
