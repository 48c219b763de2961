package scenes

import (
	"fmt"
	"runtime"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/version"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/files"
	"brinkmanship/scenes/session"
)

// crash is the screen after a panic. It draws nothing of any game, since that may be what failed.
type crash struct {
	app            *App
	cause, account string
	id             session.SaveID
	save           []byte
	// repeats counts the panics since this screen came up.
	repeats int
	scroll  ui.Scroll
}

// Survive drops whatever was on the screen, unsaved, and says what went wrong.
func (a *App) Survive(cause any, stack []byte) {
	const mostRepeats = 10
	if c, ok := a.screen.(*crash); ok {
		if c.repeats++; c.repeats > mostRepeats {
			panic(cause)
		}
		a.overlay, a.notice = nil, notice{}
		return
	}
	c := &crash{app: a, cause: fmt.Sprint(cause)}
	c.id, c.save = a.shelf.LastSave()
	doing := fmt.Sprintf("in %T", a.screen)
	if t, ok := a.screen.(*table); ok {
		moves := t.session.Match.Record()
		if doing = fmt.Sprint("at move ", len(moves)); len(moves) > 0 {
			doing += ", " + moves[len(moves)-1].Move
		}
	}
	c.account = account(fmt.Sprintf("panic %s: %s\n%s", doing, c.cause, stack))
	a.show(c)
}

// account heads a fault with the build that had it.
func account(fault string) string {
	return fmt.Sprintf("%s %s on %s/%s\n%s", Name, version.String(), runtime.GOOS, runtime.GOARCH, fault)
}

// reportButton exports a save with an account of the fault that followed it.
func (a *App) reportButton(save func() []byte, account string) ui.Button {
	return ui.Button{Key: "bug report", Label: "Bug report", OnClick: func() {
		if save := save(); save != nil {
			a.exportFile(files.Name("bug report", ".json"), match.BugReport(save, account))
		} else {
			a.exportFile(files.Name("bug report", ".txt"), []byte(account))
		}
	}}
}

func (c *crash) name() string                 { return "crash" }
func (c *crash) update(time.Time) ui.Activity { return ui.Activity{} }
func (c *crash) press(ui.Key)                 {}

func (c *crash) summary() string {
	switch {
	case c.save == nil:
		return "This is a fault in " + Name + ", not in anything you did. No saved game has been touched."
	case c.app.shelf.AtRisk():
		return "This is a fault in " + Name + ", not in anything you did. Your game is as it stood before the fault, " +
			"but could not be saved: the bug report holds it, and opens like any save."
	}
	return "This is a fault in " + Name + ", not in anything you did. Your game is saved as it stood before the fault."
}

func (c *crash) build(root *ui.Node, _ *ui.Frame) {
	a := c.app
	buttons := []ui.Button{{Key: "leave", Label: "Title screen", OnClick: a.leave}, a.reportButton(func() []byte { return c.save }, c.account)}
	buttons[1].Label = "Export a bug report"
	if c.save != nil {
		buttons = append(buttons, ui.Button{Key: "reopen", Label: "Reopen the game", Tone: ui.Primary, OnClick: func() { a.sit(a.shelf.Resume(c.id)) }})
	}
	form{title: "Something went wrong", width: 640, buttons: buttons, body: func(n *ui.Node, area *ui.Rect) {
		n.Paragraph(area, proseStyle, c.summary())
		if c.save != nil {
			area.CutTop(10)
			n.Paragraph(area, proseStyle, "The bug report is that save, hidden cards included, with the details of the fault. It goes nowhere unless you send it.")
		}
		area.CutTop(10)
		n.Paragraph(area, ui.Regular.At(12.5, ui.Alarm), shorten(words.Plain(c.cause), 300))
	}}.build(root, &c.scroll, nil)
}
