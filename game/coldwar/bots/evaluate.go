package bots

import (
	"brinkmanship/engine/bot"
	"brinkmanship/game/coldwar"
)

// sp is one strategic point of final score, on the scale that bots reckon in.
const sp = 100

// terms are the numbers that bots play by. Those below that are not sums are percentages.
var terms bot.Terms

var (
	// How much a rival's gain hurts: any rival's, and the strongest one's besides.
	wRival  = terms.Add("rival", 12)
	wLeader = terms.Add("leader", 22)
	// wRunaway is added for a rival that leads the mean of the other three by wRunawayLead, and in part for less.
	wRunaway     = terms.Add("runaway", 25)
	wRunawayLead = terms.Add("runaway-lead", 70*sp)
	// wSpite is added for the most ill will, and wCommonCause for a power that it has promised to oppose.
	wSpite       = terms.Add("spite", 8)
	wCommonCause = terms.Add("common-cause", 15)

	// wPlan is what is left of a gain for each action that must come first.
	wPlan     = terms.AddStep("plan", 45, 8)
	wRulePlan = terms.AddStep("throne-plan", 30, 8)
	wCrowd    = terms.Add("crowd", 50)
	wLoot     = terms.Add("loot", 50)
	wSafety   = terms.Add("safety", 20)

	// How much of a marker's future is left: where nobody rules, under its owner's
	// rule and under a rival's, and what each rival's bid for rule takes from it.
	wOpen      = terms.AddStep("open", 80, 6)
	wRuled     = terms.AddStep("ruled", 95, 5)
	wDoomed    = terms.Add("doomed", 15)
	wContested = terms.Add("contested", 8)
	wMartial   = terms.AddStep("martial", 90, 6)
	// wVolatile is what is left of those, short of ruling, in a region where governments keep falling.
	wVolatile  = terms.AddStep("volatile", 75, 8)
	wVitalRisk = terms.Add("vital-risk", 20)
	// wExposure is the share of the penalties that it expects to pay for a vital region that it has not secured.
	wExposure     = terms.Add("exposure", 20)
	wSpareFactory = terms.Add("spare-factory", 70)

	// wReserve is the premium on each of the first wReserveSize points, which pay for answers and bids.
	wReserve     = terms.Add("reserve", 20)
	wReserveSize = terms.Add("reserve-size", 8)
	// wCapital is that on each of the first wCapitalSize that it will have next turn, while there is time to invest.
	wCapital     = terms.Add("capital", 40)
	wCapitalSize = terms.Add("capital-size", 30)
	wOperative   = terms.Add("operative", 300)
	wMilitary    = terms.Add("military", 300)
	wFoothold    = terms.Add("foothold", 4)

	wCard          = terms.Add("card", 100)
	wMole          = terms.Add("card-mole", 250)
	wAnswersAll    = terms.Add("card-answers-all", 160)
	wAnswersAction = terms.Add("card-answers-action", 120)
	wAnswersCard   = terms.Add("card-answers-card", 80)
	wStarts        = terms.Add("card-starts", 60)
	wTopples       = terms.Add("card-topples", 200)
	wDuplicate     = terms.AddStep("card-duplicate", 65, 10)
)

// planDepth is the most actions that a region's development takes, and one more.
const planDepth = 6

// evaluator values positions near the one that it was made for.
type evaluator struct {
	w bot.Weights
	// alive is the chance in a hundred that the game lasts so many more turns, and
	// left the growth turns to expect from then on, in hundredths.
	alive, left [planDepth]int
	// standing is each power's worth in that position.
	standing [coldwar.PowerCount]int
	// hostility is how much, in a hundred, each power minds the gain of each other.
	hostility [coldwar.PowerCount][coldwar.PowerCount]int
	// excluded are regions whose prospects are left out of the reckoning.
	excluded coldwar.Places
	// known keeps what holdings gave for each power in the first position, which most supposed moves leave as it was.
	known      [coldwar.PowerCount]knownHoldings
	knownWorth [coldwar.PowerCount]knownWorth
	// examined counts the positions that it has scored.
	examined int
	// learned, if set, is an empty tally of the expert's corrections.
	learned *bot.Tally
}

// timed returns an evaluator that knows only how long the game may last.
func timed(s coldwar.Position, w bot.Weights) *evaluator {
	j := &evaluator{w: w}
	for last, chance := range s.EndOdds() {
		for ahead := range planDepth {
			if turns := last - max(1, s.Turn()) - ahead + 1; turns > 0 {
				j.alive[ahead] += int(chance) / (coldwar.Certain / 4096)
				j.left[ahead] += int(chance) / (coldwar.Certain / 4096) * turns
			}
		}
	}
	for ahead := range planDepth {
		j.alive[ahead], j.left[ahead] = (j.alive[ahead]*100+2048)/4096, (j.left[ahead]*100+2048)/4096
	}
	return j
}

