package midnight

import "brinkmanship/engine/rules"

var (
	opReformCubes = newStepKind()
	opCensorship  = newStepKind()
	opReform      = newStepKind()
	moveCensor    = newMoveKind()
	moveAllow     = newMoveKind()
)

func (s *state) addReformCubes(n int8) {
	if n = adjust(&s.reformCubes, n, 0, maxCount); n != 0 {
		verb, amount := gainsOrLoses(n)
		s.say(rules.TrackMoved, rules.Ordinary, "The reform track % %, and holds %.", verb, count{amount, "cube"}, s.reformCubes)
	}
}

// reformPressure is the cubes that the end of a turn adds (4.4, 5.2).
func (s *state) reformPressure() int8 {
	envied := where(s.ledger.loyal[USA], func(c Place) bool { return s.country(c).objective == USSR })
	return int8(s.leader) + oneIf(s.ahead(victoryContest) == USSR) + int8(envied.Len())
}

func (s *state) reformDue() bool {
	next := int(s.reforms) + 1
	return next < len(s.board.Reform) && s.reformCubes >= s.board.Reform[next].Cost
}

// canCensor reports whether a spy in the USSR can cancel a reform cube (4.4).
func (s *state) canCensor() bool { return s.reformCubes > 0 && s.at(s.home(USSR)).Spies[USSR] > 0 }

// reform moves to the next box and applies it. Spare cubes are lost.
func (s *state) reform(step) {
	if !s.reformDue() {
		return
	}
	s.reforms++
	s.reformCubes = 0
	box := &s.board.Reform[s.reforms]
	s.say(rules.TrackMoved, rules.Momentous, "The USSR reforms: %.", box.Name)
	if box.Award {
		s.gainMarkers(USSR, 1)
	}
	if !s.progressiveAllowed && s.board.allowsProgressive(s.reforms) {
		s.progressiveAllowed = true
		s.say(rules.TrackMoved, rules.Notable, "A Progressive may now take power.")
	}
	s.then(do(opCoups, Neither).with(6))
	if box.Unrest > 0 {
		s.then(do(opReformUnrest, USA).with(box.Unrest))
	}
	s.perform(box.effects, USSR)
}

func (b *board) allowsProgressive(box int8) bool {
	for _, earlier := range b.Reform[:box+1] {
		if earlier.Progressive {
			return true
		}
	}
	return false
}

// text words what entering a box of the reform track does.
func (box *reformBox) text(b *board) []string {
	var lines []string
	if box.Award {
		lines = append(lines, "The USSR gains a hammer.")
	}
	if len(box.effects) > 0 {
		lines = append(lines, b.plainLines(box.effects)...)
	}
	if box.Unrest > 0 {
		lines = append(lines, b.phrase("The USA may place % unrest in the USSR or communist neighbours of Ukraine.", box.Unrest))
	}
	if box.Progressive {
		lines = append(lines, "A Progressive may take power.")
	}
	if box.Leadership != 0 {
		lines = append(lines, b.phrase("% on leadership rolls.", signed(box.Leadership)))
	}
	return lines
}

// opReformUnrest has as its amount the unrest that the USA may still place.
var (
	opReformUnrest   = newStepKind()
	moveReformUnrest = newMoveKind()
)

func (s *state) reformUnrestBar(_ step, c Place) string {
	if !s.board.reformUnrest.Has(c) || s.at(c).Government != Communist {
		return "It must be the USSR or a communist neighbour of Ukraine."
	}
	return unless(s.unrestRoom(c) > 0, "It can take no more unrest now.")
}

func init() {
	opReformCubes.define(stepRule{name: "reform-cubes", run: func(s *state, _ step) { s.addReformCubes(s.reformPressure()) }})
	opReform.define(stepRule{name: "reform-check", run: (*state).reform})
	opCensorship.define(stepRule{
		name: "censorship", fields: []field{sideField},
		open: func(s *state, _ step) bool { return s.reformDue() && s.canCensor() },
		moves: func(_ *state, _ step, buf []rules.Move) []rules.Move {
			return append(buf, moveCensor.plain(), moveAllow.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			next := &s.board.Reform[s.reforms+1]
			p := s.ask(st, "4.4", "% is coming; allow it, or have your spies silence the reformers.", next.Name)
			p.Hint = s.board.phrase("To stop it you must remove %, and you have % in the USSR.",
				count{s.reformCubes - next.Cost + 1, "cube"}, count{s.at(s.home(USSR)).Spies[USSR], "active spy"})
			return p
		},
	})
	moveAllow.define(moveRule{
		word: "allow-reform", role: rules.Pass, play: func(s *state, _ step, _ move) { s.pop() },
		describe: func(s *state, _ step, _ move) rules.Choice {
			return rules.Choice{Label: "Allow the reform", Details: s.board.Reform[s.reforms+1].text(s.board)}
		},
	})
	moveCensor.define(moveRule{
		word: "censor", role: rules.Side,
		describe: labelled("Silence reformers", "Removes 1 reform cube", "Exhausts a spy in the USSR and adds 1 unrest there"),
		play: func(s *state, _ step, _ move) {
			s.say(rules.PiecesChanged, rules.Ordinary, "A Soviet spy silences reformers.")
			s.exhaust(USSR, s.home(USSR))
			s.addReformCubes(-1)
			s.addUnrest(s.home(USSR), 1)
		},
	})
	targets := func(s *state, st step) Places {
		return moveReformUnrest.targets(s, st, s.board.reformUnrest&s.scenario.area)
	}
	opReformUnrest.define(stepRule{
		name: "reform-unrest", fields: []field{sideField, tallyField},
		open: func(s *state, st step) bool { return st.amount > 0 && targets(s, st) != 0 },
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			return append(moveReformUnrest.offer(buf, targets(s, st)), movePass.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			p := s.ask(st, "4.4", "reform shakes the Soviet bloc; choose where to add unrest.")
			p.Hint = s.board.phrase("% left to place.", st.amount)
			return p
		},
	})
	moveReformUnrest.define(moveRule{
		word: "add-unrest", verb: "Add unrest", bar: (*state).reformUnrestBar,
		play: func(s *state, _ step, m move) {
			s.next(0).amount--
			s.addUnrest(m.place(), 1)
		},
		describe: func(s *state, _ step, m move) rules.Choice {
			c := s.label("Add 1 unrest in %", m.place())
			c.Details = s.coupWarning(m.place(), 1)
			return c
		},
	})
	defineEffect(stepRule{
		name: "reform", fields: []field{changeField}, text: tallyText("reform cube"),
		run: func(s *state, st step) { s.addReformCubes(st.amount) },
	})
}
