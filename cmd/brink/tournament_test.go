package main

import (
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

func TestABotWithItsOwnBudgetIgnoresTheArenas(t *testing.T) {
	tellsBudget := bot.Profile{Play: func(_ rules.State, _ *rules.Rand, think bot.Think) rules.Move { return rules.Move(think) }}
	if got := withBudget(tellsBudget, 250).Play(nil, nil, 2000); got != 250 {
		t.Errorf("it thought %d, want 250", got)
	}
}
