package midnight

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/bitset"
	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/script"
)

// field is one argument in the written form of a step.
type field struct {
	read  func(*reader, *step) error
	write func(*board, step) string
	// slots describes what it reads.
	slots func(*board) []script.Slot
}

// reader hands out the words of a line.
type reader struct {
	*board
	scope scope
	line  string
	words []string
}

func (r *reader) take() string {
	if len(r.words) == 0 {
		return ""
	}
	word := content.Fold(r.words[0])
	r.words = r.words[1:]
	return word
}

func (r *reader) fill(st *step, fields []field) error {
	for _, f := range fields {
		if err := f.read(r, st); err != nil {
			return err
		}
	}
	return nil
}

func (b *board) spell(st step, fields []field) string {
	words := make([]string, len(fields))
	for i, f := range fields {
		words[i] = f.write(b, st)
	}
	return strings.Join(words, " ")
}

var errUnbound = errors.New(`"self", "rival" and their like need an "each-side" or a "for-leader" above them`)

var sideField = field{
	func(r *reader, st *step) (err error) {
		st.side, err = findIn[Power]("side", r.take(), powerIDs[:Neither])
		if err == nil && st.side >= self && !r.scope.side {
			return errUnbound
		}
		return err
	},
	func(_ *board, st step) string { return st.side.ID() },
	slot(sideSlot("")),
}

// rollerField is a side that may be left out. It ends a line.
var rollerField = field{
	func(r *reader, st *step) error {
		if len(r.words) == 0 {
			return nil
		}
		return sideField.read(r, st)
	},
	sideField.write,
	slot(sideSlot("anyone")),
}

// number reads a whole number from low to high into the member that at picks.
func number(at func(*step) *int8, low, high int) field {
	return field{
		func(r *reader, st *step) error {
			word := r.take()
			n, err := strconv.Atoi(word)
			if err != nil || n < low || n > high {
				return fmt.Errorf("expected a number from %d to %d, not %q", low, high, word)
			}
			*at(st) = int8(n)
			return nil
		},
		func(_ *board, st step) string {
			if low < 0 {
				return fmt.Sprintf("%+d", *at(&st))
			}
			return strconv.Itoa(int(*at(&st)))
		},
		slot(numberSlot(low, high)),
	}
}

func amountOf(st *step) *int8 { return &st.amount }
func detailOf(st *step) *int8 { return &st.detail }

var (
	amountField = number(amountOf, 1, 12)
	changeField = number(amountOf, -12, 12)
	tallyField  = number(amountOf, 0, 12)
)

// keyword is a word that must be there and means nothing.
func keyword(word string) field {
	return field{
		func(r *reader, _ *step) error {
			if got := r.take(); got != word {
				return fmt.Errorf("expected %q, not %q", word, got)
			}
			return nil
		},
		func(*board, step) string { return word },
		slot(script.Slot{Keyword: word}),
	}
}

// named reads an id into the step's subject.
func named[ID ~uint8](read func(*board, string) (ID, error), write func(*board, ID) string, slots func(*board) []script.Slot) field {
	return field{
		func(r *reader, st *step) error {
			id, err := read(r.board, r.take())
			st.subject = uint16(id)
			return err
		},
		func(b *board, st step) string { return write(b, ID(st.subject)) },
		slots,
	}
}

// oneOf reads one of a fixed list of words into the step's subject.
func oneOf(kind string, ids []string) field {
	return named(
		func(_ *board, word string) (uint8, error) { return findIn[uint8](kind, word, ids) },
		func(_ *board, i uint8) string { return ids[i] },
		choiceOf(kind, func(*board) []script.Choice { return script.Plain(ids...) }),
	)
}

// mode reads one of a fixed list of words into the step's detail.
func mode(kind string, ids []string) field {
	return field{
		func(r *reader, st *step) error {
			i, err := findIn[uint8](kind, r.take(), ids)
			st.detail = int8(i)
			return err
		},
		func(_ *board, st step) string { return ids[st.detail] },
		// Only the rules' own steps have one.
		func(*board) []script.Slot { return nil },
	}
}

var (
	techField   = named((*board).tech, func(b *board, t TechID) string { return b.techs[t].ID }, choiceOf("technology", (*board).techChoices))
	markerField = named((*board).marker, func(b *board, m markerID) string { return b.Marker[m].ID }, choiceOf("marker", (*board).markerChoices))
	rowField    = named(
		func(b *board, word string) (rowID, error) {
			if word == "any" {
				return anyRow, nil
			}
			return b.row(word)
		},
		func(b *board, r rowID) string {
			if r == anyRow {
				return "any"
			}
			return b.rows[r].ID
		},
		choiceOf("row", (*board).anyRowChoices),
	)
)

