package coldwar

import (
	"fmt"
	"strings"

	"brinkmanship/engine/rules"
)

// The figures of the Joint Economic Growth Turn.
const (
	growthDraw = 2
	Penalty    = 5
)

var stepGrowth = stepRules.Reserve()

func init() {
	stepGrowth.define(stepRule{
		name: "growth", phase: "growth", run: (*state).grow,
		check: func(s *state, _, _ step) error { return possible(s.played == everyone, "someone has yet to play") },
	})
}

func (s *state) beginGrowth() {
	s.say(phaseBegun, Nobody, "Growth turn")
	s.push(step{kind: stepGrowth})
	for p := Power(PowerCount - 1); p >= 0; p-- {
		s.push(step{kind: StepDraw, who: p, cards: growthDraw})
	}
}

// yield is what a region pays a power now.
func (s *state) yield(p Power, at Place) int {
	if s.noIncome.Has(at) {
		return 0
	}
	d := &s.sides[p]
	return s.value(at) * (d.Count(Factory, at) + 2*d.Count(EconomicControl, at))
}

func (s *state) income(p Power) (total int) {
	for at := range s.sides[p].Industry().All() {
		total += s.yield(p, at)
	}
	return total
}

// penaltyRegions is where a power pays a penalty to any rival with control.
func (s *state) penaltyRegions(p Power) Places { return s.sides[p].in[Vital] | s.board.volatile }

// payers are the powers that pay for a rival's control of a region.
func (s *state) payers(holder Power, at Place) (g Group) {
	for _, p := range holder.Rivals() {
		if s.penaltyRegions(p).Has(at) {
			g.Add(p)
		}
	}
	return g
}

// dues are the regions for which one power owes another.
func (s *state) dues(payer, payee Power) Places {
	return s.penaltyRegions(payer) & s.sides[payee].Controls()
}

// penalties gives what each power pays each other. It pays clockwise from what it has after income,
// and then from what it collects. Only what it still cannot pay is forgiven.
func (s *state) penalties() (paid [PowerCount][PowerCount]int) {
	var purse, collected [PowerCount]int
	for _, p := range Powers {
		collected[p] = s.sides[p].points + s.income(p)
	}
	for collected != [PowerCount]int{} {
		received := collected
		collected = [PowerCount]int{}
		for _, payer := range Powers {
			purse[payer] += received[payer]
			for _, payee := range payer.Rivals() {
				n := min(purse[payer], Penalty*s.dues(payer, payee).Len()-paid[payer][payee])
				paid[payer][payee] += n
				purse[payer] -= n
				collected[payee] += n
			}
		}
	}
	return paid
}

func (s *state) grow(step) {
	paid := s.penalties()
	for _, p := range Powers {
		income := s.income(p)
		s.sides[p].points += income
		s.say(ordinary(rules.TrackMoved), p, "% earns % SP.", p, income)
	}
	for _, payer := range Powers {
		for _, payee := range payer.Rivals() {
			if n := paid[payer][payee]; n > 0 {
				s.sides[payer].points -= n
				s.sides[payee].points += n
				if s.log != nil {
					s.say(ordinary(rules.TrackMoved), payer, "% pays % % SP over %.", payer, payee, n, s.dues(payer, payee))
				}
			}
		}
	}
	s.noIncome = 0
	if !isLast(s.turn, s.endsAfter) {
		s.beginGameTurn()
		return
	}
	s.say(gameEnded, Nobody, "The game is over")
	for _, p := range Powers {
		s.say(notable(rules.Scored), p, "% scores %: % SP, and % for control.", p, s.score(p), s.sides[p].points, s.score(p)-s.sides[p].points)
	}
}

// score is a power's points and the worth of its control markers (Ending and Winning the Game).
func (s *state) score(p Power) int {
	total := s.sides[p].points
	for _, k := range ControlMarkers {
		total += pieceFacts[k].score * s.sides[p].in[k].Len()
	}
	return total
}

func (s *state) Result() rules.Result {
	best := max(s.score(0), s.score(1), s.score(2), s.score(3))
	r := rules.Result{Ending: "scheduled"}
	var winners Group
	var scores []string
	for _, p := range Powers {
		if s.score(p) == best {
			winners.Add(p)
			r.Winners = append(r.Winners, p.Seat())
		}
		scores = append(scores, s.board.phrase("% %", p, s.score(p)))
	}
	r.Headline = s.board.sentence("% wins.", winners)
	if winners.Len() > 1 {
		r.Headline = s.board.sentence("% share the win.", winners)
	}
	how := "after"
	if s.endsAfter != 0 && s.endsAfter < s.turn {
		r.Ending, how = "sudden", "suddenly in"
	}
	r.Reason = fmt.Sprintf("The game ended %s turn %d. Scores: %s.", how, s.turn, strings.Join(scores, ", "))
	return r
}
