//go:build linux

package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"brinkmanship/engine/testkit/need"
	"brinkmanship/engine/words"
)

// engine is a browser other than Chromium, in a real window.
type engine struct {
	t       *testing.T
	display *Display
	// navigate loads an address, and evaluate returns the string that a JavaScript expression gives.
	navigate func(address string)
	evaluate func(expression string) (string, error)
	// corner is JavaScript for where the page lies on the screen.
	corner string
}

// firefox is driven by WebDriver BiDi.
func firefox(t *testing.T) engine {
	program, d, profile := need.Firefox.Path(t), StartDisplay(t), t.TempDir()
	preferences, err := os.ReadFile("testdata/firefox-user.js")
	check(t, errors.Join(err, os.WriteFile(filepath.Join(profile, "user.js"), preferences, 0o644)))
	printed := d.Start(program, []string{"MOZ_REMOTE_SETTINGS_DEVTOOLS=1"}, "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "--width", "900", "--height", "640")
	var address string
	for address == "" {
		line, err := printed.ReadString('\n')
		check(t, err)
		address = regexp.MustCompile(`ws://127\S+`).FindString(line)
	}
	go io.Copy(io.Discard, printed)
	socket, _, err := websocket.Dial(t.Context(), address+"/session", nil)
	check(t, err)
	t.Cleanup(func() { socket.CloseNow() })
	type result struct {
		Contexts []struct{ Context string }
		Result   struct{ Value string }
	}
	calls := 0
	call := func(method string, params map[string]any) (result, error) {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		defer cancel()
		var reply struct {
			ID      int
			Message string
			Result  result
		}
		calls++
		err := wsjson.Write(ctx, socket, map[string]any{"id": calls, "method": method, "params": params})
		for err == nil && reply.ID != calls {
			err = wsjson.Read(ctx, socket, &reply)
		}
		if err == nil && reply.Message != "" {
			err = errors.New(reply.Message)
		}
		return reply.Result, err
	}
	_, err = call("session.new", map[string]any{"capabilities": struct{}{}})
	check(t, err)
	tree, err := call("browsingContext.getTree", map[string]any{})
	check(t, err)
	tab := tree.Contexts[0].Context
	return engine{t, d, func(address string) {
		_, err := call("browsingContext.navigate", map[string]any{"context": tab, "url": address, "wait": "complete"})
		check(t, err)
	}, func(expression string) (string, error) {
		r, err := call("script.evaluate", map[string]any{"expression": expression, "target": map[string]any{"context": tab}, "awaitPromise": true})
		return r.Result.Value, err
	}, `{x: mozInnerScreenX, y: mozInnerScreenY}`}
}

// webKit is driven by WebDriver.
func webKit(t *testing.T) engine {
	driver, d := need.WebKit.Path(t), StartDisplay(t)
	browsers, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.[01]/MiniBrowser")
	if len(browsers) == 0 {
		t.Fatal("WebKit's driver is installed without its MiniBrowser")
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, errors.Join(err, free.Close()))
	base := "http://" + free.Addr().String() + "/session"
	go io.Copy(io.Discard, d.Start(driver, nil, "--host=127.0.0.1", fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port)))
	client := http.Client{Timeout: patience}
	call := func(method, path string, params, value any) error {
		body, _ := json.Marshal(params)
		request, _ := http.NewRequest(method, base+path, bytes.NewReader(body))
		response, err := client.Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		text, _ := io.ReadAll(response.Body)
		if response.StatusCode != http.StatusOK {
			return errors.New(string(text))
		}
		return json.Unmarshal(text, &struct{ Value any }{value})
	}
	var session struct{ SessionID string }
	options := map[string]any{"webkitgtk:browserOptions": map[string]any{"binary": slices.Max(browsers), "args": []string{"--automation"}}}
	d.Wait("WebKit to start", func() bool {
		return call("POST", "", map[string]any{"capabilities": map[string]any{"alwaysMatch": options}}, &session) == nil
	})
	base += "/" + session.SessionID
	t.Cleanup(func() { call("DELETE", "", struct{}{}, nil) })
	return engine{t, d, func(address string) {
		check(t, call("POST", "/url", map[string]string{"url": address}, nil))
	}, func(expression string) (value string, err error) {
		err = call("POST", "/execute/sync", map[string]any{"script": "return " + expression, "args": []any{}}, &value)
		return value, err
	}, `{x: screenX, y: screenY + 38}`}
}

