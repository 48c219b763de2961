package board

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
)

// Surface is what the table lends a board while it builds.
type Surface struct {
	*ui.Frame
	Table
}

// Table is the part of a [Surface] that the table provides.
type Table interface {
	// Viewer is the seat whose view is shown, or [rules.Nobody].
	Viewer() rules.Seat
	// Player says who fills a seat.
	Player(who rules.Seat) string
	// Target makes a finished node stand for a target: it explains itself, is lit
	// while a move can be played on it, and plays that move when clicked.
	Target(n *ui.Node, target rules.Target)
	// Moves are the lit moves on a target, and Options all that are open to the person who is being asked.
	Moves(target rules.Target) []seat.Option
	Options() []seat.Option
	// MoveButton is the button that plays one of the Options.
	MoveButton(o seat.Option, tone ui.Tone) ui.Button
	// Orders are the viewer's standing orders.
	Orders() Orders
	// Marked reports whether the viewer has switched on a passing order, and Mark switches one.
	Marked(order string) bool
	Mark(order string, on bool)
	// Strip adds a node for a band, such as the one under a map, that needs a width.
	// Where the box is a little narrower the band shrinks, and beyond that it slides sideways.
	Strip(n *ui.Node, box ui.Rect, width float64) *ui.Node
	// CutStrip cuts the box for such a band from the bottom of a map's area. It cuts
	// nothing if a guide has left the map too little room, and is not speaking of the band.
	CutStrip(area *ui.Rect, height float64) (box ui.Rect, ok bool)
}

// Focus is the target under the pointer, whether on the board or as a link in the log.
func (s *Surface) Focus() rules.Target { return TargetOf(s.Hover) }

// Orders are the standing orders of one seat, to show and to change.
type Orders struct {
	seat.Orders
	// All lists the game's.
	All []rules.Option
	Set func(order rules.Option, value string)
	// Open shows the menu's page of them.
	Open func()
}

// Chooser draws an order in full, and cuts it from the top of area.
func (o Orders) Chooser(n *ui.Node, area *ui.Rect, order rules.Option) {
	forms.Chooser(n, area, order, o.Of(order), func(value string) { o.Set(order, value) })
}

// Buttons are an order's values alone.
func (o Orders) Buttons(order rules.Option) []ui.Button {
	return forms.ValueButtons(order, o.Of(order), func(value string) { o.Set(order, value) })
}
