package thinker

import (
	"brinkmanship/engine/coach"
	"brinkmanship/game"
	"brinkmanship/game/coldwar"
	"brinkmanship/game/midnight"
	"brinkmanship/game/newcoldwar"
)

// CoachFor gives a game's hints, chances and reviews.
func CoachFor(entry game.Entry) coach.Coach {
	return coach.Coach{Judge: entry.Expert(), Motive: motives[entry.Info().ID]}
}

// motives put each game's moves into words, by its id.
var motives = map[string]coach.Motive{"midnight": midnight.Motive, "newcoldwar": newcoldwar.Motive, "coldwar": coldwar.Motive}
