package midnight

import (
	"brinkmanship/engine/bitset"
	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

// The blocks that steer a script: conditions, event rolls, choices and sides.
var (
	opIf        = newStepKind()
	opUnless    = newStepKind()
	opElse      = newStepKind()
	opRoll      = newStepKind()
	opRolled    = newStepKind()
	opAdd       = newStepKind()
	opOn        = newStepKind()
	opChoose    = newStepKind()
	opOption    = newStepKind()
	opEachSide  = newStepKind()
	opForLeader = newStepKind()
	moveChoose  = newMoveKind()
)

func (o StepKind) bindsSide() bool { return o == opEachSide || o == opForLeader }

// keep discards the next total steps, all but the n that start at from.
func (s *state) keep(total uint8, from int, n uint8) {
	body := s.pending(from, int(n))
	s.drop(total)
	s.then(body...)
}

// repeat pushes a copy of the n steps that start at from.
func (s *state) repeat(from int, n uint8) {
	s.then(s.pending(from, int(n))...)
}

// children yields the offset of each outermost step among n that start at from.
func (s *state) children(from int, n uint8) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for i := from; i < from+int(n) && yield(i); i += 1 + int(s.next(i).size) {
		}
	}
}

// bindSide makes self and rival mean actual sides in the next n steps.
func (s *state) bindSide(n int, p Power) { s.bindSideFrom(0, n, p) }

// bindSideFrom is bindSide after skipping some steps.
func (s *state) bindSideFrom(skip, n int, p Power) {
	for i := 0; i < n; i++ {
		st := s.next(skip + i)
		if st.side == self || st.side == rival {
			st.side = p ^ (st.side - self)
		}
		st.only, st.not = bindFilters(st.only, p), bindFilters(st.not, p)
		st.standIn(home, s.home(p))
		st.standIn(rivalHome, s.home(p.Enemy()))
		if st.kind.bindsSide() {
			i += int(st.size)
		}
	}
}

func (st *step) standIn(word, actual Place) {
	if st.where.Has(word) {
		st.where = st.where&^bitset.Just64(word) | bitset.Just64(actual)
	}
}

// perform runs a script on behalf of a side.
func (s *state) perform(script []step, p Power) {
	s.then(script...)
	s.bindSide(len(script), p)
}

// branch continues with the body of an "if" that has left the stack, or with its "else".
func (s *state) branch(st step, taken bool) {
	size := int(st.size)
	hasElse := s.depth > size && s.next(size).kind == opElse
	switch {
	case !taken && hasElse:
		s.drop(st.size + 1)
	case !taken:
		s.drop(st.size)
	case hasElse:
		s.keep(st.size+1+s.next(size).size, 0, st.size)
	}
}

// eventModifier totals the modifiers of the event roll whose body starts at from.
func (s *state) eventModifier(from int, size uint8) int8 {
	var total int8
	for i := range s.children(from, size) {
		if child := *s.next(i); child.kind == opAdd && s.holds(child) {
			total += child.modifier()
		}
	}
	return total
}

// eventBranch returns the offset of the branch that the die selects, or -1.
func (s *state) eventBranch(from int, size uint8) int {
	result := max(1, min(6, s.dice.high()+s.eventModifier(from, size)))
	for i := range s.children(from, size) {
		if child := s.next(i); child.kind == opOn && child.lowestFace() <= result && result <= child.highestFace() {
			return i
		}
	}
	return -1
}

func (s *state) readEventRoll(st step) {
	if s.log != nil {
		roll := [...]string{USA: "US roll", USSR: "Soviet roll", Neither: "Roll"}[st.side]
		s.say(rules.Rolled, rules.Ordinary, "%% %%.", roll, s.occasion(" for "), s.dice, bonus(s.eventModifier(0, st.size)))
	}
	if i := s.eventBranch(0, st.size); i >= 0 && s.next(i).size > 0 {
		s.keep(st.size, i+1, s.next(i).size)
		return
	}
	s.drop(st.size)
	s.say(rules.Rolled, rules.Trivial, "The card has no effect on that roll.")
}

// affordable reports whether the option at an offset can be paid for (2.5).
func (s *state) affordable(option int) bool {
	var owed [2]int8
	for i := range s.children(option+1, s.next(option).size) {
		if child := s.next(i); child.kind == opPay {
			if owed[child.side]++; !s.canOwe(child.side, owed[child.side]) {
				return false
			}
		}
	}
	return true
}

