package match

import "brinkmanship/engine/rules"

// Shake restarts the dice from a number. Called with a fresh one before every roll and draw, it leaves
// nothing in the seed or in earlier rolls from which to tell the next.
func (m *Match) Shake(entropy uint64) { m.rng = rules.Rand(entropy) }
