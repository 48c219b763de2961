// Package crash is the screen after a panic. It draws nothing of any game, since that may be what failed.
package crash

import (
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

// Screen says what went wrong, and offers the ways on.
type Screen struct {
	screen.Still
	Cause string
	// HasSave is set if a game was open, and AtRisk if that could not be saved.
	HasSave, AtRisk bool
	// Leave goes to the title screen, Report exports a bug report, and Reopen resumes the game.
	Leave, Report, Reopen func()

	scroll ui.Scroll
}

// Name is what the page's status calls it.
func (c *Screen) Name() string { return "crash" }

// Press ignores every key.
func (c *Screen) Press(ui.Key) {}

// Summary says what has become of the game.
func (c *Screen) Summary() string {
	switch {
	case !c.HasSave:
		return "This is a fault in " + screen.Program + ", not in anything you did. No saved game has been touched."
	case c.AtRisk:
		return "This is a fault in " + screen.Program + ", not in anything you did. Your game is as it stood before the fault, " +
			"but could not be saved: the bug report holds it, and opens like any save."
	}
	return "This is a fault in " + screen.Program + ", not in anything you did. Your game is saved as it stood before the fault."
}

// Build draws the message.
func (c *Screen) Build(root *ui.Node, _ *ui.Frame) {
	buttons := []ui.Button{{Key: "leave", Label: "Title screen", OnClick: c.Leave}, {Key: "bug report", Label: "Export a bug report", OnClick: c.Report}}
	if c.HasSave {
		buttons = append(buttons, ui.Button{Key: "reopen", Label: "Reopen the game", Tone: ui.Primary, OnClick: c.Reopen})
	}
	forms.Form{Title: "Something went wrong", Width: 640, Buttons: buttons, Body: func(n *ui.Node, area *ui.Rect) {
		n.Paragraph(area, forms.Prose, c.Summary())
		if c.HasSave {
			area.CutTop(10)
			n.Paragraph(area, forms.Prose, "The bug report is that save, hidden cards included, with the details of the fault. It goes nowhere unless you send it.")
		}
		area.CutTop(10)
		n.Paragraph(area, ui.Regular.At(12.5, ui.Alarm), words.Shorten(words.Plain(c.Cause), 300))
	}}.Build(root, &c.scroll, nil)
}
