package newcoldwar

import (
	"math/bits"
	"slices"

	"brinkmanship/engine/rules"
)

// move is a rules.Move taken apart: its kind, its argument, and for a printed bot
// the rule that chose it.
type move struct {
	kind moveKind
	a    uint8
	why  reason
}

// moveKind is an index into moveRules.
type moveKind uint8

func (m move) pack() rules.Move {
	return rules.Move(m.kind) | rules.Move(m.a)<<8 | rules.Move(m.why)<<16
}
func unpack(m rules.Move) move { return move{moveKind(m), uint8(m >> 8), reason(m >> 16)} }
func (m move) place() place    { return place(m.a) }
func (m move) card() cardID    { return cardID(m.a) }

// moveRule is all that the game knows about one kind of move. Its functions get
// the step being answered, which is still on the stack.
type moveRule struct {
	// word starts the move's name. The id of its target follows, or else its object,
	// and then its suffix.
	word, suffix string
	target       rules.TargetKind
	object       func(*state, move) string
	// verb is set for a move that is played by clicking its target.
	verb string
	role rules.Role
	// confirms is set if the player is asked for Done before anyone else moves.
	confirms bool
	play     func(*state, *step, move)
	// describe gives the label and the details.
	describe func(*state, *step, move) rules.Choice
}

// moveRules is filled while the package starts, like stepRules.
var moveRules [256]moveRule

var moveKindCount moveKind

func newMoveKind() moveKind {
	moveKindCount++
	return moveKindCount - 1
}

func (k moveKind) define(r moveRule) { moveRules[k] = r }
func (k moveKind) rule() *moveRule   { return &moveRules[k] }

// of is the move of this kind with an argument, and plain the one without.
func (k moveKind) of(a uint8) rules.Move { return move{kind: k, a: a}.pack() }
func (k moveKind) plain() rules.Move     { return k.of(0) }

// offer appends the move once for each country, and offerCards for each card.
func (k moveKind) offer(buf []rules.Move, targets places) []rules.Move {
	if !targets.any() {
		return buf
	}
	return k.offerBits(buf, targets.low, targets.high)
}

func (k moveKind) offerCards(buf []rules.Move, cards pile) []rules.Move {
	return k.offerBits(buf, cards[:]...)
}

// offerBits makes room first, because a loop without calls is much quicker in wasm.
func (k moveKind) offerBits(buf []rules.Move, words ...uint64) []rules.Move {
	n, total := len(buf), len(buf)
	for _, word := range words {
		total += bits.OnesCount64(word)
	}
	buf = slices.Grow(buf, total-n)[:total]
	for i, word := range words {
		for ; word != 0; word &= word - 1 {
			buf[n] = k.of(uint8(i<<6 + bits.TrailingZeros64(word)))
			n++
		}
	}
	return buf
}

func (k moveKind) offerObjectives(buf []rules.Move, set objectives) []rules.Move {
	for o := range set.all() {
		buf = append(buf, k.of(uint8(o)))
	}
	return buf
}

// alone lists the one move of a step that only paces the game.
func (k moveKind) alone(_ *state, _ *step, buf []rules.Move) []rules.Move {
	return append(buf, k.plain())
}

func (s *state) Apply(packed rules.Move, log *rules.Log) {
	m, st := unpack(packed), s.next()
	rule := m.kind.rule()
	s.unconfirmed = nobody
	if rule.confirms && !s.automatic(st.side) {
		s.unconfirmed = st.side
	}
	s.log = log
	if log != nil && m.why != noReason {
		s.playCiting(st, m)
	} else {
		rule.play(s, st, m)
	}
	s.advance()
	s.log = nil
}

func (s *state) Weight(rules.Move) int { return 1 }

func (s *state) targetID(m move) string {
	switch m.kind.rule().target {
	case rules.Place:
		return s.board.countries[m.a].ID
	case rules.Card:
		return s.board.cards[m.a].ID
	case Objective:
		return s.board.objectives[m.a].ID
	}
	return s.board.regions[m.a].ID
}

