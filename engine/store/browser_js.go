package store

import (
	"errors"
	"fmt"
	"syscall/js"

	"brinkmanship/engine/promise"
)

// Open returns the store in the page's IndexedDB, to which it first moves whatever is in localStorage.
// Its methods wait for the browser, so they must not be called from a JavaScript callback.
func Open() (Store, error) {
	var database Store = browser{js.Global().Get("brinkmanshipStorage")}
	if _, err := database.Get(movedKey); err != nil && !errors.Is(err, ErrNotFound) {
		database = Unavailable(fmt.Errorf("this browser does not let the page save: %w", err))
	}
	return checked{Move(openLocalStorage(), database)}, nil
}

// browser works through wasm/storage.js.
type browser struct{ storage js.Value }

// await returns what a call to the storage gives.
func await(call js.Value) (js.Value, error) {
	result, err := promise.Await(call)
	if rejection, ok := err.(promise.Rejection); ok && rejection.Name == "QuotaExceededError" {
		err = fmt.Errorf("the browser's %w", ErrFull)
	}
	return result, err
}

func (b browser) read(keys []string) (map[string][]byte, error) {
	list := make([]any, len(keys))
	for i, key := range keys {
		list[i] = key
	}
	found, err := await(b.storage.Call("get", list))
	if err != nil {
		return nil, err
	}
	values, byteArray := map[string][]byte{}, js.Global().Get("Uint8Array")
	for i, key := range keys {
		if item := found.Index(i); item.InstanceOf(byteArray) {
			values[key] = make([]byte, item.Length())
			js.CopyBytesToGo(values[key], item)
		}
	}
	return values, nil
}

func (b browser) Get(key string) ([]byte, error) {
	values, err := b.read([]string{key})
	if err == nil && values[key] == nil {
		err = ErrNotFound
	}
	return values[key], err
}

func (b browser) GetMany(keys []string) map[string][]byte {
	// What cannot be read is left out.
	values, _ := b.read(keys)
	return values
}

func (b browser) Put(key string, value []byte) error {
	item := js.Global().Get("Uint8Array").New(len(value))
	js.CopyBytesToJS(item, value)
	_, err := await(b.storage.Call("put", key, item))
	return err
}

func (b browser) Delete(key string) error {
	_, err := await(b.storage.Call("delete", key))
	return err
}

func (b browser) Keys() ([]string, error) {
	list, err := await(b.storage.Call("keys"))
	if err != nil {
		return nil, fmt.Errorf("listing saves: %w", err)
	}
	keys := make([]string, list.Length())
	for i := range keys {
		keys[i] = list.Index(i).String()
	}
	return keys, nil
}

func (b browser) Lock(key string) (unlock func(), free bool) {
	// The script turns a refusal to lock into a lock that binds nobody.
	release, _ := await(b.storage.Call("lock", key))
	if !release.Truthy() {
		return nil, false
	}
	return func() { _, _ = await(release.Invoke()) }, true
}

func (b browser) Promised() bool {
	promised, err := await(b.storage.Call("promised"))
	return err == nil && promised.Truthy()
}

func (b browser) AskForPromise() <-chan bool {
	answer := make(chan bool, 1)
	var tell js.Func
	tell = js.FuncOf(func(_ js.Value, args []js.Value) any {
		tell.Release()
		answer <- args[0].Truthy()
		return nil
	})
	b.storage.Call("askForPromise", tell)
	return answer
}
