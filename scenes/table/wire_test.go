//go:build !js

package table_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/store/storetest"
	"brinkmanship/engine/ui"
	"brinkmanship/game/local"
	"brinkmanship/scenes/table"
)

// wire passes every request and update through JSON, as a network would.
type wire struct {
	seat.Connection
	t *testing.T
}

func carried[T any](t *testing.T, sent T) (received T) {
	data, err := json.Marshal(sent)
	if err == nil {
		err = json.Unmarshal(data, &received)
	}
	if err != nil {
		t.Fatal(err)
	}
	return received
}

func (w wire) Send(r seat.Request) { w.Connection.Send(carried(w.t, r)) }

func (w wire) Receive(now time.Time, pace seat.Pace) (seat.Update, bool) {
	u, ok := w.Connection.Receive(now, pace)
	if ok {
		u = carried(w.t, u)
	}
	return u, ok
}

// atTable starts a game for two people, and any bots, at a table that is joined to it by connect.
func atTable(t *testing.T, id string, connect func(seat.Connection) seat.Connection) *program {
	app := opened(t, local.Request{Speed: string(settings.Instant)})
	seats := append([]string{rules.Human, rules.Human}, slices.Repeat([]string{"random"}, scenariosOf(t, id)[0].Players()-2)...)
	g, err := local.NewDevice(storetest.New()).Open(local.Request{Game: id, Seats: strings.Join(seats, ","), Seed: "4"})
	if err != nil {
		t.Fatal(err)
	}
	shown, _ := app.BoardFor(g.Entry)
	sat, err := table.New(app.App, table.Game{Entry: g.Entry, Setup: g.Setup(), Board: shown, Connection: connect(g)})
	if err != nil {
		t.Fatal(err)
	}
	app.Show(sat)
	return app
}

func TestLong_WholeGamesLookTheSameWithEveryMessagePassedThroughJSON(t *testing.T) {
	for id := range boards {
		t.Run(id, func(t *testing.T) {
			direct := atTable(t, id, func(c seat.Connection) seat.Connection { return c })
			wired := atTable(t, id, func(c seat.Connection) seat.Connection { return wire{c, t} })
			both := func(do func(*program)) {
				for _, app := range []*program{direct, wired} {
					do(app)
					app.Settle()
				}
			}
			both(func(*program) {})
			for rng, asked := rules.Rand(1), 0; wired.Table().Told().Result == nil; asked++ {
				if asked%40 == 0 {
					tab := ui.Key(fmt.Sprint(1 + asked/40%4))
					for _, key := range []ui.Key{tab, "h", "r", ui.Escape, "z"} {
						both(func(app *program) { app.Stage().Press(key) })
						if got, want := wired.Reading(), direct.Reading(); !reflect.DeepEqual(got, want) {
							t.Fatalf("after %q at question %d the screen reads\n%v\nwant\n%v", key, asked, got, want)
						}
					}
				}
				got, want := wired.Table().Speech(), direct.Table().Speech()
				if got.Prompt != want.Prompt || !slices.Equal(got.Moves, want.Moves) || !slices.EqualFunc(got.Log, want.Log, rules.Entry.Equal) {
					t.Fatalf("question %d is %q, want %q", asked, got.Prompt, want.Prompt)
				}
				move := got.Moves[rng.IntN(len(got.Moves))].Name
				both(func(app *program) { app.Play(move) })
			}
			if got, want := wired.Table().Told().Result, direct.Table().Told().Result; !reflect.DeepEqual(got, want) {
				t.Errorf("the result is %+v, want %+v", got, want)
			}
		})
	}
}
