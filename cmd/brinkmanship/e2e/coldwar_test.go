//go:build !js

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"brinkmanship/engine/match"
)

func (p player) wantResult() *match.Match {
	p.t.Helper()
	p.wantScreen("result")
	m := p.stored()
	if want := m.State().Result().Headline; !m.Over() || !strings.Contains(p.prompt(), want) {
		p.t.Errorf("the prompt is %q, want the result %q", p.prompt(), want)
	}
	return m
}

// Each round of setup is begun with the mouse. The turns are played through the page's buttons.
func TestLong_ColdWarAgainstBotsFromTitleToResult(t *testing.T) {
	p := sitDown(t, "?speed=instant")
	p.press("new coldwar")
	p.wantScreen("setup")
	p.press("start")
	p.restartWithSeed(3896514641940024240)

	for _, wanted := range []string{"vital", "post diplomat", "post agent", "start faction", "start factory", "quick-start"} {
		for {
			p.Wait(`document.querySelector("#moves button")`)
			moves := p.moves()
			if i := slices.IndexFunc(moves, func(move string) bool { return strings.HasPrefix(move, wanted) }); i >= 0 {
				p.play(moves[i])
				break
			}
			Eval[bool](p.Tab, pressLastMove+`, true`)
		}
	}
	for status := p.settle(); status.Screen != "result"; status = p.settle() {
		p.Wait(fmt.Sprintf(`%s, brinkmanship.status()?.screen === "result" || brinkmanship.status()?.played > %d`, pressLastMove, status.Played+100))
	}
	if turn := p.wantResult().State().Turn(); turn < 7 {
		t.Errorf("the game ended in turn %d", turn)
	}
}

// pressLastMove is JavaScript that goes on without doing more, if anyone is being asked.
const pressLastMove = `[...document.querySelectorAll("#moves button")].at(-1)?.click()`

func (p player) openColdWar(name string) {
	p.t.Helper()
	save, err := os.ReadFile(filepath.Join("testdata", "coldwar-"+name+".json"))
	check(p.t, err)
	p.store(name, save)
	p.visit("?speed=instant&save=" + name)
	p.settle()
}

// coldWarsLastTurn has every kind of question that follows setup, but for a lone claim, with the moves to make there.
var coldWarsLastTurn = [][]string{
	{"draw", "discard security-a"},
	{"bid", "ask western-europe"}, {"amount", "amount 7"}, {"lend", "lend"}, {"bid", "bid-up-to 14"},
	{"gifts", "pass"}, {"bid", "pass", "bid 16", "bid 20", "pass"},
	{"seize", "expropriate congo soviet-union factory", "take-control", "done"},
	{"purchase", "convert agent", "buy military", "disband mediterranean", "give western-europe"}, {"amount", "higher", "amount 31"}, {"purchase", "done"},
	{"maneuver", "move diplomat deploy"}, {"destination", "to china"}, {"permit", "allow"},
	{"maneuver", "step-down factory andes", "demobilize japan", "move military japan"}, {"destination", "to deploy"}, {"maneuver", "done"},
	{"action", "assassination brazil soviet-union diplomat"}, {"reply", "play assassination", "play assassination", "pass-all"},
	{"action", "faction brazil", "expel congo western-europe diplomat", "degrade congo western-europe factory", "coup india"}, {"reply", "pass"},
	{"action", "offer china"}, {"want", "term keep-out egypt"}, {"pledge", "term entry"}, {"consider", "haggle"}, {"want", "term against soviet-union"},
	{"consider", "accept"}, {"action", "done"}, {"gifts", "pass"},
}

func TestLong_EveryKindOfDecisionInColdWarTakesRealClicks(t *testing.T) {
	p := sitDown(t, "")
	p.openColdWar("alone")
	p.play("claim")

	p.openColdWar("last-turn")
	p.activate("menu")
	p.activate("page Standing orders")
	p.activate("gifts=always")
	p.Do(chromedp.KeyEvent("\x1b"))
	for _, question := range coldWarsLastTurn {
		for _, move := range question[1:] {
			if kind := p.settle().Kind; kind != question[0] {
				t.Fatalf("before %q the page asks %q (%s), want %s", move, p.prompt(), kind, question[0])
			}
			p.play(move)
		}
	}
	// North America keeps 47 SP, earns 4 and a penalty of 5 from the Congo, and scores 12 for ruling it.
	const scores = "North America 68, the Soviet Union 17, China 30, Western Europe 54"
	if reason := p.wantResult().State().Result().Reason; !strings.Contains(reason, scores) {
		t.Errorf("the result is %q, want %s", reason, scores)
	}
}
