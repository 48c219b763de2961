package midnight

import (
	"slices"

	"brinkmanship/engine/rules"
)

// The keen judge adds a sense of timing to the evaluation: of the check for sudden death,
// of the debt and the reforms at the end of a turn, and of what a long project repays.

// deckLeft is the percentage of a usual deck that is still to be drawn before the next check for sudden death.
func (s *state) deckLeft() int {
	if s.endOfTurn {
		return 100
	}
	return min(100, 3*int(s.piles.left))
}

// brink scores a lead that is close to ending the game.
func (j *judge) brink(s *state) int {
	p := s.ahead(victoryContest)
	switch {
	case p == neither || !j.root.atStake() || s.lead(p) < decisiveLead-1:
		return 0
	case s.lead(p) < decisiveLead:
		return p.favour(j.w[wNearlyDecisive])
	}
	return p.favour(j.w[wNearlyDecisive] + j.w[wDecisiveLate]*(100-j.root.deckLeft())/100)
}

// credit corrects the score of the debt. The star for it comes back after one loan, at the
// end of the turn, so that loan costs little once it is clear how the turn will end.
func (j *judge) credit(s *state) int {
	short := len(s.board.Debt) - 1 - int(s.debt)
	if short == 0 {
		return 0
	}
	return j.hoped(j.w[wStarReturns] - j.w[wStarAway]*j.root.deckLeft()/100 - j.w[wDebtWait]*(short-1))
}

// sovietTiming scores, in the USSR's favour, a reform that this turn will bring, and the oil that equipment will find.
func (j *judge) sovietTiming(s *state) int {
	score := j.forTurns(j.w[wOilHope], 6) * int(oneIf(s.oilEquipment && s.oilProduction < peakOil))
	next, cubes := int(s.reforms)+1, s.reformCubes
	if !j.root.endOfTurn {
		cubes += j.root.reformPressure()
	}
	if next < len(s.board.Reform) && cubes >= s.board.Reform[next].Cost {
		box := &s.board.Reform[next]
		score += (markerScore*int(oneIf(box.Award)) - j.hoped(j.w[wReformUnrest])*int(box.Unrest)) * j.w[wReformDue] / 100
	}
	return score
}

// rebuilding scores the unrest that a side could cause by building its lead up to the end of the
// nuclear track. To cancel a weapon is to let the enemy cause it again.
func (j *judge) rebuilding(s *state, p power) int {
	lead, end := s.ledger.nuclear*p.sign(), s.board.nuclearEnd()
	if lead <= 0 || s.holding(p, buildable, poolShelf) == 0 {
		return 0
	}
	unrest := 0
	for _, box := range s.board.Nuclear[lead+end+1:] {
		unrest += int(box.Unrest)
	}
	return j.hoped(j.w[wRebuilding]) * unrest
}

// overlooked corrects a technology's reward: a second strike ends the unrest from enemy nukes,
// and a project's price is paid in whole actions.
func (j *judge) overlooked(p power, t *tech) int {
	if t.ability == secondStrike {
		return j.firstStrike(j.root, p.enemy()) * j.w[wRelief] / 100
	}
	return (j.w[wMoney] - j.w[wInstalment]) * int(t.Price)
}

// canRaise reports whether a side will have so much money before the game ends. It leaves out
// the card in hand, so that the last chance to keep up the payments is taken.
func (j *judge) canRaise(p power, money int8) bool {
	s := j.root
	return j.turns > 100 || s.piles.money[p]-s.sides[p].owed >= money
}

// sensible lists the legal moves but the rerolls that could only help the enemy. An evaluation
// that prizes an open war above its outcome would otherwise make them.
func (s *state) sensible() []rules.Move {
	moves := s.Moves(nil)
	if s.next(0).op != opReroll {
		return moves
	}
	roll, _ := s.reader()
	need := roll.op.rule().reading.need
	if need == nil {
		return moves
	}
	ours, hit := roll.side == s.next(0).side, need(s, roll)
	if !ours && roll.op == opAttackRolled {
		hit -= attackSuccess - attackPolitical
	}
	return slices.DeleteFunc(moves, func(packed rules.Move) bool {
		m := unpack(packed)
		return m.kind == moveReroll && ours == (int8(m.a) >= hit)
	})
}
