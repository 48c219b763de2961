//go:build !js

package lobby

import (
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

// naming is a dialog with one line to type in.
type naming struct {
	*screen.Note
	app     App
	letters []rune
	done    func(name string)
}

// askName asks for a game's name, and calls done unless the player cancels.
func askName(app App, name string, done func(name string)) {
	n := &naming{app: app, letters: []rune(name), done: done}
	n.Note = screen.NewNote(app, "rename", forms.Form{Title: "Name this game", Width: 520, Body: n.buildField, Buttons: []ui.Button{
		{Key: "cancel", Label: "Cancel", OnClick: app.CloseDialog},
		{Key: "accept", Label: "Rename", Tone: ui.Primary, OnClick: n.accept},
	}})
	app.OpenDialog(n)
}

func (n *naming) Update(time.Time) ui.Activity {
	const held, repeat = 24, 3
	before := string(n.letters)
	n.letters = ebiten.AppendInputChars(n.letters)
	if ticks := inpututil.KeyPressDuration(ebiten.KeyBackspace); ticks == 1 || ticks > held && ticks%repeat == 0 {
		n.letters = n.letters[:max(0, len(n.letters)-1)]
	}
	n.letters = n.letters[:min(len(n.letters), rules.LongestName)]
	return ui.Activity{Changed: string(n.letters) != before}
}

// takes keeps for the name the keys that would otherwise click or zoom.
func (n *naming) Takes(key ui.Key) bool { return utf8.RuneCountInString(string(key)) == 1 }

func (n *naming) Press(key ui.Key) {
	if key == ui.Enter {
		n.accept()
	}
	n.Note.Press(key)
}

func (n *naming) accept() {
	n.app.CloseDialog()
	n.done(string(n.letters))
}

func (n *naming) buildField(body *ui.Node, area *ui.Rect) {
	field := area.CutTop(forms.ControlHeight)
	body.Fill(field, 6, ui.Paper)
	line := field.Inset(12, 11)
	line.CutLeft(body.Label(line, ui.Left, ui.Regular.At(16, ui.Ink), string(n.letters)) + 1)
	body.Fill(line.CutLeft(2), 0, ui.Ink)
}
