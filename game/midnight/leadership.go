package midnight

// leader is who rules the USSR. Its value is the reform cubes it adds each turn (4.3).
type leader int8

const (
	stalin leader = iota
	oldGuard
	reformer
	progressive
)

var leaderIDs = []string{"stalin", "old-guard", "reformer", "progressive"}

// leaders holds, for each, the modifier on the roll for a successor.
var leaders = [...]struct {
	name, words, rolls string
	modifier           int8
}{
	{"Stalin", "Stalin", "Rules until his card kills him", 0},
	{"Old Guard", "the Old Guard", "Takes power on 3 or less", 1},
	{"Reformer", "a Reformer", "Takes power on 4 or 5", -1},
	{"Progressive", "a Progressive", "Takes power on 6 or more, once reforms allow it, and ends all Soviet occupations", 0},
}

// opLeaderRolled has a card's modifier in n.
var (
	opSuccession   = newOp()
	opLeaderRolled = newOp()
	opPlan         = newOp()
	opPlanRolled   = newOp()
)

// succession rolls for a leader as each even turn begins, once Stalin is dead.
func (s *state) succession(step) {
	if s.turn%2 != 0 || s.leader == stalin {
		return
	}
	if s.leaderSecure {
		s.leaderSecure = false
		s.say("The new Soviet leader is too recent to be challenged.")
		return
	}
	s.roll(1, do(opLeaderRolled, neither))
}

func (s *state) readLeader(st step) {
	modifier := st.n + leaders[s.leader].modifier + s.board.Reform[s.reforms].Leadership
	s.say("Leadership roll %%.", s.dice, bonus(modifier))
	s.leaderSecure = s.leaderSecure || s.leader == stalin && s.turn == 1
	switch result := s.dice.high() + modifier; {
	case result <= 3:
		s.appoint(oldGuard)
	case result <= 5:
		s.appoint(reformer)
	default:
		s.appoint(progressive)
	}
}

// appoint installs a leader. A Progressive, if allowed, lifts the Soviet occupations.
func (s *state) appoint(l leader) {
	if l == progressive && !s.progressiveAllowed {
		s.say("Reforms have not gone far enough for a Progressive.")
		l = reformer
	}
	arrives := l == progressive && s.leader != progressive
	s.leader = l
	s.say("% leads the USSR.", leaders[l].words)
	if !arrives {
		return
	}
	for c := range s.abroad().all() {
		if s.at(c).aligned() == ussr || s.at(c).government == communist {
			s.endOccupation(c)
		}
	}
}

func init() {
	opSuccession.define(stepRule{name: "succession", run: (*state).succession})
	opLeaderRolled.define(stepRule{
		name: "leader-rolled", fields: []field{changeField}, reading: readingFor("the Soviet leadership", nil), run: (*state).readLeader,
	})
	defineEffect(stepRule{
		name: "new-leader", fields: []field{changeField},
		run: func(s *state, st step) { s.roll(1, do(opLeaderRolled, neither).with(st.n)) },
		text: func(b *board, st step) string {
			if st.n == 0 {
				return "roll for a new Soviet leader"
			}
			return b.phrase("roll for a new Soviet leader, with %", signed(st.n))
		},
	})
	opPlan.define(stepRule{
		name: "new-plan", text: fixed("roll for a new five-year plan"),
		run: func(s *state, _ step) { s.roll(1, do(opPlanRolled, neither)) },
	})
	opPlanRolled.define(stepRule{
		name: "plan-rolled", reading: readingFor("the five-year plan", nil),
		run: func(s *state, _ step) {
			s.plan = s.board.plan[s.dice.high()-1]
			s.say("The five-year plan % calls for %.", s.dice, s.plan)
		},
	})
}
