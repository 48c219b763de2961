package bots

import (
	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	ncw "brinkmanship/game/newcoldwar"
)

// The evaluation estimates each power's final score, in hundredths of a VP.

const oneVP = 100

// A weight is a percentage unless its name ends in a unit.
var (
	terms bot.Terms

	// What a seat minds of a rival's prospects, and more of its ally's or of the leader's.
	wRival  = terms.Add("rival", 3)
	wAlly   = terms.AddStep("ally", 0, 4)
	wLeader = terms.Add("leader", 28)

	// wLoss is what is lost each round, per thousand, of a country that costs the other bloc 1, 2 or more.
	wLoss = [3]bot.TermID{terms.Add("loss-1-permille", 110), terms.Add("loss-2-permille", 38), terms.Add("loss-3-permille", 9)}
	// wExposed is the cost of each VP held where the other bloc pays 1 OP, which invites a coup.
	wExposed = terms.Add("exposed", 30)
	// wReprisal is the chance that a coup is reversed, if that costs its victim 2 OPs.
	wReprisal = terms.Add("reprisal", 65)
	// wFeud is the same chance where the victim would gain more by that than its OPs are worth, whatever they are.
	wFeud = terms.Add("feud", 85)
	// wRetaking is the chance that a power takes back a country that it has been driven out of, for 1 OP.
	wRetaking = terms.Add("retaking", 60)
	// wLater is what a scoring or a check counts for beside the one before.
	wLater     = terms.AddStep("later", 87, 10)
	wRegion    = terms.Add("region", 55)
	wSubregion = terms.Add("subregion", 60)
	wAccess    = terms.Add("access-per-turn", 22)

	wPrestige = terms.Add("prestige", 100)
	wMedia    = terms.Add("media", 45)
	wOp       = terms.Add("op", 80)
	wReserve  = terms.Add("reserve", 100)
	wVeto     = terms.Add("veto-per-turn", 33)
	wCrisis   = terms.Add("crisis-vp", 8)

	// wWin is an automatic victory, and wStep an objective on the way to one.
	wWin       = terms.Add("win-vp", 80)
	wStep      = terms.Add("step-vp", 24)
	wObjective = terms.Add("objective", 85)
	wReach     = terms.Add("reach-ops", 26)
	// A printed bot spreads itself thin, so its three regions are feared only when it nearly has them.
	wConquest      = terms.Add("conquest-vp", 40)
	wConquestReach = terms.Add("conquest-reach-ops", 14)
	// wAlarm is what a seat minds of a rival's chance of victory at its next objective, leader or not.
	wAlarm = terms.Add("alarm", 110)

	// wPatience adds to wVeto, for each turn left, the chance that a worse event is yet to come.
	wPatience = terms.Add("veto-patience", 56)
	// wTruce is how much of its ally's prospects a seat counts as its own while the other bloc is one objective from winning.
	wTruce = terms.Add("truce", 25)

	// wOwnEvent is hundredths of a VP that favour an event over OPs, as many do more than the evaluation sees.
	wOwnEvent = terms.AddStep("own-event", 30, 70)

	// The rest are 0 for the normal bot.

	// wEnvy is the discount on VP already scored, for each turn in which rivals can go after the leader.
	wEnvy = terms.AddStep("envy-per-turn", 0, 2)
	// An automatic victory is worth more while a lead in VP foretells little. wSecond is for the
	// further of two objectives, and both are for each turn left after the fourth from last.
	wEarlyWin = terms.AddStep("win-vp-per-turn", 0, 6)
	wSecond   = terms.AddStep("second-vp-per-turn", 0, 6)
	// These are hundredths of a VP for each country that costs the other bloc 1 OP, for each of its
	// VP beyond the first, and for each country in the holder's orbit or in the other bloc's.
	wCheap      = terms.AddStep("cheap", 0, 15)
	wCheapPrize = terms.AddStep("cheap-prize", 0, 15)
	wOwnOrbit   = terms.AddStep("own-orbit", 0, 20)
	wEnemyOrbit = terms.AddStep("enemy-orbit", 0, 20)
	// wLateLeader adds to the concern with the leader as time runs out.
	wLateLeader = terms.AddStep("late-leader", 0, 8)
	// wRivalAims adds to what a rival's unseen objectives are taken to be worth.
	wRivalAims = terms.AddStep("rival-objectives", 0, 35)
	// wSteep makes the last steps to its own objective count for more than the first.
	wSteep = terms.AddStep("steep-objective", 0, 30)
	// wShaky is the share of a region's reward that is in doubt for each step short of a safe hold.
	wShaky = terms.AddStep("shaky-region", 0, 10)
	// These add to the reach within which a region is worth pursuing, and to the worth of countries,
	// of the lead in prestige and of the countries that the media shift.
	wRegionReach = terms.AddStep("region-reach-ops", 0, 6)
	wCountries   = terms.AddStep("countries", 0, 12)
	wFirstPlace  = terms.AddStep("prestige-lead", 0, 40)
	wMediaMove   = terms.AddStep("media-move", 0, 40)
	// These are hundredths of a VP that favour a card as it is sealed, for each round still to come:
	// for a rival's event set off, and for each OP, in a scoring turn or in another.
	wEarlyRivalEvent = terms.AddStep("early-rival-event", 0, 70)
	wEarlyOps        = [2]bot.TermID{terms.AddStep("early-ops", 0, 40), terms.AddStep("early-ops-scoring", 0, 50)}
)

