package rooms

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"brinkmanship/engine/match"
	"brinkmanship/engine/referee"
	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/game"
)

// room is one game while anyone is connected to it or its bots are moving. All of it belongs to one
// goroutine, which takes an event, stores what that changed, and only then lets any reply go out.
type room struct {
	service *Service
	id      remote.GameID
	file    File
	// events are done in order, thought is signalled when a bot is ready, and closed is when the room has ended.
	events  chan func() error
	thought chan struct{}
	closed  chan struct{}

	record record
	chat   []remote.Line
	guests []*guest
	// These are nil until someone needs the match.
	entry     game.Entry
	match     *match.Match
	gathering *referee.Gathering

	// What is stored: the record as JSON, and the chat up to a time. moved is set while the match differs.
	storedRecord []byte
	storedChat   int64
	moved        bool
}

// guest is a connection that has been let in.
type guest struct {
	*connection
	pass
	// glancing is set for one that is told only of the room, and claim is the token that accepting an invitation will keep.
	glancing bool
	claim    remote.Token
	visit    *referee.Visit

	// unsent waits for the store. answering is the number of the message that the next update answers.
	unsent    []remote.Reply
	answering int
	// What has been sent: the room as JSON, the chat up to a time, and the save.
	toldRoom []byte
	toldChat int64
	hasSave  bool
}

func (g *guest) seated() bool { return !g.glancing && !g.invited }

// do hands an event to the room, and reports whether the room took it.
func (r *room) do(event func() error) bool {
	select {
	case r.events <- event:
		return true
	case <-r.closed:
		return false
	}
}

// run serves the room until it is idle. After a fault it sends nothing more and hangs up, so that
// its guests call again and find the game as it was last stored.
func (r *room) run(first func() error) {
	defer r.end()
	err := r.carryOut(func() error {
		if err := r.load(); err != nil {
			return err
		}
		return first()
	})
	for err == nil && (len(r.guests) > 0 || r.gathering != nil && r.gathering.Running()) {
		select {
		case event := <-r.events:
			err = r.carryOut(event)
		case <-r.thought:
			err = r.carryOut(func() error { return nil })
		case <-r.service.stopping.Done():
			return
		}
	}
	if err != nil && !isRefusal(err) {
		r.service.Log(fmt.Errorf("game %s: %w", r.id, err))
	}
}

func (r *room) end() {
	if r.gathering != nil {
		r.gathering.Close()
	}
	for _, g := range r.guests {
		g.hangUp()
	}
	r.service.forget(r)
	close(r.closed)
}

func (r *room) load() (err error) {
	if r.storedRecord, err = r.file.Record(); err != nil {
		return err
	}
	if err := json.Unmarshal(r.storedRecord, &r.record); err != nil {
		return err
	}
	r.chat, err = r.file.Chat()
	r.storedChat = r.latestChat()
	return err
}

// wake has the room look at its bots. Any goroutine may call it.
func (r *room) wake() {
	select {
	case r.thought <- struct{}{}:
	default:
	}
}

// openMatch takes up the save, unless that has been done.
func (r *room) openMatch() error {
	if r.match != nil {
		return nil
	}
	save, err := r.file.Save()
	if err != nil {
		return err
	}
	m, err := match.Open(save, game.Rules)
	if err != nil {
		return err
	}
	if r.entry, err = game.Of(m.Game()); err != nil {
		return err
	}
	bots := r.service.Bots(r.entry, r.wake)
	if beat := r.service.Limits.BotBeat; beat > 0 && r.entry.Info().SecretHands {
		bots = discreetBots{bots, beat, r.wake}
	}
	if r.match = m; r.record.Sealed == nil {
		r.record.Sealed = referee.Sealed{}
	}
	r.gathering = referee.New(m, referee.Staff{Bots: bots, Orders: &r.record, Save: func() { r.moved = true }}).Gather(remote.Entropy, r.record.Hints, r.record.Sealed)
	return nil
}

func (r *room) carryOut(event func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	if err := event(); err != nil {
		return err
	}
	if r.gathering != nil {
		r.gathering.Advance()
		r.followMatch()
	}
	if err := r.store(); err != nil {
		return fmt.Errorf("it cannot be stored: %w", err)
	}
	for _, g := range r.guests {
		r.flush(g)
	}
	return nil
}

func (r *room) followMatch() {
	r.record.Waiting, r.record.Running = r.gathering.Waiting(), r.gathering.Running()
	if r.match.Over() {
		r.record.Result = r.match.State().Result().Headline
	}
	for who, player := range r.match.Config().Players {
		r.record.Members[who].Asked = r.gathering.Asks(rules.Seat(who))
		if r.record.Members[who].Bot = ""; player != rules.Human {
			r.record.Members[who].Bot = r.entry.PlayerName(player)
		}
	}
}

