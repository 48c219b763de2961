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

// dialog has one field, with a caret and a selection that keys and the mouse move.
type dialog struct {
	field Field
	host  screen.Host
	buffer
	scroll ui.Scroll
	// size is the field's as it was last drawn, and dragging is set while the mouse selects.
	size     ui.Point
	dragging bool
	// offered is set for a line that is only to be copied, and outcome says what came of using the clipboard.
	offered bool
	outcome string
}

const fieldKey, caretKey, padding = "typed text", "caret", 11

func fieldStyle() ui.Style { return ui.Regular.At(16, ui.Ink) }

func newDialog(host screen.Host, f Field) *dialog {
	d := &dialog{field: f, host: host, buffer: buffer{letters: []rune(f.Text), longest: f.Longest}, scroll: ui.Scroll{FromEnd: true}}
	if d.selectAll(); f.Pad {
		d.anchor = d.caret
	}
	return d
}

// Ask opens a dialog with one field.
func Ask(host screen.Host, f Field) { host.OpenDialog(newDialog(host, f)) }

// Offer opens a dialog with a line to copy.
func Offer(host screen.Host, f Field) {
	d := newDialog(host, f)
	d.offered, d.scroll = true, ui.Scroll{}
	host.OpenDialog(d)
}

// Type puts text into a field's dialog as if it had been pasted, for a test that has no keyboard.
func Type(front screen.Screen, text string) {
	d := front.(*dialog)
	d.edit(func() { d.insert(text) })
}

const noClipboard = "The clipboard cannot be used. On Linux it needs xclip, xsel or wl-clipboard."

func (d *dialog) paste() {
	text, err := clipboard.ReadAll()
	if err != nil {
		d.outcome = noClipboard
		return
	}
	if text = strings.NewReplacer("\r", "", "\t", "    ").Replace(text); !d.field.Pad {
		text = strings.Join(strings.Fields(text), " ")
	}
	d.insert(text)
}

// copy puts the selection on the clipboard, and reports whether it could.
func (d *dialog) copy() bool {
	err := clipboard.WriteAll(d.selected())
	if err != nil {
		d.outcome = noClipboard
	} else if d.offered {
		d.outcome = "Copied."
	}
	return err == nil
}

func (d *dialog) Name() string { return d.field.Name }

// edit makes a change, passes it on, and reports whether anything looks different.
func (d *dialog) edit(change func()) bool {
	before, outcome := d.buffer, d.outcome
	change()
	typed := before.text() != d.text()
	if typed && d.field.Typed != nil {
		d.field.Typed(d.text())
	}
	moved := typed || before.caret != d.caret || before.anchor != d.anchor
	if moved && d.field.Pad {
		d.host.Stage().Invalidate()
		d.host.Stage().Show(caretKey)
	}
	return moved || outcome != d.outcome
}

func (d *dialog) Update(time.Time) ui.Activity {
	if d.offered {
		return ui.Activity{}
	}
	return ui.Activity{Changed: d.edit(func() {
		d.followKeys()
		d.followMouse()
	})}
}

// struck reports whether a key has just gone down, or is held and due to repeat.
func struck(key ebiten.Key) bool {
	const held, repeat = 24, 3
	ticks := inpututil.KeyPressDuration(key)
	return ticks == 1 || ticks > held && ticks%repeat == 0
}

func (d *dialog) followKeys() {
	// AltGr, with which many layouts write, counts as Control and Alt together.
	command := ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyAlt) || ebiten.IsKeyPressed(ebiten.KeyMeta)
	shift, rows := ebiten.IsKeyPressed(ebiten.KeyShift), d.rows(fieldStyle(), d.size.X-2*padding)
	switch at := d.caretRow(rows); {
	case command:
		d.followShortcuts()
	case struck(ebiten.KeyHome):
		d.moveTo(rows[at].from, shift)
	case struck(ebiten.KeyEnd):
		d.moveTo(rows[at].to, shift)
	case struck(ebiten.KeyArrowUp) && at > 0:
		d.moveTo(d.nearest(fieldStyle(), rows[at-1], d.offset(fieldStyle(), rows[at], d.caret)), shift)
	case struck(ebiten.KeyArrowDown) && at+1 < len(rows):
		d.moveTo(d.nearest(fieldStyle(), rows[at+1], d.offset(fieldStyle(), rows[at], d.caret)), shift)
	}
	if typed := ebiten.AppendInputChars(nil); len(typed) > 0 && !command {
		d.insert(string(typed))
	}
	switch {
	case struck(ebiten.KeyBackspace):
		d.erase(-1, command)
	case struck(ebiten.KeyDelete):
		d.erase(1, command)
	case struck(ebiten.KeyArrowLeft):
		d.step(-1, command, shift)
	case struck(ebiten.KeyArrowRight):
		d.step(1, command, shift)
	}
}

