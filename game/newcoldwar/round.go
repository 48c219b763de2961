package newcoldwar

import "brinkmanship/engine/rules"

// A round, and the resolution of its cards in order (4.3).

// Rounds is the number of cards that each power plays in a turn.
const Rounds = 3

// Mode is the box in which a card is played.
type Mode uint8

// The two ways to play a card.
const (
	ForOps Mode = iota
	ForEvent
)

var modeIDs = []string{"ops", "event"}

// progress is how far a power's card of the round has come.
type progress uint8

const (
	absent progress = iota
	choosing
	sealed
	waiting
	resolving
	resolved
)

var progressIDs = []string{"", "choosing", "sealed", "waiting", "resolving", "done"}

// Play is one power's card in a round. Until it is revealed the card is still in the hand.
type Play struct {
	status  progress
	Card    CardID
	Mode    Mode
	Reserve bool
	// event and turn are set when it starts to resolve: whether its event is to happen,
	// and its place in the round, from 1.
	event    bool
	turn     int8
	vetoedBy Power
}

var (
	noPlay     = Play{Card: NoCard, vetoedBy: Nobody}
	emptyTable = [4]Play{noPlay, noPlay, noPlay, noPlay}
)

var (
	stepRound    = stepRules.Reserve()
	stepSeal     = stepRules.Reserve()
	stepReveal   = stepRules.Reserve()
	stepNextCard = stepRules.Reserve()
	stepPerform  = stepRules.Reserve()
	stepFinish   = stepRules.Reserve()

	// sealMoves is indexed by mode, and then by whether a reserve is added.
	sealMoves = [2][2]MoveKind{{moveSealOps, moveSealOpsReserve}, {MoveSealEvent, MoveSealEventReserve}}
)

// resolving is the power whose card is being resolved, or nobody.
func (s *state) resolving() Power {
	for _, p := range Powers {
		if s.table[p].status == resolving {
			return p
		}
	}
	return Nobody
}

// performer is who carries out a card's event (2.2.1.2).
func (c *card) performer(player Power) Power {
	if c.owner == Nobody {
		return player
	}
	return c.owner
}

// chooses reports whether the player picks between the card's event and its points.
func (c *card) chooses(player Power) bool {
	return c.performer(player) == player && (c.kind == ordinary || c.kind == war)
}

// eventPossible reports whether the card's event could happen now, if the power played it.
func (s *state) eventPossible(p Power, id CardID) bool {
	c := &s.board.cards[id]
	by := c.performer(p)
	return !c.notFor.Has(by) && s.blocker(id) == nil && s.unmet(c.requires, by) == nil &&
		(c.kind != war || c.war.Without(s.powers[by].held).Any())
}

func (s *state) blocker(id CardID) *step {
	for i := range s.inForce() {
		if st := &s.lasting[i]; st.kind == stepBlock && st.namedCard == id {
			return st
		}
	}
	return nil
}

// eventDue reports whether a card's event would happen if it were resolved now.
func (s *state) eventDue(p Power, pl Play) bool {
	return (pl.Mode == ForEvent || !s.board.cards[pl.Card].chooses(p)) && s.eventPossible(p, pl.Card)
}

// opsFor is the points that a card played for them gives (2.2.1, 4.3.2.6).
func (s *state) opsFor(p Power, pl Play) int8 {
	c := &s.board.cards[pl.Card]
	n := c.Ops
	if c.performer(p) != p && c.Lower > 0 && (c.kind == negative || !pl.event) {
		n = c.Lower
	}
	return min(MaxOps, max(1, n+s.lastingTotal(stepOpsBonus, p))+oneIf(pl.Reserve))
}

// value is what orders a card among those of its mode (4.3.1).
func (s *state) value(pl Play) int8 {
	n := s.board.cards[pl.Card].Ops + oneIf(pl.Reserve)
	if pl.Mode == ForOps {
		return min(n, MaxOps)
	}
	return n
}

// nextUp is the power, among some, whose card comes first: crises, events, then points.
func (s *state) nextUp(among PowerSet) Power {
	next, best := Nobody, -1
	for _, p := range s.order() {
		if !among.Has(p) {
			continue
		}
		pl := s.table[p]
		urgency := int(pl.Mode)<<4 + int(s.value(pl))
		if s.board.crises.Has(pl.Card) {
			urgency = 1 << 6
		}
		if urgency > best {
			next, best = p, urgency
		}
	}
	return next
}

func (s *state) withStatus(status progress) (set PowerSet) {
	for _, p := range Powers {
		if s.table[p].status == status {
			set |= Only(p)
		}
	}
	return set
}

