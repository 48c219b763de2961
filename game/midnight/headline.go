package midnight

import (
	"slices"
	"strings"

	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/script"
)

// opHeadline tells the news of a card's result, and changes nothing.
var opHeadline = newStepKind()

func init() {
	opHeadline.define(stepRule{name: "headline", fields: []field{headlineField}, run: (*state).printHeadline, text: fixed("")})
}

// headlineField is the rest of the line, kept in the board's list of headlines. In a save, it
// comes after the side and the country that its blanks have come to stand for.
var headlineField = field{(*reader).headline, (*board).spellHeadline, slot(script.Slot{Kind: script.Prose, Name: "WORDS", Question: "The headline"})}

// boundMark sets off the side and the country of a saved headline.
const boundMark = "@"

func (r *reader) headline(st *step) error {
	text := strings.Fields(r.line)[1:]
	var blanks []script.Blank
	if r.scope.side || r.scope.anyStep {
		blanks = append(blanks, script.PowerBlank, script.RivalBlank)
	}
	if r.scope.place || r.scope.anyStep {
		blanks = append(blanks, script.CountryBlank)
	}
	var bound []string
	if r.scope.anyStep && len(text) > 2 && text[0] == boundMark {
		bound, text = strings.Split(text[1], "/"), text[2:]
	}
	headline, err := script.ReadHeadline(strings.Join(text, " "), blanks...)
	if r.words = nil; err != nil {
		return err
	}
	if headline.Has(script.PowerBlank) || headline.Has(script.RivalBlank) {
		st.side = self
	}
	if headline.Has(script.CountryBlank) {
		st.where = bitset.Just64(it)
	}
	i := slices.Index(r.headlines, headline)
	if i < 0 {
		i, r.headlines = len(r.headlines), append(r.headlines, headline)
	}
	st.subject = uint16(i)
	return r.bindHeadline(st, bound)
}

// bindHeadline reads the side and the country of a saved headline, either of which may be empty.
func (r *reader) bindHeadline(st *step, bound []string) (err error) {
	if len(bound) > 0 && bound[0] != "" {
		st.side, err = findIn[Power]("side", bound[0], powerIDs[:self])
	}
	if len(bound) > 1 && bound[1] != "" && err == nil {
		var c Place
		c, err = r.place(bound[1])
		st.where = bitset.Just64(c)
	}
	return err
}

func (b *board) spellHeadline(st step) string {
	text, side, country := string(b.headlines[st.headline()]), "", ""
	if st.side < self {
		side = st.side.ID()
	}
	if st.where != 0 && !st.where.Has(it) {
		country = b.countries[st.place()].ID
	}
	if side == "" && country == "" && !strings.HasPrefix(text, boundMark) {
		return text
	}
	return boundMark + " " + side + "/" + country + " " + text
}

func (b *board) headlineText(st step) rules.Text {
	return b.headlines[st.headline()].Fill(func(blank script.Blank) rules.Text {
		switch {
		case blank == script.CountryBlank:
			return b.write("%", st.place())
		case blank == script.RivalBlank:
			return b.write("%", st.side^1)
		}
		return b.write("%", st.side)
	})
}

func (s *state) printHeadline(st step) {
	if s.log != nil {
		s.log.Add(rules.Entry{Kind: rules.Headline, Weight: s.headlineWeight(), Seat: s.doer.seat(), Text: s.board.headlineText(st)})
	}
}

// headlineWeight makes news of the result that takes a recurring card out of the game.
func (s *state) headlineWeight() rules.Importance {
	for i := range s.children(0, uint8(s.depth)) {
		if s.next(i).kind == opRemoveCard {
			return rules.Notable
		}
	}
	return rules.Ordinary
}

// withoutHeadlines leaves the steps of a script that do something.
func withoutHeadlines(steps []step) []step {
	return language.Without(steps, func(st *step) bool { return st.kind == opHeadline })
}
