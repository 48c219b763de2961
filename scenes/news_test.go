//go:build !js

package scenes_test

import (
	"strings"
	"testing"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/sound"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes"
	"brinkmanship/scenes/session"
)

// watch plays the first questions of a game at normal speed, and counts what moved and sounded.
func watch(t *testing.T, prepare func(*scenes.App)) (flights, rolls, sounds int) {
	app, rng := sit(t, "midnight", scenariosOf(t, "midnight")[0], session.Normal), rules.Rand(1)
	prepare(app)
	app.Listen(func(sound.Sound) { sounds++ })
	for now, asked := time.Now(), 0; asked < 40; now = now.Add(time.Minute) {
		if d := app.Session().Decision; d != nil {
			app.Play(d.Options[rng.IntN(len(d.Options))].Name)
			asked++
		}
		app.Update(now)
		if flights += app.Flights(); app.Rolling() {
			rolls++
		}
	}
	return flights, rolls, sounds
}

func choose(app *scenes.App, settings ...string) {
	for _, key := range append(append([]string{"menu", "page Settings"}, settings...), "close") {
		app.Stage().Click(key)
	}
}

func TestMotionAndSoundFollowTheSettings(t *testing.T) {
	calm := func(app *scenes.App) { app.Stage().SetDevice(ui.Device{Window: ui.Roomy, Calm: true}) }
	for name, c := range map[string]struct {
		prepare       func(*scenes.App)
		moves, sounds bool
	}{
		"by default":             {func(*scenes.App) {}, true, true},
		"with reduced motion":    {calm, false, true},
		"overruling the system":  {func(app *scenes.App) { calm(app); choose(app, "motion=on") }, true, true},
		"switched off and muted": {func(app *scenes.App) { choose(app, "motion=off", "sound=off") }, false, false},
		"at instant speed":       {func(app *scenes.App) { choose(app, "speed=instant") }, false, false},
	} {
		if flights, rolls, sounds := watch(t, c.prepare); (flights > 0) != c.moves || (rolls > 0) != c.moves || (sounds > 0) != c.sounds {
			t.Errorf("%s: %d flights, %d rolls and %d sounds", name, flights, rolls, sounds)
		}
	}
}

func TestTheSummaryTellsOnePersonWhatTheOtherDid(t *testing.T) {
	app, rng := sit(t, "midnight", scenariosOf(t, "midnight")[0], session.Instant), rules.Rand(1)
	const investment = "Invest in "
	invested, usaMoved := "", false
	for app.Settle(); app.Session().Decision != nil; app.Settle() {
		d := app.Session().Decision
		if d.Seat == 0 && invested != "" {
			app.Stage().Press("r")
			controls, _ := app.Reading()
			for _, p := range controls {
				if p.Key == "changed "+invested && strings.Contains(p.Words, "Soviet investment +1") {
					return
				}
			}
			t.Fatalf("the USSR invested in %s, and the summary reads %+v", invested, controls)
		}
		o := d.Options[rng.IntN(len(d.Options))]
		if usaMoved = usaMoved || d.Seat == 0; d.Seat == 1 && usaMoved && strings.HasPrefix(o.Label, investment) && invested == "" {
			invested = o.Target.ID
		}
		app.Play(o.Name)
	}
	t.Fatal("the USSR never invested")
}
