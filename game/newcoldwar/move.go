package newcoldwar

import (
	"slices"

	"brinkmanship/engine/rules"
)

// Move is a rules.Move taken apart: its kind, its argument, and for a printed bot
// the rule that chose it.
type Move struct {
	Kind MoveKind
	arg  uint8
	why  reason
}

// MoveKind is an index into moveRules. Each kind's rule stands in the chapter that it belongs to.
type MoveKind uint8

// The kinds of move.
const (
	MoveDone MoveKind = iota
	MovePass

	moveDeploy
	moveDraw
	moveEscape
	moveDrawObjective
	moveDropObjective
	MoveDeclare

	moveDiscard
	moveRetrieve
	moveGift
	moveGive

	moveSealOps
	moveSealOpsReserve
	MoveSealEvent
	MoveSealEventReserve
	moveBotCard
	moveReveal
	moveNextCard
	MoveVeto

	MoveControl
	MoveOust
	MoveCoup
	MoveStabilise
	MoveDestabilise
	MoveRemoveToken
	MovePrestige
	MoveMedia
	MoveMediaReserve
	MoveReserve
	MoveForfeit

	movePick
	movePickRegion
	movePickPower
	moveOption

	moveAbandon
	moveSway
	moveExpel

	moveGoOn
	moveDiscardCard
	moveKeepCrises
)

// Unpack takes a move apart.
func Unpack(m rules.Move) Move { return Move{MoveKind(m), uint8(m >> 8), reason(m >> 16)} }

// Pack is the reverse of [Unpack].
func (m Move) Pack() rules.Move {
	return rules.Move(m.Kind) | rules.Move(m.arg)<<8 | rules.Move(m.why)<<16
}

// Place is the country of a move on the map.
func (m Move) Place() Place { return Place(m.arg) }

// Card is the card that a move plays, takes or parts with.
func (m Move) Card() CardID { return CardID(m.arg) }

// Objective is the objective that a move gives up or declares.
func (m Move) Objective() ObjectiveID { return ObjectiveID(m.arg) }

// Veto is the marker that a veto spends.
func (m Move) Veto() VetoKind { return VetoKind(m.arg) }

// moveRule is all that the game knows about one kind of move. Its functions get
// the step being answered, which is still on the stack.
type moveRule struct {
	// word starts the move's name. The id of its target follows, or else its object,
	// and then its suffix.
	word, suffix string
	target       rules.TargetKind
	object       func(*state, Move) string
	// verb is set for a move that is played by clicking its target.
	verb string
	role rules.Role
	// confirms is set if the player is asked for Done before anyone else moves.
	confirms bool
	play     func(*state, *step, Move)
	// describe gives the label and the details.
	describe func(*state, *step, Move) rules.Choice
}

// moveRules is filled while the package starts, like stepRules.
var moveRules [256]moveRule

func (k MoveKind) define(r moveRule) { moveRules[k] = r }
func (k MoveKind) rule() *moveRule   { return &moveRules[k] }

// of is the move of this kind with an argument.
func (k MoveKind) of(a uint8) rules.Move { return Move{Kind: k, arg: a}.Pack() }

// Plain is the move of a kind that takes no argument.
func (k MoveKind) Plain() rules.Move { return k.of(0) }

// offer appends the move once for each country, and offerCards for each card. Both make
// room first, because a loop without calls is much quicker in wasm.
func (k MoveKind) offer(buf []rules.Move, targets PlaceSet) []rules.Move {
	if !targets.Any() {
		return buf
	}
	n := len(buf)
	buf = slices.Grow(buf, targets.Len())[:n+targets.Len()]
	for c := range targets.All() {
		buf[n] = k.of(uint8(c))
		n++
	}
	return buf
}

func (k MoveKind) offerCards(buf []rules.Move, cards Pile) []rules.Move {
	n := len(buf)
	buf = slices.Grow(buf, cards.Len())[:n+cards.Len()]
	for c := range cards.All() {
		buf[n] = k.of(uint8(c))
		n++
	}
	return buf
}

func (k MoveKind) offerObjectives(buf []rules.Move, set ObjectiveSet) []rules.Move {
	for o := range set.All() {
		buf = append(buf, k.of(uint8(o)))
	}
	return buf
}

