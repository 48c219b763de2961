package midnight

import "brinkmanship/engine/rules"

var spyTotals = [2]int8{6, 8}

var (
	opSpySource   = newStepKind()
	opSpyAgain    = newStepKind()
	moveSpy       = newMoveKind()
	moveSpySource = newMoveKind()
	moveActivate  = newMoveKind()
	moveSpyAgain  = newMoveKind()
)

// placeSpy takes a spy from the force pool or, failing that, from the map (3.0).
func (s *state) placeSpy(p Power, c Place) {
	if s.sides[p].spies == 0 {
		s.then(doAt(opSpySource, p, c))
		return
	}
	s.sides[p].spies--
	s.edit(c).Spies[p]++
	s.say(rules.PiecesChanged, rules.Ordinary, "% places a spy in %.", p, c)
}

// returnSpy puts a spy back in its force pool, taking an exhausted one first or last.
func (s *state) returnSpy(p Power, c Place, spentFirst bool) {
	l := s.edit(c)
	if l.Spies[p] == 0 || spentFirst && l.Spent[p] > 0 {
		l.Spent[p]--
	} else {
		l.Spies[p]--
	}
	s.sides[p].spies++
}

func (s *state) catchSpies(owner Power, c Place, n int8) {
	for range min(n, s.at(c).Agents(owner)) {
		s.returnSpy(owner, c, false)
		s.say(rules.PiecesChanged, rules.Notable, "A % spy is caught in %.", owner.whose(), c)
	}
}

func (s *state) exhaust(p Power, c Place) {
	l := s.edit(c)
	l.Spies[p]--
	l.Spent[p]++
}

// activeSpies are the countries where a side has a spy that may act on this card (3.1).
func (s *state) activeSpies(p Power) Places {
	if s.spiesLeft == 0 || s.owner() != p {
		return 0
	}
	return where(s.ledger.spied[p], func(c Place) bool { return s.at(c).Spies[p] > 0 && s.hasMission(p, c) })
}

func (s *state) spentSpies(p Power) Places {
	return where(s.ledger.spied[p], func(c Place) bool { return s.at(c).Spent[p] > 0 && s.hasMission(p, c) })
}

func (s *state) describeSpy(format string, m move) rules.Choice {
	c := s.label(format, m.place())
	c.Details = []string{"A spy rolls two dice in its own country and one in a neighbour"}
	return c
}

func init() {
	moveSpy.define(moveRule{
		word: "spy", verb: "Place spy", bar: (*state).dutyBar, allowed: (*state).dutyTargets,
		describe: func(s *state, _ step, m move) rules.Choice { return s.describeSpy("Place a spy in %", m) },
		play: func(s *state, st step, m move) {
			s.partMade(spyPart)
			s.placeSpy(st.side, m.place())
		},
	})
	opSpySource.define(stepRule{
		name: "spy-source", fields: []field{sideField, placeField},
		open: func(s *state, st step) bool { return s.ledger.spied[st.side] != 0 },
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			if buf = moveSpySource.offer(buf, s.ledger.spied[st.side]); s.spyOwedToCrisis() {
				return buf
			}
			return append(buf, movePass.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			if s.spyOwedToCrisis() {
				return s.ask(st, "2.2", "all your spies are placed; choose one to move to %.", st.place())
			}
			return s.ask(st, "3.0", "all your spies are placed; you may choose one to move to %.", st.place())
		},
	})
	hasSpy := func(s *state, st step, c Place) string {
		return unless(s.at(c).Agents(st.side) > 0, "You have no spy there.")
	}
	moveSpySource.define(moveRule{
		word: "move-spy", verb: "Move spy", bar: hasSpy, describe: labelledAt("Move a spy from %", "It arrives ready to act"),
		play: func(s *state, st step, m move) {
			s.pop()
			s.returnSpy(st.side, m.place(), true)
			s.say(rules.PiecesChanged, rules.Ordinary, "% recalls a spy from %.", st.side, m.place())
			s.placeSpy(st.side, st.place())
		},
	})
	moveActivate.define(moveRule{
		word: "use-spy", verb: "Use a spy", role: rules.Side,
		describe: func(s *state, _ step, m move) rules.Choice { return s.describeSpy("Use the spy in %", m) },
		bar: func(s *state, st step, c Place) string {
			if s.at(c).Spies[st.side] == 0 {
				return "You have no active spy there."
			}
			return unless(s.hasMission(st.side, c), "That spy has nothing to do within its reach.")
		},
		play: func(s *state, st step, m move) {
			s.spiesLeft--
			s.exhaust(st.side, m.place())
			s.say(rules.Chosen, rules.Trivial, "% uses a spy in %.", st.side, m.place())
			s.then(doAt(opMission, st.side, m.place()))
		},
	})

	opSpyAgain.define(stepRule{
		name: "spy-again", fields: []field{sideField}, text: sideText("% may use an exhausted spy again"),
		open: func(s *state, st step) bool { return s.spentSpies(st.side) != 0 },
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			return append(moveSpyAgain.offer(buf, s.spentSpies(st.side)), movePass.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "3.1", "you may choose an exhausted spy to act again.")
		},
	})
	moveSpyAgain.define(moveRule{
		word: "reuse-spy", verb: "Reuse spy",
		describe: func(s *state, _ step, m move) rules.Choice { return s.describeSpy("Use the exhausted spy in %", m) },
		bar: func(s *state, st step, c Place) string {
			return unless(s.spentSpies(st.side).Has(c), "You have no exhausted spy there with something to do.")
		},
		play: func(s *state, st step, m move) {
			s.say(rules.Chosen, rules.Trivial, "% uses an exhausted spy in % again.", s.pop().side, m.place())
			s.then(doAt(opMission, st.side, m.place()))
		},
	})

	sideAt := []field{sideField, placeField}
	defineEffect(onPlace(stepRule{
		name: "spy", fields: sideAt, text: sideAtText("% places a spy in %"),
		can: func(*state, step) bool { return true },
		run: func(s *state, st step) { s.placeSpy(st.side, st.place()) },
	}))
	defineEffect(onPlace(stepRule{
		name: "remove-spy", fields: sideAt, text: sideAtText("% loses a spy in %"),
		can: func(s *state, st step) bool { return s.at(st.place()).Agents(st.side) > 0 },
		run: func(s *state, st step) { s.catchSpies(st.side, st.place(), 1) },
	}))
	defineEffect(onPlace(stepRule{
		name: "counterintelligence", fields: sideAt, text: sideAtText("% makes a counterintelligence roll in %"),
		can: func(s *state, st step) bool { return s.at(st.place()).Agents(st.side.Enemy()) > 0 },
		run: func(s *state, st step) { s.roll(2, doAt(opMissionRolled, st.side, st.place()).about(uint8(counter))) },
	}))
}
