package midnight

import "brinkmanship/engine/rules"

var (
	opEaseEmbargo = newStepKind()
	opEaseDebt    = newStepKind()
	opRestSpies   = newStepKind()
	opLapse       = newStepKind()
	opRerolls     = newStepKind()
	opMainframe   = newStepKind()
	opNewDeck     = newStepKind()
	opOilStrike   = newStepKind()
	opCloseGame   = newStepKind()
)

// endTurn runs the eighteen steps of 5.4. After the last turn there is no next
// one to move to, lead or deal for, and the game is counted instead.
func (s *state) endTurn() {
	s.announce(rules.Entry{Kind: rules.PhaseBegun, Level: rules.Heading, Seat: rules.Nobody}, "End of turn %", s.turn)
	s.endOfTurn, s.warCards, s.dice = true, 0, dice{}
	s.evenUp()
	if s.suddenDeath(); s.ending != unfinished {
		return
	}
	last := s.turn >= s.scenario.LastTurn
	if last {
		s.then(do(opCloseGame, Neither))
	} else {
		s.turn++
		s.then(do(opNewDeck, Neither))
	}
	s.then(
		do(opReformCubes, Neither), do(opCensorship, USSR), do(opReform, Neither), // 7, 8
		do(opEaseEmbargo, Neither), do(opElection, Neither), do(opEaseDebt, Neither), // 9 to 11
		do(opRestSpies, Neither), do(opAgreement, Neither), do(opFirstStrike, Neither), // 12, 13
		do(opLapse, Neither), do(opRerolls, Neither), // 14, 15
		do(opMainframe, USSR), do(opMainframe, USA), do(opCoups, Neither).with(6), do(opWrapUp, Neither), // 16
	)
	if !last {
		s.then(do(opSuccession, Neither)) // 6
	}
	s.then(do(opPlan, Neither), do(opOffer, Neither), do(opLeak, Neither)) // 3 to 5
}

func (s *state) restSpies(step) {
	var rested int8
	for _, p := range Powers {
		for c := range s.ledger.spied[p].All() {
			l := s.edit(c)
			rested += l.Spent[p]
			l.Spies[p], l.Spent[p] = l.Agents(p), 0
		}
	}
	if rested > 0 {
		s.say(rules.PiecesChanged, rules.Trivial, "All spies are active again.")
	}
}

func (s *state) lapse(step) {
	for _, p := range Powers {
		for id := range s.sides[p].done.All() {
			if s.board.techs[id].Lapses {
				s.sides[p].done.Remove(id)
				s.ledger.stale = true
				s.say(rules.TrackMoved, rules.Trivial, "% % lapses.", p.whose(), id)
			}
		}
	}
}

// newDeck makes steps 17 and 18.
func (s *state) newDeck(step) {
	s.buildDeck()
	if s.oilProduction == 1 {
		s.roll(1, do(opOilStrike, Neither))
	} else {
		s.beginTurn(max(0, s.oilProduction-1))
	}
}

func (s *state) beginTurn(oilSales int8) {
	for range oilSales {
		s.shuffleIn(s.board.supply.oilProduction)
	}
	s.endOfTurn, s.dice = false, dice{}
	s.announceTurn()
	s.then(do(opNextCard, Neither))
}

func (s *state) announceTurn() {
	s.announce(rules.Entry{Kind: rules.TurnBegun, Weight: rules.Notable, Level: rules.Chapter, Seat: rules.Nobody}, "Turn %: %", s.turn, s.board.Turn[s.turn-1].Years)
	s.say(rules.TrackMoved, rules.Trivial, "The deck holds % cards, with % US money and % Soviet.", int(s.piles.left), s.piles.money[USA], s.piles.money[USSR])
}

func init() {
	opEaseEmbargo.define(stepRule{name: "ease-embargo", run: func(s *state, _ step) { s.changeEmbargo(-1) }})
	opEaseDebt.define(stepRule{name: "ease-debt", run: func(s *state, _ step) { s.moveDebt(1) }})
	opRestSpies.define(stepRule{name: "rest-spies", run: (*state).restSpies})
	opLapse.define(stepRule{name: "lapse", run: (*state).lapse})
	opRerolls.define(stepRule{name: "renew-rerolls", run: func(s *state, _ step) { s.renewRerolls() }})
	opMainframe.define(stepRule{
		name: "mainframe", fields: []field{sideField},
		run: func(s *state, st step) {
			if s.has(st.side, Mainframe) {
				s.say(rules.TrackMoved, rules.Ordinary, "% mainframes earn a research cube.", st.side.whose())
				s.then(research.opening(st.side))
			}
		},
	})
	opNewDeck.define(stepRule{name: "new-deck", run: (*state).newDeck})
	opOilStrike.define(stepRule{
		name: "oil-rolled", reading: readingFor("Soviet oil", nil),
		run: func(s *state, _ step) {
			sales := s.dice.atLeast(5)
			s.say(rules.Rolled, rules.Ordinary, "Soviet oil roll %: there is %oil to sell.", s.dice, [...]string{"no ", ""}[sales])
			s.beginTurn(sales)
		},
	})
	opCloseGame.define(stepRule{
		name: "close-game",
		run: func(s *state, _ step) {
			if s.then(do(opFinalCount, Neither)); s.scenario.Victory == cubaVictory {
				s.then(do(opLaunch, USA), do(opLaunch, USSR))
			}
		},
	})
}

// turnInPlay is the turn that players would name. The marker moves early in the end of a turn (5.4),
// and the rest of those steps still belong to the turn that is ending.
func (s *state) turnInPlay() int8 {
	for i := range s.depth {
		if op := s.next(i).kind; s.endOfTurn && s.ending == unfinished && (op == opNewDeck || op == opOilStrike) {
			return max(1, s.turn-1)
		}
	}
	return s.turn
}
