package newcoldwar

import (
	"slices"
	"strings"

	"brinkmanship/engine/script"
)

// vocabulary describes the steps that a card may have, from the args by which they are read.
func (b *board) vocabulary() *script.Vocabulary {
	var effects, tests []*script.Word
	for kind, rule := range stepRules.All() {
		if rule.text == nil {
			continue
		}
		w := &script.Word{Entry: script.Entry{Name: rule.name}, Slots: b.slots(rule.args, !rule.together), Block: rule.block}
		if kind.takesPerformer() {
			w.Slots = slices.Insert(w.Slots, 0, performerSlot(func(by who) bool { return by.fixed() || !rule.together }))
		}
		switch kind {
		case stepPick, stepEach:
			w.Binds = script.APlace | script.ARegion
		case stepPickRegion:
			w.Binds = script.ARegion
		case stepElse:
			w.Follows = []string{stepIf.rule().name, stepUnless.rule().name}
		case stepChoose:
			w.Opening = "option\noption"
		case stepOption:
			w.Within = stepChoose.rule().name
		}
		effects = append(effects, w)
	}
	for _, rule := range testRules {
		about := performerSlot(func(w who) bool { return !w.several() })
		tests = append(tests, &script.Word{Entry: script.Entry{Name: rule.id}, Slots: append([]script.Slot{about}, b.slots(rule.args, true)...)})
	}
	v := &script.Vocabulary{Effects: script.Arrange(effects, effectMenu), Conditions: script.Arrange(tests, conditionMenu)}
	for _, w := range slices.Concat(v.Effects, v.Conditions) {
		// A sentence that does not start with the performer tells of one last, if at all.
		if len(w.Slots) > 0 && w.Slots[0].Before && !strings.HasPrefix(w.Sentence, "%") {
			w.Slots = append(w.Slots[1:], w.Slots[0])
		}
	}
	return v
}

// requirements is the vocabulary of a card's "requires" and an objective's "needs", where a condition may start with "not".
func (b *board) requirements() *script.Vocabulary {
	v := b.vocabulary()
	for _, w := range v.Conditions {
		w.Slots = slices.Insert(w.Slots, 0, script.Slot{
			Question: "True or false?", Before: true, Unset: "It is true that", Choices: script.Named("not", "It is false that"),
		})
		w.Sentence = "% " + w.Sentence
	}
	return v
}

func (kind stepKind) takesPerformer() bool {
	return kind != stepIf && kind != stepUnless && kind != stepElse && kind != stepOption
}

var whoNames = []string{
	"the acting power", "the US", "the EU", "China", "Russia", "its ally", "each other power", "the other bloc", "its own bloc", "every power",
	"the card's player", "the country's holder", "the leader in VP", "the last in VP",
}

func whoChoices(allowed func(who) bool) (choices []script.Choice) {
	for w := namedUS; int(w) < len(whoIDs); w++ {
		c := script.Choice{ID: whoIDs[w], Name: whoNames[w]}
		switch w {
		case theHolder:
			c.Needs = script.APlace
		case namedUS:
			c.Also = []string{"USA", "United States"}
		case namedEU:
			c.Also = []string{"European Union"}
		}
		if allowed(w) {
			choices = append(choices, c)
		}
	}
	return choices
}

func powerChoices() []script.Choice {
	return whoChoices(func(w who) bool { return w.named() != Nobody })
}

func performerSlot(allowed func(who) bool) script.Slot {
	return script.Slot{Name: "POWER", Question: "Which power acts?", Reads: "on behalf of", Before: true, Unset: whoNames[you], Choices: whoChoices(allowed)}
}

