// Package direct connects the browsers of a game that has no host. The inviter's tab is the referee. Each guest
// reaches it over WebRTC, after the two have passed an invitation and a reply by any means that they like.
package direct

import (
	"context"

	"brinkmanship/engine/remote"
)

// Network is what a browser can do. Its methods may wait.
type Network interface {
	// Offer starts the inviter's end of a connection, and Answer the guest's.
	Offer(Servers) (Peer, Description, error)
	Answer(offer Description, servers Servers) (Peer, Description, error)
	// Listen is given each reply that is opened in another tab, and reports whether it was for this one. It must not wait.
	Listen(take func(reply string) bool)
	// Pass offers a reply to the other tabs, and reports whether one took it.
	Pass(reply string) bool
	// Code returns the QR code of a text.
	Code(text string) (Code, error)
	// Wake ends the page's rest between frames.
	Wake()
}

// Peer is one end of a connection between two browsers. It carries any number of sockets.
type Peer interface {
	// Complete gives the inviter's end the guest's answer.
	Complete(answer Description) error
	// Meet waits until the browsers are connected, and reports false if this end is closed first.
	Meet() bool
	// Dial is for the guest, and Accept for the inviter. Both fail once the connection has ended.
	Dial(ctx context.Context) (remote.Socket, error)
	Accept() (remote.Socket, error)
	Close()
	Closed() bool
}

// Code is the rows of a QR code, with a # for each dark square.
type Code []string
