//go:build linux

package e2e

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"brinkmanship/engine/testkit/need"
)

// The browser and all its helpers are killed outright, as by a crash, two seconds after a move.
func TestLong_AKilledBrowserReopensAtTheLastMove(t *testing.T) {
	need.Chromium.Path(t)
	server, profile := serve(t, http.FileServer(http.Dir(Site(t)))), t.TempDir()
	var browser *exec.Cmd
	start := func(address string) player {
		p := player{launch(t, server, append(economies, chromedp.UserDataDir(profile), chromedp.ModifyCmdFunc(func(cmd *exec.Cmd) {
			browser, cmd.SysProcAttr = cmd, &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
		}))...), t}
		p.emulate(unwatched(smallWindow))
		p.visit(address)
		return p
	}
	p := start("?game=midnight&seats=human,human&seed=1&speed=instant")
	for p.settle().Played < 150 {
		p.answer(0)
	}
	played, log, address := p.settle().Played, p.text("log"), Eval[string](p.Tab, `location.search`)
	time.Sleep(2 * time.Second)
	check(t, syscall.Kill(-browser.Process.Pid, syscall.SIGKILL))
	// The profile says that it is in use until the killed browser is gone.
	for syscall.Kill(browser.Process.Pid, 0) == nil {
		time.Sleep(20 * time.Millisecond)
	}
	if p = start(address); p.settle().Played != played || p.text("log") != log {
		t.Errorf("the game had %d moves, and reopens with %d", played, p.settle().Played)
	}
}

func TestLong_WhatAnEarlierReleaseStoredIsMovedAndOpens(t *testing.T) {
	save, err := os.ReadFile("../../../game/midnight/testdata/format1/coup-on-a-card.json")
	check(t, err)
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	w.Write(save)
	w.Close()
	p := sitDown(t, "")
	for key, value := range map[string]string{
		"brinkmanship/save-plain.json": string(save), "brinkmanship/save-packed.json": "gzip:" + base64.StdEncoding.EncodeToString(packed.Bytes()),
		"brinkmanship/settings.json": `{"speed":"slow","size":125}`, "another page's": "stays",
	} {
		Eval[bool](p.Tab, fmt.Sprintf(`localStorage.setItem(%q, %s), true`, key, quoted([]byte(value))))
	}
	p.visit("")
	if left := Eval[[]string](p.Tab, `Object.keys(localStorage)`); !slices.Equal(left, []string{"another page's"}) {
		t.Errorf("localStorage still holds %q", left)
	}
	p.activate("settings")
	p.Wait(`document.querySelector('[data-key="speed=slow"][aria-pressed]')`)
	for _, id := range []string{"plain", "packed"} {
		p.visit("?save=" + id)
		p.Wait(`document.getElementById("log").childElementCount > 0`)
	}
}

func TestLong_ABrowserThatPromisesNothingIsSaidToAndOffersAnExportOfAll(t *testing.T) {
	p := player{Open(t), t}
	p.emulate(unwatched(smallWindow))
	_, err := chromedp.Call(p.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Europe/London"})
	check(t, err)
	p.onEveryPage(`window.asked = 0; navigator.storage.persisted = async () => false; navigator.storage.persist = async () => (asked++, false)`)
	p.visit("?seed=1&speed=instant")
	p.answer(0)
	// Noon by the clocks of London, in summer and in winter.
	for id, saved := range map[string]string{"summer": "2025-07-01T11:00:00Z", "winter": "2025-01-01T12:00:00Z"} {
		p.store(id, midEffect(t))
		Eval[bool](p.Tab, fmt.Sprintf(`brinkmanshipStorage.put("label-%s.json", new TextEncoder().encode('{"game":"x","saved":%q}')).then(() => true)`, id, saved))
	}
	p.press("menu")
	p.press("leave")
	p.press("saves")
	p.frames()
	for _, want := range []string{"has not promised to keep your games", "1 Jul 2025, 12:00", "1 Jan 2025, 12:00"} {
		if !strings.Contains(p.text("controls"), want) {
			t.Errorf("the list lacks %q: %s", want, p.text("controls"))
		}
	}
	if p.press("keep games"); Eval[int](p.Tab, `asked`) > 0 {
		t.Error("the browser was asked before anything was explained")
	}
	p.press("ask to keep")
	p.waitToRead("would not promise")
	archive, err := os.ReadFile(p.download("export all"))
	check(t, err)

	other := sitDown(t, "")
	other.drop("games.zip", fmt.Sprintf(`Uint8Array.from(atob(%q), (c) => c.charCodeAt(0))`, base64.StdEncoding.EncodeToString(archive)))
	other.waitToRead("3 games imported")
	other.activate("continue summer")
	other.wantScreen("table")
}
