package shelf

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"
)

// Label describes a save, so that a list of them need not open each one.
type Label struct {
	ID       ID     `json:"-"`
	Name     string `json:"name,omitempty"`
	Game     string `json:"game"`
	Scenario string `json:"scenario"`
	// Pack is the title of the content pack that the game uses, if any.
	Pack    string `json:"pack,omitempty"`
	Players string `json:"players"`
	Turn    int    `json:"turn"`
	Over    bool   `json:"over"`
	// Score says who is ahead in a game that is under way.
	Score  string    `json:"score,omitempty"`
	Result string    `json:"result,omitempty"`
	Saved  time.Time `json:"saved"`
	// Deleted is when the game was deleted, if it has been.
	Deleted time.Time `json:"deleted,omitzero"`
	// Fault is why the save would not open when it was last tried.
	Fault string `json:"fault,omitempty"`
	// Unsaved games last only until the program ends.
	Unsaved bool `json:"-"`
}

// Title is the game's own name, or else that of what is played.
func (l Label) Title() string { return cmp.Or(l.Name, l.Game) }

// like reports whether two labels would read the same in a list.
func (l Label) like(other Label) bool {
	minute := l.Saved.Truncate(time.Minute).Equal(other.Saved.Truncate(time.Minute))
	l.Saved = other.Saved
	return minute && l == other
}

func (s *Shelf) putLabel(id ID, label Label) error {
	data, err := json.Marshal(label)
	if err != nil {
		return err
	}
	return s.put(id.labelKey(), data)
}

func readLabel(data []byte) (label Label, ok bool) {
	const largest = 4096
	ok = len(data) <= largest && json.Unmarshal(data, &label) == nil && label.Game != ""
	return label, ok
}

func (s *Shelf) storedLabel(id ID) (Label, bool) {
	data, _ := s.store.Get(id.labelKey())
	return readLabel(data)
}

// Label describes one save.
func (s *Shelf) Label(id ID) Label {
	data, _ := s.store.Get(id.labelKey())
	return s.labelFrom(id, data)
}

// labelFrom reads a stored label. One that is missing or damaged is made from the save.
func (s *Shelf) labelFrom(id ID, stored []byte) Label {
	label, ok := readLabel(stored)
	if held := s.unsaved[id]; held != nil {
		label = held.label
	} else if !ok {
		save, err := s.Read(id)
		if err == nil {
			label, err = s.describe(save)
		}
		if err != nil {
			label = Label{Game: "Saved game " + string(id), Fault: err.Error()}
		}
	}
	label.ID, label.Unsaved = id, s.unsaved[id] != nil
	return label
}

// NoteFault has the list say that a save will not open, or with nil that it now does.
func (s *Shelf) NoteFault(id ID, err error) {
	fault := ""
	if err != nil {
		fault = fmt.Sprintf("%.300s", err)
	}
	if label, ok := s.storedLabel(id); ok && label.Fault != fault {
		label.Fault = fault
		// The list merely says less if this fails.
		_ = s.putLabel(id, label)
	}
}

// Labels lists the saves: those in play, the finished and the deleted, each with the latest first.
// It removes for good those that were deleted more than [KeptDeleted] ago.
func (s *Shelf) Labels() ([]Label, error) {
	keys, err := s.store.Keys()
	ids, labelKeys := slices.Collect(maps.Keys(s.unsaved)), []string{}
	for _, key := range keys {
		if id, isSave := idIn(key, savePrefix); isSave && s.unsaved[id] == nil {
			ids, labelKeys = append(ids, id), append(labelKeys, id.labelKey())
		}
	}
	stored := s.store.GetMany(labelKeys)
	var all []Label
	for _, id := range ids {
		label := s.labelFrom(id, stored[id.labelKey()])
		if expired := !label.Deleted.IsZero() && s.now().Sub(label.Deleted) > KeptDeleted; !expired || s.Erase(id) != nil {
			all = append(all, label)
		}
	}
	slices.SortFunc(all, func(a, b Label) int {
		return cmp.Or(cmp.Compare(a.Stage(), b.Stage()), b.Saved.Compare(a.Saved), cmp.Compare(a.ID, b.ID))
	})
	return all, err
}

// Stage is the part of a list that a game belongs in.
type Stage uint8

// Stages, in their order.
const (
	InProgress Stage = iota
	Finished
	Deleted
)

// Stage is the part of a list that the game belongs in.
func (l Label) Stage() Stage {
	switch {
	case !l.Deleted.IsZero():
		return Deleted
	case l.Over:
		return Finished
	}
	return InProgress
}
