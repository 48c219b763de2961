package store

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"syscall/js"
	"unicode/utf8"
)

const (
	// keyPrefix sets our items apart from those of other pages on the same host.
	keyPrefix = "brinkmanship/"
	// packedPrefix starts an item that is gzip in base 64, not the value itself.
	packedPrefix = "gzip:"
)

var errFull = fmt.Errorf("the browser's %w", ErrFull)

// Open returns the store in the page's localStorage.
func Open() (Store, error) {
	// Reflect.get turns a browser's refusal into an exception that Go can catch.
	storage, err := call(js.Global().Get("Reflect"), "get", js.Global(), "localStorage")
	if err != nil {
		return nil, fmt.Errorf("this browser does not let the page save: %w", err)
	}
	if !storage.Truthy() {
		return nil, errors.New("this browser does not let the page save: it has no localStorage")
	}
	return checked{browser{storage}}, nil
}

// askToPersist asks the browser not to clear the site's storage when the disk runs
// low. Some browsers ask the player, so it waits for something worth keeping.
var askToPersist = sync.OnceFunc(func() {
	if navigator := js.Global().Get("navigator"); navigator.Truthy() {
		if storage := navigator.Get("storage"); storage.Truthy() && storage.Get("persist").Truthy() {
			storage.Call("persist").Call("catch", js.FuncOf(func(js.Value, []js.Value) any { return nil }))
		}
	}
})

// browser writes text as it is, which is fast enough to do after every move. A
// site gets about 5 MB, so when that runs out it compresses what it holds.
type browser struct{ storage js.Value }

func (b browser) Get(key string) ([]byte, error) {
	item, err := b.item(key)
	if err != nil {
		return nil, err
	}
	packed, ok := strings.CutPrefix(item, packedPrefix)
	if !ok {
		return []byte(item), nil
	}
	r, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed)))
	if err == nil {
		if value, err := readBounded(r); err == nil {
			return value, nil
		}
	}
	// What will not unpack is returned as it is, so that it can still be exported.
	return []byte(item), nil
}

func (b browser) Put(key string, value []byte) error {
	askToPersist()
	item := string(value)
	if !utf8.Valid(value) || strings.HasPrefix(item, packedPrefix) {
		item = pack(value)
	}
	if err := b.setItem(key, item); err != errFull {
		return err
	}
	if err := b.packOthers(key); err != nil {
		return err
	}
	if err := b.setItem(key, item); err != errFull {
		return err
	}
	return b.setItem(key, pack(value))
}

func (b browser) Delete(key string) error {
	_, err := call(b.storage, "removeItem", keyPrefix+key)
	return err
}

func (b browser) Keys() ([]string, error) {
	var keys []string
	for i := 0; ; i++ {
		name, err := call(b.storage, "key", i)
		if err != nil {
			return nil, fmt.Errorf("listing saves: %w", err)
		}
		if name.IsNull() {
			slices.Sort(keys)
			return keys, nil
		}
		if key, ours := strings.CutPrefix(name.String(), keyPrefix); ours {
			keys = append(keys, key)
		}
	}
}

func (b browser) item(key string) (string, error) {
	item, err := call(b.storage, "getItem", keyPrefix+key)
	if err != nil {
		return "", err
	}
	if item.IsNull() {
		return "", ErrNotFound
	}
	return item.String(), nil
}

func (b browser) setItem(key, item string) error {
	_, err := call(b.storage, "setItem", keyPrefix+key, item)
	return err
}

func (b browser) packOthers(except string) error {
	keys, err := b.Keys()
	if err != nil {
		return err
	}
	for _, key := range keys {
		item, err := b.item(key)
		if err != nil || key == except || strings.HasPrefix(item, packedPrefix) {
			continue
		}
		if packed := pack([]byte(item)); len(packed) < len(item) {
			if err := b.setItem(key, packed); err != nil {
				return err
			}
		}
	}
	return nil
}

func pack(value []byte) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	w.Write(value) // Writing to memory cannot fail.
	w.Close()
	return packedPrefix + base64.StdEncoding.EncodeToString(packed.Bytes())
}

// call calls a JavaScript method and returns what it throws as an error.
func call(object js.Value, method string, args ...any) (result js.Value, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			if err = thrown; thrown.Get("name").String() == "QuotaExceededError" {
				err = errFull
			}
		default:
			panic(thrown)
		}
	}()
	return object.Call(method, args...), nil
}
