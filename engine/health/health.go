// Package health measures whether games are worth playing: whether they stay undecided, use all of
// their rules and differ from one another. A game supplies its own measures as a [Checkup].
package health

import "brinkmanship/engine/rules"

// Checkup is one title's measures.
type Checkup struct {
	// Watch returns a watcher for one game that starts at a position.
	Watch func(opening rules.State) Watcher
	// Figures turns the sum of all games' sheets into the figures to report.
	Figures func(total Sheet) []Figure
}

// Watcher follows one game. It may see secrets, and must not change a position.
type Watcher interface {
	// Note is told of each move, chance's included, before it is made.
	Note(s rules.State, legal []rules.Move, chosen rules.Move)
	// Leader is the seat that would win if the game were scored now, or [rules.Nobody] in a tie.
	Leader(s rules.State) rules.Seat
	// Finish writes what was seen, once the game is over.
	Finish(end rules.State, sheet Sheet)
}

// Ratio is a part of a whole: games in which something happened, of those in which it could.
type Ratio struct{ Part, Whole int }

// Value is the part over the whole, or 0 if there is no whole.
func (r Ratio) Value() float64 { return float64(r.Part) / float64(max(1, r.Whole)) }

// Sheet holds ratios by name. They are whole numbers, so their sums do not depend on the order of games.
type Sheet map[string]Ratio

// Add adds to a ratio.
func (s Sheet) Add(name string, part, whole int) {
	s[name] = Ratio{s[name].Part + part, s[name].Whole + whole}
}

// Count notes one chance for something to happen, and whether it did.
func (s Sheet) Count(name string, happened bool) {
	if happened {
		s.Add(name, 1, 1)
	} else {
		s.Add(name, 0, 1)
	}
}

// Figure is one line of a report.
type Figure struct {
	// ID is stable, for programs, and Title says what is measured.
	ID, Title string
	Ratio
	// Average is set if the ratio is a number for each game, and not a share.
	Average bool
	// Wanted says what a healthy game shows, such as "at most 15%". It may be empty.
	Wanted string
}
