package midnight

// land scores the prospects of a space: what its worth has already given is on
// the progress tracks.
func (j *judge) land(c place, l land) int {
	score := -j.hoped(j.w[wSecret]) * int(l.secrets)
	switch {
	case j.root.isHomeland(c):
		p := power(l.government)
		return score + p.favour(j.growth(p, c, &l)+j.w[wHomeFunds]*int(min(2, l.invested(p)))-j.discontent(l.unrest))
	case l.war > 0:
		return score + j.war(c, l)
	}
	calm := j.outlook(c, &l)
	return score + calm - j.held(c, &l) + j.coupRisk(c, l, calm)
}

// discontent is the cost of unrest in a homeland.
func (j *judge) discontent(unrest int8) int {
	if unrest == 0 {
		return 0
	}
	cost := j.w[wDiscontent[min(2, unrest)-1]] + j.w[wDiscontent[2]]*int(max(0, unrest-2))
	return cost * (30 + j.hope) / 130
}

func (j *judge) worth(c place, l *land) int { return int(j.root.country(c).worth[l.trade|l.destroyed]) }

// held is what a country at peace has put on a progress track.
func (j *judge) held(c place, l *land) int {
	if p := l.aligned(); p != neither && l.loyal(p) {
		return p.favour(p.step() * j.worth(c, l))
	}
	return 0
}

// outlook is what a country at peace gives now and may come to give.
func (j *judge) outlook(c place, l *land) int {
	printed := j.root.country(c)
	score := j.held(c, l)
	// The stake is in tenths of a factory, with a share of those still covered.
	stake := 10*j.worth(c, l) + 3*(int(printed.worth[0])-j.worth(c, l))
	for _, p := range powers {
		var own int
		if l.loyal(p) {
			own = j.growth(p, c, l) + j.hoped(p.step()*(stake-10*j.worth(c, l))*j.w[wCovered]/3000)
			own += j.hoped(j.w[wFoothold] + j.w[wDepth]*int(l.cubes(p)-1)*stake/10 + j.w[wOccupation]*int(oneIf(l.occupied)))
		} else {
			gain := p.step() + p.enemy().step()*int(oneIf(l.loyal(p.enemy())))
			own = j.hoped(j.claim(p, c, l, gain*stake/10, gain*(int(printed.worth[0])*7+j.worth(c, l)*2)/10))
		}
		if l.cubes(p) >= fullAlignment {
			own += j.hoped(j.w[wNeighbours] * printed.adjacent.len())
		}
		if p == usa && l.cubes(p) > 0 && j.root.turn >= 4 {
			own += j.hoped(j.w[wOilCountry] * int(printed.Oil))
		}
		score += p.favour(own + j.w[wFunds]*int(min(2, l.invested(p))))
	}
	return score
}

// claim is how much of the gain from taking a country a side can count on already,
// by the successful influence rolls that it still needs: a share of it or, for a
// prize worth a campaign, part of what is left after paying for those rolls.
func (j *judge) claim(p power, c place, l *land, gain, prize int) int {
	rolls := int(l.cubes(p.enemy()) + max(0, 1-l.cubes(p)))
	if l.government != p.colour() {
		rolls += 1 + int(oneIf(l.occupied && l.cubes(p) < fullAlignment))
	}
	share := [...]int{100, j.w[wClaim[0]], j.w[wClaim[1]], j.w[wClaim[2]], 2, 1, 0, 0}
	help := int(l.invested(p) + oneIf(l.government == p.colour()))
	for m := range j.root.markersOn(c).all() {
		help += int(j.root.board.Marker[m].Influence[p])
	}
	help = min(3, help)
	campaign := (prize - rolls*j.w[wSuccessCost] + help*j.w[wSuccessCost]/6) * j.w[wCampaign] / 100
	return max(0, campaign, gain*(share[rolls]+(share[rolls-1]-share[rolls])*help/7)/100)
}

// nextFactory is the score of uncovering a country's next factory, and the modifier on that roll.
func (j *judge) nextFactory(p power, c place, l *land) (gain, modifier int) {
	printed, factory := j.root.country(c), l.leftmostCover()
	if l.trade&(1<<factory) != 0 && factory < len(printed.Trade) {
		modifier = int(printed.Trade[factory])
	}
	for m := range j.root.markersOn(c).all() {
		modifier += int(j.root.board.Marker[m].Trade[p])
	}
	return p.step() * int(printed.Factories[factory]), min(1, modifier)
}

// growth is how far a side's investment in its own country has gone toward the next factory.
func (j *judge) growth(p power, c place, l *land) int {
	if l.trade|l.destroyed == 0 {
		return 0
	}
	gain, modifier := j.nextFactory(p, c, l)
	return j.hoped(gain * min(j.w[wGrowthCap], j.w[wGrowth]*int(l.invested(p))/(25-10*modifier)) / 100)
}

