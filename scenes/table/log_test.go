//go:build !js

package table_test

import (
	"slices"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
)

func TestALongLogScrollsBackToItsFirstLine(t *testing.T) {
	app, rng := sit(t, "midnight", scenariosOf(t, "midnight")[0], settings.Instant), rules.Rand(1)
	for app.Settle(); len(app.Table().Speech().Log) < 500; app.Settle() {
		app.Play(app.Question().Options[rng.IntN(len(app.Question().Options))].Name)
	}
	stage, first := app.Stage(), app.Table().Speech().Log[0].Text.Plain()
	stage.SetDevice(ui.Device{Window: ui.Pt(1280, 1400)})
	for range 400 {
		if slices.Contains(stage.Tree().Words(), first) {
			return
		}
		stage.Handle(ui.Event{Kind: ui.Wheeled, At: ui.Pt(1150, 700), Wheel: -300})
	}
	t.Errorf("scrolling never reached %q", first)
}
