package newcoldwar

import (
	"fmt"
	"strings"

	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/newcoldwar"
	"brinkmanship/scenes/parts/cards"
)

var ranks = map[int]string{2: "Geostrategic", 3: "Regional power"}

func (b *Board) explainCountry(i int) *ui.Tip {
	g, c := &b.guide.Countries[i], &b.view.Countries[i]
	tip := &ui.Tip{Title: g.Name, Aside: words.Figure(c.Worth) + " VP"}
	add := func(line ui.TipLine) { tip.Lines = append(tip.Lines, line) }
	if holder, ok := powerOf(c.Holder); ok {
		add(ui.TipLine{Icon: holder.shape, IconColor: holder.ink, Words: holder.name + " control", Pieces: 1})
	} else {
		add(ui.TipLine{Words: "Nobody controls it."})
	}
	if c.Token != "" {
		add(explainToken(c))
	}
	add(ui.TipLine{Lead: "Cost:", Words: cost(c)})
	if owner, ok := powerOf(c.Orbit); ok {
		add(ui.TipLine{Lead: owner.name + " orbit:", Words: "the other bloc pays 1 OP more here, and scores 1 VP more."})
	}
	if c.Penalty > 0 {
		add(ui.TipLine{Lead: "Penalty:", Words: fmt.Sprintf("the next power to take it loses %d VP.", c.Penalty), Color: ui.Rust})
	}
	for _, event := range b.view.Lasting {
		if event.Country == g.ID {
			add(ui.TipLine{Lead: event.Name + ":", Words: event.Text, Color: ui.Rust})
		}
	}
	if sub, ok := b.subregions[g.Subregion]; ok {
		add(ui.TipLine{Lead: b.guide.Subregions[sub].Name + ":", Words: b.subregionStanding(sub), Color: ui.FadedInk})
	}
	facts := []string{b.guide.Regions[b.regions[g.Region]].Name, cards.Provenance(g.Source)}
	if rank, ok := ranks[g.Value]; ok {
		facts = append([]string{rank}, facts...)
	}
	add(ui.TipLine{Words: strings.Join(facts, " · "), Color: ui.FadedInk, Ruled: true})
	return tip
}

func cost(c *newcoldwar.CountryView) string {
	if c.Blue == c.Red {
		return words.Count(c.Blue, "OP") + " to take it, or to remove its holder."
	}
	return fmt.Sprintf("%s for the US and the EU, %d for China and Russia.", words.Count(c.Blue, "OP"), c.Red)
}

func explainToken(c *newcoldwar.CountryView) ui.TipLine {
	line := ui.TipLine{Icon: tokenIcon(c), IconColor: blocInks[c.Token], Pieces: 1}
	if c.Stabilises {
		line.Lead, line.Words = "Stabilised by "+c.Token+".", "The other bloc pays 1 OP more."
	} else {
		line.Lead, line.Words = "Destabilised by "+c.Token+".", "That bloc pays 1 OP less."
	}
	if c.Permanent {
		line.Words += " An event keeps it so."
	}
	return line
}

// subregionStanding names a subregion's countries, and says what it pays the viewer.
func (b *Board) subregionStanding(i int) string {
	g, v := &b.guide.Subregions[i], &b.view.Subregions[i]
	var names []string
	for _, id := range g.Countries {
		names = append(names, b.guide.Countries[b.countries[id]].Name)
	}
	text := words.List(names, "and") + ". "
	if claimant, ok := powerOf(v.Claimed); ok {
		return text + "Its reward has gone to " + claimant.name + "."
	}
	if me := indexOf(b.view.Viewer); me >= 0 && g.Rewards[me] > 0 {
		return text + fmt.Sprintf("You hold %d; be the first to end a turn with all, for %d VP.", v.Held[me], g.Rewards[me])
	}
	return text + "The first power to end a turn with all of them gets a reward."
}

func (b *Board) explainRegion(i int) *ui.Tip {
	g, v := &b.guide.Regions[i], &b.view.Regions[i]
	tip := ui.NewTip(g.Name, fmt.Sprintf("Control needs %d countries, and more VP here than anyone else.", g.Minimum))
	for p, at := range v.Standings {
		tip.Lines = append(tip.Lines, ui.TipLine{
			Icon: powers[p].shape, IconColor: powers[p].ink, Lead: powers[p].name + ":", Ruled: p == 0,
			Words: standing(&at, v.Holder == powers[p].id), Aside: words.Figure(at.VP) + " VP",
		})
	}
	for _, event := range b.view.Lasting {
		if event.Region == g.ID {
			tip.Lines = append(tip.Lines, ui.TipLine{Lead: event.Name + ":", Words: event.Text, Color: ui.Rust})
		}
	}
	return tip
}

func standing(at *newcoldwar.Standing, holds bool) string {
	text := words.Count(at.Countries, "country")
	if at.Modifier != 0 {
		text += ", modifier " + words.Signed(at.Modifier)
	}
	switch {
	case at.Access == "never":
		return "can never act here."
	case holds:
		return fmt.Sprintf("%s. In control, for %d VP more.", text, at.Reward)
	case at.Access == "locked":
		return text + ". Has no access until an event gives it."
	}
	return fmt.Sprintf("%s. Control, for %d VP, needs %s.", text, at.Reward, shortfall(at))
}

func shortfall(at *newcoldwar.Standing) string {
	var needs []string
	if at.NeedCountries > 0 {
		needs = append(needs, words.Count(at.NeedCountries, "more country"))
	}
	if at.NeedVP > 0 {
		needs = append(needs, fmt.Sprint(at.NeedVP, " more VP"))
	}
	return words.List(needs, "and")
}