func (s *state) openOptions(st step, buf []rules.Move) []rules.Move {
	for i := range s.children(1, st.size) {
		if s.affordable(i) {
			buf = append(buf, moveChoose.of(uint8(i)))
		}
	}
	return buf
}

func (s *state) optionLabel(m move) string { return s.board.labels[s.next(int(m.a)).label()] }

func init() {
	conditional := func(name, word string, when bool) stepRule {
		return stepRule{
			name: name, fields: []field{conditionField}, block: true,
			run:  func(s *state, st step) { s.branch(st, s.holds(st) == when) },
			text: func(b *board, st step) string { return word + b.conditionText(st) },
		}
	}
	opIf.define(conditional("if", "If ", true))
	opUnless.define(conditional("unless", "Unless ", false))
	skip := func(s *state, st step) { s.drop(st.size) }
	opElse.define(stepRule{name: "else", block: true, run: skip, text: fixed("Otherwise")})

	opRoll.define(stepRule{
		name: "roll", fields: []field{rollerField}, block: true,
		run: func(s *state, st step) { s.roll(1, st.as(opRolled, st.side)) },
		text: func(b *board, st step) string {
			if st.side == Neither {
				return "Roll a die"
			}
			return b.sentence("% rolls a die", st.side)
		},
	})
	opRolled.define(stepRule{
		name: "rolled", fields: []field{rollerField}, block: true, run: (*state).readEventRoll,
		reading: &reading{purpose: func(*state, step) string { return "the event" }},
	})
	opAdd.define(stepRule{
		name: "add", fields: []field{number(detailOf, -5, 5), keyword("if"), conditionField}, within: "roll", run: skip,
		text: func(b *board, st step) string { return b.phrase("% if %", signed(st.modifier()), b.conditionText(st)) },
	})
	opOn.define(stepRule{
		name: "on", fields: []field{rangeField}, block: true, within: "roll", run: skip,
		text: func(b *board, st step) string {
			if st.lowestFace() == st.highestFace() {
				return b.phrase("%", st.lowestFace())
			}
			return b.phrase("%–%", st.lowestFace(), st.highestFace())
		},
	})

	opChoose.define(stepRule{
		name: "choose", fields: []field{sideField}, block: true,
		open: func(s *state, st step) bool {
			for i := range s.children(1, st.size) {
				if s.affordable(i) {
					return true
				}
			}
			return false
		},
		moves: (*state).openOptions,
		prompt: func(s *state, st step) rules.Prompt {
			p := s.ask(st, "2.1", "choose how to answer%.", s.occasion(" "))
			for i := range s.children(1, st.size) {
				if !s.affordable(i) {
					p.Barred = append(p.Barred, rules.Barred{Label: s.optionLabel(move{a: uint8(i)}), Why: noCredit})
				}
			}
			return p
		},
		text: func(b *board, st step) string { return b.phrase("% chooses", st.side) },
	})
	opOption.define(stepRule{
		name: "option", fields: []field{labelField}, block: true, within: "choose", run: skip,
		text: func(b *board, st step) string { return b.labels[st.label()] },
	})
	moveChoose.define(moveRule{
		word: "choose", object: func(s *state, m move) string { return content.Slug(s.optionLabel(m)) },
		play: func(s *state, st step, m move) {
			s.say(rules.Chosen, rules.Trivial, "% chooses: %.", st.side, s.optionLabel(m))
			s.keep(1+st.size, int(m.a)+1, s.next(int(m.a)).size)
		},
		describe: func(s *state, _ step, m move) rules.Choice {
			body := s.pending(int(m.a)+1, int(s.next(int(m.a)).size))
			return rules.Choice{Label: s.optionLabel(m), Details: s.board.plainLines(body)}
		},
	})

	opEachSide.define(stepRule{
		name: "each-side", block: true, text: fixed("For each side, the USSR first"),
		run: func(s *state, st step) {
			s.repeat(0, st.size)
			s.bindSide(int(st.size), USSR)
			s.bindSideFrom(int(st.size), int(st.size), USA)
		},
	})
	opForLeader.define(stepRule{
		name: "for-leader", fields: []field{contestField}, block: true,
		run: func(s *state, st step) {
			if p := s.ahead(st.contest()); p != Neither {
				s.bindSide(int(st.size), p)
			} else {
				s.drop(st.size)
			}
		},
		text: func(_ *board, st step) string { return "If a side leads in " + contestNames[st.contest()] },
	})
}

// occasion is the name of the card being resolved after a prefix, or "" without one.
func (s *state) occasion(prefix string) string {
	if s.card == noCard {
		return ""
	}
	return prefix + s.board.cards[s.card].Name
}
