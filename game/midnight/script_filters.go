package midnight

import (
	"slices"
	"strings"

	"brinkmanship/engine/bitset"
)

// filter is a test of a country by which a script narrows a list of them. The
// first ones come in fours, one for each way to name a side.
type filter uint8

type filters = bitset.Of64[filter]

// sidedFilters are written with a side before them, as in "usa-aligned". In
// their words % stands for the side and # for its adjective.
var sidedFilters = []struct {
	id, words string
	holds     func(*state, Place, Power) bool
}{
	{"aligned", "is aligned to %", func(s *state, c Place, p Power) bool { return s.at(c).Cubes(p) > 0 }},
	{"controlled", "is controlled by %", func(s *state, c Place, p Power) bool { return s.controller(c) == p }},
	{"invested", "has # investment", func(s *state, c Place, p Power) bool { return s.at(c).Invested(p) > 0 }},
	{"spy", "has a # spy", func(s *state, c Place, p Power) bool { return s.at(c).Agents(p) > 0 }},
	{"army", "has a # army", func(s *state, c Place, p Power) bool { return s.at(c).Army == p }},
	{"nukes", "has # nukes", func(s *state, c Place, p Power) bool { return s.at(c).Nukes[p] > 0 }},
}

var plainFilters = []struct {
	id, words string
	holds     func(*state, Place) bool
}{
	{"democratic", "is democratic", func(s *state, c Place) bool { return s.at(c).Government == Democratic }},
	{"communist", "is communist", func(s *state, c Place) bool { return s.at(c).Government == Communist }},
	{"authoritarian", "is authoritarian", func(s *state, c Place) bool { return s.at(c).Government == Authoritarian }},
	{"neutral", "is neutral", func(s *state, c Place) bool { return s.at(c).Influence == 0 }},
	{"occupied", "is occupied", func(s *state, c Place) bool { return s.at(c).Occupied }},
	{"at-war", "is in civil war", func(s *state, c Place) bool { return s.at(c).War > 0 }},
	{"poor", "is worth 0 or 1", func(s *state, c Place) bool { return s.poor(c) }},
	{"restless", "has unrest", func(s *state, c Place) bool { return s.at(c).Unrest > 0 }},
	{"oil", "has oil", func(s *state, c Place) bool { return s.country(c).Oil > 0 }},
	{"waterway", "has a waterway", func(s *state, c Place) bool { return s.country(c).Waterway }},
	{"covered", "has a covered factory", func(s *state, c Place) bool { return s.at(c).Trade|s.at(c).Destroyed != 0 }},
	{"secrets", "has a secret", func(s *state, c Place) bool { return s.at(c).Secrets > 0 }},
	{"reparations", "has reparations", func(s *state, c Place) bool { return s.at(c).Reparations > 0 }},
	{"french-army", "has a French army", func(s *state, c Place) bool { return s.at(c).French }},
}

const (
	firstPlainFilter filter = 24
	// selfFilters and rivalFilters have the bit for that side in each group of four.
	selfFilters  filters = 0x444444
	rivalFilters filters = 0x888888
)

func (f filter) id() string {
	if f >= firstPlainFilter {
		return plainFilters[f-firstPlainFilter].id
	}
	return Power(f%4).ID() + "-" + sidedFilters[f/4].id
}

func (f filter) words(holds bool) string {
	var words string
	if f >= firstPlainFilter {
		words = plainFilters[f-firstPlainFilter].words
	} else {
		p := Power(f % 4)
		words = strings.NewReplacer("%", p.name(), "a # ", indefinite(p.whose())+" ", "#", p.whose()).Replace(sidedFilters[f/4].words)
	}
	if holds {
		return words
	}
	verb, rest, _ := strings.Cut(words, " ")
	if verb == "is" {
		return "is not " + rest
	}
	return "has no " + strings.TrimPrefix(strings.TrimPrefix(rest, "an "), "a ")
}

// indefinite puts "a" or "an" before words.
func indefinite(words string) string {
	if strings.ContainsAny(words[:1], "aeiouAEIO") || strings.HasPrefix(words, "SLBM") {
		return "an " + words
	}
	return "a " + words
}

