package midnight

import (
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// Bots lists the game's computer players.
func Bots() []bot.Profile {
	normal := bot.Lookahead{NewEvaluator: judging(terms.Start(), false), Think: 40000}
	easy := bot.Lookahead{NewEvaluator: normal.NewEvaluator, Think: 4000, Noise: 500}
	return []bot.Profile{
		bot.Random,
		{ID: "easy", Title: "Easy", Blurb: "Knows what it wants, but often misjudges how to get it.", Play: easy.Play},
		{ID: "normal", Title: "Normal", Blurb: "Weighs every action, target and roll.", Play: normal.Play},
		student().Hard(),
		student().Temperament("expansion", "Expansion", "Fights for countries before all else.",
			bot.WeightShift{wFoothold: 2, wClaim[0]: 1, wClaim[1]: 2, wCampaign: 2, wSuccessCost: -1, wCubeShare: -1, wGrowth: -1}),
		student().Temperament("technology", "Technology", "Races up the technology chart.",
			bot.WeightShift{wTech: 2, wCubeShare: 1, wOpening: 1, wCube: 1}),
		student().Temperament("economy", "Economy", "Invests in its own countries and their factories.",
			bot.WeightShift{wGrowth: 2, wGrowthCap: 1, wCovered: -1, wFollowUp: 2, wFunds: 3, wCubeShare: -1}),
		oneIdea(normal, "all-research", "Spends all it can on research.", research),
		oneIdea(normal, "all-influence", "Spends all it can on influence rolls.", twoInfluence),
		oneIdea(normal, "all-investment", "Spends all it can on investment.", twoInvest),
		oneIdea(normal, "all-aggression", "Attacks whenever it can.", minorAttack, majorAttack),
	}
}

// oneIdea is a yardstick that takes its favourite actions whenever it may, and
// otherwise plays as well as the bot it is made from.
func oneIdea(base bot.Lookahead, id, blurb string, favourites ...action) bot.Profile {
	play := func(s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
		moves := s.Moves(nil)
		favoured := slices.DeleteFunc(slices.Clone(moves), func(packed rules.Move) bool {
			m := unpack(packed)
			return m.kind != moveAction || !slices.Contains(favourites, action(m.a))
		})
		if len(favoured) > 0 {
			moves = favoured
		}
		return base.PlayAmong(s, moves, rng, think)
	}
	return bot.Profile{ID: id, Title: id, Blurb: blurb, Yardstick: true, Play: play}
}

func (j *judge) Stage(position rules.State) bot.Stage {
	s := position.(*state)
	if s.ending != unfinished {
		return bot.Horizon
	}
	switch s.next(0).op {
	case opConfirm:
		// The other side's answer to a card is part of what a choice brings.
		if j.keen && s.next(1).op == opChoose {
			return bot.Declined
		}
		return bot.Horizon
	case opDraw, opAction, opBeforeCard, opAfterCard, opLastCall, opInauguration, opCensorship:
		return bot.Horizon
	case opReroll, opBlitz:
		return bot.Declined
	case opDice, opDieAgain, opRandom:
		// What the rest of the end of a turn brings is beyond any one decision.
		if read, _ := s.reader(); s.endOfTurn && (read.side == neither || read.op == opElectionRolled) && read.op != opDriftRolled {
			return bot.Horizon
		}
		return bot.Through
	case opInfluenceWon, opCrackdown, opNavy, opPolitical, opWithdrawal, opPlaceWeapon, opSpySource, opArmySource, opChoose, opBlock, opLaunch:
		return bot.Through
	}
	return bot.Wide
}

func (j *judge) Misses(position rules.State) int {
	s := position.(*state)
	if s.next(0).op == opDice {
		if read := *s.next(1); read.op == opInfluenceRolled || read.op == opTradeRolled || read.op == opMissionRolled {
			return int(read.op.rule().reading.need(s, read)) - 1
		}
	}
	return 0
}

func (j *judge) Part(_ rules.State, packed rules.Move) bot.Part {
	switch kind := unpack(packed).kind; {
	case kind == moveResolve || kind == moveContinue || kind == moveDone || kind == moveAllow:
		return bot.Idle
	case kind.rule().role == rules.Side:
		return bot.Extra
	}
	return bot.Answer
}
