package midnight

import (
	"strings"

	"brinkmanship/engine/script"
)

// vocabulary describes the steps that a card may have, from the fields by which they are read.
func (b *board) vocabulary() *script.Vocabulary {
	var effects, tests []*script.Word
	for kind, rule := range stepRules.All() {
		if rule.text == nil {
			continue
		}
		w := &script.Word{Entry: script.Entry{Name: rule.name}, Slots: b.slots(rule.fields), Block: rule.block, Within: rule.within}
		switch {
		case kind.bindsPlace():
			w.Binds = script.APlace
		case kind.bindsSide():
			w.Binds = script.ASide
		case kind == opElse:
			w.Follows = []string{opIf.rule().name, opUnless.rule().name}
		case kind == opRoll:
			w.Opening = "on 1-3\non 4-6"
		case kind == opChoose:
			w.Opening = "option First option\noption Second option"
		}
		effects = append(effects, w)
	}
	for _, c := range conditions {
		tests = append(tests, &script.Word{Entry: script.Entry{Name: c.name}, Slots: b.slots(c.fields)})
	}
	// The first condition is about countries, and is of little use without its filters.
	tests[0].Slots[1].Asked = true
	return &script.Vocabulary{Effects: script.Arrange(effects, effectMenu), Conditions: script.Arrange(tests, conditionMenu)}
}

func (b *board) slots(fields []field) (slots []script.Slot) {
	keyword := ""
	for _, f := range fields {
		for _, s := range f.slots(b) {
			// A keyword is a field of its own, and belongs to the slot after it.
			if s.Keyword != "" {
				keyword = s.Keyword
				continue
			}
			s.Keyword, keyword = keyword, ""
			slots = append(slots, s)
		}
	}
	return slots
}

// slot describes a field that is the same on every board.
func slot(s script.Slot) func(*board) []script.Slot {
	return func(*board) []script.Slot { return []script.Slot{s} }
}

// choiceOf describes a field that takes one of some things.
func choiceOf(kind string, choices func(*board) []script.Choice) func(*board) []script.Slot {
	name := strings.ToUpper(kind[strings.LastIndex(kind, " ")+1:])
	return func(b *board) []script.Slot {
		return []script.Slot{{Name: name, Question: "Which " + kind + "?", Choices: choices(b)}}
	}
}

// called returns a field of one choice with better names for its choices than their ids.
func (f field) called(name func(i int) string) field {
	plain := f.slots
	f.slots = func(b *board) []script.Slot {
		slots := plain(b)
		for i := range slots[0].Choices {
			slots[0].Choices[i].Name = name(i)
		}
		return slots
	}
	return f
}

func sideSlot(unset string) script.Slot {
	return script.Slot{Name: "SIDE", Question: "Which side?", Unset: unset, Choices: []script.Choice{
		{ID: USA.ID(), Name: "the USA", Also: []string{"US", "United States"}}, {ID: USSR.ID(), Name: "the USSR", Also: []string{"Soviet Union"}},
		{ID: self.ID(), Name: "that side", Needs: script.ASide}, {ID: rival.ID(), Name: "its rival", Needs: script.ASide},
	}}
}

func numberSlot(low, high int) script.Slot {
	if low < 0 {
		return script.Slot{Kind: script.Number, Name: "±N", Question: "By how much?", Low: low, High: high}
	}
	return script.Slot{Kind: script.Number, Name: "N", Question: "Which number?", Low: low, High: high}
}

func (b *board) countryChoices() []script.Choice {
	choices := []script.Choice{
		{ID: standIns[0], Name: "that country", Needs: script.APlace},
		{ID: standIns[1], Name: "its homeland", Needs: script.ASide}, {ID: standIns[2], Name: "its rival's homeland", Needs: script.ASide},
	}
	for _, c := range b.countries {
		choices = append(choices, script.Choice{ID: c.ID, Name: c.Name, Also: c.Also, Group: "Countries"})
	}
	return choices
}

func (b *board) areaChoices() []script.Choice {
	choices := append(b.countryChoices(), script.Choice{ID: "world", Name: "the world", Group: "Regions"})
	for _, r := range b.regions {
		choices = append(choices, script.Choice{ID: r.ID, Name: r.Name, Group: "Regions"})
	}
	return choices
}

func (b *board) placeSlots() []script.Slot {
	return []script.Slot{{Name: "PLACE", Question: "Which country?", Choices: b.countryChoices()}}
}

func (b *board) placesSlots() []script.Slot {
	var tests []script.Choice
	for _, wanted := range []bool{true, false} {
		for f := range firstPlainFilter + filter(len(plainFilters)) {
			c := script.Choice{ID: f.id(), Name: f.words(wanted), Group: "A country counts if it…"}
			if !wanted {
				c.ID, c.Group = "not-"+c.ID, "And if it…"
			}
			if (selfFilters | rivalFilters).Has(f) {
				c.Needs = script.ASide
			}
			tests = append(tests, c)
		}
	}
	return []script.Slot{
		{Kind: script.Several, Name: "PLACES", Question: "Which countries?", Choices: b.areaChoices(), Commas: true},
		{Kind: script.Several, Name: "FILTERS", Question: "Only countries that…", Reads: "if it", Unset: "is in play", Invites: "only if…", Choices: tests},
	}
}

func (b *board) techChoices() (choices []script.Choice) {
	for _, t := range b.techs {
		choices = append(choices, script.Choice{ID: t.ID, Name: t.Name, Group: script.NameOf(b.rowChoices(), t.Row)})
	}
	return choices
}

func (b *board) rowChoices() (choices []script.Choice) {
	for _, r := range b.rows {
		choices = append(choices, script.Choice{ID: r.ID, Name: r.Name})
	}
	return choices
}

func (b *board) anyRowChoices() []script.Choice {
	return append(b.rowChoices(), script.Choice{ID: "any", Name: "any row"})
}

func (b *board) markerChoices() (choices []script.Choice) {
	for _, m := range b.Marker {
		choices = append(choices, script.Choice{ID: m.ID, Name: m.Name})
	}
	return choices
}

func (b *board) cardChoices() (choices []script.Choice) {
	for _, c := range b.cards {
		choices = append(choices, script.Choice{ID: c.ID, Name: c.Name})
	}
	return choices
}

// respell is for the loader alone, since it keeps the vocabulary for the lines to come.
func (b *board) respell(line string) (string, error) {
	if b.spelling == nil {
		b.spelling = b.vocabulary()
	}
	return b.spelling.Respell(line)
}
