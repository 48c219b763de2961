// Package library is the dialogs that show what is in a game's box: its cards, and its rules.
package library

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/cards"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
	"brinkmanship/scenes/typing"
)

// Host is an app that has an editor.
type Host interface {
	screen.Host
	// Edit opens a game's editor, at a card if one is given.
	Edit(game, card string)
}

// OpenCards shows every card of a game.
func OpenCards(host Host, info *rules.Info, catalogue cards.Catalogue) {
	host.OpenDialog(&library{app: host, id: info.ID, game: info.Title, catalogue: catalogue, chosen: map[string]string{}})
}

// OpenCard shows a card by itself.
func OpenCard(host screen.Host, face cards.Face) {
	screen.OpenNote(host, "card", forms.Form{Width: 380, Body: func(n *ui.Node, area *ui.Rect) {
		const anyHeight = 2000
		card := face.Fitted(ui.Pt(area.W, anyHeight), anyHeight)
		card.Name = face.Aloud()
		n.Place(card, area.X, area.CutTop(card.Box.H).Y)
	}})
}

// library is the dialog that shows every card of a game.
type library struct {
	screen.Still
	app       Host
	id, game  string
	catalogue cards.Catalogue
	// chosen holds a value for each facet that narrows the cards, and choosing is the facet whose values are on offer.
	chosen   map[string]string
	choosing string
	// search holds words that a card must have.
	search string
	// left hides the cards that have been checked against the box.
	left bool
	// card is the id of the one being read. Where there is no room beside the tiles, it takes their place.
	card    string
	browser cards.Browser
	page    ui.Scroll
	// beside is set while there is such room.
	beside bool
}

func (l *library) close() { l.app.CloseDialog() }

func (l *library) Name() string { return "library" }

func (l *library) Press(key ui.Key) {
	switch {
	case key != ui.Escape:
	case l.choosing != "":
		l.choosing = ""
	case l.card != "" && !l.beside:
		l.card = ""
	default:
		l.close()
	}
}

func (l *library) read(card string) {
	l.card = card
	l.page.Reset()
}

func (l *library) Build(root *ui.Node, _ *ui.Frame) {
	const cardWidth, gutter = 300, 22
	faces := l.matching(l.chosen)
	at := slices.IndexFunc(faces, func(f cards.Face) bool { return f.ID == l.card })
	l.beside = root.DialogRoom().X >= forms.NarrowWidth
	if !l.beside && at >= 0 {
		back := ui.Button{Key: "all cards", Label: "Back", Size: 13, OnClick: func() { l.read("") }}
		n, area := forms.ReadingRoom(root, ui.Pt(420, 900), "Cards of "+l.game, l.Name(), l.close, back)
		l.buildCard(n, area, faces[at])
		return
	}
	n, area := forms.ReadingRoom(root, ui.Pt(1240, 900), "Cards of "+l.game, l.Name(), l.close,
		ui.Button{Key: "my box", Label: "My box", Size: 13, OnClick: func() { l.app.Edit(l.id, "") }, Tip: ui.NewTip("Make it your box", "Change cards, the map and more to match your copy of the game.")})
	if l.beside {
		side := area.CutRight(cardWidth)
		if area.CutRight(gutter); len(faces) > 0 {
			at = max(0, at)
			l.buildCard(n, side, faces[at])
		}
	}
	l.buildFilters(n, &area)
	if l.choosing != "" {
		l.buildValues(n, &area)
	} else {
		n.Label(area.CutTop(30), ui.Left, forms.Help, l.count(len(faces)))
	}
	l.browser.Tiles(n, area, faces, func(tile *ui.Node, face cards.Face) {
		tile.Key, tile.Tip, tile.OnClick = "read "+face.ID, nil, func() { l.read(face.ID) }
		if tile.Selected = at >= 0 && face.ID == faces[at].ID; tile.Selected {
			tile.Outline(tile.Bounds().Inset(1.5, 1.5), 6, 3, ui.Accent)
		}
	})
}

// matching lists the cards that have some traits, and every word of the search. Those that have them in their names come first.
func (l *library) matching(traits map[string]string) []cards.Face {
	faces := l.catalogue.Matching(traits)
	if l.left {
		faces = slices.DeleteFunc(faces, cards.Face.Checked)
	}
	if l.search == "" {
		return faces
	}
	has := func(text string) bool {
		text = content.Slug(text)
		return !slices.ContainsFunc(strings.Split(content.Slug(l.search), "-"), func(word string) bool { return !strings.Contains(text, word) })
	}
	var named, others []cards.Face
	for _, face := range faces {
		if has(face.Name) {
			named = append(named, face)
		} else if has(face.Aloud()) {
			others = append(others, face)
		}
	}
	return append(named, others...)
}

