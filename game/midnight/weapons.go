package midnight

import (
	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

// opPlaceWeapon has the unit just built as its subject.
var (
	opBuild       = newStepKind()
	opPlaceWeapon = newStepKind()
	moveBuild     = newMoveKind()
	moveCancel    = newMoveKind()
	moveField     = newMoveKind()
)

// finishWeapon takes the unit just built from the pool. A bunker goes back to
// be researched again; any other goes into the box unless it was spent.
func (s *state) finishWeapon(p Power, u Unit, spent bool) {
	stock := &s.sides[p].units[u]
	stock.pool--
	s.ledger.stale = true
	switch {
	case u == Bunker:
		stock.locked++
		s.removeUnrest(s.home(p), 1)
	case spent:
		stock.removed++
	default:
		stock.built++
	}
}

func (s *state) build(st step, m move) {
	s.pop()
	p, u := st.side, Unit(m.a)
	if s.log != nil {
		s.say(rules.PiecesChanged, rules.Ordinary, "% builds %.", p, indefinite(u.name()))
	}
	if s.holding(p.Enemy(), unitRules[u].cancels, builtShelf) == 0 {
		s.finishWeapon(p, u, false)
		return
	}
	s.then(do(opPlaceWeapon, p).about(uint8(u)))
}

// grant puts a counter that cannot be built into a side's weapons box.
func (s *state) grant(p Power, u Unit) {
	if stock := &s.sides[p].units[u]; stock.locked > 0 {
		stock.locked--
		stock.built++
		s.ledger.stale = true
		s.say(rules.PiecesChanged, rules.Ordinary, "% adds the % to its weapons box.", p, u.name())
	}
}

func init() {
	unitObject := func(_ *state, m move) string { return Unit(m.a).ID() }
	offer := func(kind moveKind, units bitset.Of64[Unit], buf []rules.Move) []rules.Move {
		for u := range units.All() {
			buf = append(buf, kind.of(uint8(u)))
		}
		return buf
	}
	opBuild.define(stepRule{
		name: "build", fields: []field{sideField}, text: sideText("% builds a weapon from its force pool"),
		open: func(s *state, st step) bool { return s.holding(st.side, buildable, poolShelf) != 0 },
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			return offer(moveBuild, s.holding(st.side, buildable, poolShelf), buf)
		},
		prompt: func(s *state, st step) rules.Prompt { return s.ask(st, "4.8", "choose a weapon to build.") },
	})
	moveBuild.define(moveRule{
		word: "build", object: unitObject, play: (*state).build,
		describe: func(s *state, st step, m move) rules.Choice {
			u := Unit(m.a)
			c := s.label("Build %", indefinite(u.name()))
			c.Details = []string{unitRules[u].help, s.board.phrase("% in your force pool", s.sides[st.side].units[u].pool)}
			return c
		},
	})
	opPlaceWeapon.define(stepRule{
		name: "place-weapon", fields: []field{sideField, oneOf("unit", unitIDs())},
		open: func(s *state, st step) bool { return s.sides[st.side].units[st.unit()].pool > 0 },
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			return append(offer(moveCancel, s.holding(st.side.Enemy(), unitRules[st.unit()].cancels, builtShelf), buf), moveField.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "4.8", "keep your new %, or spend it to cancel an enemy weapon.", st.unit().name())
		},
	})
	moveCancel.define(moveRule{
		word: "cancel", object: unitObject,
		play: func(s *state, st step, m move) {
			s.pop()
			s.say(rules.PiecesChanged, rules.Ordinary, "It cancels a % %.", st.side.Enemy().whose(), Unit(m.a).name())
			s.discard(st.side.Enemy(), Unit(m.a), builtShelf)
			s.finishWeapon(st.side, st.unit(), true)
		},
		describe: func(s *state, _ step, m move) rules.Choice {
			c := s.label("Cancel their %", Unit(m.a).name())
			c.Details = []string{s.board.phrase("% on the nuclear balance", signed(unitRules[m.a].strength))}
			return c
		},
	})
	moveField.define(moveRule{
		word: "keep-weapon",
		play: func(s *state, st step, _ move) { s.finishWeapon(s.pop().side, st.unit(), false) },
		describe: func(s *state, st step, _ move) rules.Choice {
			strength := unitRules[st.unit()].strength
			return rules.Choice{Label: "Cancel nothing", Details: []string{s.board.phrase("% on the nuclear balance", signed(strength))}}
		},
	})

	defineEffect(stepRule{
		name: "guidance", fields: []field{sideField}, text: sideText("% adds a counter worth 1 to its weapons box"),
		run: func(s *state, st step) { s.grant(st.side, guidance) },
	})
	defineEffect(stepRule{
		name: "uk-nukes", text: fixed("the USA adds the British deterrent, worth 1, to its weapons box"),
		run: func(s *state, _ step) { s.grant(USA, ukNukes) },
	})
}
