package table

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/story"
)

// digestRoom is the letters that the prompt's second line can hold.
const digestRoom = 200

// digests reports whether a section of the log is a bot's turn, which is told as one digest and not a line at a time.
func (s *seating) digests(section story.Section) bool {
	who := section.Heading.Seat
	return s.guide == nil && !s.replaying() && section.Heading.Level == rules.Heading && who >= 0 && !s.isPerson(who)
}

// endedDigest returns the last bot's turn that so many of the latest entries have ended, if it changed anything.
func (s *seating) endedDigest(news int) (ended story.Section, found bool) {
	sections := story.Sections(s.log, story.SectionStart(s.log, len(s.log)-news-1))
	for _, section := range sections[:max(0, len(sections)-1)] {
		if s.digests(section) && len(section.Changes()) > 0 {
			ended, found = section, true
		}
	}
	return ended, found
}

func digestOf(section story.Section) string {
	return story.Digest(section.Changes(), digestRoom).WithoutDice()
}

// latest returns the log's last heading, and what has last happened under it. A bot's turn is told
// by its digest, which stays while the next heading is news.
func (s *seating) latest() (heading, line string) {
	sections := story.Sections(s.log, story.SectionStart(s.log, len(s.log)))
	if len(sections) == 0 {
		return "setup", ""
	}
	section := sections[0]
	if ended, ok := s.endedDigest(len(s.latestNews())); ok && s.running() {
		return ended.Heading.Text.Plain(), digestOf(ended)
	}
	for _, e := range section.Lines {
		if !e.ByOrder() {
			line = e.Text.Plain()
		}
	}
	if last := len(section.Lines) - 1; s.digests(section) && last >= 0 && section.Lines[last].Kind != rules.Headline && len(section.Changes()) > 0 {
		line = digestOf(section)
	}
	if section.Heading.Level == rules.Line {
		return "setup", line
	}
	return section.Heading.Text.Plain(), line
}
