package bots

import (
	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/midnight"
)

// launchChance is what the nuclear leader of the missile crisis can expect of a strategic launch (9.0). It
// counts for as much of the deck as has been played, since until the end the lead may change.
func launchChance(position rules.State) (rules.Seat, int) {
	s := midnight.TableOf(position)
	played := 100
	if !s.EndOfTurn() {
		played -= deckLeft(s)
	}
	for _, p := range midnight.Powers {
		if percent := s.LaunchChance(p); percent > 0 {
			return rules.Seat(p), bot.Certain * percent * played / (100 * 100)
		}
	}
	return 0, 0
}
