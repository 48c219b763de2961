package assets

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"golang.org/x/image/font/sfnt"
)

func TestEveryIconHasAGlyph(t *testing.T) {
	source, err := os.ReadFile("icons.go")
	if err != nil {
		t.Fatal(err)
	}
	font, err := sfnt.Parse(IconFont)
	if err != nil {
		t.Fatal(err)
	}
	codes := regexp.MustCompile(`0xF[0-9A-F]{4}`).FindAllString(string(source), -1)
	if len(codes) == 0 {
		t.Fatal("icons.go lists no icons")
	}
	for _, code := range codes {
		letter, _ := strconv.ParseInt(code, 0, 32)
		if glyph, _ := font.GlyphIndex(nil, rune(letter)); glyph == 0 {
			t.Errorf("no glyph for %s: run recipes/make.sh", code)
		}
	}
}

// holds counts the edges of a territory that a ray running east from p crosses.
func holds(territory Territory, p LonLat) bool {
	inside := false
	for _, index := range slices.Concat(slices.Concat(territory.Polygons...)...) {
		arc := World().Arcs[max(index, ^index)]
		for i := 1; i < len(arc); i++ {
			a, b := arc[i-1], arc[i]
			if (a.Lat > p.Lat) != (b.Lat > p.Lat) && p.Lon < a.Lon+(p.Lat-a.Lat)/(b.Lat-a.Lat)*(b.Lon-a.Lon) {
				inside = !inside
			}
		}
	}
	return inside
}

func TestCitiesLieInTheirTerritories(t *testing.T) {
	for _, city := range []struct {
		name, territory string
		at              LonLat
	}{
		{"Leipzig", "East Germany", LonLat{12.37, 51.34}},
		{"Erfurt", "East Germany", LonLat{11.03, 50.98}},
		{"Kassel", "West Germany", LonLat{9.5, 51.32}},
		{"Munich", "West Germany", LonLat{11.58, 48.14}},
		{"Simferopol", "Ukraine", LonLat{34.1, 44.95}},
		{"Moscow", "Russia", LonLat{37.62, 55.75}},
	} {
		var found []string
		for _, territory := range World().Territories {
			if holds(territory, city.at) {
				found = append(found, territory.Name)
			}
		}
		if !slices.Equal(found, []string{city.territory}) {
			t.Errorf("%s lies in %q, want %s", city.name, found, city.territory)
		}
	}
}
