//go:build !js

package scenes

import (
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/session"
)

// page does nothing on the desktop, where there is no address and no document.
type page struct{}

func (page) connect(*App)              {}
func (page) mirror(*App, ui.Activity)  {}
func (page) setAddress(session.SaveID) {}
