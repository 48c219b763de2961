package match

import (
	"fmt"

	"brinkmanship/engine/rules"
)

// withPack returns the game with the content pack that a save carries, if any.
func withPack(game rules.Game, pack string) (rules.Game, error) {
	if pack == game.Info().Pack {
		return game, nil
	}
	packer, ok := game.(rules.Packer)
	if !ok {
		return nil, fmt.Errorf("the save has a pack, and %s takes none", game.Info().ID)
	}
	packed, err := packer.Packed(pack)
	if err != nil {
		return nil, fmt.Errorf("the save's own pack cannot be loaded: %w", err)
	}
	return packed, nil
}

// packFor is the save's own pack, or else the one that restores the edition it was played with.
func (f *saveFile) packFor(game rules.Game) string {
	if edited, ok := game.(interface{ EarlierEdition(hash string) string }); ok && f.Pack == "" {
		return edited.EarlierEdition(f.Content)
	}
	return f.Pack
}
