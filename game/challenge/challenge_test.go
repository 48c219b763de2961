package challenge

import (
	"slices"
	"testing"

	"github.com/BurntSushi/toml"

	"brinkmanship/game"
)

func TestEachGameHasFourChallengesWithNoUnknownKey(t *testing.T) {
	for _, listing := range game.Listings() {
		var file struct {
			Position  map[string]any
			Challenge []Challenge
		}
		read, err := toml.DecodeFS(files, listing.ID+".toml", &file)
		unknown := slices.DeleteFunc(read.Undecoded(), func(key toml.Key) bool { return slices.Contains(key, "position") })
		if err != nil || len(file.Challenge) != 4 || len(unknown) > 0 {
			t.Errorf("%s has %d challenges, and the unknown keys %v: %v", listing.ID, len(file.Challenge), unknown, err)
		}
	}
}
