// Package coach advises a player: it suggests moves and says why, it tells the chances to win, and it
// reviews a finished game. It knows no rule, and judges a seat only by what that seat could know.
package coach

import (
	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

// Coach is one game's.
type Coach struct {
	Judge
	// Motive may be nil.
	Motive Motive
}

// Judge plays a game and knows its odds, as a [bot.Expert] does. See that type for the methods.
type Judge interface {
	Play(s rules.State, rng *rules.Rand, think bot.Think) rules.Move
	Rank(s rules.State, n int, rng *rules.Rand, think bot.Think) []bot.Rated
	Chances(s rules.State) []float64
	ChancesFor(s rules.State, viewer rules.Seat) []float64
}

// Motive says in a sentence or two what a legal move is for on this board, such as "Protects Japan, worth 6,
// which one roll could take." It returns "" if it has nothing to add to the rules' own words. The position
// has been redealt for the seat to act, and may not be changed.
type Motive func(s rules.State, m rules.Move) string

// suggested is how many moves a hint gives.
const suggested = 3

// Hint returns the best few moves of the seat to act, from the best, in a game of so many seats.
func (c Coach) Hint(s rules.State, seats int, rng rules.Rand) (best []seat.Suggestion) {
	a, search := advisor{c, s.Actor(), seats}, rng
	// One more is ranked in case another leads nowhere.
	for _, rated := range c.Rank(s, suggested+1, &search, 0) {
		if len(best) == 0 || len(best) < suggested && !a.backsOut(s, rated.Move, rng) {
			best = append(best, seat.Suggestion{Move: s.Name(rated.Move), Reason: a.reason(s, rated.Move, len(best) == 0, rng), Chance: rated.Chance})
		}
	}
	return best
}

// backsOut reports whether a move only opens a question from which the coach would return, with nothing done.
func (a advisor) backsOut(s rules.State, m rules.Move, rng rules.Rand) bool {
	guess := s.Clone()
	guess.Redeal(a.seat, &rng)
	asked, log := guess.Prompt().Kind, rules.Log{}
	if guess.Apply(m, &log); guess.Actor() != a.seat {
		return false
	}
	guess.Apply(bot.Decide(a.Play, guess, &rng, bot.FirstSight), &log)
	return len(log.Entries) == 0 && guess.Actor() == a.seat && guess.Prompt().Kind == asked
}

// advisor is a coach at work for a seat, in a game of so many seats.
type advisor struct {
	Coach
	seat  rules.Seat
	seats int
}
