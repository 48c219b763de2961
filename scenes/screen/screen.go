// Package screen is the contract between the app and its screens.
package screen

import (
	"time"

	"brinkmanship/engine/settings"
	"brinkmanship/engine/sound"
	"brinkmanship/engine/ui"
)

// Program is the name of the whole.
const Program = "Brinkmanship"

// Screen fills the window, or lies over another as a dialog.
type Screen interface {
	// Name is what the page's status calls it.
	Name() string
	Update(now time.Time) ui.Activity
	Build(root *ui.Node, f *ui.Frame)
	// Press handles a key. The browser's Back comes as Escape, unless the screen is [Layered].
	Press(key ui.Key)
}

// Layered is a [Screen] that opens things of its own, which the browser's Back should close before it leaves.
type Layered interface {
	// Layers counts what is open.
	Layers() int
	// Back closes the topmost, or else leaves the screen.
	Back()
}

// Host is what the app does for every screen.
type Host interface {
	Stage() *ui.Stage
	// Settings are for reading. Change edits them, and says so if they cannot be kept.
	Settings() *settings.Settings
	Change(edit func(*settings.Settings))
	// OpenDialog lays a screen over the present one, which waits until CloseDialog.
	OpenDialog(Screen)
	CloseDialog()
	// Tell shows news until it is dismissed or the screen changes. Report shows an error likewise, if there is one.
	Tell(text string)
	Report(err error)
	// Play makes a sound. Of several in one frame, the last is heard.
	Play(sound.Sound)
}

// Still is embedded by a screen that does nothing by itself.
type Still struct{}

// Update has nothing to do.
func (Still) Update(time.Time) ui.Activity { return ui.Activity{} }
