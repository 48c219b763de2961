//go:build !js

package host

import (
	"fmt"

	"brinkmanship/engine/remote"
	"brinkmanship/game/rooms"
)

// archive is the database as the rooms use it.
type archive struct {
	database  *database
	mostGames int
}

func (a archive) Open(id remote.GameID) (rooms.File, error) {
	_, err := a.database.readRecord(id)
	return &file{database: a.database, id: id}, err
}

func (a archive) Create(id remote.GameID) (rooms.File, error) {
	games, err := a.database.countGames()
	if err == nil && games >= a.mostGames {
		err = rooms.Refusal(fmt.Sprintf("this host is full: it keeps at most %d games", a.mostGames))
	}
	return &file{database: a.database, id: id, stored: pageHashes{}}, err
}

// file is one game. It knows the stored pages of its save once that has been read.
type file struct {
	database *database
	id       remote.GameID
	stored   pageHashes
}

func (f *file) Record() ([]byte, error)      { return f.database.readRecord(f.id) }
func (f *file) Chat() ([]remote.Line, error) { return f.database.readChat(f.id) }

func (f *file) Save() (save []byte, err error) {
	save, f.stored, err = f.database.readSave(f.id)
	return save, err
}

func (f *file) Write(c rooms.Change) error { return f.database.write(f.id, c, f.stored) }
