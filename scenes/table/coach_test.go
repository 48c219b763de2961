//go:build !js

package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
	"brinkmanship/game/local"
)

func (in *inspector) shows(words string) bool {
	return strings.Contains(strings.Join(strings.Fields(strings.Join(in.app.Stage().Tree().Words(), " ")), " "), words)
}

// askForHint returns the best move of a hint, once it has read all that is suggested on every device.
func (in *inspector) askForHint() (move string) {
	stage, played := in.app.Stage(), in.app.Table().Told().Played
	if !stage.Click("hint") {
		in.t.Fatalf("no hint is offered for %q", in.app.Question().Text)
	}
	in.app.Settle()
	move = in.app.Table().Hint()
	in.lookAtHint("Hint:")
	for i, lead := range []string{"Second best:", "Next best:"}[:len(in.app.Table().Told().Hint.Others)] {
		if stage.Click(fmt.Sprint("suggestion ", i+2)); in.app.Table().Hint() == move || in.app.Table().Told().Played != played {
			in.fault("another suggestion was not shown, or was played", move)
		}
		in.lookAtHint(lead)
	}
	in.onOthers(func() {
		stage.Click("suggestion 1")
		in.lookAtHint("Hint:")
	})
	if stage.Press("h"); in.shows("Hint:") || in.shows("best moves") {
		in.fault("hint not put away", move)
	}
	return move
}

// lookAtHint checks that a suggestion can be read, and that what it points to is in view.
func (in *inspector) lookAtHint(lead string) {
	in.app.Settle()
	move := in.app.Table().Hint()
	if key, _ := in.app.NextClick(move); !in.shows(lead) || !in.located(key) {
		in.fault("hint out of view", move)
	}
	in.look()
	if in.device == "" && !in.app.Table().PromptFits(ui.Roomy.X) {
		in.fault("hint too long", move)
	}
}

func TestLong_HintsCanBeReadAndFollowed(t *testing.T) {
	const questions = 150
	for id := range boards {
		t.Run(id, func(t *testing.T) {
			in := &inspector{t: t, app: sit(t, id, scenariosOf(t, id)[0], settings.Instant), reported: map[string]bool{}}
			kinds, rng := map[string]bool{}, rules.Rand(1)
			for range questions {
				in.app.Settle()
				d := in.app.Question()
				move := d.Options[rng.IntN(len(d.Options))].Name
				if len(d.Options) > 1 && !kinds[d.Kind] {
					kinds[d.Kind], move = true, in.askForHint()
				}
				in.app.Play(move)
			}
		})
	}
}

func TestAMoveOrAnUndoCancelsTheHint(t *testing.T) {
	app := sit(t, "midnight", scenariosOf(t, "midnight")[0], settings.Instant)
	undone, moved := 0, 0
	for undone < 2 || moved < 2 {
		app.Settle()
		choice, undo := len(app.Question().Options) > 1, app.Table().Told().CanUndo && undone < 2
		// Every other hint is still being thought of.
		if app.Stage().Press("h"); (undone+moved)%2 == 0 {
			if app.Settle(); choice && app.Table().Hint() == "" {
				t.Fatal("the key gave no hint")
			}
		}
		if choice && undo {
			app.Stage().Press("z")
			undone++
		} else if app.Play(app.Question().Options[0].Name); choice {
			moved++
		}
		if app.Settle(); app.Table().Hint() != "" {
			t.Fatalf("the hint %q outlived its question", app.Table().Hint())
		}
	}
}

func TestTheChanceBarIsShownOnlyIfWantedAndCountsAsAHint(t *testing.T) {
	for id := range boards {
		in := &inspector{t: t, app: sit(t, id, scenariosOf(t, id)[0], settings.Instant), reported: map[string]bool{}}
		app := in.app
		if app.Settle(); in.shows("To win") || len(app.Stored(t).Aids()) > 0 {
			t.Errorf("%s: the chances were shown unasked", id)
		}
		app.Stage().Press("c")
		if app.Settle(); !in.shows("To win") || !slices.Contains(app.Stored(t).Aids(), match.Hinted) {
			t.Errorf("%s: the bar is not shown, or the game is not marked", id)
		}
		in.onOthers(in.look)
		app.Stage().Press("c")
		if app.Settle(); in.shows("To win") {
			t.Errorf("%s: the bar was not put away", id)
		}
	}
}

// resigned is a game that one person played at random in every seat, and then gave up.
func resigned(t *testing.T, id string) *program {
	const moves = 240
	app, rng := newApp(t), rules.Rand(1)
	seats := strings.Join(slices.Repeat([]string{rules.Human}, scenariosOf(t, id)[0].Players()), ",")
	if err := app.Open(local.Request{Game: id, Seats: seats, Solo: "on", Seed: "5", Speed: string(settings.Instant)}); err != nil {
		t.Fatal(err)
	}
	for app.Settle(); app.Table().Told().Played < moves; app.Settle() {
		app.Play(app.Question().Options[rng.IntN(len(app.Question().Options))].Name)
	}
	app.Table().Send(seat.Request{Kind: seat.Resign})
	app.Settle()
	return app
}

// awaitReview waits for the coach to finish.
func (in *inspector) awaitReview() {
	for in.shows("going through") || in.shows("Weighing") {
		time.Sleep(5 * time.Millisecond)
		if in.app.Update(time.Now()).Changed {
			in.app.Stage().Invalidate()
			in.look()
		}
	}
}

func TestLong_AReviewLeadsToTheReplayAndBack(t *testing.T) {
	for id := range boards {
		t.Run(id, func(t *testing.T) {
			in := &inspector{t: t, app: resigned(t, id), reported: map[string]bool{}}
			app, stage, original := in.app, in.app.Stage(), in.app.Settings().OnTable
			if !stage.Click("review") {
				t.Fatal("no review is offered")
			}
			in.awaitReview()
			in.onOthers(in.look)
			if !slices.ContainsFunc(stage.Read(""), func(p ui.Passage) bool {
				return strings.HasPrefix(p.Words, "Turn 1: ") && strings.Contains(p.Words, "%")
			}) {
				t.Error("the graph is not read aloud")
			}
			if !stage.Click("mistake A") {
				t.Fatal("random play made no mistake")
			}
			if app.Settle(); !in.shows("Better:") {
				t.Error("the replay does not show the better move")
			}
			in.look()
			in.onOthers(in.look)
			if stage.Press(ui.Escape); !stage.Click("mistake A") {
				t.Fatal("closing the replay did not lead back to the review")
			}
			better := app.Table().Hint()
			stage.Click("play on")
			copied := app.Stored(t)
			if _, legal := rules.Find(copied.State(), better); !legal || app.Settings().OnTable == original || copied.State().Actor() != 0 {
				t.Errorf("%q cannot be played in the copy", better)
			}
		})
	}
}
