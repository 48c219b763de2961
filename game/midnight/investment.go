package midnight

import (
	"math/bits"

	"brinkmanship/engine/rules"
)

var (
	opTradeRolled = newOp()
	moveInvest    = newMoveKind()
	moveCalm      = newMoveKind()
	moveTradeRoll = newMoveKind()
)

// invest places one investment, which an enemy one cancels (3.0).
func (s *state) invest(p power, c place) {
	l := s.edit(c)
	if l.invested(p.enemy()) > 0 {
		s.say("% cancels 1 % investment in %.", p, p.enemy().whose(), c)
	} else {
		s.say("% invests in %.", p, c)
		s.sides[p].calming |= just(c)
		s.sides[p].trading |= just(c)
	}
	adjust(&l.investment, p.sign(), -maxCount, maxCount)
}

// spendInvestment uses up as many as n of a side's investments in a country.
func (s *state) spendInvestment(p power, c place, n int8) {
	if n = min(n, s.at(c).invested(p)); n > 0 {
		s.edit(c).investment -= n * p.sign()
		s.say("% spends % in %.", p, count{n, "investment"}, c)
	}
}

func (s *state) investBar(st step, c place) string {
	switch {
	case c == s.home(st.side.enemy()):
		return "You cannot invest in the enemy homeland."
	case st.op == opParts && action(st.ref) == threeInvest && !s.poor(c):
		return "All three investments must go to countries worth 0 or 1."
	}
	return s.dutyBar(st, c)
}

func (s *state) investTargets(st step) places {
	if st.op == opParts && action(st.ref) == threeInvest {
		return s.ledger.poor & s.dutyTargets(st)
	}
	return s.dutyTargets(st) &^ just(s.home(st.side.enemy()))
}

func (s *state) describeInvest(st step, m move) rules.Choice {
	p, c := st.side, m.place()
	choice := s.label("Invest in %", c)
	if s.at(c).invested(p.enemy()) > 0 {
		choice.Details = []string{"Cancels 1 enemy investment"}
		return choice
	}
	var then state
	then.CopyFrom(s)
	then.invest(p, c)
	if s.at(c).war > 0 {
		choice.Details = append(choice.Details, "+1 on your dice in its civil war")
	} else if then.influenceBar(st, c) == "" {
		choice.Details = append(choice.Details, s.board.phrase("Your influence roll would then need %", then.influenceNeed(p, c, nil)))
	}
	if then.calmable(p).has(c) {
		choice.Details = append(choice.Details, "You may then spend it to remove 1 unrest")
	}
	if then.tradable(p).has(c) {
		chance := percent(then.tradeNeed(p, c, nil), 2)
		choice.Details = append(choice.Details, s.board.phrase("You may then roll to uncover a factory: %", chance)+"%")
	} else if then.at(c).covered() {
		short := count{then.tradeNeed(p, c, nil) - 6, "more investment"}
		choice.Details = append(choice.Details, s.board.phrase("A trade roll would need % to have a chance", short))
	}
	return choice
}

// calmable holds the countries where fresh investment can be spent on unrest (3.2).
func (s *state) calmable(p power) places {
	return where(s.sides[p].calming, func(c place) bool { return s.at(c).unrest > 0 && s.at(c).invested(p) > 0 })
}

func (l *land) covered() bool { return l.trade|l.destroyed != 0 }

// tradable holds the countries where fresh investment allows a trade roll that could succeed (3.2).
func (s *state) tradable(p power) places {
	return where(s.sides[p].trading, func(c place) bool {
		return s.at(c).covered() && s.at(c).invested(p.enemy()) == 0 && s.tradeNeed(p, c, nil) <= 6
	})
}

func (s *state) hasFollowUps(p power) bool { return s.calmable(p)|s.tradable(p) != 0 }

func (s *state) followUps(p power, buf []rules.Move) []rules.Move {
	return moveTradeRoll.offer(moveCalm.offer(buf, s.calmable(p)), s.tradable(p))
}

func (s *state) forgetFollowUps(p power) { s.sides[p].calming, s.sides[p].trading = 0, 0 }

// calm spends an investment on one unrest. Only a democracy may do so again.
func (s *state) calm(st step, m move) {
	p, c := st.side, m.place()
	s.sides[p].calming.put(c, s.at(c).government == democratic)
	s.spendInvestment(p, c, 1)
	s.removeUnrest(c, 1)
}

// leftmostCover is the index of the factory that a trade roll would uncover.
func (l *land) leftmostCover() int { return bits.TrailingZeros8(l.trade | l.destroyed) }

// coverModifier is printed on a trade marker; a destruction marker has none.
func (s *state) coverModifier(c place, factory int) int8 {
	if printed := s.country(c).Trade; s.at(c).trade&(1<<factory) != 0 && factory < len(printed) {
		return printed[factory]
	}
	return 0
}

// tradeNeed is the face on which the higher of two dice uncovers a factory.
func (s *state) tradeNeed(p power, c place, why *reasons) int8 {
	l := s.at(c)
	total := why.add(l.invested(p), "your investment") + why.add(s.coverModifier(c, l.leftmostCover()), "this trade marker")
	for m := range s.markersOn(c).all() {
		total += why.add(s.board.Marker[m].Trade[p], s.board.Marker[m].Name)
	}
	return 6 - total
}

func (s *state) uncover(c place) {
	l := s.edit(c)
	cover := uint8(1) << l.leftmostCover()
	l.trade, l.destroyed = l.trade&^cover, l.destroyed&^cover
	s.say("A factory is uncovered in %, now worth %.", c, s.worth(c))
}

