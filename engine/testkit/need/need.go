// Package need finds the outside programs that some tests use. A test whose program
// is missing is skipped, or fails if BRINKMANSHIP_NO_SKIP is set.
package need

import (
	"fmt"
	"os"
	"os/exec"
	"testing"
)

// Program is something that a fresh machine may lack.
type Program struct {
	name, tests string
	// setting is an environment variable that gives the path instead of a search.
	setting  string
	commands []string
}

// The programs that tests use.
var (
	Chromium = Program{"Chromium", "the browser tests", "BRINKMANSHIP_CHROMIUM",
		[]string{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"}}
	Xvfb      = Program{"Xvfb", "the native window tests", "BRINKMANSHIP_XVFB", []string{"Xvfb"}}
	Xdotool   = Program{"xdotool", "the tests that click in the native window", "BRINKMANSHIP_XDOTOOL", []string{"xdotool"}}
	Setxkbmap = Program{"setxkbmap", "the tests of keyboard layouts", "BRINKMANSHIP_SETXKBMAP", []string{"setxkbmap"}}
	Firefox   = Program{"Firefox", "the tests in Firefox", "BRINKMANSHIP_FIREFOX", []string{"firefox-esr", "firefox"}}
	WebKit    = Program{"WebKit's driver", "the tests in WebKit", "BRINKMANSHIP_WEBKIT", []string{"WebKitWebDriver"}}
	Node      = Program{"Node", "the tests that run as WebAssembly", "BRINKMANSHIP_NODE", []string{"node", "nodejs"}}
)

// Path returns where the program is, or ends the test.
func (p Program) Path(t testing.TB) string {
	t.Helper()
	path, err := p.find()
	if err != nil && os.Getenv("BRINKMANSHIP_NO_SKIP") != "" {
		t.Fatalf("%v, and BRINKMANSHIP_NO_SKIP forbids skipping", err)
	}
	if err != nil {
		t.Skip(err)
	}
	return path
}

func (p Program) find() (string, error) {
	if set := os.Getenv(p.setting); set != "" {
		path, err := exec.LookPath(set)
		if err != nil {
			return "", fmt.Errorf("%s does not lead to %s: %w", p.setting, p.name, err)
		}
		return path, nil
	}
	for _, command := range p.commands {
		if path, err := exec.LookPath(command); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s is not on PATH (install it, or set %s)", p.name, p.setting)
}

// Skipped says, a line for each missing program, which tests cannot run here.
func Skipped() []string {
	var lines []string
	for _, p := range []Program{Chromium, Firefox, WebKit, Xvfb, Xdotool, Setxkbmap, Node} {
		if _, err := p.find(); err != nil {
			lines = append(lines, fmt.Sprintf("SKIPPED %s: %v.", p.tests, err))
		}
	}
	return lines
}
