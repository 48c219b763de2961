//go:build !js

package table_test

import (
	"slices"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
)

func TestAWindowOfAnySizeCanBeLaidOut(t *testing.T) {
	for id := range boards {
		app := sit(t, id, scenariosOf(t, id)[0], settings.Instant)
		app.Settle()
		for _, size := range []ui.Point{{}, {X: 1, Y: 1}, {X: 1, Y: 900}, {X: 900, Y: 1}, {X: 40, Y: 30}} {
			app.Stage().SetDevice(ui.Device{Window: size})
			for _, key := range []ui.Key{"2", "3", "4", "1", "l", ui.Escape, ui.Escape} {
				if app.Stage().Press(key); len(app.Stage().Tree().Words()) == 0 {
					t.Errorf("%s: nothing is shown at %v", id, size)
				}
			}
		}
	}
}

func TestEverySizeOnOfferDiffersAndFits(t *testing.T) {
	for id := range boards {
		in := &inspector{t: t, app: sit(t, id, scenariosOf(t, id)[0], settings.Instant), reported: map[string]bool{}, device: "phone"}
		stage, widths := in.app.Stage(), map[float64]string{}
		stage.SetDevice(phone)
		in.app.Settle()
		in.click("menu")
		in.click("page Settings")
		for _, key := range in.controls("size=") {
			in.click(key)
			in.app.Settle()
			if other, same := widths[stage.Tree().Box.W]; same {
				t.Errorf("%s looks like %s", key, other)
			}
			widths[stage.Tree().Box.W] = key
		}
		in.look()
		in.click("close")
		if in.lookAtTabs(); len(widths) < 4 {
			t.Errorf("the sizes are %v", widths)
		}
	}
}

func TestANoticeCoversNoControl(t *testing.T) {
	in := &inspector{t: t, app: sit(t, "coldwar", scenariosOf(t, "coldwar")[0], settings.Instant), reported: map[string]bool{}}
	in.app.Settle()
	check := func() {
		in.app.Tell("Your browser is downloading a file whose name is long enough to need two lines on a telephone.")
		in.app.Stage().Invalidate()
		notice, _, _ := in.app.Stage().Extent("dismiss")
		for _, key := range in.controls("") {
			if box, window, found := in.app.Stage().Extent(key); found && key != "" && key != "dismiss" && box.Overlaps(window) && box.Shared(window).Y < notice.Bottom() {
				in.fault("under a notice", key)
			}
		}
	}
	in.onAll(check)
	in.app.Leave()
	in.onAll(check)
}

func TestOnAPhoneTheMapGoesToThePlaceAskedAboutAndAHandToPlayIsInView(t *testing.T) {
	for id := range boards {
		app, rng, places := sit(t, id, scenariosOf(t, id)[0], settings.Instant), rules.Rand(1), 0
		app.Stage().SetDevice(phone)
		for asked := 0; asked < 300; asked++ {
			if app.Settle(); app.Question() == nil {
				break
			}
			q, stage := app.Question(), app.Stage()
			seen := func(key string) (height float64, built bool) {
				box, window, found := stage.Extent(key)
				if !box.Overlaps(window) {
					return 0, found
				}
				return box.Shared(window).H, found
			}
			card, inHand := 0.0, false
			for _, o := range q.Options {
				if height, built := seen(board.TargetKey(o.Target)); built && o.Target.Kind == rules.Card && o.Role == rules.Main {
					card, inHand = max(card, height), true
				}
			}
			if inHand && card < 44 {
				t.Fatalf("%s: at %q only %.0f of any card is in view", id, q.Text, card)
			}
			if q.About.ID != "" && !slices.ContainsFunc(q.Options, func(o seat.Option) bool { return o.Target.Kind == rules.Place }) {
				stage.Press("1")
				if height, _ := seen(board.TargetKey(q.About)); height == 0 {
					t.Fatalf("%s: %s is out of view at %q", id, q.About.ID, q.Text)
				}
				places++
			}
			app.Play(q.Options[rng.IntN(len(q.Options))].Name)
		}
		if id == "coldwar" && places == 0 {
			t.Error("no question was about a place")
		}
	}
}
