package midnight

import "brinkmanship/engine/rules"

var (
	opOccupy     = newStepKind()
	moveOccupy   = newMoveKind()
	moveLiberate = newMoveKind()
)

func (s *state) occupy(c Place) {
	if l := s.edit(c); !l.Occupied {
		l.Occupied = true
		s.say(rules.ControlChanged, rules.Notable, "% is occupied.", c)
	}
}

func (s *state) endOccupation(c Place) {
	if l := s.edit(c); l.Occupied {
		l.Occupied = false
		s.say(rules.ControlChanged, rules.Notable, "The occupation of % ends.", c)
	}
}

// occupyBar allows the USSR to occupy only its own communist countries (3.0).
func (s *state) occupyBar(_ step, c Place) string {
	if s.at(c).Occupied {
		return "It is occupied already."
	}
	return unless(s.at(c).Loyal(USSR), "It must be communist and aligned to you.")
}

func init() {
	opOccupy.define(moveOccupy.pickTarget(stepRule{
		name: "occupation", fields: []field{sideField},
		prompt: func(s *state, st step) rules.Prompt { return s.ask(st, "3.0", "choose a country to occupy.") },
	}))
	moveOccupy.define(moveRule{
		word: "occupy", verb: "Occupy", bar: (*state).occupyBar,
		allowed: func(s *state, _ step) Places { return s.ledger.loyal[USSR] &^ s.ledger.occupied },
		play: func(s *state, _ step, m move) {
			s.pop()
			s.occupy(m.place())
		},
		describe: func(s *state, _ step, m move) rules.Choice {
			c := s.label("Occupy %", m.place())
			c.Details = append([]string{"Counts as 1 unrest"}, s.coupWarning(m.place(), 1)...)
			return c
		},
	})
	moveLiberate.define(moveRule{
		word: "end-occupation", verb: "End occupation",
		allowed: func(s *state, st step) Places { return s.ledger.loyal[st.side] & s.ledger.occupied },
		bar: func(s *state, st step, c Place) string {
			return unless(s.at(c).Occupied && s.at(c).Loyal(st.side), "It must be occupied, and have your influence and government.")
		},
		play: func(s *state, st step, m move) {
			s.partMade(liberatePart)
			if s.endOccupation(m.place()); st.side == USSR {
				s.addReformCubes(1)
			}
		},
		describe: func(s *state, st step, m move) rules.Choice {
			c := s.label("End the occupation of %", m.place())
			if c.Details = []string{"1 less unrest, but a coup could change its government"}; st.side == USSR {
				c.Details = append(c.Details, "Adds 1 reform cube")
			}
			return c
		},
	})
	defineEffect(onPlace(stepRule{
		name: "occupy", fields: []field{placeField}, text: atText("% becomes occupied"),
		can: func(s *state, st step) bool {
			l := s.at(st.place())
			return !s.isHomeland(st.place()) && !l.Occupied && (s.leader != progressive || !l.Loyal(USSR))
		},
		run: func(s *state, st step) { s.occupy(st.place()) },
	}))
	defineEffect(onPlace(stepRule{
		name: "end-occupation", fields: []field{placeField}, text: atText("end any occupation in %"),
		can: func(s *state, st step) bool { return s.at(st.place()).Occupied },
		run: func(s *state, st step) { s.endOccupation(st.place()) },
	}))
}
