package coach

import (
	"testing"

	"brinkmanship/engine/rules"
)

func TestAMoveThatShowsNothingIsExplainedByWhatItAvoids(t *testing.T) {
	tanks := rules.Choice{Label: "Send tanks", Details: []string{"You owe 1 money", "The government stays."}}
	loan := rules.Choice{Label: "Borrow", Role: rules.Side, Details: []string{"Gives up the star"}}
	for want, rivals := range map[string][]rules.Choice{
		"Better than “Send tanks” (You owe 1 money; The government stays).": {loan, tanks},
		"Better than “Borrow” (Gives up the star).":                         {loan},
		"Better than any move such as “Attack” at 31%.":                     {{Label: "Attack", Percent: 31}, tanks},
		"Nothing else can be done here.":                                    {{Label: "Pass for good", Role: rules.Pass}},
	} {
		if got := (foresight{rivals: rivals}).contrast(true); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	among := foresight{rivals: []rules.Choice{tanks, tanks}, about: "Agents run operations."}
	if got, want := among.contrast(false), "The coach rates it above the other moves. Agents run operations."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
