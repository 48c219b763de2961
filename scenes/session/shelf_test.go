//go:build !js

package session

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/store"
)

// memory is a store with room for so many bytes, or for any number if that is zero.
type memory struct {
	values map[string][]byte
	room   int
}

func newMemory() *memory { return &memory{values: map[string][]byte{}} }

func (m *memory) used() (n int) {
	for _, value := range m.values {
		n += len(value)
	}
	return n
}

func (m *memory) Get(key string) ([]byte, error) {
	if value, ok := m.values[key]; ok {
		return value, nil
	}
	return nil, store.ErrNotFound
}

func (m *memory) Put(key string, value []byte) error {
	if m.room > 0 && m.used()-len(m.values[key])+len(value) > m.room {
		return store.ErrFull
	}
	m.values[key] = value
	return nil
}

func (m *memory) Delete(key string) error { delete(m.values, key); return nil }
func (m *memory) Keys() ([]string, error) { return slices.Sorted(maps.Keys(m.values)), nil }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// atChoice plays a game between two people on to a question with several answers.
func atChoice(t *testing.T, s *Session) *Session {
	t.Helper()
	for runOn(s); len(s.Decision.Options) < 2; runOn(s) {
		must(t, s.Play(s.Decision.Options[0].Name, noon))
	}
	return s
}

func begun(t *testing.T, shelf *Shelf) *Session {
	t.Helper()
	return atChoice(t, open(t, shelf, Request{Seats: "human,human", Seed: "1", Speed: "instant"}))
}

func answer(t *testing.T, s *Session, option int) {
	t.Helper()
	must(t, s.Play(s.Decision.Options[option].Name, noon))
}

func labels(t *testing.T, shelf *Shelf) map[SaveID]Label {
	t.Helper()
	list, err := shelf.Labels()
	must(t, err)
	all := map[SaveID]Label{}
	for _, label := range list {
		all[label.ID] = label
	}
	return all
}

func wantStored(t *testing.T, saves *memory, s *Session) {
	t.Helper()
	if !bytes.Equal(saves.values[s.ID.key()], s.Match.Save()) {
		t.Errorf("the store does not hold game %s as it stands (%v)", s.ID, s.Unsaved)
	}
}

func TestTwoWindowsThatDisagreeKeepAGameEach(t *testing.T) {
	saves := newMemory()
	first := begun(t, NewShelf(saves))
	id := first.ID
	second := open(t, NewShelf(saves), Request{Save: string(id)})
	answer(t, first, 0)
	answer(t, second, 1)
	if first.ID != id || second.ID == id || !strings.Contains(second.Remark, "another tab or window") {
		t.Fatalf("the games are %s and %s, and the second says %q", first.ID, second.ID, second.Remark)
	}
	wantStored(t, saves, first)
	wantStored(t, saves, second)
}

func TestTwoWindowsThatAgreeStayOneGame(t *testing.T) {
	saves := newMemory()
	ahead := begun(t, NewShelf(saves))
	behind := open(t, NewShelf(saves), Request{Save: string(ahead.ID)})
	for range 3 {
		answer(t, atChoice(t, ahead), 0)
	}
	answer(t, behind, 0)
	wantStored(t, saves, ahead)
	for range 4 {
		answer(t, atChoice(t, behind), 0)
	}
	wantStored(t, saves, behind)
	if behind.ID != ahead.ID {
		t.Error("the same moves made two games")
	}
}

func TestResigningInAStaleWindowLeavesTheLaterGame(t *testing.T) {
	saves := newMemory()
	live := begun(t, NewShelf(saves))
	stale := open(t, NewShelf(saves), Request{Save: string(live.ID)})
	answer(t, live, 0)
	must(t, stale.Resign(0))
	wantStored(t, saves, live)
	wantStored(t, saves, stale)
}

func TestANameOutlastsPlayInAnotherWindowAndAnExport(t *testing.T) {
	saves := newMemory()
	s, other := begun(t, NewShelf(saves)), NewShelf(saves)
	id, played := s.ID, labels(t, other)[s.ID].Saved
	must(t, other.Rename(id, "  Sunday\twith Zoë "))
	if label := labels(t, other)[id]; label.Name != "Sunday with Zoë" || !label.Saved.Equal(played) {
		t.Errorf("the label is %+v", label)
	}
	answer(t, s, 0)
	file, err := other.Export(id)
	must(t, err)
	imported, err := other.Import(file)
	must(t, err)
	if all := labels(t, other); len(all) != 2 || all[imported.ID].Name != "Sunday with Zoë" || !bytes.Equal(imported.Match.Save(), s.Match.Save()) {
		t.Errorf("the shelf lists %+v", all)
	}
}

