package attempt

import (
	"flag"
	"path"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
	"brinkmanship/game/challenge"
)

var attempts = flag.Int("attempts", 0, "measure how often each challenge is won, over so many attempts by each player")

// plan is what a player who has read a briefing does first, as patterns for the names of moves. An @ stands
// for each place that a goal still wants. Where no pattern fits, the normal bot decides.
type plan struct {
	prefer []string
	// pursue applies while any place is wanted, and defend while the question is about one.
	pursue, defend string
	// avoid are moves of the bot's in place of which the player passes.
	avoid []string
}

var (
	byOps      = plan{prefer: []string{"control @", "oust @"}, pursue: "ops *"}
	byPolitics = plan{prefer: []string{"political-control @", "alliance @"}, defend: "play *"}
)

var plans = map[string]plan{
	"berlin":        {prefer: []string{"calm west-germany", "calm france", "calm italy", "add-cube", "influence @"}, pursue: "action two-influence"},
	"red-moon":      {prefer: []string{"research moon-landing", "calm ussr", "action research"}},
	"thirteen-days": {prefer: []string{"influence @"}, pursue: "action two-influence"},
	"save-the-union": {
		prefer: []string{"calm ukraine", "calm estonia", "calm georgia", "influence @", "occupy ukraine", "occupy estonia", "occupy georgia"},
		pursue: "action two-influence",
	},
	"return-to-europe": byOps, "the-gulf": byOps, "south-china-sea": byOps,
	"east-of-suez": byPolitics, "east-wind": byPolitics,
	"ninety-miles": {
		prefer: []string{"insurgency @ *", "faction west-indies"}, defend: "play *",
		avoid: []string{"move * west-indies", "move * north-atlantic", "convert *", "disband *"},
	},
}

// wanted lists the places that stand in the way of a goal.
func wanted(j Judge, s rules.State) (places []string) {
	standing := rules.StandingOf(s)
	for _, g := range j.Goals {
		for _, id := range slices.Concat(g.Hold, g.Deny) {
			holder, held := standing.Holders[id]
			if (held && holder != j.Seat || !held && slices.Contains(g.Hold, id)) && !isMet(g, s, standing, j.Seat) {
				places = append(places, id)
			}
		}
	}
	return places
}

func (p plan) patterns(j Judge, s rules.State) (patterns []string) {
	places := wanted(j, s)
	for _, pattern := range p.prefer {
		if !strings.Contains(pattern, "@") {
			patterns = append(patterns, pattern)
			continue
		}
		for _, place := range places {
			patterns = append(patterns, strings.Replace(pattern, "@", place, 1))
		}
	}
	if len(places) > 0 {
		patterns = append(patterns, p.pursue)
	}
	about := s.Prompt().About.ID
	if slices.ContainsFunc(j.Goals, func(g challenge.Goal) bool { return slices.Contains(slices.Concat(g.Hold, g.Deny), about) }) {
		patterns = append(patterns, p.defend)
	}
	return patterns
}

func (p plan) choose(j Judge, s rules.State, normal bot.Bot, rng *rules.Rand) rules.Move {
	legal := s.Moves(nil)
	if len(legal) == 1 {
		return legal[0]
	}
	fits := func(pattern string, m rules.Move) bool { ok, _ := path.Match(pattern, s.Name(m)); return ok }
	advised := bot.Decide(normal, s, rng, 0)
	for _, pattern := range p.patterns(j, s) {
		if fits(pattern, advised) {
			return advised
		} else if i := slices.IndexFunc(legal, func(m rules.Move) bool { return fits(pattern, m) }); i >= 0 {
			return legal[i]
		}
	}
	pass := slices.IndexFunc(legal, func(m rules.Move) bool { return s.Describe(m).Role >= rules.Pass })
	if pass >= 0 && slices.ContainsFunc(p.avoid, func(pattern string) bool { return fits(pattern, advised) }) {
		return legal[pass]
	}
	return advised
}

func begun(t *testing.T, c *challenge.Challenge, seed uint64) (game.Entry, *match.Match, Judge) {
	t.Helper()
	entry, m, err := Begin(c, seed)
	if err != nil {
		t.Fatal(err)
	}
	j, _ := JudgeOf(m)
	return entry, m, j
}

// wins plays a challenge to its verdict, at random or else by its plan.
func wins(t *testing.T, c *challenge.Challenge, seed uint64, atRandom bool) bool {
	entry, m, j := begun(t, c, seed)
	opponent, _ := entry.Bot(c.Opponent)
	normal, _ := entry.Bot("normal")
	s, dice, rng := m.State().Clone(), rules.Dice(seed), rules.Stream(seed, 1)
	for {
		if verdict, due := j.Verdict(s); due {
			return verdict.Winners != nil
		}
		switch actor := s.Actor(); {
		case actor == rules.Chance:
			s.Apply(rules.Sample(s, s.Moves(nil), &dice), nil)
		case actor != j.Seat:
			s.Apply(bot.Decide(opponent.Play, s, &rng, 0), nil)
		case atRandom:
			s.Apply(bot.Random.Play(s, &rng, 0), nil)
		default:
			s.Apply(plans[c.ID].choose(j, s, normal.Play, &rng), nil)
		}
	}
}

func countWins(t *testing.T, c *challenge.Challenge, games int, atRandom bool) (won int) {
	for seed := range uint64(games) {
		if wins(t, c, seed, atRandom) {
			won++
		}
	}
	return won
}

func TestEachChallengeCanBeWonButSeldomAtRandom(t *testing.T) {
	// A player who wins one attempt in four fails all of the tries once in a thousand changes of the content.
	const tries, randomGames, mostAtRandom = 24, 5, 1
	for _, c := range challenge.All() {
		t.Run(c.ID, func(t *testing.T) {
			if *attempts > 0 {
				t.Logf("of %d attempts, the plan wins %d and random play %d", *attempts, countWins(t, c, *attempts, false), countWins(t, c, *attempts, true))
				return
			}
			for seed := uint64(0); !wins(t, c, seed, false); seed++ {
				if seed+1 == tries {
					t.Fatalf("the plan wins none of %d attempts", tries)
				}
			}
			if won := countWins(t, c, randomGames, true); won > mostAtRandom {
				t.Errorf("random play wins %d of %d attempts", won, randomGames)
			}
		})
	}
}

func TestEveryGoalNamesRealThings(t *testing.T) {
	for _, c := range challenge.All() {
		entry, m, _ := begun(t, c, 1)
		if first, _ := challenge.Find(c.ID); first != c || entry.CheckPlayer(c.Opponent) != nil || m.State().Audit() != nil {
			t.Errorf("%s: its id is taken, its opponent is unknown, or its position is unsound", c.ID)
		}
		for _, g := range c.Goals {
			for _, id := range slices.Concat(g.Hold, g.Deny) {
				if !slices.ContainsFunc(m.Panels(), func(p rules.Panel) bool { return p.Place == id }) {
					t.Errorf("%s: there is no place %q", c.ID, id)
				}
			}
			// Only a dial that exists can be within a range that has no ends.
			if g.From, g.To = "", ""; g.Dial != "" && !dialInRange(g, m.State()) {
				t.Errorf("%s: there is no dial %q", c.ID, g.Dial)
			}
		}
	}
}
