package midnight

import "brinkmanship/engine/bot"

// Bots lists the game's computer players.
func Bots() []bot.Profile { return []bot.Profile{bot.Random} }
