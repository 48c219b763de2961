// Package rooms referees games for people who are far apart. It speaks the protocol of engine/remote over
// any socket, and keeps its games in any archive. It is the whole of the referee, at a host and in an inviter's tab alike.
package rooms

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/referee"
	"brinkmanship/engine/remote"
	"brinkmanship/game"
)

// Options set a service up.
type Options struct {
	Archive Archive
	// Bots returns a game's bots, which call done from another goroutine when a thought may be ready.
	Bots   func(entry game.Entry, done func()) referee.Bots
	Limits Limits
	// Log is told of faults. It is never given a token, a name or any chat.
	Log func(error)
	// Direct is set in an inviter's tab, where the maker must be able to invite each friend back.
	Direct bool
}

// Limits bound what one connection and one game can cost.
type Limits struct {
	// MessagesASecond is for one connection. Twice as many may come at once.
	MessagesASecond int
	// ScreensAtSeat and Spectators are for one game.
	ScreensAtSeat, Spectators int
	// BotBeat is the unit of time of a bot's decision in a game with hands. Without one, its timing is not disguised.
	BotBeat time.Duration
}

// UsualLimits suit games between people.
var UsualLimits = Limits{MessagesASecond: 20, ScreensAtSeat: 6, Spectators: 20, BotBeat: 200 * time.Millisecond}

// Service keeps a room for each game that is being played.
type Service struct {
	Options
	stopping context.Context
	stop     context.CancelFunc
	working  sync.WaitGroup
	// readingPack leaves packs one core between them.
	readingPack sync.Mutex

	mu    sync.Mutex
	rooms map[remote.GameID]*room
}

// New returns a service with no room open yet.
func New(o Options) *Service {
	s := &Service{Options: o, rooms: map[remote.GameID]*room{}}
	s.stopping, s.stop = context.WithCancel(context.Background())
	return s
}

// Close hangs up on everyone. All that they have been told is stored already.
func (s *Service) Close() {
	s.mu.Lock()
	s.stop()
	s.mu.Unlock()
	s.working.Wait()
}

// Vetter returns why a caller may not make the game of a plan, if it may not. The plan is nil for a rematch.
type Vetter func(*remote.Plan) error

// Serve runs one connection to its end. The caller then closes the socket.
func (s *Service) Serve(socket remote.Socket, vet Vetter) {
	c := &connection{
		socket: socket, vet: vet, replies: make(chan []byte, mostUnsentReplies),
		allowance: allowance{gap: time.Second / time.Duration(s.Limits.MessagesASecond), burst: 2 * s.Limits.MessagesASecond},
	}
	c.ctx, c.hangUp = context.WithCancel(s.stopping)
	defer c.hangUp()
	go c.write()
	if err := s.converse(c); err != nil {
		c.farewell(err)
		<-c.ctx.Done()
	}
}

// converse returns why the caller is turned away, if it is.
func (s *Service) converse(c *connection) error {
	impatient := time.AfterFunc(Patience, c.hangUp)
	opening, open, err := c.read()
	switch impatient.Stop(); {
	case !open || err != nil:
		return err
	case !opening.Opens():
		return errors.New("a connection starts by making or joining a game")
	case opening.Kind == remote.Create:
		if opening.Game, err = s.create(c, opening); err != nil {
			return err
		}
	}
	r, g, err := s.enter(c, opening)
	if g == nil {
		return err
	}
	defer r.do(func() error { r.remove(g); return nil })
	for {
		m, open, refusal := c.read()
		if refusal != nil {
			c.send(remote.Reply{Answers: m.Number, Refused: refusal.Error()})
		} else if !open || !r.do(func() error { return r.handle(g, m) }) {
			return nil
		}
	}
}

func (s *Service) create(c *connection, m remote.Message) (remote.GameID, error) {
	if err := c.vet(m.Plan); err != nil {
		return "", err
	}
	entry, err := game.Find(m.Plan.Game)
	if err == nil && m.Plan.PackBytes > 0 {
		entry, err = s.readPack(c, entry, m.Plan.PackBytes)
	}
	if err != nil {
		return "", err
	}
	r, started, err := newGame(entry, *m.Plan)
	if err != nil {
		return "", err
	}
	r.hold(r.Maker, holder{Person: m.Text, Token: m.Token}, entry)
	return s.add(r, started)
}

