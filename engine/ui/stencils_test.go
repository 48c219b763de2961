package ui

import (
	"image"
	"testing"
)

func TestStencilsNeverShareRoomOnOneSheet(t *testing.T) {
	var sheet stencilSheet
	var placed []image.Rectangle
	edition := 0
	for i := range 900 {
		size := image.Pt(1+i*37%300, 1+i*91%200)
		if i == 5 {
			size = image.Pt(2500, 2500)
		}
		place := sheet.room(size)
		if sheet.edition != edition {
			edition, placed = sheet.edition, nil
		}
		if place.Size() != size || !place.In(sheet.sheet.Bounds()) {
			t.Fatalf("%v went to %v on a sheet of %v", size, place, sheet.sheet.Bounds())
		}
		for _, other := range placed {
			if place.Overlaps(other) {
				t.Fatalf("%v lies on %v", place, other)
			}
		}
		placed = append(placed, place)
	}
	if edition < 3 {
		t.Errorf("the sheet was filled only %d times", edition-1)
	}
}

func TestMemoKeepsWhatIsInUseAndForgetsTheRest(t *testing.T) {
	made := map[int]int{}
	m := memo[int, int]{make: func(k int) int { made[k]++; return -k }}
	for k := range 5 * memoSize {
		if m.get(k) != -k || m.get(1) != -1 {
			t.Fatalf("a wrong value at %d", k)
		}
	}
	if held := len(m.recent) + len(m.older); made[1] != 1 || held > 2*memoSize {
		t.Errorf("the key in use was made %d times, and %d are held", made[1], held)
	}
}
