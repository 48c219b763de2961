package rooms

import (
	"encoding/json"
	"fmt"

	"brinkmanship/engine/remote"
)

// Archive is where games are stored.
type Archive interface {
	// Open returns a stored game, and Create a new one that has yet to be written.
	Open(id remote.GameID) (File, error)
	Create(id remote.GameID) (File, error)
}

// File is one game of an [Archive]. One goroutine uses it.
type File interface {
	// Record is JSON of all that is kept apart from the chat and the save.
	Record() ([]byte, error)
	Chat() ([]remote.Line, error)
	Save() ([]byte, error)
	// Write stores all of a change or none of it. After an error the file is not used again.
	Write(Change) error
}

// Change is what is to be stored of one game.
type Change struct {
	Record []byte
	// Save is nil if the match is as it was.
	Save []byte
	// Chat is all that is kept, of which the last NewLines are new.
	Chat     []remote.Line
	NewLines int
}

// Refusal is an archive's error that is no fault, and that the caller is told.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// encode is for plain data, which always encodes.
func encode(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("rooms: %T is not plain data: %v", value, err))
	}
	return data
}
