package match

import "fmt"

// Largest is the size in bytes past which a save is refused.
const Largest = 16 << 20

// Further limits on a save, each far above any real game's needs.
const (
	deepest         = 32
	mostValues      = 1_000_000
	largestSnapshot = 1 << 20
	mostCheckpoints = 1000
	// Undo points and the text of a log entry are cut to these, not refused.
	mostUndo     = 1000
	longestEntry = 2000
)

var errTooLarge = fmt.Errorf("it is larger than %d MB, the most that a save may be", Largest>>20)

// checkShape refuses JSON that is too deep or has too many values, before any memory is spent on it.
func checkShape(text []byte) error {
	depth, values, line, quoted := 0, 0, 1, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\n':
			line++
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case quoted:
		case c == '[' || c == '{':
			depth, values = depth+1, values+1
		case c == ']' || c == '}':
			depth--
		case c == ',':
			values++
		}
		if depth > deepest {
			return fmt.Errorf("line %d, byte %d: it nests more than %d deep, the most that a save may", line, i+1, deepest)
		}
		if values > mostValues {
			return fmt.Errorf("line %d, byte %d: it holds more than %d values, the most that a save may", line, i+1, mostValues)
		}
	}
	return nil
}
