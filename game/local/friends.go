package local

import (
	"brinkmanship/engine/direct"
	"brinkmanship/engine/remote"
	"brinkmanship/game/rooms"
)

// Direct is this tab's part in games that have no host.
func (d *Device) Direct() *direct.Tab {
	if d.direct == nil {
		d.direct = direct.NewTab(rooms.NewInviter(d.store, d.DirectLimits), d.store)
	}
	return d.direct
}

// Friends is what this device remembers of its games with friends.
func (d *Device) Friends() remote.Book { return remote.Book{Store: d.store} }

// VisitsFriends reports whether the request is for such a game.
func (r Request) VisitsFriends() bool { return r.Link != "" || r.Friends != "" }
