package lobby

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/shelf"
	"brinkmanship/engine/store"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/files"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
	"brinkmanship/scenes/typing"
)

const saveHeight = 80

// saveList is the screen of all saved games.
type saveList struct {
	app    App
	saves  []shelf.Label
	safety *safety
	// page is which [savesOnPage] of them are listed.
	page   int
	scroll ui.Scroll
}

// savesOnPage keeps a list of a thousand games as quick to draw as one of a few.
const savesOnPage = 25

// NewSaves returns the screen of all saved games.
func NewSaves(app App) screen.Screen {
	l := &saveList{app: app, safety: newSafety(app)}
	l.after(nil)
	return l
}

// after reports how a change went, and reads the shelf again. A game that has just been deleted or
// restored keeps its row, so that nothing else comes under the pointer.
func (l *saveList) after(err error) {
	l.app.Report(err)
	before := map[shelf.ID]int{}
	for i, save := range l.saves {
		before[save.ID] = i
	}
	l.saves, err = l.app.Shelf().Labels()
	l.app.Report(err)
	slices.SortStableFunc(l.saves, func(a, b shelf.Label) int { return before[a.ID] - before[b.ID] })
}

func (l *saveList) Name() string { return "saves" }

func (l *saveList) Update(time.Time) ui.Activity { return ui.Activity{Changed: l.safety.answered()} }

func (l *saveList) Press(key ui.Key) {
	if key == ui.Escape {
		l.app.Leave()
	}
}

var stageTitles = []string{shelf.InProgress: "In progress", shelf.Finished: "Finished", shelf.Deleted: "Deleted"}

func (l *saveList) Build(root *ui.Node, _ *ui.Frame) {
	backdrop(l.app, root, l.app.Games()[0].ID)
	n := root.Child(ui.Around(root.Bounds().Centre(), min(1080, root.Box.W-12), min(800, root.Box.H-16)))
	n.Fill(n.Bounds(), 14, ui.Fade(ui.Panel, 0.94))
	n.Outline(n.Bounds(), 14, 1, ui.Raised)
	area := n.Bounds().Inset(min(30, n.Box.W/24), 14)
	heading := area.CutTop(forms.ControlHeight)
	n.Button(heading.CutRight(72), ui.Button{Key: "back", Label: "Back", OnClick: l.app.Leave})
	heading.CutRight(ui.ButtonGap)
	n.Button(heading.CutRight(84), importButton(l.app))
	n.Label(heading, ui.Left, ui.Title.At(min(28, area.W/14), ui.Bright), "Saved games")
	area.CutTop(6)

	rows, line := &ui.Node{}, ui.Box(0, 0, area.W, 0)
	if len(l.saves) > 0 && !l.safety.build(rows, &line) {
		rows.Row(&line, 36, exportAllButton(l.app))
	}
	l.buildPage(rows, &line)
	line.CutTop(4)
	rows.Paragraph(&line, forms.Help, "Games are saved on this device after every move. Export one, or all of them in one file, to keep a copy "+
		"or to play elsewhere. Import it there, or drop the file on the window.")
	area.W += 14
	contents, _ := l.scroll.View(n, area, line.Y)
	contents.Add(rows)
}

func (l *saveList) buildPage(n *ui.Node, area *ui.Rect) {
	pages := slices.Collect(slices.Chunk(l.saves, savesOnPage))
	if len(pages) == 0 {
		n.Paragraph(area, forms.Prose, "There are none yet.")
		return
	}
	l.page = min(l.page, len(pages)-1)
	if len(pages) > 1 {
		turn := func(key, label string, to int) ui.Button {
			b := ui.Button{Key: key, Label: label, Size: 13}
			if to >= 0 && to < len(pages) && to != l.page {
				b.OnClick = func() { l.page = to }
			}
			return b
		}
		area.CutTop(8)
		n.Paragraph(area, forms.Help, fmt.Sprintf("%d games. This is page %d of %d.", len(l.saves), l.page+1, len(pages)))
		n.Row(area, 32, turn("first page", "First", 0), turn("newer", "Newer", l.page-1), turn("older", "Older", l.page+1), turn("last page", "Last", len(pages)-1))
	}
	headed := map[shelf.Stage]bool{}
	for i, save := range pages[l.page] {
		stage := save.Stage()
		// A game that was deleted just now stands among the others.
		among := stage == shelf.Deleted && slices.ContainsFunc(pages[l.page][i:], func(s shelf.Label) bool { return s.Stage() != stage })
		if !headed[stage] && !among {
			headed[stage] = true
			forms.Section(n, area, stageTitles[stage])
		}
		l.buildRow(n, area, save)
		area.CutTop(8)
	}
}

