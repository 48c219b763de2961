package friends

import (
	"image"
	"image/draw"

	"brinkmanship/engine/direct"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
)

// What the inviter's and the guest's screens of a direct game have in common.

const (
	inviterHoldsSecrets = "Your browser is the referee, so it holds every hand and rolls every die. The game does not show them to you, " +
		"but your friends must trust you not to look."
	guestMustTrust = "The inviter's browser is the referee, so it holds every hand and rolls every die. The game does not show them, " +
		"but someone who wanted to could look. Play this way only with people you trust."
)

var (
	stepStyle    = ui.Bold.At(14.5, ui.Bright)
	cautionStyle = ui.Regular.At(13, ui.Accent)
	faultStyle   = ui.Bold.At(13.5, ui.Alarm)
)

// say cuts a paragraph, and the gap after it, from the top of area. It takes nothing for no text.
func say(n *ui.Node, area *ui.Rect, style ui.Style, text string) {
	if text != "" {
		n.Paragraph(area, style, text)
		area.CutTop(10)
	}
}

// exchange follows a call for the screen that shows it.
type exchange struct {
	// call is nil until the player has agreed to its servers.
	call     *direct.Call
	progress direct.Progress
	code     ui.Texture
	scroll   ui.Scroll
}

func (e *exchange) start(call *direct.Call) {
	e.call, e.progress = call, direct.Progress{}
	e.scroll.Reset()
}

// follow reports whether the call has changed.
func (e *exchange) follow() bool {
	if e.call == nil {
		return false
	}
	before := e.progress
	if e.progress = e.call.Progress(); e.progress.Stage != before.Stage {
		e.scroll.Reset()
	}
	return e.progress.Revision != before.Revision
}

// buildBesideCode sets the call's QR code beside some steps, or beneath them on a narrow screen.
func (e *exchange) buildBesideCode(n *ui.Node, area *ui.Rect, of string, steps func(*ui.Node, *ui.Rect)) {
	const side, gap, narrowestSteps = 340, 24, 280
	code, box := e.progress.Code, ui.Box(area.Right()-side, area.Y, side, side)
	switch {
	case len(code) == 0:
		steps(n, area)
		say(n, area, forms.Help, "The QR code could not be made, so use the link.")
		return
	case area.W >= side+gap+narrowestSteps:
		beside := ui.Box(area.X, area.Y, area.W-side-gap, 0)
		steps(n, &beside)
		area.CutTop(max(side, beside.Y-area.Y))
	default:
		steps(n, area)
		fitted := min(side, area.W)
		box = ui.Around(area.CutTop(fitted).Centre(), fitted, fitted)
	}
	picture := n.Add(&ui.Node{Key: "code", Name: "A QR code of " + of, Box: box})
	picture.Picture(picture.Bounds(), ui.Picture{Texture: &e.code, Version: e.progress.Link, Render: func(width, height int) *image.RGBA {
		return drawCode(code, width, height)
	}})
}

// drawCode gives each square the same whole number of pixels, and leaves around them the white margin that a camera needs.
func drawCode(code direct.Code, width, height int) *image.RGBA {
	const margin = 3
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Bounds(), image.White, image.Point{}, draw.Src)
	square := max(1, min(width, height)/(len(code)+2*margin))
	corner := image.Pt(width-square*len(code), height-square*len(code)).Div(2)
	for y, row := range code {
		for x := range row {
			if row[x] == '#' {
				draw.Draw(picture, image.Rect(x*square, y*square, (x+1)*square, (y+1)*square).Add(corner), image.Black, image.Point{}, draw.Src)
			}
		}
	}
	return picture
}
