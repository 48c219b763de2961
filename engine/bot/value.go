package bot

import (
	"encoding/json"
	"fmt"
	"slices"
)

const (
	// MaxSeats is the most that a game can have.
	MaxSeats = 4
	// FullTime is the time left at the start of the longest game. Each game measures its time as suits it, down to 0.
	FullTime = 1024
	// Each feature has a weight at Knots evenly spaced stages, and the scale of scores is known at ScaleKnots.
	Knots, ScaleKnots = 3, 9
	// Certain is a chance of one.
	Certain = 1 << 16
)

// Value is what self-play has learned of a game: corrections to a hand-written score, and how scores foretell the winner.
type Value struct {
	// Weights holds the Knots weights of each feature in turn.
	Weights []int32
	// Doubling is the lead in score that doubles a seat's share of a result in which the margin counts too. Bots play for that.
	Doubling [ScaleKnots]int
	// Odds are by scenario. Those of [AnyScenario] serve for one that has none.
	Odds    map[string]Odds
	Leaning Leaning
	// shifts are the leaning's terms, in a value from [Expert.Playing].
	shifts Weights
}

// AnyScenario is no scenario's id.
const AnyScenario = "*"

// Odds turn scores into chances to win, at each stage.
type Odds struct {
	// Doubling is the lead that doubles a seat's odds, once each has its HeadStart.
	Doubling  [ScaleKnots]int           `json:"doubling"`
	HeadStart [MaxSeats][ScaleKnots]int `json:"headStart"`
}

func (v *Value) oddsOf(scenario string) Odds {
	if odds, ok := v.Odds[scenario]; ok {
		return odds
	}
	return v.Odds[AnyScenario]
}

// Chances divides [Certain] among the seats by their chances to win.
func (v *Value) Chances(a *Appraisal) [MaxSeats]int {
	odds, scores := v.oddsOf(a.Scenario), a.Scores()
	for seat := range scores {
		scores[seat] += atStage(&odds.HeadStart[seat], a.TimeLeft)
	}
	return Shares(scores[:a.Seats], atStage(&odds.Doubling, a.TimeLeft))
}

// Knot returns the last of some evenly spaced knots before a stage, and how far it is to the next in [Whole]ths.
func Knot(timeLeft, knots int) (knot, toNext int) {
	along := max(0, min(FullTime, timeLeft)) * (knots - 1) * Whole / FullTime
	knot = min(knots-2, along/Whole)
	return knot, along - knot*Whole
}

// Tally returns an empty tally for positions with so much time left.
func (v *Value) Tally(timeLeft int) Tally {
	knot, toNext := Knot(timeLeft, Knots)
	return Tally{weights: v.Weights[knot:], toNext: toNext}
}

// Listing returns a tally that lists the features that it counts, for training.
func (v *Value) Listing(seen *[]Amount) Tally { return Tally{weights: v.Weights, seen: seen} }

// Clone returns a copy whose weights may be changed.
func (v *Value) Clone() *Value {
	clone := *v
	clone.Weights = slices.Clone(v.Weights)
	return &clone
}

// Appraisal is a position's score for each seat.
type Appraisal struct {
	// Seats counts all that can win, those that the rules play included.
	Seats    int
	TimeLeft int
	// Scenario is its id, in a game that has several.
	Scenario string
	// Written is the hand-written score, and Learned the tally of the correction to it.
	Written [MaxSeats]int
	Learned [MaxSeats]Tally
	// Seen, if set, is filled with each seat's features.
	Seen *[MaxSeats][]Amount
}

// Begin empties the appraisal, for a position with so many seats and so much time left.
func (a *Appraisal) Begin(v *Value, seats, timeLeft int) {
	a.Seats, a.TimeLeft, a.Written = seats, timeLeft, [MaxSeats]int{}
	for seat := range a.Learned {
		if a.Learned[seat] = v.Tally(timeLeft); a.Seen != nil {
			a.Seen[seat] = a.Seen[seat][:0]
			a.Learned[seat].seen = &a.Seen[seat]
		}
	}
}

