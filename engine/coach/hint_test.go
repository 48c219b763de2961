package coach

import (
	"fmt"
	"slices"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/toy"
	"brinkmanship/engine/seat"
)

// highest seals its higher card, and never stakes.
func highest(s rules.State, _ *rules.Rand, _ bot.Think) rules.Move { return s.Moves(nil)[0] }

func TestAHintGivesThreeMovesEachWithItsChanceAndMotive(t *testing.T) {
	c := toyCoach
	c.Motive = func(s rules.State, m rules.Move) string { return "For " + s.Name(m) + "." }
	want := []seat.Suggestion{
		{Move: "seal 12", Reason: "For seal 12.", Chance: 0.5}, {Move: "seal 3", Reason: "For seal 3.", Chance: 0.25}, {Move: "stake", Reason: "For stake.", Chance: 0.125},
	}
	if got := c.Hint(duel([2]toy.Card{9, 8}), 2, 1); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// worded is the toy with other words for its moves, and more entries in its log.
type worded struct {
	*toy.State
	describe func(*toy.State, rules.Move) rules.Choice
	news     func(*toy.State) []rules.Entry
}

func (w worded) Clone() rules.State {
	return worded{w.State.Clone().(*toy.State), w.describe, w.news}
}
func (w worded) CopyFrom(other rules.State)         { w.State.CopyFrom(other.(worded).State) }
func (w worded) Describe(m rules.Move) rules.Choice { return w.describe(w.State, m) }

func (w worded) Apply(m rules.Move, log *rules.Log) {
	if w.State.Apply(m, log); w.news != nil {
		for _, e := range w.news(w.State) {
			log.Add(e)
		}
	}
}

func duel(east [2]toy.Card) *toy.State {
	return &toy.State{Players: 2, Rounds: 2, Round: 1, Phase: toy.Play, Hands: [4][2]toy.Card{{12, 3}, east}, Chips: [4]int{3, 3, 3, 3}}
}

func reason(s rules.State, m rules.Move) string {
	return advisor{toyCoach, s.Actor(), 2}.reason(s, m, true, 1)
}

func TestAReasonGivesTheOddsAndWhatSetsTheMoveApart(t *testing.T) {
	s := worded{State: duel([2]toy.Card{9, 8}), describe: func(_ *toy.State, m rules.Move) rules.Choice {
		c := rules.Choice{Label: "Stake a chip", Details: []string{"Free", "Whoever has the highest card and stake takes the stakes and the roll of one die"}}
		if m == toy.Stake {
			c.Percent, c.Details = 40, append(c.Details, "Your card then beats one that is a point higher")
		}
		return c
	}}
	if got, want := reason(s, toy.Stake), "40% to succeed. Your card then beats one that is a point higher."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAReasonTellsOnlyWhatIsSureToFollow(t *testing.T) {
	s := worded{duel([2]toy.Card{9, 8}), (*toy.State).Describe, func(s *toy.State) []rules.Entry {
		return []rules.Entry{
			{Text: rules.Text(fmt.Sprint("North sees that East holds ", s.Hands[1])), Audience: rules.Only(0)},
			{Text: "East is told something private.", Audience: rules.Only(1)},
			{Text: rules.Text(fmt.Sprintf("The stakes rise to %d.", s.Staked[0]))},
			{Text: "Later", Level: rules.Heading}, {Text: "Something else happens."},
		}
	}}
	if got, want := reason(s, toy.Stake), "The stakes rise to 1."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSecretsNeverChangeAHint(t *testing.T) {
	// This bot and these words would give East's hand away if they were shown it.
	peeker := Coach{Judge: chipCounter{func(s rules.State, _ *rules.Rand, _ bot.Think) rules.Move {
		moves := s.Moves(nil)
		return moves[int(s.(worded).Hands[1][0])%len(moves)]
	}}}
	peeker.Motive = func(s rules.State, m rules.Move) string {
		return map[rules.Move]string{toy.Stake: fmt.Sprint(s.(worded).Hands[1])}[m]
	}
	blab := func(s *toy.State, _ rules.Move) rules.Choice {
		return rules.Choice{Label: "Move", Target: rules.Target{Kind: rules.Card}, Details: []string{fmt.Sprint("East holds the ", s.Hands[1])}}
	}
	hint := func(east [2]toy.Card, seed rules.Rand) string {
		return fmt.Sprint(peeker.Hint(worded{State: duel(east), describe: blab}, 2, seed))
	}
	for seed := range rules.Rand(20) {
		want := hint([2]toy.Card{20, 19}, seed)
		for _, east := range [][2]toy.Card{{2, 1}, {13, 4}, {18, 11}} {
			if got := hint(east, seed); got != want {
				t.Fatalf("with East holding %v the hint is %q, and otherwise %q", east, got, want)
			}
		}
	}
}

func TestASequelIsWhatTheSeatDoesWithItsTarget(t *testing.T) {
	a, peru := advisor{seat: 1}, rules.Target{Kind: rules.Place, ID: "peru"}
	if got := a.nextAt(peru, linked([]rules.Entry{
		{Seat: 0, Text: "North enters {place:peru|Peru}."},
		{Seat: 1, Text: "East moves from {place:peru|Peru} to {place:chile|Chile}."},
		{Seat: 1, Text: "East builds in {place:peru|Peru}."},
	})); got != "East builds in Peru." {
		t.Errorf("of a place: %q", got)
	}
	if got := a.firstUnder(rules.Target{Kind: rules.Card, ID: "suez"}, linked([]rules.Entry{
		{Seat: 1, Text: "East reveals {card:suez|Suez}."},
		{Seat: 0, Level: rules.Heading, Text: "North plays {card:u2|U-2}"}, {Seat: 1, Text: "East objects."},
		{Seat: 1, Level: rules.Heading, Text: "East plays {card:suez|Suez}"},
		{Seat: 1, Text: "East stops the event of {card:suez|Suez}."}, {Seat: 1, Text: "East takes Egypt."},
	})); got != "East takes Egypt." {
		t.Errorf("of a sealed card: %q", got)
	}
}

func linked(entries []rules.Entry) []rules.Entry {
	for i, e := range entries {
		entries[i] = e.Linked()
	}
	return entries
}

func TestAReasonLeavesOutAnEventThatOnlyNamesTheMove(t *testing.T) {
	s := worded{duel([2]toy.Card{9, 8}), (*toy.State).Describe, func(*toy.State) []rules.Entry {
		return []rules.Entry{{Kind: rules.Chosen, Text: "In words that share nothing with its label."}, {Text: "The stakes rise again."}}
	}}
	if got, want := reason(s, toy.Stake), "The stakes rise again."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
