package coldwar

import "testing"

func TestEveryResultOfABuiltInCardHasAHeadline(t *testing.T) {
	b := builtIn().board
	for _, e := range b.events {
		if e.Headline == "" {
			t.Errorf("%s has no headline", e.ID)
		}
	}
	// An influence action is opposed by these, and by turns backed and opposed by the cards that answer them.
	var opposing, backing uint32
	for i, c := range b.cards {
		if c.beatsActions != 0 || c.AnswersAll || c.beatsPower != Nobody {
			opposing |= 1 << i
		}
	}
	for range b.cards {
		for i, c := range b.cards {
			if c.AnswersAll || c.beatsPower != Nobody || c.beatsCards&opposing != 0 {
				backing |= 1 << i
			}
			if c.beatsCards&backing != 0 {
				opposing |= 1 << i
			}
		}
	}
	for i, c := range b.cards {
		if c.Headline == "" && (c.starts != NoAction || backing&(1<<i) != 0) {
			t.Errorf("%s has no headline for a success", c.ID)
		}
		if c.FoiledHeadline == "" && c.isAnswer() {
			t.Errorf("%s has no headline for what it foils", c.ID)
		}
	}
}
