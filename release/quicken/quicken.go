// Package quicken rewrites the WebAssembly that Go's linker writes, so that it does the
// same in less time. Go sends every jump in a function through one table at its top, and
// asks the host for every copy of more than 16 bytes. Here jumps become branches and
// loops, and short copies become loads and stores.
//
// A function that is not laid out as Go 1.26 lays them out is left as it is.
package quicken

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	preamble    = "\x00asm\x01\x00\x00\x00"
	codeSection = 10
)

// Program returns a faster equivalent of a module that Go linked.
func Program(module []byte) ([]byte, error) {
	sections, ok := bytes.CutPrefix(module, []byte(preamble))
	if !ok {
		return nil, errors.New("quicken: this is not WebAssembly")
	}
	r, out := reader{rest: sections}, []byte(preamble)
	for len(r.rest) > 0 {
		id, section := r.byte(), r.sized()
		if id == codeSection {
			section = functions(section)
		}
		out = appendSized(append(out, id), section)
	}
	if r.failed {
		return nil, errors.New("quicken: the module is cut short")
	}
	return out, nil
}

func functions(section []byte) []byte {
	r := reader{rest: section}
	out := binary.AppendUvarint(nil, r.unsigned())
	for len(r.rest) > 0 {
		out = appendSized(out, function(r.sized()))
	}
	if r.failed {
		return section
	}
	return out
}

func function(body []byte) []byte {
	r := reader{rest: body}
	groups, locals := r.unsigned(), uint64(1) // the parameter
	declarations := r.rest
	for n := groups; n > 0 && !r.failed; n-- {
		locals += r.unsigned()
		r.byte()
	}
	declarations = declarations[:len(declarations)-len(r.rest)]
	f, ok := takeApart(r.instructions())
	if r.failed || !ok {
		return body
	}
	w := writer{flow: f, spare: int(locals)}
	w.function()
	return slices.Concat(binary.AppendUvarint(nil, groups+1), declarations, []byte{spareLocals, typeI32}, w.out)
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}
