package train

import (
	"reflect"
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// The odds are fitted to samples: fresh games between finished experts. The games that taught the value would
// flatter it, and their players were still learning.

// sampleStream keeps the luck of samples apart from that of all the games before them.
const sampleStream = 2 * practiceStream

// sample plays some more, as many of one setup as of another.
func (t Trainer) sample(r *Run, games int) error {
	var setups []rules.Setup
	for _, setup := range t.Expert.Setups {
		if !slices.ContainsFunc(setups, func(s rules.Setup) bool { return reflect.DeepEqual(s, setup) }) {
			setups = append(setups, setup)
		}
	}
	value := t.Expert.Playing(t.practised(r))
	player := t.table([bot.MaxSeats]int{}, &[...]*bot.Value{value, value, value, value})
	first, round := len(r.Samples), make([]Played, games)
	err := t.each(games, func(i int) error {
		round[i].Setup = setups[(first+i)%len(setups)]
		s, err := t.start(round[i].Setup)
		if err != nil {
			return err
		}
		return playOut(s, player, rules.Stream(r.Seed, sampleStream+first+i), round[i].record)
	})
	if err != nil {
		return err
	}
	r.Samples = append(r.Samples, round...)
	return t.readSamples(r)
}

// readSamples takes the forecasts of those that are new.
func (t Trainer) readSamples(r *Run) error {
	first := len(r.forecasts)
	r.forecasts = append(r.forecasts, make([][]forecast, len(r.Samples)-first)...)
	return t.each(len(r.Samples)-first, func(i int) (err error) {
		r.forecasts[first+i], err = t.forecasts(r.value, r.Samples[first+i])
		return err
	})
}

// forecasts returns what a value made of each moment of a game.
func (t Trainer) forecasts(v *bot.Value, game Played) (all []forecast, err error) {
	var a bot.Appraisal
	last, err := t.replay(game, func(s rules.State) {
		t.Expert.Appraise(v, s, &a)
		one := forecast{scenario: a.Scenario, seats: a.Seats, timeLeft: a.TimeLeft}
		for seat, score := range a.Scores() {
			one.scores[seat] = float32(score)
		}
		if t.Expert.Gamble != nil {
			gambler, chance := t.Expert.Gamble(s)
			one.gambler, one.gamble = gambler, float32(chance)/bot.Certain
		}
		all = append(all, one)
	})
	if err != nil {
		return nil, err
	}
	winners := last.Result().Winners
	for i := range all {
		for _, seat := range winners {
			all[i].won[seat] = 1 / float32(len(winners))
		}
	}
	return all, nil
}
