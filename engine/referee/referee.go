// Package referee runs a match for its seats. It rolls the dice, wakes the bots and follows
// standing orders, and tells each seat only what that seat may know. It draws nothing and
// keeps no pace of its own: it goes as fast as it is allowed.
package referee

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"brinkmanship/engine/guide"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

// Staff is what a referee needs from the program around it.
type Staff struct {
	Bots   Bots
	Orders Orders
	// Guide is the script that a guided game follows.
	Guide *guide.Script
	// Judge is set if the game is an attempt at a challenge.
	Judge Judge
	// Save is called whenever the match has changed, before anyone is told.
	Save func()
}

// Judge knows a challenge.
type Judge interface {
	// Progress says which of its goals a position meets, and Verdict how the attempt has ended, once it has.
	Progress(rules.State) []seat.Goal
	Verdict(rules.State) (verdict rules.Result, due bool)
}

// Orders keeps the seats' standing orders.
type Orders interface {
	Of(seat rules.Seat) map[string]string
	Set(seat rules.Seat, order, value string) error
}

// Referee runs one match. Use it from one goroutine.
type Referee struct {
	match *match.Match
	staff Staff

	// question is what the seat asked is being asked, or nil. questions counts all that there have been.
	question  *seat.Question
	asked     rules.Seat
	questions seat.Number
	// version rises with every change, and rewinds whenever the log is cut back.
	version, rewinds int
	// remark is something that the players have yet to be told.
	remark string

	chronicle chronicle
	bot       botAtWork
	guide     *guidance
	// tabletop is set if the people are all at one screen, where they can roll, draw and move pieces for themselves.
	tabletop *tabletop
	// marks are each seat's passing orders.
	marks map[rules.Seat]map[string]string
	// attends is set by a gathering, and reports whether a person is at a screen. deputised is set while a bot decides for one who is not.
	attends   func(rules.Seat) bool
	deputised bool
}

// New takes up a match, which from then on only the referee may change.
func New(m *match.Match, staff Staff) *Referee {
	r := &Referee{match: m, staff: staff, marks: map[rules.Seat]map[string]string{}}
	r.resumeGuide()
	r.moveOn()
	return r
}

func (r *Referee) people() []rules.Seat { return rules.People(r.match.Config().Players) }

func (r *Referee) isPerson(who rules.Seat) bool { return slices.Contains(r.people(), who) }

// running reports whether there are moves to make that need no person.
func (r *Referee) running() bool { return r.question == nil && r.bot.stalled == nil && !r.match.Over() }

// longestRun bounds the moves made in one call of advance, so that a caller can keep drawing.
const longestRun = 60 * time.Millisecond

// advance makes the moves that are ready and need no person, until enough says so. A bot thinks meanwhile.
func (r *Referee) advance(now time.Time, enough func() bool) {
	moves, began := len(r.match.Record()), time.Now()
	for r.wakeBot(now); r.running() && !enough() && time.Since(began) < longestRun && r.step(now); r.wakeBot(now) {
		r.moveOn()
	}
	if len(r.match.Record()) != moves {
		r.staff.Save()
	}
}

// step makes one move, if one is ready.
func (r *Referee) step(now time.Time) bool {
	switch actor := r.match.State().Actor(); {
	case r.guide != nil:
		r.stepGuide()
		return true
	case actor == rules.Chance:
		return r.match.Roll()
	case !r.isPerson(actor) || r.deputised:
		return r.playBot(now)
	case r.match.Routine(r.orders(actor)):
		return true
	}
	// The orders have changed since the last move.
	r.ask()
	return false
}

// moveOn follows any change of the position, and puts a question at once if one is due.
func (r *Referee) moveOn() {
	r.question, r.deputised = nil, false
	r.version++
	r.judge()
	if r.guide != nil {
		r.askGuided()
	} else if r.isPerson(r.match.State().Actor()) && !r.ordersAnswer() {
		if r.deputised = r.deputyAnswers(); !r.deputised {
			r.ask()
		}
	} else {
		r.askLot()
	}
}

// judge ends a challenge whose verdict is due.
func (r *Referee) judge() {
	if r.staff.Judge == nil || r.match.Stopped() {
		return
	}
	if verdict, due := r.staff.Judge.Verdict(r.match.State()); due {
		r.match.Conclude(verdict)
	}
}

