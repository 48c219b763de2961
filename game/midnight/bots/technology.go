package bots

import "brinkmanship/game/midnight"

// prize is what a technology is worth to a side: in all, and the part of that
// which no track shows once it is finished.
type prize struct{ all, lasting int }

func (e *evaluator) valueTechs() {
	s := e.root
	// Successors come later in the list, and lend some of their profit to what opens them.
	var opening [2][midnight.MaxTechs]int
	for id := s.Techs() - 1; id >= 0; id-- {
		t := s.Technology(midnight.TechID(id))
		e.costs[id], e.prices[id] = t.Cost, t.Price
		for _, p := range midnight.Powers {
			lasting := e.ability(p, &t) + opening[p][id] + e.hoped(e.w[wTech]*int(t.Cost))
			e.prizes[p][id] = prize{lasting + e.reward(p, midnight.TechID(id), &t), lasting}
			if t.Needs != midnight.NoTech {
				profit := e.prizes[p][id].all - e.w[wCubeCost]*int(t.Cost)
				opening[p][t.Needs] = max(opening[p][t.Needs], profit*min(e.turns, 400)*e.w[wOpening]/55000)
			}
		}
	}
}

func (e *evaluator) ability(p midnight.Power, t *midnight.Technology) int {
	switch {
	case t.Ability == midnight.Mainframe:
		return e.forTurns(e.w[wMainframe], 9)
	case t.Ability == midnight.Supercomputer || t.Ability == midnight.Silicon:
		return e.forTurns(e.w[wComputer], 9)
	case t.Ability == midnight.Deterrent:
		return e.hoped(e.w[wDeterrent])
	case t.Farming:
		return e.forTurns(e.w[wFarming], 6)
	case t.Lapses:
		return -e.intelligenceStep() * int(t.Intelligence)
	case t.Ability == midnight.SecondStrike:
		threat := e.root.Threat(p.Enemy())
		return e.hoped(e.w[wSecondStrike] * int(1+threat))
	}
	return 0
}

// reward is the score that finishing a technology would show on the tracks.
func (e *evaluator) reward(p midnight.Power, id midnight.TechID, t *midnight.Technology) int {
	s := e.root
	total := e.w[wAward]*int(oneIf(t.Award)) - e.w[wMoney]*int(t.Price) + (e.intelligenceStep()+e.w[wReroll])*int(t.Intelligence)
	total += e.effects(p, id)
	if p == midnight.USSR && t.Planned && t.Cost-s.Cubes(p, id) <= 3 {
		total += e.w[wPlan]
	}
	if e.timing {
		total += e.overlooked(p, t)
	}
	weapons := 0
	for u := range midnight.UnitKinds {
		weapons += e.hoped(e.unit(u)) * int(t.Units[u][p])
	}
	if outgunned := s.Outlook().Nuclear*p.Sign() <= -3; weapons > 0 && outgunned && !s.CanBuild(p) {
		weapons += e.hoped(e.w[wOutgunned])
	}
	return total + weapons
}

// effects is a rough score for the simple effects of a technology's reward.
func (e *evaluator) effects(p midnight.Power, id midnight.TechID) int {
	total := 0
	for word, amount := range e.root.Rewards(p, id) {
		n := int(max(1, amount, -amount))
		switch word {
		case "progress":
			total += n * progressScore(p)
		case "conventional":
			total += n * e.conventionalStep(p)
		case "naval":
			total += n * e.navalStep()
		case "intelligence":
			total += n * e.intelligenceStep()
		case "research":
			total += n * e.w[wCube]
		case "scrap", "scrap-bomber", "guidance":
			total += e.hoped(e.w[wScrap])
		case "pick", "may-pick":
		default:
			total += n * e.w[wUnrest]
		}
	}
	return total
}

// technology scores a side's discs, and its cubes as shares of what they work toward.
func (e *evaluator) technology(s midnight.Table, p midnight.Power) int {
	me := s.Chart(p)
	total := int(me.Computing) * e.hoped(e.w[wCube]) / 2
	for id := range me.Done.All() {
		total += e.prizes[p][id].lasting
	}
	for id, price := range e.prices[:s.Techs()] {
		cubes, cost := s.Cubes(p, midnight.TechID(id)), int(e.costs[id])
		if unpaid := price - cubes; price > 0 && me.Done.Has(midnight.TechID(id)) {
			total += e.project(p, unpaid) * int(oneIf(unpaid > 0))
		} else if cubes > 0 {
			// Later cubes count for a little more, so that work once begun is finished.
			share := int(cubes) * (e.w[wCubeShare]*cost + e.w[wLastCubeShare]*int(cubes)) / cost / cost
			total += e.hoped(e.prizes[p][id].all * share / 100)
		}
	}
	return total
}

// project scores a finished technology whose marker awaits some money.
func (e *evaluator) project(p midnight.Power, unpaid int8) int {
	if e.timing && e.canRaise(p, unpaid) {
		return markerScore - e.w[wInstalment]*int(unpaid)
	}
	return e.hoped(markerScore - e.w[wMoney]*3/2*int(unpaid))
}
