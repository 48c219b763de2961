//go:build !js

package e2e

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"brinkmanship/engine/testkit/need"
)

const (
	// patience bounds any one step, so that a hung page fails its test.
	patience = 90 * time.Second
	// folder is where the site is served. It is not the root, so an absolute path breaks.
	folder = "/some/folder/"
)

// Tab is a Chromium with a fresh profile. Any failure of a step, uncaught exception,
// console error or Go panic in the page fails the test.
type Tab struct {
	t      testing.TB
	ctx    context.Context
	server *httptest.Server
	// brokenHost is set by a test that means downloads to fail.
	brokenHost *atomic.Bool
}

// Open starts Chromium at 1440×900 beside a loopback server for the built site.
// Both stop when the test ends.
func Open(t testing.TB) *Tab {
	t.Helper()
	need.Chromium.Path(t)
	return launch(t, serve(t, http.FileServer(http.Dir(Site(t)))), economies...)
}

// economies save processor time in a browser whose speed nobody measures.
var economies = []chromedp.ExecAllocatorOption{
	// Without a graphics card it is cheaper to compose the page directly than through software WebGL.
	chromedp.Flag("disable-gpu-compositing", true),
	// Optimising Go's large functions costs more than it saves in a short visit, so only the busiest get it.
	chromedp.Flag("js-flags", "--wasm-tiering-budget=500000000"),
}

// OpenWith starts Chromium as a player has it, for a site that the test serves itself.
func OpenWith(t testing.TB, site http.Handler) *Tab {
	t.Helper()
	return launch(t, serve(t, site))
}

func serve(t testing.TB, site http.Handler) *httptest.Server {
	server := httptest.NewServer(http.StripPrefix(strings.TrimSuffix(folder, "/"), site))
	t.Cleanup(server.Close)
	return server
}

func launch(t testing.TB, server *httptest.Server, more ...chromedp.ExecAllocatorOption) *Tab {
	t.Helper()
	// chromedp adds --no-sandbox by itself, and only for root.
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(need.Chromium.Path(t)),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, stopBrowser := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	check(t, chromedp.Do(ctx, chromedp.EmulateViewport(1440, 900)))

	ctx, fail := context.WithCancelCause(ctx)
	brokenHost := new(atomic.Bool)
	messages, watched := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(watched)
		for message, err := range messages {
			if err == nil && isFault(message) && !(brokenHost.Load() && message.Source != "") {
				t.Errorf("in the page: %v %s", message, message.URL)
				// A panic's stack follows in further messages, so give them time to arrive.
				time.AfterFunc(time.Second, func() { fail(errors.New("the page reported an error")) })
			}
		}
	}()
	t.Cleanup(func() { fail(nil); <-watched })
	return &Tab{t, ctx, server, brokenHost}
}

func isFault(m chromedp.ConsoleMessage) bool {
	if m.Type == chromedp.ConsoleError || m.IsException() {
		return !strings.HasSuffix(m.URL, "/favicon.ico")
	}
	return strings.HasPrefix(m.Text, "panic: ") || strings.HasPrefix(m.Text, "fatal error: ") || strings.Contains(m.Text, ".go:")
}

// Run performs any chromedp action and returns its result.
func Run[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.t.Helper()
	result, err := try(tab, action)
	check(tab.t, err)
	return result
}

func try[T any](tab *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return result, err
}

// Eval returns the value of a JavaScript expression, awaiting it if it is a promise.
func Eval[T any](tab *Tab, expression string) T {
	tab.t.Helper()
	return Run(tab, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Do performs chromedp actions in order.
func (tab *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	Run(tab, chromedp.Steps(steps...))
}

// Load goes to an address relative to the site, such as "?game=midnight".
func (tab *Tab) Load(address string) {
	tab.t.Helper()
	tab.Do(chromedp.Navigate(tab.server.URL + folder + address))
}

// Wait returns once a JavaScript expression is truthy.
func (tab *Tab) Wait(condition string) {
	tab.t.Helper()
	_, err := try(tab, chromedp.Poll[bool]("!!("+condition+")",
		chromedp.WithPollingInterval(20*time.Millisecond), chromedp.WithPollingTimeout(0)))
	if err != nil {
		tab.t.Fatalf("waiting for %s: %v", condition, err)
	}
}

// Click presses and releases the left mouse button at a point in CSS pixels.
func (tab *Tab) Click(x, y float64) {
	tab.t.Helper()
	tab.Do(chromedp.MouseEvent("mouseMoved", x, y), chromedp.MouseClickXY(x, y))
}

// Screenshot returns the viewport, and keeps it as name.png if BRINKMANSHIP_SHOTS
// names a folder.
func (tab *Tab) Screenshot(name string) image.Image {
	tab.t.Helper()
	data := Run(tab, chromedp.CaptureScreenshot())
	keepPicture(tab.t, name, data)
	picture, err := png.Decode(bytes.NewReader(data))
	check(tab.t, err)
	return picture
}
