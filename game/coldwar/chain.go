package coldwar

import (
	"slices"

	"brinkmanship/engine/rules"
)

// chain is the active power's action and the cards played over it (Action Card Play).
type chain struct {
	deed   move
	plays  [powerCount * handLimit]play
	length int
	// resting have privately chosen to pass until the action is decided.
	resting group
}

type play struct {
	card cardID
	by   power
}

// withdrawn stands in a saved chain for a card that the content no longer has. It
// keeps its place in the pile, and only a card that answers anything can beat it.
const withdrawn cardID = maxCards

// played are the chain's cards that are still part of the game.
func (c *chain) played() (p pile) {
	for _, laid := range c.plays[:c.length] {
		if laid.card != withdrawn {
			p.add(laid.card, 1)
		}
	}
	return p
}

var (
	opReply = newOp()

	movePlay    = newMoveKind()
	moveNoReply = newMoveKind()
	moveRest    = newMoveKind()
)

// succeeding reports whether the last word is in the Success box. An influence
// action's announcement counts as one.
func (c *chain) succeeding() bool { return (c.length%2 == 1) == c.deed.action().isOperation() }

// stance is what the last card does to the action.
func (c *chain) stance() string {
	if c.succeeding() {
		return "backs"
	}
	return "opposes"
}

// author is whose card or announcement is the one to beat.
func (s *state) author() power {
	if s.chain.length == 0 {
		return s.active()
	}
	return s.chain.plays[s.chain.length-1].by
}

func (s *state) price(m move) int {
	if a := m.action(); !a.isOperation() {
		return actionFacts[a].cost
	}
	return s.board.cards[m.card()].StartCost
}

func (s *state) beginAction(st step, m move) {
	s.chain = chain{deed: m}
	s.useColumn(m.action(), m.at)
	if m.action().isOperation() {
		s.lay(st.who, m.card())
	}
	if s.log != nil {
		if m.action().isOperation() {
			s.say(st.who, "% plays % for % SP, %.", st.who, m.card(), s.price(m), s.aimOf(m))
		} else {
			s.say(st.who, "% pays % SP %.", st.who, s.price(m), s.aimOf(m))
		}
	}
	s.pay(st.who, s.price(m))
	s.poll(st.who)
}

func (s *state) lay(p power, c cardID) {
	s.sides[p].hand.add(c, -1)
	s.chain.plays[s.chain.length] = play{c, p}
	s.chain.length++
	s.log.Reveal()
}

// involved reports whether a power has a piece in a place, or has its home there.
func (s *state) involved(p power, at place) bool {
	return s.sides[p].present().has(at) || p.home() == at
}

// entitled are the powers that can join the card play in a place. All of that is public.
func (s *state) entitled(at place) (g group) {
	for _, p := range powers {
		if s.sides[p].hand.size > 0 && s.involved(p, at) {
			g.add(p)
		}
	}
	return g
}

func (b *board) isFinal(c cardID) bool { return c != withdrawn && b.cards[c].Final }

// sealed reports whether the last card can have no answer.
func (s *state) sealed() bool {
	c := &s.chain
	return c.length > 0 && s.board.isFinal(c.plays[c.length-1].card) && !s.moleBeatsFinal
}

// poll asks the next power clockwise. When it comes round to the author, the action is decided.
func (s *state) poll(last power) {
	entitled, author := s.entitled(s.chain.deed.at), s.author()
	for p := last.after(1); p != author && !s.sealed(); p = p.after(1) {
		if entitled.has(p) {
			s.then(step{op: opReply, who: p})
			return
		}
	}
	s.decide()
}

func (s *state) decide() {
	p, m := s.active(), s.chain.deed
	switch a, success := m.action(), s.chain.succeeding(); {
	case !success:
		if s.say(p, "The attempt fails."); a.isOperation() {
			s.backfire(p, m)
		}
	case a.isOperation():
		s.say(p, "The attempt succeeds.")
		s.strike(p, m)
	default:
		s.establish(p, a.marker(), m.at)
		s.say(p, "% gains % in %.", p, one(a.marker()), m.at)
	}
	played := s.chain.played()
	played.empty(&s.discards)
	s.chain = chain{}
}

// beats reports whether a card answers the last one or, if there is none, the announcement.
func (s *state) beats(id cardID) bool {
	c, mole := &s.board.cards[id], s.board.cards[id].beatsPower == s.author()
	if s.chain.length == 0 {
		return mole || c.AnswersAll || c.beatsActions&(1<<s.chain.deed.action()) != 0
	}
	last := s.chain.plays[s.chain.length-1].card
	if s.board.isFinal(last) {
		return mole && s.moleBeatsFinal
	}
	return mole || c.AnswersAll || c.beatsCards&(1<<last) != 0
}

func (s *state) answerCost(p power, id cardID) int {
	c := &s.board.cards[id]
	if c.FreeWithMilitary && s.sides[p].forces().has(s.chain.deed.at) {
		return 0
	}
	return c.AnswerCost
}

