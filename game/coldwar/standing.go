package coldwar

import "brinkmanship/engine/rules"

// Standing says how the game stands. A score is what a power would end with if this turn were the last.
func (v *View) Standing() rules.Standing {
	s := rules.Standing{Turn: v.Turn, Unit: "point", Units: "points", Holders: map[string]rules.Seat{}}
	for i, p := range v.Powers {
		s.Holders[p.ID] = rules.Seat(i)
		ruled, factories := 0, 0
		for _, place := range v.Places {
			if place.Controller == p.ID && place.ID != p.ID {
				s.Holders[place.ID], ruled = rules.Seat(i), ruled+1
			}
			if place.Pieces[i].Industry != "" {
				factories++
			}
		}
		s.Scores = append(s.Scores, rules.Score{Points: p.Score.Total, Parts: []rules.ScorePart{
			{Label: "Strategic points in hand", Value: p.Points}, {Label: "Income", Value: p.Income.Total},
			{Label: "Regions ruled", Value: ruled}, {Label: "Regions with industry", Value: factories},
		}})
	}
	if v.End.Turn > 0 {
		s.Looming = []string{v.End.Summary}
	}
	return s
}
