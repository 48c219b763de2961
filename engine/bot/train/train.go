// Package train learns the value of positions by self-play.
//
// A run goes in rounds. In each the expert plays itself by what it has learned so far, and the value is then
// fitted afresh to all the games of the run. The last rounds are [Practice]. A seed gives the same value with any number of jobs.
package train

import (
	"errors"
	"fmt"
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

	lessons []lesson
	value   *bot.Value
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
	return t.learn(r)
}

// Games counts all that it has played.
func (r *Run) Games() int { return len(r.Played) + r.Practice.Games }

// Value is what a run has learned so far.
func (t Trainer) Value(r *Run) *bot.Value {
	if r.Practice.Games == 0 {
		return r.value
	}
	return t.leaning(r.value, r.Practice.settled())
}

// Step plays a run's next round, up to some number of games in all, and learns from it. Early rounds are short, since they teach most.
func (t Trainer) Step(r *Run, games int) error {
	const shortest, longest = 300, 1500
	left := games - r.Games()
	if games -= games * t.Expert.PracticeShare / 100; len(r.Played) >= games {
		return t.practise(r, left)
	}
	first, value := len(r.Played), t.Expert.Playing(r.value)
	round := make([]Played, min(games-first, max(shortest, min(longest, first/4))))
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
