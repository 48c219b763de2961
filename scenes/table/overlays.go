package table

import (
	"slices"
	"strconv"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
)

// overlays colours the map to answer a question.
type overlays struct {
	*seating
	tabs    *tabs
	targets *targets

	// title is that of the one that is on, and shade its own while the map is built.
	title    *string
	shade    func(place string) board.Shade
	choosing bool
	list     ui.Scroll
}

const overlayKey = "overlay"

var (
	unshadedLand = ui.RGB(0x2e3a42)
	movesInk     = ui.RGB(0x8a6410)
)

// all are the board's own, and then the one that every game has.
func (o *overlays) all() (all []board.Overlay) {
	if overlayer, ok := o.board.(board.Overlayer); ok {
		all = overlayer.Overlays(o.told.Seat)
	}
	return append(all, board.Overlay{Title: "Moves", Help: "How many moves you could make in each place now, side moves included.", Shade: func(place string) board.Shade {
		elsewhere := func(move seat.Option) bool { return move.Target != rules.Target{Kind: rules.Place, ID: place} }
		if n := len(slices.DeleteFunc(slices.Clone(o.targets.aimed), elsewhere)); n > 0 {
			return board.Shade{Ink: movesInk, Mark: strconv.Itoa(n)}
		}
		return board.Shade{}
	}})
}

func (o *overlays) set(title string) {
	*o.title, o.choosing = title, false
	if i := slices.IndexFunc(o.tabs.all, func(tab board.Tab) bool { return tab.Map != nil }); i >= 0 {
		o.targets.turnTo(i)
	}
}

func (o *overlays) next() {
	all := append(o.all(), board.Overlay{})
	o.set(all[(slices.IndexFunc(all, func(other board.Overlay) bool { return other.Title == *o.title })+1)%len(all)].Title)
}

// lay readies a tab's map, if it has one, to be built.
func (o *overlays) lay(tab board.Tab) {
	if o.shade = nil; tab.Map == nil {
		return
	}
	button := ui.Button{Key: overlayKey, Label: "Overlays", Icon: assets.Layers, OnClick: func() { o.choosing = !o.choosing }}
	if !o.choosing {
		button.Tip = ui.NewTip("Overlays", "Colour the map to answer a question. V steps through them.")
	}
	tab.Map.Wash = nil
	for _, overlay := range o.all() {
		if overlay.Title != *o.title {
			continue
		}
		o.shade, button.Label, button.Icon, button.Size, button.Tone = overlay.Shade, overlay.Title, 0, 13, ui.Selected
		if !o.choosing {
			button.Tip = ui.NewTip(overlay.Title, overlay.Help)
		}
		tab.Map.Wash = func(id string) ui.Color { return landOf(overlay.Shade(id)) }
	}
	tab.Map.Controls = []ui.Button{button}
}

func landOf(s board.Shade) ui.Color {
	switch {
	case s.Ink == ui.Color{}:
		return unshadedLand
	case s.Depth == 0:
		return s.Ink
	}
	return ui.Mix(unshadedLand, s.Ink, 0.3+0.7*min(1, s.Depth))
}

// drawShade tags a place's plate for the overlay that is on, or dims it.
func (o *overlays) drawShade(n *ui.Node, target rules.Target) {
	if o.shade == nil || target.Kind != rules.Place {
		return
	}
	shade := o.shade(target.ID)
	if shade.Mark == "" {
		if !o.targets.dims(rules.Place) {
			n.Fill(n.Bounds(), 3, dimming)
		}
		return
	}
	style := ui.Narrow.At(11.5, ui.White)
	tag := ui.Box(-5, -11, max(15, style.Width(shade.Mark)+7), 13)
	n.Fill(tag.Inset(-1, -1), 5, ui.White)
	n.Fill(tag, 4, shade.Ink)
	n.Label(tag, ui.Centre, style, shade.Mark)
}

func (o *overlays) buildMenu(root *ui.Node, boardBox ui.Rect) {
	const width, padding = 300, 6
	if !o.choosing {
		return
	}
	anchor, found := root.Where(overlayKey)
	if o.choosing = found; !found {
		return
	}
	list, area := &ui.Node{}, ui.Box(padding, padding, width-2*padding, 0)
	for _, overlay := range append([]board.Overlay{{Help: "The map as it usually is."}}, o.all()...) {
		face, title, help, name := ui.Shelf, ui.Bold.At(13.5, ui.Bright), ui.Regular.At(11.5, ui.Muted), overlay.Title
		if overlay.Title == *o.title {
			face, title.Color, help.Color = ui.Paper, ui.Ink, ui.Ink
		}
		if name == "" {
			name = "None"
		}
		text := help.Wrap(overlay.Help, area.W-16)
		row := list.Add(&ui.Node{Key: "overlay " + name, Box: area.CutTop(text.Size.Y + 29), Glow: 6, Selected: face == ui.Paper, OnClick: func() { o.set(overlay.Title) }})
		row.Fill(row.Bounds(), 6, face)
		row.Label(ui.Box(8, 5, area.W-16, 18), ui.Left, title, name)
		row.Text(8, 23, text)
		area.CutTop(4)
	}
	room := root.Bounds().Inset(4, 4)
	height := min(area.Y+2, room.H)
	n := popup(root, ui.Box(boardBox.Right()-8-width, anchor.Y-height-6, width, height).Within(room))
	contents, _ := o.list.View(n, n.Bounds(), area.Y+2)
	contents.Add(list)
}
