package local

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
func (d *Device) KeepPack(entry game.Entry) error {
	// Two strings always encode.
	data, _ := json.Marshal(keptPack{entry.Pack.Title, entry.Pack.Text})
	return d.store.Put(packKey(entry), data)
}

// LastPack returns the pack that was last kept for a game, or empty strings.
func (d *Device) LastPack(entry game.Entry) (title, text string) {
	var kept keptPack
	if data, err := d.store.Get(packKey(entry)); err != nil || json.Unmarshal(data, &kept) != nil {
		return "", ""
	}
	return words.Plain(kept.Title), kept.Text
}
