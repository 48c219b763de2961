package train

import (
	"math"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// Practice finds the expert's [bot.Leaning] once its value is learned, by an evolution strategy. A trial is two games with
// the same luck, in which each of the expert's seats tries a random change and then its opposite. After a round of
// trials, the leaning moves toward the changes that did better.

const (
	trialsPerRound = 250
	// trustStep is a change in the trust in a table, in percent, that is enough to show in play.
	trustStep = 30
	// pace is the steps that a dial is turned for each whole share of the result that one step was seen to gain.
	pace = 8
	// practiceStream keeps the luck of trials apart from that of the games before them.
	practiceStream = 1 << 24
)

// Practice is how far that has come.
type Practice struct {
	Games int `json:"games"`
	// Rounds holds the dials after each round. They are the leaning, in steps: first the written terms, and then the tables.
	Rounds [][]float64 `json:"rounds"`
}

// settled is the mean of the dials over the later half of the rounds, which evens out their luck.
func (p Practice) settled() []float64 {
	later, mean := p.Rounds[len(p.Rounds)/2:], make([]float64, len(p.Rounds[0]))
	for _, dials := range later {
		for i, dial := range dials {
			mean[i] += dial / float64(len(later))
		}
	}
	return mean
}

func (t Trainer) dials() int { return len(t.Expert.Terms) + len(t.Expert.Features.Tables) }

// leaning returns a value with the leaning that some dials stand for.
func (t Trainer) leaning(v *bot.Value, dials []float64) *bot.Value {
	leaning, terms := *v, t.Expert.Terms
	leaning.Leaning = bot.Leaning{Terms: map[string]int{}, Trust: map[string]int{}}
	for i, term := range terms {
		leaning.Leaning.Terms[term.ID] = int(math.Round(dials[i] * float64(term.Step)))
	}
	for i, table := range t.Expert.Features.Tables {
		if table.Spread > 0 {
			leaning.Leaning.Trust[table.ID] = int(math.Round(dials[len(terms)+i] * trustStep))
		}
	}
	return &leaning
}

// practise plays a run's next round of trials, of at most so many games.
func (t Trainer) practise(r *Run, games int) error {
	p := &r.Practice
	dials := make([]float64, t.dials())
	if len(p.Rounds) > 0 {
		copy(dials, p.Rounds[len(p.Rounds)-1])
	}
	slopes := make([][]float64, min(trialsPerRound, (games+1)/2))
	err := t.each(len(slopes), func(i int) (err error) {
		slopes[i], err = t.trial(r, dials, p.Games/2+i)
		return err
	})
	if err != nil {
		return err
	}
	for _, slope := range slopes {
		for i := range dials {
			dials[i] += pace * slope[i] / trialsPerRound
		}
	}
	p.Games, p.Rounds = p.Games+2*len(slopes), append(p.Rounds, dials)
	return nil
}

// trial plays the nth pair of games, and returns what a step of each dial gained, added up over the expert's seats.
func (t Trainer) trial(r *Run, dials []float64, n int) ([]float64, error) {
	e, rng := t.Expert, rules.Stream(r.Seed, practiceStream+n)
	start, err := t.start(e.PracticeSetups[n%len(e.PracticeSetups)])
	if err != nil {
		return nil, err
	}
	var guests [bot.MaxSeats]int
	if len(e.Guests) > 0 {
		guests = t.invite(start, &rng)
	}
	var changes [bot.MaxSeats][]float64
	for seat := range changes {
		for range dials {
			changes[seat] = append(changes[seat], float64(2*rng.IntN(2)-1))
		}
	}
	slope := make([]float64, len(dials))
	for _, sign := range []float64{1, -1} {
		var values [bot.MaxSeats]*bot.Value
		for seat, change := range changes {
			tried := make([]float64, len(dials))
			for i := range tried {
				tried[i] = dials[i] + sign*change[i]
			}
			values[seat] = e.Playing(t.leaning(r.value, tried))
		}
		s, luck := start.Clone(), fortune{expert: e, value: r.value}
		var moved [bot.MaxSeats]bool
		err := playOut(s, t.table(guests, &values), rng, func(_ []rules.Move, made rules.Move) {
			if luck.note(s, made); s.Actor() != rules.Chance {
				moved[s.Actor()] = true
			}
		})
		if err != nil {
			return nil, err
		}
		for seat, share := range bot.Shares(e.Outcome(s), e.OutcomeDoubling) {
			for i := 0; i < len(slope) && moved[seat] && guests[seat] == 0; i++ {
				slope[i] += sign * changes[seat][i] * (float64(share)/bot.Certain - float64(luck.gains[seat])) / 2
			}
		}
	}
	return slope, nil
}

// playOut plays a game to its end, and tells chosen of each move that had a rival before it is made. Chance has a
// stream of its own, so that two games from one seed stay alike for as long as they can.
func playOut(s rules.State, player bot.Profile, rng rules.Rand, chosen func(legal []rules.Move, made rules.Move)) error {
	var moves []rules.Move
	scratch, luck := s.Clone(), rules.Rand(rng.Uint64())
	for made := 0; s.Actor() != rules.Nobody; made++ {
		if made == rules.MoveLimit {
			return errEndless
		}
		moves = s.Moves(moves[:0])
		m := moves[0]
		if len(moves) > 1 {
			if s.Actor() == rules.Chance {
				m = rules.Sample(s, moves, &luck)
			} else {
				m = player.Choose(s, scratch, moves, new(rules.Rand(rng.Uint64())), 0)
			}
			chosen(moves, m)
		}
		s.Apply(m, nil)
	}
	return nil
}
