package rooms

import (
	"bytes"
	"encoding/json"
	"errors"
	"sync"

	"brinkmanship/engine/remote"
	"brinkmanship/engine/store"
)

// storeArchive keeps each game under one key of a device's store, so that a write is whole or not at all.
// The value is a line of JSON with the record and the chat, and then the save.
type storeArchive struct {
	store store.Store

	mu sync.Mutex
	// unlocks has the games that this tab has opened. It keeps them until it is closed, since their guests are connected to it.
	unlocks map[remote.GameID]func()
}

const (
	errGone      Refusal = "the inviter's browser no longer has this game"
	errElsewhere Refusal = "another tab of this browser is the referee of this game; go to that tab, or close it"
)

func keyOf(id remote.GameID) string { return "friends-referee-" + string(id) + ".txt" }

func (a *storeArchive) holds(id remote.GameID) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.unlocks[id] != nil
}

func (a *storeArchive) take(id remote.GameID, mustExist bool) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.unlocks[id] != nil {
		return nil
	}
	if _, err := a.store.Get(keyOf(id)); mustExist && errors.Is(err, store.ErrNotFound) {
		return errGone
	}
	unlock, free := a.store.Lock(keyOf(id))
	if !free {
		return errElsewhere
	}
	a.unlocks[id] = unlock
	return nil
}

func (a *storeArchive) Open(id remote.GameID) (File, error) {
	return &storeFile{store: a.store, key: keyOf(id)}, a.take(id, true)
}

func (a *storeArchive) Create(id remote.GameID) (File, error) {
	return &storeFile{store: a.store, key: keyOf(id)}, a.take(id, false)
}

func (a *storeArchive) delete(id remote.GameID) error {
	if err := a.take(id, false); err != nil {
		return err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	defer a.unlocks[id]()
	delete(a.unlocks, id)
	return a.store.Delete(keyOf(id))
}

type storeFile struct {
	store store.Store
	key   string
	head  storedHead
	save  []byte
}

type storedHead struct {
	Record json.RawMessage
	Chat   []remote.Line
}

// Record reads the whole game, of which the other methods return the rest.
func (f *storeFile) Record() ([]byte, error) {
	value, err := f.store.Get(f.key)
	if err != nil {
		return nil, err
	}
	head, save, _ := bytes.Cut(value, []byte("\n"))
	f.save, err = save, json.Unmarshal(head, &f.head)
	return f.head.Record, err
}

func (f *storeFile) Chat() ([]remote.Line, error) { return f.head.Chat, nil }
func (f *storeFile) Save() ([]byte, error)        { return f.save, nil }

func (f *storeFile) Write(c Change) error {
	if c.Save != nil {
		f.save = c.Save
	}
	return f.store.Put(f.key, append(append(encode(storedHead{c.Record, c.Chat}), '\n'), f.save...))
}
