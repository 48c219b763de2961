// Package art draws the poster on each card: an emblem and a backdrop for its
// theme, in tones of one ink on paper.
package art

import (
	"image"
	"image/color"
	"image/draw"
	"maps"
	"slices"
)

// Each theme draws on a sheet where x is 0 at the centre and y runs from 0 at the
// top to 110 at the foot. Backdrops run well past the edges, to suit any shape.
var themes = map[string]func(*sheet){
	"capitol": capitol, "kremlin": kremlin, "ballot": ballot, "diplomacy": diplomacy,
	"wall": wall, "flag": flag, "leader": leader,
	"money": money, "oil": oil, "factory": factory, "wheat": wheat, "trade": trade,
	"atom": atom, "rocket": rocket, "satellite": satellite, "computer": computer, "globe": globe,
	"missile": missile, "ship": ship, "tank": tank, "plane": plane, "war": war, "spy": spy,
	"protest": protest, "press": press, "disaster": disaster, "sport": sport, "faith": faith,
}

// Themes lists the themes in alphabetical order.
func Themes() []string { return slices.Sorted(maps.Keys(themes)) }

// Poster draws a theme, or the globe for an unknown one. It is composed for 280×110
// and any multiple of that.
func Poster(theme string, ink color.Color, width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, max(width, 0), max(height, 0)))
	s := newSheet(picture, color.RGBAModel.Convert(ink).(color.RGBA))
	draw.Draw(picture, picture.Rect, s.tones[pale], image.Point{}, draw.Src)
	compose, known := themes[theme]
	if !known {
		compose = globe
	}
	compose(s)
	return picture
}
