package newcoldwar

import "brinkmanship/engine/rules"

// Home is the id of a power's homeland on the map.
func (b *Board) Home(seat rules.Seat) string { return homePrefix + powers[b.powerAt(seat)].id }
