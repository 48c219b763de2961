//go:build !js

package scenes_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// A screen that cannot import the match cannot reach another seat's secrets.
func TestNoScreenCanImportTheMatch(t *testing.T) {
	for _, system := range [][]string{{"GOOS=js", "GOARCH=wasm"}, nil} {
		list := exec.Command("go", "list", "-f", "{{.ImportPath}};{{join .Imports \" \"}};{{join .Deps \" \"}}", "./...")
		list.Env, list.Stderr = append(os.Environ(), system...), os.Stderr
		out, err := list.Output()
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(out)) {
			fields := strings.Split(line, ";")
			name, reach := fields[0], fields[2]
			if name == "brinkmanship/scenes" {
				// The app joins tables to their games, so it reaches the match through game/local.
				reach = fields[1]
			}
			for _, barred := range []string{"brinkmanship/engine/match", "brinkmanship/engine/referee"} {
				if slices.Contains(strings.Fields(reach), barred) {
					t.Errorf("%s can import %s", name, barred)
				}
			}
		}
	}
}
