package screen

import (
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
)

// Note is a form that lies over any screen until it is closed.
type Note struct {
	Still
	Form forms.Form

	host   Host
	name   string
	scroll ui.Scroll
}

// NewNote returns a dialog that has only the form's own buttons.
func NewNote(host Host, name string, form forms.Form) *Note {
	return &Note{Form: form, host: host, name: name}
}

// OpenNote shows a form with a button to close it.
func OpenNote(host Host, name string, form forms.Form) {
	form.Buttons = append(form.Buttons, ui.Button{Key: "close " + name, Label: "Close", Tone: ui.Primary, OnClick: host.CloseDialog})
	host.OpenDialog(NewNote(host, name, form))
}

// Paragraphs is the body of a form that only has something to say.
func Paragraphs(texts ...string) func(*ui.Node, *ui.Rect) {
	return func(n *ui.Node, area *ui.Rect) {
		for i, text := range texts {
			if i > 0 {
				area.CutTop(10)
			}
			n.Paragraph(area, forms.Prose, text)
		}
	}
}

// Name is what the page's status calls it.
func (n *Note) Name() string { return n.name }

// Build draws the form.
func (n *Note) Build(root *ui.Node, _ *ui.Frame) { n.Form.Build(root, &n.scroll, n.host.CloseDialog) }

// Press closes it for Escape and Enter.
func (n *Note) Press(key ui.Key) {
	if key == ui.Escape || key == ui.Enter {
		n.host.CloseDialog()
	}
}
