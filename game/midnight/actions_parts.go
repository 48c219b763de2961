package midnight

import (
	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

// part is one piece of an action. The parts may come in any order (3.0).
type part uint8

const (
	influencePart part = iota
	investPart
	spyPart
	liberatePart
)

var (
	partIDs   = []string{"influence", "invest", "spy", "end-occupation"}
	partWords = []string{"roll for influence", "invest", "place a spy", "end an occupation"}
)

// opParts is an action under way. It counts the parts made, and remembers the last.
var opParts = newStepKind()

// partsLeft returns the kinds of part that may come next.
func (s *state) partsLeft(st step) bitset.Of64[part] {
	rule := st.action().rule()
	switch {
	case st.partsMade() >= rule.size:
		return 0
	case s.onDuty(st):
		return rule.parts & s.crisisParts(st.side)
	case st.partsMade() == 0 || rule.parts.Len() == 1:
		return rule.parts
	case st.action() == spyAndOne && st.lastPart() != spyPart:
		return bitset.Just64(spyPart)
	}
	return rule.parts &^ bitset.Just64(st.lastPart())
}

// partMade counts a part of the action on top of the stack.
func (s *state) partMade(made part) {
	if s.onDuty(*s.next(0)) {
		action := s.pop()
		s.then(action, relief(action.side, made))
	}
	st := s.next(0)
	st.amount, st.detail = st.partsMade()+1, int8(made)
}

// partTargets calls back with each kind of move that the action allows now, and its targets.
func (s *state) partTargets(st step, yield func(moveKind, Places)) {
	area := s.dutyTargets(st)
	for p := range s.partsLeft(st).All() {
		kind := [...]moveKind{moveInfluence, moveInvest, moveSpy, moveLiberate}[p]
		yield(kind, kind.targets(s, st, area))
		if p == investPart && s.sides[st.side].units[Nuke].pool > 0 {
			yield(moveDeploy, moveDeploy.targets(s, st, area))
		}
	}
}

func (s *state) partMoves(st step, buf []rules.Move) []rules.Move {
	s.partTargets(st, func(kind moveKind, targets Places) { buf = kind.offer(buf, targets) })
	if !s.partsLeft(st).Has(investPart) {
		trading := s.tradable(st.side)
		// A trade roll must not spend the investment that is owed to a crisis.
		if s.next(1).kind == opCrisisCalm && s.mustCalm(st) {
			trading.Remove(s.home(st.side))
		}
		buf = moveTradeRoll.offer(moveCalm.offer(buf, s.calmable(st.side)), trading)
	}
	return buf
}

func (s *state) partPrompt(st step) rules.Prompt {
	var ways []string
	for p := range s.partsLeft(st).All() {
		ways = append(ways, partWords[p])
	}
	s.partTargets(st, func(kind moveKind, targets Places) {
		if kind == moveDeploy && targets != 0 {
			ways = append(ways, "deploy a nuke")
		}
	})
	rule := st.action().rule()
	p := s.ask(st, "3.0", "choose where to %.", list(ways, "or"))
	if p.Hint = s.board.phrase("%: step % of %.", rule.label, st.partsMade()+1, rule.size); s.onDuty(st) {
		p.Hint += " The crisis comes first: " + s.crisisDuty(st.side) + "."
	}
	return p
}

func init() {
	ids := make([]string, actionCount)
	for a := range actionCount {
		ids[a] = a.rule().id
	}
	opParts.define(stepRule{
		name: "parts", fields: []field{sideField, oneOf("action", ids), tallyField, mode("part", partIDs)},
		open: func(s *state, st step) (open bool) {
			if left := s.partsLeft(st); left == 0 || left.Has(spyPart) {
				return left != 0
			}
			s.partTargets(st, func(_ moveKind, targets Places) { open = open || targets != 0 })
			return open
		},
		moves: (*state).partMoves, prompt: (*state).partPrompt,
	})
}
