package bots

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/ruletest"
	ncw "brinkmanship/game/newcoldwar"
)

// fixture is a game that bots play on.
type fixture struct {
	ncw.Trial
	ruletest.Harness
}

func newFixture(t *testing.T, s rules.State) *fixture {
	return &fixture{ncw.Try(s), ruletest.Harness{T: t, Position: func() rules.State { return s }}}
}

// position restores the members of a snapshot, which may be written with single quotes. The game has
// a card of the test's own: "test-event", an event of the US worth 2 OPs with these effects.
func position(t *testing.T, scenario, members, effects string) *fixture {
	t.Helper()
	folder := fstest.MapFS{}
	err := fs.WalkDir(ncw.Content(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			folder[name] = new(fstest.MapFile)
			folder[name].Data, err = fs.ReadFile(ncw.Content(), name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	const card = "[[card]]\nid = 'test-event'\nname = 'Test'\nnumber = 200\nowner = 'us'\ndecade = 1\nops = 2\nsource = 'designed'\neffects = %q\n"
	folder["content/cards/test.toml"] = &fstest.MapFile{Data: fmt.Appendf(nil, card, cmp.Or(effects, "vp +1"))}
	game, err := ncw.Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	s, err := game.Restore(rules.Setup{Scenario: scenario}, []byte("{"+strings.ReplaceAll(members, "'", `"`)+"}"))
	if err != nil {
		t.Fatal(err)
	}
	return newFixture(t, s)
}

// thenRest ends a snapshot's steps with a round in which nobody has a card, so that play stops there.
const thenRest = `'reveal', 'next-card', 'round']`

func botNamed(id string) bot.Profile {
	all := All()
	return all[slices.IndexFunc(all, func(p bot.Profile) bool { return p.ID == id })]
}

// advice is a bot's move.
func (g *fixture) advice(id string, seed uint64) string {
	rng := rules.Stream(seed, 0)
	return g.State().Name(bot.Decide(botNamed(id).Play, g.State(), &rng, 0))
}

// heed lets a bot play until the steps come to rest.
func (g *fixture) heed(id string, seed uint64) {
	for g.Question() != ncw.AtReveal {
		g.Make(g.advice(id, seed))
	}
}

func (g *fixture) regionHolder(id string) string {
	regions := g.State().View(rules.Nobody).(*ncw.View).Regions
	return regions[slices.IndexFunc(regions, func(r ncw.RegionView) bool { return r.ID == id })].Holder
}

// briefly is a budget that has the hard bot play out one guessed world.
const briefly = bot.FirstSight + 1

// botGame plays a scenario to its end with bots in the seats by turns, and shows each decision to a watcher.
func botGame(t *testing.T, scenario string, seed uint64, watch func(s rules.State, chosen rules.Move), ids ...string) ncw.Position {
	s, rng := ruletest.Start(t, ncw.New(), nil, scenario), rules.Stream(seed, 0)
	for s.Actor() != rules.Nobody {
		moves := s.Moves(nil)
		m := rules.Sample(s, moves, &rng)
		if seat := s.Actor(); seat >= 0 {
			if m = bot.Decide(botNamed(ids[int(seat)%len(ids)]).Play, s, &rng, briefly); !slices.Contains(moves, m) {
				t.Fatalf("%q is not legal at %q", s.Name(m), s.Prompt().Text)
			}
			if watch != nil && len(moves) > 1 {
				watch(s, m)
			}
		}
		s.Apply(m, nil)
	}
	if err := s.Audit(); err != nil {
		t.Fatal(err)
	}
	return ncw.Read(s)
}
