package scenes

import (
	"fmt"
	"slices"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
)

// recap sums up, for the person being asked, what others have done since that person last moved.
type recap struct {
	marks map[rules.Seat]moveMark
	// mover is the seat whose move is being made.
	mover rules.Seat

	seat rules.Seat
	// fresh is set until the person has answered a question since the summary was made.
	fresh   bool
	entries []rules.Entry
	changes []holding
}

// moveMark is how things stood for a seat after its last move.
type moveMark struct {
	logged int
	pieces census
}

func (r *recap) shown() bool { return len(r.entries) > 0 }

// markMove notes the position before a person's move, and markMoved after it, unless the screen has passed on.
func (t *table) markMove() {
	if t.recap.marks == nil {
		t.recap.marks = map[rules.Seat]moveMark{}
	}
	t.recap.mover = t.session.Viewer
	t.markMoved()
}

func (t *table) markMoved() {
	if t.recap.mover == t.session.Viewer {
		t.recap.marks[t.recap.mover] = moveMark{len(t.session.Log), t.news.pieces}
	}
}

// forgetMove drops the marks that lie beyond an undone move.
func (t *table) forgetMove() {
	for seat, mark := range t.recap.marks {
		if mark.logged > len(t.session.Log) {
			delete(t.recap.marks, seat)
		}
	}
}

// sumUp makes a new summary if anyone else has acted. Otherwise the last one stands, so that it lasts a whole turn.
func (t *table) sumUp() {
	r, s := &t.recap, t.session
	if r.fresh = false; r.seat != s.Viewer {
		r.seat, r.entries, r.changes = s.Viewer, nil, nil
	}
	mark, moved := r.marks[s.Viewer]
	if !moved {
		return
	}
	entries := slices.DeleteFunc(slices.Clone(s.Log[min(mark.logged, len(s.Log)):]), func(e rules.Entry) bool { return e.ByOrder })
	if slices.ContainsFunc(entries, func(e rules.Entry) bool { return e.Seat != s.Viewer && (e.Seat >= 0 || e.Level != rules.Line) }) {
		// A new card by itself is nothing to sum up.
		if !slices.ContainsFunc(entries, func(e rules.Entry) bool { return e.Level == rules.Line }) {
			entries = nil
		}
		r.entries, r.changes, r.fresh = entries, t.news.pieces.since(mark.pieces), true
		t.app.soundMove(turnSound)
	}
}

func (t *table) placeName(id string) string {
	if tip := t.board.Explain(rules.Target{Kind: rules.Place, ID: id}); tip != nil {
		return tip.Title
	}
	return id
}

// changedPlaces groups the changes by place.
func (r *recap) changedPlaces() (places [][]holding) {
	for i, c := range r.changes {
		if i == 0 || r.changes[i-1].place != c.place {
			places = append(places, nil)
		}
		places[len(places)-1] = append(places[len(places)-1], c)
	}
	return places
}

// recapGist names the places that changed, as many as fit a width.
func (t *table) recapGist(style ui.Style, width float64) string {
	var names []string
	for _, place := range t.recap.changedPlaces() {
		names = append(names, t.placeName(place[0].place))
	}
	if len(names) == 0 {
		return "No change on the map"
	}
	for shown := len(names); shown > 0; shown-- {
		gist := "Changed: " + strings.Join(names[:shown], ", ")
		if shown < len(names) {
			gist += fmt.Sprintf(" and %d more", len(names)-shown)
		}
		if style.Width(gist) <= width {
			return gist
		}
	}
	return words.Count(len(names), "place") + " changed"
}

func (t *table) buildRecapLine(n *ui.Node) {
	n.Key, n.Glow, n.OnClick = "recap", 6, t.openRecap
	n.Fill(n.Bounds(), 6, ui.Shelf)
	area := n.Bounds().Inset(6, (n.Box.H-32)/2)
	n.Icon(area.CutLeft(22).Centre(), 18, assets.History, ui.Accent)
	n.Icon(area.CutRight(14).Centre(), 16, assets.Next, ui.Muted)
	area.CutLeft(6)
	n.Label(area.CutTop(17), ui.Left, ui.Bold.At(12.5, ui.Bright), "Since your last move")
	style := ui.Regular.At(11.5, ui.Muted)
	n.Label(area, ui.Left, style, t.recapGist(style, area.W))
}

func (t *table) openRecap() {
	var log logView
	t.app.openNote("recap", form{title: "Since your last move", width: 560, body: func(n *ui.Node, area *ui.Rect) {
		if !t.recap.shown() {
			n.Paragraph(area, helpStyle, "Nobody else has done anything.")
			return
		}
		if places := t.recap.changedPlaces(); len(places) > 0 {
			section(n, area, "On the map")
			for _, changes := range places {
				t.buildChange(n, area, changes)
			}
		}
		section(n, area, "Step by step")
		steps := n.Child(area.CutTop(log.layOut(t.recap.entries, area.W-logIndent)))
		for i, row := range log.rows {
			t.drawLogRow(steps, fmt.Sprint("recap ", i), row, false)
		}
	}})
}

// buildChange says how one place has changed, as a button that points at it.
func (t *table) buildChange(n *ui.Node, area *ui.Rect, changes []holding) {
	place := rules.Target{Kind: rules.Place, ID: changes[0].place}
	var parts []string
	for _, c := range changes {
		parts = append(parts, c.name+"\u00a0"+words.Signed(c.count))
	}
	text := ui.Flow([]ui.Run{
		{Words: t.placeName(place.ID) + ": ", Style: ui.Bold.At(13, linkColor)},
		{Words: strings.Join(parts, " · "), Style: ui.Regular.At(13, ui.Bright)},
	}, area.W-20, logLeading)
	row := n.Add(&ui.Node{Key: "changed " + place.ID, Box: area.CutTop(ui.Reach(text.Size.Y + 10)), Glow: 6, OnClick: func() { t.visit(place) }})
	row.Fill(row.Bounds(), 6, ui.Panel)
	row.Text(10, (row.Box.H-text.Size.Y)/2, text)
	area.CutTop(3)
}
