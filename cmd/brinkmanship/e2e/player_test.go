//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"testing"
)

// player works the page as a person would, asking it only where things are.
type player struct {
	*Tab
	t *testing.T
}

type pageStatus struct {
	Screen, Kind, Seat string
	Played             int
}

type spot struct {
	X, Y  float64
	Plays bool
}

// sitDown opens an address in a small window.
func sitDown(t *testing.T, address string) player {
	t.Helper()
	return sitDownAt(t, unwatched(smallWindow), address)
}

func (p player) visit(address string) {
	p.t.Helper()
	p.Load(address)
	p.Wait(`document.getElementById("loading").hidden`)
}

// settle waits until the page has taken all input and has no move to make by itself.
func (p player) settle() pageStatus {
	p.t.Helper()
	p.Wait(`brinkmanship.status()?.running === false`)
	return Eval[pageStatus](p.Tab, `brinkmanship.status()`)
}

func (p player) clickAt(question, argument string) spot {
	p.t.Helper()
	p.Wait(`brinkmanship.status()`)
	at := Eval[spot](p.Tab, fmt.Sprintf(`brinkmanship.%s(%q) ?? {}`, question, argument))
	if at == (spot{}) {
		p.Screenshot("unreachable")
		p.t.Fatalf("nothing can be clicked for %q; the prompt is %q", argument, p.prompt())
	}
	p.Click(at.X, at.Y)
	return at
}

// press clicks the control with this key.
func (p player) press(key string) {
	p.t.Helper()
	p.clickAt("locate", key)
}

// play makes a move by clicking on the canvas, and checks that it was the move made.
func (p player) play(move string) {
	p.t.Helper()
	const mostClicks = 4
	before := p.settle().Played
	for clicks := 1; !p.clickAt("aim", move).Plays; clicks++ {
		if clicks == mostClicks {
			p.t.Fatalf("%d clicks did not play %q", clicks, move)
		}
	}
	p.Wait(`brinkmanship.status()`)
	if made := p.movePlayed(before); made != move {
		p.t.Fatalf("clicking for %q played %s", move, made)
	}
}

// storedSave is JavaScript, for an async function, for the text of the save that the address names.
const storedSave = `new TextDecoder().decode((await brinkmanshipStorage.get(["save-" + new URLSearchParams(location.search).get("save") + ".json"]))[0])`

// ofSave evaluates an expression in which save is the one that the address names.
func ofSave[T any](p player, expression string) T {
	p.t.Helper()
	return Eval[T](p.Tab, fmt.Sprintf(`(async () => { const save = JSON.parse(%s); return %s })()`, storedSave, expression))
}

// movePlayed is the name of the stored game's move with this index.
func (p player) movePlayed(index int) string {
	p.t.Helper()
	return ofSave[string](p, fmt.Sprintf(`save.moves[%d]?.[1] ?? "nothing"`, index))
}

func (p player) snapshot() string {
	p.t.Helper()
	return ofSave[string](p, "JSON.stringify(save.snapshot)")
}

// store puts a save where the page will find it.
func (p player) store(id string, save []byte) {
	p.t.Helper()
	text, err := json.Marshal(string(save))
	check(p.t, err)
	Eval[bool](p.Tab, fmt.Sprintf(`brinkmanshipStorage.put("save-%s.json", new TextEncoder().encode(%s)).then(() => true)`, id, text))
}

func (p player) moves() []string {
	p.t.Helper()
	return Eval[[]string](p.Tab, `[...document.querySelectorAll("#moves button[data-move]")].map(b => b.dataset.move)`)
}

func (p player) text(id string) string {
	p.t.Helper()
	return Eval[string](p.Tab, fmt.Sprintf(`document.getElementById(%q).textContent`, id))
}

func (p player) prompt() string { return p.text("prompt") }

func (p player) wantScreen(want string) {
	p.t.Helper()
	if got := p.settle().Screen; got != want {
		p.t.Fatalf("the screen is %q, want %q", got, want)
	}
}

// restartWithSeed starts the game on the table again with set dice, since the setup screen picks them at random.
func (p player) restartWithSeed(seed uint64) {
	p.t.Helper()
	p.wantScreen("table")
	m := p.stored()
	config := m.Config()
	query := url.Values{
		"game": {m.Game().Info().ID}, "scenario": {config.Scenario}, "seats": {strings.Join(config.Players, ",")},
		"seed": {fmt.Sprint(seed)}, "speed": {"instant"},
	}
	for option, value := range config.Options {
		query.Set(option, value)
	}
	p.visit("?" + query.Encode())
	p.wantScreen("table")
}

// cubaSeed gives a game of the Cuba scenario of a usual length.
const cubaSeed = 15875241258211722579
