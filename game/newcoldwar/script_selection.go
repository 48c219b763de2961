package newcoldwar

import (
	"slices"
	"strings"

	"brinkmanship/engine/words"
)

// selection is the countries that a step is about.
type selection struct {
	// where is all that areas and named stand for, apart from "it" and "there".
	where, except PlaceSet
	areas         areas
	only, not     filters
	named         shortlist
	// A printed bot takes countries that pass prefer first. Among equals it goes by
	// hinted, then named, then the priority tables of table's power or its own.
	prefer filters
	hinted shortlist
	table  who
}

// areas is a set of regions, subregions and the words below.
type areas uint64

const (
	firstSubregion       = 16
	itWord         areas = 1 << 61
	thereWord      areas = 1 << 62
	worldWord      areas = 1 << 63
)

// shortlist is a few countries in order.
type shortlist struct {
	n       uint8
	members [14]Place
}

func (l *shortlist) list() []Place { return l.members[:l.n] }

// given reports whether the step names any countries at all.
func (sel *selection) given() bool { return sel.areas != 0 || sel.named.n > 0 }

// regionsOf is the regions that a step names.
func regionsOf(st *step) RegionSet {
	set := RegionSet(st.areas)
	if st.areas&thereWord != 0 {
		set |= 1 << st.there
	}
	return set
}

// scopeOf is the countries that a step names, before its filters.
func (b *board) scopeOf(st *step) PlaceSet {
	set := st.where
	if st.areas&itWord != 0 {
		set.Add(st.it)
	}
	if st.areas&thereWord != 0 {
		set = set.Or(b.regions[st.there].members)
	}
	return set.Without(st.except)
}

// selected is the countries that a step is about now.
func (s *state) selected(st *step) PlaceSet {
	set := s.passing(s.board.scopeOf(st), st.only, st.side)
	for f := range indexSet(st.not).All() {
		set = set.Without(filterRules[f].set(s, st.side))
	}
	return set
}

func (s *state) passing(set PlaceSet, all filters, p Power) PlaceSet {
	for f := range indexSet(all).All() {
		set = set.And(filterRules[f].set(s, p))
	}
	return set
}

// filters is a set of indexes into filterRules.
type filters uint32

// filterRule narrows a selection. In words it comes before the noun if it has an
// opposite, and otherwise after it; % stands for the acting power.
type filterRule struct {
	id, words, opposite string
	set                 func(*state, Power) PlaceSet
}

func heldBy(p Power) filterRule {
	return filterRule{"held-by-" + p.ID(), "held by " + p.name(), "", func(s *state, _ Power) PlaceSet { return s.powers[p].held }}
}

func orbitOf(p Power) filterRule {
	return filterRule{p.ID() + "-orbit", "in the orbit of " + p.name(), "", func(s *state, _ Power) PlaceSet { return s.orbits[p] }}
}

func ofStability(id, words string, low, high int) filterRule {
	return filterRule{"stability-" + id, "of stability " + words, "", func(s *state, _ Power) PlaceSet {
		return s.board.upTo[high].Without(s.board.upTo[low-1])
	}}
}

const regionalPowerFilter filters = 1

var filterRules = []filterRule{
	{"regional-power", "among the regional powers", "", func(s *state, _ Power) PlaceSet { return s.board.regionalPowers }},
	{"uncontrolled", "uncontrolled", "controlled", func(s *state, _ Power) PlaceSet { return s.board.world.Without(s.occupied()) }},
	{"stabilised", "stabilised", "unstabilised", func(s *state, _ Power) PlaceSet { return s.stabilised(Blue).Or(s.stabilised(Red)) }},
	{"destabilised", "destabilised", "non-destabilised", func(s *state, _ Power) PlaceSet { return s.destabilised(Blue).Or(s.destabilised(Red)) }},
	{"geo", "geostrategic", "non-geostrategic", func(s *state, _ Power) PlaceSet { return s.board.geostrategic }},
	{"orbit", "orbit", "non-orbit", func(s *state, _ Power) PlaceSet { return s.orbitsOf(Blue).Or(s.orbitsOf(Red)) }},
	ofStability("1", "1", 1, 1), ofStability("2", "2", 2, 2), ofStability("3", "3 or more", 3, maxStability), ofStability("1-2", "1 or 2", 1, 2),
	{"own-orbit", "in the orbit of %", "", func(s *state, p Power) PlaceSet { return s.orbits[p] }},
	{"enemy-orbit", "in the other bloc's orbit", "", func(s *state, p Power) PlaceSet { return s.orbitsOf(p.Bloc().Other()) }},
	orbitOf(US), orbitOf(EU), orbitOf(China), orbitOf(Russia),
	{"own", "held by %", "", func(s *state, p Power) PlaceSet { return s.powers[p].held }},
	{"allied", "held by the ally of %", "", func(s *state, p Power) PlaceSet { return s.powers[p.Ally()].held }},
	{"rival", "held by another power", "", func(s *state, p Power) PlaceSet { return s.occupied().Without(s.powers[p].held) }},
	{"enemy", "held by the other bloc", "", func(s *state, p Power) PlaceSet { return s.heldByBloc(p.Bloc().Other()) }},
	heldBy(US), heldBy(EU), heldBy(China), heldBy(Russia),
}

