package bots

import (
	_ "embed"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	ncw "brinkmanship/game/newcoldwar"
)

//go:embed hard.json
var hardFile []byte

// hard has weights of its own for each power.
var hard = sync.OnceValue(func() *bot.Hard {
	power := func(s rules.State, seat rules.Seat) int { return int(ncw.Read(s).PowerAt(seat)) }
	return bot.NewHard(terms, hardFile, len(ncw.Powers), power, func(w bot.Weights, s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
		return style{weights: w}.forecast(s, rng, think)
	})
})
