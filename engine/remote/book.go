package remote

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/store"
)

// Book is what a device remembers of its games with friends. Each has a key of its own, so that two tabs do not disturb each other.
type Book struct{ Store store.Store }

// BookmarkID names a [Bookmark] on this device. It is no secret.
type BookmarkID string

// Bookmark is a seat, an invitation or a spectator's place that this device can go back to.
type Bookmark struct {
	ID BookmarkID `json:"-"`
	Link
	// Role is this device's part in a direct game, whose link has the address of the site in place of a host's.
	Role Role `json:",omitempty"`
	// YourMove is how a direct game stood when it was last open.
	YourMove bool `json:",omitempty"`
	// Invitation is the token of the link that was followed. The link's own is made here, to take its place.
	Invitation Token `json:",omitempty"`
	// Caption and Result are as the host last gave them.
	Caption, Result string
	// Opened and ChatRead are in milliseconds since 1970.
	Opened, ChatRead int64
	// Save is the id under which the finished game was put with this device's own.
	Save string `json:",omitempty"`
}

// Role is a device's part in a game.
type Role string

// The roles.
const (
	Hosted  Role = ""
	Inviter Role = "inviter"
	Guest   Role = "guest"
)

// Opening is the message of a kind with which to enter the game.
func (b Bookmark) Opening(kind Kind) Message {
	return Message{Kind: kind, Game: b.Game, Token: b.Token, Invitation: b.Invitation}
}

const bookmarkPrefix, habitsKey = "friends-game-", "friends.json"

func (id BookmarkID) key() string { return bookmarkPrefix + string(id) + ".json" }

// NewBookmark returns one that is not yet in any book.
func NewBookmark(link Link) Bookmark {
	const letters = 10
	return Bookmark{ID: BookmarkID(NewGameID()[:letters]), Link: link}
}

// Follow returns the bookmark that a link has made on this device, or else a new one.
func (b Book) Follow(link Link, role Role) Bookmark {
	for _, known := range b.All() {
		if known.Role == role && (role != Hosted || known.Host == link.Host) && known.Game == link.Game && (known.Token == link.Token || known.Invitation == link.Token) {
			return known
		}
	}
	mark := NewBookmark(Link{link.Host, link.Game, NewToken()})
	mark.Invitation, mark.Role = link.Token, role
	return mark
}

// Return returns the bookmark with which a guest goes back to a direct game, or on to its rematch, if this device has the seat's token.
func (b Book) Return(game GameID, keyhole Keyhole) (Bookmark, bool) {
	for _, known := range b.All() {
		if known.Role == Guest && known.Token.Keyhole() == keyhole {
			return b.Follow(Link{known.Host, game, known.Token}, Guest), true
		}
	}
	return Bookmark{}, false
}

// Find returns the bookmark with an id.
func (b Book) Find(id BookmarkID) (Bookmark, error) {
	mark := Bookmark{ID: id}
	data, err := b.Store.Get(id.key())
	if err != nil || json.Unmarshal(data, &mark) != nil {
		return mark, fmt.Errorf("this device has no game with friends %.40q; to join one, open the link that you were sent", id)
	}
	return mark, nil
}

// All lists those that can be read: the games in progress first, and of those the latest opened.
func (b Book) All() (all []Bookmark) {
	keys, _ := b.Store.Keys()
	for _, key := range keys {
		if id, ok := strings.CutPrefix(strings.TrimSuffix(key, ".json"), bookmarkPrefix); ok {
			if mark, err := b.Find(BookmarkID(id)); err == nil {
				all = append(all, mark)
			}
		}
	}
	slices.SortFunc(all, func(x, y Bookmark) int {
		return cmp.Or(min(1, len(x.Result))-min(1, len(y.Result)), cmp.Compare(y.Opened, x.Opened))
	})
	return all
}

// Keep stores a bookmark.
func (b Book) Keep(mark Bookmark) error { return b.put(mark.ID.key(), mark) }

// Forget removes one.
func (b Book) Forget(id BookmarkID) error { return b.Store.Delete(id.key()) }

// Habits are what was last typed in order to make or join a game.
type Habits struct {
	Name string
	// Direct is set if the last game was made without a host.
	Direct bool
	Host   Address
	// Key is the creation key of that host.
	Key string
}

// Habits returns those that were kept, or none.
func (b Book) Habits() (h Habits) {
	if data, err := b.Store.Get(habitsKey); err != nil || json.Unmarshal(data, &h) != nil {
		return Habits{}
	}
	return h
}

// KeepHabits stores them.
func (b Book) KeepHabits(h Habits) error { return b.put(habitsKey, h) }

func (b Book) put(key string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return b.Store.Put(key, data)
}
