package scenes

import (
	"slices"
	"strconv"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/session"
)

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

// overlays is the state of the table's.
type overlays struct {
	// title is that of the one that is on, and shade its own while the map is built.
	title    string
	shade    func(place string) Shade
	choosing bool
	list     ui.Scroll
}

const overlayKey = "overlay"

var (
	unshadedLand = ui.RGB(0x2e3a42)
	movesInk     = ui.RGB(0x8a6410)
)

// allOverlays are the board's own, and then the one that every game has.
func (t *table) allOverlays() (all []Overlay) {
	if board, ok := t.board.(Overlayer); ok {
		all = board.Overlays(t.session.Viewer)
	}
	return append(all, Overlay{"Moves", "How many moves you could make in each place now, side moves included.", func(place string) Shade {
		elsewhere := func(o session.Option) bool { return o.Target != rules.Target{Kind: rules.Place, ID: place} }
		if n := len(slices.DeleteFunc(slices.Clone(t.picker.aimed), elsewhere)); n > 0 {
			return Shade{Ink: movesInk, Mark: strconv.Itoa(n)}
		}
		return Shade{}
	}})
}

func (t *table) setOverlay(title string) {
	t.overlays.title, t.overlays.choosing = title, false
	if i := slices.IndexFunc(t.tabs, func(tab Tab) bool { return tab.Map != nil }); i >= 0 {
		t.turnTo(i)
	}
}

func (t *table) nextOverlay() {
	all := append(t.allOverlays(), Overlay{})
	t.setOverlay(all[(slices.IndexFunc(all, func(o Overlay) bool { return o.Title == t.overlays.title })+1)%len(all)].Title)
}

// layOverlay readies a tab's map, if it has one, to be built.
func (t *table) layOverlay(tab Tab) {
	o := &t.overlays
	if o.shade = nil; tab.Map == nil {
		return
	}
	button := ui.Button{Key: overlayKey, Label: "Overlays", Icon: assets.Layers, OnClick: func() { o.choosing = !o.choosing }}
	if !o.choosing {
		button.Tip = ui.NewTip("Overlays", "Colour the map to answer a question. V steps through them.")
	}
	tab.Map.Wash = nil
	for _, overlay := range t.allOverlays() {
		if overlay.Title != o.title {
			continue
		}
		o.shade, button.Label, button.Icon, button.Size, button.Tone = overlay.Shade, overlay.Title, 0, 13, ui.Selected
		if !o.choosing {
			button.Tip = ui.NewTip(overlay.Title, overlay.Help)
		}
		tab.Map.Wash = func(id string) ui.Color { return overlay.Shade(id).land() }
	}
	tab.Map.Controls = []ui.Button{button}
}

func (s Shade) land() ui.Color {
	switch {
	case s.Ink == ui.Color{}:
		return unshadedLand
	case s.Depth == 0:
		return s.Ink
	}
	return ui.Mix(unshadedLand, s.Ink, 0.3+0.7*min(1, s.Depth))
}

// drawShade tags a place's plate for the overlay that is on, or dims it.
func (t *table) drawShade(n *ui.Node, target rules.Target) {
	if t.overlays.shade == nil || target.Kind != rules.Place {
		return
	}
	shade := t.overlays.shade(target.ID)
	if shade.Mark == "" {
		if !t.picker.dims(rules.Place) {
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

func (t *table) buildOverlayMenu(root *ui.Node, board ui.Rect) {
	const width, padding = 300, 6
	if !t.overlays.choosing {
		return
	}
	anchor, found := root.Where(overlayKey)
	if t.overlays.choosing = found; !found {
		return
	}
	list, area := &ui.Node{}, ui.Box(padding, padding, width-2*padding, 0)
	for _, o := range append([]Overlay{{Help: "The map as it usually is."}}, t.allOverlays()...) {
		face, title, help, name := ui.Shelf, ui.Bold.At(13.5, ui.Bright), ui.Regular.At(11.5, ui.Muted), o.Title
		if o.Title == t.overlays.title {
			face, title.Color, help.Color = ui.Paper, ui.Ink, ui.Ink
		}
		if name == "" {
			name = "None"
		}
		text := help.Wrap(o.Help, area.W-16)
		row := list.Add(&ui.Node{Key: "overlay " + name, Box: area.CutTop(text.Size.Y + 29), Glow: 6, Selected: face == ui.Paper, OnClick: func() { t.setOverlay(o.Title) }})
		row.Fill(row.Bounds(), 6, face)
		row.Label(ui.Box(8, 5, area.W-16, 18), ui.Left, title, name)
		row.Text(8, 23, text)
		area.CutTop(4)
	}
	room := root.Bounds().Inset(4, 4)
	height := min(area.Y+2, room.H)
	n := popup(root, ui.Box(board.Right()-8-width, anchor.Y-height-6, width, height).Within(room))
	contents, _ := t.overlays.list.View(n, n.Bounds(), area.Y+2)
	contents.Add(list)
}
