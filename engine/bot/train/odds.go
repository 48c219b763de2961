package train

import (
	"math"
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

const (
	// oddsGames are played to fit the odds, in each of oddsParts parts of the game.
	oddsGames = 200
	oddsParts = 8
	// sampleEvery is the number of moves between the positions that are kept.
	sampleEvery = 12
)

// sample is a position's scores, and the share of the win that each seat went on to take.
type sample struct {
	part          int
	roles, scores []int
	won           []float64
}

// fitOdds finds how well the learned scores foretell the winner.
func (t Trainer) fitOdds(trained *bot.Trained, games int) ([]bot.Odds, error) {
	st := *t.Learner
	st.Trained = trained
	samples := make([][]sample, games)
	err := t.each(games, func(game int) error {
		s, players, err := t.opening()
		if err != nil {
			return err
		}
		weights, roles, won := make([]bot.Weights, players), make([]int, players), make([]float64, players)
		for seat := range weights {
			weights[seat], roles[seat] = st.Learned(s, rules.Seat(seat)), st.Role(s, rules.Seat(seat))
		}
		moves := 0
		err = t.play(s, weights, rules.Stream(trained.Seed, -1-game), func() {
			if moves++; moves%sampleEvery == 1 {
				samples[game] = append(samples[game], sample{st.Part(s, oddsParts), roles, st.Scores(s, players), won})
			}
		})
		winners := s.Result().Winners
		for _, seat := range winners {
			won[seat] = 1 / float64(len(winners))
		}
		return err
	})
	odds := make([]bot.Odds, oddsParts)
	for part := range odds {
		odds[part] = fit(slices.DeleteFunc(slices.Concat(samples...), func(s sample) bool { return s.part != part }), len(st.Roles))
	}
	return odds, err
}

// fit climbs the likelihood one number at a time, in ever smaller strides.
func fit(samples []sample, roles int) bot.Odds {
	odds := bot.Odds{Bias: make([]int, roles)}
	likelihood := func() (sum float64) {
		for _, s := range samples {
			for seat, chance := range odds.Chances(s.scores, s.roles) {
				sum += s.won[seat] * math.Log(max(chance, 1e-4))
			}
		}
		return sum
	}
	best := likelihood()
	climb := func(number *int, stride int) {
		for _, by := range []int{stride, -stride} {
			for range 4 {
				*number += by
				now := likelihood()
				if now <= best+1e-6 || odds.Slope < 0 {
					*number -= by
					break
				}
				best = now
			}
		}
	}
	for stride := 1 << 10; stride > 0; stride /= 2 {
		climb(&odds.Slope, stride)
		for role := 1; role < roles; role++ {
			climb(&odds.Bias[role], stride*400)
		}
	}
	return odds
}
