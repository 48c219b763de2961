package newcoldwar

import (
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// NewGuide describes the built-in content.
func NewGuide() *Guide { return builtIn().board.guide() }

// GuideOf describes the content of a game that [New] or [Load] returned.
func GuideOf(g rules.Game) *Guide { return g.(*game).board.guide() }

func rewards(each [4]int8) [4]int {
	return [4]int{int(each[0]), int(each[1]), int(each[2]), int(each[3])}
}

func (b *board) guide() *Guide {
	g := new(Guide)
	for _, c := range b.countries {
		g.Countries = append(g.Countries, CountryGuide{
			ID: c.ID, Name: title(c.Name), Region: b.regions[c.region].ID, Orbit: c.Orbit,
			Value: int(c.Value), Blue: int(c.Blue), Red: int(c.Red), Source: c.Source,
		})
	}
	for _, r := range b.regions {
		g.Regions = append(g.Regions, RegionGuide{r.ID, title(r.Name), int(r.Minimum), rewards(r.reward), r.Source})
	}
	for _, sub := range b.subregions {
		g.Subregions = append(g.Subregions, SubregionGuide{sub.ID, title(sub.Name), slices.Clone(sub.Countries), rewards(sub.reward), sub.Source})
		for c := range sub.members.All() {
			g.Countries[c].Subregion = sub.ID
		}
	}
	for i := range b.cards {
		c := &b.cards[i]
		g.Cards = append(g.Cards, CardGuide{
			ID: c.ID, Name: c.Name, Number: c.Number, Owner: c.owner.ID(), Decade: int(c.Decade), Kind: cardKindIDs[c.kind],
			Ops: int(c.Ops), Lower: int(c.Lower), Unique: c.Unique, Theme: c.Theme, Lines: b.cardLines(c),
			Countries: b.placeIDList(c.named), History: c.History, Source: c.Source,
		})
	}
	for _, o := range b.objectives {
		g.Objectives = append(g.Objectives, ObjectiveGuide{o.ID, o.Name, o.owner.ID(), o.Number, int(o.VP), slices.Clone(o.parts), o.Source, o.Theme, o.History})
	}
	for i := range g.Prestige {
		g.Prestige[i] = words.Capital(boxText(int8(i) - TrackEnd))
	}
	g.Media[0] = "Nothing."
	for lead := int8(1); lead <= TrackEnd; lead++ {
		g.Media[lead] = b.sentence("At a prestige check, count % higher. Before a global scoring, %.", mediaShift(lead), mediaMoveText(lead))
	}
	for i := range g.Turns {
		g.Turns[i] = [...]string{
			"Allies swap a card.", "Allies swap a card. It ends with a prestige check.",
			"The last two players may exchange with the leftover pile. It ends with a global scoring.",
		}[i%3]
	}
	g.Turns[0] = "Choose objectives and opening countries. " + g.Turns[0]
	g.Turns[3] = "The second decade's cards are shuffled in. " + g.Turns[3]
	g.Turns[4] = "Draw another objective. China enters Africa and the EU South America. " + g.Turns[4]
	g.Turns[6] = "The third decade's cards are shuffled in. " + g.Turns[6]
	g.Turns[8] = "Each step of prestige is worth 2 VP. " + g.Turns[8] + " The most VP wins."
	return g
}

func ownLines(paragraphs []string) (lines []CardLine) {
	for _, text := range paragraphs {
		lines = append(lines, CardLine{Text: text})
	}
	return lines
}
