package quicken

import "slices"

// Go lays a function out as below, so that a goroutine can resume in the middle of it. The
// parameter, pc, says where. A jump sets it and goes round the loop.
//
//	(global.get sp) (local.set sp)
//	block                              ; left to unwind the stack, if the function calls any
//	  loop                             ; if it jumps
//	    block block … block
//	      (local.get pc) br_table
//	    end SEGMENT end SEGMENT … end SEGMENT
//	  end unreachable
//	end (i32.const 1)
const (
	localPC = 0
	localSP = 1
)

// Two opcodes of our own stand for the branches that leave a segment.
const (
	// opJump goes to the segment that holds the pc in its operand.
	opJump = 0xf0
	// opUnwindIf follows every call.
	opUnwindIf = 0xf1
)

// flow is a function taken apart.
type flow struct {
	segments [][]instruction
	// table gives the segment of each pc.
	table []int
}

func (f *flow) segmentAt(pc int) int { return f.table[min(pc, len(f.table)-1)] }

// takeApart reports false for a function of any other layout.
func takeApart(code []instruction) (f flow, ok bool) {
	accept := func(op byte, arg int) bool {
		found := len(code) > 0 && code[0].is(op, arg)
		if found {
			code = code[1:]
		}
		return found
	}
	if !accept(opGlobalGet, 0) || !accept(opLocalSet, localSP) {
		return f, false
	}
	var frames []byte
	for ; len(code) > 0 && (code[0].is(opBlock, typeNone) || code[0].is(opLoop, typeNone)); code = code[1:] {
		frames = append(frames, code[0].op)
	}
	if !accept(opLocalGet, localPC) || len(code) < 2 || code[0].op != opBrTable || code[1].op != opEnd {
		return f, false
	}
	f.table = (&reader{rest: code[0].code[1:]}).table()
	code, f.segments = code[2:], make([][]instruction, f.table[len(f.table)-1]+1)
	if !slices.IsSorted(f.table) || len(frames) < len(f.segments) || slices.Contains(frames[len(frames)-len(f.segments):], opLoop) {
		return f, false
	}
	frames = frames[:len(frames)-len(f.segments)]
	known := []string{"", string(rune(opBlock)), string(rune(opLoop)), string([]byte{opBlock, opLoop})}
	ok = slices.Contains(known, string(frames)) && f.fill(code, frames)
	return f, ok
}

// fill cuts the code into segments. The frames are those that enclose them all.
func (f *flow) fill(code []instruction, frames []byte) bool {
	depth, at := 0, 0
	for i, in := range code {
		segment := f.segments[at]
		switch in.op {
		case opBlock, opLoop, opIf:
			depth++
		case opEnd:
			if depth == 0 {
				if at++; at == len(f.segments) {
					return endsPlainly(code[i:], frames)
				}
				continue
			}
			depth--
		case opBrTable:
			return false
		case opBr, opBrIf:
			if in.arg < depth {
				break
			}
			frame, n := len(frames)-1-(in.arg-depth-(len(f.segments)-1-at)), len(segment)
			switch {
			case frame < 0 || frame >= len(frames):
				return false
			case frames[frame] == opBlock && in.op == opBrIf:
				in = instruction{op: opUnwindIf}
			case frames[frame] == opLoop && in.op == opBr && n >= 2 && segment[n-2].op == opI32Const && segment[n-2].arg >= 0 && segment[n-1].is(opLocalSet, localPC):
				segment, in = segment[:n-2], instruction{op: opJump, arg: segment[n-2].arg}
			default:
				return false
			}
		}
		f.segments[at] = append(segment, in)
	}
	return false
}

// endsPlainly reports whether the code after the last segment only closes the frames.
func endsPlainly(tail []instruction, frames []byte) bool {
	var want, got []byte
	if slices.Contains(frames, opLoop) {
		want = append(want, opEnd, opUnreachable)
	}
	if slices.Contains(frames, opBlock) {
		want = append(want, opEnd, opI32Const, 1)
	}
	for _, in := range tail {
		got = append(got, in.code...)
	}
	return slices.Equal(got, append(want, opEnd))
}

// resumable reports whether the runtime may enter the function at a segment: at the start,
// after a call, or before the call that runs what was deferred. It brings nothing in the locals.
func (f *flow) resumable(at int) bool {
	return at == 0 || endsInCall(f.segments[at-1]) || endsInCall(f.segments[at]) && !needsLocals(f.segments[at])
}

func endsInCall(segment []instruction) bool {
	return len(segment) > 0 && segment[len(segment)-1].op == opUnwindIf
}

// needsLocals reports whether a segment reads a value that an earlier one left.
func needsLocals(segment []instruction) bool {
	known := []int{localPC, localSP}
	for _, in := range segment {
		if in.op == opLocalSet || in.op == opLocalTee {
			known = append(known, in.arg)
		} else if in.op == opLocalGet && !slices.Contains(known, in.arg) {
			return true
		}
	}
	return false
}

// jumps calls visit with the two ends of each jump.
func (f *flow) jumps(visit func(from, to int)) {
	for from, segment := range f.segments {
		for _, in := range segment {
			if in.op == opJump {
				visit(from, f.segmentAt(in.arg))
			}
		}
	}
}

// loops returns, for each segment, the last one of the loop that it heads, or -1. Any two
// loops are apart, or one holds the other.
func (f *flow) loops() []int {
	last := slices.Repeat([]int{-1}, len(f.segments))
	f.jumps(func(from, to int) {
		if to <= from {
			last[to] = from
		}
	})
	for head := range slices.Backward(last) {
		for inner := head + 1; inner <= last[head]; inner++ {
			last[head] = max(last[head], last[inner])
		}
	}
	return last
}
