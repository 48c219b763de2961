//go:build bench && !js

package bench

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"brinkmanship/engine/testkit/budget"
	"brinkmanship/engine/testkit/need"
	"brinkmanship/game"
)

func TestModelSpeed(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for _, entry := range game.All() {
		id := entry.Info().ID
		t.Run(id, func(t *testing.T) {
			native := speed(t, entry)
			budget.AtLeast(t, id+": random decisions a second, on one core", native, 1, "M")
			out := need.WasmOutput(t, "bench", "-test.run", "^TestModelSpeed$/^"+id+"$")
			_, figure, _ := strings.Cut(out, wasmFigure)
			var wasm float64
			if _, err := fmt.Sscan(figure, &wasm); err != nil {
				t.Fatalf("Node gave no figure: %v\n%s", err, out)
			}
			budget.Figure(id+": the same in wasm, under Node", wasm, "M")
		})
	}
}
