//go:build !js

package e2e

import (
	"bufio"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"

	"brinkmanship/engine/testkit/need"
)

// watchedConnections keeps every connection that a page makes, so that a test can count and cut them. It also
// keeps WebRTC to this computer: no server may be named, and a browser tells the other only its loopback address.
const watchedConnections = `
window.calls = [];
const watch = call => (calls.push(call), call.addEventListener("message", () => (call.answered = true)));
window.WebSocket = class extends WebSocket {
	constructor(address) { super(address); watch(this) }
};
window.RTCPeerConnection = class extends RTCPeerConnection {
	constructor(settings) {
		if (settings.iceServers.length) throw new Error("a test may use no STUN or TURN server");
		super(settings);
	}
	get localDescription() {
		const lines = super.localDescription.sdp.split("\r\n");
		return { sdp: lines.filter(line => !line.startsWith("a=candidate") || line.includes(" 127.0.0.1 ")).join("\r\n") };
	}
	createDataChannel(name, options) {
		const channel = super.createDataChannel(name, options);
		if (name === "play") watch(channel);
		return channel;
	}
}`

// openForFriends starts a browser of its own for one person.
func openForFriends(t *testing.T) player {
	need.Chromium.Path(t)
	p := player{launch(t, serve(t, http.FileServer(http.Dir(Site(t)))), append(economies,
		// Chromium offers its loopback address only to a page that may use a microphone, and only with this flag.
		chromedp.Flag("allow-loopback-in-peer-connection", true),
		chromedp.Flag("use-fake-ui-for-media-stream", true),
		chromedp.Flag("disable-features", "WebRtcHideLocalIpsWithMdns"))...), t}
	p.brokenHost.Store(true)
	p.emulate(unwatched(smallWindow))
	p.onEveryPage(watchedConnections)
	return p
}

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

// choose presses each of some of the page's buttons, once it is there.
func (p player) choose(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		p.Wait(`window.brinkmanship?.status()`)
		p.frames()
		p.Wait(fmt.Sprintf(`(button => (button?.click(), button))(document.querySelector(%q))`, fmt.Sprintf(`#reader button[data-key=%q]:not([aria-disabled])`, key)))
	}
}

// fill puts a line into the dialog that has just been opened, and accepts it.
func (p player) fill(id, text string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`document.activeElement.id === %q`, id))
	Eval[bool](p.Tab, fmt.Sprintf(`document.activeElement.value = %q, true`, text))
	p.Do(chromedp.KeyEvent("\r"))
	p.Wait(fmt.Sprintf(`!document.getElementById(%q)`, id))
}

// copied presses a button that offers a link, and returns the link.
func (p player) copied(key string) string {
	p.t.Helper()
	p.choose(key)
	p.Wait(`document.getElementById("link")`)
	link := Eval[string](p.Tab, `document.querySelector("dialog").close(), document.getElementById("link").value`)
	p.Wait(`!document.getElementById("link")`)
	return link
}

func (p player) waitToSee(words string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`document.body.textContent.includes(%q)`, words))
}

func (p player) reload() {
	p.t.Helper()
	p.Do(chromedp.Reload())
	p.Wait(`window.brinkmanship?.status()`)
}

// toTitle goes back until it is at the title screen.
func (p player) toTitle() {
	p.t.Helper()
	for p.Wait(`brinkmanship.status()`); len(p.controls("new ")) == 0; p.Wait(`brinkmanship.status()`) {
		Eval[bool](p.Tab, `brinkmanshipInput.send("command", "back"), true`)
	}
}

// way is one of the two, as Ann, who makes the games, and Bo go about it.
type way interface {
	// invite brings Bo to the second seat from Ann's list of the players.
	invite(ann, bo player)
	// killReferee ends whatever keeps the game, and brings both back to the table.
	killReferee(ann, bo player)
	// reloadGuest does as much for Bo's page.
	reloadGuest(ann, bo player)
}

type hostedWay struct{ host *friendsHost }

func (hostedWay) invite(ann, bo player) {
	link := ann.copied("link 1")
	bo.choose("join")
	bo.fill("link", link)
}

func (w hostedWay) killReferee(ann, bo player) {
	w.host.kill()
	ann.waitToSee("No connection")
	bo.waitToSee("No connection")
	w.host.start()
	for _, p := range []player{ann, bo} {
		p.Wait(`!document.body.textContent.includes("No connection")`)
	}
}

func (hostedWay) reloadGuest(_, bo player) { bo.reload() }

type directWay struct{}

func (directWay) invite(ann, bo player) {
	ann.choose("link 1")
	invitation := ann.copied("copy invitation")
	bo.choose("join")
	bo.fill("link", invitation)
	bo.choose("make reply")
	reply := bo.copied("copy reply")
	ann.choose("paste reply")
	ann.fill("reply", reply)
}

func (w directWay) inviteBack(ann, bo player) {
	w.invite(ann, bo)
	ann.waitToSee(", here now")
	ann.choose("close players")
}

func (w directWay) killReferee(ann, bo player) {
	ann.reload()
	bo.waitToSee("Ask for a fresh invitation")
	w.inviteBack(ann, bo)
}

func (w directWay) reloadGuest(ann, bo player) {
	bo.reload()
	ann.choose("players")
	w.inviteBack(ann, bo)
}
