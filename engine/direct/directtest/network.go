// Package directtest stands in for WebRTC in tests that have no browser.
package directtest

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"brinkmanship/engine/direct"
	"brinkmanship/engine/remote"
)

// Network joins the tabs that share it, within this program. The zero value lets them all meet.
type Network struct {
	mu sync.Mutex
	// apart is set while no two may meet.
	apart     bool
	peers     []*peer
	listeners []func(string) bool
	// asked holds the servers of each peer that has been started.
	asked []direct.Servers
}

// KeepApart says whether new connections fail.
func (n *Network) KeepApart(apart bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.apart = apart
}

// Asked lists the servers that each peer was started with.
func (n *Network) Asked() []direct.Servers {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.Clone(n.asked)
}

// Cut ends every connection.
func (n *Network) Cut() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, p := range n.peers {
		p.Close()
	}
}

func (n *Network) start(servers direct.Servers) (*peer, direct.Description) {
	n.mu.Lock()
	defer n.mu.Unlock()
	p := &peer{network: n, name: fmt.Sprint("peer", len(n.peers)), met: make(chan struct{}), arrivals: make(chan remote.Socket)}
	p.open, p.end = context.WithCancel(context.Background())
	n.peers, n.asked = append(n.peers, p), append(n.asked, servers)
	return p, direct.Description{
		User: p.name, Password: "password", Fingerprint: strings.Repeat("f", 32),
		Candidates: []direct.Candidate{{Kind: direct.Local, Address: "127.0.0.1", Port: 9, Priority: 1}},
	}
}

// Offer starts an inviter's end.
func (n *Network) Offer(servers direct.Servers) (direct.Peer, direct.Description, error) {
	p, own := n.start(servers)
	return p, own, nil
}

// Answer starts a guest's.
func (n *Network) Answer(_ direct.Description, servers direct.Servers) (direct.Peer, direct.Description, error) {
	return n.Offer(servers)
}

// Listen is as if all the tabs were of one browser.
func (n *Network) Listen(take func(string) bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.listeners = append(n.listeners, take)
}

// Pass offers a reply to each tab that listens.
func (n *Network) Pass(reply string) bool {
	n.mu.Lock()
	listeners := slices.Clone(n.listeners)
	n.mu.Unlock()
	return slices.ContainsFunc(listeners, func(take func(string) bool) bool { return take(reply) })
}

// Code is one dark square.
func (n *Network) Code(string) (direct.Code, error) { return direct.Code{"#"}, nil }

// Wake has no page to wake.
func (n *Network) Wake() {}

type peer struct {
	network *Network
	name    string
	open    context.Context
	end     func()
	// met is closed once a guest's end has its inviter's, to which it sends the far ends of its sockets.
	met      chan struct{}
	inviter  *peer
	arrivals chan remote.Socket
}

func (p *peer) Complete(answer direct.Description) error {
	n := p.network
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, guest := range n.peers {
		if guest.name == answer.User && !n.apart && !guest.Closed() {
			guest.inviter = p
			context.AfterFunc(p.open, guest.end)
			context.AfterFunc(guest.open, p.end)
			close(guest.met)
			close(p.met)
		}
	}
	return nil
}

func (p *peer) Meet() bool {
	select {
	case <-p.met:
	case <-p.open.Done():
	}
	return !p.Closed()
}

func (p *peer) Dial(ctx context.Context) (remote.Socket, error) {
	near, far := remote.Pipe(ctx)
	context.AfterFunc(p.open, near.Close)
	select {
	case p.inviter.arrivals <- far:
		return near, nil
	case <-p.open.Done():
		return nil, remote.ErrClosed
	}
}

func (p *peer) Accept() (remote.Socket, error) {
	select {
	case socket := <-p.arrivals:
		return socket, nil
	case <-p.open.Done():
		return nil, remote.ErrClosed
	}
}

func (p *peer) Close()       { p.end() }
func (p *peer) Closed() bool { return p.open.Err() != nil }
