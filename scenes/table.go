package scenes

import (
	"slices"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/atlas"
	"brinkmanship/scenes/session"
)

// skipGuard is how long after a click that skipped a wait further clicks play
// nothing, since they were meant for the wait too.
const skipGuard = 450 * time.Millisecond

// table is the screen on which a game is played.
type table struct {
	app     *App
	session *session.Session
	board   Board
	tabs    []Tab
	tab     int
	// borrowedTab is set while the tab is one that the table switched to by itself.
	borrowedTab bool
	// hadOdds is set once any move has had a chance of success, which in a game without dice is never.
	hadOdds bool

	// version is that of the session when the table last caught up with it.
	version  int
	decision *session.Decision
	picker   picker
	news     news
	log      logView
	choices  ui.Scroll
	small    smallTable
	overlays overlays
	recap    recap
	coach    coaching
	lesson   lessonView
	tickers  ui.Tickers
	skipped  time.Time

	menuOpen, resultPutAside, handOverPutAside bool
	menu                                       menu
}

func newTable(app *App, s *session.Session, board Board) *table {
	board.Reset()
	t := &table{app: app, session: s, board: board, tabs: board.Tabs(), log: newLogView()}
	if t.secretive() {
		s.KeepSecrets()
	}
	t.small.windows = make([]ui.Viewport, len(t.tabs))
	if world := t.world(); world != nil {
		world.Reveal(nil)
	}
	t.catchUp(time.Time{})
	return t
}

func (t *table) name() string {
	switch {
	case t.menuOpen:
		return "menu"
	case t.showsResult():
		return "result"
	case t.handingOver() && !t.handOverPutAside:
		return "hand-over"
	}
	return "table"
}

func (t *table) showsResult() bool { return t.session.Match.Over() && !t.resultPutAside }

func (t *table) update(now time.Time) ui.Activity {
	if !t.menuOpen {
		t.session.Advance(now)
	}
	changed, hinted := t.catchUp(now), t.awaitHint()
	return ui.Activity{Changed: changed || hinted, Busy: t.session.Running() && !t.menuOpen || t.coach.job != nil}
}

// catchUp takes up whatever has changed in the session, and reports whether anything has.
func (t *table) catchUp(now time.Time) bool {
	s := t.session
	if t.version == s.Version {
		return false
	}
	t.version = s.Version
	t.board.Show(s.Match.State().View(s.Viewer))
	t.noteNews(now)
	if t.decision != s.Decision {
		t.decision, t.picker = s.Decision, picker{}
		t.dropHint()
		if s.Decision != nil {
			t.picker = t.newPicker(s.Decision)
			t.hadOdds = t.hadOdds || t.picker.hasOdds()
			t.choices.Reset()
			t.small.filters.Reset()
			t.log.scroll.Reset()
			t.showLit()
			t.sumUp()
			t.followLesson()
		}
	}
	return true
}

// showLit turns to a tab with lit targets, if this one has none.
func (t *table) showLit() {
	lit := func(tab Tab) bool { return len(t.picker.litIDs(tab.Holds)) > 0 }
	if t.placeSheet(); t.picker.incidental {
		return
	}
	if i := slices.IndexFunc(t.tabs, lit); i >= 0 && !lit(t.tabs[t.tab]) {
		t.tab, t.borrowedTab = i, true
	} else if i < 0 && t.borrowedTab && len(t.picker.litIDs(rules.Card)) > 0 {
		t.tab, t.borrowedTab = 0, false
	}
	if tab := t.tabs[t.tab]; lit(tab) {
		t.reveal(t.picker.litIDs(tab.Holds))
	}
}

// reveal brings some of the targets of the open tab into view.
func (t *table) reveal(ids []string) {
	slices.Sort(ids)
	switch tab := t.tabs[t.tab]; {
	case tab.Map != nil:
		tab.Map.Reveal(ids)
	case tab.Reveal != nil:
		tab.Reveal(ids)
	}
	t.small.wanted = ids
}

// world is the board's map, or nil.
func (t *table) world() *atlas.Map {
	for _, tab := range t.tabs {
		if tab.Map != nil {
			return tab.Map
		}
	}
	return nil
}

// visit turns to where a target is and points at it, or opens it if it is a card.
func (t *table) visit(target rules.Target) {
	if face, ok := t.board.Face(target.ID); ok && target.Kind != rules.Place && tabFor(t.tabs, target.Kind) < 0 {
		t.app.openCard(face)
	} else if i := tabFor(t.tabs, target.Kind); i >= 0 {
		t.app.overlay = nil
		t.turnTo(i)
		t.reveal([]string{target.ID})
		t.pointAt(target)
	}
}

func (t *table) turnTo(tab int) {
	t.tab, t.borrowedTab, t.picker.open, t.small.sheet = tab, false, rules.Target{}, noSheet
}

func (t *table) toggleVerb(verb string) {
	if t.picker.verb == verb {
		verb = ""
	}
	t.picker.narrow(verb)
	t.showLit()
}

