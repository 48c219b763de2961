package midnight

import "brinkmanship/engine/rules"

const (
	maxInfluence = 3
	// fullAlignment is the influence that helps in neighbouring countries (1.5).
	fullAlignment = 2
	noHomelands   = "A homeland cannot be the target."
)

var (
	opInfluence       = newOp()
	opInfluenceRolled = newOp()
	opInfluenceWon    = newOp()
	moveInfluence     = newMoveKind()
	moveCube          = newMoveKind()
	moveGovernment    = newMoveKind()
)

// influenceModifier totals the modifiers of an influence roll (3.0).
func (s *state) influenceModifier(p power, c place, why *reasons) int8 {
	l := s.at(c)
	total := why.add(l.invested(p), "your investment")
	if l.government == p.colour() {
		total += why.add(1, "your type of government")
	} else if s.besideFullAlignment(p, c) {
		total += why.add(1, "a fully aligned neighbour")
	}
	for m := range s.markersOn(c).all() {
		total += why.add(s.board.Marker[m].Influence[p], s.board.Marker[m].Name)
	}
	return total
}

func (s *state) besideFullAlignment(p power, c place) bool {
	return s.neighbours(c)&s.ledger.fullyAligned[p] != 0
}

// influenceNeed is the face that succeeds: 6 after modifiers, but never a 1 or a 2.
func (s *state) influenceNeed(p power, c place, why *reasons) int8 {
	return max(3, 6-s.influenceModifier(p, c, why))
}

// canSway reports whether a side's influence in a country can grow.
func (s *state) canSway(p power, c place) bool {
	return !s.isHomeland(c) && s.at(c).war == 0 && s.at(c).cubes(p) < maxInfluence
}

// canInstall reports whether a successful roll could replace the government.
func (s *state) canInstall(p power, c place) bool {
	l := s.at(c)
	return l.war == 0 && l.government != p.colour() && l.cubes(p) >= 1+oneIf(l.occupied)
}

// sway removes an enemy cube or, if there is none, places a friendly one.
func (s *state) sway(p power, c place) {
	l := s.edit(c)
	switch {
	case l.cubes(p.enemy()) > 0:
		s.say("% loses 1 influence in %.", p.enemy(), c)
	case l.cubes(p) < maxInfluence:
		s.say("% gains 1 influence in %.", p, c)
	default:
		return
	}
	l.influence += p.sign()
}

// align leaves a side with n cubes in a country, and the enemy with none.
func (s *state) align(p power, c place, n int8) {
	l := s.edit(c)
	if lost := l.cubes(p.enemy()); lost > 0 {
		s.say("% loses % influence in %.", p.enemy(), lost, c)
	}
	if gained := n - l.cubes(p); gained > 0 {
		s.say("% gains % influence in %.", p, gained, c)
	}
	l.influence = n * p.sign()
}

func (s *state) govern(c place, r regime) {
	if l := s.edit(c); l.government != r {
		l.government = r
		s.say("The government of % is now %.", c, r)
	}
}

func (s *state) install(p power, c place) {
	s.govern(c, p.colour())
	s.addUnrest(c, 1)
}

func (s *state) rollInfluence(p power, c place) { s.roll(1, doAt(opInfluenceRolled, p, c)) }

func (s *state) readInfluence(st step) {
	p, c := st.side, st.place()
	need := s.influenceNeed(p, c, nil)
	if s.dice.high() < need {
		s.say("% influence in % % fails, needing %.", p.whose(), c, s.dice, need)
		return
	}
	s.say("% influence in % % succeeds.", p.whose(), c, s.dice)
	s.spendInvestment(p, c, 1)
	switch sway, install := s.canSway(p, c), s.canInstall(p, c); {
	case sway && install:
		s.then(doAt(opInfluenceWon, p, c), do(opCoups, neither).with(6))
	case install:
		s.install(p, c)
		s.then(do(opCoups, neither).with(6))
	case sway:
		s.sway(p, c)
	}
}

func (s *state) influenceBar(st step, c place) string {
	switch {
	case s.isHomeland(c):
		return noHomelands
	case s.at(c).war > 0:
		return "No influence can be placed during a civil war."
	case !s.canSway(st.side, c) && !s.canInstall(st.side, c):
		return "You already have all the influence that it can hold."
	case s.influenceNeed(st.side, c, nil) > 6:
		return "No roll could succeed there without more investment."
	}
	return ""
}

func (s *state) influenceTargets(st step) places {
	swayable := s.ledger.swayable[st.side]
	return swayable &^ where(swayable&s.board.hindered[st.side], func(c place) bool { return s.influenceNeed(st.side, c, nil) > 6 })
}

