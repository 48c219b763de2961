package scenes

import (
	"fmt"

	"brinkmanship/scenes/files"
)

// fileTaker is a screen with a use for dropped files. Those that it does not take are imported as saves.
type fileTaker interface {
	takeFile(f files.File) (taken bool, err error)
}

// transfer is the state of the ways by which files come and go.
type transfer struct {
	inbox files.Inbox
	// onPick is for the file that was last asked for.
	onPick func(files.File) error
}

// pickFile asks for a file with an extension such as ".toml". If the player
// chooses one, take gets it later, and any error that it returns is shown.
func (a *App) pickFile(title, extension string, take func(files.File) error) {
	a.transfer.onPick = take
	a.openPicker(title, extension)
}

// exportFile gives the player a file to keep. [files.Name] makes a name for it.
func (a *App) exportFile(name string, data []byte) { a.deliver(files.File{Name: name, Data: data}) }

// takeArrivals hands on the files that have come in, and reports whether there were any.
func (a *App) takeArrivals() bool {
	arrivals := a.transfer.inbox.Take()
	for _, arrival := range arrivals {
		a.receive(arrival)
	}
	return len(arrivals) > 0
}

func (a *App) receive(arrival files.Arrival) {
	a.overlay = nil
	err := arrival.Err
	switch {
	case err != nil:
	case arrival.Picked && a.transfer.onPick != nil:
		err = a.transfer.onPick(arrival.File)
	default:
		err = a.takeDropped(arrival.File)
	}
	if err != nil && arrival.Name != "" {
		err = fmt.Errorf("cannot use “%.80s”: %w", arrival.Name, err)
	}
	a.report(err)
}

func (a *App) takeDropped(f files.File) error {
	if isPack(f) {
		return a.loadPack(f)
	}
	if screen, ok := a.screen.(fileTaker); ok {
		if taken, err := screen.takeFile(f); taken || err != nil {
			return err
		}
	}
	return a.importSave(f)
}
