package game

import (
	"slices"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/tournament"
)

func TestListingApplyingAndCopyingAllocateNothing(t *testing.T) {
	for _, entry := range All() {
		for _, scenario := range entry.Info().Scenarios {
			setup, _ := entry.Info().Complete(rules.Setup{Scenario: scenario.ID})
			opening, err := entry.New(setup, nil)
			if err != nil {
				t.Fatal(err)
			}
			s, scratch, moves := opening.Clone(), opening.Clone(), make([]rules.Move, 0, 4096)
			// Converting between interfaces fills a cache of the runtime's, at a random moment.
			model := rules.Model(s)
			allocations := testing.AllocsPerRun(2, func() {
				for seed := range 10 {
					rng := rules.Stream(uint64(seed), 0)
					for s.CopyFrom(opening); s.Actor() != rules.Nobody; scratch.CopyFrom(s) {
						moves = s.Moves(moves[:0])
						if s.Actor() == rules.Chance {
							s.Apply(rules.Sample(model, moves, &rng), nil)
						} else {
							s.Apply(moves[rng.IntN(len(moves))], nil)
						}
					}
				}
			})
			if allocations > 0 {
				t.Errorf("%s %s: ten random games made %v allocations", entry.Info().ID, scenario.ID, allocations)
			}
		}
	}
}

// BenchmarkRandomPlay is the work of brink sim --jobs 1, in each game's standard form.
func BenchmarkRandomPlay(b *testing.B) {
	for _, entry := range All() {
		b.Run(entry.Info().ID, func(b *testing.B) {
			seats := slices.Repeat([]bot.Profile{bot.Random}, entry.Info().Scenarios[0].Players())
			tally, err := tournament.Plan{Game: entry.Game, Games: b.N, Jobs: 1, Seed: 1}.Sim(seats)
			if err != nil || tally.Fault != nil {
				b.Fatal(err, tally.Fault)
			}
			b.ReportMetric(float64(tally.Decisions)/b.Elapsed().Seconds(), "decisions/s")
		})
	}
}
