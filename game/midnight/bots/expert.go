package bots

import (
	_ "embed"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/midnight"
)

//go:embed expert.json
var expertFile []byte

var expert = &bot.Expert{
	Features: &features, File: expertFile, Appraise: appraise, Moment: moment, Luck: diceLuck, Gamble: launchChance,
	Outcome: outcome, OutcomeDoubling: 2 * markerScore,
	FirstSight: func(v *bot.Value, s rules.State, rng *rules.Rand) rules.Move {
		return lookahead(v, hastyThink, nil).PlayAmong(s, sensible(s), rng, 0)
	},
	Planner: newPlanner, Trust: 70, Think: 80_000,
	Caution:        bot.WeightShift{wCoupChance[0]: 2, wCoup: 2, wExposure: 2, wMainframe: -1},
	Setups:         setups("1946", "1956", "intro", "cuba", "1946", "1966", "1986", "cuba", "1946", "1976", "1986", "intro", "cuba", "1986"),
	PracticeSetups: setups("1946", "1946", "1956", "1946", "1966", "1946", "1986", "1946", "cuba", "1976"),
	Schedule:       bot.Schedule{Value: 12_600, Practice: 20_000, Odds: 4200},
}

func setups(scenarios ...string) (all []rules.Setup) {
	for _, id := range scenarios {
		all = append(all, rules.Setup{Scenario: id})
	}
	return all
}

// hastyThink is the budget of a decision in self-play, or in a line that is being played out.
const hastyThink = 400

// costOfEvaluator is how many positions could be scored in the time that it takes to make an evaluator.
const costOfEvaluator = 30

// lookahead plays by the corrected score. It counts its work in examined, if that is set.
func lookahead(v *bot.Value, think bot.Think, examined *int) bot.Lookahead {
	weights := v.Leant(evenWeights())
	return bot.Lookahead{Think: think, Prune: true, Spare: &spareStates, NewEvaluator: func(root rules.State) bot.Evaluator {
		e := newEvaluator(root, weights, true, v)
		if e.examined = examined; examined != nil {
			*examined += costOfEvaluator
		}
		return e
	}}
}

// diceLuck leaves out the draws. The order of the cards counts for nothing, since all of them come in the end.
func diceLuck(v *bot.Value, root rules.State) func(rules.State, rules.Move) int {
	const think = 40
	luckOf := lookahead(v, think, nil).Luck(root.Clone(), rules.Seat(midnight.USA), mostLuck)
	return func(s rules.State, m rules.Move) int {
		if midnight.TableOf(s).Pending(0).Kind == drawStep {
			return 0
		}
		return luckOf(s, m)
	}
}

// evenWeights are those of the written score that the expert corrects, which serve for both sides.
var evenWeights = sync.OnceValue(func() bot.Weights { return hard().Weights(nil, rules.Seat(expertRole)) })

// stage stretches the last turns, in which what matters changes fastest.
func stage(turns int) int { return bot.FullTime * 13 * turns / (9 * (turns + 400)) }

func appraise(v *bot.Value, position rules.State, a *bot.Appraisal) {
	s, e := midnight.TableOf(position), newEvaluator(position, v.Leant(evenWeights()), true, nil)
	a.Begin(v, len(midnight.Powers), stage(e.turns))
	a.Scenario = s.Scenario()
	t, parts := &a.Learned[midnight.USA], e.tracks(s)
	for c := range s.Area().All() {
		l := s.Land(c)
		countLand(t, s, c, &l, e.lands[c])
	}
	e.countArms(t, s, e.armsRace)
	e.countTracks(t, s, &parts)
	countProspects(t, s)
	a.Written[midnight.USA] = e.Score(position, rules.Seat(midnight.USA))
}

// moment changes with every second card, and at the end of a turn.
func moment(position rules.State) int {
	s := midnight.TableOf(position)
	if s.EndOfTurn() {
		return 1000*(int(s.Turn())-int(oneIf(s.BetweenDecks()))) + 999
	}
	return 1000*int(s.Turn()) + (s.CardsLeft()+int(oneIf(s.Pending(0).Kind != drawStep)))/2
}

// outcome is the USA's final lead over what it needs, with more for the win, and more again the sooner it came.
func outcome(position rules.State) []int {
	s := midnight.TableOf(position)
	const most = 4 * markerScore
	lead := markerScore * int(s.Lead(midnight.USA))
	if keep := int(s.LeadToKeep()); keep > 0 {
		lead += markerScore*keep - markerScore/2
	}
	for _, p := range midnight.Powers {
		lead += favour(p, progressScore(p)*int(s.Mat(p).Progress))
	}
	lead = max(-most, min(most, lead))
	if winner, _ := s.Winner(); winner != midnight.Neither {
		lead += favour(winner, markerScore+markerScore/3*int(s.LastTurn()-s.Turn()))
	}
	return []int{midnight.USA: lead, midnight.USSR: 0}
}

// spareStates saves making positions for every decision.
var spareStates sync.Pool

// The terms are listed as the package starts, so they are complete only after that.
func init() { expert.Terms = terms }
