package scenes

import (
	"errors"
	"fmt"

	"brinkmanship/engine/content"
	"brinkmanship/engine/shelf"
	"brinkmanship/game"
	"brinkmanship/game/local"
	"brinkmanship/scenes/files"
	"brinkmanship/scenes/lobby"
)

// PickFile asks for a file, which is opened by what it holds.
func (a *App) PickFile(title string, extensions ...string) { a.inbox.Pick(a, title, extensions...) }

// ExportFile gives the player a file to keep. [files.Name] makes a name for it.
func (a *App) ExportFile(name string, data []byte) {
	files.Deliver(a, files.File{Name: name, Data: data})
}

// ExportGame gives the player the game on the table as it stands, whatever the shelf holds.
func (a *App) ExportGame() { a.ExportFile(files.SaveName(a.playing.Label()), a.playing.Export()) }

// takeArrivals opens the files that have been picked or dropped, and reports whether there were any.
func (a *App) takeArrivals() bool {
	arrivals := a.inbox.Take()
	for _, arrival := range arrivals {
		a.receive(arrival)
	}
	return len(arrivals) > 0
}

func (a *App) receive(f files.Arrival) {
	a.dialog = nil
	err := f.Err
	switch {
	case err != nil:
	case shelf.IsArchive(f.Data):
		err = a.importAll(f.Data)
	case game.IsPack(f.Name, f.Data):
		err = a.loadPack(f.File)
	default:
		var imported *local.Game
		if imported, err = a.device.Import(f.Data); err == nil {
			err = a.sit(imported, nil)
		}
	}
	if err != nil && f.Name != "" {
		err = fmt.Errorf("cannot use “%.80s”: %w", f.Name, err)
	}
	a.Report(err)
}

func (a *App) importAll(archive []byte) error {
	transfer, err := a.device.ImportAll(archive)
	if err == nil {
		a.Leave()
		lobby.ShowImport(a, transfer)
	}
	return err
}

// loadPack goes to the setup screen of a pack's game, with that pack.
func (a *App) loadPack(f files.File) error {
	if a.playing != nil {
		return errors.New("a pack is chosen before a game starts; leave this game first")
	}
	entry, err := game.OpenPack(f.Name, f.Data)
	if err == nil {
		_, err = a.BoardFor(entry)
	}
	if problems := content.Problems(err); len(problems) > 1 {
		lobby.ShowFaults(a, problems)
		return nil
	} else if err != nil {
		// The error names the file already.
		a.Report(fmt.Errorf("the pack was not loaded: %w", err))
		return nil
	}
	a.Show(lobby.WithPack(a, entry, a.screen))
	if err := a.device.KeepPack(entry); err != nil {
		a.Report(fmt.Errorf("the pack is loaded, but could not be kept for next time: %w", err))
	}
	return nil
}
