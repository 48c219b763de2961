// Package tournament plays many games between bots and counts the results. The
// counts depend on the plan alone, not on how many games run at once.
package tournament

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/health"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
)

// Plan says which games to play.
type Plan struct {
	Game  rules.Game
	Setup rules.Setup
	// Games are played, Jobs of them at a time. Both are at least 1.
	Games, Jobs int
	// Seed is the first game's, and the source of the others'.
	Seed  uint64
	Think bot.Think
	// Usage asks [Plan.Sim] for [Tally.Uses]. It names every legal move, which is slow.
	Usage bool
	// Checkup, if set, asks [Plan.Sim] for [Tally.Health].
	Checkup *health.Checkup
	// Progress, if set, is told the number of games played so far, one call at a time.
	Progress func(played int)
}

// Tally is what came of a plan's games.
type Tally struct {
	// Finished counts the games that reached a result.
	Finished int
	// Decisions counts players' choices among two or more moves.
	Decisions int
	// Wins is indexed by seat. A shared win splits its point.
	Wins []float64
	// Endings counts the games by [rules.Result.Ending].
	Endings map[string]int
	// Ways splits Wins by ending.
	Ways map[string][]float64
	// Turns counts the games by the turn in which they ended.
	Turns map[int]int
	// Uses is filled if the plan asks for it.
	Uses []Use
	// Health is filled if the plan has a checkup.
	Health []health.Figure
	// First is the first game, as far as it got.
	First *match.Match
	// Fault says why the earliest unfinished game stopped, or is nil.
	Fault error
}

// Sim plays with the same bot in each seat every game.
func (p Plan) Sim(seats []bot.Profile) (Tally, error) {
	scenario, err := p.Game.Info().Scenario(p.Setup.Scenario)
	if err != nil {
		return Tally{}, err
	}
	var used *usage
	if p.Usage {
		used = &usage{seats: len(scenario.Seats), accounts: map[Subject]*account{}}
	}
	outcomes, first, err := p.run(func(int) []bot.Profile { return seats }, used)
	if err != nil {
		return Tally{}, err
	}
	tally := Tally{
		Wins: make([]float64, len(scenario.Seats)), First: first,
		Endings: map[string]int{}, Ways: map[string][]float64{}, Turns: map[int]int{},
	}
	sheet := health.Sheet{}
	for _, o := range outcomes {
		for name, ratio := range o.sheet {
			sheet.Add(name, ratio.Part, ratio.Whole)
		}
		tally.Decisions += o.decisions
		if o.fault != nil {
			if tally.Fault == nil {
				tally.Fault = o.fault
			}
			continue
		}
		tally.Finished++
		tally.Turns[o.turn]++
		if tally.Endings[o.result.Ending]++; tally.Ways[o.result.Ending] == nil {
			tally.Ways[o.result.Ending] = make([]float64, len(tally.Wins))
		}
		for _, seat := range o.result.Winners {
			tally.Wins[seat] += o.points(seat)
			tally.Ways[o.result.Ending][seat] += o.points(seat)
		}
	}
	if p.Checkup != nil {
		tally.Health = p.Checkup.Report(sheet)
	}
	if used != nil {
		tally.Uses = used.uses(tally)
	}
	return tally, nil
}

// Rating is a bot's share of the points, with its 95% interval.
type Rating struct {
	Score, Low, High float64
	BySeat           []Record
}

// Record is the points that a bot took from its games in one seat.
type Record struct {
	Points float64
	Games  int
}

// Arena plays one bot, in each seat by turns, against another in all the rest.
func (p Plan) Arena(challenger, field bot.Profile) (Rating, error) {
	scenario, err := p.Game.Info().Scenario(p.Setup.Scenario)
	if err != nil {
		return Rating{}, err
	}
	players := scenario.Players()
	outcomes, _, err := p.run(func(game int) []bot.Profile {
		seats := slices.Repeat([]bot.Profile{field}, players)
		seats[game%players] = challenger
		return seats
	}, nil)
	if err != nil {
		return Rating{}, err
	}
	rating, points := Rating{BySeat: make([]Record, players)}, 0.0
	for game, o := range outcomes {
		if o.fault != nil {
			return Rating{}, o.fault
		}
		seat := rules.Seat(game % players)
		points += o.points(seat)
		rating.BySeat[seat].Points += o.points(seat)
		rating.BySeat[seat].Games++
	}
	rating.Score = points / float64(p.Games)
	rating.Low, rating.High = wilson(rating.Score, float64(p.Games))
	return rating, nil
}

// wilson is the 95% Wilson score interval for a share of n games. Split points
// vary less than wins and losses, so with them it errs on the wide side.
func wilson(share, n float64) (low, high float64) {
	const z = 1.959964
	centre := share + z*z/(2*n)
	spread := z * math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	return min(share, max(0, (centre-spread)/scale)), max(share, min(1, (centre+spread)/scale))
}

// run plays every game, and keeps the record of the first. It adds the finished ones to used, if given.
func (p Plan) run(seating func(game int) []bot.Profile, used *usage) ([]outcome, *match.Match, error) {
	config := rules.Config{Setup: p.Setup, Seed: p.Seed}
	for _, profile := range seating(0) {
		config.Players = append(config.Players, profile.ID)
	}
	first, err := match.New(p.Game, config)
	if err != nil {
		return nil, nil, err
	}
	p.Setup = first.Config().Setup
	opening, err := p.Game.New(p.Setup, nil)
	if err != nil {
		return nil, nil, err
	}

	outcomes, games := make([]outcome, p.Games), make(chan int)
	var workers sync.WaitGroup
	var progress sync.Mutex
	played := 0
	for range min(p.Jobs, p.Games) {
		workers.Go(func() {
			room := newWorkspace(opening)
			for game := range games {
				seed, record := p.Seed, first
				if game > 0 {
					seed, record = uint64(rules.Stream(p.Seed, -game)), nil
				}
				var notes *gameUsage
				if used != nil {
					notes = newGameUsage()
				}
				o := p.play(seed, seating(game), record, notes, room)
				if o.fault != nil {
					o.fault = fmt.Errorf("game %d (alone, it is seed %d): %w", game+1, seed, o.fault)
				}
				outcomes[game] = o
				progress.Lock()
				if used != nil && o.fault == nil {
					used.add(notes, o.result)
				}
				if played++; p.Progress != nil {
					p.Progress(played)
				}
				progress.Unlock()
			}
		})
	}
	for game := range p.Games {
		games <- game
	}
	close(games)
	workers.Wait()
	return outcomes, first, nil
}
