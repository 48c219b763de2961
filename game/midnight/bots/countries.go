package bots

import "brinkmanship/game/midnight"

// land scores the prospects of a space: what its worth has already given is on
// the progress tracks.
func (e *evaluator) land(c midnight.Place, l midnight.Land) int {
	score := -e.hoped(e.w[wSecret]) * int(l.Secrets)
	switch {
	case e.root.IsHomeland(c):
		p := midnight.Power(l.Government)
		return score + favour(p, e.growth(p, c, &l)+e.w[wHomeFunds]*int(min(2, l.Invested(p)))-e.discontent(l.Unrest))
	case l.War > 0:
		return score + e.war(c, l)
	}
	calm := e.outlook(c, &l)
	return score - e.garrison(c, &l) + calm - e.held(c, &l) + e.coupRisk(c, l, calm)
}

// discontent is the cost of unrest in a homeland.
func (e *evaluator) discontent(unrest int8) int {
	if unrest == 0 {
		return 0
	}
	cost := e.w[wDiscontent[min(2, unrest)-1]] + e.w[wDiscontent[2]]*int(max(0, unrest-2))
	return cost * (30 + e.hope) / 130
}

// held is what a country at peace has put on a progress track.
func (e *evaluator) held(c midnight.Place, l *midnight.Land) int {
	if p := l.Aligned(); p != midnight.Neither && l.Loyal(p) {
		return favour(p, progressScore(p)*e.root.Worth(c, l))
	}
	return 0
}

// outlook is what a country at peace gives now and may come to give.
func (e *evaluator) outlook(c midnight.Place, l *midnight.Land) int {
	worth, full := e.root.Worth(c, l), e.root.FullWorth(c)
	score := e.held(c, l)
	// The stake is in tenths of a factory, with a share of those still covered.
	stake := 10*worth + 3*(full-worth)
	for _, p := range midnight.Powers {
		var own int
		if l.Loyal(p) {
			own = e.growth(p, c, l) + e.hoped(progressScore(p)*(stake-10*worth)*e.w[wCovered]/3000)
			own += e.hoped(e.w[wFoothold] + e.w[wDepth]*int(l.Cubes(p)-1)*stake/10 + e.w[wOccupation]*int(oneIf(l.Occupied)))
			own -= e.exposure(p, c, l)
		} else {
			gain := progressScore(p) + progressScore(p.Enemy())*int(oneIf(l.Loyal(p.Enemy())))
			own = e.hoped(e.claim(p, c, l, gain*stake/10-e.exposure(p, c, l), gain*(full*7+worth*2)/10))
		}
		if l.Cubes(p) >= midnight.FullAlignment {
			own += e.hoped(e.w[wNeighbours] * e.root.Links(c).Len())
		}
		if p == midnight.USA && l.Cubes(p) > 0 && e.root.Turn() >= 4 {
			own += e.hoped(e.w[wOilCountry] * int(e.root.Oil(c)))
		}
		score += favour(p, own+e.w[wFunds]*int(min(2, l.Invested(p))))
	}
	return score
}

// exposure is what a side stands to lose in a rich country that one enemy roll could take from it.
func (e *evaluator) exposure(p midnight.Power, c midnight.Place, l *midnight.Land) int {
	worth := e.root.Worth(c, l)
	if l.Cubes(p) > 1 || worth < 2 {
		return 0
	}
	// A die has at most four faces that succeed. Half a face is taken off, for the enemy has other uses for its money.
	faces := min(4, 1+int(l.Invested(p.Enemy()))+e.root.MarkerInfluence(p.Enemy(), c))
	twelfths := max(0, 2*faces-1)
	return e.hoped(progressScore(p)*worth*twelfths/12) * e.w[wExposure] / 100
}

// claim is how much of the gain from taking a country a side can count on already,
// by the successful influence rolls that it still needs: a share of it or, for a
// prize worth a campaign, part of what is left after paying for those rolls.
func (e *evaluator) claim(p midnight.Power, c midnight.Place, l *midnight.Land, gain, prize int) int {
	rolls := int(l.Cubes(p.Enemy()) + max(0, 1-l.Cubes(p)))
	if l.Government != p.Colour() {
		rolls += 1 + int(oneIf(l.Occupied && l.Cubes(p) < midnight.FullAlignment))
	}
	share := [...]int{100, e.w[wClaim[0]], e.w[wClaim[1]], e.w[wClaim[2]], 2, 1, 0, 0}
	help := int(l.Invested(p) + oneIf(l.Government == p.Colour()))
	help = min(3, help+e.root.MarkerInfluence(p, c))
	campaign := (prize - rolls*e.w[wSuccessCost] + help*e.w[wSuccessCost]/6) * e.w[wCampaign] / 100
	return max(0, campaign, gain*(share[rolls]+(share[rolls-1]-share[rolls])*help/7)/100)
}

// nextFactory is the score of uncovering a country's next factory, and the modifier on that roll.
func (e *evaluator) nextFactory(p midnight.Power, c midnight.Place, l *midnight.Land) (gain, modifier int) {
	worth, modifier := e.root.NextFactory(p, c, l)
	return progressScore(p) * worth, min(1, modifier)
}

// growth is how far a side's investment in its own country has gone toward the next factory.
func (e *evaluator) growth(p midnight.Power, c midnight.Place, l *midnight.Land) int {
	if l.Trade|l.Destroyed == 0 {
		return 0
	}
	gain, modifier := e.nextFactory(p, c, l)
	return e.hoped(gain * min(e.w[wGrowthCap], e.w[wGrowth]*int(l.Invested(p))/(25-10*modifier)) / 100)
}

