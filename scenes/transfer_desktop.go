//go:build !js

package scenes

import (
	"cmp"
	"fmt"
	"path/filepath"
	"time"

	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/files"
)

// lastFolder is where the file list was last.
var lastFolder files.Folder

// fileList stands in for the system's file dialog, which a program without cgo cannot open.
type fileList struct {
	app              *App
	title, extension string
	// outgoing is the file for which a folder is being chosen, if one is not being picked.
	outgoing       *files.File
	folder         files.Folder
	folders, files []string
	fault          error
	scroll         ui.Scroll
}

func (a *App) openPicker(title, extension string) {
	a.showFiles(&fileList{title: title, extension: extension})
}

func (a *App) deliver(f files.File) {
	a.showFiles(&fileList{title: "Choose a folder", extension: filepath.Ext(f.Name), outgoing: &f})
}

func (a *App) showFiles(l *fileList) {
	l.app, a.overlay = a, l
	l.visit(cmp.Or(lastFolder, files.Usual()))
}

func (l *fileList) visit(folder files.Folder) {
	l.folder, lastFolder = folder, folder
	l.folders, l.files, l.fault = folder.List(l.extension)
	l.scroll.Reset()
}

func (l *fileList) name() string                 { return "files" }
func (l *fileList) update(time.Time) ui.Activity { return ui.Activity{} }
func (l *fileList) close()                       { l.app.overlay = nil }

func (l *fileList) press(key ui.Key) {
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
		l.app.tell("Exported to " + words.Plain(path) + ".")
	}
}

func (l *fileList) build(root *ui.Node, _ *ui.Frame) {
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
	n.Paragraph(&area, helpStyle, hint)
	area.CutTop(10)
	path := area.CutTop(44)
	up := ui.Button{Key: "folder up", Label: "Up"}
	if above := l.folder.Into(".."); above != l.folder {
		up.OnClick = func() { l.visit(above) }
	}
	n.Button(path.CutLeft(60), up)
	path.CutLeft(12)
	n.Label(path, ui.Left, ui.Bold.At(14, ui.Bright), words.Plain(string(l.folder)))
	area.CutTop(10)
	area.CutBottom(10)
	if l.fault != nil {
		n.Paragraph(&area, ui.Regular.At(13.5, ui.Alarm), sentence(l.fault))
	} else if len(l.folders)+len(l.files) == 0 && l.outgoing == nil {
		n.Paragraph(&area, helpStyle, "No "+l.extension+" files are here.")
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
			b.Tone, b.OnClick = ui.Offered, func() { l.app.receive(l.folder.Read(name)) }
		}
		_, b.Label = ui.Bold.At(14, ui.Bright).Fit(b.Label, box.W*0.75)
		contents.Button(box, b)
	}
}
