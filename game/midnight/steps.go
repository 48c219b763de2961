package midnight

import (
	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/steps"
)

// maxDepth is the room on the stack, and maxScript the longest script. A card,
// the copies that its nested blocks make and a technology's rewards all fit.
const (
	maxDepth  = 192
	maxScript = 40
)

// step is one piece of unfinished business: an effect of a card, a rule half
// applied or a question. Its rule's fields say which operands matter. A step
// with a size heads a block: that many steps follow it, as on a card.
type step struct {
	where          Places
	only, not      filters
	subject        uint16
	kind           StepKind
	side           Power
	amount, detail int8
	test           testID
	size           uint8
}

func (st step) place() Place { return st.where.First() }

// StepKind is a kind of step, such as the roll for a coup or the choice of an action.
type StepKind uint8

// stepRule is all that the game knows about one kind of step.
type stepRule struct {
	// name and fields are its written form, in scripts and in saves.
	name   string
	fields []field
	// block is set if it takes indented steps, and within names the only block it may be in.
	block  bool
	within string

	// run performs a step that needs no decision. It has already left the stack.
	run func(*state, step)
	// can reports whether an effect on a place would change anything there.
	can func(*state, step) bool

	// moves lists the answers of a decision, which the step's side makes unless
	// chance is set. If open is false the decision is dropped unasked.
	moves  func(*state, step, []rules.Move) []rules.Move
	open   func(*state, step) bool
	chance bool
	prompt func(*state, step) rules.Prompt
	// routine applies the standing orders.
	routine func(*state, step, rules.Orders) (move, bool)

	// reading is set on a step that reads the dice just rolled.
	reading *reading

	// text is the effect in plain English. Only steps that have it may be on cards.
	text func(*board, step) string
}

// stepRules is filled while the package starts, by define, and fixed from then on.
var stepRules steps.Registry[StepKind, stepRule]

func newStepKind() StepKind { return stepRules.Reserve() }

func (o StepKind) define(r stepRule) { stepRules.Define(o, r) }
func (o StepKind) rule() *stepRule   { return stepRules.Rule(o) }

// defineEffect adds a kind of step that only scripts refer to.
func defineEffect(r stepRule) { stepRules.Add(r) }

func (s *state) agenda() steps.Stack[step] { return steps.In(s.stack[:], &s.depth) }

// next returns the step that has i others before it.
func (s *state) next(i int) *step { return &s.agenda().Pending()[i] }

// pending returns n steps as a script, after skipping some. It is not a copy.
func (s *state) pending(skip, n int) []step { return s.agenda().Pending()[skip : skip+n] }

func (s *state) lastStep() *step { return s.agenda().Last() }
func (s *state) pop() step       { return s.agenda().Pop() }

// drop discards the next n steps.
func (s *state) drop(n uint8) { s.agenda().Drop(int(n)) }

// then puts steps, in the order given, before everything else on the stack.
func (s *state) then(script ...step) { s.agenda().Push(script...) }

// do makes a step for a side, and on a place.
func do(o StepKind, p Power) step            { return step{kind: o, side: p} }
func doAt(o StepKind, p Power, c Place) step { return step{kind: o, side: p, where: bitset.Just64(c)} }

func (st step) with(n int8) step {
	st.amount = n
	return st
}

func (st step) about(subject uint8) step {
	st.subject = uint16(subject)
	return st
}

// advance runs steps until one needs a decision or the game ends.
func (s *state) advance() {
	for s.settle(); s.ending == unfinished; s.settle() {
		st := s.next(0)
		rule := st.kind.rule()
		switch {
		case rule.run != nil:
			if s.log != nil {
				s.credit(*st)
			}
			rule.run(s, s.pop())
		case rule.open != nil && !rule.open(s, *st):
			s.drop(1 + st.size)
		case !rule.chance && s.unconfirmed == st.side.Enemy():
			s.then(do(opConfirm, s.unconfirmed))
		default:
			return
		}
	}
	s.agenda().Clear()
}

func (s *state) Actor() rules.Seat {
	switch {
	case s.ending != unfinished:
		return rules.Nobody
	case s.next(0).kind.rule().chance:
		return rules.Chance
	}
	return s.next(0).side.seat()
}

func (s *state) Moves(buf []rules.Move) []rules.Move {
	if s.ending != unfinished {
		return buf
	}
	st := s.next(0)
	return st.kind.rule().moves(s, *st, buf)
}

func (s *state) Prompt() rules.Prompt {
	if s.ending != unfinished {
		r := s.Result()
		return rules.Prompt{Kind: "over", Text: r.Headline, Hint: r.Reason, Rule: "5.1"}
	}
	st := *s.next(0)
	p := st.kind.rule().prompt(s, st)
	if p.Kind == "" {
		p.Kind = st.kind.rule().name
	}
	return p
}

// ask words a prompt that is put to the step's side.
func (s *state) ask(st step, rule, format string, args ...any) rules.Prompt {
	who := [...]string{"USA: ", "USSR: "}[st.side]
	return rules.Prompt{Text: who + s.board.phrase(format, args...), Rule: rule}
}
