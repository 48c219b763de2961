package newcoldwar

import "brinkmanship/engine/rules"

// The ways in which cards change hands before the action phase (2.1.5.1, 6.8, 6.10).
var (
	stepLook     = stepRules.Reserve()
	stepExchange = stepRules.Reserve()
	stepRetrieve = stepRules.Reserve()
	stepGift     = stepRules.Reserve()
	stepGive     = stepRules.Reserve()
	stepSwap     = stepRules.Reserve()
)

// scheduleExchanges lines up, last first, the leftover pile, gifts to a bot and the allies' swap.
func (s *state) scheduleExchanges() {
	players := s.scenario.players
	if !s.scoringTurn() {
		s.then(do(stepSwap, Nobody))
		for b := Red + 1; b > Blue; b-- {
			if pair := (b - 1).members(); players&pair == pair {
				s.inSeatOrder(pair, do(stepGive, Nobody))
			}
		}
	}
	if s.players() == 3 || s.solitaire() {
		s.inSeatOrder(players, do(stepGift, Nobody))
	}
	if order := s.order(); s.scoringTurn() && !s.solitaire() {
		for i, p := range order[2:] {
			if players.Has(p) {
				s.then(do(stepLook, p), do(stepExchange, p).with(int8(i)+1))
			}
		}
	}
}

// giftee is the bot that is given a card: the only one, or in solitaire each in turn.
func (s *state) giftee() Power {
	bots := s.scenario.seats[s.players():]
	return bots[int(s.turn-1)%len(bots)]
}

// partable is the cards that a power may part with: all but its crises, unless it has nothing else.
func (s *state) partable(p Power) Pile {
	if others := s.powers[p].hand.Without(s.board.crises); others.Any() {
		return others
	}
	return s.powers[p].hand
}

// parting completes the rule of a decision to give up a card.
func parting(k MoveKind, r stepRule) stepRule {
	open := r.open
	r.open = func(s *state, st *step) bool { return s.round == 0 && s.powers[st.side].hand.Any() && open(s, st) }
	r.moves = func(s *state, st *step, buf []rules.Move) []rules.Move {
		if buf = k.offerCards(buf, s.partable(st.side)); k == moveDiscard {
			buf = append(buf, MovePass.Plain())
		}
		return buf
	}
	r.routine, r.fits = alwaysAsk, playersOnly
	r.whyNot = aboutCard(func(*state, *step, string, CardID) string { return "A crisis must stay with you, and be played." })
	return r
}

func playersOnly(s *state, st *step) bool { return !s.automatic(st.side) }

// pass moves a card from a hand to a pile that its giver then knows it to be in.
func (s *state) pass(from Power, c CardID, to *Pile) {
	s.powers[from].hand.Remove(c)
	s.powers[from].known.Add(c)
	to.Add(c)
}

