//go:build !js

package host

import (
	"bytes"
	"context"
	"encoding/json"
	"log"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"brinkmanship/engine/referee"
	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/version"
	"brinkmanship/game/rooms"
)

// roomy lets tests play as fast as they can.
var roomy = Limits{
	Games: 1000, Connections: 4000, ConnectionsFromAddress: 4000, CallsASecond: 1e6, GamesAnHour: 1000,
	Limits: rooms.Limits{MessagesASecond: 1e6, ScreensAtSeat: 6, Spectators: 20},
}

// served is a host on loopback.
type served struct {
	*Host
	t       testing.TB
	address remote.Address
	logged  *lockedBuffer
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(data []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(data)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func serve(t testing.TB, o Options) *served {
	s := &served{t: t, logged: &lockedBuffer{}}
	if o.Limits == (Limits{}) {
		o.Limits = roomy
	}
	o.Database, o.Log = filepath.Join(t.TempDir(), "games #1.db"), log.New(s.logged, "", 0)
	var err error
	s.Host, err = Open(o)
	must(t, err)
	// Only a power cut could show the difference, and waiting for the disk would be most of these tests' time.
	_, err = s.database.sql.Exec(`PRAGMA synchronous = off`)
	must(t, err)
	server := httptest.NewServer(s.Host)
	t.Cleanup(func() {
		s.Close()
		server.Close()
	})
	s.address = remote.Address(server.URL + "/")
	return s
}

// screen speaks the protocol by hand, and keeps all that it is sent.
type screen struct {
	t        testing.TB
	socket   *websocket.Conn
	numbered int

	// heard is every reply as it came, and replies the same as they were read.
	heard   []string
	replies []remote.Reply
	room    remote.Room
	told    seat.Update
	log     []rules.Entry
	chat    []string
	save    string
}

func (s *served) dial() *screen {
	s.t.Helper()
	socket, _, err := websocket.Dial(s.t.Context(), s.address.Socket(), nil)
	must(s.t, err)
	socket.SetReadLimit(-1)
	s.t.Cleanup(func() { socket.CloseNow() })
	return &screen{t: s.t, socket: socket}
}

func (s *served) call(opening remote.Message) *screen {
	s.t.Helper()
	c := s.dial()
	opening.Protocol, opening.Release = remote.Protocol, version.Number
	c.post(opening)
	return c
}

func (s *served) join(id remote.GameID, token remote.Token) *screen {
	s.t.Helper()
	return s.call(remote.Message{Kind: remote.Join, Game: id, Token: token}).seated()
}

func (s *served) accept(id remote.GameID, invitation remote.Token, name string) *screen {
	s.t.Helper()
	c := s.call(remote.Message{Kind: remote.Join, Game: id, Token: remote.NewToken(), Invitation: invitation})
	c.post(remote.Message{Kind: remote.Accept, Text: name})
	return c.seated()
}

// gather makes a game, and returns a screen for each person. The first is the maker's.
func (s *served) gather(plan remote.Plan) []*screen {
	s.t.Helper()
	maker := s.call(remote.Message{Kind: remote.Create, Plan: &plan, Token: remote.NewToken(), Text: "Maker"}).seated()
	screens := []*screen{maker}
	for _, chair := range maker.room.Chairs {
		if chair.Invitation != "" {
			screens = append(screens, s.accept(maker.room.ID, chair.Invitation, "Friend of "+chair.Side[:2]))
		}
	}
	return screens
}

func (c *screen) write(text string) {
	c.t.Helper()
	must(c.t, c.socket.Write(c.t.Context(), websocket.MessageText, []byte(text)))
}

func (c *screen) post(m remote.Message) {
	c.t.Helper()
	c.numbered++
	m.Number = c.numbered
	c.write(string(encode(m)))
}

func (c *screen) tryNext() (reply remote.Reply, err error) {
	ctx, cancel := context.WithTimeout(c.t.Context(), 2*time.Minute)
	defer cancel()
	_, data, err := c.socket.Read(ctx)
	if err == nil {
		err = json.Unmarshal(data, &reply)
	}
	c.heard, c.replies = append(c.heard, string(data)), append(c.replies, reply)
	if reply.Room != nil {
		c.room = *reply.Room
	}
	if u := reply.Update; u != nil {
		c.told, c.log = *u, append(c.log[:u.Kept], u.Events...)
	}
	for _, line := range reply.Chat {
		c.chat = append(c.chat, line.Text)
	}
	c.save += reply.Save
	return reply, err
}

// until reads replies up to the first that is wanted.
func (c *screen) until(wanted func(remote.Reply) bool) remote.Reply {
	c.t.Helper()
	for {
		reply, err := c.tryNext()
		if must(c.t, err); wanted(reply) {
			return reply
		}
		if reply.Farewell != "" {
			c.t.Fatal("turned away:", reply.Farewell)
		}
	}
}

func (c *screen) seated() *screen {
	c.t.Helper()
	c.until(func(r remote.Reply) bool { return r.Update != nil })
	return c
}

// ask sends a message, and returns why it was refused.
func (c *screen) ask(m remote.Message) string {
	c.t.Helper()
	c.post(m)
	reply := c.until(func(r remote.Reply) bool { return r.Answers == c.numbered })
	if reply.Update != nil {
		return reply.Update.Refused
	}
	return reply.Refused
}

func (c *screen) request(r seat.Request) string {
	c.t.Helper()
	return c.ask(remote.Message{Kind: remote.Play, Request: &r})
}

// catchUp reads all that was sent before now. It asks for something that changes nothing.
func (c *screen) catchUp() {
	c.t.Helper()
	c.ask(remote.Message{Kind: remote.Accept, Text: "again"})
}

func (c *screen) wantFarewell(words string) {
	c.t.Helper()
	wantWords(c.t, c.until(func(r remote.Reply) bool { return r.Farewell != "" }).Farewell, words)
}

func wantWords(t testing.TB, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) || want == "" && got != "" {
		t.Errorf("the host says %q, want %q", got, want)
	}
}

// asked returns the screen that is being asked, once the bots have moved.
func asked(screens []*screen) *screen {
	for {
		for _, c := range screens {
			if c.catchUp(); c.told.Question != nil {
				return c
			}
		}
	}
}

func (c *screen) firstMove() seat.Request {
	return seat.Request{Kind: seat.Move, Question: c.told.Question.Number, Move: c.told.Question.Options[0].Name}
}

func (c *screen) lastMove() seat.Request {
	move := c.firstMove()
	move.Move = c.told.Question.Options[len(c.told.Question.Options)-1].Name
	return move
}

// stored is the game's save as the database has it.
func (s *served) stored(id remote.GameID) string {
	s.t.Helper()
	save, _, err := s.database.readSave(id)
	must(s.t, err)
	return string(save)
}

// record is part of what the database has beside a game's save.
func (s *served) record(id remote.GameID) (kept struct {
	Members []struct{ Orders map[string]string }
	Sealed  referee.Sealed
}) {
	s.t.Helper()
	text, err := s.database.readRecord(id)
	must(s.t, err)
	must(s.t, json.Unmarshal(text, &kept))
	return kept
}

func planFor(id string, players ...string) remote.Plan {
	return remote.Plan{Game: id, Players: players}
}

const human = rules.Human
