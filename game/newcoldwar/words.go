package newcoldwar

import (
	"strconv"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// points is a number of operation points: "1 OP", "2 OPs".
type points int8

// signed is a number written with its sign.
type signed int

// level is a box of a track: signed, except for 0.
type level int8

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
		case int8:
			w.WriteString(number(int(v)))
		case int16:
			w.WriteString(number(int(v)))
		case int:
			w.WriteString(number(v))
		case points:
			w.WriteString(words.Count(int(v), "OP"))
		case signed:
			w.WriteString(words.Signed(int(v)))
		case level:
			if v > 0 {
				w.WriteByte('+')
			}
			w.WriteString(number(int(v)))
		case Power:
			w.WriteString(v.name())
		case Bloc:
			w.WriteString(blocIDs[v])
		case Place:
			w.WriteString(link(rules.Place, b.countries[v].ID, b.countries[v].Name))
		case PlaceSet:
			var names []string
			for c := range v.All() {
				names = append(names, link(rules.Place, b.countries[c].ID, b.countries[c].Name))
			}
			w.WriteString(words.List(names, "and"))
		case RegionID:
			w.WriteString(link(Region, b.regions[v].ID, b.regions[v].Name))
		case CardID:
			w.WriteString(b.cardLink(v))
		case Pile:
			var names []string
			for c := range v.All() {
				names = append(names, b.cardLink(c))
			}
			w.WriteString(words.List(names, "and"))
		case ObjectiveID:
			w.WriteString(string(rules.Link(Objective, b.objectives[v].ID, b.objectives[v].Name)))
		default:
			panic("newcoldwar: no words for an argument")
		}
	}
	w.WriteString(format)
	return rules.Text(w.String())
}

func number(n int) string {
	if n < 0 {
		return words.Signed(n)
	}
	return strconv.Itoa(n)
}

// link leaves a name's article outside the link.
func link(kind rules.TargetKind, id, name string) string {
	return strings.TrimSuffix(name, title(name)) + string(rules.Link(kind, id, title(name)))
}

func (b *board) cardLink(c CardID) string {
	if c == NoCard {
		return "an earlier event"
	}
	return string(rules.Link(rules.Card, b.cards[c].ID, b.cards[c].Name))
}

// phrase is write without links, and sentence is phrase with a capital.
func (b *board) phrase(format string, args ...any) string { return b.write(format, args...).Plain() }

func (b *board) sentence(format string, args ...any) string {
	return words.Capital(b.phrase(format, args...))
}

// mediaWords is a position of the media marker: "2 blue".
func mediaWords(media int8) string {
	if media == 0 {
		return "0"
	}
	return [...]string{"5 red", "4 red", "3 red", "2 red", "1 red", "", "1 blue", "2 blue", "3 blue", "4 blue", "5 blue"}[media+TrackEnd]
}

func powerList(c PowerSet, conjunction string) string {
	var names []string
	for p := range c.All() {
		names = append(names, p.name())
	}
	return words.List(names, conjunction)
}
