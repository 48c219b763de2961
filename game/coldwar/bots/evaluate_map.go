package bots

import "brinkmanship/game/coldwar"

// security is how much of the future of a power's markers in a region it can count on, in a hundred.
func (j *evaluator) security(s coldwar.Position, p coldwar.Power, at coldwar.Place) int {
	if (s.Volatile() &^ s.Side(p).Rules()).Has(at) {
		return j.part(j.hold(s, p, at), wVolatile)
	}
	return j.hold(s, p, at)
}

// hold is the security that comes of who rules a region, and who is about to.
func (j *evaluator) hold(s coldwar.Position, p coldwar.Power, at coldwar.Place) int {
	d := s.Side(p)
	switch {
	case d.With(coldwar.PoliticalControl).Has(at):
		return j.w[wRuled]
	case d.With(coldwar.MilitaryControl).Has(at):
		return j.w[wMartial]
	}
	share := j.w[wOpen]
	for _, rival := range p.Rivals() {
		r := s.Side(rival)
		if r.Rules().Has(at) {
			return j.w[wDoomed]
		}
		if (r.With(coldwar.Alliance) | r.With(coldwar.Military)&^d.With(coldwar.Military)).Has(at) {
			share -= j.w[wContested] * j.alive[1] / 100
		}
	}
	return share
}

func (j *evaluator) claim(s coldwar.Position, p coldwar.Power, at coldwar.Place) int {
	crowd := 0
	for _, rival := range p.Rivals() {
		crowd += s.Side(rival).Count(coldwar.Faction, at) + 2*s.Side(rival).Count(coldwar.Alliance, at) + 2*s.Side(rival).Count(coldwar.Military, at)
	}
	if s.Side(p).Rules().Has(at) {
		return 100
	}
	return 10000 / max(100, 100+j.w[wCrowd]*crowd)
}

// prospects keeps the gains that compete for a few counters.
type prospects struct {
	gains [coldwar.MaxCounters * 3]int32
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
	at coldwar.Place
	// penalties is the penalties that a first control marker would collect each turn.
	value, penalties, security int
	// claim is its chance in a hundred of beating its rivals to a marker that only one can have.
	claim int
}

// holdings is what a power's markers will earn and score, and a share of what they could grow into.
func (j *evaluator) holdings(s coldwar.Position, p coldwar.Power) (total int) {
	d := s.Side(p)
	var works, thrones prospects
	overruled := s.RivalsWith(p, coldwar.PoliticalControl) | s.RivalsWith(p, coldwar.MilitaryControl)
	for at := range (d.Influence() | d.Industry()).All() {
		here := site{at, s.Value(at), coldwar.Penalty * s.Payers(p, at).Len(), j.security(s, p, at), j.claim(s, p, at)}
		earns := here.value * (d.Count(coldwar.Factory, at) + 2*d.Count(coldwar.EconomicControl, at))
		future := earns * j.left[oneIf(s.NoIncome().Has(at))]
		if d.Controls().Has(at) {
			future, here.penalties = future+here.penalties*j.left[0], 0
		}
		for _, k := range coldwar.ControlMarkers {
			future += sp * k.Score() * d.Count(k, at)
		}
		// What is safe in the long run is safer still in a game about to end.
		total += future - future*(100-here.security)/100*(100+j.alive[1])/200
		if (overruled | j.excluded).Has(at) {
			continue
		}
		total += j.w[wFoothold] * (d.Count(coldwar.Faction, at) + 2*d.Count(coldwar.Alliance, at)) * here.value * j.alive[1] / 100
		if gain := j.development(s, p, here); d.Industry().Has(at) {
			total += gain
		} else {
			works.add(gain)
		}
		thrones.add(j.ambition(s, p, here))
	}
	spare := s.SpareFactories(p)
	total += works.best(spare) + j.w[wSpareFactory]*spare*j.left[2]/100 +
		thrones.best(s.Counters().AlliancePolitical-d.With(coldwar.PoliticalControl).Len())
	if j.learned == nil {
		return total
	}
	t := *j.learned
	countHoldings(&t, s, p, total)
	return total + t.Score()
}

