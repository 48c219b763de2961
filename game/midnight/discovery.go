package midnight

// opTrialRolled reads the failure die of the technology in ref.
var (
	opTrialRolled  = newOp()
	opIntercept    = newOp()
	opInterceptHit = newOp()
)

// discover finishes a technology and hands out all that follows from it.
func (s *state) discover(p power, id techID) {
	t, me := &s.board.techs[id], &s.sides[p]
	me.cubes[id] = 0
	if t.ability == bunkerPlans {
		me.units[bunker].release(1)
		s.say("% has a bunker ready to build.", p)
		return
	}
	s.say("% completes %.", p, id)
	fresh := !me.earned.has(id)
	me.done.put(id, !t.Repeats)
	s.earn(p, id)
	s.ledger.stale = true
	if p == usa {
		s.noteUSDiscovery()
	} else if t.row == s.board.landAir {
		s.then(do(opIntercept, p))
	}
	if fresh && !s.sides[p.enemy()].earned.has(id) {
		s.perform(t.first, p)
	}
	if fresh || t.Repeats {
		s.perform(t.reward, p)
	}
	if p == ussr && t.row == s.plan && !t.Lapses {
		s.plan = anyRow
		s.say("The five-year plan is fulfilled.")
		s.gainProgress(ussr, 1)
	}
}

// unfunded is a technology that the side has finished and must still pay for (4.5).
// The cubes on a finished technology count the money paid.
func (s *state) unfunded(p power) techID {
	for id := range s.sides[p].done.all() {
		if s.sides[p].cubes[id] < s.board.techs[id].Price {
			return id
		}
	}
	return noTech
}

func (s *state) fund(p power) {
	id := s.unfunded(p)
	s.sides[p].cubes[id]++
	s.ledger.stale = true
	s.say("% pays for %: % of %.", p, id, s.sides[p].cubes[id], s.board.techs[id].Price)
}

// setback takes a cube from the furthest work in a row, breaking up a disc if need be (4.5).
func (s *state) setback(p power, row rowID) {
	me, lost := &s.sides[p], noTech
	rank := func(id techID) int8 { return s.board.techs[id].Cost + 16*oneIf(!me.done.has(id)) }
	for id := range s.board.rows[row].techs.all() {
		if (me.cubes[id] > 0 || me.done.has(id)) && (lost == noTech || rank(id) > rank(lost)) {
			lost = id
		}
	}
	if lost == noTech {
		return
	}
	if me.done.has(lost) {
		me.done.put(lost, false)
		me.cubes[lost], s.ledger.stale = s.board.techs[lost].Cost, true
	}
	me.cubes[lost]--
	s.say("% loses a cube from %.", p, lost)
}

func init() {
	opTrialRolled.define(stepRule{
		name: "trial-rolled", fields: []field{sideField, techField},
		reading: &reading{
			purpose: func(s *state, st step) string { return s.board.phrase("the trial of %", techID(st.ref)) },
			need:    func(s *state, st step) int8 { return s.board.techs[st.ref].Fails + 1 },
		},
		run: func(s *state, st step) {
			id := techID(st.ref)
			if s.hits(st) == 0 {
				s.sides[st.side].cubes[id] = s.board.techs[id].Cost - 1
				s.say("% trial of % % fails, and a cube is lost.", st.side.whose(), id, s.dice)
				return
			}
			s.say("% trial of % % succeeds.", st.side.whose(), id, s.dice)
			s.discover(st.side, id)
		},
	})
	opIntercept.define(stepRule{
		name: "interceptors", fields: []field{sideField},
		run: func(s *state, st step) { s.roll(1, do(opInterceptHit, st.side)) },
	})
	opInterceptHit.define(stepRule{
		name: "interceptors-rolled", fields: []field{sideField}, reading: readingFor("interceptors", always(5)),
		run: func(s *state, st step) {
			if s.hits(st) == 0 {
				s.say("Interceptor roll % fails, needing 5.", s.dice)
				return
			}
			s.say("Interceptor roll % succeeds.", s.dice)
			s.then(do(opScrapBomber, st.side))
		},
	})

	defineEffect(stepRule{
		name: "setback", fields: []field{sideField, named((*board).row, func(b *board, r rowID) string { return b.rows[r].ID })},
		run:  func(s *state, st step) { s.setback(st.side, rowID(st.ref)) },
		text: func(b *board, st step) string { return b.phrase("% loses 1 cube in %", st.side, rowID(st.ref)) },
	})
}
