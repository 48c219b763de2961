package midnight

import "brinkmanship/engine/rules"

// armyLessonNeed is the roll on which sending an army earns a Land/Air cube (3.5).
const armyLessonNeed = 3

var armyTotals = [2]int8{2, 3}

var (
	opArmy         = newOp()
	opArmySource   = newOp()
	opLessonRolled = newOp()
	// opWithdrawal has in n the casualties that its side is about to take.
	opWithdrawal   = newOp()
	moveArmy       = newMoveKind()
	moveArmySource = newMoveKind()
	moveWithdraw   = newMoveKind()
	moveStay       = newMoveKind()
)

func armyTerms(p power) []string {
	terms := []string{"Without an army, one rebel hit topples a government", "On 3+ you gain a Land/Air cube"}
	if p == usa {
		terms = append(terms, "Adds 1 unrest in the USA")
	}
	return terms
}

func (s *state) armyBar(st step, c place) string {
	switch l := s.at(c); {
	case l.war == 0:
		return "Armies go only to civil wars."
	case l.army != neither:
		return "A superpower's army is there already."
	case l.cubes(st.side) == 0:
		return "You need influence there."
	}
	return ""
}

// sendArmy places an army from the force pool (3.5).
func (s *state) sendArmy(p power, c place) {
	s.sides[p].armies--
	s.edit(c).army = p
	s.say("% sends an army to %.", p, c)
	if p == usa {
		s.addUnrest(s.home(usa), 1)
	}
	s.roll(1, do(opLessonRolled, p))
}

// recallArmies takes all of a side's armies out of a country.
func (s *state) recallArmies(p power, c place) {
	l := s.edit(c)
	if l.army == p {
		l.army = neither
		s.sides[p].armies++
		s.say("The % army leaves %.", p.whose(), c)
	}
	if l.french && p == usa {
		l.french = false
		s.say("The French army leaves %.", c)
	}
}

// armyHomes are the countries that a side's armies in a war come from.
func (s *state) armyHomes(p power, c place) places {
	var homes places
	homes.put(s.home(p), s.at(c).army == p)
	homes.put(s.board.france, s.at(c).french && p == usa)
	return homes
}

// inflict turns casualties into unrest at home. The enemy shares them out (3.4).
func (s *state) inflict(p power, homes places, casualties int8) {
	if casualties == 0 {
		return
	}
	s.say("The rebels inflict %.", count{casualties, "casualty"})
	if homes.len() == 1 {
		s.addUnrest(homes.first(), casualties)
		return
	}
	for range casualties {
		s.offerPick(opPick, p.enemy(), homes, doAt(opUnrest, neither, it).with(1))
	}
}