// buildRow cuts a save with its buttons from the top of area.
func (l *saveList) buildRow(parent *ui.Node, area *ui.Rect, save shelf.Label) {
	const padding, buttonsWidth = 12, 440
	buttons := l.buttons(save)
	n := parent.Child(area.CutTop(0))
	inside := ui.Box(padding, 10, n.Box.W-2*padding, 0)
	var row ui.Rect
	if n.Box.W >= forms.NarrowWidth {
		row = inside.CutRight(buttonsWidth)
		row.Y, row.H = (saveHeight-forms.ControlHeight)/2, forms.ControlHeight
		inside.CutRight(padding)
	}
	describeSave(n.Child(n.Bounds()), &inside, save)
	if save.Fault != "" && save.Stage() != shelf.Deleted {
		n.Child(n.Bounds()).Paragraph(&inside, ui.Regular.At(12.5, ui.Alarm), "It will not open: "+words.Shorten(words.Plain(save.Fault), 300))
	}
	if row.W == 0 {
		inside.CutTop(6)
		row = inside.CutTop(forms.ControlHeight)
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

func (l *saveList) buttons(save shelf.Label) []ui.Button {
	app, id := l.app, save.ID
	button := func(verb string, do func()) ui.Button {
		return ui.Button{Key: strings.ToLower(verb) + " " + string(id), Label: verb, Of: save.Title(), OnClick: do}
	}
	export := button("Export", func() {
		data, err := app.Shelf().Read(id)
		if app.Report(err); err == nil {
			app.ExportFile(files.SaveName(save), data)
		}
	})
	if save.Stage() == shelf.Deleted {
		restore := button("Undo", func() { l.after(app.Shelf().Restore(id)) })
		restore.Label, restore.Tone = "Restore", ui.Primary
		return []ui.Button{button("Erase", func() { l.askToErase(save) }), export, restore}
	}
	open := continueButton(app, save, func() { l.after(nil) })
	remove := button("Delete", func() {
		err := app.Shelf().Delete(id)
		if errors.Is(err, store.ErrFull) {
			l.askToErase(save)
		}
		l.after(err)
	})
	if save.Fault != "" {
		return []ui.Button{open, export, remove}
	}
	rename := button("Rename", func() {
		typing.Ask(app, typing.Field{
			Name: "rename", Element: "game-name", Title: "Name this game", Accept: "Rename",
			Text: save.Name, Longest: rules.LongestName, Done: func(name string) { l.rename(id, name) },
		})
	})
	return []ui.Button{open, button("Replay", func() { app.Replay(id) }), rename, export, remove}
}

func (l *saveList) rename(id shelf.ID, name string) {
	err := l.app.Rename(id, name)
	if l.after(err); err == nil && !ui.CanDraw(name) {
		l.app.Tell("The name is kept, but has letters that cannot be drawn. " + drawableLetters)
	}
}

func (l *saveList) askToErase(save shelf.Label) {
	erase := ui.Button{Key: "erase for good", Label: "Erase for good", OnClick: func() {
		l.app.CloseDialog()
		l.after(l.app.Shelf().Erase(save.ID))
	}}
	screen.OpenNote(l.app, "erase", forms.Form{Title: "Erase this game?", Width: 520, Buttons: []ui.Button{erase},
		Body: screen.Paragraphs("This frees its room at once, and cannot be undone. Export it first if you may want it again.")})
}

func importButton(app App) ui.Button {
	return ui.Button{Key: "import", Label: "Import", OnClick: func() { app.PickFile("Import saved games", ".json", ".zip", ".txt") }}
}
