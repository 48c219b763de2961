package ui

import "strconv"

// pips holds each face as the cells of a three-by-three grid that have a pip.
var pips = [...][]int{1: {4}, 2: {2, 6}, 3: {2, 4, 6}, 4: {0, 2, 6, 8}, 5: {0, 2, 4, 6, 8}, 6: {0, 2, 3, 5, 6, 8}}

// Die draws a die's face: pips if it is large enough to count them, or else a figure.
func (n *Node) Die(box Rect, face int) {
	n.Fill(box, box.W/5, Paper)
	if box.W < 22 || face < 1 || face >= len(pips) {
		n.Label(box, Centre, Bold.At(box.H*0.72, Ink), strconv.Itoa(face))
		return
	}
	size := float64(round(box.W * 0.2))
	for _, cell := range pips[face] {
		offset := Pt(float64(cell%3-1), float64(cell/3-1)).Mul(float64(round(box.W * 0.26)))
		n.Fill(Around(box.Centre().Add(offset), size, size), size/2, Ink)
	}
}
