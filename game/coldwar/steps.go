package coldwar

import "brinkmanship/engine/rules"

// maxDepth is the room on the stack. The longest event takes 11 steps.
const maxDepth = 16

// step is one piece of unfinished business. Its rule's fields say which members
// matter. The step at the bottom of the stack is the phase.
type step struct {
	op         op
	who, other power
	at         place
	piece      piece
	n, m       int16
}

// op is an index into stepRules.
type op uint8

// fields is a set of a step's members.
type fields uint8

const (
	hasWho fields = 1 << iota
	hasOther
	hasPlace
	hasPiece
)

// stepRule is all that the game knows about one kind of step.
type stepRule struct {
	// name and fields are its written form in saves. The name is also its prompt's kind.
	name   string
	fields fields
	// phase is set on a step that belongs at the bottom of the stack. Any other lies
	// directly on one of the steps in over.
	phase string
	over  []op
	// check finds what is impossible about the step, which lies on another.
	check func(s *state, st, beneath step) error

	// run performs a step that needs no decision. It has already left the stack.
	run func(*state, step)

	// moves lists the answers of a decision, which is its power's unless chance is set.
	moves  func(*state, step, []rules.Move) []rules.Move
	chance bool
	// aims are the kinds of move that it lets a player aim at a place.
	aims []moveKind
	// dealing is set if linked powers can be given points, or asked for them, beside the question.
	dealing bool
	prompt  func(*state, step) rules.Prompt
	// routine applies the standing orders. Without it a forced move is made.
	routine func(*state, step, rules.Orders) (move, bool)
}

// stepRules is filled while the package starts, by define, and fixed from then on.
var stepRules [32]stepRule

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

func (s *state) top() *step { return &s.stack[s.depth-1] }

func (s *state) pop() step {
	s.depth--
	return s.stack[s.depth]
}

// then puts a step before everything else on the stack.
func (s *state) then(st step) {
	s.stack[s.depth] = st
	s.depth++
}

// pending reports whether a kind of step is anywhere on the stack.
func (s *state) pending(o op) (step, bool) {
	for _, st := range s.stack[:s.depth] {
		if st.op == o {
			return st, true
		}
	}
	return step{}, false
}

// advance runs steps until one needs a decision or the game ends.
func (s *state) advance() {
	for !s.over() && s.top().op.rule().run != nil {
		st := s.pop()
		st.op.rule().run(s, st)
	}
}

func (s *state) Actor() rules.Seat {
	switch {
	case s.over():
		return rules.Nobody
	case s.top().op.rule().chance:
		return rules.Chance
	}
	return s.top().who.seat()
}

func (s *state) Moves(buf []rules.Move) []rules.Move {
	if s.over() {
		return buf
	}
	st := *s.top()
	rule := st.op.rule()
	if rule.dealing {
		buf = s.deals(st.who, buf)
	}
	return rule.moves(s, st, buf)
}

func (s *state) Prompt() rules.Prompt {
	if s.over() {
		r := s.Result()
		return rules.Prompt{Kind: "over", Text: r.Headline, Hint: r.Reason, Rule: "Ending and Winning the Game"}
	}
	rule := s.top().op.rule()
	p := rule.prompt(s, *s.top())
	p.Kind = rule.name
	if at, ok := s.placeAskedAbout(); ok {
		p.About = rules.Target{Kind: rules.Place, ID: s.board.placeID(at)}
	}
	return p
}

// ask words a prompt that is put to the step's power.
func (s *state) ask(st step, rule, hint, format string, args ...any) rules.Prompt {
	return rules.Prompt{Text: s.board.places[st.who].title() + ": " + s.board.phrase(format, args...), Hint: hint, Rule: rule}
}

// placeAskedAbout is where the matter at hand lies: an entry, an action that can be answered, or an auction.
func (s *state) placeAskedAbout() (place, bool) {
	_, bidding := s.pending(opBid)
	switch st := s.top(); {
	case st.op.rule().fields&hasPlace != 0:
		return st.at, int(st.at) < len(s.board.places)
	case st.op == opReply:
		return s.chain.deed.at, true
	case bidding || st.op == opClaim || st.op == opSeize:
		return s.auction.at, true
	}
	return 0, false
}
