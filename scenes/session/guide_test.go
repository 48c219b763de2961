//go:build !js

package session

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/game"
	"brinkmanship/scenes/learn"
)

// followGuide answers the guide's questions until it is over, or so many have been.
func followGuide(t *testing.T, s *Session, most int) {
	t.Helper()
	for ; most > 0 && s.Guide() != nil; most-- {
		runOn(s)
		if s.Remark != "" {
			t.Fatalf("after %v: %s", s.Match.Record()[len(s.Match.Record())-1], s.Remark)
		}
		answer(t, s, 0)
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
		"The Soviet Union loses a diplomat in Egypt", "political control in Egypt", "The attempt fails", "North America shows a strength of 12",
		"North America pays 2 SP to reach 14", "China loses a faction in Korea", "North America earns", "Turn 2",
	},
}

func TestEachGuideShowsWhatItsLessonsSayAndThenTheBotsPlayOn(t *testing.T) {
	for _, entry := range game.All() {
		id := entry.Info().ID
		s := open(t, NewShelf(newMemory()), Request{Learn: id, Speed: "instant"})
		followGuide(t, s, rules.MoveLimit)
		log := s.Log
		for _, words := range told[id] {
			at := slices.IndexFunc(log, func(e rules.Entry) bool { return strings.Contains(e.Text.Plain(), words) })
			if at < 0 {
				t.Fatalf("%s: the log lacks %q in its place", id, words)
			}
			log = log[at+1:]
		}
		scripted, rng := len(s.Match.Record()), rules.Rand(1)
		botMoved := func(p rules.Played) bool { return p.Seat >= 0 && !s.isPerson(p.Seat) }
		for runOn(s); !slices.ContainsFunc(s.Match.Record()[scripted:], botMoved); runOn(s) {
			playAny(t, s, &rng)
		}
		if resumed := open(t, s.shelf, Request{Save: string(s.ID)}); resumed.Guide() != nil || bytes.Contains(s.Match.Save(), []byte(`"guided"`)) {
			t.Errorf("%s: the save is still a guided one", id)
		}
	}
}

func TestAGuideResumesAtEveryMove(t *testing.T) {
	eachGame(t, func(t *testing.T, _ *Shelf, entry game.Entry) {
		shelf := NewShelf(newMemory())
		s := open(t, shelf, Request{Learn: entry.Info().ID, Speed: "instant"})
		for s.Guide() != nil {
			// The copy is opened from the save, and passes only lessons that leave no trace in it.
			again, err := NewShelf(newMemory()).Import(s.slot.stored)
			must(t, err)
			for again.guide.place < s.guide.place && again.guide.beat().Move == learn.Next && again.Decision != nil {
				answer(t, again, 0)
			}
			runOn(again)
			if s.Decision == nil {
				s.stepGuide(noon.AddDate(1, 0, 0))
				s.readNews()
				s.askIfDue()
				s.save()
			} else if again.guide.place != s.guide.place || !slices.Equal(again.Match.Record(), s.Match.Record()) {
				t.Fatalf("the guide stood at beat %d, and resumes at %d", s.guide.place, again.guide.place)
			} else {
				answer(t, s, 0)
			}
			if again.Guide() == nil {
				t.Fatalf("after %d moves the guide does not resume: %s", len(s.Match.Record()), again.Remark)
			}
		}
	})
}

func TestLeavingTheGuideLastsAndOpensEveryMove(t *testing.T) {
	for name, leave := range map[string]func(*Session){
		"by its button":      (*Session).LeaveGuide,
		"by changing a seat": func(s *Session) { must(t, s.SetPlayer(1, "normal")) },
	} {
		shelf := NewShelf(newMemory())
		s := open(t, shelf, Request{Learn: "newcoldwar"})
		followGuide(t, s, 1)
		leave(s)
		// 3.5 gives the US two deployments.
		if s = open(t, shelf, Request{Save: string(s.ID)}); s.Guide() != nil || len(s.Decision.Options) != 2 {
			t.Errorf("left %s, the game resumes with %+v", name, s.Decision)
		}
	}
}

func TestAGameThatItsGuideNoLongerFitsGoesOn(t *testing.T) {
	shelf := NewShelf(newMemory())
	ordinary := open(t, shelf, Request{Game: "midnight", Scenario: "intro", Seats: "human,random", Seed: "2", Speed: "instant"})
	runOn(ordinary)
	s, err := shelf.Import(bytes.Replace(ordinary.Match.Save(), []byte(`"seed"`), []byte(`"guided":true,"seed"`), 1))
	must(t, err)
	for runOn(s); s.Guide() != nil; runOn(s) {
		answer(t, s, 0)
	}
	if !strings.Contains(s.Remark, "no longer fits") || s.Decision == nil {
		t.Errorf("the remark is %q, and the question %+v", s.Remark, s.Decision)
	}
}

func TestARequestToLearnNamesOnlyAGame(t *testing.T) {
	for want, r := range map[string]Request{
		`did you mean "coldwar"`: {Learn: "coldwa"},
		"name only the game":     {Learn: "midnight", Seats: "human,hard"},
		"not both":               {Learn: "midnight", Save: "1"},
	} {
		if _, err := NewShelf(newMemory()).Open(r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v; want %s", r, err, want)
		}
	}
	if r, err := ReadAddress([][2]string{{"learn", "ColdWar"}}); err != nil || r.Learn != "coldwar" {
		t.Errorf("the address reads as %+v (%v)", r, err)
	}
}
