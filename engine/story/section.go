package story

import (
	"slices"

	"brinkmanship/engine/rules"
)

// Section is a heading of the log with the lines beneath it: one card, or one player's turn.
type Section struct {
	// Heading is the zero entry for lines that come before any.
	Heading rules.Entry
	Lines   []rules.Entry
	// Start is the index in the log of its first line.
	Start int
}

// SectionStart returns the index of the heading at or before an index of the log, or 0 if there is none.
func SectionStart(log []rules.Entry, index int) int {
	index = min(index, len(log)-1)
	for index > 0 && log[index].Level == rules.Line {
		index--
	}
	return max(0, index)
}

// Sections splits a log, from an index on, at its headings.
func Sections(log []rules.Entry, from int) (sections []Section) {
	for from < len(log) {
		var s Section
		if log[from].Level != rules.Line {
			s.Heading, from = log[from], from+1
		}
		for s.Start = from; from < len(log) && log[from].Level == rules.Line; {
			from++
		}
		s.Lines = log[s.Start:from]
		sections = append(sections, s)
	}
	return sections
}

// isStep reports whether an entry tells how something came about, and not what did: a roll, a choice, a standing order or bookkeeping.
func isStep(e rules.Entry) bool {
	return e.Weight < rules.Notable && !isHeadline(e) && (e.Weight == rules.Trivial || e.Kind == rules.Chosen || e.ByOrder() || len(e.Dice) > 0)
}

// Steps are the lines that [Section.Summary] leaves out.
func (s Section) Steps() []rules.Entry {
	return slices.DeleteFunc(slices.Clone(s.Lines), func(e rules.Entry) bool { return !isStep(e) })
}

// Summary tells a section by its headlines and by paragraphs of what changed. A notable card leads with its first headline.
func (s Section) Summary() (summary []rules.Entry) {
	news := s.news()
	if i := slices.IndexFunc(news, isHeadline); i > 0 && s.Heading.Weight >= rules.Notable {
		news = slices.Concat(news[i:i+1], news[:i], news[i+1:])
	}
	for len(news) > 0 {
		n := 1
		for n < len(news) && continues(news[:n], news[n]) {
			n++
		}
		paragraph := news[0]
		paragraph.Text = Digest(news[:n], 0)
		summary, news = append(summary, paragraph.Linked()), news[n:]
	}
	return summary
}

// longParagraph is the entries after which a paragraph ends at the next change of subject or of side.
const longParagraph = 6

// continues reports whether an entry belongs to the paragraph before it.
func continues(paragraph []rules.Entry, e rules.Entry) bool {
	first, last := paragraph[0], paragraph[len(paragraph)-1]
	switch {
	case isHeadline(first) || isHeadline(e) || (first.Kind == rules.Deal) != (e.Kind == rules.Deal):
		return false
	case e.Weight >= rules.Notable && slices.Contains(conflicts, e.Kind), e.Kind == rules.Scored && len(e.About) > len(e.IDs(rules.Place)):
		// A conflict starts afresh, and so does the scoring of a region or an objective.
		return len(e.About) > 0 && last.Concerns(e.About[0])
	}
	return len(paragraph) < longParagraph || e.Kind == last.Kind && e.Seat == last.Seat
}

// news is the lines that are no steps. For a card that has none, it is the last public step, such as a roll that failed.
func (s Section) news() []rules.Entry {
	news := slices.DeleteFunc(slices.Clone(s.Lines), isStep)
	for _, e := range slices.Backward(s.Lines) {
		if len(news) == 0 && e.Audience == 0 && s.Heading.Kind == rules.CardPlayed {
			return []rules.Entry{e}
		}
	}
	return news
}

// Changes lists what a section has changed, without its headlines.
func (s Section) Changes() []rules.Entry { return slices.DeleteFunc(s.news(), isHeadline) }