// prospect says what a change to a country would do to the progress tracks.
func (s *state) prospect(c place, change func(*state)) []string {
	var then state
	then.CopyFrom(s)
	change(&then)
	var lines []string
	for _, p := range powers {
		if gain := then.scored(p, c) - s.scored(p, c); gain != 0 {
			lines = append(lines, s.board.phrase("% progress for %", signed(gain), p))
		}
	}
	return lines
}

func (s *state) describeInfluence(st step, m move) rules.Choice {
	p, c := st.side, m.place()
	var why reasons
	need := s.influenceNeed(p, c, &why)
	if s.influenceModifier(p, c, nil) > 3 {
		why = append(why, "A 1 or a 2 always fails")
	}
	gain, change := "If it succeeds: you gain a cube", func(t *state) { t.sway(p, c) }
	if s.at(c).cubes(p.enemy()) > 0 {
		gain = "If it succeeds: an enemy cube is removed"
	} else if s.canInstall(p, c) {
		gain, change = "If it succeeds: you may change the government", func(t *state) { t.install(p, c) }
	}
	return s.odds(s.label("Roll for influence in %", c), need, 1, append(why, gain), s.prospect(c, change)...)
}

func init() {
	moveInfluence.define(moveRule{
		word: "influence", verb: "Influence", bar: (*state).influenceBar, allowed: (*state).influenceTargets, describe: (*state).describeInfluence,
		play: func(s *state, st step, m move) {
			s.partMade(influencePart)
			s.rollInfluence(st.side, m.place())
		},
	})
	sideAt := []field{sideField, placeField}
	opInfluenceRolled.define(stepRule{
		name: "influence-rolled", fields: sideAt, run: (*state).readInfluence,
		reading: readingAt("influence in %", func(s *state, st step) int8 { return s.influenceNeed(st.side, st.place(), nil) }),
	})
	opInfluenceWon.define(stepRule{
		name: "influence-won", fields: sideAt,
		moves: func(_ *state, _ step, buf []rules.Move) []rules.Move {
			return append(buf, moveGovernment.plain(), moveCube.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "3.0", "your influence in % succeeds: change its government or add a cube.", st.place())
		},
	})
	moveCube.define(moveRule{
		word: "add-cube", describe: labelled("Add a cube", "Two cubes give +1 to influence in neighbouring countries"),
		play: func(s *state, st step, _ move) { s.sway(s.pop().side, st.place()) },
	})
	moveGovernment.define(moveRule{
		word: "change-government",
		play: func(s *state, st step, _ move) { s.install(s.pop().side, st.place()) },
		describe: func(s *state, st step, _ move) rules.Choice {
			c := s.label("Make it %", st.side.colour())
			c.Details = append(s.prospect(st.place(), func(t *state) { t.install(st.side, st.place()) }), "Adds 1 unrest there")
			return c
		},
	})

	opInfluence.define(onPlace(stepRule{
		name: "influence", fields: sideAt,
		can:  func(s *state, st step) bool { return s.canSway(st.side, st.place()) },
		run:  func(s *state, st step) { s.sway(st.side, st.place()) },
		text: sideAtText("% gains 1 influence in %"),
	}))
	defineEffect(onPlace(stepRule{
		name: "remove-influence", fields: sideAt,
		can:  func(s *state, st step) bool { return s.at(st.place()).cubes(st.side) > 0 },
		run:  func(s *state, st step) { s.sway(st.side.enemy(), st.place()) },
		text: sideAtText("% loses 1 influence in %"),
	}))
	defineEffect(onPlace(stepRule{
		name: "influence-roll", fields: sideAt,
		can:  func(s *state, st step) bool { return s.influenceBar(st, st.place()) == "" },
		run:  func(s *state, st step) { s.rollInfluence(st.side, st.place()) },
		text: sideAtText("% rolls for influence in %"),
	}))
	defineEffect(onPlace(stepRule{
		name: "government", fields: []field{placeField, oneOf("government", regimeIDs)},
		can: func(s *state, st step) bool {
			return !s.isHomeland(st.place()) && s.at(st.place()).government != regime(st.ref)
		},
		run:  func(s *state, st step) { s.govern(st.place(), regime(st.ref)) },
		text: func(b *board, st step) string { return b.phrase("% becomes %", st.place(), regime(st.ref)) },
	}))
}

// sideAtText words an effect by its side and its place, in that order.
func sideAtText(format string) func(*board, step) string {
	return func(b *board, st step) string { return b.phrase(format, st.side, st.place()) }
}

// atText words an effect by its place.
func atText(format string) func(*board, step) string {
	return func(b *board, st step) string { return b.phrase(format, st.place()) }
}

// sideText words an effect by its side.
func sideText(format string) func(*board, step) string {
	return func(b *board, st step) string { return b.phrase(format, st.side) }
}
