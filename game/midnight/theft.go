package midnight

import "brinkmanship/engine/rules"

// maxSecrets is the most that a country other than the USA can hold (4.6).
const maxSecrets = 2

var (
	opLeak       = newStepKind()
	opLeakRolled = newStepKind()
	opSecret     = newStepKind()
)

func (s *state) secretRoom(c Place) int8 {
	if c == s.home(USA) {
		return maxCount - s.at(c).Secrets
	}
	return maxSecrets - s.at(c).Secrets
}

// changeSecrets adds or removes tech theft markers, and returns the change made.
func (s *state) changeSecrets(c Place, by int8) int8 {
	l := s.edit(c)
	by = adjust(&l.Secrets, by, 0, l.Secrets+s.secretRoom(c))
	if by != 0 {
		s.say(rules.PiecesChanged, rules.Trivial, "% now has % open to theft.", c, count{l.Secrets, "secret"})
	}
	return by
}

// noteUSDiscovery fills the theft box; every second discovery may leak (4.6).
func (s *state) noteUSDiscovery() {
	if s.theftBox++; s.theftBox >= 2 {
		s.theftBox = 0
		s.then(do(opLeak, Neither))
	}
}

func init() {
	opLeak.define(stepRule{
		name: "leak", text: fixed("roll to see whether a US secret leaks"),
		run: func(s *state, _ step) { s.roll(1, do(opLeakRolled, Neither)) },
	})
	opLeakRolled.define(stepRule{
		name: "leak-rolled", reading: readingFor("a leak of US secrets", nil),
		run: func(s *state, _ step) {
			open := where(s.board.leaks[s.dice.high()-1]&s.scenario.area, func(c Place) bool { return s.secretRoom(c) > 0 })
			if open == 0 {
				s.say(rules.Rolled, rules.Trivial, "Leak roll %: US secrets stay safe.", s.dice)
				return
			}
			if s.say(rules.Rolled, rules.Ordinary, "Leak roll %: a US secret leaks.", s.dice); open.Len() == 1 {
				s.changeSecrets(open.First(), 1)
			} else {
				s.offerPick(opPick, USSR, open, doAt(opSecret, Neither, it).with(1))
			}
		},
	})
	opSecret.define(onPlace(stepRule{
		name: "secret", fields: []field{placeField, changeField}, text: countText("% % in %", "secret"),
		can: func(s *state, st step) bool {
			return st.amount > 0 && s.secretRoom(st.place()) > 0 || st.amount < 0 && s.at(st.place()).Secrets > 0
		},
		run: func(s *state, st step) { s.changeSecrets(st.place(), st.amount) },
	}))
	defineEffect(stepRule{
		name: "steal", text: fixed("the USSR steals technology as if a spy had succeeded"),
		run: func(s *state, _ step) { s.then(windfall(USSR, stolen)) },
	})
}
