package midnight

import (
	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

// The effects that remove weapons from the game without building one (4.5, 4.8).
var (
	opScrap       = newStepKind()
	opScrapBomber = newStepKind()
	opDisarm      = newStepKind()
	moveScrap     = newMoveKind()
)

// scrapping says whose units a step removes from the game, of which kinds, and from how many shelves.
func scrapping(st step) (owner Power, kinds bitset.Of64[Unit], shelves shelf) {
	switch st.kind {
	case opDisarm:
		return st.side, allWeapons, 1
	case opScrapBomber:
		return st.side.Enemy(), bombers, 3
	}
	return st.side.Enemy(), allWeapons &^ bitset.Just64(guidance), 3
}

func (s *state) scrapMoves(st step, buf []rules.Move) []rules.Move {
	owner, kinds, shelves := scrapping(st)
	for from := range shelves {
		for u := range s.holding(owner, kinds, from).All() {
			if from == builtShelf || buildable.Has(u) {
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
			var buf [3 * UnitKinds]rules.Move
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
		word: "scrap", object: func(_ *state, m move) string { return Unit(m.a).ID() + " " + shelfIDs[m.b] },
		play: func(s *state, st step, m move) {
			owner, _, _ := scrapping(s.pop())
			s.discard(owner, Unit(m.a), shelf(m.b))
			s.say(rules.PiecesChanged, rules.Ordinary, "A % % is removed from the game.", owner.whose(), Unit(m.a).name())
		},
		describe: func(s *state, _ step, m move) rules.Choice {
			return s.label("% %", Unit(m.a).name(), []string{"in the weapons box", "in the force pool", "not yet researched"}[m.b])
		},
	})
}
