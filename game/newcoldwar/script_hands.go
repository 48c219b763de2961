package newcoldwar

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// Effects on the cards in a hand. No built-in card has them.

var (
	stepDiscard       = stepRules.Reserve()
	stepDiscardRandom = stepRules.Reserve()
)

// holdsCards reports whether a power has a hand that an effect may touch. One with a sealed card is left alone.
func (s *state) holdsCards(p Power) bool { return s.withStatus(sealed) == 0 && s.powers[p].hand.Any() }

// discardMoves leaves out the crises, which must be played (2.2.1).
func (s *state) discardMoves(st *step, buf []rules.Move) []rules.Move {
	if cards := s.powers[st.side].hand.Without(s.board.crises); cards.Any() {
		return moveDiscardCard.offerCards(buf, cards)
	}
	return append(buf, moveKeepCrises.Plain())
}

func discardCard(s *state, st *step, m Move) {
	st.amount--
	s.log.Reveal()
	s.tell(cardNews, st.side, "% discards %.", st.side, m.Card())
	s.powers[st.side].hand.Remove(m.Card())
	s.played.Add(m.Card())
	for _, p := range Powers {
		s.powers[p].known.Remove(m.Card())
	}
}

func revealHand(s *state, st step) {
	if !s.holdsCards(st.side) {
		return
	}
	hand := s.powers[st.side].hand
	s.log.Reveal()
	s.tell(cardNews, st.side, "% shows its hand: %.", st.side, hand)
	for p := range (s.scenario.players &^ Only(st.side)).All() {
		s.powers[p].known = s.powers[p].known.Or(hand)
	}
}

func init() {
	cards := func(st *step) string { return words.Count(int(st.amount), "card") }
	stepRules.Add(stepRule{
		name: "draw", args: tally,
		run: func(s *state, st step) {
			s.tell(cardNews, st.side, "% draws %.", st.side, cards(&st))
			s.then(do(stepDeal, st.side).with(st.amount))
		},
		text: func(v voice, st *step) string { return v.says("draws %", cards(st)) },
	})
	discarding := stepRule{
		name: "discard", args: tally, moves: (*state).discardMoves, routine: secretlyForced,
		open:   func(s *state, st *step) bool { return st.amount > 0 && s.holdsCards(st.side) },
		prompt: func(s *state, st *step) rules.Prompt { return s.ask(st, "2.2.1", "discard %.", cards(st)) },
		whyNot: aboutCard(func(*state, *step, string, CardID) string { return "A crisis cannot be discarded." }),
		text:   func(v voice, st *step) string { return v.says("discards %", cards(st)) },
	}
	stepDiscard.define(discarding)
	discarding.name, discarding.chance = "discard-random", true
	discarding.prompt = func(s *state, st *step) rules.Prompt {
		return rules.Prompt{Text: s.board.sentence("% discards a card at random.", st.side), Rule: "2.2.1"}
	}
	discarding.text = func(v voice, st *step) string { return v.says("discards % at random", cards(st)) }
	stepDiscardRandom.define(discarding)
	moveDiscardCard.define(moveRule{word: "discard-card", target: rules.Card, verb: "Discard", describe: labelledCard("Discard %"), play: discardCard})
	moveKeepCrises.define(moveRule{word: "keep-crises", describe: labelled("I hold only crises"), play: func(s *state, st *step, _ Move) {
		s.log.Reveal()
		s.tell(cardNews, st.side, "% has no card that it may discard.", st.side)
		s.pop()
	}})
	stepRules.Add(stepRule{
		name: "reveal-hand", afterDone: true, run: revealHand,
		text: func(v voice, _ *step) string { return v.says("shows its hand to everyone") },
	})
}
