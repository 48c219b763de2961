package remote

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/version"
)

const (
	// dialPatience is how long a host has to answer, and silence how long it may then say nothing.
	dialPatience = 15 * time.Second
	silence      = 2*Beat + 5*time.Second
	// The wait before calling again doubles from firstRetry to lastRetry.
	firstRetry = 250 * time.Millisecond
	lastRetry  = 8 * time.Second
	// mostUnsent is how many messages may wait for a slow connection.
	mostUnsent = 64
	// LargestReply leaves room for the largest save, written as a JSON string.
	LargestReply = 32 << 20
)

// Client is a screen's connection to one game at its referee. It connects again by itself whenever it is cut
// off, and is a [seat.Connection]. Its methods never wait for the network.
type Client struct {
	route   Route
	changed func(Status)
	stop    context.CancelFunc

	mu sync.Mutex
	// opening starts each connection.
	opening Message
	status  Status
	// unsent leads to the host while there is a connection, and numbered counts its messages.
	unsent   chan []byte
	numbered int
	refused  string
	updates  updates
	// dealsAt is where in the log each of the status's deals is.
	dealsAt []int
}

// Status is how a client stands. What it points to never changes.
type Status struct {
	// Revision rises with every change.
	Revision  int
	Connected bool
	// Trouble says why the last call failed, and Farewell why there will be no other.
	Trouble, Farewell string
	// Room is nil until the host has answered, and Content until there is a table to show.
	Room    *Room
	Content *rules.Content
	Chat    []Line
	// Deals are the entries of the log for which [IsDeal] holds, and Question the latest that the seat has been asked, or nil.
	Deals    []rules.Entry
	Question *seat.Question
	// Save is the whole game, once it is over.
	Save string
}

// Connect calls a referee with an opening message. changed is called, from another goroutine, after each change.
func Connect(route Route, opening Message, changed func(Status)) *Client {
	ctx, stop := context.WithCancel(context.Background())
	opening.Protocol, opening.Release = Protocol, version.Number
	c := &Client{route: route, changed: changed, stop: stop, opening: opening}
	go c.keepConnected(ctx)
	return c
}

// Status returns how the client stands.
func (c *Client) Status() Status {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.status
}

// Close ends the connection for good.
func (c *Client) Close() { c.stop() }

var errNotConnected = errors.New("there is no connection to the game just now, so that was not sent")

// Post sends a message that is not for the referee. If the host refuses it, [Client.TakeRefusal] says why.
func (c *Client) Post(m Message) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.post(m)
}

func (c *Client) post(m Message) error {
	m.Number = c.numbered + 1
	// A message is plain data, which always encodes.
	data, _ := json.Marshal(m)
	if len(data) > LargestMessage {
		return ErrTooLarge
	}
	if !c.status.Connected && !m.Opens() {
		return errNotConnected
	}
	select {
	case c.unsent <- data:
		c.numbered++
		return nil
	default:
		return errNotConnected
	}
}

// TakeRefusal returns, once, why the host last refused a message.
func (c *Client) TakeRefusal() (why string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	why, c.refused = c.refused, ""
	return why
}

// change edits the client, and says so.
func (c *Client) change(edit func()) Status {
	c.mu.Lock()
	edit()
	c.status.Revision++
	status := c.status
	c.mu.Unlock()
	c.changed(status)
	return status
}

func (c *Client) keepConnected(ctx context.Context) {
	for wait := firstRetry; ; wait = min(2*wait, lastRetry) {
		began := time.Now()
		err := c.converse(ctx)
		if ctx.Err() != nil {
			return
		}
		status := c.change(func() {
			c.status.Connected, c.unsent = false, nil
			c.status.Trouble = fmt.Sprintf("cannot reach %s: %v", c.route.Name(), err)
			c.updates.cutOff()
			if _, final := errors.AsType[Final](err); final {
				c.status.Farewell = err.Error()
			}
			// To ask again might make the game twice.
			if c.opening.Kind == Create && c.status.Farewell == "" {
				c.status.Farewell = c.status.Trouble
			}
		})
		if status.Farewell != "" {
			return
		}
		if time.Since(began) > lastRetry {
			wait = firstRetry
		}
		// A host that has just started is spared all its players calling at once.
		select {
		case <-time.After(wait/2 + rand.N(wait/2)):
		case <-ctx.Done():
			return
		}
	}
}

// converse runs one connection to its end.
func (c *Client) converse(ctx context.Context) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	watchdog := time.AfterFunc(dialPatience, hangUp)
	defer watchdog.Stop()
	s, err := c.route.Dial(ctx)
	if err != nil {
		return err
	}
	unsent := make(chan []byte, mostUnsent)
	c.mu.Lock()
	c.unsent, c.numbered = unsent, 0
	if err = c.post(c.opening); c.opening.Plan != nil && c.opening.Plan.PackBytes > 0 {
		unsent <- []byte(c.opening.Plan.Pack)
	}
	c.mu.Unlock()
	go func() {
		defer hangUp()
		for {
			select {
			case data := <-unsent:
				if s.Write(ctx, data) != nil {
					return
				}
			case <-ctx.Done():
				return
			}
		}
	}()
	for err == nil {
		var data []byte
		if data, err = s.Read(ctx, LargestReply); err != nil {
			return errors.New("the connection was lost")
		}
		watchdog.Reset(silence)
		var reply Reply
		if json.Unmarshal(data, &reply) != nil || reply.Room != nil && !reply.Room.sound() {
			return errors.New("its answer cannot be read")
		}
		if status := c.change(func() { c.take(reply) }); status.Farewell != "" {
			err = errors.New(status.Farewell)
		}
	}
	return err
}

// sound reports whether the seats that a room names are its own.
func (r *Room) sound() bool {
	return !slices.ContainsFunc([]rules.Seat{r.Seat, r.Maker, r.Waiting}, func(who rules.Seat) bool {
		return who != rules.Nobody && (who < 0 || int(who) >= len(r.Chairs))
	}) && WellFormed(r.ID) && WellFormed(r.Token)
}

func (c *Client) take(reply Reply) {
	s := &c.status
	if room := reply.Room; room != nil {
		if !s.Connected {
			s.Connected, s.Trouble, s.Chat = true, "", nil
		}
		if s.Room = room; c.opening.Kind == Create {
			c.opening.Kind, c.opening.Game, c.opening.Plan, c.opening.Text = Join, room.ID, nil, ""
		}
		c.updates.name(room.Chairs)
	}
	if reply.Content != nil {
		s.Content = reply.Content
	}
	if reply.Save != "" {
		s.Save = reply.Save
	}
	if reply.Refused != "" {
		c.refused = reply.Refused
	}
	s.Chat, s.Farewell = append(s.Chat, reply.Chat...), reply.Farewell
	if c.updates.take(reply); reply.Update != nil {
		s.Question = reply.Update.Question
		c.followDeals(reply.Update)
	}
}
