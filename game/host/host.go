//go:build !js

// Package host serves the rooms of game/rooms over WebSocket, keeps their games in SQLite, and limits
// what each address can cost. The game itself never imports it.
package host

import (
	"cmp"
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"runtime"
	"strings"
	"time"

	"github.com/coder/websocket"

	"brinkmanship/engine/referee"
	"brinkmanship/engine/remote"
	"brinkmanship/game"
	"brinkmanship/game/rooms"
	"brinkmanship/game/thinker"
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
	rooms.Limits
}

// UsualLimits suit a host for friends.
var UsualLimits = Limits{
	Games: 5000, Connections: 4000, ConnectionsFromAddress: 100, CallsASecond: 5, GamesAnHour: 30,
	Limits: rooms.UsualLimits,
}

// Host is the [http.Handler] of the WebSocket.
type Host struct {
	database    *database
	key         string
	behindProxy bool
	limits      Limits
	rooms       *rooms.Service
	callers     callers
	// thinking has a place for each bot that may think at once. It leaves a core to answer people.
	thinking chan struct{}
}

// Open starts a host on its database, which is made if there is none.
func Open(o Options) (*Host, error) {
	d, err := openDatabase(o.Database)
	if err != nil {
		return nil, fmt.Errorf("cannot keep games in %s: %w", o.Database, err)
	}
	limits := cmp.Or(o.Limits, UsualLimits)
	h := &Host{
		database: d, key: o.Key, behindProxy: o.BehindProxy, limits: limits,
		callers:  callers{limits: limits, byAddress: map[string]*caller{}},
		thinking: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1)),
	}
	h.rooms = rooms.New(rooms.Options{
		Archive: archive{d, limits.Games}, Limits: limits.Limits, Log: func(err error) { cmp.Or(o.Log, log.Default()).Print(err) },
		Bots: func(entry game.Entry, done func()) referee.Bots {
			return thinker.Queue{Bots: thinker.Bots{Entry: entry}, Slots: h.thinking, Done: done}
		},
	})
	return h, nil
}

// Close hangs up on everyone. All that they have been told is stored already.
func (h *Host) Close() error {
	h.rooms.Close()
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
	open, ended := context.WithCancel(context.Background())
	defer ended()
	go keepPinging(open, socket)
	h.rooms.Serve(remote.OverWebSocket(socket), func(plan *remote.Plan) error { return h.vet(address, plan) })
}

// keepPinging closes a socket whose screen has gone without a word.
func keepPinging(open context.Context, socket *websocket.Conn) {
	for {
		select {
		case <-open.Done():
			return
		case <-time.After(remote.Beat):
		}
		answering, cancel := context.WithTimeout(open, rooms.Patience)
		err := socket.Ping(answering)
		if cancel(); err != nil {
			socket.CloseNow()
			return
		}
	}
}

// vet returns why an address may not make the game of a plan, or a rematch, if it may not.
func (h *Host) vet(address string, plan *remote.Plan) error {
	if plan != nil && h.key != "" && subtle.ConstantTimeCompare([]byte(h.key), []byte(plan.Key)) != 1 {
		return errors.New("this host makes games only for those who give its key; ask whoever runs it")
	}
	if !h.callers.makesGame(address) {
		return fmt.Errorf("one address may make %d games an hour; try again later", h.limits.GamesAnHour)
	}
	return nil
}
