package newcoldwar

import "brinkmanship/engine/rules"

// The prestige check (4.4.1).

const (
	// LeaderBonus is the VP for leading alone.
	LeaderBonus = 3
	// endOps is what the ends of the track give or take.
	endOps = 2
)

// BoxVP is the VP of a box of the prestige track (4.3.2.4).
func BoxVP(box int8) int8 {
	if box < 0 {
		return -BoxVP(-box)
	}
	return [...]int8{0, 0, 4, 4, 9, 8}[box]
}

func boxText(box int8) string {
	return [...]string{
		"−8 VP, and give up countries of 2 stability in all", "−9 VP", "−4 VP and a negative media marker", "−4 VP", "a negative OP reserve",
		"nothing", "an OP reserve", "+4 VP", "+4 VP and a media reserve", "+9 VP", "+8 VP and 2 OPs",
	}[box+TrackEnd]
}

// mediaShift is the boxes that a lead in the media adds at a check (4.3.2.5).
func mediaShift(lead int8) int8 { return oneIf(lead >= 1) + oneIf(lead >= 4) }

// checkBox is the box that the power would count at a check now.
func (s *state) checkBox(p Power) int8 {
	return onTrack(s.powers[p].prestige + mediaShift(s.mediaLead(p.Bloc())) + s.lastingTotal(stepSpinPrestige, p))
}

func (s *state) prestigeLeader() Power {
	for _, p := range Powers {
		if s.powers[p].prestige > max(s.powers[p^1].prestige, s.powers[p^2].prestige, s.powers[p^3].prestige) {
			return p
		}
	}
	return Nobody
}

var (
	stepBox    = stepRules.Reserve()
	stepDebt   = stepRules.Reserve()
	stepLeader = stepRules.Reserve()
)

// beginCheck fixes each power's box first, as a reserve gained here could move the media marker.
func (s *state) beginCheck() {
	s.tell(reckoningNews, Nobody, "Prestige check")
	s.openScoring(prestigeCheck)
	s.then(do(stepLeader, Nobody))
	order := s.order()
	for i := len(order) - 1; i >= 0; i-- {
		s.then(do(stepBox, order[i]).with(s.checkBox(order[i])))
	}
	s.expire(func(st *step) bool { return st.kind == stepSpinPrestige })
}

func applyBox(s *state, st step) {
	p, box := st.side, st.prestigeBox()
	s.scoring.checked |= Only(p)
	s.scoring.boxes[p] = box
	if at := s.powers[p].prestige; at != box {
		s.tell(scoreNews, p, "% stands at % and counts as %: %.", p, level(at), level(box), boxText(box))
	} else {
		s.tell(scoreNews, p, "% stands at %: %.", p, level(at), boxText(box))
	}
	s.score(p, BoxVP(box))
	switch box {
	case 1:
		s.gainReserve(p)
	case -1:
		s.loseReserve(p)
	case 3:
		s.gainMediaReserve(p)
	case -3:
		s.loseMediaReserve(p)
	case TrackEnd:
		bonus := do(stepBonus, p).with(endOps)
		bonus.areas, bonus.where = worldWord, s.board.world
		s.then(bonus)
	case -TrackEnd:
		s.then(do(stepDebt, p).with(endOps))
	}
}

func init() {
	stepBox.define(stepRule{name: "box", args: amount, afterDone: true, run: applyBox,
		fits: func(s *state, st *step) bool {
			return st.prestigeBox() == onTrack(st.prestigeBox()) && s.scoring.kind == prestigeCheck
		}})
	stepLeader.define(stepRule{name: "leader-bonus", sideless: true, afterDone: true, run: func(s *state, _ step) {
		p := s.prestigeLeader()
		s.spent, s.scoring.leader, s.scoring.finished = spending{by: Nobody}, p, true
		if p == Nobody {
			s.tell(trackNote, Nobody, "The lead in prestige is shared, so there is no bonus.")
			return
		}
		s.tell(rewardNews, p, "% leads in prestige.", p)
		s.score(p, LeaderBonus)
	}, fits: func(s *state, _ *step) bool { return s.scoring.kind == prestigeCheck }})

	stepDebt.define(stepRule{
		name: "debt", args: tally,
		open: func(s *state, st *step) bool { return st.amount > 0 && s.powers[st.side].held.Any() },
		moves: func(s *state, st *step, buf []rules.Move) []rules.Move {
			return moveAbandon.offer(buf, s.powers[st.side].held)
		},
		printed: func(s *state, st *step) Move {
			return Move{moveAbandon, uint8(s.leastWanted(st.side, s.powers[st.side].held)), leastPriority}
		},
		prompt: func(s *state, st *step) rules.Prompt {
			return hinted(s.ask(st, "4.3.2.4", "give up a country; you owe %.", points(st.amount)), "Each country pays off as much as its stability for your bloc.")
		},
		whyNot: aboutPlace(func(*state, *step, string, Place) string { return "You do not hold it." }),
	})
	moveAbandon.define(moveRule{
		word: "abandon", target: rules.Place, verb: "Give up", confirms: true,
		play: func(s *state, st *step, m Move) {
			st.amount = max(0, st.amount-s.rating(st.side.Bloc(), m.Place()))
			s.tell(s.handoverNews(m.Place()), st.side, "% gives up % for its low prestige.", st.side, m.Place())
			s.hand(m.Place(), Nobody)
		},
		describe: func(s *state, st *step, m Move) rules.Choice {
			c := detailed(s.label("Give up %", m.Place()), s.board.sentence("Pays off %", points(min(st.amount, s.rating(st.side.Bloc(), m.Place())))))
			return detailed(c, s.consequences(m.Place(), Nobody)...)
		},
	})
}
