package coldwar

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/ruletest"
)

func newFixture(t *testing.T, options map[string]string) *fixture {
	g := &fixture{t: t}
	g.state = must(New().New(rules.Setup{Options: options}, &g.record)).(*state)
	return g
}

func (g *fixture) legal() []string { return ruletest.Legal(g.state) }

func (g *fixture) move(name string) rules.Move {
	g.t.Helper()
	return ruletest.Move(g.t, g.state, spellOut(name))
}

// play makes moves by name, and passes each window for gifts that follows.
func (g *fixture) play(names ...string) {
	g.t.Helper()
	for _, name := range names {
		g.apply(name)
		g.passWhile(opGifts)
	}
}

func (g *fixture) apply(names ...string) {
	g.t.Helper()
	ruletest.Apply(g.t, g.state, &g.record, spellAll(names)...)
}

func (g *fixture) passWhile(question op) {
	g.t.Helper()
	for !g.over() && g.top().op == question {
		g.apply("pass")
	}
}

// answers has the others pass until a power is asked, and plays its card.
func (g *fixture) answers(p power, card string) {
	g.t.Helper()
	for g.top().op == opReply && g.top().who != p {
		g.apply("pass")
	}
	g.apply("play " + card)
}

// quietTurn plays a player turn in which the event does nothing to a bare map, and the player nothing at all.
func (g *fixture) quietTurn() {
	g.t.Helper()
	names := g.legal()
	g.play(names[slices.IndexFunc(names, func(name string) bool { return !strings.HasPrefix(name, "event game-ends") })])
	g.play("done", "done", "done")
}

// finishTurn goes from a purchase phase through the rest of the game turn.
func (g *fixture) finishTurn() {
	g.t.Helper()
	for g.play("done", "done", "done"); g.top().op == opEvent; {
		g.quietTurn()
	}
	g.passWhile(opDraw)
}

func (g *fixture) asks(p power, kind string) {
	g.t.Helper()
	if prompt := g.Prompt(); prompt.Kind != kind || g.Actor() != p.seat() {
		g.t.Fatalf("want %s at %q, but it is %q (%s)", g.board.powerID(p), kind, prompt.Text, prompt.Kind)
	}
}

func (g *fixture) offers(names ...string) {
	g.t.Helper()
	ruletest.Offers(g.t, g.state, spellAll(names)...)
}

func (g *fixture) offersOnly(names ...string) {
	g.t.Helper()
	ruletest.OffersOnly(g.t, g.state, spellAll(names)...)
}

func (g *fixture) refuses(names ...string) {
	g.t.Helper()
	ruletest.Refuses(g.t, g.state, spellAll(names)...)
}

func (g *fixture) explains(verb, id, words string) {
	g.t.Helper()
	ruletest.Explains(g.t, g.state, verb, spellOut(id), words)
}

func (g *fixture) equal(what string, got, want any) {
	g.t.Helper()
	ruletest.Equal(g.t, what, got, want)
}

func spellAll(names []string) (spelled []string) {
	for _, name := range names {
		spelled = append(spelled, spellOut(name))
	}
	return spelled
}

func (g *fixture) view(p power) *View { return g.View(p.seat()).(*View) }

func (g *fixture) place(id string) PlaceView { return g.view(nobody).Places[must(g.board.place(id))] }

func profile(id string) bot.Profile {
	return Bots()[slices.IndexFunc(Bots(), func(p bot.Profile) bool { return p.ID == id })]
}

// playOut has one kind of bot play a whole game, and calls visit before each move, chance's included.
func playOut(player string, seed uint64, visit func(s *state, next move)) *state {
	s, play := must(New().New(rules.Setup{}, nil)).(*state), profile(player).Play
	for rng := rules.Stream(seed, 0); !s.over(); {
		var next rules.Move
		if s.Actor() == rules.Chance {
			next = rules.Sample(s, s.Moves(nil), &rng)
		} else {
			next = bot.Decide(play, s, &rng, 0)
		}
		if visit != nil {
			visit(s, unpack(next))
		}
		s.Apply(next, nil)
	}
	return s
}
