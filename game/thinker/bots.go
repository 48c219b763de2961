package thinker

import (
	"brinkmanship/engine/match"
	"brinkmanship/engine/referee"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

// Bots are one game's, as a referee uses them.
type Bots struct{ Entry game.Entry }

// Check returns an error unless a player is a person or one of the bots.
func (b Bots) Check(player string) error { return b.Entry.CheckPlayer(player) }

// Default is the bot that takes over a seat that is given up.
func (b Bots) Default() (id, name string) {
	return b.Entry.DefaultBot(), b.Entry.PlayerName(b.Entry.DefaultBot())
}

// Move is [Start].
func (b Bots) Move(m *match.Match, bot string) referee.Thought { return Start(b.Entry, m, bot) }

// Hint is [Hint].
func (b Bots) Hint(m *match.Match) referee.Thought { return Hint(b.Entry, m) }

// Chances is each seat's chance to win, by what one knows.
func (b Bots) Chances(m *match.Match, viewer rules.Seat) []float64 {
	return CoachFor(b.Entry).ChancesFor(m.State(), viewer)
}

// Review is [Review].
func (b Bots) Review(m *match.Match, who rules.Seat) referee.Reviewer { return Review(m, who) }
