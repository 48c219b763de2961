package table

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
)

// clipboardPage is what a [clipboard] has on top.
type clipboardPage uint8

const (
	noPage clipboardPage = iota
	adjustPage
	checklistPage
	drawPage
	byHandPage
)

const clipboardKey = "clipboard"

// clipboard is what the table holds up beside a real board: the panels that adjust it, the checklist, the list of
// cards that could have been drawn, or a card that is played by hand. It takes the sidebar's place, or on a small screen the board's.
type clipboard struct {
	*seating
	targets *targets
	sheet   *sheet

	adjuster  adjuster
	checklist checklist
	draws     finder
	// last is the page that was on top, and putAside is set while what it covers is being looked at instead.
	last     clipboardPage
	putAside bool
}

func newClipboard(s *seating, targets *targets, sheet *sheet) *clipboard {
	return &clipboard{seating: s, targets: targets, sheet: sheet, adjuster: adjuster{seating: s, targets: targets}}
}

func (s *seating) adjusting() bool { return s.told.Workbench != nil }

// engrossed reports whether the question must wait, because the board is being adjusted or its pieces moved.
func (s *seating) engrossed() bool {
	return s.adjusting() || s.question != nil && s.question.Checklist != nil && s.checkedOff != s.question.Number
}

func (s *seating) asks(kind string) bool { return s.question != nil && s.question.Kind == kind }

func (c *clipboard) page() clipboardPage {
	switch {
	case c.adjusting():
		return adjustPage
	case c.engrossed():
		return checklistPage
	case c.asks(rules.DrawPrompt):
		return drawPage
	case c.asks(rules.ByHandPrompt):
		return byHandPage
	}
	return noPage
}

func (c *clipboard) showing() bool {
	return c.page() != noPage && !c.putAside && c.sheet.showing() == noSheet
}

// ask takes up a new question.
func (c *clipboard) ask() {
	c.checklist, c.draws = checklist{}, finder{}
	c.follow(true)
}

// follow brings the clipboard to the front if it has something new, and lights or dims the question's moves to match.
func (c *clipboard) follow(asked bool) {
	page := c.page()
	if c.adjuster.follow(); page == c.last && !asked {
		return
	}
	if c.last, c.putAside = page, false; !asked {
		c.targets.ask()
	}
	if page != noPage {
		c.sheet.chosen = noSheet
	}
	if page == adjustPage && !asked || page == checklistPage {
		c.targets.tabs.giveBack()
	}
}

func (c *clipboard) checkOff() {
	if c.question != nil {
		c.checkedOff = c.question.Number
		c.follow(false)
	}
}

// words replace the prompt's while the question waits.
func (c *clipboard) words() (text, hint string) {
	if c.adjusting() {
		return "Adjust the board.", "Pick a place on the map, or anything from the list. Each change is logged, and marks the game."
	}
	return "Move these pieces on your board.", "The checklist has all that has changed since the last question."
}

// onward is the way back to the question that waits.
func (c *clipboard) onward() ui.Button {
	if c.adjusting() {
		return ui.Button{Key: "end adjusting", Label: "Back to the game", Tone: ui.Primary, OnClick: c.adjuster.close}
	}
	return ui.Button{Key: "check off", Label: "All moved", Tone: ui.Primary, OnClick: c.checkOff}
}

// buttons are those that the clipboard adds to the prompt's.
func (c *clipboard) buttons() (buttons []ui.Button) {
	page := c.page()
	if page == byHandPage {
		buttons = append(buttons, c.adjustButton(ui.Offered))
	}
	if page == noPage {
		return nil
	}
	toggle := ui.Button{Key: clipboardKey, Label: "Put aside", OnClick: func() { c.putAside, c.sheet.chosen = c.showing(), noSheet }}
	switch {
	case !c.showing() && page == byHandPage:
		toggle.Label, toggle.Tone = "Card", ui.Offered
	case !c.showing():
		toggle.Label, toggle.Tone = "List", ui.Offered
	case c.shape.compact:
		toggle.Label = "Board"
	}
	return append(buttons, toggle)
}

// adjustButton opens the panels, for a person who has the screen in a game that is kept on this device.
func (s *seating) adjustButton(tone ui.Tone) ui.Button {
	b := ui.Button{Key: "adjust", Label: "Adjust the board", Tone: tone}
	if !s.over() && s.guide == nil && s.isPerson(s.told.Seat) {
		b.OnClick = func() { s.send(seat.Request{Kind: seat.OpenPanel}) }
	}
	return b
}

// choose takes a click on the board while the question waits.
func (c *clipboard) choose(target rules.Target) {
	if c.adjusting() && target.Kind == rules.Place {
		c.adjuster.openPlace(target.ID)
		c.putAside = false
	}
}

// finder is the one that keys go to, or nil.
func (c *clipboard) finder() *finder {
	switch page := c.page(); {
	case !c.showing():
	case page == adjustPage:
		return &c.adjuster.finder
	case page == drawPage:
		return &c.draws
	}
	return nil
}

func (c *clipboard) takes(key ui.Key) bool {
	f := c.finder()
	return f != nil && (f.takes(key) || f.query != "" && key == ui.Enter)
}

// press handles a key, and reports whether it was the clipboard's.
func (c *clipboard) press(key ui.Key) bool {
	switch page, takes := c.page(), c.takes(key); {
	case takes && key != ui.Enter:
		c.finder().press(key)
	case takes && page == adjustPage:
		c.adjuster.openFirst()
	case takes:
		c.drawFirst()
	case key == ui.Escape && page == adjustPage:
		c.adjuster.back()
	case key == ui.Enter && c.engrossed():
		c.onward().OnClick()
	default:
		return c.enterDie(key)
	}
	return true
}

// nextClick returns what must be clicked before a move's button shows, if anything must.
func (c *clipboard) nextClick() (key string, needed bool) {
	if c.engrossed() {
		return c.onward().Key, true
	}
	return clipboardKey, c.page() == drawPage && !c.showing()
}

func (c *clipboard) draw(n *ui.Node, f *ui.Frame) {
	n.Fill(n.Bounds(), 0, ui.Panel)
	n.Solid, n.Rank = true, answersRank
	switch area := n.Bounds().Inset(compactMargin, 6); c.page() {
	case adjustPage:
		c.adjuster.draw(n, f, area)
	case checklistPage:
		c.checklist.draw(n, area, c.question.Checklist)
	case drawPage:
		c.buildDraws(n, f, area)
	default:
		c.buildByHand(n, area)
	}
}

// buildClipboard sets the clipboard in the sidebar's place, over the log.
func (t *Table) buildClipboard(n *ui.Node, f *ui.Frame) {
	const logShare = 0.22
	area := n.Bounds()
	log := area.CutBottom(area.H*logShare).Inset(compactMargin, 4)
	t.clipboard.draw(n.Child(area), f)
	n.Fill(ui.Box(0, area.H, area.W, 1), 0, ui.Raised)
	log.W += 6
	t.history.draw(n, log)
}

// Takes reports whether a key is part of a search, and so not the stage's.
func (t *Table) Takes(key ui.Key) bool { return t.Name() == "table" && t.clipboard.takes(key) }
