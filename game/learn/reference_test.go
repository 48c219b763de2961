package learn

import (
	"slices"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

func referenceOf(t *testing.T, entry game.Entry) *Reference {
	t.Helper()
	r, err := ReferenceFor(entry.Info().ID)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestEveryKindOfQuestionHasATopic(t *testing.T) {
	const gamesOfEach = 4
	for _, entry := range game.All() {
		reference, met := referenceOf(t, entry), map[string]bool{}
		for _, scenario := range entry.Info().Scenarios {
			for seed := range uint64(gamesOfEach) {
				m, err := match.New(entry.Game, rules.Config{Setup: rules.Setup{Scenario: scenario.ID}, Seed: seed})
				if err != nil {
					t.Fatal(err)
				}
				rng := rules.Rand(seed)
				for m.Settle(); !m.Over(); m.Settle() {
					s := m.State()
					if p := s.Prompt(); !met[p.Kind] {
						if met[p.Kind] = true; reference.Explaining(p.Kind) == "" {
							t.Errorf("%s: no topic lists the question %q, as in %q", entry.Info().ID, p.Kind, p.Text)
						}
					}
					moves := s.Moves(nil)
					if err := m.Play(s.Name(moves[rng.IntN(len(moves))])); err != nil {
						t.Fatal(err)
					}
				}
			}
		}
	}
}

func TestTopicsAreWholeAndLeadToEachOther(t *testing.T) {
	for _, entry := range game.All() {
		r := referenceOf(t, entry)
		for i, topic := range r.Topics {
			fail := func(format string, args ...any) {
				t.Helper()
				t.Errorf(entry.Info().ID+", "+string(topic.ID)+": "+format, args...)
			}
			if r.Index(topic.ID) != i {
				fail("the id is used twice")
			}
			if topic.Title == "" || len(topic.Paragraphs()) == 0 || slices.ContainsFunc(topic.Paragraphs(), func(p Paragraph) bool { return p.Text == "" }) {
				fail("the title, the text or an item's text is missing")
			}
			// The printed games have no Undo and no standing orders.
			if len(topic.Sections) == 0 && topic.ID != "pauses" {
				fail("it cites no section")
			}
			for _, other := range topic.See {
				if r.Index(other) < 0 || other == topic.ID {
					fail("it cannot lead to %q", other)
				}
			}
			for _, kind := range topic.Questions {
				if first := r.Explaining(kind); first != topic.ID {
					fail("the question %q leads to %s already", kind, first)
				}
			}
		}
	}
}