// ordersAnswer reports whether the person to act need not be asked.
func (r *Referee) ordersAnswer() bool {
	state := r.match.State()
	move, routine := state.Routine(r.orders(state.Actor()))
	if !routine || !r.match.CanUndo(state.Actor()) {
		return routine
	}
	// Someone who has just chosen is asked for Done, and to confirm a target that their choice did not name.
	choice := state.Describe(move)
	aims := choice.Role == rules.Main && choice.Target.Kind != "" && choice.Target.Kind != rules.Card
	return choice.Role != rules.Done && !aims
}

func (r *Referee) ask() {
	state := r.match.State()
	q := r.pose(state.Actor(), state.Prompt())
	for _, move := range state.Moves(nil) {
		q.Options = append(q.Options, seat.Option{Name: state.Name(move), Choice: state.Describe(move)})
	}
	move, routine := state.Routine(r.orders(r.asked))
	if routine && state.Describe(move).Role == rules.Done && r.match.CanUndo(r.asked) {
		q.OnlyDone = state.Name(move)
	}
}

// pose starts a new question.
func (r *Referee) pose(who rules.Seat, prompt rules.Prompt) *seat.Question {
	r.questions++
	r.deputised = false
	r.version++
	r.question, r.asked = &seat.Question{Number: r.questions, Prompt: prompt}, who
	r.listChores()
	return r.question
}

// play makes a move for the person who is being asked.
func (r *Referee) play(name string) error {
	play := r.playGuided
	if r.guide == nil && r.match.State().Actor() == rules.Chance {
		play = r.enterLot
	}
	if err := play(name); err != nil {
		return err
	}
	r.moveOn()
	r.staff.Save()
	return nil
}

// undoer is the person who has a move to take back, or [rules.Nobody].
func (r *Referee) undoer() rules.Seat {
	if who := r.match.Undoer(); r.guide == nil && !r.match.Over() && r.isPerson(who) {
		return who
	}
	return rules.Nobody
}

func (r *Referee) undo() error {
	if err := r.match.Undo(); err != nil {
		return err
	}
	r.stopBot()
	r.bot.stalled = nil
	r.rewinds++
	if r.startChecklist(); r.isPerson(r.match.State().Actor()) {
		r.ask()
	} else {
		r.moveOn()
	}
	r.staff.Save()
	return nil
}

func (r *Referee) orders(who rules.Seat) rules.Orders {
	choices := map[string]string{}
	maps.Copy(choices, r.staff.Orders.Of(who))
	maps.Copy(choices, r.marks[who])
	return rules.Orders{Choices: choices, SharedScreen: len(r.people()) > 1, Away: r.isAway(who)}
}

func (r *Referee) mark(who rules.Seat, order, value string) {
	if r.marks[who] == nil {
		r.marks[who] = map[string]string{}
	}
	r.marks[who][order] = value
}

// reseat changes who plays, and works out afresh who is asked. It ends any guide.
func (r *Referee) reseat(change func() error) error {
	if r.match.Over() {
		return errors.New("the game is over")
	}
	r.stopBot()
	r.dropGuide()
	err := change()
	r.bot.stalled = nil
	r.moveOn()
	r.staff.Save()
	return err
}

func (r *Referee) setPlayer(who rules.Seat, player string) error {
	if who < 0 || int(who) >= r.match.Scenario().Players() {
		return fmt.Errorf("there is no seat %d", who+1)
	}
	if err := r.staff.Bots.Check(player); err != nil {
		return err
	}
	return r.reseat(func() error {
		if r.match.Config().Players[who] != player {
			r.match.NoteAid(match.SeatsChanged)
		}
		r.match.SetPlayer(who, player)
		return nil
	})
}

// resign gives up a person's seat: to a bot, unless that ends the game.
func (r *Referee) resign(who rules.Seat) error {
	scenario := r.match.Scenario()
	if r.match.Config().ResigningEnds(len(scenario.Seats)) {
		return r.reseat(func() error { return r.match.Resign(who) })
	}
	heir, name := r.staff.Bots.Default()
	err := r.setPlayer(who, heir)
	if err == nil {
		r.remark = fmt.Sprintf("%s has resigned, and the %s plays on in that seat.", scenario.Seats[who].Name, name)
	}
	return err
}
