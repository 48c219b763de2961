package newcoldwar

import (
	"slices"
	"strings"

	"brinkmanship/engine/words"
)

// lastingViews puts the effects of one card together.
func (s *state) lastingViews() []LastingView {
	views := []LastingView{}
	for i := range s.inForce() {
		st := &s.lasting[i]
		if i == 0 || st.card != s.lasting[i-1].card {
			views = append(views, LastingView{Name: s.board.sentence("%", st.card)})
		}
		v := &views[len(views)-1]
		speaker := s.board.voice(st.context)
		speaker.datesEnds = true
		text := joined(speaker.lines(s.lasting[i:i+1], 0))
		if st.kind == stepRemember {
			text = s.board.rememberedText(st.card)
		}
		v.Text = strings.TrimSpace(v.Text + " " + text)
		if where := s.board.scopeOf(st); v.Country == "" && v.Region == "" && where.Len() == 1 {
			v.Country = s.board.countries[where.First()].ID
		} else if ids := s.board.regionIDList(regionsOf(st)); v.Country == "" && v.Region == "" && len(ids) == 1 {
			v.Region = ids[0]
		}
	}
	return append(views, s.markerViews()...)
}

// rememberedText says what it does for an event to stay in force: it bears on the cards that ask about it.
func (b *board) rememberedText(remembered CardID) string {
	asks := func(st step) bool { return (st.kind == stepIf || st.kind == stepUnless) && st.namedCard == remembered }
	var allowed, changed []string
	for i := range b.cards {
		if c := &b.cards[i]; slices.ContainsFunc(c.requires, asks) {
			allowed = append(allowed, c.Name)
		} else if slices.ContainsFunc(c.script, asks) {
			changed = append(changed, c.Name)
		}
	}
	var text []string
	if len(allowed) > 0 {
		text = append(text, "It decides whether "+words.List(allowed, "and")+" can happen.")
	}
	if len(changed) > 0 {
		text = append(text, "It changes the event of "+words.List(changed, "and")+".")
	}
	if len(text) == 0 {
		return "It stays in force, and no other card depends on it."
	}
	return strings.Join(text, " ")
}

// markerViews lists what events have left on the board: modifiers for the decade, and penalties on countries.
func (s *state) markerViews() (views []LastingView) {
	b := s.board
	for r := range b.allRegions().All() {
		var text []string
		for _, p := range Powers {
			if n := s.powers[p].modifiers[r]; n != 0 {
				text = append(text, b.sentence("% counts % VP there until the decade ends.", p, signed(n)))
			}
		}
		if len(text) > 0 {
			views = append(views, LastingView{Name: b.sentence("Modifier in %", r), Text: strings.Join(text, " ")})
		}
	}
	for i := range b.countries {
		if due := s.penalties[i]; due > 0 {
			views = append(views, LastingView{Name: b.sentence("Penalty on %", Place(i)), Text: b.sentence("The next power to control it loses % VP.", due)})
		}
	}
	return views
}
