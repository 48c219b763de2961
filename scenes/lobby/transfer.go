package lobby

import (
	"fmt"
	"time"

	"brinkmanship/engine/shelf"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/files"
	"brinkmanship/scenes/parts/forms"
)

// transferring is the dialog that shows how far an export or an import of many games has come.
type transferring struct {
	form     forms.Form
	app      App
	transfer *shelf.Transfer
	// finish follows the last game, and stop the player's ending it sooner.
	finish, stop func()
	scroll       ui.Scroll
}

func showTransfer(app App, title string, transfer *shelf.Transfer, finish, stop func()) {
	app.OpenDialog(&transferring{app: app, transfer: transfer, finish: finish, stop: stop, form: forms.Form{
		Title: title, Width: 460, Buttons: []ui.Button{{Key: "stop", Label: "Stop", OnClick: stop}},
		Body: func(n *ui.Node, area *ui.Rect) {
			n.Paragraph(area, forms.Prose, fmt.Sprintf("%d of %s", transfer.Done, words.Count(transfer.Total, "game")))
			bar := area.CutTop(20).Inset(0, 7)
			n.Fill(bar, 3, ui.Raised)
			n.Fill(bar.CutLeft(bar.W*float64(transfer.Done)/float64(max(1, transfer.Total))), 3, ui.Accent)
		},
	}})
}

func (t *transferring) Name() string { return "transfer" }

// Build ignores a click beside the dialog, which should not end minutes of work.
func (t *transferring) Build(root *ui.Node, _ *ui.Frame) { t.form.Build(root, &t.scroll, nil) }

func (t *transferring) Press(key ui.Key) {
	if key == ui.Escape {
		t.stop()
	}
}

func (t *transferring) Update(time.Time) ui.Activity {
	const longestRun = 200 * time.Millisecond
	for began := time.Now(); time.Since(began) < longestRun; {
		if !t.transfer.Step() {
			t.app.CloseDialog()
			t.finish()
			break
		}
	}
	return ui.Activity{Changed: true, Busy: true}
}

// reportFaults says how many games failed, and why the first did.
func reportFaults(app App, t *shelf.Transfer, done string) {
	if len(t.Faults) > 0 {
		app.Report(fmt.Errorf("%d of %s could not be %s; %w", len(t.Faults), words.Count(t.Total, "game"), done, t.Faults[0]))
	}
}

func exportAllButton(app App) ui.Button {
	return ui.Button{Key: "export all", Label: "Export all games", Size: 13, OnClick: func() {
		t, err := app.Shelf().ExportAll()
		if app.Report(err); err == nil {
			showTransfer(app, "Exporting all games", t, func() {
				app.ExportFile(files.Name("games "+localTime(time.Now()).Format(time.DateOnly), ".zip"), t.Archive)
				reportFaults(app, t, "exported")
			}, app.CloseDialog)
		}
	}}
}

// ShowImport follows the import of an archive, and then lists the games.
func ShowImport(app App, t *shelf.Transfer) {
	list := func() {
		app.Show(NewSaves(app))
		news := words.Capital(words.Count(t.Done-t.Present, "game")) + " imported."
		if t.Present > 0 {
			news += fmt.Sprintf(" Already here: %d.", t.Present)
		}
		if t.Done < t.Total {
			news += fmt.Sprintf(" Import the file again for the other %d.", t.Total-t.Done)
		}
		app.Tell(news)
		reportFaults(app, t, "imported")
	}
	showTransfer(app, "Importing games", t, list, list)
}
