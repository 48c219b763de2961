package shelf

import (
	"bytes"
	"errors"

	"brinkmanship/engine/store"
)

// Slot is one game's place on the shelf, as this window knows it.
type Slot struct {
	shelf *Shelf
	id    ID
	// latest is the game's save, and stored what this window last read or wrote.
	latest, stored []byte
	// label describes latest, and posted is the label last written.
	label, posted Label
	// unlock is set while this window is the game's writer.
	unlock func()
	closed bool
}

// Add returns the slot for a new game.
func (s *Shelf) Add() *Slot { return &Slot{shelf: s, id: newID()} }

// ErrDeleted means that a game must be restored before it is opened.
var ErrDeleted = errors.New("it has been deleted; you can restore it under All saved games")

// Open returns the slot of a saved game. This window becomes its writer, unless another is.
func (s *Shelf) Open(id ID) (*Slot, error) {
	slot := s.unsaved[id]
	if slot == nil {
		slot = &Slot{shelf: s, id: id}
	}
	slot.closed = false
	slot.Claim()
	data, err := s.Read(id)
	if label, found := s.storedLabel(id); err == nil && found && !label.Deleted.IsZero() {
		err = ErrDeleted
	}
	if err != nil {
		slot.Close()
		return nil, err
	}
	if slot.latest == nil {
		slot.latest, slot.stored = data, data
	}
	return slot, nil
}

// ID names the game.
func (s *Slot) ID() ID { return s.id }

// Latest is the game as it was last read or written here, whether or not the store took it.
func (s *Slot) Latest() []byte { return s.latest }

// Unsaved reports whether the store has refused the latest save.
func (s *Slot) Unsaved() bool { return s.shelf.unsaved[s.id] == s }

// Claim makes this window the game's writer if no other is, and reports whether it now is.
func (s *Slot) Claim() bool {
	if s.unlock == nil {
		if unlock, free := s.shelf.store.Lock(s.id.key()); free {
			s.unlock = unlock
		}
	}
	return s.unlock != nil
}

// Writable reports whether a write would lose nothing: this window is the game's writer, and nobody else has changed it.
func (s *Slot) Writable() bool {
	if !s.Claim() {
		return false
	}
	current, err := s.shelf.store.Get(s.id.key())
	return err != nil || bytes.Equal(current, s.stored)
}

// Fork makes the slot that of a new game, and leaves the old one to whoever has it.
func (s *Slot) Fork() {
	delete(s.shelf.unsaved, s.id)
	s.release()
	s.id, s.stored, s.posted = newID(), nil, Label{}
}

// Write stores a save, and keeps the one before as the previous good copy. Check [Slot.Writable] first.
// If the store refuses it, the shelf holds it until the program ends.
func (s *Slot) Write(save []byte, label Label) error {
	shelf := s.shelf
	s.Claim()
	s.latest, s.label = save, label
	if err := shelf.put(s.id.key(), save); err != nil {
		shelf.unsaved[s.id] = s
		return err
	}
	delete(shelf.unsaved, s.id)
	previous := s.stored
	s.stored = save
	// The game is safe from here on: a list can do without a label, and a save without its previous copy.
	if !label.like(s.posted) && shelf.putLabel(s.id, label) == nil {
		s.posted = label
	}
	switch {
	case label.Over:
		_ = shelf.store.Delete(s.id.previousKey())
	case previous != nil && !shelf.cramped && !bytes.Equal(previous, save):
		shelf.cramped = errors.Is(shelf.store.Put(s.id.previousKey(), previous), store.ErrFull)
	}
	return nil
}

// Close lets another window write the game.
func (s *Slot) Close() {
	s.closed = true
	s.release()
}

func (s *Slot) release() {
	if s.unlock != nil {
		s.unlock()
		s.unlock = nil
	}
}
