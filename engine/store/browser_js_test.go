package store

import (
	"errors"
	"fmt"
	"strings"
	"syscall/js"
	"testing"

	"brinkmanship/engine/rules"
)

// fakeStorage stands in for localStorage under Node. It has room for 100,000
// characters, and starts with an item of another page.
const fakeStorage = `
	const items = new Map([["other", "page"]]);
	const size = (map) => [...map.values()].join("").length;
	return {
		key: (i) => [...items.keys()][i] ?? null,
		getItem: (key) => items.get(key) ?? null,
		removeItem: (key) => { items.delete(key) },
		setItem(key, value) {
			if (size(new Map(items).set(key, value)) > 100000) throw new DOMException("full", "QuotaExceededError");
			items.set(key, value);
		},
	};`

func defineStorage(property string, value js.Value) {
	js.Global().Get("Object").Call("defineProperty", js.Global(), "localStorage", map[string]any{property: value, "configurable": true})
}

func empty(t *testing.T) Store {
	defineStorage("value", js.Global().Get("Function").New(fakeStorage).Invoke())
	return mustOpen(t)
}

func TestFullStorageIsCompressedToMakeRoom(t *testing.T) {
	s := empty(t)
	save := func(n int) []byte { return []byte(strings.Repeat(fmt.Sprintln("move", n), 2000*n)) }
	for n := 1; n <= 9; n++ {
		put(t, s, fmt.Sprint("save-", n), save(n))
	}
	for n := 1; n <= 9; n++ {
		wantValue(t, s, fmt.Sprint("save-", n), save(n))
	}
}

func TestAValueThatCannotFitLeavesTheOldOne(t *testing.T) {
	s := empty(t)
	put(t, s, "save", []byte("old"))
	noise, rng := make([]byte, 100_000), rules.Rand(1)
	for i := range noise {
		noise[i] = byte(rng.Uint64())
	}
	if err := s.Put("save", noise); !errors.Is(err, errFull) {
		t.Errorf("got %v", err)
	}
	wantValue(t, s, "save", []byte("old"))
}

func TestBlockedStorageIsAnError(t *testing.T) {
	defineStorage("get", js.Global().Get("Function").New(`throw new DOMException("access is denied", "SecurityError")`))
	if _, err := Open(); err == nil || !strings.Contains(err.Error(), "access is denied") {
		t.Errorf("got %v", err)
	}
}