// followShortcuts goes by the letter on a key or, where that is not a Latin one, by the key's place.
func (d *dialog) followShortcuts() {
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		letter := strings.ToLower(ebiten.KeyName(key))
		if len(letter) != 1 {
			letter = strings.ToLower(key.String())
		}
		switch {
		case letter == "a":
			d.selectAll()
		case letter == "v":
			d.paste()
		case (letter == "c" || letter == "x") && d.selected() != "":
			if d.copy() && letter == "x" {
				d.insert("")
			}
		}
	}
}

func (d *dialog) followMouse() {
	pressed := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	if d.dragging = d.dragging && ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft); !pressed && !d.dragging {
		return
	}
	box, window, shown := d.host.Stage().Extent(fieldKey)
	at := ui.Pt(ebiten.CursorPositionF()).Mul(1 / ebiten.Monitor().DeviceScaleFactor())
	if !shown || pressed && !box.Shared(window).Contains(at) {
		return
	}
	at = at.Sub(box.Origin()).Mul(d.size.X / box.W).Sub(ui.Pt(padding, padding))
	rows := d.rows(fieldStyle(), d.size.X-2*padding)
	line := max(0, min(len(rows)-1, int(at.Y/fieldStyle().Leading())))
	d.moveTo(d.nearest(fieldStyle(), rows[line], at.X), d.dragging || ebiten.IsKeyPressed(ebiten.KeyShift))
	d.dragging = true
}

// Takes keeps for the field the keys that would otherwise click, zoom or move the focus.
func (d *dialog) Takes(key ui.Key) bool {
	return utf8.RuneCountInString(string(key)) == 1 || !d.offered && strings.HasPrefix(string(key), "arrow")
}

func (d *dialog) Press(key ui.Key) {
	switch {
	case key == ui.Escape:
		d.cancel()
	case key == ui.Enter && d.field.Pad:
		d.edit(func() { d.insert("\n") })
	case key == ui.Enter:
		d.accept()
	}
}

func (d *dialog) accept() { d.field.finish(d.host, d.text(), true) }
func (d *dialog) cancel() { d.field.finish(d.host, d.text(), false) }

func (d *dialog) Build(root *ui.Node, f *ui.Frame) {
	d.field.buildBack(root, f)
	buttons := []ui.Button{
		{Key: "cancel", Label: "Cancel", OnClick: d.cancel}, {Key: "paste", Label: "Paste", OnClick: func() { d.edit(d.paste) }},
		{Key: "accept", Label: d.field.Accept, Tone: ui.Primary, OnClick: d.accept},
	}
	if d.field.keeps() {
		buttons = buttons[1:]
	} else if d.offered {
		buttons = []ui.Button{{Key: "cancel", Label: "Close", OnClick: d.cancel}, {Key: "copy", Label: "Copy", Tone: ui.Primary, OnClick: func() { d.copy() }}}
	}
	forms.Form{Title: d.field.Title, Width: 520, Body: d.buildField, Buttons: buttons}.Build(root, &d.scroll, d.cancel)
}

func (d *dialog) buildField(body *ui.Node, area *ui.Rect) {
	const padHeight = 220
	if help := cmp.Or(d.outcome, d.field.Help); help != "" {
		body.Paragraph(area, forms.Prose, help)
		area.CutTop(padding)
	}
	style := fieldStyle()
	rows := d.rows(style, area.W-2*padding)
	height := float64(len(rows))*style.Leading() + 2*padding
	if d.field.Pad {
		height = max(height, padHeight)
	}
	// A drag selects, and so must not scroll.
	field := body.Add(&ui.Node{Key: fieldKey, Box: area.CutTop(height), OnDrag: func(ui.Point) {}})
	field.Fill(field.Bounds(), 6, ui.Paper)
	d.size = field.Box.Size()
	from, to := d.selection()
	for i, r := range rows {
		line := ui.Box(padding, padding+float64(i)*style.Leading(), area.W, style.Leading())
		if left, right := d.offset(style, r, from), d.offset(style, r, to); right > left {
			field.Fill(ui.Box(line.X+left, line.Y, right-left, line.H), 0, ui.Fade(ui.Blue, 0.3))
		}
		field.Label(line, ui.Left, style, string(d.letters[r.from:r.to]))
		if i == d.caretRow(rows) && !d.offered {
			caret := field.Add(&ui.Node{Key: caretKey, Box: ui.Box(line.X+d.offset(style, r, d.caret), line.Y, 2, line.H)})
			caret.Fill(caret.Bounds(), 0, ui.Ink)
		}
	}
}

// Share shows a line of text to pass on. The desktop has no address of its own, so it gives the query to add to a site's.
func Share(host screen.Host, title, text, query string) {
	paragraphs := []string{text}
	if query != "" {
		paragraphs = append(paragraphs, "Others can play it by adding "+query+" to the address of any "+screen.Program+" site.")
	}
	screen.OpenNote(host, "share", forms.Form{Title: title, Width: 520, Body: screen.Paragraphs(paragraphs...)})
}
