package bots

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/ruletest"
	"brinkmanship/game/coldwar"
)

var longNames = map[string]string{"na": "north-america", "su": "soviet-union", "ch": "china", "we": "western-europe"}

func spellOut(text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		if long, ok := longNames[word]; ok {
			words[i] = long
		}
	}
	return strings.Join(words, " ")
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// fixture is a position that a bot is asked about.
type fixture struct {
	ruletest.Harness
	state rules.State
}

func fixtureOf(t *testing.T, s rules.State) *fixture {
	return &fixture{ruletest.Harness{T: t, Position: func() rules.State { return s }, Spell: spellOut}, s}
}

// position starts at a phase, such as "na action" or "su event", on turn 1 with 40 SP each, no cards
// and a bare map. Its facts change that:
//
//	congo: su vital alliance, na agent    pieces in a place, a home or "deploy"
//	na has 12                             strategic points
//	na holds coup masterspy               a hand
//	na links ch                           a diplomat in each other's home
//	su rates na -15                       goodwill
//	turn 5
func position(t *testing.T, phase string, facts ...string) *fixture {
	type side struct {
		Points   int                 `json:"points"`
		Hand     []string            `json:"hand"`
		Pieces   map[string][]string `json:"pieces"`
		Goodwill map[string]int      `json:"goodwill"`
	}
	turn, sides := 1, map[string]*side{}
	for _, id := range longNames {
		sides[id] = &side{Points: 40, Pieces: map[string][]string{}, Goodwill: map[string]int{}}
	}
	put := func(owner, at string, pieces ...string) {
		sides[owner].Pieces[at] = append(sides[owner].Pieces[at], pieces...)
	}
	for _, fact := range facts {
		words := strings.Fields(spellOut(fact))
		switch at, listing, listed := strings.Cut(fact, ":"); {
		case listed:
			for held := range strings.SplitSeq(listing, ",") {
				words = strings.Fields(spellOut(held))
				put(words[0], spellOut(at), words[1:]...)
			}
		case words[0] == "turn":
			turn = must(strconv.Atoi(words[1]))
		case words[1] == "has":
			sides[words[0]].Points = must(strconv.Atoi(words[2]))
		case words[1] == "holds":
			sides[words[0]].Hand = words[2:]
		case words[1] == "rates":
			sides[words[0]].Goodwill[words[2]] = must(strconv.Atoi(words[3]))
		case words[1] == "links":
			put(words[0], words[2], "diplomat")
			put(words[2], words[0], "diplomat")
		default:
			t.Fatalf("no such fact: %s", fact)
		}
	}
	who, name, _ := strings.Cut(spellOut(phase), " ")
	steps := []map[string]string{{"step": name, "power": who}}
	if name == "event" {
		steps = []map[string]string{{"step": "event"}, {"step": "purchase", "power": who}}
	}
	snapshot := map[string]any{"turn": turn, "powers": sides, "played": []string{who}, "steps": steps}
	return fixtureOf(t, must(coldwar.New().Restore(rules.Setup{}, must(json.Marshal(snapshot)))))
}

// congoVacuum has the Soviet Union draw the card that opens a power vacuum in the Congo.
func congoVacuum(t *testing.T, facts ...string) *fixture {
	g := position(t, "su event", append(facts, "turn 5")...)
	g.play("event steel-for-india")
	return g
}

// play makes moves by name, and passes each window for gifts that follows.
func (g *fixture) play(names ...string) {
	g.T.Helper()
	for _, name := range names {
		for g.Make(name); g.state.Prompt().Kind == "gifts"; {
			g.Make("pass")
		}
	}
}

func profile(id string) bot.Profile {
	return All()[slices.IndexFunc(All(), func(p bot.Profile) bool { return p.ID == id })]
}

// choice is the move that a bot would make with some luck.
func (g *fixture) choice(player string, seed uint64) string {
	rng := rules.Stream(seed, 0)
	return g.state.Name(bot.Decide(profile(player).Play, g.state, &rng, 0))
}

func (g *fixture) normal() string { return g.choice("normal", 1) }

// playOut has one kind of bot play a whole game, and calls visit before each move, chance's included.
func playOut(player string, seed uint64, visit func(s rules.State, next rules.Move)) rules.State {
	s, play := must(coldwar.New().New(rules.Setup{}, nil)), profile(player).Play
	for rng := rules.Stream(seed, 0); s.Actor() != rules.Nobody; {
		var next rules.Move
		if s.Actor() == rules.Chance {
			next = rules.Sample(s, s.Moves(nil), &rng)
		} else {
			next = bot.Decide(play, s, &rng, hasty(player))
		}
		if visit != nil {
			visit(s, next)
		}
		s.Apply(next, nil)
	}
	return s
}

// hasty is the budget of a bot in a whole game: its own, but little for the expert.
func hasty(player string) bot.Think { return bot.Think(100 * oneIf(player == "expert")) }
