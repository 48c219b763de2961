package coldwar

import (
	"errors"

	"brinkmanship/engine/rules"
)

// stepByHand is the stop at an event that people carry out themselves. It is a move of chance, which anything but a table passes by.
var (
	stepByHand = stepRules.Reserve()
	moveGoOn   = newMoveKind()
)

// leaveToHand drops the messages of an event that is played by hand.
func (e *event) leaveToHand() error {
	e.draw, e.income, e.noIncome, e.Increase, e.Vacuum = 0, 0, 0, timed{}, timed{}
	e.reveal, e.AllDiscard, e.AllDraw = 0, 0, 0
	if e.Ends != 0 || e.reshuffle != 0 {
		return errors.New(`a Game Ends card cannot be "by-hand"`)
	}
	return nil
}

func (s *state) byHandLot() rules.Lot {
	e := &s.board.events[s.event]
	return rules.ByHandLot(rules.Target{Kind: Event, ID: e.ID}, e.Name, moveGoOn.rule().name)
}

func (b *board) eventsByHand() (n int) {
	for i := range b.events {
		n += oneIf(b.events[i].ByHand)
	}
	return n
}

func init() {
	stepByHand.define(stepRule{
		name: "by-hand", chance: true, over: []StepKind{StepPurchase},
		check:  func(s *state, _, _ step) error { return possible(s.event != noEvent, "no event has been drawn") },
		moves:  func(_ *state, _ step, buf []rules.Move) []rules.Move { return append(buf, moveGoOn.plain()) },
		prompt: func(s *state, _ step) rules.Prompt { return s.byHandLot().Prompt },
	})
	moveGoOn.define(moveRule{
		name: "go-on", describe: labelled("Go on"),
		play: func(s *state, _ step, _ Move) {
			s.pop()
			s.say(trivial(rules.Chosen), Nobody, "% has been played by hand.", s.event)
		},
	})
}
