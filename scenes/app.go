// Package scenes is the screens that all games share: title, setup and the table.
// What only one game shows comes in through a [Board].
package scenes

import (
	"time"

	"brinkmanship/engine/sound"
	"brinkmanship/engine/ui"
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
	boxes  map[string]Box
	screen screen
	stage  *ui.Stage
	page   page
	// overlay, if set, is a dialog over the screen, which waits until it is closed.
	overlay  screen
	notice   notice
	transfer transfer
	sounds   sounds
	closing  closing
	packed   packBoard
}

// NewApp starts at the title screen. boards are by their games' ids, and [App.Offer] adds more.
func NewApp(shelf *session.Shelf, boards map[string]Board) *App {
	a := &App{shelf: shelf, boxes: map[string]Box{}}
	for id, board := range boards {
		a.Offer(id, Box{Cover: board.Cover, Unpack: func() (Board, error) { return board, nil }})
	}
	a.stage, a.screen = ui.NewStage(a), newTitle(a)
	a.report(shelf.Trouble)
	return a
}

// Open goes to the game that a request names, if it names one. On an error the
// title screen stays and says what was wrong.
func (a *App) Open(r session.Request) error {
	defer a.stage.Rescue()
	if r.Replay != "" {
		return a.watch(a.shelf.OpenReplay(r))
	}
	s, err := a.shelf.Open(r)
	if s != nil || err != nil {
		return a.sit(s, err)
	}
	return nil
}

// Refuse says on the title screen why a request could not even be read.
func (a *App) Refuse(err error) { a.report(err) }

// Run shows the program until its window or page is closed.
func (a *App) Run() error {
	a.sounds.play = new(sound.Speaker).Play
	a.page.connect(a)
	a.transfer.inbox.Listen()
	return a.stage.Run(Name)
}

func (a *App) show(s screen) {
	if t, ok := a.screen.(*table); ok {
		t.session.Close()
		t.dropHint()
	}
	a.screen, a.overlay, a.notice = s, nil, notice{}
}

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
	a.show(newTitle(a))
	a.setOnTable("")
}

func (a *App) setOnTable(id session.SaveID) {
	a.page.setAddress(id)
	// If the store refuses this it refuses the game too, which has a warning of its own.
	_ = a.shelf.Change(func(s *session.Settings) { s.OnTable = id })
}

// attend takes up what has come from outside the screen, and reports whether anything has.
func (a *App) attend() bool {
	files, remark, warning := a.takeArrivals(), a.follow(), a.closing.guard(a)
	return files || remark || warning
}

// follow takes up a game's new id and anything that it has to say, and reports whether there was either.
func (a *App) follow() bool {
	t, ok := a.screen.(*table)
	if !ok || t.session.Remark == "" {
		return false
	}
	a.setOnTable(t.session.ID)
	a.tell(t.session.Remark)
	t.session.Remark = ""
	return true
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
	arrived := a.attend()
	activity := a.front().update(now)
	activity.Changed = activity.Changed || arrived
	a.stage.SetSize(float64(a.shelf.Settings.Percent()) / 100)
	a.playSounds()
	a.page.mirror(a, activity)
	return activity
}

// Takes reports whether the screen wants a key that the stage would otherwise use.
func (a *App) Takes(key ui.Key) bool {
	taker, ok := a.front().(interface{ takes(ui.Key) bool })
	return ok && taker.takes(key)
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
