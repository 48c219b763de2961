//go:build !js

package table_test

import (
	"strings"
	"testing"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/sound"
	"brinkmanship/engine/ui"
)

// watch plays the first questions of a game at normal speed, and counts what moved and sounded.
func watch(t *testing.T, prepare func(*program)) (flights, rolls, sounds int) {
	app, rng := sit(t, "midnight", scenariosOf(t, "midnight")[0], settings.Normal), rules.Rand(1)
	prepare(app)
	app.Speak = func(sound.Sound) { sounds++ }
	for now, asked := time.Now(), 0; asked < 40; now = now.Add(time.Minute) {
		if d := app.Question(); d != nil {
			app.Play(d.Options[rng.IntN(len(d.Options))].Name)
			asked++
		}
		app.Update(now)
		if flights += app.Table().Flights(); app.Table().Rolling() {
			rolls++
		}
	}
	return flights, rolls, sounds
}

func choose(app *program, settings ...string) {
	for _, key := range append(append([]string{"menu", "page Settings"}, settings...), "close") {
		app.Stage().Click(key)
	}
}

func TestMotionAndSoundFollowTheSettings(t *testing.T) {
	calm := func(app *program) { app.Stage().SetDevice(ui.Device{Window: ui.Roomy, Calm: true}) }
	for name, c := range map[string]struct {
		prepare       func(*program)
		moves, sounds bool
	}{
		"by default":             {func(*program) {}, true, true},
		"with reduced motion":    {calm, false, true},
		"overruling the system":  {func(app *program) { calm(app); choose(app, "motion=on") }, true, true},
		"switched off and muted": {func(app *program) { choose(app, "motion=off", "sound=off") }, false, false},
		"at instant speed":       {func(app *program) { choose(app, "speed=instant") }, false, false},
	} {
		if flights, rolls, sounds := watch(t, c.prepare); (flights > 0) != c.moves || (rolls > 0) != c.moves || (sounds > 0) != c.sounds {
			t.Errorf("%s: %d flights, %d rolls and %d sounds", name, flights, rolls, sounds)
		}
	}
}

func TestTheSummaryTellsOnePersonWhatTheOtherDid(t *testing.T) {
	app, rng := sit(t, "midnight", scenariosOf(t, "midnight")[0], settings.Instant), rules.Rand(1)
	const investment = "Invest in "
	invested, usaMoved := "", false
	for app.Settle(); app.Question() != nil; app.Settle() {
		d := app.Question()
		if app.Table().Told().Seat == 0 && invested != "" {
			app.Stage().Press("r")
			controls := app.Reading().Controls
			for _, p := range controls {
				if p.Key == "changed "+invested && strings.Contains(p.Words, "Added: Soviet investment") {
					return
				}
			}
			t.Fatalf("the USSR invested in %s, and the summary reads %+v", invested, controls)
		}
		o := d.Options[rng.IntN(len(d.Options))]
		if usaMoved = usaMoved || app.Table().Told().Seat == 0; app.Table().Told().Seat == 1 && usaMoved && strings.HasPrefix(o.Label, investment) && invested == "" && o.Target.ID != "ussr" {
			invested = o.Target.ID
		}
		app.Play(o.Name)
	}
	t.Fatal("the USSR never invested")
}
