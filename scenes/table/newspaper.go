package table

import (
	"slices"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/story"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/press"
)

// readingTime is how long a front page keeps bots and dice waiting, at normal speed.
const readingTime = 25 * time.Second

const readOnKey = "read on"

// newspaper is the front page that ends each game turn, and the briefing for someone who returns to a game.
type newspaper struct {
	*seating
	desk *press.Desk
	// chronicle is how the game stood at the start of each turn.
	chronicle []rules.Standing
	// printed holds the pages from when they were last wanted, until the game moves on.
	printed []story.FrontPage
	// isOpen is set while a page lies over the table. issue is its index, which for the briefing is that of the turn under way.
	isOpen bool
	issue  int
	// closesAt is when a page that opened by itself stops holding up play. It is zero for one that was asked for.
	closesAt time.Time
	// due is set while a page is waiting for the centre of the table to clear.
	due    bool
	scroll ui.Scroll
}

func newNewspaper(s *seating) *newspaper {
	return &newspaper{seating: s, desk: &press.Desk{Board: s.board, Seats: s.scenario.Seats, Caption: s.info.Title + " · " + s.scenario.Title}}
}

// pages has one for each turn, and the last is for the turn under way.
func (p *newspaper) pages() []story.FrontPage {
	if p.printed == nil && p.told.Standing != nil {
		p.printed = story.FrontPages(p.log, p.chronicle, *p.told.Standing)
	}
	return p.printed
}

// forgetPages is told that the game has moved on.
func (p *newspaper) forgetPages() { p.printed = nil }

// take notes a turn that has just ended.
func (p *newspaper) take(chronicle []rules.Standing) {
	if chronicle != nil {
		p.chronicle, p.printed = chronicle, nil
	}
	if slices.ContainsFunc(p.latestNews(), func(e rules.Entry) bool { return e.Kind == rules.TurnBegun }) {
		p.due = p.delivers()
	}
	if p.over() {
		p.isOpen, p.due = false, false
	}
}

// delivers reports whether pages open by themselves.
func (p *newspaper) delivers() bool {
	kept := p.app.Settings()
	return !kept.NoFrontPages && kept.Speed != settings.Instant && p.guide == nil && !p.replaying() && !p.over()
}

// update opens a page that is due, or closes one that has kept play waiting long enough. It reports whether it did.
func (p *newspaper) update(now time.Time, centreIsClear bool) bool {
	if p.due && centreIsClear {
		p.due = false
		if ended := len(p.pages()) - 2; ended >= 0 {
			p.open(ended)
			p.closesAt = now.Add(p.app.Settings().Speed.Scale(readingTime))
			p.app.Play(pressSound)
			return true
		}
	}
	if p.isOpen && p.running() && !p.closesAt.IsZero() && now.After(p.closesAt) {
		p.close()
		return true
	}
	return false
}

func (p *newspaper) open(issue int) {
	p.isOpen, p.issue, p.closesAt = true, issue, time.Time{}
	p.scroll.Reset()
}

// openBriefing shows where things stand.
func (p *newspaper) openBriefing() {
	if p.told.Standing != nil && !p.over() && !p.replaying() {
		p.open(len(p.pages()))
	}
}

// holdsPlay reports whether a page is open that will not close by itself.
func (p *newspaper) holdsPlay() bool { return p.isOpen && p.closesAt.IsZero() }

func (p *newspaper) close() { p.isOpen, p.due = false, false }

// briefing is the latest news: that of the turn under way, and of the one before.
func (p *newspaper) briefing(pages []story.FrontPage) story.FrontPage {
	const stories = 4
	page := story.FrontPage{After: *p.told.Standing}
	var latest []story.Story
	for _, recent := range pages[max(0, len(pages)-2):] {
		if latest = append(latest, recent.Stories...); page.Before.Scores == nil {
			page.Before = recent.Before
		}
	}
	if len(pages) == 0 {
		// The game is being set up, or its log is from a release that did not mark the turns.
		latest = story.Among(p.log, len(p.log)-10*stories, rules.Ordinary)
	}
	page.Stories = story.Best(latest, stories)
	return page
}

func (p *newspaper) draw(root *ui.Node) {
	pages := p.pages()
	underWay := max(0, len(pages)-1)
	issue := min(p.issue, underWay)
	sheet := press.Sheet{Body: func(n *ui.Node, area *ui.Rect) {
		if issue == underWay {
			p.desk.Briefing(n, area, p.briefing(pages))
		} else {
			p.desk.FrontPage(n, area, pages[issue])
		}
	}}
	earlier, later := ui.Button{Key: "earlier page", Label: "Earlier"}, ui.Button{Key: "later page", Label: "Later"}
	if issue > 0 {
		earlier.OnClick = func() { p.open(issue - 1) }
	}
	if issue < underWay {
		later.OnClick = func() { p.open(issue + 1) }
	}
	sheet.Buttons = []ui.Button{earlier, later, {Key: readOnKey, Label: "Back to the game", Tone: ui.Primary, OnClick: p.close}}
	sheet.Build(root, &p.scroll, p.close)
}

// Brief opens with where things stand, for someone who returns to the game after a break.
func (t *Table) Brief() {
	if t.newspaper.delivers() && len(t.newspaper.pages()) > 0 {
		t.newspaper.openBriefing()
		t.newspaper.closesAt = time.Now().Add(readingTime)
	}
}
