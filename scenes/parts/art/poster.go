// Package art draws the poster on each card, in tones of one ink on paper: a picture
// of its own for a well-known card, and otherwise an emblem for its theme.
package art

import (
	"image"
	"image/color"
	"image/draw"
	"maps"
	"slices"
	"strings"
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

// pictures holds the cards' own, by the game's id and then the card's.
var pictures = map[string]map[string]func(*sheet){"midnight": midnightPictures, "newcoldwar": newColdWarPictures}

// Subject names a card's poster: its own picture if it has one, or else its theme.
func Subject(game, card, theme string) string {
	if pictures[game][card] == nil {
		return theme
	}
	return game + "/" + card
}

// Illustrated lists the ids of a game's cards that have pictures of their own, in alphabetical order.
func Illustrated(game string) []string { return slices.Sorted(maps.Keys(pictures[game])) }

// Poster draws a theme or a [Subject], or the globe for an unknown one. It is composed
// for 280×110 and any multiple of that.
func Poster(subject string, ink color.Color, width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, max(width, 0), max(height, 0)))
	s := newSheet(picture, color.RGBAModel.Convert(ink).(color.RGBA))
	draw.Draw(picture, picture.Rect, s.tones[pale], image.Point{}, draw.Src)
	compose := themes[subject]
	if game, card, own := strings.Cut(subject, "/"); own {
		compose = pictures[game][card]
	}
	if compose == nil {
		compose = globe
	}
	compose(s)
	return picture
}
