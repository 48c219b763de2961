package quicken

import "slices"

// span is the segments from first to last: a single one, or a loop.
type span struct {
	first, last int
	loop        bool
}

func (s span) holds(segment int) bool { return s.first <= segment && segment <= s.last }

// label is an open frame of the code being written, and where a branch to it goes.
type label struct {
	kind labelKind
	to   span
}

type labelKind uint8

const (
	// inner frames are a segment's own.
	inner labelKind = iota
	ahead
	again
	unwind
)

// writer puts a function together again. A jump is a plain branch, unless it enters a loop
// at the side: then it sets pc, and a table at the loop's head sends it on. Resuming works
// in the same way. On the usual way into a function or round a loop, pc is 0.
type writer struct {
	flow
	assembler
	// spare is the first of the locals that were added.
	spare    int
	loopEnds []int
	// earliest is, for each segment, the first from which it is reached, or -1 for the runtime.
	earliest []int
	labels   []label
}

func (w *writer) function() {
	w.loopEnds = w.loops()
	for at := range w.segments {
		if w.earliest = append(w.earliest, at); w.resumable(at) {
			w.earliest[at] = -1
		}
	}
	w.jumps(func(from, to int) { w.earliest[to] = min(w.earliest[to], from) })

	w.put(opGlobalGet, 0)
	w.put(opLocalSet, localSP)
	w.open(opBlock, label{kind: unwind})
	w.region(span{0, len(w.segments) - 1, false})
	w.put(opUnreachable)
	w.close()
	w.constant(1)
	w.put(opEnd)
}

func (w *writer) open(op byte, l label) {
	w.put(op, typeNone)
	w.labels = append(w.labels, l)
}

func (w *writer) close() {
	w.put(opEnd)
	w.labels = w.labels[:len(w.labels)-1]
}

// find returns the depth of the nearest label of a kind that leads to a segment, or -1.
func (w *writer) find(kind labelKind, segment int) (depth int, to span) {
	for i, l := range slices.Backward(w.labels) {
		if l.kind == kind && l.to.holds(segment) {
			return len(w.labels) - 1 - i, l.to
		}
	}
	return -1, span{}
}

// region writes the whole function, or the inside of a loop.
func (w *writer) region(whole span) {
	var parts []span
	for at := whole.first; at <= whole.last; at = parts[len(parts)-1].last + 1 {
		if end := w.loopEnds[at]; end >= 0 && (at > whole.first || !whole.loop) {
			parts = append(parts, span{at, end, true})
		} else {
			parts = append(parts, span{at, at, false})
		}
	}
	for _, part := range slices.Backward(parts) {
		w.open(opBlock, label{ahead, part})
	}
	w.dispatch(whole)
	for i, part := range parts {
		if i > 0 {
			w.aim(part, 0)
		}
		if w.close(); part.loop {
			w.open(opLoop, label{again, span{part.first, part.first, false}})
			w.region(part)
			w.close()
		} else {
			w.segment(w.segments[part.first])
		}
	}
}

// entered reports whether anything comes into a region other than at its head.
func (w *writer) entered(region span) bool {
	return slices.ContainsFunc(w.earliest[region.first+1:region.last+1], func(from int) bool { return from < region.first })
}

// aim sets pc for a region that will look at it.
func (w *writer) aim(region span, pc int) {
	if region.loop && w.entered(region) {
		w.constant(pc)
		w.put(opLocalSet, localPC)
	}
}

// dispatch goes to the part of a region that holds pc. It traps at a pc where none comes in.
func (w *writer) dispatch(region span) {
	if !w.entered(region) {
		return
	}
	w.put(opLocalGet, localPC)
	w.put(opI32Eqz)
	w.put(opBrIf, 0)
	w.open(opBlock, label{})
	low, _ := slices.BinarySearch(w.table, region.first)
	high, _ := slices.BinarySearch(w.table, region.last+1)
	var depths []int
	for _, at := range w.table[low:high] {
		depth := 0
		if at == region.first || w.earliest[at] < region.first {
			depth, _ = w.find(ahead, at)
		}
		depths = append(depths, depth)
	}
	w.put(opLocalGet, localPC)
	w.constant(low)
	w.put(opI32Sub)
	w.put(opBrTable, append([]int{len(depths) - 1}, depths...)...)
	w.close()
	w.put(opUnreachable)
}

func (w *writer) segment(code []instruction) {
	for len(code) > 0 {
		in, used := code[0], 1
		switch in.op {
		case opJump:
			w.jump(in.arg)
		case opUnwindIf:
			w.put(opBrIf, len(w.labels)-1)
		case opEnd:
			w.close()
		case opBlock, opLoop, opIf:
			w.labels = append(w.labels, label{})
			fallthrough
		default:
			if n := w.shortMove(code, w.spare); n > 0 {
				used = n
			} else {
				w.out = append(w.out, in.code...)
			}
		}
		code = code[used:]
	}
}

func (w *writer) jump(pc int) {
	at := w.segmentAt(pc)
	depth, to := w.find(ahead, at)
	if depth < 0 {
		depth, _ = w.find(again, at)
		to = span{at, w.loopEnds[at], true}
	}
	if at == to.first {
		pc = 0
	}
	w.aim(to, pc)
	w.put(opBr, depth)
}
