//go:build !js

package local

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/store/storetest"
	"brinkmanship/game"
)

// finishIdly passes wherever it can until the game ends.
func finishIdly(s *sitter) {
	for runOn(s); s.told.Result == nil; runOn(s) {
		answer(s, max(0, slices.IndexFunc(s.told.Question.Options, func(o seat.Option) bool { return o.Role >= rules.Pass })))
	}
}

func TestAChallengeEndsWithAVerdictThatIsSavedAndRecorded(t *testing.T) {
	device := NewDevice(storetest.New())
	lost := open(t, device, Request{Challenge: "east-of-suez"})
	if goals := lost.told.Goals; len(goals) != 2 || goals[0].Met || !goals[1].Met || lost.told.Seat != 3 {
		t.Fatalf("seat %d starts with the goals %v", lost.told.Seat, goals)
	}
	finishIdly(lost)
	verdict := *lost.told.Result
	if verdict.Ending != rules.Judged || verdict.Winners != nil || !strings.Contains(verdict.Reason, "Control the Middle East.") || lost.told.Turn != 5 {
		t.Errorf("doing nothing ends in turn %d with %+v", lost.told.Turn, verdict)
	}
	lost = lost.reopen()
	if again := lost.told.Result; again == nil || again.Headline != verdict.Headline || again.Reason != verdict.Reason || lost.match.Timeline().Told() > 0 {
		t.Errorf("after a reload the result is %+v, or the moves do not replay", again)
	}
	onward := sit(t, lost.Replay(lost.told.Played).PlayOn(), nil)
	if runOn(onward); onward.told.Result != nil || onward.told.Goals != nil {
		t.Error("playing on from the verdict is not an ordinary game")
	}

	// With no rival left to act, all that is put on the board stays there.
	won := open(t, device, Request{Challenge: "east-of-suez"})
	for who := range rules.Seat(3) {
		won.setPlayer(who, rules.Human)
	}
	won.ask(seat.Request{Kind: seat.SetSolo, Value: "on"})
	runOn(won)
	if refused := won.adjust("in-middle-east", "western-europe-politics", "political-control"); refused != "" || !won.told.Goals[0].Met {
		t.Fatalf("%s; the goals are %v", refused, won.told.Goals)
	}
	if finishIdly(won); !slices.Equal(won.told.Result.Winners, []rules.Seat{3}) {
		t.Errorf("with both goals met the verdict is %+v", won.told.Result)
	}
	// A game of several people has no entry.
	if kept := results(t, device); len(kept) != 1 || kept[0].Challenge != "east-of-suez" || kept[0].Points != 0 || game.Rated(kept[0]) {
		t.Errorf("the record is %+v", kept)
	}
}

func TestAChallengeTakesNoOtherSetup(t *testing.T) {
	for want, r := range map[string]Request{`did you mean "berlin"`: {Challenge: "berlim"}, "name only the challenge": {Challenge: "berlin", Chance: "manual"}} {
		if _, err := NewDevice(storetest.New()).Open(r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v", r, err)
		}
	}
}
