package coldwar

import (
	"fmt"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// Standing says how the game stands. A score is what a power would end with if this turn were the last.
func (v *View) Standing() rules.Standing {
	s := rules.Standing{Turn: v.Turn, Unit: "point", Units: "points", Holders: map[string]rules.Seat{}}
	for i, p := range v.Powers {
		s.Holders[p.ID] = rules.Seat(i)
		for _, place := range v.Places {
			if place.Controller == p.ID {
				s.Holders[place.ID] = rules.Seat(i)
			}
		}
		s.Scores = append(s.Scores, rules.Score{Points: p.Score.Total, Parts: v.scoreParts(i)})
	}
	if v.End.Turn > 0 {
		s.Looming = []string{v.End.Summary}
	}
	return s
}

// scoreParts add up to a seat's score (Ending and Winning the Game).
func (v *View) scoreParts(seat int) []rules.ScorePart {
	p := &v.Powers[seat]
	parts := []rules.ScorePart{{Label: "Strategic points in hand", Value: p.Points}}
	if v.Phase != "over" {
		parts = append(parts, rules.ScorePart{Label: "Income and penalties to come", Value: p.Income.Total + p.Penalties.Total})
	}
	for _, k := range ControlMarkers {
		part := rules.ScorePart{Label: fmt.Sprintf("%s, %d each", words.Capital(k.name()), pieceFacts[k].score)}
		for _, place := range v.Places {
			if held := place.Pieces[seat]; held.Politics == k.id() || held.Industry == k.id() || held.MilitaryControl && k == MilitaryControl {
				part.Value += pieceFacts[k].score
			}
		}
		parts = append(parts, part)
	}
	return parts
}
