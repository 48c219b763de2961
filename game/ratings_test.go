package game

import (
	"testing"

	"brinkmanship/engine/shelf"
)

func TestARatingMovesByHowMuchAResultBeatsPar(t *testing.T) {
	results := []shelf.Result{
		{Game: "midnight", Opponents: []string{"normal"}, Points: 1},
		{Game: "midnight", Opponents: []string{"normal"}, Points: 1, Marks: []string{"hints"}},
		{Game: "midnight", Opponents: []string{"all-research"}, Points: 1},
		{Game: "coldwar", Opponents: []string{"normal", "normal", "normal"}},
	}
	// The first step is 160. Par is a half against one equal, and a quarter against three.
	for game, want := range map[string][2]int{"midnight": {1580, 1}, "coldwar": {1460, 1}, "newcoldwar": {1500, 0}} {
		if rating, games := Rating(game, results); [2]int{rating, games} != want {
			t.Errorf("%s: rated %d after %d games, want %v", game, rating, games, want)
		}
	}
}
