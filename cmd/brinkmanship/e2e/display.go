//go:build !js

package e2e

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"brinkmanship/engine/testkit/need"
)

// Display is a 1440×900 Xvfb screen with its own folder for saves.
type Display struct {
	// Data is the folder in which the program keeps its saves.
	Data string

	t           testing.TB
	env         []string
	framebuffer string
}

// StartDisplay starts Xvfb on a free display until the test ends.
func StartDisplay(t testing.TB) *Display {
	t.Helper()
	dir := t.TempDir()
	server := exec.Command(need.Xvfb.Path(t), "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset", "-fbdir", dir)
	out, err := server.StdoutPipe()
	check(t, err)
	check(t, server.Start())
	t.Cleanup(func() {
		server.Process.Signal(os.Interrupt)
		server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	data := t.TempDir()
	env := append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "BRINKMANSHIP_DATA="+data)
	// The window finds no sound device, and must play on without one.
	env = append(env, "PULSE_SERVER=unix:"+filepath.Join(dir, "no-sound"), "ALSA_CONFIG_PATH="+filepath.Join(dir, "no-sound"))
	return &Display{data, t, env, filepath.Join(dir, "Xvfb_screen0")}
}

// Launch opens the native program with these flags, and returns a function that
// ends it. The test fails if the program stops with an error before then.
func (d *Display) Launch(flags ...string) (quit func()) {
	d.t.Helper()
	program, err := buildDesktop()
	check(d.t, err)
	var output bytes.Buffer
	cmd := exec.Command(program, flags...)
	cmd.Env, cmd.Stdout, cmd.Stderr = d.env, &output, &output
	check(d.t, cmd.Start())
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() > 0 {
			d.t.Errorf("the program stopped: %v\n%s", err, &output)
		}
	}()
	quit = func() {
		cmd.Process.Kill()
		<-ended
	}
	d.t.Cleanup(quit)
	return quit
}

// Start runs any program on the screen, with a home of its own, until the test ends. It returns what the program prints.
func (d *Display) Start(program string, env []string, args ...string) *bufio.Reader {
	d.t.Helper()
	home := d.t.TempDir()
	cmd := exec.Command(program, args...)
	cmd.Env = slices.Concat(d.env, env, []string{"HOME=" + home, "XDG_RUNTIME_DIR=" + home})
	printed, out, err := os.Pipe()
	check(d.t, err)
	cmd.Stdout, cmd.Stderr = out, out
	check(d.t, cmd.Start())
	out.Close()
	d.t.Cleanup(func() {
		cmd.Process.Signal(syscall.SIGTERM)
		stubborn := time.AfterFunc(10*time.Second, func() { cmd.Process.Kill() })
		cmd.Wait()
		stubborn.Stop()
		printed.Close()
	})
	return bufio.NewReader(printed)
}

// Layout gives the screen's keyboard a layout, such as "de".
func (d *Display) Layout(name string) {
	d.t.Helper()
	cmd := exec.Command(need.Setxkbmap.Path(d.t), name)
	cmd.Env = d.env
	check(d.t, cmd.Run())
}

// Xdotool sends input to the screen, as in Xdotool("mousemove", "9", "9", "click", "1").
func (d *Display) Xdotool(args ...string) {
	d.t.Helper()
	cmd := exec.Command(need.Xdotool.Path(d.t), args...)
	cmd.Env = d.env
	if out, err := cmd.CombinedOutput(); err != nil {
		d.t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
}

// Wait returns once the condition holds. what names it if it never does.
func (d *Display) Wait(what string, condition func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(patience); !condition(); time.Sleep(100 * time.Millisecond) {
		if d.t.Failed() || time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Screenshot returns the screen, and keeps it as name.png if BRINKMANSHIP_SHOTS
// names a folder.
func (d *Display) Screenshot(name string) image.Image {
	d.t.Helper()
	dump, err := os.ReadFile(d.framebuffer)
	check(d.t, err)
	// An X window dump is a header of big-endian words, a colour map, and BGRX pixels.
	word := func(i int) int { return int(binary.BigEndian.Uint32(dump[4*i:])) }
	headerSize, width, height, stride, colours := word(0), word(4), word(5), word(12), word(19)
	picture := &image.RGBA{Pix: dump[headerSize+12*colours:], Stride: stride, Rect: image.Rect(0, 0, width, height)}
	for p := picture.Pix; len(p) >= 4; p = p[4:] {
		p[0], p[2], p[3] = p[2], p[0], 0xff
	}
	// Tests poll the screen, and encoding it is slow.
	if os.Getenv("BRINKMANSHIP_SHOTS") != "" {
		var encoded bytes.Buffer
		check(d.t, png.Encode(&encoded, picture))
		keepPicture(d.t, name, encoded.Bytes())
	}
	return picture
}
