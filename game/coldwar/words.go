package coldwar

import (
	"strconv"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// whose is a power as an owner: "China's".
type whose Power

// one is a single piece with its article, and cards a number of action cards.
type (
	one   Piece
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
		case Power:
			w.WriteString(b.places[v].Name)
		case whose:
			w.WriteString(b.places[v].Name + "'s")
		case Group:
			w.WriteString(b.listPlaces(Places(v), "and"))
		case Places:
			w.WriteString(b.linkPlaces(v))
		case Piece:
			w.WriteString(v.name())
		case one:
			w.WriteString(Piece(v).one())
		case Place:
			w.WriteString(b.placeWords(v))
		case CardID:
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

func (b *board) cardWords(c CardID) string {
	if c == withdrawn {
		return "a withdrawn card"
	}
	return string(rules.Link(rules.Card, b.cards[c].ID, b.cards[c].Name))
}

func (b *board) placeWords(at Place) string {
	if at == Deploy {
		return "the Deploy box"
	}
	sp := &b.places[at]
	return strings.TrimSuffix(sp.Name, sp.title()) + string(rules.Link(rules.Place, sp.ID, sp.title()))
}

func (b *board) listPlaces(set Places, conjunction string) string {
	var names []string
	for at := range set.All() {
		names = append(names, b.places[at].Name)
	}
	return words.List(names, conjunction)
}

// phrase is write without links, and sentence is phrase with a capital.
func (b *board) phrase(format string, args ...any) string { return b.write(format, args...).Plain() }

func (b *board) sentence(format string, args ...any) string {
	return words.Capital(b.phrase(format, args...))
}

func (b *board) linkPlaces(set Places) string {
	var links []string
	for at := range set.All() {
		links = append(links, b.placeWords(at))
	}
	return words.List(links, "and")
}
