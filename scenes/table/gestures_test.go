//go:build !js

package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
	"brinkmanship/game/local"
	"brinkmanship/scenes/board"
)

// hands work the table with real events, on a clock of their own.
type hands struct {
	t     *testing.T
	app   *program
	now   time.Duration
	touch bool
}

// watch lets some time pass, in which the table runs on and is drawn.
func (h *hands) watch(d time.Duration) {
	h.app.Settle()
	h.app.Stage().Tree()
	h.app.Stage().Painted(h.now + time.Millisecond)
	h.now += d
}

func (h *hands) click(at ui.Point) {
	finger := 0
	if h.touch {
		finger = 1
	}
	for _, kind := range []ui.EventKind{ui.Pressed, ui.Released} {
		h.now += 20 * time.Millisecond
		h.app.Stage().Handle(ui.Event{Kind: kind, At: at, Finger: finger, Time: h.now})
	}
}

func (h *hands) enter() {
	h.now += 20 * time.Millisecond
	h.app.Stage().Handle(ui.Event{Kind: ui.Typed, Key: ui.Enter, Time: h.now})
}

// aim returns where a control is, once it has been in view for a while.
func (h *hands) aim(key string) ui.Point {
	h.t.Helper()
	h.app.Stage().Show(key)
	h.watch(time.Second)
	at, ok := h.app.Stage().Locate(key)
	if !ok {
		h.t.Fatalf("%q is out of reach at %q", key, h.app.State().Prompt)
	}
	return at
}

// standing is all that a stray input could change.
func (h *hands) standing() string {
	h.app.Settle()
	return fmt.Sprint(h.app.State().Played, " moves, for seat ", h.app.State().Viewer)
}

// Every click of these games is a double one. Its second half may only make the same main move again, in the same turn.
func TestLong_ADoubleClickNeverAnswersAnotherQuestion(t *testing.T) {
	const questions = 250
	for id := range boards {
		for name, device := range map[string]ui.Device{"mouse": desktop, "finger": phone} {
			t.Run(id+"/"+name, func(t *testing.T) {
				seats := strings.Join(slices.Repeat([]string{rules.Human}, scenariosOf(t, id)[0].Players()), ",")
				h := &hands{t: t, app: opened(t, local.Request{Game: id, Seats: seats, Seed: "7", Speed: "instant"}), touch: device.Touch}
				h.app.Stage().SetDevice(device)
				rng := rules.Rand(1)
				for range questions {
					h.app.Settle()
					moves := h.app.State().Moves
					h.doubleClickTo(moves[rng.IntN(len(moves))].Name)
				}
			})
		}
	}
}

func (h *hands) doubleClickTo(move string) {
	const mostClicks = 6
	for range mostClicks {
		key, plays := h.app.NextClick(move)
		at, before := h.aim(key), h.standing()
		asked, _ := h.app.Question().Option(move)
		h.click(at)
		h.watch(80 * time.Millisecond)
		once := h.standing()
		if !plays && once != before {
			h.t.Fatalf("a click on %q played something", key)
		}
		_, stillOpen := h.app.Question().Option(move)
		toggles := !plays && !strings.HasPrefix(key, "target|") && !strings.HasPrefix(key, "move ")
		if mayRepeat := plays && stillOpen && (asked.Role == rules.Main || asked.Role == rules.Side); !mayRepeat && !toggles {
			if h.click(at); h.standing() != once {
				h.t.Fatalf("the second click on %q went from %s to %s", key, once, h.standing())
			}
		}
		if plays {
			if once == before {
				h.t.Fatalf("a click on %q did not play %q", key, move)
			}
			return
		}
	}
	h.t.Fatalf("clicks do not reach %q", move)
}

// until plays a game between people at random, up to a question that has a move.
func until(t *testing.T, id string, wanted func(*seat.Question) (seat.Option, bool)) (*hands, seat.Option) {
	t.Helper()
	h, rng := &hands{t: t, app: sit(t, id, scenariosOf(t, id)[0], settings.Instant)}, rules.Rand(1)
	for h.app.Settle(); h.app.Question() != nil; h.app.Settle() {
		if o, found := wanted(h.app.Question()); found {
			return h, o
		}
		h.app.Play(h.app.Question().Options[rng.IntN(len(h.app.Question().Options))].Name)
	}
	t.Fatal("the game ended first")
	return nil, seat.Option{}
}

func offering(move string) func(*seat.Question) (seat.Option, bool) {
	return func(q *seat.Question) (seat.Option, bool) { return q.Option(move) }
}

func labelled(label string) func(*seat.Question) (seat.Option, bool) {
	return func(q *seat.Question) (seat.Option, bool) {
		o, _ := q.Option("done")
		return o, o.Label == label
	}
}

