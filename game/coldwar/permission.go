package coldwar

import "brinkmanship/engine/rules"

var (
	// opPermit asks a host whether the other power's unit may enter.
	StepPermit = stepRules.Reserve()

	MoveAllow = newMoveKind()
	moveDeny  = newMoveKind()
)

// host is the power whose leave a unit needs to enter a place (Maneuver Phase).
func (s *state) host(p Power, k Piece, at Place) Power {
	host := s.ruler(at)
	if Homes.Has(at) {
		host = Power(at)
	}
	if k == Agent || host == p {
		return Nobody
	}
	return host
}

// enter finishes the placing or the move that is on top of the stack, unless a host must be asked.
func (s *state) enter(p Power, k Piece, at Place) {
	if host := s.host(p, k, at); host != Nobody {
		s.push(step{kind: StepPermit, who: host, other: p, at: at, piece: k})
	} else {
		s.admit(p, k, at)
	}
}

func (s *state) admit(p Power, k Piece, at Place) {
	if s.top().kind == StepPost {
		s.post(p, k, at)
	} else {
		s.arrive(at)
	}
}

func (s *state) permitPrompt(st step) rules.Prompt {
	hint := "It could found a faction there. You can expel it in your action phase."
	switch {
	case st.piece == Military:
		hint = "It could back a coup against you, and only an operation or a power vacuum removes it."
	case Homes.Has(st.at):
		hint = "It earns them cards. With a diplomat of yours in their home, you could give each other points."
		return s.ask(st, "Maneuver Phase", hint, "may % diplomat enter your home?", whose(st.other))
	}
	return s.ask(st, "Maneuver Phase", hint, "may % % enter %?", whose(st.other), st.piece, st.at)
}

func init() {
	StepPermit.define(stepRule{
		name: "permit", fields: hasWho | hasOther | hasPlace | hasPiece, over: []StepKind{StepPost, StepCarry},
		check: func(s *state, st, beneath step) error {
			fits := beneath.kind == StepPost && st.piece == Diplomat || beneath.kind == StepCarry && st.piece == beneath.piece && st.at != beneath.at
			return possible(fits && st.other == beneath.who && st.piece < UnitKinds && s.host(st.other, st.piece, st.at) == st.who &&
				s.entries(st.other, st.piece, Just(st.at)).left != 0, "no such entry needs that power's permission")
		},
		moves: func(_ *state, _ step, buf []rules.Move) []rules.Move {
			return append(buf, MoveAllow.plain(), moveDeny.plain())
		},
		prompt: (*state).permitPrompt, routine: (*state).permitOrder,
	})
	MoveAllow.define(moveRule{
		name: "allow", keepsLoans: true, describe: labelled("Allow it in", "This one piece only"),
		play: func(s *state, st step, _ Move) {
			s.pop()
			s.remember(st.other, st.who, 1)
			s.admit(st.other, st.piece, st.at)
		},
	})
	moveDeny.define(moveRule{
		name: "refuse", keepsLoans: true, describe: labelled("Refuse entry", "They choose somewhere else, at no cost"),
		play: func(s *state, st step, _ Move) {
			s.pop()
			s.sides[st.other].refused[st.piece] |= Just(st.at)
			s.remember(st.other, st.who, -1)
			s.say(ordinary(rules.Deal), st.who, "% keeps % % out of %.", st.who, whose(st.other), st.piece, st.at)
		},
	})
}
