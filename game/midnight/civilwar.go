package midnight

import "brinkmanship/engine/rules"

const (
	maxWar         = 3
	maxWarModifier = 3
)

// A round of a civil war. Each step's side is the one that rolls or decides.
var (
	opFight            = newStepKind()
	opGovernmentRolled = newStepKind()
	opRebelsRolled     = newStepKind()
)

// startWar adds civil war markers, which take the place of any unrest.
func (s *state) startWar(c Place, n int8) {
	l := s.edit(c)
	atPeace := l.War == 0
	l.Unrest = 0
	if adjust(&l.War, n, 0, maxWar); atPeace {
		s.say(rules.War, rules.Notable, "Civil war breaks out in %.", c)
	} else {
		s.say(rules.War, rules.Ordinary, "The civil war in % deepens to %.", c, count{l.War, "marker"})
	}
}

// Forces counts a side's armies in a country; the French fight for the USA (3.5).
func (l *Land) Forces(p Power) int8 { return oneIf(l.Army == p) + oneIf(l.French && p == USA) }

// warModifier totals what a side adds to each of its dice (3.4).
func (s *state) warModifier(p Power, c Place) int8 { return s.at(c).WarModifier(p) }

func (l *Land) WarModifier(p Power) int8 {
	return min(maxWarModifier, l.Forces(p)+l.Invested(p)+oneIf(l.Agents(p) > 0)+oneIf(l.War == maxWar && p != l.Defender()))
}

func (s *state) rollWar(read step) { s.roll(2+s.at(read.place()).Forces(read.side), read) }

// scoreHits reads a side's dice, and spends its investment.
func (s *state) scoreHits(st step, role string) int8 {
	p, c := st.side, st.place()
	hits := s.hits(st)
	s.say(rules.War, rules.Ordinary, "% % %%: %.", p, role, s.dice, bonus(s.warModifier(p, c)), count{hits, "hit"})
	s.spendInvestment(p, c, maxCount)
	return hits
}

// decideRound applies both sides' hits (3.4, steps 11 to 15).
func (s *state) decideRound(c Place, government Power, governmentHits, rebelHits int8) {
	l := s.edit(c)
	defended := l.Forces(government) > 0
	casualties := rebelHits * oneIf(defended)
	homes := s.armyHomes(government, c)
	switch {
	case governmentHits >= l.War:
		s.winWar(c, government)
		s.inflict(government, homes, casualties)
	case rebelHits > 0 && !defended:
		s.winWar(c, government.Enemy())
	default:
		if l.War -= governmentHits; governmentHits == 0 {
			adjust(&l.War, 1, 0, maxWar)
		}
		s.say(rules.War, rules.Notable, "The war in % goes on, with %.", c, count{l.War, "marker"})
		s.then(doAt(opWithdrawal, government, c).with(casualties), doAt(opWithdrawal, government.Enemy(), c))
	}
}

// winWar ends a civil war and rewards its winner (3.4).
func (s *state) winWar(c Place, p Power) {
	l := s.edit(c)
	overthrown := p != s.defender(c)
	if overthrown {
		s.say(rules.War, rules.Momentous, "The %-backed rebels win in %.", p.whose(), c)
		s.align(p, c, max(1, l.Cubes(USA), l.Cubes(USSR)))
		if printed := s.country(c).printed; l.Government == p.Enemy().Colour() && printed != l.Government {
			s.govern(c, printed)
		} else if l.Government == p.Enemy().Colour() {
			s.govern(c, Authoritarian)
		}
	} else {
		s.say(rules.War, rules.Notable, "The %-backed government wins in %.", p.whose(), c)
		s.align(p, c, max(1, l.Cubes(p)))
	}
	if l.Forces(p) > 0 {
		s.occupy(c)
	} else if overthrown {
		s.endOccupation(c)
	}
	reward := 1 + oneIf(l.Army == p)
	s.endWar(c)
	s.gainProgress(p, reward)
}

func (s *state) endWar(c Place) {
	s.edit(c).War = 0
	s.recallArmies(USA, c)
	s.recallArmies(USSR, c)
	s.resetUnrest(c)
}

func (s *state) atWar() Places {
	return where(s.abroad(), func(c Place) bool { return s.at(c).War > 0 })
}

func init() {
	opFight.define(onPlace(stepRule{
		name: "fight", fields: []field{placeField}, text: atText("fight a round of the civil war in %"),
		can: func(s *state, st step) bool { return s.at(st.place()).War > 0 },
		run: func(s *state, st step) {
			s.say(rules.War, rules.Trivial, "The civil war in % is fought.", st.place())
			s.rollWar(doAt(opGovernmentRolled, s.defender(st.place()), st.place()))
		},
	}))
	warDice := func(purpose string) *reading {
		r := readingAt(purpose, func(s *state, st step) int8 { return 6 - s.warModifier(st.side, st.place()) })
		r.decisive = true
		return r
	}
	opGovernmentRolled.define(stepRule{
		name: "government-rolled", fields: []field{sideField, placeField}, reading: warDice("the government in %"),
		run: func(s *state, st step) {
			s.rollWar(doAt(opRebelsRolled, st.side.Enemy(), st.place()).with(s.scoreHits(st, "rolls for the government")))
		},
	})
	opRebelsRolled.define(stepRule{
		name: "rebels-rolled", fields: []field{sideField, placeField, tallyField}, reading: warDice("the rebels in %"),
		run: func(s *state, st step) {
			s.decideRound(st.place(), st.side.Enemy(), st.governmentHits(), s.scoreHits(st, "rolls for the rebels"))
		},
	})
	defineEffect(stepRule{
		name: "fight-all", text: fixed("fight a round of every civil war"),
		run: func(s *state, _ step) {
			if wars := s.atWar(); wars != 0 {
				s.then(step{kind: opEach, side: Neither, where: wars, size: 1}, doAt(opFight, Neither, it))
			} else {
				s.say(rules.War, rules.Trivial, "No country is in civil war.")
			}
		},
	})
	defineEffect(stepRule{
		name: "count-war-card", text: fixed("the next Civil War card will decide the wars"),
		run: func(s *state, _ step) { adjust(&s.warCards, 1, 0, 2) },
	})
	defineEffect(onPlace(stepRule{
		name: "war", fields: []field{placeField, changeField},
		text: func(b *board, st step) string {
			if st.amount <= -maxWar {
				return b.phrase("end any civil war in %", st.place())
			}
			return countText("% % in %", "civil war marker")(b, st)
		},
		can: func(s *state, st step) bool {
			war := s.at(st.place()).War
			return !s.isHomeland(st.place()) && (st.amount > 0 && war < maxWar || st.amount < 0 && war > 0)
		},
		run: func(s *state, st step) {
			switch c := st.place(); {
			case st.amount > 0:
				s.startWar(c, st.amount)
			case s.at(c).War > -st.amount:
				s.edit(c).War += st.amount
				s.say(rules.War, rules.Ordinary, "The civil war in % eases to %.", c, count{s.at(c).War, "marker"})
			default:
				s.say(rules.War, rules.Notable, "The civil war in % is over.", c)
				s.endWar(c)
			}
		},
	}))
}
