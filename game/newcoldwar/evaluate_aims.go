package newcoldwar

// ambition is a power's ways to an automatic victory: its own objectives, all
// that a rival could be holding, or a printed bot's three regions.
type ambition struct {
	side power
	aims []aim
	// secret is how many of the aims it really has, and lacking how many it must yet achieve.
	secret, lacking int
	// stake is the worth of achieving one, apart from its VP.
	stake int
	// limit is the effort beyond which an aim is out of reach.
	limit int
}

// aim is an objective, with its needs ready to be measured.
type aim struct {
	id    objectiveID
	vp    int
	needs []need
}

// need is a condition. Unless it is one of control, it is short by so many units of effort each.
type need struct {
	*step
	regions regions
	// among and count are set for a number of countries.
	among places
	count int
}

func (j *judge) ambitionOf(s *state, p power) ambition {
	me := &s.powers[p]
	a := ambition{side: p, secret: me.secret.count(), lacking: s.toWin() - me.declared.count()}
	if s.automatic(p) {
		var conquest aim
		for r := range s.targetRegions(p).all() {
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
	case int(s.turn)+a.lacking > lastTurn || a.lacking > 2:
		// An automatic victory is too late, or too far off to steer by.
	case a.lacking == 2:
		a.stake = oneVP * j.w[wStep]
	case s.automatic(p):
		a.stake, a.limit = oneVP*j.w[wConquest], min(a.limit, j.w[wConquestReach])
	default:
		a.stake = oneVP * j.w[wWin]
	}
	return a
}

func (s *state) aimsOf(set objectives) []aim {
	aims, needs := make([]aim, 0, set.count()), make([]need, 0, 3*set.count())
	for id := range set.all() {
		o, first := &s.board.objectives[id], len(needs)
		for i := range o.needs {
			n, st := need{step: &o.needs[i]}, o.needs[i]
			switch st.context = acting(o.owner); {
			case st.op != opIf || st.about != you:
			case st.test == controlsTest:
				n.regions = regionsOf(&st)
			case testRules[st.test].id == "holds":
				n.among = s.selected(&st)
				_, n.count = s.measure(st, st.context)
			}
			needs = append(needs, n)
		}
		aims = append(aims, aim{id, int(s.objectiveVP(id)), needs[first:]})
	}
	return aims
}

// needEffort is what a need still takes, and whether it is met.
func (j *judge) needEffort(s *state, p power, n *need) (effort int, met bool) {
	if n.regions != 0 {
		effort = hopeless
		for r := range n.regions.all() {
			effort = min(effort, j.effort[p][r])
		}
		return effort, effort < uncontrolled
	}
	if n.count > 0 {
		short := n.count - n.among.and(s.powers[p].held).count()
		return j.markets[p].effort(short, n.among) + int(oneIf(short >= 0)), short <= 0
	}
	have, want := s.measure(*n.step, acting(p))
	if met = (have >= want) == (n.op == opIf); met {
		return 0, true
	}
	return 1 + 5*max(1, want-have)/2, false
}

// aimEffort is the sum for all its needs.
func (j *judge) aimEffort(s *state, p power, a *aim) (effort int, met bool) {
	met = true
	for i := range a.needs {
		more, ok := j.needEffort(s, p, &a.needs[i])
		effort, met = effort+more, met && ok
	}
	return effort, met
}

// prospects relies on the efforts that mapProspects has just worked out.
func (a *ambition) prospects(j *judge, s *state) int {
	if len(a.aims) == 0 {
		return 0
	}
	// Of its own aims, the two nearest are those to pursue.
	var points, chances, near, best, second int
	for i := range a.aims {
		effort, met := j.aimEffort(s, a.side, &a.aims[i])
		chance := closeness(effort, a.limit) * j.w[wObjective] / 100
		if met {
			chance += (100 - chance) * j.firm * j.firm / 10000
		}
		points, chances = points+chance*a.aims[i].vp, chances+chance
		near += chance * chance / 100
		best, second = max(best, chance), max(second, min(best, chance))
	}
	if a.lacking == 1 && a.side != j.me {
		j.danger[a.side] = near * a.stake / 100 * a.secret / len(a.aims)
	}
	switch {
	case a.side != j.me:
		return (points + chances*a.stake/100) * a.secret / len(a.aims)
	case a.lacking > 1:
		return points + (best+second)*a.stake/100
	}
	return points + (best+second/4)*a.stake/100
}
