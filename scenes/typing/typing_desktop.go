//go:build !js

package typing

import (
	"cmp"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

// dialog has one field, in which letters are added and taken away at the end.
type dialog struct {
	field   Field
	host    screen.Host
	letters []rune
	scroll  ui.Scroll
	// offered is set for a line that is only to be copied, and outcome says what came of using the clipboard.
	offered bool
	outcome string
}

// Ask opens a dialog with one field.
func Ask(host screen.Host, f Field) {
	host.OpenDialog(&dialog{field: f, host: host, letters: []rune(f.Text), scroll: ui.Scroll{FromEnd: true}})
}

// Offer opens a dialog with a line to copy.
func Offer(host screen.Host, f Field) {
	host.OpenDialog(&dialog{field: f, host: host, letters: []rune(f.Text), offered: true})
}

const noClipboard = "The clipboard cannot be used. On Linux it needs xclip, xsel or wl-clipboard."

func (d *dialog) paste() {
	text, err := clipboard.ReadAll()
	if err != nil {
		d.outcome = noClipboard
	}
	d.letters = append(d.letters, []rune(strings.Join(strings.Fields(text), " "))...)
}

func (d *dialog) copy() {
	if d.outcome = "Copied."; clipboard.WriteAll(d.field.Text) != nil {
		d.outcome = noClipboard
	}
}

func (d *dialog) Name() string { return d.field.Name }

func (d *dialog) Update(time.Time) ui.Activity {
	const held, repeat = 24, 3
	if d.offered {
		return ui.Activity{}
	}
	before := string(d.letters) + d.outcome
	if inpututil.IsKeyJustPressed(ebiten.KeyV) && (ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)) {
		d.paste()
	} else {
		d.letters = ebiten.AppendInputChars(d.letters)
	}
	if ticks := inpututil.KeyPressDuration(ebiten.KeyBackspace); ticks == 1 || ticks > held && ticks%repeat == 0 {
		d.letters = d.letters[:max(0, len(d.letters)-1)]
	}
	d.letters = d.letters[:min(len(d.letters), d.field.Longest)]
	return ui.Activity{Changed: string(d.letters)+d.outcome != before}
}

// Takes keeps for the field the keys that would otherwise click or zoom.
func (d *dialog) Takes(key ui.Key) bool { return utf8.RuneCountInString(string(key)) == 1 }

func (d *dialog) Press(key ui.Key) {
	switch {
	case key == ui.Escape:
		d.cancel()
	case key == ui.Enter && d.field.Pad:
		d.letters = append(d.letters, '\n')
	case key == ui.Enter:
		d.accept()
	}
}

func (d *dialog) accept() { d.field.finish(d.host, string(d.letters), true) }
func (d *dialog) cancel() { d.field.finish(d.host, string(d.letters), false) }

func (d *dialog) Build(root *ui.Node, f *ui.Frame) {
	d.field.buildBack(root, f)
	buttons := []ui.Button{
		{Key: "cancel", Label: "Cancel", OnClick: d.cancel}, {Key: "paste", Label: "Paste", OnClick: d.paste},
		{Key: "accept", Label: d.field.Accept, Tone: ui.Primary, OnClick: d.accept},
	}
	if d.field.Pad {
		buttons = buttons[1:]
	} else if d.offered {
		buttons = []ui.Button{{Key: "cancel", Label: "Close", OnClick: d.cancel}, {Key: "copy", Label: "Copy", Tone: ui.Primary, OnClick: d.copy}}
	}
	forms.Form{Title: d.field.Title, Width: 520, Body: d.buildField, Buttons: buttons}.Build(root, &d.scroll, d.cancel)
}

func (d *dialog) buildField(body *ui.Node, area *ui.Rect) {
	const padding, padHeight = 11, 220
	if help := cmp.Or(d.outcome, d.field.Help); help != "" {
		body.Paragraph(area, forms.Prose, help)
		area.CutTop(padding)
	}
	style := ui.Regular.At(16, ui.Ink)
	text, inside := &ui.Node{}, ui.Box(area.X+padding, area.Y+padding, area.W-2*padding, 0)
	var caret ui.Rect
	for line := range strings.SplitSeq(string(d.letters), "\n") {
		block := style.Wrap(line, inside.W)
		caret = ui.Box(inside.X, inside.Y, 2, style.Leading())
		if len(block.Pieces) > 0 {
			last := block.Pieces[len(block.Pieces)-1].Box
			caret = caret.Moved(last.Right()+1, last.Y)
		}
		inside.CutTop(max(style.Leading(), text.Text(inside.X, inside.Y, block)))
	}
	height := inside.Y + padding - area.Y
	if d.field.Pad {
		height = max(height, padHeight)
	}
	body.Fill(area.CutTop(height), 6, ui.Paper)
	if !d.offered {
		text.Fill(caret, 0, ui.Ink)
	}
	body.Add(text)
}

// Share shows a line of text to pass on. The desktop has no address of its own, so it gives the query to add to a site's.
func Share(host screen.Host, title, text, query string) {
	paragraphs := []string{text}
	if query != "" {
		paragraphs = append(paragraphs, "Others can play it by adding "+query+" to the address of any "+screen.Program+" site.")
	}
	screen.OpenNote(host, "share", forms.Form{Title: title, Width: 520, Body: screen.Paragraphs(paragraphs...)})
}
