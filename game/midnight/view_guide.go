package midnight

import (
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

// NewGuide describes the built-in content.
func NewGuide() *Guide { return builtIn().board.guide() }

// GuideOf describes the content of a game that [New] or [Load] returned.
func GuideOf(g rules.Game) *Guide { return g.(*game).board.guide() }

func (b *board) guide() *Guide {
	g := new(Guide)
	for i := range b.countries {
		c := &b.countries[i]
		g.Countries = append(g.Countries, CountryGuide{c.ID, c.title(), c.Homeland != "", int(c.Oil), c.Waterway, c.Objective, c.Includes, c.Source})
		for n := range c.adjacent.All() {
			if int(n) > i {
				g.Links = append(g.Links, LinkGuide{c.ID, b.countries[n].ID, c.bySea.Has(n)})
			}
		}
	}
	for _, r := range b.rows {
		lanes := 1
		for id := range r.techs.All() {
			lanes = max(lanes, int(b.techs[id].Lane)+1)
		}
		g.Rows = append(g.Rows, RowGuide{r.ID, r.Name, lanes})
	}
	for i := range b.techs {
		t := &b.techs[i]
		g.Techs = append(g.Techs, TechGuide{
			t.ID, t.Name, t.Row, int(t.Cost), int(t.Lane), t.Needs, t.Only, t.Summary, b.techText(t), t.Award, t.Source,
		})
	}
	for i := range b.cards {
		c := &b.cards[i]
		g.Cards = append(g.Cards, CardGuide{
			c.ID, c.Name, c.Side, c.money != noMoney, c.Theme, c.entersText(), c.fateText(), c.firstTurn(), c.Always, b.cardText(c), c.History, c.Source,
		})
	}
	return g
}

var abilityText = [len(abilityIDs)]string{
	Deterrent:     "You can make MAD rolls against attacks.",
	SecondStrike:  "Enemy nukes near your homeland no longer cause unrest.",
	Mainframe:     "Place a free research cube at the end of each turn.",
	Supercomputer: "Every second research action places an extra cube.",
	Silicon:       "Every research action places an extra cube, in place of the Super Computer's.",
	bunkerPlans:   "Adds your bunker to the force pool. Building it cancels any enemy weapon and removes 1 unrest at home; it can then be researched again.",
}

// youText words a technology's script for the side that researches it.
func (b *board) youText(script []step) string {
	return strings.NewReplacer(
		"That side gains", "Gain", "That side places", "Place", "That side removes", "Remove", "That side adds", "Add",
		"That side picks", "Pick", "That side may", "You may", " gains ", " gain ", " places ", " place ", " removes ", " remove ", " rolls ", " roll ",
		"Its rival", "Your rival", " its ", " your ",
	).Replace(strings.Join(b.plainLines(script), " "))
}

func (b *board) techText(t *tech) []string {
	var lines []string
	add := func(when bool, format string, args ...any) {
		if when {
			lines = append(lines, b.phrase(format, args...))
		}
	}
	add(t.ability != noAbility, "%", abilityText[t.ability])
	add(t.Award, "Worth a victory marker while you have it.")
	add(t.Price > 0, "It also takes % money, spent with the Fund action.", t.Price)
	add(t.Intelligence > 0, "% intelligence while you have it.", signed(t.Intelligence))
	for u := range UnitKinds {
		n := t.units[u]
		add(n[USA] > 0 && n[USA] == n[USSR], "Adds % to your force pool.", count{n[USA], u.name()})
		add(n[USA] != n[USSR], "Adds % to the US force pool, or % to the Soviet one.", count{n[USA], u.name()}, n[USSR])
	}
	if t.unitsAwait != NoTech {
		add(true, "The new units wait for %.", t.unitsAwait)
	}
	add(len(t.reward) > 0, "%", b.youText(t.reward))
	add(len(t.first) > 0, "First to finish it only: %", b.youText(t.first))
	add(t.row == b.farming, "Some famine and grain events are kinder to the USSR.")
	add(t.row == b.landAir, "The USSR also rolls for interceptors: on 5+ it removes a US bomber.")
	add(t.Repeats, "It can be researched again.")
	add(t.Lapses, "It lapses at the end of the turn, and does not count for the five-year plan.")
	add(t.Fails > 0, "On finishing it, roll: % or less loses a cube.", t.Fails)
	add(t.opens != 0, "Opens %.", list(idsOf(t.opens, func(id TechID) string { return b.techs[id].Name }), "and"))
	return lines
}

func (b *board) cardText(c *card) []CardLine {
	if own := content.Paragraphs(c.Text); own != nil {
		return ownLines(own)
	}
	if c.ByHand {
		return []CardLine{{Text: rules.ByHandText}}
	}
	if c.money == noMoney {
		return b.lines(c.effects)
	}
	var lines []CardLine
	if c.money == oilSale {
		lines = append(lines, CardLine{Text: "For each point of the oil price above 1, shuffle an Oil Money into the deck."})
	}
	if c.money == exports {
		lines = append(lines, CardLine{Text: b.phrase("Under embargo, this card has no effect without a roll of %+.", exportsNeed)})
	}
	spend := "Take one action."
	if c.money >= exports {
		spend = "Take one action, or buy a Western trade item."
	}
	return append(lines, CardLine{Text: spend + " Use up to two spies, before it or after it."})
}

func (c *card) firstTurn() int {
	if c.Trigger != "" || len(c.Turns) == 0 {
		return 0
	}
	return int(c.Turns[0])
}

func (c *card) entersText() string {
	switch turns := slices.Compact(slices.Clone(c.Turns)); {
	case c.Trigger != "":
		return c.Trigger
	case len(turns) == 0:
		return "When an effect adds it"
	case c.Always:
		return "Every turn"
	default:
		return "Turn " + strconv.Itoa(int(turns[0]))
	}
}

func (c *card) fateText() string {
	changes := slices.ContainsFunc(c.effects, func(st step) bool {
		name := st.kind.rule().name
		return name == "remove-card" || name == "keep-card"
	})
	text := [...]string{cycles: "Returns next turn", leaves: "Then removed", returns: "Single use"}[c.fate]
	if changes {
		text += [...]string{cycles: " unless removed", leaves: " unless it returns", returns: ""}[c.fate]
	}
	return text
}

func ownLines(paragraphs []string) (lines []CardLine) {
	for _, text := range paragraphs {
		lines = append(lines, CardLine{Text: text})
	}
	return lines
}
