package ui

import (
	"math"
	"strings"
)

// Align is where a line of text sits in its box.
type Align uint8

// Alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Run is words in one style.
type Run struct {
	Words string
	Style Style
	// Space, if set, is room left for something that the caller draws instead of words.
	Space float64
}

// Piece is the part of a run that falls on one line.
type Piece struct {
	// Run is the run's index.
	Run   int
	Words string
	Style Style
	Box   Rect
}

// Block is text broken into lines.
type Block struct {
	Pieces []Piece
	Size   Point
	Lines  int
}

// Leading is the distance from one line of the style to the next.
func (s Style) Leading() float64 { return math.Round(s.Size * 1.34) }

// Wrap breaks words into lines no wider than width.
func (s Style) Wrap(words string, width float64) Block {
	return Flow([]Run{{Words: words, Style: s}}, width, s.Leading())
}

// Flow breaks runs into lines at spaces, and within a word only if it is wider than a line.
func Flow(runs []Run, width, leading float64) Block {
	var b Block
	var x float64
	for _, word := range words(runs, width) {
		if b.Lines == 0 || x > 0 && x+word.width > width {
			b.Lines, x = b.Lines+1, 0
		}
		b.Size.X = max(b.Size.X, x+word.width)
		for _, p := range word.pieces {
			p.Box = Rect{x, float64(b.Lines-1) * leading, p.Box.W, leading}
			x += p.Box.W
			if n := len(b.Pieces) - 1; n >= 0 && b.Pieces[n].Run == p.Run && b.Pieces[n].Box.Y == p.Box.Y {
				b.Pieces[n].Words += p.Words
				b.Pieces[n].Box.W += p.Box.W
			} else {
				b.Pieces = append(b.Pieces, p)
			}
		}
	}
	b.Size.Y = float64(b.Lines) * leading
	return b
}

// word is the pieces between two places where a line may break. Its width leaves
// out the space after it.
type word struct {
	pieces []Piece
	width  float64
}

func words(runs []Run, limit float64) []word {
	var all []word
	open := false
	add := func(p Piece, inked float64) {
		if !open {
			all = append(all, word{})
		}
		w := &all[len(all)-1]
		w.pieces, w.width = append(w.pieces, p), w.width+inked
	}
	for i, run := range runs {
		if run.Space > 0 {
			add(Piece{Run: i, Box: Rect{W: run.Space}}, run.Space)
			open = true
			continue
		}
		for rest := run.Words; rest != ""; {
			part := rest
			if space := strings.IndexByte(rest, ' '); space >= 0 {
				part = rest[:space+1]
			}
			bare := strings.TrimSuffix(part, " ")
			broken := bare != "" && run.Style.Width(bare) > limit
			if broken {
				bare = run.Style.prefix(bare, limit)
				part = bare
			}
			add(Piece{i, part, run.Style, Rect{W: run.Style.Width(part)}}, run.Style.Width(bare))
			open, rest = part == bare && !broken, rest[len(part):]
		}
	}
	return all
}

// prefix is the longest start of words, at least a letter, that fits a width.
func (s Style) prefix(words string, width float64) string {
	letters := []rune(words)
	n := min(1, len(letters))
	for n < len(letters) && s.Width(string(letters[:n+1])) <= width {
		n++
	}
	return string(letters[:n])
}

// Fit makes one line fit a width: first by shrinking it a little, then by cutting it short.
func (s Style) Fit(words string, width float64) (Style, string) {
	const smallest = 0.8
	w := s.Width(words)
	if w <= width+0.01 || words == "" {
		return s, words
	}
	s.Size *= max(smallest, width/w)
	if width/w < smallest {
		words = strings.TrimSpace(s.prefix(words, width-s.Width("…"))) + "…"
	}
	return s, words
}

func (p Piece) inked() float64 {
	if strings.HasSuffix(p.Words, " ") {
		return p.Box.W - p.Style.Width(" ")
	}
	return p.Box.W
}

func (b Block) words() string {
	var all strings.Builder
	for _, p := range b.Pieces {
		all.WriteString(p.Words)
	}
	return all.String()
}

// Opening is as many words of a line as fit a width, for a line that can be read whole elsewhere.
func (s Style) Opening(line string, width float64) string {
	const more = "..."
	if line == "" || s.Width(line) <= width {
		return line
	}
	return strings.TrimRight(s.Wrap(line, width-s.Width(more)).Pieces[0].Words, " ,.:;") + more
}
