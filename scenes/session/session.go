// Package session drives a match for the people at a table: it rolls the dice,
// wakes the bots, follows standing orders, keeps a pace that can be followed, and
// saves. It knows no rule and draws nothing.
package session

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
	"brinkmanship/game/thinker"
)

// longestRun bounds the moves made in one call of Advance, so that frames keep coming.
const longestRun = 60 * time.Millisecond

// Option is a legal move with its name.
type Option struct {
	Name string
	rules.Choice
}

// Decision is a question for a person.
type Decision struct {
	Seat rules.Seat
	rules.Prompt
	Options []Option
	// Untaught are the legal moves that a guide holds back.
	Untaught []Option
}

// Session is a match on the table.
type Session struct {
	ID    SaveID
	Entry game.Entry
	// Match is for reading. Moves go through the session.
	Match *match.Match
	// Decision is what a person is being asked, or nil.
	Decision *Decision
	// Viewer is the seat whose view and log are shown.
	Viewer rules.Seat
	// Awaited is the person to whom the screen must be handed before play goes on, or [rules.Nobody].
	Awaited rules.Seat
	Log     []rules.Entry
	// Fresh is where the entries of the last move that wrote any begin in Log, and
	// Unseen where those since a person's last move do.
	Fresh, Unseen int
	// Version rises with every change to the fields above.
	Version int
	// Stalled says why a bot cannot move, and Unsaved why the last save failed.
	Stalled, Unsaved error
	// Remark is something that the players should be told once. Whoever tells them clears it.
	Remark string

	shelf *Shelf
	slot  *slot
	job   *thinker.Job
	// woken is when the job began, and failures how many before it came to nothing.
	woken    time.Time
	failures int
	resumeAt time.Time
	hurried  bool
	secret   bool
	// moved is for [Session.hasMoved]. doneWaived is set by a move after which Done
	// is not to be asked for, and lingering is that Done while it waits.
	moved, doneWaived bool
	lingering         string
	// changingHands is set until the one person left at the table has taken the screen.
	changingHands bool
	// still is set in a replay, where nothing is played or saved.
	still bool
	// marks are passing orders, which are not saved.
	marks map[mark]bool
	// guide is set while a script makes the moves that the learner does not.
	guide *guidance
}

func newSession(shelf *Shelf, slot *slot, entry game.Entry, m *match.Match) *Session {
	s := &Session{ID: slot.id, Entry: entry, Match: m, Viewer: rules.Nobody, Awaited: rules.Nobody, shelf: shelf, slot: slot, marks: map[mark]bool{}}
	if people := s.People(); len(people) > 0 {
		s.Viewer = people[0]
	}
	s.reread()
	s.resumeGuide()
	s.askIfDue()
	return s
}

// People lists the seats that no bot plays.
func (s *Session) People() []rules.Seat {
	var seats []rules.Seat
	for seat, player := range s.Match.Config().Players {
		if player == rules.Human {
			seats = append(seats, rules.Seat(seat))
		}
	}
	return seats
}

func (s *Session) isPerson(seat rules.Seat) bool { return slices.Contains(s.People(), seat) }

// Play makes a move for the person who is being asked.
func (s *Session) Play(name string, now time.Time) error { return s.play(name, now, false) }

func (s *Session) play(name string, now time.Time, waiveDone bool) error {
	if s.Decision == nil {
		return fmt.Errorf("cannot play %q: nobody at this table is being asked to move", name)
	}
	s.noteMove(name)
	if err := s.playDecision(name); err != nil {
		return err
	}
	s.Decision, s.doneWaived = nil, waiveDone
	news := s.readNews()
	s.Unseen = len(s.Log)
	s.resumeAt = now.Add(s.shelf.Settings.Speed.Scale(min(pauseAfter(news), ownMovePause)))
	s.linger(now)
	s.askIfDue()
	s.save()
	return nil
}

// CanUndo reports whether a person has a move to take back.
func (s *Session) CanUndo() bool {
	undoer := s.Match.Undoer()
	return s.guide == nil && !s.Match.Over() && s.isPerson(undoer) && (!s.HandsOver() || undoer == s.Viewer)
}

// Undo takes back a person's last move, if there is one, and asks them again.
func (s *Session) Undo() {
	if !s.CanUndo() || s.Match.Undo() != nil {
		return
	}
	s.Close()
	s.Stalled = nil
	s.reread()
	s.ask()
	s.save()
}

// Skip cuts short the pause before the next move.
func (s *Session) Skip() { s.resumeAt = time.Time{} }

// Hurry drops every pause until a person is next asked.
func (s *Session) Hurry() { s.hurried = s.Running() }

// Retry asks a stalled bot again.
func (s *Session) Retry() {
	s.Stalled = nil
	s.Version++
}

// Running reports whether the session has moves to make by itself.
func (s *Session) Running() bool {
	return !s.still && s.Decision == nil && s.Awaited == rules.Nobody && s.Stalled == nil && !s.Match.Over()
}