// revealed holds a bit for each factory that is not covered.
func (s *state) revealed(c place) uint8 {
	return uint8(1<<len(s.country(c).Factories)-1) &^ (s.at(c).trade | s.at(c).destroyed)
}

// destroy covers the rightmost revealed factory (3.3).
func (s *state) destroy(c place) {
	if revealed := s.revealed(c); revealed != 0 {
		s.edit(c).destroyed |= 1 << (bits.Len8(revealed) - 1)
		s.say("A factory is destroyed in %, now worth %.", c, s.worth(c))
	}
}

func init() {
	moveInvest.define(moveRule{
		word: "invest", verb: "Invest", bar: (*state).investBar, allowed: (*state).investTargets, describe: (*state).describeInvest,
		play: func(s *state, st step, m move) {
			if st.op == opParts {
				s.partMade(investPart)
			} else {
				s.pop()
			}
			s.invest(st.side, m.place())
		},
	})
	moveCalm.define(moveRule{
		word: "calm", verb: "Calm unrest", role: rules.Side, play: (*state).calm,
		describe: labelledAt("Calm unrest in %", "Spends 1 investment to remove 1 unrest"),
		bar: func(s *state, st step, c place) string {
			return unless(s.calmable(st.side).has(c), "It needs unrest and an investment that you have just placed.")
		},
	})
	moveTradeRoll.define(moveRule{
		word: "trade-roll", verb: "Trade roll", role: rules.Side,
		play: func(s *state, st step, m move) {
			s.sides[st.side].trading.put(m.place(), false)
			s.roll(2, doAt(opTradeRolled, st.side, m.place()))
		},
		describe: func(s *state, st step, m move) rules.Choice {
			c := m.place()
			var why reasons
			need := s.tradeNeed(st.side, c, &why)
			why = append(why, "If it succeeds: a factory is uncovered and the investment spent")
			return s.odds(s.label("Make a trade roll in %", c), need, 2, why, s.prospect(c, func(t *state) { t.uncover(c) })...)
		},
		bar: func(s *state, st step, c place) string {
			if s.at(c).covered() && s.sides[st.side].trading.has(c) && s.tradeNeed(st.side, c, nil) > 6 {
				return "No roll could succeed there without more investment."
			}
			return unless(s.tradable(st.side).has(c), "It needs a covered factory and an investment that you have just placed.")
		},
	})
	opTradeRolled.define(stepRule{
		name: "trade-rolled", fields: []field{sideField, placeField},
		reading: readingAt("trade in %", func(s *state, st step) int8 { return s.tradeNeed(st.side, st.place(), nil) }),
		run: func(s *state, st step) {
			c := st.place()
			if s.hits(st) == 0 {
				s.say("% trade roll in % % fails, needing %.", st.side.whose(), c, s.dice, s.tradeNeed(st.side, c, nil))
				return
			}
			s.say("% trade roll in % % succeeds.", st.side.whose(), c, s.dice)
			s.spendInvestment(st.side, c, maxCount)
			s.uncover(c)
		},
	})

	sideAtAmount := []field{sideField, placeField, amountField}
	defineEffect(onPlace(stepRule{
		name: "invest", fields: sideAtAmount,
		can: func(s *state, st step) bool { return st.place() != s.home(st.side.enemy()) },
		run: func(s *state, st step) {
			for range st.n {
				s.invest(st.side, st.place())
			}
		},
		text: func(b *board, st step) string { return b.phrase("% invests % in %", st.side, st.n, st.place()) },
	}))
	defineEffect(onPlace(stepRule{
		name: "remove-investment", fields: sideAtAmount,
		can: func(s *state, st step) bool { return s.at(st.place()).invested(st.side) > 0 },
		run: func(s *state, st step) {
			l := s.edit(st.place())
			n := min(st.n, l.invested(st.side))
			l.investment -= n * st.side.sign()
			s.say("% loses % in %.", st.side, count{n, "investment"}, st.place())
		},
		text: func(b *board, st step) string {
			return b.phrase("% loses % in %", st.side, count{st.n, "investment"}, st.place())
		},
	}))
	defineEffect(onPlace(stepRule{
		name: "uncover", fields: []field{placeField}, text: atText("uncover a factory in %"),
		can: func(s *state, st step) bool { return s.at(st.place()).covered() },
		run: func(s *state, st step) { s.uncover(st.place()) },
	}))
	defineEffect(onPlace(stepRule{
		name: "destroy", fields: []field{placeField}, text: atText("destroy a factory in %"),
		can: func(s *state, st step) bool { return s.revealed(st.place()) != 0 },
		run: func(s *state, st step) { s.destroy(st.place()) },
	}))
	defineEffect(onPlace(stepRule{
		name: "reparation", fields: []field{placeField},
		text: atText("the USSR takes 1 reparation in % (1 money, 1 unrest)"),
		can:  func(s *state, st step) bool { return s.at(st.place()).reparations > 0 && s.unrestRoom(st.place()) > 0 },
		run: func(s *state, st step) {
			s.edit(st.place()).reparations--
			s.say("The USSR takes reparations from %.", st.place())
			s.addUnrest(st.place(), 1)
			s.shuffleIn(s.board.supply.reparations)
		},
	}))
}

// unless returns the reason for a bar, unless the move is allowed.
func unless(allowed bool, reason string) string {
	if allowed {
		return ""
	}
	return reason
}