// judge evaluates the positions that follow one decision. All that depends on the time
// left is fixed when it is made, so that they compare. Of secrets it reads only its own seat's.
type judge struct {
	w  bot.Weights
	me ncw.Power

	// turnsLeft counts this one, and opsLeft is what a power may yet spend.
	turnsLeft, opsLeft int
	// firm is the chance in a hundred that what stands now stands at the end of the turn.
	firm int
	// op is the worth of an OP, and holding that of each VP of a country, by wLoss's classes.
	op      int
	holding [3]int
	// scoring and check are the next of each.
	scoring, check upcoming

	aims [4]victoryPlan
	// concern is the percentage of each power's prospects that counts against each seat.
	concern [4][4]int
	mapCache
	// danger is the part of each rival's prospects that is an automatic victory close at hand.
	danger [4]int
	// valued counts the positions that it has evaluated.
	valued int
	// learned, if set, is an empty tally of the expert's corrections.
	learned *bot.Tally
}

// upcoming is the scorings, or the checks, that are to come.
type upcoming struct {
	// next and later weigh the first and all the others, and sure is the chance that the first finds things as they are.
	next, later, sure int
}

// judgeOf corrects the written prospects by a learned value, if it is given one.
func judgeOf(s ncw.Position, me ncw.Power, w bot.Weights, v *bot.Value) *judge {
	j := &judge{w: w, me: me, turnsLeft: ncw.LastTurn + 1 - s.Turn()}
	if v != nil {
		j.learned = new(v.Tally(stage(s)))
	}
	// Time is counted in quarters of a round, one for each card.
	cards := 4*max(0, ncw.Rounds-max(1, s.Round())) + s.Waiting().Len()
	if s.Round() == 0 || s.Round() <= ncw.Rounds && s.Resolving() == ncw.Nobody {
		cards += 2
	}
	j.firm, j.opsLeft = 100-5*cards, (cards+12*(j.turnsLeft-1))/2

	for turn := s.Turn(); turn <= ncw.LastTurn; turn++ {
		wait := cards + 12*(turn-s.Turn())
		switch turn % 3 {
		case 0:
			weight := j.scoring.add(wait, w[wLater])
			for class, loss := range wLoss {
				j.holding[class] += weight * 4000 / (4000 + max(0, w[loss])*wait)
			}
		case 2:
			if turn > s.Turn() || s.Round() <= ncw.Rounds {
				j.check.add(wait, w[wLater])
			}
		}
	}
	j.op = (oneVP + j.holding[1]) * w[wOp] / 100

	for _, p := range ncw.Powers {
		j.aims[p] = j.victoryPlanOf(s, p)
	}
	prospects := j.prospects(s)
	if v != nil {
		for _, p := range ncw.Powers {
			if p != me && !s.Automatic(p) {
				j.aims[p].suspect(s, *j.learned)
			}
		}
		prospects = j.prospects(s)
	}
	for _, p := range ncw.Powers {
		j.concern[p] = j.rivalry(p, prospects)
	}
	return j
}

