package newcoldwar

import (
	"testing"

	"brinkmanship/scenes/parts/art"
)

func TestEveryPictureIsOnACard(t *testing.T) {
	b, err := NewBoard()
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range art.Illustrated("newcoldwar") {
		if got := b.faces[id].Theme; got != "newcoldwar/"+id {
			t.Errorf("the card %s shows %q", id, got)
		}
	}
}
