package coldwar

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/ruletest"
)

// TestPlayers and TestAdviser are the game's bots, which players_test.go supplies.
var (
	TestPlayers []bot.Profile
	TestAdviser Adviser
)

func fixtureOf(t *testing.T, s *state) *fixture {
	g := &fixture{state: s}
	g.Harness = ruletest.Harness{T: t, Position: func() rules.State { return g.state }, Spell: spellOut}
	return g
}

func newFixture(t *testing.T, options map[string]string) *fixture {
	g := fixtureOf(t, nil)
	g.state = must(TestAdviser.New().New(rules.Setup{Options: options}, &g.Record)).(*state)
	return g
}

// play makes moves by name, and passes each window for gifts that follows.
func (g *fixture) play(names ...string) {
	g.T.Helper()
	for _, name := range names {
		g.Make(name)
		g.passWhile(StepGifts)
	}
}

func (g *fixture) passWhile(question StepKind) {
	g.T.Helper()
	for !g.over() && g.top().kind == question {
		g.Make("pass")
	}
}

// answers has the others pass until a power is asked, and plays its card.
func (g *fixture) answers(p Power, card string) {
	g.T.Helper()
	for g.top().kind == StepReply && g.top().who != p {
		g.Make("pass")
	}
	g.Make("play " + card)
}

// quietTurn plays a player turn in which the event does nothing to a bare map, and the player nothing at all.
func (g *fixture) quietTurn() {
	g.T.Helper()
	names := g.Legal()
	g.play(names[slices.IndexFunc(names, func(name string) bool { return !strings.HasPrefix(name, "event game-ends") })])
	g.play("done", "done", "done")
}

// finishTurn goes from a purchase phase through the rest of the game turn.
func (g *fixture) finishTurn() {
	g.T.Helper()
	for g.play("done", "done", "done"); g.top().kind == stepEvent; {
		g.quietTurn()
	}
	g.passWhile(StepDraw)
}

func (g *fixture) asks(p Power, kind string) {
	g.T.Helper()
	if prompt := g.Prompt(); prompt.Kind != kind || g.Actor() != p.Seat() {
		g.T.Fatalf("want %s at %q, but it is %q (%s)", g.board.powerID(p), kind, prompt.Text, prompt.Kind)
	}
}

func (g *fixture) view(p Power) *View { return g.View(p.Seat()).(*View) }

func (g *fixture) place(id string) PlaceView { return g.view(Nobody).Places[must(g.board.place(id))] }

func profile(id string) bot.Profile {
	return TestPlayers[slices.IndexFunc(TestPlayers, func(p bot.Profile) bool { return p.ID == id })]
}

// playOut has one kind of bot play a whole game, and calls visit before each move, chance's included.
func playOut(player string, seed uint64, visit func(s *state, next Move)) *state {
	s, play := must(New().New(rules.Setup{}, nil)).(*state), profile(player).Play
	for rng := rules.Stream(seed, 0); !s.over(); {
		var next rules.Move
		if s.Actor() == rules.Chance {
			next = rules.Sample(s, s.Moves(nil), &rng)
		} else {
			next = bot.Decide(play, s, &rng, 0)
		}
		if visit != nil {
			visit(s, Unpack(next))
		}
		s.Apply(next, nil)
	}
	return s
}

// OffersOnly leaves out the offers of a deal, which stand beside every phase.
func (g *fixture) OffersOnly(names ...string) {
	g.T.Helper()
	for _, name := range g.Legal() {
		if strings.HasPrefix(name, "offer ") {
			names = append(names, name)
		}
	}
	g.Harness.OffersOnly(names...)
}
