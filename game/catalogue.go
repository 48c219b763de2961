// Package game is the catalogue of games and their bots.
package game

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
	"brinkmanship/game/coldwar"
	coldwarbots "brinkmanship/game/coldwar/bots"
	"brinkmanship/game/midnight"
	midnightbots "brinkmanship/game/midnight/bots"
	"brinkmanship/game/newcoldwar"
	newcoldwarbots "brinkmanship/game/newcoldwar/bots"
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
	list(midnight.Introduction(), midnight.New, midnightbots.All, midnight.Content(), midnight.Load),
	list(newcoldwar.Introduction(), newcoldwar.New, newcoldwarbots.All, newcoldwar.Content(), newcoldwar.Load),
	list(coldwar.Introduction(), coldwarbots.Adviser.New, coldwarbots.All, coldwar.Content(), coldwarbots.Adviser.Load),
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

// CheckPlayer returns an error unless a player is [rules.Human] or one of the game's bots.
func (e Entry) CheckPlayer(player string) error {
	if _, err := e.Bot(player); player != rules.Human && err != nil {
		return fmt.Errorf("a seat takes %q or a bot: %w", rules.Human, err)
	}
	return nil
}

// PrintedBot stands in a record for an opponent that the rules themselves play.
const PrintedBot = "printed bots"

// PlayerName is what the screen calls whoever fills a seat.
func (e Entry) PlayerName(player string) string {
	if profile, err := e.Bot(player); err == nil {
		return profile.Title + " bot"
	}
	return "Human"
}

// DefaultBot is the id of the one that fills a seat unless another is chosen.
func (e Entry) DefaultBot() string {
	if usual, err := e.Bot("normal"); err == nil {
		return usual.ID
	}
	return e.Bots[0].ID
}

// DefaultConfig seats one person against the usual bot, with a random seed.
func (e Entry) DefaultConfig(scenario *rules.Scenario) rules.Config {
	players := slices.Repeat([]string{e.DefaultBot()}, scenario.Players())
	players[0] = rules.Human
	return rules.Config{Setup: rules.Setup{Scenario: scenario.ID, Options: map[string]string{}}, Seed: rand.Uint64(), Players: players}
}

// Expert is the bot that knows the game's odds. Every game of the catalogue has one.
func (e Entry) Expert() *bot.Expert {
	return e.Bots[slices.IndexFunc(e.Bots, func(p bot.Profile) bool { return p.Expert != nil })].Expert
}
