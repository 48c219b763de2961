package ui

import (
	"iter"
	"math"
	"strings"
	"unicode/utf8"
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
	// start is where the block's last piece begins in its run.
	var start int
	for word, inked := range words(runs, width) {
		if b.Lines == 0 || x > 0 && x+inked > width {
			b.Lines, x = b.Lines+1, 0
		}
		b.Size.X = max(b.Size.X, x+inked)
		for _, part := range word {
			run, y := &runs[part.run], float64(b.Lines-1)*leading
			if n := len(b.Pieces) - 1; n < 0 || b.Pieces[n].Run != part.run || b.Pieces[n].Box.Y != y {
				b.Pieces, start = append(b.Pieces, Piece{Run: part.run, Style: run.Style, Box: Rect{x, y, 0, leading}}), part.start
			}
			last := &b.Pieces[len(b.Pieces)-1]
			last.Words, last.Box.W = run.Words[start:part.end], last.Box.W+part.width
			x += part.width
		}
	}
	b.Size.Y = float64(b.Lines) * leading
	return b
}

// wordPart is as much of a word as lies in one run, with any space after it.
type wordPart struct {
	run, start, end int
	width           float64
}

// words yields what lies between the places where a line may break, each with its width
// less the space after it. The slice is used again for the next word.
func words(runs []Run, limit float64) iter.Seq2[[]wordPart, float64] {
	return func(yield func([]wordPart, float64) bool) {
		word, inked := make([]wordPart, 0, 4), 0.0
		for i, run := range runs {
			if run.Space > 0 {
				word, inked = append(word, wordPart{run: i, width: run.Space}), inked+run.Space
				continue
			}
			for start := 0; start < len(run.Words); {
				bare, _, ends := strings.Cut(run.Words[start:], " ")
				end, bareWidth := start+len(bare), run.Style.Width(bare)
				width := bareWidth
				if bare != "" && bareWidth > limit {
					bare = run.Style.prefix(bare, limit)
					end, ends, bareWidth = start+len(bare), true, run.Style.Width(bare)
					width = bareWidth
				} else if ends {
					end++
					width = run.Style.Width(run.Words[start:end])
				}
				word, inked, start = append(word, wordPart{i, start, end, width}), inked+bareWidth, end
				if ends {
					if !yield(word, inked) {
						return
					}
					word, inked = word[:0], 0
				}
			}
		}
		if len(word) > 0 {
			yield(word, inked)
		}
	}
}

// prefix is the longest start of words, at least a letter, that fits a width.
func (s Style) prefix(words string, width float64) string {
	_, n := utf8.DecodeRuneInString(words)
	for n < len(words) {
		_, next := utf8.DecodeRuneInString(words[n:])
		if s.Width(words[:n+next]) > width {
			break
		}
		n += next
	}
	return words[:n]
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
