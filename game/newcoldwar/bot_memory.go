package newcoldwar

import "slices"

// memory is the actions that each power has found poor, in the many like positions that one forecast visits.
type memory [4]struct {
	// held and tokens are the map on which it first looked.
	held   [4]places
	tokens [2]places
	looked bool
	poor   [len(mapActions)]places
}

// promising is how many of the best actions on the map are never taken for poor.
const promising = 12

// dull is where each of mapActions need not be looked at again. A change to a country
// renews all that can be done to it, and all that would change a holder in its region.
func (m *memory) dull(s *state, p power) (each [len(mapActions)]places) {
	if m == nil || !m[p].looked {
		return each
	}
	var moved, near places
	for q := range s.powers {
		moved = moved.or(s.powers[q].held.differing(m[p].held[q]))
	}
	for i := range s.board.regions {
		if region := s.board.regions[i].members; region.and(moved).any() {
			near = near.or(region)
		}
	}
	moved = moved.or(s.tokens[blue].differing(m[p].tokens[blue])).or(s.tokens[red].differing(m[p].tokens[red]))
	for i, kind := range mapActions {
		if each[i] = m[p].poor[i].without(moved); kind == moveControl || kind == moveOust || kind == moveCoup {
			each[i] = each[i].without(near)
		}
	}
	return each
}

// note remembers the worst of some plans of one action.
func (m *memory) note(s *state, p power, rated []plan) {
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
		if kind := slices.Index(mapActions[:], one.moves[0].kind); kind >= 0 {
			m[p].poor[kind].add(one.moves[0].place())
		}
	}
}
