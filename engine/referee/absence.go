package referee

import (
	"slices"

	"brinkmanship/engine/rules"
)

// isAway reports whether a person of a gathering is at no screen.
func (r *Referee) isAway(who rules.Seat) bool { return r.attends != nil && !r.attends(who) }

// deputyAnswers reports whether the person to act is away, and has left this decision to a bot.
func (r *Referee) deputyAnswers() bool {
	state := r.match.State()
	orders := r.orders(state.Actor())
	return orders.Away && orders.Of(rules.DeputyOrder) != rules.WaitForMe.ID &&
		slices.Contains(r.match.Game().Info().Absence.MinorPrompts, state.Prompt().Kind)
}

// attends reports whether any screen is at a seat.
func (g *Gathering) attends(who rules.Seat) bool {
	return slices.ContainsFunc(g.visits, func(v *Visit) bool { return v.sitting.seat == who })
}
