package midnight

import (
	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// Scores are in the USA's favour. A victory marker is the measure of all the rest.
const (
	markerScore = 1200
	winScore    = 20 * markerScore
)

// judge scores positions close to one root. What changes slowly, such as the time
// left and what a spy or a technology is worth, it takes from the root alone.
type judge struct {
	root *state
	w    bot.Weights
	// keen adds what only the hard bot sees.
	keen bool
	// turns is the time left in hundredths of a turn, and hope the percentage of a
	// prospect that there is time to realise.
	turns, hope int
	// lands holds the score of each of the root's spaces, and sites what a spy
	// there would yield in a turn.
	lands  [maxPlaces]int
	sites  [2][maxPlaces]int
	prizes [2][maxTechs]prize
	// world is the sum of lands, and armsRace the root's score for arms and technology.
	world, armsRace int
}

// timeLeft is in hundredths of a turn.
func (s *state) timeLeft() int {
	turns := 100 * int(s.scenario.LastTurn-s.turn)
	if s.endOfTurn && s.stack[0].op == opNewDeck {
		return turns + 100
	}
	return turns + min(100, 3*int(s.piles.left))
}

func newJudge(root rules.State, w bot.Weights, keen bool) *judge {
	s := root.(*state)
	j := &judge{root: s, w: w, keen: keen, turns: s.timeLeft()}
	j.hope = max(0, min(100, j.turns*w[wHope]/130))
	j.valueTechs()
	for c := range s.scenario.area.all() {
		j.lands[c] = j.land(c, s.lands[c])
		j.world += j.lands[c]
	}
	j.armsRace = j.arms(s) + j.technology(s, usa) - j.technology(s, ussr)
	j.valueSites()
	return j
}

// forTurns multiplies a yield by the turns left, up to a limit.
func (j *judge) forTurns(yield, limit int) int { return yield * min(j.turns, 100*limit) / 100 }

func (j *judge) hoped(score int) int { return score * j.hope / 100 }

func (p power) step() int { return markerScore / int(p.lap()) }

func (p power) favour(score int) int { return score * int(p.sign()) }

func (j *judge) Score(position rules.State, seat rules.Seat) int {
	s := position.(*state)
	if s.ending != unfinished {
		if s.winner == neither {
			return 0
		}
		return power(seat).favour(s.winner.favour(winScore))
	}
	score := j.victory(s) + j.finance(s) - j.sovietSystem(s) + j.pending(s) + j.world
	if j.keen {
		score += j.brink(s) + j.credit(s) - j.sovietTiming(s)
	}
	changed := s.changedSince(j.root)
	for c := range changed.all() {
		score += j.land(c, s.lands[c]) - j.lands[c]
	}
	if s.sameArms(j.root) {
		score += j.armsRace
	} else {
		score += j.arms(s) + j.technology(s, usa) - j.technology(s, ussr)
	}
	for _, p := range powers {
		me := &s.sides[p]
		own := j.spies(s, p) + j.w[wReroll]*int(me.rerolls) + j.followUps(s, p)
		own += j.w[wMoney]*int(s.piles.money[p]) - max(j.hoped(j.w[wOwed]), j.w[wOwed]*int(oneIf(s.piles.money[p] > 0)))*int(me.owed)
		score += p.favour(own)
	}
	return power(seat).favour(score)
}

// changedSince returns the spaces that differ from an earlier position's. Most do
// not, so it compares them in runs.
func (s *state) changedSince(root *state) (changed places) {
	const run = 10
	for from := 0; from < maxPlaces; from += run {
		if from+run <= maxPlaces && *(*[run]land)(s.lands[from:]) == *(*[run]land)(root.lands[from:]) {
			continue
		}
		for c := from; c < min(from+run, maxPlaces); c++ {
			changed.put(place(c), s.lands[c] != root.lands[c])
		}
	}
	return changed
}

// sameArms reports whether nothing that arms or technology scores has changed.
func (s *state) sameArms(root *state) bool {
	for _, p := range powers {
		a, b := &s.sides[p], &root.sides[p]
		if a.done != b.done || a.cubes != b.cubes || a.units != b.units || a.computing != b.computing || a.intelligence != b.intelligence {
			return false
		}
	}
	return s.conventional == root.conventional && s.navalBalance() == root.navalBalance()
}

// victory scores the markers and progress, and a lead that would end the game.
func (j *judge) victory(s *state) int {
	score := markerScore * int(s.lead(usa))
	for _, p := range powers {
		score += p.favour(p.step() * int(s.sides[p].progress) * (j.w[wProgress] + j.hope) / 300)
		if s.atStake() && s.lead(p) >= decisiveLead {
			score += p.favour(j.w[wDecisive])
		}
	}
	return score
}

// arms scores the strategic tracks and the weapons not yet built.
func (j *judge) arms(s *state) int {
	balance := int(s.arsenal(usa) - s.arsenal(ussr))
	end := int(s.board.nuclearEnd())
	score := j.hoped(j.w[wNuclear]*max(-end, min(end, balance))) + j.conventional(s.conventional) + j.navalStep()*int(s.navalBalance())
	for _, p := range powers {
		// The marker at the end of the track is easily lost to an enemy who can build.
		if beyond := p.favour(balance) - end; beyond >= 0 && s.holding(p.enemy(), buildable, poolShelf) != 0 {
			score -= p.favour(j.hoped(j.w[wNuclearEnd]) / (1 + beyond))
		}
		own := j.intelligenceStep() * int(s.sides[p].intelligence)
		for u := range unitKinds {
			own += j.hoped(j.unit(u)) * int(s.sides[p].units[u].pool)
		}
		if j.keen {
			own += j.rebuilding(s, p)
		}
		score += p.favour(own + j.firstStrike(s, p))
	}
	return score
}

// firstStrike scores the unrest that a side's deployed nukes will cause.
func (j *judge) firstStrike(s *state, p power) int {
	if s.sides[p].units[nuke].built == 0 || s.has(p.enemy(), secondStrike) {
		return 0
	}
	_, threat := s.threat(p)
	_, answer := s.threat(p.enemy())
	return j.forTurns(j.w[wThreat], 3) * int(max(0, threat-answer))
}

func (j *judge) unit(u unit) int {
	if u == bunker {
		return j.w[wBunker]
	}
	return j.w[wWeapon] + j.w[wStrength]*int(unitRules[u].strength)
}

// conventional scores that balance. Attacks cost the USA unrest, so its lead is worth less.
func (j *judge) conventional(balance int8) int {
	if balance >= 0 {
		return j.forTurns(j.w[wUSLead]*int(balance), 4)
	}
	return -j.forTurns(j.w[wSovietLead[min(3, -balance)-1]], 4)
}

// conventionalStep is what a side gains by the next step on that balance.
func (j *judge) conventionalStep(p power) int {
	now := j.root.conventional
	return max(j.forTurns(15, 4), p.favour(j.conventional(now+p.sign())-j.conventional(now)))
}

func (j *judge) navalStep() int        { return j.forTurns(j.w[wNaval], 4) }
func (j *judge) intelligenceStep() int { return j.forTurns(j.w[wIntelligence], 6) }

// finance scores the debt and the president. The debt eases by itself, so its
// markers count by where the marker will be when the game ends.
func (j *judge) finance(s *state) int {
	ends := int(j.root.scenario.LastTurn-j.root.turn) + 1
	if j.root.endOfTurn && j.root.stack[0].op == opNewDeck {
		ends++
	}
	score := j.hoped(j.w[wDebt]) * int(s.debt)
	switch short := len(s.board.Debt) - 1 - int(s.debt) - ends; {
	case s.board.Debt[s.debt].Award == usa.id():
	case short <= 0:
		score += markerScore * max(80, 101-4*ends) / 100
	default:
		score += markerScore * max(0, min(75, 50+17*ends-25*short)) * j.w[wDebtStar] / 10000
	}
	if s.board.Debt[s.debt].Award == ussr.id() && ends > 2 {
		score += markerScore * 8 / 10
	}
	for p, n := range s.president {
		score += j.w[wPresident[p]] * int(n)
	}
	return score
}

// sovietSystem scores reform, oil and trade, in the USSR's favour.
func (j *judge) sovietSystem(s *state) int {
	score := j.forTurns(j.w[wOil], 8) * []int{0, 33, 100, 200}[s.oilProduction] * (1 + int(s.oilPrice)) / 200
	score += j.hoped(j.w[wOilEquipment]*int(oneIf(s.oilEquipment && s.oilProduction < peakOil)) +
		j.w[wTradeItem]*s.tradeItems.len() - j.w[wEmbargo]*int(min(4, s.embargo)) + j.w[wReformBox]*int(s.reforms))
	if next := int(s.reforms) + 1; next < len(s.board.Reform) {
		box := &s.board.Reform[next]
		gain := max(markerScore*int(oneIf(box.Award)), 300) - j.w[wReformUnrest]*int(box.Unrest)
		score += gain * int(min(s.reformCubes, box.Cost)) / int(box.Cost) * j.w[wReform] / 100
	}
	return score
}

// pending scores the research cubes that wait on the stack to be placed.
func (j *judge) pending(s *state) int {
	score := 0
	for i := 0; i < s.depth && s.next(i).op == opResearch; i++ {
		score += s.next(i).side.favour(j.hoped(j.w[wCube]) * int(s.next(i).n))
	}
	return score
}
