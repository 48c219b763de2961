package ui

import "github.com/hajimehoshi/ebiten/v2"

// page is a stage in a browser, which owns the window.
type page struct {
	*Stage
	begun bool
}

func runWindow(s *Stage) error { return ebiten.RunGame(&page{Stage: s}) }

// DrawFinalScreen leaves out the first frame, which Ebitengine runs before the browser asks
// for one. The second, which it runs whether or not anything has changed, is the first to be shown.
func (p *page) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geometry ebiten.GeoM) {
	if p.begun {
		p.Stage.DrawFinalScreen(screen, offscreen, geometry)
	}
	p.begun = true
}
