package game

import (
	"math"

	"brinkmanship/engine/shelf"
)

// firstRating is where a person starts, and what the normal bot of every game is rated.
const firstRating = 1500

// botRatings holds each game's ladder. docs/bots.md says how it was measured.
var botRatings = map[string]map[string]int{
	"midnight":   {"easy": 1300, "normal": firstRating, "hard": 1735, "expert": 1980},
	"newcoldwar": {"easy": 1360, "normal": firstRating, "hard": 1630, "expert": 1680},
	"coldwar":    {"easy": 1260, "normal": firstRating, "hard": 1720, "expert": 1890},
}

// BotRating is a bot's measured strength on the Elo scale, if it has been measured.
func BotRating(game, bot string) (int, bool) {
	rating, measured := botRatings[game][bot]
	return rating, measured
}

// Rated reports whether a result counts toward a rating: it has no marks, it is no challenge, and every opponent has a rating.
func Rated(r shelf.Result) bool {
	for _, bot := range r.Opponents {
		if _, measured := BotRating(r.Game, bot); !measured {
			return false
		}
	}
	return len(r.Marks) == 0 && r.Challenge == "" && len(r.Opponents) > 0
}

// Rating works a person's out from their results in one game, from the earliest. Each player's
// expected share of a win goes as ten to the power of their rating over 400, in a game of any size.
func Rating(game string, results []shelf.Result) (rating, games int) {
	// A rating moves fast at first, so that a few games find its level.
	const firstStep, leastStep = 160, 32
	strength := func(rating float64) float64 { return math.Pow(10, rating/400) }
	now := float64(firstRating)
	for _, r := range results {
		if r.Game != game || !Rated(r) {
			continue
		}
		table := strength(now)
		for _, bot := range r.Opponents {
			table += strength(float64(botRatings[game][bot]))
		}
		games++
		now += max(leastStep, firstStep/math.Sqrt(float64(games))) * (r.Points - strength(now)/table)
	}
	return int(math.Round(now)), games
}
