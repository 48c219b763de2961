package coldwar

import "brinkmanship/engine/rules"

var (
	// opPermit asks a host whether the other power's unit may enter.
	opPermit = newOp()

	moveAllow = newMoveKind()
	moveDeny  = newMoveKind()
)

// gatekeeper is the power whose leave a unit still needs to enter a place (Maneuver Phase).
func (s *state) gatekeeper(p power, k piece, at place) power {
	host := s.ruler(at)
	if homes.has(at) {
		host = power(at)
	}
	if k == agent || host == p || s.sides[p].admitted[k].has(at) {
		return nobody
	}
	return host
}

// enter finishes the placing or the move that is on top of the stack, unless a host must be asked.
func (s *state) enter(p power, k piece, at place) {
	switch host := s.gatekeeper(p, k, at); {
	case host != nobody:
		s.then(step{op: opPermit, who: host, other: p, at: at, piece: k})
	case s.top().op == opPost:
		s.post(p, k, at)
	default:
		s.arrive(at)
	}
}

func (s *state) permitPrompt(st step) rules.Prompt {
	hint := "It could found a faction there. You can expel it in your action phase."
	switch {
	case st.piece == military:
		hint = "It could back a coup against you, and only an operation or a power vacuum removes it."
	case homes.has(st.at):
		hint = "It earns them cards. With a diplomat of yours in their home, you could give each other points."
		return s.ask(st, "Maneuver Phase", hint, "may % diplomat enter your home?", whose(st.other))
	}
	return s.ask(st, "Maneuver Phase", hint, "may % % enter %?", whose(st.other), st.piece, st.at)
}

func init() {
	opPermit.define(stepRule{
		name: "permit", fields: hasWho | hasOther | hasPlace | hasPiece, over: []op{opPost, opCarry},
		check: func(s *state, st, beneath step) error {
			fits := beneath.op == opPost && st.piece == diplomat || beneath.op == opCarry && st.piece == beneath.piece && st.at != beneath.at
			return possible(fits && st.other == beneath.who && st.piece < unitKinds && s.gatekeeper(st.other, st.piece, st.at) == st.who &&
				s.entries(st.other, st.piece, just(st.at)).left != 0, "no such entry needs that power's permission")
		},
		moves: func(_ *state, _ step, buf []rules.Move) []rules.Move {
			return append(buf, moveAllow.plain(), moveDeny.plain())
		},
		prompt: (*state).permitPrompt, routine: (*state).permitOrder,
	})
	moveAllow.define(moveRule{
		name: "allow", keepsLoans: true, describe: labelled("Allow it in"),
		play: func(s *state, st step, _ move) {
			s.pop()
			s.sides[st.other].admitted[st.piece] |= just(st.at)
			s.remember(st.other, st.who, 1)
			s.enter(st.other, st.piece, st.at)
		},
	})
	moveDeny.define(moveRule{
		name: "refuse", keepsLoans: true, describe: labelled("Refuse entry", "They choose somewhere else, at no cost"),
		play: func(s *state, st step, _ move) {
			s.pop()
			s.sides[st.other].refused[st.piece] |= just(st.at)
			s.remember(st.other, st.who, -1)
			s.say(st.who, "% keeps % % out of %.", st.who, whose(st.other), st.piece, st.at)
		},
	})
}
