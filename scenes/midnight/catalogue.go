package midnight

import (
	"cmp"
	"slices"
	"strings"

	"brinkmanship/game/midnight"
	"brinkmanship/scenes/parts/cards"
)

const everyTurn, byAnEffect = "Every turn", "Brought in"

// period is the turn in which a card joins the deck, if it has one.
func period(c midnight.CardGuide) string {
	if c.Enters == everyTurn || strings.HasPrefix(c.Enters, "Turn ") {
		return c.Enters
	}
	return byAnEffect
}

// Catalogue lists the cards by the turn in which they enter, and last those that an effect brings in.
func (b *Board) Catalogue() (all cards.Catalogue) {
	rank := map[string]int{byAnEffect: 1}
	for _, c := range slices.SortedStableFunc(slices.Values(b.guide.Cards), func(x, y midnight.CardGuide) int {
		return cmp.Or(rank[period(x)]-rank[period(y)], cmp.Compare(period(x), period(y)))
	}) {
		owner, _ := sideOf(c.Side)
		kind := "Event"
		if c.Money {
			kind = "Money"
		}
		all.Add(b.faces[c.ID],
			cards.Trait{Facet: "Side", Value: cmp.Or(owner.name, "Neutral")},
			cards.Trait{Facet: "Period", Value: period(c)},
			cards.Trait{Facet: "Kind", Value: kind})
	}
	return all
}
