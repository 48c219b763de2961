package coldwar

import (
	"fmt"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/signs"
)

var placeKinds = map[string]string{"home": "Home country", "sea": "Sea zone"}

func (b *Board) explainPlace(i int) *ui.Tip {
	g, place := &b.guide.Places[i], &b.view.Places[i]
	tip := &ui.Tip{Title: b.names[g.ID], Aside: placeKinds[g.Kind]}
	note := func(icon ui.Icon, ink ui.Color, text string) {
		tip.Lines = append(tip.Lines, ui.TipLine{Icon: icon, IconColor: ink, Words: text})
	}
	if g.Kind == "region" {
		tip.Aside = fmt.Sprint("Worth ", place.Value, " SP")
	}
	if owner, ok := b.powerOf(place.Vital); ok {
		note(assets.Star, owner.ink, "Vital to "+b.inSentence(owner.id)+", which pays a penalty to any rival with control here.")
	} else if owner, ok := b.candidate(i); ok {
		note(assets.Star, ui.Grey, "Could become vital to "+b.inSentence(owner.id)+".")
	}
	if g.Volatile {
		note(assets.Fire, ui.Rust, "Every power pays a penalty to whoever has control here.")
	}
	if place.NoIncome {
		note(assets.NoMoney, ui.Rust, "Pays no income this turn.")
	}
	for _, p := range b.view.Promises {
		if by, _ := b.powerOf(p.By); p.Place == g.ID {
			note(assets.Circle, by.ink, by.name+": "+b.promiseWords(p))
		}
	}
	if place.Actions > 0 {
		note(assets.Circle, ui.Grey, words.Count(place.Actions, "action")+" taken here this phase.")
	}
	first := len(tip.Lines)
	for _, p := range b.pillsOf(i) {
		for j, s := range p.stacks {
			line := signs.Token{Icon: icons[s.kind], Ink: p.owner.ink, Count: s.count, Name: p.owner.name + "'s " + b.pieceName(s.kind)}.TipLine()
			line.Ruled = j == 0 && len(tip.Lines) > 0
			tip.Lines = append(tip.Lines, line)
		}
	}
	if len(tip.Lines) == first {
		tip.Lines = append(tip.Lines, ui.TipLine{Words: "Nobody has a piece here.", Color: ui.FadedInk})
	}
	if len(g.Adjacent) > 0 {
		var names []string
		for _, id := range g.Adjacent {
			names = append(names, b.inSentence(id))
		}
		tip.Lines = append(tip.Lines, ui.TipLine{Words: "Next to " + words.List(names, "and") + ".", Color: ui.FadedInk, Ruled: true})
	}
	if members := b.members[g.ID]; len(members) > 1 {
		// The last name may end in a shortened word.
		list := strings.TrimSuffix(words.List(members, "and"), ".")
		tip.Lines = append(tip.Lines, ui.TipLine{Words: "It stands for " + list + ".", Color: ui.FadedInk, Ruled: true})
	}
	return tip
}

// inSentence is the name of a place or a power with any article.
func (b *Board) inSentence(id string) string { return b.guide.Places[b.places[id]].Name }

func (b *Board) pieceName(kind string) string {
	if kind == "link" {
		return "diplomatic link"
	}
	return strings.ToLower(b.piece(kind).Name)
}
