package quicken

import "encoding/binary"

// The opcodes and types that the rewriting knows by name (WebAssembly 2.0, section 5.4).
const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opI32Load      = 0x28
	opI64Load      = 0x29
	opI64Store     = 0x37
	opI64Store32   = 0x3e
	opMemorySize   = 0x3f
	opMemoryGrow   = 0x40
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Eqz       = 0x45
	opI32Sub       = 0x6b
	opI64Extend32  = 0xc4
	// opWide is followed by a number: a conversion, or one of the next two.
	opWide         = 0xfc
	wideMemoryCopy = 10
	wideMemoryFill = 11

	typeNone = 0x40
	typeI32  = 0x7f
)

// instruction is an opcode, its first operand if it has any, and all of its bytes.
type instruction struct {
	op   byte
	arg  int
	code []byte
}

func (in instruction) is(op byte, arg int) bool { return in.op == op && in.arg == arg }

// reader takes values off the front of some bytes. After a failure there are none left.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) fail() { r.rest, r.failed = nil, true }

func (r *reader) take(n uint64) (taken []byte) {
	if n > uint64(len(r.rest)) {
		r.fail()
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if b := r.take(1); b != nil {
		return b[0]
	}
	return 0
}

func (r *reader) sized() []byte { return r.take(r.unsigned()) }

func (r *reader) unsigned() uint64 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

func (r *reader) signed() (n int) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if b < 0x80 {
			return n | int(int8(b<<1)>>1)<<shift
		}
		n |= int(b&0x7f) << shift
	}
}

// instructions decodes all that is left. It fails at any that Go does not write.
func (r *reader) instructions() (list []instruction) {
	for len(r.rest) > 0 {
		start := r.rest
		op := r.byte()
		arg := r.operands(op)
		list = append(list, instruction{op, arg, start[:len(start)-len(r.rest)]})
	}
	return list
}

func (r *reader) operands(op byte) (first int) {
	switch {
	case op >= opI32Eqz && op <= opI64Extend32, op == opUnreachable, op == opNop, op == opEnd, op == opReturn, op == opDrop, op == opSelect:
	case op >= opLocalGet && op <= opGlobalSet, op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op == opCall, op == opMemorySize, op == opMemoryGrow:
		first = int(r.unsigned())
	case op >= opI32Load && op <= opI64Store32, op == opCallIndirect:
		first = int(r.unsigned())
		r.unsigned()
	case op == opI32Const, op == opI64Const:
		first = r.signed()
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opBrTable:
		r.table()
	case op == opWide:
		switch first = int(r.unsigned()); {
		case first == wideMemoryCopy:
			r.take(2)
		case first == wideMemoryFill:
			r.take(1)
		case first > 7:
			r.fail()
		}
	default:
		r.fail()
	}
	return first
}

// table reads the depths of a br_table, of which the last is the default.
func (r *reader) table() (depths []int) {
	for n := r.unsigned() + 1; n > 0 && !r.failed; n-- {
		depths = append(depths, int(r.unsigned()))
	}
	return depths
}

// assembler writes instructions.
type assembler struct{ out []byte }

func (a *assembler) put(op byte, operands ...int) {
	a.out = append(a.out, op)
	for _, n := range operands {
		a.out = binary.AppendUvarint(a.out, uint64(n))
	}
}

// constant pushes a 32-bit number that is not negative.
func (a *assembler) constant(n int) {
	a.put(opI32Const, n)
	if last := &a.out[len(a.out)-1]; *last&0x40 != 0 { // it would be read as the sign
		*last |= 0x80
		a.out = append(a.out, 0)
	}
}
