package ui

// Tip is a paper note that explains what the pointer is on.
type Tip struct {
	Title string
	// Aside is set at the right of the title.
	Aside string
	Lines []TipLine
}

// TipLine is a paragraph of a tip.
type TipLine struct {
	// Icon, in IconColor, and Lead, in bold, come before the words.
	// Badge is drawn in white on the icon.
	Icon, Badge Icon
	IconColor   Color
	Lead        string
	Words       string
	// Aside is set in bold at the right.
	Aside string
	// Color is that of the words; zero means [Ink].
	Color Color
	// Pieces is how many pieces of one kind the line stands for, if it does. The table
	// moves them about, and sums up what has changed, by comparing these lines.
	Pieces int
	// Ruled puts a line above the paragraph.
	Ruled bool
}

// NewTip returns a tip of plain paragraphs, leaving out empty ones.
func NewTip(title string, lines ...string) *Tip {
	t := &Tip{Title: title}
	for _, words := range lines {
		if words != "" {
			t.Lines = append(t.Lines, TipLine{Words: words})
		}
	}
	return t
}

// Sentences is the tip as it is read aloud.
func (t *Tip) Sentences() string {
	parts := []string{t.Title, t.Aside}
	for _, l := range t.Lines {
		parts = append(parts, l.Lead+" "+l.Words+" "+l.Aside)
	}
	return sentences(parts)
}

// Node draws the tip, wider if it would otherwise be very tall.
func (t *Tip) Node() *Node {
	const narrow, wide, tallest = 284, 440, 400
	if n := t.layOut(narrow); n.Box.H <= tallest || building.Size.X < wide && building.Compact {
		return n
	}
	return t.layOut(wide)
}

func (t *Tip) layOut(width float64) *Node {
	const padding = 12
	words := &Node{Name: t.Sentences()}
	area := Rect{padding, padding - 2, width - 2*padding, 0}
	headed := func(runs []Run, aside string, style Style, indent float64) {
		room := area.W - indent
		if aside != "" {
			room -= words.Label(Rect{area.X, area.Y, area.W, style.Leading()}, Right, style, aside) + 10
		}
		area.CutTop(words.Text(area.X+indent, area.Y, Flow(runs, room, style.Leading())) + 2)
	}
	title := Bold.At(15, Ink)
	headed([]Run{{Words: t.Title, Style: title}}, t.Aside, title, 0)
	for _, l := range t.Lines {
		if l.Ruled {
			words.Fill(Rect{area.X, area.CutTop(9).Y + 3, area.W, 1}, 0, Fade(Ink, 0.2))
		}
		if l.Color == (Color{}) {
			l.Color = Ink
		}
		indent, bold := 0.0, Bold.At(12.5, l.Color)
		if l.Icon != 0 {
			words.Icon(Pt(area.X+7, area.Y+bold.Leading()/2), 14, l.Icon, l.IconColor)
			indent = 20
		}
		if l.Badge != 0 {
			words.Icon(Pt(area.X+7, area.Y+bold.Leading()/2), 9, l.Badge, White)
		}
		if l.Lead != "" {
			l.Lead += " "
		}
		headed([]Run{{Words: l.Lead, Style: bold}, {Words: l.Words, Style: Regular.At(12.5, l.Color)}}, l.Aside, bold, indent)
	}
	n := NewNode(Rect{0, 0, width, area.Y + padding - 4})
	n.Shadow(n.Bounds().Moved(0, 4), 12, Fade(Black, 0.6))
	n.Fill(n.Bounds(), 7, RGB(0xfaf5e8))
	n.Add(words)
	return n
}
