package midnight

import (
	"strconv"

	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

const maxDice = 4

// dice are the ones being rolled, or the last that were.
type dice struct {
	faces  [maxDice]int8
	rolled int8
	// rerolled holds the dice that have had their one reroll (4.9).
	rerolled bitset.Of64[uint8]
}

func (d *dice) high() int8 {
	var high int8
	for _, f := range d.faces[:d.rolled] {
		high = max(high, f)
	}
	return high
}

func (d *dice) low() int8 {
	low := int8(6)
	for _, f := range d.faces[:d.rolled] {
		low = min(low, f)
	}
	return low
}

// atLeast counts the dice that show this much or more.
func (d *dice) atLeast(need int8) int8 {
	var n int8
	for _, f := range d.faces[:d.rolled] {
		n += oneIf(f >= need)
	}
	return n
}

// reading describes a step that reads the dice rolled just before it.
type reading struct {
	// purpose says what the roll is for: "influence in India".
	purpose func(*state, step) string
	// need is the face that its side hopes for, on any die; nil if there is none.
	need func(*state, step) int8
	// decisive marks the dice of a coup, a war or an attack.
	decisive bool
}

// readingAt is a reading whose purpose names the step's place at its %.
func readingAt(format string, need func(*state, step) int8) *reading {
	return &reading{need: need, purpose: func(s *state, st step) string { return s.board.phrase(format, st.place()) }}
}

func readingFor(purpose string, need func(*state, step) int8) *reading {
	return &reading{need: need, purpose: func(*state, step) string { return purpose }}
}

func always(need int8) func(*state, step) int8 { return func(*state, step) int8 { return need } }

// hits counts the dice that give the reading step what it needs.
func (s *state) hits(st step) int8 { return s.dice.atLeast(st.kind.rule().reading.need(s, st)) }

// roll has n dice rolled, offers rerolls, and then runs a step that reads them.
func (s *state) roll(n int8, read step) { s.then(step{kind: opDice, side: Neither, amount: n}, read) }

// reader returns the first step on the stack that reads dice, and its offset.
func (s *state) reader() (step, int) {
	for i := range s.depth {
		if s.next(i).kind.rule().reading != nil {
			return *s.next(i), i
		}
	}
	return step{}, -1
}

func (s *state) rollPurpose() string {
	if st, i := s.reader(); i >= 0 {
		return st.kind.rule().reading.purpose(s, st)
	}
	return ""
}

// percent is the chance that at least one of n dice shows need or more.
func percent(need, n int8) int {
	misses, all := 1, 1
	for range n {
		misses, all = misses*int(max(0, min(6, need-1))), all*6
	}
	return (200*(all-misses) + all) / (2 * all)
}

// odds describes a move that succeeds on a roll.
func (s *state) odds(c rules.Choice, need, n int8, why reasons, outcome ...string) rules.Choice {
	c.Percent = percent(need, n)
	rolled := "Succeeds"
	if n > 1 {
		rolled = count{n, "die"}.String() + ": succeeds"
	}
	head := s.board.phrase("% on % or more", rolled, max(1, need))
	if need == 6 {
		head = rolled + " on a 6"
	} else if need > 6 {
		head = s.board.phrase("Cannot succeed: it would need a %", need)
	}
	if len(why) > 0 && need <= 6 {
		head += ", with the modifiers below counted in"
	}
	c.Details = append(append([]string{head}, why...), outcome...)
	return c
}

// opDice rolls its amount of dice, one at a time. opDieAgain rolls one of them again.
var (
	opDice     = newStepKind()
	opDieAgain = newStepKind()
	moveRoll   = newMoveKind()
)

func init() {
	faces := func(_ *state, _ step, buf []rules.Move) []rules.Move {
		for f := range uint8(6) {
			buf = append(buf, moveRoll.of(f+1))
		}
		return buf
	}
	prompt := func(s *state, _ step) rules.Prompt {
		return rules.Prompt{Kind: "dice", Text: "Rolling for " + s.rollPurpose() + "."}
	}
	opDice.define(stepRule{
		name: "dice", fields: []field{number(amountOf, 1, maxDice), number(detailOf, 0, maxDice-1)},
		chance: true, moves: faces, prompt: prompt,
	})
	opDieAgain.define(stepRule{
		name: "die-again", fields: []field{number(amountOf, 0, maxDice-1)},
		chance: true, moves: faces, prompt: prompt,
	})
	moveRoll.define(moveRule{
		word: "roll", object: func(_ *state, m move) string { return strconv.Itoa(int(m.a)) },
		describe: func(s *state, _ step, m move) rules.Choice { return s.label("Roll a %", int8(m.a)) },
		play: func(s *state, st step, m move) {
			if st.kind == opDieAgain {
				s.pop()
				s.dice.faces[st.die()] = int8(m.a)
				return
			}
			if st.diceRolled() == 0 {
				s.dice = dice{}
			}
			s.dice.faces[st.diceRolled()], s.dice.rolled = int8(m.a), st.diceRolled()+1
			if s.next(0).detail++; s.dice.rolled >= st.amount {
				s.pop()
				s.offerRerolls()
			}
		},
	})
}
