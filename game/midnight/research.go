package midnight

import "brinkmanship/engine/rules"

// origin is where research cubes come from, which limits where they can go.
type origin int8

const (
	earnedCubes origin = iota
	// bought and stolen cubes all go to one row, and only one to a slow row (3.1, 4.2).
	bought
	stolen
)

// opResearch places n cubes from origin m, in row ref.
var (
	opResearch     = newOp()
	opAdvance      = newOp()
	opTrialRolled  = newOp()
	opIntercept    = newOp()
	opInterceptHit = newOp()
	moveResearch   = newMoveKind()
)

// windfall is the two cubes that a theft or a trade in technology brings.
func windfall(p power, from origin) step {
	return step{op: opResearch, side: p, n: 2, m: int8(from), ref: uint16(anyRow)}
}

func (s *state) has(p power, a ability) bool { return s.sides[p].done.has(s.board.abilities[a]) }

// techBar says why a side cannot place a cube on a technology at all (4.5).
func (s *state) techBar(p power, id techID) string {
	t, me := &s.board.techs[id], &s.sides[p]
	switch {
	case t.only == p.enemy():
		return "Only the other side can research it."
	case me.done.has(id):
		return "You have it already."
	case t.needs != noTech && !me.done.has(t.needs):
		return "You must finish the technology before it first."
	case t.ability == bunkerPlans && me.units[bunker].locked == 0:
		return "Your bunker is already in your force pool."
	}
	return ""
}

func (s *state) researchBar(st step, id techID) string {
	if st.op != opResearch {
		return ""
	}
	t := &s.board.techs[id]
	if why := s.techBar(st.side, id); why != "" {
		return why
	}
	if rowID(st.ref) != anyRow && rowID(st.ref) != t.row {
		return "This cube belongs to another row."
	}
	known := t.row == s.board.farming || s.sides[st.side.enemy()].done.has(id)
	return unless(origin(st.m) != stolen || known, "You can steal only what the USA has finished.")
}

// researchAction places one cube, and the extra one that computers give (3.0).
func (s *state) researchAction(p power) {
	cubes := 1 + oneIf(s.has(p, silicon))
	if me := &s.sides[p]; cubes == 1 && s.has(p, supercomputer) {
		cubes += me.computing
		me.computing ^= 1
	}
	s.then(do(opResearch, p).with(cubes).about(uint8(anyRow)))
}

func (s *state) research(st step, m move) {
	id := techID(m.a)
	row := s.board.techs[id].row
	rest := s.pop()
	if rest.n--; origin(st.m) != earnedCubes {
		if rest.ref = uint16(row); s.board.rows[row].Slow {
			rest.n = 0
		}
	}
	if rest.n > 0 {
		s.then(rest)
	}
	s.addCube(st.side, id)
}

func (s *state) addCube(p power, id techID) {
	t, cubes := &s.board.techs[id], &s.sides[p].cubes[id]
	*cubes++
	switch {
	case *cubes < t.Cost:
		s.say("% researches %: % of %.", p, id, *cubes, t.Cost)
	case t.Fails > 0:
		s.roll(1, do(opTrialRolled, p).about(uint8(id)))
	default:
		s.discover(p, id)
	}
}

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

func (s *state) describeResearch(st step, m move) rules.Choice {
	id := techID(m.a)
	t := &s.board.techs[id]
	c := s.label("Research %", id)
	c.Target = rules.Target{Kind: Tech, ID: t.ID}
	cubes := s.sides[st.side].cubes[id] + 1
	if cubes < t.Cost {
		c.Details = []string{s.board.phrase("Makes % of % cubes", cubes, t.Cost)}
		return c
	}
	if c.Details = []string{"Completes it"}; t.Fails > 0 {
		c = s.odds(c, t.Fails+1, 1, nil, "A failure loses this cube")
	}
	if st.side == ussr && t.row == s.plan && !t.Lapses {
		c.Details = append(c.Details, "Fulfils the five-year plan: +1 progress")
	}
	return c
}

func (s *state) researchPrompt(st step) rules.Prompt {
	cube := "a research cube"
	if rowID(st.ref) != anyRow {
		cube = s.board.phrase("a cube in %", rowID(st.ref))
	}
	p := s.ask(st, "4.5", "place % on the technology chart.", cube)
	switch {
	case origin(st.m) == earnedCubes && st.n > 1:
		p.Hint = s.board.phrase("% to place.", count{st.n, "cube"})
	case origin(st.m) == stolen && st.n > 1:
		p.Hint = "Stolen: 2 cubes in one row, or 1 in Industry or Farming, toward what the USA has."
	case st.n > 1:
		p.Hint = "Bought: 2 cubes in one row, or 1 in Industry or Farming."
	}
	return p
}

// originField may be left out for ordinary cubes. It ends a line.
var originField = mode("origin", []string{"", "bought", "stolen"})

func init() {
	opResearch.define(stepRule{
		name: "research", fields: []field{sideField, amountField, rowField, originField},
		open: func(s *state, st step) bool {
			for id := range s.board.techs {
				if s.researchBar(st, techID(id)) == "" {
					return true
				}
			}
			return false
		},
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			for id := range s.board.techs {
				if s.researchBar(st, techID(id)) == "" {
					buf = append(buf, moveResearch.of(uint8(id)))
				}
			}
			return buf
		},
		prompt: (*state).researchPrompt,
		text: func(b *board, st step) string {
			if rowID(st.ref) == anyRow {
				return b.phrase("% places %", st.side, count{st.n, "research cube"})
			}
			return b.phrase("% places % in %", st.side, count{st.n, "cube"}, rowID(st.ref))
		},
	})
	moveResearch.define(moveRule{
		word: "research", verb: "Research", object: func(s *state, m move) string { return s.board.techs[m.a].ID },
		play: (*state).research, describe: (*state).describeResearch,
	})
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

	opAdvance.define(stepRule{
		name: "advance", fields: []field{sideField, techField, amountField},
		run: func(s *state, st step) {
			if s.techBar(st.side, techID(st.ref)) != "" {
				return
			}
			if st.n > 1 {
				s.then(st.with(st.n - 1))
			}
			s.addCube(st.side, techID(st.ref))
		},
		text: func(b *board, st step) string {
			return b.phrase("% gains % on %, if it can research it", st.side, count{st.n, "cube"}, techID(st.ref))
		},
	})
	defineEffect(stepRule{
		name: "research-action", fields: []field{sideField}, text: sideText("% places 1 research cube, and any that its computers add"),
		run: func(s *state, st step) { s.researchAction(st.side) },
	})
	defineEffect(stepRule{
		name: "setback", fields: []field{sideField, named((*board).row, func(b *board, r rowID) string { return b.rows[r].ID })},
		run:  func(s *state, st step) { s.setback(st.side, rowID(st.ref)) },
		text: func(b *board, st step) string { return b.phrase("% loses 1 cube in %", st.side, rowID(st.ref)) },
	})
}
