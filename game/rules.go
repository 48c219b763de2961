package game

import "brinkmanship/engine/rules"

// Rules is [Find] in the form that opening a save asks for. Its game is a [rules.Packer].
func Rules(id string) (rules.Game, error) { return Find(id) }

// Of returns the entry for a match's game, with its pack if it has one.
func Of(g rules.Game) (Entry, error) {
	entry, err := Find(g.Info().ID)
	if err != nil {
		return Entry{}, err
	}
	return entry.WithPack(g.Info().Pack)
}
