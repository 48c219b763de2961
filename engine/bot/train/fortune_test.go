package train

import (
	"math"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/toy"
)

// In an even game, a share of a half gains a quarter of any small rise in the logarithm of its odds.
func TestFortuneTurnsLuckIntoAShareOfTheResult(t *testing.T) {
	const doubling, perPip = 300, 10
	tr := trainer(1)
	tr.Expert.Luck = func(*bot.Value, rules.State) func(rules.State, rules.Move) int {
		return func(_ rules.State, face rules.Move) int { return perPip * (2*int(face) - 7) / 2 }
	}
	s, err := tr.start(tr.Expert.Setups[0])
	if err != nil {
		t.Fatal(err)
	}
	luck := fortune{expert: tr.Expert, value: features.Blank(doubling)}
	s.(*toy.State).Phase = toy.Play
	if luck.note(s, 6); luck.gains != (each{}) {
		t.Errorf("a player's move brought luck of %v", luck.gains)
	}
	s.(*toy.State).Phase = toy.Roll
	luck.note(s, 6)
	want := luckPart * 2.5 * perPip * math.Ln2 / doubling / 4
	if got := luck.gains; math.Abs(float64(got[0])-want) > 1e-5 || math.Abs(float64(got[1])+want) > 1e-5 {
		t.Errorf("a six brought %v, want %.5f to the first seat from the second", got, want)
	}
	if luck.note(s, 1); math.Abs(float64(luck.gains[0])) > 1e-6 {
		t.Errorf("a six and a one brought %v", luck.gains)
	}
}
