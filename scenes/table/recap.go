package table

import (
	"fmt"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

// recap sums up, for the person being asked, what others have done since that person last moved.
type recap struct {
	*seating
	news    *news
	targets *targets
	history *history

	entries []rules.Entry
	changes []holding
	// current is set until the person has answered a question since.
	current bool
}

func (r *recap) shown() bool { return len(r.entries) > 0 }

// take works out what has changed on the map. It leaves the board showing another position.
func (r *recap) take(sent seat.Recap) {
	r.entries, r.changes, r.current = sent.Entries, nil, sent.Current
	if sent.Before != nil && sent.After != nil {
		r.board.Show(*sent.Before)
		before := r.news.takeCensus()
		r.board.Show(*sent.After)
		r.changes = r.news.takeCensus().since(before)
	}
	if sent.Current && r.told.News > 0 {
		r.soundMove(turnSound)
	}
}

func (r *recap) placeName(id string) string {
	if tip := r.board.Explain(rules.Target{Kind: rules.Place, ID: id}); tip != nil {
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

// gist names the places that changed, as many as fit a width.
func (r *recap) gist(style ui.Style, width float64) string {
	var names []string
	for _, place := range r.changedPlaces() {
		names = append(names, r.placeName(place[0].place))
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

func (r *recap) buildLine(n *ui.Node) {
	n.Key, n.Glow, n.OnClick = "recap", 6, r.open
	n.Fill(n.Bounds(), 6, ui.Shelf)
	area := n.Bounds().Inset(6, max(0, n.Box.H-32)/2)
	n.Icon(area.CutLeft(22).Centre(), 18, assets.History, ui.Accent)
	n.Icon(area.CutRight(14).Centre(), 16, assets.Next, ui.Muted)
	area.CutLeft(6)
	title, style := ui.Bold.At(12.5, ui.Bright), ui.Regular.At(11.5, ui.Muted)
	if n.Box.H < recapHeight {
		n.Label(area, ui.Left, title, "Since your last move")
		return
	}
	n.Label(area.CutTop(17), ui.Left, title, "Since your last move")
	n.Label(area, ui.Left, style, r.gist(style, area.W))
}

func (r *recap) open() {
	var log logView
	screen.OpenNote(r.app, "recap", forms.Form{Title: "Since your last move", Width: 560, Body: func(n *ui.Node, area *ui.Rect) {
		if !r.shown() {
			n.Paragraph(area, forms.Help, r.whyEmpty())
			return
		}
		if places := r.changedPlaces(); len(places) > 0 {
			forms.Section(n, area, "On the map")
			for _, changes := range places {
				r.buildChange(n, area, changes)
			}
		}
		forms.Section(n, area, "Step by step")
		steps := n.Child(area.CutTop(log.layOut(plainLines(r.entries, "recap "), area.W-logIndent)))
		for _, row := range log.rows {
			r.history.drawRow(steps, row)
		}
	}})
}

// describeChanges lists what has come to a place, and then what has gone.
func describeChanges(changes []holding) string {
	var added, removed, sentences []string
	for _, c := range changes {
		name, count := c.name, max(c.count, -c.count)
		if count > 1 {
			name += fmt.Sprint("\u00a0×", count)
		}
		if c.count > 0 {
			added = append(added, name)
		} else {
			removed = append(removed, name)
		}
	}
	if added != nil {
		sentences = append(sentences, "Added: "+strings.Join(added, " · ")+".")
	}
	if removed != nil {
		sentences = append(sentences, "Removed: "+strings.Join(removed, " · ")+".")
	}
	return strings.Join(sentences, " ")
}

// buildChange says how one place has changed, as a button that points at it.
func (r *recap) buildChange(n *ui.Node, area *ui.Rect, changes []holding) {
	place := rules.Target{Kind: rules.Place, ID: changes[0].place}
	text := ui.Flow([]ui.Run{
		{Words: r.placeName(place.ID) + ". ", Style: ui.Bold.At(13, forms.LinkColor)},
		{Words: describeChanges(changes), Style: ui.Regular.At(13, ui.Bright)},
	}, area.W-20, logLeading)
	row := n.Add(&ui.Node{Key: "changed " + place.ID, Box: area.CutTop(ui.Reach(text.Size.Y + 10)), Glow: 6, OnClick: func() { r.targets.visit(place) }})
	row.Fill(row.Bounds(), 6, ui.Panel)
	row.Text(10, (row.Box.H-text.Size.Y)/2, text)
	area.CutTop(3)
}

func (r *recap) whyEmpty() string {
	if r.told.Seat == rules.Nobody || r.replaying() {
		return "This is for a player who has taken a seat. The log has all that everyone may know."
	}
	return "Nobody else has done anything."
}
