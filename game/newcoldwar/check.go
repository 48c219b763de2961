package newcoldwar

import "brinkmanship/engine/rules"

// The prestige check (4.4.1).

const (
	leaderBonus = 3
	// endOps is what the ends of the track give or take.
	endOps = 2
)

// boxVP is the VP of a box of the prestige track (4.3.2.4).
func boxVP(box int8) int8 {
	if box < 0 {
		return -boxVP(-box)
	}
	return [...]int8{0, 0, 4, 4, 9, 8}[box]
}

func boxText(box int8) string {
	return [...]string{
		"−8 VP, and give up countries of 2 stability in all", "−9 VP", "−4 VP and a negative media marker", "−4 VP", "a negative OP reserve",
		"nothing", "an OP reserve", "+4 VP", "+4 VP and a media reserve", "+9 VP", "+8 VP and 2 OPs",
	}[box+trackEnd]
}

// mediaShift is the boxes that a lead in the media adds at a check (4.3.2.5).
func mediaShift(lead int8) int8 { return oneIf(lead >= 1) + oneIf(lead >= 4) }

// checkBox is the box that the power would count at a check now.
func (s *state) checkBox(p power) int8 {
	return onTrack(s.powers[p].prestige + mediaShift(s.mediaLead(p.bloc())) + s.lastingTotal(opSpinPrestige, p))
}

func (s *state) prestigeLeader() power {
	for _, p := range powers {
		if s.powers[p].prestige > max(s.powers[p^1].prestige, s.powers[p^2].prestige, s.powers[p^3].prestige) {
			return p
		}
	}
	return nobody
}

var (
	opBox    = newOp()
	opDebt   = newOp()
	opLeader = newOp()

	moveAbandon = newMoveKind()
)

// beginCheck fixes each power's box first, as a reserve gained here could move the media marker.
func (s *state) beginCheck() {
	s.announce(rules.Heading, nobody, "Prestige check")
	s.openScoring(prestigeCheck)
	s.then(do(opLeader, nobody))
	order := s.order()
	for i := len(order) - 1; i >= 0; i-- {
		s.then(do(opBox, order[i]).with(s.checkBox(order[i])))
	}
	s.expire(func(st *step) bool { return st.op == opSpinPrestige })
}

func applyBox(s *state, st step) {
	p, box := st.side, st.n
	s.scoring.checked |= only(p)
	s.scoring.boxes[p] = box
	if at := s.powers[p].prestige; at != box {
		s.tell(p, "% stands at % and counts as %: %.", p, level(at), level(box), boxText(box))
	} else {
		s.tell(p, "% stands at %: %.", p, level(at), boxText(box))
	}
	s.score(p, boxVP(box))
	switch box {
	case 1:
		s.gainReserve(p)
	case -1:
		s.loseReserve(p)
	case 3:
		s.gainMediaReserve(p)
	case -3:
		s.loseMediaReserve(p)
	case trackEnd:
		bonus := do(opBonus, p).with(endOps)
		bonus.areas, bonus.where = worldWord, s.board.world
		s.then(bonus)
	case -trackEnd:
		s.then(do(opDebt, p).with(endOps))
	}
}

func init() {
	opBox.define(stepRule{name: "box", args: amount, afterDone: true, run: applyBox,
		fits: func(s *state, st *step) bool { return st.n == onTrack(st.n) && s.scoring.kind == prestigeCheck }})
	opLeader.define(stepRule{name: "leader-bonus", sideless: true, afterDone: true, run: func(s *state, _ step) {
		p := s.prestigeLeader()
		s.spent, s.scoring.leader, s.scoring.finished = spending{by: nobody}, p, true
		if p == nobody {
			s.say("The lead in prestige is shared, so there is no bonus.")
			return
		}
		s.tell(p, "% leads in prestige.", p)
		s.score(p, leaderBonus)
	}, fits: func(s *state, _ *step) bool { return s.scoring.kind == prestigeCheck }})

	opDebt.define(stepRule{
		name: "debt", args: tally,
		open: func(s *state, st *step) bool { return st.n > 0 && s.powers[st.side].held.any() },
		moves: func(s *state, st *step, buf []rules.Move) []rules.Move {
			return moveAbandon.offer(buf, s.powers[st.side].held)
		},
		printed: func(s *state, st *step) move {
			return move{moveAbandon, uint8(s.leastWanted(st.side, s.powers[st.side].held)), leastPriority}
		},
		prompt: func(s *state, st *step) rules.Prompt {
			return hinted(s.ask(st, "4.3.2.4", "give up a country; you owe %.", points(st.n)), "Each country pays off as much as its stability for your bloc.")
		},
		whyNot: aboutPlace(func(*state, *step, string, place) string { return "You do not hold it." }),
	})
	moveAbandon.define(moveRule{
		word: "abandon", target: rules.Place, verb: "Give up", confirms: true,
		play: func(s *state, st *step, m move) {
			st.n = max(0, st.n-s.rating(st.side.bloc(), m.place()))
			s.tell(st.side, "% gives up % for its low prestige.", st.side, m.place())
			s.hand(m.place(), nobody)
		},
		describe: func(s *state, st *step, m move) rules.Choice {
			c := detailed(s.label("Give up %", m.place()), s.board.sentence("Pays off %", points(min(st.n, s.rating(st.side.bloc(), m.place())))))
			return detailed(c, s.consequences(m.place(), nobody)...)
		},
	})
}
