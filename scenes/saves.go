package scenes

import (
	"fmt"
	"strings"
	"time"

	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/files"
	"brinkmanship/scenes/session"
)

const (
	// controlHeight suits a finger.
	controlHeight = 44
	// Below narrowWidth, what would stand side by side is stacked.
	narrowWidth = 700
	saveHeight  = 80
)

var proseStyle = ui.Regular.At(14.5, ui.Muted)

// saveList is the screen of all saved games.
type saveList struct {
	app    *App
	saves  []session.Label
	scroll ui.Scroll
}

func (a *App) showSaves() {
	a.leave()
	list := &saveList{app: a}
	a.screen = list
	list.after(nil)
}

// after reports how a change went, and reads the shelf again.
func (l *saveList) after(err error) {
	l.app.report(err)
	l.saves, err = l.app.shelf.Labels()
	l.app.report(err)
}

func (l *saveList) name() string                 { return "saves" }
func (l *saveList) update(time.Time) ui.Activity { return ui.Activity{} }

func (l *saveList) press(key ui.Key) {
	if key == ui.Escape {
		l.app.leave()
	}
}

func (l *saveList) build(root *ui.Node, _ *ui.Frame) {
	l.app.backdrop(root, l.app.games()[0].ID)
	n := root.Child(ui.Around(root.Bounds().Centre(), min(1080, root.Box.W-12), min(800, root.Box.H-16)))
	n.Fill(n.Bounds(), 14, ui.Fade(ui.Panel, 0.94))
	n.Outline(n.Bounds(), 14, 1, ui.Raised)
	area := n.Bounds().Inset(min(30, n.Box.W/24), 14)
	heading := area.CutTop(controlHeight)
	n.Button(heading.CutRight(72), ui.Button{Key: "back", Label: "Back", OnClick: l.app.leave})
	heading.CutRight(ui.ButtonGap)
	n.Button(heading.CutRight(84), l.app.importButton())
	n.Label(heading, ui.Left, ui.Title.At(min(28, area.W/14), ui.Bright), "Saved games")
	area.CutTop(6)

	rows, line := &ui.Node{}, ui.Box(0, 0, area.W, 0)
	for i, save := range l.saves {
		if i == 0 || save.Over != l.saves[i-1].Over {
			section(rows, &line, map[bool]string{false: "In progress", true: "Finished"}[save.Over])
		}
		l.buildRow(rows, &line, save)
		line.CutTop(8)
	}
	line.CutTop(4)
	rows.Paragraph(&line, helpStyle, "Games are saved on this device after every move. Export one to keep a copy, or to play it "+
		"elsewhere; import it there, or drop the file on the window.")
	area.W += 14
	contents, _ := l.scroll.View(n, area, line.Y)
	contents.Add(rows)
}

// buildRow cuts a save with its buttons from the top of area.
func (l *saveList) buildRow(parent *ui.Node, area *ui.Rect, save session.Label) {
	const padding, buttonsWidth = 12, 440
	buttons := l.buttons(save)
	n := parent.Child(area.CutTop(0))
	inside := ui.Box(padding, 10, n.Box.W-2*padding, 0)
	var row ui.Rect
	if n.Box.W >= narrowWidth {
		row = inside.CutRight(buttonsWidth)
		row.Y, row.H = (saveHeight-controlHeight)/2, controlHeight
		inside.CutRight(padding)
	}
	describeSave(n.Child(n.Bounds()), &inside, save)
	if save.Fault != "" && !save.Deleted {
		n.Child(n.Bounds()).Paragraph(&inside, ui.Regular.At(12.5, ui.Alarm), "It will not open: "+shorten(words.Plain(save.Fault), 300))
	}
	if row.W == 0 {
		inside.CutTop(6)
		row = inside.CutTop(controlHeight)
	}
	n.Box.H = max(saveHeight, inside.Y+10)
	area.CutTop(n.Box.H)
	drawSavePanel(n)
	gap := min(ui.ButtonGap, row.W/80)
	each := (row.W - 4*gap) / 5
	if len(buttons) < 5 {
		each = min(110, (row.W-2*gap)/3)
	}
	row.CutLeft(row.W - float64(len(buttons))*(each+gap) + gap)
	for _, b := range buttons {
		b.Size = min(14, each/5.3)
		n.Button(row.CutLeft(each), b)
		row.CutLeft(gap)
	}
}

