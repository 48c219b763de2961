package midnight

import (
	"cmp"
	"math"
	"slices"

	"brinkmanship/game/midnight"
	"brinkmanship/scenes/parts/cards"
)

// period is when a card joins the deck: its place in the catalogue's order, and its name.
func period(c midnight.CardGuide) (rank int, name string) {
	switch {
	case c.Turn == 0:
		return math.MaxInt, "Brought in"
	case c.Always:
		return 0, c.Enters
	}
	return c.Turn, c.Enters
}

// Catalogue lists the cards by the turn in which they enter, and last those that an effect brings in.
func (b *Board) Catalogue() (all cards.Catalogue) {
	for _, c := range slices.SortedStableFunc(slices.Values(b.guide.Cards), func(x, y midnight.CardGuide) int {
		first, _ := period(x)
		second, _ := period(y)
		return cmp.Compare(first, second)
	}) {
		owner, _ := sideOf(c.Side)
		_, when := period(c)
		kind := "Event"
		if c.Money {
			kind = "Money"
		}
		all.Add(b.faces[c.ID],
			cards.Trait{Facet: "Side", Value: cmp.Or(owner.name, "Neutral")},
			cards.Trait{Facet: "Period", Value: when},
			cards.Trait{Facet: "Kind", Value: kind})
	}
	return all
}