// evaluatorOf corrects the written worth by a learned value, if it is given one.
func evaluatorOf(s coldwar.Position, w bot.Weights, v *bot.Value) *evaluator {
	j := timed(s, w)
	if v != nil {
		j.learned = new(v.Tally(j.stage()))
	}
	for _, p := range coldwar.Powers {
		j.standing[p] = j.worth(s, p)
	}
	for _, p := range coldwar.Powers {
		for _, rival := range p.Rivals() {
			j.hostility[p][rival] = j.threat(s, p, rival)
		}
		if v != nil {
			j.balanceHostility(p, v)
		}
	}
	return j
}

func (j *evaluator) part(n int, percent bot.TermID) int { return n * j.w[percent] / 100 }

// strongest is the rival that stood best.
func (j *evaluator) strongest(p coldwar.Power) coldwar.Power {
	best := p.After(1)
	for _, rival := range p.Rivals() {
		if j.standing[rival] > j.standing[best] {
			best = rival
		}
	}
	return best
}

// threat is how much a power minds a rival's gain. One that is out of the race hardly matters, so
// nothing is spent on kicking it, and one that is running away matters almost as much as itself.
func (j *evaluator) threat(s coldwar.Position, p, rival coldwar.Power) int {
	best, others := 0, 0
	for _, other := range rival.Rivals() {
		best, others = max(best, j.standing[other]), others+j.standing[other]
	}
	span := max(sp, j.w[wRunawayLead])
	behind, ahead := max(0, min(span, best-j.standing[rival])), max(0, min(span, j.standing[rival]-others/(coldwar.PowerCount-1)))
	threat := j.w[wRival]*(span-2*behind)/span + j.w[wRunaway]*ahead/span - j.w[wSpite]*min(0, s.Side(p).Goodwill(rival))/coldwar.MaxGoodwill
	if rival == j.strongest(p) {
		threat += j.w[wLeader] * (span - behind) / span
	}
	for _, partner := range p.Rivals() {
		if pact, stands := s.Promise(p, partner, coldwar.JoinAgainst); stands && pact.Against == rival {
			return threat + j.w[wCommonCause]
		}
	}
	return threat
}

// score is a power's own worth, less a share of its rivals'.
func (j *evaluator) score(s coldwar.Position, p coldwar.Power) int {
	j.examined++
	total := j.worth(s, p)
	for _, rival := range p.Rivals() {
		total -= j.worth(s, rival) * j.hostility[p][rival] / 100
	}
	return total
}

// cardWorth is what it is worth to a power to hold a card, if it has some like it already.
func (j *evaluator) cardWorth(c coldwar.CardFace, p coldwar.Power, held int) int {
	worth := j.w[wStarts]*oneIf(c.Starts != coldwar.NoAction) + j.w[wAnswersAll]*oneIf(c.AnswersAll) +
		j.w[wAnswersAction]*oneIf(c.AnswersActions) + j.w[wAnswersCard]*oneIf(c.AnswersCards) +
		j.w[wMole]*oneIf(c.MoleIn != coldwar.Nobody && c.MoleIn != p)
	for range held {
		worth = j.part(worth, wDuplicate)
	}
	return worth
}

// keepWorth is cardWorth, and more for a first coup or insurgency: its chance is rare, so it is kept until then and not grudged when it comes.
func (j *evaluator) keepWorth(c coldwar.CardFace, p coldwar.Power, held int) int {
	return j.cardWorth(c, p, held) + j.w[wTopples]*oneIf(held == 0 && (c.Starts == coldwar.Coup || c.Starts == coldwar.Insurgency))
}

// outlay is what playing a card from hand gives up, beyond its price.
func (j *evaluator) outlay(s coldwar.Position, p coldwar.Power, c coldwar.CardID) int {
	return j.cardWorth(s.Card(c), p, s.Side(p).Hand().Count(c)-1) * (50 + j.alive[1]) / 150
}

// cash is the worth of some points, and the premium on what a power will have to invest next turn.
func (j *evaluator) cash(s coldwar.Position, p coldwar.Power, points int) int {
	next := capital(s, p, points)
	worth := sp*points + j.w[wReserve]*min(points, j.w[wReserveSize])*j.alive[1]/100 + j.w[wCapital]*min(next, j.w[wCapitalSize])*min(j.left[2], 500)/500
	if j.learned == nil {
		return worth
	}
	t := *j.learned
	countCash(&t, points, next)
	return worth + t.Score()
}

