package midnight

import "brinkmanship/engine/rules"

// maxDepth is the room on the stack, and maxScript the longest script. A card,
// the copies that its nested blocks make and a technology's rewards all fit.
const (
	maxDepth  = 192
	maxScript = 40
)

// step is one piece of unfinished business: an effect of a card, a rule half
// applied or a question. Its rule's fields say which members matter. A step
// with a size heads a block: that many steps follow it, as on a card.
type step struct {
	where     places
	only, not filters
	ref       uint16
	op        op
	side      power
	n, m      int8
	test      testID
	size      uint8
}

func (st step) place() place { return st.where.first() }

// op is an index into stepRules.
type op uint8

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
var stepRules [256]stepRule

// opCount is the number of entries of stepRules in use.
var opCount op

// newOp reserves a kind of step. Its rule is given later, in an init function,
// because rules refer to one another.
func newOp() op {
	opCount++
	return opCount - 1
}

func (o op) define(r stepRule) { stepRules[o] = r }
func (o op) rule() *stepRule   { return &stepRules[o] }

// defineEffect adds a kind of step that only scripts refer to.
func defineEffect(r stepRule) { newOp().define(r) }

// next returns the step that is i places from the top of the stack.
func (s *state) next(i int) *step { return &s.stack[s.depth-1-i] }

func (s *state) pop() step {
	s.depth--
	return s.stack[s.depth]
}

// drop discards the next n steps.
func (s *state) drop(n uint8) { s.depth -= int(n) }

// then puts steps, in the order given, before everything else on the stack.
func (s *state) then(steps ...step) {
	for i := len(steps) - 1; i >= 0; i-- {
		s.stack[s.depth] = steps[i]
		s.depth++
	}
}

// do makes a step for a side, and on a place.
func do(o op, p power) step            { return step{op: o, side: p} }
func doAt(o op, p power, c place) step { return step{op: o, side: p, where: just(c)} }

func (st step) with(n int8) step {
	st.n = n
	return st
}

func (st step) about(ref uint8) step {
	st.ref = uint16(ref)
	return st
}

// advance runs steps until one needs a decision or the game ends.
func (s *state) advance() {
	for s.settle(); s.ending == unfinished; s.settle() {
		st := s.next(0)
		rule := st.op.rule()
		switch {
		case rule.run != nil:
			s.drop(1)
			rule.run(s, *st)
		case rule.open != nil && !rule.open(s, *st):
			s.drop(1 + st.size)
		case !rule.chance && s.unconfirmed == st.side.enemy():
			s.then(do(opConfirm, s.unconfirmed))
		default:
			return
		}
	}
	s.depth = 0
}

func (s *state) Actor() rules.Seat {
	switch {
	case s.ending != unfinished:
		return rules.Nobody
	case s.next(0).op.rule().chance:
		return rules.Chance
	}
	return s.next(0).side.seat()
}

func (s *state) Moves(buf []rules.Move) []rules.Move {
	if s.ending != unfinished {
		return buf
	}
	st := s.next(0)
	return st.op.rule().moves(s, *st, buf)
}

func (s *state) Prompt() rules.Prompt {
	if s.ending != unfinished {
		r := s.Result()
		return rules.Prompt{Kind: "over", Text: r.Headline, Hint: r.Reason, Rule: "5.1"}
	}
	st := *s.next(0)
	p := st.op.rule().prompt(s, st)
	if p.Kind == "" {
		p.Kind = st.op.rule().name
	}
	return p
}

// ask words a prompt that is put to the step's side.
func (s *state) ask(st step, rule, format string, args ...any) rules.Prompt {
	who := [...]string{"USA: ", "USSR: "}[st.side]
	return rules.Prompt{Text: who + s.board.phrase(format, args...), Rule: rule}
}
