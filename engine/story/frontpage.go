package story

import (
	"fmt"
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// storiesOnPage is the lead story and those beneath it.
const storiesOnPage = 4

// FrontPage is the news of one game turn.
type FrontPage struct {
	// Stories start with the lead. A quiet turn may have none.
	Stories []Story
	// Before and After are how the game stood at the turn's start and at its end.
	Before, After rules.Standing
}

// Dateline names the turn, and its years if it has any.
func (p FrontPage) Dateline() string { return Dateline(p.Before) }

// Dateline names a standing's turn, and its years if it has any.
func Dateline(s rules.Standing) string {
	if s.Period == "" {
		return words.TurnTitle(s.Turn)
	}
	return words.TurnTitle(s.Turn) + " · " + s.Period
}

// FrontPages makes a page for each turn that has ended, and one for the turn under way, which
// ends at the standing now. chronicle is how the game stood at the start of each turn.
func FrontPages(log []rules.Entry, chronicle []rules.Standing, now rules.Standing) []FrontPage {
	var pages []FrontPage
	// The turns are counted from the last, because the log of an old save does not mark its earlier ones.
	end, after := len(log), now
	for _, before := range slices.Backward(chronicle) {
		start := end - 1
		for start >= 0 && log[start].Kind != rules.TurnBegun {
			start--
		}
		if start < 0 || before.Turn == 0 {
			break
		}
		stories := Best(slices.DeleteFunc(Among(log[start:end], 0, rules.Ordinary), needsContext), storiesOnPage)
		pages = append(pages, FrontPage{stories, before, after})
		end, after = start, before
	}
	slices.Reverse(pages)
	return pages
}

// needsContext reports whether a story names nothing, and so would make no sense away from the log.
func needsContext(s Story) bool {
	return len(s.About) == 0 && s.Weight < rules.Momentous && s.Kind != rules.Headline
}

// Points writes a number of a standing's points.
func Points(s rules.Standing, points int) string {
	if points == 1 {
		return "1 " + s.Unit
	}
	return words.Figure(points) + " " + s.Units
}

// Lead says who is ahead, and by how much.
func Lead(s rules.Standing, seats []rules.SeatInfo) string {
	leader, margin := s.Leader()
	if leader == rules.Nobody {
		return "Nobody leads."
	}
	return fmt.Sprintf("%s leads by %s.", seats[leader].Name, Points(s, margin))
}

// ChangesLead reports whether the turn ended with a new leader.
func (p FrontPage) ChangesLead() bool {
	was, _ := p.Before.Leader()
	leader, _ := p.After.Leader()
	return leader != rules.Nobody && leader != was
}

// Lead says who is ahead at the end of the turn, and whether that is new.
func (p FrontPage) Lead(seats []rules.SeatInfo) string {
	if !p.ChangesLead() {
		return Lead(p.After, seats)
	}
	leader, margin := p.After.Leader()
	return fmt.Sprintf("%s takes the lead, by %s.", seats[leader].Name, Points(p.After, margin))
}

// TurningPoint returns the index of the page after which a seat led for good, if it was not ahead from the start.
func TurningPoint(pages []FrontPage, winner rules.Seat) (int, bool) {
	for i, page := range slices.Backward(pages) {
		if leader, _ := page.After.Leader(); leader != winner {
			break
		}
		if leader, _ := page.Before.Leader(); leader != winner {
			return i, true
		}
	}
	return 0, false
}

// Departures lists at most so many of the ways in which a game parted from history: the first, and then others evenly through its turns.
func Departures(pages []FrontPage, most int) (chosen []rules.Departure) {
	var all []rules.Departure
	for _, page := range pages {
		for _, d := range page.After.Departures {
			if d.Turn == page.Before.Turn {
				all = append(all, d)
			}
		}
	}
	for i := range min(most, len(all)) {
		chosen = append(chosen, all[i*len(all)/min(most, len(all))])
	}
	return chosen
}
