package midnight

import "brinkmanship/engine/bot"

// EasyBot is set by the external tests, which alone may import the bots.
var EasyBot bot.Profile
