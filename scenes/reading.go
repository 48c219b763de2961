package scenes

import (
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
)

// reading is the screen in words, apart from the prompt, the moves and the log.
type reading struct {
	// Controls is any screen or dialog, as its tree reads.
	Controls []ui.Passage `json:"controls"`
	// Board describes the position, if a game is on the table.
	Board []ui.Passage `json:"board"`
	// Focus says what has the keyboard's focus on the canvas.
	Focus string `json:"focus"`
}

func (a *App) reading() reading {
	r := reading{Controls: a.stage.Read(""), Focus: a.stage.ReadFocus()}
	if t, ok := a.shownTable(); ok {
		// The page lists every move by itself, so the buttons that play or sort them would only repeat it.
		r.Controls = slices.DeleteFunc(r.Controls, func(p ui.Passage) bool {
			return t.picker.open == rules.Target{} && (strings.HasPrefix(p.Key, moveKey("")) || strings.HasPrefix(p.Key, verbKey("")))
		})
		r.Board = t.describe()
	}
	return r
}

// description is passages in the making.
type description []ui.Passage

func (d *description) heading(words string) {
	*d = append(*d, ui.Passage{Role: ui.Heading, Words: words})
}
func (d *description) say(words string) { *d = append(*d, ui.Passage{Role: ui.Prose, Words: words}) }

// describe tells the scores, the card, the dice, the hand, and then all that is on the open tab.
func (t *table) describe() []ui.Passage {
	var d description
	d.heading(t.board.Subtitle())
	for i := range t.session.Match.Scenario().Seats {
		seat, score := rules.Seat(i), ui.NewNode(ui.Box(0, 0, 150, 32))
		t.board.Score(score, seat)
		words := t.seatName(seat) + " (" + t.player(seat) + ")."
		for _, p := range score.Passages() {
			words += " " + p.Words
		}
		d.say(words)
	}
	if face, ok := t.board.Card(); ok {
		d.heading("The card being played")
		d.say(face.Aloud())
	}
	if roll := t.roll(); len(roll.Faces) > 0 {
		d.say(fmt.Sprint("Dice: ", strings.Trim(fmt.Sprint(roll.Faces), "[]"), ". ", roll.Caption))
	}
	for i, face := range t.hand() {
		if i == 0 {
			d.heading("Your hand")
		}
		d.say(face.Aloud())
	}
	d.heading(t.tabs[t.tab].Title)
	return append(d, t.describeTab()...)
}

// describeTab reads the open tab, even while a sheet covers it. A target is told by what the board knows of it.
func (t *table) describeTab() []ui.Passage {
	passages := t.app.stage.Read(boardPart)
	if t.openSheet() != noSheet {
		n := ui.NewNode(ui.Sized(leastBoard))
		if tab := t.tabs[t.tab]; tab.Map == nil {
			tab.Build(n, &Surface{&ui.Frame{Size: ui.Roomy}, t})
			passages = n.Passages()
		} else {
			for _, space := range tab.Map.Spaces() {
				passages = append(passages, ui.Passage{Key: targetKey(rules.Target{Kind: rules.Place, ID: space.ID})})
			}
		}
	}
	for i, p := range passages {
		target := targetOf(p.Key)
		if tip := t.board.Explain(target); tip != nil && strings.HasPrefix(p.Key, "target|") {
			passages[i] = ui.Passage{Role: ui.Prose, Key: p.Key, Words: tip.Sentences()}
			if t.overlays.shade != nil && target.Kind == rules.Place && t.overlays.shade(target.ID).Mark != "" {
				passages[i].Words += " " + t.overlays.title + ": " + t.overlays.shade(target.ID).Mark + "."
			}
		}
	}
	return slices.DeleteFunc(passages, func(p ui.Passage) bool { return p.Words == "" || strings.HasPrefix(p.Key, "zoom ") })
}
