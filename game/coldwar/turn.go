package coldwar

import "slices"

// lastTurn is the longest that a game can run (Ending and Winning the Game).
const lastTurn = 12

var stepNextPlayer = stepRules.Reserve()

func init() {
	stepNextPlayer.define(stepRule{
		name: "next-player", phase: "between",
		run: func(s *state, _ step) {
			if s.offered = 0; s.played == everyone {
				s.beginGrowth()
				return
			}
			p := s.richest(everyone &^ s.played)
			s.played.Add(p)
			s.say(phaseBegun, p, "% turn, with % SP", whose(p), s.sides[p].points)
			s.push(step{kind: StepPurchase, who: p})
			s.push(step{kind: stepEvent})
		},
	})
}

func (s *state) beginGameTurn() {
	s.lapsePromises()
	s.turn++
	s.played, s.approached = 0, 0
	s.say(turnBegun, Nobody, "Turn %", int(s.turn))
	s.betweenTurns()
}

// betweenTurns goes on to the next player turn or the growth turn, after a chance for gifts that could
// change whose turn it is, what penalties are paid or who wins.
func (s *state) betweenTurns() {
	s.push(step{kind: stepNextPlayer})
	s.offerGifts(everyone)
}

// richest picks among some powers, the earlier seat winning a tie (The Game Turn).
func (s *state) richest(among Group) Power {
	best := Nobody
	for _, p := range Powers {
		if among.Has(p) && (best == Nobody || s.sides[p].points > s.sides[best].points) {
			best = p
		}
	}
	return best
}

// endPhase forgets the limits that last for one phase.
func (s *state) endPhase() {
	s.phase = phaseMemory{}
	for i := range s.sides {
		s.sides[i].refused = [UnitKinds]Places{}
	}
}

// active is the power whose player turn it is.
func (s *state) active() Power {
	if phase := s.steps().Last(); !s.over() && (phase.kind == StepPurchase || phase.kind == StepManeuver || phase.kind == StepAction) {
		return phase.who
	}
	return Nobody
}

// phaseID names the phase. An event is resolved on top of the purchase phase that follows it.
func (s *state) phaseID() string {
	if s.over() {
		return "over"
	}
	phase := s.steps().Last().kind
	if phase == StepPurchase && s.depth > 1 && !slices.Contains(besideSteps, s.steps().Pending()[s.depth-2].kind) {
		return "event"
	}
	return phase.rule().phase
}

func checkPlayerTurn(s *state, st, _ step) error {
	return possible(s.played.Has(st.who), "its power must be among those that have played")
}
