package newcoldwar

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

// args is the set of things that follow a step's name, in the order below.
type args uint16

const (
	condition args = 1 << iota
	upTo
	// amount is any small number, tally is one from 0 up, and limit is a tally that may be left out.
	amount
	tally
	limit
	party
	aCard
	someRegions
	anyRegions
	someCountries
	anyCountries
	duration
	// favourites and pickedPowers are both written after "bot".
	favourites
	pickedPowers
	// aHeadline is the rest of the line.
	aHeadline
)

const largestAmount = 30

// reader takes the words of a line and keeps the first fault.
type reader struct {
	content.Check
	board *board
	scope scope
	line  string
	words []string
}

func (b *board) reader(line string) *reader {
	return &reader{board: b, line: line, words: strings.Fields(strings.ToLower(strings.ReplaceAll(line, ",", " ")))}
}

func (r *reader) peek() string {
	if len(r.words) == 0 {
		return ""
	}
	return r.words[0]
}

func (r *reader) take() string {
	word := r.peek()
	if word != "" {
		r.words = r.words[1:]
	}
	return word
}

// skip takes the word if it comes next.
func (r *reader) skip(word string) bool { return r.peek() == word && r.take() != "" }

// inClause reports whether a word is next that does not start another clause.
func (r *reader) inClause() bool {
	return !slices.Contains([]string{"", "except", "only", "not", "bot", "until"}, r.peek())
}

func (r *reader) finish() error {
	if len(r.words) > 0 {
		r.Note(fmt.Errorf("%q is one word too many", r.peek()))
	}
	return r.Err
}

// context reads a saved line's "us:" and its "key=value" words. A card that has
// left the content is forgotten.
func (r *reader) context(in *context) {
	if id, ok := strings.CutSuffix(r.peek(), ":"); ok {
		r.take()
		content.Into(&r.Check, &in.side)(findPower(id))
	}
	r.words = slices.DeleteFunc(r.words, func(word string) bool {
		key, value, found := strings.Cut(word, "=")
		switch {
		case !found:
		case key == "it":
			content.Into(&r.Check, &in.it)(r.board.place(value))
		case key == "there":
			content.Into(&r.Check, &in.there)(r.board.region(value))
		case key == "card":
			in.card, _ = r.board.card(value)
		case key == "ends":
			in.ends = r.number(value, 1)
		default:
			return false
		}
		return found
	})
	if in.it != nowhere && in.there == noRegion {
		in.there = r.board.countries[in.it].region
	}
}

func (r *reader) who() who {
	w := slices.Index(whoIDs, r.peek())
	if w < 0 {
		return you
	}
	if r.take(); who(w) == theHolder && !r.scope.it {
		r.Note(errors.New(`"holder" has a meaning only under "pick" or "each"`))
	}
	return who(w)
}

func (r *reader) number(word string, low int) int8 {
	n, err := strconv.Atoi(word)
	if err != nil {
		r.Note(fmt.Errorf("a number is needed, not %q", word))
	}
	r.Note(content.Within("the number", n, low, largestAmount))
	return int8(n)
}

func (r *reader) fill(st *step, a args) {
	if a&condition != 0 {
		if st.about = r.who(); st.about.several() {
			r.Note(errors.New("a condition is about one power"))
		}
		content.Into(&r.Check, &st.test)(find[testID]("condition", r.take(), testRules, func(t testRule) string { return t.id }))
		a = testRules[st.test].args
	}
	if a&aHeadline != 0 {
		st.headline = r.headline(st.kind)
	}
	st.optional = a&upTo != 0 && r.skip("up-to")
	switch _, err := strconv.Atoi(r.peek()); {
	case a&amount != 0:
		st.amount = r.number(r.take(), -largestAmount)
	case a&tally != 0:
		st.amount = r.number(r.take(), 0)
	case a&limit != 0 && err == nil:
		st.amount = r.number(r.take(), 1)
	}
	if a&party != 0 {
		if st.whom = r.who(); st.whom == you {
			r.Note(rules.Unknown("party", r.peek(), whoIDs[1:]))
		}
	}
	if a&aCard != 0 {
		var err error
		if st.namedCard, err = r.board.card(r.take()); !r.scope.saved {
			r.Note(err)
		}
	}
	if a&(someRegions|anyRegions|someCountries|anyCountries) != 0 {
		r.selection(&st.selection, a)
	}
	if a&duration != 0 && r.skip("until") {
		content.Into(&r.Check, &st.span)(findIn[span]("end", r.take(), spanIDs))
	}
	if a&favourites != 0 && r.skip("bot") {
		content.Into(&r.Check, &st.favoured)(findPowers(r.words))
		r.words = nil
	}
	if a&pickedPowers != 0 && r.skip("bot") {
		content.Into(&r.Check, &st.picked)(findPowers(r.words))
		r.words = nil
	}
}

