package scenes

import "brinkmanship/scenes/files"

func (a *App) openPicker(_, extension string) { a.transfer.inbox.Pick(extension) }

func (a *App) deliver(f files.File) {
	files.Download(f)
	a.tell("Your browser is downloading " + f.Name + ".")
}
