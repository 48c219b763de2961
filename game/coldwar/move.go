package coldwar

import (
	"strconv"
	"strings"

	"brinkmanship/engine/rules"
)

// move is a rules.Move taken apart. Its kind's rule says which members matter.
type move struct {
	kind  moveKind
	at    place
	piece piece
	other power
	// n is a sum, a card, an event, or an operation's card and base.
	n int
}

// maxSum is the greatest number of points that a position or a move may name.
const maxSum = 9999

func (m move) pack() rules.Move {
	return rules.Move(m.kind) | rules.Move(m.at)<<6 | rules.Move(m.piece)<<12 | rules.Move(m.other)<<16 | rules.Move(m.n)<<18
}

func unpack(m rules.Move) move {
	return move{moveKind(m & 63), place(m >> 6 & 63), piece(m >> 12 & 15), power(m >> 16 & 3), int(m >> 18)}
}

func (m move) card() cardID { return cardID(m.n % maxCards) }
func (m move) base() place  { return place(m.n / maxCards) }

// moveKind is an index into moveRules.
type moveKind uint8

// moveRule is all that the game knows about one kind of move. Its functions get
// the step being answered, which is still on the stack.
type moveRule struct {
	// name is the move's name, in which @place, @piece, @power, @card and @n stand for its members.
	name string
	// suffix finishes the name, if it needs more.
	suffix func(*state, move) string
	// verb is set for a move that is played by clicking a place or a card, and help explains it.
	verb, help string
	role       rules.Role
	// sift narrows some places to those at which the move can be aimed.
	sift func(*state, step, places) sieve
	play func(*state, step, move)
	// keepsLoans is set on a main move that leaves a payment still to be made.
	keepsLoans bool
	describe   func(*state, step, move) rules.Choice
}

// moveRules is filled while the package starts, like stepRules.
var moveRules [64]moveRule

var moveKindCount moveKind

func newMoveKind() moveKind { return newMoveKinds(1) }

// newMoveKinds reserves a run of kinds, and returns the first.
func newMoveKinds(n int) moveKind {
	moveKindCount += moveKind(n)
	return moveKindCount - moveKind(n)
}

func (k moveKind) define(r moveRule) { moveRules[k] = r }
func (k moveKind) rule() *moveRule   { return &moveRules[k] }

func (k moveKind) plain() rules.Move   { return move{kind: k}.pack() }
func (k moveKind) of(n int) rules.Move { return move{kind: k, n: n}.pack() }

// targets are the places at which the move can be aimed.
func (k moveKind) targets(s *state, st step) places { return k.rule().sift(s, st, everywhere).left }

// offerAims appends each of the step's aimed moves, once for each of its targets.
func offerAims(s *state, st step, buf []rules.Move) []rules.Move {
	for _, k := range st.op.rule().aims {
		for at := range k.targets(s, st).all() {
			buf = append(buf, move{kind: k, at: at}.pack())
		}
	}
	return buf
}

// sieve applies a rule's conditions to many places at once. Given one place, it
// keeps the first condition that the place fails.
type sieve struct {
	left places
	why  string
}

func (v *sieve) need(allowed places, otherwise string) {
	if v.left != 0 {
		if v.left &= allowed; v.left == 0 {
			v.why = otherwise
		}
	}
}

func (v *sieve) bar(barred places, why string) { v.need(^barred, why) }

func (v *sieve) require(holds bool, otherwise string) {
	if !holds {
		v.need(0, otherwise)
	}
}

// tooDear is worded in advance, so that listing moves allocates nothing.
var tooDear = func() (reasons [maxCost + 1]string) {
	for cost := range reasons {
		reasons[cost] = "It costs " + strconv.Itoa(cost) + " SP, which is more than you have."
	}
	return reasons
}()

func (v *sieve) afford(cost, funds int) { v.require(cost <= funds, tooDear[cost]) }

func (s *state) Apply(packed rules.Move, log *rules.Log) {
	m := unpack(packed)
	rule := m.kind.rule()
	s.log = log
	rule.play(s, *s.top(), m)
	if rule.role != rules.Side && !rule.keepsLoans {
		s.loans = loans{}
	}
	s.advance()
	s.log = nil
}

func (s *state) Weight(packed rules.Move) int {
	if m := unpack(packed); m.kind == moveDeal {
		return s.deck.count(m.card())
	}
	return 1
}

func (s *state) Name(packed rules.Move) string {
	m := unpack(packed)
	rule := m.kind.rule()
	parts := strings.Split(rule.name, " ")
	for i, part := range parts {
		switch part {
		case "@place":
			parts[i] = s.board.placeID(m.at)
		case "@piece":
			parts[i] = m.piece.id()
		case "@power":
			parts[i] = s.board.powerID(m.other)
		case "@card":
			parts[i] = s.board.cards[m.card()].ID
		case "@n":
			parts[i] = strconv.Itoa(m.n)
		}
	}
	if rule.suffix != nil {
		return strings.Join(parts, " ") + rule.suffix(s, m)
	}
	return strings.Join(parts, " ")
}

func (s *state) Describe(packed rules.Move) rules.Choice {
	m := unpack(packed)
	rule := m.kind.rule()
	c := rule.describe(s, *s.top(), m)
	c.Verb, c.Role = rule.verb, rule.role
	switch {
	case rule.verb == "":
	case rule.sift == nil:
		c.Target = rules.Target{Kind: rules.Card, ID: s.board.cards[m.card()].ID}
	case m.at == deployBox:
		c.Target = rules.Target{Kind: Box, ID: s.board.placeID(m.at)}
	default:
		c.Target = rules.Target{Kind: rules.Place, ID: s.board.placeID(m.at)}
	}
	return c
}

func (s *state) WhyNot(verb string, target rules.Target) string {
	if s.Actor() < 0 {
		return ""
	}
	st := *s.top()
	if c, err := s.board.card(target.ID); target.Kind == rules.Card && err == nil {
		return s.cardBar(st, c)
	}
	at, err := s.board.placeOrBox(target.ID)
	if target.Kind != rules.Place && target.Kind != Box || err != nil {
		return ""
	}
	first := ""
	for _, k := range st.op.rule().aims {
		if rule := k.rule(); verb == "" || verb == rule.verb {
			why := rule.sift(s, st, just(at)).why
			if why == "" {
				return ""
			} else if first == "" {
				first = why
			}
		}
	}
	if first == "" && verb != "" {
		return "That cannot be done at this point of the turn."
	}
	return first
}

// choice starts the description of a move.
func (s *state) choice(format string, args ...any) rules.Choice {
	return rules.Choice{Label: s.board.sentence(format, args...)}
}

// noting adds details to a choice, leaving out empty ones.
func noting(c rules.Choice, details ...string) rules.Choice {
	for _, detail := range details {
		if detail != "" {
			c.Details = append(c.Details, detail)
		}
	}
	return c
}

// labelled describes a move by fixed words.
func labelled(label string, details ...string) func(*state, step, move) rules.Choice {
	return func(*state, step, move) rules.Choice { return noting(rules.Choice{Label: label}, details...) }
}

func costs(points int) string {
	if points == 0 {
		return "Free"
	}
	return "Costs " + strconv.Itoa(points) + " SP"
}

// dropStep plays a move that only closes its question.
func dropStep(s *state, _ step, _ move) { s.pop() }
