package coldwar

import (
	"strconv"
	"strings"

	"brinkmanship/engine/rules"
)

// Move is a rules.Move taken apart. Its kind's rule says which members matter.
type Move struct {
	Kind  MoveKind
	At    Place
	Piece Piece
	Other Power
	// N is a sum, a card, an event, or an operation's card and base.
	N int
}

// maxSum is the greatest number of points that a position or a move may name.
const maxSum = 9999

// A packed move has the place in its lowest 6 bits, the kind and the piece together in 10, the power in 2 and the number in 14.
const maxMoveKinds = (1 << 10) / int(pieceKinds)

// Pack returns the move as the engine knows it.
func (m Move) Pack() rules.Move {
	kindAndPiece := rules.Move(m.Kind)*rules.Move(pieceKinds) + rules.Move(m.Piece)
	return rules.Move(m.At) | kindAndPiece<<6 | rules.Move(m.Other)<<16 | rules.Move(m.N)<<18
}

// Unpack takes a move apart.
func Unpack(m rules.Move) Move {
	const pieces = rules.Move(pieceKinds)
	kindAndPiece := m >> 6 & 1023
	return Move{MoveKind(kindAndPiece / pieces), Place(m & 63), Piece(kindAndPiece % pieces), Power(m >> 16 & 3), int(m >> 18)}
}

func (m Move) Card() CardID { return CardID(m.N % MaxCards) }
func (m Move) Base() Place  { return Place(m.N / MaxCards) }

// Operation is the move that begins one with a card. It still lacks any target or backer.
func Operation(a Action, at Place, c CardID) Move { return Move{Kind: a.Kind(), At: at, N: int(c)} }

// BackedFrom returns an insurgency with the military that backs it.
func (m Move) BackedFrom(base Place, force Piece) Move {
	m.Piece, m.N = force, int(m.Card())+MaxCards*int(base)
	return m
}

// MoveKind is a sort of move. Those that bots tell apart are exported.
type MoveKind uint8

// moveRule is all that the game knows about one kind of move. Its functions get
// the step being answered, which is still on the stack.
type moveRule struct {
	// name is the move's name, in which @place, @piece, @power, @card and @n stand for its members.
	name string
	// suffix finishes the name, if it needs more.
	suffix func(*state, Move) string
	// verb is set for a move that is played by clicking a place or a card, and help explains it.
	verb, help string
	role       rules.Role
	// sift narrows some places to those at which the move can be aimed.
	filter func(*state, step, Places) placeFilter
	play   func(*state, step, Move)
	// keepsLoans is set on a main move that leaves a payment still to be made.
	keepsLoans bool
	describe   func(*state, step, Move) rules.Choice
}

// moveRules is filled while the package starts, like stepRules.
var moveRules [maxMoveKinds]moveRule

var moveKindCount MoveKind

func newMoveKind() MoveKind { return newMoveKinds(1) }

// newMoveKinds reserves a run of kinds, and returns the first.
func newMoveKinds(n int) MoveKind {
	moveKindCount += MoveKind(n)
	return moveKindCount - MoveKind(n)
}

func (k MoveKind) define(r moveRule) { moveRules[k] = r }
func (k MoveKind) rule() *moveRule   { return &moveRules[k] }

func (k MoveKind) plain() rules.Move   { return Move{Kind: k}.Pack() }
func (k MoveKind) of(n int) rules.Move { return Move{Kind: k, N: n}.Pack() }

// targets are the places at which the move can be aimed.
func (k MoveKind) targets(s *state, st step) Places { return k.rule().filter(s, st, Everywhere).left }

// offerAims appends each of the step's aimed moves, once for each of its targets.
func offerAims(s *state, st step, buf []rules.Move) []rules.Move {
	for _, k := range st.kind.rule().aims {
		for at := range k.targets(s, st).All() {
			buf = append(buf, Move{Kind: k, At: at}.Pack())
		}
	}
	return buf
}

// sieve applies a rule's conditions to many places at once. Given one place, it
// keeps the first condition that the place fails.
type placeFilter struct {
	left Places
	why  string
}

func (v *placeFilter) need(allowed Places, otherwise string) {
	if v.left != 0 {
		if v.left &= allowed; v.left == 0 {
			v.why = otherwise
		}
	}
}

func (v *placeFilter) bar(barred Places, why string) { v.need(^barred, why) }

func (v *placeFilter) require(holds bool, otherwise string) {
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

func (v *placeFilter) afford(cost, funds int) { v.require(cost <= funds, tooDear[cost]) }

func (s *state) Apply(packed rules.Move, log *rules.Log) {
	m := Unpack(packed)
	rule := m.Kind.rule()
	s.log = log
	s.noteBreaches(*s.top(), m)
	rule.play(s, *s.top(), m)
	if rule.role != rules.Side && !rule.keepsLoans {
		s.loans = loans{}
	}
	s.advance()
	s.log = nil
}

func (s *state) Weight(packed rules.Move) int {
	if m := Unpack(packed); m.Kind == moveDeal {
		return s.deck.Count(m.Card())
	} else if m.Kind == moveForfeit {
		return s.sides[s.top().who].hand.Count(m.Card())
	}
	return 1
}

func (s *state) Name(packed rules.Move) string {
	m := Unpack(packed)
	rule := m.Kind.rule()
	parts := strings.Split(rule.name, " ")
	for i, part := range parts {
		switch part {
		case "@place":
			parts[i] = s.board.placeID(m.At)
		case "@piece":
			parts[i] = m.Piece.id()
		case "@power":
			parts[i] = s.board.powerID(m.Other)
		case "@card":
			parts[i] = s.board.cards[m.Card()].ID
		case "@n":
			parts[i] = strconv.Itoa(m.N)
		}
	}
	if rule.suffix != nil {
		return strings.Join(parts, " ") + rule.suffix(s, m)
	}
	return strings.Join(parts, " ")
}

func (s *state) Describe(packed rules.Move) rules.Choice {
	m := Unpack(packed)
	rule := m.Kind.rule()
	c := rule.describe(s, *s.top(), m)
	c.Verb, c.Role, c.Details = rule.verb, rule.role, append(s.breachNotes(*s.top(), m), c.Details...)
	switch {
	case rule.verb == "":
	case rule.filter == nil:
		c.Target = rules.Target{Kind: rules.Card, ID: s.board.cards[m.Card()].ID}
	case m.At == Deploy:
		c.Target = rules.Target{Kind: Box, ID: s.board.placeID(m.At)}
	default:
		c.Target = rules.Target{Kind: rules.Place, ID: s.board.placeID(m.At)}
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
	for _, k := range st.kind.rule().aims {
		if rule := k.rule(); verb == "" || verb == rule.verb {
			why := rule.filter(s, st, Just(at)).why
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
func labelled(label string, details ...string) func(*state, step, Move) rules.Choice {
	return func(*state, step, Move) rules.Choice { return noting(rules.Choice{Label: label}, details...) }
}

func costs(points int) string {
	if points == 0 {
		return "Free"
	}
	return "Costs " + strconv.Itoa(points) + " SP"
}

// dropStep plays a move that only closes its question.
func dropStep(s *state, _ step, _ Move) { s.pop() }
