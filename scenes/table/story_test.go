//go:build !js

package table_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
)

// playWatching makes random moves as a person who watches the table would, a frame at a time, until it is told to stop.
func playWatching(t *testing.T, app *program, stop func() bool) {
	t.Helper()
	rng, now := rules.Rand(1), time.Now()
	for !stop() {
		if app.Table().Told().Result != nil {
			t.Fatal("the game ended first")
		}
		if q := app.Question(); q != nil {
			app.Table().Pick(q.Options[rng.IntN(len(q.Options))].Name)
			continue
		}
		now = now.Add(time.Minute)
		app.Update(now)
	}
	app.Stage().Invalidate()
}

func spoken(app *program) string {
	var all []string
	for _, p := range app.Reading().Controls {
		all = append(all, p.Words)
	}
	return strings.Join(all, "\n")
}

func TestATurnEndsWithAFrontPageThatFitsEveryScreen(t *testing.T) {
	for id := range boards {
		t.Run(id, func(t *testing.T) {
			app := sit(t, id, scenariosOf(t, id)[0], settings.Normal)
			app.Stage().SetDevice(desktop)
			playWatching(t, app, func() bool { return app.Table().Name() == "front-page" })
			if page := spoken(app); app.Table().Told().Turn != 2 || !strings.Contains(page, "Turn 1") || !strings.Contains(page, "lead") || app.Table().Pages()[1].Before.Turn != 2 {
				t.Errorf("in turn %d the front page reads:\n%s", app.Table().Told().Turn, page)
			}
			in := &inspector{t: t, app: app, reported: map[string]bool{}}
			in.look()
			in.onOthers(in.look)
			if key, plays := app.NextClick("any move"); plays || !app.Stage().Click(key) || app.Table().Name() != "table" {
				t.Errorf("a script is told to click %q, which leaves the screen at %q", key, app.Table().Name())
			}
		})
	}
}

func TestFrontPagesCanBeLeftToTheMenu(t *testing.T) {
	app := sit(t, "midnight", scenariosOf(t, "midnight")[0], settings.Normal)
	choose(app, "front-pages=off")
	playWatching(t, app, func() bool { return app.Table().Name() == "front-page" || app.Table().Told().Turn == 3 })
	if app.Table().Name() == "front-page" {
		t.Fatal("a front page opened by itself")
	}
	if app.Stage().Press("n"); !strings.Contains(spoken(app), "Where things stand") {
		t.Errorf("N shows:\n%s", spoken(app))
	}
}

func TestNothingGivesARollAwayWhileTheDiceTumble(t *testing.T) {
	app := sit(t, "midnight", scenariosOf(t, "midnight")[0], settings.Normal)
	app.Stage().SetDevice(desktop)
	choose(app, "front-pages=off")
	playWatching(t, app, app.Table().InSuspense)
	outcome, table := app.Table().Centrepiece(), app.Table()
	logged := len(table.Speech().Log)
	if shown := strings.Join(app.Stage().Tree().Words(), " "); table.Question() != nil || strings.Contains(shown, outcome.Text.WithoutDice()) {
		t.Errorf("before the dice land, the table asks %v and shows %q", table.Question(), shown)
	}
	app.Stage().Click("spotlight")
	app.Update(time.Now())
	if table.InSuspense() || !slices.ContainsFunc(table.Speech().Log[logged:], outcome.Equal) {
		t.Errorf("one click has not brought %q into the log", outcome.Text)
	}
}

func TestReducedMotionHasNoTumblingDice(t *testing.T) {
	app := sit(t, "midnight", scenariosOf(t, "midnight")[0], settings.Normal)
	app.Stage().SetDevice(ui.Device{Window: ui.Roomy, Calm: true})
	playWatching(t, app, func() bool { return app.Table().InSuspense() || app.Table().Told().Turn == 3 })
	if app.Table().InSuspense() || app.Table().Centrepiece().Text == "" {
		t.Errorf("in suspense: %v; the last story: %q", app.Table().InSuspense(), app.Table().Centrepiece().Text)
	}
}
