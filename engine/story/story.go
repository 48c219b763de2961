// Package story picks from a game's log what is worth telling: the digest of a card or a turn, the event
// that takes the centre of the table, and the front page of each game turn. It knows no rule and draws nothing.
package story

import (
	"cmp"
	"slices"

	"brinkmanship/engine/rules"
)

// Story is an event with its setting. A card's headline has the weight and the places of the changes that it tells of.
type Story struct {
	rules.Entry
	// Setting is the heading of the log that it stands under, such as the card that caused it.
	Setting rules.Entry
	// Changes are what a headline tells of.
	Changes []rules.Entry
}

var topics = map[rules.EventKind]string{
	rules.Coup: "Coup", rules.War: "War", rules.Attack: "Attack", rules.ControlChanged: "Change of power",
	rules.Discovery: "Breakthrough", rules.Scored: "The balance shifts", rules.Veto: "Veto", rules.Auction: "Power vacuum",
	rules.Deal: "Diplomacy", rules.Betrayal: "Betrayal",
}

// conflicts are the kinds of event in which one side strikes at another.
var conflicts = []rules.EventKind{rules.Coup, rules.War, rules.Attack, rules.Veto, rules.Auction, rules.Betrayal}

// gist is the story's own entry or, for a headline, the first of its weightiest changes if any is notable.
func (s Story) gist() rules.Entry {
	if len(s.Changes) > 0 {
		if e := slices.MaxFunc(s.Changes, func(a, b rules.Entry) int { return cmp.Compare(a.Weight, b.Weight) }); e.Weight >= rules.Notable {
			return e
		}
	}
	return s.Entry
}

// Sort is the kind of event at the heart of the story.
func (s Story) Sort() rules.EventKind { return s.gist().Kind }

// Topic says in a word or two what sort of story it is.
func (s Story) Topic() string { return cmp.Or(topics[s.Sort()], "World affairs") }

// worth orders stories: by weight, then headlines that changed something, then conflicts and changes
// of power, then those that name a place or a thing.
func (s Story) worth() int {
	worth := 8 * int(s.Weight)
	if len(s.Changes) > 0 {
		worth += 3
	}
	if kind := s.Sort(); kind == rules.ControlChanged || slices.Contains(conflicts, kind) {
		worth += 2
	}
	return worth + min(1, len(s.About))
}

// Among lists the public events of a log, from an index on, that have at least some weight.
func Among(log []rules.Entry, from int, least rules.Importance) (stories []Story) {
	from = max(0, from)
	for _, section := range Sections(log, SectionStart(log, from)) {
		told := section.stories(from)
		stories = append(stories, slices.DeleteFunc(told, func(s Story) bool { return s.Weight < least })...)
	}
	return stories
}

// stories has one for each headline, and for each entry that no headline tells of, from an index of the log on.
func (s Section) stories(from int) (stories []Story) {
	var setting rules.Entry
	if s.Heading.Level == rules.Heading && s.Heading.Audience == 0 {
		setting = s.Heading
	}
	hasHeadline := slices.ContainsFunc(s.Lines, isHeadline)
	if s.Start > from && setting.Weight >= rules.Notable && setting.Kind != rules.GameEnded && !hasHeadline {
		stories = append(stories, Story{Entry: setting})
	}
	// telling is the index of the headline that is still gathering its changes.
	telling := -1
	for _, e := range s.Lines[min(len(s.Lines), max(0, from-s.Start)):] {
		if e.Audience != 0 || e.Kind == rules.GameEnded {
			continue
		}
		if telling >= 0 && stories[telling].endsAt(e) {
			telling = -1
		}
		switch {
		case isHeadline(e):
			e.Weight = max(e.Weight, setting.Weight)
			telling, stories = len(stories), append(stories, Story{Entry: e, Setting: setting})
		case telling < 0 || e.Weight >= rules.Notable && (e.Kind == rules.Discovery || e.Kind == rules.Scored):
			stories = append(stories, Story{Entry: e, Setting: setting})
		case !isStep(e):
			stories[telling].tellOf(e)
		}
	}
	return stories
}

func isHeadline(e rules.Entry) bool { return e.Kind == rules.Headline }

// endsAt reports whether an entry is past all that a headline tells of.
func (s *Story) endsAt(e rules.Entry) bool {
	newConflict := len(s.Changes) > 0 && e.Kind != rules.War && slices.Contains(conflicts, e.Kind)
	switch {
	case newConflict || e.Kind == rules.Auction:
		return true
	case s.Setting.Kind == rules.CardPlayed:
		// Under its own heading, a card's news goes on until a player turns to something else.
		return e.Kind == rules.Chosen && e.Weight == rules.Trivial
	case s.Seat == rules.Nobody:
		return e.Weight > rules.Trivial && (e.Kind != rules.TrackMoved || len(e.About) == 0 && e.Weight == rules.Ordinary)
	}
	return e.Kind == rules.Chosen || e.Kind == rules.CardPlayed || e.Kind == rules.Deal
}

func (s *Story) tellOf(change rules.Entry) {
	// A routine card does not become news because a track happened to cross a line.
	if s.Changes = append(s.Changes, change); topics[change.Kind] != "" || change.Weight == rules.Momentous {
		s.Weight = max(s.Weight, change.Weight)
	}
	for _, target := range change.About {
		if !s.Concerns(target) {
			s.About = append(slices.Clip(s.About), target)
		}
	}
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
