package bots

import (
	"slices"

	"brinkmanship/engine/bitset"
	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/midnight"
)

// The steps that the bots single out.
var (
	confirmStep, chooseStep  = midnight.StepNamed("confirm"), midnight.StepNamed("choose")
	researchStep, rerollStep = midnight.StepNamed("research"), midnight.StepNamed("reroll")
	diceStep, drawStep       = midnight.StepNamed("dice"), midnight.StepNamed("draw")

	electionRoll, driftRoll = midnight.StepNamed("president-rolled"), midnight.StepNamed("drift-rolled")
	attackRoll              = midnight.StepNamed("attack-rolled")
)

var (
	// windows lie between one action or card and the next.
	windows = stepsNamed("draw", "action", "before-card", "after-card", "last-call", "inauguration", "censorship")
	// reactions are taken to be declined until they are offered.
	reactions = stepsNamed("reroll", "blitzkrieg")
	chances   = stepsNamed("dice", "die-again", "random")
	// smallDecisions have few enough answers to try them all.
	smallDecisions = stepsNamed("influence-won", "crackdown", "navy", "political-success", "withdrawal",
		"place-weapon", "spy-source", "army-source", "garrison-source", "crisis-calm", "choose", "block-item", "launch")
	// plainRolls are those in which a die only hits or misses.
	plainRolls = stepsNamed("influence-rolled", "trade-rolled", "mission-rolled")
)

func stepsNamed(names ...string) (kinds bitset.Of256[midnight.StepKind]) {
	for _, name := range names {
		kinds.Add(midnight.StepNamed(name))
	}
	return kinds
}

func (e *evaluator) Stage(position rules.State) bot.Stage {
	s := midnight.TableOf(position)
	if _, over := s.Winner(); over {
		return bot.Horizon
	}
	switch next := s.Pending(0).Kind; {
	case next == confirmStep:
		// The other side's answer to a card is part of what a choice brings.
		if e.timing && s.Pending(1).Kind == chooseStep {
			return bot.Declined
		}
		return bot.Horizon
	case windows.Has(next):
		return bot.Horizon
	case reactions.Has(next):
		return bot.Declined
	case chances.Has(next):
		if s.EndOfTurn() && routine(s.Roll()) {
			return bot.Horizon
		}
		return bot.Through
	case smallDecisions.Has(next):
		return bot.Through
	}
	return bot.Wide
}

// routine reports whether a roll at the end of a turn is one that no decision has brought about.
func routine(roll midnight.Step) bool {
	return roll.Kind == electionRoll || roll.Side == midnight.Neither && roll.Kind != driftRoll
}

func (e *evaluator) Misses(position rules.State) int {
	s := midnight.TableOf(position)
	if s.Pending(0).Kind != diceStep || !plainRolls.Has(s.Pending(1).Kind) {
		return 0
	}
	need, _ := s.RollNeeds()
	return int(need) - 1
}

func (e *evaluator) Part(_ rules.State, m rules.Move) bot.Part {
	switch word, role := midnight.MoveWord(m); {
	case word == "resolve" || word == "continue" || word == "done" || word == "allow-reform":
		return bot.Idle
	case role == rules.Side:
		return bot.Extra
	}
	return bot.Answer
}

// sensible lists the legal moves but the rerolls that could only help the enemy. An evaluation
// that prizes an open war above its outcome would otherwise make them.
func sensible(position rules.State) []rules.Move {
	s, moves := midnight.TableOf(position), position.Moves(nil)
	if s.Pending(0).Kind != rerollStep {
		return moves
	}
	hit, ok := s.RollNeeds()
	if !ok {
		return moves
	}
	ours := s.Roll().Side == s.Pending(0).Side
	if !ours && s.Roll().Kind == attackRoll {
		// One short of a success is still a political success (3.6).
		hit--
	}
	return slices.DeleteFunc(moves, func(m rules.Move) bool {
		face, rerolls := midnight.RerolledFace(m)
		return rerolls && ours == (face >= hit)
	})
}
