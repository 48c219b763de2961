//go:build !js

// Package host referees games for people who are far apart. It speaks the protocol of engine/remote
// over WebSocket, and keeps its games in SQLite. The game itself never imports it.
package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"brinkmanship/engine/match"
	"brinkmanship/engine/remote"
)

// Options set a host up.
type Options struct {
	// Database is the path of the file that keeps the games.
	Database string
	// Key, if set, must be given by whoever makes a game.
	Key string
	// BehindProxy takes a caller's address from the last entry of X-Forwarded-For.
	BehindProxy bool
	Limits      Limits
	// Log is told of faults. It is never given a token, a name or any chat.
	Log *log.Logger
}

// Limits bound what callers can cost.
type Limits struct {
	// Games counts all that are stored, and Connections all that are open.
	Games, Connections int
	// One network address may hold ConnectionsFromAddress, open new ones at CallsASecond, and make GamesAnHour.
	ConnectionsFromAddress, CallsASecond, GamesAnHour int
	// MessagesASecond is for one connection. Twice as many may come at once.
	MessagesASecond int
	// ScreensAtSeat and Spectators are for one game.
	ScreensAtSeat, Spectators int
	// BotPause is the least that a bot's decision takes in a game with hands.
	BotPause time.Duration
}

// UsualLimits suit a host for friends.
var UsualLimits = Limits{
	Games: 5000, Connections: 4000, ConnectionsFromAddress: 100, CallsASecond: 5, GamesAnHour: 30,
	MessagesASecond: 20, ScreensAtSeat: 6, Spectators: 20, BotPause: 200 * time.Millisecond,
}

// Host is the [http.Handler] of the WebSocket.
type Host struct {
	database    *database
	key         string
	behindProxy bool
	limits      Limits
	log         *log.Logger
	callers     callers
	// thinking has a place for each bot that may think at once. It leaves a core to answer people.
	thinking chan struct{}

	stopping context.Context
	stop     context.CancelFunc
	working  sync.WaitGroup

	mu    sync.Mutex
	rooms map[remote.GameID]*room
}

// Open starts a host on its database, which is made if there is none.
func Open(o Options) (*Host, error) {
	d, err := openDatabase(o.Database)
	if err != nil {
		return nil, fmt.Errorf("cannot keep games in %s: %w", o.Database, err)
	}
	limits := cmp.Or(o.Limits, UsualLimits)
	h := &Host{
		database: d, key: o.Key, behindProxy: o.BehindProxy, limits: limits, log: cmp.Or(o.Log, log.Default()),
		callers:  callers{limits: limits, byAddress: map[string]*caller{}},
		thinking: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1)), rooms: map[remote.GameID]*room{},
	}
	h.stopping, h.stop = context.WithCancel(context.Background())
	return h, nil
}

// Close hangs up on everyone. All that they have been told is stored already.
func (h *Host) Close() error {
	h.mu.Lock()
	h.stop()
	h.mu.Unlock()
	h.working.Wait()
	return h.database.close()
}

func (h *Host) addressOf(r *http.Request) string {
	address, _, _ := net.SplitHostPort(r.RemoteAddr)
	if forwarded := strings.Join(r.Header.Values("X-Forwarded-For"), ","); h.behindProxy && forwarded != "" {
		address = strings.TrimSpace(forwarded[strings.LastIndex(forwarded, ",")+1:])
	}
	// One household has a whole network of IPv6 addresses.
	if ip := net.ParseIP(address); ip != nil && ip.To4() == nil {
		return ip.Mask(net.CIDRMask(64, 128)).String()
	}
	return address
}

