package midnight

import "brinkmanship/engine/rules"

// The effects that remove weapons from the game without building one (4.5, 4.8).
var (
	opScrap       = newOp()
	opScrapBomber = newOp()
	opDisarm      = newOp()
	moveScrap     = newMoveKind()
)

// scrapping says whose units a step removes from the game, of which kinds, and from how many shelves.
func scrapping(st step) (owner power, kinds set[unit], shelves shelf) {
	switch st.op {
	case opDisarm:
		return st.side, allWeapons, 1
	case opScrapBomber:
		return st.side.enemy(), bombers, 3
	}
	return st.side.enemy(), allWeapons &^ just(guidance), 3
}

func (s *state) scrapMoves(st step, buf []rules.Move) []rules.Move {
	owner, kinds, shelves := scrapping(st)
	for from := range shelves {
		for u := range s.holding(owner, kinds, from).all() {
			if from == builtShelf || buildable.has(u) {
				buf = append(buf, move{moveScrap, uint8(u), uint8(from)}.pack())
			}
		}
	}
	return buf
}

func scrapRule(name, prompt string, text func(*board, step) string) stepRule {
	return stepRule{
		name: name, fields: []field{sideField}, moves: (*state).scrapMoves, text: text,
		open: func(s *state, st step) bool {
			var buf [3 * unitKinds]rules.Move
			return len(s.scrapMoves(st, buf[:0])) > 0
		},
		prompt: func(s *state, st step) rules.Prompt {
			p := s.ask(st, "4.8", prompt)
			p.Kind = "scrap"
			return p
		},
	}
}

func init() {
	opScrap.define(scrapRule("scrap", "choose an enemy weapon to remove from the game.", sideText("% removes an enemy weapon from the game")))
	opScrapBomber.define(scrapRule("scrap-bomber", "choose an enemy bomber to remove from the game.", sideText("% removes an enemy bomber from the game")))
	opDisarm.define(scrapRule("disarm", "choose one of your built weapons to give up.", sideText("% gives up a built weapon")))
	moveScrap.define(moveRule{
		word: "scrap", object: func(_ *state, m move) string { return unit(m.a).id() + " " + shelfIDs[m.b] },
		play: func(s *state, st step, m move) {
			owner, _, _ := scrapping(s.pop())
			s.discard(owner, unit(m.a), shelf(m.b))
			s.say("A % % is removed from the game.", owner.whose(), unit(m.a).name())
		},
		describe: func(s *state, _ step, m move) rules.Choice {
			return s.label("% %", unit(m.a).name(), []string{"in the weapons box", "in the force pool", "not yet researched"}[m.b])
		},
	})
}
