package midnight

import "brinkmanship/engine/rules"

// opPlaceWeapon has the unit just built in ref.
var (
	opBuild       = newOp()
	opPlaceWeapon = newOp()
	moveBuild     = newMoveKind()
	moveCancel    = newMoveKind()
	moveField     = newMoveKind()
)

// finishWeapon takes the unit just built from the pool. A bunker goes back to
// be researched again; any other goes into the box unless it was spent.
func (s *state) finishWeapon(p power, u unit, spent bool) {
	stock := &s.sides[p].units[u]
	stock.pool--
	s.ledger.stale = true
	switch {
	case u == bunker:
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
	p, u := st.side, unit(m.a)
	if s.log != nil {
		s.say("% builds %.", p, indefinite(u.name()))
	}
	if s.holding(p.enemy(), unitRules[u].cancels, builtShelf) == 0 {
		s.finishWeapon(p, u, false)
		return
	}
	s.then(do(opPlaceWeapon, p).about(uint8(u)))
}

// grant puts a counter that cannot be built into a side's weapons box.
func (s *state) grant(p power, u unit) {
	if stock := &s.sides[p].units[u]; stock.locked > 0 {
		stock.locked--
		stock.built++
		s.ledger.stale = true
		s.say("% adds the % to its weapons box.", p, u.name())
	}
}

func init() {
	unitObject := func(_ *state, m move) string { return unit(m.a).id() }
	offer := func(kind moveKind, units set[unit], buf []rules.Move) []rules.Move {
		for u := range units.all() {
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
			u := unit(m.a)
			c := s.label("Build %", indefinite(u.name()))
			c.Details = []string{unitRules[u].help, s.board.phrase("% in your force pool", s.sides[st.side].units[u].pool)}
			return c
		},
	})
	opPlaceWeapon.define(stepRule{
		name: "place-weapon", fields: []field{sideField, oneOf("unit", unitIDs())},
		open: func(s *state, st step) bool { return s.sides[st.side].units[st.ref].pool > 0 },
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			return append(offer(moveCancel, s.holding(st.side.enemy(), unitRules[st.ref].cancels, builtShelf), buf), moveField.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "4.8", "keep your new %, or spend it to cancel an enemy weapon.", unit(st.ref).name())
		},
	})
	moveCancel.define(moveRule{
		word: "cancel", object: unitObject,
		play: func(s *state, st step, m move) {
			s.pop()
			s.say("It cancels a % %.", st.side.enemy().whose(), unit(m.a).name())
			s.discard(st.side.enemy(), unit(m.a), builtShelf)
			s.finishWeapon(st.side, unit(st.ref), true)
		},
		describe: func(s *state, _ step, m move) rules.Choice {
			c := s.label("Cancel their %", unit(m.a).name())
			c.Details = []string{s.board.phrase("% on the nuclear balance", signed(unitRules[m.a].strength))}
			return c
		},
	})
	moveField.define(moveRule{
		word: "keep-weapon",
		play: func(s *state, st step, _ move) { s.finishWeapon(s.pop().side, unit(st.ref), false) },
		describe: func(s *state, st step, _ move) rules.Choice {
			strength := unitRules[st.ref].strength
			return rules.Choice{Label: "Cancel nothing", Details: []string{s.board.phrase("% on the nuclear balance", signed(strength))}}
		},
	})

	defineEffect(stepRule{
		name: "guidance", fields: []field{sideField}, text: sideText("% adds a counter worth 1 to its weapons box"),
		run: func(s *state, st step) { s.grant(st.side, guidance) },
	})
	defineEffect(stepRule{
		name: "uk-nukes", text: fixed("the USA adds the British deterrent, worth 1, to its weapons box"),
		run: func(s *state, _ step) { s.grant(usa, ukNukes) },
	})
}
