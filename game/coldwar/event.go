package coldwar

import "brinkmanship/engine/rules"

const noEvent eventID = maxEvents

var (
	stepEvent    = stepRules.Reserve()
	stepIncome   = stepRules.Reserve()
	stepNoIncome = stepRules.Reserve()
	stepIncrease = stepRules.Reserve()

	moveEvent = newMoveKind()
)

func init() {
	stepEvent.define(stepRule{
		name: "event", chance: true, over: []StepKind{StepPurchase},
		moves: func(s *state, _ step, buf []rules.Move) []rules.Move {
			for e := range s.board.events {
				if !s.drawn[e] {
					buf = append(buf, moveEvent.of(e))
				}
			}
			return buf
		},
		prompt: func(s *state, _ step) rules.Prompt {
			return rules.Prompt{Text: s.board.sentence("% draws an event.", s.active()), Rule: "The Event Phase"}
		},
	})
	moveEvent.define(moveRule{
		name: "event", suffix: func(s *state, m Move) string { return " " + s.board.events[m.N].ID },
		describe: func(s *state, _ step, m Move) rules.Choice { return s.choice("Draw %", eventID(m.N)) },
		play: func(s *state, _ step, m Move) {
			s.pop()
			s.event, s.drawn[m.N] = eventID(m.N), true
			s.announceEvent()
			if e := &s.board.events[m.N]; e.Ends != 0 {
				s.setEnd(e)
			} else if e.ByHand {
				s.push(step{kind: stepByHand})
			} else {
				s.queueMessages(e)
			}
			s.refillEvents()
		},
	})
	message := func(name string, run func(*state, step)) stepRule {
		over := []StepKind{StepPurchase, stepVacuum, stepIncrease, stepNoIncome, stepIncome}
		return stepRule{name: name, fields: hasPlace, over: over, check: checkRegion, run: run}
	}
	stepIncome.define(message("instant-income", (*state).instantIncome))
	stepNoIncome.define(message("no-income", func(s *state, st step) {
		if s.stoppable().Has(st.at) {
			s.stopIncome(st.at)
		}
	}))
	stepIncrease.define(message("vital-increase", func(s *state, st step) {
		if s.raisable().Has(st.at) {
			s.raised |= Just(st.at)
			s.say(notable(rules.TrackMoved), Nobody, "The value of % rises to % SP.", st.at, raisedValue)
		}
	}))
}

// stoppable is the regions that have industry, and no No Income marker.
func (s *state) stoppable() Places {
	return (s.anyoneWith(Factory) | s.anyoneWith(EconomicControl)) &^ s.noIncome
}

// raisable is the vital regions whose value has yet to rise.
func (s *state) raisable() Places { return s.anyoneWith(Vital) &^ s.raised }

func checkRegion(s *state, st, _ step) error {
	return possible(s.board.regions.Has(st.at), "its place must be a region")
}

// queueMessages stacks an event's messages, so that they come off from top to bottom (The Event Phase).
func (s *state) queueMessages(e *event) {
	drawer := s.active()
	if e.Vacuum.turns.Has(s.turn) {
		s.push(step{kind: stepVacuum, at: e.Vacuum.at})
	}
	if e.Increase.turns.Has(s.turn) {
		s.push(step{kind: stepIncrease, at: e.Increase.at})
	}
	for at := range e.noIncome.All() {
		s.push(step{kind: stepNoIncome, at: at})
	}
	for at := range e.income.All() {
		s.push(step{kind: stepIncome, at: at})
	}
	for i := PowerCount - 1; i >= 0; i-- {
		p := drawer.After(i)
		if n := min(mostDrawn, e.AllDraw+(s.sides[p].Operatives()&e.draw).Len()); n > 0 {
			s.push(step{kind: StepDraw, who: p, cards: int16(n)})
		}
	}
	s.queueHandMessages(e)
}

func (s *state) instantIncome(st step) {
	for _, p := range Powers {
		if n := s.yield(p, st.at); n > 0 {
			s.sides[p].points += n
			s.say(ordinary(rules.TrackMoved), p, "% earns % SP from %.", p, n, st.at)
		}
	}
}

func (s *state) stopIncome(at Place) {
	if !s.noIncome.Has(at) {
		s.noIncome |= Just(at)
		s.say(ordinary(rules.TrackMoved), Nobody, "No income from % this turn.", at)
	}
}

// setEnd puts a Game Ends card on top of the others.
func (s *state) setEnd(e *event) {
	s.endsAfter = e.Ends
	if e.reshuffle.Has(s.turn) {
		s.drawn = [maxEvents]bool{}
		s.drawn[s.event] = true
		s.say(trivial(rules.PiecesChanged), Nobody, "All the other events are shuffled back into the deck.")
	}
	if e.Ends >= s.turn {
		s.say(notable(rules.TrackMoved), Nobody, "Unless another such card is drawn, the game ends after turn %.", int(e.Ends))
		return
	}
	s.say(momentous(rules.TrackMoved), Nobody, "That turn has passed: the game goes straight to its last growth turn.")
	s.pop()
	s.played = everyone
	s.beginGrowth()
}

// refillEvents returns the discards to a deck that has run out, as only a content pack's can.
func (s *state) refillEvents() {
	for e := range s.board.events {
		if !s.drawn[e] {
			return
		}
	}
	for e := range s.board.events {
		s.drawn[e] = s.board.events[e].Ends != 0
	}
}
