package main

import (
	"fmt"

	"brinkmanship/engine/health"
	coldwarcheckup "brinkmanship/game/coldwar/checkup"
	midnightcheckup "brinkmanship/game/midnight/checkup"
	newcoldwar "brinkmanship/game/newcoldwar/checkup"
)

// checkups holds each game's measures, by its id.
var checkups = map[string]*health.Checkup{
	// 2 Minutes to Midnight
	"midnight": &midnightcheckup.Checkup,

	// New Cold War
	"newcoldwar": newcoldwar.Checkup,

	// Cold War
	"coldwar": &coldwarcheckup.Checkup,
}

func healthJSON(figures []health.Figure) (rows []any) {
	for _, f := range figures {
		rows = append(rows, map[string]any{"id": f.ID, "title": f.Title, "value": f.Value(), "part": f.Part, "whole": f.Whole, "wanted": f.Wanted})
	}
	return rows
}

func printHealth(figures []health.Figure) {
	width := 0
	for _, f := range figures {
		width = max(width, len([]rune(f.Title)))
	}
	for i, f := range figures {
		if i == 0 {
			fmt.Println("Health")
		}
		value := fmt.Sprintf("%5.1f%%  %d of %d", 100*f.Value(), f.Part, f.Whole)
		if f.Average {
			value = fmt.Sprintf("%5.1f   a game", f.Value())
		}
		if f.Wanted != "" {
			value = fmt.Sprintf("%-22s wanted: %s", value, f.Wanted)
		}
		fmt.Printf("  %-*s %s\n", width, f.Title, value)
	}
}
