// Package scenes is the screens that all games share: title, setup and the table.
// What only one game shows comes in through a [Board].
package scenes

import (
	"slices"
	"time"

	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/scenes/session"
)

// Name is the program's.
const Name = "Brinkmanship"

type screen interface {
	name() string
	update(now time.Time) ui.Activity
	build(root *ui.Node, f *ui.Frame)
	press(key ui.Key)
}

// App is the whole program on screen. It is a [ui.Scene].
type App struct {
	shelf  *session.Shelf
	boards map[string]Board
	screen screen
	stage  *ui.Stage
	page   page
	// overlay, if set, is a dialog over the screen, which waits until it is closed.
	overlay  screen
	notice   notice
	transfer transfer
	packed   packBoard
}

// NewApp starts at the title screen. boards are by their games' ids, and a game without one is not offered.
func NewApp(shelf *session.Shelf, boards map[string]Board) *App {
	a := &App{shelf: shelf, boards: boards}
	a.stage, a.screen = ui.NewStage(a), newTitle(a)
	return a
}

// Open goes to the game that a request names, if it names one. On an error the
// title screen stays and says what was wrong.
func (a *App) Open(r session.Request) error {
	s, err := a.shelf.Open(r)
	if s != nil || err != nil {
		return a.sit(s, err)
	}
	return nil
}

// Run shows the program until its window or page is closed.
func (a *App) Run() error {
	a.page.connect(a)
	a.transfer.inbox.Listen()
	return a.stage.Run(Name)
}

func (a *App) show(s screen) { a.screen, a.overlay, a.notice = s, nil, notice{} }

// sit goes to the table with a session that was just started or resumed.
func (a *App) sit(s *session.Session, err error) error {
	var board Board
	if err == nil {
		board, err = a.boardFor(s.Entry)
	}
	if err != nil {
		a.report(err)
		return err
	}
	a.show(newTable(a, s, board))
	a.setOnTable(s.ID)
	return nil
}

// leave puts the game away and returns to the title screen.
func (a *App) leave() {
	if t, ok := a.screen.(*table); ok {
		t.session.Close()
	}
	a.notice = notice{}
	a.setOnTable("")
	a.screen = newTitle(a)
}

func (a *App) setOnTable(id session.SaveID) {
	a.page.setAddress(id)
	a.report(a.shelf.Change(func(s *session.Settings) { s.OnTable = id }))
}

// front is the screen that takes keys.
func (a *App) front() screen {
	if a.overlay != nil {
		return a.overlay
	}
	return a.screen
}

// Update lets the screen work, and brings the page's own elements up to date.
func (a *App) Update(now time.Time) ui.Activity {
	arrived := a.takeArrivals()
	activity := a.front().update(now)
	activity.Changed = activity.Changed || arrived
	a.page.mirror(a)
	return activity
}

// Press hands a key to the screen.
func (a *App) Press(key ui.Key) { a.front().press(key) }

// Build returns the screen, under any warning.
func (a *App) Build(f *ui.Frame) *ui.Node {
	root := ui.NewNode(ui.Sized(f.Size))
	a.screen.build(root, f)
	if a.overlay != nil {
		a.overlay.build(root, f)
	}
	a.buildNotices(root)
	return root
}

// games lists those of the catalogue that have a board.
func (a *App) games() []game.Entry {
	return slices.DeleteFunc(slices.Clone(game.All()), func(e game.Entry) bool { return a.boards[e.Info().ID] == nil })
}

func (a *App) backdrop(root *ui.Node, entry game.Entry) {
	a.boards[entry.Info().ID].Backdrop(root)
}