// Close stops any bot that is thinking, and any Done that is waiting.
func (s *Session) Close() {
	s.lingering, s.doneWaived = "", false
	s.stopBot()
}

func (s *Session) stopBot() {
	if s.job != nil {
		s.job.Cancel()
		s.job = nil
	}
}

// Advance makes the moves that are due and need no person, then saves.
func (s *Session) Advance(now time.Time) {
	moves, began := len(s.Match.Record()), time.Now()
	for s.Running() && time.Since(began) < longestRun && s.step(now) {
		s.resumeAt = now.Add(s.shelf.Settings.Speed.Scale(s.pause(s.readNews())))
		s.linger(now)
		s.askIfDue()
	}
	if len(s.Match.Record()) != moves {
		s.save()
	}
}

// step makes one move, if one is ready. A bot thinks during the pause before its move.
func (s *Session) step(now time.Time) bool {
	if s.guide != nil {
		return s.stepGuide(now)
	}
	seat := s.Match.State().Actor()
	if seat >= 0 && !s.isPerson(seat) && s.job == nil {
		s.wakeBot(seat, now)
	}
	switch {
	case now.Before(s.resumeAt) && !s.hurried:
		return false
	case s.Lingering():
		return s.pressDone()
	case seat == rules.Chance:
		return s.Match.Chance()
	case s.job != nil:
		return s.playBot(seat, now)
	case s.Match.Routine(s.orders(seat)):
		return true
	}
	s.ask()
	return false
}

func (s *Session) orders(seat rules.Seat) rules.Orders {
	choices := map[string]string{}
	maps.Copy(choices, s.shelf.Settings.Orders[s.ordersKey(seat)])
	for m, on := range s.marks {
		if on && m.seat == seat {
			choices[m.order] = "on"
		}
	}
	return rules.Orders{Choices: choices, SharedScreen: len(s.People()) > 1}
}

type mark struct {
	seat  rules.Seat
	order string
}

// Marked reports whether the viewer has switched on a passing order, such as to stop at one card.
func (s *Session) Marked(order string) bool { return s.marks[mark{s.Viewer, order}] }

// Mark switches a passing order of the viewer's on or off.
func (s *Session) Mark(order string, on bool) { s.marks[mark{s.Viewer, order}] = on }

func (s *Session) ordersKey(seat rules.Seat) string {
	return s.Entry.Info().ID + "/" + s.Match.Scenario().SeatID(seat)
}

// Order is the value that a seat has chosen for a standing order.
func (s *Session) Order(seat rules.Seat, order rules.Option) string { return s.orders(seat).Of(order) }

// SetOrder changes a standing order for the seat, in this game and later ones.
func (s *Session) SetOrder(seat rules.Seat, order rules.Option, value string) error {
	return s.shelf.Change(func(settings *Settings) { settings.setOrder(s.ordersKey(seat), order.ID, value) })
}

// askIfDue puts a question at once: pauses are only for moves that make themselves.
func (s *Session) askIfDue() {
	state := s.Match.State()
	if seat := state.Actor(); s.guide != nil {
		s.askGuided()
	} else if s.isPerson(seat) && !s.Lingering() {
		move, routine := state.Routine(s.orders(seat))
		if !routine || state.Describe(move).Role == rules.Done && s.Match.CanUndo(seat) {
			s.ask()
		}
	}
}

func (s *Session) ask() {
	state := s.Match.State()
	s.hurried = false
	if s.HandsOver() && s.Viewer != state.Actor() {
		s.await(state.Actor())
		return
	}
	s.Decision = &Decision{Seat: state.Actor(), Prompt: state.Prompt()}
	for _, move := range state.Moves(nil) {
		s.Decision.Options = append(s.Decision.Options, Option{state.Name(move), state.Describe(move)})
	}
	s.showTo(state.Actor())
}

// showTo changes whose view and log are shown.
func (s *Session) showTo(seat rules.Seat) {
	if s.Viewer != seat {
		fresh := len(s.Log) - s.Fresh
		s.Viewer = seat
		s.reread()
		s.Fresh = max(0, s.Fresh-fresh)
	}
	s.Version++
}

// reread takes up a log that has changed other than by growing.
func (s *Session) reread() {
	s.Log = s.Match.Log(s.Viewer)
	s.Fresh, s.Unseen = len(s.Log), len(s.Log)
	s.Version++
}

// readNews returns what the last move added to the log.
func (s *Session) readNews() []rules.Entry {
	before := len(s.Log)
	s.Log = s.Match.Log(s.Viewer)
	if len(s.Log) > before {
		s.Fresh = before
	}
	s.Version++
	return s.Log[before:]
}

// save stores the game. Nothing is drawn between a move and its save.
func (s *Session) save() {
	if s.Unsaved = s.shelf.keep(s.slot, s.Entry, s.Match); s.slot.id != s.ID {
		s.ID = s.slot.id
		s.Remark = "This game was changed in another tab or window. What you play here is now saved as a copy, so both are kept."
	}
}
