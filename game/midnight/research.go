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
	opResearch   = newOp()
	opAdvance    = newOp()
	moveResearch = newMoveKind()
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
	if cubes > 1 {
		s.say("% computers add a research cube.", p.whose())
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
}
