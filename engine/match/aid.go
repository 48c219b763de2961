package match

import "slices"

// Aid is something that sets a game apart from one played straight through. Saves hold these ids.
type Aid string

// The aids.
const (
	Hinted       Aid = "hints"
	SeatsChanged Aid = "seats"
	Branched     Aid = "branch"
)

// NoteAid marks the game for good, and reports whether the mark is new.
func (m *Match) NoteAid(aid Aid) bool {
	if slices.Contains(m.aids, aid) {
		return false
	}
	m.aids = append(slices.Clip(m.aids), aid)
	return true
}

// Aids lists the game's marks. Callers must not change it.
func (m *Match) Aids() []Aid { return m.aids }