func (l *saveList) buttons(save session.Label) []ui.Button {
	a, id := l.app, save.ID
	button := func(verb string, do func()) ui.Button {
		return ui.Button{Key: strings.ToLower(verb) + " " + string(id), Label: verb, Of: save.Title(), OnClick: do}
	}
	if save.Deleted {
		undo := button("Undo", func() { l.after(a.shelf.Undelete(id)) })
		undo.Tone = ui.Primary
		return []ui.Button{undo}
	}
	open := a.continueButton(save, func() { l.after(nil) })
	export := button("Export", func() { a.exportSave(save) })
	remove := button("Delete", func() { l.after(a.shelf.Delete(id)) })
	if save.Fault != "" {
		return []ui.Button{open, export, remove}
	}
	// Undo appears where Delete was, so a double click leaves the game as it is.
	return []ui.Button{open,
		button("Replay", func() { a.replay(id, 0) }),
		button("Rename", func() { a.askName(save.Name, func(name string) { l.after(a.shelf.Rename(id, name)) }) }),
		export, remove}
}

// continueButton opens a save. If that fails, it calls refused.
func (a *App) continueButton(save session.Label, refused func()) ui.Button {
	b := ui.Button{Key: "continue " + string(save.ID), Label: "Continue", Of: save.Title(), Tone: ui.Offered, OnClick: func() {
		if a.sit(a.shelf.Resume(save.ID)) != nil {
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
func describeSave(n *ui.Node, area *ui.Rect, save session.Label) {
	line := func(height float64, style ui.Style, parts ...string) {
		text := strings.Join(strings.FieldsFunc(strings.Join(parts, "\x00"), func(r rune) bool { return r == 0 }), " · ")
		n.Label(area.CutTop(height), ui.Left, style, shorten(words.Plain(text), 160))
	}
	title, game, stage, when := ui.Bold.At(14.5, ui.Bright), "", "", ""
	if save.Name != "" {
		game = save.Game
	}
	if save.Turn > 0 {
		stage = fmt.Sprint("turn ", save.Turn)
	}
	if !save.Saved.IsZero() {
		when = save.Saved.Local().Format("2 Jan 2006, 15:04")
	}
	if save.Deleted {
		title.Color = ui.Muted
	}
	line(22, title, save.Title())
	line(19, helpStyle, game, save.Scenario, stage)
	switch small := ui.Regular.At(12, ui.Muted); {
	case save.Deleted:
		line(18, ui.Bold.At(12, ui.Bright), "Deleted. You can undo this until you close "+Name+".")
	case save.Unsaved:
		line(18, ui.Bold.At(12, ui.Alarm), "Not saved: export it before you close "+Name+".")
	case save.Result != "":
		line(18, small, when, save.Result)
	case small.Width(when+" · "+save.Players) > area.W/0.9:
		line(18, small, when)
	default:
		line(18, small, when, save.Players)
	}
}

func saveFileName(save session.Label) string {
	title := save.Name
	if title == "" {
		title = save.Game + " " + save.Scenario
	}
	if save.Turn > 0 {
		title = fmt.Sprintf("%.40s turn %d", title, save.Turn)
	}
	return files.Name(title, ".json")
}

func (a *App) exportSave(save session.Label) {
	data, err := a.shelf.Export(save.ID)
	if a.report(err); err == nil {
		a.exportFile(saveFileName(save), data)
	}
}

// exportGame gives the player the game on the table as it stands, whatever the shelf holds.
func (t *table) exportGame() {
	t.app.exportFile(saveFileName(t.session.Label()), t.session.Match.Save())
}

func (a *App) importButton() ui.Button {
	return ui.Button{Key: "import", Label: "Import", OnClick: func() { a.pickFile("Import a saved game", ".json", a.importSave) }}
}

// importSave adds a save to the shelf as a game of its own, and goes to its table.
func (a *App) importSave(f files.File) error {
	if isPack(f) {
		return a.loadPack(f)
	}
	s, err := a.shelf.Import(f.Data)
	if err != nil {
		return err
	}
	return a.sit(s, nil)
}
