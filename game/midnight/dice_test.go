package midnight

import (
	"math"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
)

func TestPercentIsTheChanceThatSomeDieSucceeds(t *testing.T) {
	for n := int8(1); n <= maxDice; n++ {
		for need := int8(-1); need <= 8; need++ {
			rolls, wins := int(math.Pow(6, float64(n))), 0
			for roll := range rolls {
				d := dice{rolled: n}
				for i := range n {
					d.faces[i], roll = int8(roll%6+1), roll/6
				}
				wins += int(oneIf(d.atLeast(need) > 0))
			}
			if got, want := percent(need, n), int(math.Round(100*float64(wins)/float64(rolls))); got != want {
				t.Errorf("%d dice needing %d: %d%%, want %d%%", n, need, got, want)
			}
		}
	}
}

func TestOddsSayThatTheirNumberIncludesTheModifiers(t *testing.T) {
	var why reasons
	why.add(1, "for an investment")
	s := &state{}
	s.board = builtIn().board
	if got := s.odds(rules.Choice{}, 4, 1, why).Details; !strings.Contains(got[0], "modifiers below counted in") || got[1] != "+1 for an investment" {
		t.Errorf("the details are %q", got)
	}
}