// answers appends the cards that a power could play if it had some funds.
func (s *state) answers(p power, funds int, buf []rules.Move) []rules.Move {
	for c := range cardID(len(s.board.cards)) {
		if s.sides[p].hand.has(c) && s.beats(c) && s.answerCost(p, c) <= funds {
			buf = append(buf, movePlay.of(int(c)))
		}
	}
	return buf
}

// replies let any hand pass the whole action, or a hand-over that is then skipped would show that it held an answer.
func (s *state) replies(st step, buf []rules.Move) []rules.Move {
	if buf = s.answers(st.who, s.funds(st.who), buf); !s.chain.resting.has(st.who) {
		buf = append(buf, moveRest.plain())
	}
	return append(buf, moveNoReply.plain())
}

// cardBar says why a card cannot be clicked at a step.
func (s *state) cardBar(st step, c cardID) string {
	switch card := &s.board.cards[c]; {
	case !s.sides[st.who].hand.has(c):
		return "You do not hold that card."
	case st.op == opDraw && s.room(st.who) >= int(st.n):
		return "You may discard only to make room."
	case st.op == opDraw:
		return ""
	case st.op == opReply && !s.beats(c) && s.chain.length == 0:
		return "It does not answer this kind of attempt."
	case st.op == opReply && !s.beats(c):
		return s.board.phrase("It does not answer % from %.", s.chain.plays[s.chain.length-1].card, s.author())
	case st.op == opReply && s.answerCost(st.who, c) > s.funds(st.who):
		return tooDear[s.answerCost(st.who, c)]
	case st.op == opReply:
		return ""
	case card.starts == noAction:
		return "It is played only in answer to an action or another card."
	case st.op == opAction:
		return "To play it, choose a place where you have an agent."
	}
	return "An operation can be started only in your action phase."
}

func (s *state) chainTitle() string {
	return s.board.sentence("% tries %.", s.active(), s.aimOf(s.chain.deed))
}

// outcome says how the action would end, one way or the other.
func (s *state) outcome(success bool) string {
	if success {
		return "it succeeds. " + s.ifSuccess(s.active(), s.chain.deed)
	}
	return "it fails. " + s.ifFailure(s.active(), s.chain.deed)
}

func (s *state) replyPrompt(st step) rules.Prompt {
	c := &s.chain
	hint := "If nobody answers, " + s.outcome(c.succeeding())
	if c.length > oneIf(c.deed.action().isOperation()) {
		return s.ask(st, "Action Card Play", hint, "% plays %. Answer it, or pass.", s.author(), c.plays[c.length-1].card)
	}
	return s.ask(st, "Action Card Play", hint, "% tries %. Oppose it, or pass.", s.active(), s.aimOf(c.deed))
}

// checkChain holds that the action is one that its power could have begun. It asks
// nothing of the cards, which may have been edited since they were played.
func checkChain(s *state, st, beneath step) error {
	m, a := s.chain.deed, s.chain.deed.action()
	sound := a != noAction && !a.isOperation() && s.groundwork(beneath.who, a, just(m.at)).left != 0
	if a != noAction && a.isOperation() && s.footing(beneath.who, a, just(m.at)).left != 0 {
		sound = s.chain.length > 0 && s.chain.plays[0].by == beneath.who &&
			slices.Contains(s.variants(beneath.who, move{kind: m.kind, at: m.at, n: int(m.card())}, nil), m.pack())
	}
	if !sound {
		return possible(false, "the chain's action lacks its pieces, its target or its card")
	}
	return possible(st.who != s.author() && s.involved(st.who, m.at), "that power cannot answer")
}

func init() {
	opReply.define(stepRule{
		name: "reply", fields: hasWho, over: []op{opAction}, check: checkChain, dealing: true,
		moves: (*state).replies, prompt: (*state).replyPrompt, routine: (*state).replyOrder,
	})
	movePlay.define(moveRule{
		name: "play @card", verb: "Play",
		describe: func(s *state, st step, m move) rules.Choice {
			return noting(s.choice("Play %", m.card()), costs(s.answerCost(st.who, m.card())), "If nobody answers, "+s.outcome(!s.chain.succeeding()))
		},
		play: func(s *state, st step, m move) {
			s.pop()
			cost := s.answerCost(st.who, m.card())
			if s.lay(st.who, m.card()); s.chain.succeeding() {
				s.remember(s.active(), st.who, offence*oneIf(st.who != s.active()))
			} else {
				s.remember(s.active(), st.who, -oneIf(st.who != s.active()))
			}
			if cost > 0 {
				s.say(st.who, "% % it with %, for % SP.", st.who, s.chain.stance(), m.card(), cost)
			} else {
				s.say(st.who, "% % it with %.", st.who, s.chain.stance(), m.card())
			}
			s.pay(st.who, cost)
			s.poll(st.who)
		},
	})
	pass := func(s *state, st step, _ move) {
		s.pop()
		s.poll(st.who)
	}
	moveNoReply.define(moveRule{name: "pass", role: rules.Pass, describe: labelled("Pass"), play: pass})
	moveRest.define(moveRule{
		name: "pass-all", role: rules.Pass, describe: labelled("Pass this whole action", "You are not asked again, whatever is played"),
		play: func(s *state, st step, m move) {
			s.chain.resting.add(st.who)
			pass(s, st, m)
		},
	})
}
