//go:build !js

package typing

import (
	"slices"
	"unicode"

	"brinkmanship/engine/ui"
)

// buffer is text with a caret. What lies between the caret and the anchor is selected.
type buffer struct {
	letters       []rune
	caret, anchor int
	longest       int
}

func (b *buffer) text() string { return string(b.letters) }

func (b *buffer) selection() (from, to int) { return min(b.caret, b.anchor), max(b.caret, b.anchor) }

func (b *buffer) selected() string {
	from, to := b.selection()
	return string(b.letters[from:to])
}

// moveTo puts the caret somewhere. If extend is set the anchor stays, so that the selection grows or shrinks.
func (b *buffer) moveTo(at int, extend bool) {
	if b.caret = max(0, min(len(b.letters), at)); !extend {
		b.anchor = b.caret
	}
}

func (b *buffer) selectAll() { b.anchor, b.caret = 0, len(b.letters) }

// insert replaces the selection with as much of some text as there is room for.
func (b *buffer) insert(text string) {
	from, to := b.selection()
	added := []rune(text)
	added = added[:min(len(added), max(0, b.longest-len(b.letters)+to-from))]
	b.letters = slices.Concat(b.letters[:from], added, b.letters[to:])
	b.moveTo(from+len(added), false)
}

// beside is the place one letter, or one word, from the caret in a direction, which is 1 or −1.
func (b *buffer) beside(direction int, word bool) int {
	at := b.caret
	passing := func(space bool) bool {
		next := at + min(0, direction)
		return next >= 0 && next < len(b.letters) && unicode.IsSpace(b.letters[next]) == space
	}
	if !word {
		return at + direction
	}
	for _, space := range []bool{true, false} {
		for passing(space) {
			at += direction
		}
	}
	return at
}

// step moves the caret sideways, or to that end of the selection.
func (b *buffer) step(direction int, word, extend bool) {
	switch from, to := b.selection(); {
	case from == to || extend:
		b.moveTo(b.beside(direction, word), extend)
	case direction < 0:
		b.moveTo(from, false)
	default:
		b.moveTo(to, false)
	}
}

// erase removes the selection or, without one, what lies beside the caret.
func (b *buffer) erase(direction int, word bool) {
	if b.caret == b.anchor {
		b.moveTo(b.beside(direction, word), true)
	}
	b.insert("")
}

// row is the letters on one line of the field, without any line break after them.
type row struct{ from, to int }

// rows wraps the text to a width, after a space where it can.
func (b *buffer) rows(style ui.Style, width float64) (rows []row) {
	from, wordStart := 0, 0
	for i, letter := range b.letters {
		switch {
		case letter == '\n':
			rows, from = append(rows, row{from, i}), i+1
		case letter == ' ':
			wordStart = i + 1
		case i > from && style.Width(string(b.letters[from:i+1])) > width:
			end := i
			if wordStart > from {
				end = wordStart
			}
			rows, from = append(rows, row{from, end}), end
		}
	}
	return append(rows, row{from, len(b.letters)})
}

// caretRow is the index of the row that the caret is in.
func (b *buffer) caretRow(rows []row) (at int) {
	for at+1 < len(rows) && rows[at+1].from <= b.caret {
		at++
	}
	return at
}

// offset is how far along its row a place is.
func (b *buffer) offset(style ui.Style, r row, at int) float64 {
	return style.Width(string(b.letters[r.from:max(r.from, min(r.to, at))]))
}

// nearest is the place in a row that is closest to an offset.
func (b *buffer) nearest(style ui.Style, r row, x float64) int {
	at := r.from
	for at < r.to && (b.offset(style, r, at)+b.offset(style, r, at+1))/2 < x {
		at++
	}
	return at
}
