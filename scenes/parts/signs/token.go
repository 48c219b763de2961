// Package signs draws the small marks that boards are made of: tokens on plates, and tracks.
package signs

import (
	"fmt"
	"strconv"

	"brinkmanship/engine/ui"
)

// PrintGrey is the ink of what a map prints, as against the pieces on it.
var PrintGrey = ui.RGB(0x938d7e)

const (
	smallToken = 10.5
	largeToken = 13.0
)

var countStyle = ui.Narrow.At(10.5, ui.Ink)

// Token is one kind of piece in a place: how its plate shows it, and how its tip words it.
type Token struct {
	// Badge, if set, is drawn in white on the icon.
	Icon, Badge ui.Icon
	Ink         ui.Color
	Count       int
	Name, Note  string
}

// Badge pins the sign of whoever holds a place to the corner of its finished plate, over the ring of a lit one.
func Badge(plate *ui.Node, sign ui.Icon, ink ui.Color) {
	over, disc := plate.Child(plate.Bounds()), ui.Box(plate.Bounds().W-9, -8, 13, 13)
	over.Fill(disc, 6.5, ui.White)
	over.Icon(disc.Centre(), 10.5, sign, ink)
}

// TipLine names the token beside its sign.
func (t Token) TipLine() ui.TipLine {
	line := ui.TipLine{Icon: t.Icon, Badge: t.Badge, IconColor: t.Ink, Words: t.Name, Pieces: t.Count}
	if t.Note != "" {
		line.Lead, line.Words = t.Name+".", t.Note
	}
	if t.Count > 1 {
		line.Aside = fmt.Sprint("×", t.Count)
	}
	return line
}

// DrawTokens fills the rows with tokens, counting those left over, and then with
// whatever printed features there is room for. A few tokens are drawn larger.
func DrawTokens(n *ui.Node, rows []ui.Rect, all, printed []Token) {
	const moreWidth = 10
	size, needed := largeToken, 0.0
	for _, t := range all {
		needed += t.width(largeToken)
	}
	room := rows[0].W
	for _, row := range rows[1:] {
		// A row may end in a gap too small for the next token.
		room += row.W - 1.5*largeToken
	}
	if needed > room {
		size = smallToken
	}
	for i, t := range all {
		if len(rows) > 1 && t.width(size) > rows[0].W {
			rows = rows[1:]
		}
		needed := t.width(size)
		if len(rows) == 1 && i < len(all)-1 {
			needed += moreWidth
		}
		if needed > rows[0].W+1.5 {
			n.Label(rows[0].Inset(-1, 0), ui.Right, ui.Narrow.At(9.5, ui.Rust), fmt.Sprint("+", len(all)-i))
			return
		}
		t.draw(n, rows[0].CutLeft(t.width(size)), size)
	}
	last := rows[len(rows)-1]
	for _, t := range printed {
		if t.width(smallToken) <= last.W {
			t.draw(n, last.CutRight(t.width(smallToken)), smallToken)
		}
	}
}

func (t Token) width(size float64) float64 {
	if t.Count > 1 {
		return size + countStyle.Width(strconv.Itoa(t.Count)) + 1
	}
	return size
}

func (t Token) draw(n *ui.Node, box ui.Rect, size float64) {
	centre := box.CutLeft(size).Centre()
	if t.Badge == 0 {
		n.Icon(centre, size, t.Icon, t.Ink)
	} else {
		n.Icon(centre, size*1.1, t.Icon, t.Ink)
		n.Icon(centre, size*0.7, t.Badge, ui.White)
	}
	if t.Count > 1 {
		style := countStyle
		if t.Ink == PrintGrey {
			style.Color = ui.FadedInk
		}
		n.Label(box, ui.Left, style, strconv.Itoa(t.Count))
	}
}
