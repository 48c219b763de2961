package newcoldwar

import "brinkmanship/engine/rules"

// The sealed choice of cards, and their turning over (4.3).

// playable is the power's hand, or only its crises if they need all the rounds that are left.
func (s *state) playable(p power) pile {
	hand := s.powers[p].hand
	if due := hand.and(s.board.crises); due.count() > int(rounds-s.round) {
		return due
	}
	return hand
}

func (s *state) sealMoves(p power, buf []rules.Move) []rules.Move {
	if s.automatic(p) {
		return moveBotCard.offerCards(buf, s.playable(p))
	}
	for id := range s.playable(p).all() {
		c := &s.board.cards[id]
		for m, allowed := range [...]bool{forOps: c.kind != crisis, forEvent: c.kind == crisis || c.chooses(p) && s.eventPossible(p, id)} {
			if !allowed {
				continue
			}
			buf = append(buf, sealMoves[m][0].of(uint8(id)))
			if s.powers[p].reserve > 0 && (mode(m) == forEvent || c.Ops < maxOps || c.Lower > 0 && !c.chooses(p)) {
				buf = append(buf, sealMoves[m][1].of(uint8(id)))
			}
		}
	}
	return buf
}

// sealedBy is the play that a move seals.
func sealedBy(m move) play {
	pl := play{status: sealed, card: m.card(), vetoedBy: nobody}
	if m.kind == sealMoves[forEvent][0] || m.kind == sealMoves[forEvent][1] {
		pl.mode = forEvent
	}
	pl.reserve = m.kind == sealMoves[pl.mode][1]
	return pl
}

func seal(s *state, st *step, m move) {
	p := st.side
	s.table[p] = sealedBy(m)
	s.confide(p, "You seal % %.", m.card(), s.table[p].manner())
	s.pop()
}

// manner says how a card is played.
func (pl play) manner() string {
	return [2][2]string{{"for OPs", "for OPs, with a reserve"}, {"as an event", "as an event, with a reserve"}}[pl.mode][oneIf(pl.reserve)]
}

func reveal(s *state, _ *step, _ move) {
	s.pop()
	s.log.Reveal()
	// A power with an empty hand, which only changed content can cause, sits the round out.
	for p := range s.withStatus(choosing).all() {
		s.table[p] = noPlay
	}
	for p := range s.withStatus(sealed).all() {
		pl, me := &s.table[p], &s.powers[p]
		if s.automatic(p) {
			pl.mode, pl.reserve = s.printedMode(p, pl.card), me.reserve > 0
		}
		pl.status = waiting
		me.reserve -= oneIf(pl.reserve)
		me.hand.remove(pl.card)
		for _, q := range powers {
			s.powers[q].known.remove(pl.card)
		}
		s.tell(p, "% reveals % %.", p, pl.card, pl.manner())
	}
}

func init() {
	opSeal.define(stepRule{
		name: "play",
		open: func(s *state, st *step) bool {
			return s.table[st.side].status == choosing && s.powers[st.side].hand.any()
		},
		moves: func(s *state, st *step, buf []rules.Move) []rules.Move { return s.sealMoves(st.side, buf) },
		prompt: func(s *state, st *step) rules.Prompt {
			p := s.ask(st, "4.3", "choose your card for round %, and how to play it.", s.round)
			if s.playable(st.side) != s.powers[st.side].hand {
				return hinted(p, "A crisis cannot be left over, so it must be played now.")
			}
			return hinted(p, "All four cards are turned over together.")
		},
		routine: alwaysAsk, whyNot: aboutCard((*state).whyNotSeal),
	})
	for m, verbs := range [2][2]string{{"Play for OPs", "OPs with reserve"}, {"Play the event", "Event with reserve"}} {
		for reserve, suffix := range []string{"", " reserve"} {
			sealMoves[m][reserve].define(moveRule{
				word: modeIDs[m], suffix: suffix, target: rules.Card, verb: verbs[reserve], confirms: true,
				play: seal, describe: (*state).describeSeal,
			})
		}
	}
	moveBotCard.define(moveRule{word: "play", target: rules.Card, play: seal, describe: labelledCard("Play %")})

	opReveal.define(stepRule{
		name: "reveal", sideless: true, chance: true, moves: moveReveal.alone,
		prompt: func(*state, *step) rules.Prompt { return rules.Prompt{Text: "The cards are turned over.", Rule: "4.3"} },
	})
	moveReveal.define(moveRule{word: "reveal", play: reveal, describe: labelled("Turn the cards over")})
}
