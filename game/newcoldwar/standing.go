package newcoldwar

import (
	"fmt"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// Standing says how the game stands. A score is a power's victory points (5).
func (v *View) Standing() rules.Standing {
	s := rules.Standing{Turn: v.Turn, Period: v.Years, Unit: "VP", Units: "VP", Scores: make([]rules.Score, len(v.Powers)), Holders: map[string]rules.Seat{}}
	favourite := 0
	var nearWin []string
	for i, p := range v.Powers {
		countries, regions := 0, 0
		for _, c := range v.Countries {
			if c.Holder == p.ID {
				s.Holders[c.ID], countries = p.Seat, countries+1
			}
		}
		for _, r := range v.Regions {
			if r.Holder == p.ID {
				regions++
			}
		}
		s.Scores[p.Seat] = rules.Score{Points: p.VP, Parts: []rules.ScorePart{
			{Label: "Objectives declared", Value: len(p.Declared)}, {Label: "Regions controlled", Value: regions},
			{Label: "Countries controlled", Value: countries}, {Label: "Prestige", Value: p.Prestige},
		}}
		if len(p.Declared) > 0 && len(p.Declared) == p.ToWin-1 {
			nearWin = append(nearWin, Power(i).name())
		}
		if p.ScoringNow > v.Powers[favourite].ScoringNow {
			favourite = i
		}
	}
	switch names := words.Capital(words.List(nearWin, "and")); {
	case v.Turn == LastTurn:
		// Objectives no longer end the game (5.1).
		s.Looming = []string{fmt.Sprintf("Whoever has the most VP after turn %d wins.", LastTurn)}
	case len(nearWin) == 1:
		s.Looming = []string{names + " is one objective from winning."}
	case len(nearWin) > 1:
		s.Looming = []string{names + " are each one objective from winning."}
	}
	if gain := v.Powers[favourite].ScoringNow; gain > 0 {
		s.Looming = append(s.Looming, fmt.Sprintf("If the regions were scored now, nobody would gain more than %s, with %d VP.", Power(favourite).name(), gain))
	}
	s.Departures = v.departures()
	return s
}
