//go:build !js

package table_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/game/local"
)

var (
	desktop = ui.Device{Window: ui.Roomy}
	phone   = ui.Device{Window: ui.Pt(390, 844), Touch: true}
	others  = map[string]ui.Device{
		"phone": phone, "sideways": {Window: ui.Pt(844, 390), Touch: true},
		"tablet": {Window: ui.Pt(1180, 820), Touch: true}, "upright": {Window: ui.Pt(820, 1180), Touch: true},
		"4K": {Window: ui.Pt(3840, 2160)},
	}
)

// sit starts a game in which one person plays every seat.
func sit(t *testing.T, id string, scenario rules.Scenario, speed settings.Speed) *program {
	t.Helper()
	app, seats := newApp(t), strings.Join(slices.Repeat([]string{rules.Human}, scenario.Players()), ",")
	if err := app.Open(local.Request{Game: id, Scenario: scenario.ID, Seats: seats, Solo: "on", Seed: "5", Speed: string(speed)}); err != nil {
		t.Fatal(err)
	}
	return app
}

func scenariosOf(t *testing.T, id string) []rules.Scenario {
	t.Helper()
	entry, err := game.Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return entry.Info().Scenarios
}

// inspector looks at screens, and reports each fault once.
type inspector struct {
	t        *testing.T
	app      *program
	device   string
	reported map[string]bool
}

func (in *inspector) fault(what, words string) {
	id := what + words
	if strings.HasPrefix(what, "contrast") {
		id = what
	}
	if !in.reported[id] {
		in.reported[id] = true
		in.t.Errorf("%s: %s: %q", cmp.Or(in.device, "desktop"), what, words)
	}
}

// onOthers does something on each device but the desktop.
func (in *inspector) onOthers(do func()) {
	for _, in.device = range slices.Sorted(maps.Keys(others)) {
		in.app.Stage().SetDevice(others[in.device])
		do()
	}
	in.device = ""
	in.app.Stage().SetDevice(desktop)
}

func (in *inspector) look() {
	tree := in.app.Stage().Tree()
	for _, f := range ui.Inspect(tree, ui.Sea) {
		in.fault(f.What, f.Words)
	}
	for _, words := range tree.Words() {
		if strings.ContainsAny(words, "{}|") {
			in.fault("raw markup", words)
		}
	}
	const fingertip = 43.5
	keys := map[string]bool{}
	tree.Walk(func(n *ui.Shown) bool {
		if !n.Control() {
			return true
		}
		if keys[n.Key] {
			in.fault("two controls with one key", n.Key)
		}
		keys[n.Key] = true
		// What is on the board can be zoomed, and links in text are exempt.
		if in.app.Stage().Device().Touch && min(n.Screen.W, n.Screen.H) < fingertip && !n.Minor && !strings.HasPrefix(n.Key, "target|") {
			in.fault("too small for a finger", strings.TrimRight(n.Key, "0123456789"))
		}
		return true
	})
}

// lookAt opens something, inspects it, and closes it with Escape.
func (in *inspector) lookAt(key string) {
	if in.app.Stage().Click(key) {
		in.look()
		in.app.Stage().Press(ui.Escape)
	}
}

func (in *inspector) controls(prefix string) (keys []string) {
	for _, p := range in.app.Stage().Read("") {
		if strings.HasPrefix(p.Key, prefix) {
			keys = append(keys, p.Key)
		}
	}
	return keys
}

func (in *inspector) lookAtTabs() {
	in.look()
	for _, key := range slices.Backward(in.controls("tab ")) {
		in.app.Stage().Click(key)
		in.look()
	}
	for _, sheet := range []string{"sheet", "list"} {
		if in.app.Stage().Click(sheet) {
			in.look()
			in.app.Stage().Click(sheet)
		}
	}
}

func (in *inspector) lookAtDialogs() {
	stage := in.app.Stage()
	in.lookAt("recap")
	stage.Click("overlay")
	for _, key := range slices.Backward(in.controls("overlay ")) {
		in.look()
		stage.Click(key)
		in.look()
		stage.Click("overlay")
	}
	stage.Click("overlay None")
	stage.Click("menu")
	for _, key := range in.controls("page ") {
		stage.Click(key)
		in.look()
	}
	stage.Click("close")
}

// reach follows the clicks that lead to a move, scrolling as it must, and stops short of the last.
func (in *inspector) reach(move string) {
	const mostClicks = 5
	stage := in.app.Stage()
	defer stage.Click("cancel")
	for range mostClicks {
		key, plays := in.app.NextClick(move)
		stage.Show(key)
		if _, ok := stage.Locate(key); !ok {
			break
		} else if plays {
			in.look()
			return
		}
		stage.Click(key)
	}
	in.fault("out of reach", move)
}