// choose handles a click on a target.
func (t *table) choose(target rules.Target) {
	p := &t.picker
	switch options := p.lit[target]; {
	case t.decision == nil:
		t.skip()
	case len(t.menuVerbs(target)) > 0:
		p.open = target
	case len(options) == 0:
		p.open, p.refused, p.refusal = rules.Target{}, target, t.whyNot(target)
		t.app.sound(refusalSound)
	case p.needsMenu(target):
		p.open = target
	default:
		t.click(options[0].Name)
	}
}

func (t *table) whyNot(target rules.Target) string {
	for _, verb := range t.picker.verbs() {
		if why := t.session.Match.State().WhyNot(verb, target); why != "" {
			return why
		}
	}
	if t.session.Guide() != nil {
		return notTaught
	}
	if len(t.picker.lit) == 0 {
		return "This question is answered with a button."
	}
	return "That can't be chosen now."
}

// click plays a move that was picked on the canvas.
func (t *table) click(name string) {
	if time.Since(t.skipped) > skipGuard {
		t.playBy(t.session.Pick, name)
	}
}

// play plays a move from the page's buttons, whose users are given no time limit for Undo.
func (t *table) play(name string) { t.playBy(t.session.Play, name) }

func (t *table) playBy(play func(name string, now time.Time) error, name string) {
	if name == takeSeatMove && t.handingOver() {
		t.takeSeat()
		return
	}
	now := time.Now()
	t.markMove()
	t.app.report(play(name, now))
	t.catchUp(now)
	t.markMoved()
}

func (t *table) undo() {
	t.session.Undo()
	t.forgetMove()
	t.catchUp(time.Now())
}

func (t *table) skip() {
	t.picker.open, t.overlays.choosing = rules.Target{}, false
	t.news.settle()
	t.tickers = ui.Tickers{}
	if t.session.Running() {
		t.session.Skip()
		t.skipped = time.Now()
	}
}

func (t *table) toggleOdds() {
	t.app.change(func(s *session.Settings) { s.ShowOdds = !s.ShowOdds })
}

func (t *table) press(key ui.Key) {
	switch p := &t.picker; {
	case key == ui.Escape && t.name() == "result":
		t.resultPutAside = true
	case key == ui.Escape && t.name() == "hand-over":
		t.handOverPutAside = true
	case key == ui.Escape && !t.menuOpen && t.overlays.choosing:
		t.overlays.choosing = false
	case key == ui.Escape && !t.menuOpen && (p.verb != "" || p.open != rules.Target{}):
		p.narrow("")
	case key == ui.Escape:
		t.menuOpen = !t.menuOpen
	case t.name() != "table":
	case key == ui.Enter && len(p.onward) > 0:
		t.click(p.onward[len(p.onward)-1].Name)
	case key == ui.Enter || key == ui.Space:
		t.skip()
	case key == "?" || key == "/":
		t.openHelp()
	case key == "z":
		t.undo()
	case key == "h":
		t.toggleHint()
	case key == "o":
		t.toggleOdds()
	case key == "v":
		t.nextOverlay()
	case key == "r":
		t.openRecap()
	case key == "s":
		t.openMenu(ordersPage)
	case key == "l":
		t.toggleSheet(notesSheet)
	case key == "m":
		t.app.change(func(s *session.Settings) { s.Muted = !s.Muted })
	case len(key) == 1 && key[0] >= '1' && int(key[0]-'1') < len(t.tabs):
		t.turnTo(int(key[0] - '1'))
	}
}

func (t *table) build(root *ui.Node, f *ui.Frame) {
	root.Key, root.OnClick = "table", t.skip
	var board ui.Rect
	if t.small.on = f.Compact; f.Compact {
		board = t.buildCompact(root, f)
	} else {
		board = t.buildRoomy(root, f)
	}
	t.ringShown(root, board)
	t.drawFlights(root, f, board)
	t.tickers.Run(root, f, t.motion(tickTime))
	t.buildOverlayMenu(root, board)
	t.buildTargetMenu(root, board)
	t.lightHint(root)
	switch t.name() {
	case "menu":
		t.buildMenu(root)
	case "result":
		t.buildResult(root)
	case "hand-over":
		t.buildHandOver(root)
	}
}

func (t *table) seatName(seat rules.Seat) string { return t.session.Match.Scenario().Seats[seat].Name }

// seatColor is a seat's colour on a dark panel.
func (t *table) seatColor(seat rules.Seat) ui.Color {
	if seat < 0 {
		return ui.Faint
	}
	return ui.Lighten(t.board.Ink(seat))
}

// player says who fills a seat.
func (t *table) player(seat rules.Seat) string {
	if t.session.Match.Scenario().Seats[seat].Automatic {
		return "Printed bot"
	}
	if people := t.session.People(); len(people) == 1 && people[0] == seat {
		return "You"
	}
	return session.PlayerName(t.session.Entry, t.session.Match.Config().Players[seat])
}
