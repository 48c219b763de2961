package coldwar_test

import (
	"brinkmanship/game/coldwar"
	"brinkmanship/game/coldwar/bots"
)

// The rules cannot import their bots, even in a test, so those that play whole games get them from here.
func init() { coldwar.TestPlayers, coldwar.TestAdviser = bots.All(), bots.Adviser }
