package rooms

import (
	"slices"
	"testing"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/referee"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

// watchedWork stands in for bots, and notes for each position that it is given whether there was a choice to think about.
type watchedWork struct {
	referee.Bots
	choices  []bool
	thoughts []*slowThought
}

type slowThought struct {
	referee.Thought
	done bool
}

func (t *slowThought) Poll() (string, bool, error) { return "pass", t.done, nil }

func (w *watchedWork) Move(m *match.Match, _ string) referee.Thought {
	w.choices, w.thoughts = append(w.choices, hasChoice(m.State(), m.State().Moves(nil))), append(w.thoughts, &slowThought{})
	return w.thoughts[len(w.thoughts)-1]
}

// eachReply plays Cold War at random, and calls visit whenever a power is asked whether to answer with a card.
func eachReply(t *testing.T, seed uint64, visit func(*match.Match)) {
	entry, err := game.Find("coldwar")
	if err != nil {
		t.Fatal(err)
	}
	m, err := match.New(entry.Game, rules.Config{Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	rng := rules.Rand(seed)
	for m.Settle(); !m.Over(); m.Settle() {
		s := m.State()
		if s.Prompt().Kind == "reply" {
			visit(m)
		}
		moves := s.Moves(nil)
		if err := m.Play(s.Name(moves[rng.IntN(len(moves))])); err != nil {
			t.Fatal(err)
		}
	}
}

func TestABotWithNoCardHasAsMuchToThinkAboutAsOneWithACard(t *testing.T) {
	withCard, without, exposed := 0, 0, 0
	check := func(m *match.Match) {
		position := m.State()
		if !hasChoice(position, position.Moves(nil)) {
			without++
			return
		}
		withCard++
		// The same position, as the others see it, with a hand that has no answer.
		twin, rng := position.Clone(), rules.Rand(withCard)
		for range 100 {
			if twin.Redeal(rules.Nobody, &rng); !hasChoice(twin, twin.Moves(nil)) {
				if decoy := decoyFor(twin, rng); decoy == nil || !hasChoice(decoy, decoy.Moves(nil)) {
					exposed++
				}
				return
			}
		}
	}
	for seed := uint64(0); withCard < 40; seed++ {
		eachReply(t, seed, check)
	}
	if without == 0 || exposed > 0 {
		t.Errorf("of %d replies with a card, %d would have been thought about less without it; %d had none", withCard, exposed, without)
	}
}

func TestAnAnswerWaitsForItsDecoyAndThenForTheBeat(t *testing.T) {
	checked := false
	check := func(m *match.Match) {
		if checked {
			return
		}
		work := &watchedWork{}
		thought := discreetBots{work, time.Hour, func() {}}.Move(m, "hard").(*heldThought)
		if checked = slices.Equal(work.choices, []bool{false, true}); !checked {
			return
		}
		work.thoughts[0].done = true
		if _, done, _ := thought.Poll(); done || !thought.due.IsZero() {
			t.Error("the answer did not wait for its decoy")
		}
		work.thoughts[1].done, thought.began = true, thought.began.Add(-90*time.Minute)
		if _, done, _ := thought.Poll(); done || thought.due.Sub(thought.began) != 2*time.Hour {
			t.Errorf("after a beat and a half, the answer is due at %v", thought.due.Sub(thought.began))
		}
		thought.due = thought.began
		if move, done, _ := thought.Poll(); !done || move != "pass" {
			t.Errorf("at its beat the answer is %q", move)
		}
	}
	for seed := range uint64(3) {
		eachReply(t, seed, check)
	}
	if !checked {
		t.Error("no hand without a card was given a decoy")
	}
}
