package coldwar

import "brinkmanship/scenes/parts/cards"

// Catalogue lists the action cards, and then the events. None has an owner or a period.
func (b *Board) Catalogue() (all cards.Catalogue) {
	add := func(id, deck, kind string) {
		all.Add(b.faces[id], cards.Trait{Facet: "Deck", Value: deck}, cards.Trait{Facet: "Kind", Value: kind})
	}
	for _, c := range b.guide.Cards {
		kind := "Answer"
		if c.Operation {
			kind = "Operation"
		}
		add(c.ID, "Action cards", kind)
	}
	for _, e := range b.guide.Events {
		add(e.ID, "Events", e.Kind)
	}
	return all
}
