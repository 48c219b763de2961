package scenes

import (
	"fmt"
	"runtime"

	"brinkmanship/engine/version"
	"brinkmanship/game/local"
	"brinkmanship/scenes/crash"
	"brinkmanship/scenes/files"
	"brinkmanship/scenes/screen"
)

// Survive drops whatever was on the screen, unsaved, and says what went wrong.
func (a *App) Survive(cause any, stack []byte) {
	const mostRepeats = 10
	if _, again := a.screen.(*crash.Screen); again {
		if a.panics++; a.panics > mostRepeats {
			panic(cause)
		}
		a.dialog, a.notice = nil, notice{}
		return
	}
	doing := fmt.Sprintf("in %T", a.screen)
	if a.playing != nil {
		doing = fmt.Sprint("after move ", a.playing.table.Told().Played)
	}
	id, save := a.device.LastSave()
	fault := fmt.Sprintf("panic %s: %v\n%s", doing, cause, stack)
	a.panics = 0
	a.Show(&crash.Screen{
		Cause: fmt.Sprint(cause), HasSave: save != nil, AtRisk: a.device.Shelf.AtRisk(),
		Leave: a.Leave, Report: func() { a.exportReport(save, fault) }, Reopen: func() { _ = a.Resume(id) },
	})
}

// exportReport exports a save, if there is one, with an account of the fault that followed it.
func (a *App) exportReport(save []byte, fault string) {
	account := fmt.Sprintf("%s %s on %s/%s\n%s", screen.Program, version.String(), runtime.GOOS, runtime.GOARCH, fault)
	if save != nil {
		a.ExportFile(files.Name("bug report", ".json"), local.BugReport(save, account))
	} else {
		a.ExportFile(files.Name("bug report", ".txt"), []byte(account))
	}
}
