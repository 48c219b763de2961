package coldwar

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/steps"
)

// maxDepth is the room on the stack. The longest event takes 15 steps.
const maxDepth = 16

// step is one piece of unfinished business. Its rule's fields say which members
// matter. The step at the bottom of the stack is the phase.
type step struct {
	kind       StepKind
	who, other Power
	at         Place
	piece      Piece
	// cards is how many are to be drawn or dealt, and discarded how many have made room for them.
	cards, discarded int16
	// points is the sum that is asked for, and skipped how many of the lowest sums a question no longer lists.
	points, skipped int16
	// request is set if the sum to be named is asked for, and not given.
	request bool
	// toppled are the rivals whose influence the winner of a power vacuum has degraded.
	toppled Group
}

// StepKind is a kind of unfinished business. Those that ask a player something are exported.
type StepKind uint8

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
	over  []StepKind
	// check finds what is impossible about the step, which lies on another.
	check func(s *state, st, beneath step) error

	// run performs a step that needs no decision. It has already left the stack.
	run func(*state, step)

	// moves lists the answers of a decision, which is its power's unless chance is set.
	moves  func(*state, step, []rules.Move) []rules.Move
	chance bool
	// aims are the kinds of move that it lets a player aim at a place.
	aims []MoveKind
	// dealing is set if linked powers can be given points, or asked for them, beside the question.
	// A phase with it also allows offers.
	dealing bool
	prompt  func(*state, step) rules.Prompt
	// routine applies the standing orders. Without it a forced move is made.
	routine func(*state, step, rules.Orders) (Move, bool)
}

var stepRules steps.Registry[StepKind, stepRule]

func (k StepKind) define(r stepRule) { stepRules.Define(k, r) }
func (k StepKind) rule() *stepRule   { return stepRules.Rule(k) }

func (s *state) steps() steps.Stack[step] { return steps.In(s.stack[:], &s.depth) }
func (s *state) top() *step               { return s.steps().Next() }
func (s *state) pop() step                { return s.steps().Pop() }
func (s *state) push(st step)             { s.steps().Push(st) }

// beneath is the step that the one on top interrupts, or that one if it is the phase.
func (s *state) beneath() step { return s.steps().Pending()[min(1, s.depth-1)] }

// pending reports whether a kind of step is anywhere on the stack.
func (s *state) pending(o StepKind) (step, bool) {
	for _, st := range s.steps().Pending() {
		if st.kind == o {
			return st, true
		}
	}
	return step{}, false
}

// advance runs steps until one needs a decision or the game ends.
func (s *state) advance() {
	for !s.over() && s.top().kind.rule().run != nil {
		st := s.pop()
		st.kind.rule().run(s, st)
	}
}

func (s *state) Actor() rules.Seat {
	switch {
	case s.over():
		return rules.Nobody
	case s.top().kind.rule().chance:
		return rules.Chance
	}
	return s.top().who.Seat()
}

func (s *state) Moves(buf []rules.Move) []rules.Move {
	if s.over() {
		return buf
	}
	st := *s.top()
	rule := st.kind.rule()
	if rule.dealing {
		buf = s.deals(st.who, buf)
	}
	if rule.dealing && rule.phase != "" {
		buf = s.offers(st.who, buf)
	}
	return rule.moves(s, st, buf)
}

func (s *state) Prompt() rules.Prompt {
	if s.over() {
		r := s.Result()
		return rules.Prompt{Kind: "over", Text: r.Headline, Hint: r.Reason, Rule: "Ending and Winning the Game"}
	}
	rule := s.top().kind.rule()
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
func (s *state) placeAskedAbout() (Place, bool) {
	_, bidding := s.pending(StepBid)
	switch st := s.top(); {
	case st.kind.rule().fields&hasPlace != 0:
		return st.at, int(st.at) < len(s.board.places)
	case st.kind == StepReply:
		return s.chain.attempt.At, true
	case bidding || st.kind == StepClaim || st.kind == StepSeize:
		return s.auction.at, true
	}
	return 0, false
}
