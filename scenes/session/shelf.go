package session

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/store"
	"brinkmanship/game"
)

const settingsKey = "settings.json"

// SaveID names a saved game.
type SaveID string

func (id SaveID) key() string      { return "save-" + string(id) + ".json" }
func (id SaveID) labelKey() string { return "label-" + string(id) + ".json" }

// Label describes a save, so that a list of them need not open each one.
type Label struct {
	ID       SaveID    `json:"-"`
	Game     string    `json:"game"`
	Scenario string    `json:"scenario"`
	Players  string    `json:"players"`
	Turn     int       `json:"turn"`
	Over     bool      `json:"over"`
	Saved    time.Time `json:"saved"`
}

// Shelf is the saves and the settings.
type Shelf struct {
	// Settings is for reading; see [Shelf.Change].
	Settings Settings
	store    store.Store
}

// NewShelf reads the settings. Any that are missing or damaged have their defaults.
func NewShelf(s store.Store) *Shelf {
	shelf := &Shelf{store: s}
	if data, err := s.Get(settingsKey); err != nil || json.Unmarshal(data, &shelf.Settings) != nil {
		shelf.Settings = Settings{}
	}
	if !slices.Contains(Speeds, shelf.Settings.Speed) {
		shelf.Settings.Speed = Normal
	}
	return shelf
}

// Change edits the settings and stores them.
func (s *Shelf) Change(edit func(*Settings)) error {
	edit(&s.Settings)
	return s.putJSON(settingsKey, s.Settings)
}

func (s *Shelf) putJSON(key string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return s.store.Put(key, data)
}

// Start begins a game under a new name.
func (s *Shelf) Start(entry game.Entry, config match.Config) (*Session, error) {
	m, err := match.New(entry.Game, config)
	if err != nil {
		return nil, err
	}
	if err := checkPlayers(entry, m); err != nil {
		return nil, err
	}
	session := newSession(s, SaveID(fmt.Sprintf("%08x", rand.Uint32())), entry, m)
	session.save()
	return session, nil
}

// Resume opens a saved game.
func (s *Shelf) Resume(id SaveID) (*Session, error) {
	session, err := s.resume(id)
	if err != nil {
		return nil, fmt.Errorf("cannot open the saved game %.40q: %w", id, err)
	}
	return session, nil
}

func (s *Shelf) resume(id SaveID) (*Session, error) {
	data, err := s.store.Get(id.key())
	if errors.Is(err, store.ErrNotFound) {
		return nil, errors.New("there is none by that name here; a save stays on the device that made it")
	} else if err != nil {
		return nil, err
	}
	return s.open(id, data)
}

// Import opens a save from a file, as a game of its own.
func (s *Shelf) Import(data []byte) (*Session, error) {
	session, err := s.open(SaveID(fmt.Sprintf("%08x", rand.Uint32())), data)
	if err == nil {
		session.save()
	}
	return session, err
}

func (s *Shelf) open(id SaveID, data []byte) (*Session, error) {
	m, err := match.Open(data, game.Rules)
	if err != nil {
		return nil, err
	}
	if m.Config().ManualChance {
		return nil, errors.New(`its dice are played by hand; remove its "chance" line to play it here`)
	}
	entry, err := game.Of(m.Game())
	if err != nil {
		return nil, err
	}
	if err := checkPlayers(entry, m); err != nil {
		return nil, err
	}
	return newSession(s, id, entry, m), nil
}

func checkPlayers(entry game.Entry, m *match.Match) error {
	for _, player := range m.Config().Players {
		if _, err := entry.Bot(player); player != match.Human && err != nil {
			return fmt.Errorf("a seat takes %q or a bot: %w", match.Human, err)
		}
	}
	return nil
}

func (s *Shelf) keep(session *Session) error {
	m := session.Match
	if err := s.store.Put(session.ID.key(), m.Save()); err != nil {
		return err
	}
	var players []string
	for seat, player := range m.Config().Players {
		players = append(players, m.Scenario().Seats[seat].Name+": "+PlayerName(session.Entry, player))
	}
	return s.putJSON(session.ID.labelKey(), Label{
		Game: m.Game().Info().Title, Scenario: m.Scenario().Title, Players: strings.Join(players, " · "),
		Turn: m.State().Turn(), Over: m.Over(), Saved: time.Now(),
	})
}

// PlayerName is what the screen calls whoever fills a seat.
func PlayerName(entry game.Entry, player string) string {
	if profile, err := entry.Bot(player); err == nil {
		return profile.Title + " bot"
	}
	return "Human"
}

// Labels lists the saves: those still in play first, and then the latest first.
func (s *Shelf) Labels() ([]Label, error) {
	keys, err := s.store.Keys()
	var labels []Label
	for _, key := range keys {
		id := SaveID(strings.TrimSuffix(strings.TrimPrefix(key, "save-"), ".json"))
		if id.key() != key {
			continue
		}
		var label Label
		if data, err := s.store.Get(id.labelKey()); err != nil || json.Unmarshal(data, &label) != nil {
			label = Label{Game: "Saved game " + string(id)}
		}
		label.ID = id
		labels = append(labels, label)
	}
	rank := map[bool]int{true: 1}
	slices.SortFunc(labels, func(a, b Label) int { return cmp.Or(rank[a.Over]-rank[b.Over], b.Saved.Compare(a.Saved)) })
	return labels, err
}

// Delete removes a save for good.
func (s *Shelf) Delete(id SaveID) error {
	return errors.Join(s.store.Delete(id.key()), s.store.Delete(id.labelKey()))
}
