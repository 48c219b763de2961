//go:build !js

package host

import (
	"context"
	"errors"
	"io"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"brinkmanship/engine/remote"
)

const (
	// patience is how long a screen has to send its first message, to take a reply, and to answer a ping.
	patience = 30 * time.Second
	// A screen that falls further behind than this is cut off. It calls again, and starts from the present.
	mostUnsentReplies = 512
	mostUnsentBytes   = 8 << 20
)

// connection is one WebSocket. Nothing that sends on it waits for the network.
type connection struct {
	socket  *websocket.Conn
	address string
	ctx     context.Context
	hangUp  context.CancelFunc

	// replies waits to be written. A nil one ends the connection.
	replies     chan []byte
	unsentBytes atomic.Int64

	allowance *rate.Limiter
	// numbered is the number of the last message that was let through.
	numbered int
}

func (c *connection) send(reply remote.Reply) { c.queue(encode(reply)) }

// farewell ends the connection for good, with the reason.
func (c *connection) farewell(why error) {
	c.send(remote.Reply{Farewell: why.Error()})
	c.queue(nil)
}

func (c *connection) queue(data []byte) {
	if c.unsentBytes.Add(int64(len(data)))-int64(len(data)) > mostUnsentBytes {
		c.hangUp()
		return
	}
	select {
	case c.replies <- data:
	default:
		c.hangUp()
	}
}

// within gives a step of the connection its time.
func (c *connection) within(step func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	return step(ctx)
}

// write sends the replies, and the beats that show each end that the other is still there.
func (c *connection) write() {
	defer c.hangUp()
	beat := time.NewTicker(remote.Beat)
	defer beat.Stop()
	for {
		select {
		case data := <-c.replies:
			if data == nil {
				c.socket.Close(websocket.StatusNormalClosure, "")
				return
			}
			if c.within(func(ctx context.Context) error { return c.socket.Write(ctx, websocket.MessageText, data) }) != nil {
				return
			}
			c.unsentBytes.Add(-int64(len(data)))
		case <-beat.C:
			c.send(remote.Reply{})
			go func() {
				if c.within(c.socket.Ping) != nil {
					c.hangUp()
				}
			}()
		case <-c.ctx.Done():
			return
		}
	}
}

// read returns the next message, or why it is refused. It reports whether the connection lasts.
func (c *connection) read(ctx context.Context) (m remote.Message, open bool, refusal error) {
	_, reader, err := c.socket.Reader(ctx)
	if err != nil {
		return m, false, nil
	}
	data, err := io.ReadAll(io.LimitReader(reader, remote.LargestMessage+1))
	if err != nil {
		return m, false, nil
	}
	if len(data) > remote.LargestMessage {
		c.farewell(remote.ErrTooLarge)
		<-c.ctx.Done()
		return m, false, nil
	}
	m, refusal = remote.Read(data)
	switch {
	case !c.allowance.Allow():
		// The pause keeps a flood from costing more than ordinary play.
		time.Sleep(time.Duration(float64(time.Second) / float64(c.allowance.Limit()) / 2))
		refusal = errors.New("too many requests at once; wait a moment")
	case refusal != nil:
	case m.Number <= c.numbered:
		refusal = errors.New("the message repeats an earlier number")
	default:
		c.numbered = m.Number
	}
	return m, true, refusal
}
