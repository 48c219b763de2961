package bots

import (
	"slices"

	ncw "brinkmanship/game/newcoldwar"
)

// memory is the actions that each power has found poor, in the many like positions that one forecast visits.
type memory [4]struct {
	// held and tokens are the map on which it first looked.
	held   [4]ncw.PlaceSet
	tokens [2]ncw.PlaceSet
	looked bool
	poor   [len(ncw.MapActions)]ncw.PlaceSet
}

// promising is how many of the best actions on the map are never taken for poor.
const promising = 12

// skippable is where each of MapActions need not be looked at again. A change to a country
// renews all that can be done to it, and all that would change a holder in its region.
func (m *memory) skippable(s ncw.Position, p ncw.Power) (each [len(ncw.MapActions)]ncw.PlaceSet) {
	if m == nil || !m[p].looked {
		return each
	}
	var moved, near ncw.PlaceSet
	for _, q := range ncw.Powers {
		moved = moved.Or(differing(s.Held(q), m[p].held[q]))
	}
	for r := range s.Regions() {
		if region := s.Members(r); region.And(moved).Any() {
			near = near.Or(region)
		}
	}
	moved = moved.Or(differing(s.Tokens(ncw.Blue), m[p].tokens[ncw.Blue])).Or(differing(s.Tokens(ncw.Red), m[p].tokens[ncw.Red]))
	for i, kind := range ncw.MapActions {
		if each[i] = m[p].poor[i].Without(moved); kind == ncw.MoveControl || kind == ncw.MoveOust || kind == ncw.MoveCoup {
			each[i] = each[i].Without(near)
		}
	}
	return each
}

// note remembers the worst of some plans of one action.
func (m *memory) note(s ncw.Position, p ncw.Power, rated []plan) {
	if m == nil || len(rated) <= promising {
		return
	}
	if !m[p].looked {
		m[p].looked, m[p].tokens = true, [2]ncw.PlaceSet{s.Tokens(ncw.Blue), s.Tokens(ncw.Red)}
		for _, q := range ncw.Powers {
			m[p].held[q] = s.Held(q)
		}
	}
	slices.SortStableFunc(rated, byValue)
	for _, one := range rated[:len(rated)-promising] {
		if kind := slices.Index(ncw.MapActions[:], one.moves[0].Kind); kind >= 0 {
			m[p].poor[kind].Add(one.moves[0].Place())
		}
	}
}