func TestADamagedSaveIsKeptAndItsPreviousCopyOpens(t *testing.T) {
	saves := newMemory()
	shelf := NewShelf(saves)
	s, sound := begun(t, shelf), begun(t, shelf)
	before := s.Match.Save()
	answer(t, s, 0)
	torn := s.Match.Save()[:500]
	saves.values[s.ID.key()] = torn

	// Making room must not cost the only good copy.
	saves.room = saves.used()
	answer(t, sound, 0)
	saves.room = 0

	rescued := open(t, shelf, Request{Save: string(s.ID)})
	if rescued.ID == s.ID || !bytes.Equal(rescued.Match.Save(), before) || !strings.Contains(rescued.Remark, "cut off") {
		t.Errorf("game %s opened as %s, saying %q", s.ID, rescued.ID, rescued.Remark)
	}
	if file, err := shelf.Export(s.ID); err != nil || !bytes.Equal(file, torn) {
		t.Errorf("the damaged save exports as %.40q, %v", file, err)
	}
	if all := labels(t, shelf); len(all) != 3 || !strings.Contains(all[s.ID].Fault, "cut off") || all[sound.ID].Fault != "" {
		t.Errorf("the shelf lists %+v", all)
	}
	wantStored(t, saves, sound)
}

func TestANewerSaveIsRefusedAndLeftAsItIs(t *testing.T) {
	saves := newMemory()
	shelf := NewShelf(saves)
	s := begun(t, shelf)
	saves.values[s.ID.key()] = []byte(`{"format":3,"campaign":[]}`)
	before := maps.Clone(saves.values)
	_, err := shelf.Resume(s.ID)
	if err == nil || !strings.Contains(err.Error(), "in format 3") || !strings.Contains(err.Error(), string(s.ID)) || shelf.Rename(s.ID, "x") == nil {
		t.Errorf("got %v", err)
	}
	if !maps.EqualFunc(before, saves.values, bytes.Equal) {
		t.Error("the store changed")
	}
}

func TestAFullStoreLosesNoGame(t *testing.T) {
	saves := newMemory()
	shelf := NewShelf(saves)
	old, s, rng := begun(t, shelf), begun(t, shelf), rules.Rand(1)
	saves.room = saves.used()
	for s.Unsaved == nil {
		wantStored(t, saves, s)
		playAny(t, atChoice(t, s), &rng)
	}
	if _, kept := saves.values[old.ID.previousKey()]; kept || !errors.Is(s.Unsaved, store.ErrFull) || !shelf.AtRisk() {
		t.Fatalf("saving failed with %v; a previous copy remains: %t", s.Unsaved, kept)
	}
	wantStored(t, saves, old)
	if resumed := open(t, shelf, Request{Save: string(s.ID)}); !labels(t, shelf)[s.ID].Unsaved || !bytes.Equal(resumed.Match.Save(), s.Match.Save()) {
		t.Error("leaving the table lost the moves that were not stored")
	}
	must(t, shelf.Delete(old.ID))
	wantStored(t, saves, s)
	if err := shelf.Undelete(old.ID); !errors.Is(err, store.ErrFull) || !labels(t, shelf)[old.ID].Deleted || shelf.AtRisk() {
		t.Errorf("putting a game back without room gave %v", err)
	}
	saves.room = 0
	must(t, shelf.Undelete(old.ID))
	wantStored(t, saves, old)
}

func TestPlayAndExportNeedNoStore(t *testing.T) {
	shelf := NewShelf(store.Unavailable(errors.New("blocked")))
	s := begun(t, shelf)
	if file, err := shelf.Export(s.ID); err != nil || s.Unsaved == nil || !bytes.Equal(file, s.Match.Save()) || len(labels(t, shelf)) != 1 {
		t.Errorf("saving gave %v, and exporting %v", s.Unsaved, err)
	}
}

func TestDeletingCanBeUndone(t *testing.T) {
	saves := newMemory()
	shelf := NewShelf(saves)
	s := begun(t, shelf)
	before := maps.Clone(saves.values)
	must(t, shelf.Delete(s.ID))
	if len(saves.values) != 0 || !labels(t, shelf)[s.ID].Deleted {
		t.Errorf("the store still holds %d values", len(saves.values))
	}
	must(t, shelf.Undelete(s.ID))
	if !maps.EqualFunc(before, saves.values, bytes.Equal) || labels(t, shelf)[s.ID].Deleted {
		t.Error("the game did not come back as it was")
	}
}

func TestASaveWithoutALabelIsListedByWhatItHolds(t *testing.T) {
	saves := newMemory()
	s := begun(t, NewShelf(saves))
	saves.values[s.ID.labelKey()] = []byte("{")
	saves.values[SaveID("odd").key()] = []byte("<html>")
	all := labels(t, NewShelf(saves))
	if all[s.ID].Game != s.Entry.Info().Title || all[s.ID].Turn != 1 || !strings.Contains(all["odd"].Fault, "not a save") {
		t.Errorf("the shelf lists %+v", all)
	}
}
