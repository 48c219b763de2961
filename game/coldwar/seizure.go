package coldwar

import "brinkmanship/engine/rules"

const noPoliticalCounter = "All your political control counters are in use."

// toppledPieces fall together or not at all (Seizing Control).
var toppledPieces = []piece{militaryControl, faction, alliance, politicalControl}

var (
	// opSeize is the winner's use of a power vacuum. Its n is 1 once rivals have been toppled.
	opSeize = newOp()

	moveSeizeAll    = newMoveKind()
	moveTakeControl = newMoveKind()
	moveTopple      = newMoveKind()
	moveSeized      = newMoveKind()
)

// controlBar says why a power could not take political control of the vacuum, whatever it bid.
func (s *state) controlBar(p power) string {
	v := sieve{left: just(s.auction.at)}
	v.bar(s.sides[p].in[politicalControl], "You already have political control here.")
	v.need(s.politicalCounterFor(p), noPoliticalCounter)
	return v.why
}

func (s *state) canTakeControl(p power) bool {
	return s.auction.total(p) >= controlBid && s.controlBar(p) == ""
}

func (s *state) canTopple(st step) bool {
	for _, rival := range st.who.rivals() {
		if st.n == 0 && s.sides[rival].influence().has(s.auction.at) {
			return true
		}
	}
	return false
}

func (s *state) topple(st step, _ move) {
	if !s.canTopple(st) {
		return
	}
	for _, rival := range st.who.rivals() {
		if s.degradeAll(rival, s.auction.at, toppledPieces) {
			s.remember(rival, st.who, -offence)
		}
	}
	s.top().n = 1
}

func (s *state) takeControl(st step, m move) {
	s.topple(st, m)
	s.establish(st.who, politicalControl, s.auction.at)
	s.say(st.who, "% takes political control of %.", st.who, s.auction.at)
}

// plunder takes what rival industry it can in the move's region, the best first, and degrades the rest.
func (s *state) plunder(st step, m move) {
	for _, m.piece = range [...]piece{economicControl, factory} {
		for _, m.other = range st.who.rivals() {
			if (s.takings(st.who, m.piece) & s.sides[m.other].in[m.piece]).has(m.at) {
				s.expropriate(st, m)
			} else if s.unlowered(m.other, m.piece).has(m.at) {
				s.degradeFreely(m.other, m.piece, m.at)
				s.remember(m.other, st.who, -offence)
			}
		}
	}
}

// seizeAll does everything that the winner may.
func (s *state) seizeAll(st step, m move) {
	if s.canTakeControl(st.who) {
		s.takeControl(st, m)
	} else {
		s.topple(st, m)
	}
	m.at = s.auction.at
	s.plunder(st, m)
	for _, m.other = range st.who.rivals() {
		for _, m.piece = range expelledInSeizure {
			for range s.sides[m.other].count(m.piece, m.at) {
				s.expel(st, m)
			}
		}
	}
}

func (s *state) closeVacuum(step, move) {
	s.pop()
	s.auction = auction{}
	s.endPhase()
}

func (s *state) seizures(st step, buf []rules.Move) []rules.Move {
	before := len(buf)
	if s.canTakeControl(st.who) {
		buf = append(buf, moveTakeControl.plain())
	}
	if s.canTopple(st) {
		buf = append(buf, moveTopple.plain())
	}
	if buf = s.controlMoves(st, buf); len(buf) > before {
		buf = append(buf, moveSeizeAll.plain())
	}
	return append(buf, moveSeized.plain())
}

// preview lists what a move would write in the log.
func (s *state) preview(play func(*state, step, move)) (lines []string) {
	trial := *s
	trial.log = new(rules.Log)
	play(&trial, *s.top(), move{})
	for _, e := range trial.log.Entries {
		lines = append(lines, e.Text.Plain())
	}
	return lines
}

func init() {
	opSeize.define(stepRule{
		name: "seize", fields: hasWho, over: []op{opPurchase}, moves: (*state).seizures,
		aims: []moveKind{moveExpel, moveDegrade, moveExpropriate},
		check: func(s *state, st, beneath step) error {
			if ruler := s.ruler(s.auction.at); st.n != 0 && ruler != nobody && ruler != st.who {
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
	previewed := func(name, label string, play func(*state, step, move)) moveRule {
		return moveRule{name: name, play: play, describe: func(s *state, _ step, _ move) rules.Choice {
			return rules.Choice{Label: label, Details: s.preview(play)}
		}}
	}
	moveSeizeAll.define(previewed("seize-all", "Seize everything", (*state).seizeAll))
	moveTakeControl.define(previewed("take-control", "Take political control", (*state).takeControl))
	moveTopple.define(previewed("topple", "Degrade all rival influence", (*state).topple))
	moveSeized.define(moveRule{
		name: "done", role: rules.Done, play: (*state).closeVacuum,
		describe: func(s *state, st step, _ move) rules.Choice {
			if len(s.seizures(st, nil)) > 1 {
				return s.choice("Leave the rest")
			}
			return s.choice("Done")
		},
	})
}
