package editor

import (
	"fmt"
	"slices"

	"brinkmanship/engine/draft"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/atlas"
)

// world is the game's map with plain plates, on which places are chosen.
type world struct {
	work *work
	*atlas.Map
	// source is the board's map that it was last compared with, and layout where that has its spaces.
	source *atlas.Map
	layout string
	// places holds the entries that are on the map, by their ids.
	places map[string]draft.Ref
}

// update follows the draft. The land is drawn again only if a space has come, gone or moved.
func (w *world) update() {
	if source := board.World(w.work.board); source != w.source {
		if layout := fmt.Sprint(source.Spaces()); layout != w.layout {
			w.Map, w.layout = source.Twin(), layout
			w.Reveal(nil)
		}
		w.source = source
	}
	w.places = map[string]draft.Ref{}
	var links []atlas.Link
	for i := range w.work.forms {
		form := &w.work.forms[i]
		for _, at := range w.work.List(form.Kind) {
			if !form.OnMap || !slices.ContainsFunc(w.Spaces(), func(s atlas.Space) bool { return s.ID == at.ID }) {
				continue
			}
			w.places[at.ID] = at
			// A game's second kind of link is the one by sea.
			for kind, key := range form.LinkKeys() {
				for _, other := range draft.Texts(w.work.Get(at, key)) {
					links = append(links, atlas.Link{A: at.ID, B: other, Sea: kind > 0})
				}
			}
		}
	}
	w.SetLinks(links)
}

// build fills a node with the map, on which some places are lit. If it is only one, so are its links.
func (w *world) build(n *ui.Node, f *ui.Frame, click func(draft.Ref), lit ...string) {
	w.update()
	focus := ""
	if len(lit) == 1 {
		focus = lit[0]
	}
	w.Build(n, f, plates{w, lit, func(string) bool { return true }, click}, focus)
}

// buildChoice is build for a question to which only some places are answers.
func (w *world) buildChoice(n *ui.Node, f *ui.Frame, offered func(id string) bool, click func(id string), lit []string) {
	w.Build(n, f, plates{w, lit, offered, func(at draft.Ref) { click(at.ID) }}, "")
}

// plates draws the places for one frame.
type plates struct {
	*world
	lit     []string
	offered func(id string) bool
	click   func(draft.Ref)
}

func (p plates) InPlay(id string) bool { return p.places[id].ID != "" }

func (p plates) Tint(space atlas.Space) ui.Color {
	if len(space.Territories) == 0 {
		return ui.Sea
	}
	return ui.RGB(0x4a5a64)
}

func (p plates) Plate(n *ui.Node, space atlas.Space, _ bool) {
	at, face, box := p.places[space.ID], ui.Paper, n.Bounds()
	if n.Selected = slices.Contains(p.lit, space.ID); n.Selected {
		face = ui.Accent
	}
	if n.Name = p.work.heading(at); p.offered(space.ID) {
		n.Key, n.Glow, n.OnClick = "place "+space.ID, 4, func() { p.click(at) }
	} else {
		face = ui.Fade(face, 0.4)
	}
	// Some games' plates are large, to hold many pieces.
	box = ui.Around(box.Centre(), min(box.W, 110), min(box.H, 46))
	n.Fill(box, 4, face)
	n.Label(box.Inset(2, 0), ui.Centre, ui.Narrow.At(12.5, ui.Ink), space.Name)
	if p.work.Checked(at) {
		drawTick(n, ui.Pt(box.Right()-2, box.Y+2), 13)
	}
}
