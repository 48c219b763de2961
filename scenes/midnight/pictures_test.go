package midnight

import (
	"testing"

	"brinkmanship/game"
	"brinkmanship/scenes/parts/art"
)

func TestEveryPictureIsOnACard(t *testing.T) {
	b, err := NewBoard()
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range art.Illustrated("midnight") {
		if got := b.faces[id].Theme; got != "midnight/"+id {
			t.Errorf("the card %s shows %q", id, got)
		}
	}
}

func TestAPacksThemeReplacesACardsOwnPicture(t *testing.T) {
	entry, err := game.OpenPack("themes.toml", []byte(`
pack.format = 1
pack.game   = "midnight"
pack.title  = "Themes"

[[card]]
id    = "apollo"
amend = true
theme = "flag"
`))
	if err != nil {
		t.Fatal(err)
	}
	b, err := opening(t).With(entry)
	if err != nil {
		t.Fatal(err)
	}
	for id, want := range map[string]string{"apollo": "flag", "sputnik": "midnight/sputnik"} {
		if got := b.(*Board).faces[id].Theme; got != want {
			t.Errorf("%s shows %q, want %q", id, got, want)
		}
	}
}
