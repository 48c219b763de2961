//go:build !js

package game

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestImportsRunOneWay(t *testing.T) {
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "../engine/...", "./...")
	list.Stderr = os.Stderr
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	var games []string
	for _, listing := range Listings() {
		games = append(games, "brinkmanship/game/"+listing.ID)
	}
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		importer, barred := paths[0], []string{"brinkmanship/cmd", "brinkmanship/scenes"}
		if within(importer, "brinkmanship/engine") {
			barred = append(barred, "brinkmanship/game", "brinkmanship/assets")
		}
		if own := slices.IndexFunc(games, func(game string) bool { return within(importer, game) }); own >= 0 {
			barred = slices.Concat(barred, games[:own], games[own+1:])
		}
		if slices.Contains(games, importer) {
			barred = append(barred, importer+"/bots", "brinkmanship/engine/bot")
		}
		for _, imported := range paths[1:] {
			if slices.ContainsFunc(barred, func(folder string) bool { return within(imported, folder) }) {
				t.Errorf("%s imports %s", importer, imported)
			}
		}
	}
}

func within(path, folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") }
