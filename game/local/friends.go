package local

import "brinkmanship/engine/remote"

// Friends is what this device remembers of its games with friends, which are kept at their hosts.
func (d *Device) Friends() remote.Book { return remote.Book{Store: d.store} }

// VisitsFriends reports whether the request is for such a game.
func (r Request) VisitsFriends() bool { return r.Link != "" || r.Friends != "" }
