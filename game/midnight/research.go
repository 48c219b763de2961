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

// opResearch places its amount of cubes, which have an origin and may be tied to a row.
var (
	opResearch   = newStepKind()
	opAdvance    = newStepKind()
	moveResearch = newMoveKind()
)

// windfall is the two cubes that a theft or a trade in technology brings.
func windfall(p Power, from origin) step {
	return step{kind: opResearch, side: p, amount: 2, detail: int8(from), subject: uint16(anyRow)}
}

func (s *state) has(p Power, a Ability) bool { return s.sides[p].done.Has(s.board.abilities[a]) }

// techBar says why a side cannot place a cube on a technology at all (4.5).
func (s *state) techBar(p Power, id TechID) string {
	t, me := &s.board.techs[id], &s.sides[p]
	switch {
	case t.only == p.Enemy():
		return "Only the other side can research it."
	case me.done.Has(id):
		return "You have it already."
	case t.needs != NoTech && !me.done.Has(t.needs):
		return "You must finish the technology before it first."
	case t.ability == bunkerPlans && me.units[Bunker].locked == 0:
		return "Your bunker is already in your force pool."
	}
	return ""
}

func (s *state) researchBar(st step, id TechID) string {
	if st.kind != opResearch {
		return ""
	}
	t := &s.board.techs[id]
	if why := s.techBar(st.side, id); why != "" {
		return why
	}
	if st.row() != anyRow && st.row() != t.row {
		return "This cube belongs to another row."
	}
	known := t.row == s.board.farming || s.sides[st.side.Enemy()].done.Has(id)
	return unless(st.origin() != stolen || known, "You can steal only what the USA has finished.")
}

// researchAction places one cube, and the extra one that computers give (3.0).
func (s *state) researchAction(p Power) {
	cubes := 1 + oneIf(s.has(p, Silicon))
	if me := &s.sides[p]; cubes == 1 && s.has(p, Supercomputer) {
		cubes += me.computing
		me.computing ^= 1
	}
	if cubes > 1 {
		s.say(rules.TrackMoved, rules.Ordinary, "% computers add a research cube.", p.whose())
	}
	s.then(do(opResearch, p).with(cubes).about(uint8(anyRow)))
}

func (s *state) research(st step, m move) {
	id := TechID(m.a)
	row := s.board.techs[id].row
	rest := s.pop()
	if rest.amount--; st.origin() != earnedCubes {
		if rest.subject = uint16(row); s.board.rows[row].Slow {
			rest.amount = 0
		}
	}
	if rest.amount > 0 {
		s.then(rest)
	}
	s.addCube(st.side, id)
}

func (s *state) addCube(p Power, id TechID) {
	t, cubes := &s.board.techs[id], &s.sides[p].cubes[id]
	*cubes++
	switch {
	case *cubes < t.Cost:
		s.say(rules.TrackMoved, rules.Ordinary, "% researches %: % of %.", p, id, *cubes, t.Cost)
	case t.Fails > 0:
		s.roll(1, do(opTrialRolled, p).about(uint8(id)))
	default:
		s.discover(p, id)
	}
}

func (s *state) describeResearch(st step, m move) rules.Choice {
	id := TechID(m.a)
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
	if st.side == USSR && t.row == s.plan && !t.Lapses {
		c.Details = append(c.Details, "Fulfils the five-year plan: +1 progress")
	}
	return c
}

func (s *state) researchPrompt(st step) rules.Prompt {
	cube := "a research cube"
	if st.row() != anyRow {
		cube = s.board.phrase("a cube in %", st.row())
	}
	p := s.ask(st, "4.5", "place % on the technology chart.", cube)
	switch {
	case st.origin() == earnedCubes && st.amount > 1:
		p.Hint = s.board.phrase("% to place.", count{st.amount, "cube"})
	case st.origin() == stolen && st.amount > 1:
		p.Hint = "Stolen: 2 cubes in one row, or 1 in Industry or Farming, toward what the USA has."
	case st.amount > 1:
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
				if s.researchBar(st, TechID(id)) == "" {
					return true
				}
			}
			return false
		},
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			for id := range s.board.techs {
				if s.researchBar(st, TechID(id)) == "" {
					buf = append(buf, moveResearch.of(uint8(id)))
				}
			}
			return buf
		},
		prompt: (*state).researchPrompt,
		text: func(b *board, st step) string {
			if st.row() == anyRow {
				return b.phrase("% places %", st.side, count{st.amount, "research cube"})
			}
			return b.phrase("% places % in %", st.side, count{st.amount, "cube"}, st.row())
		},
	})
	moveResearch.define(moveRule{
		word: "research", verb: "Research", object: func(s *state, m move) string { return s.board.techs[m.a].ID },
		play: (*state).research, describe: (*state).describeResearch,
	})
	opAdvance.define(stepRule{
		name: "advance", fields: []field{sideField, techField, amountField},
		run: func(s *state, st step) {
			if s.techBar(st.side, st.tech()) != "" {
				return
			}
			if st.amount > 1 {
				s.then(st.with(st.amount - 1))
			}
			s.addCube(st.side, st.tech())
		},
		text: func(b *board, st step) string {
			return b.phrase("% gains % on %, if it can research it", st.side, count{st.amount, "cube"}, st.tech())
		},
	})
	defineEffect(stepRule{
		name: "research-action", fields: []field{sideField}, text: sideText("% places 1 research cube, and any that its computers add"),
		run: func(s *state, st step) { s.researchAction(st.side) },
	})
}
