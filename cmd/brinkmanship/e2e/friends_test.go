//go:build !js

package e2e

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// friendsHost is brink host, in a process of its own.
type friendsHost struct {
	t              *testing.T
	program, games string
	// address is where it listens, and will again after it has been killed.
	address string
	process *exec.Cmd
}

func startFriendsHost(t *testing.T) *friendsHost {
	h := &friendsHost{t: t, program: filepath.Join(scratch, "brink"), games: filepath.Join(t.TempDir(), "games.db"), address: "127.0.0.1:0"}
	check(t, atRoot("go", "build", "-buildvcs=false", "-o", h.program, "./cmd/brink"))
	h.start()
	t.Cleanup(h.kill)
	return h
}

func (h *friendsHost) start() {
	h.process = exec.Command(h.program, "host", "--listen", h.address, "--games", h.games, Site(h.t))
	h.process.Stderr = os.Stderr
	out, err := h.process.StdoutPipe()
	check(h.t, err)
	check(h.t, h.process.Start())
	line, err := bufio.NewReader(out).ReadString('\n')
	check(h.t, err)
	h.address = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(line)
}

func (h *friendsHost) kill() {
	h.process.Process.Kill()
	h.process.Wait()
}

// fill types a line into the dialog that has just been opened.
func (p player) fill(id, text string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`document.activeElement.id === %q`, id))
	p.Do(chromedp.KeyEvent(text + "\r"))
	p.Wait(fmt.Sprintf(`!document.getElementById(%q)`, id))
}

func (p player) pressOnceShown(key string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`brinkmanship.status() && brinkmanship.locate(%q)`, key))
	p.press(key)
}

func (p player) waitToSee(words string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`document.body.textContent.includes(%q)`, words))
}

// The maker's site is the host's own. The friend's is served from elsewhere.
func TestFriendsPlayInTwoBrowsersThroughAReloadAndAKilledHost(t *testing.T) {
	ann, bo := player{Open(t), t}, player{Open(t), t}
	host, both := startFriendsHost(t), []player{ann, bo}
	began := time.Now()
	for _, p := range both {
		p.brokenHost.Store(true)
		p.Do(chromedp.EmulateViewport(1280, 800, chromedp.EmulateScale(density())))
		p.onEveryPage(`window.calls = 0; window.WebSocket = class extends WebSocket { constructor(address) { super(address); calls++ } }`)
	}
	ann.Do(chromedp.Navigate("http://" + host.address + "/?speed=instant"))
	bo.Load("?speed=instant")

	ann.Wait(`document.getElementById("loading").hidden`)
	for _, key := range []string{"new midnight", "scenario cuba", "invite", "make"} {
		ann.pressOnceShown(key)
	}
	if calls := Eval[int](ann.Tab, "calls"); calls > 0 {
		t.Errorf("%d calls were made before a game was", calls)
	}
	ann.fill("your-name", "Ann")
	ann.pressOnceShown("link 1")
	ann.Wait(`document.getElementById("link")`)
	link := Eval[string](ann.Tab, `document.getElementById("link").value`)
	Eval[bool](ann.Tab, `document.querySelector("dialog").close(), true`)

	bo.Wait(`document.getElementById("loading").hidden`)
	bo.pressOnceShown("join")
	bo.Wait(`document.activeElement.id === "link"`)
	Eval[bool](bo.Tab, fmt.Sprintf(`document.activeElement.value = %q, true`, link))
	bo.fill("link", "")
	bo.pressOnceShown("accept invitation")
	bo.fill("your-name", "<b>Bo</b>")
	ann.waitToSee("<b>Bo</b>, here now")
	ann.pressOnceShown("close players")

	// asked waits for the game to need one of them.
	asked := func() player {
		for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
			for _, p := range both {
				if p.settle(); len(p.moves()) > 0 {
					return p
				}
			}
		}
		t.Fatalf("nobody is asked: %q, %q", ann.prompt(), bo.prompt())
		return player{}
	}
	move := func(times int) {
		for range times {
			p := asked()
			before := p.settle().Played
			Eval[bool](p.Tab, `document.querySelector("#moves button:last-of-type").click(), true`)
			p.Wait(fmt.Sprintf(`brinkmanship.status()?.played > %d`, before))
		}
	}
	move(3)
	mover := asked()
	if title := Eval[string](mover.Tab, "document.title"); !strings.HasPrefix(title, "Your move") {
		t.Errorf("the tab of the player to move is called %q", title)
	}

	prompt, log := mover.prompt(), mover.text("log")
	mover.Do(chromedp.Reload())
	mover.Wait(`window.brinkmanship?.status()?.screen === "table"`)
	if mover.settle(); mover.prompt() != prompt || mover.text("log") != log {
		t.Errorf("after a reload the prompt is %q, want %q with the same log", mover.prompt(), prompt)
	}

	host.kill()
	mover.waitToSee("No connection")
	host.start()
	for _, p := range both {
		p.Wait(`!document.body.textContent.includes("No connection")`)
	}
	if mover.settle(); mover.prompt() != prompt || mover.text("log") != log {
		t.Errorf("after the host was killed the prompt is %q, want %q with the same log", mover.prompt(), prompt)
	}
	move(3)

	bo.press("chat")
	bo.press("write")
	bo.fill("say", "gg")
	bo.pressOnceShown("close chat")
	ann.press("chat")
	ann.waitToSee("gg")
	ann.press("close chat")

	for _, key := range []string{"menu", "resign", "resign ussr"} {
		bo.pressOnceShown(key)
	}
	ann.waitToSee("Victory")
	ann.pressOnceShown("replay")
	ann.wantScreen("replay")
	t.Logf("played in %v", time.Since(began))
}
