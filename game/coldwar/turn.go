package coldwar

import "brinkmanship/engine/rules"

// lastTurn is the longest that a game can run (Ending and Winning the Game).
const lastTurn = 12

var opNextPlayer = newOp()

func init() {
	opNextPlayer.define(stepRule{
		name: "next-player", phase: "between",
		check: func(s *state, _, _ step) error { return possible(s.played != everyone, "everyone has played") },
		run: func(s *state, _ step) {
			p := s.richest(everyone &^ s.played)
			s.played.add(p)
			s.announce(rules.Heading, p, "% turn, with % SP", whose(p), s.sides[p].points)
			s.then(step{op: opPurchase, who: p})
			s.then(step{op: opEvent})
		},
	})
}

func (s *state) beginGameTurn() {
	s.turn++
	s.played = 0
	s.announce(rules.Chapter, nobody, "Turn %", int(s.turn))
	s.betweenTurns()
}

// betweenTurns goes on to the next player turn, after a chance for gifts that could
// change whose it is, or else to the growth turn.
func (s *state) betweenTurns() {
	if s.played == everyone {
		s.beginGrowth()
		return
	}
	s.then(step{op: opNextPlayer})
	s.offerGifts(everyone)
}

// richest picks among some powers, the earlier seat winning a tie (The Game Turn).
func (s *state) richest(among group) power {
	best := nobody
	for _, p := range powers {
		if among.has(p) && (best == nobody || s.sides[p].points > s.sides[best].points) {
			best = p
		}
	}
	return best
}

// endPhase forgets the limits that last for one phase.
func (s *state) endPhase() {
	s.phase = phaseMemory{}
	for i := range s.sides {
		s.sides[i].admitted, s.sides[i].refused = [unitKinds]places{}, [unitKinds]places{}
	}
}

// active is the power whose player turn it is.
func (s *state) active() power {
	if phase := s.stack[0]; !s.over() && (phase.op == opPurchase || phase.op == opManeuver || phase.op == opAction) {
		return phase.who
	}
	return nobody
}

// phaseID names the phase. An event is resolved on top of the purchase phase that follows it.
func (s *state) phaseID() string {
	switch {
	case s.over():
		return "over"
	case s.stack[0].op == opPurchase && s.depth > 1 && s.stack[1].op != opAmount && s.stack[1].op != opLend:
		return "event"
	}
	return s.stack[0].op.rule().phase
}

func checkPlayerTurn(s *state, st, _ step) error {
	return possible(s.played.has(st.who), "its power must be among those that have played")
}