func startCard(s *state, _ *step, _ Move) {
	p := s.nextUp(s.withStatus(waiting))
	pl := &s.table[p]
	pl.status, pl.turn = resolving, int8(s.withStatus(resolved).Len())+1
	c := &s.board.cards[pl.Card]
	lapsed := pl.Mode == ForEvent && c.kind != crisis && (!s.eventPossible(p, pl.Card) || s.automatic(p) && s.printedMode(p, pl.Card) == ForOps)
	if lapsed {
		pl.Mode = ForOps
	}
	pl.event = s.eventDue(p, *pl)
	s.tell(s.playNews(*pl), p, "% plays % %", p, pl.Card, pl.manner())
	if lapsed {
		s.tell(cardNews, p, "Its event is no longer possible, so the card gives its OPs.")
	} else if s.log != nil && !pl.event && !c.chooses(p) {
		s.tell(cardNote, p, "Its event does not happen. %", s.eventBar(p, pl.Card))
	}
	s.then(do(stepPerform, p), do(stepFinish, p))
	if s.vetoable(*pl) {
		s.inOrder(Everyone, do(stepVeto, Nobody))
	}
}

// perform follows the veto window: points and then the event, or the event and then a reserve's point.
func perform(s *state, st step) {
	p, pl := st.side, s.table[st.side]
	if pl.Mode == ForEvent && pl.Reserve {
		s.then(do(stepSpend, p).with(1))
	}
	if pl.event {
		s.startEvent(p, pl.Card)
	}
	if pl.Mode == ForOps {
		s.then(do(stepSpend, p).with(s.opsFor(p, pl)), do(stepConfirm, p))
	}
}

var stepEvent = stepRules.Reserve()

func (s *state) eventContext(player Power, id CardID) context {
	in := acting(s.board.cards[id].performer(player))
	in.card = id
	return in
}

func (s *state) startEvent(player Power, id CardID) {
	in := s.eventContext(player, id)
	if s.enter(s.board.cards[id].script, in); s.board.cards[id].ByHand {
		s.startByHand(in)
	}
	s.then(step{kind: stepEvent, context: in, namedCard: NoCard})
}

// eventUseful reports whether the card's event would change anything now.
func (s *state) eventUseful(player Power, id CardID) bool {
	return s.board.cards[id].ByHand || s.useful(s.board.cards[id].script, s.eventContext(player, id), false)
}

// finish puts a resolved card away (2.2.1).
func finish(s *state, st step) {
	pl := &s.table[st.side]
	pl.status, s.spent = resolved, spending{by: Nobody}
	if s.board.cards[pl.Card].Unique || s.decade() == 3 {
		s.removed.Add(pl.Card)
	} else {
		s.played.Add(pl.Card)
	}
}

func (s *state) clearTable() {
	if s.withStatus(resolved) != 0 {
		s.lastRound = s.table
	}
	s.table = emptyTable
}

func resolvingOwnCard(s *state, st *step) bool { return s.resolving() == st.side }

func init() {
	stepRound.define(stepRule{name: "round", sideless: true, afterDone: true, run: func(s *state, _ step) {
		if s.round++; s.round > Rounds {
			s.endTurn()
			return
		}
		s.clearTable()
		s.tell(phaseNews, Nobody, "Round %", s.round)
		for _, p := range Powers {
			s.table[p].status = choosing
		}
		s.then(do(stepReveal, Nobody), do(stepNextCard, Nobody), do(stepRound, Nobody))
		s.inSeatOrder(Everyone&^s.scenario.players, do(stepSeal, Nobody))
		s.inSeatOrder(s.scenario.players, do(stepSeal, Nobody))
	}, fits: func(s *state, _ *step) bool { return s.round <= Rounds }})

	stepNextCard.define(stepRule{
		name: "next-card", sideless: true, chance: true, moves: moveNextCard.alone,
		open: func(s *state, _ *step) bool { return s.withStatus(waiting) != 0 && s.resolving() == Nobody },
		prompt: func(*state, *step) rules.Prompt {
			return rules.Prompt{Text: "The next card is resolved.", Rule: "4.3.1"}
		},
	})
	moveNextCard.define(moveRule{word: "next-card", play: startCard, describe: labelled("Resolve the next card")})

	stepPerform.define(stepRule{name: "perform", open: resolvingOwnCard, run: perform})
	stepFinish.define(stepRule{name: "finish", open: resolvingOwnCard, afterDone: true, run: finish})
	stepEvent.define(stepRule{name: "event", run: func(s *state, st step) {
		if p := s.resolving(); s.log != nil && p != Nobody && st.card != NoCard {
			if !s.eventUseful(p, st.card) {
				s.tell(cardNote, st.side, "The event of % changes nothing.", st.card)
			} else if s.table[p].Mode == ForOps {
				s.tell(cardNote, st.side, "The event of % follows.", st.card)
			}
		}
	}})
}
