// Package train learns the value of positions by self-play.
//
// A run goes in rounds. In each the expert plays itself by what it has learned so far, and the value is then
// fitted afresh to all the games of the run. Rounds of [Practice] follow, and last those that find the odds.
// A seed gives the same value with any number of jobs.
package train

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// Run is a training in progress. As JSON it is a checkpoint.
type Run struct {
	Game     string   `json:"game"`
	Content  string   `json:"content"`
	Seed     uint64   `json:"seed"`
	Played   []Played `json:"played"`
	Practice Practice `json:"practice,omitzero"`
	// Samples are the games that the odds are fitted to.
	Samples []Played `json:"samples,omitempty"`

	lessons []lesson
	value   *bot.Value
	// forecasts has those of each sample.
	forecasts [][]forecast
}

// Trainer trains one game's expert.
type Trainer struct {
	Game   rules.Game
	Expert *bot.Expert
	Jobs   int
}

// Start returns a run that has played no game.
func (t Trainer) Start(seed uint64) *Run {
	return &Run{Game: t.Game.Info().ID, Content: t.Game.ContentHash(), Seed: seed, value: t.Expert.Features.Blank(t.Expert.OutcomeDoubling)}
}

// Resume makes a checkpoint ready to go on as a run from a seed, or says why it cannot.
func (t Trainer) Resume(r *Run, seed uint64) error {
	switch fresh := t.Start(seed); {
	case r.Game != fresh.Game || r.Seed != seed:
		return fmt.Errorf("it is for %q from seed %d", r.Game, r.Seed)
	case r.Content != fresh.Content:
		return fmt.Errorf("the content of %s has changed since it was written", r.Game)
	case len(r.Played) == 0:
		return errors.New("it holds no games")
	case r.Practice.Games > 0 && (len(r.Practice.Rounds) == 0 || len(r.Practice.Rounds[0]) != t.dials()):
		return errors.New("the terms or the features have changed since its practice began")
	}
	if err := t.learn(r); err != nil {
		return err
	}
	return t.readSamples(r)
}

// Games counts all that it has played.
func (r *Run) Games() int { return len(r.Played) + r.Practice.Games + len(r.Samples) }

// Value is what a run has learned so far.
func (t Trainer) Value(r *Run) *bot.Value {
	v := t.practised(r).Clone()
	if len(r.forecasts) > 0 {
		v.Odds = fitOdds(v, slices.Concat(r.forecasts...))
	}
	return v
}

// practised is that without the odds.
func (t Trainer) practised(r *Run) *bot.Value {
	if r.Practice.Games == 0 {
		return r.value
	}
	return t.leaning(r.value, r.Practice.settled())
}

// longestRound is the most games between two checkpoints.
const longestRound = 1500

// Step plays a run's next round, up to some number of games in all, and learns from it.
func (t Trainer) Step(r *Run, games int) error {
	schedule := t.Expert.Schedule.Scaled(games)
	if len(r.Played) >= schedule.Value && r.Practice.Games >= schedule.Practice {
		return t.sample(r, min(longestRound, games-r.Games()))
	}
	// A run that has been made longer will play differently from its samples.
	r.Samples, r.forecasts = nil, nil
	if len(r.Played) >= schedule.Value {
		return t.practise(r, schedule.Practice-r.Practice.Games)
	}
	return t.selfPlay(r, schedule.Value)
}

// selfPlay plays a round toward some number of games. Early rounds are short, since they teach most.
func (t Trainer) selfPlay(r *Run, games int) error {
	const shortest = 300
	first, value := len(r.Played), t.Expert.Playing(r.value)
	round := make([]Played, min(games-first, max(shortest, min(longestRound, first/4))))
	err := t.each(len(round), func(i int) (err error) {
		round[i], err = t.play(value, r.Seed, first+i)
		return err
	})
	if err != nil {
		return err
	}
	r.Played = append(r.Played, round...)
	return t.learn(r)
}

func (t Trainer) learn(r *Run) error {
	first := len(r.lessons)
	r.lessons = append(r.lessons, make([]lesson, len(r.Played)-first)...)
	err := t.each(len(r.Played)-first, func(i int) (err error) {
		r.lessons[first+i], err = t.study(r.Played[first+i])
		return err
	})
	if err == nil {
		r.value = fit(t.Expert, r.lessons)
		fitClues(r.value, r.lessons)
	}
	return err
}

// each runs n pieces of work, Jobs at a time, and returns the first one's error.
func (t Trainer) each(n int, work func(i int) error) error {
	faults, next := make([]error, n), make(chan int)
	var workers sync.WaitGroup
	for range max(1, t.Jobs) {
		workers.Go(func() {
			for i := range next {
				faults[i] = work(i)
			}
		})
	}
	for i := range n {
		next <- i
	}
	close(next)
	workers.Wait()
	for _, err := range faults {
		if err != nil {
			return err
		}
	}
	return nil
}
