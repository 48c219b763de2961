//go:build !js

package build

import (
	"strings"
	"testing"
)

func TestDataLeavesAModuleForItsAddressesInMemory(t *testing.T) {
	const header, memory, custom = "\x00asm\x01\x00\x00\x00", "\x05\x03\x01\x00\x01", "\x00\x02\x01n"
	// Two segments: "ab" at address 2, and "c" at 130, which takes two bytes to write.
	const data = "\x0b\x0f\x02" + "\x00\x41\x02\x0b\x02ab" + "\x00\x41\x82\x01\x0b\x01c"
	p := must(separate([]byte(header + memory + data + custom)))
	if string(p.code) != header+memory+custom {
		t.Errorf("the code is % x", p.code)
	}
	if want := "\x00\x00ab" + strings.Repeat("\x00", 126) + "c"; string(p.memory) != want {
		t.Errorf("the memory is % x", p.memory)
	}
	const passive = "\x0b\x04\x01\x01\x01a"
	for _, odd := range []string{"", "not a module", header + data[:9], header + passive} {
		if _, err := separate([]byte(odd)); err == nil {
			t.Errorf("% x was taken for one of Go's modules", odd)
		}
	}
}
