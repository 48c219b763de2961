package shelf

import (
	"errors"
	"fmt"
	"time"

	"brinkmanship/engine/store"
)

// KeptDeleted is how long a deleted game can be restored.
const KeptDeleted = 30 * 24 * time.Hour

// ErrOpenElsewhere means that another tab or window is the writer of a game.
var ErrOpenElsewhere = errors.New("this game is open in another tab or window; close it there first")

// alone changes a game that no table has open.
func (s *Shelf) alone(id ID, change func() error) error {
	unlock, free := s.store.Lock(id.key())
	if !free {
		return ErrOpenElsewhere
	}
	defer unlock()
	return change()
}

// Delete takes a game off the lists. [Shelf.Restore] can put it back for [KeptDeleted].
func (s *Shelf) Delete(id ID) error {
	err := s.markDeleted(id, s.now())
	if errors.Is(err, store.ErrFull) {
		return fmt.Errorf("%w, so the game cannot be kept for restoring; export it, and then erase it", err)
	}
	return err
}

// Restore puts a deleted game back.
func (s *Shelf) Restore(id ID) error { return s.markDeleted(id, time.Time{}) }

func (s *Shelf) markDeleted(id ID, when time.Time) error {
	return s.alone(id, func() error {
		if held := s.unsaved[id]; held != nil {
			held.label.Deleted = when
			return nil
		}
		label := s.Label(id)
		label.Deleted = when
		return s.putLabel(id, label)
	})
}

// Erase removes a game for good, and frees its room.
func (s *Shelf) Erase(id ID) error {
	err := s.alone(id, func() error {
		delete(s.unsaved, id)
		// The save goes first, so that a game which is half erased is not listed.
		if err := s.store.Delete(id.key()); err != nil {
			return err
		}
		return errors.Join(s.store.Delete(id.previousKey()), s.store.Delete(id.labelKey()))
	})
	s.retry()
	return err
}