func (s *state) Name(packed rules.Move) string {
	m := unpack(packed)
	switch rule := m.kind.rule(); {
	case rule.target != "":
		return rule.word + " " + s.targetID(m) + rule.suffix
	case rule.object != nil:
		return rule.word + " " + rule.object(s, m)
	default:
		return rule.word
	}
}

func (s *state) Describe(packed rules.Move) rules.Choice {
	m := unpack(packed)
	rule := m.kind.rule()
	c := rule.describe(s, s.next(), m)
	c.Verb, c.Role = rule.verb, rule.role
	if rule.verb != "" {
		c.Target = rules.Target{Kind: rule.target, ID: s.targetID(m)}
	}
	return c
}

func (s *state) WhyNot(verb string, target rules.Target) string {
	if s.Actor() < 0 || s.next().op.rule().whyNot == nil {
		return ""
	}
	for _, packed := range s.Moves(nil) {
		m := unpack(packed)
		if rule := m.kind.rule(); rule.verb != "" && (verb == "" || verb == rule.verb) && rule.target == target.Kind && s.targetID(m) == target.ID {
			return ""
		}
	}
	return s.next().op.rule().whyNot(s, s.next(), verb, target)
}

// aboutPlace and aboutCard make a whyNot that answers for one kind of target.
func aboutPlace(why func(s *state, st *step, verb string, c place) string) func(*state, *step, string, rules.Target) string {
	return func(s *state, st *step, verb string, target rules.Target) string {
		if c, known := s.board.placeIDs[target.ID]; known && target.Kind == rules.Place {
			return why(s, st, verb, c)
		}
		return ""
	}
}

func aboutCard(why func(s *state, st *step, verb string, c cardID) string) func(*state, *step, string, rules.Target) string {
	return func(s *state, st *step, verb string, target rules.Target) string {
		if c, known := s.board.cardIDs[target.ID]; known && target.Kind == rules.Card && s.powers[st.side].hand.has(c) {
			return why(s, st, verb, c)
		}
		return ""
	}
}

// label is a choice with no details.
func (s *state) label(format string, args ...any) rules.Choice {
	return rules.Choice{Label: s.board.sentence(format, args...)}
}

func detailed(c rules.Choice, details ...string) rules.Choice {
	c.Details = append(c.Details, details...)
	return c
}

// labelled describes a move by fixed words.
func labelled(label string) func(*state, *step, move) rules.Choice {
	return func(*state, *step, move) rules.Choice { return rules.Choice{Label: label} }
}

// labelledCard describes a move by words in which % is its card.
func labelledCard(format string, details ...string) func(*state, *step, move) rules.Choice {
	return func(s *state, _ *step, m move) rules.Choice { return detailed(s.label(format, m.card()), details...) }
}

var (
	opConfirm = newOp()
	moveDone  = newMoveKind()
	movePass  = newMoveKind()
)

func init() {
	opConfirm.define(stepRule{
		name:  "confirm",
		open:  func(s *state, st *step) bool { return s.unconfirmed == st.side },
		moves: moveDone.alone,
		prompt: func(s *state, st *step) rules.Prompt {
			return s.ask(st, "", "press Done to go on, or undo your move.")
		},
	})
	moveDone.define(moveRule{
		word: "done", role: rules.Done, describe: labelled("Done"),
		play: func(s *state, _ *step, _ move) { s.pop() },
	})
	movePass.define(moveRule{
		word: "pass", role: rules.Pass,
		play: func(s *state, _ *step, _ move) { s.drop() },
		describe: func(_ *state, st *step, _ move) rules.Choice {
			switch st.op {
			case opVeto:
				return rules.Choice{Label: "Let it happen"}
			case opDeclare:
				return rules.Choice{Label: "Declare nothing"}
			case opExchange:
				return rules.Choice{Label: "Keep this hand"}
			case opPick:
				return rules.Choice{Label: "Pick no more"}
			}
			return rules.Choice{Label: "Decline"}
		},
	})
}
