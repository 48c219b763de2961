package midnight

import (
	"fmt"
	"slices"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/midnight"
	"brinkmanship/scenes/parts/signs"
)

var (
	flame  = ui.RGB(0xd9690a)
	gold   = ui.RGB(0x96720f)
	violet = ui.RGB(0x6c4a9e)
)

// tokens lists what stands in a country, the most pressing first.
func tokens(c *midnight.CountryView) []signs.Token {
	var all []signs.Token
	add := func(count int, icon ui.Icon, ink ui.Color, name, note string) {
		all = append(all, signs.Token{Icon: icon, Ink: ink, Count: count, Name: name, Note: note})
	}
	bySide := func(counts [2]int, icon ui.Icon, name string) {
		for i, s := range sides {
			add(counts[i], icon, s.ink, s.adjective+" "+name, "")
		}
	}
	for i, s := range sides {
		all = append(all, signs.Token{Icon: assets.Cube, Badge: s.badge, Ink: s.ink, Count: c.Influence[i], Name: s.adjective + " influence"})
	}
	add(c.War, assets.Swords, ui.Ink, "Civil war", "")
	add(c.Unrest, assets.Fire, flame, "Unrest", "")
	if c.Occupied {
		add(1, assets.Shield, ui.Ink, "Occupied", "Counts as one unrest.")
	}
	bySide(c.Armies, assets.Tank, "army")
	if c.FrenchArmy {
		add(1, assets.Tank, violet, "French army", "")
	}
	bySide(c.Nukes, assets.Radiation, "nuclear weapons")
	for i, s := range sides {
		all = append(all, signs.Token{Icon: assets.Circle, Badge: assets.Dollar, Ink: s.ink, Count: c.Investment[i], Name: s.adjective + " investment"})
	}
	bySide(c.Spies, assets.Eye, "spy")
	bySide(c.SpentSpies, assets.EyeShut, "spy, exhausted")
	add(c.Secrets, assets.Folder, gold, "Secrets to steal", "")
	add(c.Reparations, assets.Parcel, gold, "Reparations to take", "")
	for _, marker := range c.Markers {
		icon := ui.Icon(assets.Bookmark)
		if slices.Contains(c.Bombs, marker.Name) {
			icon = assets.Bomb
		}
		add(1, icon, violet, marker.Name, marker.Text)
	}
	return slices.DeleteFunc(all, func(t signs.Token) bool { return t.Count == 0 })
}

// features lists what the map prints for a country.
func features(g *midnight.CountryGuide) []signs.Token {
	var all []signs.Token
	if watched, ok := sideOf(g.Objective); ok {
		all = append(all, signs.Token{Icon: assets.Crosshair, Ink: signs.PrintGrey, Count: 1, Name: "Objective", Note: "It watches the " + watched.name + "."})
	}
	if g.Waterway {
		all = append(all, signs.Token{Icon: assets.Anchor, Ink: signs.PrintGrey, Count: 1, Name: "Waterway"})
	}
	if g.Oil > 0 {
		all = append(all, signs.Token{Icon: assets.Drop, Ink: signs.PrintGrey, Count: g.Oil, Name: "Oil"})
	}
	return all
}

func (b *Board) explainCountry(i int) *ui.Tip {
	g, c := &b.guide.Countries[i], &b.view.Countries[i]
	tip := &ui.Tip{Title: heading(g.Name)}
	if !c.InPlay {
		return ui.NewTip(tip.Title, "Not in play in this scenario.")
	}
	if len(g.Includes) > 0 {
		tip.Lines = append(tip.Lines, ui.TipLine{Words: "It also stands for " + words.List(g.Includes, "and") + ".", Color: ui.FadedInk})
	}
	gov := governments[c.Government]
	tip.Lines = append(tip.Lines, ui.TipLine{Icon: gov.shape, IconColor: gov.ink, Lead: gov.name + " government.", Words: standing(g, c), Pieces: 1})
	if !g.Homeland {
		tip.Lines = append(tip.Lines, ui.TipLine{Icon: assets.Factory, IconColor: ui.FadedInk, Lead: fmt.Sprintf("Worth %d.", c.Worth), Words: factories(c)})
	}
	for _, t := range slices.Concat(tokens(c), features(g)) {
		tip.Lines = append(tip.Lines, t.TipLine())
	}
	tip.Lines = append(tip.Lines, b.linkLines(g.ID)...)
	return tip
}

// linkLines name a country's neighbours. They are kept, since the table reads every tip after every move.
func (b *Board) linkLines(id string) []ui.TipLine {
	lines, known := b.links[id]
	if known {
		return lines
	}
	for _, way := range []struct {
		lead string
		sea  bool
	}{{"By land:", false}, {"By sea:", true}} {
		if names := b.neighbours(id, way.sea); len(names) > 0 {
			lines = append(lines, ui.TipLine{Lead: way.lead, Words: strings.Join(names, ", "), Color: ui.FadedInk, Ruled: len(lines) == 0})
		}
	}
	b.links[id] = lines
	return lines
}

func standing(g *midnight.CountryGuide, c *midnight.CountryView) string {
	if g.Homeland {
		return "A homeland, in crisis at 3 unrest."
	}
	control := "Neither side controls it."
	if owner, ok := sideOf(c.Controller); ok {
		control = "The " + owner.name + " controls it."
	}
	return fmt.Sprintf("%s Coup at %d unrest.", control, c.CoupLimit)
}

// factories says what keeps a country from its full worth.
func factories(c *midnight.CountryView) string {
	var covered []string
	for _, f := range c.Factories {
		switch f.Cover {
		case "trade":
			covered = append(covered, fmt.Sprintf("%d under a trade marker%s", f.Worth, modifier(f.Modifier)))
		case "destruction":
			covered = append(covered, fmt.Sprintf("%d destroyed%s", f.Worth, modifier(f.Modifier)))
		}
	}
	if len(covered) == 0 {
		return ""
	}
	return "Another " + strings.Join(covered, "; ") + "."
}

func modifier(n int) string {
	if n == 0 {
		return ""
	}
	return strings.Replace(fmt.Sprintf(" (%+d to lift)", n), "-", "−", 1)
}

func (b *Board) neighbours(id string, sea bool) []string {
	var names []string
	for _, l := range b.guide.Links {
		other := l.A
		if l.A == id {
			other = l.B
		}
		if l.Sea == sea && (l.A == id || l.B == id) {
			names = append(names, heading(b.guide.Countries[b.countries[other]].Name))
		}
	}
	return names
}
