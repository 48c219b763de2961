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
	// DecisiveLead wins at once at the end of turn firstVictoryTurn or later (5.1).
	DecisiveLead     = 3
	firstVictoryTurn = 4
	// cubaLead is what the USSR must keep in the missile crisis, and launchNeed
	// the roll on which a strategic launch wins (9.0).
	cubaLead   = 2
	launchNeed = 5
)

var (
	opLaunch       = newStepKind()
	opLaunchRolled = newStepKind()
	opFinalCount   = newStepKind()
	moveLaunch     = newMoveKind()
	moveStandDown  = newMoveKind()
)

func (s *state) gainProgress(p Power, n int8) {
	verb, amount := gainsOrLoses(n)
	s.say(rules.Scored, rules.Ordinary, "% % % progress.", p, verb, amount)
	s.moveProgress(p, n)
}

// moveProgress moves a side along its track, which wraps both ways (5.2).
func (s *state) moveProgress(p Power, n int8) {
	me := &s.sides[p]
	for me.progress += n; me.progress >= p.Lap(); me.progress -= p.Lap() {
		s.gainMarkers(p, 1)
	}
	for ; me.progress < 0; me.progress += p.Lap() {
		s.gainMarkers(p, -1)
	}
}

// gainMarkers gives or takes victory markers. With none to lose, the enemy gains one (5.2).
func (s *state) gainMarkers(p Power, n int8) {
	for ; n > 0; n-- {
		adjust(&s.sides[p].markers, 1, 0, maxCount)
		s.say(rules.Scored, rules.Notable, "% gains a %.", p, p.award())
	}
	for ; n < 0; n++ {
		if adjust(&s.sides[p].markers, -1, 0, maxCount) != 0 {
			s.say(rules.Scored, rules.Notable, "% loses a %.", p, p.award())
		} else {
			s.say(rules.Scored, rules.Ordinary, "% has no % to lose.", p, p.award())
			s.gainMarkers(p.Enemy(), 1)
		}
	}
}

// lead is how many more victory markers a side has than the other.
func (s *state) lead(p Power) int8 { return s.sides[p].markers - s.sides[p.Enemy()].markers }

// evenUp discards markers in pairs until one side has a single one left (5.1).
func (s *state) evenUp() {
	if pairs := min(s.sides[USA].markers, s.sides[USSR].markers) - 1; pairs > 0 {
		s.sides[USA].markers -= pairs
		s.sides[USSR].markers -= pairs
		s.say(rules.Scored, rules.Trivial, "Each side discards %.", count{pairs, "victory marker"})
	}
}

// atStake reports whether this turn can end in sudden death.
func (s *state) atStake() bool { return s.scenario.Victory == "" && s.turn >= firstVictoryTurn }

func (s *state) suddenDeath() {
	p := s.ahead(victoryContest)
	if s.atStake() && p != Neither && s.lead(p) >= DecisiveLead {
		s.finish(decisiveVictory, p)
	}
}

func (s *state) finalCount(step) {
	switch p := s.ahead(victoryContest); {
	case s.scenario.Victory == cubaVictory && s.lead(USSR) >= cubaLead:
		s.finish(leadHeld, USSR)
	case s.scenario.Victory == cubaVictory:
		s.finish(leadLost, USA)
	case p == Neither:
		s.finish(drawn, Neither)
	case s.lead(p) == 1:
		s.finish(minorVictory, p)
	default:
		s.finish(majorVictory, p)
	}
}

const cubaVictory = "cuba"

func (s *state) finish(e ending, winner Power) {
	if s.ending, s.winner, s.unconfirmed = e, winner, Neither; s.log != nil {
		r := s.Result()
		s.doer = winner
		s.announce(rules.Entry{Kind: rules.GameEnded, Weight: rules.Momentous, Level: rules.Chapter, Seat: winner.seat()}, "%", r.Headline)
		s.say(rules.GameEnded, rules.Notable, "%", r.Reason)
	}
}

func (s *state) Result() rules.Result {
	if s.ending == unfinished {
		return rules.Result{}
	}
	b, p := s.board, s.winner
	stars, hammers := count{s.sides[USA].markers, "star"}, count{s.sides[USSR].markers, "hammer"}
	score := b.phrase("% to %", stars, hammers)
	if p == USSR {
		score = b.phrase("% to %", hammers, stars)
	}
	r := rules.Result{Winners: []rules.Seat{p.seat()}, Ending: endingIDs[s.ending], Headline: b.sentence("% wins.", p)}
	switch s.ending {
	case decisiveVictory:
		r.Headline = b.sentence("% wins a decisive victory.", p)
		r.Reason = b.phrase("It ended turn % with a lead of three or more victory markers: %.", s.turn, score)
	case majorVictory, minorVictory:
		r.Headline = b.sentence("% wins a % victory.", p, r.Ending)
		r.Reason = b.phrase("After the last turn it leads by %: %.", count{s.lead(p), "victory marker"}, score)
	case drawn:
		r.Winners, r.Headline = []rules.Seat{USA.seat(), USSR.seat()}, "The Cold War ends in a draw."
		r.Reason = b.phrase("After the last turn neither side leads: %.", score)
	case leadHeld:
		r.Reason = b.phrase("It came through the crisis with the lead of two that it needed: %.", score)
	case leadLost:
		r.Reason = b.phrase("The USSR needed to finish two victory markers ahead, and the count is %.", score)
	case strikeWon:
		r.Reason = "It gambled on a strategic launch, and the strike succeeded."
	case strikeLost:
		r.Reason = b.sentence("% gambled on a strategic launch, and the strike failed.", p.Enemy())
	}
	return r
}

func (s *state) launchDice(p Power) int8 { return min(maxDice, s.ledger.nuclear*p.Sign()) }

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
			if p.Hint = "If you stand down, you lose on victory markers."; (s.lead(USSR) >= cubaLead) == (st.side == USSR) {
				p.Hint = "If you stand down, you win on victory markers."
			}
			return p
		},
	})
	moveStandDown.define(moveRule{
		word: "stand-down", role: rules.Pass, describe: labelled("Stand down"),
		play: func(s *state, _ step, _ move) { s.say(rules.Chosen, rules.Trivial, "% stands down.", s.pop().side) },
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
			if s.say(rules.Attack, rules.Momentous, "% launches %.", st.side, s.dice); s.hits(st) > 0 {
				s.finish(strikeWon, st.side)
			} else {
				s.finish(strikeLost, st.side.Enemy())
			}
		},
	})
	defineEffect(stepRule{
		name: "progress", fields: []field{sideField, changeField}, text: gainText("progress"),
		run: func(s *state, st step) { s.gainProgress(st.side, st.amount) },
	})
}

// ownVictory says how the missile crisis is won (9.0), or is "" in a scenario that is won in the usual way.
func (s *state) ownVictory() string {
	if s.scenario.Victory != cubaVictory {
		return ""
	}
	return s.board.phrase("The USSR must end the turn % victory markers ahead, or the USA wins; its lead is %. The nuclear leader may instead stake all on a launch.", cubaLead, signed(s.lead(USSR)))
}
