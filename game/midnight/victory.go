package midnight

import "brinkmanship/engine/rules"

// ending is how a game ended.
type ending uint8

const (
	unfinished ending = iota
	decisiveVictory
	majorVictory
	minorVictory
	drawn
	leadHeld
	leadLost
	strikeWon
	strikeLost
)

var endingIDs = []string{"", "decisive", "major", "minor", "draw", "lead-held", "lead-lost", "launch-won", "launch-lost"}

const (
	// decisiveLead wins at once at the end of turn firstVictoryTurn or later (5.1).
	decisiveLead     = 3
	firstVictoryTurn = 4
	// cubaLead is what the USSR must keep in the missile crisis, and launchNeed
	// the roll on which a strategic launch wins (9.0).
	cubaLead   = 2
	launchNeed = 5
)

var (
	opLaunch       = newOp()
	opLaunchRolled = newOp()
	opFinalCount   = newOp()
	moveLaunch     = newMoveKind()
	moveStandDown  = newMoveKind()
)

func (s *state) gainProgress(p power, n int8) {
	verb, amount := gainsOrLoses(n)
	s.say("% % % progress.", p, verb, amount)
	s.moveProgress(p, n)
}

// moveProgress moves a side along its track, which wraps both ways (5.2).
func (s *state) moveProgress(p power, n int8) {
	me := &s.sides[p]
	for me.progress += n; me.progress >= p.lap(); me.progress -= p.lap() {
		s.gainMarkers(p, 1)
	}
	for ; me.progress < 0; me.progress += p.lap() {
		s.gainMarkers(p, -1)
	}
}

// gainMarkers gives or takes victory markers. With none to lose, the enemy gains one (5.2).
func (s *state) gainMarkers(p power, n int8) {
	for ; n > 0; n-- {
		adjust(&s.sides[p].markers, 1, 0, maxCount)
		s.say("% gains a %.", p, p.award())
	}
	for ; n < 0; n++ {
		if adjust(&s.sides[p].markers, -1, 0, maxCount) != 0 {
			s.say("% loses a %.", p, p.award())
		} else {
			s.say("% has no % to lose.", p, p.award())
			s.gainMarkers(p.enemy(), 1)
		}
	}
}

// lead is how many more victory markers a side has than the other.
func (s *state) lead(p power) int8 { return s.sides[p].markers - s.sides[p.enemy()].markers }

// evenUp discards markers in pairs until one side has a single one left (5.1).
func (s *state) evenUp() {
	if pairs := min(s.sides[usa].markers, s.sides[ussr].markers) - 1; pairs > 0 {
		s.sides[usa].markers -= pairs
		s.sides[ussr].markers -= pairs
		s.say("Each side discards %.", count{pairs, "victory marker"})
	}
}

// atStake reports whether this turn can end in sudden death.
func (s *state) atStake() bool { return s.scenario.Victory == "" && s.turn >= firstVictoryTurn }

func (s *state) suddenDeath() {
	p := s.ahead(victoryContest)
	if s.atStake() && p != neither && s.lead(p) >= decisiveLead {
		s.finish(decisiveVictory, p)
	}
}

func (s *state) finalCount(step) {
	switch p := s.ahead(victoryContest); {
	case s.scenario.Victory == cubaVictory && s.lead(ussr) >= cubaLead:
		s.finish(leadHeld, ussr)
	case s.scenario.Victory == cubaVictory:
		s.finish(leadLost, usa)
	case p == neither:
		s.finish(drawn, neither)
	case s.lead(p) == 1:
		s.finish(minorVictory, p)
	default:
		s.finish(majorVictory, p)
	}
}

const cubaVictory = "cuba"

func (s *state) finish(e ending, winner power) {
	if s.ending, s.winner, s.unconfirmed = e, winner, neither; s.log != nil {
		r := s.Result()
		s.announce(rules.Chapter, winner, "%", r.Headline)
		s.say("%", r.Reason)
	}
}

