package midnight

const (
	maxWar         = 3
	maxWarModifier = 3
)

// A round of a civil war. Each step's side is the one that rolls or decides; n
// and m carry the government's and the rebels' hits.
var (
	opFight            = newOp()
	opGovernmentRolled = newOp()
	opRebelsRolled     = newOp()
)

// startWar adds civil war markers, which take the place of any unrest.
func (s *state) startWar(c place, n int8) {
	l := s.edit(c)
	news := "The civil war in % deepens to %."
	if l.war == 0 {
		news = "Civil war breaks out in %, with %."
	}
	l.unrest = 0
	adjust(&l.war, n, 0, maxWar)
	s.say(news, c, count{l.war, "marker"})
}

// forces counts a side's armies in a country; the French fight for the USA (3.5).
func (l *land) forces(p power) int8 { return oneIf(l.army == p) + oneIf(l.french && p == usa) }

// warModifier totals what a side adds to each of its dice (3.4).
func (s *state) warModifier(p power, c place) int8 { return s.at(c).warModifier(p) }

func (l *land) warModifier(p power) int8 {
	return min(maxWarModifier, l.forces(p)+l.invested(p)+oneIf(l.agents(p) > 0)+oneIf(l.war == maxWar && p != l.defender()))
}

func (s *state) rollWar(read step) { s.roll(2+s.at(read.place()).forces(read.side), read) }

// scoreHits reads a side's dice, and spends its investment.
func (s *state) scoreHits(st step, role string) int8 {
	p, c := st.side, st.place()
	hits := s.hits(st)
	s.say("% % %%: %.", p, role, s.dice, bonus(s.warModifier(p, c)), count{hits, "hit"})
	s.spendInvestment(p, c, maxCount)
	return hits
}

// decideRound applies both sides' hits (3.4, steps 11 to 15).
func (s *state) decideRound(c place, government power, governmentHits, rebelHits int8) {
	l := s.edit(c)
	defended := l.forces(government) > 0
	casualties := rebelHits * oneIf(defended)
	homes := s.armyHomes(government, c)
	switch {
	case governmentHits >= l.war:
		s.winWar(c, government)
		s.inflict(government, homes, casualties)
	case rebelHits > 0 && !defended:
		s.winWar(c, government.enemy())
	default:
		if l.war -= governmentHits; governmentHits == 0 {
			adjust(&l.war, 1, 0, maxWar)
		}
		s.say("The war in % goes on, with %.", c, count{l.war, "marker"})
		s.then(doAt(opWithdrawal, government, c).with(casualties), doAt(opWithdrawal, government.enemy(), c))
	}
}

// winWar ends a civil war and rewards its winner (3.4).
func (s *state) winWar(c place, p power) {
	l := s.edit(c)
	overthrown := p != s.defender(c)
	if overthrown {
		s.say("The %-backed rebels win in %.", p.whose(), c)
		s.align(p, c, max(1, l.cubes(usa), l.cubes(ussr)))
		if printed := s.country(c).printed; l.government == p.enemy().colour() && printed != l.government {
			s.govern(c, printed)
		} else if l.government == p.enemy().colour() {
			s.govern(c, authoritarian)
		}
	} else {
		s.say("The %-backed government wins in %.", p.whose(), c)
		s.align(p, c, max(1, l.cubes(p)))
	}
	if l.forces(p) > 0 {
		s.occupy(c)
	} else if overthrown {
		s.endOccupation(c)
	}
	reward := 1 + oneIf(l.army == p)
	s.endWar(c)
	s.gainProgress(p, reward)
}

func (s *state) endWar(c place) {
	s.edit(c).war = 0
	s.recallArmies(usa, c)
	s.recallArmies(ussr, c)
	s.resetUnrest(c)
}

func (s *state) atWar() places {
	return where(s.abroad(), func(c place) bool { return s.at(c).war > 0 })
}

func init() {
	opFight.define(onPlace(stepRule{
		name: "fight", fields: []field{placeField}, text: atText("fight a round of the civil war in %"),
		can: func(s *state, st step) bool { return s.at(st.place()).war > 0 },
		run: func(s *state, st step) {
			s.say("The civil war in % is fought.", st.place())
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
			s.rollWar(doAt(opRebelsRolled, st.side.enemy(), st.place()).with(s.scoreHits(st, "rolls for the government")))
		},
	})
	opRebelsRolled.define(stepRule{
		name: "rebels-rolled", fields: []field{sideField, placeField, tallyField}, reading: warDice("the rebels in %"),
		run: func(s *state, st step) {
			s.decideRound(st.place(), st.side.enemy(), st.n, s.scoreHits(st, "rolls for the rebels"))
		},
	})
	defineEffect(stepRule{
		name: "fight-all", text: fixed("fight a round of every civil war"),
		run: func(s *state, _ step) {
			if wars := s.atWar(); wars != 0 {
				s.then(step{op: opEach, side: neither, where: wars, size: 1}, doAt(opFight, neither, it))
			} else {
				s.say("No country is in civil war.")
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
			if st.n <= -maxWar {
				return b.phrase("end any civil war in %", st.place())
			}
			return countText("% % in %", "civil war marker")(b, st)
		},
		can: func(s *state, st step) bool {
			war := s.at(st.place()).war
			return !s.isHomeland(st.place()) && (st.n > 0 && war < maxWar || st.n < 0 && war > 0)
		},
		run: func(s *state, st step) {
			switch c := st.place(); {
			case st.n > 0:
				s.startWar(c, st.n)
			case s.at(c).war > -st.n:
				s.edit(c).war += st.n
				s.say("The civil war in % eases to %.", c, count{s.at(c).war, "marker"})
			default:
				s.say("The civil war in % ends with no winner.", c)
				s.endWar(c)
			}
		},
	}))
}
