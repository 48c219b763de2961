package midnight

import "brinkmanship/engine/rules"

// armyLessonNeed is the roll on which sending an army earns a Land/Air cube (3.5).
const armyLessonNeed = 3

var armyTotals = [2]int8{2, 3}

var (
	opArmy         = newStepKind()
	opArmySource   = newStepKind()
	opGarrison     = newStepKind()
	opLessonRolled = newStepKind()
	// opWithdrawal carries the casualties that its side is about to take.
	opWithdrawal   = newStepKind()
	moveArmy       = newMoveKind()
	moveArmySource = newMoveKind()
	moveWithdraw   = newMoveKind()
	moveStay       = newMoveKind()
)

func armyTerms(p Power) []string {
	terms := []string{"Without an army, one rebel hit topples a government", "On 3+ you gain a Land/Air cube"}
	if p == USA {
		terms = append(terms, "Adds 1 unrest in the USA")
	}
	return terms
}

func (s *state) armyBar(st step, c Place) string {
	switch l := s.at(c); {
	case l.War == 0:
		return "Armies go only to civil wars."
	case l.Army != Neither:
		return "A superpower's army is there already."
	case l.Cubes(st.side) == 0:
		return "You need influence there."
	}
	return ""
}

// sendArmy places an army from the force pool (3.5).
func (s *state) sendArmy(p Power, c Place) {
	s.sides[p].armies--
	s.edit(c).Army = p
	s.say(rules.War, rules.Notable, "% sends an army to %.", p, c)
	if p == USA {
		s.addUnrest(s.home(USA), 1)
	}
	s.roll(1, do(opLessonRolled, p))
}

// recallArmies takes all of a side's armies out of a country.
func (s *state) recallArmies(p Power, c Place) {
	l := s.edit(c)
	if l.Army == p {
		l.Army = Neither
		s.sides[p].armies++
		s.say(rules.War, rules.Ordinary, "The % army leaves %.", p.whose(), c)
	}
	if l.French && p == USA {
		l.French = false
		s.say(rules.War, rules.Ordinary, "The French army leaves %.", c)
	}
}

// armyHomes are the countries that a side's armies in a war come from.
func (s *state) armyHomes(p Power, c Place) Places {
	var homes Places
	homes.Put(s.home(p), s.at(c).Army == p)
	homes.Put(s.board.france, s.at(c).French && p == USA)
	return homes
}

// inflict turns casualties into unrest at home. The enemy shares them out (3.4).
func (s *state) inflict(p Power, homes Places, casualties int8) {
	if casualties == 0 {
		return
	}
	s.say(rules.War, rules.Ordinary, "The rebels inflict %.", count{casualties, "casualty"})
	if homes.Len() == 1 {
		s.addUnrest(homes.First(), casualties)
		return
	}
	for range casualties {
		s.offerPick(opPick, p.Enemy(), homes, doAt(opUnrest, Neither, it).with(1))
	}
}

