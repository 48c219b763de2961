package newcoldwar

import (
	"slices"
	"strings"
	"testing"
)

// bareBoard is the four-player game on a turn, with nothing held and no card dealt.
func bareBoard(turn int8) *state {
	b := builtIn().board
	s := &state{fixedState: fixedState{board: b, scenario: &b.scenarios[0]}}
	s.prepareBoard()
	s.turn, s.round, s.depth = turn, 1, 0
	return s
}

func TestTheContentIsFullSize(t *testing.T) {
	b := builtIn().board
	got := []int{len(b.countries), len(b.regions), len(b.subregions), b.regionalPowers.Len(), len(b.objectives), len(b.cards)}
	if want := []int{83, 7, 13, 5, 32, 135}; !slices.Equal(got, want) {
		t.Errorf("countries, regions, subregions, regional powers, objectives and cards number %v, want %v", got, want)
	}
}

func TestCardsComeInFiveBlocksOfThreeDecades(t *testing.T) {
	b := builtIn().board
	var counts [5][3]int
	var crises [5]int
	for i, c := range b.cards {
		block := i / 27
		if c.Number != i+1 || c.owner != [...]Power{China, US, Nobody, Russia, EU}[block] {
			t.Errorf("%s is number %d and belongs to %s, in place %d", c.ID, c.Number, c.owner.name(), i+1)
		}
		if i%27 > 0 && c.Decade < b.cards[i-1].Decade {
			t.Errorf("%s is numbered after a card of a later decade", c.ID)
		}
		if c.owner == Russia && c.Decade == 1 && c.kind == negative {
			t.Errorf("%s is negative, and Russia has no such card in the first decade (6.9)", c.ID)
		}
		counts[block][c.Decade-1]++
		crises[block] += int(oneIf(c.kind == crisis))
	}
	if want := [5][3]int{{8, 10, 9}, {11, 8, 8}, {16, 6, 5}, {9, 9, 9}, {9, 9, 9}}; counts != want {
		t.Errorf("the blocks have %v cards by decade, want %v", counts, want)
	}
	if want := [5]int{1, 1, 0, 1, 1}; crises != want {
		t.Errorf("the blocks have %v crises, want %v", crises, want)
	}
}

func TestCardsKeepTheValuesOfAnnexTwo(t *testing.T) {
	for i, ops := range []int8{0, 1, 2, 2, 3, 3, 1, 2, 1, 2, 2, 2, 2, 2, 1, 1, 2, 2, 1} {
		if c := builtIn().board.cards[i]; c.Ops != ops {
			t.Errorf("%s has %d OPs, want %d", c.ID, c.Ops, ops)
		}
	}
}

func TestEachPowerHasEightObjectivesInFallingOrder(t *testing.T) {
	all := builtIn().board.objectives
	for i, o := range all {
		if o.Number != i+1 || o.owner != [...]Power{China, US, Russia, EU}[i/8] || o.VP < 9 || o.VP > 17 || i%8 > 0 && o.VP > all[i-1].VP {
			t.Errorf("%s is number %d, belongs to %s and is worth %d", o.ID, o.Number, o.owner.name(), o.VP)
		}
	}
	for i, vp := range []int8{17, 16, 15, 14, 14, 13, 11, 9, 17, 15, 15, 14, 13, 13, 10, 10, 16, 15, 15, 15} {
		if all[i].VP != vp {
			t.Errorf("%s is worth %d, and Annex I says %d", all[i].ID, all[i].VP, vp)
		}
	}
}

// Each is tried on turn 9, after every event that takes a country out of an orbit or bars a power for good.
func TestEveryObjectiveCanBeAchieved(t *testing.T) {
	for id, o := range builtIn().board.objectives {
		s, p := bareBoard(LastTurn), o.owner
		for c, card := range s.board.cards {
			for _, st := range card.script {
				if st.kind.rule().together && st.span == forGood && st.areas&(itWord|thereWord) == 0 {
					st.context = s.eventContext(p.Ally(), CardID(c))
					lay(s, st)
				}
			}
		}
		if s.met(1<<id) != 0 {
			t.Errorf("%s is achieved on an empty map", o.ID)
		}
		s.unlock(p, s.board.allRegions())
		s.powers[p].held, s.powers[p].prestige, s.media = s.reach[p], TrackEnd, TrackEnd*p.Bloc().Sign()
		if s.met(1<<id) == 0 {
			t.Errorf("%s cannot be achieved", o.ID)
		}
	}
}

func TestEveryCardHasItsOwnNameAndOneLineOfHistory(t *testing.T) {
	seen := map[string]string{}
	for _, c := range builtIn().board.cards {
		for _, text := range []string{c.Name, c.History} {
			if other, twice := seen[text]; twice {
				t.Errorf("%s and %s share %q", other, c.ID, text)
			}
			seen[text] = c.ID
		}
		if !strings.HasSuffix(c.History, ".") || len([]rune(c.History)) > 120 || c.Theme == "" {
			t.Errorf("%s has the theme %q and the history %q", c.ID, c.Theme, c.History)
		}
	}
	for _, o := range builtIn().board.objectives {
		if !strings.HasSuffix(o.History, ".") || len([]rune(o.History)) > 120 || o.Theme == "" {
			t.Errorf("%s has the theme %q and the history %q", o.ID, o.Theme, o.History)
		}
	}
}
