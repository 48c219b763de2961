//go:build !js

package files

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

// lastFolder is where the file list was last.
var lastFolder Folder

// fileList stands in for the system's file dialog, which a program without cgo cannot open.
type fileList struct {
	screen.Still
	app        screen.Host
	inbox      *Inbox
	title      string
	extensions []string
	// outgoing is the file for which a folder is being chosen, if one is not being picked.
	outgoing       *File
	folder         Folder
	folders, files []string
	drives         []Folder
	fault          error
	scroll         ui.Scroll
}

func (l *fileList) visit(folder Folder) {
	l.folder, lastFolder = folder, folder
	l.folders, l.files, l.fault = folder.List(l.extensions)
	l.scroll.Reset()
}

func (l *fileList) Name() string { return "files" }
func (l *fileList) close()       { l.app.CloseDialog() }

func (l *fileList) Press(key ui.Key) {
	if key == ui.Escape {
		l.close()
	} else if key == ui.Enter && l.outgoing != nil {
		l.write()
	}
}

func (l *fileList) write() {
	path, err := l.folder.Write(*l.outgoing)
	if l.fault = err; err == nil {
		l.close()
		l.app.Tell("Exported to " + words.Plain(path) + ".")
	}
}

func (l *fileList) Build(root *ui.Node, _ *ui.Frame) {
	n := root.Dialog(ui.Pt(min(680, root.Box.W-16), min(620, root.Box.H-32)), l.close)
	area := n.Bounds().Inset(22, 16)
	n.Label(area.CutTop(40), ui.Left, ui.Title.At(24, ui.Bright), l.title)
	hint := "Or drop the file on this window."
	buttons := area.CutBottom(44)
	n.Button(buttons.CutLeft(110), ui.Button{Key: "cancel", Label: "Cancel", OnClick: l.close})
	if l.outgoing != nil {
		hint = "The file will be called " + l.outgoing.Name + "."
		n.Button(buttons.CutRight(160), ui.Button{Key: "export here", Label: "Export here", Tone: ui.Primary, OnClick: l.write})
	}
	n.Paragraph(&area, forms.Help, hint)
	area.CutTop(10)
	path := area.CutTop(44)
	up := ui.Button{Key: "folder up", Label: "Up"}
	if above := l.folder.Into(".."); above != l.folder {
		up.OnClick = func() { l.visit(above) }
	}
	n.Button(path.CutLeft(60), up)
	if len(l.drives) > 1 {
		next := l.drives[(slices.IndexFunc(l.drives, l.folder.isOn)+1)%len(l.drives)]
		n.Button(path.CutRight(110), ui.Button{Key: "next drive", Label: "Drive " + strings.TrimRight(string(next), `\/`), OnClick: func() { l.visit(next) }})
	}
	path.CutLeft(12)
	n.Label(path, ui.Left, ui.Bold.At(14, ui.Bright), words.Plain(string(l.folder)))
	area.CutTop(10)
	area.CutBottom(10)
	if l.fault != nil {
		n.Paragraph(&area, ui.Regular.At(13.5, ui.Alarm), words.Sentence(l.fault))
	} else if len(l.folders)+len(l.files) == 0 && l.outgoing == nil {
		n.Paragraph(&area, forms.Help, "No "+words.List(l.extensions, "or")+" files are here.")
	}
	l.buildRows(n, area)
}

// buildRows lists the files first, since a folder that has any is probably the right one.
func (l *fileList) buildRows(n *ui.Node, area ui.Rect) {
	const height = 44
	names := append(l.files[:len(l.files):len(l.files)], l.folders...)
	contents, visible := l.scroll.View(n, area, float64(len(names))*height)
	for i, name := range names {
		box := ui.Box(0, float64(i)*height, area.W-14, height-2)
		if !box.Overlaps(visible.Inset(0, -2*height)) {
			continue
		}
		b := ui.Button{Key: fmt.Sprint("file ", i), Label: words.Plain(name)}
		switch {
		case i >= len(l.files):
			b.Label += string(filepath.Separator)
			b.OnClick = func() { l.visit(l.folder.Into(name)) }
		case l.outgoing == nil:
			b.Tone, b.OnClick = ui.Offered, func() { l.close(); l.inbox.picked = append(l.inbox.picked, l.folder.Read(name)) }
		}
		_, b.Label = ui.Bold.At(14, ui.Bright).Fit(b.Label, box.W*0.75)
		contents.Button(box, b)
	}
}

// Pick asks for a file with one of some extensions, such as ".toml". A file that is chosen arrives later.
func (in *Inbox) Pick(host screen.Host, title string, extensions ...string) {
	(&fileList{app: host, inbox: in, title: title, extensions: extensions}).open()
}

// Deliver gives the player a file to keep, in a folder of their choice.
func Deliver(host screen.Host, f File) {
	(&fileList{app: host, title: "Choose a folder", extensions: []string{filepath.Ext(f.Name)}, outgoing: &f}).open()
}

func (l *fileList) open() {
	l.drives = drives()
	l.app.OpenDialog(l)
	l.visit(cmp.Or(lastFolder, Default()))
}

// drives lists the roots of the lettered drives. Only Windows has any.
func drives() (roots []Folder) {
	for letter := 'A'; letter <= 'Z' && runtime.GOOS == "windows"; letter++ {
		if _, err := os.Stat(string(letter) + `:\`); err == nil {
			roots = append(roots, Folder(string(letter)+`:\`))
		}
	}
	return roots
}

func (f Folder) isOn(drive Folder) bool {
	return strings.HasPrefix(strings.ToUpper(string(f)), string(drive))
}