// TestLong_EveryPositionCanBeReadAndPlayed plays a random game of each scenario. It inspects the smallest roomy
// table as it goes, and the other devices now and then and at each new kind of question.
func TestLong_EveryPositionCanBeReadAndPlayed(t *testing.T) {
	for id := range boards {
		reported, kinds := map[string]bool{}, map[string]bool{}
		for _, scenario := range scenariosOf(t, id) {
			t.Run(id+"/"+scenario.ID, func(t *testing.T) {
				in := &inspector{t: t, app: sit(t, id, scenario, settings.Instant), reported: reported}
				in.playThrough(kinds)
			})
		}
	}
}

func (in *inspector) playThrough(kinds map[string]bool) {
	const often, seldom, fewestLogLines = 25, 400, 4
	app, rng := in.app, rules.Rand(1)
	for asked := 0; ; asked++ {
		app.Settle()
		d := app.Question()
		if d == nil {
			in.look()
			in.onOthers(in.look)
			return
		}
		if !app.Table().PromptFits(ui.Roomy.X) {
			in.fault("prompt too long", d.Text+" "+d.Hint)
		}
		if app.Table().LogLines() < fewestLogLines {
			in.fault("the log is squeezed", d.Kind)
		}
		for _, o := range d.Options {
			key, _ := app.NextClick(o.Name)
			if _, ok := app.Stage().Locate(key); !ok {
				if app.Stage().Show(key); !in.located(key) {
					in.fault("out of reach", o.Name)
				}
			}
		}
		move := d.Options[rng.IntN(len(d.Options))].Name
		if !kinds[d.Kind] {
			kinds[d.Kind] = true
			in.onOthers(func() { in.look(); in.reach(move) })
		}
		if asked%often == 0 {
			in.lookAtTabs()
		}
		if asked%seldom == seldom/2 {
			in.lookAtDialogs()
			in.onOthers(func() { in.lookAtTabs(); in.lookAtDialogs() })
		}
		app.Play(move)
	}
}

func (in *inspector) located(key string) bool {
	_, ok := in.app.Stage().Locate(key)
	return ok
}

func TestTheScreensBeforeTheTableFitEveryDevice(t *testing.T) {
	in := &inspector{t: t, app: newApp(t), reported: map[string]bool{}}
	tour := func() {
		in.look()
		for _, key := range append(in.controls("new "), "settings", "saves", "about", "record") {
			in.lookAt(key)
		}
	}
	tour()
	in.onOthers(tour)
}

func TestTheMapsButtonsCoverNoPlate(t *testing.T) {
	for id := range boards {
		app := sit(t, id, scenariosOf(t, id)[0], settings.Instant)
		app.Settle()
		stage := app.Stage()
		for _, device := range []ui.Device{desktop, others["tablet"], others["upright"]} {
			stage.SetDevice(device)
			// An overlay's name widens its button.
			stage.Press("v")
			stage.Click("zoom fit")
			first, _, _ := stage.Extent("overlay")
			last, _, found := stage.Extent("zoom fit")
			if !found {
				t.Fatalf("%s: the map has no buttons", id)
			}
			stage.Tree().Walk(func(n *ui.Shown) bool {
				if strings.HasPrefix(n.Key, "target|place|") && n.Screen.Overlaps(first.Joined(last)) {
					t.Errorf("%s: at %v the buttons cover %s", id, device.Window, n.Key)
				}
				return true
			})
		}
	}
}

func TestTheBoardIsDescribedEvenUnderASheet(t *testing.T) {
	for id := range boards {
		app := sit(t, id, scenariosOf(t, id)[0], settings.Instant)
		app.Settle()
		places := func() (all []string) {
			board := app.Reading().Board
			for _, p := range board {
				if strings.HasPrefix(p.Key, "target|place|") && !strings.Contains(p.Words, "Not in play") {
					all = append(all, fmt.Sprint(p.Key, p.Words))
				}
			}
			return slices.Sorted(slices.Values(all))
		}
		app.Stage().Press("1")
		want := places()
		app.Stage().SetDevice(phone)
		app.Stage().Click("sheet")
		if got := places(); len(want) < 20 || !slices.Equal(got, want) {
			t.Errorf("%s: %d places are described on the desktop, and %d on a phone", id, len(want), len(got))
		}
	}
}
