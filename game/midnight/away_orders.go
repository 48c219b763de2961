package midnight

import (
	"slices"

	"brinkmanship/engine/rules"
)

// The orders that are followed only while a player is away from a game with friends.
var (
	awayWindowsOrder = rules.Option{
		ID: "away-windows", Title: "Chances to use spies, loans and the president",
		Help:   "They keep until your next decision in the same turn. A chance to follow up an investment, or to embargo one sale, is passed by.",
		Values: []rules.Value{rules.WaitForMe, {ID: "last", Title: "Wait only at the last card"}, {ID: "pass", Title: "Go on"}},
	}
	awayRerollsOrder = rules.Option{
		ID: "away-rerolls", Title: "Rerolls",
		Help: "A reroll is paid for with Containment or intelligence, and never with a spy.",
		Values: []rules.Value{
			rules.WaitForMe, {ID: "own", Title: "Only if my roll fails"}, {ID: "matters", Title: "Whenever it matters"}, {ID: "keep", Title: "Never"},
		},
	}
	awayResearchOrder = rules.Option{
		ID: "away-research", Title: "Research cubes from events",
		Help:   "A cube goes to the technology that you have begun and that is nearest to its end. With none begun, the game waits.",
		Values: []rules.Value{rules.WaitForMe, {ID: "continue", Title: "Carry on"}},
	}

	absence = rules.Absence{
		Orders:       []rules.Option{awayWindowsOrder, awayRerollsOrder, awayResearchOrder},
		OverDays:     map[string]string{awayWindowsOrder.ID: "last", awayRerollsOrder.ID: "matters", awayResearchOrder.ID: "continue"},
		MinorPrompts: []string{"pick", "choose", "research", "withdrawal", "reform-unrest", "spy-again", "spy-source", "scrap", "place-weapon"},
	}
)

// awayOrder returns the move that an absent player has left for a decision, if there is one.
func (s *state) awayOrder(st step, orders rules.Orders) (rules.Move, bool) {
	switch st.kind {
	case opReroll:
		setting := orders.Of(awayRerollsOrder)
		roll, _ := s.reader()
		ownRoll := roll.side == st.side && roll.kind != opRolled
		if (setting == "matters" || setting == "own" && ownRoll) && s.rerollMatters(st.side) {
			return s.bestReroll(st.side), true
		}
		return moveKeep.plain(), setting != rules.WaitForMe.ID
	case opResearch:
		if orders.Of(awayResearchOrder) == rules.WaitForMe.ID {
			return 0, false
		}
		return s.nearestDiscovery(st)
	case opLastCall:
		setting := orders.Of(awayWindowsOrder)
		nothingToUse := len(s.sideMoves(st, nil)) == 0
		return moveContinue.plain(), setting == "pass" || setting == "last" && nothingToUse
	}
	answers := slices.DeleteFunc(s.Moves(nil), func(m rules.Move) bool { return s.Describe(m).Role == rules.Side })
	if len(answers) != 1 || orders.Of(awayWindowsOrder) == rules.WaitForMe.ID {
		return 0, false
	}
	return answers[0], true
}

// bestReroll rolls again the die that does a side most harm. It keeps the roll if only a spy could pay, or no die is worth the risk.
func (s *state) bestReroll(p Power) rules.Move {
	open, by := s.meansOpen(p), byContainment
	if !open.Has(by) {
		by = byIntelligence
	}
	best, most := moveKeep.plain(), 0
	for f := int8(1); f <= 6 && open.Has(by); f++ {
		if die := s.rerollable(f); die >= 0 {
			if gain := s.rerollGain(p, die); gain > most {
				best, most = move{moveReroll, uint8(f), uint8(by)}.pack(), gain
			}
		}
	}
	return best
}

// rerollGain ranks the dice that a side might roll again. It is positive for one that is worth it.
func (s *state) rerollGain(p Power, die int8) (gain int) {
	roll, _ := s.reader()
	read, shown := roll.kind.rule().reading, int(s.dice.faces[die])
	highIsGood := read.need != nil || roll.kind == opCoupRolled || roll.kind == opBlockRolled
	switch {
	case highIsGood && roll.side == p:
		return 6 - shown
	case highIsGood:
		return shown - 1
	}
	var other state
	other.CopyFrom(s)
	now := s.standing(p)
	for f := int8(1); f <= 6; f++ {
		other.dice.faces[die] = f
		gain += other.standing(p) - now
	}
	return gain
}

// nearestDiscovery places a cube on the technology, of those begun, that lacks the fewest.
func (s *state) nearestDiscovery(st step) (best rules.Move, found bool) {
	var fewest int8
	for id := range s.board.techs {
		cubes := s.sides[st.side].cubes[id]
		lacking := s.board.techs[id].Cost - cubes
		if cubes > 0 && s.researchBar(st, TechID(id)) == "" && (!found || lacking < fewest) {
			best, fewest, found = moveResearch.of(uint8(id)), lacking, true
		}
	}
	return best, found
}