func (s *state) Result() rules.Result {
	if s.ending == unfinished {
		return rules.Result{}
	}
	b, p := s.board, s.winner
	score := b.phrase("% to %", count{s.sides[usa].markers, "star"}, count{s.sides[ussr].markers, "hammer"})
	r := rules.Result{Winners: []rules.Seat{p.seat()}, Ending: endingIDs[s.ending], Headline: b.sentence("% wins.", p)}
	switch s.ending {
	case decisiveVictory:
		r.Headline = b.sentence("% wins a decisive victory.", p)
		r.Reason = b.phrase("It ended turn % with a lead of three or more victory markers: %.", s.turn, score)
	case majorVictory, minorVictory:
		r.Headline = b.sentence("% wins a % victory.", p, r.Ending)
		r.Reason = b.phrase("After the last turn it leads by %: %.", count{s.lead(p), "victory marker"}, score)
	case drawn:
		r.Winners, r.Headline = []rules.Seat{usa.seat(), ussr.seat()}, "The Cold War ends in a draw."
		r.Reason = b.phrase("After the last turn neither side leads: %.", score)
	case leadHeld:
		r.Reason = b.phrase("It came through the crisis with the lead of two that it needed: %.", score)
	case leadLost:
		r.Reason = b.phrase("The USSR needed to finish two victory markers ahead, and the count is %.", score)
	case strikeWon:
		r.Reason = "It gambled on a strategic launch, and the strike succeeded."
	case strikeLost:
		r.Reason = b.sentence("% gambled on a strategic launch, and the strike failed.", p.enemy())
	}
	return r
}

func (s *state) launchDice(p power) int8 { return min(maxDice, s.ledger.nuclear*p.sign()) }

func init() {
	opFinalCount.define(stepRule{name: "final-count", run: (*state).finalCount})
	opLaunch.define(stepRule{
		name: "launch", fields: []field{sideField},
		open: func(s *state, st step) bool { return s.launchDice(st.side) > 0 },
		moves: func(_ *state, _ step, buf []rules.Move) []rules.Move {
			return append(buf, moveLaunch.plain(), moveStandDown.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			p := s.ask(st, "9.0", "you lead the nuclear balance; stake the game on a launch, or stand down.")
			if p.Hint = "If you stand down, you lose on victory markers."; (s.lead(ussr) >= cubaLead) == (st.side == ussr) {
				p.Hint = "If you stand down, you win on victory markers."
			}
			return p
		},
	})
	moveStandDown.define(moveRule{
		word: "stand-down", role: rules.Pass, describe: labelled("Stand down"),
		play: func(s *state, _ step, _ move) { s.say("% stands down.", s.pop().side) },
	})
	moveLaunch.define(moveRule{
		word: "launch",
		play: func(s *state, st step, _ move) { s.roll(s.launchDice(s.pop().side), do(opLaunchRolled, st.side)) },
		describe: func(s *state, st step, _ move) rules.Choice {
			return s.odds(s.label("Launch"), launchNeed, s.launchDice(st.side), nil, "Any success wins the game; none loses it")
		},
	})
	opLaunchRolled.define(stepRule{
		name: "launch-rolled", fields: []field{sideField}, reading: readingFor("the strategic launch", always(launchNeed)),
		run: func(s *state, st step) {
			if s.say("% launches %.", st.side, s.dice); s.hits(st) > 0 {
				s.finish(strikeWon, st.side)
			} else {
				s.finish(strikeLost, st.side.enemy())
			}
		},
	})
	defineEffect(stepRule{
		name: "progress", fields: []field{sideField, changeField}, text: gainText("progress"),
		run: func(s *state, st step) { s.gainProgress(st.side, st.n) },
	})
}

// ownVictory says how the missile crisis is won (9.0), or is "" in a scenario that is won in the usual way.
func (s *state) ownVictory() string {
	if s.scenario.Victory != cubaVictory {
		return ""
	}
	return s.board.phrase("The USSR must end the turn % victory markers ahead, or the USA wins; its lead is %. The nuclear leader may instead stake all on a launch.", cubaLead, signed(s.lead(ussr)))
}
