package bot

// Feature is one fact that a position may have, such as "a rich country held by one cube". It has a learned weight.
type Feature int32

// Whole is the amount of a feature that is simply true. A weight is the score of that much.
const Whole = 256

// Table is a family of features, told apart by up to four indices. An index beyond either end counts as
// that end, so a table serves for any content.
type Table struct {
	// ID names it in a file of weights.
	ID string
	// Spread is how large its weights are expected to be, on the scale of the game's score. Training
	// needs much evidence for a weight that is larger. It is 0 for a table of [Clues].
	Spread int
	first  Feature
	last   [4]int
}

// Features lists the tables of one game.
type Features struct {
	Tables []*Table
	// Size counts the features of them all.
	Size int
}

// Add lists a table, with the number of values that each of its indices can take. Like [Terms.AddStep], it is never inlined.
//
//go:noinline
func (f *Features) Add(id string, spread int, sizes ...int) *Table {
	t := &Table{ID: id, Spread: spread, first: Feature(f.Size)}
	for i, size := range sizes {
		t.last[i] = size - 1
	}
	f.Tables, f.Size = append(f.Tables, t), f.Size+t.Size()
	return t
}

// AddClues lists a table of [Clues].
func (f *Features) AddClues(id string, sizes ...int) *Table { return f.Add(id, 0, sizes...) }

// Size counts its features, which follow one another from At(0).
func (t *Table) Size() int {
	return (t.last[0] + 1) * (t.last[1] + 1) * (t.last[2] + 1) * (t.last[3] + 1)
}

func (t *Table) within(index, i int) int { return max(0, min(i, t.last[index])) }

// At is the feature with one index.
func (t *Table) At(a int) Feature { return t.first + Feature(t.within(0, a)) }

// At2 is the feature with two.
func (t *Table) At2(a, b int) Feature {
	return t.first + Feature(t.within(0, a)+(t.last[0]+1)*t.within(1, b))
}

// At3 is the feature with three.
func (t *Table) At3(a, b, c int) Feature {
	return t.At2(a, b) + Feature((t.last[0]+1)*(t.last[1]+1)*t.within(2, c))
}

// At4 is the feature with four.
func (t *Table) At4(a, b, c, d int) Feature {
	return t.At3(a, b, c) + Feature((t.last[0]+1)*(t.last[1]+1)*(t.last[2]+1)*t.within(3, d))
}

// Amount is how much of a feature a position has.
type Amount struct {
	Feature Feature
	Amount  int32
}

// Tally adds up the weights of features. [Value.Tally] makes one, and a copy goes on by itself.
type Tally struct {
	// weights starts at the knot before the stage, which lies toNext of the way, in [Whole]ths, to the following one.
	weights       []int32
	toNext        int
	before, after int
	// seen, if set, lists the features for training.
	seen *[]Amount
}

// Add counts an amount of a feature.
func (t *Tally) Add(f Feature, amount int) {
	t.before += amount * int(t.weights[Knots*f])
	t.after += amount * int(t.weights[Knots*f+1])
	if t.seen != nil {
		*t.seen = append(*t.seen, Amount{f, int32(amount)})
	}
}

// Count counts a feature n times.
func (t *Tally) Count(f Feature, n int) { t.Add(f, n*Whole) }

// Mark counts a feature once.
func (t *Tally) Mark(f Feature) { t.Add(f, Whole) }

// Ramp counts a number along a table of slopes, each of which holds from one of some rising bounds to the next.
// It does so some number of times.
func (t *Tally) Ramp(slopes *Table, n, times int, bounds []int) {
	for i := 1; i < len(bounds) && n > bounds[i-1]; i++ {
		t.Count(slopes.At(i-1), times*(min(n, bounds[i])-bounds[i-1]))
	}
}

// Score is the sum so far.
func (t *Tally) Score() int { return (t.before*(Whole-t.toNext) + t.after*t.toNext) / (Whole * Whole) }
