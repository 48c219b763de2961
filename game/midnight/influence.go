package midnight

import "brinkmanship/engine/rules"

const (
	maxInfluence = 3
	// FullAlignment is the influence that helps in neighbouring countries (1.5).
	FullAlignment = 2
	noHomelands   = "A homeland cannot be the target."
)

var (
	opInfluence       = newStepKind()
	opInfluenceRolled = newStepKind()
	opInfluenceWon    = newStepKind()
	moveInfluence     = newMoveKind()
	moveCube          = newMoveKind()
	moveGovernment    = newMoveKind()
)

// influenceModifier totals the modifiers of an influence roll (3.0).
func (s *state) influenceModifier(p Power, c Place, why *reasons) int8 {
	l := s.at(c)
	total := why.add(l.Invested(p), "your investment")
	if l.Government == p.Colour() {
		total += why.add(1, "your type of government")
	} else if s.besideFullAlignment(p, c) {
		total += why.add(1, "a fully aligned neighbour")
	}
	for m := range s.markersOn(c).All() {
		total += why.add(s.board.Marker[m].Influence[p], s.board.Marker[m].Name)
	}
	return total
}

func (s *state) besideFullAlignment(p Power, c Place) bool {
	return s.neighbours(c)&s.ledger.fullyAligned[p] != 0
}

// influenceNeed is the face that succeeds: 6 after modifiers, but never a 1 or a 2.
func (s *state) influenceNeed(p Power, c Place, why *reasons) int8 {
	return max(3, 6-s.influenceModifier(p, c, why))
}

// canSway reports whether a side's influence in a country can grow.
func (s *state) canSway(p Power, c Place) bool {
	return !s.isHomeland(c) && s.at(c).War == 0 && s.at(c).Cubes(p) < maxInfluence
}

// canInstall reports whether a successful roll could replace the government.
func (s *state) canInstall(p Power, c Place) bool {
	l := s.at(c)
	return l.War == 0 && l.Government != p.Colour() && l.Cubes(p) >= 1+oneIf(l.Occupied)
}

// sway removes an enemy cube or, if there is none, places a friendly one.
func (s *state) sway(p Power, c Place) {
	l := s.edit(c)
	switch {
	case l.Cubes(p.Enemy()) > 0:
		s.say(rules.PiecesChanged, rules.Ordinary, "% loses 1 influence in %.", p.Enemy(), c)
	case l.Cubes(p) < maxInfluence:
		s.say(rules.PiecesChanged, rules.Ordinary, "% gains 1 influence in %.", p, c)
	default:
		return
	}
	l.Influence += p.Sign()
}

// align leaves a side with n cubes in a country, and the enemy with none.
func (s *state) align(p Power, c Place, n int8) {
	l := s.edit(c)
	if lost := l.Cubes(p.Enemy()); lost > 0 {
		s.say(rules.PiecesChanged, rules.Ordinary, "% loses % influence in %.", p.Enemy(), lost, c)
	}
	if gained := n - l.Cubes(p); gained > 0 {
		s.say(rules.PiecesChanged, rules.Ordinary, "% gains % influence in %.", p, gained, c)
	}
	l.Influence = n * p.Sign()
}

func (s *state) govern(c Place, r Regime) {
	if l := s.edit(c); l.Government != r {
		l.Government = r
		s.say(rules.ControlChanged, momentousIf(s.worth(c) >= 2), "The government of % is now %.", c, r)
	}
}

func (s *state) install(p Power, c Place) {
	s.govern(c, p.Colour())
	s.addUnrest(c, 1)
}

func (s *state) rollInfluence(p Power, c Place) { s.roll(1, doAt(opInfluenceRolled, p, c)) }

func (s *state) readInfluence(st step) {
	p, c := st.side, st.place()
	need := s.influenceNeed(p, c, nil)
	if s.dice.high() < need {
		s.say(rules.Rolled, rules.Trivial, "% influence in % % fails, needing %.", p.whose(), c, s.dice, need)
		return
	}
	s.say(rules.Rolled, rules.Ordinary, "% influence in % % succeeds.", p.whose(), c, s.dice)
	s.spendInvestment(p, c, 1)
	switch sway, install := s.canSway(p, c), s.canInstall(p, c); {
	case sway && install:
		s.then(doAt(opInfluenceWon, p, c), do(opCoups, Neither).with(6))
	case install:
		s.install(p, c)
		s.then(do(opCoups, Neither).with(6))
	case sway:
		s.sway(p, c)
	}
}

func (s *state) influenceBar(st step, c Place) string {
	switch {
	case s.isHomeland(c):
		return noHomelands
	case s.at(c).War > 0:
		return "No influence can be placed during a civil war."
	case !s.canSway(st.side, c) && !s.canInstall(st.side, c):
		return "You already have all the influence that it can hold."
	case s.influenceNeed(st.side, c, nil) > 6:
		return "No roll could succeed there without more investment."
	}
	return ""
}

func (s *state) influenceTargets(st step) Places {
	swayable := s.ledger.swayable[st.side]
	return swayable &^ where(swayable&s.board.hindered[st.side], func(c Place) bool { return s.influenceNeed(st.side, c, nil) > 6 })
}

// prospect says what a change to a country would do to the progress tracks.
func (s *state) prospect(c Place, change func(*state)) []string {
	var then state
	then.CopyFrom(s)
	change(&then)
	var lines []string
	for _, p := range Powers {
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
	if s.at(c).Cubes(p.Enemy()) > 0 {
		gain = "If it succeeds: an enemy cube is removed"
	} else if s.canInstall(p, c) {
		gain, change = "If it succeeds: you may change the government", func(t *state) { t.install(p, c) }
	}
	return s.odds(s.label("Roll for influence in %", c), need, 1, why, append([]string{gain}, s.prospect(c, change)...)...)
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
			c := s.label("Make it %", st.side.Colour())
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
		can:  func(s *state, st step) bool { return s.at(st.place()).Cubes(st.side) > 0 },
		run:  func(s *state, st step) { s.sway(st.side.Enemy(), st.place()) },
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
			return !s.isHomeland(st.place()) && s.at(st.place()).Government != st.regime()
		},
		run:  func(s *state, st step) { s.govern(st.place(), st.regime()) },
		text: func(b *board, st step) string { return b.phrase("% becomes %", st.place(), st.regime()) },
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
