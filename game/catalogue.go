// Package game is the catalogue of games and their bots.
package game

import (
	"io/fs"
	"slices"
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

// Listing is a game whose content may not have been read yet, which takes time.
type Listing struct {
	ID, Title, Years, Blurb string
	// Open returns the game.
	Open func() Entry
}

var listings = []Listing{
	list(midnight.Introduction(), midnight.New, midnight.Bots, midnight.Content(), midnight.Load),
	list(newcoldwar.Introduction(), newcoldwar.New, newcoldwar.Bots, newcoldwar.Content(), newcoldwar.Load),
	list(coldwar.Introduction(), coldwar.New, coldwar.Bots, coldwar.Content(), coldwar.Load),
}

func list(info rules.Info, builtIn func() rules.Game, bots func() []bot.Profile, folder fs.FS, load func(fs.FS) (rules.Game, error)) Listing {
	return listing(&info, sync.OnceValue(func() Entry {
		entry := Entry{Game: builtIn(), Bots: bots(), folder: folder, load: load}
		entry.Info().Content.Files = filesIn(folder, contentFolder)
		return entry
	}))
}

func listing(info *rules.Info, open func() Entry) Listing {
	return Listing{info.ID, info.Title, info.Years, info.Blurb, open}
}

// Listing returns one that opens this entry, with its pack if it has one.
func (e Entry) Listing() Listing { return listing(e.Info(), func() Entry { return e }) }

// Listings lists the games in the order of the title screen, and opens none.
func Listings() []Listing { return slices.Clone(listings) }

// All opens every game, in the order of the title screen.
var All = sync.OnceValue(func() (entries []Entry) {
	for _, l := range listings {
		entries = append(entries, l.Open())
	}
	return entries
})

// Find returns the game with this id, however it is capitalised, and opens no other.
func Find(id string) (Entry, error) {
	i, err := rules.Lookup("game", content.Fold(id), listings, func(l Listing) string { return l.ID })
	if err != nil {
		return Entry{}, err
	}
	return listings[i].Open(), nil
}

// Bot returns the game's bot with this id.
func (e Entry) Bot(id string) (bot.Profile, error) {
	i, err := rules.Lookup("bot", content.Fold(id), e.Bots, func(p bot.Profile) string { return p.ID })
	if err != nil {
		return bot.Profile{}, err
	}
	return e.Bots[i], nil
}
