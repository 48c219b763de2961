package rooms

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"brinkmanship/engine/remote"
)

const (
	// Patience is how long a screen has to send its first message or its pack, and to take a reply.
	Patience = 30 * time.Second
	// A screen that falls further behind than this is cut off. It calls again, and starts from the present.
	mostUnsentReplies = 512
	mostUnsentBytes   = 8 << 20
)

// connection is one socket. Nothing that sends on it waits for the network.
type connection struct {
	socket remote.Socket
	vet    Vetter
	ctx    context.Context
	hangUp context.CancelFunc

	// replies waits to be written. A nil one ends the connection.
	replies     chan []byte
	unsentBytes atomic.Int64

	allowance allowance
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
	ctx, cancel := context.WithTimeout(c.ctx, Patience)
	defer cancel()
	return step(ctx)
}

// write sends the replies, and the beats that show a screen that the referee is still there.
func (c *connection) write() {
	defer c.hangUp()
	beat := time.NewTicker(remote.Beat)
	defer beat.Stop()
	for {
		select {
		case data := <-c.replies:
			if data == nil {
				c.socket.Close()
				return
			}
			if c.within(func(ctx context.Context) error { return c.socket.Write(ctx, data) }) != nil {
				return
			}
			c.unsentBytes.Add(-int64(len(data)))
		case <-beat.C:
			c.send(remote.Reply{})
		case <-c.ctx.Done():
			return
		}
	}
}

// read returns the next message, or why it is refused. It reports whether the connection lasts.
func (c *connection) read() (m remote.Message, open bool, refusal error) {
	data, err := c.socket.Read(c.ctx, remote.LargestMessage)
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
	case !c.allowance.allows(time.Now()):
		// The pause keeps a flood from costing more than ordinary play.
		time.Sleep(c.allowance.gap / 2)
		refusal = errors.New("too many requests at once; wait a moment")
	case refusal != nil:
	case m.Number <= c.numbered:
		refusal = errors.New("the message repeats an earlier number")
	default:
		c.numbered = m.Number
	}
	return m, true, refusal
}
