package game

import _ "embed"

var (
	//go:embed earlier/midnight-1.toml
	firstMidnight string
	//go:embed earlier/newcoldwar-1.toml
	firstNewColdWar string
	//go:embed earlier/newcoldwar-2.toml
	secondNewColdWar string
)

// earlierEditions holds, by the hash that saves record, the packs that restore content since retuned.
var earlierEditions = map[string]string{
	"85379cdc2c194ca3": firstMidnight, "fd77c664b4d71b4f": firstMidnight,
	"2ddf685f6305ea43": firstNewColdWar, "d09541d3e8337230": firstNewColdWar,
	"23dd41e88f1ef31a": secondNewColdWar,
}

// EarlierEdition returns the pack that restores the built-in content with this hash, or "".
// A save opens with it, so that the game keeps its cards, its undo and its replay.
func (Entry) EarlierEdition(hash string) string { return earlierEditions[hash] }