// coupRisk is the expected change from a coup, by how close the unrest has brought one.
func (e *evaluator) coupRisk(c midnight.Place, l midnight.Land, calm int) int {
	limit := e.root.CoupLimit(c, l.Government)
	chance := 100
	if short := limit - l.TotalUnrest(); short > 0 {
		chance = e.hoped(e.w[wCoupChance[min(3, short)-1]])
	}
	if l.Influence == 0 {
		blue, red := l, l
		blue.Influence, red.Influence = 1, -1
		return chance * (e.outlook(c, &blue) + 2*e.outlook(c, &red) - 3*calm) * e.w[wEmptyCoup] / 60000
	}
	rebel := l.Defender().Enemy()
	l.Influence += rebel.Sign()
	if !l.Occupied {
		l.Government = rebel.Colour()
	}
	return chance * (e.outlook(c, &l) - calm) * e.w[wCoup] / 10000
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
func (e *evaluator) war(c midnight.Place, l midnight.Land) int {
	government := l.Defender()
	rebel := government.Enemy()
	wins := hitChance(2+l.Forces(government), l.WarModifier(government), l.War)
	hit := hitChance(2+l.Forces(rebel), l.WarModifier(rebel), 1)
	falls, cost := (100-wins)*hit/100, 0
	if l.Forces(government) > 0 {
		falls, cost = 0, hit*2*e.w[wUnrest]/100
	}
	open := e.hoped(100 - wins - falls)
	if l.Forces(government) > 0 {
		wins, falls = wins+open*7/10, open/10
	} else {
		wins, falls = wins+open*(40-10*int(l.War))/100, falls+open*(45+10*int(l.War))/100
	}
	return (wins*e.peace(c, l, government)+falls*e.peace(c, l, rebel))*e.w[wWar]/10000 - favour(government, cost)
}

// peace scores a country as a side would have it after winning its civil war.
func (e *evaluator) peace(c midnight.Place, l midnight.Land, winner midnight.Power) int {
	reward := progressScore(winner) * int(1+oneIf(l.Army == winner))
	if l.Government == winner.Enemy().Colour() {
		l.Government = midnight.Authoritarian
	}
	l.Influence, l.Investment = winner.Sign()*max(1, l.Cubes(winner)), 0
	l.Occupied = l.Forces(winner) > 0
	return favour(winner, reward) + e.outlook(c, &l)
}

// followUps is most of what a side would gain by using its fresh investments.
func (e *evaluator) followUps(s midnight.Table, p midnight.Power) int {
	total := 0
	calming, trading := s.FollowUps(p)
	for c := range (calming | trading).All() {
		l := s.Land(c)
		now, gain := e.correctedLand(c, l), 0
		if calmed := l; calming.Has(c) && l.Unrest > 0 && l.Invested(p) > 0 {
			n := int8(1)
			if l.Government == midnight.Democratic {
				n = min(l.Unrest, l.Invested(p))
			}
			calmed.Unrest, calmed.Investment = l.Unrest-n, l.Investment-n*p.Sign()
			gain = favour(p, e.correctedLand(c, calmed)-now)
		}
		if grown := l; trading.Has(c) && l.Trade|l.Destroyed != 0 && s.Controller(c) == p {
			factory, _ := e.nextFactory(p, c, &l)
			cover := uint8(1) << l.LeftmostCover()
			grown.Trade, grown.Destroyed, grown.Investment = l.Trade&^cover, l.Destroyed&^cover, 0
			gain = max(gain, s.TradeChance(p, c)*(factory*(e.w[wProgress]+e.hope)/300+favour(p, e.correctedLand(c, grown)-now))/100)
		}
		total += max(0, gain) * e.w[wFollowUp] / 100
	}
	return total
}

// valueSites works out what a spy in each country would yield in a turn.
func (e *evaluator) valueSites() {
	s := e.root
	for c := range s.Area().All() {
		l := s.Land(c)
		restless, quiet := l, l
		restless.Unrest++
		quiet.Unrest--
		var stirred, quieted int
		if l.War == 0 {
			stirred = e.land(c, restless) - e.lands[c]
		}
		if l.Government == midnight.Communist && l.Unrest > 0 {
			quieted = e.land(c, quiet) - e.lands[c]
		}
		for _, p := range midnight.Powers {
			// Each die yields this, in sixths.
			yield := favour(p, stirred) * int(7-s.SubversionNeed(p, c))
			if p == midnight.USSR && l.Government == midnight.Communist {
				yield = max(yield, 2*max(favour(p, quieted), e.w[wUnrest]*int(oneIf(s.IsHomeland(c)))))
			}
			if l.Secrets > 0 {
				yield = max(yield, [...]int{60, 2 * e.w[wCube]}[p])
			}
			for from := range s.SpyReach(c).All() {
				e.sites[p][from] = max(e.sites[p][from], yield*int(midnight.SpyDice(from, c))/6)
			}
		}
	}
}

// spies scores a side's spies by what they will yield. Several in one place get in each other's way.
func (e *evaluator) spies(s midnight.Table, p midnight.Power) int {
	total := 0
	for c := range s.Spied(p).All() {
		l := s.Land(c)
		each := e.forTurns(e.w[wSpy]+min(e.w[wSpyCap], e.sites[p][c])*e.w[wSpyYield]/100, 3)
		for range l.Agents(p) {
			total, each = total+each, each*3/4
		}
		total += e.w[wSpyReady] * int(l.Spies[p])
	}
	return total
}
