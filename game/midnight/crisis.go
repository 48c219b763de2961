package midnight

import (
	"slices"

	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

// A homeland crisis (2.2). The first part of an action must go to the homeland, and one of these
// steps then waits beneath the action, to see that what was placed there is used against the unrest.
var (
	opCrisisCalm     = newStepKind()
	opCrisisSuppress = newStepKind()
)

// spiesPerCard is how many spies a side may use on a card of its colour (3.1).
const spiesPerCard = 2

// inCrisis reports whether a homeland has three or more unrest.
func (s *state) inCrisis(p Power) bool { return s.at(s.home(p)).Unrest >= crisisUnrest }

// crisisParts are the parts of an action that answer a crisis. A new spy is no answer
// once spies have acted before the action, because it could not be used after it.
func (s *state) crisisParts(p Power) bitset.Of64[part] {
	parts := bitset.Just64(investPart)
	parts.Put(spyPart, p == USSR && s.spiesLeft == spiesPerCard)
	return parts
}

func (s *state) crisisDuty(p Power) string {
	if s.crisisParts(p).Has(spyPart) {
		return "an investment or a spy in the USSR, to be used against the unrest"
	}
	return "an investment in " + p.name() + ", to be spent on the unrest"
}

// onDuty reports whether the step is the first part of an action in a crisis.
func (s *state) onDuty(st step) bool {
	return st.kind == opParts && st.partsMade() == 0 && s.inCrisis(st.side)
}

// dutyBar keeps the first part of an action in a crisis at home.
func (s *state) dutyBar(st step, c Place) string {
	if s.onDuty(st) && c != s.home(st.side) {
		return "Your homeland is in crisis, and the first step must be taken there."
	}
	return ""
}

func (s *state) dutyTargets(st step) Places {
	if s.onDuty(st) {
		return bitset.Just64(s.home(st.side))
	}
	return s.scenario.area
}

// relief is the step that follows up the part with which a side answered its crisis.
func relief(p Power, made part) step {
	if made == spyPart {
		return do(opCrisisSuppress, p)
	}
	return do(opCrisisCalm, p)
}

func (s *state) mustCalm(st step) bool {
	return s.inCrisis(st.side) && s.calmable(st.side).Has(s.home(st.side))
}

func (s *state) mustSuppress(st step) bool {
	return s.inCrisis(st.side) && s.spiesLeft == spiesPerCard && s.activeSpies(st.side).Has(s.home(st.side))
}

// spyOwedToCrisis reports whether the spy that is being fetched from the map is a crisis's answer.
func (s *state) spyOwedToCrisis() bool {
	action := s.next(1)
	return action.kind == opParts && action.partsMade() == 1 && s.next(2).kind == opCrisisSuppress
}

// missionOwedToCrisis reports whether the mission that is being chosen is a crisis's answer.
func (s *state) missionOwedToCrisis() bool { return s.next(1).kind == opCrisisSuppress }

// answersCrisis reports whether a move that is usually optional is now the one that is asked for.
func (s *state) answersCrisis(m move) bool {
	asked := s.next(0).kind
	return asked == opCrisisCalm || asked == opCrisisSuppress && m.kind == moveActivate
}

// crisisBar says why a move that its own rule allows must wait for the crisis, or returns "".
func (s *state) crisisBar(kind moveKind, c Place) string {
	return unless(!s.inCrisis(s.next(0).side) || slices.Contains(s.Moves(nil), kind.of(uint8(c))), "Your homeland is in crisis, and its unrest comes first.")
}

func init() {
	opCrisisCalm.define(stepRule{
		name: "crisis-calm", fields: []field{sideField}, open: (*state).mustCalm,
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			return append(buf, moveCalm.of(uint8(s.home(st.side))))
		},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "2.2", "the crisis goes on; spend your investment in % on its unrest.", s.home(st.side))
		},
	})
	opCrisisSuppress.define(stepRule{
		name: "crisis-suppress", fields: []field{sideField}, open: (*state).mustSuppress,
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			buf = append(buf, moveActivate.of(uint8(s.home(st.side))))
			return moveCalm.offer(buf, s.calmable(st.side))
		},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "2.2", "the crisis goes on; use a spy in % to suppress its unrest.", s.home(st.side))
		},
	})
}
