package store

import (
	"compress/gzip"
	"encoding/base64"
	"strings"
	"syscall/js"
)

const (
	// keyPrefix sets our items apart from those of other pages on the same host.
	keyPrefix = "brinkmanship/"
	// packedPrefix starts an item that is gzip in base 64, not the value itself.
	packedPrefix = "gzip:"
)

// localStorage is where the release of save format 1 kept everything.
type localStorage struct{ items js.Value }

// openLocalStorage returns an empty store if the browser refuses the real one.
func openLocalStorage() (old Source) {
	defer func() {
		if recover() != nil {
			old = unavailable{}
		}
	}()
	// Reflect.get turns a browser's refusal into an exception that Go can catch.
	items := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	if !items.Truthy() {
		return unavailable{}
	}
	return localStorage{items}
}

func (l localStorage) Keys() (keys []string, err error) {
	for i := range l.items.Length() {
		if key, ours := strings.CutPrefix(l.items.Call("key", i).String(), keyPrefix); ours {
			keys = append(keys, key)
		}
	}
	return keys, nil
}

func (l localStorage) Get(key string) ([]byte, error) {
	item := l.items.Call("getItem", keyPrefix+key)
	if item.IsNull() {
		return nil, ErrNotFound
	}
	text := item.String()
	if packed, ok := strings.CutPrefix(text, packedPrefix); ok {
		if r, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed))); err == nil {
			if value, err := readBounded(r); err == nil {
				return value, nil
			}
		}
	}
	// What will not unpack is returned as it is, so that it can still be exported.
	return []byte(text), nil
}

func (l localStorage) Delete(key string) error {
	l.items.Call("removeItem", keyPrefix+key)
	return nil
}
