package editor

import (
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/content"
	"brinkmanship/engine/draft"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game"
	"brinkmanship/scenes/parts/cards"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/typing"
)

// index is the editor's first page: a tab for each part of the game, with how much of it has been checked.
type index struct {
	*Editor
	tab string
	// search holds words that a name must have, and left hides what has been checked.
	search string
	left   bool
	// link is the key of the links that clicks on the map make, if any, and from the place that was clicked first.
	link string
	from draft.Ref

	tiles  cards.Browser
	page   ui.Scroll
	others []game.KeptPack
}

const packsTab = "Packs"

func (x *index) turnTo(tab string) {
	*x = index{Editor: x.Editor, tab: tab}
	if tab == packsTab {
		x.listPacks()
	}
}

// forms lists those of the open tab, and entries all that they are for.
func (x *index) forms() (shown []*draft.Form, entries []draft.Ref) {
	for i := range x.work.forms {
		if form := &x.work.forms[i]; form.Tab == x.tab {
			shown, entries = append(shown, form), append(entries, x.work.entriesOf(form)...)
		}
	}
	return shown, entries
}

func (x *index) build(n *ui.Node, area ui.Rect, f *ui.Frame) {
	x.buildTabs(n, &area)
	x.buildProblems(n, &area)
	if x.tab == packsTab {
		area.W = min(area.W, 720)
		scrolled(n, area, &x.page, x.buildPacks)
		return
	}
	shown, entries := x.forms()
	x.buildTools(n, &area, shown, entries)
	entries = slices.DeleteFunc(entries, func(at draft.Ref) bool {
		return x.left && x.work.Checked(at) || !mentions(x.work.heading(at), x.search)
	})
	switch {
	case len(entries) == 0:
		n.Paragraph(&area, forms.Prose, "Nothing is left to show here.")
	case shown[0].OnMap && x.search == "" && !x.left:
		x.world.build(n.Child(area), f, x.clickPlace, x.from.ID)
	case shown[0].Card:
		x.buildTiles(n, area, entries)
	default:
		scrolled(n, area, &x.page, func(page *ui.Node, area *ui.Rect) { x.buildList(page, area, entries) })
	}
}

// mentions reports whether a name has every word of a search, or a part of one.
func mentions(name, search string) bool {
	name = content.Fold(name)
	return !slices.ContainsFunc(strings.Split(content.Fold(search), "-"), func(word string) bool { return !strings.Contains(name, word) })
}

func (x *index) buildTabs(n *ui.Node, area *ui.Rect) {
	var titles []string
	for _, form := range x.work.forms {
		titles = append(titles, form.Tab)
	}
	var buttons []ui.Button
	for _, title := range append(slices.Compact(titles), packsTab) {
		b := ui.Button{Key: "tab " + title, Label: title, Size: 13, Tone: ui.Quiet, OnClick: func() { x.turnTo(title) }}
		if title == x.tab {
			b.Tone = ui.Selected
		}
		buttons = append(buttons, b)
	}
	n.Row(area, 32, buttons...)
	n.Fill(area.CutTop(15).Inset(0, 7), 0, ui.Raised)
}

// buildProblems shows the first fault. Mending it brings up the next.
func (x *index) buildProblems(n *ui.Node, area *ui.Rect) {
	if len(x.work.problems) == 0 {
		return
	}
	p := x.work.problems[0]
	at, message, action := draft.Ref{Kind: p.Kind, ID: p.ID}, p.Message, ui.Button{Key: "mend", Size: 13}
	if x.work.formOf(at) != nil {
		message = x.work.heading(at) + ": " + cause(p)
		action.Label, action.OnClick = "Open", func() { x.open(at) }
		if !x.work.Has(at) {
			action.Label, action.OnClick = "Put it back", func() { x.restore(at) }
		}
	}
	if more := len(x.work.problems) - 1; more > 0 {
		message += fmt.Sprintf(" (And %d more.)", more)
	}
	warn(n, area, words.Shorten(message, 260), action)
}

func (x *index) buildTools(n *ui.Node, area *ui.Rect, shown []*draft.Form, entries []draft.Ref) {
	buttons := []ui.Button{{Key: "search", Label: "Search", OnClick: x.askSearch}, {Key: "left", Label: "Left to check", OnClick: func() { x.left = !x.left }}}
	if x.search != "" {
		buttons[0].Label, buttons[0].Tone = "Search: "+words.Shorten(x.search, 16), ui.Selected
	}
	if x.left {
		buttons[1].Tone = ui.Selected
	}
	var removed []draft.Ref
	for _, form := range shown {
		if removed = append(removed, x.work.Removed(form.Kind)...); form.Blank != nil {
			buttons = append(buttons, ui.Button{Key: "new " + form.Kind, Label: "New " + form.Noun, Tone: ui.Offered, OnClick: func() { x.add(form) }})
		}
	}
	if len(removed) > 0 {
		buttons = append(buttons, ui.Button{Key: "removed", Label: "Removed", Aside: fmt.Sprint(len(removed)), OnClick: func() { x.offerRemoved(removed) }})
	}
	buttons = append(buttons, x.linkButtons(shown[0])...)
	for i := range buttons {
		buttons[i].Size = 13
	}
	n.Row(area, 32, buttons...)
	x.buildProgress(n, area.CutTop(32), entries)
}