// ServeHTTP runs one connection to its end.
func (h *Host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	address := h.addressOf(r)
	if !h.callers.arrive(address) {
		http.Error(w, "Too many connections. Try again in a moment.", http.StatusTooManyRequests)
		return
	}
	defer h.callers.leave(address)
	// A page of any origin may call: there are no cookies, so it can open only what it holds a token for.
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true, CompressionMode: websocket.CompressionNoContextTakeover})
	if err != nil {
		return
	}
	defer socket.CloseNow()
	c := &connection{
		socket: socket, address: address, replies: make(chan []byte, mostUnsentReplies),
		allowance: rate.NewLimiter(rate.Limit(h.limits.MessagesASecond), 2*h.limits.MessagesASecond),
	}
	c.ctx, c.hangUp = context.WithCancel(h.stopping)
	defer c.hangUp()
	go c.write()
	if err := h.converse(c); err != nil {
		c.farewell(err)
		<-c.ctx.Done()
	}
}

// converse returns why the caller is turned away, if it is.
func (h *Host) converse(c *connection) error {
	impatient := time.AfterFunc(patience, c.hangUp)
	opening, open, err := c.read(c.ctx)
	switch impatient.Stop(); {
	case !open || err != nil:
		return err
	case !opening.Opens():
		return errors.New("a connection starts by making or joining a game")
	case opening.Kind == remote.Create:
		if opening.Game, err = h.create(c.address, opening); err != nil {
			return err
		}
	}
	r, g, err := h.enter(c, opening)
	if g == nil {
		return err
	}
	defer r.do(func() error { r.remove(g); return nil })
	for {
		m, open, refusal := c.read(c.ctx)
		if refusal != nil {
			c.send(remote.Reply{Answers: m.Number, Refused: refusal.Error()})
		} else if !open || !r.do(func() error { return r.handle(g, m) }) {
			return nil
		}
	}
}

func (h *Host) create(address string, m remote.Message) (remote.GameID, error) {
	if h.key != "" && !same(h.key, m.Plan.Key) {
		return "", errors.New("this host makes games only for those who give its key; ask whoever runs it")
	}
	r, started, err := newGame(*m.Plan)
	if err != nil {
		return "", err
	}
	r.Members[r.Maker].holder = holder{Person: m.Text, Token: m.Token}
	return h.add(address, r, started)
}

// add stores a new game.
func (h *Host) add(address string, r *record, m *match.Match) (remote.GameID, error) {
	if !h.callers.makesGame(address) {
		return "", fmt.Errorf("one address may make %d games an hour; try again later", h.limits.GamesAnHour)
	}
	id := remote.NewGameID()
	games, err := h.database.countGames()
	if err == nil && games >= h.limits.Games {
		return "", fmt.Errorf("this host is full: it keeps at most %d games", h.limits.Games)
	}
	if err == nil {
		err = h.database.write(change{id: id, record: r, save: m.Save(), stored: pageHashes{}})
	}
	if err != nil {
		h.log.Printf("a new game cannot be stored: %v", err)
		return "", errors.New("the host cannot store a game; whoever runs it can read why in its log")
	}
	return id, nil
}

// enter takes a connection to its game's room, which is opened if need be. With neither a guest nor an
// error, the connection has ended, and the caller may try again unless it was bidden farewell.
func (h *Host) enter(c *connection, opening remote.Message) (*room, *guest, error) {
	if _, err := h.database.readRecord(opening.Game); errors.Is(err, errNoGame) {
		return nil, nil, err
	}
	for {
		admitted := make(chan *guest, 1)
		r, taken := h.withRoom(opening.Game, func(r *room) error {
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

// withRoom hands an event to a game's room. It is not taken by one that was just ending. There is no room once the host is stopping.
func (h *Host) withRoom(id remote.GameID, event func(*room) error) (r *room, taken bool) {
	h.mu.Lock()
	if r = h.rooms[id]; r != nil {
		h.mu.Unlock()
		return r, r.do(func() error { return event(r) })
	}
	defer h.mu.Unlock()
	if h.stopping.Err() != nil {
		return nil, false
	}
	opened := &room{host: h, id: id, events: make(chan func() error), thought: make(chan struct{}, 1), closed: make(chan struct{})}
	h.rooms[id] = opened
	h.working.Go(func() { opened.run(func() error { return event(opened) }) })
	return opened, true
}

func (h *Host) forget(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.rooms, r.id)
}