func (r *reader) filter(st *step) error {
	word, negated := strings.CutPrefix(r.take(), "not-")
	ids := make([]string, int(firstPlainFilter)+len(plainFilters))
	for f := range ids {
		ids[f] = filter(f).id()
	}
	f, err := findIn[filter]("filter", word, ids)
	if err == nil && (selfFilters | rivalFilters).Has(f) && !r.scope.side {
		return errUnbound
	}
	st.only.Put(f, !negated)
	st.not.Put(f, negated)
	return err
}

func filterIDs(st step) []string {
	var ids []string
	for f := range (st.only | st.not).All() {
		if st.not.Has(f) {
			ids = append(ids, "not-"+f.id())
		} else {
			ids = append(ids, f.id())
		}
	}
	return ids
}

// bindFilters turns the filters on self and rival into those on actual sides.
func bindFilters(all filters, p Power) filters {
	own, other := all&selfFilters>>2, all&rivalFilters>>3
	return all&^(selfFilters|rivalFilters) | own<<p | other<<p.Enemy()
}

func (s *state) passes(c Place, f filter) bool {
	if f >= firstPlainFilter {
		return plainFilters[f-firstPlainFilter].holds(s, c)
	}
	return sidedFilters[f/4].holds(s, c, Power(f%4))
}

// fits reports whether a country passes all of a step's filters.
func (s *state) fits(c Place, st step) bool {
	for f := range (st.only | st.not).All() {
		if s.passes(c, f) != st.only.Has(f) {
			return false
		}
	}
	return true
}

// matching returns the step's countries that are in play and pass its filters.
func (s *state) matching(st step) Places {
	left := st.where & s.scenario.area
	for f := range (st.only | st.not).All() {
		left = where(left, func(c Place) bool { return s.passes(c, f) == st.only.Has(f) })
	}
	return left
}

// qualities is a step's filters in words: "is occupied and has no unrest".
func qualities(st step) string {
	var all []string
	for f := range (st.only | st.not).All() {
		all = append(all, f.words(st.only.Has(f)))
	}
	return list(all, "and")
}

// someCountries words a step's countries after a determiner such as "a", "each"
// or "up to 2": "an occupied country in Africa that has unrest".
func (b *board) someCountries(determiner string, plural bool, st step) string {
	noun := "country"
	if plural {
		noun = "countries"
	}
	for f := range st.only.All() {
		if adjective, ok := strings.CutPrefix(f.words(true), "is "); ok && !strings.Contains(adjective, " ") {
			noun = adjective + " " + noun
			st.only.Remove(f)
		}
	}
	everywhere := st.where == b.world|bitset.Just64(b.homeland[USA])|bitset.Just64(b.homeland[USSR])
	if everywhere && plural {
		noun, st.where = noun+" or homelands", b.world
	} else if everywhere {
		noun, st.where = noun+" or homeland", b.world
	}
	words := determiner + " " + noun
	if determiner == "a" {
		words = indefinite(noun)
	}
	clause := ""
	if q := qualities(st); q != "" {
		if clause = " that " + q; plural {
			clause = strings.NewReplacer(" is ", " are ", " has ", " have ").Replace(clause)
		}
		if short := strings.TrimPrefix(strings.TrimPrefix(clause, " that is"), " that are"); !strings.Contains(q, " and ") && st.not == 0 {
			clause = short
		}
	}
	if st.where&b.world == b.world {
		if homes := b.placeNames(st.where &^ b.world); len(homes) > 0 {
			return words + clause + " (or " + list(homes, "or") + ")"
		}
		return words + clause
	}
	var regions []string
	rest := st.where
	for _, r := range b.regions {
		if r.members.Len() > 1 && rest&r.members == r.members {
			regions, rest = append(regions, r.Name), rest&^r.members
		}
	}
	if len(regions) == 0 {
		return words + " among " + list(b.placeNames(rest), "and") + clause
	}
	return words + " in " + list(slices.Concat(regions, b.placeNames(rest)), "or") + clause
}

func (b *board) placeNames(all Places) []string {
	var names []string
	for c := range all.All() {
		names = append(names, b.phrase("%", c))
	}
	return names
}