// readPack takes the text that follows a plan, and checks it as it would a player's own file.
func (s *Service) readPack(c *connection, builtIn game.Entry, size int) (entry game.Entry, err error) {
	var text []byte
	if err := c.within(func(ctx context.Context) error { text, err = c.socket.Read(ctx, size); return err }); err != nil || len(text) != size {
		return entry, errors.New("the pack did not arrive whole")
	}
	s.readingPack.Lock()
	defer s.readingPack.Unlock()
	switch entry, err = game.OpenPack("pack", text); {
	case err != nil:
		err = fmt.Errorf("the pack cannot be used: %w", err)
	case entry.Info().ID != builtIn.Info().ID:
		err = fmt.Errorf("the pack is for %s, not %s", entry.Info().Title, builtIn.Info().Title)
	case entry.Info().CardsByHand > 0:
		err = remote.ErrCardsByHand
	}
	return entry, err
}

// add stores a new game.
func (s *Service) add(r *record, m *match.Match) (remote.GameID, error) {
	id := remote.NewGameID()
	file, err := s.Archive.Create(id)
	if err == nil {
		err = file.Write(Change{Record: encode(r), Save: m.Save()})
	}
	if err != nil && !isRefusal(err) {
		s.Log(fmt.Errorf("a new game cannot be stored: %w", err))
		return "", s.blame("store a game")
	}
	return id, err
}

func isRefusal(err error) bool {
	_, refused := errors.AsType[Refusal](err)
	return refused
}

// blame is what a caller is told of a fault, whose cause may name a secret.
func (s *Service) blame(failedTo string) error {
	if s.Direct {
		return fmt.Errorf("the inviter's browser cannot %s; its own screen says why", failedTo)
	}
	return fmt.Errorf("the host cannot %s; whoever runs it can read why in its log", failedTo)
}

// enter takes a connection to its game's room, which is opened if need be. With neither a guest nor an
// error, the connection has ended, and the caller may try again unless it was bidden farewell.
func (s *Service) enter(c *connection, opening remote.Message) (*room, *guest, error) {
	file, err := s.Archive.Open(opening.Game)
	if isRefusal(err) {
		return nil, nil, err
	} else if err != nil {
		s.Log(fmt.Errorf("game %s: %w", opening.Game, err))
		return nil, nil, nil
	}
	for {
		admitted := make(chan *guest, 1)
		r, taken := s.withRoom(opening.Game, file, func(r *room) error {
			g, err := r.admit(c, opening)
			admitted <- g
			return err
		})
		if r == nil {
			return nil, nil, nil
		}
		if !taken {
			continue
		}
		var g *guest
		select {
		case g = <-admitted:
		case <-r.closed:
			if len(admitted) == 0 {
				return nil, nil, nil
			}
			g = <-admitted
		}
		if g == nil {
			<-c.ctx.Done()
		}
		return r, g, nil
	}
}

// withRoom hands an event to a game's room. It is not taken by one that was just ending. There is no room once the service is stopping.
func (s *Service) withRoom(id remote.GameID, file File, event func(*room) error) (r *room, taken bool) {
	s.mu.Lock()
	if r = s.rooms[id]; r != nil {
		s.mu.Unlock()
		return r, r.do(func() error { return event(r) })
	}
	defer s.mu.Unlock()
	if s.stopping.Err() != nil {
		return nil, false
	}
	opened := &room{service: s, id: id, file: file, events: make(chan func() error), thought: make(chan struct{}, 1), closed: make(chan struct{})}
	s.rooms[id] = opened
	s.working.Go(func() { opened.run(func() error { return event(opened) }) })
	return opened, true
}

// evict turns everyone out of a game's room, if it is open, and waits until that has ended.
func (s *Service) evict(id remote.GameID, why Refusal) {
	s.mu.Lock()
	r := s.rooms[id]
	s.mu.Unlock()
	if r == nil {
		return
	}
	r.do(func() error {
		for len(r.guests) > 0 {
			r.turnOut(r.guests[0], why)
		}
		return why
	})
	<-r.closed
}

func (s *Service) forget(r *room) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.rooms, r.id)
}
