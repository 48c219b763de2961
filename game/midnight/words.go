package midnight

import (
	"strconv"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// count is a number with its noun: "1 cube", "2 cubes".
type count struct {
	n    int8
	noun string
}

// signed is a number written with its sign.
type signed int8

// bonus is a modifier that follows dice: " +1", or nothing for 0.
type bonus int8

// face is a die, shown as one.
type face int8

func (c count) String() string  { return words.Count(int(c.n), c.noun) }
func (n signed) String() string { return words.Signed(int(n)) }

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
			w.WriteString(strconv.Itoa(int(v)))
		case int:
			w.WriteString(strconv.Itoa(v))
		case count:
			w.WriteString(count{v.n, strings.Clone(v.noun)}.String())
		case signed:
			w.WriteString(v.String())
		case bonus:
			if v != 0 {
				w.WriteString(" " + signed(v).String())
			}
		case Power:
			w.WriteString(v.name())
		case Regime:
			w.WriteString(regimeIDs[v])
		case Place:
			w.WriteString(b.placeWords(v))
		case TechID:
			w.WriteString(string(rules.Link(Tech, b.techs[v].ID, b.techs[v].Name)))
		case cardID:
			w.WriteString(string(rules.Link(rules.Card, b.cards[v].ID, b.cards[v].Name)))
		case rowID:
			w.WriteString(b.rows[v].Name)
		case markerID:
			w.WriteString(b.Marker[v].Name)
		case face:
			w.WriteString(string(rules.Face(int(v))))
		case dice:
			for i := range v.rolled {
				if i > 0 {
					w.WriteByte(' ')
				}
				w.WriteString(string(rules.Face(int(v.faces[i]))))
			}
		default:
			panic("midnight: no words for an argument")
		}
	}
	w.WriteString(format)
	return rules.Text(w.String())
}

func (b *board) placeWords(c Place) string {
	switch c {
	case it:
		return "that country"
	case home:
		return "its homeland"
	case rivalHome:
		return "its rival's homeland"
	}
	country := &b.countries[c]
	article := strings.TrimSuffix(country.Name, country.title())
	return article + string(rules.Link(rules.Place, country.ID, country.title()))
}

// phrase is write without links, and sentence is phrase with a capital.
func (b *board) phrase(format string, args ...any) string {
	return strings.ReplaceAll(b.write(format, args...).Plain(), " in that country", " there")
}

func (b *board) sentence(format string, args ...any) string {
	return capital(b.phrase(format, args...))
}

func capital(text string) string                     { return words.Capital(text) }
func list(names []string, conjunction string) string { return words.List(names, conjunction) }

// reasons collects the parts of a modifier. A nil one collects nothing.
type reasons []string

// add notes a part and returns it.
func (r *reasons) add(n int8, why string) int8 {
	if r != nil && n != 0 {
		*r = append(*r, signed(n).String()+" "+why)
	}
	return n
}
