// Package bots holds the computer players of 2 Minutes to Midnight. They read a position only
// through [midnight.Table].
package bots

import (
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/midnight"
)

// All lists the game's computer players.
func All() []bot.Profile {
	normal := bot.Lookahead{NewEvaluator: NewEvaluator, Think: 40000}
	easy := bot.Lookahead{NewEvaluator: normal.NewEvaluator, Think: 4000, Noise: 215}
	return []bot.Profile{
		bot.Random,
		{ID: "easy", Title: "Easy", Blurb: "Knows what it wants, but often misjudges how to get it.", Play: easy.Play},
		{ID: "normal", Title: "Normal", Blurb: "Weighs every action, target and roll.", Play: normal.Play},
		hard().Profile(),
		expert.Profile(),
		hard().Temperament("expansion", "Expansion", "Fights for countries before all else.",
			bot.WeightShift{wFoothold: 2, wClaim[0]: 1, wClaim[1]: 2, wCampaign: 2, wSuccessCost: -1, wCubeShare: -1, wGrowth: -1}),
		hard().Temperament("technology", "Technology", "Races up the technology chart.",
			bot.WeightShift{wTech: 2, wCubeShare: 1, wOpening: 1, wCube: 1}),
		hard().Temperament("economy", "Economy", "Invests in its own countries and their factories.",
			bot.WeightShift{wGrowth: 2, wGrowthCap: 1, wCovered: -1, wFollowUp: 2, wFunds: 3, wCubeShare: -1}),
		oneIdea(normal, "all-research", "Spends all it can on research.", "action research"),
		oneIdea(normal, "all-influence", "Spends all it can on influence rolls.", "action two-influence"),
		oneIdea(normal, "all-investment", "Spends all it can on investment.", "action two-investments"),
		oneIdea(normal, "all-aggression", "Attacks whenever it can.", "action minor-aggression", "action major-aggression"),
	}
}

// oneIdea is a yardstick that takes its favourite actions whenever it may, and
// otherwise plays as well as the bot it is made from.
func oneIdea(base bot.Lookahead, id, blurb string, favourites ...string) bot.Profile {
	play := func(s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
		moves := s.Moves(nil)
		favoured := slices.DeleteFunc(slices.Clone(moves), func(m rules.Move) bool {
			word, _ := midnight.MoveWord(m)
			return word != "action" || !slices.Contains(favourites, s.Name(m))
		})
		if len(favoured) > 0 {
			moves = favoured
		}
		return base.PlayAmong(s, moves, rng, think)
	}
	return bot.Profile{ID: id, Title: id, Blurb: blurb, Yardstick: true, Play: play}
}
