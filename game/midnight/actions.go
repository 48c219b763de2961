package midnight

import (
	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

// action is a way to spend a money card (3.0).
type action uint8

const (
	twoInfluence action = iota
	influenceAndInvest
	twoInvest
	threeInvest
	spyAndOne
	twoSpies
	research
	build
	sendArmy
	minorAttack
	majorAttack
	occupy
	liberate
	fund
	actionCount
)

// actionRule describes an action. One made of parts lists them; any other names its step.
type actionRule struct {
	id, label, help string
	parts           bitset.Of64[part]
	size            int8
	step            *StepKind
	// closed says why it cannot be taken, when its step has nothing to offer.
	closed string
}

var actionRules = [actionCount]actionRule{
	twoInfluence:       {id: "two-influence", label: "Two influence rolls", help: "Try twice to place a cube or change a government", parts: bitset.Just64(influencePart), size: 2},
	influenceAndInvest: {id: "influence-and-invest", label: "Influence and invest", help: "One influence roll and one investment, in either order", parts: bitset.Just64(influencePart) | bitset.Just64(investPart), size: 2},
	twoInvest:          {id: "two-investments", label: "Two investments", help: "Investment helps influence rolls, calms unrest and uncovers factories", parts: bitset.Just64(investPart), size: 2},
	threeInvest:        {id: "three-investments", label: "Three small investments", help: "All three must go to countries worth 0 or 1", parts: bitset.Just64(investPart), size: 3},
	spyAndOne:          {id: "spy-and-one", label: "Spy, and influence or invest", help: "Place one spy; also make one influence roll or one investment", parts: bitset.Just64(spyPart) | bitset.Just64(influencePart) | bitset.Just64(investPart), size: 2},
	twoSpies:           {id: "two-spies", label: "Two spies", help: "New spies can act at once", parts: bitset.Just64(spyPart), size: 2},
	research:           {id: "research", label: "Research", help: "Place a cube on the technology chart; computers add more", step: &opResearch, closed: "There is nothing left to research."},
	build:              {id: "build", label: "Build a weapon", help: "Add to the nuclear balance, or cancel an enemy weapon", step: &opBuild, closed: "Your force pool has no weapon. Technology adds them."},
	sendArmy:           {id: "army", label: "Send an army", help: "Join a civil war: an extra die and +1 on each", step: &opArmy, closed: "It needs a civil war with your influence and no superpower's army."},
	minorAttack:        {id: "minor-aggression", label: "Minor aggression", help: "Attack an unoccupied country worth 0 or 1", step: &opTarget, closed: "No country that you can reach is a target."},
	majorAttack:        {id: "major-aggression", label: "Major aggression", help: "Attack any country within reach", step: &opTarget, closed: "No country that you can reach is a target."},
	occupy:             {id: "occupy", label: "Occupy a country", help: "No coup can change an occupied country's government, but it counts as 1 unrest", step: &opOccupy, closed: "It needs an unoccupied communist country aligned to you."},
	liberate:           {id: "end-occupation", label: "End an occupation, invest", help: "Remove an occupation from a country that is yours, and place one investment", parts: bitset.Just64(liberatePart) | bitset.Just64(investPart), size: 2, closed: "No occupied country has your influence and government."},
	fund:               {id: "fund", label: "Fund a project", help: "Pay 1 money toward a finished technology that needs it"},
}

var (
	opAction   = newStepKind()
	moveAction = newMoveKind()
)

func (a action) rule() *actionRule { return &actionRules[a] }

// slot is the action's place among the buttons. Funding is seldom on offer, and has none.
func (a action) slot() int {
	if a == fund {
		return 0
	}
	return 1 + int(a)
}

// opening is the step with which an action starts.
func (a action) opening(p Power) step {
	switch {
	case a.rule().step == nil:
		return do(opParts, p).about(uint8(a))
	case a == research:
		return do(opResearch, p).with(1).about(uint8(anyRow))
	case a == majorAttack:
		return do(opTarget, p).about(uint8(major))
	}
	return do(*a.rule().step, p)
}

// concerns reports whether the action is one that this side could look for now.
func (s *state) concerns(p Power, a action) bool {
	return (a != occupy || p == USSR) && (a != fund || s.unfunded(p) != NoTech)
}

// actionBar says why a side cannot take an action that concerns it, or returns "".
func (s *state) actionBar(p Power, a action) string {
	rule := a.rule()
	switch {
	case s.inCrisis(p) && (a == threeInvest || rule.parts&s.crisisParts(p) == 0):
		return "Your homeland is in crisis, and the money must go there first."
	case a == minorAttack && !s.mayAttack(p, minor):
		return "It needs a lead on the conventional balance, or a president set on intervention."
	case a == majorAttack && !s.mayAttack(p, major):
		return "It needs a lead of 2 on the conventional balance."
	case a == occupy && s.leader == progressive:
		return "A Progressive leader will not occupy."
	case a == liberate && moveLiberate.targets(s, a.opening(p), s.abroad()) == 0:
		return rule.closed
	case rule.step != nil && !rule.step.rule().open(s, a.opening(p)):
		return rule.closed
	}
	return ""
}

func (s *state) actionMoves(st step, buf []rules.Move) []rules.Move {
	p := st.side
	if s.sides[p].owed > 0 {
		return s.sideMoves(st, append(buf, moveRepay.plain()))
	}
	for a := range actionCount {
		if s.concerns(p, a) && s.actionBar(p, a) == "" {
			buf = append(buf, moveAction.of(uint8(a)))
		}
	}
	if s.buyingBar() == "" && p == USSR {
		for item := range s.tradeItems.All() {
			buf = append(buf, moveBuy.of(uint8(item)))
		}
	}
	return s.sideMoves(st, buf)
}

func (s *state) actionPrompt(st step) rules.Prompt {
	p := st.side
	if s.sides[p].owed > 0 {
		prompt := s.ask(st, "2.5", "this money must pay what you owe.")
		prompt.Kind = "repay"
		return prompt
	}
	prompt := s.ask(st, "3.0", "choose how to spend this money.")
	if s.inCrisis(p) {
		prompt.Hint = "Homeland crisis: the action must start with " + s.crisisDuty(p) + "."
	} else if s.activeSpies(p) != 0 {
		prompt.Hint = s.board.phrase("You may also use %, before the action or after it.", count{s.spiesLeft, "spy"})
	}
	for a := range actionCount {
		if why := s.actionBar(p, a); why != "" && s.concerns(p, a) {
			prompt.Barred = append(prompt.Barred, rules.Barred{Label: a.rule().label, Why: why, Slot: a.slot()})
		}
	}
	if why := s.buyingBar(); why != "" && p == USSR && s.tradeItems != 0 {
		prompt.Barred = append(prompt.Barred, rules.Barred{Label: "Buy from the West", Why: why})
	}
	return prompt
}

func (s *state) takeAction(st step, m move) {
	s.pop()
	p, a := st.side, action(m.a)
	s.beginCard(p)
	switch a {
	case research:
		s.researchAction(p)
	case fund:
		s.fund(p)
	case minorAttack:
		if !s.grantsAttack(p, minor) {
			s.president[intervention]--
			s.say(rules.Chosen, rules.Trivial, "The president calls for intervention.")
		}
		fallthrough
	default:
		s.then(a.opening(p))
	}
}

func init() {
	opAction.define(stepRule{
		name: "action", fields: []field{sideField}, moves: (*state).actionMoves, prompt: (*state).actionPrompt,
	})
	moveAction.define(moveRule{
		word: "action", object: func(_ *state, m move) string { return actionRules[m.a].id },
		play: (*state).takeAction,
		describe: func(s *state, st step, m move) rules.Choice {
			a := action(m.a)
			c := rules.Choice{Label: a.rule().label, Details: []string{a.rule().help}, Slot: a.slot()}
			switch a {
			case minorAttack, majorAttack:
				c.Details = append(c.Details, s.board.attackPenalty(st.side, grade(a-minorAttack)))
			case sendArmy:
				c.Details = append(c.Details, armyTerms(st.side)...)
			case fund:
				c.Label = s.board.phrase("Fund %", s.unfunded(st.side))
			}
			return c
		},
	})
}
