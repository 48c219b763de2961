package bots

import (
	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/midnight"
)

// Scores are in the USA's favour. A victory marker is the measure of all the rest.
const (
	markerScore = 1200
	winScore    = 20 * markerScore
)

// mostEmbargo is the number of embargo markers beyond which more would never lapse in time to matter.
const mostEmbargo = 9

// evaluator scores positions close to one root. What changes slowly, such as the time
// left and what a spy or a technology is worth, it takes from the root alone.
type evaluator struct {
	root midnight.Table
	w    bot.Weights
	// timing adds the terms that only the hard bot has.
	timing bool
	// turns is the time left in hundredths of a turn, and hope the percentage of a
	// prospect that there is time to realise.
	turns, hope int
	// lands holds the score of each of the root's spaces, and sites what a spy
	// there would yield in a turn.
	lands  [midnight.MaxPlaces]int
	sites  [2][midnight.MaxPlaces]int
	prizes [2][midnight.MaxTechs]prize
	// costs and prices are the cubes and the money that each technology takes.
	costs, prices [midnight.MaxTechs]int8
	// world is the sum of lands, and armsRace the root's score for arms and technology.
	world, armsRace int
	// reformEffects is what the effects of the next reform would bring the USSR.
	reformEffects int
	// needGarrison is the countries that only an occupation would save from a reform that is due.
	needGarrison midnight.Places
	// learned, if set, is an empty tally of the expert's corrections. Those of the root's spaces are in corrections.
	learned     *bot.Tally
	corrections [midnight.MaxPlaces]int
	// recent keeps some of the scores that each space has had since the root, for a search meets the same ones again and again.
	recent [midnight.MaxPlaces][4]scoredLand
	// examined, if set, counts the positions that it scores.
	examined *int
}

// timeLeft is in hundredths of a turn.
func timeLeft(s midnight.Table) int {
	turns := 100 * int(s.LastTurn()-s.Turn())
	if s.BetweenDecks() {
		return turns + 100
	}
	return turns + min(100, 3*s.CardsLeft())
}

func newEvaluator(root rules.State, w bot.Weights, timing bool, v *bot.Value) *evaluator {
	s := midnight.TableOf(root)
	e := &evaluator{root: s, w: w, timing: timing, turns: timeLeft(s)}
	e.hope = max(0, min(100, e.turns*w[wHope]/130))
	if v != nil {
		e.learned = new(v.Tally(stage(e.turns)))
	}
	e.valueTechs()
	change := s.ReformProgress()
	e.reformEffects = progressScore(midnight.USSR)*change[midnight.USSR] - progressScore(midnight.USA)*change[midnight.USA]
	if _, due := e.dueReform(s); due && timing {
		e.needGarrison = s.SavedByOccupation()
	}
	for c := range s.Area().All() {
		l := s.Land(c)
		e.lands[c] = e.land(c, l)
		e.corrections[c] = e.landCorrection(c, &l, e.lands[c])
		e.world += e.lands[c] + e.corrections[c]
	}
	e.armsRace = e.armsAndTechnology(s)
	e.valueSites()
	return e
}

// forTurns multiplies a yield by the turns left, up to a limit.
func (e *evaluator) forTurns(yield, limit int) int { return yield * min(e.turns, 100*limit) / 100 }

func (e *evaluator) hoped(score int) int { return score * e.hope / 100 }

// progressScore is the score of one step on a side's progress track.
func progressScore(p midnight.Power) int { return markerScore / int(p.Lap()) }

// favour turns a score in the USA's favour into one in a side's favour, and back.
func favour(p midnight.Power, score int) int { return score * int(p.Sign()) }

func oneIf(b bool) int8 {
	if b {
		return 1
	}
	return 0
}

