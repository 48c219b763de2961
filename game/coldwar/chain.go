package coldwar

import (
	"slices"

	"brinkmanship/engine/rules"
)

// chain is the active power's action and the cards played over it (Action Card Play).
type chain struct {
	attempt Move
	plays   [PowerCount * HandLimit]play
	length  int
	// resting have privately chosen to pass until the action is decided.
	passingAll Group
}

type play struct {
	card CardID
	by   Power
}

// withdrawn stands in a saved chain for a card that the content no longer has. It
// keeps its place in the pile, and only a card that answers anything can beat it.
const withdrawn CardID = MaxCards

// played are the chain's cards that are still part of the game.
func (c *chain) played() (p Pile) {
	for _, laid := range c.plays[:c.length] {
		if laid.card != withdrawn {
			p.add(laid.card, 1)
		}
	}
	return p
}

var (
	StepReply = stepRules.Reserve()

	MovePlay    = newMoveKind()
	moveNoReply = newMoveKind()
	movePassAll = newMoveKind()
)

// succeeding reports whether the last word is in the Success box. An influence
// action's announcement counts as one.
func (c *chain) succeeding() bool { return (c.length%2 == 1) == c.attempt.Action().IsOperation() }

// stance is what the last card does to the action.
func (c *chain) stance() string {
	if c.succeeding() {
		return "backs"
	}
	return "opposes"
}

// author is whose card or announcement is the one to beat.
func (s *state) author() Power {
	if s.chain.length == 0 {
		return s.active()
	}
	return s.chain.plays[s.chain.length-1].by
}

func (s *state) price(m Move) int {
	if a := m.Action(); !a.IsOperation() {
		return actionFacts[a].cost
	}
	return s.board.cards[m.Card()].StartCost
}

func (s *state) beginAction(st step, m Move) {
	s.chain = chain{attempt: m}
	s.useColumn(m.Action(), m.At)
	if m.Action().IsOperation() {
		s.lay(st.who, m.Card())
	}
	if s.log != nil {
		if m.Action().IsOperation() {
			s.say(trivial(rules.CardPlayed), st.who, "% plays % for % SP, to %.", st.who, m.Card(), s.price(m), s.aimOf(m))
		} else {
			s.say(ordinary(rules.Chosen), st.who, "% pays % SP to %.", st.who, s.price(m), s.aimOf(m))
		}
	}
	s.pay(st.who, s.price(m))
	s.poll(st.who)
}

func (s *state) lay(p Power, c CardID) {
	s.sides[p].hand.add(c, -1)
	s.chain.plays[s.chain.length] = play{c, p}
	s.chain.length++
	s.log.Reveal()
}

// involved reports whether a power has a piece in a place, or has its home there.
func (s *state) involved(p Power, at Place) bool {
	return s.sides[p].Present().Has(at) || p.Home() == at
}

// entitled are the powers that can join the card play in a place. All of that is public.
func (s *state) entitled(at Place) (g Group) {
	for _, p := range Powers {
		if s.sides[p].hand.size > 0 && s.involved(p, at) {
			g.Add(p)
		}
	}
	return g
}

func (b *board) isFinal(c CardID) bool { return c != withdrawn && b.cards[c].Final }

// unanswerable reports whether the last card can have no answer.
func (s *state) unanswerable() bool {
	c := &s.chain
	return c.length > 0 && s.board.isFinal(c.plays[c.length-1].card) && !s.moleBeatsFinal
}

// poll asks the next power clockwise. When it comes round to the author, the action is decided.
func (s *state) poll(last Power) {
	entitled, author := s.entitled(s.chain.attempt.At), s.author()
	for p := last.After(1); p != author && !s.unanswerable(); p = p.After(1) {
		if entitled.Has(p) {
			s.push(step{kind: StepReply, who: p})
			return
		}
	}
	s.decide()
}

func (s *state) decide() {
	p, m := s.active(), s.chain.attempt
	if s.log != nil {
		s.printHeadline(s.chainHeadline(), p)
	}
	switch a, success := m.Action(), s.chain.succeeding(); {
	case !success:
		if s.log != nil {
			s.say(outcomeNews(a), p, "% fails to %.", p, s.aimOf(m))
		}
		if a.IsOperation() {
			s.backfire(p, m)
		}
	case a.IsOperation():
		s.say(outcomeNews(a), p, "% % succeeds in %.", whose(p), a.noun(), m.At)
		s.strike(p, m)
	default:
		s.establish(p, a.Marker(), m.At)
		s.say(s.markerNews(p, a.Marker(), m.At), p, "% gains % in %.", p, one(a.Marker()), m.At)
	}
	played := s.chain.played()
	played.empty(&s.discards)
	s.chain = chain{}
}

// beats reports whether a card answers the last one or, if there is none, the announcement.
func (s *state) beats(id CardID) bool {
	c, mole := &s.board.cards[id], s.board.cards[id].beatsPower == s.author()
	if s.chain.length == 0 {
		return mole || c.AnswersAll || c.beatsActions&(1<<s.chain.attempt.Action()) != 0
	}
	last := s.chain.plays[s.chain.length-1].card
	if s.board.isFinal(last) {
		return mole && s.moleBeatsFinal
	}
	return mole || c.AnswersAll || c.beatsCards&(1<<last) != 0
}

func (s *state) answerCost(p Power, id CardID) int {
	c := &s.board.cards[id]
	if c.FreeWithMilitary && s.sides[p].Forces().Has(s.chain.attempt.At) {
		return 0
	}
	return c.AnswerCost
}