// personalFilters have other words once their power has been named, and on a card that speaks to its player.
var personalFilters = map[string][2]string{
	"own": {"held by it", "held by you"}, "own-orbit": {"in its orbit", "in your orbit"}, "allied": {"held by its ally", "held by your ally"},
}

func filterID(f filterRule) string { return f.id }

// bare reports whether a selection is only a list of countries.
func (sel *selection) bare() bool {
	return sel.areas&^itWord == 0 && sel.only|sel.not == 0 && !sel.except.Any()
}

// all says every country of a selection, and some a number of them.
func (v voice) all(st *step) string {
	if st.bare() {
		return words.List(v.names(st), "and")
	}
	return v.quantity(st, "every", false)
}

func (v voice) some(st *step, n int8) string {
	switch {
	case st.bare() && n == 1:
		return words.List(v.names(st), "or")
	case st.bare():
		return number(int(n)) + " of " + words.List(v.names(st), "and")
	}
	if n == 1 {
		noun := strings.TrimSpace(v.quantity(st, "", false))
		return [...]string{"a ", "an "}[oneIf(strings.ContainsAny(noun[:1], "aeiou"))] + noun
	}
	return v.quantity(st, number(int(n)), true)
}

func (v voice) names(st *step) []string {
	var names []string
	if st.areas&itWord != 0 {
		names = append(names, v.it)
	}
	for _, c := range st.named.list() {
		names = append(names, v.phrase("%", c))
	}
	return names
}

func (v voice) areaNames(set areas) []string {
	var names []string
	for i := range indexSet(set &^ (itWord | thereWord | worldWord)).All() {
		if i < firstSubregion {
			names = append(names, v.phrase("%", RegionID(i)))
		} else {
			names = append(names, v.board.subregions[i-firstSubregion].Name)
		}
	}
	if set&thereWord != 0 {
		names = append(names, v.there)
	}
	return names
}

// quantity is a noun phrase: "2 uncontrolled countries of stability 1 in Africa".
func (v voice) quantity(st *step, amount string, plural bool) string {
	before, noun, required := []string{amount}, [2]string{"country", "countries"}, st.only
	barred := st.not &^ regionalPowerFilter
	if required&regionalPowerFilter != 0 {
		noun, required = [2]string{"regional power", "regional powers"}, required&^regionalPowerFilter
	}
	var after, last []string
	for i, f := range filterRules {
		phrase := strings.ReplaceAll(f.words, "%", v.again)
		personal, isPersonal := personalFilters[f.id]
		if isPersonal = isPersonal && (v.again == addressee || v.subjectNamed); isPersonal {
			phrase = personal[oneIf(v.again == addressee)]
		}
		switch only, not := required>>i&1 != 0, barred>>i&1 != 0; {
		case only && isPersonal && f.id == "own":
			last = append(last, [...]string{"that it controls", "that you control"}[oneIf(v.again == addressee)])
		case only && f.opposite != "":
			before = append(before, phrase)
		case not && f.opposite != "":
			before = append(before, f.opposite)
		case only:
			after = append(after, phrase)
		case not:
			after = append(after, "not "+phrase)
		}
	}
	parts := append(append(before, noun[oneIf(plural)]), after...)
	switch areas, names := v.areaNames(st.areas), v.names(st); {
	case len(areas) > 0:
		parts = append(parts, "in "+words.List(slices.Concat(areas, names), "or"))
	case len(names) > 0:
		parts = append(parts, "among "+words.List(names, "and"))
	}
	if parts = append(parts, last...); st.except.Any() {
		parts = append(parts, v.phrase("other than %", st.except))
	}
	if barred != st.not {
		parts = append(parts, "(regional powers excluded)")
	}
	return strings.Join(parts, " ")
}
