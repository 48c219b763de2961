package toy

import (
	"encoding/json"
	"fmt"
	"slices"

	"brinkmanship/engine/rules"
)

// Phase is a part of a round.
type Phase string

// The phases, in order.
const (
	Deal Phase = "deal"
	Play Phase = "play"
	Roll Phase = "roll"
	Over Phase = "over"
)

// Card is a value from 1 to 20, or 0 for none.
type Card int

const deckSize, stakeLimit = 20, 2

// A move is one of these, or else a card's value or a die's face.
const (
	Stake rules.Move = 100 + iota
	Done
)

// State is a position. Its fields are exported so that tests can break it on purpose.
type State struct {
	Players, Rounds, Round int
	Phase                  Phase
	// Seat is the one to play, or the winner of the round while the die is rolled.
	Seat rules.Seat
	// Hands keep the higher card first.
	Hands         [4][2]Card
	Sealed        [4]Card
	Shown         [deckSize + 1]bool
	Chips, Staked [4]int
	// Rolled totals the chips that the die has brought into the game.
	Rolled int
}

func (s *State) Actor() rules.Seat {
	switch s.Phase {
	case Play:
		return s.Seat
	case Over:
		return rules.Nobody
	}
	return rules.Chance
}

func (s *State) Moves(buf []rules.Move) []rules.Move {
	switch {
	case s.Phase == Deal:
		for c := Card(1); c <= deckSize; c++ {
			if s.copies(c) == 0 {
				buf = append(buf, rules.Move(c))
			}
		}
	case s.Phase == Roll:
		buf = append(buf, 1, 2, 3, 4, 5, 6)
	case s.Phase == Play && s.Sealed[s.Seat] != 0:
		buf = append(buf, Done)
	case s.Phase == Play:
		buf = append(buf, rules.Move(s.Hands[s.Seat][0]), rules.Move(s.Hands[s.Seat][1]))
		if s.Chips[s.Seat] > 0 && s.Staked[s.Seat] < stakeLimit {
			buf = append(buf, Stake)
		}
	}
	return buf
}

func (s *State) Apply(m rules.Move, log *rules.Log) {
	hand := &s.Hands[s.Seat]
	switch {
	case s.Phase == Deal:
		*hand = [2]Card{max(hand[0], Card(m)), min(hand[0], Card(m))}
		s.say(log, rules.Only(s.Seat), "is dealt the %d", m)
		if hand[1] != 0 && s.passOn() {
			s.Phase = Play
		}
	case s.Phase == Roll:
		s.Chips[s.Seat] += int(m) + total(s.Staked)
		s.Rolled, s.Staked = s.Rolled+int(m), [4]int{}
		s.say(log, 0, "takes the stakes and rolls %s", rules.Face(int(m)))
		s.startRound(log)
	case m == Stake:
		s.Chips[s.Seat]--
		s.Staked[s.Seat]++
		log.Add(rules.Entry{Kind: rules.Chosen, Seat: s.Seat, Text: rules.Text(seats[s.Seat].Name + " stakes a chip.")})
	case m == Done:
		if s.passOn() {
			s.showCards(log)
		}
	default:
		s.Sealed[s.Seat], *hand = Card(m), [2]Card{hand[0] + hand[1] - Card(m)}
		s.say(log, 0, "seals a card")
		s.say(log, rules.Only(s.Seat), "chose the %d", m)
	}
}

// passOn moves to the next seat, and reports whether all have had their turn.
func (s *State) passOn() bool {
	s.Seat = (s.Seat + 1) % rules.Seat(s.Players)
	return s.Seat == 0
}

func (s *State) startRound(log *rules.Log) {
	if s.Seat, s.Phase = 0, Over; s.Round < s.Rounds {
		s.Round, s.Phase = s.Round+1, Deal
		log.Add(rules.Entry{Level: rules.Chapter, Seat: rules.Nobody, Text: rules.Text(fmt.Sprint("Round ", s.Round))})
	}
}

func (s *State) showCards(log *rules.Log) {
	log.Reveal()
	log.Add(rules.Entry{Level: rules.Heading, Seat: rules.Nobody, Text: rules.Text(fmt.Sprint("The cards are ", s.Sealed[:s.Players]))})
	best := 0
	for seat, c := range s.Sealed[:s.Players] {
		s.Shown[c] = true
		if strength := int(c) + s.Staked[seat]; strength > best {
			best, s.Seat = strength, rules.Seat(seat)
		}
	}
	s.Sealed, s.Phase = [4]Card{}, Roll
}

func (s *State) say(log *rules.Log, to rules.Audience, format string, args ...any) {
	log.Add(rules.Entry{Seat: s.Seat, Audience: to, Text: rules.Text(seats[s.Seat].Name + " " + fmt.Sprintf(format, args...) + ".")})
}

func (s *State) Redeal(seat rules.Seat, rng *rules.Rand) {
	var hidden []*Card
	for other := range s.Players {
		for _, c := range []*Card{&s.Hands[other][0], &s.Hands[other][1], &s.Sealed[other]} {
			if *c != 0 && rules.Seat(other) != seat {
				hidden, *c = append(hidden, c), 0
			}
		}
	}
	for _, c := range hidden {
		guess := Card(1 + rng.IntN(deckSize))
		for s.copies(guess) > 0 {
			guess = Card(1 + rng.IntN(deckSize))
		}
		*c = guess
	}
	for i, h := range s.Hands {
		s.Hands[i] = [2]Card{max(h[0], h[1]), min(h[0], h[1])}
	}
}

// copies counts a card's appearances outside the deck.
func (s *State) copies(c Card) int {
	n := 0
	if s.Shown[c] {
		n++
	}
	for seat := range s.Players {
		for _, held := range [...]Card{s.Hands[seat][0], s.Hands[seat][1], s.Sealed[seat]} {
			if held == c {
				n++
			}
		}
	}
	return n
}

func (s *State) Audit() error {
	for c := Card(1); c <= deckSize; c++ {
		if s.copies(c) > 1 {
			return fmt.Errorf("the %d is in two places", c)
		}
	}
	if have, want := total(s.Chips)+total(s.Staked), 12+s.Rolled; have != want {
		return fmt.Errorf("there are %d chips, not %d", have, want)
	}
	return nil
}

func (s *State) Result() rules.Result {
	result := rules.Result{Ending: "chips", Headline: "The last round is over.", Reason: "Most chips wins."}
	for seat, chips := range s.Chips[:s.Players] {
		if chips == slices.Max(s.Chips[:s.Players]) {
			result.Winners = append(result.Winners, rules.Seat(seat))
		}
	}
	return result
}

func (s *State) Snapshot() json.RawMessage {
	data, _ := json.Marshal(s) // Numbers and strings always encode.
	return data
}

func (s *State) Weight(rules.Move) int      { return 1 }
func (s *State) Clone() rules.State         { c := *s; return &c }
func (s *State) CopyFrom(other rules.State) { *s = *other.(*State) }

func total(chips [4]int) int { return chips[0] + chips[1] + chips[2] + chips[3] }
