//go:build !js

package e2e

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"brinkmanship/engine/version"
)

// litBox is the extent of what is drawn on Xvfb's black screen.
func litBox(screen image.Image) image.Rectangle {
	var lit image.Rectangle
	for y := range screen.Bounds().Dy() {
		for x := range screen.Bounds().Dx() {
			if _, _, blue, _ := screen.At(x, y).RGBA(); blue != 0 {
				lit = lit.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return lit
}

func TestLong_WindowRemembersItsSize(t *testing.T) {
	d := StartDisplay(t)
	waitFor := func(size image.Point) {
		d.Wait("a window of "+size.String(), func() bool { return litBox(d.Screenshot("sized")).Size() == size })
	}
	quit := d.Launch()
	waitFor(image.Pt(1280, 720))
	d.Xdotool("search", "--classname", "^brinkmanship$", "windowsize", "900", "600")
	d.Wait("the size to be stored", func() bool {
		stored, _ := os.ReadFile(filepath.Join(d.Data, "window.json"))
		return strings.Contains(string(stored), "900")
	})
	quit()
	d.Wait("the window to close", func() bool { return litBox(d.Screenshot("closed")).Size().X < 100 })
	d.Launch()
	waitFor(image.Pt(900, 600))
}

func TestDesktopProgramAnswersWithoutADisplay(t *testing.T) {
	program, err := buildDesktop()
	check(t, err)
	for flag, want := range map[string]string{"--version": "brinkmanship " + version.Number, "--help": "-scenario"} {
		cmd := exec.Command(program, flag)
		cmd.Env = append(os.Environ(), "DISPLAY=", "BRINKMANSHIP_DATA="+t.TempDir())
		if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), want) {
			t.Errorf("%s gave %v and %q, want %q in it", flag, err, out, want)
		}
	}
}