// add counts one more, so many cards away, and returns its weight.
func (r *upcoming) add(wait, later int) int {
	if r.next == 0 {
		r.next, r.sure = 100, 1600/(16+wait)
		return r.next
	}
	if r.later > 0 {
		later = later * later / 100
	}
	r.later += later
	return later
}

// rivalry shares out a power's concern with the leader among those within 15 VP of its best rival.
func (j *judge) rivalry(p ncw.Power, prospects [4]int) (shares [4]int) {
	best, total := max(prospects[p^1], prospects[p^2], prospects[p^3]), 0
	rivals := ncw.Everyone &^ ncw.Only(p)
	for q := range rivals.All() {
		shares[q] = max(0, 15*oneVP+prospects[q]-best)
		total += shares[q]
	}
	// With little time left, nothing matters but passing the leader.
	concern := j.w[wLeader] * (10 + (12+j.w[wLateLeader])/j.turnsLeft) / 10
	for q := range rivals.All() {
		shares[q] = j.w[wRival] + concern*shares[q]/total
	}
	shares[p.Ally()] += j.w[wAlly]
	if (j.aims[p^2].nearVictory() || j.aims[p^3].nearVictory()) && !j.aims[p.Ally()].nearVictory() {
		shares[p.Ally()] = -j.w[wTruce]
	}
	return shares
}

// value is a power's prospects, less a share of its rivals'.
func (j *judge) value(s ncw.Position, p ncw.Power) int { return j.weigh(j.prospects(s), p) }

// weigh is a power's value of the position whose prospects have just been worked out.
func (j *judge) weigh(prospects [4]int, p ncw.Power) int {
	against := 0
	for q, share := range j.concern[p] {
		against += share * prospects[q]
		if ncw.Power(q) != p {
			against += j.w[wAlarm] * j.danger[q]
		}
	}
	return prospects[p] - against/100
}

func (j *judge) prospects(s ncw.Position) (each [4]int) {
	j.valued++
	each = j.mapProspects(s)
	media, leader := s.ScoringMedia(), s.PrestigeLeader()
	for _, p := range ncw.Powers {
		onMap, onTracks, ofAims := each[p], j.trackProspects(s, p, media, leader), j.aims[p].prospects(j, s)
		each[p] += (oneVP-j.w[wEnvy]*(j.turnsLeft-1))*s.VP(p) + onTracks + j.markers(s, p) + ofAims
		if j.learned != nil {
			each[p] += j.correction(s, p, onMap, onTracks)
		}
	}
	for i := range s.Effects() {
		if e := s.Effect(i); e.Kind() == ncw.Dividend || e.Ends() != 0 {
			for p := range e.Binds().All() {
				each[p] += j.lastingWorth(s, e, p)
			}
		}
	}
	for c := range s.Hand(j.me).And(s.Crises()).All() {
		if s.Owner(c) == j.me {
			each[j.me] -= oneVP * j.w[wCrisis]
		}
	}
	return each
}

// raised adds a term's percentage to a worth.
func (j *judge) raised(worth int, by bot.TermID) int { return worth + worth*j.w[by]/100 }

// boxWorth is what a check gives in a box, with the markers and OPs beside the VP.
func (j *judge) boxWorth(box int8) int {
	if box < 0 {
		return -j.boxWorth(-box)
	}
	return oneVP*int(ncw.BoxVP(box)) + j.op*[...]int{0, 3, 0, 2, 0, 6}[box]/4
}

// mediaMoveWorth is the VP of countries that a lead shifts before a scoring.
var mediaMoveWorth = [ncw.TrackEnd + 1]int{0, 150, 160, 220, 230, 380}

