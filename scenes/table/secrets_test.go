//go:build !js

package table_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
	"brinkmanship/game/local"
	"brinkmanship/scenes/page"
	"brinkmanship/scenes/table"
)

// allText is everything that can be read now, on the canvas and in the page, tips included.
func (p *program) allText() string {
	state, reading := p.State(), p.Reading()
	text := append(p.Stage().Tree().Words(), state.Prompt, reading.Focus)
	for _, e := range state.Log {
		text = append(text, e.Text.Plain())
	}
	for _, move := range state.Moves {
		text = append(text, move.Label)
	}
	for _, passage := range slices.Concat(reading.Controls, reading.Board) {
		text = append(text, passage.Words, passage.Note)
	}
	return strings.Join(strings.Fields(strings.Join(text, " ")), " ")
}

// secretsOf lists the sentences of a match's log that not everyone may read, and the heading that a hand has.
func secretsOf(m *match.Match) []string {
	public := ""
	for _, e := range m.Log(rules.Nobody) {
		public += e.Text.Plain() + "\n"
	}
	secrets := []string{"Your hand, ", "YOUR HAND, ", "YOUR OBJECTIVES"}
	for _, e := range m.FullLog() {
		if text := e.Text.Plain(); e.Audience != 0 && !strings.Contains(public, text) {
			secrets = append(secrets, text)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(secrets)))
}

// prober works every control and key at a hand-over, and those of whatever they open.
type prober struct {
	t       *testing.T
	app     *program
	secrets []string
	tried   map[string]bool
}

func (p *prober) search(after string) {
	p.t.Helper()
	p.app.Settle()
	text := p.app.allText()
	for _, secret := range p.secrets {
		if strings.Contains(text, secret) {
			p.t.Fatalf("after %q the screen says %q", after, secret)
		}
	}
}

// kindOf puts together the controls that differ only in their place or their card.
func kindOf(key string) string {
	for _, prefix := range []string{"target|", "link ", "read ", "topic ", "see ", "scrub ", "only "} {
		if strings.HasPrefix(key, prefix) {
			return prefix
		}
	}
	return key
}

// endsHandOver matches the controls that are meant to: those that take the seat, leave, or change who plays.
var endsHandOver = regexp.MustCompile(`^(take seat|leave|play on|export|[a-z-]+=(human|random|easy|normal|hard.*))$`)

func (p *prober) place() string {
	state := p.app.State()
	return fmt.Sprint(state.Screen, state.Depth)
}

func (p *prober) workControls() {
	for here := p.place(); p.place() == here; {
		next := ""
		p.app.Stage().Tree().Walk(func(n *ui.Shown) bool {
			if next == "" && n.OnClick != nil && n.Key != "" && !p.tried[here+kindOf(n.Key)] && !endsHandOver.MatchString(n.Key) {
				next, p.tried[here+kindOf(n.Key)] = n.Key, true
			}
			return next == ""
		})
		if next == "" {
			return
		}
		if closes := strings.HasPrefix(next, "close") || next == "veil"; !closes {
			p.work(next, func() { p.app.Stage().Click(next) })
		}
	}
}

// work does something, searches the screen, works whatever it has opened, and comes back.
func (p *prober) work(what string, do func()) {
	depth := p.app.State().Depth
	do()
	if p.search(what); p.app.State().Depth > depth {
		p.workControls()
	}
	for p.app.State().Depth > depth {
		p.app.Command(page.Back, "")
		p.app.Stage().Invalidate()
	}
}

func TestNothingAtAHandOverShowsASecret(t *testing.T) {
	const handOvers, thoroughEvery = 48, 16
	for _, id := range []string{"newcoldwar", "coldwar"} {
		t.Run(id, func(t *testing.T) {
			app, rng := opened(t, local.Request{Game: id, Seats: "human,random,random,human", Seed: "7", Speed: "instant"}), rules.Rand(1)
			for seen := 0; seen < handOvers; app.Settle() {
				if app.Settle(); app.Question() != nil {
					// The person leaves their own things open.
					app.Stage().Press("r")
					app.Play(app.Question().Options[rng.IntN(len(app.Question().Options))].Name)
					continue
				}
				app.Stage().SetDevice([]ui.Device{desktop, phone}[seen/thoroughEvery%2])
				p := &prober{t, app, secretsOf(app.Stored(t)), map[string]bool{}}
				p.search("the hand-over")
				app.Stage().Click("look")
				keys := []string{"r", "l"}
				if seen++; seen%thoroughEvery == 0 {
					keys = strings.Split("r,l,h,z,o,v,s,m,?,/,2,3,4,1,enter, ,escape", ",")
					p.workControls()
				}
				for _, key := range keys {
					p.work(key, func() { app.Stage().Press(ui.Key(key)) })
				}
				app.Change(func(s *settings.Settings) { s.Speed, s.Size = settings.Instant, 100 })
				if app.Table().Told().Seat != rules.Nobody || len(p.secrets) < 5 && seen == handOvers {
					t.Fatalf("seat %d has the screen, and there are %d secrets to look for", app.Table().Told().Seat, len(p.secrets))
				}
				app.Play(table.HandOverMove)
			}
		})
	}
}
