// Package shelf keeps saved games in a store, each with a label for lists. It gives a game one
// writer at a time, holds on to what the store refuses, and keeps deleted games for a month.
// It never looks inside a save.
package shelf

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"brinkmanship/engine/store"
)

// ID names a saved game.
type ID string

func newID() ID { return ID(fmt.Sprintf("%08x", rand.Uint32())) }

const savePrefix, labelPrefix, previousPrefix, extension = "save-", "label-", "previous-", ".json"

func (id ID) key() string         { return savePrefix + string(id) + extension }
func (id ID) labelKey() string    { return labelPrefix + string(id) + extension }
func (id ID) previousKey() string { return previousPrefix + string(id) + extension }

// idIn returns the game that a key with this prefix belongs to.
func idIn(key, prefix string) (ID, bool) {
	id := strings.TrimSuffix(strings.TrimPrefix(key, prefix), extension)
	return ID(id), id != "" && prefix+id+extension == key
}

// Shelf is the saved games of one device.
type Shelf struct {
	store store.Store
	// describe makes the label of a save, or says why it will not open.
	describe func(save []byte) (Label, error)
	now      func() time.Time

	// unsaved holds the games that the store would not take, until the program ends.
	unsaved map[ID]*Slot
	// cramped is set while there is no room for previous copies.
	cramped bool
}

// New returns the shelf in a store. describe makes the label of a save, or says why it will not open.
func New(s store.Store, describe func(save []byte) (Label, error), now func() time.Time) *Shelf {
	return &Shelf{store: s, describe: describe, now: now, unsaved: map[ID]*Slot{}}
}

// ErrAbsent means that no game has an id.
var ErrAbsent = errors.New("there is none by that name here; a save stays on the device that made it, until it is exported")

// Read returns a save's bytes as they are, whether or not they open.
func (s *Shelf) Read(id ID) ([]byte, error) {
	if held := s.unsaved[id]; held != nil {
		return held.latest, nil
	}
	data, err := s.store.Get(id.key())
	if errors.Is(err, store.ErrNotFound) {
		return nil, ErrAbsent
	}
	return data, err
}

// Previous returns the save before a game's latest, if that is still kept.
func (s *Shelf) Previous(id ID) ([]byte, error) { return s.store.Get(id.previousKey()) }

// AtRisk reports whether some game exists only in memory.
func (s *Shelf) AtRisk() bool { return len(s.unsaved) > 0 }

// put gives up the previous copies of games if that makes room for a value.
func (s *Shelf) put(key string, value []byte) error {
	err := s.store.Put(key, value)
	if !errors.Is(err, store.ErrFull) {
		return err
	}
	s.cramped = true
	keys, _ := s.store.Keys()
	freed := false
	for _, spare := range keys {
		if id, isPrevious := idIn(spare, previousPrefix); isPrevious && s.opens(id) {
			freed = s.store.Delete(spare) == nil || freed
		}
	}
	if freed {
		err = s.store.Put(key, value)
	}
	return err
}

// opens reports whether a stored save is sound, so that its previous copy is not all there is of the game.
func (s *Shelf) opens(id ID) bool {
	data, err := s.store.Get(id.key())
	if err == nil {
		_, err = s.describe(data)
	}
	return err == nil
}

// retry offers the store again the games that it would not take.
func (s *Shelf) retry() {
	s.cramped = false
	for _, id := range slices.Sorted(maps.Keys(s.unsaved)) {
		// One that still fails stays among the unsaved.
		slot := s.unsaved[id]
		if slot.Writable() {
			_ = slot.Write(slot.latest, slot.label)
		}
		if slot.closed {
			slot.Close()
		}
	}
}
