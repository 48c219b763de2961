package coldwar

import (
	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

const noPoliticalCounter = "All your political control counters are in use."

// toppledPieces of one rival fall together or not at all (Seizing Control).
var toppledPieces = []Piece{MilitaryControl, Faction, Alliance, PoliticalControl}

var (
	// StepSeize is the winner's use of a power vacuum.
	StepSeize = stepRules.Reserve()

	MoveSeizeAll    = newMoveKind()
	MoveToppleOne   = newMoveKind()
	MoveTakeControl = newMoveKind()
	moveTopple      = newMoveKind()
	moveSeized      = newMoveKind()
)

// controlBar says why a power could not take political control of the vacuum, whatever it bid.
func (s *state) controlBar(p Power) string {
	v := placeFilter{left: Just(s.auction.at)}
	v.bar(s.sides[p].in[PoliticalControl], "You already have political control here.")
	v.need(s.politicalCounterFor(p), noPoliticalCounter)
	return v.why
}

func (s *state) canTakeControl(p Power) bool {
	return s.auction.Total(p) >= ControlBid && s.controlBar(p) == ""
}

// toppleable are the rivals whose influence the winner has yet to degrade.
func (s *state) toppleable(st step) Group {
	return s.holdersOf(st.who, s.auction.at, toppledPieces...) &^ st.toppled
}

// toppledBy are those that a move degrades. Taking control deposes a ruler, and can spare the rest.
func (s *state) toppledBy(st step, m Move) Group {
	switch m.Kind {
	case MoveToppleOne:
		return s.toppleable(st) & bitset.Just16(m.Other)
	case MoveTakeControl:
		return s.toppleable(st) & bitset.Just16(s.ruler(s.auction.at))
	}
	return s.toppleable(st)
}

func (s *state) topple(st step, m Move) {
	victims := s.toppledBy(st, m)
	for _, rival := range st.who.Rivals() {
		if victims.Has(rival) {
			s.degradeAll(rival, s.auction.at, toppledPieces)
			s.remember(rival, st.who, -offence)
			s.top().toppled.Add(rival)
		}
	}
}

func (s *state) takeControl(st step, m Move) {
	s.topple(st, m)
	s.establish(st.who, PoliticalControl, s.auction.at)
	s.say(momentous(rules.ControlChanged), st.who, "% takes political control of %.", st.who, s.auction.at)
}

// plunder takes what rival industry it can in the move's region, the best first, and degrades the rest.
func (s *state) plunder(st step, m Move) {
	for _, m.Piece = range [...]Piece{EconomicControl, Factory} {
		for _, m.Other = range st.who.Rivals() {
			if (s.expropriable(st.who, m.Piece) & s.sides[m.Other].in[m.Piece]).Has(m.At) {
				s.expropriate(st, m)
			} else if s.unlowered(m.Other, m.Piece).Has(m.At) {
				s.degradeFreely(m.Other, m.Piece, m.At)
				s.remember(m.Other, st.who, -offence)
			}
		}
	}
}

// seizeAll does everything that the winner may.
func (s *state) seizeAll(st step, m Move) {
	if s.canTakeControl(st.who) {
		s.takeControl(st, m)
	} else {
		s.topple(st, m)
	}
	m.At = s.auction.at
	s.plunder(st, m)
	for _, m.Other = range st.who.Rivals() {
		for _, m.Piece = range expelledInSeizure {
			for range s.sides[m.Other].Count(m.Piece, m.At) {
				s.expel(st, m)
			}
		}
	}
}

func (s *state) closeVacuum(step, Move) {
	s.pop()
	s.auction = Auction{}
	s.endPhase()
}

func (s *state) seizures(st step, buf []rules.Move) []rules.Move {
	before := len(buf)
	if s.canTakeControl(st.who) {
		buf = append(buf, MoveTakeControl.plain())
	}
	if rivals := s.toppleable(st); rivals != 0 {
		buf = append(buf, moveTopple.plain())
		for rival := range rivals.All() {
			if rivals.Len() > 1 {
				buf = append(buf, Move{Kind: MoveToppleOne, Other: rival}.Pack())
			}
		}
	}
	if buf = s.controlMoves(st, buf); len(buf) > before {
		buf = append(buf, MoveSeizeAll.plain())
	}
	return append(buf, moveSeized.plain())
}

// preview lists what a move would write in the log.
func (s *state) preview(m Move) (lines []string) {
	trial := *s
	trial.log = new(rules.Log)
	m.Kind.rule().play(&trial, *s.top(), m)
	for _, e := range trial.log.Entries {
		lines = append(lines, e.Text.Plain())
	}
	return lines
}

func init() {
	StepSeize.define(stepRule{
		name: "seize", fields: hasWho, over: []StepKind{StepPurchase}, moves: (*state).seizures,
		aims: []MoveKind{MoveExpel, MoveDegrade, MoveExpropriate},
		check: func(s *state, st, beneath step) error {
			if ruler := s.ruler(s.auction.at); st.toppled.Has(ruler) && ruler != st.who {
				return possible(false, "a rival still rules after being toppled")
			}
			return checkAuction(s, st, beneath)
		},
		prompt: func(s *state, st step) rules.Prompt {
			p := s.ask(st, "Seizing Control", "Seize everything at once, or choose the region to take it piece by piece.", "you have won %. Take what you want.", s.auction.at)
			if why := s.controlBar(st.who); why == noPoliticalCounter {
				p.Barred = []rules.Barred{{Label: "Take political control", Why: why}}
			} else if why == "" && !s.canTakeControl(st.who) {
				p.Barred = []rules.Barred{{Label: "Take political control", Why: "That needs a winning total of 20."}}
			}
			return p
		},
	})
	previewed := func(name, label string, play func(*state, step, Move)) moveRule {
		return moveRule{name: name, play: play, describe: func(s *state, _ step, m Move) rules.Choice {
			return rules.Choice{Label: label, Details: s.preview(m)}
		}}
	}
	MoveSeizeAll.define(previewed("seize-all", "Seize everything", (*state).seizeAll))
	MoveTakeControl.define(previewed("take-control", "Take political control", (*state).takeControl))
	moveTopple.define(previewed("topple", "Degrade all rival influence", (*state).topple))
	MoveToppleOne.define(moveRule{name: "topple @power", play: (*state).topple, describe: func(s *state, _ step, m Move) rules.Choice {
		return noting(s.choice("Degrade only % influence", whose(m.Other)), s.preview(m)...)
	}})
	moveSeized.define(moveRule{
		name: "done", role: rules.Done, play: (*state).closeVacuum,
		describe: func(s *state, st step, _ Move) rules.Choice {
			if len(s.seizures(st, nil)) > 1 {
				return s.choice("Leave the rest")
			}
			return s.choice("Done")
		},
	})
}
