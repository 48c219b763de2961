package midnight

import (
	"slices"

	"brinkmanship/engine/content"
	"brinkmanship/engine/draft"
	"brinkmanship/engine/script"
)

// Forms describes the content for the editor.
func (g *game) Forms() []draft.Form {
	v := g.board.vocabulary()
	return append([]draft.Form{g.board.cardForm(v), countryForm(g.board.regions[0].ID), techForm(v), markerForm()}, trackForms(v)...)
}

var sideChoices = script.Named(USA.ID(), "USA", USSR.ID(), "USSR")

func effectsField(key, title string, v *script.Vocabulary, scope script.Scope) draft.Field {
	return draft.Field{Key: key, Title: title, Type: draft.Effects, Vocabulary: v, Scope: scope}
}

func (b *board) cardForm(v *script.Vocabulary) draft.Form {
	return draft.Form{
		Kind: "card", Tab: "Cards", Noun: "card", Card: true, Playable: true,
		Blank: content.Table{"turns": []any{int64(1)}, "fate": "remove"},
		Fields: []draft.Field{
			draft.NameField,
			draft.NumbersField("turns", "Enters on turn", "copy", 1, len(b.Turn), 20, 1),
			draft.ChoiceField("side", "Side", "Neutral", sideChoices),
			draft.ChoiceField("fate", "Afterwards", "", script.Named("remove", "Removed", "cycle", "Returns", "supply", "To the supply")),
			effectsField("effects", "What it does", v, 0),
			draft.WordingField, draft.ByHandField,
			draft.TickField("always", "It is an A card, in every scenario").Rarely(),
			draft.NumberField("copies", "Copies in the supply", 0, 20).Helped("For a card that only an effect brings in, and that has no turn.").Rarely(),
			{Key: "trigger", Title: "When it comes in", High: draft.LongestName, Rare: true},
			draft.ChoiceField("money", "Money", "An event", script.Plain(currencyIDs...)).Rarely(),
			draft.PictureField, draft.HistoryField,
		},
	}
}

func countryForm(region string) draft.Form {
	return draft.Form{
		Kind: "country", Tab: "Map", Noun: "country", OnMap: true,
		Blank: content.Table{"region": region, "government": "authoritarian"},
		Fields: []draft.Field{
			draft.NameField,
			draft.EntryField("region", "Region", draft.One, "region"),
			draft.ChoiceField("government", "Government", "", script.Plain(regimeIDs...)),
			draft.NumbersField("factories", "Worth of factories", "factory", 0, 9, 7, 1),
			draft.NumbersField("trade", "Their trade modifiers", "modifier", -6, 6, 7, 0),
			draft.NumberField("oil", "Oil", 0, 9),
			draft.NumberField("coup-limit", "Coup limit", 0, 12).Helped("At 0 it has the usual limit for its government."),
			draft.ChoiceField("objective", "Geographical objective by", "Neither", sideChoices),
			draft.TickField("waterway", "It has a strategic waterway"),
			draft.EntryField("land", "Links by land", draft.Links, "country"),
			draft.EntryField("sea", "Links by sea", draft.Links, "country"),
			draft.TickField("bulwark", "It hinders attacks on its neighbours whatever its worth").Rarely(),
		},
	}
}

// forEachSide is a number for the USA and one for the USSR, in a list of two.
func forEachSide(key, title string, low, high int) []draft.Field {
	return []draft.Field{draft.NumberField(key+".0", "US "+title, low, high).Rarely(), draft.NumberField(key+".1", "Soviet "+title, low, high).Rarely()}
}

func techForm(v *script.Vocabulary) draft.Form {
	optional := func(key, title string) draft.Field {
		return draft.Field{Key: key, Title: title, Type: draft.One, Of: []string{"tech"}, Unset: "Nothing"}
	}
	fields := []draft.Field{
		draft.NameField,
		{Key: "summary", Title: "Summary", High: draft.LongestName},
		draft.EntryField("row", "Row", draft.One, "row"),
		draft.NumberField("cost", "Cost in cubes", 1, 12),
		draft.NumberField("lane", "Line within its row", 0, 7),
		optional("needs", "Needs"),
		draft.NumberField("fails", "Fails on this or less", 0, 5),
		draft.TickField("award", "It is worth a victory marker"),
		effectsField("reward", "When it is finished", v, script.ASide),
		effectsField("first", "For the first to finish it", v, script.ASide).Rarely(),
		draft.ChoiceField("only", "Open to", "Both", sideChoices).Rarely(),
		draft.NumberField("price", "Price in money", 0, 12).Rarely(),
		draft.NumberField("intelligence", "Intelligence", 0, 6).Rarely(),
		draft.ChoiceField("ability", "Special rule", "None", script.Plain(abilityIDs[:]...)).Rarely(),
		draft.TickField("repeats", "It can be researched again").Rarely(),
		draft.TickField("lapses", "It is lost at the end of each turn").Rarely(),
		optional("units-await", "Its counters wait for").Rarely(),
	}
	for u := range UnitKinds {
		fields = append(fields, forEachSide("units."+u.ID(), u.name()+" counters", 0, 30)...)
	}
	blank := content.Table{"row": "farming", "cost": int64(1), "lane": int64(1)}
	return draft.Form{Kind: "tech", Tab: "Technologies", Noun: "technology", Blank: blank, Fields: fields}
}

