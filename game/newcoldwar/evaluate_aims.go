package newcoldwar

import "math/bits"

// victoryPlan is a power's ways to an automatic victory: its own objectives, all
// that a rival could be holding, or a printed bot's three regions.
type victoryPlan struct {
	side Power
	aims []aim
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
	id    ObjectiveID
	vp    int
	needs []need
	// dependsOn is all that its needs depend on, and chance what they last came to.
	dependsOn dependencies
	chance int
}

// dependencies are parts of a position, as they bear on one power.
type dependencies struct {
	// efforts are its efforts in regions, and places the countries that it holds or could buy.
	efforts RegionSet
	places  PlaceSet
	// tracks are its prestige and the media. All else comes under rest, which is never taken to be unchanged.
	tracks, rest bool
}

func (a *dependencies) meet(b *dependencies) bool {
	return a.efforts&b.efforts != 0 || a.places.And(b.places).Any() || a.tracks && b.tracks || a.rest && b.rest
}

// need is a condition. Unless it is one of control, it is short by so many units of effort each.
type need struct {
	*step
	regions RegionSet
	// among and count are set for a number of countries.
	among PlaceSet
	count int
}

func (j *judge) victoryPlanOf(s *state, p Power) victoryPlan {
	me := &s.powers[p]
	a := victoryPlan{side: p, secret: me.secret.Len(), lacking: s.toWin() - me.declared.Len()}
	if s.automatic(p) {
		conquest := aim{dependsOn: dependencies{efforts: s.targetRegions(p)}}
		for r := range s.targetRegions(p).All() {
			conquest.needs = append(conquest.needs, need{regions: 1 << r})
		}
		a.aims, a.secret, a.lacking = []aim{conquest}, 1, 1
	} else if p == j.me {
		a.aims = s.aimsOf(me.secret)
	} else if a.secret > 0 {
		a.aims = s.aimsOf(s.possibleObjectives(p))
	}
	a.limit = min(j.w[wReach], 2*uncontrolled+j.opsLeft)
	switch {
	case int(s.turn)+a.lacking > LastTurn || a.lacking > 2:
		// An automatic victory is too late, or too far off to steer by.
	case a.lacking == 2:
		a.stake, a.secondStake = oneVP*j.w[wStep], oneVP*j.w[wSecond]*max(0, j.turnsLeft-4)
	case s.automatic(p):
		a.stake, a.limit = oneVP*j.w[wConquest], min(a.limit, j.w[wConquestReach])
	default:
		a.stake = oneVP * j.w[wWin]
		if p == j.me {
			a.stake += oneVP * j.w[wEarlyWin] * max(0, j.turnsLeft-2)
		}
	}
	return a
}

func (s *state) aimsOf(set ObjectiveSet) []aim {
	aims, needs := make([]aim, 0, set.Len()), make([]need, 0, 3*set.Len())
	for id := range set.All() {
		o, first := &s.board.objectives[id], len(needs)
		var on dependencies
		for i := range o.needs {
			n, st := need{step: &o.needs[i]}, o.needs[i]
			st.context = acting(o.owner)
			switch test := testRules[st.test].id; {
			case st.kind != stepIf || st.about != you:
				on.rest = true
			case st.test == controlsTest:
				n.regions = regionsOf(&st)
			case test == "holds":
				n.among = s.selected(&st)
				_, n.count = s.measure(st, st.context)
			case test == "prestige-above" || test == "media-above":
				on.tracks = true
			default:
				on.rest = true
			}
			on.efforts, on.places = on.efforts|n.regions, on.places.Or(n.among)
			needs = append(needs, n)
		}
		aims = append(aims, aim{id: id, vp: int(s.objectiveVP(id)), needs: needs[first:], dependsOn: on})
	}
	return aims
}

// needEffort is what a need still takes, and whether it is met.
func (j *judge) needEffort(s *state, p Power, n *need) (effort int, met bool) {
	if n.regions != 0 {
		effort = hopeless
		for left := n.regions; left != 0; left &= left - 1 {
			effort = min(effort, j.effort[p][bits.TrailingZeros(uint(left))])
		}
		return effort, effort < uncontrolled
	}
	if n.count > 0 {
		short := n.count - n.among.And(s.powers[p].held).Len()
		return j.prices[p].effort(short, n.among) + int(oneIf(short >= 0)), short <= 0
	}
	have, want := s.measure(*n.step, acting(p))
	if met = (have >= want) == (n.kind == stepIf); met {
		return 0, true
	}
	return 1 + 5*max(1, want-have)/2, false
}

// aimEffort is the sum for all its needs.
func (j *judge) aimEffort(s *state, p Power, a *aim) (effort int, met bool) {
	met = true
	for i := range a.needs {
		more, ok := j.needEffort(s, p, &a.needs[i])
		effort, met = effort+more, met && ok
	}
	return effort, met
}

// prospects relies on the efforts that mapProspects has just worked out.
func (a *victoryPlan) prospects(j *judge, s *state) int {
	if len(a.aims) == 0 {
		return 0
	}
	// Of its own aims, the two nearest are those to pursue.
	var points, chances, near, best, second int
	for i := range a.aims {
		one := &a.aims[i]
		if j.fresh || one.dependsOn.meet(&j.changed[a.side]) {
			effort, met := j.aimEffort(s, a.side, one)
			progress := closeness(effort, a.limit)
			if a.side == j.me {
				progress -= progress * (100 - progress) * j.w[wSteep] / 10000
			}
			if one.chance = progress * j.w[wObjective] / 100; met {
				one.chance += (100 - one.chance) * j.firm * j.firm / 10000
			}
		}
		chance := one.chance
		points, chances = points+chance*one.vp, chances+chance
		near += chance * chance / 100
		best, second = max(best, chance), max(second, min(best, chance))
	}
	if a.lacking == 1 && a.side != j.me {
		j.danger[a.side] = near * a.stake / 100 * a.secret / len(a.aims)
	}
	switch {
	case a.side != j.me:
		return j.raised((points+chances*a.stake/100)*a.secret/len(a.aims), wRivalAims)
	case a.lacking > 1:
		return points + ((best+second)*a.stake+second*a.secondStake)/100
	}
	return points + (best+second/4)*a.stake/100
}
