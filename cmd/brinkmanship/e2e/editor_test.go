//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// pressEach clicks some controls in turn, each as soon as it can be reached.
func (p player) pressEach(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		p.Wait(fmt.Sprintf(`brinkmanship.status() && brinkmanship.locate(%q)`, key))
		p.press(key)
	}
}

// enterText types over what the editor's field holds.
func (p player) enterText(text string) {
	p.t.Helper()
	p.Wait(`document.activeElement?.id === "editor-text"`)
	p.Do(chromedp.KeyEvent(text + "\r"))
	p.Wait(`!document.getElementById("editor-text")`)
}

// pass declines the question at hand through the page's own buttons, or gives its first answer if it must be answered.
func (p player) pass() {
	p.t.Helper()
	played := p.settle().Played
	Eval[bool](p.Tab, `{
		const buttons = [...document.querySelectorAll("#moves button[data-move]")];
		(buttons.find(b => /^(pass|done|keep|resolve|continue)$/.test(b.dataset.move)) ?? buttons[0]).click();
		true
	}`)
	p.Wait(fmt.Sprintf(`brinkmanship.status()?.played > %d`, played))
	p.settle()
}

func TestACardAndACountryFromTheEditorAreMetInPlayAfterAReload(t *testing.T) {
	p := sitDown(t, "?speed=instant")
	// The form of this card needs no scrolling in a window so tall.
	p.Do(chromedp.EmulateViewport(1000, 760, chromedp.EmulateScale(density())))
	p.pressEach("library midnight", "my box", "new card")
	p.enterText("The Derg")
	// With more copies it comes up sooner.
	p.pressEach("longer turns", "longer turns", "longer turns")
	p.pressEach("add effects", "choose choose", "choose ussr", "effects.0.0 0")
	p.enterText("Airlift arms")
	p.pressEach("add effects.0.0", "choose roll")
	p.pressEach("add effects.0.0.0.0", "choose secret", "place somalia", "choose +1")
	p.pressEach("add effects.0.0.0.1", "choose secret", "place somalia", "choose +2")
	p.pressEach("back", "tab Map", "place somalia", "field name")
	p.enterText("Puntland")
	p.Wait(`document.getElementById("prompt").textContent.includes("Puntland")`)

	p.visit("?speed=instant")
	p.pressEach("new midnight", "ussr=human", "start")
	p.wantScreen("table")
	// Every card of the first turn is drawn, in an order that the dice decide, so passing brings this one up in the end.
	for !slices.Contains(p.moves(), "choose airlift-arms") {
		p.pass()
	}
	before := p.settle().Played
	p.play("choose airlift-arms")
	for p.settle().Kind == "reroll" {
		p.pass()
	}
	roll, secrets := p.movePlayed(before+1), 2
	if slices.Contains([]string{"roll 1", "roll 2", "roll 3"}, roll) {
		secrets = 1
	}
	if got := ofSave[int](p, `save.snapshot.countries.somalia.secrets ?? 0`); !strings.HasPrefix(roll, "roll ") || got != secrets {
		t.Errorf("after %q the country has %d secrets, want %d", roll, got, secrets)
	}
	p.Wait(`document.getElementById("log").textContent.includes("Puntland")`)
}
