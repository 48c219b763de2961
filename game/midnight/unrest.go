package midnight

// crisisUnrest in a homeland is a crisis (2.2).
const crisisUnrest = 3

var opUnrest = newOp()

// coupLimit is the unrest at which a country's government is challenged (2.2).
func (s *state) coupLimit(c place) int8 {
	limit := s.country(c).CoupLimit
	if limit == 0 {
		limit = 3 - oneIf(s.at(c).government == authoritarian)
	}
	for m := range s.markersOn(c).all() {
		limit += s.board.Marker[m].Stability
	}
	return max(2, limit)
}

func (s *state) coupDue(c place) bool {
	l := s.at(c)
	return l.unrest > 0 && l.war == 0 && !s.isHomeland(c) && l.totalUnrest() >= s.coupLimit(c)
}

// unrestRoom is how much unrest a country can take: none in a civil war, and
// none past the point at which a coup is due (2.2).
func (s *state) unrestRoom(c place) int8 {
	switch l := s.at(c); {
	case s.isHomeland(c):
		return maxCount - l.unrest
	case l.war > 0:
		return 0
	default:
		return max(0, s.coupLimit(c)-l.totalUnrest())
	}
}

func (s *state) addUnrest(c place, n int8) {
	if n = min(n, s.unrestRoom(c)); n == 0 {
		return
	}
	l := s.edit(c)
	l.unrest += n
	s.say("Unrest in % rises to %.", c, l.totalUnrest())
	if s.isHomeland(c) && l.unrest >= crisisUnrest && l.unrest-n < crisisUnrest {
		s.say("% is in crisis.", c)
	}
}

func (s *state) removeUnrest(c place, n int8) {
	l := s.edit(c)
	if n = min(n, l.unrest); n == 0 {
		return
	}
	l.unrest -= n
	s.say("Unrest in % falls to %.", c, l.totalUnrest())
	if s.isHomeland(c) && l.unrest < crisisUnrest && l.unrest+n >= crisisUnrest {
		s.say("The crisis in % is over.", c)
	}
}

// resetUnrest leaves one unrest, which an occupation supplies by itself (3.3).
func (s *state) resetUnrest(c place) {
	l := s.edit(c)
	before := l.totalUnrest()
	if l.unrest = 1 - oneIf(l.occupied); before != 1 {
		s.say("Unrest in % settles at 1.", c)
	}
}

// coupWarning says so if n more unrest would bring a coup or a crisis.
func (s *state) coupWarning(c place, n int8) []string {
	switch l := s.at(c); {
	case s.isHomeland(c) && l.unrest < crisisUnrest && l.unrest+n >= crisisUnrest:
		return []string{"That brings a homeland crisis"}
	case !s.isHomeland(c) && l.war == 0 && n >= s.unrestRoom(c):
		return []string{"That brings a coup"}
	}
	return nil
}

func init() {
	opUnrest.define(onPlace(stepRule{
		name: "unrest", fields: []field{placeField, changeField},
		can: func(s *state, st step) bool {
			return st.n > 0 && s.unrestRoom(st.place()) > 0 || st.n < 0 && s.at(st.place()).unrest > 0
		},
		run: func(s *state, st step) {
			s.addUnrest(st.place(), max(0, st.n))
			s.removeUnrest(st.place(), max(0, -st.n))
		},
		text: countText("% % unrest in %", ""),
	}))
}

// countText words a change in some counters on a place. The format takes the
// verb, the amount (with the noun, if there is one) and the place.
func countText(format, noun string) func(*board, step) string {
	return func(b *board, st step) string {
		verb, n := addOrRemove(st.n)
		if noun == "" {
			return b.phrase(format, verb, n, st.place())
		}
		return b.phrase(format, verb, count{n, noun}, st.place())
	}
}
