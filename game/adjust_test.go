//go:build !js

package game

import (
	"fmt"
	"slices"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
)

// randomSetting picks an open panel's dial and a value for it. It prefers the panel of a place that the log has just named.
func randomSetting(m *match.Match, by rules.Seat, rng *rules.Rand) (string, bool) {
	panels := m.Panels()
	panel := panels[rng.IntN(len(panels))]
	if rng.IntN(2) == 0 {
		panel = panels[rng.IntN(slices.IndexFunc(panels, func(p rules.Panel) bool { return p.Place != "" }))]
	} else if log := m.FullLog(); len(log[len(log)-1].IDs(rules.Place)) > 0 {
		named := log[len(log)-1].IDs(rules.Place)[0]
		panel = panels[max(0, slices.IndexFunc(panels, func(p rules.Panel) bool { return p.Place == named }))]
	}
	dials := slices.DeleteFunc(m.Dials(panel.ID, by), func(d rules.Dial) bool { return d.Least == d.Most })
	if len(dials) == 0 {
		return "", false
	}
	d := dials[rng.IntN(len(dials))]
	value := max(d.Least, min(d.Most, d.Value+rng.IntN(7)-3))
	return panel.ID + " " + d.ID + " " + d.Word(value), value != d.Value
}

// playByHand plays at random, with adjustments at any moment and with every roll and draw entered from among all that are offered.
func playByHand(t *testing.T, entry Entry, seed uint64, moves int) (m *match.Match, made int) {
	scenarios, rng := entry.Info().Scenarios, rules.Rand(seed)
	setup := rules.Setup{Scenario: scenarios[int(seed)%len(scenarios)].ID}
	m, err := match.New(entry.Game, rules.Config{Setup: setup, Seed: seed, ManualChance: true})
	if err != nil {
		t.Fatal(err)
	}
	fail := func(cause any) {
		t.Fatalf("seed %d: %v, after %v", seed, cause, m.Record()[max(0, len(m.Record())-8):])
	}
	defer func() {
		if cause := recover(); cause != nil {
			fail(cause)
		}
	}()
	for ; moves > 0 && !m.Over(); moves-- {
		by, s := rules.Seat(rng.IntN(m.Scenario().Players())), m.State()
		if rng.IntN(4) == 0 {
			setting, differs := randomSetting(m, by, &rng)
			before := s.Snapshot()
			if !differs {
				continue
			} else if err := m.Adjust(by, setting); err == nil {
				made++
			} else if !rules.SamePosition(before, m.State().Snapshot()) {
				fail("a refused adjustment changed the position")
			}
			continue
		}
		if lot, due := m.Lot(); due {
			err = m.Enter(by, lot.Outcomes[rng.IntN(len(lot.Outcomes))].Move)
		} else if legal := s.Moves(nil); len(legal) == 0 {
			fail("no move is legal")
		} else {
			move := legal[rng.IntN(len(legal))]
			s.Describe(move)
			err = m.Play(s.Name(move))
		}
		if err == nil {
			err = m.State().Audit()
		}
		if m.State().Prompt(); err != nil {
			fail(err)
		}
	}
	return m, made
}

func TestAGameAdjustedAtAnyMomentStaysSoundAndReplays(t *testing.T) {
	for _, entry := range All() {
		for seed := range uint64(2) {
			t.Run(fmt.Sprint(entry.Info().ID, seed), func(t *testing.T) {
				m, made := playByHand(t, entry, seed, 400)
				if made < 5 || !slices.Contains(m.Aids(), match.Adjusted) {
					t.Fatalf("%d adjustments were taken, and the game's marks are %v", made, m.Aids())
				}
				reopened, err := match.Open(m.Save(), Rules)
				if err != nil {
					t.Fatal(err)
				}
				if told := reopened.Timeline().Told(); told > 0 || reopened.Undoer() != m.Undoer() {
					t.Errorf("%d moves do not replay, and undo is with seat %d, not %d", told, reopened.Undoer(), m.Undoer())
				}
			})
		}
	}
}
