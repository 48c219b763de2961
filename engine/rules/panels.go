package rules

import (
	"slices"
	"strings"
)

// placePanel starts the id of a place's panel. Saves name panels by their ids.
const placePanel = "in-"

// PlacePanels returns a panel for each of some places, under one heading and in the order of their titles.
func PlacePanels(group string, places []Value) (panels []Panel) {
	for _, place := range places {
		panels = append(panels, Panel{ID: PlacePanelID(place.ID), Title: place.Title, Group: group, Place: place.ID, Holder: Nobody})
	}
	slices.SortStableFunc(panels, func(a, b Panel) int { return strings.Compare(a.Title, b.Title) })
	return panels
}

// PlacePanelID is the id of a place's panel.
func PlacePanelID(place string) string { return placePanel + place }

// PlaceOfPanel returns the place that a panel's id names, if it names one.
func PlaceOfPanel(panel string) (place string, ok bool) { return strings.CutPrefix(panel, placePanel) }

// HandPanelID is the id of the panel for a side's hand.
func HandPanelID(side string) string { return side + "-hand" }
