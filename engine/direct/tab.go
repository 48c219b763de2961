package direct

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"brinkmanship/engine/remote"
	"brinkmanship/engine/store"
	"brinkmanship/engine/words"
)

// Referee keeps the direct games that were made on this device.
type Referee interface {
	// Serve runs one connection to its end, and closes it. own is set for one from this very tab.
	Serve(socket remote.Socket, own bool)
	// Holds reports whether this tab has taken a game up, so that no other can.
	Holds(remote.GameID) bool
	Delete(remote.GameID) error
	// TakeFault returns, once, what last went wrong.
	TakeFault() error
}

// UsualPatience is how long two browsers have in which to meet, once the inviter has the reply.
const UsualPatience = 15 * time.Second

// OtherWay follows every reason why no connection was made.
const OtherWay = "The other way to play needs no direct path: make the game at a host."

// Tab is this page's part in direct games. Its connections last for as long as it is open, whatever is on its screen.
type Tab struct {
	// Network is nil where there is no WebRTC. It and Patience may be changed before the first call.
	Network  Network
	Patience time.Duration

	referee   Referee
	store     store.Store
	listening sync.Once

	mu sync.Mutex
	// invitations are the calls that this tab has made as an inviter, and peers lead to the inviters of its games as a guest.
	invitations []*Call
	peers       map[remote.BookmarkID]Peer
	fault       error
}

// NewTab connects to nobody yet.
func NewTab(referee Referee, s store.Store) *Tab {
	return &Tab{Network: SystemNetwork(), Patience: UsualPatience, referee: referee, store: s, peers: map[remote.BookmarkID]Peer{}}
}

const serversKey = "friends-servers.json"

// Servers returns those that were kept, or none.
func (t *Tab) Servers() (s Servers) {
	if data, err := t.store.Get(serversKey); err != nil || json.Unmarshal(data, &s) != nil {
		return Servers{}
	}
	return s
}

// KeepServers stores them.
func (t *Tab) KeepServers(s Servers) error {
	// They are plain text, which always encodes.
	data, _ := json.Marshal(s)
	return t.store.Put(serversKey, data)
}

// TakeFault returns, once, what has gone wrong with a call or with the referee.
func (t *Tab) TakeFault() error {
	if err := t.referee.TakeFault(); err != nil {
		return fmt.Errorf("your friends' game has stopped: %w", err)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	err := t.fault
	t.fault = nil
	return err
}

// ForgetFailure drops what [Tab.TakeFault] would say of a call, once the player has been shown that.
func (t *Tab) ForgetFailure() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.fault = nil
}

// prepare gives a call the peer that the browser has started, and the link to it. It reports whether the call goes on.
func (t *Tab) prepare(c *Call, peer Peer, own Description, err error, link func() string) bool {
	if err == nil && len(own.Candidates) == 0 {
		peer.Close()
		err = errNoAddress
	}
	if err != nil {
		c.fail(words.Sentence(err))
		return false
	}
	text := link()
	// Without a code there is still the link.
	code, _ := t.Network.Code(text)
	wanted := c.change(Preparing, func(p *Progress) {
		c.peer, c.own = peer, own
		p.Stage, p.Link, p.Code, p.Trouble = Waiting, text, code, c.Servers.silent(own)
	})
	if !wanted {
		peer.Close()
	}
	return wanted
}

// Invitation returns the call to a place that is still waiting for its guest, or nil.
func (t *Tab) Invitation(place Place) *Call {
	t.mu.Lock()
	defer t.mu.Unlock()
	if i := slices.IndexFunc(t.invitations, func(c *Call) bool { return c.Place == place && c.Progress().Stage < Connected }); i >= 0 {
		return t.invitations[i]
	}
	return nil
}

// Invite starts a call to a place, instead of any that is still waiting.
func (t *Tab) Invite(place Place, servers Servers) *Call {
	t.listening.Do(func() { t.Network.Listen(func(reply string) bool { return t.TakeReply(reply) == nil }) })
	if earlier := t.Invitation(place); earlier != nil {
		earlier.Cancel()
	}
	c := &Call{Place: place, Servers: servers, wake: t.Network.Wake}
	t.mu.Lock()
	t.invitations = append(slices.DeleteFunc(t.invitations, func(c *Call) bool { return c.Progress().Stage == Failed }), c)
	t.mu.Unlock()
	go func() {
		peer, own, err := t.Network.Offer(servers)
		t.prepare(c, peer, own, err, func() string { return Invitation{place, servers.STUN, servers.TURN, own}.Link() })
	}()
	return c
}

// ErrNotInvited refuses a reply to an invitation that this tab does not have open.
var ErrNotInvited = errors.New("that reply answers an invitation which is not open in this tab. An invitation works once, " +
	"and ends when its tab is closed or reloaded; send a new one")

