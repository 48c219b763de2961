package bot

import (
	"fmt"
	"slices"
	"sync"

	"brinkmanship/engine/rules"
)

// Expert is the player that has learned the value of positions by self-play. A game fills in its members.
type Expert struct {
	Features *Features
	// File is the value as training wrote it.
	File []byte
	// Appraise scores a position that is not over. It may read every secret, so bots give it only redealt ones.
	Appraise func(v *Value, s rules.State, into *Appraisal)
	// Outcome is how well a finished game went for each seat, on the scale of the score. A lead of
	// OutcomeDoubling in it counts as twice the share of the result.
	Outcome         func(s rules.State) []int
	OutcomeDoubling int
	// Gamble, if set, is a seat that may stake a lost game on a roll, and its share of [Certain] from that. The
	// odds allow for it, and play does not.
	Gamble func(s rules.State) (seat rules.Seat, chance int)
	// Moment numbers the stretches of play, such as a card or a player's turn. The value is learned from the
	// first position of each, and is truest there.
	Moment func(s rules.State) int
	// Luck, if set, returns a function that says what one of chance's moves adds to the first seat's score, beyond the
	// average, in positions near a root. Training takes it off the result, and so needs far fewer games.
	Luck func(v *Value, root rules.State) func(s rules.State, m rules.Move) int
	// Clues, if set, reads what a position shows of its secrets. A guess at those then chooses among so many Redeals.
	Clues   func(root rules.State) Clues
	Redeals int

	// FirstSight chooses a move without a forecast. Self-play uses it.
	FirstSight func(v *Value, s rules.State, rng *rules.Rand) rules.Move
	// Planner returns the candidate plans of the seat to move, and how the game would go on from them.
	Planner func(v *Value, s rules.State, rng *rules.Rand) Planner
	// Trust is the percentage of the learned corrections that those two play by, before any [Leaning].
	Trust int
	// Terms are the written ones that a leaning may shift, through [Value.Leant]. One with no step stays as it is.
	Terms Terms
	// Caution shifts them further, outside training. It guards against threats that self-play seldom carries out, and a person would.
	Caution WeightShift
	// Think is the default budget. A budget of [FirstSight] or less leaves no room for a forecast.
	Think Think

	// Setups are played in turn in training, by default for as long as the Schedule says.
	Setups   []rules.Setup
	Schedule Schedule
	// Guests take some of the seats in every second game of training. They play in ways that self-play
	// would stop trying once it answers them well, and would then forget how to answer.
	Guests []Bot
	// PracticeSetups are played in turn to find the leaning, with guests at every table.
	PracticeSetups []rules.Setup

	once           sync.Once
	value, trusted *Value
}

// Schedule is the games of each phase of training, which learn the value, the leaning and the odds in that order.
type Schedule struct{ Value, Practice, Odds int }

// Games counts them all.
func (s Schedule) Games() int { return s.Value + s.Practice + s.Odds }

// Scaled is a schedule in the same proportions, for some games in all.
func (s Schedule) Scaled(games int) Schedule {
	practice, odds := games*s.Practice/s.Games(), games*s.Odds/s.Games()
	return Schedule{games - practice - odds, practice, odds}
}

// FirstSight is the budget that leaves no room for a forecast.
const FirstSight Think = 1

// Planner is what a game tells the expert's search about one decision.
type Planner interface {
	Forecaster
	// Begin is called before each line is played out.
	Begin()
	// Reached reports whether a line has been played far enough to be valued.
	Reached(s rules.State) bool
	// Conviction is the number of guessed worlds that a line's worth at first sight counts for.
	Conviction() int
}

// Use replaces the built-in value. Call it before the expert has played.
func (e *Expert) Use(v *Value) {
	e.once.Do(func() {})
	e.value, e.trusted = v, e.cautious(v)
}

// Value is what it has learned.
func (e *Expert) Value() *Value {
	e.once.Do(func() {
		v, _, err := e.Features.Read(e.File)
		if err != nil {
			panic(fmt.Sprint("bot: the built-in weights are broken: ", err))
		}
		e.value, e.trusted = v, e.cautious(v)
	})
	return e.value
}

// Trusted is the part of that which it plays by.
func (e *Expert) Trusted() *Value {
	e.Value()
	return e.trusted
}