// cardField names a card. In a save it may be one that has since left the content.
var cardField = field{
	func(r *reader, st *step) error {
		id := r.take()
		c, err := r.card(id)
		if err != nil && r.scope.anyStep && id != "" && len(r.cards) < maxCards-1 {
			c, err = r.addRetiredCard(card{ID: id, Name: id, side: Neither}), nil
		}
		st.subject = uint16(c)
		return err
	},
	func(b *board, st step) string { return b.cards[st.card()].ID },
	choiceOf("card", (*board).cardChoices),
}

var standIns = []string{"it", "home", "rival-home"}

// placesNamed reads countries, regions and "world", joined by commas.
func (b *board) placesNamed(names string) (Places, error) {
	var all Places
	for name := range strings.SplitSeq(names, ",") {
		region := slices.IndexFunc(b.regions, func(r region) bool { return r.ID == name })
		standIn := slices.Index(standIns, name)
		switch {
		case name == "world":
			all |= b.world
		case region >= 0:
			all |= b.regions[region].members
		case standIn >= 0:
			all |= bitset.Just64(it + Place(standIn))
		default:
			c, err := b.place(name)
			if err != nil {
				return 0, b.unknownPlace(name)
			}
			all.Add(c)
		}
	}
	return all, nil
}

// unknownPlace suggests regions as well as countries.
func (b *board) unknownPlace(name string) error {
	known := []string{"world"}
	for _, c := range b.countries {
		known = append(known, c.ID)
	}
	for _, r := range b.regions {
		known = append(known, r.ID)
	}
	return rules.Unknown("country", name, known)
}

func (b *board) placeIDs(all Places) []string {
	var ids []string
	for c := range all.All() {
		if c >= it {
			ids = append(ids, standIns[c-it])
		} else {
			ids = append(ids, b.countries[c].ID)
		}
	}
	return ids
}

func (r *reader) places(st *step) (err error) {
	st.where, err = r.placesNamed(r.take())
	switch {
	case st.where.Has(it) && !r.scope.place:
		return errors.New(`"it" needs a "pick", an "each" or a "random" above it`)
	case (st.where.Has(home) || st.where.Has(rivalHome)) && !r.scope.side:
		return errUnbound
	}
	return err
}

func writePlaces(b *board, st step) string { return strings.Join(b.placeIDs(st.where), ",") }

// placeField is exactly one country.
var placeField = field{
	func(r *reader, st *step) error {
		err := r.places(st)
		if err == nil && st.where.Len() != 1 {
			return errors.New(`it takes one country; put it under "each" or "pick" for several`)
		}
		return err
	},
	writePlaces,
	(*board).placeSlots,
}

// placesField is several countries and the filters that narrow them. It ends a line.
var placesField = field{
	func(r *reader, st *step) error {
		err := r.places(st)
		for err == nil && len(r.words) > 0 {
			err = r.filter(st)
		}
		return err
	},
	func(b *board, st step) string {
		return strings.Join(append([]string{writePlaces(b, st)}, filterIDs(st)...), " ")
	},
	(*board).placesSlots,
}

// labelField is the rest of the line, kept in the board's list of labels.
var labelField = field{
	func(r *reader, st *step) error {
		label := strings.Join(strings.Fields(r.line)[1:], " ")
		if r.words = nil; content.Slug(label) == "" {
			return errors.New("an option needs a name, with a Latin letter or a digit in it")
		}
		i := slices.Index(r.labels, label)
		if i < 0 {
			i, r.labels = len(r.labels), append(slices.Clip(r.labels), label)
		}
		st.subject = uint16(i)
		return nil
	},
	func(b *board, st step) string { return b.labels[st.label()] },
	slot(script.Slot{Kind: script.Prose, Name: "NAME", Question: "The option's name"}),
}

// rangeField is faces of a die, "4" or "4-6".
var rangeField = field{
	func(r *reader, st *step) error {
		word := r.take()
		from, to, isRange := strings.Cut(word, "-")
		if !isRange {
			to = from
		}
		low, _ := strconv.Atoi(from)
		high, _ := strconv.Atoi(to)
		if low < 1 || high < low || high > 6 {
			return fmt.Errorf(`expected faces of a die such as "4" or "4-6", not %q`, word)
		}
		st.amount, st.detail = int8(low), int8(high)
		return nil
	},
	func(_ *board, st step) string {
		if st.amount == st.detail {
			return strconv.Itoa(int(st.amount))
		}
		return fmt.Sprintf("%d-%d", st.amount, st.detail)
	},
	slot(script.Slot{Kind: script.Faces, Name: "FACES", Question: "On which faces?", Low: 1, High: 6}),
}
