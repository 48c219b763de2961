// Package game is the catalogue of games and their bots.
package game

import (
	"io/fs"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
	"brinkmanship/game/coldwar"
	"brinkmanship/game/midnight"
	"brinkmanship/game/newcoldwar"
)

// Entry is a game with the bots that can play it.
type Entry struct {
	rules.Game
	Bots []bot.Profile
	// Pack is the content pack in force, or nil.
	Pack *content.Pack

	// folder is the built-in content, and load makes the game from that or from a pack.
	folder fs.FS
	load   func(fs.FS) (rules.Game, error)
}

// All lists the games in the order of the title screen.
var All = sync.OnceValue(func() []Entry {
	return []Entry{
		{Game: midnight.New(), Bots: midnight.Bots(), folder: midnight.Content(), load: midnight.Load},
		{Game: newcoldwar.New(), Bots: newcoldwar.Bots(), folder: newcoldwar.Content(), load: newcoldwar.Load},
		{Game: coldwar.New(), Bots: coldwar.Bots(), folder: coldwar.Content(), load: coldwar.Load},
	}
})

// Find returns the game with this id, however it is capitalised.
func Find(id string) (Entry, error) {
	i, err := rules.Lookup("game", content.Fold(id), All(), func(e Entry) string { return e.Info().ID })
	if err != nil {
		return Entry{}, err
	}
	return All()[i], nil
}

// Bot returns the game's bot with this id.
func (e Entry) Bot(id string) (bot.Profile, error) {
	i, err := rules.Lookup("bot", content.Fold(id), e.Bots, func(p bot.Profile) string { return p.ID })
	if err != nil {
		return bot.Profile{}, err
	}
	return e.Bots[i], nil
}
