//go:build !js

package e2e

import (
	"fmt"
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

// passUntil declines each question through the page's own buttons, until a move is offered, and then makes that in the same way.
func (p player) passUntil(move string) {
	p.t.Helper()
	for made := false; !made; {
		played := p.settle().Played
		made = Eval[bool](p.Tab, fmt.Sprintf(`{
			const buttons = [...document.querySelectorAll("#moves button[data-move]")];
			const wanted = buttons.find(b => b.dataset.move === %q);
			(wanted ?? buttons.find(b => /^(pass|done|keep|resolve|continue)$/.test(b.dataset.move))).click();
			!!wanted
		}`, move))
		p.Wait(fmt.Sprintf(`brinkmanship.status()?.played > %d`, played))
	}
}

func TestLong_ACardAndACountryFromTheEditorAreMetInPlayAfterAReload(t *testing.T) {
	p := sitDown(t, "?speed=instant")
	// The form of this card needs no scrolling in a window so tall.
	p.emulate(unwatched(device{"editing", 1000, 760, 1, false}))
	p.pressEach("library midnight", "my box", "new card")
	p.enterText("The Derg")
	p.pressEach("add effects", "choose choose", "choose ussr", "effects.0.0 0")
	p.enterText("Airlift arms")
	p.pressEach("add effects.0.0", "choose roll")
	p.pressEach("add effects.0.0.0.0", "choose secret", "place somalia", "choose +1")
	p.pressEach("add effects.0.0.0.1", "choose secret", "place somalia", "choose +2")
	p.pressEach("back", "tab Map", "place somalia", "field name")
	p.enterText("Puntland")
	// Closing the field steps back in the browser's history, which would overtake a load. There is no status until that is done.
	p.Wait(`document.getElementById("prompt").textContent.includes("Puntland") && brinkmanship.status()`)

	p.visit("?speed=instant")
	p.pressEach("new midnight", "ussr=human")
	// With the draws and the dice given by hand, nothing is left to chance.
	p.Wait(`brinkmanship.extent("chance=manual")`)
	p.activate("chance=manual")
	p.pressEach("start")
	p.Wait(`brinkmanship.status()?.screen === "table"`)
	for _, move := range []string{"draw the-derg", "choose airlift-arms", "roll 5"} {
		p.passUntil(move)
	}
	if p.settle().Kind == "reroll" {
		p.passUntil("keep")
	}
	p.Wait(`document.getElementById("log").textContent.includes("Puntland")`)
	if got := ofSave[int](p, `save.snapshot.countries.somalia.secrets ?? 0`); got != 2 {
		t.Errorf("a roll of 5 leaves %d secrets in the country, want 2", got)
	}
}

// editor photographs the list of cards, a card's form, the choice of an effect, the map and a country's form.
func (p *photographer) editor() {
	p.choose("library midnight")
	p.open("my box")
	p.open("open berlin-blockade")
	p.choose("back", "new card")
	p.shoot("naming a card")
	p.enterText("The Derg")
	p.open("add effects")
	p.open("choose roll")
	p.choose("back")
	p.open("tab Map")
	p.open("place somalia")
}
