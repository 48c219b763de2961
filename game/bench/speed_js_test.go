//go:build bench

package bench

import (
	"fmt"
	"testing"

	"brinkmanship/game"
)

// TestModelSpeed reports to its native namesake, which runs it under Node.
func TestModelSpeed(t *testing.T) {
	for _, entry := range game.All() {
		t.Run(entry.Info().ID, func(t *testing.T) { fmt.Println(wasmFigure, speed(t, entry)) })
	}
}