// TakeReply connects to the guest who sent it. It does not wait: the invitation's call says what comes of it.
func (t *Tab) TakeReply(link string) error {
	reply, err := ParseReply(link)
	if err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, c := range t.invitations {
		answered := false
		c.change(Waiting, func(p *Progress) {
			if answered = p.Stage == Waiting && c.own.User == reply.To; answered {
				p.Stage = Connecting
			}
		})
		if answered {
			go t.receive(c, reply.Answer)
			return nil
		}
	}
	return ErrNotInvited
}

// receive serves a guest for as long as they stay connected.
func (t *Tab) receive(c *Call, answer Description) {
	impatient := time.AfterFunc(t.Patience, c.peer.Close)
	err := c.peer.Complete(answer)
	met := err == nil && c.peer.Meet()
	if impatient.Stop(); !met {
		why := whyApart(c.own, answer, c.Servers) + " Your friend may also have closed the tab with the reply."
		if err != nil {
			why = words.Sentence(fmt.Errorf("this browser refuses the reply (%w)", err))
		}
		t.mu.Lock()
		defer t.mu.Unlock()
		if c.fail(why) {
			t.fault = fmt.Errorf("no connection was made for %s. %s %s", c.Place.Caption, why, OtherWay)
		}
		return
	}
	c.change(Connecting, func(p *Progress) { p.Stage, p.Trouble = Connected, "" })
	for {
		socket, err := c.peer.Accept()
		if err != nil {
			return
		}
		go t.referee.Serve(socket, false)
	}
}

// Answer starts a guest's call. Once it has connected, the bookmark's [Tab.Route] leads to the inviter.
func (t *Tab) Answer(i Invitation, servers Servers, mark remote.BookmarkID) *Call {
	c := &Call{Place: i.Place, Servers: servers, wake: t.Network.Wake}
	go func() {
		peer, own, err := t.Network.Answer(i.Offer, servers)
		if !t.prepare(c, peer, own, err, func() string { return Reply{i.Offer.User, own}.Link(i.Site) }) {
			return
		}
		// A guest cannot know when the inviter has the reply, so it says what may be wrong and goes on waiting.
		why := whyApart(own, i.Offer, servers)
		overdue := time.AfterFunc(t.Patience, func() { c.change(Waiting, func(p *Progress) { p.Overdue, p.Trouble = true, why }) })
		defer overdue.Stop()
		if !peer.Meet() {
			c.fail(why)
			return
		}
		t.mu.Lock()
		if earlier := t.peers[mark]; earlier != nil {
			earlier.Close()
		}
		t.peers[mark] = peer
		t.mu.Unlock()
		c.change(Waiting, func(p *Progress) { p.Stage, p.Trouble = Connected, "" })
	}()
	return c
}

func (t *Tab) peerOf(mark remote.BookmarkID) Peer {
	t.mu.Lock()
	defer t.mu.Unlock()
	if peer := t.peers[mark]; peer != nil && !peer.Closed() {
		return peer
	}
	return nil
}

// Share has a guest's connection for one game serve for another, its rematch.
func (t *Tab) Share(from, to remote.BookmarkID) {
	if peer := t.peerOf(from); peer != nil {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.peers[to] = peer
	}
}

// Reaches reports whether a game can be looked at without a new invitation, and without taking it from other tabs.
func (t *Tab) Reaches(mark remote.Bookmark) bool {
	return mark.Role == remote.Hosted || mark.Role == remote.Inviter && t.referee.Holds(mark.Game) || t.peerOf(mark.ID) != nil
}

// Forget deletes a game of which this device is the inviter. Other bookmarks need nothing done.
func (t *Tab) Forget(mark remote.Bookmark) error {
	if mark.Role != remote.Inviter {
		return nil
	}
	t.mu.Lock()
	for _, c := range t.invitations {
		if c.Place.Game == mark.Game {
			c.Cancel()
		}
	}
	t.mu.Unlock()
	return t.referee.Delete(mark.Game)
}

// Route leads to the referee of a bookmark's game, wherever that is.
func (t *Tab) Route(mark remote.Bookmark) remote.Route {
	switch mark.Role {
	case remote.Inviter:
		return ownRoute{t.referee}
	case remote.Guest:
		return guestRoute{t, mark.ID}
	}
	return mark.Host
}

type ownRoute struct{ referee Referee }

func (ownRoute) Name() string { return "the game in this browser" }

func (r ownRoute) Dial(ctx context.Context) (remote.Socket, error) {
	near, far := remote.Pipe(ctx)
	go r.referee.Serve(far, true)
	return near, nil
}

type guestRoute struct {
	tab  *Tab
	mark remote.BookmarkID
}

func (guestRoute) Name() string { return "the inviter's browser" }

var errParted = errors.New("this tab has no connection to the inviter's browser. The game is safe there: ask for a fresh invitation, and you go on where it stood")

func (r guestRoute) Dial(ctx context.Context) (remote.Socket, error) {
	peer := r.tab.peerOf(r.mark)
	if peer == nil {
		return nil, remote.Finally(errParted)
	}
	return peer.Dial(ctx)
}
