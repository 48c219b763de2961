// Package editor is the screen on which an owner makes a game's content match the box, and the
// dialogs that it opens. It knows a game only by the forms that the game describes.
package editor

import (
	"fmt"
	"strings"
	"time"

	"brinkmanship/assets"
	"brinkmanship/engine/draft"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/cards"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

// App is what the editor needs of the program around it.
type App interface {
	screen.Host
	BoardFor(entry game.Entry) (board.Board, error)
	// LastPack returns the pack that is in use for a game, or empty strings.
	LastPack(entry game.Entry) (title, text string)
	Packs() Packs
	// TryCard plays a card in a game that is not saved, and then returns to the present screen.
	TryCard(entry game.Entry, card string)
	// SetUpWith goes to the setup of a game with its pack.
	SetUpWith(entry game.Entry)
	PickFile(title string, extensions ...string)
	ExportFile(name string, data []byte)
}

// Packs is where a device keeps them.
type Packs interface {
	// KeepEdit replaces the pack in use, which should have the text was. Any other is set aside.
	KeepEdit(entry game.Entry, was string, now game.KeptPack) error
	// OtherPacks lists those that have been set aside.
	OtherPacks(entry game.Entry) []game.KeptPack
	// UsePack sets aside the pack in use, and takes up another, or none for the empty key.
	UsePack(entry game.Entry, key string) error
	DeletePack(key string) error
}

// Editor is a [screen.Screen].
type Editor struct {
	app   App
	leave func()
	work  *work
	world *world
	index *index
	// entry is the form that is open, if any.
	entry *entry
}

// New opens the pack that is in use for a game, at the card with a face's id if one is given.
func New(app App, builtIn game.Entry, face string, leave func()) (*Editor, error) {
	e := &Editor{app: app, leave: leave}
	if err := e.takeUp(builtIn); err != nil {
		return nil, err
	}
	e.ShowCard(face)
	return e, nil
}

func (e *Editor) takeUp(builtIn game.Entry) error {
	w, err := openWork(e.app, builtIn)
	if err == nil {
		e.work, e.world, e.entry = w, &world{work: w}, nil
		e.index = &index{Editor: e, tab: w.forms[0].Tab}
	}
	return err
}

// ShowCard opens the form of the card with a face's id, if there is one.
func (e *Editor) ShowCard(face string) {
	for _, form := range e.work.forms {
		id, fits := strings.CutPrefix(face, form.FacePrefix)
		if at := (draft.Ref{Kind: form.Kind, ID: id}); fits && form.Card && id != "" && e.work.Has(at) {
			e.open(at)
		}
	}
}

func (e *Editor) open(at draft.Ref) {
	e.entry, e.index.tab = &entry{Editor: e, at: at}, e.work.formOf(at).Tab
}

// Name is what the page's status calls it.
func (e *Editor) Name() string { return "editor" }

// Prompt says in a sentence what is being edited.
func (e *Editor) Prompt() string {
	if e.entry != nil {
		return "Editing " + e.work.heading(e.entry.at) + "."
	}
	return "Choose something to change in " + e.work.Title() + "."
}

// Update loads the draft after an edit. It waits while a dialog asks the rest of a question.
func (e *Editor) Update(time.Time) ui.Activity { return ui.Activity{Changed: e.work.refresh()} }

// Layers counts the open form.
func (e *Editor) Layers() int {
	if e.entry != nil {
		return 1
	}
	return 0
}

// Back closes the form, or else the editor.
func (e *Editor) Back() {
	if e.entry == nil {
		e.leave()
	}
	e.entry = nil
}

// Press goes back for Escape, and undoes and redoes for Z and Y.
func (e *Editor) Press(key ui.Key) {
	switch {
	case key == ui.Escape:
		e.Back()
	case key == "z" && e.work.CanUndo():
		e.follow(e.work.Undo())
	case key == "y" && e.work.CanRedo():
		e.follow(e.work.Redo())
	}
}

// follow stores the draft after an undo or a redo, and shows what that changed.
func (e *Editor) follow(changed draft.Ref) {
	e.work.keep()
	switch {
	case e.entry == nil || e.entry.at == changed && e.work.Has(changed):
	case e.work.Has(changed):
		e.open(changed)
	default:
		e.entry = nil
	}
}

// Build draws the open form, or else the lists.
func (e *Editor) Build(root *ui.Node, f *ui.Frame) {
	const widest = 1240
	root.Fill(root.Bounds(), 0, ui.Panel)
	area := root.Bounds().Inset(max(20, (root.Box.W-widest)/2), 12)
	if root.Box.W < forms.NarrowWidth || root.Box.H < 500 {
		area = root.Bounds().Inset(10, 6)
	}
	if e.entry != nil {
		e.buildHeader(root, &area, e.work.heading(e.entry.at))
		e.entry.build(root, area, f)
	} else {
		e.buildHeader(root, &area, e.work.Title())
		e.index.build(root, area, f)
	}
}

func (e *Editor) buildHeader(n *ui.Node, area *ui.Rect, title string) {
	line, narrow := area.CutTop(forms.ControlHeight), area.W < forms.NarrowWidth
	n.Button(line.CutLeft(forms.ControlHeight), ui.Button{Key: "back", Label: "Back", Icon: assets.Previous, OnClick: e.Back})
	line.CutLeft(12)
	undo, redo := ui.Button{Key: "undo", Label: "Undo", Size: 13}, ui.Button{Key: "redo", Label: "Redo", Size: 13}
	if e.work.CanUndo() {
		undo.OnClick = func() { e.Press("z") }
	}
	if e.work.CanRedo() {
		redo.OnClick = func() { e.Press("y") }
	}
	buttons := []ui.Button{redo, undo}
	if e.entry == nil {
		buttons = []ui.Button{{Key: "play", Label: "Play", Size: 13, Tone: ui.Primary, OnClick: e.play}, redo, undo}
	}
	for _, b := range buttons {
		n.Button(line.CutRight(b.Width()), b)
		line.CutRight(ui.ButtonGap)
	}
	style := ui.Title.At(24, ui.Bright)
	if narrow {
		style.Size = 18
	}
	line.CutLeft(n.Label(line, ui.Left, style, title) + 14)
	if !narrow {
		n.Label(line, ui.Left, forms.Help, e.work.builtIn.Info().Title+" · saved as you go · games in progress keep their cards")
	}
	area.CutTop(10)
}

// play goes to the setup screen, once the pack has passed the same trial as one from a file.
func (e *Editor) play() {
	if e.work.refresh(); len(e.work.problems) > 0 {
		e.app.Report(fmt.Errorf("the pack cannot be played until you have mended its %s", words.Count(len(e.work.problems), "fault")))
		return
	}
	entry, err := game.OpenPack(e.work.Title(), []byte(e.work.Text()))
	if e.app.Report(err); err == nil {
		e.app.SetUpWith(entry)
	}
}

// standalone turns a name as it reads in a sentence into one for a button or a heading.
func standalone(name string) string { return words.Capital(strings.TrimPrefix(name, "the ")) }

// drawTick draws the badge of a checked entry.
func drawTick(n *ui.Node, centre ui.Point, size float64) {
	n.Fill(ui.Around(centre, size, size), size/2, cards.CheckedInk)
	n.Icon(centre, size*0.7, assets.Check, ui.White)
}

// warn cuts a fault from the top of area, with room for a button beside it if that has a label.
func warn(n *ui.Node, area *ui.Rect, message string, action ui.Button) {
	const iconRoom = 34
	room := 0.0
	if action.Label != "" {
		room = action.Width() + 8
	}
	text := ui.Regular.At(13.5, ui.Bright).Wrap(message, area.W-iconRoom-8-room)
	box := area.CutTop(max(ui.Reach(30)+6, text.Size.Y+12))
	n.Fill(box, 6, ui.Fade(ui.Alarm, 0.2))
	n.Icon(ui.Pt(box.X+iconRoom/2, box.Centre().Y), 17, assets.Warning, ui.Alarm)
	n.Text(box.X+iconRoom, box.Centre().Y-text.Size.Y/2, text)
	if action.Label != "" {
		n.Button(ui.Around(box.CutRight(room).Centre(), action.Width(), ui.Reach(30)), action)
	}
	area.CutTop(6)
}

// scrolled fills a box with what build draws from the top of its area.
func scrolled(n *ui.Node, box ui.Rect, scroll *ui.Scroll, build func(page *ui.Node, area *ui.Rect)) {
	const bar = 10
	page, area := &ui.Node{}, ui.Box(0, 0, box.W, 0)
	build(page, &area)
	box.W += bar
	contents, _ := scroll.View(n, box, area.Y)
	contents.Add(page)
}
