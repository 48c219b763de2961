//go:build !js

package ui

import (
	"encoding/json"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"brinkmanship/engine/store"
)

const (
	shapeKey = "window.json"
	// shapeSettles is how long a shape must last to be stored, so that a drag is stored once.
	shapeSettles = 400 * time.Millisecond
)

var smallestWindow = image.Pt(640, 360)

// windowShape is what a window keeps from one run to the next. Its size is the one
// that it has when it neither is maximised nor fills the screen.
type windowShape struct {
	Width      int  `json:"width"`
	Height     int  `json:"height"`
	Maximised  bool `json:"maximised"`
	FullScreen bool `json:"fullScreen"`
}

// openingShape is the stored shape, cut down to the monitor. Without a sound one it is the usual shape.
func openingShape(stored []byte, monitor image.Point) windowShape {
	var s windowShape
	if json.Unmarshal(stored, &s) != nil || s.Width < smallestWindow.X || s.Height < smallestWindow.Y {
		s = windowShape{Width: int(Roomy.X), Height: int(Roomy.Y)}
		if monitor.X >= 1500 && monitor.Y >= 1000 {
			s.Width, s.Height = 1440, 900
		}
	}
	if monitor.X > 0 {
		s.Width, s.Height = min(s.Width, monitor.X), min(s.Height, monitor.Y)
	}
	return s
}

// window is a stage on the desktop.
type window struct {
	*Stage
	// memory is nil if there is nowhere to store the shape.
	memory        store.Store
	shape, stored windowShape
	changed       time.Time
}

func runWindow(s *Stage) error {
	w := &window{Stage: s}
	var stored []byte
	if memory, err := store.Open(); err == nil {
		w.memory = memory
		stored, _ = memory.Get(shapeKey)
	}
	var monitor image.Point
	if m := ebiten.Monitor(); m != nil {
		monitor = image.Pt(m.Size())
	}
	w.shape = openingShape(stored, monitor)
	w.stored = w.shape

	ebiten.SetWindowIcon([]image.Image{look.Emblem(16), look.Emblem(32), look.Emblem(48), look.Emblem(128)})
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(smallestWindow.X, smallestWindow.Y, -1, -1)
	ebiten.SetWindowSize(w.shape.Width, w.shape.Height)
	if w.shape.Maximised {
		ebiten.MaximizeWindow()
	}
	ebiten.SetFullscreen(w.shape.FullScreen)
	defer w.remember()
	return ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Brinkmanship", X11InstanceName: "brinkmanship"})
}

// Update follows the window's shape, and lets F11 switch to the full screen and back.
func (w *window) Update() error {
	if shape := w.measure(); shape != w.shape {
		w.shape, w.changed = shape, time.Now()
	} else if time.Since(w.changed) > shapeSettles {
		w.remember()
	}
	if inpututil.IsKeyJustPressed(ebiten.KeyF11) {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
	return w.Stage.Update()
}

func (w *window) measure() windowShape {
	s := w.shape
	if s.FullScreen = ebiten.IsFullscreen(); s.FullScreen || ebiten.IsWindowMinimized() {
		return s
	}
	if s.Maximised = ebiten.IsWindowMaximized(); !s.Maximised {
		// ebiten.WindowSize misses a resize in the tenth of a second after the window appears. Layout does not.
		s.Width, s.Height = int(w.device.Window.X), int(w.device.Window.Y)
	}
	return s
}

// remember ignores a failure: a forgotten size is no reason to disturb a game.
func (w *window) remember() {
	if w.memory != nil && w.shape != w.stored {
		w.stored = w.shape
		data, _ := json.Marshal(w.shape)
		_ = w.memory.Put(shapeKey, data)
	}
}
