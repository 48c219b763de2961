package newcoldwar

import (
	"cmp"
	"fmt"
	"slices"

	"brinkmanship/engine/words"
	"brinkmanship/game/newcoldwar"
	"brinkmanship/scenes/parts/cards"
)

// Catalogue lists the event cards by decade, and then the objectives.
func (b *Board) Catalogue() (all cards.Catalogue) {
	add := func(face cards.Face, ownerID, period, kind string) {
		owner, _ := powerOf(ownerID)
		all.Add(face,
			cards.Trait{Facet: "Owner", Value: cmp.Or(owner.name, "Neutral")},
			cards.Trait{Facet: "Period", Value: period},
			cards.Trait{Facet: "Kind", Value: kind})
	}
	for _, c := range slices.SortedFunc(slices.Values(b.guide.Cards), func(x, y newcoldwar.CardGuide) int {
		return cmp.Or(x.Decade-y.Decade, x.Number-y.Number)
	}) {
		add(b.faces[c.ID], c.Owner, fmt.Sprint("Decade ", c.Decade), words.Capital(kinds[c.Kind]))
	}
	for _, o := range b.guide.Objectives {
		add(objectiveFace(o), o.Owner, "Whole game", "Objective")
	}
	return all
}

func objectiveFace(o newcoldwar.ObjectiveGuide) cards.Face {
	owner, _ := powerOf(o.Owner)
	face := cards.Face{
		ID: "objective-" + o.ID, Name: o.Name, Ink: owner.ink, Theme: o.Theme, History: o.History,
		When: owner.name + " · Objective", Source: cards.Provenance(o.Source),
		Lines: []cards.Line{{Lead: fmt.Sprint("Worth ", o.VP, " VP"), Text: "Declare it at the end of a turn, if you meet all of this."}},
	}
	for _, part := range o.Parts {
		face.Lines = append(face.Lines, cards.Line{Depth: 1, Text: words.Capital(part)})
	}
	return face
}
