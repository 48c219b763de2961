package coldwar

import "brinkmanship/engine/rules"

const noEvent eventID = maxEvents

var (
	opEvent    = newOp()
	opIncome   = newOp()
	opNoIncome = newOp()
	opIncrease = newOp()

	moveEvent = newMoveKind()
)

func init() {
	opEvent.define(stepRule{
		name: "event", chance: true, over: []op{opPurchase},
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
		name: "event", suffix: func(s *state, m move) string { return " " + s.board.events[m.n].ID },
		describe: func(s *state, _ step, m move) rules.Choice { return s.choice("Draw %", eventID(m.n)) },
		play: func(s *state, _ step, m move) {
			s.pop()
			s.event, s.drawn[m.n] = eventID(m.n), true
			s.say(nobody, "Event: %.", s.event)
			if e := &s.board.events[m.n]; e.Ends != 0 {
				s.setEnd(e)
			} else {
				s.queueMessages(e)
			}
			s.refillEvents()
		},
	})
	message := func(name string, run func(*state, step)) stepRule {
		over := []op{opPurchase, opVacuum, opIncrease, opNoIncome, opIncome}
		return stepRule{name: name, fields: hasPlace, over: over, check: checkRegion, run: run}
	}
	opIncome.define(message("instant-income", (*state).instantIncome))
	opNoIncome.define(message("no-income", func(s *state, st step) {
		if (s.anyoneWith(factory) | s.anyoneWith(economicControl)).has(st.at) {
			s.stopIncome(st.at)
		}
	}))
	opIncrease.define(message("vital-increase", func(s *state, st step) {
		if (s.anyoneWith(vital) &^ s.raised).has(st.at) {
			s.raised |= just(st.at)
			s.say(nobody, "The value of % rises to % SP.", st.at, raisedValue)
		}
	}))
}

func checkRegion(s *state, st, _ step) error {
	return possible(s.board.regions.has(st.at), "its place must be a region")
}

// queueMessages stacks an event's messages, so that they come off from top to bottom (The Event Phase).
func (s *state) queueMessages(e *event) {
	drawer := s.active()
	if e.Vacuum.turns.has(s.turn) {
		s.then(step{op: opVacuum, at: e.Vacuum.at})
	}
	if e.Increase.turns.has(s.turn) {
		s.then(step{op: opIncrease, at: e.Increase.at})
	}
	for at := range e.noIncome.all() {
		s.then(step{op: opNoIncome, at: at})
	}
	for at := range e.income.all() {
		s.then(step{op: opIncome, at: at})
	}
	for i := powerCount - 1; i >= 0; i-- {
		p := drawer.after(i)
		if n := (s.sides[p].operatives() & e.draw).count(); n > 0 {
			s.then(step{op: opDraw, who: p, n: int16(n)})
		}
	}
}

func (s *state) instantIncome(st step) {
	for _, p := range powers {
		if n := s.yield(p, st.at); n > 0 {
			s.sides[p].points += n
			s.say(p, "% earns % SP from %.", p, n, st.at)
		}
	}
}

func (s *state) stopIncome(at place) {
	if !s.noIncome.has(at) {
		s.noIncome |= just(at)
		s.say(nobody, "No income from % this turn.", at)
	}
}

// setEnd puts a Game Ends card on top of the others.
func (s *state) setEnd(e *event) {
	s.endsAfter = e.Ends
	if e.reshuffle.has(s.turn) {
		s.drawn = [maxEvents]bool{}
		s.drawn[s.event] = true
		s.say(nobody, "All the other events are shuffled back into the deck.")
	}
	if e.Ends >= s.turn {
		s.say(nobody, "Unless another such card is drawn, the game ends after turn %.", int(e.Ends))
		return
	}
	s.say(nobody, "That turn has passed: the game goes straight to its last growth turn.")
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
