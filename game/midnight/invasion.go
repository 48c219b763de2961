package midnight

import "brinkmanship/engine/rules"

// The results of an aggression, by its modified high die (3.6).
const (
	attackPolitical = 4
	attackSuccess   = 5
	attackBlitz     = 6
)

// opAttackDecided carries the high die and the low die, both modified.
var (
	opAttackRolled  = newStepKind()
	opNavy          = newStepKind()
	opNavyRolled    = newStepKind()
	opAttackDecided = newStepKind()
	opPolitical     = newStepKind()
	moveNavy        = newMoveKind()
	movePressure    = newMoveKind()
	moveSubsidy     = newMoveKind()
)

func attackResult(high int8) string {
	return [...]string{"a failure", "a political success", "a success", "a blitzkrieg"}[max(0, min(3, high-attackPolitical+1))]
}

func (s *state) readAttack(st step) {
	s.say(rules.Attack, rules.Ordinary, "% attack roll %%.", st.side.whose(), s.dice, bonus(st.modifier()))
	decided := st.as(opAttackDecided, st.side)
	decided.setDice(s.dice.high()+st.modifier(), s.dice.low()+st.modifier())
	s.then(decided)
	if navy := s.ahead(navalContest); navy != Neither {
		s.then(do(opNavy, navy))
	}
}

// pendingAttack is the attack whose result is about to be applied.
func (s *state) pendingAttack() *step {
	for i := range s.depth {
		if s.next(i).kind == opAttackDecided {
			return s.next(i)
		}
	}
	return &step{}
}

func (s *state) decideAttack(st step) {
	p, c := st.side, st.place()
	s.say(rules.Attack, rules.Notable, "The attack on % is %.", c, attackResult(st.highDie()))
	switch {
	case st.highDie() < attackPolitical:
		s.addUnrest(c, 1)
		s.addUnrest(s.home(p), 1+oneIf(min(st.highDie(), st.lowDie()) <= 1))
	case st.highDie() == attackPolitical:
		s.then(doAt(opPolitical, p, c))
	default:
		if st.highDie() >= attackBlitz {
			s.then(step{kind: opBlitz, side: p, where: st.where, subject: st.subject})
		}
		s.conquer(p, c)
	}
}

// conquer applies a successful aggression. A civil war there goes on.
func (s *state) conquer(p Power, c Place) {
	l := s.edit(c)
	s.occupy(c)
	s.destroy(c)
	s.govern(c, p.Colour())
	s.align(p, c, min(maxInfluence, l.Cubes(p)+1))
	switch {
	case l.War == 0 || l.Army != Neither:
	case s.sides[p].armies > 0:
		s.sendArmy(p, c)
	default:
		s.then(doAt(opGarrison, p, c))
	}
}

func init() {
	dice := readingAt("the attack on %", func(_ *state, st step) int8 { return attackSuccess - st.modifier() })
	dice.decisive = true
	opAttackRolled.define(stepRule{name: "attack-rolled", fields: attackFields, reading: dice, run: (*state).readAttack})
	opAttackDecided.define(stepRule{
		name: "attack-decided", run: (*state).decideAttack,
		fields: []field{sideField, placeField, gradeField, number(amountOf, -3, 8), number(detailOf, -3, 8)},
	})

	opNavy.define(stepRule{
		name: "navy", fields: []field{sideField},
		moves: func(_ *state, _ step, buf []rules.Move) []rules.Move {
			return append(buf, moveNavy.plain(), movePass.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			attack := s.pendingAttack()
			p := s.ask(st, "3.6", "your navy may take 1 from the attack on %.", attack.place())
			p.Hint = s.board.phrase("It stands as %, and would be %.", attackResult(attack.highDie()), attackResult(attack.highDie()-1))
			return p
		},
		routine: (*state).navyOrder,
	})
	moveNavy.define(moveRule{
		word: "use-navy", describe: labelled("Use the navy", "−1 to the high die", "On 1–3, losses add 1 unrest at home"),
		play: func(s *state, st step, _ move) {
			s.pop()
			attack := s.pendingAttack()
			attack.setDice(attack.highDie()-1, attack.lowDie())
			s.say(rules.Attack, rules.Notable, "% commits its navy: −1 to the attack.", st.side)
			s.roll(1, do(opNavyRolled, st.side))
		},
	})
	opNavyRolled.define(stepRule{
		name: "navy-rolled", fields: []field{sideField}, reading: readingFor("naval losses", always(4)),
		run: func(s *state, st step) {
			if s.hits(st) > 0 {
				s.say(rules.Rolled, rules.Trivial, "Roll for naval losses %: the fleet comes home whole.", s.dice)
				return
			}
			s.say(rules.Rolled, rules.Ordinary, "Roll for naval losses %: ships are lost.", s.dice)
			s.addUnrest(s.home(st.side), 1)
		},
	})

	opPolitical.define(stepRule{
		name: "political-success", fields: []field{sideField, placeField},
		moves: func(_ *state, _ step, buf []rules.Move) []rules.Move {
			return append(buf, movePressure.plain(), moveSubsidy.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "3.6", "choose what your political success in % brings.", st.place())
		},
	})
	movePressure.define(moveRule{
		word: "take-influence", describe: labelled("Gain 1 influence", "Removes an enemy cube if there is one"),
		play: func(s *state, st step, _ move) { s.sway(s.pop().side, st.place()) },
	})
	moveSubsidy.define(moveRule{
		word: "take-investment",
		describe: func(s *state, st step, _ move) rules.Choice {
			return rules.Choice{Label: "Add unrest and invest", Details: s.coupWarning(st.place(), 1)}
		},
		play: func(s *state, st step, _ move) {
			s.addUnrest(s.pop().place(), 1)
			s.invest(st.side, st.place())
		},
	})
}
