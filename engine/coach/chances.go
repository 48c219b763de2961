package coach

import (
	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// chances is each seat's chance to win, or its share of the win once the game is over.
func chances(st *bot.Learner, s rules.State, seats int) []float64 {
	all := make([]float64, seats)
	if s.Actor() == rules.Nobody {
		winners := s.Result().Winners
		for _, seat := range winners {
			all[seat] = 1 / float64(len(winners))
		}
		return all
	}
	scores, roles, odds := st.Scores(s, seats), make([]int, seats), st.Trained.Odds
	for seat := range roles {
		roles[seat] = st.Role(s, rules.Seat(seat))
	}
	// The odds of two parts of the game are blended, so that passing from one to the next is no turning point.
	at := max(0, min(float64(len(odds)-1), float64(st.Progress(s)*len(odds))/100-0.5))
	part := int(at)
	early, late := odds[part].Chances(scores, roles), odds[min(part+1, len(odds)-1)].Chances(scores, roles)
	for seat := range all {
		all[seat] = early[seat] + (late[seat]-early[seat])*(at-float64(part))
	}
	return all
}
