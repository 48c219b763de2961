// Package budget is what the benchmarks in its folders share. They are tests behind
// the build tag "bench": `make bench` runs them, and one fails if it is over budget.
package budget

import (
	"fmt"
	"slices"
	"testing"
)

// AtMost prints a figure beside its budget, and fails the test if it is over.
func AtMost(t testing.TB, what string, got, budget float64, unit string) {
	t.Helper()
	judge(t, got <= budget, "OVER", what, got, unit, "at most", budget)
}

// AtLeast prints a figure beside its target, and fails the test if it is under.
func AtLeast(t testing.TB, what string, got, target float64, unit string) {
	t.Helper()
	judge(t, got >= target, "UNDER", what, got, unit, "at least", target)
}

func judge(t testing.TB, met bool, verdict, what string, got float64, unit, bound string, limit float64) {
	if met {
		verdict = "ok"
	} else {
		t.Fail()
	}
	fmt.Printf("%-56s %8.2f %-5s %s %-4g %s\n", what, got, unit, bound, limit, verdict)
}

// Figure prints a figure that has no budget.
func Figure(what string, got float64, unit string) {
	fmt.Printf("%-56s %8.2f %s\n", what, got, unit)
}

// Median is the middle one of some samples.
func Median(samples []float64) float64 { return slices.Sorted(slices.Values(samples))[len(samples)/2] }
