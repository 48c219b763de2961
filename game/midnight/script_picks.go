package midnight

import (
	"strings"

	"brinkmanship/engine/rules"
)

// The blocks that run their body on countries, which it calls "it".
var (
	opPick    = newStepKind()
	opMayPick = newStepKind()
	opRepeat  = newStepKind()
	opEach    = newStepKind()
	opRandom  = newStepKind()
	movePick  = newMoveKind()
)

func (o StepKind) bindsPlace() bool {
	return o == opPick || o == opMayPick || o == opRepeat || o == opEach || o == opRandom
}

// bindPlace makes "it" mean a country in the next n steps.
func (s *state) bindPlace(n uint8, c Place) {
	for i := 0; i < int(n); i++ {
		st := s.next(i)
		if st.standIn(it, c); st.kind.bindsPlace() {
			i += int(st.size)
		}
	}
}

// useful reports whether the body of the block on top of the stack would do
// anything in a country. A body that names it in no simple effect always would.
func (s *state) useful(st step, c Place) bool {
	named := false
	for i := range s.children(1, st.size) {
		child := s.next(i)
		can := child.kind.rule().can
		if child.size > 0 {
			return true
		}
		if can == nil || !child.where.Has(it) {
			continue
		}
		bound := *child
		if bound.standIn(it, c); can(s, bound) {
			return true
		}
		named = true
	}
	return !named
}

func (s *state) pickable(st step) Places {
	return where(s.matching(st), func(c Place) bool { return s.useful(st, c) })
}

// visit runs the body of the block on top of the stack in one country. The
// block stays, for its other countries, if again is set.
func (s *state) visit(c Place, again bool) {
	st := s.next(0)
	size := st.size
	if st.where.Put(c, st.kind == opRepeat); again && st.where != 0 {
		s.repeat(1, size)
	} else {
		s.pop()
	}
	s.bindPlace(size, c)
}

// offerPick has a side choose one of some countries for an effect that names "it".
func (s *state) offerPick(o StepKind, p Power, among Places, effect step) {
	if among != 0 {
		s.then(step{kind: o, side: p, amount: 1, where: among, size: 1}, effect)
	}
}

func pickRule(name string, optional bool) stepRule {
	return stepRule{
		name: name, fields: []field{sideField, amountField, placesField}, block: true,
		open: func(s *state, st step) bool { return s.pickable(st) != 0 },
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			if buf = movePick.offer(buf, s.pickable(st)); optional {
				buf = append(buf, movePass.plain())
			}
			return buf
		},
		prompt: func(s *state, st step) rules.Prompt {
			verb := "choose"
			if optional {
				verb = "you may choose"
			}
			p := s.ask(st, "2.1", "% a lit country%.", verb, s.occasion(" for "))
			p.Kind, p.Hint = "pick", strings.Join(s.board.plainLines(s.pending(1, int(st.size))), " ")
			if st.amount > 1 {
				p.Hint += s.board.phrase(" % more after this one.", st.amount-1)
			}
			return p
		},
		text: func(b *board, st step) string {
			verb, determiner := "picks", b.phrase("%", st.amount)
			if st.amount == 1 {
				determiner = "a"
			} else if optional {
				determiner = "up to " + determiner
			}
			if optional {
				verb = "may pick"
			}
			switch few, plain := st.where.Len() <= 4, st.only|st.not == 0; {
			case few && plain && st.amount == 1:
				return b.phrase("% % %", st.side, verb, list(b.placeNames(st.where), "or"))
			case few && plain:
				return b.phrase("% % % of %", st.side, verb, determiner, list(b.placeNames(st.where), "and"))
			case st.where.Len() <= 2 && st.amount == 1:
				return b.phrase("% % % (if it %)", st.side, verb, list(b.placeNames(st.where), "or"), qualities(st))
			}
			return b.phrase("% % %", st.side, verb, b.someCountries(determiner, st.amount > 1, st))
		},
	}
}

func init() {
	opPick.define(pickRule("pick", false))
	opMayPick.define(pickRule("may-pick", true))
	repeat := pickRule("may-repeat", true)
	repeat.text = func(b *board, st step) string {
		return b.phrase("up to % times, % may pick %", st.amount, st.side, b.someCountries("a", false, st))
	}
	opRepeat.define(repeat)
	opRandom.define(stepRule{
		name: "random", fields: []field{placesField}, block: true, chance: true,
		open:   func(s *state, st step) bool { return s.pickable(st) != 0 },
		moves:  func(s *state, st step, buf []rules.Move) []rules.Move { return movePick.offer(buf, s.pickable(st)) },
		prompt: func(*state, step) rules.Prompt { return rules.Prompt{Text: "Chance picks a country."} },
		text:   func(b *board, st step) string { return "Chance picks " + b.someCountries("a", false, st) },
	})
	opEach.define(stepRule{
		name: "each", fields: []field{placesField}, block: true,
		run: func(s *state, st step) {
			if st.where, st.only, st.not = s.matching(st), 0, 0; st.where == 0 {
				s.drop(st.size)
				return
			}
			s.then(st)
			s.visit(st.place(), true)
		},
		text: func(b *board, st step) string {
			if st.where.Len() <= 4 && st.only|st.not == 0 {
				return "In each of " + list(b.placeNames(st.where), "and")
			}
			return "In " + b.someCountries("each", false, st)
		},
	})
	movePick.define(moveRule{
		word: "pick", verb: "Choose",
		play: func(s *state, st step, m move) {
			s.next(0).amount--
			s.visit(m.place(), st.amount > 1)
		},
		describe: func(s *state, st step, m move) rules.Choice {
			var then state
			then.CopyFrom(s)
			then.visit(m.place(), false)
			c := s.label("Choose %", m.place())
			c.Details = s.board.plainLines(then.pending(0, int(st.size)))
			if first := *then.next(0); first.kind == opUnrest && first.amount > 0 {
				c.Details = append(c.Details, s.coupWarning(m.place(), first.amount)...)
			}
			return c
		},
		bar: func(s *state, st step, c Place) string {
			switch {
			case !st.where.Has(c):
				return "It is not among the countries that this effect can reach now."
			case !s.fits(c, st):
				return "This effect needs a country that " + qualities(st) + "."
			case !s.useful(st, c):
				return "The effect could change nothing there."
			}
			return ""
		},
	})
}

// onPlace completes the rule of an effect on one country, which does nothing
// where it cannot apply or outside the play area (2.1).
func onPlace(r stepRule) stepRule {
	run, can := r.run, r.can
	r.run = func(s *state, st step) {
		if s.scenario.area.Has(st.place()) && can(s, st) {
			run(s, st)
		}
	}
	return r
}