func markerForm() draft.Form {
	return draft.Form{Kind: "marker", Tab: "Markers", Noun: "marker", Blank: content.Table{}, Fields: slices.Concat(
		[]draft.Field{
			draft.NameField, {Key: "place", Title: "Applies in", Type: draft.Joined, Of: []string{"country", "region"}, Unset: "Everywhere"},
			draft.NumberField("defence", "Taken from attacks", 0, 5), draft.NumberField("stability", "Added to the coup limit", 0, 5),
			draft.TickField("nuclear", "It is a nuclear weapon"),
		},
		forEachSide("influence", "influence rolls", -5, 5), forEachSide("trade", "trade rolls", -5, 5), forEachSide("guard", "rolls against spies", -5, 5),
	)}
}

func trackForms(v *script.Vocabulary) []draft.Form {
	track := func(f draft.Field) draft.Form {
		return draft.Form{Kind: f.Key, Tab: "Tracks", Title: f.Title, Fields: []draft.Field{f}}
	}
	boxes := func(key, title, help string, low, high int, first content.Table, fields ...draft.Field) draft.Form {
		return track(draft.Field{Key: key, Title: title, Help: help, Type: draft.Row, Member: "box", Low: low, High: high, First: first, Fields: fields})
	}
	die := func(key, title string, face draft.Field) draft.Form {
		face.Title = "Result"
		return track(draft.Field{Key: key, Title: title, Type: draft.Row, Member: "face", Low: 6, High: 6, Fields: []draft.Field{face}})
	}
	award := draft.TickField("award", "It gives a victory marker")
	return []draft.Form{
		boxes("turn", "Turns", "", 1, 20, content.Table{},
			draft.Field{Key: "years", Title: "Years", High: draft.LongestName}, draft.NumberField("oil", "Oil that the USA needs", 0, 60)),
		boxes("debt", "US debt", "The deepest debt comes first. A roll of 1 is certain, and 0 is never.", 1, 20, content.Table{},
			draft.ChoiceField("award", "Victory marker for", "Neither", sideChoices),
			draft.NumberField("unrest", "Unrest on this or more", 0, 6), draft.NumberField("waste", "Waste on this or more", 0, 6)),
		boxes("nuclear", "Nuclear balance", "By the defender's lead, from the least. A tie is the middle box.", 3, 21, content.Table{"mad": int64(3)},
			draft.NumberField("mad", "MAD on this or more", 1, 6), draft.NumberField("unrest", "Unrest", 0, 6), award),
		boxes("conventional", "Conventional balance", "By the leader's lead, from 1.", 1, 10, content.Table{"aggression": "major"},
			draft.ChoiceField("aggression", "Aggression", "", script.Plain(gradeIDs...)), draft.NumberField("modifier", "Modifier", -5, 5)),
		boxes("reform", "Freedom and reforms", "", 1, 12, content.Table{"name": "Reform", "cost": int64(1)},
			draft.NameField, draft.NumberField("cost", "Cost in cubes", 0, 12), draft.NumberField("unrest", "Unrest", 0, 12),
			draft.NumberField("leadership", "Leadership rolls", -5, 5), award, draft.TickField("progressive", "It allows a Progressive"),
			effectsField("effects", "What follows", v, 0)),
		die("plan", "Five-year plan", draft.EntryField("", "", draft.One, "row")),
		die("president", "New president", draft.ChoiceField("", "", "", script.Plain(policyIDs...))),
		die("leaks", "Leaks of secrets", draft.Field{Type: draft.Joined, Of: []string{"country", "region"}, Unset: "Nowhere"}),
		track(draft.NumberField("naval-end", "Length of the naval track", 1, 10)),
		track(draft.NumberField("naval-counter", "Naval lead that earns a counter", 1, 10)),
		track(draft.NumberField("intelligence-boxes", "Length of the intelligence track", 2, 12)),
		track(draft.NumberField("owed-markers", "Money-owed markers", 0, 12)),
	}
}
