package midnight

import (
	"testing"

	"brinkmanship/engine/rules"
)

func TestTheQuickTargetsAreThoseWithoutAReasonAgainst(t *testing.T) {
	compared := map[string]int{}
	for seed := range 20 {
		position, err := New().New(rules.Setup{Scenario: New().Info().Scenarios[seed%7].ID}, nil)
		if err != nil {
			t.Fatal(err)
		}
		s, rng := position.(*state), rules.Rand(seed)
		for s.Actor() != rules.Nobody {
			moves, st := s.Moves(nil), *s.next(0)
			for kind := range moveRules.All() {
				if rule := kind.rule(); rule.allowed != nil && s.Actor() >= 0 {
					want := where(s.scenario.area, func(c Place) bool { return rule.bar(s, st, c) == "" })
					if got := kind.targets(s, st, s.scenario.area); got != want {
						t.Fatalf("seed %d, %s: the targets are %b, want %b", seed, rule.word, got, want)
					}
					compared[rule.word] += want.Len()
				}
			}
			s.Apply(rules.Sample(s, moves, &rng), nil)
		}
	}
	for word, n := range compared {
		if n == 0 {
			t.Errorf("%s never had a target", word)
		}
	}
}
