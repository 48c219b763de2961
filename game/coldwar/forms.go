package coldwar

import (
	"slices"

	"brinkmanship/engine/content"
	"brinkmanship/engine/draft"
	"brinkmanship/engine/script"
)

// Forms describes the content for the editor.
func (g *game) Forms() []draft.Form {
	borders := draft.EntryField("adjacent", "Borders", draft.Links, "home", "region", "sea")
	counter := func(key, title string, least int) draft.Field {
		return draft.NumberField("counters."+key, title, least, MaxCounters)
	}
	return []draft.Form{
		g.board.actionCardForm(), eventForm(),
		{Kind: "region", Tab: "Map", Noun: "region", OnMap: true, Blank: content.Table{"value": int64(1)}, Fields: []draft.Field{
			draft.NameField, draft.NumberField("value", "Value", 1, 9), powerField("vital", "Can be vital to"),
			draft.TickField("volatile", "Every power pays a penalty to whoever has control here"), borders,
		}},
		{Kind: "sea", Tab: "Map", Noun: "sea", OnMap: true, Blank: content.Table{}, Fields: []draft.Field{draft.NameField, borders}},
		{Kind: "home", Tab: "Map", Noun: "home country", OnMap: true, Fields: []draft.Field{draft.NameField, borders}},
		{Kind: "counters", Tab: "Counters", Title: "Each power's counters", Fields: []draft.Field{
			counter("operatives", "Diplomat or agent", 1), counter("military", "Military", 0), counter("faction-alliance", "Faction or alliance", 0),
			counter("alliance-political", "Alliance or political control", 0), counter("factory-economic", "Factory or economic control", 0),
		}},
	}
}

func powerField(key, title string) draft.Field {
	return draft.Field{Key: key, Title: title, Type: draft.One, Of: []string{"home"}, Unset: "No power"}
}

func headlineField(key, title string) draft.Field {
	return draft.Field{Key: key, Title: title, High: script.LongestHeadline, Rare: true}
}

func actionChoices(from, to Action) (choices []script.Choice) {
	for a := from; a < to; a++ {
		choices = append(choices, script.Plain(actionFacts[a].id)...)
	}
	return choices
}

func (b *board) actionCardForm() draft.Form {
	var families []string
	for _, c := range b.cards {
		if !slices.Contains(families, c.Family) {
			families = append(families, c.Family)
		}
	}
	return draft.Form{
		Kind: "card", Tab: "Action cards", Noun: "action card", Card: true, Playable: true, Blank: content.Table{"copies": int64(1)},
		Fields: []draft.Field{
			draft.NameField,
			draft.NumberField("copies", "Copies", 1, maxCopies),
			draft.ChoiceField("family", "Family", "None", script.Plain(families...)),
			draft.ChoiceField("starts", "Starts", "Nothing", actionChoices(Assassination, ActionKinds)),
			draft.NumberField("start-cost", "SP to start it", 0, maxCost),
			{Key: "answers-cards", Title: "Answers the cards", Type: draft.Several, Choices: script.Plain(families...)},
			{Key: "answers-actions", Title: "Answers attempts at", Type: draft.Several, Choices: actionChoices(0, Assassination)},
			draft.NumberField("answer-cost", "SP to answer", 0, maxCost),
			draft.WordingField,
			powerField("answers-power", "Answers anything by").Rarely(),
			draft.TickField("answers-all", "It answers anything at all").Rarely(),
			draft.TickField("free-with-military", "It is a free answer with military in the region").Rarely(),
			draft.TickField("final", "Nothing answers it").Rarely(),
			headlineField("headline", "Headline of a success"), headlineField("foiled-headline", "Headline of a failure"),
			draft.PictureField, draft.HistoryField,
		},
	}
}

func eventForm() draft.Form {
	region := func(key, title string) draft.Field {
		return draft.Field{Key: key, Title: title, Type: draft.One, Of: []string{"region"}, Unset: "No region"}
	}
	turns := func(key, title string) draft.Field {
		return draft.Field{Key: key, Title: title, Type: draft.NumberSet, Low: 1, High: lastTurn}
	}
	return draft.Form{
		Kind: "event", Tab: "Events", Noun: "event", Card: true, Playable: true, Blank: content.Table{},
		Fields: []draft.Field{
			draft.NameField,
			draft.EntryField("draw", "Cards for operatives in", draft.Several, "home"),
			draft.EntryField("income", "Instant income in", draft.Several, "region"),
			draft.EntryField("no-income", "No income in", draft.Several, "region"),
			region("increase.region", "Vital increase in"), turns("increase.turns", "On the turns"),
			region("vacuum.region", "Power vacuum in"), turns("vacuum.turns", "On the turns"),
			draft.WordingField, draft.ByHandField,
			draft.NumberField("all-draw", "Cards that each power draws", 0, mostDrawn).Rarely(),
			draft.NumberField("all-discard", "Cards that each discards at random", 0, HandLimit).Rarely(),
			draft.EntryField("reveal", "Hands that are shown", draft.Several, "home").Rarely(),
			draft.NumberField("ends", "The game ends after turn", 0, lastTurn).Rarely(), turns("reshuffle", "Reshuffles on the turns").Rarely(),
			headlineField("headline", "Headline"), draft.PictureField, draft.HistoryField,
		},
	}
}