// slots describes args in the order in which [reader.fill] reads them.
func (b *board) slots(a args, filtered bool) (slots []script.Slot) {
	add := func(wanted args, s ...script.Slot) {
		if a&wanted != 0 {
			slots = append(slots, s...)
		}
	}
	add(condition, script.Slot{Kind: script.Test, Name: "CONDITION", Question: "Which condition?"})
	add(aHeadline, script.Slot{Kind: script.Prose, Name: "WORDS", Question: "The headline"})
	add(upTo, script.Slot{Name: "up-to", Question: "Must it pick them all?", Unset: "exactly", Choices: script.Named("up-to", "up to")})
	add(amount, script.Slot{Kind: script.Number, Name: "N", Question: "By how much?", Low: -largestAmount, High: largestAmount})
	add(tally, script.Slot{Kind: script.Number, Name: "N", Question: "How many?", High: largestAmount})
	add(limit, script.Slot{Kind: script.Number, Name: "N", Question: "How many?", Unset: "all", Low: 1, High: largestAmount})
	add(party, script.Slot{Name: "POWER", Question: "Which power?", Choices: whoChoices(func(who) bool { return true })})
	add(aCard, script.Slot{Name: "CARD", Question: "Which card?", Choices: b.cardChoices()})

	regions := script.Slot{Kind: script.Several, Name: "REGIONS", Question: "Which regions?", Choices: b.regionChoices()}
	add(someRegions, regions)
	regions.Unset = "all the regions"
	add(anyRegions, regions)
	countries := script.Slot{Kind: script.Several, Name: "COUNTRIES", Question: "Which countries?", Choices: b.areaChoices()}
	add(someCountries, countries)
	countries.Unset = "any country"
	add(anyCountries, countries)
	clause := func(keyword, reads, question string, choices []script.Choice) script.Slot {
		return script.Slot{Kind: script.Several, Keyword: keyword, Reads: reads, Question: question, Unset: "none", Choices: choices}
	}
	add(someCountries|anyCountries, clause("except", "except", "Except…", countries.Choices))
	if filtered {
		only := clause("only", "that are", "Only countries that are…", filterChoices())
		only.Invites = "only if…"
		add(someCountries|anyCountries, only, clause("not", "and not", "No countries that are…", filterChoices()))
	}
	add(someRegions|anyRegions|someCountries|anyCountries, clause("bot", "; printed bots prefer", "Printed bots prefer…", b.hintChoices()))
	add(duration, script.Slot{Name: "END", Keyword: "until", Reads: "until the end of", Question: "Until when?", Unset: "the game", Invites: "until…",
		Choices: script.Named("turn", "this turn", "next-turn", "the next turn", "decade", "this decade")})
	add(favourites, clause("bot", "taken by the printed bots of", "Printed bots that take it…", powerChoices()))
	return slots
}

func (b *board) regionChoices() []script.Choice {
	choices := []script.Choice{{ID: "there", Name: "that region", Needs: script.ARegion}}
	for _, r := range b.regions {
		choices = append(choices, script.Choice{ID: r.ID, Name: r.Name, Group: "Regions"})
	}
	return choices
}

func (b *board) countryChoices() (choices []script.Choice) {
	for _, c := range b.countries {
		choices = append(choices, script.Choice{ID: c.ID, Name: c.Name, Also: c.Also, Group: "Countries"})
	}
	return choices
}

func (b *board) areaChoices() []script.Choice {
	choices := []script.Choice{{ID: "it", Name: "that country", Needs: script.APlace}}
	choices = append(append(choices, b.regionChoices()...), script.Choice{ID: "world", Name: "the world", Group: "Regions"})
	for _, sub := range b.subregions {
		choices = append(choices, script.Choice{ID: sub.ID, Name: sub.Name, Group: "Subregions"})
	}
	return append(choices, b.countryChoices()...)
}

func (b *board) cardChoices() (choices []script.Choice) {
	for _, c := range b.cards {
		choices = append(choices, script.Choice{ID: c.ID, Name: c.Name})
	}
	return choices
}

func filterChoices() (choices []script.Choice) {
	for _, f := range filterRules {
		choices = append(choices, script.Choice{ID: f.id, Name: strings.ReplaceAll(f.words, "%", whoNames[you])})
	}
	return choices
}

func (b *board) hintChoices() []script.Choice {
	choices := filterChoices()
	for _, p := range powerChoices() {
		choices = append(choices, script.Choice{ID: p.ID + "-table", Name: "the tables of " + p.Name})
	}
	return append(choices, b.countryChoices()...)
}

// respell is for the loader alone, since it keeps the vocabulary for the lines to come.
func (b *board) respell(line string) (string, error) {
	if b.spelling == nil {
		b.spelling = b.vocabulary()
	}
	return b.spelling.Respell(line)
}
