package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/store"
	"brinkmanship/engine/textfile"
)

const (
	settingsKey = "settings.json"
	// Settings that cannot be read are kept under this key, for whoever edited them.
	damagedSettingsKey = "settings-damaged.json"
	largestSettings    = 1 << 20
)

// read reads the settings into a value. There being none is no error.
func (s *Kept) read(into any) (raw []byte, err error) {
	if raw, err = s.store.Get(settingsKey); errors.Is(err, store.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if len(raw) > largestSettings {
		return raw, fmt.Errorf("they are larger than %d MB", largestSettings>>20)
	}
	text, err := textfile.Decode(raw)
	if err != nil {
		return raw, err
	}
	err = json.Unmarshal(text, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		err = fmt.Errorf("bad JSON at byte %d: %w", syntax.Offset, err)
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("byte %d: %q cannot hold a JSON %.40s", wrong.Offset, wrong.Field, wrong.Value)
	}
	return raw, err
}

// Kept is the settings, with the store that holds them.
type Kept struct {
	// Settings is for reading; see [Kept.Change].
	Settings
	// Trouble is why the stored settings could not be used, if they could not.
	Trouble error

	store store.Store
	// settled is the settings as this window last read or wrote them. It is nil until the first change, which spares the start some work.
	settled tree
}

// Open reads the settings. Any that are missing or damaged have their defaults.
func Open(from store.Store) *Kept {
	s := &Kept{store: from}
	raw, err := s.read(&s.Settings)
	if s.Settings.Speed = Speed(rules.Fold(string(s.Settings.Speed))); !slices.Contains(Speeds, s.Settings.Speed) {
		s.Settings.Speed = Normal
	}
	if err != nil {
		s.Trouble = fmt.Errorf("some settings have their defaults, since %s cannot be read: %w", settingsKey, err)
		if raw != nil && s.store.Put(damagedSettingsKey, raw) == nil {
			// This replaces the damaged settings, so that the message comes once.
			s.settled = tree{}
			_ = s.Change(func(*Settings) {})
			s.settled = nil
		}
	}
	return s
}

func (s *Kept) put(settings tree) error {
	data, err := json.Marshal(settings)
	if err != nil {
		return err
	}
	return s.store.Put(settingsKey, data)
}

// Change edits the settings and stores them. What another window has changed meanwhile stays changed.
func (s *Kept) Change(edit func(*Settings)) error {
	if s.settled == nil {
		s.settled = asTree(s.Settings)
	}
	edit(&s.Settings)
	var stored tree
	now := asTree(s.Settings)
	if _, err := s.read(&stored); err != nil || stored == nil {
		stored = asTree(s.Settings)
	}
	merge(stored, s.settled, now)
	err := s.put(stored)
	if err == nil {
		s.settled = now
	}
	return err
}

// tree is a JSON object.
type tree = map[string]any

func asTree(settings Settings) (t tree) {
	// Settings hold nothing that JSON cannot.
	data, _ := json.Marshal(settings)
	_ = json.Unmarshal(data, &t)
	return t
}

// merge makes in stored the changes that lead from before to now.
func merge(stored, before, now tree) {
	for key := range before {
		if _, kept := now[key]; !kept {
			delete(stored, key)
		}
	}
	for key, value := range now {
		inStored, storedTree := stored[key].(tree)
		inBefore, _ := before[key].(tree)
		if inNow, isTree := value.(tree); isTree && storedTree {
			merge(inStored, inBefore, inNow)
		} else if !reflect.DeepEqual(value, before[key]) {
			stored[key] = value
		}
	}
}
