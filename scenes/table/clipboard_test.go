//go:build !js

package table_test

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/game/challenge"
	"brinkmanship/game/local"
)

func besideTheBoard(t *testing.T, r local.Request) *inspector {
	t.Helper()
	r.Speed = "instant"
	in := &inspector{t: t, app: opened(t, r), reported: map[string]bool{}}
	in.app.Settle()
	return in
}

// onBoth does something on the desktop and on a phone, held each way.
func (in *inspector) onBoth(do func()) {
	for _, in.device = range []string{"phone", "sideways"} {
		in.app.Stage().SetDevice(others[in.device])
		do()
	}
	in.device = ""
	in.app.Stage().SetDevice(desktop)
	do()
}

func (in *inspector) typeIn(text string) {
	for _, letter := range text {
		in.app.Stage().Press(ui.Key(letter))
	}
}

func (in *inspector) lastPlayed() string {
	record := in.app.Stored(in.t).Record()
	return record[len(record)-1].Move
}

// playUntil makes the first move of each question until one is wanted.
func (in *inspector) playUntil(wanted func(*seat.Question) bool) {
	in.t.Helper()
	for in.app.Settle(); !wanted(in.app.Question()); in.app.Settle() {
		if in.app.Question() == nil {
			in.t.Fatal("the game ended first")
		}
		options := in.app.Question().Options
		in.app.Play(options[max(0, slices.IndexFunc(options, func(o seat.Option) bool { return o.Role >= rules.Pass }))].Name)
	}
}

func TestACardIsFoundByTypingAndADieTakesOneKey(t *testing.T) {
	in := besideTheBoard(t, local.Request{Game: "midnight", Seats: "human,human", Chance: "manual"})
	stage := in.app.Stage()
	in.onBoth(func() { in.look(); in.reach("draw us-money") })
	// M and S are the table's keys at any other time.
	in.typeIn("mon sovx")
	if stage.Press(ui.Backspace); !slices.Equal(in.controls("move draw"), []string{"move draw soviet-money"}) || in.app.Settings().Muted {
		t.Fatalf("the search finds %v", in.controls("move draw"))
	}
	if stage.Press(ui.Enter); in.app.Stored(t).Record()[0].Move != "draw soviet-money" {
		t.Fatalf("Enter plays %v", in.app.Stored(t).Record())
	}
	in.playUntil(func(q *seat.Question) bool { return q.Kind == rules.DiePrompt })
	in.onBoth(func() { in.look(); in.reach("roll 6") })
	if stage.Press("4"); in.lastPlayed() != "roll 4" {
		t.Errorf("the key 4 plays %q", in.lastPlayed())
	}
}

func TestTheChecklistComesBeforeItsQuestion(t *testing.T) {
	for id, r := range map[string]local.Request{
		"midnight": {Seats: "human,random"}, "newcoldwar": {Scenario: "solo-eu"}, "coldwar": {Seats: "human,random,random,random"},
	} {
		r.Game, r.Chance, r.Seed = id, "manual", "1"
		in := besideTheBoard(t, r)
		in.playUntil(func(q *seat.Question) bool { return q.Checklist != nil })
		q := in.app.Question()
		in.onBoth(in.look)
		if chore := q.Checklist[0]; !in.reads(chore.Changes[0][:4]) || len(in.controls("move ")) > 0 || !in.app.Stage().Click("chore "+chore.Title) {
			t.Errorf("%s: the checklist lacks %+v, or the moves %v are on offer beside it", id, chore, in.controls("move "))
		}
		in.app.Stage().Press(ui.Enter)
		if in.app.Question() != q || len(in.controls("chore ")) > 0 {
			t.Errorf("%s: Enter does more or less than close the checklist", id)
		}
		in.playUntil(func(q *seat.Question) bool { return q.Kind == rules.DrawPrompt })
		in.onBoth(func() { in.reach(in.app.Question().Options[0].Name) })
	}
}

