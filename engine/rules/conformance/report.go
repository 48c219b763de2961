package conformance

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"
)

// Test runs the trial. On a fault it fails the test, prints a save that reproduces
// it, and writes that save with its history to a temporary file.
func (t Trial) Test(tb testing.TB) {
	tb.Helper()
	failure := t.Check()
	if failure == nil {
		return
	}
	about := fmt.Sprintf("%s, scenario %s, seed %d", t.Game.Info().ID, t.Setup.Scenario, t.Seed)
	for _, id := range slices.Sorted(maps.Keys(t.Setup.Options)) {
		about += fmt.Sprintf(", %s=%s", id, t.Setup.Options[id])
	}
	tb.Errorf("%s: %v", about, failure)
	if failure.Save == nil {
		return
	}
	position, _, _ := bytes.Cut(failure.Save, []byte(`,"moves":[`))
	tb.Logf("save, without its history: %s}", position)
	file, err := os.CreateTemp("", t.Game.Info().ID+"-fault-*.json")
	if err == nil {
		defer file.Close()
		_, err = file.Write(failure.Save)
	}
	if err != nil {
		tb.Logf("the whole save could not be written: %v", err)
		return
	}
	tb.Logf("whole save: %s", file.Name())
}
