// Package typing is the dialog in which a player types: a name, a note, a link, or words to search for.
package typing

import (
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/screen"
)

// Field describes what is to be typed.
type Field struct {
	// Name is what the page's status calls the dialog, and Element is the id of its field in the page.
	Name, Element string
	// Title stands above the field, and Accept on the button that takes the text.
	Title, Accept string
	// Help, if set, stands between the title and the field.
	Help string
	// Text is what the field starts with, and Longest the most letters that it takes.
	Text    string
	Longest int
	// Pad makes it a field of many lines, which keeps its text however it is closed.
	Pad bool
	// Keep has a field of one line do the same.
	Keep bool
	// Typed, if set, is given the text whenever that changes.
	Typed func(text string)
	// Done is given the text, unless the player cancels.
	Done func(text string)
	// Back, if set, is the dialog to return to. It stays in view.
	Back screen.Screen
}

func (f Field) keeps() bool { return f.Pad || f.Keep }

func (f Field) buildBack(root *ui.Node, frame *ui.Frame) {
	if f.Back != nil {
		f.Back.Build(root, frame)
	}
}

func (f Field) finish(host screen.Host, text string, accepted bool) {
	if host.CloseDialog(); f.Back != nil {
		host.OpenDialog(f.Back)
	}
	if (accepted || f.keeps()) && f.Done != nil {
		f.Done(text)
	}
}