func (r *reader) selection(sel *selection, a args) {
	for r.inClause() {
		r.area(sel, r.take())
	}
	regional := a&(someRegions|anyRegions) != 0
	switch {
	case !sel.given() && a&(someRegions|someCountries) != 0:
		r.Note(errors.New("it does not say where"))
	case regional && (sel.named.n > 0 || sel.areas&^thereWord >= 1<<firstSubregion):
		r.Note(errors.New(`it takes only regions, or "there"`))
	}
	if sel.given() && !regional {
		for more := r.skip("except"); more && r.inClause(); {
			var one selection
			r.area(&one, r.take())
			sel.except = sel.except.Or(one.where)
		}
		for more := r.skip("only"); more && r.inClause(); {
			sel.only |= r.filter(r.take())
		}
		for more := r.skip("not"); more && r.inClause(); {
			sel.not |= r.filter(r.take())
		}
	}
	for more := r.skip("bot"); more && r.inClause(); {
		word := r.take()
		if id, ok := strings.CutSuffix(word, "-table"); ok {
			p, err := findPower(id)
			r.Note(err)
			sel.table = namedUS + who(p)
		} else if c, known := r.board.placeIDs[word]; known {
			r.list(&sel.hinted, c)
		} else {
			sel.prefer |= r.filter(word)
		}
	}
}

func (r *reader) filter(word string) filters {
	f, err := find[uint8]("filter", word, filterRules, filterID)
	r.Note(err)
	return 1 << f
}

func (r *reader) list(l *shortlist, c Place) {
	if int(l.n) == len(l.members) {
		r.Note(fmt.Errorf("a list holds at most %d countries; name a region instead", len(l.members)))
		return
	}
	l.members[l.n] = c
	l.n++
}

func (r *reader) area(sel *selection, word string) {
	b := r.board
	if c, known := b.placeIDs[word]; known {
		r.list(&sel.named, c)
		sel.where.Add(c)
		return
	}
	switch word {
	case "world":
		sel.areas, sel.where = sel.areas|worldWord, b.world
		return
	case "it", "there":
		if word == "it" && r.scope.it {
			sel.areas |= itWord
		} else if word == "there" && r.scope.there {
			sel.areas |= thereWord
		} else {
			r.Note(fmt.Errorf("nothing has been picked for %q to stand for", word))
		}
		return
	}
	known := b.placeIDList(b.world)
	for i, region := range b.regions {
		if known = append(known, region.ID); region.ID == word {
			sel.areas, sel.where = sel.areas|1<<i, sel.where.Or(region.members)
			return
		}
	}
	for i, sub := range b.subregions {
		if known = append(known, sub.ID); sub.ID == word {
			sel.areas, sel.where = sel.areas|1<<(firstSubregion+i), sel.where.Or(sub.members)
			return
		}
	}
	r.Note(rules.Unknown("country or region", word, known))
}

// spell appends the words that fill reads.
func (b *board) spell(parts []string, st *step, a args) []string {
	if a&condition != 0 {
		if st.about != you {
			parts = append(parts, whoIDs[st.about])
		}
		parts, a = append(parts, testRules[st.test].id), testRules[st.test].args
	}
	if a&aHeadline != 0 {
		parts = append(parts, strconv.Itoa(int(st.headline)))
	}
	if st.optional {
		parts = append(parts, "up-to")
	}
	if a&(amount|tally) != 0 || a&limit != 0 && st.amount > 0 {
		parts = append(parts, strconv.Itoa(int(st.amount)))
	}
	if a&party != 0 {
		parts = append(parts, whoIDs[st.whom])
	}
	if a&aCard != 0 && st.namedCard == NoCard {
		parts = append(parts, "a-lost-card")
	} else if a&aCard != 0 {
		parts = append(parts, b.cards[st.namedCard].ID)
	}
	parts = b.spellSelection(parts, &st.selection)
	if st.span != forGood {
		parts = append(parts, "until", spanIDs[st.span])
	}
	return clause(parts, "bot", powerIDList(st.favoured|st.picked))
}

func clause(parts []string, keyword string, rest []string) []string {
	if len(rest) == 0 {
		return parts
	}
	return append(append(parts, keyword), rest...)
}

func (b *board) spellSelection(parts []string, sel *selection) []string {
	for i := range indexSet(sel.areas).All() {
		switch bit := areas(1) << i; {
		case bit == itWord:
			parts = append(parts, "it")
		case bit == thereWord:
			parts = append(parts, "there")
		case bit == worldWord:
			parts = append(parts, "world")
		case i < firstSubregion:
			parts = append(parts, b.regions[i].ID)
		default:
			parts = append(parts, b.subregions[i-firstSubregion].ID)
		}
	}
	parts = append(parts, b.shortlistIDs(&sel.named)...)
	parts = clause(parts, "except", b.placeIDList(sel.except))
	parts = clause(parts, "only", sel.only.ids())
	parts = clause(parts, "not", sel.not.ids())
	hints := append(sel.prefer.ids(), b.shortlistIDs(&sel.hinted)...)
	if sel.table != you {
		hints = append(hints, whoIDs[sel.table]+"-table")
	}
	return clause(parts, "bot", hints)
}

func (b *board) shortlistIDs(l *shortlist) (ids []string) {
	for _, c := range l.list() {
		ids = append(ids, b.countries[c].ID)
	}
	return ids
}

func (f filters) ids() (ids []string) {
	for i := range indexSet(f).All() {
		ids = append(ids, filterRules[i].id)
	}
	return ids
}
