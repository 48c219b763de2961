package press

import (
	"cmp"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/story"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/cards"
)

// FrontPage draws the news of a turn from the top of area, and cuts off what it takes.
func (d *Desk) FrontPage(n *ui.Node, area *ui.Rect, page story.FrontPage) {
	d.drawMasthead(n, area, page.Dateline())
	d.drawNews(n, area, page, page.Lead(d.Seats))
}

// Briefing draws how things stand for someone who returns to a game. The page holds its latest news.
func (d *Desk) Briefing(n *ui.Node, area *ui.Rect, page story.FrontPage) {
	d.drawMasthead(n, area, "Where things stand · "+story.Dateline(page.After))
	d.drawNews(n, area, page, story.Lead(page.After, d.Seats))
}

func (d *Desk) drawNews(n *ui.Node, area *ui.Rect, page story.FrontPage, lead string) {
	var lesser []func(*ui.Rect)
	for _, s := range page.Stories[min(1, len(page.Stories)):] {
		lesser = append(lesser, func(area *ui.Rect) { d.drawLesserStory(n, area, s) })
	}
	columns(n, area, func(area *ui.Rect) {
		if len(page.Stories) == 0 {
			headline(n, area, 28, "An uneasy calm")
			n.Paragraph(area, prose, "Nothing has happened that the world would call news.")
			return
		}
		d.drawLeadStory(n, area, page.Stories[0])
	}, func(area *ui.Rect) {
		kicker(n, area, "The balance of power")
		headline(n, area, 17, lead)
		d.drawScores(n, area, page.After, page.Before)
		area.CutTop(4)
		d.drawMap(n, area, 0, page.After)
		drawLooming(n, area, page.After)
	}, lesser...)
}

func (d *Desk) drawLesserStory(n *ui.Node, area *ui.Rect, s story.Story) {
	const room = 80
	rule(n, area, 1, 7)
	kicker(n, area, d.kickerOf(s))
	headline(n, area, 16, Headline(s))
	if len(s.Changes) > 0 {
		n.Paragraph(area, smallPrint, story.Digest(s.Changes, room).WithoutDice())
	}
}

// cause is the card that a story tells of, if that is one with a history. What a player merely does under a card is not its story.
func (d *Desk) cause(s story.Story) (cards.Face, bool) {
	if s.Kind != rules.Headline && s.Level == rules.Line {
		return cards.Face{}, false
	}
	for _, target := range append(s.Setting.About[:len(s.Setting.About):len(s.Setting.About)], s.About...) {
		if face, ok := d.Board.Face(target.ID); ok && target.Kind != rules.Place {
			return face, face.History != ""
		}
	}
	return cards.Face{}, false
}

func (d *Desk) kickerOf(s story.Story) string {
	if face, ok := d.cause(s); ok && s.Level == rules.Line {
		return s.Topic() + " · " + face.Name
	}
	return s.Topic()
}

func (d *Desk) drawLeadStory(n *ui.Node, area *ui.Rect, s story.Story) {
	const longHeadline, pictureHeight = 70, 104
	size := min(32, area.W/13)
	if len(Headline(s)) > longHeadline {
		size *= 0.75
	}
	kicker(n, area, d.kickerOf(s))
	headline(n, area, size, Headline(s))
	if sequel := Sequel(s); sequel != "" {
		n.Paragraph(area, prose, sequel)
	}
	area.CutTop(4)
	d.Illustrate(n, area.CutTop(pictureHeight), s)
	if face, ok := d.cause(s); ok {
		area.CutTop(5)
		n.Paragraph(area, ui.Italic.At(12.5, ui.FadedInk), "In our world: "+face.History)
	}
}

// emblems are the themes of the posters for stories that no card has caused.
var emblems = map[rules.EventKind]string{
	rules.Coup: "tank", rules.War: "war", rules.Attack: "war", rules.ControlChanged: "flag", rules.Discovery: "atom",
	rules.Scored: "globe", rules.Veto: "ballot", rules.Auction: "leader", rules.Deal: "diplomacy", rules.Betrayal: "spy",
}

// Illustrate draws the picture of the card behind a story, or else an emblem for its sort in the colour of whoever acted.
func (d *Desk) Illustrate(n *ui.Node, box ui.Rect, s story.Story) {
	if face, ok := d.cause(s); ok {
		cards.Poster(n, box, face.Theme, face.Ink)
		return
	}
	cards.Poster(n, box, cmp.Or(emblems[s.Sort()], "press"), d.Ink(s))
}

// Ink is the colour of whoever acted in a story.
func (d *Desk) Ink(s story.Story) ui.Color {
	if s.Seat < 0 {
		return ui.Rust
	}
	return d.Board.Ink(s.Seat)
}