func (j *judge) trackProspects(s ncw.Position, p ncw.Power, scoringMedia int8, leader ncw.Power) int {
	// A box is worth about 2 VP at a check that is too far off to aim for.
	const boxAverage = 2 * oneVP
	b := p.Bloc()
	lead, box := s.MediaLead(b), s.CheckBox(p)
	prestige := j.check.next*(j.check.sure*j.boxWorth(box)+(100-j.check.sure)*boxAverage*int(box))/10000 +
		j.check.later*boxAverage*int(s.Prestige(p))/100
	if leader == p {
		prestige += j.raised(ncw.LeaderBonus*(j.check.next*j.check.sure/100+j.check.later/3), wFirstPlace)
	}

	// Halves of a step, as two reserves make one.
	halves := 2*int(lead) + s.MediaReserve(p) + s.MediaReserve(p.Ally())/2 - (s.MediaReserve(p^2)+s.MediaReserve(p^3))/2
	ahead := j.check.next*(100-j.check.sure)/100 + j.check.later + j.scoring.next*(100-j.scoring.sure)/100 + j.scoring.later
	move := j.raised(mediaMoveWorth[max(0, scoringMedia*b.Sign())]*j.holding[1]/100, wMediaMove)
	return prestige*j.w[wPrestige]/100 + halves*ahead*j.w[wMedia]/200 + move*j.scoring.sure/100
}

// markers values the reserve, the vetoes and the locks.
func (j *judge) markers(s ncw.Position, p ncw.Power) int {
	worth := 0
	if s.Reserve(p) < 0 {
		worth = -j.op * min(3, j.turnsLeft-1) / 12
	} else if !s.ScoringTurn() || s.Round() < ncw.Rounds {
		worth = s.Reserve(p) * j.op * j.w[wReserve] / 100
	}
	keeping := (j.w[wVeto] + j.w[wPatience]) * (j.turnsLeft - 1)
	worth += keeping*(s.Vetoes(p, 0)+2*s.Vetoes(p, 1)+2*s.Vetoes(p, 2))/2 + (keeping+3*oneVP)*s.Vetoes(p, ncw.PresidencyVeto)
	worth += j.w[wVeto] * max(0, 3-s.Turn()) * s.Vetoes(p, ncw.ExtraVeto)
	for r := range s.Locked(p).All() {
		worth -= j.w[wAccess] * (s.OpensOn(p, r) - s.Turn())
	}
	return worth
}

// lastingWorth values those lasting effects that the map and the tracks do not show.
func (j *judge) lastingWorth(s ncw.Position, e ncw.Effect, p ncw.Power) int {
	turns := j.turnsLeft
	if e.Ends() != 0 {
		turns = min(turns, e.Ends()-s.Turn()+1)
	}
	cards := ncw.Rounds*turns - min(ncw.Rounds, max(1, s.Round()))
	switch e.Kind() {
	case ncw.Dividend:
		if !e.Countries().Without(s.Held(p)).Any() {
			return oneVP * e.Amount() * turns * 4 / 5
		}
	case ncw.OpsBonus:
		return j.op * e.Amount() * cards * 2 / 3
	case ncw.TrackBan:
		return -j.op * cards / 10
	case ncw.MapBan:
		// What others cannot touch is safer.
		return -j.op * cards * min(6, e.Countries().And(s.Occupied()).Without(s.Held(p)).Len()) / 30
	}
	return 0
}

// Score, Stage and Part make a judge a [bot.Evaluator] of the questions that an event asks.

// Score counts OPs in hand too, so that an action's gain is net of its cost.
func (j *judge) Score(position rules.State, seat rules.Seat) int {
	s := ncw.Read(position)
	p := s.PowerAt(seat)
	value := j.value(s, p)
	if !s.Over() && s.Question().Spends() && s.Asked() == p {
		value += s.OpsLeft() * j.op / 2
	}
	return value
}

func (j *judge) Stage(position rules.State) bot.Stage {
	if position.Actor() < 0 {
		return bot.Horizon
	}
	switch ncw.Read(position).Question() {
	case ncw.AskConfirm, ncw.AskEscape:
		return bot.Declined
	case ncw.AskOption:
		return bot.Through
	case ncw.AskCountry, ncw.AskEventOps, ncw.AskMediaMove, ncw.AskDebt:
		return bot.Wide
	}
	return bot.Horizon
}

func (j *judge) Part(rules.State, rules.Move) bot.Part { return bot.Answer }
