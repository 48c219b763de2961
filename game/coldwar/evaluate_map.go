package coldwar

// security is how much of the future of a power's markers in a region it can count on, in a hundred.
func (j *judge) security(s *state, p power, at place) int {
	d := &s.sides[p]
	switch {
	case d.in[politicalControl].has(at):
		return j.w[wRuled]
	case d.in[militaryControl].has(at):
		return j.w[wMartial]
	}
	share := j.w[wOpen]
	for _, rival := range p.rivals() {
		r := &s.sides[rival]
		if r.rules().has(at) {
			return j.w[wDoomed]
		}
		if (r.in[alliance] | r.in[military]&^d.in[military]).has(at) {
			share -= j.w[wContested] * j.alive[1] / 100
		}
	}
	return share
}

func (j *judge) claim(s *state, p power, at place) int {
	crowd := 0
	for _, rival := range p.rivals() {
		crowd += s.sides[rival].count(faction, at) + 2*s.sides[rival].count(alliance, at)
	}
	if s.sides[p].rules().has(at) {
		return 100
	}
	return 10000 / max(100, 100+j.w[wCrowd]*crowd)
}

// prospects keeps the gains that compete for a few counters.
type prospects struct {
	gains [maxCounters * 3]int32
	n     int
}

func (p *prospects) add(gain int) {
	if gain <= 0 {
		return
	}
	i := p.n
	for p.n++; i > 0 && int(p.gains[i-1]) < gain; i-- {
		p.gains[i] = p.gains[i-1]
	}
	p.gains[i] = int32(gain)
}

func (p *prospects) best(counters int) (total int) {
	for _, gain := range p.gains[:min(p.n, counters)] {
		total += int(gain)
	}
	return total
}

// site is one power's outlook in one region.
type site struct {
	at place
	// tribute is the penalties that a first control marker would collect each turn.
	value, tribute, security int
	// claim is its chance in a hundred of beating its rivals to a marker that only one can have.
	claim int
}

// holdings is what a power's markers will earn and score, and a share of what they could grow into.
func (j *judge) holdings(s *state, p power) (total int) {
	d := &s.sides[p]
	var works, thrones prospects
	overruled := s.rivalsWith(p, politicalControl) | s.rivalsWith(p, militaryControl)
	for at := range (d.influence() | d.industry()).all() {
		here := site{at, s.value(at), penalty * s.payers(p, at).count(), j.security(s, p, at), j.claim(s, p, at)}
		earns := here.value * (d.count(factory, at) + 2*d.count(economicControl, at))
		future := earns * j.left[oneIf(s.noIncome.has(at))]
		if d.controls().has(at) {
			future, here.tribute = future+here.tribute*j.left[0], 0
		}
		for _, k := range controlMarkers {
			future += sp * pieceFacts[k].score * d.count(k, at)
		}
		// What is safe in the long run is safer still in a game about to end.
		total += future - future*(100-here.security)/100*(100+j.alive[1])/200
		if (overruled | j.fallow).has(at) {
			continue
		}
		total += j.w[wFoothold] * (d.count(faction, at) + 2*d.count(alliance, at)) * here.value * j.alive[1] / 100
		if gain := j.development(s, p, here); d.industry().has(at) {
			total += gain
		} else {
			works.add(gain)
		}
		thrones.add(j.ambition(s, p, here))
	}
	spare := s.spareFactories(p)
	return total + works.best(spare) + j.w[wSpareWorks]*spare*j.left[2]/100 +
		thrones.best(s.counters.AlliancePolitical-d.in[politicalControl].count())
}

// development is the worth of the actions that would lead from here to economic control, one a turn.
func (j *judge) development(s *state, p power, here site) int {
	d, at := &s.sides[p], here.at
	if d.in[economicControl].has(at) {
		return 0
	}
	var gains [planDepth]int
	turn := 1
	plan := func(needed bool, a action, earns, scores int) {
		if needed {
			gains[turn] = (earns*j.left[turn]+scores*j.alive[turn])*here.security/100 - actionFacts[a].cost*j.alive[turn]
			turn++
		}
	}
	plan(!d.influence().has(at), establishFaction, 0, 0)
	plan(!d.in[factory].has(at), establishFactory, here.value, 0)
	if !s.rivalsWith(p, economicControl).has(at) {
		plan(!(d.in[alliance] | d.rules()).has(at), establishAlliance, 0, 0)
		plan(true, establishEconomic, here.value+here.tribute, pieceFacts[economicControl].score)
		gains[turn-1] = gains[turn-1] * here.claim / 100
	}
	total := 0
	for turn--; turn > 0; turn-- {
		total = max(0, j.part(total+gains[turn], wPlan))
	}
	return total
}

// ambition is the worth of the actions that would lead from here to political control.
func (j *judge) ambition(s *state, p power, here site) int {
	d, at := &s.sides[p], here.at
	if d.rules().has(at) || !d.influence().has(at) {
		return 0
	}
	turn := 1 + d.count(faction, at)
	loot := here.value * oneIf(s.rivalsWith(p, factory).has(at) && !d.industry().has(at))
	if s.rivalsWith(p, economicControl).has(at) {
		loot = 2 * here.value
	}
	own := here.value * (d.count(factory, at) + 2*d.count(economicControl, at))
	// Where economic control is still to be had, development has counted the penalties.
	tribute := here.tribute * oneIf(s.rivalsWith(p, economicControl).has(at))
	gain := (pieceFacts[politicalControl].score-actionFacts[establishPolitical].cost)*j.alive[turn] +
		j.part((loot+tribute)*j.left[turn], wLoot) + j.part(own*j.left[turn], wSafety)
	if gain = j.part(gain*here.claim/100, wThronePlan); turn > 1 {
		gain = j.part(gain-actionFacts[establishAlliance].cost*j.alive[1], wThronePlan)
	}
	return gain
}
