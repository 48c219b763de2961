//go:build !js

package typing

import (
	"slices"
	"testing"

	"brinkmanship/engine/ui"
)

func TestTextIsEditedAtTheCaret(t *testing.T) {
	b := buffer{letters: []rune("Cote dIvoire"), longest: 16}
	b.selectAll()
	for _, step := range []struct {
		edit           func()
		text, selected string
	}{
		{func() { b.step(-1, false, false); b.step(1, false, false); b.erase(1, false); b.insert("ô") }, "Côte dIvoire", ""},
		{func() { b.step(1, true, false); b.step(1, true, true) }, "Côte dIvoire", " dIvoire"},
		{func() { b.insert(" d’Ivoire, Abidjan") }, "Côte d’Ivoire, A", ""},
		{func() { b.erase(-1, true); b.erase(-1, false); b.erase(-1, false); b.step(-1, true, true) }, "Côte d’Ivoire", "d’Ivoire"},
		{func() { b.erase(-1, false); b.moveTo(0, false); b.erase(-1, false) }, "Côte ", ""},
	} {
		if step.edit(); b.text() != step.text || b.selected() != step.selected {
			t.Fatalf("got %q with %q selected, want %q with %q", b.text(), b.selected(), step.text, step.selected)
		}
	}
}

func TestAClickFindsItsPlaceInWrappedText(t *testing.T) {
	style, b := ui.Regular.At(16, ui.Ink), buffer{letters: []rune("one two three\n\nfour")}
	rows := b.rows(style, style.Width("one two t"))
	if want := []row{{0, 8}, {8, 13}, {14, 14}, {15, 19}}; !slices.Equal(rows, want) {
		t.Fatalf("the rows are %v, want %v", rows, want)
	}
	if at := b.nearest(style, rows[1], style.Width("th")+1); at != 10 {
		t.Errorf("a click after “th” is at %d", at)
	}
}
