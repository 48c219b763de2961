package script

import (
	"strings"
	"testing"

	"brinkmanship/engine/rules"
)

func TestAHeadlineFillsItsBlanks(t *testing.T) {
	h, err := ReadHeadline("  <power>  courts <country>, 3 < 4", PowerBlank, CountryBlank)
	names := map[Blank]rules.Text{PowerBlank: "the USA", CountryBlank: "<power>"}
	if got := h.Fill(func(b Blank) rules.Text { return names[b] }); err != nil || got != "The USA courts <power>, 3 < 4" {
		t.Errorf("%q, %v", got, err)
	}
}

func TestBadHeadlinesSayWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		" ":                      "needs some words",
		"Riots in <contry>":      "may hold <country>",
		"A {place:iran|link}":    "curly brackets",
		strings.Repeat("é", 101): "this one has 101",
	} {
		if _, err := ReadHeadline(text, CountryBlank); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}