func (e *evaluator) Score(position rules.State, seat rules.Seat) int {
	s := midnight.TableOf(position)
	if e.examined != nil {
		*e.examined++
	}
	if winner, over := s.Winner(); over {
		if winner == midnight.Neither {
			return 0
		}
		return favour(midnight.Power(seat), favour(winner, winScore))
	}
	parts, score := e.tracks(s), e.world
	for _, part := range parts {
		score += part
	}
	if e.learned != nil {
		t := *e.learned
		e.countTracks(&t, s, &parts)
		score += t.Score()
	}
	changed := s.ChangedSince(e.root)
	for c := range changed.All() {
		score += e.correctedLand(c, s.Land(c)) - e.lands[c] - e.corrections[c]
	}
	if s.SameArms(e.root) {
		score += e.armsRace
	} else {
		score += e.armsAndTechnology(s)
	}
	for _, p := range midnight.Powers {
		score += favour(p, e.followUps(s, p))
	}
	return favour(midnight.Power(seat), score+e.pending(s))
}

// tracks scores, in parts, all that is neither the map nor arms and technology.
func (e *evaluator) tracks(s midnight.Table) (parts [writtenParts]int) {
	parts[0], parts[1], parts[2] = e.victory(s), e.finance(s), -e.sovietSystem(s)
	if e.timing {
		parts[3], parts[4], parts[5] = e.brink(s), e.credit(s), -e.sovietTiming(s)
	}
	for _, p := range midnight.Powers {
		me := s.Mat(p)
		owed := max(e.hoped(e.w[wOwed]), e.w[wOwed]*int(oneIf(me.Money > 0))) * int(me.Owed)
		parts[6] += favour(p, e.spies(s, p))
		parts[7] += favour(p, e.w[wReroll]*int(me.Rerolls)+e.w[wMoney]*int(me.Money)-owed)
	}
	return parts
}

func (e *evaluator) armsAndTechnology(s midnight.Table) int {
	written := e.arms(s) + e.technology(s, midnight.USA) - e.technology(s, midnight.USSR)
	if e.learned == nil {
		return written
	}
	t := *e.learned
	e.countArms(&t, s, written)
	return written + t.Score()
}

// landCorrection is what the expert adds to the written score of a space.
func (e *evaluator) landCorrection(c midnight.Place, l *midnight.Land, written int) int {
	if e.learned == nil {
		return 0
	}
	t := *e.learned
	countLand(&t, e.root, c, l, written)
	return t.Score()
}

func (e *evaluator) correctedLand(c midnight.Place, l midnight.Land) int {
	slot := int(l.Influence+3*l.Investment+2*l.Unrest+l.Spies[midnight.USA]+l.Spies[midnight.USSR]) & (len(e.recent[c]) - 1)
	known := &e.recent[c][slot]
	if !known.set || known.land != l {
		written := e.land(c, l)
		*known = scoredLand{l, true, int32(written + e.landCorrection(c, &l, written))}
	}
	return int(known.score)
}

// scoredLand is the pieces on a space, and their corrected score.
type scoredLand struct {
	land  midnight.Land
	set   bool
	score int32
}

// victory scores the markers and progress, and a lead that would end the game.
func (e *evaluator) victory(s midnight.Table) int {
	score := markerScore * int(s.Lead(midnight.USA))
	for _, p := range midnight.Powers {
		score += favour(p, progressScore(p)*int(s.Mat(p).Progress)*(e.w[wProgress]+e.hope)/300)
		if s.AtStake() && s.Lead(p) >= midnight.DecisiveLead {
			score += favour(p, e.w[wDecisive])
		}
	}
	return score
}

// arms scores the strategic tracks and the weapons not yet built.
func (e *evaluator) arms(s midnight.Table) int {
	balance := int(s.Arsenal(midnight.USA) - s.Arsenal(midnight.USSR))
	end := int(s.NuclearEnd())
	score := e.hoped(e.w[wNuclear]*max(-end, min(end, balance))) + e.conventional(s.Outlook().Conventional) + e.navalStep()*int(s.Outlook().Naval)
	for _, p := range midnight.Powers {
		// The marker at the end of the track is easily lost to an enemy who can build.
		if beyond := favour(p, balance) - end; beyond >= 0 && s.CanBuild(p.Enemy()) {
			score -= favour(p, e.nuclearRisk()/e.buildsToUnseat(s, p, beyond))
		}
		own := e.intelligenceStep() * int(s.Intelligence(p))
		for u := range midnight.UnitKinds {
			own += e.hoped(e.unit(u)) * int(s.Pool(p, u))
		}
		if e.timing {
			own += e.rebuilding(s, p)
		}
		score += favour(p, own+e.firstStrike(s, p))
	}
	return score
}

