package attempt

import (
	"slices"
	"strings"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/game/challenge"
)

func isMet(g challenge.Goal, s rules.State, standing *rules.Standing, side rules.Seat) bool {
	places := 0
	for _, id := range slices.Concat(g.Hold, g.Deny) {
		if holder, held := standing.Holders[id]; held && holder == side || !held && slices.Contains(g.Deny, id) {
			places++
		}
	}
	if places < len(g.Hold)+len(g.Deny) && (g.Least == 0 || places < g.Least) {
		return false
	}
	for rival, score := range standing.Scores {
		if g.Lead != nil && rules.Seat(rival) != side && standing.Scores[side].Points-score.Points < *g.Lead {
			return false
		}
	}
	return (!g.Win || winning(s, standing, side)) && (g.Dial == "" || dialInRange(g, s))
}

func winning(s rules.State, standing *rules.Standing, side rules.Seat) bool {
	if s.Actor() == rules.Nobody {
		return slices.Equal(s.Result().Winners, []rules.Seat{side})
	}
	leader, _ := standing.Leader()
	return leader == side
}

func dialInRange(g challenge.Goal, s rules.State) bool {
	panel, id, _ := strings.Cut(g.Dial, " ")
	for _, d := range match.DialsOf(s, panel, rules.Nobody) {
		if d.ID == id {
			from, badFrom := d.Read(g.From)
			to, badTo := d.Read(g.To)
			return (g.From == "" || badFrom == nil && d.Value >= from) && (g.To == "" || badTo == nil && d.Value <= to)
		}
	}
	return false
}

// Judge is a challenge as the referee of an attempt needs it.
type Judge struct {
	*challenge.Challenge
	Seat rules.Seat
}

// JudgeOf returns that of a match, if it is an attempt at a challenge that this version has.
func JudgeOf(m *match.Match) (Judge, bool) {
	if m.Config().Challenge == "" {
		return Judge{}, false
	}
	c, err := challenge.Find(m.Config().Challenge)
	if err != nil || c.Game != m.Game().Info().ID {
		return Judge{}, false
	}
	side, err := m.Scenario().Seat(c.Side)
	return Judge{c, side}, err == nil
}

// Progress says which of the goals a position meets.
func (j Judge) Progress(s rules.State) (goals []seat.Goal) {
	standing := rules.StandingOf(s)
	for _, g := range j.Goals {
		goals = append(goals, seat.Goal{Text: g.Text, Met: isMet(g, s, standing, j.Seat)})
	}
	return goals
}

// Verdict is due once the last turn is over. A game that ends before that turn is judged by who won it.
func (j Judge) Verdict(s rules.State) (verdict rules.Result, due bool) {
	over := s.Actor() == rules.Nobody
	if !over && s.Turn() <= j.LastTurn {
		return rules.Result{}, false
	}
	var met, missed []string
	for _, g := range j.Progress(s) {
		if g.Met {
			met = append(met, g.Text)
		} else {
			missed = append(missed, g.Text)
		}
	}
	won := missed == nil
	verdict.Reason = "You have done all that was asked: " + strings.Join(met, " ")
	if !won {
		verdict.Reason = "This was not done: " + strings.Join(missed, " ")
	}
	if over {
		verdict.Reason += " " + s.Result().Headline + " " + s.Result().Reason
	}
	if over && s.Turn() < j.LastTurn {
		result := s.Result()
		won, verdict.Reason = slices.Contains(result.Winners, j.Seat), "The game ended early. "+result.Headline+" "+result.Reason
	}
	if verdict.Headline = j.Title + ": failed."; won {
		verdict.Headline, verdict.Winners = j.Title+": achieved.", []rules.Seat{j.Seat}
	}
	return verdict, true
}
