//go:build !js

package assets

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestEveryLinkedModuleHasItsLicence(t *testing.T) {
	folders := map[string]string{}
	for system, processor := range map[string]string{"js": "wasm", "linux": "amd64", "windows": "amd64", "darwin": "arm64"} {
		list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", "../cmd/brinkmanship", "../cmd/brink")
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0"), os.Stderr
		out, err := list.Output()
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(out)) {
			module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
			folders[module] = folder
		}
	}
	words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	for module, folder := range folders {
		i := slices.IndexFunc(Notices, func(n Notice) bool { return slices.Contains(n.modules, module) })
		if i < 0 {
			t.Errorf("%s is linked: copy its licence to licences/ and list it in notices.go", module)
			continue
		}
		licence, err := os.ReadFile(filepath.Join(folder, "LICENSE"))
		for _, name := range []string{"COPYING", "LICENSE.txt"} {
			if err != nil {
				licence, err = os.ReadFile(filepath.Join(folder, name))
			}
		}
		// What follows the Apache licence's terms is advice, which each copy fills in differently.
		terms, _, _ := strings.Cut(string(licence), "END OF TERMS AND CONDITIONS")
		if err != nil || !strings.Contains(words(Notices[i].Terms()), words(terms)) {
			t.Errorf("the notice for %s lacks the licence in %s (%v)", Notices[i].Name, folder, err)
		}
	}
}

func TestEveryLicenceFileIsShown(t *testing.T) {
	files, err := licences.ReadDir("licences")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		name := strings.TrimSuffix(file.Name(), ".txt")
		if !slices.ContainsFunc(Notices, func(n Notice) bool { return slices.Contains(n.files, name) && n.Terms() != "" }) {
			t.Errorf("no notice shows licences/%s", file.Name())
		}
	}
}
