package story

import (
	"slices"

	"brinkmanship/engine/rules"
)

// Viewer is someone who watches a table.
type Viewer struct {
	Seat rules.Seat
	// Holders gives the seat that controlled each place before the news came.
	Holders map[string]rules.Seat
}

// Touches reports whether a story is the viewer's own doing, or comes of their card, or is about a place of theirs.
func (v Viewer) Touches(s Story) bool {
	return v.Seat >= 0 && (s.Seat == v.Seat || s.Kind == rules.Headline && s.Setting.Seat == v.Seat || v.holdsPlaceOf(s))
}

func (v Viewer) holdsPlaceOf(s Story) bool {
	return slices.ContainsFunc(s.IDs(rules.Place), func(id string) bool {
		holder, held := v.Holders[id]
		return held && holder == v.Seat
	})
}

// Centrepiece is the event, among those of a log from an index on, that should take the centre of a viewer's table.
func Centrepiece(log []rules.Entry, from int, viewer Viewer) (Story, bool) {
	rolled := slices.ContainsFunc(log[from:], func(e rules.Entry) bool { return len(e.Dice) > 0 })
	stories := slices.DeleteFunc(Among(log, from, rules.Notable), func(s Story) bool { return !viewer.stopsFor(s, rolled) })
	if best := Best(stories, 1); len(best) > 0 {
		return best[0], true
	}
	return Story{}, false
}

// stopsFor decides on a story that is at least notable. rolled is set if dice came with it.
func (v Viewer) stopsFor(s Story, rolled bool) bool {
	switch {
	case s.Level != rules.Line:
		return false
	case s.Weight == rules.Momentous || s.Kind == rules.Scored || slices.Contains(conflicts, s.Kind):
		return true
	case s.Kind == rules.Headline:
		return topics[s.Sort()] != "" || v.holdsPlaceOf(s) || rolled && (len(s.Changes) > 0 || v.Touches(s))
	case s.Kind == rules.ControlChanged:
		return rolled || s.Seat != v.Seat && v.holdsPlaceOf(s)
	}
	return len(s.Dice) > 0 && v.Touches(s)
}
