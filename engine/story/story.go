// Package story picks from a game's log what is worth telling: the event that takes the centre
// of the table, and the front page of each game turn. It knows no rule and draws nothing.
package story

import (
	"cmp"
	"slices"

	"brinkmanship/engine/rules"
)

// Story is an event with its setting.
type Story struct {
	rules.Entry
	// Setting is the heading of the log that it stands under, such as the card that caused it.
	Setting rules.Entry
}

var topics = map[rules.EventKind]string{
	rules.Coup: "Coup", rules.War: "War", rules.Attack: "Attack", rules.ControlChanged: "Change of power",
	rules.Discovery: "Breakthrough", rules.Scored: "The balance shifts", rules.Veto: "Veto", rules.Auction: "Power vacuum",
	rules.Deal: "Diplomacy", rules.Betrayal: "Betrayal",
}

// Topic says in a word or two what sort of story it is.
func (s Story) Topic() string { return cmp.Or(topics[s.Kind], "World affairs") }

// worth orders stories: by weight, then conflicts and changes of power, then those that name a place or a thing.
func (s Story) worth() int {
	worth := 4 * int(s.Weight)
	if s.Kind != rules.Scored && s.Kind != rules.Discovery && s.Kind != rules.Deal && topics[s.Kind] != "" {
		worth += 2
	}
	return worth + min(1, len(s.About))
}

// Among lists the public events of a log, from an index on, that have at least some weight.
func Among(log []rules.Entry, from int, least rules.Importance) (stories []Story) {
	var setting rules.Entry
	for i, e := range log {
		switch {
		case e.Audience != 0 || e.Kind == rules.GameEnded:
		case e.Level == rules.Chapter:
			setting = rules.Entry{}
		case e.Level == rules.Heading:
			if i >= from && e.Weight >= max(least, rules.Notable) {
				stories = append(stories, Story{Entry: e})
			}
			setting = e
		case i >= from && e.Weight >= least:
			stories = append(stories, Story{e, setting})
		}
	}
	return stories
}

// Best returns so many of the weightiest stories, from the first. It takes one story about each
// thing, the latest of equals, so that a war is told by its end and not three times over.
func Best(stories []Story, count int) (best []Story) {
	ranked := slices.Clone(stories)
	slices.Reverse(ranked)
	slices.SortStableFunc(ranked, func(a, b Story) int { return b.worth() - a.worth() })
	for _, s := range ranked {
		told := slices.ContainsFunc(best, func(other Story) bool {
			sameThing := len(s.About) > 0 && other.Concerns(s.About[0])
			return sameThing || s.Text == other.Text || len(s.About) == 0 && s.Kind == other.Kind
		})
		if !told && len(best) < count {
			best = append(best, s)
		}
	}
	return best
}

// alwaysStaged are the kinds of event that take the centre even when they are only notable.
var alwaysStaged = []rules.EventKind{rules.Coup, rules.Veto, rules.Betrayal, rules.Auction}

// Centrepiece is the event, among those of a log from an index on, that should take the centre of a viewer's
// table. It is momentous, or dramatic by its kind, or a change of power by dice, or the viewer's own notable roll.
func Centrepiece(log []rules.Entry, from int, viewer rules.Seat) (Story, bool) {
	rolled := slices.ContainsFunc(log[from:], func(e rules.Entry) bool { return len(e.Dice) > 0 })
	stories := slices.DeleteFunc(Among(log, from, rules.Notable), func(s Story) bool {
		byDice := rolled && (s.Kind == rules.ControlChanged || viewer >= 0 && s.Seat == viewer && len(s.Dice) > 0)
		staged := s.Weight == rules.Momentous || slices.Contains(alwaysStaged, s.Kind) || byDice
		return s.Level != rules.Line || !staged
	})
	if best := Best(stories, 1); len(best) > 0 {
		return best[0], true
	}
	return Story{}, false
}