// answers appends the cards that a power could play if it had some funds.
func (s *state) answers(p Power, funds int, buf []rules.Move) []rules.Move {
	for c := range CardID(len(s.board.cards)) {
		if s.sides[p].hand.has(c) && s.beats(c) && s.answerCost(p, c) <= funds {
			buf = append(buf, MovePlay.of(int(c)))
		}
	}
	return buf
}

// replies let any hand pass the whole action, or a hand-over that is then skipped would show that it held an answer.
func (s *state) replies(st step, buf []rules.Move) []rules.Move {
	if buf = s.answers(st.who, s.funds(st.who), buf); !s.chain.passingAll.Has(st.who) {
		buf = append(buf, movePassAll.plain())
	}
	return append(buf, moveNoReply.plain())
}

// cardBar says why a card cannot be clicked at a step.
func (s *state) cardBar(st step, c CardID) string {
	switch card := &s.board.cards[c]; {
	case !s.sides[st.who].hand.has(c):
		return "You do not hold that card."
	case st.kind == StepDraw && s.room(st.who) >= int(st.cards):
		return "You may discard only to make room."
	case st.kind == StepDraw:
		return ""
	case st.kind == StepReply && !s.beats(c) && s.chain.length == 0:
		return "It does not answer this kind of attempt."
	case st.kind == StepReply && !s.beats(c):
		return s.board.phrase("It does not answer % from %.", s.chain.plays[s.chain.length-1].card, s.author())
	case st.kind == StepReply && s.answerCost(st.who, c) > s.funds(st.who):
		return tooDear[s.answerCost(st.who, c)]
	case st.kind == StepReply:
		return ""
	case card.starts == NoAction:
		return "It is played only in answer to an action or another card."
	case st.kind == StepAction:
		return "To play it, choose a place where you have an agent."
	}
	return "An operation can be started only in your action phase."
}

func (s *state) chainTitle() string {
	return s.board.sentence("% tries to %.", s.active(), s.aimOf(s.chain.attempt))
}

// outcome says how the action would end, one way or the other.
func (s *state) outcome(success bool) string {
	if success {
		return "it succeeds. " + s.ifSuccess(s.active(), s.chain.attempt)
	}
	return "it fails. " + s.ifFailure(s.active(), s.chain.attempt)
}

func (s *state) replyPrompt(st step) rules.Prompt {
	c := &s.chain
	hint := "If nobody answers, " + s.outcome(c.succeeding())
	if c.length > oneIf(c.attempt.Action().IsOperation()) {
		return s.ask(st, "Action Card Play", hint, "% plays %. Answer it, or pass.", s.author(), c.plays[c.length-1].card)
	}
	return s.ask(st, "Action Card Play", hint, "% tries to %. Oppose it, or pass.", s.active(), s.aimOf(c.attempt))
}

// checkChain holds that the action is one that its power could have begun. It asks
// nothing of the cards, which may have been edited since they were played.
func checkChain(s *state, st, beneath step) error {
	m, a := s.chain.attempt, s.chain.attempt.Action()
	sound := a != NoAction && !a.IsOperation() && s.influenceSites(beneath.who, a, Just(m.At)).left != 0
	if a != NoAction && a.IsOperation() && s.operationSites(beneath.who, a, Just(m.At)).left != 0 {
		sound = s.chain.length > 0 && s.chain.plays[0].by == beneath.who &&
			slices.Contains(s.variants(beneath.who, Move{Kind: m.Kind, At: m.At, N: int(m.Card())}, nil), m.Pack())
	}
	if !sound {
		return possible(false, "the chain's action lacks its pieces, its target or its card")
	}
	return possible(st.who != s.author() && s.involved(st.who, m.At), "that power cannot answer")
}

func init() {
	StepReply.define(stepRule{
		name: "reply", fields: hasWho, over: []StepKind{StepAction}, check: checkChain, dealing: true,
		moves: (*state).replies, prompt: (*state).replyPrompt, routine: (*state).replyOrder,
	})
	MovePlay.define(moveRule{
		name: "play @card", verb: "Play",
		describe: func(s *state, st step, m Move) rules.Choice {
			return noting(s.choice("Play %", m.Card()), costs(s.answerCost(st.who, m.Card())), "If nobody answers, "+s.outcome(!s.chain.succeeding()))
		},
		play: func(s *state, st step, m Move) {
			s.pop()
			cost := s.answerCost(st.who, m.Card())
			if s.lay(st.who, m.Card()); s.chain.succeeding() {
				s.remember(s.active(), st.who, offence*oneIf(st.who != s.active()))
			} else {
				s.remember(s.active(), st.who, -oneIf(st.who != s.active()))
			}
			if cost > 0 {
				s.say(trivial(rules.CardPlayed), st.who, "% % it with %, for % SP.", st.who, s.chain.stance(), m.Card(), cost)
			} else {
				s.say(trivial(rules.CardPlayed), st.who, "% % it with %.", st.who, s.chain.stance(), m.Card())
			}
			s.pay(st.who, cost)
			s.poll(st.who)
		},
	})
	pass := func(s *state, st step, _ Move) {
		s.pop()
		s.poll(st.who)
	}
	moveNoReply.define(moveRule{name: "pass", role: rules.Pass, describe: labelled("Pass"), play: pass})
	movePassAll.define(moveRule{
		name: "pass-all", role: rules.Pass, describe: labelled("Pass this whole action", "You are not asked again, whatever is played"),
		play: func(s *state, st step, m Move) {
			s.chain.passingAll.Add(st.who)
			pass(s, st, m)
		},
	})
}
