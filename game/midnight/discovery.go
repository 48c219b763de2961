package midnight

import "brinkmanship/engine/rules"

// opTrialRolled reads the failure die of the technology as its subject.
var (
	opTrialRolled  = newStepKind()
	opIntercept    = newStepKind()
	opInterceptHit = newStepKind()
)

// discover finishes a technology and hands out all that follows from it.
func (s *state) discover(p Power, id TechID) {
	t, me := &s.board.techs[id], &s.sides[p]
	me.cubes[id] = 0
	if t.ability == bunkerPlans {
		me.units[Bunker].release(1)
		s.say(rules.Discovery, rules.Ordinary, "% has a bunker ready to build.", p)
		return
	}
	s.say(rules.Discovery, momentousIf(t.Award), "% completes %.", p, id)
	fresh := !me.earned.Has(id)
	me.done.Put(id, !t.Repeats)
	s.earn(p, id)
	s.ledger.stale = true
	if p == USA {
		s.noteUSDiscovery()
	} else if t.row == s.board.landAir {
		s.then(do(opIntercept, p))
	}
	if fresh && !s.sides[p.Enemy()].earned.Has(id) {
		s.perform(t.first, p)
	}
	if fresh || t.Repeats {
		s.perform(t.reward, p)
	}
	if p == USSR && t.row == s.plan && !t.Lapses {
		s.plan = anyRow
		s.say(rules.Scored, rules.Notable, "The five-year plan is fulfilled.")
		s.gainProgress(USSR, 1)
	}
}

// unfunded is a technology that the side has finished and must still pay for (4.5).
// The cubes on a finished technology count the money paid.
func (s *state) unfunded(p Power) TechID {
	for id := range s.sides[p].done.All() {
		if s.sides[p].cubes[id] < s.board.techs[id].Price {
			return id
		}
	}
	return NoTech
}

func (s *state) fund(p Power) {
	id := s.unfunded(p)
	s.sides[p].cubes[id]++
	s.ledger.stale = true
	s.say(rules.TrackMoved, rules.Ordinary, "% pays for %: % of %.", p, id, s.sides[p].cubes[id], s.board.techs[id].Price)
}

// setback takes a cube from the furthest work in a row, breaking up a disc if need be (4.5).
func (s *state) setback(p Power, row rowID) {
	me, lost := &s.sides[p], NoTech
	rank := func(id TechID) int8 { return s.board.techs[id].Cost + 16*oneIf(!me.done.Has(id)) }
	for id := range s.board.rows[row].techs.All() {
		if (me.cubes[id] > 0 || me.done.Has(id)) && (lost == NoTech || rank(id) > rank(lost)) {
			lost = id
		}
	}
	if lost == NoTech {
		return
	}
	if me.done.Has(lost) {
		me.done.Remove(lost)
		me.cubes[lost], s.ledger.stale = s.board.techs[lost].Cost, true
	}
	me.cubes[lost]--
	s.say(rules.TrackMoved, rules.Ordinary, "% loses a cube from %.", p, lost)
}

func init() {
	opTrialRolled.define(stepRule{
		name: "trial-rolled", fields: []field{sideField, techField},
		reading: &reading{
			purpose: func(s *state, st step) string { return s.board.phrase("the trial of %", st.tech()) },
			need:    func(s *state, st step) int8 { return s.board.techs[st.tech()].Fails + 1 },
		},
		run: func(s *state, st step) {
			id := st.tech()
			if s.hits(st) == 0 {
				s.sides[st.side].cubes[id] = s.board.techs[id].Cost - 1
				s.say(rules.Rolled, rules.Trivial, "% trial of % % fails, and a cube is lost.", st.side.whose(), id, s.dice)
				return
			}
			s.say(rules.Rolled, rules.Ordinary, "% trial of % % succeeds.", st.side.whose(), id, s.dice)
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
				s.say(rules.Rolled, rules.Trivial, "Interceptor roll % fails, needing 5.", s.dice)
				return
			}
			s.say(rules.Rolled, rules.Ordinary, "Interceptor roll % succeeds.", s.dice)
			s.then(do(opScrapBomber, st.side))
		},
	})

	defineEffect(stepRule{
		name: "setback", fields: []field{sideField, named((*board).row, func(b *board, r rowID) string { return b.rows[r].ID }, choiceOf("row", (*board).rowChoices))},
		run:  func(s *state, st step) { s.setback(st.side, st.row()) },
		text: func(b *board, st step) string { return b.phrase("% loses 1 cube in %", st.side, st.row()) },
	})
}