func (r *room) store() error {
	c := Change{Record: encode(&r.record), Chat: r.chat, NewLines: len(r.chatAfter(r.storedChat))}
	if !r.moved && c.NewLines == 0 && bytes.Equal(c.Record, r.storedRecord) {
		return nil
	}
	if r.moved {
		c.Save = r.match.Save()
	}
	r.storedRecord, r.storedChat, r.moved = c.Record, r.latestChat(), false
	return r.file.Write(c)
}

// flush sends a guest all that is new to it.
func (r *room) flush(g *guest) {
	room := r.describe(g)
	if text := encode(room); !bytes.Equal(text, g.toldRoom) {
		g.toldRoom = text
		g.send(remote.Reply{Room: room})
	}
	if g.seated() {
		if lines := r.chatFor(g); len(lines) > 0 {
			g.send(remote.Reply{Chat: lines})
		}
		g.toldChat = r.latestChat()
		if r.match.Over() && !g.hasSave {
			g.hasSave = true
			g.send(remote.Reply{Save: string(r.match.Save())})
		}
	}
	for _, reply := range g.unsent {
		g.send(reply)
	}
	g.unsent = nil
}

func (r *room) describe(g *guest) *remote.Room {
	kept := &r.record
	room := &remote.Room{
		ID: r.id, Game: kept.Game, Setup: kept.Setup, Title: kept.Title, Scenario: kept.Scenario, Hints: kept.Hints, Pace: kept.Pace, Pack: kept.Pack,
		Seat: g.seat, Invited: g.invited, Token: g.token, Maker: kept.Maker, Spectators: r.present(rules.Nobody),
		Waiting: kept.Waiting, YourMove: g.seat != rules.Nobody && kept.Members[g.seat].Asked, Result: kept.Result, Rematch: kept.Rematch,
	}
	if g.seated() {
		room.WatchToken = kept.WatchToken
	}
	for who, m := range kept.Members {
		chair := remote.Chair{Side: m.Side, Person: m.Person, Bot: m.Bot, ForPeople: m.Planned == rules.Human, Present: r.present(rules.Seat(who)) > 0}
		if g.seated() && g.seat == kept.Maker {
			if chair.Invitation = m.Invitation; r.service.Direct {
				chair.Keyhole = m.Token.Keyhole()
			}
		}
		room.Chairs = append(room.Chairs, chair)
	}
	return room
}

// present counts the screens that are open at a seat.
func (r *room) present(who rules.Seat) (screens int) {
	for _, g := range r.guests {
		if g.seated() && g.seat == who {
			screens++
		}
	}
	return screens
}

// admit lets a connection in, or bids it farewell and returns nil.
func (r *room) admit(c *connection, opening remote.Message) (*guest, error) {
	opened, err := r.record.open(opening.Token, opening.Invitation)
	if err != nil {
		c.farewell(err)
		return nil, nil
	}
	g := &guest{connection: c, pass: opened, glancing: opening.Kind == remote.Glance, claim: opening.Token}
	if g.seated() || r.record.Running {
		if err := r.openMatch(); err != nil {
			c.farewell(r.service.blame("open this game"))
			return nil, err
		}
	}
	most := r.service.Limits.ScreensAtSeat
	if g.seat == rules.Nobody {
		most = r.service.Limits.Spectators
	}
	alike := slices.DeleteFunc(slices.Clone(r.guests), func(other *guest) bool { return other.seat != g.seat || other.glancing != g.glancing })
	if len(alike) >= most {
		// The oldest is the likeliest to have been forgotten.
		r.turnOut(alike[0], errors.New("this link has been opened on too many screens at once; open it again to go on here"))
	}
	if r.guests = append(r.guests, g); g.seated() {
		r.seat(g)
	}
	return g, nil
}

func (r *room) seat(g *guest) {
	g.unsent = append(g.unsent, remote.Reply{Content: &r.entry.Info().Content})
	g.visit = r.gathering.Admit(g.seat, func(u seat.Update) {
		if u.Seat != rules.Nobody {
			u.Notes = r.record.Members[u.Seat].Notes
		}
		g.unsent, g.answering = append(g.unsent, remote.Reply{Update: &u, Answers: g.answering}), 0
	})
}

func (r *room) remove(g *guest) {
	if g.visit != nil {
		g.visit.Leave()
	}
	r.guests = slices.DeleteFunc(r.guests, func(other *guest) bool { return other == g })
}

func (r *room) turnOut(g *guest, why error) {
	r.remove(g)
	g.farewell(why)
}
