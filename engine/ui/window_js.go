package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// page is a stage in a browser, which owns the window. Ebitengine runs its first frame before
// the browser asks for one, so that frame is never seen. It draws one pixel in each way that
// the stage draws, and the browser readies its shaders while Go makes the first picture.
type page struct {
	*Stage
	frames int
}

func runWindow(s *Stage) error {
	s.opening = true
	return ebiten.RunGame(&page{Stage: s})
}

func (p *page) Update() error {
	if p.frames = min(p.frames+1, 2); p.priming() {
		p.input.stayAwake()
		return nil
	}
	return p.Stage.Update()
}

func (p *page) priming() bool { return p.frames < 2 }

func (p *page) Draw(screen *ebiten.Image) {
	if !p.priming() {
		p.Stage.Draw(screen)
		return
	}
	solid := cornerKey{}.place()
	pending.begin(screen)
	pending.stamp(image.Rect(0, 0, 1, 1), solid, inkOf(Panel))
	pending.flush()
	screen.DrawImage(stencils.sheet.SubImage(solid).(*ebiten.Image), &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
}

func (p *page) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geometry ebiten.GeoM) {
	if !p.priming() {
		p.Stage.DrawFinalScreen(screen, offscreen, geometry)
	}
}
