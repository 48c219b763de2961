package midnight

// prize is what a technology is worth to a side: in all, and the part of that
// which no track shows once it is finished.
type prize struct{ all, lasting int }

func (j *judge) valueTechs() {
	s := j.root
	for _, p := range powers {
		// Successors come later in the list, and lend some of their profit to what opens them.
		var opening [maxTechs]int
		for id := len(s.board.techs) - 1; id >= 0; id-- {
			t := &s.board.techs[id]
			lasting := j.ability(p, t) + opening[id] + j.hoped(j.w[wTech]*int(t.Cost))
			j.prizes[p][id] = prize{lasting + j.reward(p, techID(id)), lasting}
			if t.needs != noTech {
				profit := j.prizes[p][id].all - j.w[wCubeCost]*int(t.Cost)
				opening[t.needs] = max(opening[t.needs], profit*min(j.turns, 400)*j.w[wOpening]/55000)
			}
		}
	}
}

func (j *judge) ability(p power, t *tech) int {
	switch {
	case t.ability == mainframe:
		return j.forTurns(j.w[wMainframe], 9)
	case t.ability == supercomputer || t.ability == silicon:
		return j.forTurns(j.w[wComputer], 9)
	case t.ability == deterrent:
		return j.hoped(j.w[wDeterrent])
	case t.row == j.root.board.farming:
		return j.forTurns(j.w[wFarming], 6)
	case t.Lapses:
		return -j.intelligenceStep() * int(t.Intelligence)
	case t.ability == secondStrike:
		_, threat := j.root.threat(p.enemy())
		return j.hoped(j.w[wSecondStrike] * int(1+threat))
	}
	return 0
}

// reward is the score that finishing a technology would show on the tracks.
func (j *judge) reward(p power, id techID) int {
	s := j.root
	t := &s.board.techs[id]
	total := j.w[wAward]*int(oneIf(t.Award)) - j.w[wMoney]*int(t.Price) + (j.intelligenceStep()+j.w[wReroll])*int(t.Intelligence)
	total += j.script(p, t.reward)
	if !s.sides[p.enemy()].earned.has(id) {
		total += j.script(p, t.first)
	}
	if p == ussr && t.row == s.plan && !t.Lapses && t.Cost-s.sides[p].cubes[id] <= 3 {
		total += j.w[wPlan]
	}
	if j.keen {
		total += j.overlooked(p, t)
	}
	weapons := 0
	for u := range unitKinds {
		weapons += j.hoped(j.unit(u)) * int(t.units[u][p])
	}
	if outgunned := s.ledger.nuclear*p.sign() <= -3; weapons > 0 && outgunned && s.holding(p, buildable, poolShelf) == 0 {
		weapons += j.hoped(j.w[wOutgunned])
	}
	return total + weapons
}

// script is a rough score for the simple effects of a technology's reward.
func (j *judge) script(p power, effects []step) int {
	total := 0
	for _, st := range effects {
		n := int(max(1, st.n, -st.n))
		switch st.op.rule().name {
		case "progress":
			total += n * p.step()
		case "conventional":
			total += n * j.conventionalStep(p)
		case "naval":
			total += n * j.navalStep()
		case "intelligence":
			total += n * j.intelligenceStep()
		case "research":
			total += n * j.w[wCube]
		case "pick", "may-pick":
		default:
			total += n * j.w[wUnrest]
		}
	}
	return total
}

// technology scores a side's discs, and its cubes as shares of what they work toward.
func (j *judge) technology(s *state, p power) int {
	me := &s.sides[p]
	total := int(me.computing) * j.hoped(j.w[wCube]) / 2
	for id := range me.done.all() {
		total += j.prizes[p][id].lasting
	}
	for id, cubes := range me.cubes[:len(s.board.techs)] {
		t := &s.board.techs[id]
		if unpaid := t.Price - cubes; t.Price > 0 && me.done.has(techID(id)) {
			total += j.project(p, unpaid) * int(oneIf(unpaid > 0))
		} else if cubes > 0 {
			// Later cubes count for a little more, so that work once begun is finished.
			share := int(cubes) * (j.w[wCubeShare]*int(t.Cost) + j.w[wLastCubeShare]*int(cubes)) / int(t.Cost) / int(t.Cost)
			total += j.hoped(j.prizes[p][id].all * share / 100)
		}
	}
	return total
}

// project scores a finished technology whose marker awaits some money.
func (j *judge) project(p power, unpaid int8) int {
	if j.keen && j.canRaise(p, unpaid) {
		return markerScore - j.w[wInstalment]*int(unpaid)
	}
	return j.hoped(markerScore - j.w[wMoney]*3/2*int(unpaid))
}
