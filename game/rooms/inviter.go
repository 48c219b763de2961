package rooms

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/referee"
	"brinkmanship/engine/remote"
	"brinkmanship/engine/store"
	"brinkmanship/game"
	"brinkmanship/game/thinker"
)

// Inviter referees the direct games that were made on this device, and keeps them in its store.
type Inviter struct {
	service *Service
	archive *storeArchive
	fault   atomic.Pointer[error]

	mu sync.Mutex
	// rematches keeps a guest from filling the store.
	rematches allowance
}

// NewInviter reads nothing until it is called.
func NewInviter(s store.Store, limits Limits) *Inviter {
	const rematchesAnHour = 30
	i := &Inviter{
		archive:   &storeArchive{store: s, unlocks: map[remote.GameID]func(){}},
		rematches: allowance{gap: time.Hour / rematchesAnHour, burst: rematchesAnHour},
	}
	i.service = New(Options{
		Archive: i.archive, Limits: limits, Direct: true, Log: func(err error) { i.fault.Store(&err) },
		Bots: func(entry game.Entry, done func()) referee.Bots { return watchedBots{thinker.Bots{Entry: entry}, done} },
	})
	return i
}

// Serve runs one connection to its end. Only the device's own may make a game.
func (i *Inviter) Serve(socket remote.Socket, own bool) {
	defer socket.Close()
	i.service.Serve(socket, func(plan *remote.Plan) error {
		i.mu.Lock()
		defer i.mu.Unlock()
		switch {
		case own:
		case plan != nil:
			return errors.New("a guest cannot make a game in the inviter's browser")
		case !i.rematches.allows(time.Now()):
			return errors.New("there have been too many rematches; try again later")
		}
		return nil
	})
}

// Holds reports whether this tab has taken a game up, so that no other can.
func (i *Inviter) Holds(id remote.GameID) bool { return i.archive.holds(id) }

// Delete ends a game for everyone, and removes it from the store.
func (i *Inviter) Delete(id remote.GameID) error {
	i.service.evict(id, errGone)
	return i.archive.delete(id)
}

// TakeFault returns, once, what last went wrong.
func (i *Inviter) TakeFault() error {
	if fault := i.fault.Swap(nil); fault != nil {
		return *fault
	}
	return nil
}

// watchedBots are the device's own, which say nothing when they are done. A room is woken to look at them while they think.
type watchedBots struct {
	thinker.Bots
	wake func()
}

func (w watchedBots) Move(m *match.Match, bot string) referee.Thought {
	return w.watch(w.Bots.Move(m, bot))
}

func (w watchedBots) Hint(m *match.Match) referee.Thought { return w.watch(w.Bots.Hint(m)) }

const watchGap = 40 * time.Millisecond

func (w watchedBots) watch(t referee.Thought) referee.Thought {
	return watchedThought{t, time.AfterFunc(watchGap, w.wake)}
}

type watchedThought struct {
	referee.Thought
	alarm *time.Timer
}

func (t watchedThought) Poll() (move string, done bool, err error) {
	if move, done, err = t.Thought.Poll(); !done {
		t.alarm.Reset(watchGap)
	}
	return move, done, err
}
