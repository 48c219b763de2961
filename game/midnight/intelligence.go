package midnight

import "brinkmanship/engine/rules"

// intelligenceLead is how many boxes a side is above the other, if any.
func (s *state) intelligenceLead(p Power) int8 {
	return max(0, s.sides[p].intelligence-s.sides[p.Enemy()].intelligence)
}

// shiftIntelligence moves a side along the track, or the other side the opposite
// way once it can go no further. Rerolls follow the lead at once (4.9).
func (s *state) shiftIntelligence(p Power, by int8) {
	before := [2]int8{s.intelligenceLead(USA), s.intelligenceLead(USSR)}
	top := s.board.IntelligenceBoxes
	moved := adjust(&s.sides[p].intelligence, by, 1, top)
	adjust(&s.sides[p.Enemy()].intelligence, moved-by, 1, top)
	verb, n := gainsOrLoses(by)
	s.say(rules.TrackMoved, rules.Ordinary, "% % % intelligence.", p, verb, n)
	for _, q := range Powers {
		s.changeRerolls(q, s.intelligenceLead(q)-before[q])
	}
}

func (s *state) changeRerolls(p Power, by int8) {
	if by = adjust(&s.sides[p].rerolls, by, 0, s.board.IntelligenceBoxes); by != 0 {
		verb, n := gainsOrLoses(by)
		s.say(rules.TrackMoved, rules.Trivial, "% % %.", p, verb, count{n, "reroll"})
	}
}

func (s *state) renewRerolls() {
	for _, p := range Powers {
		lead := s.intelligenceLead(p)
		if s.sides[p].rerolls = lead; lead > 0 {
			s.say(rules.TrackMoved, rules.Trivial, "% has % for its intelligence lead.", p, count{lead, "reroll"})
		}
	}
}

func init() {
	defineEffect(stepRule{
		name: "intelligence", fields: []field{sideField, changeField}, text: gainText("intelligence"),
		run: func(s *state, st step) { s.shiftIntelligence(st.side, st.amount) },
	})
	defineEffect(stepRule{
		name: "reroll-marker", fields: []field{sideField}, text: sideText("% gains a reroll for this turn"),
		run: func(s *state, st step) { s.changeRerolls(st.side, 1) },
	})
}

// gainText words a side's gain or loss of something.
func gainText(what string) func(*board, step) string {
	return func(b *board, st step) string {
		verb, n := gainsOrLoses(st.amount)
		return b.phrase("% % % %", st.side, verb, n, what)
	}
}
