package midnight

import "brinkmanship/engine/rules"

// policy is an effect that a president can use once (4.0).
type policy uint8

const (
	civilRights policy = iota
	economy
	containment
	freeTrade
	intervention
	Policies
)

var policyIDs = []string{"civil-rights", "economy", "containment", "trade", "intervention"}

var policyNames = [Policies]Note{
	{"Civil Rights", "Remove 1 unrest in the USA."},
	{"Economy", "Ease US debt by 1 box."},
	{"Containment", "Reroll a failed influence roll."},
	{"Trade", "Place 1 investment, free."},
	{"Intervention", "A money card may buy a minor aggression, whatever the conventional balance."},
}

var (
	opElection       = newStepKind()
	opElectionRolled = newStepKind()
	opInauguration   = newStepKind()
	opFreeInvestment = newStepKind()
	movePolicy       = newMoveKind()
	moveEmbargo      = newMoveKind()
)

// electionModifier applies to both dice of the roll for a president.
func (s *state) electionModifier() int8 {
	return oneIf(s.ahead(victoryContest) == USSR) - oneIf(s.at(s.home(USA)).Unrest >= 2)
}

// elect replaces the president's effects. A double 1 is an assassination.
func (s *state) elect(step) {
	modifier := s.electionModifier()
	s.say(rules.Rolled, rules.Ordinary, "President roll %%.", s.dice, bonus(modifier))
	s.president = [Policies]int8{}
	faces := s.dice.faces[:s.dice.rolled]
	if s.dice.high() == 1 {
		s.say(rules.TrackMoved, rules.Momentous, "The president is assassinated.")
		s.addUnrest(s.home(USA), 1)
		faces = faces[:1]
	}
	for _, f := range faces {
		s.grantPolicy(s.board.president[max(1, min(6, f+modifier))-1])
	}
	s.then(do(opInauguration, USA))
}

func (s *state) grantPolicy(p policy) {
	adjust(&s.president[p], 1, 0, maxCount)
	s.say(rules.TrackMoved, rules.Ordinary, "The president offers %.", policyNames[p].Name)
}

// canEmbargo reports whether Intervention can be spent on an embargo (optional rule 2).
func (s *state) canEmbargo() bool { return s.options.tradeWars && s.president[intervention] > 0 }

// domesticMoves appends the effects that can be used as soon as they are rolled.
func (s *state) domesticMoves(buf []rules.Move) []rules.Move {
	if s.president[civilRights] > 0 && s.at(s.home(USA)).Unrest > 0 {
		buf = append(buf, movePolicy.of(uint8(civilRights)))
	}
	if s.president[economy] > 0 && int(s.debt) < len(s.board.Debt)-1 {
		buf = append(buf, movePolicy.of(uint8(economy)))
	}
	return buf
}

// presidentMoves appends the effects open in a window, which is active if it is the USA's own.
func (s *state) presidentMoves(active bool, buf []rules.Move) []rules.Move {
	if active {
		if buf = s.domesticMoves(buf); s.president[freeTrade] > 0 {
			buf = append(buf, movePolicy.of(uint8(freeTrade)))
		}
	}
	if s.canEmbargo() {
		buf = append(buf, moveEmbargo.plain())
	}
	return buf
}

func (s *state) usePolicy(_ step, m move) {
	s.president[m.a]--
	s.say(rules.Chosen, rules.Trivial, "The president uses %.", policyNames[m.a].Name)
	switch policy(m.a) {
	case civilRights:
		s.removeUnrest(s.home(USA), 1)
	case economy:
		s.moveDebt(1)
	case freeTrade:
		s.then(do(opFreeInvestment, USA))
	}
}

func init() {
	opElection.define(stepRule{
		name: "new-president", text: fixed("roll for a new president"),
		run: func(s *state, _ step) { s.roll(2, do(opElectionRolled, USA)) },
	})
	opElectionRolled.define(stepRule{
		name: "president-rolled", fields: []field{sideField}, reading: readingFor("the president", nil), run: (*state).elect,
	})
	opInauguration.define(stepRule{
		name: "inauguration", fields: []field{sideField},
		open: func(s *state, _ step) bool {
			var buf [2]rules.Move
			return len(s.domesticMoves(buf[:0])) > 0
		},
		moves: func(s *state, _ step, buf []rules.Move) []rules.Move {
			return append(s.domesticMoves(buf), moveContinue.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			p := s.ask(st, "4.0", "you may use the new president's effects now.")
			p.Hint = "Or keep them for a blue card: they last until the next president."
			return p
		},
	})
	movePolicy.define(moveRule{
		word: "president", object: func(_ *state, m move) string { return policyIDs[m.a] },
		role: rules.Side, play: (*state).usePolicy,
		describe: func(_ *state, _ step, m move) rules.Choice {
			return rules.Choice{Label: "President: " + policyNames[m.a].Name, Details: []string{policyNames[m.a].Text}}
		},
	})
	moveEmbargo.define(moveRule{
		word: "embargo", role: rules.Side, describe: labelled("President: Embargo", "Spend Intervention to add 1 embargo marker."),
		play: func(s *state, _ step, _ move) {
			s.president[intervention]--
			s.say(rules.TrackMoved, rules.Notable, "The president declares an embargo.")
			s.changeEmbargo(1)
		},
	})
	opFreeInvestment.define(stepRule{
		name: "free-investment", fields: []field{sideField},
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			return moveInvest.offer(buf, moveInvest.targets(s, st, s.scenario.area))
		},
		prompt: func(s *state, st step) rules.Prompt { return s.ask(st, "4.0", "choose where the president invests.") },
	})
	defineEffect(stepRule{
		name: "president", fields: []field{oneOf("president's effect", policyIDs).called(func(i int) string { return policyNames[i].Name })},
		run:  func(s *state, st step) { s.grantPolicy(st.policy()) },
		text: func(_ *board, st step) string { return "the president gains " + policyNames[st.policy()].Name },
	})
}
