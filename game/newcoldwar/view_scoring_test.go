package newcoldwar

import (
	"strings"
	"testing"

	"brinkmanship/engine/rules"
)

// atEachPosition plays random games, and shows the public view after every move.
func atEachPosition(t *testing.T, games int, visit func(s *state, v *View)) {
	for seed := range games {
		position, err := New().New(rules.Setup{}, nil)
		if err != nil {
			t.Fatal(err)
		}
		for s, rng := position.(*state), rules.Rand(seed); s.Actor() != rules.Nobody; {
			moves := s.Moves(nil)
			move := rules.Sample(s, moves, &rng)
			if s.Actor() >= 0 && s.next().kind == stepDeclare {
				move = moves[0]
			}
			s.Apply(move, nil)
			if s.Actor() != rules.Chance {
				visit(s, s.View(rules.Nobody).(*View))
			}
		}
	}
}

func TestAScoringAddsUpToTheScore(t *testing.T) {
	titles := map[string]bool{}
	atEachPosition(t, 40, func(s *state, v *View) {
		if v.Scoring == nil || v.Scoring.Turn != v.Turn && (v.Scoring.Turn != v.Turn-1 || v.Round != 0) {
			return
		}
		totals := v.Scoring.Before
		for _, step := range v.Scoring.Steps {
			titles[step.Title] = true
			for p, gain := range step.Gains {
				totals[p] += gain
			}
		}
		for p, total := range totals {
			if total != v.Powers[p].VP {
				t.Fatalf("%s leads to %d VP for %s, which has %d", v.Scoring.Title, total, v.Powers[p].ID, v.Powers[p].VP)
			}
		}
	})
	if !titles["Subregions"] || !titles["Objectives"] {
		t.Errorf("the steps were only %v", titles)
	}
}

func TestEventsInForceListEveryModifierAndSayWhatEachDoes(t *testing.T) {
	modified := 0
	atEachPosition(t, 4, func(s *state, v *View) {
		text := ""
		for _, event := range v.Lasting {
			if text += event.Name + ": " + event.Text + "\n"; event.Text == "" || strings.Contains(event.Text, "stays in force.") {
				t.Fatalf("%s only says %q", event.Name, event.Text)
			}
		}
		for r := range s.board.allRegions().All() {
			for _, p := range Powers {
				if s.modifier(p, r) == 0 {
					continue
				}
				if modified++; !strings.Contains(text, s.board.regions[r].Name) {
					t.Fatalf("%s has a modifier in %s, and the events in force are\n%s", p.ID(), s.board.regions[r].Name, text)
				}
			}
		}
	})
	if modified == 0 {
		t.Error("no game had a modifier")
	}
}
