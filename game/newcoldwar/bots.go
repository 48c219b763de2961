package newcoldwar

import "brinkmanship/engine/bot"

// Bots lists the computer players that can take a seat.
func Bots() []bot.Profile { return []bot.Profile{bot.Random} }
