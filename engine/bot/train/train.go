// Package train learns the weights of an evaluation by self-play.
//
// In every game each seat plays with each weight pushed up or down at random, and
// afterwards the weights move toward the pushes of the seats that did well. All of it
// is done in a fixed order, so that a seed gives the same weights with any number of jobs.
package train

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

const (
	// Batch is the number of games between changes of the weights.
	Batch = 50
	// unit is one step of a term, in the offsets that training keeps.
	unit = 100_000
	// push is how far a seat's weights are moved for one game.
	push = unit * 5 / 4
	// firstRate is how far a seat that did one deviation better than usual moves the
	// shared weights. It falls to a quarter of that by the end.
	firstRate = unit * 24 / 1000
)

// Run is a training in progress. As JSON it is a checkpoint.
type Run struct {
	Game    string `json:"game"`
	Content string `json:"content"`
	Seed    uint64 `json:"seed"`
	Games   int    `json:"games"`
	Played  int    `json:"played"`
	// Offsets holds how far each term has moved from its start, for each role.
	Offsets map[string][]int `json:"offsets"`
	// Sums adds up the offsets after each of the last Summed batches. Their mean is the result.
	Sums   map[string][]int `json:"sums"`
	Summed int              `json:"summed"`
}

// Trainer trains one game's learner on the game's standard form.
type Trainer struct {
	Game    rules.Game
	Learner *bot.Learner
	Jobs    int
}

// Start returns a run that has played no game.
func (t Trainer) Start(seed uint64, games int) *Run {
	r := &Run{
		Game: t.Game.Info().ID, Content: t.Game.ContentHash(), Seed: seed, Games: games,
		Offsets: map[string][]int{}, Sums: map[string][]int{},
	}
	for i, term := range t.Learner.Terms {
		roles := len(t.Learner.Roles)
		r.Offsets[term.ID], r.Sums[term.ID] = slices.Repeat([]int{unit * t.Learner.First[bot.TermID(i)]}, roles), make([]int, roles)
	}
	return r
}

// Fits says why a checkpoint cannot go on as the run that is wanted.
func (t Trainer) Fits(r, wanted *Run) error {
	switch {
	case r.Game != wanted.Game || r.Seed != wanted.Seed || r.Games != wanted.Games:
		return fmt.Errorf("it is for %d games of %q from seed %d", r.Games, r.Game, r.Seed)
	case r.Content != wanted.Content:
		return fmt.Errorf("the content of %s has changed since it was written", r.Game)
	case r.Played < 0 || r.Played > r.Games || r.Summed < 0:
		return fmt.Errorf("it claims to have played %d of %d games", r.Played, r.Games)
	}
	for _, term := range t.Learner.Terms {
		if roles := len(t.Learner.Roles); len(r.Offsets[term.ID]) != roles || len(r.Sums[term.ID]) != roles {
			return fmt.Errorf("it lacks the term %q", term.ID)
		}
	}
	return nil
}

// Step plays a run's next batch and learns from it.
func (t Trainer) Step(r *Run) error {
	games := make([][]trial, min(Batch, r.Games-r.Played))
	err := t.each(len(games), func(i int) (err error) {
		games[i], err = t.try(r, rules.Stream(r.Seed, r.Played+i))
		return err
	})
	if err != nil {
		return err
	}
	var trials []trial
	for _, seats := range games {
		trials = append(trials, seats...)
	}
	spread := t.centre(trials)
	rate := firstRate * r.Games / (r.Games + 3*r.Played) * 2 / len(games[0])
	for _, tr := range trials {
		move := rate * max(-3*spread, min(3*spread, tr.outcome)) / spread
		for i, term := range t.Learner.Terms {
			// Every role learns from this seat, and its own learns twice as much.
			for role := range r.Offsets[term.ID] {
				r.Offsets[term.ID][role] += move * tr.signs[i] / 2
			}
			r.Offsets[term.ID][tr.role] += move * tr.signs[i] / 2
		}
	}
	if r.Played += len(games); 5*r.Played > 3*r.Games {
		r.Summed++
		for id, offsets := range r.Offsets {
			for role, offset := range offsets {
				r.Sums[id][role] += offset
			}
		}
	}
	return nil
}

// centre measures each outcome from its role's mean, and returns their deviation.
func (t Trainer) centre(trials []trial) int {
	sums, seats := make([]int, len(t.Learner.Roles)), make([]int, len(t.Learner.Roles))
	for _, tr := range trials {
		sums[tr.role] += tr.outcome
		seats[tr.role]++
	}
	squares := 0
	for i := range trials {
		tr := &trials[i]
		tr.outcome -= sums[tr.role] / seats[tr.role]
		squares += tr.outcome * tr.outcome
	}
	return max(1, int(math.Sqrt(float64(squares/len(trials)))))
}

// Trained returns what a run has learned so far. It plays some games more, to fit the odds.
func (t Trainer) Trained(r *Run) (*bot.Trained, error) {
	trained := &bot.Trained{Seed: r.Seed, Games: r.Played, Weights: map[string][]int{}}
	for _, term := range t.Learner.Terms {
		for role, offset := range r.Offsets[term.ID] {
			if r.Summed > 0 {
				offset = r.Sums[term.ID][role] / r.Summed
			}
			trained.Weights[term.ID] = append(trained.Weights[term.ID], weight(term, offset))
		}
	}
	var err error
	trained.Odds, err = t.fitOdds(trained, min(oddsGames, r.Played))
	return trained, err
}

func weight(term bot.Term, offset int) int {
	return term.Start + int(math.Round(float64(term.Step*offset)/unit))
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
