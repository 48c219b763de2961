package coldwar

import (
	"fmt"
	"strings"

	"brinkmanship/engine/rules"
)

// The figures of the Joint Economic Growth Turn.
const (
	growthDraw = 2
	penalty    = 5
)

var opGrowth = newOp()

func init() {
	opGrowth.define(stepRule{
		name: "growth", phase: "growth", run: (*state).grow,
		check: func(s *state, _, _ step) error { return possible(s.played == everyone, "someone has yet to play") },
	})
}

func (s *state) beginGrowth() {
	s.announce(rules.Heading, nobody, "Growth turn")
	s.then(step{op: opGrowth})
	for p := power(powerCount - 1); p >= 0; p-- {
		s.then(step{op: opDraw, who: p, n: growthDraw})
	}
}

// yield is what a region pays a power now.
func (s *state) yield(p power, at place) int {
	if s.noIncome.has(at) {
		return 0
	}
	d := &s.sides[p]
	return s.value(at) * (d.count(factory, at) + 2*d.count(economicControl, at))
}

func (s *state) income(p power) (total int) {
	for at := range s.sides[p].industry().all() {
		total += s.yield(p, at)
	}
	return total
}

// sore is where a power pays a penalty to any rival with control.
func (s *state) sore(p power) places { return s.sides[p].in[vital] | s.board.volatile }

// payers are the powers that pay for a rival's control of a region.
func (s *state) payers(holder power, at place) (g group) {
	for _, p := range holder.rivals() {
		if s.sore(p).has(at) {
			g.add(p)
		}
	}
	return g
}

// dues are the regions for which one power owes another.
func (s *state) dues(payer, payee power) places { return s.sore(payer) & s.sides[payee].controls() }

// penalties gives what each power pays each other. It pays clockwise from what it
// has after income, and what it cannot pay is forgiven.
func (s *state) penalties() (paid [powerCount][powerCount]int) {
	for _, payer := range powers {
		left := s.sides[payer].points + s.income(payer)
		for _, payee := range payer.rivals() {
			paid[payer][payee] = min(left, penalty*s.dues(payer, payee).count())
			left -= paid[payer][payee]
		}
	}
	return paid
}

func (s *state) grow(step) {
	paid := s.penalties()
	for _, p := range powers {
		income := s.income(p)
		s.sides[p].points += income
		s.say(p, "% earns % SP.", p, income)
	}
	for _, payer := range powers {
		for _, payee := range payer.rivals() {
			if n := paid[payer][payee]; n > 0 {
				s.sides[payer].points -= n
				s.sides[payee].points += n
				if s.log != nil {
					s.say(payer, "% pays % % SP over %.", payer, payee, n, s.board.listPlaces(s.dues(payer, payee), "and"))
				}
			}
		}
	}
	s.noIncome = 0
	if !isLast(s.turn, s.endsAfter) {
		s.beginGameTurn()
		return
	}
	s.announce(rules.Heading, nobody, "The game is over")
	for _, p := range powers {
		s.say(p, "% scores %: % SP, and % for control.", p, s.score(p), s.sides[p].points, s.score(p)-s.sides[p].points)
	}
}

// score is a power's points and the worth of its control markers (Ending and Winning the Game).
func (s *state) score(p power) int {
	total := s.sides[p].points
	for _, k := range controlMarkers {
		total += pieceFacts[k].score * s.sides[p].in[k].count()
	}
	return total
}

func (s *state) Result() rules.Result {
	best := max(s.score(0), s.score(1), s.score(2), s.score(3))
	r := rules.Result{Ending: "scheduled"}
	var winners group
	var scores []string
	for _, p := range powers {
		if s.score(p) == best {
			winners.add(p)
			r.Winners = append(r.Winners, p.seat())
		}
		scores = append(scores, s.board.phrase("% %", p, s.score(p)))
	}
	r.Headline = s.board.sentence("% wins.", winners)
	if winners.count() > 1 {
		r.Headline = s.board.sentence("% share the win.", winners)
	}
	how := "after"
	if s.endsAfter != 0 && s.endsAfter < s.turn {
		r.Ending, how = "sudden", "suddenly in"
	}
	r.Reason = fmt.Sprintf("The game ended %s turn %d. Scores: %s.", how, s.turn, strings.Join(scores, ", "))
	return r
}
