package build

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
)

// program is a WebAssembly module whose data has been taken out. Nearly half of what Go links is data, in 100,000
// segments, which a browser would copy, hash and check with the code. The page puts it straight into memory instead.
type program struct {
	// code is the module without its data section, and memory what that section would have written, from address 0.
	code, memory []byte
}

// These are from the binary format of the WebAssembly specification.
const (
	moduleHeader = "\x00asm\x01\x00\x00\x00"
	dataSection  = 11
	// A segment starts by naming the first memory and an i32.const, and its address ends with an end.
	segmentStart, addressEnd = "\x00\x41", "\x0b"
)

// separate takes the data out of a module, and leaves every other section as it is.
func separate(module []byte) (program, error) {
	r := &moduleReader{rest: module}
	r.expect(moduleHeader)
	p := program{code: []byte(moduleHeader)}
	for len(r.rest) > 0 {
		section := r.rest
		kind := r.number()
		contents := &moduleReader{rest: r.take(r.number())}
		if kind != dataSection {
			p.code = append(p.code, section[:len(section)-len(r.rest)]...)
			continue
		}
		for segments := contents.number(); segments > 0 && contents.err == nil; segments-- {
			contents.expect(segmentStart)
			address := contents.number()
			contents.expect(addressEnd)
			data := contents.take(contents.number())
			p.memory = append(p.memory, make([]byte, max(0, address+len(data)-len(p.memory)))...)
			copy(p.memory[address:], data)
		}
		r.err = errors.Join(r.err, contents.err)
	}
	if r.err != nil {
		return program{}, fmt.Errorf("the compiled program is not laid out as Go's linker lays it out: %w", r.err)
	}
	return p, nil
}

// moduleReader has nothing left once it has met an error.
type moduleReader struct {
	rest []byte
	err  error
}

func (r *moduleReader) take(n int) (taken []byte) {
	if n < 0 || n > len(r.rest) {
		r.rest, r.err = nil, errors.New("it ends too soon")
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *moduleReader) number() int {
	n, size := binary.Uvarint(r.rest)
	r.take(max(1, size))
	return int(n)
}

func (r *moduleReader) expect(want string) {
	if got := r.take(len(want)); r.err == nil && !bytes.Equal(got, []byte(want)) {
		r.rest, r.err = nil, fmt.Errorf("it has % x in place of % x", got, want)
	}
}
