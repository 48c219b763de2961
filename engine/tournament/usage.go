package tournament

import (
	"cmp"
	"slices"
	"strings"

	"brinkmanship/engine/rules"
)

// The kinds of [Subject] that are not a kind of target.
const (
	Action = "action"
	Drawn  = "drawn"
)

// Subject is a card, a technology or an action, as moves name it.
type Subject struct {
	// Kind is [Action], [Drawn], or the kind of a move's target.
	Kind string
	Name string
}

// Use is what became of a subject in the finished games.
type Use struct {
	Subject
	// Offered counts the decisions at which it was legal, and Taken those at which it was chosen.
	Offered, Taken int
	// Games counts the games in which it was taken, once for each seat that took it.
	Games int
	// Share is the part of those games that the seat won, and Par the part that the same
	// seats won of all games. Neither is set for what chance drew.
	Share, Par float64
	// Wins is set for what chance drew: each seat's share of the games in which it came up.
	Wins []float64
}

// subjectsOf says what a legal move is an instance of. Places and numbers are left out, so
// that all coups count as one action. A move on a card counts for the card and for its verb.
func subjectsOf(s rules.State, m rules.Move, name string) []Subject {
	choice := s.Describe(m)
	words := slices.DeleteFunc(strings.Fields(name), func(word string) bool { return strings.Trim(word, "0123456789") == "" })
	plain, verb := strings.Join(words, " "), Subject{Action, strings.ToLower(choice.Verb)}
	switch chance := s.Actor() == rules.Chance; {
	case chance && len(words) > 1 && choice.Target.Kind != rules.Place:
		return []Subject{{Drawn, plain}}
	case chance || choice.Role == rules.Pass || choice.Role == rules.Done:
		return nil
	case choice.Target.Kind == "":
		return []Subject{{Action, plain}}
	case choice.Target.Kind == rules.Place:
		return []Subject{verb}
	}
	return []Subject{verb, {string(choice.Target.Kind), name}}
}

// gameUsage follows one game.
type gameUsage struct {
	// named holds the subjects of each move met so far, by its name.
	named   map[string][]*entry
	entries map[Subject]*entry
	moves   int
}

type entry struct {
	offered, taken int
	// lastOffer is the number of the move at which it was last counted as offered.
	lastOffer int
	// takers stays zero, which is everyone, for what chance drew.
	takers rules.Audience
}

func newGameUsage() *gameUsage {
	return &gameUsage{named: map[string][]*entry{}, entries: map[Subject]*entry{}}
}

// note records a choice among the legal moves, before it is made.
func (d *gameUsage) note(s rules.State, moves []rules.Move, chosen rules.Move) {
	d.moves++
	for _, m := range moves {
		for _, e := range d.entriesOf(s, m) {
			if e.lastOffer != d.moves {
				e.offered, e.lastOffer = e.offered+1, d.moves
			}
			if m == chosen {
				if e.taken++; s.Actor() != rules.Chance {
					e.takers |= rules.Only(s.Actor())
				}
			}
		}
	}
}

func (d *gameUsage) entriesOf(s rules.State, m rules.Move) []*entry {
	name := s.Name(m)
	entries, met := d.named[name]
	if !met {
		for _, subject := range subjectsOf(s, m, name) {
			if d.entries[subject] == nil {
				d.entries[subject] = new(entry)
			}
			entries = append(entries, d.entries[subject])
		}
		d.named[name] = entries
	}
	return entries
}

// wholePoint can be split evenly among up to eight winners. Sums of whole numbers
// do not depend on the order in which games finish.
const wholePoint = 840

// usage adds up the usage of many games.
type usage struct {
	seats    int
	accounts map[Subject]*account
}

type account struct {
	offered, taken int
	// games and points are indexed by seat.
	games, points []int
}

func (u *usage) add(d *gameUsage, result rules.Result) {
	for subject, e := range d.entries {
		a := u.accounts[subject]
		if a == nil {
			a = &account{games: make([]int, u.seats), points: make([]int, u.seats)}
			u.accounts[subject] = a
		}
		a.offered, a.taken = a.offered+e.offered, a.taken+e.taken
		for seat := range rules.Seat(u.seats) {
			if e.taken > 0 && e.takers.Includes(seat) {
				if a.games[seat]++; slices.Contains(result.Winners, seat) {
					a.points[seat] += wholePoint / len(result.Winners)
				}
			}
		}
	}
}

// uses lists the subjects by kind and name.
func (u *usage) uses(tally Tally) []Use {
	var uses []Use
	for subject, a := range u.accounts {
		use := Use{Subject: subject, Offered: a.offered, Taken: a.taken}
		for seat, games := range a.games {
			won := float64(a.points[seat]) / wholePoint
			if subject.Kind == Drawn {
				use.Games, use.Wins = games, append(use.Wins, won/float64(max(1, games)))
				continue
			}
			use.Games, use.Share = use.Games+games, use.Share+won
			use.Par += float64(games) * tally.Wins[seat] / float64(tally.Finished)
		}
		use.Share, use.Par = use.Share/float64(max(1, use.Games)), use.Par/float64(max(1, use.Games))
		uses = append(uses, use)
	}
	slices.SortFunc(uses, func(a, b Use) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name)) })
	return uses
}
