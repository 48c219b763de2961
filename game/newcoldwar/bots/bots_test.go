package bots

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/ruletest"
	ncw "brinkmanship/game/newcoldwar"
)

func TestEveryBotFinishesAGame(t *testing.T) {
	var ids []string
	for _, p := range All() {
		ids = append(ids, p.ID)
	}
	for four := range slices.Chunk(ids, 4) {
		botGame(t, "standard", 1, nil, four...)
	}
}

func TestNormalFinishesEveryScenario(t *testing.T) {
	for i, sc := range ncw.New().Info().Scenarios[1:] {
		botGame(t, sc.ID, uint64(i), nil, "normal", "random")
	}
}

func TestNormalBeatsRandomFromEverySeat(t *testing.T) {
	for _, p := range ncw.Powers {
		ids := slices.Repeat([]string{"random"}, 4)
		ids[p] = "normal"
		end := botGame(t, "standard", uint64(p), nil, ids...)
		ruletest.Equal(t, "the set of winners", end.Winners(), ncw.Only(p))
	}
}

func TestNormalUsesTheWholeGame(t *testing.T) {
	made := map[string]bool{}
	for seed := range uint64(10) {
		botGame(t, "standard", seed, func(s rules.State, m rules.Move) { made[strings.Fields(s.Name(m))[0]] = true }, "normal")
	}
	for _, word := range strings.Fields("event ops control oust coup stabilise destabilise prestige media reserve veto pass declare discard pick") {
		if !made[word] {
			t.Errorf("it never played %q", word)
		}
	}
}

// Another guess at all that a seat cannot see is a game that looks the same to it.
func TestWhatASeatCannotSeeNeverChangesItsBotsChoice(t *testing.T) {
	for _, scenario := range []string{"standard", "three-eu-bot", "solo-russia"} {
		n, differed := uint64(0), 0
		botGame(t, scenario, 2, func(s rules.State, _ rules.Move) {
			n++
			twin, deal := s.Clone(), rules.Stream(n, 1)
			twin.Redeal(s.Actor(), &deal)
			differed += oneIf(string(twin.Snapshot()) != string(s.Snapshot()))
			play := botNamed([]string{"easy", "normal", "easy", "normal", "hard"}[n%5]).Play
			here, there := rules.Stream(n, 2), rules.Stream(n, 2)
			if a, b := bot.Decide(play, s, &here, briefly), bot.Decide(play, twin, &there, briefly); a != b {
				t.Fatalf("%s, at %q: %q became %q", scenario, s.Prompt().Text, s.Name(a), s.Name(b))
			}
		}, "random")
		if differed < 50 {
			t.Errorf("%s: only %d of %d positions had other secrets", scenario, differed, n)
		}
	}
}

func TestBotsCompleteTheirSecondObjective(t *testing.T) {
	for seed, id := range []string{"hard", "hard", "hard", "normal"} {
		g := position(t, "standard", `'turn': 5, 'round': 3, 'russia': {'declared': ['return-to-africa'], 'objectives': ['a-say-in-europe'],
			'countries': ['caucasus', 'ukraine', 'belarus', 'balkans']}, 'steps': ['russia: spend 2', `+thenRest, "")
		g.heed(id, uint64(seed))
		g.Equal("the holder of Europe after "+id, g.regionHolder("europe"), "russia")
	}
}

func TestNormalStopsAPrintedBotThatIsAboutToWin(t *testing.T) {
	g := position(t, "solo-china", `'turn': 4, 'round': 3, 'us': {'countries': ['israel', 'saudi-arabia', 'gulf-states', 'jordan', 'egypt',
		'mexico', 'panama', 'cuba', 'costa-rica', 'haiti', 'japan', 'south-korea', 'australia', 'bangladesh']}, 'steps': ['china: spend 1', `+thenRest, "")
	g.Equal("its move", g.advice("normal", 1), "oust bangladesh")
}

func TestNormalAvoidsWhatTheEventWillTake(t *testing.T) {
	for effects, buys := range map[string]bool{"vp +1": true, "take indonesia": false} {
		g := position(t, "standard", `'turn': 3, 'round': 3, 'china': {'countries': ['laos', 'myanmar'],
			'locked': ['middle-east', 'central-america', 'south-america', 'africa', 'asia'],
			'play': {'status': 'resolving', 'card': 'test-event', 'mode': 'ops', 'event': true}},
			'steps': ['china: perform', 'china: finish', `+thenRest, effects)
		g.Equal("whether it buys Indonesia before "+effects, g.advice("normal", 1) == "control indonesia", buys)
	}
}

func TestNormalVetoesOnlyWhatIsWorthTheCost(t *testing.T) {
	for effects, want := range map[string]string{"take india pakistan": "veto 2", "vp +1": "pass"} {
		g := position(t, "standard", `'turn': 3, 'round': 1, 'china': {'vetoes': ['2', '3'], 'countries': ['india', 'pakistan', 'bangladesh', 'north-korea']},
			'us': {'play': {'status': 'resolving', 'card': 'test-event', 'mode': 'event', 'event': true}},
			'steps': ['china: veto', 'us: perform', 'us: finish', `+thenRest, effects)
		g.Equal("its answer to "+effects, g.advice("normal", 1), want)
	}
}

func TestNormalPlaysAnEventThatBeatsItsPoints(t *testing.T) {
	for members, want := range map[string]string{
		`'us': {'countries': ['belarus', 'kazakhstan']}, 'russia': {`: "event cis",
		`'russia': {'countries': ['belarus', 'kazakhstan'], `:         "ops cis",
	} {
		g := position(t, "standard", `'turn': 1, 'round': 1, `+members+`'hand': ['cis'], 'play': {'status': 'choosing', 'mode': 'ops'}},
			'steps': ['russia: play', `+thenRest, "")
		g.Equal("its move with "+members, g.advice("normal", 1), want)
	}
}
