package script

import (
	"errors"
	"strings"
	"testing"

	"brinkmanship/engine/content"
)

type word struct {
	text string
	size uint8
}

var plainWords = Language[word, string]{
	Size: func(w *word) *uint8 { return &w.size },
	Read: func(at Position[word, string]) (word, string, error) {
		if at.Text == "pay" && at.HasBlock {
			return word{}, "", ErrTakesNoBlock
		}
		return word{text: at.Text}, at.Text, nil
	},
}

func TestEveryClearIndentReadsAlike(t *testing.T) {
	const want = "roll\n  on 1\n    pay\n  on 2\ndraw"
	for _, text := range []string{
		want,
		"roll\n\ton 1\n\t\tpay\n\ton 2\ndraw",
		"\n\troll\r\n\t  on 1\r\n\r\n\t    pay\r\n\t  on 2\r\n\tdraw\r\n",
		"roll\n  on 1\n\t\t\tpay\n  on 2\ndraw",
	} {
		steps, err := plainWords.Parse(text, "", 5)
		got := strings.Join(plainWords.Format(steps, func(w *word, _ int) string { return w.text }), "\n")
		if err != nil || got != want {
			t.Errorf("%q reads as %q, with error %v", text, got, err)
		}
	}
}

func TestAFaultNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{"roll\n\ton 1\n    draw": "draw", "roll\n  pay\n    draw": "pay"} {
		var fault *content.LineError
		if _, err := plainWords.Parse(text, "", 5); !errors.As(err, &fault) || fault.Line != want {
			t.Errorf("%q gives %v, want a fault at %q", text, err, want)
		}
	}
	if _, err := plainWords.Parse("a\nb\nc", "", 2); err == nil {
		t.Error("three steps pass a limit of two")
	}
}
