package toy

import (
	"fmt"

	"brinkmanship/engine/rules"
)

// View is what one seat knows.
type View struct {
	Round         int
	Phase         Phase
	Hand          [2]Card
	Sealed        Card
	Shown         [deckSize + 1]bool
	Chips, Staked [4]int
}

func (s *State) View(seat rules.Seat) any {
	v := View{Round: s.Round, Phase: s.Phase, Shown: s.Shown, Chips: s.Chips, Staked: s.Staked}
	if seat >= 0 {
		v.Hand, v.Sealed = s.Hands[seat], s.Sealed[seat]
	}
	return v
}

func (s *State) Turn() int { return s.Round }

func (s *State) Name(m rules.Move) string {
	switch {
	case m == Stake:
		return "stake"
	case m == Done:
		return "done"
	case s.Phase == Play:
		return fmt.Sprint("seal ", m)
	}
	return fmt.Sprint(s.Phase, " ", m)
}

func (s *State) Describe(m rules.Move) rules.Choice {
	switch m {
	case Stake:
		return rules.Choice{Label: "Stake a chip", Role: rules.Side}
	case Done:
		return rules.Choice{Label: "Done", Role: rules.Done}
	}
	return rules.Choice{Label: fmt.Sprint("Choose the ", m)}
}

func (s *State) Prompt() rules.Prompt {
	if s.Phase == Play {
		return rules.Prompt{Kind: "play", Text: seats[s.Seat].Name + ": seal a card."}
	}
	return rules.Prompt{Kind: string(s.Phase), Text: "Now: " + string(s.Phase) + "."}
}

func (s *State) WhyNot(string, rules.Target) string { return "" }

func (s *State) Routine(orders rules.Orders) (rules.Move, bool) {
	if s.Sealed[s.Seat] != 0 {
		return Done, true
	}
	return rules.Move(s.Hands[s.Seat][0]), orders.Of(sealing) == "highest"
}
