package newcoldwar

import "brinkmanship/engine/rules"

// The sealed choice of cards, and their turning over (4.3).

// playable is the power's hand, or only its crises if they need all the rounds that are left.
func (s *state) playable(p Power) Pile {
	hand := s.powers[p].hand
	if due := hand.And(s.board.crises); due.Len() > int(Rounds-s.round) {
		return due
	}
	return hand
}

func (s *state) sealMoves(p Power, buf []rules.Move) []rules.Move {
	if s.automatic(p) {
		return moveBotCard.offerCards(buf, s.playable(p))
	}
	for id := range s.playable(p).All() {
		c := &s.board.cards[id]
		for m, allowed := range [...]bool{ForOps: c.kind != crisis, ForEvent: c.kind == crisis || c.chooses(p) && s.eventPossible(p, id)} {
			if !allowed {
				continue
			}
			buf = append(buf, sealMoves[m][0].of(uint8(id)))
			if s.powers[p].reserve > 0 && (Mode(m) == ForEvent || c.Ops < MaxOps || c.Lower > 0 && !c.chooses(p)) {
				buf = append(buf, sealMoves[m][1].of(uint8(id)))
			}
		}
	}
	return buf
}

// SealedBy is the play that a move seals.
func SealedBy(m Move) Play {
	pl := Play{status: sealed, Card: m.Card(), vetoedBy: Nobody}
	if m.Kind == sealMoves[ForEvent][0] || m.Kind == sealMoves[ForEvent][1] {
		pl.Mode = ForEvent
	}
	pl.Reserve = m.Kind == sealMoves[pl.Mode][1]
	return pl
}

func seal(s *state, st *step, m Move) {
	p := st.side
	s.table[p] = SealedBy(m)
	s.confide(choiceNews, p, "You seal % %.", m.Card(), s.table[p].manner())
	s.pop()
}

// manner says how a card is played.
func (pl Play) manner() string {
	return [2][2]string{{"for OPs", "for OPs, with a reserve"}, {"as an event", "as an event, with a reserve"}}[pl.Mode][oneIf(pl.Reserve)]
}

func reveal(s *state, _ *step, _ Move) {
	s.pop()
	s.log.Reveal()
	// A power with an empty hand, which only changed content can cause, sits the round out.
	for p := range s.withStatus(choosing).All() {
		s.table[p] = noPlay
	}
	for p := range s.withStatus(sealed).All() {
		s.turnOver(p)
	}
}

// turnOver reveals one power's sealed card.
func (s *state) turnOver(p Power) {
	pl, me := &s.table[p], &s.powers[p]
	if s.automatic(p) {
		pl.Mode, pl.Reserve = s.printedMode(p, pl.Card), me.reserve > 0
	}
	pl.status = waiting
	me.reserve -= oneIf(pl.Reserve)
	me.hand.Remove(pl.Card)
	for _, q := range Powers {
		s.powers[q].known.Remove(pl.Card)
	}
	s.tell(cardNote, p, "% reveals % %.", p, pl.Card, pl.manner())
}

func init() {
	stepSeal.define(stepRule{
		name: "play",
		open: func(s *state, st *step) bool {
			return s.table[st.side].status == choosing && s.powers[st.side].hand.Any()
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

	stepReveal.define(stepRule{
		name: "reveal", sideless: true, chance: true, moves: moveReveal.alone,
		prompt: func(*state, *step) rules.Prompt { return rules.Prompt{Text: "The cards are turned over.", Rule: "4.3"} },
	})
	moveReveal.define(moveRule{word: "reveal", play: reveal, describe: labelled("Turn the cards over")})
}
