//go:build !js

package e2e

import (
	"fmt"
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

func TestLong_WindowResumesItsGame(t *testing.T) {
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

// On a German keyboard ? is Shift and ß, and Z is where a US one has Y.
func TestLong_WindowTakesShortcutsOfOtherLayoutsAndOneMoveForADoubleClick(t *testing.T) {
	d := StartDisplay(t)
	file := filepath.Join(d.Data, "save-kept.json")
	check(t, os.WriteFile(file, doneBuying(t), 0o644))
	kind := func() string {
		m, _ := openFile(t, file)
		return m.State().Prompt().Kind
	}
	d.Layout("de")
	d.Launch("--save", "kept", "--speed", "instant")
	d.Wait("a question", func() bool { return asking(d.Screenshot("german")) })
	window := litBox(d.Screenshot("german"))
	d.Xdotool("mousemove", fmt.Sprint(window.Max.X-140), fmt.Sprint(window.Max.Y-32), "sleep", "0.3", "key", "alt+Return")
	d.Xdotool("sleep", "0.5", "mousedown", "1", "sleep", "0.06", "mouseup", "1", "sleep", "0.06", "mousedown", "1", "sleep", "0.06", "mouseup", "1")
	d.Wait("the click to end the purchases", func() bool { return kind() != "purchase" })
	// Keys come after the clicks, so one Undo returns to the start only if nothing else has been played.
	d.Xdotool("sleep", "0.5", "keydown", "ctrl", "sleep", "0.2", "key", "z", "sleep", "0.2", "keyup", "ctrl")
	d.Wait("Ctrl+Z to undo the one move", func() bool { return kind() == "purchase" })
	d.Xdotool("key", "question")
	d.Wait("? to open the rules", func() bool { return !asking(d.Screenshot("rules")) })
}
