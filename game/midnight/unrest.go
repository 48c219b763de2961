package midnight

import "brinkmanship/engine/rules"

// crisisUnrest in a homeland is a crisis (2.2).
const crisisUnrest = 3

var opUnrest = newStepKind()

// coupLimit is the unrest at which a country's government is challenged (2.2).
func (s *state) coupLimit(c Place) int8 { return s.coupLimitUnder(c, s.at(c).Government) }

func (s *state) coupLimitUnder(c Place, government Regime) int8 {
	limit := s.country(c).CoupLimit
	if limit == 0 {
		limit = 3 - oneIf(government == Authoritarian)
	}
	for m := range s.markersOn(c).All() {
		limit += s.board.Marker[m].Stability
	}
	return max(2, limit)
}

func (s *state) coupDue(c Place) bool {
	l := s.at(c)
	return l.Unrest > 0 && l.War == 0 && !s.isHomeland(c) && l.TotalUnrest() >= s.coupLimit(c)
}

// unrestRoom is how much unrest a country can take: none in a civil war, and
// none past the point at which a coup is due (2.2).
func (s *state) unrestRoom(c Place) int8 {
	switch l := s.at(c); {
	case s.isHomeland(c):
		return maxCount - l.Unrest
	case l.War > 0:
		return 0
	default:
		return max(0, s.coupLimit(c)-l.TotalUnrest())
	}
}

func (s *state) addUnrest(c Place, n int8) {
	if n = min(n, s.unrestRoom(c)); n == 0 {
		return
	}
	l := s.edit(c)
	l.Unrest += n
	s.say(rules.PiecesChanged, rules.Ordinary, "Unrest in % rises to %.", c, l.TotalUnrest())
	if s.isHomeland(c) && l.Unrest >= crisisUnrest && l.Unrest-n < crisisUnrest {
		s.say(rules.TrackMoved, rules.Notable, "% is in crisis.", c)
	}
}

func (s *state) removeUnrest(c Place, n int8) {
	l := s.edit(c)
	if n = min(n, l.Unrest); n == 0 {
		return
	}
	l.Unrest -= n
	s.say(rules.PiecesChanged, rules.Ordinary, "Unrest in % falls to %.", c, l.TotalUnrest())
	if s.isHomeland(c) && l.Unrest < crisisUnrest && l.Unrest+n >= crisisUnrest {
		s.say(rules.TrackMoved, rules.Notable, "The crisis in % is over.", c)
	}
}

// resetUnrest leaves one unrest, which an occupation supplies by itself (3.3).
func (s *state) resetUnrest(c Place) {
	l := s.edit(c)
	before := l.TotalUnrest()
	if l.Unrest = 1 - oneIf(l.Occupied); before != 1 {
		s.say(rules.PiecesChanged, rules.Trivial, "Unrest in % settles at 1.", c)
	}
}

// coupWarning says so if n more unrest would bring a coup or a crisis.
func (s *state) coupWarning(c Place, n int8) []string {
	switch l := s.at(c); {
	case s.isHomeland(c) && l.Unrest < crisisUnrest && l.Unrest+n >= crisisUnrest:
		return []string{"That brings a homeland crisis"}
	case !s.isHomeland(c) && l.War == 0 && n >= s.unrestRoom(c):
		return []string{"That brings a coup"}
	}
	return nil
}

func init() {
	opUnrest.define(onPlace(stepRule{
		name: "unrest", fields: []field{placeField, changeField},
		can: func(s *state, st step) bool {
			return st.amount > 0 && s.unrestRoom(st.place()) > 0 || st.amount < 0 && s.at(st.place()).Unrest > 0
		},
		run: func(s *state, st step) {
			s.addUnrest(st.place(), max(0, st.amount))
			s.removeUnrest(st.place(), max(0, -st.amount))
		},
		text: countText("% % unrest in %", ""),
	}))
}

// countText words a change in some counters on a place. The format takes the
// verb, the amount (with the noun, if there is one) and the place.
func countText(format, noun string) func(*board, step) string {
	return func(b *board, st step) string {
		verb, n := addOrRemove(st.amount)
		if noun == "" {
			return b.phrase(format, verb, n, st.place())
		}
		return b.phrase(format, verb, count{n, noun}, st.place())
	}
}
