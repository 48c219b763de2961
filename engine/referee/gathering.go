package referee

import (
	"bytes"
	"errors"
	"slices"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

// Gathering seats the people of a game each at a screen of their own, with any number of spectators.
// It pushes updates to them, and trusts none of their requests. Use it from one goroutine.
type Gathering struct {
	referee *Referee
	visits  []*Visit
	entropy func() uint64
	hints   bool
	sealed  Sealed
	// foreseen holds each seat's next sealed choice, as of the referee's version foreseenAt.
	foreseen   map[rules.Seat]foresight
	foreseenAt int
}

// Gather returns a gathering with nobody at it yet. entropy decides every roll and draw. The referee's
// bots must always answer in the end, since a gathering keeps no clock by which to give one up.
func (r *Referee) Gather(entropy func() uint64, hints bool, sealed Sealed) *Gathering {
	g := &Gathering{referee: r, entropy: entropy, hints: hints, sealed: sealed}
	r.attends = g.attends
	return g
}

// Visit is one screen's stay at a gathering.
type Visit struct {
	gathering *Gathering
	sitting   *sitting
	tell      func(seat.Update)
	// number counts the questions of this visit alone, so that it says nothing of how often others
	// were asked. posed is the referee's number for the latest.
	number, posed seat.Number
	// decision is set if the latest was asked ahead of its turn. It keeps its number when that turn comes.
	decision string
	shown    outlook
	// view is the last that was sent, as JSON, and changes counts those that the screen could see.
	view              []byte
	changes, ownMoves int
}

// outlook is what a screen must be told at once, even if nothing has been written in its log.
type outlook struct {
	waiting          rules.Seat
	running, canUndo bool
	// ahead is the decision that is asked ahead of its turn, and sealed the label of the answer to one.
	ahead, sealed string
}

// Admit starts a visit for a seat, or for [rules.Nobody], and tells it how the game stands. A seat that a bot plays is only watched.
func (g *Gathering) Admit(who rules.Seat, tell func(seat.Update)) *Visit {
	v := &Visit{gathering: g, tell: tell}
	v.sit(who)
	g.visits = append(g.visits, v)
	g.report()
	return v
}

func (v *Visit) sit(who rules.Seat) {
	r := v.gathering.referee
	if !r.isPerson(who) {
		who = rules.Nobody
	}
	v.sitting = r.sit(who, len(r.match.Record()), func(other rules.Seat) bool { return other == who && who != rules.Nobody })
}

// Leave ends the visit.
func (v *Visit) Leave() {
	v.sitting.coach.close()
	v.gathering.visits = slices.DeleteFunc(v.gathering.visits, func(other *Visit) bool { return other == v })
}

// Send carries out a request. The visit's next update answers it, and says why if it was refused.
func (v *Visit) Send(request seat.Request) {
	v.sitting.stale, v.sitting.refused = true, v.handle(request)
	v.gathering.report()
}

func (v *Visit) handle(request seat.Request) error {
	r, s := v.gathering.referee, v.sitting
	if s.seat == rules.Nobody {
		return errors.New("a spectator can only watch")
	}
	if _, answered := v.gathering.sealed[s.seat]; answered && request.Kind == seat.Undo {
		delete(v.gathering.sealed, s.seat)
		return nil
	}
	aboutQuestion := request.Kind == seat.Move || request.Kind == seat.WhyNot || request.Kind == seat.AskHint && v.gathering.hints
	if f := v.gathering.ahead(s.seat); aboutQuestion && f.position != nil && f.decision == v.decision && request.Question == v.number {
		return v.handleAhead(request, f)
	}
	q := s.question()
	current := q != nil && q.Number == v.posed && request.Question == v.number
	if request.Question = 0; current {
		request.Question = q.Number
	}
	switch request.Kind {
	case seat.Move:
		if !current {
			return errors.New("that move answers a question which is no longer open")
		}
	case seat.AskHint, seat.AskChances:
		if !v.gathering.hints {
			return errors.New("this game was made without hints")
		}
	case seat.Mark:
		// The referee may be stopped and started many times in one game, so a passing order is kept with the rest.
		request.Kind = seat.SetOrder
	case seat.Note:
		// Everyone gets the match at the end, so notepads are for the caller to keep, and to put in the updates.
		return nil
	case seat.Retry:
		r.bot.stalled = nil
		return nil
	case seat.Undo, seat.SetOrder, seat.Resign, seat.WhyNot, seat.DropHint:
	default:
		return errors.New("that cannot be asked of a game with friends")
	}
	return s.handle(request)
}

// SetPlayer gives a seat to [rules.Human] or to a bot.
func (g *Gathering) SetPlayer(who rules.Seat, player string) error {
	err := g.referee.setPlayer(who, player)
	for _, v := range g.visits {
		v.sitting.stale = true
	}
	g.report()
	return err
}

// Waiting is the person who is being asked, or [rules.Nobody].
func (g *Gathering) Waiting() rules.Seat {
	if g.referee.question == nil {
		return rules.Nobody
	}
	return g.referee.asked
}

// Running reports whether there are moves to make that need no person.
func (g *Gathering) Running() bool { return g.referee.running() }

// Advance makes every move that is ready, and tells each visit of each that writes in its log. Call it
// after every request, and whenever a bot or the coach has finished thinking.
func (g *Gathering) Advance() {
	r, never := g.referee, time.Time{}
	moves := len(r.match.Record())
	for r.wakeBot(never); r.running(); r.wakeBot(never) {
		if len(r.match.Record()) >= rules.MoveLimit {
			// A pack's effects may loop without ever asking a person.
			r.bot.stalled = errors.New("the game does not end")
			r.version++
			break
		}
		r.match.Shake(g.entropy())
		if !r.step(never) {
			// A bot that has failed is started again.
			r.wakeBot(never)
			break
		}
		r.moveOn()
		g.report()
	}
	if len(r.match.Record()) != moves {
		r.staff.Save()
	}
	g.report()
}

// Close stops the bots and the coach.
func (g *Gathering) Close() {
	g.referee.stopBot()
	for _, v := range g.visits {
		v.sitting.coach.close()
	}
}

// report sends each visit the update that is due to it, if one is.
func (g *Gathering) report() {
	g.playSealed()
	remark := g.referee.remark
	g.referee.remark = ""
	for _, v := range g.visits {
		v.report(remark)
	}
}

func (v *Visit) report(remark string) {
	g, r := v.gathering, v.gathering.referee
	if who := v.sitting.seat; who != rules.Nobody && !r.isPerson(who) {
		v.sitting.coach.close()
		v.sit(rules.Nobody)
	}
	s := v.sitting
	ahead, sealed := g.ahead(s.seat), g.sealed[s.seat].Label
	now := outlook{g.Waiting(), r.running(), s.speaksFor(r.undoer()) || sealed != "", ahead.decision, sealed}
	// An answer that was given ahead changes the outlook of the seat's other screens, though not the match.
	s.stale = s.stale || now != v.shown
	undone := s.started && s.rewinds != r.rewinds
	if r.running() && now == v.shown && remark == "" && !s.stale && !undone && !s.hasNews() {
		return
	}
	asked, logged := s.stale, s.logged
	u, changed := s.update()
	if !changed {
		return
	}
	if undone {
		// Every move is reported before the next is made, so the screen holds all of the log that is left.
		u.Kept, u.Events = u.Kept+len(u.Events), nil
	}
	// A view is plain data, which always encodes.
	view, _ := u.View.MarshalJSON()
	ownMoves := movesBy(r.match, s.seat)
	seen := ownMoves != v.ownMoves || !bytes.Equal(view, v.view) || u.Kept != logged || len(u.Events) > 0 || u.Chronicle != nil
	if !seen && !asked && now == v.shown && u.Question == nil && u.Result == nil && remark == "" {
		// How many moves went into a sealed choice is part of its secret.
		return
	}
	if v.view, v.ownMoves = view, ownMoves; seen {
		v.changes++
	}
	if u.View.UnmarshalJSON(view); u.Result == nil {
		u.Played = v.changes
	}
	v.pose(&u, ahead)
	if u.Stalled != "" {
		// The cause may name the bot's cards.
		u.Stalled = "a bot cannot move"
	}
	// The table need not wait for a bot that has already moved.
	u.Deliberating = false
	u.Remark, u.Company = remark, &seat.Company{Waiting: now.waiting, Hints: g.hints, OwnMoves: ownMoves, Sealed: sealed}
	u.CanUndo = now.canUndo
	v.shown = now
	v.tell(u)
}

// pose gives an update's question this visit's own number, or adds the question that is asked ahead.
func (v *Visit) pose(u *seat.Update, ahead foresight) {
	r, s := v.gathering.referee, v.sitting
	switch {
	case u.Question != nil:
		if u.Question.Number != v.posed && (v.decision == "" || v.decision != decisionAt(r.match.State())) {
			v.number++
		}
		v.posed, u.Question = u.Question.Number, new(*u.Question)
		u.Question.Number = v.number
	case ahead.position != nil:
		if v.decision != ahead.decision {
			v.number++
		}
		u.Question, u.Running, u.Recap = ahead.question(), false, s.recap.next(r.match, s.seat, r.rewinds)
		u.Question.Number = v.number
	}
	v.decision = ahead.decision
}

func movesBy(m *match.Match, who rules.Seat) (moves int) {
	for _, played := range m.Record() {
		if played.Seat == who {
			moves++
		}
	}
	return moves
}
