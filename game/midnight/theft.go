package midnight

// maxSecrets is the most that a country other than the USA can hold (4.6).
const maxSecrets = 2

var (
	opLeak       = newOp()
	opLeakRolled = newOp()
	opSecret     = newOp()
)

func (s *state) secretRoom(c place) int8 {
	if c == s.home(usa) {
		return maxCount - s.at(c).secrets
	}
	return maxSecrets - s.at(c).secrets
}

// changeSecrets adds or removes tech theft markers, and returns the change made.
func (s *state) changeSecrets(c place, by int8) int8 {
	l := s.edit(c)
	by = adjust(&l.secrets, by, 0, l.secrets+s.secretRoom(c))
	if by != 0 {
		s.say("% now has % open to theft.", c, count{l.secrets, "secret"})
	}
	return by
}

// noteUSDiscovery fills the theft box; every second discovery may leak (4.6).
func (s *state) noteUSDiscovery() {
	if s.theftBox++; s.theftBox >= 2 {
		s.theftBox = 0
		s.then(do(opLeak, neither))
	}
}

func init() {
	opLeak.define(stepRule{
		name: "leak", text: fixed("roll to see whether a US secret leaks"),
		run: func(s *state, _ step) { s.roll(1, do(opLeakRolled, neither)) },
	})
	opLeakRolled.define(stepRule{
		name: "leak-rolled", reading: readingFor("a leak of US secrets", nil),
		run: func(s *state, _ step) {
			open := where(s.board.leaks[s.dice.high()-1]&s.scenario.area, func(c place) bool { return s.secretRoom(c) > 0 })
			if open == 0 {
				s.say("Leak roll %: US secrets stay safe.", s.dice)
				return
			}
			if s.say("Leak roll %: a US secret leaks.", s.dice); open.len() == 1 {
				s.changeSecrets(open.first(), 1)
			} else {
				s.offerPick(opPick, ussr, open, doAt(opSecret, neither, it).with(1))
			}
		},
	})
	opSecret.define(onPlace(stepRule{
		name: "secret", fields: []field{placeField, changeField}, text: countText("% % in %", "secret"),
		can: func(s *state, st step) bool {
			return st.n > 0 && s.secretRoom(st.place()) > 0 || st.n < 0 && s.at(st.place()).secrets > 0
		},
		run: func(s *state, st step) { s.changeSecrets(st.place(), st.n) },
	}))
	defineEffect(stepRule{
		name: "steal", text: fixed("the USSR steals technology as if a spy had succeeded"),
		run: func(s *state, _ step) { s.then(windfall(ussr, stolen)) },
	})
}
