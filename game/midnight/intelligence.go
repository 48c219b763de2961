package midnight

// intelligenceLead is how many boxes a side is above the other, if any.
func (s *state) intelligenceLead(p power) int8 {
	return max(0, s.sides[p].intelligence-s.sides[p.enemy()].intelligence)
}

// shiftIntelligence moves a side along the track, or the other side the opposite
// way once it can go no further. Rerolls follow the lead at once (4.9).
func (s *state) shiftIntelligence(p power, by int8) {
	before := [2]int8{s.intelligenceLead(usa), s.intelligenceLead(ussr)}
	top := s.board.IntelligenceBoxes
	moved := adjust(&s.sides[p].intelligence, by, 1, top)
	adjust(&s.sides[p.enemy()].intelligence, moved-by, 1, top)
	verb, n := gainsOrLoses(by)
	s.say("% % % intelligence.", p, verb, n)
	for _, q := range powers {
		adjust(&s.sides[q].rerolls, s.intelligenceLead(q)-before[q], 0, top)
	}
}

func (s *state) renewRerolls() {
	for _, p := range powers {
		s.sides[p].rerolls = s.intelligenceLead(p)
	}
}

func init() {
	defineEffect(stepRule{
		name: "intelligence", fields: []field{sideField, changeField}, text: gainText("intelligence"),
		run: func(s *state, st step) { s.shiftIntelligence(st.side, st.n) },
	})
	defineEffect(stepRule{
		name: "reroll-marker", fields: []field{sideField}, text: sideText("% gains a reroll for this turn"),
		run: func(s *state, st step) {
			adjust(&s.sides[st.side].rerolls, 1, 0, s.board.IntelligenceBoxes)
			s.say("% gains a reroll.", st.side)
		},
	})
}

// gainText words a side's gain or loss of something.
func gainText(what string) func(*board, step) string {
	return func(b *board, st step) string {
		verb, n := gainsOrLoses(st.n)
		return b.phrase("% % % %", st.side, verb, n, what)
	}
}
