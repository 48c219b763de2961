package newcoldwar

import (
	"strings"
	"testing"
)

// Packs and saves in format 1 were read so, and must keep their meaning.
func TestATabCountsAsOneSpace(t *testing.T) {
	b := builtIn().board
	for mixed, want := range map[string]string{
		"choose\n\toption\n    vp 1\n\toption\n    vp 2": "choose\n  option\n    vp 1\n  option\n    vp 2",
		"  if first\n\t\t\tvp 1\n\tvp 2":                 "if first\n  vp 1\nvp 2",
	} {
		got, err := b.parse(mixed, scope{})
		spaced, wantErr := b.parse(want, scope{})
		if err != nil || wantErr != nil || strings.Join(b.format(got), "\n") != strings.Join(b.format(spaced), "\n") {
			t.Errorf("%q reads as %q, with error %v", mixed, b.format(got), err)
		}
	}
}
