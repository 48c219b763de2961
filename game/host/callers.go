//go:build !js

package host

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// callers keeps each network address within its limits.
type callers struct {
	limits Limits

	mu          sync.Mutex
	byAddress   map[string]*caller
	connections int
	swept       time.Time
}

type caller struct {
	connections  int
	calls, games *rate.Limiter
}

// rested reports whether the caller stands as one who has never called.
func (c *caller) rested() bool {
	return c.connections == 0 && c.calls.Tokens() >= float64(c.calls.Burst()) && c.games.Tokens() >= float64(c.games.Burst())
}

func (c *callers) find(address string) *caller {
	if time.Since(c.swept) > time.Minute {
		c.swept = time.Now()
		maps.DeleteFunc(c.byAddress, func(_ string, known *caller) bool { return known.rested() })
	}
	if c.byAddress[address] == nil {
		c.byAddress[address] = &caller{
			calls: rate.NewLimiter(rate.Limit(c.limits.CallsASecond), c.limits.ConnectionsFromAddress),
			games: rate.NewLimiter(rate.Every(time.Hour/time.Duration(c.limits.GamesAnHour)), c.limits.GamesAnHour),
		}
	}
	return c.byAddress[address]
}

// arrive reports whether an address may open another connection. If so, leave must follow.
func (c *callers) arrive(address string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	known := c.find(address)
	if c.connections >= c.limits.Connections || known.connections >= c.limits.ConnectionsFromAddress || !known.calls.Allow() {
		return false
	}
	c.connections++
	known.connections++
	return true
}

func (c *callers) leave(address string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.connections--
	c.find(address).connections--
}

// makesGame reports whether an address may make another game.
func (c *callers) makesGame(address string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.find(address).games.Allow()
}
