package newcoldwar

import (
	"testing"

	"brinkmanship/engine/rules"
)

// 5.1
func TestObjectivesLoomOnlyWhileTheyCanEndTheGame(t *testing.T) {
	const two = "us: declared two-canals; china: declared respected-partner"
	for position, want := range map[string]string{
		"turn 8; us: declared two-canals": "The US is one objective from winning.",
		"turn 8; " + two:                  "The US and China are each one objective from winning.",
		"turn 9; " + two:                  "Whoever has the most VP after turn 9 wins.",
	} {
		g := setUp(t, position)
		g.Equal("what looms first at "+position, g.View(rules.Nobody).(*View).Standing().Looming[0], want)
	}
}
