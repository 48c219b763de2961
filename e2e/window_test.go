//go:build !js

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/game"
)

// asking reports whether the screen has the amber line that runs above a question.
func asking(screen image.Image) bool {
	x := screen.Bounds().Dx() / 2
	for y := screen.Bounds().Dy() / 2; y < screen.Bounds().Dy(); y++ {
		amber := func(x int) bool {
			r, g, b, _ := screen.At(x, y).RGBA()
			return r>>8 == 0xf2 && g>>8 == 0xb6 && b>>8 == 0x3c
		}
		if amber(x-400) && amber(x) && amber(x+400) {
			return true
		}
	}
	return false
}

func TestWindowResumesItsGame(t *testing.T) {
	d := StartDisplay(t)
	e := beforeInvesting(t)
	m, err := match.Open(e.save, game.Rules)
	check(t, err)
	before := len(m.Record())
	check(t, m.Play(e.move))
	file := filepath.Join(d.Data, "save-kept.json")
	check(t, os.WriteFile(file, m.Save(), 0o644))

	quit := d.Launch("--save", "kept")
	d.Wait("a question", func() bool { return asking(d.Screenshot("window")) })
	quit()
	d.Wait("the window to close", func() bool { return !asking(d.Screenshot("closed")) })

	d.Launch()
	d.Wait("the question again", func() bool { return asking(d.Screenshot("reopened")) })
	d.Xdotool("mousemove", "600", "400", "key", "z")
	d.Wait("Z to undo the last move of the save", func() bool {
		data, err := os.ReadFile(file)
		check(t, err)
		saved, err := match.Open(data, game.Rules)
		check(t, err)
		return len(saved.Record()) == before
	})
}