func (x *index) buildProgress(n *ui.Node, line ui.Rect, entries []draft.Ref) {
	checked := len(slices.DeleteFunc(slices.Clone(entries), func(at draft.Ref) bool { return !x.work.Checked(at) }))
	text := fmt.Sprintf("%d of %d checked against my box", checked, len(entries))
	switch {
	case x.link != "" && x.from.ID == "":
		n.Label(line, ui.Left, ui.Bold.At(13, ui.Accent), "Choose two places to link them, or to cut their link.")
	case x.link != "":
		n.Label(line, ui.Left, ui.Bold.At(13, ui.Accent), x.work.heading(x.from)+" and which other?")
	default:
		line.CutLeft(n.Label(line, ui.Left, forms.Help, text) + 12)
		bar := line.CutLeft(min(line.W, 260)).Inset(0, 13)
		n.Fill(bar, 3, ui.Raised)
		if checked > 0 {
			n.Fill(bar.CutLeft(max(6, bar.W*float64(checked)/float64(len(entries)))), 3, ui.Lighten(cards.CheckedInk))
		}
	}
}

func (x *index) linkButtons(form *draft.Form) (buttons []ui.Button) {
	for _, field := range form.Fields {
		if field.Type != draft.Links {
			continue
		}
		b := ui.Button{Key: "link " + field.Key, Label: field.Title, OnClick: func() { x.link, x.from, x.search, x.left = field.Key, draft.Ref{}, "", false }}
		if x.link == field.Key {
			b.Tone, b.OnClick = ui.Selected, func() { x.link, x.from = "", draft.Ref{} }
		}
		buttons = append(buttons, b)
	}
	return buttons
}

func (x *index) clickPlace(at draft.Ref) {
	switch from := x.from; {
	case x.link == "":
		x.open(at)
	case from.ID == "":
		x.from = at
	default:
		if x.from = (draft.Ref{}); from != at {
			x.work.Link(from, x.link, toggled(x.work.Linked(from, x.link), at.ID), x.work.formOf(from).LinkKeys())
			x.work.keep()
		}
	}
}

func (x *index) askSearch() {
	typing.Ask(x.app, typing.Field{
		Name: "search", Element: "editor-text", Title: "Search by name", Accept: "Search", Text: x.search, Longest: 60,
		Done: func(text string) {
			x.search = strings.TrimSpace(words.Plain(text))
			x.tiles.Rewind()
		},
	})
}

// askName calls back with the name of something new, unless none is given.
func (e *Editor) askName(title, start string, named func(string)) {
	typing.Ask(e.app, typing.Field{
		Name: "name", Element: "editor-text", Title: title, Accept: "Done", Text: start, Longest: draft.LongestName,
		Done: func(text string) {
			if name := oneLine(text); name != "" {
				named(name)
			}
		},
	})
}

func (x *index) add(form *draft.Form) {
	x.askName("The name of the new "+form.Noun, "", func(name string) {
		at := x.work.Add(form.Kind, name, form.Blank)
		x.work.keep()
		x.open(at)
	})
}

func (e *Editor) restore(at draft.Ref) {
	e.work.Restore(at)
	e.work.keep()
}

func (x *index) offerRemoved(removed []draft.Ref) {
	var actions []ui.Button
	for _, at := range removed {
		actions = append(actions, ui.Button{Key: "restore " + at.ID, Label: x.work.heading(at), OnClick: func() { x.restore(at) }})
	}
	offer(x.app, "Put back in the game", actions)
}

func (x *index) buildTiles(n *ui.Node, area ui.Rect, entries []draft.Ref) {
	var faces []cards.Face
	entryOf := map[string]draft.Ref{}
	for _, at := range entries {
		face := x.work.face(at)
		faces, entryOf[face.ID] = append(faces, face), at
	}
	x.tiles.Tiles(n, area, faces, func(tile *ui.Node, face cards.Face) {
		at := entryOf[face.ID]
		tile.Key, tile.Tip, tile.OnClick = "open "+at.ID, nil, func() { x.open(at) }
		if x.work.Checked(at) {
			tile.Name += ", checked"
		}
	})
}

func (x *index) buildList(n *ui.Node, area *ui.Rect, entries []draft.Ref) {
	const narrowest = 170
	columns := max(1, int(area.W/narrowest))
	for row := range slices.Chunk(entries, columns) {
		boxes := area.CutTop(forms.ControlHeight).Columns(columns, ui.ButtonGap)
		for i, at := range row {
			b := n.Button(boxes[i], ui.Button{Key: "open " + at.Kind + " " + at.ID, Label: x.work.heading(at), Size: 13, OnClick: func() { x.open(at) }})
			if x.work.Checked(at) {
				b.Name += ", checked"
				drawTick(b, ui.Pt(b.Box.W-10, 10), 15)
			}
		}
		area.CutTop(ui.ButtonGap)
	}
}
