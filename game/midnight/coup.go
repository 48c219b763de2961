package midnight

import "brinkmanship/engine/rules"

// In each of these steps n is the highest die that counts: 6, unless a card caps it.
var (
	opCoups       = newOp()
	opCoupRolled  = newOp()
	opCrackdown   = newOp()
	opCoupDecided = newOp()
	opDriftRolled = newOp()
	moveCrackdown = newMoveKind()
)

// defender is the side whose government or, failing that, whose influence is at
// stake; with neither it is the USA (3.3, 3.4).
func (s *state) defender(c place) power { return s.at(c).defender() }

func (l *land) defender() power {
	if l.government == communist || l.government == authoritarian && l.aligned() == ussr {
		return ussr
	}
	return usa
}

// resolveCoups starts the first coup that is due, and comes back for the rest.
func (s *state) resolveCoups(st step) {
	if due := s.ledger.coupsDue; due != 0 {
		s.then(st)
		s.startCoup(due.first(), st.n)
	}
}

// startCoup rolls for a coup (3.3). A neutral country only drifts.
func (s *state) startCoup(c place, limit int8) {
	s.say("There is a coup in %.", c)
	if s.at(c).influence != 0 {
		s.roll(2, doAt(opCoupRolled, s.defender(c).enemy(), c).with(limit))
		return
	}
	if !s.at(c).occupied {
		s.govern(c, s.country(c).printed)
	}
	s.resetUnrest(c)
	s.roll(1, doAt(opDriftRolled, neither, c))
}

func (s *state) readDrift(st step) {
	s.say("Roll for the new rulers of % %.", st.place(), s.dice)
	switch s.dice.high() {
	case 1:
		s.sway(usa, st.place())
	case 5, 6:
		s.sway(ussr, st.place())
	default:
		s.say("They stay neutral.")
	}
}

func (s *state) readCoup(st step) {
	s.say("% rolls % for the coup.", st.side, s.dice)
	result := min(s.dice.high(), st.n)
	if result < s.dice.high() {
		s.say("The card holds the result to %.", result)
	}
	s.then(doAt(opCrackdown, ussr, st.place()).with(result), doAt(opCoupDecided, st.side, st.place()).with(result))
}

// decideCoup applies the result n of a coup rolled by the step's side.
func (s *state) decideCoup(st step) {
	p, c, l := st.side, st.place(), s.edit(st.place())
	if st.n <= 3 && !l.occupied && s.worth(c) < 2 {
		s.startWar(c, 1)
		s.destroy(c)
		return
	}
	if st.n <= 3 {
		s.say("The government of % holds on.", c)
	} else {
		s.sway(p, c)
	}
	if st.n == 6 {
		s.sway(p, c)
	}
	switch {
	case st.n <= 3:
	case l.occupied:
		s.say("The occupation keeps the government of % in place.", c)
	case st.n == 4:
		s.govern(c, authoritarian)
	default:
		s.govern(c, p.colour())
	}
	s.resetUnrest(c)
}

// coupResult says what a high die means for an unoccupied country.
func (s *state) coupResult(c place, high int8) string {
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
	limit := number(memberN, 1, 6)
	opCoups.define(stepRule{
		name: "coups", fields: []field{limit}, run: (*state).resolveCoups,
		text: func(b *board, st step) string {
			if st.n == 6 {
				return "resolve any coups now"
			}
			return b.phrase("resolve any coups, counting no die above %", st.n)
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
			return s.leader != progressive && s.occupyBar(st, st.place()) == "" && s.canOwe(ussr, 1)
		},
		moves: func(_ *state, _ step, buf []rules.Move) []rules.Move {
			return append(buf, moveCrackdown.plain(), movePass.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			p := s.ask(st, "3.0", "you may occupy % before the coup takes effect.", st.place())
			p.Hint = "If you do not, " + s.coupResult(st.place(), st.n) + "."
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
			s.say("The USSR sends in the tanks.")
			s.owe(ussr)
			s.occupy(st.place())
		},
	})
	defineEffect(onPlace(stepRule{
		name: "coup", fields: []field{placeField}, text: atText("resolve a coup in %"),
		can: func(s *state, st step) bool { return !s.isHomeland(st.place()) && s.at(st.place()).war == 0 },
		run: func(s *state, st step) { s.startCoup(st.place(), 6) },
	}))
}
