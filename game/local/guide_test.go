//go:build !js

package local

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/store/storetest"
	"brinkmanship/game"
)

// followGuide answers the guide's questions until it is over, or so many have been.
func followGuide(s *sitter, most int) {
	s.t.Helper()
	for ; most > 0 && s.told.Lesson > 0; most-- {
		if runOn(s); s.remarks != "" {
			s.t.Fatalf("after %v: %s", s.match.Record()[s.told.Played-1], s.remarks)
		}
		answer(s, 0)
	}
}

// told is what each guide's lessons say has happened, in the log's words. The first two follow
// the walkthrough of 8.0 and the tutorial of 7.1, as far as those go.
var told = map[string][]string{
	"midnight": {
		"The USA loses 2 progress in the UK", "The USA invests in West Germany", "Unrest in the USSR rises to 4", "The USA gains 2 progress in West Germany",
		"A Soviet spy is caught", "The USA gains 1 reroll", "The government of Egypt holds on", "A Reformer leads", "wins in Estonia", "The USSR gains a hammer",
		"wins in Ukraine", "The war in Greece goes on", "The USSR completes Atomic Bomb", "The USA leads the nuclear balance by 4", "The USSR is in crisis",
		"The USA gains a star", "cancels 1 US investment in the UK", "The USA gains 2 progress in the UK", "The USSR reforms", "Turn 2",
	},
	"newcoldwar": {
		"China loses 2 VP and has 18", "The US's prestige goes from +2 to +3", "The US takes control of Indonesia", "Russia stops the event of Ibero-American Summit",
		"Russia loses 2 VP", "China spends 2 OPs on prestige", "coup against the US in Iraq", "stabilise Yemen", "Turn 2",
		"The US stops the event of Mandela", "coup against Russia in Iraq", "The US gains 1 VP",
	},
	"coldwar": {
		"North America's turn", "SP from Brazil", "gains a faction in Japan", "gains economic control in Brazil", "China opposes it", "gains an alliance in Korea",
		"The Soviet Union loses a diplomat in Egypt", "political control in Egypt", "fails to", "North America shows a strength of 12",
		"North America pays 2 SP to reach 14", "China loses a faction in Korea", "North America earns", "Turn 2",
	},
}

func TestEachGuideShowsWhatItsLessonsSayAndThenTheBotsPlayOn(t *testing.T) {
	eachGame(t, func(t *testing.T, device *Device, entry game.Entry) {
		s := open(t, device, Request{Learn: entry.Info().ID})
		followGuide(s, rules.MoveLimit)
		log := s.log
		for _, words := range told[entry.Info().ID] {
			at := slices.IndexFunc(log, func(e rules.Entry) bool { return strings.Contains(e.Text.Plain(), words) })
			if at < 0 {
				t.Fatalf("the log lacks %q in its place", words)
			}
			log = log[at+1:]
		}
		scripted, rng := s.told.Played, rules.Rand(1)
		botMoved := func(p rules.Played) bool { return p.Seat >= 0 && p.Seat != s.told.Seat }
		for runOn(s); !slices.ContainsFunc(s.match.Record()[scripted:], botMoved); runOn(s) {
			playAny(s, &rng)
		}
		if s.reopen().told.Lesson > 0 || bytes.Contains(s.Export(), []byte(`"guided"`)) {
			t.Error("the save is still a guided one")
		}
	})
}

// A lesson may tell of dice that have been rolled, so it waits until they have had their effect.
func TestNoLessonIsReadWhileARollCouldStillBeChanged(t *testing.T) {
	s := open(t, NewDevice(storetest.New()), Request{Learn: "midnight"})
	for runOn(s); s.told.Lesson > 0; runOn(s) {
		if s.told.Question.Kind == "lesson" && s.match.State().Prompt().Kind == "reroll" {
			t.Errorf("lesson %d is read at %q", s.told.Lesson, s.match.State().Prompt().Text)
		}
		answer(s, 0)
	}
}

func TestAGuideResumesAtEveryQuestion(t *testing.T) {
	eachGame(t, func(t *testing.T, device *Device, entry game.Entry) {
		s := open(t, device, Request{Learn: entry.Info().ID})
		for runOn(s); s.told.Lesson > 0; runOn(s) {
			// The copy is opened from the save, and passes only lessons that leave no trace in it.
			again := imported(t, s.Export())
			for runOn(again); again.told.Lesson > 0 && again.told.Lesson < s.told.Lesson && again.told.Question.Kind == "lesson"; runOn(again) {
				answer(again, 0)
			}
			if again.told.Lesson != s.told.Lesson || again.told.Played != s.told.Played {
				t.Fatalf("the guide stood at lesson %d, and resumes at %d: %s", s.told.Lesson, again.told.Lesson, again.remarks)
			}
			answer(s, 0)
		}
	})
}

func TestAGuideResumesInTheMiddleOfItsOwnMoves(t *testing.T) {
	s := open(t, NewDevice(storetest.New()), Request{Learn: "coldwar"})
	for s.told.Lesson > 0 {
		if s.told.Question != nil {
			answer(s, 0)
			continue
		}
		s.receive(noon, seat.UntilNews)
		again := imported(t, s.Export())
		if runOn(again); again.told.Lesson == 0 {
			t.Fatalf("after %d moves the guide does not resume: %s", s.told.Played, again.remarks)
		}
	}
}

func TestLeavingTheGuideLastsAndOpensEveryMove(t *testing.T) {
	for _, leave := range []seat.Request{{Kind: seat.LeaveGuide}, {Kind: seat.SetPlayer, Seat: 1, Value: "normal"}} {
		s := open(t, NewDevice(storetest.New()), Request{Learn: "newcoldwar"})
		followGuide(s, 1)
		s.ask(leave)
		// 3.5 gives the US two deployments.
		if s = s.reopen(); s.told.Lesson > 0 || len(s.told.Question.Options) != 2 {
			t.Errorf("after %q the game resumes with %+v", leave.Kind, s.told.Question)
		}
	}
}

func TestAGameThatItsGuideNoLongerFitsGoesOn(t *testing.T) {
	ordinary := open(t, NewDevice(storetest.New()), Request{Game: "midnight", Scenario: "intro", Seats: "human,random", Seed: "2"})
	runOn(ordinary)
	s := imported(t, bytes.Replace(ordinary.Export(), []byte(`"seed"`), []byte(`"guided":true,"seed"`), 1))
	for runOn(s); s.told.Lesson > 0; runOn(s) {
		answer(s, 0)
	}
	if !strings.Contains(s.remarks, "no longer fits") || s.told.Question == nil {
		t.Errorf("the remark is %q, and the question %+v", s.remarks, s.told.Question)
	}
}
