// Package table is the screen on which a game is played. It knows a game only by the updates that
// one seat is sent, and is made of parts that each own their state: the prompt, the targets, the
// log, the hand, the sheet and others. The parts that hold anything of a seat's are made afresh
// whenever the screen changes hands.
package table

import (
	"errors"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/screen"
)

// App is what a table needs of the program around it.
type App interface {
	screen.Host
	// Leave returns to the title screen, and PlayAgain to the setup of a game like this one.
	Leave()
	PlayAgain(entry game.Entry, config rules.Config)
	// Edit leaves for a game's editor, at a card if one is given.
	Edit(game, card string)
	// Challenge begins an attempt at one.
	Challenge(id string)
	// ExportGame gives the player the save of the game on the table.
	ExportGame()
	// ExportFile gives the player any other file.
	ExportFile(name string, data []byte)
	// DailyResult is a line about the game and the query that starts it, if it is a finished daily game.
	DailyResult() (line, query string, ok bool)
	// ReplayGame looks back over it from a point. prepare, if set, is given the replay's table, and back is a dialog to return to.
	ReplayGame(point int, prepare func(*Table), back screen.Screen)
}

// Game is one that a table can show.
type Game struct {
	Entry      game.Entry
	Setup      rules.Setup
	Board      board.Board
	Connection seat.Connection
}

// Table is a [screen.Screen].
type Table struct {
	*seating
	connection seat.Connection
	setup      rules.Setup

	pace      *pace
	tabs      *tabs
	menu      *menu
	result    *result
	newspaper *newspaper
	spotlight *spotlight
	// handOver is the dialog between two people.
	handOver *handOver
	// overlay is the title of the one that colours the map.
	overlay string
	seatParts
}

// seatParts are those that hold something of the seat that has the screen.
type seatParts struct {
	sheet     *sheet
	news      *news
	targets   *targets
	overlays  *overlays
	coach     *coach
	chances   *chanceBar
	lesson    *lesson
	recap     *recap
	history   *history
	hand      *hand
	prompt    *prompt
	sidebar   *sidebar
	topBar    *topBar
	clipboard *clipboard
}

// New sits down at a game.
func New(app App, g Game) (*Table, error) {
	scenario, err := g.Entry.Info().Scenario(g.Setup.Scenario)
	if err != nil {
		return nil, err
	}
	g.Board.Reset()
	t := &Table{connection: g.Connection, setup: g.Setup}
	t.seating = &seating{app: app, entry: g.Entry, info: g.Entry.Info(), scenario: scenario, board: g.Board, send: t.Send}
	t.pace, t.tabs, t.menu = &pace{seating: t.seating}, newTabs(t.seating), &menu{seating: t.seating}
	t.result, t.handOver = &result{seating: t.seating, table: t}, &handOver{seating: t.seating}
	t.newspaper = newNewspaper(t.seating)
	t.spotlight = &spotlight{seating: t.seating, tabs: t.tabs, desk: t.newspaper.desk}
	t.menu.newspaper = t.newspaper
	t.receive(time.Time{}, seat.Hold)
	return t, nil
}

// changeHands forgets all that was shown to the last seat.
func (t *Table) changeHands() {
	s, p := t.seating, &t.seatParts
	s.log, s.question = nil, nil
	p.sheet = &sheet{seating: s}
	p.news = &news{seating: s, tabs: t.tabs}
	p.targets = &targets{seating: s, tabs: t.tabs, sheet: p.sheet, news: p.news, play: t.pick, skip: t.skip}
	p.overlays = &overlays{seating: s, tabs: t.tabs, targets: p.targets, title: &t.overlay}
	p.coach = &coach{seating: s, targets: p.targets}
	p.chances = &chanceBar{seating: s}
	p.lesson = &lesson{seating: s, tabs: t.tabs, sheet: p.sheet, targets: p.targets}
	p.history = &history{seating: s, targets: p.targets, openOrders: t.menu.openOrders, view: newLogView(), unfolded: map[int]bool{}}
	p.recap = &recap{seating: s, news: p.news, targets: p.targets, history: p.history}
	p.hand, p.clipboard = &hand{seating: s}, newClipboard(s, p.targets, p.sheet)
	p.targets.aside = p.clipboard.choose
	p.prompt = &prompt{seating: s, targets: p.targets, coach: p.coach, lesson: p.lesson, sheet: p.sheet, news: p.news, clipboard: p.clipboard, corner: t.cornerButton}
	p.sidebar = &sidebar{seating: s, sheet: p.sheet, targets: p.targets, news: p.news, hand: p.hand, history: p.history, recap: p.recap}
	p.topBar = &topBar{seating: s, tabs: t.tabs, targets: p.targets, news: p.news, openMenu: func() { t.menu.open("") }}
}

