package remote

import (
	"slices"
	"time"

	"brinkmanship/engine/seat"
)

// mostQueued is how far a table may fall behind. Beyond that, as in a hidden tab, the oldest updates are shown as one.
const mostQueued = 60

// updates holds what the host has sent until the table is ready for it. The host never waits for a table.
type updates struct {
	queue []seat.Update
	// urgent counts those at the front of the queue that end with an answer to a request.
	urgent int
	// shown is the last that the table took, if started. repeat has it sent again, with any refusal.
	shown           seat.Update
	started, repeat bool
	refused         string
	names           []string

	// A host numbers each connection's questions from 1. Those of earlier ones came to base, and all to highest.
	base, highest seat.Number
	// flowing is set once the present connection has brought an update.
	flowing bool
	// awaited is the number of the message with a move or an Undo that has not been answered, or 0.
	awaited int
	// doubted is the count of the seat's moves when one was sent just before the connection was lost, or nil.
	doubted *int
}

func (u *updates) take(reply Reply) {
	if reply.Answers == u.awaited {
		u.awaited = 0
	}
	if reply.Update == nil || reply.Update.Company == nil {
		return
	}
	next := *reply.Update
	if next.Question != nil {
		next.Question.Number += u.base
		u.highest = max(u.highest, next.Question.Number)
	}
	if u.doubted != nil && *u.doubted == next.Company.OwnMoves && next.Question != nil {
		next.Refused = "the connection was lost before your last move reached the referee; make it again"
	}
	if u.queue = append(u.queue, next); reply.Answers != 0 || !u.flowing {
		u.urgent = len(u.queue)
	}
	if len(u.queue) > mostQueued {
		u.queue[1] = u.queue[0].Then(u.queue[1])
		u.queue, u.urgent = u.queue[1:], u.urgent-min(1, max(0, u.urgent-1))
	}
	u.flowing, u.doubted = true, nil
}

func (u *updates) cutOff() {
	if u.awaited != 0 && u.started {
		u.doubted = new(u.shown.Company.OwnMoves)
	}
	u.base, u.flowing, u.awaited = u.highest, false, 0
}

func (u *updates) name(chairs []Chair) {
	var names []string
	for _, chair := range chairs {
		names = append(names, OneLine(chair.Person))
	}
	u.repeat, u.names = u.repeat || !slices.Equal(names, u.names), names
}

// due counts the updates that a table at some pace takes now.
func (u *updates) due(pace seat.Pace) int {
	switch {
	case pace == seat.Hold || u.urgent > 0 && pace == seat.UntilNews:
		return u.urgent
	case pace == seat.UntilNews:
		if i := slices.IndexFunc(u.queue, func(next seat.Update) bool { return next.News > 0 }); i >= 0 {
			return i + 1
		}
	}
	return len(u.queue)
}

// Send passes a request to the referee. A second move before the first is answered is dropped.
func (c *Client) Send(request seat.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	u, moves := &c.updates, request.Kind == seat.Move || request.Kind == seat.Undo
	if moves && u.awaited != 0 {
		return
	}
	request.Question = max(0, request.Question-u.base)
	if err := c.post(Message{Kind: Play, Request: &request}); err != nil {
		u.repeat, u.refused = true, err.Error()
	} else if moves {
		u.awaited = c.numbered
	}
}

// Receive returns as much of what the host has sent as the pace allows.
func (c *Client) Receive(_ time.Time, pace seat.Pace) (seat.Update, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	u := &c.updates
	count := u.due(pace)
	if count == 0 && !(u.started && u.repeat) {
		return seat.Update{}, false
	}
	next := u.shown.Again()
	for i, queued := range u.queue[:count] {
		if i > 0 {
			queued = next.Then(queued)
		}
		next = queued
	}
	u.queue, u.urgent = slices.Delete(u.queue, 0, count), 0
	next.Company = new(*next.Company)
	next.Company.Names = u.names
	if u.refused != "" {
		next.Refused = u.refused
	}
	u.shown, u.started, u.repeat, u.refused = next, true, false, ""
	return next, true
}

// Behind reports whether there are updates that the table has yet to take.
func (c *Client) Behind() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.updates.queue) > 0
}

// Awaiting reports whether a move has been sent that the host has yet to acknowledge.
func (c *Client) Awaiting() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.updates.awaited != 0
}