// capital is what a power with some points would have after the growth turn.
func capital(s coldwar.Position, p coldwar.Power, points int) int {
	points += s.Income(p)
	for _, rival := range p.Rivals() {
		points += coldwar.Penalty * (s.Dues(rival, p).Len() - s.Dues(p, rival).Len())
	}
	return max(0, points)
}

// spending is what a payment takes from a power's worth.
func (j *evaluator) spending(s coldwar.Position, p coldwar.Power, cost int) int {
	points := s.Side(p).Points()
	return j.cash(s, p, points) - j.cash(s, p, points-max(0, cost-(s.Funds(p)-points)))
}

// worth estimates a power's final score from public facts.
func (j *evaluator) worth(s coldwar.Position, p coldwar.Power) int {
	if s.Over() {
		return sp * s.Score(p)
	}
	known := &j.knownWorth[p]
	if !known.set {
		*known = knownWorth{true, groundsOf(s, p), j.freshWorth(s, p)}
	} else if known.grounds != groundsOf(s, p) {
		return j.freshWorth(s, p)
	}
	return known.worth
}

// knownWorth is a power's worth in the first position, which most of another power's moves leave as it was.
type knownWorth struct {
	set     bool
	grounds grounds
	worth   int
}

// grounds is all that a power's worth depends on and that a supposed move can change.
type grounds struct {
	// pieces are everyone's but the diplomats, where the power has a marker or could pay a penalty.
	pieces        [coldwar.PowerCount][coldwar.Vital - coldwar.Agent]coldwar.Places
	noIncome      coldwar.Places
	points, cards int
	units         [coldwar.UnitKinds]int
}

func groundsOf(s coldwar.Position, p coldwar.Power) (g grounds) {
	d := s.Side(p)
	matters := d.Influence() | d.Industry() | s.PenaltyRegions(p)
	for _, owner := range coldwar.Powers {
		for i := range g.pieces[owner] {
			g.pieces[owner][i] = s.Side(owner).With(coldwar.Agent+coldwar.Piece(i)) & matters
		}
	}
	g.pieces[p][0] = 0
	g.noIncome, g.points, g.cards = s.NoIncome()&matters, d.Points(), d.Hand().Size()
	g.units = [...]int{d.Fielded(coldwar.Diplomat), d.Fielded(coldwar.Agent), d.Fielded(coldwar.Military)}
	return g
}

func (j *evaluator) freshWorth(s coldwar.Position, p coldwar.Power) int {
	d := s.Side(p)
	kit := j.w[wOperative]*(d.Fielded(coldwar.Diplomat)+d.Fielded(coldwar.Agent)) + j.w[wCard]*d.Hand().Size() +
		j.w[wMilitary]*(d.Fielded(coldwar.Military)+d.With(coldwar.MilitaryControl).Len())
	liabilities := j.liabilities(s, p)
	worth := j.cash(s, p, d.Points()) + kit*min(j.left[1], 300)/300 + j.recallHoldings(s, p) - liabilities
	if j.learned == nil {
		return worth
	}
	t := *j.learned
	countMeans(&t, s, p, liabilities)
	return worth + t.Score()
}

// liabilities are the penalties that a power pays, and may come to pay.
func (j *evaluator) liabilities(s coldwar.Position, p coldwar.Power) (total int) {
	ruled := s.AnyoneWith(coldwar.PoliticalControl) | s.AnyoneWith(coldwar.MilitaryControl)
	own := s.Side(p)
	open := own.With(coldwar.Vital) &^ ruled &^ s.RivalsWith(p, coldwar.EconomicControl)
	exposure := 4*open.Len() - (open & own.Influence()).Len() - (open & own.With(coldwar.Alliance)).Len() - (open & own.With(coldwar.EconomicControl)).Len()
	total = j.part(coldwar.Penalty*j.left[1]*exposure/4, wExposure)
	for _, rival := range p.Rivals() {
		d := s.Side(rival)
		for at := range s.Dues(p, rival).All() {
			total += coldwar.Penalty * j.left[0] * j.security(s, rival, at) / 100
		}
		looming := s.PenaltyRegions(p) & (d.With(coldwar.Alliance) | d.With(coldwar.Factory)&d.With(coldwar.Faction)) &^ d.Controls() &^ ruled
		total += j.part(coldwar.Penalty*j.left[1]*looming.Len(), wVitalRisk)
	}
	return total
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
