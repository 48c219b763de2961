//go:build !js

package table_test

import (
	"strings"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/game/newcoldwar"
	"brinkmanship/scenes/lobby"
)

// pageText is what the page says of the board.
func (p *program) pageText() (text string) {
	for _, passage := range p.Reading().Board {
		text += passage.Words + "\n"
	}
	return text
}

func TestThePageTellsHowFarEachObjectiveIs(t *testing.T) {
	h, _ := until(t, "newcoldwar", func(q *seat.Question) (seat.Option, bool) {
		return seat.Option{}, q.Options[0].Target.Kind == newcoldwar.Objective
	})
	objectives := h.app.Stored(t).State().View(h.app.Table().Told().Seat).(*newcoldwar.View).Objectives
	if len(objectives) == 0 {
		t.Fatal("the seat has no objectives")
	}
	for _, device := range []ui.Device{desktop, phone} {
		h.app.Stage().SetDevice(device)
		text := strings.ToLower(h.app.pageText())
		for _, objective := range objectives {
			for _, part := range objective.Parts {
				if want := strings.ToLower(part.Text + ": " + part.Status); !strings.Contains(text, want) {
					t.Errorf("the page lacks %q:\n%s", want, text)
				}
			}
		}
	}
}

func TestTheCubaTableSaysHowItIsWon(t *testing.T) {
	const rule = "2 victory markers ahead"
	in := &inspector{t: t, app: sit(t, "midnight", rules.Scenario{ID: "cuba", Seats: make([]rules.SeatInfo, 2)}, settings.Instant)}
	if in.app.Settle(); !in.shows(rule) || !strings.Contains(in.app.allText(), rule) {
		t.Error("the desktop does not say")
	}
	in.app.Stage().SetDevice(phone)
	if !in.shows(rule) {
		in.click("sheet")
	}
	if !in.shows(rule) {
		t.Error("a phone does not say")
	}
}

func withPack(t *testing.T, id, title string) *inspector {
	t.Helper()
	entry, err := game.OpenPack("pack.toml", []byte("pack.format = 1\npack.game = \""+id+"\"\npack.title = \""+title+"\"\n"))
	if err != nil {
		t.Fatal(err)
	}
	in := &inspector{t: t, app: newApp(t), reported: map[string]bool{}}
	in.app.Show(lobby.WithPack(in.app.App, entry, nil))
	return in
}

func TestTheTableAndTheListOfGamesNameAPack(t *testing.T) {
	for id := range boards {
		in := withPack(t, id, "House rules")
		in.click("start")
		in.onAll(func() {
			if in.look(); !in.shows("House rules") {
				t.Errorf("%s, %s: the table does not name its pack", id, in.device)
			}
		})
		in.app.Leave()
		if in.app.Stage().Invalidate(); !in.shows("pack: House rules") {
			t.Errorf("%s: the title screen does not name the game's pack", id)
		}
	}
}

func TestSetupSaysWhenAPacksLettersCannotBeDrawn(t *testing.T) {
	for title, want := range map[string]bool{"Холодная война": false, "Ψυχρός πόλεμος": false, "冷战": true} {
		if said := withPack(t, "midnight", title).shows("cannot be drawn"); said != want {
			t.Errorf("%s: it says so: %t", title, said)
		}
	}
}
