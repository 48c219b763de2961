package newcoldwar

// The sequence of a turn (4.1).

const (
	// LastTurn ends the game, if nobody has won before.
	LastTurn = 9
	// secondDeal is the turn on which each player draws another objective, and two regions open.
	secondDeal = 5
)

var (
	stepBeginTurn = stepRules.Reserve()
	stepNextTurn  = stepRules.Reserve()

	decadeYears = [4]string{"", "1989–1999", "2000–2009", "2010–2019"}
)

// Each decade has an opening turn, then one with a prestige check and one with a global scoring.
func (s *state) checkTurn() bool   { return s.turn%3 == 2 }
func (s *state) scoringTurn() bool { return s.turn%3 == 0 }

// beginTurn schedules the opening of a turn, last step first.
func beginTurn(s *state, _ step) {
	s.tell(turnNews, Nobody, "Turn % (%)", s.turn, decadeYears[s.decade()])
	if s.turn == secondDeal {
		for i := range s.board.regions {
			for p := range s.board.regions[i].turnFive.All() {
				s.unlock(p, 1<<i)
			}
		}
	}
	s.favourBots()
	s.then(do(stepRound, Nobody))
	s.scheduleExchanges()
	if s.turn == 1 {
		s.inSeatOrder(s.scenario.players, do(stepDeploy, Nobody))
	}
	s.scheduleObjectives()
	for i := len(Powers) - 1; i >= 0; i-- {
		s.then(do(stepDeal, Powers[i]).with(s.dealSize(Powers[i])))
	}
	if s.turn == 1 {
		s.inSeatOrder(Everyone&^s.scenario.players, do(stepDeploy, Nobody))
	}
}

// favourBots gives the printed bots what the turn and the difficulty owe them (6.2.2).
func (s *state) favourBots() {
	for _, p := range s.order() {
		switch {
		case !s.automatic(p):
		case s.scoringTurn():
			s.gainMediaReserve(p)
		case s.checkTurn() && s.level >= intermediate:
			s.shiftPrestige(p, 1)
		case !s.checkTurn() && s.level == expert:
			s.gainReserve(p)
		}
	}
}

func (s *state) endTurn() {
	s.tell(phaseNews, Nobody, "End of turn %", s.turn)
	s.setAsideLeftovers()
	s.payDividends()
	s.then(do(stepSubregions, Nobody), do(stepNextTurn, Nobody))
	if s.checkTurn() {
		s.beginCheck()
	} else if s.scoringTurn() {
		s.beginScoring()
	}
}

func closeTurn(s *state, _ step) {
	s.closeScoring()
	if s.decide(); s.ending != unfinished {
		return
	}
	s.expire(func(st *step) bool { return st.ends != 0 && st.ends <= s.turn })
	for _, p := range Powers {
		me := &s.powers[p]
		me.coups, me.vetoed, me.attacked = 0, false, 0
		if s.scoringTurn() {
			if me.reserve > 0 {
				me.reserve = 0
				s.tell(trackNote, p, "%'s OP reserve expires.", p)
			}
			me.vetoes[ExtraVeto], me.modifiers = 0, [MaxRegions]int8{}
		}
	}
	newDecade := s.scoringTurn()
	s.turn, s.round = s.turn+1, 0
	if s.clearTable(); newDecade {
		s.deck = s.deck.Or(s.coming().And(s.board.decades[s.decade()]))
		s.reshuffle()
	}
	s.then(do(stepBeginTurn, Nobody))
}

func init() {
	stepBeginTurn.define(stepRule{name: "begin-turn", sideless: true, run: beginTurn,
		fits: func(s *state, _ *step) bool { return s.round == 0 }})
	stepNextTurn.define(stepRule{name: "next-turn", sideless: true, afterDone: true, run: closeTurn})
}
