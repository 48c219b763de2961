package midnight

import "brinkmanship/engine/rules"

// The windows in which a side may do what the rulebook allows "at any time".
// The choice of a money card's action is one too.
var (
	opBeforeCard = newStepKind()
	opAfterCard  = newStepKind()
	opLastCall   = newStepKind()
	moveResolve  = newMoveKind()
	moveContinue = newMoveKind()
)

// owner is the side whose colour the current card has, if either.
func (s *state) owner() Power {
	if s.card == noCard {
		return Neither
	}
	return s.board.cards[s.card].side
}

// sideMoves appends what a side may do in any window.
func (s *state) sideMoves(st step, buf []rules.Move) []rules.Move {
	p := st.side
	buf = s.followUps(p, buf)
	buf = moveActivate.offer(buf, s.activeSpies(p))
	active := s.owner() == p || st.kind == opLastCall
	if p == USSR {
		if active && s.canCensor() {
			buf = append(buf, moveCensor.plain())
		}
		return buf
	}
	if s.canBorrow() {
		buf = append(buf, moveBorrow.plain())
	}
	return s.presidentMoves(active, buf)
}

// beginCard notes that the owner has started on the card. Spies act before it
// or after it, never both (3.1).
func (s *state) beginCard(p Power) {
	if s.owner() == p && s.spiesLeft < spiesPerCard {
		s.spiesLeft = 0
	}
}

func (s *state) closeCardFor(p Power) {
	if s.forgetFollowUps(p); s.owner() == p {
		s.spiesLeft = 0
	}
}

// unused lists what a side would lose when the turn ends.
func (s *state) unused(p Power) []string {
	var all []string
	note := func(n int8, noun string) {
		if n > 0 {
			all = append(all, count{n, noun}.String())
		}
	}
	var spies int8
	for c := range s.scenario.area.All() {
		spies += s.at(c).Spies[p]
	}
	note(spies, "active spy")
	note(s.sides[p].rerolls, "reroll")
	if p == USA {
		for policy, n := range s.president {
			if n > 0 {
				all = append(all, "the president's "+policyNames[policy].Name)
			}
		}
		if s.canBorrow() {
			all = append(all, "borrowing")
		}
	}
	return all
}

func window(closing moveKind) func(*state, step, []rules.Move) []rules.Move {
	return func(s *state, st step, buf []rules.Move) []rules.Move {
		return append(s.sideMoves(st, buf), closing.plain())
	}
}

func init() {
	opBeforeCard.define(stepRule{
		name: "before-card", fields: []field{sideField}, moves: window(moveResolve), routine: (*state).cardOrder,
		prompt: func(s *state, st step) rules.Prompt {
			p := s.ask(st, "2.1", "read%, then resolve it.", s.occasion(" "))
			if s.activeSpies(st.side) != 0 {
				p.Hint = s.board.phrase("The card is your colour: you may use % before it or after it, not both.", count{s.spiesLeft, "spy"})
			}
			return p
		},
	})
	opAfterCard.define(stepRule{
		name: "after-card", fields: []field{sideField}, moves: window(moveDone), routine: (*state).afterCardOrder,
		prompt: func(s *state, st step) rules.Prompt {
			var open []string
			if s.hasFollowUps(st.side) {
				open = append(open, "follow up your investment")
			}
			if s.activeSpies(st.side) != 0 {
				open = append(open, "use up to "+count{s.spiesLeft, "spy"}.String())
			}
			if len(open) == 0 {
				return s.ask(st, "3.1", "press Done to go on.")
			}
			return s.ask(st, "3.1", "you may %, then press Done.", list(open, "and"))
		},
	})
	opLastCall.define(stepRule{
		name: "last-call", fields: []field{sideField}, moves: window(moveContinue), routine: (*state).lastCallOrder,
		prompt: func(s *state, st step) rules.Prompt {
			p := s.ask(st, "2.4", "the turn is about to end; use what you have left, then continue.")
			if unused := s.unused(st.side); len(unused) > 0 {
				p.Hint = "Still unused: " + list(unused, "and") + "."
			}
			return p
		},
	})
	moveResolve.define(moveRule{
		word: "resolve", role: rules.Pass, describe: labelled("Resolve card"),
		play: func(s *state, st step, _ move) {
			s.pop()
			s.beginCard(st.side)
		},
	})
	moveContinue.define(moveRule{
		word: "continue", role: rules.Pass, describe: labelled("Continue"),
		play: func(s *state, st step, _ move) {
			s.pop()
			s.forgetFollowUps(st.side)
		},
	})
}
