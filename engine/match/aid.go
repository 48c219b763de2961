package match

import "slices"

// Aid is something that sets a game apart from one played straight through. Saves hold these ids.
type Aid string

// The aids.
const (
	Hinted       Aid = "hints"
	SeatsChanged Aid = "seats"
	Branched     Aid = "branch"
	// OwnDice marks a game in which a person has entered a roll or a draw.
	OwnDice Aid = "dice"
	// Adjusted marks one whose record holds an adjustment. It goes if all of them are taken back.
	Adjusted Aid = "adjusted"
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
func (m *Match) Aids() []Aid {
	if m.adjusted() {
		return append(slices.Clip(m.aids), Adjusted)
	}
	return m.aids
}
