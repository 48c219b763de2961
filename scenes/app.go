// Package scenes is the app: it shows one screen at a time, and leads from each to the next.
// The screens are the packages beneath it.
package scenes

import (
	"time"

	"brinkmanship/engine/settings"
	"brinkmanship/engine/shelf"
	"brinkmanship/engine/sound"
	"brinkmanship/engine/store"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/game/local"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/editor"
	"brinkmanship/scenes/files"
	"brinkmanship/scenes/friends"
	"brinkmanship/scenes/lobby"
	"brinkmanship/scenes/page"
	"brinkmanship/scenes/parts/look"
	"brinkmanship/scenes/screen"
)

// App is the whole program on screen. It is a [ui.Scene], and the host of every screen.
type App struct {
	// Speak makes a sound. [App.Run] sets it.
	Speak func(sound.Sound)

	device *local.Device
	boxes  boxes
	stage  *ui.Stage
	page   page.Page

	screen screen.Screen
	// dialog, if set, lies over the screen, which waits until it is closed.
	dialog screen.Screen
	// playing is the game on the table, or under its replay.
	playing *playing
	// visiting is the game with friends that is open, and withFriends the title screen's list of them.
	visiting    *visiting
	withFriends *friends.List
	// trial is the editor that the game on the table is a scratch game of.
	trial *editor.Editor
	// replayed is the id of the game whose replay is shown.
	replayed shelf.ID

	notice  notice
	inbox   files.Inbox
	closing closing
	// sound is what is to be heard in this frame.
	sound sound.Sound
	// panics counts those since the screen that tells of one came up.
	panics int
}

// NewApp starts at the title screen, which offers the games that have boxes. Those are by their games' ids.
func NewApp(device *local.Device, offered map[string]board.Box) *App {
	look.Use()
	a := &App{device: device, boxes: newBoxes(offered)}
	a.stage = ui.NewStage(a)
	a.screen = lobby.NewTitle(a)
	a.Report(device.Settings.Trouble)
	return a
}

// Run shows the program until its window or page is closed.
func (a *App) Run() error {
	a.Speak = new(sound.Speaker).Play
	a.page.Connect(a)
	a.inbox.Listen()
	// This reads the store, which would otherwise interrupt the first frame.
	a.followFriends()
	return a.stage.Run(screen.Program)
}

// front is the screen that takes keys.
func (a *App) front() screen.Screen {
	if a.dialog != nil {
		return a.dialog
	}
	return a.screen
}

// Update lets the screen work, and brings the page's own elements up to date.
func (a *App) Update(now time.Time) ui.Activity {
	arrived, warned := a.takeArrivals(), a.closing.guard(a)
	activity := a.front().Update(now)
	activity.Changed = a.followGame(now) || activity.Changed || arrived || warned
	activity.Busy = activity.Busy && !(a.playing != nil && a.playing.OpenElsewhere() && a.dialog == nil)
	afar := a.followFriends()
	activity.Changed, activity.Busy = activity.Changed || afar.Changed, activity.Busy || afar.Busy
	a.stage.SetSize(float64(a.Settings().Percent()) / 100)
	if a.sound != nil && a.Speak != nil && !a.Settings().Muted {
		a.Speak(a.sound)
	}
	a.sound = nil
	a.page.Mirror(activity)
	return activity
}

// Takes reports whether the screen wants a key that the stage would otherwise use.
func (a *App) Takes(key ui.Key) bool {
	taker, ok := a.front().(ui.KeyTaker)
	return ok && taker.Takes(key)
}

// Press hands a key to the screen.
func (a *App) Press(key ui.Key) { a.front().Press(key) }

// Build returns the screen, below any notices.
func (a *App) Build(f *ui.Frame) *ui.Node {
	root := ui.NewNode(ui.Sized(f.Size))
	f.Means = a.front().Name()
	room := a.buildNotices(root)
	a.screen.Build(a.buildFriendsBar(room), f)
	if a.dialog != nil {
		a.dialog.Build(room, f)
	}
	return root
}

// Stage is what shows the program.
func (a *App) Stage() *ui.Stage { return a.stage }

// Settings are for reading.
func (a *App) Settings() *settings.Settings { return &a.device.Settings.Settings }

// Change edits the settings, and says so if they cannot be kept.
func (a *App) Change(edit func(*settings.Settings)) { a.Report(a.device.Settings.Change(edit)) }

// OpenDialog lays a screen over the present one.
func (a *App) OpenDialog(dialog screen.Screen) { a.dialog = dialog }

// Dialog is the one that is open, or nil.
func (a *App) Dialog() screen.Screen { return a.dialog }

// CloseDialog takes it away.
func (a *App) CloseDialog() { a.dialog = nil }

// Play makes a sound at the end of the frame.
func (a *App) Play(s sound.Sound) { a.sound = s }

// Shelf is the saved games.
func (a *App) Shelf() *shelf.Shelf { return a.device.Shelf }

// Rename names a saved game.
func (a *App) Rename(id shelf.ID, name string) error { return a.device.Rename(id, name) }

// Keeper returns whatever may clear the saves, if anything may.
func (a *App) Keeper() (store.Keeper, bool) { return a.device.Keeper() }

// LastPack returns the pack that was last loaded for a game.
func (a *App) LastPack(entry game.Entry) (title, text string) { return a.device.LastPack(entry) }
