package midnight_test

import (
	"brinkmanship/game/midnight"
	"brinkmanship/game/midnight/bots"
)

func init() { midnight.EasyBot = bots.All()[1] }
