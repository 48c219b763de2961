package coach

import (
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/rules"
)

// contrast explains a move that shows nothing of its own by what it avoids: the terms of
// what could be done instead. Among many moves alike, it falls back on what the choice is about.
func (seen foresight) contrast(onward bool) string {
	rivals := seen.rivalsIn(rules.Main)
	if len(rivals) == 0 && onward {
		rivals = seen.rivalsIn(rules.Side)
	}
	switch {
	case len(rivals) == 0 && onward:
		return "Nothing else can be done here."
	case len(rivals) == 0 || len(rivals) > 1 && !onward:
		return strings.TrimSpace("The coach rates it above the other moves. " + seen.about)
	}
	rival := rivals[0]
	lead := fmt.Sprintf("Better than “%s”", rival.Label)
	if len(rivals) > 1 {
		lead = fmt.Sprintf("Better than any move such as “%s”", rival.Label)
	}
	if rival.Percent > 0 {
		lead += fmt.Sprintf(" at %d%%", rival.Percent)
	}
	if len(rival.Details) == 0 {
		return lead + "."
	}
	return lead + " (" + clipped(rival.Details, longestReason-len(lead)) + ")."
}

func (seen foresight) rivalsIn(role rules.Role) []rules.Choice {
	return slices.DeleteFunc(slices.Clone(seen.rivals), func(c rules.Choice) bool { return c.Role != role })
}

// clipped joins a move's terms, in order and as far as they fit in some letters.
func clipped(terms []string, room int) (line string) {
	for _, term := range terms {
		if line != "" && !strings.HasSuffix(line, ": ") && len(line)+len(term) > room {
			break
		}
		if line += strings.TrimSuffix(term, "."); strings.HasSuffix(term, ":") {
			line += " "
		} else {
			line += "; "
		}
	}
	return strings.TrimRight(line, "; ")
}
