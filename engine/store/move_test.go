package store_test

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/store"
	"brinkmanship/engine/store/storetest"
)

func holding(values ...string) *storetest.Memory {
	m := storetest.New()
	for pair := range slices.Chunk(values, 2) {
		m.Values[pair[0]] = []byte(pair[1])
	}
	return m
}

func TestWhatCannotBeMovedStaysAndCanBeRead(t *testing.T) {
	old, to := holding("a.json", "small", "b.json", strings.Repeat("large", 99)), holding()
	to.Room = 100
	both := store.Move(old, to)
	if value, err := both.Get("b.json"); err != nil || len(value) != 5*99 || old.Values["a.json"] != nil || string(to.Values["a.json"]) != "small" {
		t.Fatalf("the old store holds %q, and the new %q", old.Values, to.Values)
	}
	if keys, _ := both.Keys(); !slices.Contains(keys, "a.json") || !slices.Contains(keys, "b.json") {
		t.Errorf("the keys are %q", keys)
	}
	to.Room = 0
	if store.Move(old, to); len(old.Values) > 0 || len(to.Values["b.json"]) != 5*99 {
		t.Errorf("with room, the old store still holds %q", old.Values)
	}
}

func TestAnOldCopyThatComesBackIsNotMovedTwice(t *testing.T) {
	to := holding()
	store.Move(holding("save-1.json", "move 1"), to)
	to.Values["save-1.json"] = []byte("move 2")
	if store.Move(holding("save-1.json", "move 1"), to); len(to.Values) != 2 || string(to.Values["save-1.json"]) != "move 2" {
		t.Errorf("the store holds %q", to.Values)
	}
}

func TestAGamePlayedOnInAnOldTabIsKeptBesideTheNew(t *testing.T) {
	to := holding("save-1.json", "this way")
	store.Move(holding("save-1.json", "that way"), to)
	var saves []string
	for key, value := range to.Values {
		if strings.HasPrefix(key, "save-1") && strings.HasSuffix(key, ".json") {
			saves = append(saves, string(value))
		}
	}
	if slices.Sort(saves); !slices.Equal(saves, []string{"that way", "this way"}) || string(to.Values["save-1.json"]) != "this way" {
		t.Errorf("the store holds %q", to.Values)
	}
}
