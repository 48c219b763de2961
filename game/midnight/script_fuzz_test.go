package midnight

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/conformance"
)

// scribbler writes scripts that parse, and that no designer would write.
type scribbler struct {
	board
	rng rules.Rand
}

func (w *scribbler) word() string {
	lists := [][]string{
		strings.Fields("usa ussr self rival"), strings.Fields("usa ussr it it home rival-home world africa,ussr,it"),
		strings.Fields("-12 -3 -1 0 1 1 2 3 6 12 1-3 4-6"), tradeItemIDs, policyIDs, leaderIDs, regimeIDs,
		strings.Fields("if any minor major stolen bought nuclear naval victory"),
		{w.countries[w.rng.IntN(len(w.countries))].ID}, {w.techs[w.rng.IntN(len(w.techs))].ID}, {w.rows[w.rng.IntN(len(w.rows))].ID},
		{w.cards[w.rng.IntN(len(w.cards))].ID}, {w.Marker[w.rng.IntN(len(w.Marker))].ID},
		{conditions[w.rng.IntN(len(conditions))].name}, {filter(w.rng.IntN(int(firstPlainFilter) + len(plainFilters))).id()},
	}
	list := lists[w.rng.IntN(len(lists))]
	if w.rng.IntN(2) == 0 {
		list = lists[w.rng.IntN(3)]
	}
	return list[w.rng.IntN(len(list))]
}

// line finds words that an effect accepts, or returns "".
func (w *scribbler) line(rule *stepRule, sc scope) string {
	for range 300 {
		line := rule.name
		for range len(rule.fields) + w.rng.IntN(3) - 1 {
			line += " " + w.word()
		}
		if _, err := w.parseStep(line, sc); err == nil {
			return line
		}
	}
	return ""
}

func (w *scribbler) script(indent string, sc scope) (text string) {
	for n := 1 + w.rng.IntN(3); n > 0; {
		o := StepKind(w.rng.IntN(len(maps.Collect(stepRules.All()))))
		rule := o.rule()
		if rule.text == nil || o == opElse || rule.block && len(indent) > 2 || checkNesting(rule, sc.parent, "", rule.block) != nil {
			continue
		}
		line := w.line(rule, sc)
		if line == "" {
			continue
		}
		if n--; o == opOption {
			line = fmt.Sprint("option ", n)
		}
		if text += indent + line + "\n"; rule.block {
			text += w.script(indent+" ", scope{place: sc.place || o.bindsPlace(), side: sc.side || o.bindsSide(), parent: rule.name})
		}
	}
	return text
}

// Any deck that a pack may bring must play by the contract, with any tracks that it may.
func FuzzScripts(f *testing.F) {
	f.Add(uint64(1))
	f.Add(uint64(2))
	f.Fuzz(func(t *testing.T, seed uint64) {
		w := scribbler{*builtIn().board, rules.Stream(seed, 0)}
		pack := fmt.Sprintf("owed-markers = %d\nnaval-end = %d\nnaval-counter = %d\nintelligence-boxes = %d\n",
			w.rng.IntN(13), 4+w.rng.IntN(7), 1+w.rng.IntN(10), 6+w.rng.IntN(7))
		for i := 0; i < 20; {
			text := w.script("", scope{})
			if script, err := w.parse(text, scope{}); err == nil && total(script, func(step) int { return 1 }) < 200 {
				pack += fmt.Sprintf("[[card]]\nid = 'x%d'\nname = 'X'\nturns = [1]\nalways = true\nfate = 'cycle'\nsource = 'designed'\neffects = '''\n%s'''\n", i, text)
				i++
			}
		}
		b, err := loadPack(pack)
		if err != nil {
			t.Fatal(err, "\n", pack)
		}
		b.guide()
		g, setup := newGame(b), rules.Setup{Scenario: b.scenarios[seed%uint64(len(b.scenarios))].ID}
		if failure := (conformance.Trial{Game: g, Setup: setup, Seed: seed, Stride: 100}).Check(); failure != nil {
			t.Fatal(failure, "\n", pack)
		}
		s, _ := g.New(setup, nil)
		easy := EasyBot
		for n, rng := 0, rules.Dice(seed); n < 300 && s.Actor() != rules.Nobody; n++ {
			if s.Actor() == rules.Chance {
				s.Apply(rules.Sample(s, s.Moves(nil), &rng), nil)
			} else {
				s.Apply(easy.Play(s, &rng, 100), nil)
			}
		}
	})
}
