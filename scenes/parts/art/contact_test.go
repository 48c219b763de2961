package art

import (
	flags "flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

var contactFolder = flags.String("contact", "", "write a sheet of each game's pictures to this folder")

// TestContactSheets is for looking at the pictures after a change. They run in alphabetical order.
func TestContactSheets(t *testing.T) {
	if *contactFolder == "" {
		t.Skip("give -contact a folder")
	}
	const columns, width, height, gap = 5, 336, 132, 6
	inks := []color.RGBA{blue, {0xb2, 0x3a, 0x30, 0xff}}
	for game := range pictures {
		cards := Illustrated(game)
		contact := image.NewRGBA(image.Rect(0, 0, columns*(width+gap), (len(cards)+columns-1)/columns*(height+gap)))
		for i, card := range cards {
			poster := Poster(Subject(game, card, ""), inks[i%2], width, height)
			draw.Draw(contact, poster.Rect.Add(image.Pt(i%columns*(width+gap), i/columns*(height+gap))), poster, image.Point{}, draw.Src)
		}
		file, err := os.Create(filepath.Join(*contactFolder, game+".png"))
		if err != nil {
			t.Fatal(err)
		}
		if err := png.Encode(file, contact); err != nil {
			t.Error(err)
		}
		file.Close()
	}
}
