//go:build !js

package table_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
	"brinkmanship/game/learn"
	"brinkmanship/game/local"
)

// learner starts a game's guide from the title screen.
func learner(t *testing.T, id string, device ui.Device) *inspector {
	t.Helper()
	in := &inspector{t: t, app: newApp(t), reported: map[string]bool{}}
	if err := in.app.Open(local.Request{Speed: string(settings.Instant)}); err != nil {
		t.Fatal(err)
	}
	in.app.Stage().SetDevice(device)
	in.click("learn " + id)
	return in
}

// follow makes the taught move by clicks, and looks at the screen before each.
func (in *inspector) follow() {
	in.t.Helper()
	const mostClicks = 5
	d := in.app.Question()
	if d == nil || len(d.Options) != 1 {
		in.t.Fatalf("want one move on offer, and have %+v", d)
	}
	for range mostClicks {
		key, _ := in.app.NextClick(d.Options[0].Name)
		if in.app.Stage().Show(key); !in.located(key) {
			in.t.Fatalf("%s: %q is out of view, on the way to %q", in.device, key, d.Options[0].Name)
		}
		in.look()
		if in.click(key); in.app.Question() != d {
			return
		}
	}
	in.t.Fatalf("%s: clicks do not reach %q", in.device, d.Options[0].Name)
}

func TestEachGuideCanBeClickedToItsEndOnEveryDevice(t *testing.T) {
	for id := range boards {
		for name, device := range others {
			t.Run(id+"/"+name, func(t *testing.T) { playGuide(t, id, name, device) })
		}
		t.Run(id+"/desktop", func(t *testing.T) { playGuide(t, id, "", desktop) })
	}
}

func playGuide(t *testing.T, id, name string, device ui.Device) {
	in := learner(t, id, device)
	in.device = name
	s := in.app.Table()
	unseen := slices.Clone(s.Lessons())
	for in.app.Settle(); s.Lesson() != nil; {
		lesson := s.Lesson()
		if !in.reads(lesson.Text) || lesson.Tab != "" && !slices.Contains(in.controls("tab "), "tab "+lesson.Tab) {
			t.Errorf("the lesson %q is not on the screen, or its tab is not", lesson.Title)
		}
		if strings.Contains(s.Question().Text, "press Done") && !slices.Contains(in.app.Stage().Tree().Words(), "Done") {
			t.Errorf("the lesson %q names a Done that is not there", lesson.Title)
		}
		for _, place := range lesson.Places {
			if key := "target|place|" + place; len(lesson.Places) == 1 && !in.located(key) {
				t.Errorf("the lesson %q is about %s, which is out of view", lesson.Title, place)
			}
		}
		if box, window, found := in.app.Stage().Extent(lesson.Shows); lesson.Shows != "" && (!found || !box.Overlaps(window)) {
			t.Errorf("the lesson %q is about %s, which is out of view", lesson.Title, lesson.Shows)
		}
		unseen = slices.DeleteFunc(unseen, func(l learn.Lesson) bool { return l.Title == lesson.Title })
		if in.follow(); s.Lesson() != nil {
			in.app.Settle()
		}
	}
	if len(unseen) > 0 {
		t.Errorf("the guide stopped before %q", unseen[0].Title)
	}
	if name != "" {
		return
	}
	in.app.Settle()
	if in.look(); s.Question() == nil || s.Question().Kind == "lesson" || in.app.Stage().Click("leave guide") {
		t.Errorf("the game has not gone on as an ordinary one: %+v", s.Question())
	}
}

// The estimate is reading, clicking, and the table's own pauses at normal speed, on a clock of the test's.
func TestEachGuideTakesAboutTenMinutes(t *testing.T) {
	const perWord, perClick, tick = time.Minute / 150, 4 * time.Second, 50 * time.Millisecond
	for id := range boards {
		app := newApp(t)
		if err := app.Open(local.Request{Learn: id}); err != nil {
			t.Fatal(err)
		}
		s, words, clicks, pauses := app.Table(), 0, 0, time.Duration(0)
		for _, lesson := range s.Lessons() {
			words += len(strings.Fields(lesson.Title + " " + lesson.Text))
		}
		for s.Lesson() != nil {
			for now := time.Now(); app.Update(now).Busy; now = now.Add(tick) {
				pauses += tick
			}
			move := s.Question().Options[0].Name
			for key, plays := app.NextClick(move); !plays; key, plays = app.NextClick(move) {
				app.Stage().Invalidate()
				if clicks++; !app.Stage().Click(key) {
					t.Fatalf("%s: %q cannot be clicked on the way to %q", id, key, move)
				}
			}
			s.Pick(move)
			clicks++
		}
		total := time.Duration(words)*perWord + time.Duration(clicks)*perClick + pauses
		t.Logf("%s: %d words, %d clicks, %v of pauses: %v", id, words, clicks, pauses.Round(time.Second), total.Round(time.Second))
		if total < 7*time.Minute || total > 13*time.Minute {
			t.Errorf("%s: the guide would take %v", id, total.Round(time.Second))
		}
	}
}

func TestAClickOnAnUntaughtMoveSaysWhyAndPlaysNothing(t *testing.T) {
	in := learner(t, "midnight", desktop)
	s := in.app.Table()
	for in.app.Settle(); s.Question().Options[0].Name != "invest uk"; in.app.Settle() {
		in.follow()
	}
	played := s.Told().Played
	in.click("target|place|spain")
	in.app.Stage().Press("z")
	if s.Send(seat.Request{Kind: seat.Move, Question: s.Question().Number, Move: "invest spain"}); s.Told().Played != played {
		t.Errorf("Spain took an investment, or the move before was undone: %v", s.Told().Refused)
	}
	if words := strings.Join(in.app.Stage().Tree().Words(), " "); !strings.Contains(words, "The guide is teaching another move") {
		t.Errorf("no reason is shown among %q", words)
	}

	in.click("leave guide")
	in.onAll(in.look)
	in.click("play freely")
	in.click("target|place|spain")
	if last := in.app.Stored(t).Record()[played:]; len(last) == 0 || last[0].Move != "invest spain" || last[0].Seat != rules.Seat(0) {
		t.Errorf("after leaving the guide, a click on Spain played %v", last)
	}
}