func TestEverySortOfPanelFitsAndTheBoardIsAdjustedByClicks(t *testing.T) {
	for id, c := range map[string]struct{ place, click, move string }{
		"midnight":   {"india", "dial unrest more", "adjust in-india unrest 1"},
		"newcoldwar": {"india", "dial control=china", "adjust in-india control china"},
		"coldwar":    {"india", "dial china-politics=alliance", "adjust in-india china-politics alliance"},
	} {
		in := besideTheBoard(t, local.Request{Game: id, Seed: "1"})
		in.click("menu")
		in.click("adjust")
		played := in.app.Table().Told().Played
		in.onBoth(in.look)
		for _, panel := range in.app.Table().Told().Workbench.Panels {
			if panel.Place == "" && panel.Holder <= 0 {
				in.click("panel " + panel.ID)
				in.onBoth(in.look)
				in.click("all panels")
			}
		}
		in.app.Stage().Show("target|place|" + c.place)
		in.click("target|place|" + c.place)
		in.onBoth(in.look)
		in.click(c.click)
		if in.app.Settle(); in.lastPlayed() != c.move || in.app.Table().Told().Played != played+1 {
			t.Fatalf("%s: the last move is %q", id, in.lastPlayed())
		}
		if in.click("undo"); in.app.Table().Told().Played != played {
			t.Errorf("%s: Undo does not take it back", id)
		}
		in.click("end adjusting")
		in.reach(in.app.Question().Options[0].Name)
	}
}

func TestACardPlayedByHandIsAnnouncedAtSetupAndShownInPlay(t *testing.T) {
	entry, err := game.OpenPack("mine.toml", []byte(`pack = { format = 1, game = "midnight", title = "Mine" }
[[card]]
id = "tito"
amend = true
by-hand = true
text = "Yugoslavia goes its own way."
`))
	if err != nil {
		t.Fatal(err)
	}
	in := &inspector{t: t, app: newApp(t), reported: map[string]bool{}}
	in.app.PlayAgain(entry, rules.Config{Players: []string{rules.Human, rules.Human}})
	in.app.Stage().Invalidate()
	if in.onBoth(in.look); !in.reads("1 card played by hand") || !in.reads("by its side alone") {
		t.Error("setup does not say what a card played by hand means")
	}
	in.click("chance=manual")
	in.click("start")
	in.app.Play("draw tito")
	in.playUntil(func(q *seat.Question) bool { return q.Kind == rules.ByHandPrompt })
	in.onBoth(func() {
		if in.look(); !in.reads("Yugoslavia goes its own way.") {
			in.fault("the card's text is missing", "")
		}
	})
	in.click("adjust")
	in.typeIn("yugo")
	in.app.Stage().Press(ui.Enter)
	in.click("dial ussr-influence less")
	in.click("end adjusting")
	in.click("move go-on")
	var moves []string
	for _, played := range in.app.Stored(t).Record() {
		moves = append(moves, played.Move)
	}
	if !strings.Contains(strings.Join(moves, ", "), "adjust in-yugoslavia ussr-influence 0, go-on") {
		t.Errorf("the record is %q", moves)
	}
}

func TestAChallengeLeadsFromTheTitleToItsVerdictAndTheRecord(t *testing.T) {
	in := &inspector{t: t, app: newApp(t), reported: map[string]bool{}}
	in.click("challenges")
	if in.onBoth(in.look); len(in.controls("challenge ")) != len(challenge.All()) {
		t.Fatalf("the list has %v", in.controls("challenge "))
	}
	in.click("challenge return-to-europe")
	if in.onBoth(in.look); !in.reads("JUDGED AT THE END OF TURN 3") {
		t.Error("there is no briefing")
	}
	in.click("close briefing")
	in.app.Table().Hurry()
	in.app.Settle()
	in.onBoth(in.look)
	in.playUntil(func(q *seat.Question) bool { return q == nil })
	if in.onBoth(in.look); in.app.Table().Name() != "result" || !in.reads("Return to Europe: failed") {
		t.Fatalf("doing nothing ends at the screen %q, with %+v", in.app.Table().Name(), in.app.Table().Told().Result)
	}
	if !in.reads("Final edition · Turn 3") {
		t.Error("the epilogue is not dated to the challenge's last turn")
	}
	if in.click("again"); in.app.Table().Told().Challenge != "return-to-europe" || in.app.Table().Told().Result != nil {
		t.Error("Play again does not start the challenge afresh")
	}
	in.app.Leave()
	in.app.Stage().Invalidate()
	if in.click("record"); !in.reads("Not achieved in 1 attempt") {
		t.Error("the service record lacks the attempt")
	}
	in.onBoth(in.look)
}
