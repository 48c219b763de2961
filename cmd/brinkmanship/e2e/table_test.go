//go:build !js

package e2e

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

func TestLong_CubaFromTitleToResult(t *testing.T) {
	p := sitDown(t, "?speed=instant")
	p.wantScreen("title")
	p.press("new midnight")
	p.wantScreen("setup")
	p.press("scenario cuba")
	p.press("usa=easy")
	p.press("ussr=human")
	p.startAndPlayToResult("cuba", "ussr", cubaSeed)
}

func TestLong_SolitaireNewColdWarFromTitleToResult(t *testing.T) {
	p := sitDown(t, "?speed=instant")
	p.wantScreen("title")
	p.press("new newcoldwar")
	p.wantScreen("setup")
	p.activate("scenario solo-china")
	p.activate("difficulty=expert")
	p.startAndPlayToResult("solo-china", "china", 14967234303957223975)
}

// startAndPlayToResult leaves the setup screen, and clicks random moves for the one person at the table.
func (p player) startAndPlayToResult(scenario, seat string, seed uint64) {
	t := p.t
	p.press("start")
	p.restartWithSeed(seed)

	rng := rules.Rand(1)
	for status := p.settle(); status.Screen != "result"; status = p.settle() {
		if status.Seat != seat {
			t.Fatalf("seat %q is asked %q, but only %s is human", status.Seat, p.prompt(), seat)
		}
		moves := p.moves()
		p.play(moves[rng.IntN(len(moves))])
	}
	p.Screenshot("result")

	if played := p.wantResult().Scenario().ID; played != scenario {
		t.Fatalf("the save is of scenario %s", played)
	}
	p.press("again")
	p.wantScreen("setup")
}

// example is a position at which a person is asked, and a move to make there.
type example struct {
	save []byte
	move string
}

// examples finds, by seeded random play between people, a position for each
// kind of question and for each verb. Those found together share one. It stops early once it has the verb until.
func examples(t *testing.T, id, until string) map[string]example {
	const gamesPerScenario = 12
	found, seen := map[string]example{}, map[string]bool{}
	entry, err := game.Find(id)
	check(t, err)
	for seed := range uint64(gamesPerScenario) {
		for _, scenario := range entry.Info().Scenarios {
			m, err := match.New(entry.Game, rules.Config{Setup: rules.Setup{Scenario: scenario.ID}, Seed: seed})
			check(t, err)
			rng := rules.Rand(seed)
			for m.Settle(); !m.Over(); m.Settle() {
				s := m.State()
				if m.Routine(rules.Orders{SharedScreen: true}) {
					continue
				}
				moves := s.Moves(nil)
				move := moves[rng.IntN(len(moves))]
				// Random play hardly ever runs out of armies, so half the games send all they can.
				if army, ok := rules.Find(s, "action army"); ok && seed%2 == 1 {
					move = army
				}
				kind, verb := "kind "+s.Prompt().Kind, "verb "+s.Describe(move).Verb
				if !seen[kind] || !seen[verb] {
					seen[kind], seen[verb] = true, true
					found[kind+", "+verb] = example{m.Save(), s.Name(move)}
				}
				if until != "" && seen["verb "+until] {
					return found
				}
				check(t, m.Play(s.Name(move)))
			}
		}
	}
	return found
}

func TestLong_EveryKindOfDecisionTakesRealClicks(t *testing.T) {
	for _, id := range []string{"midnight", "newcoldwar"} {
		t.Run(id, func(t *testing.T) { clickEveryKind(t, id) })
	}
}

func clickEveryKind(t *testing.T, id string) {
	p := sitDown(t, "?speed=instant")
	all := examples(t, id, "")
	for i, name := range slices.Sorted(maps.Keys(all)) {
		t.Log(name)
		if i > 0 && p.settle().Screen == "hand-over" {
			p.press("look")
		}
		if i > 0 && p.settle().Screen != "result" {
			p.press("menu")
		}
		p.store("example", all[name].save)
		if i == 0 {
			p.visit("?save=example")
		} else {
			p.press("leave")
			p.press("continue example")
		}
		if p.settle().Screen == "hand-over" {
			p.press("take seat")
		}
		if kind := p.settle().Kind; !strings.HasPrefix(name, "kind "+kind+",") {
			t.Fatalf("the page asks %q", kind)
		}
		p.play(all[name].move)
	}
}

// beforeInvesting is a game between two people in which a side is about to place an investment.
func beforeInvesting(t *testing.T) example {
	for name, e := range examples(t, "midnight", "Invest") {
		if strings.HasSuffix(name, "verb Invest") {
			return e
		}
	}
	t.Fatal("nobody invested")
	return example{}
}

