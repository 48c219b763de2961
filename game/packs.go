package game

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

// Export returns the game's built-in content as a pack that changes nothing.
func (e Entry) Export() (string, error) { return content.Export(e.folder, e.Info().ID, e.Info().Title) }

// WithPack returns the game's built-in content under a pack, or under none if the text is empty.
func (e Entry) WithPack(text string) (Entry, error) {
	return Load(e.Info().ID, rules.Content{Pack: text})
}

// loadPack lays a file over the built-in content of the game that it names.
func loadPack(fileName string, data []byte) (Entry, error) { return layPack(fileName, data, Find) }

// layPack lays a file over the entry that beneath returns for the game that it names.
func layPack(fileName string, data []byte, beneath func(id string) (Entry, error)) (entry Entry, err error) {
	pack, err := content.OpenPack(fileName, data, func(id string) (folder fs.FS, err error) {
		entry, err = beneath(id)
		return entry.folder, err
	})
	if err != nil {
		return Entry{}, err
	}
	entry.Pack = pack
	checkTerritories(pack)
	if entry, err = entry.loadFrom(pack, rules.Content{Files: entry.Info().Content.Files, Pack: pack.Text}); err != nil {
		return Entry{}, pack.Blame(err)
	}
	return entry, nil
}

// OpenPack returns the game that a player's file names, with that pack. Beyond
// loading it, it plays each scenario through once, so that a fault shows now.
func OpenPack(fileName string, data []byte) (Entry, error) {
	entry, err := loadPack(fileName, data)
	if err != nil {
		return Entry{}, err
	}
	for _, scenario := range entry.Info().Scenarios {
		if err := rehearse(entry.Game, scenario.ID); err != nil {
			return Entry{}, entry.Pack.Blame(fmt.Errorf("scenario %q: %w", scenario.ID, err))
		}
	}
	return entry, nil
}

func checkTerritories(pack *content.Pack) {
	for i, plate := range pack.Plates {
		for _, name := range plate.Territories {
			var known []string
			for _, t := range assets.World().Territories {
				known = append(known, t.Name)
			}
			if !slices.ContainsFunc(known, func(k string) bool { return content.Slug(k) == content.Slug(name) }) {
				pack.NotePlate(i, rules.Unknown("territory", name, known))
			}
		}
	}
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
	for n, rng := 0, rules.Dice(0); s.Actor() != rules.Nobody; n++ {
		switch moves = s.Moves(moves[:0]); {
		case n == rules.MoveLimit:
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

// IsPack tells a pack from a save, even a damaged one. It goes by the content, and by the name only where that says neither.
func IsPack(fileName string, data []byte) bool {
	if isPack, clear := content.IsPack(data); clear {
		return isPack
	}
	return strings.Contains(strings.ToLower(path.Base(fileName)), ".toml")
}
