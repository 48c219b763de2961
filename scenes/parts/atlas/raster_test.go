package atlas

import (
	"image"
	"image/color"
	"testing"

	"brinkmanship/engine/ui"
)

// plain has two sheet units to a degree, with Greenwich and the equator at (400, 300).
const plain = `
longitudes = [[-200, 0], [360, 1120]]
latitudes = [[150, 0], [-190, 680]]
space = [
  { id = "brazil", territories = ["Brazil"] },
  { id = "south-africa", territories = ["South Africa"] },
  { id = "russia", territories = ["Russia"] },
]`

func TestLandIsColouredByItsSpace(t *testing.T) {
	sheet, err := ReadSheetFor(plain, nil, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	palette := Palette{wilderness, ui.Blue, ui.Red, ui.Paper}
	places := []struct {
		name     string
		lon, lat float64
		want     ui.Color
	}{
		{"Brasília", -48, -16.5, ui.Blue}, {"the Karoo", 22.5, -32, ui.Red}, {"Lesotho, a hole in it", 28.2, -29.6, wilderness},
		{"Siberia", 100, 63, ui.Paper}, {"Chukotka, past 180°", 182, 67, ui.Paper}, {"the Sahara", 3, 27, wilderness},
		{"the Atlantic", -20, -20, ui.Sea}, {"the Caspian", 51, 38.5, ui.Sea}, {"the Pacific, right of all land", 196, -20, ui.Sea},
	}
	var r raster
	for _, place := range places {
		// Each view is small and zoomed in, so that most outlines leave it on some side.
		const zoom, side = 6, 41
		at := ui.Pt(400+2*place.lon, 300-2*place.lat).Mul(zoom)
		r.trace(sheet, image.Pt(side, side), ui.Box(side/2-at.X, side/2-at.Y, zoom*sheetSize.X, zoom*sheetSize.Y))
		if got := r.colour(&palette).RGBAAt(side/2, side/2); got != color.RGBA(place.want) {
			t.Errorf("%s is %v, want %v", place.name, got, place.want)
		}
	}
}
