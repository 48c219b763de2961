package main

import (
	"math"
	"testing"
)

func TestOddsSortsEveryChanceIntoItsTenth(t *testing.T) {
	type tenth struct {
		From, Chances, Games int
		Given, Won           float64
	}
	got := decode[struct{ Tenths []tenth }](t, output(t, "odds --game midnight --scenario cuba --seats normal --games 4 --json"))
	var chances, given, won float64
	for _, row := range got.Tenths {
		if percent := 100 * row.Given; percent < float64(row.From)-0.01 || percent > float64(row.From+10) || row.Games < 1 || row.Games > 4 {
			t.Errorf("a tenth is %+v", row)
		}
		n := float64(row.Chances)
		chances, given, won = chances+n, given+n*row.Given, won+n*row.Won
	}
	// Two seats share one win, whatever their chances.
	if chances == 0 || math.Abs(given/chances-0.5) > 0.001 || math.Abs(won/chances-0.5) > 0.001 {
		t.Errorf("%v chances come to %v, and their wins to %v", chances, given, won)
	}
}
