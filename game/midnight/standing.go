package midnight

import (
	"fmt"
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// Standing says how the game stands. A score is a side's victory markers (5.1).
func (v *View) Standing() rules.Standing {
	s := rules.Standing{Turn: v.Turn, Period: v.Years, Unit: "victory marker", Units: "victory markers", Holders: map[string]rules.Seat{}}
	for i, side := range v.Sides {
		countries, worth, techs := 0, 0, 0
		for _, c := range v.Countries {
			if c.InPlay && c.Controller == side.ID {
				s.Holders[c.ID], countries, worth = rules.Seat(i), countries+1, worth+c.Worth
			}
		}
		for _, tech := range v.Techs {
			if tech.Done[i] {
				techs++
			}
		}
		s.Scores = append(s.Scores, rules.Score{Points: side.Markers, Parts: []rules.ScorePart{
			{Label: "Progress to the next marker", Value: side.Progress}, {Label: "Countries controlled", Value: countries},
			{Label: "Their worth", Value: worth}, {Label: "Technologies", Value: techs},
		}})
	}
	s.Looming, s.Departures = slices.Concat(v.endingInSight(&s), v.troubles()), v.departures()
	return s
}

// endingInSight says how this turn could end the game. It names the turn, since the front page of the one before prints it.
func (v *View) endingInSight(s *rules.Standing) []string {
	leader, margin := s.Leader()
	switch {
	case v.Victory != "":
		return []string{v.Victory}
	case v.Turn == v.LastTurn:
		return []string{fmt.Sprintf("Turn %d is the last. Whoever then has more victory markers wins.", v.Turn)}
	case v.Turn < firstVictoryTurn || margin < DecisiveLead-1:
		return nil
	case margin >= DecisiveLead:
		return []string{fmt.Sprintf("%s wins at the end of turn %d, unless its lead falls below three.", words.Capital(Power(leader).name()), v.Turn)}
	}
	return []string{fmt.Sprintf("One more victory marker would let %s win at the end of turn %d.", Power(leader).name(), v.Turn)}
}

// troubles lists the homelands in or near a crisis, and the wars and coups in the making.
func (v *View) troubles() (troubles []string) {
	const unrestOfCrisis = 3
	for i, side := range v.Sides {
		if name := words.Capital(Power(i).name()); side.Crisis {
			troubles = append(troubles, name+" is in crisis at home.")
		} else if side.Unrest == unrestOfCrisis-1 {
			troubles = append(troubles, name+" is one unrest marker from a crisis at home.")
		}
	}
	wars := 0
	for _, c := range v.Countries {
		if c.War > 0 {
			wars++
		}
	}
	if wars == 1 {
		troubles = append(troubles, "A civil war is still being fought.")
	} else if wars > 1 {
		troubles = append(troubles, fmt.Sprintf("The fighting goes on in %s.", words.Count(wars, "civil war")))
	}
	return troubles
}
