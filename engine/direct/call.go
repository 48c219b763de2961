package direct

import (
	"errors"
	"sync"
)

// Call is one attempt to connect two browsers, at either end.
type Call struct {
	// Place is what the invitation is to, and Servers those that this end uses.
	Place   Place
	Servers Servers

	wake func()
	mu   sync.Mutex
	// peer and own are set once the call has a link.
	peer     Peer
	own      Description
	progress Progress
}

// Progress is how a call stands.
type Progress struct {
	// Revision rises with every change.
	Revision int
	Stage    Stage
	// Link is what to send to the other person, and Code the same as a QR code, if one could be made.
	Link string
	Code Code
	// Trouble says why the call has failed, or else why it may.
	Trouble string
	// Overdue is set once a guest has waited for longer than a connection takes.
	Overdue bool
}

// Stage is how far a call has come. It never goes back.
type Stage int

// The stages of a call.
const (
	// Preparing asks the browser and any servers for addresses.
	Preparing Stage = iota
	// Waiting has a link for the other person.
	Waiting
	// Connecting is the inviter's, once it has the reply.
	Connecting
	Connected
	Failed
)

// Progress returns how the call stands.
func (c *Call) Progress() Progress {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.progress
}

// change edits a call that has not come beyond a stage, and reports whether it was one.
func (c *Call) change(upTo Stage, edit func(*Progress)) bool {
	c.mu.Lock()
	defer c.wake()
	defer c.mu.Unlock()
	if c.progress.Stage > upTo {
		return false
	}
	edit(&c.progress)
	c.progress.Revision++
	return true
}

// fail ends a call that has not connected, and reports whether it was one.
func (c *Call) fail(why string) bool {
	return c.change(Connecting, func(p *Progress) {
		if p.Stage, p.Trouble = Failed, why; c.peer != nil {
			c.peer.Close()
		}
	})
}

// Cancel gives the call up, unless it has connected.
func (c *Call) Cancel() { c.fail("It was given up.") }

var errNoAddress = errors.New("this browser gives no address at which it could be reached; it may be offline, or an extension, a VPN or a policy may block WebRTC")
