// Package settings holds what lasts from one game to the next, and keeps it in a store.
package settings

import "time"

// Settings are a player's preferences.
type Settings struct {
	Speed    Speed `json:"speed"`
	ShowOdds bool  `json:"showOdds"`
	// ShowChances puts a bar with the chances to win on the table.
	ShowChances bool `json:"showChances,omitempty"`
	// Size is that of the interface, in percent. Zero means 100.
	Size  int  `json:"size,omitempty"`
	Muted bool `json:"muted,omitempty"`
	// NoFrontPages keeps the newspaper from opening by itself.
	NoFrontPages bool `json:"noFrontPages,omitempty"`
	// Motion is "on" or "off", or empty to follow the system's preference.
	Motion string `json:"motion,omitempty"`
	// Orders holds standing orders under "game/seat".
	Orders map[string]map[string]string `json:"orders,omitempty"`
	// OnTable is the id of the save that was open last, unless its players left it.
	OnTable string `json:"onTable,omitempty"`
	// BuiltIn holds the games, by id, for which the built-in content was chosen over the pack loaded last.
	BuiltIn map[string]bool `json:"builtIn,omitempty"`
}

// SetOrder changes a standing order. Its owner is "game/seat".
func (s *Settings) SetOrder(owner, order, value string) {
	if s.Orders == nil {
		s.Orders = map[string]map[string]string{}
	}
	if s.Orders[owner] == nil {
		s.Orders[owner] = map[string]string{}
	}
	s.Orders[owner][order] = value
}

// The interface has a size from SmallestSize to LargestSize, in percent.
const SmallestSize, LargestSize = 90, 200

// Percent is the size of the interface.
func (s *Settings) Percent() int {
	if s.Size < SmallestSize || s.Size > LargestSize {
		return 100
	}
	return s.Size
}

// Moves reports whether things may move on a system that does or does not ask for less motion.
func (s *Settings) Moves(reduced bool) bool { return s.Motion == "on" || s.Motion != "off" && !reduced }

// Speed is how fast the moves that make themselves go by.
type Speed string

// The speeds.
const (
	Slow    Speed = "slow"
	Normal  Speed = "normal"
	Fast    Speed = "fast"
	Instant Speed = "instant"
)

// Speeds lists the speeds from the slowest.
var Speeds = []Speed{Slow, Normal, Fast, Instant}

// Scale turns a time at normal speed into one at this speed.
func (s Speed) Scale(d time.Duration) time.Duration {
	switch s {
	case Slow:
		return 2 * d
	case Fast:
		return d / 3
	case Instant:
		return 0
	}
	return d
}
