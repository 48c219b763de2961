package bots

import (
	"testing"

	"brinkmanship/game/midnight"
)

// 9.0: the USSR must end the missile crisis two markers ahead, and the nuclear leader may launch instead.
func TestTheOddsOfTheMissileCrisisFollowItsVictoryRule(t *testing.T) {
	const atTheEnd = "steps = ['close-game']\nendOfTurn = true\n"
	soviet := func(position string) float64 {
		return expert.Chances(opening(t, "cuba", atTheEnd+position).state)[midnight.USSR]
	}
	// The USA leads the nuclear balance by 1, so it has one die, which wins on a 5 or a 6.
	if level := soviet("usa.markers = 1\nussr.markers = 1"); level > 0.3 {
		t.Errorf("a USSR that is two markers short has %.2f", level)
	}
	if ahead := soviet("usa.markers = 1\nussr.markers = 6"); ahead < 0.55 || ahead > 0.68 {
		t.Errorf("a USSR that is far ahead has %.2f, and should have two chances in three", ahead)
	}
}