// Send makes a request of the referee, and takes up what has come of it.
func (t *Table) Send(request seat.Request) {
	t.landDice(time.Now(), true)
	t.connection.Send(request)
	t.receive(time.Now(), seat.Hold)
}

// Poll takes up the answers to requests while a dialog keeps play still, and reports whether there were any.
func (t *Table) Poll(now time.Time) bool { return t.receive(now, seat.Hold) }

// receive takes up the next update, and reports whether there was one. now is zero for the first.
func (t *Table) receive(now time.Time, pace seat.Pace) bool {
	if t.spotlight.held != nil {
		return t.landDice(now, pace == seat.Hurry)
	}
	u, ok := t.connection.Receive(now, pace)
	switch {
	case !ok:
	case pace != seat.Hurry && t.spotlight.offer(u, now):
		// Nothing can be answered while the dice tumble.
		t.question, t.told.Question, t.told.Running, t.told.CanUndo = nil, nil, true, false
		t.turnToQuestion()
	default:
		t.takeUp(u, now)
	}
	return ok
}

// landDice takes up an update that the spotlight has held back, and reports whether it did.
func (t *Table) landDice(now time.Time, atOnce bool) bool {
	u, released := t.spotlight.release(now, atOnce)
	if released {
		t.takeUp(u, now)
		t.news.rolled = ui.Tween{}
	}
	return released
}

// takeUp passes an update on to the parts.
func (t *Table) takeUp(u seat.Update, now time.Time) {
	changedHands := t.targets == nil || u.Seat != t.told.Seat
	if changedHands {
		if t.targets != nil {
			t.app.CloseDialog()
		}
		t.changeHands()
	}
	moved := changedHands || u.Played != t.told.Played || u.Kept != len(t.log) || len(u.Events) > 0 || (u.Result != nil) != t.over()
	asked := t.question
	t.take(u, changedHands)
	if u.Recap != nil {
		t.recap.take(*u.Recap)
	}
	if moved || u.Recap != nil {
		t.board.Show(u.View)
	}
	if t.history.take(); moved {
		t.newspaper.forgetPages()
		t.news.take(now, changedHands)
		t.pace.rest(now)
	}
	if t.spotlight.outcome.Start.Equal(now) && !now.IsZero() && !t.over() {
		t.app.Play(blowSound)
	}
	t.newspaper.take(u.Chronicle)
	if t.pace.lingers(now) {
		t.question = nil
	}
	if t.question != asked || changedHands {
		t.turnToQuestion()
	}
	t.clipboard.follow(false)
	t.targets.take(u.Refusals)
	t.coach.take(u.Hint)
	t.chances.take(u.Chances)
	t.result.take(u.Review)
	if u.Remark != "" {
		t.app.Tell(u.Remark)
	}
	if u.Refused != "" {
		t.app.Report(errors.New(u.Refused))
	}
}

func (t *Table) turnToQuestion() {
	t.targets.ask()
	if t.question == nil {
		return
	}
	t.pace.hurried = false
	t.prompt.ask()
	t.sidebar.ask()
	t.clipboard.ask()
	t.history.view.scroll.Reset()
	t.lesson.follow()
}

