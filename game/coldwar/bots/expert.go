package bots

import (
	_ "embed"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/coldwar"
)

//go:embed expert.json
var expertFile []byte

var expert = &bot.Expert{
	Features: &features, File: expertFile, Appraise: appraise, Moment: moment, Clues: clues, Redeals: 8,
	Outcome: outcome, OutcomeDoubling: 20 * sp,
	FirstSight: func(v *bot.Value, s rules.State, rng *rules.Rand) rules.Move { return expertStyle(v).play(s, rng, 0) },
	Planner:    newPlanner, Trust: 100, Think: 32_000,
	Setups:         []rules.Setup{{}, {}, {}, {Options: map[string]string{"masterspy": "mole"}}},
	PracticeSetups: []rules.Setup{{}}, Schedule: bot.Schedule{Value: 7000, Practice: 40_000, Odds: 3000},
	Guests: []bot.Bot{
		func(s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
			return style{weights: terms.Start()}.play(s, rng, think)
		},
		func(s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
			return hard().Profile().Play(s, rng, think)
		},
		func(s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
			return middleEast(style{weights: hard().Weights(s, s.Actor())}).Play(s, rng, think)
		},
	},
}

// expertWeights are the hard bot's. A learned worth allows for what will be built later, so it needs less impatience,
// and it makes less of a lead, so envy starts sooner.
var expertWeights = sync.OnceValue(func() bot.Weights {
	w := hard().Weights(nil, 0)
	w[wImpatience] /= 2
	w[wEnvy] /= 2
	return w
})

func expertStyle(v *bot.Value) style { return style{weights: v.Leant(expertWeights()), value: v} }

// stage measures the time left by the growth turns to expect.
func (j *evaluator) stage() int { return bot.FullTime * j.left[0] / 1000 }

func appraise(v *bot.Value, position rules.State, a *bot.Appraisal) {
	s := coldwar.Read(position)
	j := timed(s, expertWeights())
	a.Begin(v, coldwar.PowerCount, j.stage())
	for _, p := range coldwar.Powers {
		t, points := &a.Learned[p], s.Side(p).Points()
		countHoldings(t, s, p, j.recallHoldings(s, p))
		countCash(t, points, capital(s, p, points))
		countMeans(t, s, p, j.liabilities(s, p))
		a.Written[p] = j.worth(s, p) + j.countProspects(t, s, p)
	}
}

// moment changes with each player's turn.
func moment(position rules.State) int { return momentOf(coldwar.Read(position)) }

func momentOf(s coldwar.Position) int {
	return (coldwar.PowerCount+1)*s.Turn() + s.Played().Len()
}

// outcome is the final score, and something more for the win.
func outcome(position rules.State) []int {
	const win = 15 * sp
	s, scores := coldwar.Read(position), make([]int, coldwar.PowerCount)
	best := max(s.Score(0), s.Score(1), s.Score(2), s.Score(3))
	for _, p := range coldwar.Powers {
		scores[p] = sp*s.Score(p) + win*oneIf(s.Score(p) == best)
	}
	return scores
}

// threatShare is the percentage of a power's concern with its rivals that follows the written threats.
const threatShare = 30

// balanceHostility makes a power's concern with its rivals add up to that with itself, because a learned worth means
// nothing but by comparison. It is shared partly by their prospects, and partly as the written threats have it.
func (j *evaluator) balanceHostility(p coldwar.Power, v *bot.Value) {
	shares, prospects, threats := v.Shares(j.standing[:], j.stage()), 1, 1
	for _, rival := range p.Rivals() {
		prospects, threats = prospects+shares[rival], threats+max(0, j.hostility[p][rival])
	}
	for _, rival := range p.Rivals() {
		j.hostility[p][rival] = (100-threatShare)*shares[rival]/prospects + threatShare*max(0, j.hostility[p][rival])/threats
	}
}

// The terms are listed as the package starts, so they are complete only after that. Practice leaves alone those that make it
// good company, since it would deal less, and those of cash, which the value has priced.
func init() {
	expert.Terms = terms.Fixing(wDelay, wPact, wHonour, wMargin, wThreaten, wFear, wNoise, wBidWaver, wBluff, wAgents,
		wCapital, wCapitalSize, wReserve, wReserveSize, wPriceOffset)
}
