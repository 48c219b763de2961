package newcoldwar

import "brinkmanship/engine/rules"

// A round, and the resolution of its cards in order (4.3).

const rounds = 3

// mode is the box in which a card is played.
type mode uint8

const (
	forOps mode = iota
	forEvent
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

// play is one power's card in a round. Until it is revealed the card is still in the hand.
type play struct {
	status  progress
	card    cardID
	mode    mode
	reserve bool
	// event and turn are set when it starts to resolve: whether its event is to happen,
	// and its place in the round, from 1.
	event    bool
	turn     int8
	vetoedBy power
}

var (
	noPlay     = play{card: noCard, vetoedBy: nobody}
	emptyTable = [4]play{noPlay, noPlay, noPlay, noPlay}
)

var (
	opRound    = newOp()
	opSeal     = newOp()
	opReveal   = newOp()
	opNextCard = newOp()
	opPerform  = newOp()
	opFinish   = newOp()

	// sealMoves is indexed by mode, and then by whether a reserve is added.
	sealMoves    = [2][2]moveKind{{newMoveKind(), newMoveKind()}, {newMoveKind(), newMoveKind()}}
	moveBotCard  = newMoveKind()
	moveReveal   = newMoveKind()
	moveNextCard = newMoveKind()
)

// resolving is the power whose card is being resolved, or nobody.
func (s *state) resolving() power {
	for _, p := range powers {
		if s.table[p].status == resolving {
			return p
		}
	}
	return nobody
}

// performer is who carries out a card's event (2.2.1.2).
func (c *card) performer(player power) power {
	if c.owner == nobody {
		return player
	}
	return c.owner
}

// chooses reports whether the player picks between the card's event and its points.
func (c *card) chooses(player power) bool {
	return c.performer(player) == player && (c.kind == ordinary || c.kind == war)
}

// eventPossible reports whether the card's event could happen now, if the power played it.
func (s *state) eventPossible(p power, id cardID) bool {
	c := &s.board.cards[id]
	by := c.performer(p)
	return !c.notFor.has(by) && s.blocker(id) == nil && s.unmet(c.requires, by) == nil &&
		(c.kind != war || c.war.without(s.powers[by].held).any())
}

func (s *state) blocker(id cardID) *step {
	for i := range s.inForce() {
		if st := &s.lasting[i]; st.op == opBlock && st.ref == id {
			return st
		}
	}
	return nil
}

// eventDue reports whether a card's event would happen if it were resolved now.
func (s *state) eventDue(p power, pl play) bool {
	return (pl.mode == forEvent || !s.board.cards[pl.card].chooses(p)) && s.eventPossible(p, pl.card)
}

// opsFor is the points that a card played for them gives (2.2.1, 4.3.2.6).
func (s *state) opsFor(p power, pl play) int8 {
	c := &s.board.cards[pl.card]
	n := c.Ops
	if c.performer(p) != p && c.Lower > 0 && (c.kind == negative || !pl.event) {
		n = c.Lower
	}
	return min(maxOps, max(1, n+s.lastingTotal(opOpsBonus, p))+oneIf(pl.reserve))
}

// value is what orders a card among those of its mode (4.3.1).
func (s *state) value(pl play) int8 {
	n := s.board.cards[pl.card].Ops + oneIf(pl.reserve)
	if pl.mode == forOps {
		return min(n, maxOps)
	}
	return n
}

// nextUp is the power, among some, whose card comes first: crises, events, then points.
func (s *state) nextUp(among coterie) power {
	next, best := nobody, -1
	for _, p := range s.order() {
		if !among.has(p) {
			continue
		}
		pl := s.table[p]
		urgency := int(pl.mode)<<4 + int(s.value(pl))
		if s.board.crises.has(pl.card) {
			urgency = 1 << 6
		}
		if urgency > best {
			next, best = p, urgency
		}
	}
	return next
}

func (s *state) withStatus(status progress) (set coterie) {
	for _, p := range powers {
		if s.table[p].status == status {
			set |= only(p)
		}
	}
	return set
}

func startCard(s *state, _ *step, _ move) {
	p := s.nextUp(s.withStatus(waiting))
	pl := &s.table[p]
	pl.status, pl.turn = resolving, int8(s.withStatus(resolved).count())+1
	c := &s.board.cards[pl.card]
	lapsed := pl.mode == forEvent && c.kind != crisis && (!s.eventPossible(p, pl.card) || s.automatic(p) && s.printedMode(p, pl.card) == forOps)
	if lapsed {
		pl.mode = forOps
	}
	pl.event = s.eventDue(p, *pl)
	s.announce(rules.Heading, p, "% plays % %", p, pl.card, pl.manner())
	if lapsed {
		s.say("Its event is no longer possible, so the card gives its OPs.")
	} else if s.log != nil && !pl.event && !c.chooses(p) {
		s.say("Its event does not happen. %", s.eventBar(p, pl.card))
	}
	s.then(do(opPerform, p), do(opFinish, p))
	if s.vetoable(*pl) {
		s.inOrder(everyone, do(opVeto, nobody))
	}
}

// perform follows the veto window: points and then the event, or the event and then a reserve's point.
func perform(s *state, st step) {
	p, pl := st.side, s.table[st.side]
	if pl.mode == forEvent && pl.reserve {
		s.then(do(opSpend, p).with(1))
	}
	if pl.event {
		s.startEvent(p, pl.card)
	}
	if pl.mode == forOps {
		s.then(do(opSpend, p).with(s.opsFor(p, pl)), do(opConfirm, p))
	}
}

var opEvent = newOp()

func (s *state) eventContext(player power, id cardID) context {
	in := acting(s.board.cards[id].performer(player))
	in.card = id
	return in
}

func (s *state) startEvent(player power, id cardID) {
	in := s.eventContext(player, id)
	s.enter(s.board.cards[id].script, in)
	s.then(step{op: opEvent, context: in, ref: noCard})
}

// eventUseful reports whether the card's event would change anything now.
func (s *state) eventUseful(player power, id cardID) bool {
	return s.useful(s.board.cards[id].script, s.eventContext(player, id), false)
}

// finish puts a resolved card away (2.2.1).
func finish(s *state, st step) {
	pl := &s.table[st.side]
	pl.status, s.spent = resolved, spending{by: nobody}
	if s.board.cards[pl.card].Unique || s.decade() == 3 {
		s.removed.add(pl.card)
	} else {
		s.played.add(pl.card)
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
	opRound.define(stepRule{name: "round", sideless: true, afterDone: true, run: func(s *state, _ step) {
		if s.round++; s.round > rounds {
			s.endTurn()
			return
		}
		s.clearTable()
		s.announce(rules.Heading, nobody, "Round %", s.round)
		for _, p := range powers {
			s.table[p].status = choosing
		}
		s.then(do(opReveal, nobody), do(opNextCard, nobody), do(opRound, nobody))
		s.inSeatOrder(everyone&^s.scenario.players, do(opSeal, nobody))
		s.inSeatOrder(s.scenario.players, do(opSeal, nobody))
	}, fits: func(s *state, _ *step) bool { return s.round <= rounds }})

	opNextCard.define(stepRule{
		name: "next-card", sideless: true, chance: true, moves: moveNextCard.alone,
		open: func(s *state, _ *step) bool { return s.withStatus(waiting) != 0 && s.resolving() == nobody },
		prompt: func(*state, *step) rules.Prompt {
			return rules.Prompt{Text: "The next card is resolved.", Rule: "4.3.1"}
		},
	})
	moveNextCard.define(moveRule{word: "next-card", play: startCard, describe: labelled("Resolve the next card")})

	opPerform.define(stepRule{name: "perform", open: resolvingOwnCard, run: perform})
	opFinish.define(stepRule{name: "finish", open: resolvingOwnCard, afterDone: true, run: finish})
	opEvent.define(stepRule{name: "event", run: func(s *state, st step) {
		if p := s.resolving(); s.log != nil && p != nobody && st.card != noCard {
			if !s.eventUseful(p, st.card) {
				s.say("The event of % changes nothing.", st.card)
			} else if s.table[p].mode == forOps {
				s.tell(st.side, "The event of % follows.", st.card)
			}
		}
	}})
}
