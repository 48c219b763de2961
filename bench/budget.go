// Package bench is what the benchmarks in its folders share. They are tests behind
// the build tag "bench": `make bench` runs them, and one fails if it is over budget.
package bench

import (
	"fmt"
	"slices"
	"testing"
)

// AtMost prints a figure beside its budget, and fails the test if it is over.
func AtMost(t testing.TB, what string, got, budget float64, unit string) {
	t.Helper()
	verdict := "ok"
	if !(got <= budget) {
		verdict = "OVER"
		t.Fail()
	}
	fmt.Printf("%-56s %8.2f %-5s at most %-4g %s\n", what, got, unit, budget, verdict)
}

// Figure prints a figure that has no budget.
func Figure(what string, got float64, unit string) {
	fmt.Printf("%-56s %8.2f %s\n", what, got, unit)
}

// Median is the middle one of some samples.
func Median(samples []float64) float64 { return slices.Sorted(slices.Values(samples))[len(samples)/2] }
