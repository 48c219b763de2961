package midnight

import "brinkmanship/engine/rules"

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

// opParts is an action under way: ref is the action, n counts the parts made and m is the last.
var opParts = newOp()

// crisisParts are the parts that answer a homeland crisis (2.2).
func crisisParts(p power) set[part] {
	if p == ussr {
		return just(investPart) | just(spyPart)
	}
	return just(investPart)
}

func crisisDuty(p power) string {
	return [...]string{"an investment in the USA", "an investment or a spy in the USSR"}[p]
}

// onDuty reports whether the step is the first part of an action in a crisis.
func (s *state) onDuty(st step) bool { return st.op == opParts && st.n == 0 && s.inCrisis(st.side) }

// partsLeft returns the kinds of part that may come next.
func (s *state) partsLeft(st step) set[part] {
	rule := action(st.ref).rule()
	switch {
	case st.n >= rule.size:
		return 0
	case s.onDuty(st):
		return rule.parts & crisisParts(st.side)
	case st.n == 0 || rule.parts.len() == 1:
		return rule.parts
	case action(st.ref) == spyAndOne && part(st.m) != spyPart:
		return just(spyPart)
	}
	return rule.parts &^ just(part(st.m))
}

// partMade counts a part of the action on top of the stack.
func (s *state) partMade(made part) {
	st := s.next(0)
	st.n, st.m = st.n+1, int8(made)
}

// partTargets calls back with each kind of move that the action allows now, and its targets.
func (s *state) partTargets(st step, yield func(moveKind, places)) {
	area := s.dutyTargets(st)
	for p := range s.partsLeft(st).all() {
		kind := [...]moveKind{moveInfluence, moveInvest, moveSpy, moveLiberate}[p]
		yield(kind, kind.targets(s, st, area))
		if p == investPart && s.sides[st.side].units[nuke].pool > 0 {
			yield(moveDeploy, moveDeploy.targets(s, st, area))
		}
	}
}

func (s *state) partMoves(st step, buf []rules.Move) []rules.Move {
	s.partTargets(st, func(kind moveKind, targets places) { buf = kind.offer(buf, targets) })
	if !s.partsLeft(st).has(investPart) {
		buf = s.followUps(st.side, buf)
	}
	return buf
}

func (s *state) partPrompt(st step) rules.Prompt {
	var ways []string
	for p := range s.partsLeft(st).all() {
		ways = append(ways, partWords[p])
	}
	s.partTargets(st, func(kind moveKind, targets places) {
		if kind == moveDeploy && targets != 0 {
			ways = append(ways, "deploy a nuke")
		}
	})
	rule := action(st.ref).rule()
	p := s.ask(st, "3.0", "choose where to %.", list(ways, "or"))
	if p.Hint = s.board.phrase("%: step % of %.", rule.label, st.n+1, rule.size); s.onDuty(st) {
		p.Hint += " The crisis comes first: " + crisisDuty(st.side) + "."
	}
	return p
}

// dutyBar keeps the first part of an action in a crisis at home.
func (s *state) dutyBar(st step, c place) string {
	if s.onDuty(st) && c != s.home(st.side) {
		return "Your homeland is in crisis, and the first step must be taken there."
	}
	return ""
}

func (s *state) dutyTargets(st step) places {
	if s.onDuty(st) {
		return just(s.home(st.side))
	}
	return s.scenario.area
}

func init() {
	ids := make([]string, actionCount)
	for a := range actionCount {
		ids[a] = a.rule().id
	}
	opParts.define(stepRule{
		name: "parts", fields: []field{sideField, oneOf("action", ids), tallyField, mode("part", partIDs)},
		open: func(s *state, st step) (open bool) {
			if left := s.partsLeft(st); left == 0 || left.has(spyPart) {
				return left != 0
			}
			s.partTargets(st, func(_ moveKind, targets places) { open = open || targets != 0 })
			return open
		},
		moves: (*state).partMoves, prompt: (*state).partPrompt,
	})
}
