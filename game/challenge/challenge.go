// Package challenge holds the challenges: each is a set position, a side to play, and goals to meet by the end of a turn.
// They are data, in one file for each game. The package attempt plays one, and screens need only this.
package challenge

import (
	"embed"
	"sync"

	"github.com/BurntSushi/toml"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
	"brinkmanship/game"
)

//go:embed *.toml
var files embed.FS

// Challenge is one of them.
type Challenge struct {
	ID, Title string
	// Picture is the theme of a poster, or a game and one of its cards that has a picture of its own.
	Picture string
	// Summary is one line for the list, and Briefing the paragraphs that open the challenge.
	Summary  string
	Briefing []string
	// Game is its file's name. Side is the id of the person's seat, and Opponent that of the bot in every other.
	Game           string `toml:"-"`
	Scenario       string
	Options        map[string]string
	Side, Opponent string
	// LastTurn is the one at whose end the goals are judged.
	LastTurn int    `toml:"last-turn"`
	Goals    []Goal `toml:"goal"`
	// Position is laid over the snapshot of the scenario's opening. Tables are merged, and any other value replaces the one beneath.
	Position map[string]any
	// World is the position that all the challenges of its file share. It is laid first.
	World map[string]any `toml:"-"`
}

// Goal is something that must be so at a challenge's end. It asks for all the things that it sets, and reads only public facts.
type Goal struct {
	// Text says it to the player, as a command.
	Text string
	// Hold lists places that the side must control, and Deny places that no other seat may. Least is how many of them, if not all.
	Hold, Deny []string
	Least      int
	// Lead is the least by which the side's score must pass every other's. It may be 0 or less.
	Lead *int
	// Win asks for the game itself. Until that is over, it counts as met while the side is ahead.
	Win bool
	// Dial names a panel and one of its dials, as an adjustment does. It must be at or above From, and at or below To.
	Dial     string
	From, To string
}

// All lists them by game, in the order of their files.
var All = sync.OnceValue(func() (all []*Challenge) {
	for _, listing := range game.Listings() {
		var file struct {
			Position  map[string]any
			Challenge []*Challenge
		}
		text, err := files.ReadFile(listing.ID + ".toml")
		if err == nil {
			err = toml.Unmarshal(text, &file)
		}
		if err != nil {
			panic("challenge: " + err.Error())
		}
		for _, c := range file.Challenge {
			c.Game, c.World, all = listing.ID, file.Position, append(all, c)
		}
	}
	return all
})

// Find returns the challenge with an id.
func Find(id string) (*Challenge, error) {
	i, err := rules.Lookup("challenge", id, All(), func(c *Challenge) string { return c.ID })
	if err != nil {
		return nil, err
	}
	return All()[i], nil
}

// Deadline says when the goals are judged.
func (c *Challenge) Deadline() string { return "at the end of " + words.Turn(c.LastTurn) }
