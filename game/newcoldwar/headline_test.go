package newcoldwar

import (
	"slices"
	"testing"
)

// told reports whether a script has a headline outside its blocks.
func told(script []step) bool {
	for head := range builtIn().board.language().Blocks(script) {
		if head.kind == stepHeadline {
			return true
		}
	}
	return false
}

func TestEveryEventAndOptionOfABuiltInCardHasAHeadlineOfItsOwn(t *testing.T) {
	b := builtIn().board
	for _, c := range b.cards {
		if !told(c.script) && !slices.ContainsFunc(c.script, func(st step) bool { return st.kind == stepChoose }) {
			t.Errorf("%s has no headline", c.ID)
		}
		for i, st := range c.script {
			if st.kind == stepOption && !told(c.script[i+1:][:st.size]) {
				t.Errorf("the option in line %d of %s has no headline", i+1, c.ID)
			}
		}
	}
	for i, headline := range b.headlines {
		if slices.Index(b.headlines, headline) != i {
			t.Errorf("%q tells of two results", headline)
		}
	}
}
