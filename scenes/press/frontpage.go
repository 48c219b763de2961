package press

import (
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
	columns(n, area, func(area *ui.Rect) {
		if len(page.Stories) == 0 {
			headline(n, area, 28, "An uneasy calm")
			n.Paragraph(area, prose, "Nothing has happened that the world would call news.")
			return
		}
		d.drawLeadStory(n, area, page.Stories[0])
		for _, s := range page.Stories[1:] {
			rule(n, area, 1, 7)
			kicker(n, area, d.kickerOf(s))
			headline(n, area, 16, Headline(s))
			if len(s.Changes) > 0 {
				const room = 80
				n.Paragraph(area, smallPrint, story.Digest(s.Changes, room).WithoutDice())
			}
		}
	}, func(area *ui.Rect) {
		kicker(n, area, "The balance of power")
		headline(n, area, 17, lead)
		d.drawScores(n, area, page.After, page.Before)
		area.CutTop(4)
		d.drawMap(n, area, 0, page.After)
		drawLooming(n, area, page.After)
	})
}

// cause is the card under which a story happened, if one did.
func (d *Desk) cause(s story.Story) (cards.Face, bool) {
	for _, target := range append(s.Setting.About[:len(s.Setting.About):len(s.Setting.About)], s.About...) {
		if face, ok := d.Board.Face(target.ID); ok && target.Kind != rules.Place {
			return face, true
		}
	}
	return cards.Face{}, false
}

func (d *Desk) kickerOf(s story.Story) string {
	if face, ok := d.cause(s); ok && face.History != "" && s.Level == rules.Line {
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
	if face, ok := d.cause(s); ok && face.History != "" {
		area.CutTop(4)
		cards.Poster(n, area.CutTop(pictureHeight), face.Theme, face.Ink)
		area.CutTop(5)
		n.Paragraph(area, ui.Italic.At(12.5, ui.FadedInk), "In our world: "+face.History)
	}
}
