// Package board is what a game implements in order to be shown at the table.
package board

import (
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/atlas"
	"brinkmanship/scenes/parts/cards"
)

// Board is the part of the table that only one game shows.
type Board interface {
	// Reset undoes any panning, zooming and scrolling, for a new game.
	Reset()
	// Show takes up a new position, as a seat or a spectator sees it.
	Show(view seat.View)
	// Subtitle says where the game stands, under its title.
	Subtitle() string
	// Ink is a seat's colour on paper.
	Ink(seat rules.Seat) ui.Color
	// Score draws how a seat is doing, beside its name. With more than two seats there is room for little but a figure.
	// Set figures with [ui.Node.Figure], so that they tick.
	Score(n *ui.Node, seat rules.Seat)
	// Tabs start with the one that the table returns to.
	Tabs() []Tab
	// Card is the card being resolved, if any.
	Card() (cards.Face, bool)
	// Dice is the last roll, if it still matters, for a question of this kind.
	Dice(promptKind string) Roll
	// Face returns the card with this id, if there is one.
	Face(id string) (cards.Face, bool)
	// Catalogue is every card of the game, for its library.
	Catalogue() cards.Catalogue
	// Explain says all there is to know of a target, or returns nil. It is also what a screen
	// reader says, and its lines that count [ui.TipLine.Pieces] are what the table sees change.
	Explain(target rules.Target) *ui.Tip
	// Backdrop draws the game's map behind the screens before the table.
	Backdrop(n *ui.Node)
	// Cover draws the picture that stands for the game on the title screen.
	Cover(n *ui.Node)
}

// Tab is one of the views that take turns in the middle of the table.
type Tab struct {
	Title string
	// Holds is the kind of target that is clicked on it, if any.
	Holds rules.TargetKind
	Build func(n *ui.Node, s *Surface)
	// Map is the map that Build draws, if it draws one. The table zooms it to the choice
	// at hand, lays overlays on it, and moves pieces over it. Such a tab is fluid.
	Map *atlas.Map
	// Fluid says that Build copes with any size from 340 by 220. Any other tab is given at
	// least 980 by 604, which a small screen shows through a window to drag and pinch.
	Fluid bool
	// Reveal, if set, brings at least one of these targets into view. A Map does so by itself.
	Reveal func(ids []string)
}

// Roll is dice on the table.
type Roll struct {
	Faces []int
	// Caption says what they were rolled for. If it is empty the table quotes the log.
	Caption string
	// AtStake is set when the question is about these dice.
	AtStake bool
}

// Box is a game whose [Board] is not made until it is needed, so that the title screen waits for no content.
type Box struct {
	// Cover stands in for the board's. So does Backdrop, if it is set, as it should be for the first game.
	Cover, Backdrop func(n *ui.Node)
	// Unpack makes the board.
	Unpack func() (Board, error)
}

// TargetKey is the key of the node that stands for a target.
func TargetKey(t rules.Target) string { return "target|" + string(t.Kind) + "|" + t.ID }

// TargetOf is the target that a key ends with, as those of targets and of links in the log do.
func TargetOf(key string) rules.Target {
	if parts := strings.Split(key, "|"); len(parts) == 3 {
		return rules.Target{Kind: rules.TargetKind(parts[1]), ID: parts[2]}
	}
	return rules.Target{}
}

// World is a board's map, or nil.
func World(b Board) *atlas.Map {
	for _, tab := range b.Tabs() {
		if tab.Map != nil {
			return tab.Map
		}
	}
	return nil
}
