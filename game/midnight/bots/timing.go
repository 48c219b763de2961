package bots

import "brinkmanship/game/midnight"

// The hard bot adds a sense of timing to the evaluation: of the check for sudden death,
// of the debt and the reforms at the end of a turn, and of what a long project repays.

// deckLeft is the percentage of a usual deck that is still to be drawn before the next check for sudden death.
func deckLeft(s midnight.Table) int {
	if s.EndOfTurn() {
		return 100
	}
	return min(100, 3*s.CardsLeft())
}

// brink scores a lead that is close to ending the game.
func (e *evaluator) brink(s midnight.Table) int {
	p := midnight.USA
	if s.Lead(midnight.USA) < 0 {
		p = midnight.USSR
	}
	switch {
	case !e.root.AtStake() || s.Lead(p) < midnight.DecisiveLead-1:
		return 0
	case s.Lead(p) < midnight.DecisiveLead:
		return favour(p, e.w[wNearlyDecisive])
	}
	return favour(p, e.w[wNearlyDecisive]+e.w[wDecisiveLate]*(100-deckLeft(e.root))/100)
}

// credit corrects the score of the debt. The star for it comes back after one loan, at the
// end of the turn, so that loan costs little once it is clear how the turn will end.
func (e *evaluator) credit(s midnight.Table) int {
	box, best, _ := s.Debt()
	short := best - box
	if short == 0 {
		return 0
	}
	return e.hoped(e.w[wStarReturns] - e.w[wStarAway]*deckLeft(e.root)/100 - e.w[wDebtWait]*(short-1))
}

// sovietTiming scores, in the USSR's favour, a reform that this turn will bring, and the oil that equipment will find.
func (e *evaluator) sovietTiming(s midnight.Table) int {
	economy := s.SovietEconomy()
	score := e.forTurns(e.w[wOilHope], 6) * int(oneIf(economy.OilEquipment && economy.OilProduction < midnight.PeakOil))
	if box, due := e.dueReform(s); due {
		score += (markerScore*int(oneIf(box.Award)) + e.reformEffects - e.hoped(e.w[wReformUnrest])*int(box.Unrest)) * e.w[wReformDue] / 100
	}
	return score
}

// dueReform is the next reform, and whether the end of this turn will bring it.
func (e *evaluator) dueReform(s midnight.Table) (box midnight.Reform, due bool) {
	_, cubes := s.Reforms()
	if !e.root.EndOfTurn() {
		cubes += e.root.ReformPressure()
	}
	box, ok := s.NextReform()
	return box, ok && cubes >= box.Cost
}

// garrison scores, in the USSR's favour, an occupation begun or ended since the root
// in a country that a due reform would take without one.
func (e *evaluator) garrison(c midnight.Place, l *midnight.Land) int {
	if !e.needGarrison.Has(c) {
		return 0
	}
	change := oneIf(l.Occupied) - oneIf(e.root.Land(c).Occupied)
	return progressScore(midnight.USSR) * e.root.Worth(c, l) * int(change)
}

// nuclearRisk is how much less the marker at the end of the nuclear track is worth while the enemy
// can build. Until the last turns it decides nothing unless the game is on the brink, which is scored apart.
func (e *evaluator) nuclearRisk() int {
	risk := e.hoped(e.w[wNuclearEnd])
	if e.timing {
		risk += e.w[wNuclearEarly] * max(0, min(100, e.turns-100)) / 100
	}
	return min(markerScore, risk)
}

// buildsToUnseat is how many weapons the enemy must build to take the marker from a side whose lead is so far
// beyond the end of the nuclear track. One that cancels a bomber moves the balance by two.
func (e *evaluator) buildsToUnseat(s midnight.Table, p midnight.Power, beyond int) int {
	if e.timing {
		beyond /= int(max(1, s.StrongestWeapon(p)))
	}
	return 1 + beyond
}

// rebuilding scores the unrest that a side could cause by building its lead up to the end of the
// nuclear track. To cancel a weapon is to let the enemy cause it again.
func (e *evaluator) rebuilding(s midnight.Table, p midnight.Power) int {
	lead, end := s.Outlook().Nuclear*p.Sign(), s.NuclearEnd()
	if lead <= 0 || !s.CanBuild(p) {
		return 0
	}
	unrest := 0
	for box := lead + 1; box <= end; box++ {
		unrest += int(s.NuclearUnrest(box))
	}
	return e.hoped(e.w[wRebuilding]) * unrest
}

// overlooked corrects a technology's reward: a second strike ends the unrest from enemy nukes,
// and a project's price is paid in whole actions.
func (e *evaluator) overlooked(p midnight.Power, t *midnight.Technology) int {
	if t.Ability == midnight.SecondStrike {
		return e.firstStrike(e.root, p.Enemy()) * e.w[wRelief] / 100
	}
	return (e.w[wMoney] - e.w[wInstalment]) * int(t.Price)
}

// canRaise reports whether a side will have so much money before the game ends. It leaves out
// the card in hand, so that the last chance to keep up the payments is taken.
func (e *evaluator) canRaise(p midnight.Power, money int8) bool {
	s := e.root
	return e.turns > 100 || s.Mat(p).Money-s.Mat(p).Owed >= money
}
