package atlas

import (
	"image"
	"image/color"
	"testing"

	"brinkmanship/engine/ui"
)

// openSea lies far south of all land. Its two groups touch.
const openSea = `
longitudes = [[-200, 0], [360, 1120]]
latitudes = [[-70, 0], [-71, 680]]
space = [
  { id = "west", at = [110, 100] }, { id = "a", at = [110, 150] },
  { id = "east", at = [210, 100] }, { id = "b", at = [210, 150] },
]`

func TestAZoneOutlinesItsOwnPlatesInItsOwnColour(t *testing.T) {
	sheet, err := ReadSheetFor(openSea, nil, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	NewMap(sheet, nil).Enclose(map[string][]string{"west": {"a"}, "east": {"b"}})
	var r raster
	r.trace(sheet, image.Pt(400, 300), ui.Sized(sheetSize))
	picture := r.colour(&Palette{wilderness, ui.RGB(0x16f02f), {}, ui.RGB(0xf0242f)})
	sea := color.RGBA(ui.Sea)
	if got := picture.RGBAAt(355, 125); got != sea {
		t.Errorf("beyond both zones the sea is %v", got)
	}
	if west, east := picture.RGBAAt(115, 125), picture.RGBAAt(215, 125); west.G <= sea.G || west.R != sea.R || east.R <= sea.R || east.G != sea.G {
		t.Errorf("between its plates the green zone is %v, and the red one %v", west, east)
	}
	lines := ""
	for x := range 400 {
		c, before := picture.RGBAAt(x, 100), picture.RGBAAt(x-1, 100)
		if c.G > 120 && before.G <= 120 {
			lines += "green "
		} else if c.R > 120 && before.R <= 120 {
			lines += "red "
		}
	}
	if want := "green green red red "; lines != want {
		t.Errorf("a row crosses the lines %q, want %q", lines, want)
	}
}
