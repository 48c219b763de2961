//go:build !js

package scenes

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"brinkmanship/engine/match"
	"brinkmanship/engine/ui"
)

// naming is a dialog with one line to type in.
type naming struct {
	note
	letters []rune
	done    func(name string)
}

// askName asks for a game's name, and calls done unless the player cancels.
func (a *App) askName(name string, done func(name string)) {
	n := &naming{letters: []rune(name), done: done}
	n.note = note{app: a, id: "rename", form: form{title: "Name this game", width: 520, body: n.buildField, buttons: []ui.Button{
		{Key: "cancel", Label: "Cancel", OnClick: n.close},
		{Key: "accept", Label: "Rename", Tone: ui.Primary, OnClick: n.accept},
	}}}
	a.overlay = n
}

func (n *naming) update(time.Time) ui.Activity {
	const held, repeat = 24, 3
	before := string(n.letters)
	n.letters = ebiten.AppendInputChars(n.letters)
	if ticks := inpututil.KeyPressDuration(ebiten.KeyBackspace); ticks == 1 || ticks > held && ticks%repeat == 0 {
		n.letters = n.letters[:max(0, len(n.letters)-1)]
	}
	n.letters = n.letters[:min(len(n.letters), match.LongestName)]
	return ui.Activity{Changed: string(n.letters) != before}
}

// takes keeps for the name the keys that would otherwise click or zoom.
func (n *naming) takes(key ui.Key) bool { return len(key) == 1 }

func (n *naming) press(key ui.Key) {
	if key == ui.Enter {
		n.accept()
	}
	n.note.press(key)
}

func (n *naming) accept() {
	n.close()
	n.done(string(n.letters))
}

func (n *naming) buildField(body *ui.Node, area *ui.Rect) {
	field := area.CutTop(controlHeight)
	body.Fill(field, 6, ui.Paper)
	line := field.Inset(12, 11)
	line.CutLeft(body.Label(line, ui.Left, ui.Regular.At(16, ui.Ink), string(n.letters)) + 1)
	body.Fill(line.CutLeft(2), 0, ui.Ink)
}
