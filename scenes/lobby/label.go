package lobby

import (
	"cmp"
	"fmt"
	"strings"

	"brinkmanship/engine/shelf"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

// continueButton opens a save. If that fails, it calls refused.
func continueButton(app App, save shelf.Label, refused func()) ui.Button {
	b := ui.Button{Key: "continue " + string(save.ID), Label: "Continue", Of: save.Title(), Tone: ui.Offered, OnClick: func() {
		if app.Resume(save.ID) != nil {
			refused()
		}
	}}
	if save.Fault != "" {
		b.Label, b.Tone = "Try to open", ui.Plain
	} else if save.Over {
		b.Label, b.Tone = "Review", ui.Plain
	}
	return b
}

func drawSavePanel(n *ui.Node) {
	n.Fill(n.Bounds(), 10, ui.Shelf)
	n.Outline(n.Bounds(), 10, 1, ui.Raised)
}

// describeSave cuts three lines about a save from the top of area.
func describeSave(n *ui.Node, area *ui.Rect, save shelf.Label) {
	line := func(height float64, style ui.Style, parts ...string) {
		text := strings.Join(strings.FieldsFunc(strings.Join(parts, "\x00"), func(r rune) bool { return r == 0 }), " · ")
		n.Label(area.CutTop(height), ui.Left, style, words.Shorten(words.Plain(text), 160))
	}
	title, game, stage, when := ui.Bold.At(14.5, ui.Bright), "", "", ""
	if save.Name != "" {
		game = save.Game
	}
	if save.Turn > 0 {
		stage = fmt.Sprint("turn ", save.Turn)
	}
	pack := ""
	if save.Pack != "" {
		pack = "pack: " + save.Pack
	}
	if !save.Saved.IsZero() {
		when = localTime(save.Saved).Format("2 Jan 2006, 15:04")
	}
	if save.Stage() == shelf.Deleted {
		title.Color = ui.Muted
	}
	if small := ui.Regular.At(12, ui.Muted); title.Width(save.Title())+small.Width(when)+12 <= area.W {
		n.Label(ui.Box(area.X, area.Y, area.W, 22), ui.Right, small, when)
		when = ""
	}
	line(22, title, save.Title())
	// A narrow row gives up the time, and then the scenario.
	scenario := save.Scenario
	for _, part := range []*string{&when, &scenario} {
		if forms.Help.Width(strings.Join([]string{game, scenario, stage, pack, when}, " · ")) > area.W/0.9 {
			*part = ""
		}
	}
	line(19, forms.Help, game, scenario, stage, pack, when)
	switch small := ui.Regular.At(12, ui.Muted); {
	case save.Stage() == shelf.Deleted:
		line(18, ui.Bold.At(12, ui.Bright), "Deleted. You can restore it until "+localTime(save.Deleted.Add(shelf.KeptDeleted)).Format("2 Jan")+".")
	case save.Unsaved:
		line(18, ui.Bold.At(12, ui.Alarm), "Not saved: export it before you close "+screen.Program+".")
	default:
		standing := cmp.Or(save.Result, save.Score)
		if small.Width(save.Players+" · "+standing) <= area.W || standing == "" {
			line(18, small, save.Players, standing)
		} else {
			line(18, small, standing)
		}
	}
}
