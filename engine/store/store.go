// Package store keeps saves and settings between runs: in IndexedDB in a
// browser, and as files on the desktop.
package store

import (
	"errors"
	"fmt"
	"io"
	"strings"
)

// Store holds named values. A key is 1 to 100 lower-case letters, digits, dots,
// hyphens and underscores, and does not start with a dot.
type Store interface {
	// Get returns a value, or an error that wraps [ErrNotFound].
	Get(key string) ([]byte, error)
	// GetMany returns those of some values that can be read, by their keys.
	GetMany(keys []string) map[string][]byte
	// Put replaces a value whole. If it fails, the old value stays.
	Put(key string, value []byte) error
	// Delete removes a value, if there is one.
	Delete(key string) error
	// Keys lists the keys in order.
	Keys() ([]string, error)
	// Lock makes this tab or window the only holder of a key until it calls unlock or ends.
	// It does not wait: free is false if another holds the key. Locks bind only those who ask for them.
	Lock(key string) (unlock func(), free bool)
}

// Keeper is a [Store] whose owner, a browser, may clear it unless it has promised not to.
type Keeper interface {
	// Promised reports whether it has.
	Promised() bool
	// AskForPromise may put a question to the player. The answer comes later, on the channel.
	AskForPromise() <-chan bool
}

// KeeperOf returns a store as a [Keeper], if it is one.
func KeeperOf(s Store) (Keeper, bool) {
	switch wrapper := s.(type) {
	case checked:
		return KeeperOf(wrapper.Store)
	case *moving:
		return KeeperOf(wrapper.Store)
	}
	keeper, ok := s.(Keeper)
	return keeper, ok
}

// getEach is [Store.GetMany] for a store that has no quicker way.
func getEach(s Store, keys []string) map[string][]byte {
	values := map[string][]byte{}
	for _, key := range keys {
		if value, err := s.Get(key); err == nil {
			values[key] = value
		}
	}
	return values
}

// ErrNotFound means that a key has no value.
var ErrNotFound = errors.New("nothing is saved under that name")

// ErrFull means that there is no room for a value.
var ErrFull = errors.New("storage is full")

// largest bounds what is read of a value. Nothing that the program can use is so large.
const largest = 32 << 20

func readBounded(r io.Reader) ([]byte, error) {
	value, err := io.ReadAll(io.LimitReader(r, largest+1))
	if len(value) > largest {
		return nil, fmt.Errorf("it is larger than %d MB", largest>>20)
	}
	return value, err
}

// checked gives every platform's store the same rule for keys and the same errors.
type checked struct{ Store }

func (c checked) Get(key string) (value []byte, err error) {
	err = attempt("reading", key, func() (err error) {
		value, err = c.Store.Get(key)
		return err
	})
	return value, err
}

func (c checked) Put(key string, value []byte) error {
	return attempt("saving", key, func() error { return c.Store.Put(key, value) })
}

func (c checked) Delete(key string) error {
	return attempt("deleting", key, func() error { return c.Store.Delete(key) })
}

func attempt(doing, key string, do func() error) error {
	err := errors.New("a name is 1 to 100 of a-z, 0-9, '.', '-' and '_', and does not start with '.'")
	if validKey(key) {
		err = do()
	}
	if err != nil && !errors.Is(err, ErrFull) {
		return fmt.Errorf("%s %.100q: %w", doing, key, err)
	}
	return err
}

func validKey(key string) bool {
	const allowed = "abcdefghijklmnopqrstuvwxyz0123456789.-_"
	return key != "" && len(key) <= 100 && key[0] != '.' && strings.Trim(key, allowed) == ""
}
