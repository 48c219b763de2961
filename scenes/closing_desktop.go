//go:build !js

package scenes

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2"
)

// closing refuses, once, to close a window that holds the only copy of a game.
type closing struct{ holding, warned bool }

func (c *closing) guard(a *App) (warned bool) {
	if c.holding && ebiten.IsWindowBeingClosed() {
		c.warned, warned = true, true
		a.Report(errors.New("a game is not saved: export it first, or close the window again to lose its latest moves"))
	}
	c.warned = c.warned && a.device.Shelf.AtRisk()
	if hold := a.device.Shelf.AtRisk() && !c.warned; hold != c.holding {
		c.holding = hold
		ebiten.SetWindowClosingHandled(hold)
	}
	return warned
}
