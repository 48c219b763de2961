package session

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/store"
	"brinkmanship/game"
)

// Label describes a save, so that a list of them need not open each one.
type Label struct {
	ID       SaveID    `json:"-"`
	Name     string    `json:"name,omitempty"`
	Game     string    `json:"game"`
	Scenario string    `json:"scenario"`
	Players  string    `json:"players"`
	Turn     int       `json:"turn"`
	Over     bool      `json:"over"`
	Result   string    `json:"result,omitempty"`
	Saved    time.Time `json:"saved"`
	// Fault is why the save would not open when it was last tried.
	Fault string `json:"fault,omitempty"`
	// Unsaved and Deleted games last only until the program ends.
	Unsaved, Deleted bool `json:"-"`
}

func labelOf(entry game.Entry, m *match.Match, saved time.Time) Label {
	var players []string
	for seat, player := range m.Config().Players {
		players = append(players, m.Scenario().Seats[seat].Name+": "+PlayerName(entry, player))
	}
	label := Label{
		Name: m.Name(), Game: m.Game().Info().Title, Scenario: m.Scenario().Title, Players: strings.Join(players, " · "),
		Turn: m.State().Turn(), Over: m.Over(), Saved: saved,
	}
	if m.Over() {
		label.Result = m.State().Result().Headline
	}
	return label
}

// Label describes the session's game as it was last saved.
func (s *Session) Label() Label { return labelOf(s.Entry, s.Match, s.slot.label.Saved) }

// Title is the game's own name, or else that of what is played.
func (l Label) Title() string { return cmp.Or(l.Name, l.Game) }

// like reports whether two labels would read the same in a list.
func (l Label) like(other Label) bool {
	minute := l.Saved.Truncate(time.Minute).Equal(other.Saved.Truncate(time.Minute))
	l.Saved = other.Saved
	return minute && l == other
}

func (s *Shelf) putLabel(id SaveID, label Label) error { return s.putJSON(id.labelKey(), label) }

func (s *Shelf) putJSON(key string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return s.put(key, data)
}

// label returns a save's label. One that is missing is made from the save.
func (s *Shelf) label(id SaveID) (label Label) {
	const largest = 4096
	if held := s.unsaved[id]; held != nil {
		label = held.label
	} else if data, err := s.store.Get(id.labelKey()); err != nil || len(data) > largest || json.Unmarshal(data, &label) != nil || label.Game == "" {
		if _, entry, m, err := s.fetch(id); err == nil {
			label = labelOf(entry, m, time.Time{})
		} else {
			label = Label{Game: "Saved game " + string(id), Fault: err.Error()}
		}
	}
	label.ID, label.Unsaved = id, s.unsaved[id] != nil
	return label
}

// noteFault has the list say that a save will not open, or that it now does.
func (s *Shelf) noteFault(id SaveID, err error) {
	fault := ""
	if err != nil {
		fault = fmt.Sprintf("%.300s", err)
	}
	data, _ := s.store.Get(id.labelKey())
	var label Label
	if json.Unmarshal(data, &label) == nil && label.Fault != fault {
		label.Fault = fault
		// The list merely says less if this fails.
		_ = s.putLabel(id, label)
	}
}

// Labels lists the saves: those still in play first, and then the latest first.
func (s *Shelf) Labels() ([]Label, error) {
	keys, err := s.store.Keys()
	all := map[SaveID]Label{}
	for id, gone := range s.bin {
		all[id] = gone.label
	}
	for _, key := range keys {
		if id := SaveID(strings.TrimSuffix(strings.TrimPrefix(key, "save-"), ".json")); id.key() == key {
			all[id] = s.label(id)
		}
	}
	for id := range s.unsaved {
		all[id] = s.label(id)
	}
	rank := map[bool]int{true: 1}
	return slices.SortedFunc(maps.Values(all), func(a, b Label) int {
		return cmp.Or(rank[a.Over]-rank[b.Over], b.Saved.Compare(a.Saved), cmp.Compare(a.ID, b.ID))
	}), err
}

// Rename names a game that is not on the table. The empty name removes its name.
func (s *Shelf) Rename(id SaveID, name string) error {
	played := s.label(id).Saved
	slot, entry, m, err := s.fetch(id)
	if err != nil {
		return fmt.Errorf("cannot rename this game: %w", err)
	}
	m.Rename(name)
	if err := s.keep(slot, entry, m); err != nil {
		return err
	}
	return s.putLabel(slot.id, labelOf(entry, m, played))
}

// deleted is a game that can be put back.
type deleted struct {
	label Label
	// values are by their keys in the store.
	values  map[string][]byte
	unsaved *slot
}

func (id SaveID) keys() []string { return []string{id.key(), id.labelKey(), id.previousKey()} }

// Delete frees a game's room in the store. [Shelf.Undelete] can put it back until the program ends.
func (s *Shelf) Delete(id SaveID) error {
	gone := deleted{s.label(id), map[string][]byte{}, s.unsaved[id]}
	gone.label.Deleted = true
	for _, key := range id.keys() {
		value, err := s.store.Get(key)
		if err == nil {
			gone.values[key] = value
		} else if !errors.Is(err, store.ErrNotFound) {
			return fmt.Errorf("the game was not deleted, since that could not be undone: %w", err)
		}
	}
	s.bin[id] = gone
	delete(s.unsaved, id)
	for _, key := range id.keys() {
		if err := s.store.Delete(key); err != nil {
			return err
		}
	}
	s.retry()
	return nil
}

// Undelete puts a deleted game back.
func (s *Shelf) Undelete(id SaveID) error {
	gone := s.bin[id]
	// Another window may have saved the game again since.
	if _, err := s.store.Get(id.key()); errors.Is(err, store.ErrNotFound) {
		for _, key := range id.keys() {
			if value, ok := gone.values[key]; ok {
				if err := s.put(key, value); err != nil && key == id.key() {
					return fmt.Errorf("cannot put the game back: %w", err)
				}
			}
		}
	}
	if delete(s.bin, id); gone.unsaved != nil {
		s.unsaved[id] = gone.unsaved
	}
	return nil
}
