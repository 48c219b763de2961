//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

// midEffect is a released save in which a card has started a coup, and a person must answer it.
func midEffect(t *testing.T) []byte {
	data, err := os.ReadFile("../../../game/midnight/testdata/format1/coup-on-a-card.json")
	check(t, err)
	m, err := match.Open(data, game.Rules)
	check(t, err)
	m.SetPlayer(0, rules.Human)
	m.SetPlayer(1, rules.Human)
	return m.Save()
}

// drop lets go of a file over the canvas. bytes is JavaScript for its contents.
func (p player) drop(name, bytes string) {
	p.t.Helper()
	Eval[bool](p.Tab, fmt.Sprintf(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%s], %q));
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	}`, bytes, name))
}

func quoted(text []byte) string {
	literal, _ := json.Marshal(string(text))
	return string(literal)
}

// sitAtMidEffect drops that save on the title screen.
func sitAtMidEffect(t *testing.T) player {
	p := sitDown(t, "?speed=instant")
	p.drop("coup.json", quoted(midEffect(t)))
	p.Wait(`document.querySelector("#moves button")`)
	return p
}

// answer plays the first or, for -1, the last of the moves on offer.
func (p player) answer(which int) {
	p.t.Helper()
	p.Wait(`document.querySelector("#moves button[data-move]")`)
	Eval[bool](p.Tab, fmt.Sprintf(`[...document.querySelectorAll("#moves button[data-move]")].at(%d).click(), true`, which))
	p.settle()
}

func (p player) waitToRead(words string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`document.getElementById("prompt").textContent.includes(%q)`, words))
}

func (p player) stored() *match.Match {
	p.t.Helper()
	m, err := match.Open([]byte(ofSave[string](p, "JSON.stringify(save)")), game.Rules)
	check(p.t, err)
	return m
}

// download presses a control, and returns the path of the file that the browser then saves.
func (p player) download(key string) string {
	p.t.Helper()
	dir := p.t.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	check(p.t, err)
	p.press(key)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if names, _ := filepath.Glob(filepath.Join(dir, "brinkmanship-*.[jz]*[np]")); len(names) > 0 {
			return names[0]
		}
	}
	p.t.Fatalf("%q downloaded nothing", key)
	return ""
}

func openFile(t *testing.T, path string) (*match.Match, string) {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	m, err := match.Open(data, game.Rules)
	check(t, err)
	return m, string(data)
}

func TestAGameInMidEffectSurvivesAReloadALostContextAndAPanic(t *testing.T) {
	p := sitAtMidEffect(t)
	position, moves, log := p.snapshot(), p.moves(), p.text("log")
	asBefore := func(after string) {
		t.Helper()
		p.Wait(`document.querySelector("#moves button")`)
		if kind := p.settle().Kind; kind != "crackdown" || p.snapshot() != position || !slices.Equal(p.moves(), moves) || p.text("log") != log {
			t.Fatalf("after %s the page asks %q, or its position, moves or log differ", after, kind)
		}
	}
	p.Do(chromedp.Reload())
	asBefore("a reload")

	Eval[bool](p.Tab, `window.before = true, document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(), true`)
	for deadline := time.Now().Add(patience); ; time.Sleep(100 * time.Millisecond) {
		if fresh, _ := try(p.Tab, chromedp.Evaluate[bool](`!window.before`)); fresh {
			break
		} else if time.Now().After(deadline) {
			t.Fatal("the page did not start again after losing its context")
		}
	}
	asBefore("a lost context")

	// What JavaScript throws at Go is a panic there.
	Eval[bool](p.Tab, `{
		const { take } = brinkmanshipInput;
		brinkmanshipInput.take = () => { brinkmanshipInput.take = take; throw new Error("a planted fault") };
		true
	}`)
	p.Wait(`brinkmanship.status()?.screen === "crash"`)
	p.Screenshot("crash")
	if m, text := openFile(t, p.download("bug report")); m.State().Prompt().Kind != "crackdown" || !strings.Contains(text, "a planted fault") {
		t.Errorf("the bug report opens at %q, or lacks the fault", m.State().Prompt().Kind)
	}
	p.press("reopen")
	asBefore("a panic")
	if p.answer(0); p.snapshot() == position {
		t.Error("the game does not play on")
	}
}

func TestLong_FullOrBlockedStorageWarnsAndPlayGoesOn(t *testing.T) {
	p := sitAtMidEffect(t)
	Eval[bool](p.Tab, `{
		const { put } = IDBObjectStore.prototype;
		IDBObjectStore.prototype.put = function (...item) {
			if (window.full) throw new DOMException("no room", "QuotaExceededError");
			return put.apply(this, item);
		};
		window.full = true;
	}`)
	p.answer(0)
	p.waitToRead("storage is full")
	before := p.settle().Played
	p.answer(0)
	p.Screenshot("full")
	if m, _ := openFile(t, p.download("export unsaved")); len(m.Record()) != p.settle().Played || len(m.Record()) <= before {
		t.Errorf("the export has %d moves, and the table went from %d to %d", len(m.Record()), before, p.settle().Played)
	}
	Eval[bool](p.Tab, `delete window.full`)
	p.answer(0)
	p.Wait(`!document.getElementById("prompt").textContent.includes("not being saved")`)
	if stored := len(p.stored().Record()); stored != p.settle().Played {
		t.Errorf("with room again, %d moves of %d are stored", stored, p.settle().Played)
	}

	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `Object.defineProperty(window, "indexedDB", { get() { throw new DOMException("denied", "SecurityError") } })`})
	check(t, err)
	p.visit("?scenario=cuba&seats=human,human&seed=1&speed=instant")
	p.waitToRead("does not let the page save")
	before = p.settle().Played
	if p.answer(0); p.settle().Played == before {
		t.Error("the game does not play without storage")
	}
}

func TestLong_TwoTabsOnOneGameKeepAGameEach(t *testing.T) {
	first := sitAtMidEffect(t)
	address := Eval[string](first.Tab, `location.search`)
	tab := *first.Tab
	ctx, closeTab := chromedp.NewContext(first.ctx)
	t.Cleanup(closeTab)
	check(t, chromedp.Do(ctx, chromedp.EmulateViewport(800, 450)))
	tab.ctx = ctx
	second := player{&tab, t}
	second.visit(address + "&speed=instant")
	second.waitToRead("open in another tab or window")
	moves, at := second.moves(), second.settle().Played
	second.answer(0)
	second.waitToRead("is saved as")
	_, err := chromedp.Call(first.ctx, page.BringToFront, struct{}{})
	check(t, err)
	first.answer(-1)
	if own := Eval[string](first.Tab, `location.search`); own != address || !strings.HasSuffix(second.stored().Name(), ", copy") {
		t.Fatalf("the first tab is at %s, and the second's game is called %q", own, second.stored().Name())
	}
	if a, b := first.stored().Record()[at].Move, second.stored().Record()[at].Move; a != moves[len(moves)-1] || b != moves[0] || a == b {
		t.Errorf("the saves go on with %q and %q, of %q", a, b, moves)
	}
}

func TestLong_AWorkerThatDiesIsStartedAgain(t *testing.T) {
	p := sitDown(t, "?speed=instant")
	Eval[bool](p.Tab, `{
		const { postMessage } = Worker.prototype;
		Worker.prototype.postMessage = function (message) {
			if (typeof message !== "string" || window.died) return postMessage.call(this, message);
			window.died = true;
			this.terminate();
			setTimeout(() => this.dispatchEvent(new ErrorEvent("error", { message: "out of memory" })));
		};
		true
	}`)
	m, err := match.Open(midEffect(t), game.Rules)
	check(t, err)
	m.SetPlayer(m.State().Actor(), "easy")
	p.drop("coup.json", quoted(m.Save()))
	p.Wait(`window.died && brinkmanship.status()?.screen === "table"`)
	if status := p.settle(); status.Played <= len(m.Record()) || len(p.moves()) == 0 {
		t.Errorf("the game stopped at %q", p.prompt())
	}
}

func TestLong_TheListRenamesExportsDeletesImportsAndReplays(t *testing.T) {
	const name = `<b>Zoë</b> ../1962`
	p := sitAtMidEffect(t)
	id, played := Eval[string](p.Tab, `new URLSearchParams(location.search).get("save")`), p.settle().Played
	count := func() int {
		p.settle()
		return Eval[int](p.Tab, `brinkmanshipStorage.keys().then((keys) => keys.filter((key) => key.startsWith("save-")).length)`)
	}
	p.press("menu")
	p.press("leave")
	p.press("saves")
	p.press("rename " + id)
	p.Wait(`document.activeElement.id === "game-name"`)
	p.Do(chromedp.KeyEvent(name + "\r"))
	p.Wait(`!document.getElementById("game-name")`)

	if p.frames(); !p.onCanvas() {
		t.Errorf("the dialog left the keyboard on %s", Eval[string](p.Tab, `document.activeElement.outerHTML.slice(0, 80)`))
	}
	path := p.download("export " + id)
	m, text := openFile(t, path)
	if want := fmt.Sprintf("brinkmanship-b-zoë-b-1962-turn-%d.json", m.State().Turn()); m.Name() != name || filepath.Base(path) != want {
		t.Errorf("game %q was exported as %q, want %q", m.Name(), filepath.Base(path), want)
	}
	p.press("dismiss")
	if p.press("delete " + id); len(p.controls("continue ")) != 0 || Eval[bool](p.Tab, `!!document.querySelector("b")`) {
		t.Error("the game was not deleted, or its name became markup")
	}
	p.visit("?speed=instant")
	p.press("saves")
	if p.press("undo " + id); len(p.controls("continue ")) != 1 {
		t.Error("the game was not put back")
	}

	p.drop("torn.json", quoted([]byte(text[:len(text)/2])))
	p.waitToRead("“torn.json”: the save is cut off")
	p.drop("huge.json", `new Uint8Array(17 << 20)`)
	p.waitToRead("larger than 16 MB")
	p.press("dismiss")
	_, err := chromedp.Call(p.ctx, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	check(t, err)
	p.press("import")
	p.settle()
	p.Do(chromedp.SetUploadFiles(chromedp.CSS("#file-picker"), []string{path}))
	p.Wait(`brinkmanship.status()?.screen === "table"`)
	if p.settle().Played != played || count() != 2 {
		t.Errorf("the import has %d moves, and the shelf %d games", p.settle().Played, count())
	}

	p.visit(fmt.Sprintf("?speed=instant&replay=%d&save=%s", played/2, id))
	p.waitToRead(fmt.Sprintf("move %d of %d", played/2, played))
	p.press("scrub 100")
	p.waitToRead(fmt.Sprintf("move %d of", played))
	p.press("step back")
	p.Screenshot("replay")
	p.settle()
	shown := p.prompt()
	p.Do(chromedp.Reload())
	p.waitToRead(shown)
	p.press("play on")
	p.wantScreen("table")
	if copied := p.stored(); count() != 3 || !strings.Contains(copied.Name(), "copy") || copied.Config().Seed == m.Config().Seed {
		t.Errorf("playing on made %q, and the shelf has %d games", copied.Name(), count())
	}
}