// coupRisk is the expected change from a coup, by how close the unrest has brought one.
func (j *judge) coupRisk(c place, l land, calm int) int {
	limit := j.root.coupLimit(c)
	if j.root.country(c).CoupLimit == 0 {
		limit += oneIf(j.root.at(c).government == authoritarian) - oneIf(l.government == authoritarian)
	}
	chance := 100
	if short := limit - l.totalUnrest(); short > 0 {
		chance = j.hoped(j.w[wCoupChance[min(3, short)-1]])
	}
	if l.influence == 0 {
		blue, red := l, l
		blue.influence, red.influence = 1, -1
		return chance * (j.outlook(c, &blue) + 2*j.outlook(c, &red) - 3*calm) * j.w[wEmptyCoup] / 60000
	}
	rebel := l.defender().enemy()
	l.influence += rebel.sign()
	if !l.occupied {
		l.government = rebel.colour()
	}
	return chance * (j.outlook(c, &l) - calm) * j.w[wCoup] / 10000
}

// hitChance is the percentage chance that some dice, each with a modifier, score at least so many hits.
func hitChance(dice, modifier, hits int8) int {
	if hits <= 0 {
		return 100
	}
	if dice < hits {
		return 0
	}
	hit := 1 + int(modifier)
	return (hit*hitChance(dice-1, modifier, hits-1) + (6-hit)*hitChance(dice-1, modifier, hits)) / 6
}

// war weighs the two ends of a civil war by the odds of its next round.
func (j *judge) war(c place, l land) int {
	government := l.defender()
	rebel := government.enemy()
	wins := hitChance(2+l.forces(government), l.warModifier(government), l.war)
	hit := hitChance(2+l.forces(rebel), l.warModifier(rebel), 1)
	falls, cost := (100-wins)*hit/100, 0
	if l.forces(government) > 0 {
		falls, cost = 0, hit*2*j.w[wUnrest]/100
	}
	open := j.hoped(100 - wins - falls)
	if l.forces(government) > 0 {
		wins, falls = wins+open*7/10, open/10
	} else {
		wins, falls = wins+open*(40-10*int(l.war))/100, falls+open*(45+10*int(l.war))/100
	}
	return (wins*j.peace(c, l, government)+falls*j.peace(c, l, rebel))*j.w[wWar]/10000 - government.favour(cost)
}

// peace scores a country as a side would have it after winning its civil war.
func (j *judge) peace(c place, l land, winner power) int {
	reward := winner.step() * int(1+oneIf(l.army == winner))
	if l.government == winner.enemy().colour() {
		l.government = authoritarian
	}
	l.influence, l.investment = winner.sign()*max(1, l.cubes(winner)), 0
	l.occupied = l.forces(winner) > 0
	return winner.favour(reward) + j.outlook(c, &l)
}

// followUps is most of what a side would gain by using its fresh investments.
func (j *judge) followUps(s *state, p power) int {
	total := 0
	for c := range (s.sides[p].calming | s.sides[p].trading).all() {
		l := s.lands[c]
		now, gain := j.land(c, l), 0
		if calmed := l; s.sides[p].calming.has(c) && l.unrest > 0 && l.invested(p) > 0 {
			n := int8(1)
			if l.government == democratic {
				n = min(l.unrest, l.invested(p))
			}
			calmed.unrest, calmed.investment = l.unrest-n, l.investment-n*p.sign()
			gain = p.favour(j.land(c, calmed) - now)
		}
		if grown := l; s.sides[p].trading.has(c) && l.trade|l.destroyed != 0 && s.controller(c) == p {
			factory, _ := j.nextFactory(p, c, &l)
			cover := uint8(1) << l.leftmostCover()
			grown.trade, grown.destroyed, grown.investment = l.trade&^cover, l.destroyed&^cover, 0
			gain = max(gain, percent(s.tradeNeed(p, c, nil), 2)*(factory*(j.w[wProgress]+j.hope)/300+p.favour(j.land(c, grown)-now))/100)
		}
		total += max(0, gain) * j.w[wFollowUp] / 100
	}
	return total
}

// valueSites works out what a spy in each country would yield in a turn.
func (j *judge) valueSites() {
	s := j.root
	for c := range s.scenario.area.all() {
		l := s.lands[c]
		restless, quiet := l, l
		restless.unrest++
		quiet.unrest--
		var stirred, quieted int
		if l.war == 0 {
			stirred = j.land(c, restless) - j.lands[c]
		}
		if l.government == communist && l.unrest > 0 {
			quieted = j.land(c, quiet) - j.lands[c]
		}
		for _, p := range powers {
			// Each die yields this, in sixths.
			yield := p.favour(stirred) * int(7-s.missionNeed(subvert, p, c, nil))
			if p == ussr && l.government == communist {
				yield = max(yield, 2*max(p.favour(quieted), j.w[wUnrest]*int(oneIf(s.isHomeland(c)))))
			}
			if l.secrets > 0 {
				yield = max(yield, [...]int{60, 2 * j.w[wCube]}[p])
			}
			for from := range s.spyReach(c).all() {
				j.sites[p][from] = max(j.sites[p][from], yield*int(spyDice(from, c))/6)
			}
		}
	}
}

// spies scores a side's spies by what they will yield. Several in one place get in each other's way.
func (j *judge) spies(s *state, p power) int {
	total := 0
	for c := range s.ledger.spied[p].all() {
		l := &s.lands[c]
		each := j.forTurns(j.w[wSpy]+min(j.w[wSpyCap], j.sites[p][c])*j.w[wSpyYield]/100, 3)
		for range l.agents(p) {
			total, each = total+each, each*3/4
		}
		total += j.w[wSpyReady] * int(l.spies[p])
	}
	return total
}
