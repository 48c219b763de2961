package midnight

import "brinkmanship/engine/rules"

var (
	opEaseEmbargo = newOp()
	opEaseDebt    = newOp()
	opRestSpies   = newOp()
	opLapse       = newOp()
	opRerolls     = newOp()
	opMainframe   = newOp()
	opNewDeck     = newOp()
	opOilStrike   = newOp()
	opCloseGame   = newOp()
)

// endTurn runs the eighteen steps of 5.4. After the last turn there is no next
// one to move to, lead or deal for, and the game is counted instead.
func (s *state) endTurn() {
	s.announce(rules.Heading, neither, "End of turn %", s.turn)
	s.endOfTurn, s.warCards, s.dice = true, 0, dice{}
	s.evenUp()
	if s.suddenDeath(); s.ending != unfinished {
		return
	}
	last := s.turn >= s.scenario.LastTurn
	if last {
		s.then(do(opCloseGame, neither))
	} else {
		s.turn++
		s.then(do(opNewDeck, neither))
	}
	s.then(
		do(opReformCubes, neither), do(opCensorship, ussr), do(opReform, neither), // 7, 8
		do(opEaseEmbargo, neither), do(opElection, neither), do(opEaseDebt, neither), // 9 to 11
		do(opRestSpies, neither), do(opAgreement, neither), do(opFirstStrike, neither), // 12, 13
		do(opLapse, neither), do(opRerolls, neither), // 14, 15
		do(opMainframe, ussr), do(opMainframe, usa), do(opCoups, neither).with(6), do(opWrapUp, neither), // 16
	)
	if !last {
		s.then(do(opSuccession, neither)) // 6
	}
	s.then(do(opPlan, neither), do(opOffer, neither), do(opLeak, neither)) // 3 to 5
}

func (s *state) restSpies(step) {
	var rested int8
	for _, p := range powers {
		for c := range s.ledger.spied[p].all() {
			l := s.edit(c)
			rested += l.spent[p]
			l.spies[p], l.spent[p] = l.agents(p), 0
		}
	}
	if rested > 0 {
		s.say("All spies are active again.")
	}
}

func (s *state) lapse(step) {
	for _, p := range powers {
		for id := range s.sides[p].done.all() {
			if s.board.techs[id].Lapses {
				s.sides[p].done.put(id, false)
				s.ledger.stale = true
				s.say("% % lapses.", p.whose(), id)
			}
		}
	}
}

// newDeck makes steps 17 and 18.
func (s *state) newDeck(step) {
	s.buildDeck()
	if s.oilProduction == 1 {
		s.roll(1, do(opOilStrike, neither))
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
	s.then(do(opNextCard, neither))
}

func (s *state) announceTurn() {
	s.announce(rules.Chapter, neither, "Turn %: %", s.turn, s.board.Turn[s.turn-1].Years)
	s.say("The deck holds % cards, with % US money and % Soviet.", int(s.piles.left), s.piles.money[usa], s.piles.money[ussr])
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
			if s.has(st.side, mainframe) {
				s.say("% mainframes earn a research cube.", st.side.whose())
				s.then(research.opening(st.side))
			}
		},
	})
	opNewDeck.define(stepRule{name: "new-deck", run: (*state).newDeck})
	opOilStrike.define(stepRule{
		name: "oil-rolled", reading: readingFor("Soviet oil", nil),
		run: func(s *state, _ step) {
			sales := s.dice.atLeast(5)
			s.say("Soviet oil roll %: there is %oil to sell.", s.dice, [...]string{"no ", ""}[sales])
			s.beginTurn(sales)
		},
	})
	opCloseGame.define(stepRule{
		name: "close-game",
		run: func(s *state, _ step) {
			if s.then(do(opFinalCount, neither)); s.scenario.Victory == cubaVictory {
				s.then(do(opLaunch, usa), do(opLaunch, ussr))
			}
		},
	})
}

// turnInPlay is the turn that players would name. The marker moves early in the end of a turn (5.4),
// and the rest of those steps still belong to the turn that is ending.
func (s *state) turnInPlay() int8 {
	for i := range s.depth {
		if op := s.next(i).op; s.endOfTurn && s.ending == unfinished && (op == opNewDeck || op == opOilStrike) {
			return max(1, s.turn-1)
		}
	}
	return s.turn
}
