package game

import (
	"fmt"
	"io/fs"
	"slices"
	"sync/atomic"

	"brinkmanship/assets"
	"brinkmanship/engine/content"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
)

// lastPacked saves loading one pack again for each decision of a bot.
var lastPacked atomic.Pointer[Entry]

// Export returns the game's built-in content as a pack that changes nothing.
func (e Entry) Export() (string, error) { return content.Export(e.folder, e.Info().ID, e.Info().Title) }

// OpenPack returns the game that a player's file names, with that pack. Beyond
// loading it, it plays each scenario through once, so that a fault shows now.
func OpenPack(fileName string, data []byte) (Entry, error) {
	entry, err := loadPack(fileName, data)
	if err != nil {
		return Entry{}, err
	}
	if err := checkTerritories(entry.Pack); err != nil {
		return Entry{}, err
	}
	for _, scenario := range entry.Info().Scenarios {
		if err := rehearse(entry.Game, scenario.ID); err != nil {
			return Entry{}, entry.Pack.Blame(fmt.Errorf("scenario %q: %w", scenario.ID, err))
		}
	}
	return entry, nil
}

// WithPack returns the game with the pack that [rules.Info.Pack] holds, or with none if that is empty.
func (e Entry) WithPack(text string) (Entry, error) {
	id := e.Info().ID
	if text == "" {
		return Find(id)
	}
	if last := lastPacked.Load(); last != nil && last.Pack.Text == text && last.Pack.Game == id {
		return *last, nil
	}
	entry, err := loadPack("pack", []byte(text))
	if err == nil && entry.Pack.Game != id {
		return Entry{}, fmt.Errorf("the pack is for %s, not %s", entry.Pack.Game, id)
	}
	return entry, err
}

// Packed is [Entry.WithPack] in the form that opening a save asks for.
func (e Entry) Packed(text string) (rules.Game, error) {
	entry, err := e.WithPack(text)
	return entry.Game, err
}

func loadPack(fileName string, data []byte) (entry Entry, err error) {
	pack, err := content.OpenPack(fileName, data, func(id string) (folder fs.FS, err error) {
		entry, err = Find(id)
		return entry.folder, err
	})
	if err != nil {
		return Entry{}, err
	}
	if entry.Game, err = entry.loadSafely(pack); err != nil {
		return Entry{}, pack.Blame(err)
	}
	entry.Pack, entry.Info().Pack = pack, pack.Text
	lastPacked.Store(new(entry))
	return entry, nil
}

func (e Entry) loadSafely(pack *content.Pack) (g rules.Game, err error) {
	defer blameContent(&err)
	return e.load(pack)
}

// blameContent, when deferred, turns a panic into an error. It is the net beneath a game's own checks.
func blameContent(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the rules broke down with this content: %v", cause)
	}
}

func checkTerritories(pack *content.Pack) error {
	for i, plate := range pack.Plates {
		for _, name := range plate.Territories {
			var known []string
			for _, t := range assets.World().Territories {
				known = append(known, t.Name)
			}
			if !slices.ContainsFunc(known, func(k string) bool { return content.Slug(k) == content.Slug(name) }) {
				return pack.PlateFault(i, rules.Unknown("territory", name, known))
			}
		}
	}
	return nil
}

// rehearse plays a scenario at random to its end.
func rehearse(g rules.Game, scenario string) (err error) {
	defer blameContent(&err)
	setup, err := g.Info().Complete(rules.Setup{Scenario: scenario})
	if err != nil {
		return err
	}
	s, err := g.New(setup, nil)
	if err != nil {
		return err
	}
	var moves []rules.Move
	for n, rng := 0, match.Dice(0); s.Actor() != rules.Nobody; n++ {
		switch moves = s.Moves(moves[:0]); {
		case n == match.MoveLimit:
			return fmt.Errorf("a trial game had not ended after %d moves; do its effects loop?", n)
		case len(moves) == 0:
			return fmt.Errorf("a trial game had no legal move at %q", s.Prompt().Text)
		case s.Actor() == rules.Chance:
			s.Apply(rules.Sample(s, moves, &rng), nil)
		default:
			s.Apply(moves[rng.IntN(len(moves))], nil)
		}
	}
	return s.Audit()
}