// Profile is the expert as players know it.
func (e *Expert) Profile() Profile {
	return Profile{ID: "expert", Title: "Expert", Blurb: "Has learned from thousands of its own games, and plays its plans out.", Expert: e, Play: e.Play}
}

// Chances is each seat's chance to win, from 0 to 1, for an onlooker who sees every secret. Once the game is
// over it is each seat's share of the win.
func (e *Expert) Chances(s rules.State) []float64 {
	shares, seats := e.chances(s)
	// The shares are rounded down, so they may come to a little less than certainty.
	total := 0.0
	for _, share := range shares[:seats] {
		total += float64(share)
	}
	chances := make([]float64, seats)
	for seat := range chances {
		chances[seat] = float64(shares[seat]) / max(total, 1)
	}
	return chances
}

// ChancesFor is [Expert.Chances] by what one seat knows, or a spectator if that is [rules.Nobody]. It depends
// on nothing else.
func (e *Expert) ChancesFor(s rules.State, viewer rules.Seat) []float64 {
	const guesses, mostRedeals = 16, 32
	if s.Actor() == rules.Nobody {
		return e.Chances(s)
	}
	var a Appraisal
	e.Appraise(e.Value(), s, &a)
	guesser, mean := e.guesserAt(s, viewer, &a, min(mostRedeals, e.Redeals)), make([]float64, a.Seats)
	world, rng := s.Clone(), rules.Stream(0, 0)
	for range guesses {
		guesser.guess(world, &rng)
		for seat, chance := range e.Chances(world) {
			mean[seat] += chance / guesses
		}
	}
	return mean
}

func (e *Expert) chances(s rules.State) (shares [MaxSeats]int, seats int) {
	if s.Actor() == rules.Nobody {
		winners := s.Result().Winners
		for _, seat := range winners {
			shares[seat] = Certain / len(winners)
		}
		return shares, len(e.Outcome(s))
	}
	var a Appraisal
	e.Appraise(e.Value(), s, &a)
	shares = e.value.Chances(&a)
	if e.Gamble != nil {
		gambler, chance := e.Gamble(s)
		for seat, share := range shares {
			shares[seat] -= share * chance / Certain
		}
		shares[gambler] += chance
	}
	return shares, a.Seats
}

// Rated is a move, and the chance to win that it leaves its seat with, from 0 to 1.
type Rated struct {
	Move   rules.Move
	Chance float64
}

// Rank returns the best n moves of the seat to act, or all if it has fewer, from the best. Like [Decide], it sees
// only what that seat can know. Its default budget is that of one part of a decision.
func (e *Expert) Rank(position rules.State, n int, rng *rules.Rand, think Think) []Rated {
	s := redealt(position.Clone(), *rng)
	if think <= 0 {
		think = e.Think / mostParts
	}
	planner := e.Planner(e.Trusted(), s, rng)
	lines := planner.Lines(s)
	x := e.search(s, planner, e.widened(s, lines, n), rng, think, keeping(n))
	// The planner's own lines have met a higher standard, so the move that it would play comes first.
	first := slices.IndexFunc(x.field, func(c contender) bool {
		return slices.ContainsFunc(lines, func(l Line) bool { return l.Moves[0] == c.Moves[0] })
	})
	best := x.field[first]
	ranked := []Rated{{best.Moves[0], best.chance()}}
	for _, c := range x.field {
		if len(ranked) < n && !slices.ContainsFunc(ranked, func(r Rated) bool { return r.Move == c.Moves[0] }) {
			ranked = append(ranked, Rated{c.Moves[0], min(ranked[len(ranked)-1].Chance, x.chanceBeside(c, best))})
		}
	}
	return ranked
}

// widened adds other legal moves to some lines, if those do not start with n different ones.
func (e *Expert) widened(s rules.State, lines []Line, n int) []Line {
	const mostAdded = 12
	others, worst := s.Moves(nil), lines[0].Worth
	legal := len(others)
	for _, line := range lines {
		others, worst = slices.DeleteFunc(others, func(m rules.Move) bool { return m == line.Moves[0] }), min(worst, line.Worth)
	}
	if legal-len(others) >= n {
		return lines
	}
	lines = slices.Clone(lines)
	// They are taken evenly from the list and include its last, which is often the move that declines.
	added := min(mostAdded, len(others))
	for i := range added {
		lines = append(lines, Line{Moves: []rules.Move{others[(i+1)*len(others)/added-1]}, Worth: worst})
	}
	return lines
}