func TestUndoReloadAndTheButtonsForScreenReaders(t *testing.T) {
	e := beforeInvesting(t)
	p := sitDown(t, "?speed=instant")
	p.store("investing", e.save)
	p.visit("?save=investing")
	p.settle()
	position, moves, log := p.snapshot(), p.moves(), p.text("log")
	asBefore := func(when string) {
		t.Helper()
		p.settle()
		if p.snapshot() != position || !slices.Equal(p.moves(), moves) || p.text("log") != log {
			t.Fatalf("%s, the position, the moves or the log differ from before", when)
		}
	}

	p.play(e.move)
	p.settle()
	if p.snapshot() == position || p.text("log") == log {
		t.Fatal("investing changed nothing")
	}
	p.press("undo")
	asBefore("after Undo")

	left := Eval[int](p.Tab, `document.querySelector('#moves button[data-move="`+e.move+`"]').click(), document.getElementById("moves").childElementCount`)
	if left != 0 {
		t.Errorf("%d buttons remain just after one is clicked", left)
	}
	p.Wait(`document.querySelector("#moves button")`)
	invested, prompt := p.snapshot(), p.prompt()
	if invested == position {
		t.Fatal("the button played nothing")
	}

	p.Do(chromedp.Reload())
	p.Wait(`document.querySelector("#moves button")`)
	if p.snapshot() != invested || p.prompt() != prompt {
		t.Fatalf("after a reload the prompt is %q, want %q", p.prompt(), prompt)
	}
	p.Do(chromedp.KeyEvent("z"))
	asBefore("after a reload and Z")
}

func TestAddressStartsAGameAndThenNamesItsSave(t *testing.T) {
	p := sitDown(t, "?game=midnight&scenario=1956&seats=easy,human&seed=7&speed=instant")
	if status := p.settle(); status.Screen != "table" || status.Seat != "ussr" {
		t.Fatalf("status is %+v", status)
	}
	if address := Eval[string](p.Tab, `location.search`); !strings.HasPrefix(address, "?save=") || strings.Contains(address, "&") {
		t.Fatalf("the address is %q", address)
	}
	m := p.stored()
	if c := m.Config(); c.Scenario != "1956" || c.Seed != 7 || !slices.Equal(c.Players, []string{"easy", "human"}) {
		t.Errorf("the game has configuration %+v", c)
	}
	var legal []string
	for _, move := range m.State().Moves(nil) {
		legal = append(legal, m.State().Name(move))
	}
	if !slices.Equal(p.moves(), legal) {
		t.Errorf("the buttons are %q, want %q", p.moves(), legal)
	}
}

func TestMapZoomsAndPans(t *testing.T) {
	p := sitDown(t, "?game=midnight&seats=human,human&seed=1&speed=instant")
	p.settle()
	plate := func(id string) spot {
		p.Wait(`brinkmanship.status()`)
		return Eval[spot](p.Tab, `brinkmanship.locate("target|place|`+id+`") ?? {}`)
	}
	austria, italy := plate("austria"), plate("italy")
	_, err := chromedp.Call(p.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: input.DispatchMouseEventTypeMouseWheel, X: austria.X, Y: austria.Y, DeltaX: 0.001, DeltaY: -200,
	})
	check(t, err)
	p.Wait(`!brinkmanship.locate("target|place|australia")`)
	zoomed := plate("austria")
	if math.Hypot(zoomed.X-austria.X, zoomed.Y-austria.Y) > 2 || plate("italy").Y < italy.Y+10 {
		t.Fatalf("zooming on Austria moved it from %v to %v, and Italy from %v to %v", austria, zoomed, italy, plate("italy"))
	}
	played := p.settle().Played
	p.Do(chromedp.MouseEvent(chromedp.MousePressed, zoomed.X, zoomed.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent("mouseMoved", zoomed.X-50, zoomed.Y, chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseReleased", zoomed.X-50, zoomed.Y, chromedp.ButtonLeft))
	if dragged := plate("austria"); math.Abs(dragged.X-(zoomed.X-50)) > 2 || p.settle().Played != played {
		t.Errorf("a drag of 50 to the left moved Austria from %v to %v", zoomed, dragged)
	}
	if p.press("zoom fit"); plate("austria") != austria {
		t.Errorf("with the whole map showing Austria is at %v, want %v", plate("austria"), austria)
	}
}

func TestBadAddressSaysWhatIsWrong(t *testing.T) {
	p := sitDown(t, "?game=midnight&scenario=cubba")
	p.wantScreen("title")
	if want := `o scenario "cubba"; did you mean "cuba"?`; !strings.Contains(p.prompt(), want) {
		t.Errorf("the prompt is %q, want %q in it", p.prompt(), want)
	}
	p.press("new midnight")
	p.wantScreen("setup")
}
