package newcoldwar

import (
	"slices"
	"strings"

	"brinkmanship/engine/words"
)

// selection is the countries that a step is about.
type selection struct {
	// where is all that areas and named stand for, apart from "it" and "there".
	where, except places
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
	members [14]place
}

func (l *shortlist) list() []place { return l.members[:l.n] }

// given reports whether the step names any countries at all.
func (sel *selection) given() bool { return sel.areas != 0 || sel.named.n > 0 }

// regionsOf is the regions that a step names.
func regionsOf(st *step) regions {
	set := regions(st.areas)
	if st.areas&thereWord != 0 {
		set |= 1 << st.there
	}
	return set
}

// scopeOf is the countries that a step names, before its filters.
func (b *board) scopeOf(st *step) places {
	set := st.where
	if st.areas&itWord != 0 {
		set.add(st.it)
	}
	if st.areas&thereWord != 0 {
		set = set.or(b.regions[st.there].members)
	}
	return set.without(st.except)
}

// selected is the countries that a step is about now.
func (s *state) selected(st *step) places {
	set := s.passing(s.board.scopeOf(st), st.only, st.side)
	for f := range members[uint8](uint64(st.not)) {
		set = set.without(filterRules[f].set(s, st.side))
	}
	return set
}

func (s *state) passing(set places, all filters, p power) places {
	for f := range members[uint8](uint64(all)) {
		set = set.and(filterRules[f].set(s, p))
	}
	return set
}

// filters is a set of indexes into filterRules.
type filters uint32

// filterRule narrows a selection. In words it comes before the noun if it has an
// opposite, and otherwise after it; % stands for the acting power.
type filterRule struct {
	id, words, opposite string
	set                 func(*state, power) places
}

func heldBy(p power) filterRule {
	return filterRule{"held-by-" + p.id(), "held by " + p.name(), "", func(s *state, _ power) places { return s.powers[p].held }}
}

func orbitOf(p power) filterRule {
	return filterRule{p.id() + "-orbit", "in the orbit of " + p.name(), "", func(s *state, _ power) places { return s.orbits[p] }}
}

func ofStability(id, words string, low, high int) filterRule {
	return filterRule{"stability-" + id, "of stability " + words, "", func(s *state, _ power) places {
		return s.board.upTo[high].without(s.board.upTo[low-1])
	}}
}

const regionalPowerFilter filters = 1

var filterRules = []filterRule{
	{"regional-power", "among the regional powers", "", func(s *state, _ power) places { return s.board.regionalPowers }},
	{"uncontrolled", "uncontrolled", "controlled", func(s *state, _ power) places { return s.board.world.without(s.occupied()) }},
	{"stabilised", "stabilised", "unstabilised", func(s *state, _ power) places { return s.stabilised(blue).or(s.stabilised(red)) }},
	{"destabilised", "destabilised", "non-destabilised", func(s *state, _ power) places { return s.destabilised(blue).or(s.destabilised(red)) }},
	{"geo", "geostrategic", "non-geostrategic", func(s *state, _ power) places { return s.board.geostrategic }},
	{"orbit", "orbit", "non-orbit", func(s *state, _ power) places { return s.orbitsOf(blue).or(s.orbitsOf(red)) }},
	ofStability("1", "1", 1, 1), ofStability("2", "2", 2, 2), ofStability("3", "3 or more", 3, maxStability), ofStability("1-2", "1 or 2", 1, 2),
	{"own-orbit", "in the orbit of %", "", func(s *state, p power) places { return s.orbits[p] }},
	{"enemy-orbit", "in the other bloc's orbit", "", func(s *state, p power) places { return s.orbitsOf(p.bloc().other()) }},
	orbitOf(us), orbitOf(eu), orbitOf(china), orbitOf(russia),
	{"own", "held by %", "", func(s *state, p power) places { return s.powers[p].held }},
	{"allied", "held by the ally of %", "", func(s *state, p power) places { return s.powers[p.ally()].held }},
	{"rival", "held by another power", "", func(s *state, p power) places { return s.occupied().without(s.powers[p].held) }},
	{"enemy", "held by the other bloc", "", func(s *state, p power) places { return s.heldByBloc(p.bloc().other()) }},
	heldBy(us), heldBy(eu), heldBy(china), heldBy(russia),
}

func filterID(f filterRule) string { return f.id }

// bare reports whether a selection is only a list of countries.
func (sel *selection) bare() bool {
	return sel.areas&^itWord == 0 && sel.only|sel.not == 0 && !sel.except.any()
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
	return v.quantity(st, number(int(n)), n != 1)
}

func (v voice) names(st *step) []string {
	var names []string
	if st.areas&itWord != 0 {
		names = append(names, v.it)
	}
	for _, c := range st.named.list() {
		names = append(names, v.board.countries[c].Name)
	}
	return names
}

func (v voice) areaNames(set areas) []string {
	var names []string
	for i := range members[uint8](uint64(set &^ (itWord | thereWord | worldWord))) {
		if i < firstSubregion {
			names = append(names, v.board.regions[i].Name)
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
	var after []string
	for i, f := range filterRules {
		phrase := strings.ReplaceAll(f.words, "%", v.again)
		switch only, not := required>>i&1 != 0, barred>>i&1 != 0; {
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
	if st.except.any() {
		parts = append(parts, v.board.phrase("other than %", st.except))
	}
	if barred != st.not {
		parts = append(parts, "(regional powers excluded)")
	}
	return strings.Join(parts, " ")
}
