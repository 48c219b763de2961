package newcoldwar

import "slices"

// memory is the actions that each power has found poor, in the many like positions that one forecast visits.
type memory [4]struct {
	// held and tokens are the map on which it first looked.
	held   [4]PlaceSet
	tokens [2]PlaceSet
	looked bool
	poor   [len(mapActions)]PlaceSet
}

// promising is how many of the best actions on the map are never taken for poor.
const promising = 12

// skippable is where each of mapActions need not be looked at again. A change to a country
// renews all that can be done to it, and all that would change a holder in its region.
func (m *memory) skippable(s *state, p Power) (each [len(mapActions)]PlaceSet) {
	if m == nil || !m[p].looked {
		return each
	}
	var moved, near PlaceSet
	for q := range s.powers {
		moved = moved.Or(s.powers[q].held.differing(m[p].held[q]))
	}
	for i := range s.board.regions {
		if region := s.board.regions[i].members; region.And(moved).Any() {
			near = near.Or(region)
		}
	}
	moved = moved.Or(s.tokens[Blue].differing(m[p].tokens[Blue])).Or(s.tokens[Red].differing(m[p].tokens[Red]))
	for i, kind := range mapActions {
		if each[i] = m[p].poor[i].Without(moved); kind == MoveControl || kind == MoveOust || kind == MoveCoup {
			each[i] = each[i].Without(near)
		}
	}
	return each
}

// note remembers the worst of some plans of one action.
func (m *memory) note(s *state, p Power, rated []plan) {
	if m == nil || len(rated) <= promising {
		return
	}
	if !m[p].looked {
		m[p].looked, m[p].tokens = true, s.tokens
		for q := range s.powers {
			m[p].held[q] = s.powers[q].held
		}
	}
	slices.SortStableFunc(rated, byValue)
	for _, one := range rated[:len(rated)-promising] {
		if kind := slices.Index(mapActions[:], one.moves[0].Kind); kind >= 0 {
			m[p].poor[kind].Add(one.moves[0].Place())
		}
	}
}
