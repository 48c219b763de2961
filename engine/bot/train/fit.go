package train

import (
	"math"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

const (
	// lambda is how far a position's target looks past the next position: the λ of TD(λ).
	lambda = 0.7
	// caution weighs the belief that weights are within their spreads against the evidence of one game.
	caution = 0.04
	// luckPart is how much of the reckoned luck is taken off. The reckoning has errors of its own, so less than all removes most noise.
	luckPart = 0.7
	// firstStep is the size of the fit's first step, in spreads.
	firstStep = 0.25
	// The fit goes over every game several times, so as to read about gamesRead in all.
	fewestPasses, mostPasses, gamesRead = 8, 16, 24_000
	// batch is the number of games between two steps.
	batch = 16
	// knotSpread is how far a weight is expected to vary with the stage of the game, in spreads.
	knotSpread = 0.7
)

// knots holds a number for each of a feature's weights.
type knots = [bot.Knots]float32

// fitter finds the value that foretells some games best, by TD(λ) with AdaGrad. A seat's expected share of the
// result goes as the exponential of its score times a sharpness.
type fitter struct {
	// spreads is each feature's. Its weights are its spread times the sum of a number that all its knots share and one
	// for each knot, so that what is seen early teaches a little about late. The logarithms of the sharpness follow those.
	spreads                  []float32
	numbers, squares, slopes []float32
	firstSharpness           float32

	weights, weightSlopes []knots
	sharpness             [bot.ScaleKnots]float32
	// scores and shares are those of each position of the game at hand.
	scores, shares []each
}

const perFeature = 1 + bot.Knots

func newFitter(e *bot.Expert) *fitter {
	// Each guest has a feature of its own after the game's. It takes up the guest's want of skill, which would
	// otherwise be blamed on its habits.
	size := e.Features.Size + len(e.Guests)
	f := &fitter{firstSharpness: math.Ln2 / float32(e.OutcomeDoubling), weights: make([]knots, size), weightSlopes: make([]knots, size)}
	for _, table := range e.Features.Tables {
		for range table.Size() {
			f.spreads = append(f.spreads, float32(table.Spread))
		}
	}
	for range e.Guests {
		f.spreads = append(f.spreads, float32(e.OutcomeDoubling))
	}
	n := perFeature*size + bot.ScaleKnots
	f.numbers, f.squares, f.slopes = make([]float32, n), make([]float32, n), make([]float32, n)
	f.unfold()
	return f
}

// unfold works the weights out from the numbers.
func (f *fitter) unfold() {
	for feature, spread := range f.spreads {
		numbers := f.numbers[perFeature*feature:][:perFeature]
		for knot := range bot.Knots {
			f.weights[feature][knot] = spread * (numbers[0] + knotSpread*numbers[1+knot])
		}
	}
	for knot, logarithm := range f.numbers[perFeature*len(f.spreads):] {
		f.sharpness[knot] = f.firstSharpness * float32(math.Exp(float64(logarithm)))
	}
}

// between returns the knot before a stage, and the parts that it and the next have in it.
func between(timeLeft, knots int) (knot int, before, after float32) {
	knot, toNext := bot.Knot(timeLeft, knots)
	return knot, 1 - float32(toNext)/bot.Whole, float32(toNext) / bot.Whole
}

func (f *fitter) sharpnessAt(timeLeft int) float32 {
	knot, before, after := between(timeLeft, bot.ScaleKnots)
	return before*f.sharpness[knot] + after*f.sharpness[knot+1]
}

func softmax(scores each, seats int, sharpness float32) (shares each) {
	best, total := scores[0], float32(0)
	for _, score := range scores[:seats] {
		best = max(best, score)
	}
	for seat, score := range scores[:seats] {
		if shares[seat] = 1; score < best {
			shares[seat] = float32(math.Exp(float64(sharpness * (score - best))))
		}
		total += shares[seat]
	}
	for seat := range seats {
		shares[seat] /= total
	}
	return shares
}

// centred measures some numbers from their mean, in which each counts for its share.
func centred(numbers, shares each) each {
	var mean float32
	for seat, share := range shares {
		mean += share * numbers[seat]
	}
	for seat := range numbers {
		numbers[seat] -= mean
	}
	return numbers
}

// luckOfShares is what each seat's share gains, to the first order, by a rise in the logarithm of the first seat's odds.
// Luck averages nothing, so taking this off a target changes its noise but not its mean.
func luckOfShares(rise float32, shares each) (gains each) {
	for seat, share := range shares {
		gains[seat] = -rise * shares[0] * share
	}
	gains[0] += rise * shares[0]
	return gains
}

// foretell fills in the scores and the shares of a game.
func (f *fitter) foretell(l *lesson) {
	f.scores, f.shares = f.scores[:0], f.shares[:0]
	var sums [bot.MaxSeats]knots
	from := 0
	for _, p := range l.positions {
		for _, c := range l.changes[from:p.end] {
			sum, weights := &sums[c.seat], &f.weights[c.feature]
			for knot := range bot.Knots {
				sum[knot] += c.amount * weights[knot]
			}
		}
		from = p.end
		knot, before, after := between(p.timeLeft, bot.Knots)
		scores := p.written
		for seat := range l.seats {
			scores[seat] += before*sums[seat][knot] + after*sums[seat][knot+1]
		}
		f.scores, f.shares = append(f.scores, scores), append(f.shares, softmax(scores, l.seats, f.sharpnessAt(p.timeLeft)))
	}
}

// learn adds one game's evidence to the slopes. It goes from the end, so that a change in the features
// answers for the errors of all the positions that follow it.
func (f *fitter) learn(l *lesson) {
	f.foretell(l)
	var errors [bot.MaxSeats]knots
	target, sharpnessSlopes := l.share, f.slopes[perFeature*len(f.spreads):]
	for i := len(l.positions) - 1; i >= 0; i-- {
		p, shares := &l.positions[i], f.shares[i]
		sharpness := f.sharpnessAt(p.timeLeft)
		knot, before, after := between(p.timeLeft, bot.Knots)
		var sharper float32
		for seat, by := range luckOfShares(p.luck*sharpness*luckPart, shares) {
			target[seat] -= by
		}
		for seat := range l.seats {
			// An error is met again by the positions before it, so this counts it once in all.
			pull := (1 - lambda) * sharpness * (target[seat] - shares[seat])
			errors[seat][knot] += before * pull
			errors[seat][knot+1] += after * pull
			sharper += pull * f.scores[i][seat]
			target[seat] = lambda*target[seat] + (1-lambda)*shares[seat]
		}
		knot, before, after = between(p.timeLeft, bot.ScaleKnots)
		sharpnessSlopes[knot] += before * sharper
		sharpnessSlopes[knot+1] += after * sharper
		from := 0
		if i > 0 {
			from = l.positions[i-1].end
		}
		for _, c := range l.changes[from:p.end] {
			slopes, sum := &f.weightSlopes[c.feature], &errors[c.seat]
			for knot := range bot.Knots {
				slopes[knot] += c.amount * sum[knot]
			}
		}
	}
}

// step moves the numbers along the slopes of a batch, which is some part of all the games.
func (f *fitter) step(part float32) {
	for feature, spread := range f.spreads {
		slopes := f.slopes[perFeature*feature:][:perFeature]
		for knot, slope := range f.weightSlopes[feature] {
			slopes[0] += spread * slope
			slopes[1+knot] = spread * knotSpread * slope
		}
	}
	doubt := caution * part
	for i, slope := range f.slopes {
		f.squares[i] += slope * slope
		// The doubt is applied after the step, which keeps a feature that is seldom seen from swinging.
		rate := firstStep / (float32(math.Sqrt(float64(f.squares[i]))) + caution*firstStep)
		f.numbers[i] = (f.numbers[i] + rate*slope) / (1 + rate*doubt)
	}
	clear(f.slopes)
	clear(f.weightSlopes)
	f.unfold()
}

// fit returns the value that some games teach. It is the mean of those that the later passes came to.
func fit(e *bot.Expert, lessons []lesson) *bot.Value {
	f, rng := newFitter(e), rules.Stream(0, 0)
	order := make([]int, len(lessons))
	for i := range order {
		order[i] = i
	}
	mean, steps := make([]float32, len(f.numbers)), float32(0)
	passes := max(fewestPasses, min(mostPasses, gamesRead/len(lessons)))
	for pass := range passes {
		for i := range order {
			j := i + rng.IntN(len(order)-i)
			order[i], order[j] = order[j], order[i]
			if f.learn(&lessons[order[i]]); (i+1)%batch != 0 && i+1 < len(order) {
				continue
			}
			if f.step(float32(i%batch+1) / float32(len(order))); 2*pass >= passes {
				steps++
				for n, number := range f.numbers {
					mean[n] += (number - mean[n]) / steps
				}
			}
		}
	}
	f.numbers = mean
	f.unfold()
	v := e.Features.Blank(0)
	for feature, weights := range f.weights[:e.Features.Size] {
		for knot, weight := range weights {
			v.Weights[bot.Knots*feature+knot] = int32(math.Round(float64(weight)))
		}
	}
	for knot, sharpness := range f.sharpness {
		v.Doubling[knot] = doubling(sharpness)
	}
	v.Odds = map[string]bot.Odds{bot.AnyScenario: {Doubling: v.Doubling}}
	return v
}

func doubling(sharpness float32) int { return max(1, int(math.Round(math.Ln2/float64(sharpness)))) }
