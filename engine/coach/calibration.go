package coach

import (
	"fmt"

	"brinkmanship/engine/health"
	"brinkmanship/engine/rules"
)

// Tenth compares the chances that the coach gave, within one tenth of their range, with what came of them.
type Tenth struct {
	// From is the least percentage that it holds.
	From int
	// Given is the mean chance, and Won the mean share of the win, from 0 to 1.
	Given, Won float64
	// Chances counts those that were given, one for each seat at each moment, and Games those that had any.
	Chances, Games int
}

const (
	tenths = 10
	// certain is a chance of one on a sheet, which holds whole numbers.
	certain = 1_000_000
)

// Calibration returns a checkup whose figures [Tenths] reads. It notes every seat's chance whenever moment
// changes: with all secrets known or, if asked, by that seat's own knowledge.
func (c Coach) Calibration(moment func(rules.State) int, ownKnowledge bool) *health.Checkup {
	return &health.Checkup{
		Watch: func(rules.State) health.Watcher {
			return &forecasts{Coach: c, moment: moment, ownKnowledge: ownKnowledge, last: -1}
		},
		Figures: func(total health.Sheet) (figures []health.Figure) {
			for name, ratio := range total {
				figures = append(figures, health.Figure{ID: name, Ratio: ratio})
			}
			return figures
		},
	}
}

// Tenths reads the figures of a [Coach.Calibration]. It leaves out a tenth in which no chance was given.
func Tenths(figures []health.Figure) (all []Tenth) {
	total := health.Sheet{}
	for _, f := range figures {
		total[f.ID] = f.Ratio
	}
	for i := range tenths {
		if given := total[row("given", i)]; given.Whole > 0 {
			all = append(all, Tenth{100 * i / tenths, given.Value() / certain, total[row("won", i)].Value() / certain, given.Whole, total[row("games", i)].Part})
		}
	}
	return all
}

func row(name string, tenth int) string { return fmt.Sprint(name, "-", tenth) }

// forecasts is a [health.Watcher] that keeps the chances of one game.
type forecasts struct {
	Coach
	moment       func(rules.State) int
	ownKnowledge bool
	last         int
	given        [][]float64
}

func (f *forecasts) Leader(rules.State) rules.Seat { return rules.Nobody }

func (f *forecasts) Note(s rules.State, _ []rules.Move, _ rules.Move) {
	if s.Actor() == rules.Chance || f.moment(s) == f.last {
		return
	}
	f.last = f.moment(s)
	chances := f.Chances(s)
	for who := 0; f.ownKnowledge && who < len(chances); who++ {
		chances[who] = f.ChancesFor(s, rules.Seat(who))[who]
	}
	f.given = append(f.given, chances)
}

func (f *forecasts) Finish(end rules.State, sheet health.Sheet) {
	shares := f.Chances(end)
	var met [tenths]bool
	for _, chances := range f.given {
		for who, chance := range chances {
			i := min(tenths-1, int(chance*tenths))
			sheet.Add(row("given", i), int(chance*certain), 1)
			sheet.Add(row("won", i), int(shares[who]*certain), 1)
			met[i] = true
		}
	}
	for i := range met {
		sheet.Count(row("games", i), met[i])
	}
}
