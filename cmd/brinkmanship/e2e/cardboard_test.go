//go:build !js

package e2e

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/store/storetest"
	"brinkmanship/game"
	"brinkmanship/game/local"
)

// answering is JavaScript for a condition that, each time it is tried, answers the question at hand through the page's buttons:
// with a five, the first card, or the way on. It notes each roll and draw by its place in the record, and holds once the status meets a test.
const answering = `(status => {
	if (!status || status.running) return false;
	if (%s) return true;
	const buttons = [...document.querySelectorAll("#moves button[data-move]")];
	const button = { "enter-die": buttons[4], "enter-draw": buttons[0] }[status.kind] ?? buttons.at(-1);
	if (button && status.kind.startsWith("enter-")) (window.given ??= {})[status.played] = button.dataset.move;
	button?.click();
	return false;
})(brinkmanship.status())`

// answerUntil plays on until some JavaScript about the status holds. No one wait is for more than a few moves.
func (p player) answerUntil(test string) {
	p.t.Helper()
	for played := p.settle().Played; !Eval[bool](p.Tab, fmt.Sprintf(`(status => !!(%s))(brinkmanship.status() ?? {})`, test)); played = p.settle().Played {
		p.Wait(fmt.Sprintf(answering, fmt.Sprintf(`%s || status.played > %d`, test, played+15)))
	}
}

// The first card is found by typing and the first die is tapped. The rest of the turn goes through the page's buttons.
func TestLong_ATurnIsPlayedWithDiceAndCardsGivenByHand(t *testing.T) {
	p := sitDown(t, "?game=midnight&scenario=intro&seats=human,random&chance=manual&speed=instant&seed=1")
	p.Wait(`brinkmanship.status()?.kind === "enter-draw"`)
	p.Do(chromedp.Focus("canvas"), chromedp.KeyEvent("us mon"))
	p.Wait(`brinkmanship.locate("move draw us-money") && !brinkmanship.locate("move draw stalin")`)
	p.play("draw us-money")
	p.answerUntil(`status.kind === "enter-die"`)
	given := map[int]string{0: "draw us-money", p.settle().Played: "roll 2"}
	p.play("roll 2")
	p.answerUntil(`document.querySelector("#log").textContent.includes("End of turn 1")`)

	maps.Copy(given, Eval[map[int]string](p.Tab, `window.given`))
	byChance := map[int]string{}
	for i, played := range p.stored().Record() {
		if played.Seat == rules.Chance {
			byChance[i] = played.Move
		}
	}
	if !maps.Equal(byChance, given) || strings.Count(fmt.Sprint(given), "draw ") < 15 {
		t.Errorf("the game has rolled and drawn\n%v\nand was given\n%v", byChance, given)
	}
}

// cardboard photographs the screens for a real table in each game, and the stop at a card that is played by hand.
func (p *photographer) cardboard() {
	for _, listing := range game.Listings() {
		p.visit("?chance=manual&speed=instant&seed=3&game=" + listing.ID)
		p.answerUntil(`document.querySelector("#prompt").textContent.includes("Move these pieces")`)
		p.shoot(listing.ID + " checklist")
		p.answerUntil(`status.kind === "enter-draw"`)
		if slices.Contains(p.controls("check off"), "check off") {
			p.activate("check off")
		}
		p.shoot(listing.ID + " draw")
		p.activate("menu")
		p.open("adjust")
		for _, panel := range []string{p.controls("panel ")[1], "panel in-india"} {
			p.open(panel)
			p.activate("all panels")
		}
	}
	entry, err := game.OpenPack("mine.toml", []byte("pack = { format = 1, game = \"midnight\", title = \"Mine\" }\n[[card]]\nid = \"berlin-blockade\"\namend = true\nby-hand = true\n"))
	check(p.t, err)
	g, err := local.NewDevice(storetest.New()).Start(entry, rules.Config{ManualChance: true})
	check(p.t, err)
	p.resume(g.Export())
	p.Wait(`document.querySelector("#moves button")`)
	Eval[bool](p.Tab, `document.querySelector('#moves [data-move="draw berlin-blockade"]').click(), true`)
	p.answerUntil(`status.kind === "by-hand"`)
	p.shoot("card by hand")
	p.answerUntil(`status.kind === "enter-die"`)
	p.shoot("die")
}

// challenges photographs their list, a briefing, the table, a verdict and the service record.
func (p *photographer) challenges() {
	p.visit("?speed=instant")
	p.open("challenges")
	p.activate("challenge the-gulf")
	p.Wait(`document.querySelector('#reader [data-key="close briefing"]')`)
	p.open("close briefing")
	p.open("briefing")
	p.activate("close briefing")
	p.answerUntil(`status.screen === "result"`)
	p.shoot("verdict")
	p.visit("")
	p.open("record")
}
