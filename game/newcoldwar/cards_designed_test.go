package newcoldwar

import (
	"slices"
	"strings"
	"testing"
)

// What we ask of the cards that we designed.

func designedCards() []card {
	return slices.DeleteFunc(slices.Clone(builtIn().board.cards), func(c card) bool { return c.Source != "designed" })
}

// flatVP is the most VP that a script's "vp" lines give or take, on any one way through its options.
func flatVP(script []step, sign int8) (most int8) {
	for len(script) > 0 {
		head, body, rest := split(script)
		script = rest
		switch {
		case head.kind.rule().name == "vp":
			most += max(0, sign*head.amount)
		case head.kind == stepChoose:
			var best int8
			for n := range uint8(topLevel(body)) {
				_, effects := option(body, n)
				best = max(best, flatVP(effects, sign))
			}
			most += best
		default:
			most += flatVP(body, sign)
		}
	}
	return most
}

func TestNoDesignedCardGivesOrTakesMoreThanThreeFlatVP(t *testing.T) {
	for _, c := range designedCards() {
		if gives, takes := flatVP(c.script, 1), flatVP(c.script, -1); gives > 3 || takes > 3 {
			t.Errorf("%s gives %d VP and takes %d", c.ID, gives, takes)
		}
	}
}

// Two cards are alike if they differ only in their countries and numbers.
func TestNoTwoDesignedCardsAreAlikeAndNoneOnlyTakesACountry(t *testing.T) {
	shapes := map[string]string{}
	for _, c := range designedCards() {
		var words []string
		for _, st := range builtIn().board.withoutHeadlines(c.script) {
			words = append(words, st.kind.rule().name)
		}
		shape := strings.Join(words, " ")
		if other, twice := shapes[shape]; twice {
			t.Errorf("%s and %s are both %q", other, c.ID, shape)
		}
		if shapes[shape] = c.ID; shape == "take" || shape == "advance" {
			t.Errorf("%s only takes a country", c.ID)
		}
	}
}

// The deck carries a card that was never dealt into later decades (3.2), where a dated event would be absurd.
func TestNoDesignedEventOfTheNinetiesHappensInThe2010s(t *testing.T) {
	// These people and institutions lasted.
	undated := strings.Fields("mubarak gulf-monarchies microsoft-empire counter-insurgency kyoto-protocol mercosur mugabe gaddafi chavez")
	s := &state{fixedState: fixedState{board: builtIn().board}}
	for id, c := range s.board.cards {
		if c.Source != "designed" || c.Decade != 1 || !c.Unique || slices.Contains(undated, c.ID) {
			continue
		}
		for turn, possible := range map[int8]bool{1: true, 6: true, 7: false} {
			if s.turn = turn; s.eventPossible(US, CardID(id)) != possible {
				t.Errorf("whether %s can happen on turn %d is not %v", c.ID, turn, possible)
			}
		}
	}
}

// unguarded is a script without the lines that wait for access to a region, which the two-player games and Diplomatic Mission give early.
func unguarded(script []step) (lines []step) {
	for len(script) > 0 {
		head, body, rest := split(script)
		if script = rest; head.kind != stepIf || testRules[head.test].id != "access" {
			lines = append(append(lines, *head), unguarded(body)...)
		}
	}
	return lines
}

func TestNoDesignedCardNamesARegionThatItsOwnerCannotOpenByItsDecade(t *testing.T) {
	b := builtIn().board
	for _, c := range designedCards() {
		for _, st := range unguarded(c.script) {
			for _, r := range b.regions {
				named := st.areas&worldWord == 0 && st.where.And(r.members).Any()
				if named && c.kind == ordinary && (r.never.Has(c.owner) || r.Locked[c.owner.ID()] > c.Decade) {
					t.Errorf("%s names %s", c.ID, r.ID)
				}
			}
		}
	}
}
