//go:build !js

package ui

import (
	"image"
	"testing"
)

func TestOpeningShape(t *testing.T) {
	for stored, want := range map[string]windowShape{
		``:                            {Width: 1280, Height: 720},
		`{"width":900`:                {Width: 1280, Height: 720},
		`{"width":-5,"height":600}`:   {Width: 1280, Height: 720},
		`{"width":3000,"height":700}`: {Width: 1366, Height: 700},
		`{"width":900,"height":600,"fullScreen":true}`: {Width: 900, Height: 600, FullScreen: true},
	} {
		if got := openingShape([]byte(stored), image.Pt(1366, 768)); got != want {
			t.Errorf("%s opens as %+v, want %+v", stored, got, want)
		}
	}
}