func init() {
	opArmy.define(moveArmy.pickTarget(stepRule{
		name: "army-target", fields: []field{sideField},
		prompt: func(s *state, st step) rules.Prompt { return s.ask(st, "3.5", "choose a civil war for your army.") },
	}))
	moveArmy.define(moveRule{
		word: "army", verb: "Send army", bar: (*state).armyBar,
		allowed: func(s *state, st step) Places {
			return where(s.ledger.wars, func(c Place) bool { return s.armyBar(st, c) == "" })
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
	opGarrison.define(stepRule{
		name: "garrison-source", fields: []field{sideField, placeField},
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			return append(moveArmySource.offer(buf, moveArmySource.targets(s, st, s.abroad())), movePass.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "3.6", "all your armies are abroad; you may choose one to move to %.", st.place())
		},
	})
	moveArmySource.define(moveRule{
		word: "move-army", verb: "Move army", describe: labelledAt("Move the army from %"),
		bar: func(s *state, st step, c Place) string {
			return unless(s.at(c).Army == st.side, "You have no army there.")
		},
		play: func(s *state, st step, m move) {
			s.pop()
			s.edit(m.place()).Army = Neither
			s.sides[st.side].armies++
			s.say(rules.War, rules.Ordinary, "% takes its army out of %.", st.side, m.place())
			s.sendArmy(st.side, st.place())
		},
	})
	opLessonRolled.define(stepRule{
		name: "lesson-rolled", fields: []field{sideField}, reading: readingFor("lessons from the field", always(armyLessonNeed)),
		run: func(s *state, st step) {
			if s.hits(st) == 0 {
				s.say(rules.Rolled, rules.Trivial, "% field trials % teach nothing, needing %.", st.side.whose(), s.dice, armyLessonNeed)
				return
			}
			s.say(rules.Rolled, rules.Ordinary, "% field trials % earn a Land/Air cube.", st.side.whose(), s.dice)
			s.then(do(opResearch, st.side).with(1).about(uint8(s.board.landAir)))
		},
	})

	opWithdrawal.define(stepRule{
		name: "withdrawal", fields: []field{sideField, placeField, tallyField},
		open: func(s *state, st step) bool { return s.at(st.place()).Forces(st.side) > 0 },
		moves: func(_ *state, _ step, buf []rules.Move) []rules.Move {
			return append(buf, moveWithdraw.plain(), moveStay.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			p := s.ask(st, "3.5", "the war in % goes on; stay or withdraw.", st.place())
			if st.casualties() > 0 {
				p.Hint = s.board.phrase("Casualties bring % unrest at home, or % if you withdraw.", st.casualties(), st.casualties()-1)
			}
			return p
		},
	})
	moveStay.define(moveRule{
		word: "stay", role: rules.Pass, describe: labelled("Stay and fight"),
		play: func(s *state, st step, _ move) {
			s.say(rules.Chosen, rules.Trivial, "% fights on in %.", st.side, st.place())
			s.inflict(s.pop().side, s.armyHomes(st.side, st.place()), st.casualties())
		},
	})
	moveWithdraw.define(moveRule{
		word: "withdraw", describe: labelled("Withdraw", "All your armies leave", "You take one casualty less"),
		play: func(s *state, st step, _ move) {
			homes := s.armyHomes(s.pop().side, st.place())
			s.say(rules.War, rules.Notable, "% gives up the fight in %.", st.side, st.place())
			s.recallArmies(st.side, st.place())
			s.inflict(st.side, homes, max(0, st.casualties()-1))
		},
	})

	sideAt := []field{sideField, placeField}
	defineEffect(onPlace(stepRule{
		name: "army", fields: sideAt, text: sideAtText("% sends an army to the civil war in %"),
		can: func(s *state, st step) bool {
			return s.at(st.place()).War > 0 && s.at(st.place()).Army == Neither && s.sides[st.side].armies > 0
		},
		run: func(s *state, st step) { s.sendArmy(st.side, st.place()) },
	}))
	defineEffect(onPlace(stepRule{
		name: "withdraw", fields: sideAt, text: sideAtText("% withdraws its armies from %"),
		can: func(s *state, st step) bool { return s.at(st.place()).Forces(st.side) > 0 },
		run: func(s *state, st step) { s.recallArmies(st.side, st.place()) },
	}))
	defineEffect(onPlace(stepRule{
		name: "french-army", fields: []field{placeField}, text: atText("the French army goes to the civil war in %"),
		can: func(s *state, st step) bool { return s.at(st.place()).War > 0 && !s.at(st.place()).French },
		run: func(s *state, st step) {
			for c := range s.abroad().All() {
				s.lands[c].French = c == st.place()
			}
			s.say(rules.War, rules.Notable, "The French army goes to %.", st.place())
		},
	}))
	defineEffect(onPlace(stepRule{
		name: "french-withdrawal", fields: []field{placeField}, text: atText("the French army leaves %"),
		can: func(s *state, st step) bool { return s.at(st.place()).French },
		run: func(s *state, st step) {
			s.edit(st.place()).French = false
			s.say(rules.War, rules.Ordinary, "The French army leaves %.", st.place())
		},
	}))
}
