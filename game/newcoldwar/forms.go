package newcoldwar

import (
	"brinkmanship/engine/content"
	"brinkmanship/engine/draft"
	"brinkmanship/engine/script"
)

// Forms describes the content for the editor.
func (g *game) Forms() []draft.Form {
	b := g.board
	var powers []script.Choice
	for _, p := range Powers {
		powers = append(powers, script.Choice{ID: p.ID(), Name: powerNames[p]})
	}
	somePowers := func(key, title string) draft.Field {
		return draft.Field{Key: key, Title: title, Type: draft.Several, Choices: powers, Rare: true}
	}
	rewards := func(fields ...draft.Field) []draft.Field {
		for _, p := range powers {
			fields = append(fields, draft.NumberField("reward."+p.ID, "VP for "+p.Name, 0, maxReward))
		}
		return fields
	}
	region := append(rewards(draft.NameField, draft.NumberField("minimum", "Countries for control", 1, 30)),
		somePowers("never", "Never open to"), somePowers("turn-five", "Opens on turn 5 to"))
	for _, p := range powers {
		region = append(region, draft.NumberField("locked."+p.ID, "Locked to "+p.Name+" until decade", 0, 3).Rarely())
	}
	requirements, one := b.requirements(), int64(1)
	return []draft.Form{
		{
			Kind: "card", Tab: "Cards", Noun: "card", Card: true, Playable: true,
			Blank: content.Table{"decade": one, "ops": int64(2), "number": int64(b.cards[len(b.cards)-1].Number + 1)},
			Fields: []draft.Field{
				draft.NameField,
				draft.ChoiceField("owner", "Power", "Neutral", powers),
				draft.NumberField("decade", "Decade", 1, 3),
				draft.NumberField("ops", "OPs", 0, MaxOps),
				draft.ChoiceField("kind", "Kind", "Ordinary", script.Plain(cardKindIDs[negative:]...)),
				draft.TickField("unique", "It leaves the game once played"),
				{Key: "effects", Title: "What it does", Type: draft.Effects, Vocabulary: b.vocabulary()},
				draft.WordingField, draft.ByHandField,
				{Key: "requires", Title: "It has an event only if", Type: draft.Conditions, Vocabulary: requirements, Rare: true},
				draft.NumberField("lower", "Lower OPs", 0, MaxOps-1).Helped("For a war card, or a power's negative card.").Rarely(),
				draft.EntryField("war", "Countries of its war", draft.Several, "country").Rarely(),
				somePowers("not-for", "Not an event for"), somePowers("bot-event", "An event for the printed bots of"),
				draft.NumberField("bot-until", "Those bots' last decade", 0, 3).Rarely(),
				draft.NumberField("number", "Number", 0, 999).Rarely(),
				draft.PictureField, draft.HistoryField,
			},
		},
		{
			Kind: "country", Tab: "Map", Noun: "country", OnMap: true,
			Blank: content.Table{"region": b.regions[0].ID, "value": one, "blue": int64(2), "red": int64(2)},
			Fields: []draft.Field{
				draft.NameField, draft.EntryField("region", "Region", draft.One, "region"),
				draft.NumberField("value", "VP", 1, 3).Helped("A geostrategic country has 2, and a regional power 3."),
				draft.NumberField("blue", "Stability for blue", 1, maxStability), draft.NumberField("red", "Stability for red", 1, maxStability),
				draft.ChoiceField("orbit", "Orbit", "None", powers).Helped("In an orbit, the other bloc's stability is 1 higher. Elsewhere the two are equal."),
			},
		},
		{
			Kind: "objective", Tab: "Objectives", Noun: "objective", Card: true, FacePrefix: "objective-",
			Blank: content.Table{"owner": US.ID(), "vp": int64(10), "number": int64(maxObjectives)},
			Fields: []draft.Field{
				draft.NameField, draft.ChoiceField("owner", "Power", "", powers), draft.NumberField("vp", "VP", 0, maxReward),
				{Key: "needs", Title: "What it needs", Type: draft.Conditions, Vocabulary: requirements},
				draft.NumberField("number", "Number", 0, 999).Rarely(), draft.PictureField, draft.HistoryField,
			},
		},
		{Kind: "region", Tab: "Regions", Noun: "region", Fields: region},
		{
			Kind: "subregion", Tab: "Regions", Noun: "subregion", Blank: content.Table{},
			Fields: rewards(draft.NameField, draft.EntryField("countries", "Countries", draft.Several, "country")),
		},
	}
}
