package art

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
)

func polar(r, angle float64) point {
	sin, cos := math.Sincos(angle * math.Pi / 180)
	return point{r * cos, r * sin}
}

// arc follows an ellipse from one angle to another.
func arc(x, y, rx, ry, from, to float64) outline {
	n := 2 + int(math.Abs(to-from)*math.Sqrt(max(rx, ry))/36)
	o := make(outline, n+1)
	for i := range o {
		u := polar(1, from+(to-from)*float64(i)/float64(n))
		o[i] = point{x + rx*u.x, y + ry*u.y}
	}
	return o
}

func oval(x, y, rx, ry float64) outline { return arc(x, y, rx, ry, 0, 360) }

func heading(from, to point) float64 { return math.Atan2(to.y-from.y, to.x-from.x) * 180 / math.Pi }

// widened returns the edge of a smooth line drawn with a round pen of radius r.
func (o outline) widened(r float64) outline {
	var edge outline
	back := slices.Clone(o)
	slices.Reverse(back)
	for _, side := range []outline{o, back} {
		last := len(side) - 1
		for i := 1; i < last; i++ {
			out := polar(r, heading(side[i-1], side[i+1])-90)
			edge = append(edge, point{side[i].x + out.x, side[i].y + out.y})
		}
		ahead := heading(side[last-1], side[last])
		edge = append(edge, arc(side[last].x, side[last].y, r, r, ahead-90, ahead+90)...)
	}
	return edge
}

// path reads the absolute commands M, L, H, V, Q and C of SVG path data. Words are
// parted by spaces, and a point is written x,y.
func path(data string) []outline {
	var outlines []outline
	var command byte
	var controls outline
	for word := range strings.FieldsSeq(data) {
		if word[0] >= 'A' {
			command, word = word[0], word[1:]
		}
		first, second, _ := strings.Cut(word, ",")
		if command == 'M' {
			outlines, command = append(outlines, outline{{number(first), number(second)}}), 'L'
			continue
		}
		o := &outlines[len(outlines)-1]
		pen := (*o)[len(*o)-1]
		switch command {
		case 'H':
			*o = append(*o, point{number(first), pen.y})
		case 'V':
			*o = append(*o, point{pen.x, number(first)})
		case 'L':
			*o = append(*o, point{number(first), number(second)})
		default:
			controls = append(controls, point{number(first), number(second)})
			if command == 'Q' && len(controls) == 2 || len(controls) == 3 {
				*o, controls = append(*o, bezier(append(outline{pen}, controls...))...), nil
			}
		}
	}
	return outlines
}

func number(text string) float64 {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		panic("art: bad path: " + err.Error())
	}
	return n
}

// bezier returns points along a curve, without its first.
func bezier(controls outline) outline {
	curve, work := make(outline, 16), make(outline, len(controls))
	for i := range curve {
		t := float64(i+1) / float64(len(curve))
		copy(work, controls)
		for n := len(work) - 1; n > 0; n-- {
			for j := range n {
				work[j] = point{work[j].x + t*(work[j+1].x-work[j].x), work[j].y + t*(work[j+1].y-work[j].y)}
			}
		}
		curve[i] = work[0]
	}
	return curve
}

// every yields from, from+step and so on, up to and including to.
func every(from, to, step float64) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		for v := from; v <= to && yield(v); v += step {
		}
	}
}
