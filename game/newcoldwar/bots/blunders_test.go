package bots

import (
	"testing"

	ncw "brinkmanship/game/newcoldwar"
)

// Positions in which the bots once played badly.

func TestBotsDoNotPayToVetoAnEventThatWouldDoNothing(t *testing.T) {
	for _, mode := range []string{"event", "ops"} {
		for seed, id := range []string{"normal", "hard", "hard", "expert"} {
			g := position(t, "standard", `'turn': 2, 'round': 1, 'us': {'vetoes': ['2', 'extra'], 'countries': ['peru'],
				'play': {'status': 'resolving', 'card': 'test-event', 'mode': '`+mode+`', 'event': true}},
				'steps': ['us: veto', 'us: perform', 'us: finish', `+thenRest, "take peru")
			g.Equal("the answer of "+id+" to its own card for "+mode, g.advice(id, uint64(seed)), "pass")
		}
	}
}

func TestBotsKeepAVetoEarlyThatTheyWouldSpendLate(t *testing.T) {
	for turn, want := range map[string]string{"1": "pass", "9": "veto 2"} {
		for _, id := range []string{"normal", "hard", "expert"} {
			g := position(t, "standard", `'turn': `+turn+`, 'round': 1, 'china': {'vp': 20, 'vetoes': ['2']}, 'eu': {'vp': 18}, 'russia': {'vp': 18},
				'us': {'vp': 18, 'play': {'status': 'resolving', 'card': 'test-event', 'mode': 'event', 'event': true}},
				'steps': ['china: veto', 'us: perform', 'us: finish', `+thenRest, "china vp -4")
			g.Equal("the answer of "+id+" on turn "+turn, g.advice(id, 1), want)
		}
	}
}

// The EU could take Iraq from its ally or Lebanon from Russia, for 2 OPs each, and Iraq is worth more.
func TestBotsSpareTheirAllyWhileARivalIsOneObjectiveFromWinning(t *testing.T) {
	for _, id := range []string{"normal", "hard", "expert"} {
		g := position(t, "standard", `'turn': 6, 'round': 3, 'us': {'vp': 60, 'countries': ['iraq']},
			'eu': {'vp': 50, 'prestige': 5, 'locked': ['europe', 'central-america', 'south-america', 'africa', 'asia', 'south-east-asia']},
			'russia': {'vp': 50, 'declared': ['return-to-africa'], 'objectives': ['power-broker', 'latin-front'],
				'countries': ['lebanon', 'iran', 'syria', 'jordan', 'brazil', 'india']}, 'media': -4,
			'steps': ['eu: spend 2', `+thenRest, "")
		g.heed(id, 1)
		g.Equal("the number of US countries after "+id, g.Held(ncw.US).Len(), 1)
		if g.regionHolder("middle-east") == "russia" {
			t.Errorf("%s leaves Russia the Middle East", id)
		}
	}
}

// Iraq decides the Middle East, which is worth 8 VP to the EU. So it would undo a coup there for the same 2 OPs, while it has a card left to do it.
func TestBotsDoNotStageACoupThatItsVictimWillUndo(t *testing.T) {
	for when, stages := range map[string]bool{
		`'round': 1, 'eu': {`: false,
		`'round': 3, 'removed': ['test-event'], 'eu': {'play': {'status': 'done', 'card': 'test-event', 'mode': 'ops'}, `: true,
	} {
		for _, id := range []string{"normal", "hard", "expert"} {
			g := position(t, "standard", `'turn': 6, `+when+`'vp': 30, 'locked': [], 'countries': ['israel', 'jordan', 'egypt', 'iraq']},
				'russia': {'vp': 30, 'countries': ['iran', 'syria', 'lebanon', 'yemen']}, 'steps': ['russia: spend 2', `+thenRest, "")
			g.heed(id, 1)
			g.Equal("whether "+id+" scores for a coup with "+when, g.VP(ncw.Russia) > 30, stages)
		}
	}
}

// Chad costs either ally 1 OP. Emptying it with a last OP only hands it back, and an empty country does as well.
func TestBotsDoNotEmptyACountryThatItsHolderWillRefill(t *testing.T) {
	for _, id := range []string{"normal", "hard", "expert"} {
		g := position(t, "standard", `'turn': 4, 'round': 1, 'us': {'vp': 45, 'locked': [], 'countries': ['mali', 'niger', 'chad']},
			'eu': {'vp': 30, 'locked': []}, 'steps': ['eu: spend 1', `+thenRest, "")
		g.heed(id, 1)
		g.Equal("the number of US countries after "+id, g.Held(ncw.US).Len(), 3)
	}
}