func TestQuickDeliberateClicksAllCount(t *testing.T) {
	for _, drawn := range []bool{true, false} {
		for second := range 2 {
			h, _ := until(t, "midnight", func(q *seat.Question) (seat.Option, bool) {
				o, open := q.Option("action two-investments")
				return o, open && strings.HasPrefix(q.Text, "USA") && q.Hint == ""
			})
			h.app.Play("action two-investments")
			h.app.Settle()
			options := slices.DeleteFunc(slices.Clone(h.app.Question().Options), func(o seat.Option) bool { return o.Verb != "Invest" || o.Target.ID == "usa" })
			h.app.Stage().Click("verb Invest")
			there, here, before := h.aim(board.TargetKey(options[second].Target)), h.aim(board.TargetKey(options[0].Target)), h.app.State().Played
			if h.click(here); drawn {
				h.watch(50 * time.Millisecond)
			}
			h.click(there)
			if made := h.app.Stored(t).Record()[before:]; len(made) != 2 || made[0].Move != options[0].Name || made[1].Move != options[second].Name {
				t.Errorf("with a frame between: %t; two clicks played %v, and the prompt is %q", drawn, made, h.app.State().Prompt)
			}
		}
	}
}

func TestInputThatBeganBeforeAQuestionWasShownDoesNotAnswerIt(t *testing.T) {
	for _, byKey := range []bool{false, true} {
		h, _ := until(t, "coldwar", labelled("Done buying"))
		at := h.aim("move done")
		h.app.Play("done")
		before := h.standing()
		// The frame that shows the next question takes a second, and the input comes during it.
		h.app.Stage().Tree()
		if h.app.Stage().Painted(h.now + time.Second); byKey {
			h.enter()
		} else {
			h.click(at)
		}
		if h.standing() != before {
			t.Errorf("by key: %t; it went from %s to %s", byKey, before, h.standing())
		}
	}
}

func TestADoubleEnterOrADoubleTapThroughADialogPlaysOneMoveAtMost(t *testing.T) {
	h, _ := until(t, "coldwar", labelled("Done buying"))
	h.watch(time.Second)
	h.enter()
	h.watch(100 * time.Millisecond)
	if h.enter(); h.app.Question().Kind != "maneuver" {
		t.Errorf("two strokes led to %q", h.app.Question().Text)
	}
	h.touch = true
	h.app.Stage().SetDevice(phone)
	before := h.standing()
	h.click(h.aim("menu"))
	back := h.aim("close")
	back.X -= 60
	h.click(back)
	h.watch(100 * time.Millisecond)
	if h.click(back); h.standing() != before || h.app.State().Screen != "table" {
		t.Errorf("a double tap on Back to the game went from %s to %s", before, h.standing())
	}
}

func TestAnIdleTurnIsEndedOnlyOnceThatIsConfirmed(t *testing.T) {
	for id, wanted := range map[string]func(*seat.Question) (seat.Option, bool){"coldwar": labelled("End my turn"), "newcoldwar": offering("forfeit")} {
		h, end := until(t, id, wanted)
		before := h.standing()
		if h.click(h.aim("move " + end.Name)); h.standing() != before || !strings.Contains(h.app.allText(), "could still") {
			t.Fatalf("%s: %q did not ask", id, end.Label)
		}
		h.click(h.aim("go back"))
		h.click(h.aim("move " + end.Name))
		if h.click(h.aim("confirm")); h.standing() == before {
			t.Errorf("%s: confirming did not play %q", id, end.Label)
		}
	}
}

func TestActionButtonsKeepTheirPlaces(t *testing.T) {
	const questions = 400
	for id := range boards {
		for name, device := range map[string]ui.Device{"desktop": desktop, "phone": phone} {
			app, rng, places, seen := sit(t, id, scenariosOf(t, id)[0], settings.Instant), rules.Rand(1), map[string]ui.Rect{}, 0
			app.Stage().SetDevice(device)
			for range questions {
				if app.Settle(); app.Question() == nil {
					break
				}
				q := app.Question()
				for _, o := range q.Options {
					if o.Slot == 0 {
						continue
					}
					box, _, _ := app.Stage().Extent("move " + o.Name)
					button := fmt.Sprint(app.State().Seat, " ", o.Name)
					if was, known := places[button]; known && (was.Origin().Sub(box.Origin()).Len() > 1 || box.W == 0) {
						t.Fatalf("%s, %s: %q moved from %v to %v at %q", id, name, button, was, box, q.Text+" "+q.Hint)
					}
					places[button], seen = box, seen+1
				}
				app.Play(q.Options[rng.IntN(len(q.Options))].Name)
			}
			if seen < 2*len(places) || seen == 0 {
				t.Errorf("%s, %s: %d buttons were seen %d times", id, name, len(places), seen)
			}
		}
	}
}
