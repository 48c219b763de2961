package quicken

const (
	word = 8
	// longestMove is the most bytes that are quicker to move by words than through the host.
	longestMove = 128
	// spareLocals hold a move's two addresses.
	spareLocals = 2
)

// shortMove writes, word by word, the copying or zeroing of a few bytes with which the code
// begins. It returns the number of instructions replaced, which is 0 for any other code.
func (a *assembler) shortMove(code []instruction, spare int) int {
	to, from := spare, spare+1
	short := func(in instruction) bool { return in.op == opI32Const && in.arg >= word && in.arg <= longestMove }
	switch {
	case len(code) >= 2 && short(code[0]) && code[1].is(opWide, wideMemoryCopy):
		a.put(opLocalSet, from)
		a.put(opLocalSet, to)
		// All is read before any is written, since the two may overlap.
		offsets := words(code[0].arg)
		for _, offset := range offsets {
			a.put(opLocalGet, to)
			a.put(opLocalGet, from)
			a.put(opI64Load, 0, offset)
		}
		for i := range offsets {
			a.put(opI64Store, 0, offsets[len(offsets)-1-i])
		}
		return 2
	case len(code) >= 3 && code[0].is(opI32Const, 0) && short(code[1]) && code[2].is(opWide, wideMemoryFill):
		a.put(opLocalSet, to)
		for _, offset := range words(code[1].arg) {
			a.put(opLocalGet, to)
			a.put(opI64Const, 0)
			a.put(opI64Store, 0, offset)
		}
		return 3
	}
	return 0
}

// words returns the offsets of the words that cover some bytes. The last two may overlap.
func words(size int) (offsets []int) {
	for offset := 0; offset < size; offset += word {
		offsets = append(offsets, min(offset, size-word))
	}
	return offsets
}
