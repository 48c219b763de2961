//go:build !js

package files

import (
	"slices"
	"testing"

	"brinkmanship/engine/ui"
)

// press works one of the list's buttons.
func (l *fileList) press(key string) (found bool) {
	root := ui.NewNode(ui.Sized(ui.Roomy))
	l.Build(root, &ui.Frame{Size: ui.Roomy})
	root.Walk(func(n *ui.Shown) bool {
		if n.Key == key && !found {
			found = true
			n.OnClick()
		}
		return true
	})
	return found
}

func TestTheListGoesFromDriveToDriveAndRoundAgain(t *testing.T) {
	l := &fileList{drives: []Folder{`C:\`, `D:\`, `Z:\`}, folder: `d:\Games`}
	var visited []Folder
	for range l.drives {
		l.press("next drive")
		visited = append(visited, l.folder)
	}
	if want := []Folder{`Z:\`, `C:\`, `D:\`}; !slices.Equal(visited, want) {
		t.Errorf("it went to %q, want %q", visited, want)
	}
	if l.drives = nil; l.press("next drive") {
		t.Error("a computer without lettered drives is offered one")
	}
}
