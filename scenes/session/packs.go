package session

import (
	"encoding/json"

	"brinkmanship/engine/words"
	"brinkmanship/game"
)

// keptPack is the pack that was last loaded for a game.
type keptPack struct {
	Title string `json:"title"`
	Text  string `json:"text"`
}

func packKey(entry game.Entry) string { return "pack-" + entry.Info().ID + ".json" }

// KeepPack remembers a game's pack, so that it need not be found again for the next game.
func (s *Shelf) KeepPack(entry game.Entry) error {
	return s.putJSON(packKey(entry), keptPack{entry.Pack.Title, entry.Pack.Text})
}

// LastPack returns the pack that was last kept for a game, or empty strings.
func (s *Shelf) LastPack(entry game.Entry) (title, text string) {
	var kept keptPack
	if data, err := s.store.Get(packKey(entry)); err != nil || json.Unmarshal(data, &kept) != nil {
		return "", ""
	}
	return words.Plain(kept.Title), kept.Text
}
