// Package game is the catalogue of games and their bots.
package game

import (
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/midnight"
)

// Entry is a game with the bots that can play it.
type Entry struct {
	rules.Game
	Bots []bot.Profile
}

// All lists the games in the order of the title screen.
var All = sync.OnceValue(func() []Entry {
	return []Entry{
		{midnight.New(), midnight.Bots()},
	}
})

// Find returns the game with this id.
func Find(id string) (Entry, error) {
	i, err := rules.Lookup("game", id, All(), func(e Entry) string { return e.Info().ID })
	if err != nil {
		return Entry{}, err
	}
	return All()[i], nil
}

// Bot returns the game's bot with this id.
func (e Entry) Bot(id string) (bot.Profile, error) {
	i, err := rules.Lookup("bot", id, e.Bots, func(p bot.Profile) string { return p.ID })
	if err != nil {
		return bot.Profile{}, err
	}
	return e.Bots[i], nil
}
