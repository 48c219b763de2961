package newcoldwar

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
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

// headlines lists those that the log has.
func (g *fixture) headlines() (printed []string) {
	for _, e := range g.Record.Entries {
		if e.Kind == rules.Headline {
			printed = append(printed, e.Text.Plain())
		}
	}
	return printed
}

func TestACardOfAnEarlierDecadePrintsItsLateHeadline(t *testing.T) {
	for turn, want := range map[string]string{
		"turn 3": "Martial law is imposed in Lhasa",
		"turn 4": "Protests flare again in Tibet, and are put down",
		"turn 8": "Protests flare again in Tibet, and are put down",
	} {
		g := setUp(t, turn)
		g.reveals("us ops tibetan-conflict")
		g.play("reserve")
		g.Equal("the news of "+turn, g.headlines(), []string{want})
	}
}

// The deck carries cards into later decades (3.2).
func TestEveryDatedCardThatCanComeLateHasALateHeadline(t *testing.T) {
	// These headlines are as true in one decade as in the next.
	undated := strings.Fields(`china-japan-relationship investment-surge-in-africa central-american-relations string-of-pearls
		human-rights-in-china raw-material-shortage gulf-monarchies us-military-bases exercise-malabar plan-colombia coup-attempt
		un-peacekeepers kurdish-conflict peace-talks unsc-presidency diplomatic-mission counter-insurgency war-lords imf-rescue mercosur
		cybernetic-warfare djibouti-military-bases g20-summit gazprom ibero-american-summit industrial-relocation
		saudi-arabia-preferred-partner asia-europe-meeting operation-atalanta`)
	for _, c := range builtIn().board.cards {
		dated := c.Decade < 3 && !slices.Contains(undated, c.ID)
		if has := slices.ContainsFunc(c.script, func(st step) bool { return st.kind == stepLateHeadline }); has != dated {
			t.Errorf("whether %s has a late headline is %v", c.ID, has)
		}
	}
}

func TestAnEventThatChangesNothingPrintsNoHeadline(t *testing.T) {
	for position, want := range map[string][]string{
		"eu: holds nigeria": {"An insurgency begins in northern Nigeria"},
		"empty nigeria":     nil,
	} {
		g := setUp(t, "turn 4", position)
		g.reveals("us ops boko-haram")
		g.play("reserve")
		g.Equal("the news at "+position, g.headlines(), want)
	}
}

func TestAHeadlineAfterTheEffectsIsPrinted(t *testing.T) {
	g := setUp(t)
	g.event(US, "take peru\nheadline Lima turns north")
	g.Equal("the news", g.headlines(), []string{"Lima turns north"})
}
