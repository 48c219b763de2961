package midnight

import "brinkmanship/engine/rules"

// The steps of a coup. Until its dice are read they carry the highest die that counts, which is 6
// unless a card caps it. After that they carry the high die.
var (
	opCoups       = newStepKind()
	opCoupRolled  = newStepKind()
	opCrackdown   = newStepKind()
	opCoupDecided = newStepKind()
	opDriftRolled = newStepKind()
	moveCrackdown = newMoveKind()
)

// defender is the side whose government or, failing that, whose influence is at
// stake; with neither it is the USA (3.3, 3.4).
func (s *state) defender(c Place) Power { return s.at(c).Defender() }

func (l *Land) Defender() Power {
	if l.Government == Communist || l.Government == Authoritarian && l.Aligned() == USSR {
		return USSR
	}
	return USA
}

// resolveCoups starts the first coup that is due, and comes back for the rest.
func (s *state) resolveCoups(st step) {
	if due := s.ledger.coupsDue; due != 0 {
		s.then(st)
		s.startCoup(due.First(), st.highestCounted())
	}
}

// startCoup rolls for a coup (3.3). A neutral country only drifts.
func (s *state) startCoup(c Place, limit int8) {
	s.say(rules.Coup, rules.Notable, "There is a coup in %.", c)
	if s.at(c).Influence != 0 {
		s.roll(2, doAt(opCoupRolled, s.defender(c).Enemy(), c).with(limit))
		return
	}
	if !s.at(c).Occupied {
		s.govern(c, s.country(c).printed)
	}
	s.resetUnrest(c)
	s.roll(1, doAt(opDriftRolled, Neither, c))
}

func (s *state) readDrift(st step) {
	s.say(rules.Coup, rules.Ordinary, "Roll for the new rulers of % %.", st.place(), s.dice)
	switch s.dice.high() {
	case 1:
		s.sway(USA, st.place())
	case 5, 6:
		s.sway(USSR, st.place())
	default:
		s.say(rules.Coup, rules.Notable, "The new rulers of % stay neutral.", st.place())
	}
}

func (s *state) readCoup(st step) {
	s.say(rules.Coup, rules.Ordinary, "% rolls % for the coup.", st.side, s.dice)
	result := min(s.dice.high(), st.highestCounted())
	if result < s.dice.high() {
		s.say(rules.Coup, rules.Ordinary, "The card holds the result to %.", result)
	}
	s.then(doAt(opCrackdown, USSR, st.place()).with(result), doAt(opCoupDecided, st.side, st.place()).with(result))
}

// decideCoup applies the result of a coup rolled by the step's side.
func (s *state) decideCoup(st step) {
	p, c, l := st.side, st.place(), s.edit(st.place())
	if st.highDie() <= 3 && !l.Occupied && s.worth(c) < 2 {
		s.startWar(c, 1)
		s.destroy(c)
		return
	}
	if st.highDie() <= 3 {
		s.say(rules.Coup, rules.Notable, "The government of % holds on.", c)
	} else {
		s.sway(p, c)
	}
	if st.highDie() == 6 {
		s.sway(p, c)
	}
	switch {
	case st.highDie() <= 3:
	case l.Occupied:
		s.say(rules.Coup, rules.Notable, "The occupation keeps the government of % in place.", c)
	case st.highDie() == 4:
		s.govern(c, Authoritarian)
	default:
		s.govern(c, p.Colour())
	}
	s.resetUnrest(c)
}

// coupResult says what a high die means for an unoccupied country.
func (s *state) coupResult(c Place, high int8) string {
	switch {
	case high == 6:
		return "you lose the government and two steps of influence"
	case high == 5:
		return "you lose the government and 1 influence"
	case high == 4:
		return "a strongman takes over and you lose 1 influence"
	case s.worth(c) < 2:
		return "a civil war breaks out"
	}
	return "the government holds on"
}

func init() {
	limit := number(amountOf, 1, 6)
	opCoups.define(stepRule{
		name: "coups", fields: []field{limit}, run: (*state).resolveCoups,
		text: func(b *board, st step) string {
			if st.highestCounted() == 6 {
				return "resolve any coups now"
			}
			return b.phrase("resolve any coups, counting no die above %", st.highestCounted())
		},
	})
	coupFields := []field{sideField, placeField, limit}
	decisive := readingAt("the coup in %", nil)
	decisive.decisive = true
	opCoupRolled.define(stepRule{name: "coup-rolled", fields: coupFields, run: (*state).readCoup, reading: decisive})
	opDriftRolled.define(stepRule{name: "drift-rolled", fields: []field{placeField}, run: (*state).readDrift, reading: decisive})
	opCoupDecided.define(stepRule{name: "coup-decided", fields: coupFields, run: (*state).decideCoup})
	opCrackdown.define(stepRule{
		name: "crackdown", fields: coupFields,
		open: func(s *state, st step) bool {
			return s.leader != progressive && s.occupyBar(st, st.place()) == "" && s.canOwe(USSR, 1)
		},
		moves: func(_ *state, _ step, buf []rules.Move) []rules.Move {
			return append(buf, moveCrackdown.plain(), movePass.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			p := s.ask(st, "3.0", "you may occupy % before the coup takes effect.", st.place())
			p.Hint = "If you do not, " + s.coupResult(st.place(), st.highDie()) + "."
			return p
		},
		routine: (*state).crackdownOrder,
	})
	moveCrackdown.define(moveRule{
		word: "crack-down",
		describe: labelled("Send in the tanks", "You owe 1 money",
			"The government stays and no civil war starts", "A roll of 4 or more still costs influence"),
		play: func(s *state, st step, _ move) {
			s.pop()
			s.say(rules.Coup, rules.Notable, "The USSR sends in the tanks.")
			s.owe(USSR)
			s.occupy(st.place())
		},
	})
	defineEffect(onPlace(stepRule{
		name: "coup", fields: []field{placeField}, text: atText("resolve a coup in %"),
		can: func(s *state, st step) bool { return !s.isHomeland(st.place()) && s.at(st.place()).War == 0 },
		run: func(s *state, st step) { s.startCoup(st.place(), 6) },
	}))
}
