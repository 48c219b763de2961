package referee

import (
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

// tabletop is what a referee keeps for people who sit at one screen. A gathering has none, so its
// dice are always the program's, and it passes by a card that is played by hand.
type tabletop struct {
	// listed is the position that the real board is taken to show, and listedAt its point.
	listed   rules.State
	listedAt int
}

func (r *Referee) layTabletop() {
	r.tabletop = &tabletop{}
	r.resumeChecklist()
	if r.question != nil {
		r.listChores()
	} else if r.guide == nil {
		r.askLot()
	}
}

// askLot puts a roll, a draw or a card that is played by hand to a person, if one is due that is theirs to make.
func (r *Referee) askLot() {
	config := r.match.Config()
	anyByHand := r.match.Game().Info().CardsByHand > 0
	if r.tabletop == nil || !config.ManualChance && !anyByHand || len(r.people()) == 0 {
		return
	}
	lot, due := r.match.Lot()
	byHand, botsSecret := lot.Kind == rules.ByHandPrompt, lot.Holder != rules.Nobody && !r.isPerson(lot.Holder)
	if !due || !byHand && (!config.ManualChance || botsSecret && !config.DealsToBots) {
		return
	}
	who := lot.Holder
	if !r.isPerson(who) {
		who = r.nearestPerson()
	}
	q := r.pose(who, lot.Prompt)
	for _, outcome := range lot.Outcomes {
		q.Options = append(q.Options, seat.Option{Name: outcome.Move, Choice: rules.Choice{Label: outcome.Label, Target: outcome.Shows}})
	}
	if !byHand {
		label := map[string]string{rules.DiePrompt: "Roll for me", rules.DrawPrompt: "Draw for me"}[lot.Kind]
		q.Options = append(q.Options, seat.Option{Name: seat.ProgramsLot, Choice: rules.Choice{Label: label, Role: rules.Side}})
	}
}

// nearestPerson is the one who is likeliest to have the screen.
func (r *Referee) nearestPerson() rules.Seat {
	if r.questions > 0 && r.isPerson(r.asked) {
		return r.asked
	}
	for _, played := range slices.Backward(r.match.Record()) {
		if r.isPerson(played.Seat) {
			return played.Seat
		}
	}
	return r.people()[0]
}

// enterLot takes the answer of the person who was asked.
func (r *Referee) enterLot(name string) error {
	if _, offered := r.question.Option(name); offered && name == seat.ProgramsLot {
		r.match.Roll()
		return nil
	}
	return r.match.Enter(r.asked, name)
}
