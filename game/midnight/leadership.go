package midnight

import "brinkmanship/engine/rules"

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

// opLeaderRolled has a card's modifier as its amount.
var (
	opSuccession   = newStepKind()
	opLeaderRolled = newStepKind()
	opPlan         = newStepKind()
	opPlanRolled   = newStepKind()
)

// succession rolls for a leader as each even turn begins, once Stalin is dead.
func (s *state) succession(step) {
	if s.turn%2 != 0 || s.leader == stalin {
		return
	}
	if s.leaderSecure {
		s.leaderSecure = false
		s.say(rules.TrackMoved, rules.Trivial, "The new Soviet leader is too recent to be challenged.")
		return
	}
	s.roll(1, do(opLeaderRolled, Neither))
}

func (s *state) readLeader(st step) {
	modifier := st.amount + leaders[s.leader].modifier + s.board.Reform[s.reforms].Leadership
	s.say(rules.Rolled, rules.Ordinary, "Leadership roll %%.", s.dice, bonus(modifier))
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
		s.say(rules.TrackMoved, rules.Trivial, "Reforms have not gone far enough for a Progressive.")
		l = reformer
	}
	arrives := l == progressive && s.leader != progressive
	s.leader = l
	s.say(rules.TrackMoved, rules.Notable, "% leads the USSR.", leaders[l].words)
	if !arrives {
		return
	}
	for c := range s.abroad().All() {
		if s.at(c).Aligned() == USSR || s.at(c).Government == Communist {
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
		run: func(s *state, st step) { s.roll(1, do(opLeaderRolled, Neither).with(st.amount)) },
		text: func(b *board, st step) string {
			if st.amount == 0 {
				return "roll for a new Soviet leader"
			}
			return b.phrase("roll for a new Soviet leader, with %", signed(st.amount))
		},
	})
	opPlan.define(stepRule{
		name: "new-plan", text: fixed("roll for a new five-year plan"),
		run: func(s *state, _ step) { s.roll(1, do(opPlanRolled, Neither)) },
	})
	opPlanRolled.define(stepRule{
		name: "plan-rolled", reading: readingFor("the five-year plan", nil),
		run: func(s *state, _ step) {
			s.plan = s.board.plan[s.dice.high()-1]
			s.say(rules.Rolled, rules.Ordinary, "The five-year plan % calls for %.", s.dice, s.plan)
		},
	})
}