func init() {
	opArmy.define(moveArmy.pickTarget(stepRule{
		name: "army-target", fields: []field{sideField},
		prompt: func(s *state, st step) rules.Prompt { return s.ask(st, "3.5", "choose a civil war for your army.") },
	}))
	moveArmy.define(moveRule{
		word: "army", verb: "Send army", bar: (*state).armyBar,
		allowed: func(s *state, st step) places {
			return where(s.ledger.wars, func(c place) bool { return s.armyBar(st, c) == "" })
		},
		play: func(s *state, st step, m move) {
			if s.pop(); s.sides[st.side].armies > 0 {
				s.sendArmy(st.side, m.place())
			} else {
				s.then(doAt(opArmySource, st.side, m.place()))
			}
		},
		describe: func(s *state, st step, m move) rules.Choice {
			c := s.label("Send an army to %", m.place())
			c.Details = armyTerms(st.side)
			return c
		},
	})
	opArmySource.define(moveArmySource.pickTarget(stepRule{
		name: "army-source", fields: []field{sideField, placeField},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "1.5", "all your armies are abroad; choose the one to move to %.", st.place())
		},
	}))
	moveArmySource.define(moveRule{
		word: "move-army", verb: "Move army", describe: labelledAt("Move the army from %"),
		bar: func(s *state, st step, c place) string {
			return unless(s.at(c).army == st.side, "You have no army there.")
		},
		play: func(s *state, st step, m move) {
			s.pop()
			s.edit(m.place()).army = neither
			s.sides[st.side].armies++
			s.say("% takes its army out of %.", st.side, m.place())
			s.sendArmy(st.side, st.place())
		},
	})
	opLessonRolled.define(stepRule{
		name: "lesson-rolled", fields: []field{sideField}, reading: readingFor("lessons from the field", always(armyLessonNeed)),
		run: func(s *state, st step) {
			if s.hits(st) == 0 {
				s.say("% field trials % teach nothing, needing %.", st.side.whose(), s.dice, armyLessonNeed)
				return
			}
			s.say("% field trials % earn a Land/Air cube.", st.side.whose(), s.dice)
			s.then(do(opResearch, st.side).with(1).about(uint8(s.board.landAir)))
		},
	})

	opWithdrawal.define(stepRule{
		name: "withdrawal", fields: []field{sideField, placeField, tallyField},
		open: func(s *state, st step) bool { return s.at(st.place()).forces(st.side) > 0 },
		moves: func(_ *state, _ step, buf []rules.Move) []rules.Move {
			return append(buf, moveWithdraw.plain(), moveStay.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			p := s.ask(st, "3.5", "the war in % goes on; stay or withdraw.", st.place())
			if st.n > 0 {
				p.Hint = s.board.phrase("Casualties bring % unrest at home, or % if you withdraw.", st.n, st.n-1)
			}
			return p
		},
	})
	moveStay.define(moveRule{
		word: "stay", role: rules.Pass, describe: labelled("Stay and fight"),
		play: func(s *state, st step, _ move) {
			s.say("% fights on in %.", st.side, st.place())
			s.inflict(s.pop().side, s.armyHomes(st.side, st.place()), st.n)
		},
	})
	moveWithdraw.define(moveRule{
		word: "withdraw", describe: labelled("Withdraw", "All your armies leave", "You take one casualty less"),
		play: func(s *state, st step, _ move) {
			homes := s.armyHomes(s.pop().side, st.place())
			s.say("% gives up the fight in %.", st.side, st.place())
			s.recallArmies(st.side, st.place())
			s.inflict(st.side, homes, max(0, st.n-1))
		},
	})

	sideAt := []field{sideField, placeField}
	defineEffect(onPlace(stepRule{
		name: "army", fields: sideAt, text: sideAtText("% sends an army to the civil war in %"),
		can: func(s *state, st step) bool {
			return s.at(st.place()).war > 0 && s.at(st.place()).army == neither && s.sides[st.side].armies > 0
		},
		run: func(s *state, st step) { s.sendArmy(st.side, st.place()) },
	}))
	defineEffect(onPlace(stepRule{
		name: "withdraw", fields: sideAt, text: sideAtText("% withdraws its armies from %"),
		can: func(s *state, st step) bool { return s.at(st.place()).forces(st.side) > 0 },
		run: func(s *state, st step) { s.recallArmies(st.side, st.place()) },
	}))
	defineEffect(onPlace(stepRule{
		name: "french-army", fields: []field{placeField}, text: atText("the French army goes to the civil war in %"),
		can: func(s *state, st step) bool { return s.at(st.place()).war > 0 && !s.at(st.place()).french },
		run: func(s *state, st step) {
			for c := range s.abroad().all() {
				s.lands[c].french = c == st.place()
			}
			s.say("The French army goes to %.", st.place())
		},
	}))
	defineEffect(onPlace(stepRule{
		name: "french-withdrawal", fields: []field{placeField}, text: atText("the French army leaves %"),
		can: func(s *state, st step) bool { return s.at(st.place()).french },
		run: func(s *state, st step) {
			s.edit(st.place()).french = false
			s.say("The French army leaves %.", st.place())
		},
	}))
}
