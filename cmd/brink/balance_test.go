package main

import "testing"

func TestSimReportsBalance(t *testing.T) {
	const line = "sim --game midnight --games 4"
	type row struct {
		Kind, Name     string
		Offered, Taken int
	}
	type report struct {
		Turns map[int]int
		Ways  map[string]map[string]float64
		Usage []row
	}
	if plain := decode[report](t, output(t, line+" --json")); plain.Usage != nil {
		t.Errorf("usage was reported unasked: %v", plain.Usage)
	}
	got := decode[report](t, output(t, line+" --usage --json"))
	games, points, kinds := 0, 0.0, map[string]bool{}
	for _, n := range got.Turns {
		games += n
	}
	for _, wins := range got.Ways {
		points += wins["usa"] + wins["ussr"]
	}
	for _, r := range got.Usage {
		if kinds[r.Kind] = true; r.Taken > r.Offered {
			t.Errorf("taken more often than offered: %+v", r)
		}
	}
	if games != 4 || points != 4 || !kinds["action"] || !kinds["tech"] || !kinds["drawn"] {
		t.Errorf("%d games, %v points, kinds %v", games, points, kinds)
	}
	wantWords(t, output(t, line+" --usage"), "ended in turn", "Usage: tech", "research carriers", "par")
}
