package table

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"brinkmanship/assets"
	"brinkmanship/engine/content"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/screen"
	"brinkmanship/scenes/typing"
)

const longestSearch = 40

// finder narrows a list as its player types. With a keyboard any letter goes to it, and a tap on it opens a real field.
type finder struct {
	query  string
	scroll ui.Scroll
}

func (f *finder) set(query string) {
	f.query = strings.TrimLeft(words.Plain(query), " ")
	f.scroll.Reset()
}

// takes reports whether a key is part of a search.
func (f *finder) takes(key ui.Key) bool {
	letter, size := utf8.DecodeRuneInString(string(key))
	if size == len(key) && (unicode.IsLetter(letter) || unicode.IsDigit(letter)) {
		return true
	}
	return f.query != "" && (key == ui.Space || key == ui.Backspace || key == ui.Escape || key == "-" || key == "'")
}

func (f *finder) press(key ui.Key) {
	switch letters := []rune(f.query); {
	case key == ui.Escape:
		f.set("")
	case key == ui.Backspace:
		f.set(string(letters[:len(letters)-1]))
	case len(letters) < longestSearch:
		f.set(f.query + string(key))
	}
}

// found keeps the items in whose names every word of a search begins a word. Those that begin with the search come first.
func found[T any](query string, items []T, name func(T) string) []T {
	if query == "" {
		return items
	}
	var first, others []T
	sought := content.Slug(query)
	for _, item := range items {
		text := "-" + content.Slug(name(item))
		lacking := func(word string) bool { return !strings.Contains(text, "-"+word) }
		if strings.HasPrefix(text, "-"+sought) {
			first = append(first, item)
		} else if !slices.ContainsFunc(strings.Split(sought, "-"), lacking) {
			others = append(others, item)
		}
	}
	return append(first, others...)
}

// buildField cuts the field from the top of area.
func (f *finder) buildField(n *ui.Node, area *ui.Rect, frame *ui.Frame, host screen.Host) {
	line := area.CutTop(ui.Reach(34))
	text, style := f.query, ui.Bold.At(14, ui.Ink)
	switch {
	case text != "":
		n.Button(line.CutRight(line.H), ui.Button{Key: "clear search", Label: "Clear the search", Icon: assets.Close, OnClick: func() { f.set("") }})
		line.CutRight(choiceGap)
	case frame.Touch:
		text, style = "Search", ui.Regular.At(14, ui.FadedInk)
	default:
		text, style = "Type to search", ui.Regular.At(14, ui.FadedInk)
	}
	field := n.Add(&ui.Node{Key: "search", Box: line, Glow: 6, Name: strings.TrimSpace("Search " + f.query), OnClick: func() {
		typing.Ask(host, typing.Field{Name: "search", Element: "list-search", Title: "Search the list", Accept: "Search", Text: f.query, Longest: longestSearch, Done: f.set})
	}})
	inside := field.Bounds()
	field.Fill(inside, 6, ui.Paper)
	field.Icon(inside.CutLeft(32).Centre(), 18, assets.Search, ui.FadedInk)
	field.Label(inside, ui.Left, style, style.Opening(text, inside.W-8))
	area.CutTop(6)
}

// buildList fills area with what build cuts from the top of its own, and scrolls it.
func (f *finder) buildList(n *ui.Node, area ui.Rect, build func(list *ui.Node, area *ui.Rect)) {
	list, inside := &ui.Node{}, ui.Box(0, 0, area.W, 0)
	build(list, &inside)
	area.W += compactMargin
	contents, _ := f.scroll.View(n, area, inside.Y)
	contents.Add(list)
}
