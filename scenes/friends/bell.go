package friends

import (
	"sync"
	"time"

	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/sound"
	"brinkmanship/scenes/screen"
)

var yourMoveSound = sound.Sound{
	{Length: 320 * time.Millisecond, Pitch: 587, Level: 0.06}, {At: 130 * time.Millisecond, Length: 520 * time.Millisecond, Pitch: 880, Level: 0.05},
}

// longWait is how long a player must have waited to be called back by a sound. In a quick exchange they are watching anyway.
const longWait = 5 * time.Second

// bell says when it becomes the player's move in any of some games. It hears of that on the clients' own goroutines, since a hidden page has no frames.
type bell struct {
	app App

	mu sync.Mutex
	// yours holds the games that wait for the player, and waiting since when the player has waited for each of the others.
	yours   map[remote.BookmarkID]bool
	waiting map[remote.BookmarkID]time.Time
	// due is set while a sound waits for the next frame.
	due, closed bool
}

func newBell(app App) *bell {
	return &bell{app: app, yours: map[remote.BookmarkID]bool{}, waiting: map[remote.BookmarkID]time.Time{}}
}

func (b *bell) listener(id remote.BookmarkID) func(remote.Status) {
	return func(status remote.Status) {
		wake()
		b.mu.Lock()
		defer b.mu.Unlock()
		room := status.Room
		if b.closed || room == nil || room.Seat == rules.Nobody {
			return
		}
		since, waited := b.waiting[id]
		if !room.YourMove || status.Farewell != "" {
			if b.mark(id, false); !waited {
				b.waiting[id] = time.Now()
			}
			return
		}
		b.mark(id, true)
		delete(b.waiting, id)
		if waited && pageHidden() {
			b.app.PlayNow(yourMoveSound)
			notify("Your move", captionOf(room))
		} else if waited && time.Since(since) > longWait {
			b.due = true
		}
	}
}

func (b *bell) mark(id remote.BookmarkID, yours bool) {
	if b.yours[id] == yours {
		return
	}
	if b.yours[id] = true; !yours {
		delete(b.yours, id)
	}
	if len(b.yours) > 0 {
		setTitle("Your move · " + screen.Program)
	} else {
		setTitle(screen.Program)
	}
}

// ring is called in each frame.
func (b *bell) ring() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.due {
		b.due = false
		b.app.Play(yourMoveSound)
	}
}

func (b *bell) forget(id remote.BookmarkID) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.mark(id, false)
}

func (b *bell) close() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.closed = true
	for id := range b.yours {
		b.mark(id, false)
	}
}
