package session

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/store"
	"brinkmanship/game"
)

// SaveID names a saved game.
type SaveID string

func newID() SaveID { return SaveID(fmt.Sprintf("%08x", rand.Uint32())) }

const previousPrefix = "previous-"

func (id SaveID) key() string         { return "save-" + string(id) + ".json" }
func (id SaveID) labelKey() string    { return "label-" + string(id) + ".json" }
func (id SaveID) previousKey() string { return previousPrefix + string(id) + ".json" }

// Shelf is the saves and the settings.
type Shelf struct {
	// Settings is for reading; see [Shelf.Change].
	Settings Settings
	// Trouble is why the stored settings could not be used, if they could not.
	Trouble error

	store store.Store
	// settled is the settings as this window last read or wrote them.
	settled tree
	// unsaved holds the games that the store would not take, and bin those deleted, until the program ends.
	unsaved map[SaveID]*slot
	bin     map[SaveID]deleted
	// cramped is set while there is no room for previous copies.
	cramped bool
	// last is the game most recently opened.
	last *slot
}

// NewShelf reads the settings. Any that are missing or damaged have their defaults.
func NewShelf(s store.Store) *Shelf {
	shelf := &Shelf{store: s, unsaved: map[SaveID]*slot{}, bin: map[SaveID]deleted{}}
	shelf.readSettings()
	return shelf
}

// Start begins a game.
func (s *Shelf) Start(entry game.Entry, config rules.Config) (*Session, error) {
	m, err := match.New(entry.Game, config)
	if err != nil {
		return nil, err
	}
	if err := checkPlayers(entry, m); err != nil {
		return nil, err
	}
	return s.add(entry, m), nil
}

// Import opens a save from a file, as a game of its own.
func (s *Shelf) Import(data []byte) (*Session, error) {
	entry, m, err := read(data)
	if err != nil {
		return nil, err
	}
	return s.add(entry, m), nil
}

func (s *Shelf) add(entry game.Entry, m *match.Match) *Session {
	s.last = &slot{id: newID()}
	err := s.keep(s.last, entry, m)
	session := newSession(s, s.last, entry, m)
	session.Unsaved = err
	return session
}

var errAbsent = errors.New("there is none by that name here; a save stays on the device that made it, until it is exported")

// Resume opens a saved game. If that is damaged it stays as it is, and its
// previous copy opens as a game of its own.
func (s *Shelf) Resume(id SaveID) (*Session, error) {
	slot, entry, m, err := s.fetch(id)
	if err == nil {
		s.last = slot
		session := newSession(s, slot, entry, m)
		if s.unsaved[id] != nil {
			session.save()
		} else {
			s.noteFault(id, nil)
		}
		return session, nil
	}
	if _, newer := errors.AsType[*match.NewerError](err); !newer && slot != nil {
		s.noteFault(id, err)
		if previous, lost := s.store.Get(id.previousKey()); lost == nil {
			if session, lost := s.Import(previous); lost == nil {
				session.Remark = fmt.Sprintf("This is the game's previous good copy. Its latest save is kept, but will not open: %v.", err)
				return session, nil
			}
		}
	}
	return nil, fmt.Errorf("cannot open the saved game %.40q: %w", id, err)
}

// fetch reads a game from the shelf. It returns the slot if there is one, even with an error.
func (s *Shelf) fetch(id SaveID) (*slot, game.Entry, *match.Match, error) {
	found := s.unsaved[id]
	if found == nil {
		data, err := s.Export(id)
		if err != nil {
			return nil, game.Entry{}, nil, err
		}
		found = &slot{id: id, stored: data, latest: data}
	}
	entry, m, err := read(found.latest)
	return found, entry, m, err
}

// Export returns a save's bytes as they are, whether or not they open.
func (s *Shelf) Export(id SaveID) ([]byte, error) {
	if held := s.unsaved[id]; held != nil {
		return held.latest, nil
	}
	data, err := s.store.Get(id.key())
	if errors.Is(err, store.ErrNotFound) {
		return nil, errAbsent
	}
	return data, err
}

// LastSave returns the game most recently opened, as it was last saved, or nil.
func (s *Shelf) LastSave() (SaveID, []byte) {
	if s.last == nil {
		return "", nil
	}
	return s.last.id, s.last.latest
}

// read opens a save that can be played at a table.
func read(data []byte) (game.Entry, *match.Match, error) {
	m, err := match.Open(data, game.Rules)
	if err != nil {
		return game.Entry{}, nil, err
	}
	if m.Config().ManualChance {
		return game.Entry{}, nil, errors.New(`its dice are played by hand; remove its "chance" line to play it here`)
	}
	entry, err := game.Of(m.Game())
	if err != nil {
		return game.Entry{}, nil, err
	}
	return entry, m, checkPlayers(entry, m)
}

func checkPlayers(entry game.Entry, m *match.Match) error {
	for _, player := range m.Config().Players {
		if err := checkPlayer(entry, player); err != nil {
			return err
		}
	}
	return nil
}

func checkPlayer(entry game.Entry, player string) error {
	if _, err := entry.Bot(player); player != rules.Human && err != nil {
		return fmt.Errorf("a seat takes %q or a bot: %w", rules.Human, err)
	}
	return nil
}

// PlayerName is what the screen calls whoever fills a seat.
func PlayerName(entry game.Entry, player string) string {
	if profile, err := entry.Bot(player); err == nil {
		return profile.Title + " bot"
	}
	return "Human"
}
