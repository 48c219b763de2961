//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
)

// dropPack drops a file with this text on the page.
func (p player) dropPack(name, text string) {
	p.t.Helper()
	quoted, err := json.Marshal(text)
	check(p.t, err)
	Eval[bool](p.Tab, fmt.Sprintf(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%s], %q));
		dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}));
	}`, quoted, name))
}

func TestAPackIsLoadedPlayedByTheWorkerAndKeptInTheSave(t *testing.T) {
	pack, err := os.ReadFile("../../../game/testdata/packs1/midnight.toml")
	check(t, err)
	p := sitDown(t, "?speed=instant")
	p.dropPack("horn.toml", strings.Replace(string(pack), "unrest ethiopia", "unrest etiopia", 1))
	p.Wait(`document.body.textContent.includes('horn.toml:43: card "derg": "unrest etiopia +2": no country')`)
	p.wantScreen("title")

	p.dropPack("my pack.txt", string(pack))
	p.Wait(`brinkmanship.status()?.screen === "setup"`)
	p.Screenshot("pack-setup")
	// The pack stays chosen, without its file.
	p.press("back")
	p.press("new midnight")
	p.press("usa=random")
	p.press("start")
	// The worker can read a position with Ethiopia in it only if it has the pack.
	p.Wait(`brinkmanship.status()?.played > 40`)
	if prompt := p.prompt(); strings.Contains(prompt, "worker") {
		t.Error(prompt)
	}
	p.visit(Eval[string](p.Tab, `location.search`))
	if !strings.Contains(p.snapshot(), `"ethiopia"`) {
		t.Error("the reloaded game has no Ethiopia")
	}
	p.Wait(`document.getElementById("board").textContent.includes("Pack: ")`)
}