// ask returns the JSON of an expression, once that is truthy.
func (e engine) ask(expression string) (answer string) {
	e.t.Helper()
	e.display.Wait(words.Shorten(expression, 200), func() bool {
		// A page that is loading has no answer.
		answer, _ = e.evaluate(`window.brinkmanship?.status()?.running === false && JSON.stringify((` + expression + `) || undefined) || ""`)
		return answer != ""
	})
	return answer
}

// click clicks where one of the page's questions says, and waits for the page to have had it.
func (e engine) click(question, argument string) (at spot) {
	e.t.Helper()
	check(e.t, json.Unmarshal([]byte(e.ask(fmt.Sprintf(`((at, corner) => {
		window.clicked = false;
		addEventListener("pointerup", () => (window.clicked = true), { capture: true, once: true });
		return at && { ...at, x: at.x + corner.x, y: at.y + corner.y };
	})(brinkmanship.%s(%q), %s)`, question, argument, e.corner))), &at))
	e.display.Xdotool("mousemove", fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)), "click", "1")
	e.ask(`window.clicked`)
	return at
}

// awaitResult waits for as long as the log keeps growing, so that a slow machine has time for a whole game.
func (e engine) awaitResult() {
	e.t.Helper()
	const progress = `brinkmanship.status()?.screen === "result" ? "result" : String(document.getElementById("log").textContent.length)`
	for last, now := "", ""; last != "result"; last = now {
		e.display.Wait("the game to go on", func() bool {
			now, _ = e.evaluate(progress)
			return now != "" && now != last
		})
	}
}

// drawingUntilTold serves the site with a page that skips drawing if it loads with sessionStorage.unwatched set.
func drawingUntilTold(t *testing.T) http.Handler {
	page, err := os.ReadFile(filepath.Join(Site(t), "index.html"))
	check(t, err)
	page = bytes.Replace(page, []byte("<body>"), []byte("<body><script>if (sessionStorage.unwatched) "+skipDrawing+"</script>"), 1)
	site := http.NewServeMux()
	site.Handle("/", http.FileServer(http.Dir(Site(t))))
	site.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { w.Write(page) })
	return site
}

const standing = `[brinkmanship.status().played, document.getElementById("log").textContent, document.getElementById("prompt").textContent]`

func TestLong_AShortGameWithAReloadAndAnImportInOtherEngines(t *testing.T) {
	const clickedMoves = 6
	for name, start := range map[string]func(*testing.T) engine{"Firefox": firefox, "WebKit": webKit} {
		t.Run(name, func(t *testing.T) {
			site := serve(t, drawingUntilTold(t)).URL + folder
			e := start(t)
			defer func() {
				if t.Failed() {
					t.Log(e.evaluate(`JSON.stringify([window.brinkmanship?.status(), ...["loading-text", "prompt"].map((id) => document.getElementById(id).textContent)])`))
				}
			}()
			e.navigate(site + "?scenario=cuba&seats=easy,human&seed=1&speed=instant")
			for range clickedMoves {
				var move string
				check(t, json.Unmarshal([]byte(e.ask(`document.querySelector("#moves button")?.dataset.move`)), &move))
				before := e.ask(standing)
				for !e.click("aim", move).Plays {
				}
				e.ask(`JSON.stringify(` + standing + `) !== ` + quoted([]byte(before)))
			}
			e.display.Screenshot(name)
			e.ask(`sessionStorage.unwatched = true`)
			before := e.ask(standing)
			if e.navigate(site + strings.Trim(e.ask(`location.search`), `"`) + "&speed=instant"); e.ask(standing) != before {
				t.Errorf("after a reload the game stands at %s, want %s", e.ask(standing), before)
			}
			e.ask(`window.player ??= setInterval(() => ` + pressLastMove + `, 10)`)
			e.awaitResult()
			e.ask(`brinkmanship.status().screen === "result" && !clearInterval(player)`)

			e.click("locate", "leave")
			// A browser that is being driven closes a picker as it opens, and says so.
			e.ask(`window.opened = 0, document.getElementById("file-picker").oncancel = () => opened++, true`)
			for times := 1; times <= 5 && name == "WebKit"; times++ {
				e.click("locate", "import")
				e.ask(fmt.Sprint("opened === ", times))
			}
			e.ask(`(() => {
				const picker = document.getElementById("file-picker"), chosen = new DataTransfer();
				chosen.items.add(new File([` + quoted(midEffect(t)) + `], "coup.json"));
				picker.files = chosen.files;
				picker.dispatchEvent(new Event("change"));
				return true;
			})()`)
			e.ask(`brinkmanship.status().kind === "crackdown"`)
		})
	}
}
