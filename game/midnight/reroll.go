package midnight

import (
	"slices"
	"strconv"

	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

// means is a way to have a die rolled again.
type means uint8

const (
	byIntelligence means = iota
	bySpy
	byContainment
)

var meansIDs = []string{"intelligence", "spy", "containment"}

var (
	opReroll   = newStepKind()
	moveReroll = newMoveKind()
	moveKeep   = newMoveKind()
)

// offerRerolls asks the roller first, then the other side. The dice of the
// end-of-turn sequence stand (4.9).
func (s *state) offerRerolls() {
	if s.endOfTurn {
		return
	}
	first := USA
	if s.next(0).side == USSR {
		first = USSR
	}
	s.then(do(opReroll, first), do(opReroll, first.Enemy()))
}

// meansOpen returns the ways in which a side can reroll the dice just rolled.
func (s *state) meansOpen(p Power) bitset.Of64[means] {
	var open bitset.Of64[means]
	if s.dice.rerolled.Len() >= int(s.dice.rolled) {
		return open
	}
	open.Put(byIntelligence, s.sides[p].rerolls > 0)
	if st, _ := s.reader(); st.kind == opInfluenceRolled && st.side == p && s.hits(st) == 0 {
		open.Put(bySpy, s.at(st.place()).Spies[p] > 0)
		open.Put(byContainment, p == USA && s.president[containment] > 0)
	}
	return open
}

// rerollable returns the first die that shows a face and may be rolled again, or -1.
func (s *state) rerollable(face int8) int8 {
	for i, f := range s.dice.faces[:s.dice.rolled] {
		if f == face && !s.dice.rerolled.Has(uint8(i)) {
			return int8(i)
		}
	}
	return -1
}

// reroll rolls a die again. Each side may then answer on the other dice.
func (s *state) reroll(st step, m move) {
	p, die := st.side, s.rerollable(int8(m.a))
	switch means(m.b) {
	case byIntelligence:
		s.sides[p].rerolls--
	case bySpy:
		roll, _ := s.reader()
		s.exhaust(p, roll.place())
	case byContainment:
		s.president[containment]--
	}
	if s.log != nil {
		how := [...]string{"uses its intelligence", "exhausts a spy", "uses Containment"}[m.b]
		s.say(rules.Rolled, rules.Ordinary, "% % to reroll a % for %.", p, how, face(m.a), s.rollPurpose())
	}
	s.dice.rerolled.Add(uint8(die))
	for s.next(0).kind == opReroll {
		s.pop()
	}
	s.then(do(opDieAgain, Neither).with(die), do(opReroll, p), do(opReroll, p.Enemy()))
}

// foreseen returns the position after the dice are read as they lie, at its next decision.
func (s *state) foreseen(then *state) {
	then.CopyFrom(s)
	for then.next(0).kind == opReroll {
		then.pop()
	}
	then.unconfirmed = Neither
	then.advance()
}

// outcome is the log that the dice would write if they stood.
func (s *state) outcome() []string {
	var then state
	var log rules.Log
	then.log = &log
	s.foreseen(&then)
	var lines []string
	for _, e := range log.Entries {
		if e.Level != rules.Line || len(lines) == 3 {
			break
		}
		lines = append(lines, e.Text.Plain())
	}
	return lines
}

func (s *state) rerollPrompt(st step) rules.Prompt {
	p := s.ask(st, "4.9", "keep the roll for %, or reroll a die.", s.rollPurpose())
	if lines := s.outcome(); len(lines) > 0 {
		p.Hint = "If it stands: " + lines[0]
		if roll, _ := s.reader(); roll.kind == opRolled {
			p.Hint = "If it stands: " + s.standingBranch()
		}
	}
	return p
}

// standingBranch is the text of the branch that an event roll now selects.
func (s *state) standingBranch() string {
	roll, at := s.reader()
	var body []step
	if i := s.eventBranch(at+1, roll.size); i >= 0 {
		body = s.pending(i+1, int(s.next(i).size))
	}
	text := ""
	if len(body) > 0 && body[0].kind == opHeadline {
		text = " " + s.board.headlineText(body[0]).Plain() + "."
	}
	for _, line := range s.board.plainLines(body) {
		text += " " + line
	}
	return text[1:]
}

func init() {
	opReroll.define(stepRule{
		name: "reroll", fields: []field{sideField},
		open: func(s *state, st step) bool { return s.meansOpen(st.side) != 0 },
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			for by := range s.meansOpen(st.side).All() {
				for f := int8(1); f <= 6; f++ {
					if s.rerollable(f) >= 0 {
						buf = append(buf, move{moveReroll, uint8(f), uint8(by)}.pack())
					}
				}
			}
			return append(buf, moveKeep.plain())
		},
		prompt: (*state).rerollPrompt, routine: (*state).rerollOrder,
	})
	moveReroll.define(moveRule{
		word: "reroll", object: func(_ *state, m move) string { return strconv.Itoa(int(m.a)) + " " + meansIDs[m.b] },
		play: (*state).reroll,
		describe: func(s *state, st step, m move) rules.Choice {
			cost := []string{
				s.board.phrase("Uses 1 of your %", count{s.sides[st.side].rerolls, "reroll"}),
				"Exhausts your spy there", "Uses the president's Containment",
			}[m.b]
			c := s.label("Reroll the % (%)", int8(m.a), meansIDs[m.b])
			if roll, _ := s.reader(); roll.side == st.side && roll.kind.rule().reading.need != nil && s.hits(roll) == 0 {
				c = s.odds(c, roll.kind.rule().reading.need(s, roll), 1, nil)
			}
			c.Details = slices.Insert(c.Details, len(c.Details), cost)
			return c
		},
	})
	moveKeep.define(moveRule{
		word: "keep", role: rules.Pass, play: func(s *state, _ step, _ move) { s.pop() },
		describe: func(s *state, _ step, _ move) rules.Choice {
			return rules.Choice{Label: "Keep the roll", Details: s.outcome()}
		},
	})
}