// Update lets the game go on as fast as the people watching can follow.
func (t *Table) Update(now time.Time) ui.Activity {
	staged := t.spotlight.isOn(now)
	pace, changed := seat.Hold, t.newspaper.update(now, !staged && !t.menu.isOpen) || staged != t.spotlight.wasOn
	t.spotlight.wasOn = staged
	if watching := staged || t.newspaper.isOpen; !t.standsStill() && (t.pace.hurried || !watching) {
		changed = t.pace.pressDone(now) || changed
		pace = t.pace.allowed(now)
	}
	changed = t.receive(now, pace) || changed
	changed = t.chances.update() || changed
	return ui.Activity{Changed: changed, Busy: t.running() && !t.standsStill() && !t.newspaper.holdsPlay() || staged || t.coach.thinking}
}

// standsStill reports whether play waits for the menu, or for the board to be adjusted.
func (t *Table) standsStill() bool { return t.menu.isOpen || t.adjusting() }

// Close ends the table's dealings with the referee.
func (t *Table) Close() { t.connection.Close() }

// Resume shows the position again, after another table has used the same board.
func (t *Table) Resume() { t.board.Show(t.told.View) }

// pick plays a move that was chosen on the canvas, once any warning about it has been heeded.
func (t *Table) pick(o seat.Option) {
	number := t.question.Number
	if o.Warning == "" {
		t.play(number, o, true)
		return
	}
	t.targets.warn(o, func() { t.play(number, o, true) })
}

// Play makes a move that was chosen among the page's own buttons, unless its question has gone. Whoever uses those
// reads the log, so it drops the pauses that follow and sets no time limit for Undo.
func (t *Table) Play(question seat.Number, move string) {
	t.menu.isOpen = false
	t.newspaper.close()
	t.app.CloseDialog()
	if t.adjusting() {
		t.clipboard.adjuster.close()
	}
	if move == HandOverMove && t.handingOver() && question == t.handOver.number() {
		t.handOver.takeSeat()
	} else if o, ok := t.question.Option(move); ok && question == t.question.Number {
		t.play(question, o, false)
	}
	t.pace.hurried = t.running()
}

func (t *Table) play(question seat.Number, o seat.Option, watching bool) {
	t.pace.noteMove(o, watching)
	t.spotlight.noteMove(o)
	t.recap.current = false
	t.Send(seat.Request{Kind: seat.Move, Question: question, Move: o.Name})
	t.unseen = len(t.log)
	t.history.take()
	t.pace.restAfterOwnMove(time.Now())
}

func (t *Table) undo() {
	t.pace.forgetMove()
	t.Send(seat.Request{Kind: seat.Undo})
}

// skip closes any small menu, ends the animations and cuts short the wait.
func (t *Table) skip() {
	t.targets.open, t.overlays.choosing = rules.Target{}, false
	t.news.settle()
	t.spotlight.skip()
	t.pace.resumeAt = time.Time{}
}

// cornerButton is Undo, or what takes its place while nobody can move.
func (t *Table) cornerButton() ui.Button {
	switch {
	case t.over():
		return ui.Button{Key: "show result", Label: "Show the result", Tone: ui.Primary, OnClick: func() { t.result.putAside = false }}
	case t.told.Stalled != "":
		return ui.Button{Key: "retry", Label: "Try again", Tone: ui.Primary, OnClick: func() { t.Send(seat.Request{Kind: seat.Retry}) }}
	case t.handingOver():
		return t.handOver.button()
	case t.told.CanUndo:
		return ui.Button{Key: "undo", Label: "Undo", Aside: "Z", OnClick: t.undo}
	}
	tip := ui.NewTip("Nothing to undo", "Undo stops at a roll, a new card or another player's decision.")
	if t.guide != nil {
		tip = ui.NewTip("Nothing to undo", "The guide's moves are set. Undo works once it is over.")
	}
	return ui.Button{Key: "undo", Label: "Undo", Aside: "Z", Tip: tip}
}

// Told is the latest update. Callers must not change it.
func (t *Table) Told() *seat.Update { return &t.told }

// PointOut shows a move that could have been made at this point of a replay.
func (t *Table) PointOut(better seat.Mistake) { t.coach.pointOut(better) }

// DropHint takes away whatever the coach points to.
func (t *Table) DropHint() { t.coach.hint = hint{} }
