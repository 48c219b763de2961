package coldwar

import (
	"strconv"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// whose is a power as an owner: "China's".
type whose power

// one is a single piece with its article, and cards a number of action cards.
type (
	one   piece
	cards int
)

// write fills each % of a format with the next argument, in words. It is not
// fmt because its arguments must stay off the heap while bots search.
func (b *board) write(format string, args ...any) rules.Text {
	var w strings.Builder
	for _, arg := range args {
		before, after, _ := strings.Cut(format, "%")
		w.WriteString(before)
		format = after
		switch v := arg.(type) {
		case string:
			w.WriteString(v)
		case int:
			w.WriteString(strconv.Itoa(v))
		case cards:
			w.WriteString(words.Count(int(v), "card"))
		case power:
			w.WriteString(b.places[v].Name)
		case whose:
			w.WriteString(b.places[v].Name + "'s")
		case group:
			w.WriteString(b.listPlaces(places(v), "and"))
		case piece:
			w.WriteString(v.name())
		case one:
			w.WriteString(piece(v).one())
		case place:
			w.WriteString(b.placeWords(v))
		case cardID:
			w.WriteString(b.cardWords(v))
		case eventID:
			w.WriteString(string(rules.Link(Event, b.events[v].ID, b.events[v].Name)))
		default:
			panic("coldwar: no words for an argument")
		}
	}
	w.WriteString(format)
	return rules.Text(w.String())
}

func (b *board) cardWords(c cardID) string {
	if c == withdrawn {
		return "a withdrawn card"
	}
	return string(rules.Link(rules.Card, b.cards[c].ID, b.cards[c].Name))
}

func (b *board) placeWords(at place) string {
	if at == deployBox {
		return "the Deploy box"
	}
	sp := &b.places[at]
	return strings.TrimSuffix(sp.Name, sp.title()) + string(rules.Link(rules.Place, sp.ID, sp.title()))
}

func (b *board) listPlaces(set places, conjunction string) string {
	var names []string
	for at := range set.all() {
		names = append(names, b.places[at].Name)
	}
	return words.List(names, conjunction)
}

// phrase is write without links, and sentence is phrase with a capital.
func (b *board) phrase(format string, args ...any) string { return b.write(format, args...).Plain() }

func (b *board) sentence(format string, args ...any) string {
	return words.Capital(b.phrase(format, args...))
}

// say adds a line about a power's doings to the log, if one is kept.
func (s *state) say(by power, format string, args ...any) {
	if s.log != nil {
		s.announce(rules.Line, by, format, args...)
	}
}

func (s *state) announce(level rules.Level, by power, format string, args ...any) {
	if s.log != nil {
		text := rules.Text(words.Capital(string(s.board.write(format, args...))))
		s.log.Add(rules.Entry{Level: level, Seat: by.seat(), Text: text})
	}
}

// whisper adds a line that only one power may read.
func (s *state) whisper(to power, format string, args ...any) {
	if s.log != nil {
		s.say(to, format, args...)
		s.log.Entries[len(s.log.Entries)-1].Audience = rules.Only(to.seat())
	}
}