// development is the worth of the actions that would lead from here to economic control, one a turn.
func (j *evaluator) development(s coldwar.Position, p coldwar.Power, here site) int {
	d, at := s.Side(p), here.at
	if d.With(coldwar.EconomicControl).Has(at) {
		return 0
	}
	var gains [planDepth]int
	turn := 1
	plan := func(needed bool, a coldwar.Action, earns, scores int) {
		if needed {
			gains[turn] = (earns*j.left[turn]+scores*j.alive[turn])*here.security/100 - a.Cost()*j.alive[turn]
			turn++
		}
	}
	plan(!d.Influence().Has(at), coldwar.EstablishFaction, 0, 0)
	plan(!d.With(coldwar.Factory).Has(at), coldwar.EstablishFactory, here.value, 0)
	if !s.RivalsWith(p, coldwar.EconomicControl).Has(at) {
		plan(!(d.With(coldwar.Alliance) | d.Rules()).Has(at), coldwar.EstablishAlliance, 0, 0)
		plan(true, coldwar.EstablishEconomic, here.value+here.penalties, coldwar.EconomicControl.Score())
		gains[turn-1] = gains[turn-1] * here.claim / 100
	}
	total := 0
	for turn--; turn > 0; turn-- {
		total = max(0, j.part(total+gains[turn], wPlan))
	}
	return total
}

// ambition is the worth of the actions that would lead from here to political control.
func (j *evaluator) ambition(s coldwar.Position, p coldwar.Power, here site) int {
	d, at := s.Side(p), here.at
	if d.Rules().Has(at) || !d.Influence().Has(at) {
		return 0
	}
	turn := 1 + d.Count(coldwar.Faction, at)
	if (d.With(coldwar.Military) &^ s.RivalsWith(p, coldwar.Military)).Has(at) {
		turn = 1
	}
	loot := here.value * oneIf(s.RivalsWith(p, coldwar.Factory).Has(at) && !d.Industry().Has(at))
	if s.RivalsWith(p, coldwar.EconomicControl).Has(at) {
		loot = 2 * here.value
	}
	own := here.value * (d.Count(coldwar.Factory, at) + 2*d.Count(coldwar.EconomicControl, at))
	// Where economic control is still to be had, development has counted the penalties.
	tribute := here.penalties * oneIf(s.RivalsWith(p, coldwar.EconomicControl).Has(at))
	gain := (coldwar.PoliticalControl.Score()-coldwar.EstablishPolitical.Cost())*j.alive[turn] +
		j.part((loot+tribute)*j.left[turn], wLoot) + j.part(own*j.left[turn], wSafety)
	if gain = j.part(gain*here.claim/100, wRulePlan); turn > 1 {
		gain = j.part(gain-coldwar.EstablishAlliance.Cost()*j.alive[1], wRulePlan)
	}
	return gain
}

// knownHoldings is a power's holdings, with all the pieces that they depend on: everyone's, in the regions where it has a marker.
type knownHoldings struct {
	set      bool
	pieces   [coldwar.PowerCount][coldwar.Vital - coldwar.Military]coldwar.Places
	noIncome coldwar.Places
	worth    int
}

// recallHoldings is [evaluator.holdings], without working out again what has not changed.
func (j *evaluator) recallHoldings(s coldwar.Position, p coldwar.Power) int {
	sites, known := s.Side(p).Influence()|s.Side(p).Industry(), &j.known[p]
	same := known.set && known.noIncome == s.NoIncome()&sites
	for owner := range known.pieces {
		d := s.Side(coldwar.Power(owner))
		for i := range known.pieces[owner] {
			if where := d.With(coldwar.Military+coldwar.Piece(i)) & sites; !known.set {
				known.pieces[owner][i] = where
			} else if known.pieces[owner][i] != where {
				return j.holdings(s, p)
			}
		}
	}
	switch {
	case !known.set:
		known.set, known.noIncome, known.worth = true, s.NoIncome()&sites, j.holdings(s, p)
	case !same:
		return j.holdings(s, p)
	}
	return known.worth
}
