package session

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/store"
	"brinkmanship/game"
)

// slot is one game's place on the shelf, as this window knows it.
type slot struct {
	id SaveID
	// latest is the game's save, and stored what this window last read or wrote.
	latest, stored []byte
	// label describes latest, and posted is the label last written.
	label, posted Label
}

// keep saves a match. If another window has taken the same game another way, the
// slot gets a new id, so that both survive.
func (s *Shelf) keep(slot *slot, entry game.Entry, m *match.Match) error {
	other, err := s.rival(slot)
	if other != nil {
		switch _, theirs, unreadable := read(other); {
		case unreadable == nil && leadsTo(theirs, m):
			m.Rename(theirs.Name())
			slot.stored = other
		case unreadable == nil && leadsTo(m, theirs) && slot.advanced(m):
			slot.latest = m.Save()
			return nil
		default:
			slot.branch(s)
		}
	}
	slot.latest, slot.label = m.Save(), labelOf(entry, m, time.Now())
	if err == nil {
		err = s.write(slot)
	}
	if delete(s.unsaved, slot.id); err != nil {
		s.unsaved[slot.id] = slot
	}
	return err
}

// rival returns what the store holds for a slot, if somebody else has put it there.
func (s *Shelf) rival(slot *slot) ([]byte, error) {
	current, err := s.store.Get(slot.id.key())
	if errors.Is(err, store.ErrNotFound) || err == nil && slot.stored != nil && bytes.Equal(current, slot.stored) {
		return nil, nil
	}
	return current, err
}

// leadsTo reports whether one match is the other with no more moves, so that
// keeping only the later loses nothing. Two windows whose bots make the same moves stay one game.
func leadsTo(earlier, later *match.Match) bool {
	a, b, moves := earlier.Config(), later.Config(), earlier.Record()
	return a.Seed == b.Seed && a.Solo == b.Solo && slices.Equal(a.Players, b.Players) && earlier.Resigner() == rules.Nobody &&
		len(moves) <= len(later.Record()) && slices.Equal(moves, later.Record()[:len(moves)])
}

// advanced reports whether the match has moved on from the slot's save, and not back.
func (slot *slot) advanced(m *match.Match) bool {
	_, before, err := read(slot.latest)
	return err == nil && len(before.Record()) < len(m.Record())
}

func (slot *slot) branch(s *Shelf) {
	delete(s.unsaved, slot.id)
	slot.id, slot.stored, slot.posted = newID(), nil, Label{}
}

// write stores a slot's latest save, and keeps the one before as the previous good copy.
func (s *Shelf) write(slot *slot) error {
	if err := s.put(slot.id.key(), slot.latest); err != nil {
		return err
	}
	previous := slot.stored
	slot.stored = slot.latest
	// The game is safe from here on: a list can do without a label, and a save without its previous copy.
	if !slot.label.like(slot.posted) && s.putLabel(slot.id, slot.label) == nil {
		slot.posted = slot.label
	}
	if previous != nil && !s.cramped && !bytes.Equal(previous, slot.latest) {
		s.cramped = errors.Is(s.store.Put(slot.id.previousKey(), previous), store.ErrFull)
	}
	return nil
}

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
		id, isPrevious := strings.CutPrefix(strings.TrimSuffix(spare, ".json"), previousPrefix)
		if isPrevious && s.opens(SaveID(id)) {
			freed = s.store.Delete(spare) == nil || freed
		}
	}
	if freed {
		err = s.store.Put(key, value)
	}
	return err
}

// opens reports whether a stored save is sound, so that its previous copy is not all there is of the game.
func (s *Shelf) opens(id SaveID) bool {
	data, err := s.store.Get(id.key())
	if err == nil {
		_, _, err = read(data)
	}
	return err == nil
}

// AtRisk reports whether some game exists only in memory.
func (s *Shelf) AtRisk() bool { return len(s.unsaved) > 0 }

// retry offers the store again the games that it would not take.
func (s *Shelf) retry() {
	s.cramped = false
	for _, id := range slices.Sorted(maps.Keys(s.unsaved)) {
		if slot, entry, m, err := s.fetch(id); err == nil {
			// One that still fails stays among the unsaved.
			_ = s.keep(slot, entry, m)
		}
	}
}
