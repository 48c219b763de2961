package ui

import "time"

// Device is what a stage is shown on.
type Device struct {
	// Window is its size, in its own units.
	Window Point
	// Touch is set if it is worked mainly by finger, and Calm if its system asks for little motion.
	Touch, Calm bool
}

// Roomy is the least size of a layout that is not compact.
var Roomy = Pt(1280, 720)

var (
	// largestLayout is magnified to fill a larger window.
	largestLayout = Pt(1600, 900)
	// narrowestLayout is the least that the screens need, whichever way up.
	narrowestLayout = Pt(312, 560)
)

// leastShrink is how far a roomy layout shrinks for a mouse before it gives way to a compact one.
const leastShrink = 0.6

// fingertip is the least size of a control on a touch screen.
const fingertip = 44

// building is the frame whose tree is being built.
var building Frame

// Reach is the size of a control, raised on a touch screen to what a finger needs.
// Buttons in a [Node.Row] and their Width and Height allow for it already.
func Reach(size float64) float64 {
	if building.Touch {
		return max(size, fingertip)
	}
	return size
}

// Device is what the stage is shown on.
func (s *Stage) Device() Device { return s.device }

// SetDevice lays the scene out for a device. A running stage calls it by itself.
func (s *Stage) SetDevice(d Device) {
	// A window can be shrunk to nothing.
	if d.Window = Pt(max(1, d.Window.X), max(1, d.Window.Y)); d != s.device {
		s.device = d
		s.Invalidate()
	}
}

// SetSize makes the interface larger or smaller by a factor, as far as the window allows.
func (s *Stage) SetSize(factor float64) {
	if factor != s.size {
		s.size = factor
		s.Invalidate()
	}
}

// magnification is how many of the window's units make one unit of layout.
func (s *Stage) magnification() float64 {
	usual, most := s.magnifications()
	return min(usual*s.size, most)
}

// LargestSize is the greatest factor that [Stage.SetSize] can follow in this window.
func (s *Stage) LargestSize() float64 {
	usual, most := s.magnifications()
	return most / usual
}

// magnifications are the one for a size of 1, and the greatest at which the screens still fit.
func (s *Stage) magnifications() (usual, most float64) {
	w := s.device.Window
	fit := func(layout Point) float64 { return min(w.X/layout.X, w.Y/layout.Y) }
	usual = max(1, fit(largestLayout))
	if shrunk := fit(Roomy); shrunk < 1 && shrunk >= leastShrink && w.X > w.Y && !s.device.Touch {
		usual = shrunk
	}
	return usual, max(fit(narrowestLayout), fit(Pt(narrowestLayout.Y, narrowestLayout.X)))
}

func (s *Stage) newFrame() Frame {
	size := s.device.Window.Mul(1 / s.magnification())
	compact := s.device.Touch || size.X < Roomy.X-0.5 || size.Y < Roomy.Y-0.5
	return Frame{Size: size, Now: time.Now(), Compact: compact, Touch: s.device.Touch, Opening: s.opening, Hover: s.frame.Hover}
}
