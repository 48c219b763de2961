package bots

import (
	"cmp"
	_ "embed"
	"slices"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	ncw "brinkmanship/game/newcoldwar"
)

//go:embed expert.json
var expertFile []byte

var expert = &bot.Expert{
	Features: &features, File: expertFile, Appraise: appraise, Moment: moment, Clues: clues, Redeals: 128,
	Outcome: outcome, OutcomeDoubling: 15 * oneVP,
	FirstSight: func(v *bot.Value, s rules.State, rng *rules.Rand) rules.Move {
		return expertStyle(v, s).play(s, rng, 0)
	},
	Planner: newPlanner, Trust: 60, Think: 140_000,
	Setups: trainingSetups(), Schedule: bot.Schedule{Value: 5000, Practice: 20_000, Odds: 12_000},
	Guests: []bot.Bot{func(s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
		return hard().Profile().Play(s, rng, think)
	}},
	PracticeSetups: practiceSetups(),
}

var solitaires = []string{"solo-us", "solo-eu", "solo-china", "solo-russia"}

// trainingSetups has each scenario once, against the intermediate printed bots, with the standard game between them.
// Solitaire is quick, so it comes twice.
func trainingSetups() (setups []rules.Setup) {
	setups = []rules.Setup{{}, {Scenario: "short"}}
	for _, id := range []string{"three-eu-bot", "three-china-bot", "us-russia", "china-us", "russia-eu", "china-eu"} {
		setups = append(setups, rules.Setup{}, againstPrintedBots(id))
	}
	for _, id := range solitaires {
		setups = append(setups, rules.Setup{}, againstPrintedBots(id), againstPrintedBots(id))
	}
	return setups
}

// practiceSetups has two standard games to each of solitaire.
func practiceSetups() (setups []rules.Setup) {
	for _, id := range solitaires {
		setups = append(setups, rules.Setup{}, rules.Setup{}, againstPrintedBots(id))
	}
	return setups
}

func againstPrintedBots(scenario string) rules.Setup {
	return rules.Setup{Scenario: scenario, Options: map[string]string{"difficulty": "intermediate"}}
}

// expertStyle is the hard bot's for the seat to move, with the learned corrections. Vetoes are left to the written
// prospects: they are too rare for self-play to price, and the corrections would spend them all in the first turns.
func expertStyle(v *bot.Value, s rules.State) style {
	written := hard().Weights(s, s.Actor())
	if ncw.Read(s).Question() == ncw.AskVeto {
		return style{weights: written}
	}
	return style{weights: v.Leant(written), learnedValue: v}
}

func stage(s ncw.Position) int {
	const moments = (ncw.Rounds + 1) * ncw.LastTurn
	return bot.FullTime * (moments - (ncw.Rounds+1)*(s.Turn()-1) - s.Round()) / moments
}

// appraise sees each power through its own eyes, since only it knows its objectives.
func appraise(v *bot.Value, position rules.State, a *bot.Appraisal) {
	s := ncw.Read(position)
	a.Begin(v, len(ncw.Powers), stage(s))
	a.Scenario = s.Scenario()
	for _, p := range ncw.Powers {
		seat := s.Seat(p)
		j, t := judgeOf(s, p, hard().Weights(position, seat), nil), &a.Learned[seat]
		a.Written[seat] = j.prospects(s)[p]
		onMap := j.mapProspects(s)[p]
		j.countTable(t, s, p, onMap, j.trackProspects(s, p, s.ScoringMedia(), s.PrestigeLeader()))
		for r := range s.Regions() {
			countRegion(t, s, p, r, j.effort[p][r])
		}
		for i := 0; i < len(j.aims[p].aims) && !s.Automatic(p); i++ {
			j.aims[p].countAim(t, s, &j.aims[p].aims[i])
		}
		countProspects(t, s, p)
	}
}

// moment changes with each round.
func moment(position rules.State) int {
	s := ncw.Read(position)
	return (ncw.Rounds+2)*s.Turn() + s.Round()
}

