package bots

import ncw "brinkmanship/game/newcoldwar"

// victoryPlan is a power's ways to an automatic victory: its own objectives, all
// that a rival could be holding, or a printed bot's three regions.
type victoryPlan struct {
	side ncw.Power
	aims []aim
	// printed is set for a printed bot.
	printed bool
	// secret is how many of the aims it really has, and lacking how many it must yet achieve.
	secret, lacking int
	// stake is the worth of achieving one, apart from its VP.
	stake int
	// secondStake is added for the further of the two that it must achieve.
	secondStake int
	// limit is the effort beyond which an aim is out of reach.
	limit int
}

// aim is an objective, with its needs ready to be measured.
type aim struct {
	id    ncw.ObjectiveID
	vp    int
	needs []ncw.Need
	// dependsOn is all that its needs depend on, and effort and chance what they last came to.
	dependsOn      dependencies
	effort, chance int
	met            bool
	// belief is the part of [surely] by which the power is taken to hold it, and correction what the expert adds if it does.
	belief, correction int
}

// surely is the belief in a power's own objectives.
const surely = 1 << 10

// dependencies are parts of a position, as they bear on one power.
type dependencies struct {
	// efforts are its efforts in regions, and places the countries that it holds or could buy.
	efforts ncw.RegionSet
	places  ncw.PlaceSet
	// tracks are its prestige and the media. All else comes under rest, which is never taken to be unchanged.
	tracks, rest bool
}

func (a *dependencies) meet(b *dependencies) bool {
	return a.efforts&b.efforts != 0 || a.places.And(b.places).Any() || a.tracks && b.tracks || a.rest && b.rest
}

func (j *judge) victoryPlanOf(s ncw.Position, p ncw.Power) victoryPlan {
	a := victoryPlan{side: p, printed: s.Automatic(p), secret: s.Secret(p).Len(), lacking: s.ObjectivesLacking(p)}
	if s.Automatic(p) {
		conquest := aim{dependsOn: dependencies{efforts: s.TargetRegions(p)}}
		for r := range s.TargetRegions(p).All() {
			conquest.needs = append(conquest.needs, ncw.Need{Regions: 1 << r})
		}
		a.aims, a.secret, a.lacking = []aim{conquest}, 1, 1
	} else if p == j.me {
		a.aims = aimsOf(s, s.Secret(p))
	} else if a.secret > 0 {
		a.aims = aimsOf(s, s.PossibleObjectives(p))
	}
	for i := range a.aims {
		a.aims[i].belief = surely * a.secret / len(a.aims)
	}
	a.limit = min(j.w[wReach], 2*uncontrolled+j.opsLeft)
	switch {
	case s.Turn()+a.lacking > ncw.LastTurn || a.lacking > 2:
		// An automatic victory is too late, or too far off to steer by.
	case a.lacking == 2:
		a.stake, a.secondStake = oneVP*j.w[wStep], oneVP*j.w[wSecond]*max(0, j.turnsLeft-4)
	case s.Automatic(p):
		a.stake, a.limit = oneVP*j.w[wConquest], min(a.limit, j.w[wConquestReach])
	default:
		a.stake = oneVP * j.w[wWin]
		if p == j.me {
			a.stake += oneVP * j.w[wEarlyWin] * max(0, j.turnsLeft-2)
		}
	}
	return a
}

// nearVictory reports whether a player's next objective would end the game.
func (a *victoryPlan) nearVictory() bool { return a.lacking == 1 && a.stake > 0 && !a.printed }

func aimsOf(s ncw.Position, set ncw.ObjectiveSet) []aim {
	aims, needs := make([]aim, 0, set.Len()), make([]ncw.Need, 0, 3*set.Len())
	for id := range set.All() {
		first := len(needs)
		needs = s.Needs(needs, id)
		var on dependencies
		for _, n := range needs[first:] {
			on.efforts, on.places = on.efforts|n.Regions, on.places.Or(n.Among)
			on.tracks = on.tracks || n.OnTrack
			on.rest = on.rest || n.Regions == 0 && n.Count == 0 && !n.OnTrack
		}
		aims = append(aims, aim{id: id, vp: s.ObjectiveVP(id), needs: needs[first:], dependsOn: on})
	}
	return aims
}

// needEffort is what a need still takes, and whether it is met.
func (j *judge) needEffort(s ncw.Position, p ncw.Power, n *ncw.Need) (effort int, met bool) {
	if n.Regions != 0 {
		effort = hopeless
		for left := n.Regions; left != 0; left &= left - 1 {
			effort = min(effort, j.effort[p][left.First()])
		}
		return effort, effort < uncontrolled
	}
	if n.Count > 0 {
		short := n.Count - n.Among.And(s.Held(p)).Len()
		return j.prices[p].effort(short, n.Among) + oneIf(short >= 0), short <= 0
	}
	if short := s.Shortfall(p, n); short > 0 {
		return 1 + 5*short/2, false
	}
	return 0, true
}

// aimEffort is the sum for all its needs.
func (j *judge) aimEffort(s ncw.Position, p ncw.Power, a *aim) (effort int, met bool) {
	met = true
	for i := range a.needs {
		more, ok := j.needEffort(s, p, &a.needs[i])
		effort, met = effort+more, met && ok
	}
	return effort, met
}

// prospects relies on the efforts that mapProspects has just worked out.
func (a *victoryPlan) prospects(j *judge, s ncw.Position) int {
	if len(a.aims) == 0 {
		return 0
	}
	// Of its own aims, the two nearest are those to pursue.
	var points, chances, near, best, second int
	for i := range a.aims {
		one := &a.aims[i]
		if j.fresh || one.dependsOn.meet(&j.changed[a.side]) {
			effort, met := j.aimEffort(s, a.side, one)
			one.effort, one.met = effort, met
			progress := closeness(effort, a.limit)
			if a.side == j.me {
				progress -= progress * (100 - progress) * j.w[wSteep] / 10000
			}
			if one.chance = progress * j.w[wObjective] / 100; met {
				one.chance += (100 - one.chance) * j.firm * j.firm / 10000
			}
			if j.learned != nil && !a.printed {
				t := *j.learned
				a.countAim(&t, s, one)
				one.correction = t.Score()
			}
		}
		chance := one.chance
		points, chances = points+one.belief*chance*one.vp, chances+one.belief*chance
		near += one.belief * chance * chance / 100
		best, second = max(best, chance), max(second, min(best, chance))
	}
	if points /= surely; a.lacking == 1 && a.side != j.me {
		j.danger[a.side] = near * a.stake / 100 / surely
	}
	switch {
	case a.side != j.me:
		return j.raised(points+chances*a.stake/100/surely, wRivalAims)
	case a.lacking > 1:
		return points + ((best+second)*a.stake+second*a.secondStake)/100
	}
	return points + (best+second/4)*a.stake/100
}
