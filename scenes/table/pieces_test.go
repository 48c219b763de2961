package table

import (
	"slices"
	"testing"

	"brinkmanship/engine/ui"
)

func TestAPieceThatLeavesOnePlaceForAnotherFliesBetweenThem(t *testing.T) {
	spy, cube, flame := piece{name: "spy"}, piece{name: "cube"}, piece{name: "flame"}
	before := census{{"iran", spy, 1}, {"iran", cube, 1}, {"iraq", flame, 2}, {"syria", cube, 1}}
	after := census{{"iran", cube, 2}, {"iraq", flame, 1}, {"iraq", spy, 1}, {"syria", cube, 1}}
	want := []flight{{piece: cube, to: "iran"}, {piece: spy, from: "iran", to: "iraq"}, {piece: flame, from: "iraq"}}
	if got := flightsOf(after.since(before), ui.Tween{}); !slices.Equal(got, want) {
		t.Errorf("the flights are %+v, want %+v", got, want)
	}
}

func TestARecapListsWhatCameToAPlaceAndWhatWent(t *testing.T) {
	before := census{{"iran", piece{name: "Democratic government"}, 1}, {"iran", piece{name: "Unrest"}, 1}}
	after := census{{"iran", piece{name: "Communist government"}, 1}, {"iran", piece{name: "Unrest"}, 3}}
	const want = "Added: Communist government · Unrest\u00a0×2. Removed: Democratic government."
	if got := describeChanges(after.since(before)); got != want {
		t.Errorf("the recap says %q, want %q", got, want)
	}
}
