package cards

import (
	"slices"

	"brinkmanship/engine/content"
)

// Catalogue is every card of a game, with what it can be sorted by.
type Catalogue struct {
	Cards  []Face
	Facets []Facet
}

// Facet is one way to narrow a catalogue, such as by owner.
type Facet struct {
	Title string
	// Values are in the order in which they are offered.
	Values []string
	// of holds each card's value, by its id.
	of map[string]string
}

// Trait is a card's value for the facet with a title.
type Trait struct{ Facet, Value string }

// Add lists a card under its traits and its provenance. Facets and values are offered in the order in which they first come.
func (c *Catalogue) Add(face Face, traits ...Trait) {
	c.Cards = append(c.Cards, face)
	for _, t := range append(traits, Trait{"Source", face.Source}) {
		i := slices.IndexFunc(c.Facets, func(f Facet) bool { return f.Title == t.Facet })
		if i < 0 {
			i, c.Facets = len(c.Facets), append(c.Facets, Facet{Title: t.Facet, of: map[string]string{}})
		}
		f := &c.Facets[i]
		if f.of[face.ID] = t.Value; !slices.Contains(f.Values, t.Value) {
			f.Values = append(f.Values, t.Value)
		}
	}
}

// Matching lists the cards that have the value chosen for each facet, by its title. The empty value allows any.
func (c *Catalogue) Matching(chosen map[string]string) []Face {
	return slices.DeleteFunc(slices.Clone(c.Cards), func(face Face) bool {
		return slices.ContainsFunc(c.Facets, func(f Facet) bool { return chosen[f.Title] != "" && chosen[f.Title] != f.of[face.ID] })
	})
}

// Origin explains the card's provenance in a sentence.
func (f Face) Origin() string {
	return map[string]string{
		Provenance("printed"):        "The rulebook gives what this card does. The wording and the picture are ours.",
		Provenance("derived"):        "The rulebook shows part of this card, and we have worked out or filled in the rest.",
		Provenance("designed"):       "The rulebook does not say what this card does, so we designed it. It will differ from the one in the box.",
		Provenance(content.FromPack): "A pack has added or changed this card.",
		Provenance(content.FromBox):  "The owner of the pack has checked this card against the one in the box.",
	}[f.Source]
}

// Checked reports whether the owner of a pack has checked the card against the box.
func (f Face) Checked() bool { return f.Source == Provenance(content.FromBox) }
