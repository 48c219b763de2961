package midnight

import (
	"math/bits"

	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

var (
	opTradeRolled = newStepKind()
	moveInvest    = newMoveKind()
	moveCalm      = newMoveKind()
	moveTradeRoll = newMoveKind()
)

// invest places one investment, which an enemy one cancels (3.0).
func (s *state) invest(p Power, c Place) {
	l := s.edit(c)
	if l.Invested(p.Enemy()) > 0 {
		s.say(rules.PiecesChanged, rules.Ordinary, "% cancels 1 % investment in %.", p, p.Enemy().whose(), c)
	} else {
		s.say(rules.PiecesChanged, rules.Ordinary, "% invests in %.", p, c)
		s.sides[p].calming.Add(c)
	}
	s.sides[p].trading.Add(c)
	adjust(&l.Investment, p.Sign(), -maxCount, maxCount)
}

// spendInvestment uses up as many as n of a side's investments in a country.
func (s *state) spendInvestment(p Power, c Place, n int8) {
	if n = min(n, s.at(c).Invested(p)); n > 0 {
		s.edit(c).Investment -= n * p.Sign()
		s.say(rules.PiecesChanged, rules.Trivial, "% spends % in %.", p, count{n, "investment"}, c)
	}
}

func (s *state) investBar(st step, c Place) string {
	switch {
	case c == s.home(st.side.Enemy()):
		return "You cannot invest in the enemy homeland."
	case st.kind == opParts && st.action() == threeInvest && !s.poor(c):
		return "All three investments must go to countries worth 0 or 1."
	}
	return s.dutyBar(st, c)
}

func (s *state) investTargets(st step) Places {
	if st.kind == opParts && st.action() == threeInvest {
		return s.ledger.poor & s.dutyTargets(st)
	}
	return s.dutyTargets(st) &^ bitset.Just64(s.home(st.side.Enemy()))
}

func (s *state) describeInvest(st step, m move) rules.Choice {
	p, c := st.side, m.place()
	choice := s.label("Invest in %", c)
	if s.at(c).Invested(p.Enemy()) > 0 {
		choice.Details = []string{"Cancels 1 enemy investment"}
	}
	var then state
	then.CopyFrom(s)
	then.invest(p, c)
	if s.at(c).War > 0 && then.at(c).Invested(p) > 0 {
		choice.Details = append(choice.Details, "+1 on your dice in its civil war")
	} else if then.influenceBar(st, c) == "" {
		choice.Details = append(choice.Details, s.board.phrase("Your influence roll would then need %", then.influenceNeed(p, c, nil)))
	}
	if then.calmable(p).Has(c) {
		choice.Details = append(choice.Details, "You may then spend it to remove 1 unrest")
	}
	if then.tradable(p).Has(c) {
		chance := percent(then.tradeNeed(p, c, nil), 2)
		choice.Details = append(choice.Details, s.board.phrase("You may then roll to uncover a factory: %", chance)+"%")
	} else if then.at(c).Covered() {
		short := count{then.tradeNeed(p, c, nil) - 6, "more investment"}
		choice.Details = append(choice.Details, s.board.phrase("A trade roll would need % to have a chance", short))
	}
	return choice
}

// calmable holds the countries where fresh investment can be spent on unrest (3.2).
func (s *state) calmable(p Power) Places {
	return where(s.sides[p].calming, func(c Place) bool { return s.at(c).Unrest > 0 && s.at(c).Invested(p) > 0 })
}

func (l *Land) Covered() bool { return l.Trade|l.Destroyed != 0 }

// tradable holds the countries where fresh investment allows a trade roll that could succeed (3.2).
func (s *state) tradable(p Power) Places {
	return where(s.sides[p].trading, func(c Place) bool {
		return s.at(c).Covered() && s.tradeNeed(p, c, nil) <= 6
	})
}

func (s *state) hasFollowUps(p Power) bool { return s.calmable(p)|s.tradable(p) != 0 }

func (s *state) followUps(p Power, buf []rules.Move) []rules.Move {
	return moveTradeRoll.offer(moveCalm.offer(buf, s.calmable(p)), s.tradable(p))
}

func (s *state) forgetFollowUps(p Power) { s.sides[p].calming, s.sides[p].trading = 0, 0 }

// calm spends an investment on one unrest. Only a democracy may do so again.
func (s *state) calm(st step, m move) {
	p, c := st.side, m.place()
	s.sides[p].calming.Put(c, s.at(c).Government == Democratic)
	s.spendInvestment(p, c, 1)
	s.removeUnrest(c, 1)
}

// LeftmostCover is the index of the factory that a trade roll would uncover.
func (l *Land) LeftmostCover() int { return bits.TrailingZeros8(l.Trade | l.Destroyed) }

// coverModifier is printed on a trade marker; a destruction marker has none.
func (s *state) coverModifier(c Place, factory int) int8 {
	if printed := s.country(c).Trade; s.at(c).Trade&(1<<factory) != 0 && factory < len(printed) {
		return printed[factory]
	}
	return 0
}

// tradeNeed is the face on which the higher of two dice uncovers a factory.
func (s *state) tradeNeed(p Power, c Place, why *reasons) int8 {
	l := s.at(c)
	total := why.add(l.Invested(p), "your investment") + why.add(s.coverModifier(c, l.LeftmostCover()), "this trade marker")
	for m := range s.markersOn(c).All() {
		total += why.add(s.board.Marker[m].Trade[p], s.board.Marker[m].Name)
	}
	return 6 - total
}

func (s *state) uncover(c Place) {
	l := s.edit(c)
	cover := uint8(1) << l.LeftmostCover()
	l.Trade, l.Destroyed = l.Trade&^cover, l.Destroyed&^cover
	s.say(rules.PiecesChanged, rules.Ordinary, "A factory is uncovered in %, now worth %.", c, s.worth(c))
}

// revealed holds a bit for each factory that is not covered.
func (s *state) revealed(c Place) uint8 {
	return uint8(1<<len(s.country(c).Factories)-1) &^ (s.at(c).Trade | s.at(c).Destroyed)
}

// destroy covers the rightmost revealed factory (3.3).
func (s *state) destroy(c Place) {
	if revealed := s.revealed(c); revealed != 0 {
		s.edit(c).Destroyed |= 1 << (bits.Len8(revealed) - 1)
		s.say(rules.PiecesChanged, rules.Notable, "A factory is destroyed in %, now worth %.", c, s.worth(c))
	}
}

func init() {
	moveInvest.define(moveRule{
		word: "invest", verb: "Invest", bar: (*state).investBar, allowed: (*state).investTargets, describe: (*state).describeInvest,
		play: func(s *state, st step, m move) {
			if st.kind == opParts {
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
		bar: func(s *state, st step, c Place) string {
			return unless(s.calmable(st.side).Has(c), "It needs unrest and an investment that you have just placed.")
		},
	})
	moveTradeRoll.define(moveRule{
		word: "trade-roll", verb: "Trade roll", role: rules.Side,
		play: func(s *state, st step, m move) {
			s.sides[st.side].trading.Remove(m.place())
			s.roll(2, doAt(opTradeRolled, st.side, m.place()))
		},
		describe: func(s *state, st step, m move) rules.Choice {
			c := m.place()
			var why reasons
			need := s.tradeNeed(st.side, c, &why)
			outcome := append([]string{"If it succeeds: a factory is uncovered and the investment spent"}, s.prospect(c, func(t *state) { t.uncover(c) })...)
			return s.odds(s.label("Make a trade roll in %", c), need, 2, why, outcome...)
		},
		bar: func(s *state, st step, c Place) string {
			if s.at(c).Covered() && s.sides[st.side].trading.Has(c) && s.tradeNeed(st.side, c, nil) > 6 {
				return "No roll could succeed there without more investment."
			}
			return unless(s.tradable(st.side).Has(c), "It needs a covered factory and an investment that you have just placed.")
		},
	})
	opTradeRolled.define(stepRule{
		name: "trade-rolled", fields: []field{sideField, placeField},
		reading: readingAt("trade in %", func(s *state, st step) int8 { return s.tradeNeed(st.side, st.place(), nil) }),
		run: func(s *state, st step) {
			c := st.place()
			if s.hits(st) == 0 {
				s.say(rules.Rolled, rules.Trivial, "% trade roll in % % fails, needing %.", st.side.whose(), c, s.dice, s.tradeNeed(st.side, c, nil))
				return
			}
			s.say(rules.Rolled, rules.Ordinary, "% trade roll in % % succeeds.", st.side.whose(), c, s.dice)
			s.spendInvestment(st.side, c, maxCount)
			s.spendInvestment(st.side.Enemy(), c, maxCount)
			s.uncover(c)
		},
	})

	sideAtAmount := []field{sideField, placeField, amountField}
	defineEffect(onPlace(stepRule{
		name: "invest", fields: sideAtAmount,
		can: func(s *state, st step) bool { return st.place() != s.home(st.side.Enemy()) },
		run: func(s *state, st step) {
			for range st.amount {
				s.invest(st.side, st.place())
			}
		},
		text: func(b *board, st step) string { return b.phrase("% invests % in %", st.side, st.amount, st.place()) },
	}))
	defineEffect(onPlace(stepRule{
		name: "remove-investment", fields: sideAtAmount,
		can: func(s *state, st step) bool { return s.at(st.place()).Invested(st.side) > 0 },
		run: func(s *state, st step) {
			l := s.edit(st.place())
			n := min(st.amount, l.Invested(st.side))
			l.Investment -= n * st.side.Sign()
			s.say(rules.PiecesChanged, rules.Ordinary, "% loses % in %.", st.side, count{n, "investment"}, st.place())
		},
		text: func(b *board, st step) string {
			return b.phrase("% loses % in %", st.side, count{st.amount, "investment"}, st.place())
		},
	}))
	defineEffect(onPlace(stepRule{
		name: "uncover", fields: []field{placeField}, text: atText("uncover a factory in %"),
		can: func(s *state, st step) bool { return s.at(st.place()).Covered() },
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
		can:  func(s *state, st step) bool { return s.at(st.place()).Reparations > 0 && s.unrestRoom(st.place()) > 0 },
		run: func(s *state, st step) {
			s.edit(st.place()).Reparations--
			s.say(rules.PiecesChanged, rules.Ordinary, "The USSR takes reparations from %.", st.place())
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