// Scores adds the two parts.
func (a *Appraisal) Scores() (scores [MaxSeats]int) {
	for seat := range a.Seats {
		scores[seat] = a.Written[seat] + a.Learned[seat].Score()
	}
	return scores
}

func atStage(knots *[ScaleKnots]int, timeLeft int) int {
	knot, toNext := Knot(timeLeft, ScaleKnots)
	return (knots[knot]*(Whole-toNext) + knots[knot+1]*toNext) / Whole
}

// Shares divides [Certain] among seats, so that a lead of doubling gives twice as much. It reckons in whole
// numbers, so that a bot's choice is the same on any machine.
func Shares(scores []int, doubling int) (shares [MaxSeats]int) {
	best, total := slices.Max(scores), 0
	for seat, score := range scores {
		// A parabola follows the curve between two halvings to within a quarter of one percent.
		halvings, part := (best-score)/doubling, (best-score)%doubling*Certain/doubling
		shares[seat] = (Certain - part*(44013-11245*part/Certain)/Certain) >> halvings
		total += shares[seat]
	}
	for seat := range scores {
		shares[seat] = shares[seat] * Certain / total
	}
	return shares
}

// Shares is the part of the result that each seat can expect by its score, with so much time left.
func (v *Value) Shares(scores []int, timeLeft int) [MaxSeats]int {
	return Shares(scores, v.DoublingAt(timeLeft))
}

// DoublingAt is the lead that doubles that part.
func (v *Value) DoublingAt(timeLeft int) int { return atStage(&v.Doubling, timeLeft) }

// valueFile is a [Value] as a game embeds it.
type valueFile struct {
	Seed     uint64             `json:"seed"`
	Games    int                `json:"games"`
	Doubling [ScaleKnots]int    `json:"doubling"`
	Odds     map[string]Odds    `json:"odds"`
	Leaning  Leaning            `json:"leaning"`
	Weights  map[string][]int32 `json:"weights"`
}

// Blank returns a value that has learned nothing, for a game in which some lead doubles the odds.
func (f *Features) Blank(doubling int) *Value {
	v := &Value{Weights: make([]int32, Knots*f.Size)}
	for knot := range ScaleKnots {
		v.Doubling[knot] = doubling
	}
	v.Odds = map[string]Odds{AnyScenario: {Doubling: v.Doubling}}
	return v
}

// Of is the weights of one table.
func (v *Value) Of(t *Table) []int32 { return v.Weights[Knots*t.first:][:Knots*t.Size()] }

// Write returns a value as JSON, with a line for each table, and with the run of training that it came from.
func (f *Features) Write(v *Value, seed uint64, games int) []byte {
	compact := func(numbers any) []byte {
		data, _ := json.Marshal(numbers)
		return data
	}
	data := fmt.Appendf(nil, "{\n\t\"seed\": %d,\n\t\"games\": %d,\n\t\"doubling\": %s,\n\t\"odds\": %s,\n\t\"leaning\": %s,\n\t\"weights\": {",
		seed, games, compact(v.Doubling), compact(v.Odds), compact(v.Leaning))
	for i, t := range f.Tables {
		if i > 0 {
			data = append(data, ',')
		}
		data = fmt.Appendf(data, "\n\t\t%q: %s", t.ID, compact(v.Of(t)))
	}
	return append(data, "\n\t}\n}\n"...)
}

// Read is the reverse of Write. A table that the file lacks, or has in another size, has learned nothing; those are named in stale.
func (f *Features) Read(data []byte) (v *Value, stale []string, err error) {
	var file valueFile
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, nil, err
	}
	v = f.Blank(0)
	v.Doubling, v.Odds, v.Leaning = file.Doubling, file.Odds, file.Leaning
	for _, t := range f.Tables {
		if weights := file.Weights[t.ID]; len(weights) == len(v.Of(t)) {
			copy(v.Of(t), weights)
		} else {
			stale = append(stale, t.ID)
		}
	}
	return v, stale, nil
}
