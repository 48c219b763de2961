package rules

import (
	"fmt"
	"strings"
)

// Lookup returns the index of the item called name. Its error names the kind of
// thing sought and suggests the nearest name.
func Lookup[T any](kind, name string, items []T, nameOf func(T) string) (int, error) {
	for i := range items {
		if nameOf(items[i]) == name {
			return i, nil
		}
	}
	names := make([]string, len(items))
	for i := range items {
		names[i] = nameOf(items[i])
	}
	return 0, Unknown(kind, name, names)
}

// Unknown is the error for a name that is not among the known ones.
func Unknown(kind, name string, known []string) error {
	const longest, listed = 80, 12
	if len(name) > longest {
		name = name[:longest] + "…"
	}
	nearest, best := "", len(name)/3+2
	for _, k := range known {
		if d := editDistance(strings.ToLower(name), k); d < best && d < len(name) {
			nearest, best = k, d
		}
	}
	switch {
	case nearest != "":
		return fmt.Errorf("no %s %q; did you mean %q?", kind, name, nearest)
	case len(known) > 0 && len(known) <= listed:
		return fmt.Errorf("no %s %q; choose from: %s", kind, name, strings.Join(known, ", "))
	}
	return fmt.Errorf("no %s %q", kind, name)
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			swap := diagonal
			if a[i] != b[j] {
				swap++
			}
			diagonal = row[j+1]
			row[j+1] = min(swap, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
