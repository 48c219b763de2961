//go:build !js

package scenes_test

import (
	"strings"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/store"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/scenes"
	"brinkmanship/scenes/midnight"
	"brinkmanship/scenes/session"
)

var smallest = ui.Pt(1280, 720)

// forgetful is a store that keeps nothing.
type forgetful struct{}

func (forgetful) Get(string) ([]byte, error) { return nil, store.ErrNotFound }
func (forgetful) Put(string, []byte) error   { return nil }
func (forgetful) Delete(string) error        { return nil }
func (forgetful) Keys() ([]string, error)    { return nil, nil }

func sit(t *testing.T, scenario string) *scenes.App {
	t.Helper()
	board, err := midnight.NewBoard()
	if err != nil {
		t.Fatal(err)
	}
	app := scenes.NewApp(session.NewShelf(forgetful{}), map[string]scenes.Board{"midnight": board})
	if err := app.Open(session.Request{Scenario: scenario, Seats: "human,human", Seed: "5", Speed: "instant"}); err != nil {
		t.Fatal(err)
	}
	return app
}

// TestEveryPositionCanBeReadAndPlayed builds the smallest table at each question of a random game.
func TestEveryPositionCanBeReadAndPlayed(t *testing.T) {
	reported := map[string]bool{}
	for _, scenario := range game.All()[0].Info().Scenarios {
		t.Run(scenario.ID, func(t *testing.T) {
			fault := func(what, words string) {
				if !reported[what+words] {
					reported[what+words] = true
					t.Errorf("%s: %q", what, words)
				}
			}
			app, rng := sit(t, scenario.ID), rules.Rand(1)
			for asked := 0; ; asked++ {
				app.Settle()
				if asked%10 == 0 || app.Session().Match.Over() {
					for _, screen := range app.Tabs(smallest) {
						checkWords(screen, fault)
					}
				}
				d := app.Session().Decision
				if d == nil {
					return
				}
				if !app.PromptFits(smallest.X) {
					fault("prompt too long", d.Text+" "+d.Hint)
				}
				for _, o := range d.Options {
					if !app.CanReach(o.Name) {
						fault("out of reach", o.Name)
					}
				}
				app.Play(d.Options[rng.IntN(len(d.Options))].Name)
			}
		})
	}
}

func checkWords(screen *ui.Node, fault func(what, words string)) {
	for _, words := range screen.Words() {
		if strings.HasSuffix(words, "…") {
			fault("cut short", words)
		}
		if strings.ContainsAny(words, "{}|") {
			fault("raw markup", words)
		}
		if strings.ContainsFunc(words, func(letter rune) bool { return !ui.Regular.Has(letter) }) {
			fault("missing glyph", words)
		}
	}
}
