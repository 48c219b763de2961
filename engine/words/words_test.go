package words

import "testing"

func TestEnglish(t *testing.T) {
	for got, want := range map[string]string{
		Count(1, "spy"): "1 spy", Count(2, "spy"): "2 spies", Count(0, "box"): "0 boxes", Count(3, "die"): "3 dice",
		Count(2, "veto"): "2 vetoes", Count(2, "waterway"): "2 waterways",
		Signed(0): "+0", Signed(-2): "−2", Capital("étude"): "Étude",
		List([]string{"a"}, "or"): "a", List([]string{"a", "b", "c"}, "or"): "a, b or c",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhatComesBeforeTheFirstTurnIsTheSetup(t *testing.T) {
	if before, first := Turn(0), Turn(1); before != "the setup" || first != "turn 1" {
		t.Errorf("%q and %q", before, first)
	}
}
