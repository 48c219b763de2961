package newcoldwar

// Secret is a power's undeclared objectives.
func (v Position) Secret(p Power) ObjectiveSet { return v.s.powers[p].secret }

// PossibleObjectives are those that a power could be holding, for all that the others know.
func (v Position) PossibleObjectives(p Power) ObjectiveSet { return v.s.possibleObjectives(p) }

// ObjectivesLacking is how many more a power must declare to win (5.1).
func (v Position) ObjectivesLacking(p Power) int { return v.s.toWin() - v.s.powers[p].declared.Len() }

// ObjectiveVP is the reward for declaring one.
func (v Position) ObjectiveVP(id ObjectiveID) int { return int(v.s.objectiveVP(id)) }

// TargetRegions are the three with which a power's printed bot wins (6.1).
func (v Position) TargetRegions(p Power) RegionSet { return v.s.targetRegions(p) }

// Need is one condition of an objective. One of the commonest kinds sets a field.
type Need struct {
	// Regions is set if it asks for control of any one of them.
	Regions RegionSet
	// Among and Count are set if it asks for a number of countries.
	Among PlaceSet
	Count int
	// OnTrack is set if it asks for prestige or for a lead in the media.
	OnTrack bool

	condition *step
}

// Needs appends the conditions of an objective.
func (v Position) Needs(list []Need, id ObjectiveID) []Need {
	o := &v.s.board.objectives[id]
	for i := range o.needs {
		n, st := Need{condition: &o.needs[i]}, o.needs[i]
		st.context = acting(o.owner)
		switch test := testRules[st.test].id; {
		case st.kind != stepIf || st.about != you:
		case st.test == controlsTest:
			n.Regions = regionsOf(&st)
		case test == "holds":
			n.Among = v.s.selected(&st)
			_, n.Count = v.s.measure(st, st.context)
		case test == "prestige-above" || test == "media-above":
			n.OnTrack = true
		}
		list = append(list, n)
	}
	return list
}

// Shortfall is how many countries, regions or steps a power lacks for a need: at least 1, unless it is met.
func (v Position) Shortfall(p Power, n *Need) int {
	have, want := v.s.measure(*n.condition, acting(p))
	if (have >= want) == (n.condition.kind == stepIf) {
		return 0
	}
	return max(1, want-have)
}
