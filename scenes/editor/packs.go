package editor

import (
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game"
	"brinkmanship/scenes/files"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

func (x *index) listPacks() { x.others = x.app.Packs().OtherPacks(x.work.builtIn) }

// buildPacks is the tab for the pack as a whole, and for the others on this device.
func (x *index) buildPacks(n *ui.Node, area *ui.Rect) {
	w := x.work
	forms.Section(n, area, "In use")
	n.Paragraph(area, ui.Bold.At(16, ui.Bright), w.Title())
	summary := "no changes"
	if w.sound.Pack != nil {
		summary = w.sound.Pack.Summary()
	}
	n.Paragraph(area, forms.Help, "It holds only what differs from our content: "+words.Shorten(summary, 300)+". An export is a text file that you can pass on, or edit by hand and load again.")
	area.CutTop(8)
	n.Row(area, 36,
		ui.Button{Key: "rename pack", Label: "Rename", OnClick: func() {
			x.askName("The name of the pack", w.Title(), func(name string) {
				w.Rename(name)
				w.keep()
			})
		}},
		ui.Button{Key: "export pack", Label: "Export", Tone: ui.Offered, OnClick: func() { x.export(game.KeptPack{Title: w.Title(), Text: w.Text()}) }},
		ui.Button{Key: "new pack", Label: "Start another", OnClick: func() { x.use("") }},
		ui.Button{Key: "load pack", Label: "Load a file…", OnClick: func() { x.app.PickFile("Load a pack", ".toml", ".txt") }},
	)
	area.CutTop(14)
	forms.Section(n, area, "Also kept here")
	if len(x.others) == 0 {
		n.Paragraph(area, forms.Help, "When you start or load another pack, this one is kept here.")
	}
	for _, pack := range x.others {
		line := area.CutTop(ui.Reach(36))
		for _, b := range []ui.Button{
			{Key: "delete " + pack.Key, Label: "Delete", OnClick: func() { x.askToDelete(pack) }},
			{Key: "export " + pack.Key, Label: "Export", OnClick: func() { x.export(pack) }},
			{Key: "use " + pack.Key, Label: "Use", OnClick: func() { x.use(pack.Key) }},
		} {
			b.Of, b.Size = pack.Title, 13
			n.Button(line.CutRight(b.Width()), b)
			line.CutRight(ui.ButtonGap)
		}
		n.Label(line, ui.Left, ui.Bold.At(14, ui.Bright), pack.Title)
		area.CutTop(ui.ButtonGap)
	}
}

func (x *index) export(pack game.KeptPack) {
	x.app.ExportFile(files.Name(x.work.builtIn.Info().ID+" "+pack.Title, ".toml"), []byte(pack.Text))
}

func (x *index) use(key string) {
	// A draft that the device would not take is not left behind.
	if x.work.keep(); x.work.kept != x.work.Text() {
		return
	}
	err := x.app.Packs().UsePack(x.work.builtIn, key)
	if err == nil {
		err = x.takeUp(x.work.builtIn)
	}
	x.app.Report(err)
	x.work.choose()
	x.Editor.index.turnTo(packsTab)
}

func (x *index) askToDelete(pack game.KeptPack) {
	x.app.OpenDialog(screen.NewNote(x.app, "delete pack", forms.Form{
		Title: "Delete this pack?", Width: 460,
		Body: screen.Paragraphs("“" + pack.Title + "” cannot be brought back unless you have exported it. Saved games keep their own copies."),
		Buttons: []ui.Button{
			{Key: "cancel", Label: "Keep it", OnClick: x.app.CloseDialog},
			{Key: "delete", Label: "Delete", Tone: ui.Primary, OnClick: func() {
				x.app.CloseDialog()
				x.app.Report(x.app.Packs().DeletePack(pack.Key))
				x.listPacks()
			}},
		},
	}))
}