// alone lists the one move of a step that only paces the game.
func (k MoveKind) alone(_ *state, _ *step, buf []rules.Move) []rules.Move {
	return append(buf, k.Plain())
}

func (s *state) Apply(packed rules.Move, log *rules.Log) {
	m, st := Unpack(packed), s.next()
	rule := m.Kind.rule()
	s.unconfirmed = Nobody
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

func (s *state) targetID(m Move) string {
	switch m.Kind.rule().target {
	case rules.Place:
		return s.board.countries[m.arg].ID
	case rules.Card:
		return s.board.cards[m.arg].ID
	case Objective:
		return s.board.objectives[m.arg].ID
	}
	return s.board.regions[m.arg].ID
}

func (s *state) Name(packed rules.Move) string {
	m := Unpack(packed)
	switch rule := m.Kind.rule(); {
	case rule.target != "":
		return rule.word + " " + s.targetID(m) + rule.suffix
	case rule.object != nil:
		return rule.word + " " + rule.object(s, m)
	default:
		return rule.word
	}
}

func (s *state) Describe(packed rules.Move) rules.Choice {
	m := Unpack(packed)
	rule := m.Kind.rule()
	c := rule.describe(s, s.next(), m)
	c.Verb, c.Role = rule.verb, rule.role
	if rule.verb != "" {
		c.Target = rules.Target{Kind: rule.target, ID: s.targetID(m)}
	}
	return c
}

func (s *state) WhyNot(verb string, target rules.Target) string {
	if s.Actor() < 0 || s.next().kind.rule().whyNot == nil {
		return ""
	}
	for _, packed := range s.Moves(nil) {
		m := Unpack(packed)
		if rule := m.Kind.rule(); rule.verb != "" && (verb == "" || verb == rule.verb) && rule.target == target.Kind && s.targetID(m) == target.ID {
			return ""
		}
	}
	return s.next().kind.rule().whyNot(s, s.next(), verb, target)
}

// aboutPlace and aboutCard make a whyNot that answers for one kind of target.
func aboutPlace(why func(s *state, st *step, verb string, c Place) string) func(*state, *step, string, rules.Target) string {
	return func(s *state, st *step, verb string, target rules.Target) string {
		if c, known := s.board.placeIDs[target.ID]; known && target.Kind == rules.Place {
			return why(s, st, verb, c)
		}
		return ""
	}
}

func aboutCard(why func(s *state, st *step, verb string, c CardID) string) func(*state, *step, string, rules.Target) string {
	return func(s *state, st *step, verb string, target rules.Target) string {
		if c, known := s.board.cardIDs[target.ID]; known && target.Kind == rules.Card && s.powers[st.side].hand.Has(c) {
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
func labelled(label string) func(*state, *step, Move) rules.Choice {
	return func(*state, *step, Move) rules.Choice { return rules.Choice{Label: label} }
}

// labelledCard describes a move by words in which % is its card.
func labelledCard(format string, details ...string) func(*state, *step, Move) rules.Choice {
	return func(s *state, _ *step, m Move) rules.Choice { return detailed(s.label(format, m.Card()), details...) }
}

var stepConfirm = stepRules.Reserve()

func init() {
	stepConfirm.define(stepRule{
		name:  "confirm",
		open:  func(s *state, st *step) bool { return s.unconfirmed == st.side },
		moves: MoveDone.alone,
		prompt: func(s *state, st *step) rules.Prompt {
			return s.ask(st, "", "press Done to go on, or undo your move.")
		},
	})
	MoveDone.define(moveRule{
		word: "done", role: rules.Done, describe: labelled("Done"),
		play: func(s *state, _ *step, _ Move) { s.pop() },
	})
	MovePass.define(moveRule{
		word: "pass", role: rules.Pass,
		play: func(s *state, _ *step, _ Move) { s.drop() },
		describe: func(_ *state, st *step, _ Move) rules.Choice {
			switch st.kind {
			case stepVeto:
				return rules.Choice{Label: "Let it happen"}
			case stepDeclare:
				return rules.Choice{Label: "Declare nothing"}
			case stepExchange:
				return rules.Choice{Label: "Keep this hand"}
			case stepPick:
				return rules.Choice{Label: "Pick no more"}
			}
			return rules.Choice{Label: "Decline"}
		},
	})
}
