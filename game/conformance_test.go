package game

import (
	"flag"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/conformance"
	"brinkmanship/engine/testkit/need"
)

var (
	soak   = flag.Int("soak", 0, "random games of each scenario for TestSoak")
	native = flag.String("native", "", "the native build's fingerprints, given to the WebAssembly build")
)

func eachScenario(t *testing.T, test func(t *testing.T, entry Entry, setups []rules.Setup)) {
	for _, entry := range All() {
		for _, scenario := range entry.Info().Scenarios {
			t.Run(entry.Info().ID+"/"+scenario.ID, func(t *testing.T) {
				t.Parallel()
				test(t, entry, conformance.Setups(scenario))
			})
		}
	}
}

// lightTrial is one of a scenario's games in which only some moves are checked in full.
func lightTrial(entry Entry, setups []rules.Setup, i int) conformance.Trial {
	return conformance.Trial{Game: entry.Game, Setup: setups[i%len(setups)], Seed: uint64(1 + i), Stride: 40}
}

func TestConformance(t *testing.T) {
	eachScenario(t, func(t *testing.T, entry Entry, setups []rules.Setup) { lightTrial(entry, setups, 0).Test(t) })
}

// Each scenario gets one game in which every move is checked in full, and lighter
// ones for each way of changing its options.
func TestLong_ConformanceAtEveryMoveAndWithEveryOption(t *testing.T) {
	eachScenario(t, func(t *testing.T, entry Entry, setups []rules.Setup) {
		conformance.Trial{Game: entry.Game, Setup: setups[0]}.Test(t)
		for i := 1; i < max(len(setups), 6); i++ {
			lightTrial(entry, setups, i).Test(t)
		}
	})
}

func TestSoak(t *testing.T) {
	if *soak == 0 {
		t.Skip("make soak runs this")
	}
	eachScenario(t, func(t *testing.T, entry Entry, setups []rules.Setup) {
		for i := 0; i < *soak && !t.Failed(); i++ {
			conformance.Trial{Game: entry.Game, Setup: setups[i%len(setups)], Seed: uint64(1000 + i), Stride: 500}.Test(t)
			if (i+1)%100 == 0 {
				t.Logf("%d games", i+1)
			}
		}
	})
}

// The native test runs itself again as WebAssembly, and passes on what it found.
func TestLong_NativeAndWasmAgree(t *testing.T) {
	if runtime.GOOS != "js" {
		need.Node.Path(t)
	} else if *native == "" {
		t.Skip("the native build of this test runs it")
	}
	var names, prints []string
	add := func(entry Entry, scenario string, opener bot.Profile) {
		config := rules.Config{Setup: rules.Setup{Scenario: scenario}, Seed: 1<<63 + 7}
		fingerprint, err := conformance.Fingerprint(entry.Game, config, opener.Play, 20)
		if err != nil {
			t.Fatal(err)
		}
		names, prints = append(names, fmt.Sprint(entry.Info().ID, " ", scenario, ", opened by ", opener.ID)), append(prints, fingerprint)
	}
	for _, entry := range All() {
		for _, scenario := range entry.Info().Scenarios {
			add(entry, scenario.ID, bot.Random)
		}
		for _, profile := range entry.Bots {
			add(entry, entry.Info().Scenarios[0].ID, profile)
		}
	}
	if runtime.GOOS != "js" {
		need.Wasm(t, "-test.run=^"+t.Name()+"$", "-native="+strings.Join(prints, ","))
		return
	}
	for i, want := range strings.Split(*native, ",") {
		if prints[i] != want {
			t.Errorf("%s: the saves differ between native and WebAssembly", names[i])
		}
	}
}

func TestEveryExpertHasLearnedAllItsFeatures(t *testing.T) {
	eachGame(t, func(t *testing.T, entry Entry) {
		e := must(entry.Bot("expert"))(t).Expert
		if _, stale, err := e.Features.Read(e.File); err != nil || stale != nil {
			t.Errorf("run brink train, for the weights lack %v: %v", stale, err)
		}
	})
}
