package ui

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// figure is a number that counts from one value to the next.
type figure struct {
	key   string
	value int
	align Align
	style Style
}

// Figure is [Node.Label] for a number, such as a score, that should be seen to change.
// The key names it from one tree to the next.
func (n *Node) Figure(box Rect, align Align, style Style, key string, value int) float64 {
	child := n.Add(&Node{Box: box, figure: &figure{key, value, align, style}})
	return child.Label(child.Bounds(), align, style, numeral(value))
}

func numeral(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

// Tickers remembers the figures of a tree. The zero value knows none.
type Tickers struct{ last map[string]tick }

type tick struct {
	from, to int
	Tween
}

// Run makes each figure that has changed count to its new value over a length of time,
// with the difference beside it.
func (t *Tickers) Run(tree *Node, f *Frame, length time.Duration) {
	next := map[string]tick{}
	tree.Walk(func(n *Shown) bool {
		g := n.figure
		if g == nil {
			return true
		}
		k, known := t.last[g.key]
		if !known {
			k = tick{from: g.value, to: g.value}
		} else if k.to != g.value {
			k = tick{k.to, g.value, Tween{f.Now, length}}
		}
		if next[g.key] = k; k.Running(f) {
			k.draw(n.Node, k.Progress(f))
		}
		return false
	})
	t.last = next
}

func (k tick) draw(n *Node, progress float64) {
	g, said := n.figure, n.said
	n.shapes = nil
	style := g.style
	style.Color = Mix(Accent, style.Color, progress*progress)
	width := n.Label(n.Bounds(), g.align, style, numeral(k.from+int(math.Round(float64(k.to-k.from)*progress))))
	change, small := numeral(k.to-k.from), Narrow.At(11, Ink)
	if k.to > k.from {
		change = "+" + change
	}
	left := (n.Box.W - width) * float64(g.align) / 2
	pill := Around(Pt(left+width+4, n.Box.H/2-g.style.Size*0.3-6*progress), small.Width(change)+6, 13)
	n.Fill(pill, 4, Accent)
	n.Label(pill, Centre, small, change)
	n.said = said
}