// outcome is mostly the win, which VP need not decide, and a little the VP.
func outcome(position rules.State) []int {
	const win = 45
	s, scores := ncw.Read(position), make([]int, len(ncw.Powers))
	for _, p := range ncw.Powers {
		scores[s.Seat(p)] = oneVP * (s.VP(p)/2 + win*oneIf(s.Winners().Has(p)))
	}
	return scores
}

// conviction is the number of worlds that a line's worth at first sight counts for. One world's error is about three times that of first sight.
const conviction = 8

// turnPlanner is a [bot.Planner] for one decision. It plays to the end of the turn, as the hard bot's forecast
// does, but with the cards that the seat really holds.
type turnPlanner struct {
	forecaster
	// gains is what each way to play those gains at the position at hand. After an obvious move, only a hint asks for it.
	gains func() map[ncw.Play]int
}

func newPlanner(v *bot.Value, position rules.State, rng *rules.Rand) bot.Planner {
	s, y := ncw.Read(position), expertStyle(v, position)
	y.examined = new(int)
	lines := y.lines(s, rng)
	if len(lines) == 0 {
		lines = []bot.Line{{Moves: []rules.Move{y.play(position.Clone(), rng, 0)}}}
	}
	careful := y
	gains := sync.OnceValue(func() map[ncw.Play]int { return careful.handGains(s, rng) })
	if len(lines) > 1 {
		// A search will follow, and they are the first charge on its budget.
		gains()
	}
	// The corrections double the cost of a position, so the lines are played on by the written prospects.
	y.memory, y.learnedValue = new(memory), nil
	return &turnPlanner{forecaster{me: s.Asked(), own: y, others: y, lines: lines, turn: s.Turn(), round: s.Round()}, gains}
}

// handGains rates the plays that later rounds of the turn may offer, without a reserve.
func (y style) handGains(position ncw.Position, rng *rules.Rand) map[ncw.Play]int {
	gains, s := map[ncw.Play]int{}, borrowState()
	defer giveBack(s)
	if position.Round() >= ncw.Rounds {
		return gains
	}
	s.CopyFrom(position)
	b := y.decisionAt(s, rng)
	defer b.release()
	for c := range s.Hand(b.me).All() {
		for _, mode := range [...]ncw.Mode{ncw.ForOps, ncw.ForEvent} {
			if pl := (ncw.Play{Card: c, Mode: mode}); s.Crises().Has(c) == (mode == ncw.ForEvent) || mode == ncw.ForEvent && s.MayChooseEvent(b.me, c) {
				gains[pl] = b.gainOf(b.me, pl)
			}
		}
	}
	return gains
}

func (p *turnPlanner) PlayOn(position rules.State, rng *rules.Rand) {
	s := ncw.Try(position)
	if s.Question() != ncw.AskSeal || s.Round() == p.round || !s.Hand(p.me).Any() {
		p.forecaster.PlayOn(position, rng)
		return
	}
	s.AskToSeal(p.me)
	// A reserve is spent in the last round, and kept until then.
	rating := func(m rules.Move) int {
		pl := ncw.SealedBy(ncw.Unpack(m))
		return 2*p.gains()[ncw.Play{Card: pl.Card, Mode: pl.Mode}] + oneIf(pl.Reserve == (s.Round() == ncw.Rounds))
	}
	best := slices.MaxFunc(s.Moves(nil), func(a, b rules.Move) int { return cmp.Compare(rating(a), rating(b)) })
	s.SketchRound(sketchedOps(rng), p.me, ncw.SealedBy(ncw.Unpack(best)))
}

func (p *turnPlanner) Begin()                     { *p.own.examined += len(ncw.Powers) }
func (p *turnPlanner) Conviction() int            { return conviction }
func (p *turnPlanner) Reached(s rules.State) bool { return s.Turn() != p.turn }

// The terms are listed as the package starts, so they are complete only after that.
func init() { expert.Terms = terms }
