package newcoldwar

import (
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/script"
)

var (
	// stepHeadline tells the news of a card's result, and changes nothing.
	stepHeadline = stepRules.Reserve()
	// stepLateHeadline takes the place of the headline before it, once the card's own decade is over (3.2).
	stepLateHeadline = stepRules.Reserve()
)

func (st *step) isHeadline() bool { return st.kind == stepHeadline || st.kind == stepLateHeadline }

// headlineID is an index into the board's headlines.
type headlineID uint16

func init() {
	define := func(kind stepKind, name string, due func(*state, step) bool) {
		kind.define(stepRule{
			name: name, args: aHeadline,
			can: func(*state, step, []step) bool { return false },
			run: func(s *state, st step) {
				if s.log != nil && due(s, st) && !s.comesToNothing(st) {
					s.printHeadline(st)
				}
			},
			text: func(voice, *step) string { return "" },
		})
	}
	define(stepHeadline, "headline", func(s *state, st step) bool { return s.next().kind != stepLateHeadline || !s.late(st) })
	define(stepLateHeadline, "late-headline", (*state).late)
}

// late reports whether a step comes from a card of an earlier decade.
func (s *state) late(st step) bool {
	return st.card != NoCard && s.board.cards[st.card].Decade < s.decade()
}

// comesToNothing reports whether effects follow a headline that has left the stack, and none would change anything.
func (s *state) comesToNothing(headline step) bool {
	pending, n := s.stack().Pending(), 0
	for n < len(pending) && pending[n].context == headline.context {
		n += 1 + int(pending[n].size)
	}
	return !idle(pending[:n]) && !s.useful(pending[:n], headline.context, false)
}

// headline reads the rest of a card's line, and adds it to the board. A save gives its number instead.
func (r *reader) headline(kind stepKind) headlineID {
	if r.scope.saved {
		n, err := strconv.ParseUint(r.take(), 10, 16)
		r.Note(err)
		return headlineID(n)
	}
	blanks := []script.Blank{script.PowerBlank}
	if r.scope.it {
		blanks = append(blanks, script.CountryBlank)
	}
	typed := strings.Fields(r.line)
	name := slices.IndexFunc(typed, func(word string) bool { return strings.EqualFold(word, kind.rule().name) })
	headline, err := script.ReadHeadline(strings.Join(typed[name+1:], " "), blanks...)
	r.Note(err)
	r.words = nil
	r.board.headlines = append(r.board.headlines, headline)
	return headlineID(len(r.board.headlines) - 1)
}

// headlineText is "" for a saved headline that has left the content.
func (b *board) headlineText(id headlineID, in context) rules.Text {
	if int(id) >= len(b.headlines) {
		return ""
	}
	return b.headlines[id].Fill(func(blank script.Blank) rules.Text {
		switch {
		case blank == script.PowerBlank:
			return b.write("%", in.side)
		case in.it == nowhere:
			return "a country"
		}
		return b.write("%", in.it)
	})
}

func (s *state) printHeadline(st step) {
	weight := rules.Ordinary
	if st.card != NoCard && s.board.cards[st.card].kind == war {
		weight = rules.Momentous
	}
	if text := s.board.headlineText(st.headline, st.context); text != "" {
		s.log.Add(rules.Entry{Kind: rules.Headline, Weight: weight, Seat: s.seat(st.side), Text: text})
	}
}

// idle reports whether a script does nothing but tell the news.
func idle(steps []step) bool {
	for i := range steps {
		if !steps[i].isHeadline() {
			return false
		}
	}
	return true
}

// firstEffect is the first step of a block that is no headline, if it has one.
func firstEffect(body []step) *step {
	for len(body) > 1 && body[0].isHeadline() {
		body = body[1:]
	}
	return &body[0]
}

// withoutHeadlines leaves the steps of a script that do something.
func (b *board) withoutHeadlines(steps []step) []step {
	return b.language().Without(steps, (*step).isHeadline)
}
