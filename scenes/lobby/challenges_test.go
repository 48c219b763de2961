package lobby

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/game/challenge"
	"brinkmanship/scenes/parts/art"
)

func TestEveryChallengeHasAPictureThatCanBeDrawn(t *testing.T) {
	for _, c := range challenge.All() {
		game, card, _ := strings.Cut(c.Picture, "/")
		if !slices.Contains(art.Themes(), c.Picture) && !slices.Contains(art.Illustrated(game), card) {
			t.Errorf("%s has the picture %q, which is neither a theme nor a card's", c.ID, c.Picture)
		}
	}
}
