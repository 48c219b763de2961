package midnight

import (
	"cmp"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/steps"
)

// move is a rules.Move taken apart: its kind and up to two small arguments.
type move struct {
	kind moveKind
	a, b uint8
}

// moveKind is an index into moveRules.
type moveKind uint8

func (m move) pack() rules.Move { return rules.Move(m.kind) | rules.Move(m.a)<<8 | rules.Move(m.b)<<16 }
func unpack(m rules.Move) move  { return move{moveKind(m), uint8(m >> 8), uint8(m >> 16)} }
func (m move) place() Place     { return Place(m.a) }

// moveRule is all that the game knows about one kind of move. Its functions get
// the step being answered, which is still on the stack.
type moveRule struct {
	// word starts the move's name, and object finishes it. The name of a move with
	// a verb and no object ends in its place.
	word   string
	object func(*state, move) string
	// verb is set for a move that is played by clicking a place or a technology.
	verb string
	role rules.Role
	play func(*state, step, move)
	// describe gives the label, the odds and the details.
	describe func(*state, step, move) rules.Choice
	// bar says why the move cannot have this place as its target, or returns "".
	bar func(*state, step, Place) string
	// allowed, if set, is a quick way to the places that bar lets through.
	allowed func(*state, step) Places
}

// moveRules is filled while the package starts, like stepRules.
var moveRules steps.Registry[moveKind, moveRule]

func newMoveKind() moveKind { return moveRules.Reserve() }

func (k moveKind) define(r moveRule) { moveRules.Define(k, r) }
func (k moveKind) rule() *moveRule   { return moveRules.Rule(k) }

// of is the move of this kind with an argument, and plain the one without.
func (k moveKind) of(a uint8) rules.Move { return move{kind: k, a: a}.pack() }
func (k moveKind) plain() rules.Move     { return k.of(0) }

// targets returns the places, among some, that the move's bar allows.
func (k moveKind) targets(s *state, st step, among Places) Places {
	rule := k.rule()
	if rule.allowed != nil {
		return among & rule.allowed(s, st)
	}
	return where(among, func(c Place) bool { return rule.bar(s, st, c) == "" })
}

// offer appends the move once for each target.
func (k moveKind) offer(buf []rules.Move, targets Places) []rules.Move {
	for ; targets != 0; targets &= targets - 1 {
		buf = append(buf, k.of(uint8(targets.First())))
	}
	return buf
}

// pickTarget completes the rule of a decision whose only moves are of this kind,
// one for each country abroad that it allows.
func (k moveKind) pickTarget(r stepRule) stepRule {
	r.open = func(s *state, st step) bool { return k.targets(s, st, s.abroad()) != 0 }
	r.moves = func(s *state, st step, buf []rules.Move) []rules.Move {
		return k.offer(buf, k.targets(s, st, s.abroad()))
	}
	return r
}

func (s *state) Apply(packed rules.Move, log *rules.Log) {
	m, st := unpack(packed), s.next(0)
	rule := m.kind.rule()
	s.unconfirmed = Neither
	if !st.kind.rule().chance && (rule.role == rules.Main || rule.role == rules.Side) {
		s.unconfirmed = st.side
	}
	s.log, s.doer = log, st.side
	if rule.role == rules.Pass && st.kind == opBeforeCard {
		s.doer = s.owner()
	}
	rule.play(s, *st, m)
	s.advance()
	s.log = nil
}

func (s *state) Weight(packed rules.Move) int {
	if m := unpack(packed); m.kind == moveDraw || m.kind == moveDiscard {
		return int(s.piles.deck[m.a])
	}
	return 1
}

func (s *state) Name(packed rules.Move) string {
	m := unpack(packed)
	switch rule := m.kind.rule(); {
	case rule.object != nil:
		return rule.word + " " + rule.object(s, m)
	case rule.verb != "":
		return rule.word + " " + s.country(m.place()).ID
	default:
		return rule.word
	}
}

func (s *state) Describe(packed rules.Move) rules.Choice {
	m := unpack(packed)
	rule := m.kind.rule()
	c := rule.describe(s, *s.next(0), m)
	if c.Verb, c.Role = rule.verb, rule.role; s.answersCrisis(m) {
		c.Role = rules.Main
	}
	if rule.verb != "" && rule.object == nil {
		c.Target = rules.Target{Kind: rules.Place, ID: s.country(m.place()).ID}
	}
	return c
}

func (s *state) WhyNot(verb string, target rules.Target) string {
	if s.Actor() < 0 {
		return ""
	}
	st := *s.next(0)
	if t, err := s.board.tech(target.ID); target.Kind == Tech && err == nil {
		return s.researchBar(st, t)
	}
	c, err := s.board.place(target.ID)
	if target.Kind != rules.Place || err != nil {
		return ""
	}
	if !s.scenario.area.Has(c) {
		return "It is outside this scenario's play area."
	}
	for _, packed := range s.Moves(nil) {
		if rule := unpack(packed).kind.rule(); rule.bar != nil && (verb == "" || verb == rule.verb) {
			return cmp.Or(rule.bar(s, st, c), s.crisisBar(unpack(packed).kind, c))
		}
	}
	return ""
}

// label is a choice with no odds.
func (s *state) label(format string, args ...any) rules.Choice {
	return rules.Choice{Label: s.board.sentence(format, args...)}
}

// labelled describes a move by fixed words.
func labelled(label string, details ...string) func(*state, step, move) rules.Choice {
	return func(*state, step, move) rules.Choice { return rules.Choice{Label: label, Details: details} }
}

// labelledAt describes a move by words in which % is its place.
func labelledAt(format string, details ...string) func(*state, step, move) rules.Choice {
	return func(s *state, _ step, m move) rules.Choice {
		return rules.Choice{Label: s.board.sentence(format, m.place()), Details: details}
	}
}

var (
	opConfirm = newStepKind()
	moveDone  = newMoveKind()
	movePass  = newMoveKind()
)

func init() {
	opConfirm.define(stepRule{
		name: "confirm", fields: []field{sideField},
		moves: func(_ *state, _ step, buf []rules.Move) []rules.Move { return append(buf, moveDone.plain()) },
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "", "press Done to go on, or undo your move.")
		},
	})
	moveDone.define(moveRule{
		word: "done", role: rules.Done, describe: labelled("Done"),
		play: func(s *state, st step, _ move) {
			if s.pop(); st.kind == opAfterCard {
				s.closeCardFor(st.side)
			}
		},
	})
	movePass.define(moveRule{
		word: "pass", role: rules.Pass, describe: labelled("Decline"),
		play: func(s *state, st step, _ move) { s.drop(1 + st.size) },
	})
}