func (l *library) askSearch() {
	typing.Ask(l.app, typing.Field{
		Name: "search", Element: "card-search", Title: "Search names, rules and history", Accept: "Search", Text: l.search, Longest: 60, Back: l,
		Done: func(text string) {
			l.search = strings.TrimSpace(words.Plain(text))
			l.browser.Rewind()
		},
	})
}

// buildFilters cuts a button for each facet from the top of area.
func (l *library) buildFilters(n *ui.Node, area *ui.Rect) {
	buttons := []ui.Button{{Key: "search", Label: "Search", Size: 13, OnClick: l.askSearch}}
	if l.search != "" {
		buttons[0].Label, buttons[0].Tone = "Search: "+words.Shorten(l.search, 20), ui.Offered
	}
	for _, facet := range l.catalogue.Facets {
		b := ui.Button{Key: "filter " + facet.Title, Label: facet.Title + ": any", Size: 13, OnClick: func() { l.choosing = facet.Title }}
		if value := l.chosen[facet.Title]; value != "" {
			b.Label, b.Tone = facet.Title+": "+value, ui.Offered
		}
		if l.choosing == facet.Title {
			b.Tone, b.OnClick = ui.Selected, func() { l.choosing = "" }
		}
		buttons = append(buttons, b)
	}
	if l.checked() > 0 {
		b := ui.Button{Key: "left", Label: "Left to check", Size: 13, OnClick: func() { l.left = !l.left }}
		if l.left {
			b.Tone = ui.Selected
		}
		buttons = append(buttons, b)
	}
	n.Row(area, 32, buttons...)
}

// checked counts the cards that their owner has checked against the box.
func (l *library) checked() int {
	return len(l.catalogue.Cards) - len(slices.DeleteFunc(slices.Clone(l.catalogue.Cards), cards.Face.Checked))
}

func (l *library) count(matching int) string {
	all := words.Count(len(l.catalogue.Cards), "card")
	if matching < len(l.catalogue.Cards) {
		return strconv.Itoa(matching) + " of " + all + "."
	}
	if checked := l.checked(); checked > 0 {
		return strconv.Itoa(checked) + " of " + all + " checked against your box."
	}
	return all + ". Choose one to read it, or narrow them above."
}

// buildValues offers the open facet's values, each with the number of cards that it would leave.
func (l *library) buildValues(n *ui.Node, area *ui.Rect) {
	facet := l.catalogue.Facets[slices.IndexFunc(l.catalogue.Facets, func(f cards.Facet) bool { return f.Title == l.choosing })]
	var buttons []ui.Button
	for _, value := range append([]string{""}, facet.Values...) {
		chosen := maps.Clone(l.chosen)
		chosen[facet.Title] = value
		left := len(l.matching(chosen))
		b := ui.Button{Key: "only " + value, Label: value, Of: facet.Title, Aside: " " + strconv.Itoa(left), Size: 13}
		if value == "" {
			b.Label = "Any"
		}
		if value == l.chosen[facet.Title] {
			b.Tone = ui.Selected
		}
		if left > 0 {
			b.OnClick = func() {
				l.chosen, l.choosing = chosen, ""
				l.browser.Rewind()
			}
		}
		buttons = append(buttons, b)
	}
	n.Fill(area.CutTop(17).Inset(0, 8), 0, ui.Raised)
	n.Row(area, 32, buttons...)
	area.CutTop(ui.ButtonGap)
}

// buildCard shows a card with nothing left out, and says where it comes from.
func (l *library) buildCard(n *ui.Node, view ui.Rect, face cards.Face) {
	const anyHeight = 2000
	n.Button(view.CutBottom(forms.ControlHeight), ui.Button{Key: "edit", Label: "Edit", Of: face.Name, Tone: ui.Offered, OnClick: func() { l.app.Edit(l.id, face.ID) }})
	view.CutBottom(ui.ButtonGap)
	page, area := &ui.Node{}, ui.Box(0, 0, view.W, 0)
	card := face.Fitted(ui.Pt(area.W, anyHeight), anyHeight)
	card.Name = face.Aloud()
	page.Place(card, 0, area.CutTop(card.Box.H+10).Y)
	page.Paragraph(&area, ui.Bold.At(13, ui.Bright), face.Source)
	page.Paragraph(&area, forms.Help, face.Origin())
	view.W += 12
	contents, _ := l.page.View(n, view, area.Y)
	contents.Add(page)
}
