package rules

import (
	"fmt"
	"maps"
	"slices"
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

// longestName is as much of a name as an error repeats.
const longestName = 80

// Unknown is the error for a name that is not among the known ones.
func Unknown(kind, name string, known []string) error {
	if len(name) > longestName {
		name = strings.ToValidUTF8(name[:longestName], "") + "…"
	}
	return fmt.Errorf("no %s %q%s", kind, name, Advice(name, known))
}

// Advice ends the message about an unknown name: with the nearest known one, with
// all of a few, or with nothing.
func Advice(name string, known []string) string {
	const listed = 12
	nearest, best := "", len(name)/3+2
	for _, k := range known {
		if d := editDistance(strings.ToLower(name), strings.ToLower(k)); d < best && d < len(name) {
			nearest, best = k, d
		}
	}
	switch {
	case nearest != "":
		return fmt.Sprintf("; did you mean %q?", nearest)
	case len(known) > 0 && len(known) <= listed:
		return "; choose from: " + strings.Join(known, ", ")
	}
	return ""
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

// Fold turns a name as someone typed it into an id: lower case, without stray spaces.
func Fold(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), " ")) }

// FoldAll applies [Fold] to each key and value.
func FoldAll(names map[string]string) map[string]string {
	folded := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(names)) {
		folded[Fold(key)] = Fold(names[key])
	}
	return folded
}

// SlipFor returns the known name of which another is a slip of the fingers: one with the same
// first letter, and one letter added, left out or changed, or two next to each other swapped.
func SlipFor(name string, known []string) (string, bool) {
	for _, k := range known {
		if name == "" || name[0] != k[0] || len(name) > len(k)+1 {
			continue
		}
		for i := range len(name) - 1 {
			if name[:i]+name[i+1:i+2]+name[i:i+1]+name[i+2:] == k {
				return k, true
			}
		}
		if editDistance(name, k) == 1 {
			return k, true
		}
	}
	return "", false
}