// firstStrike scores the unrest that a side's deployed nukes will cause.
func (e *evaluator) firstStrike(s midnight.Table, p midnight.Power) int {
	threat := s.Threat(p)
	if threat == 0 || s.Has(p.Enemy(), midnight.SecondStrike) {
		return 0
	}
	answer := s.Threat(p.Enemy())
	return e.forTurns(e.w[wThreat], 3) * int(max(0, threat-answer))
}

func (e *evaluator) unit(u midnight.Unit) int {
	if u == midnight.Bunker {
		return e.w[wBunker]
	}
	return e.w[wWeapon] + e.w[wStrength]*int(u.Strength())
}

// conventional scores that balance. Attacks cost the USA unrest, so its lead is worth less.
func (e *evaluator) conventional(balance int8) int {
	if balance >= 0 {
		return e.forTurns(e.w[wUSLead]*int(balance), 4)
	}
	return -e.forTurns(e.w[wSovietLead[min(3, -balance)-1]], 4)
}

// conventionalStep is what a side gains by the next step on that balance.
func (e *evaluator) conventionalStep(p midnight.Power) int {
	now := e.root.Outlook().Conventional
	return max(e.forTurns(15, 4), favour(p, e.conventional(now+p.Sign())-e.conventional(now)))
}

func (e *evaluator) navalStep() int        { return e.forTurns(e.w[wNaval], 4) }
func (e *evaluator) intelligenceStep() int { return e.forTurns(e.w[wIntelligence], 6) }

// finance scores the debt and the president. The debt eases by itself, so its
// markers count by where the marker will be when the game ends.
func (e *evaluator) finance(s midnight.Table) int {
	ends := int(e.root.LastTurn()-e.root.Turn()) + 1
	if e.root.BetweenDecks() {
		ends++
	}
	box, best, award := s.Debt()
	score := e.hoped(e.w[wDebt]) * box
	switch short := best - box - ends; {
	case award == midnight.USA:
	case short <= 0:
		score += markerScore * max(80, 101-4*ends) / 100
	default:
		score += markerScore * max(0, min(75, 50+17*ends-25*short)) * e.w[wDebtStar] / 10000
	}
	if award == midnight.USSR && ends > 2 {
		score += markerScore * 8 / 10
	}
	for p, n := range s.President() {
		score += e.w[wPresident[p]] * int(n)
	}
	return score
}

// sovietSystem scores reform, oil and trade, in the USSR's favour.
func (e *evaluator) sovietSystem(s midnight.Table) int {
	economy := s.SovietEconomy()
	reforms, cubes := s.Reforms()
	score := e.forTurns(e.w[wOil], 8) * []int{0, 33, 100, 200}[economy.OilProduction] * (1 + int(economy.OilPrice)) / 200
	score += e.hoped(e.w[wOilEquipment]*int(oneIf(economy.OilEquipment && economy.OilProduction < midnight.PeakOil)) +
		e.w[wTradeItem]*int(economy.TradeItems) - e.w[wEmbargo]*int(min(mostEmbargo, economy.Embargo)) + e.w[wReformBox]*int(reforms))
	if box, ok := s.NextReform(); ok {
		gain := max(markerScore*int(oneIf(box.Award)), 300) + e.reformEffects - e.w[wReformUnrest]*int(box.Unrest)
		// Spare cubes add nothing to a welcome reform, but each makes an unwelcome one harder to stop.
		if gain > 0 {
			cubes = min(cubes, box.Cost)
		}
		score += gain * int(cubes) / int(box.Cost) * e.w[wReform] / 100
	}
	return score
}

// pending scores the research cubes that wait on the stack to be placed.
func (e *evaluator) pending(s midnight.Table) int {
	score := 0
	for i := 0; s.Pending(i).Kind == researchStep; i++ {
		score += favour(s.Pending(i).Side, e.hoped(e.w[wCube])*int(s.Pending(i).Amount))
	}
	return score
}