func init() {
	stepLook.define(stepRule{name: "look", afterDone: true, fits: playersOnly, run: func(s *state, st step) {
		s.log.Reveal()
		s.tell(cardNote, st.side, "% is behind, and looks through the leftover pile.", st.side)
		s.powers[st.side].known = s.powers[st.side].known.Or(s.leftover)
	}})
	stepExchange.define(parting(moveDiscard, stepRule{
		name: "exchange", args: tally,
		open: func(s *state, st *step) bool { return st.amount > 0 && s.leftover.Any() },
		prompt: func(s *state, st *step) rules.Prompt {
			p := s.ask(st, "2.1.5.1", "you may discard a card and take one from the leftover pile.")
			if st.amount > 1 {
				p.Hint = "You are in last place, so you may do this twice."
			}
			return p
		},
	}))
	moveDiscard.define(moveRule{
		word: "discard", target: rules.Card, verb: "Discard", confirms: true,
		describe: labelledCard("Discard %", "You then take a card from the leftover pile"),
		play: func(s *state, st *step, m Move) {
			st.amount--
			s.pass(st.side, m.Card(), &s.buried)
			s.confide(choiceNews, st.side, "You discard %.", m.Card())
			s.then(do(stepRetrieve, st.side))
		},
	})
	stepRetrieve.define(stepRule{
		name: "retrieve", routine: alwaysAsk, fits: playersOnly,
		open: func(s *state, _ *step) bool { return s.leftover.Any() },
		moves: func(s *state, _ *step, buf []rules.Move) []rules.Move {
			return moveRetrieve.offerCards(buf, s.leftover)
		},
		prompt: func(s *state, st *step) rules.Prompt {
			return s.ask(st, "2.1.5.1", "take a card from the leftover pile.")
		},
	})
	moveRetrieve.define(moveRule{
		word: "take", target: rules.Card, verb: "Take", confirms: true, describe: labelledCard("Take %"),
		play: func(s *state, st *step, m Move) {
			p := st.side
			s.pop()
			// Nobody else can tell any longer which of those cards are still in the pile.
			for q := range (Everyone &^ Only(p)).All() {
				s.powers[q].known = s.powers[q].known.Without(s.leftover)
			}
			s.leftover.Remove(m.Card())
			s.powers[p].known.Remove(m.Card())
			s.powers[p].hand.Add(m.Card())
			s.tell(cardNews, p, "% exchanges a card with the leftover pile.", p)
			s.confide(choiceNews, p, "You take %.", m.Card())
		},
	})

	stepGift.define(parting(moveGift, stepRule{
		name: "gift",
		open: func(s *state, _ *step) bool { return s.players() < 4 },
		prompt: func(s *state, st *step) rules.Prompt {
			rule := "6.8"
			if s.solitaire() {
				rule = "6.10"
			}
			return hinted(s.ask(st, rule, "give a card to the % bot.", powerNames[s.giftee()]), "The bot plays three of its four cards, in a random order.")
		},
	}))
	moveGift.define(moveRule{
		word: "gift", target: rules.Card, verb: "Give", confirms: true,
		describe: func(s *state, _ *step, m Move) rules.Choice {
			return s.label("Give % to the % bot", m.Card(), powerNames[s.giftee()])
		},
		play: func(s *state, st *step, m Move) {
			p, bot := st.side, s.giftee()
			s.pop()
			s.pass(p, m.Card(), &s.powers[bot].hand)
			s.tell(giftNews, p, "% gives a card to the % bot.", p, powerNames[bot])
			s.confide(giftNews, p, "It is %.", m.Card())
		},
	})

	stepGive.define(parting(moveGive, stepRule{
		name: "give",
		open: func(*state, *step) bool { return true },
		prompt: func(s *state, st *step) rules.Prompt {
			return hinted(s.ask(st, "2.1.5.1", "choose a card to give to %.", st.side.Ally()),
				"You get one back. If your ally plays a card of yours, your ally has its OPs and you have its event.")
		},
	}))
	moveGive.define(moveRule{
		word: "give", target: rules.Card, verb: "Give", confirms: true,
		describe: func(s *state, st *step, m Move) rules.Choice { return s.label("Give % to %", m.Card(), st.side.Ally()) },
		play: func(s *state, st *step, m Move) {
			s.powers[st.side].giving = m.Card()
			s.pop()
		},
	})
	stepSwap.define(stepRule{name: "swap", sideless: true, afterDone: true, run: func(s *state, _ step) {
		for _, p := range Powers {
			if c := s.powers[p].giving; c != NoCard {
				s.log.Reveal()
				s.powers[p].giving = NoCard
				s.pass(p, c, &s.powers[p.Ally()].hand)
				s.tell(giftNews, p, "% gives a card to %.", p, p.Ally())
				s.confide(choiceNews, p, "You give %.", c)
				s.confide(giftNews, p.Ally(), "You receive %.", c)
			}
		}
	}})
}
