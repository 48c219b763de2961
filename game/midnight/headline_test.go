package midnight

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
)

// alwaysTold reports whether every way through a script prints a headline.
func alwaysTold(script []step) bool {
	ifTold := false
	for head, body := range language.Blocks(script) {
		switch head.kind {
		case opHeadline:
			return true
		case opRoll, opChoose:
			// Each of their results is checked by itself.
			return true
		case opEachSide:
			return alwaysTold(body)
		case opElse:
			if ifTold && alwaysTold(body) {
				return true
			}
		}
		ifTold = (head.kind == opIf || head.kind == opUnless) && alwaysTold(body)
	}
	return false
}

func TestEveryResultOfABuiltInCardHasAHeadlineOfItsOwn(t *testing.T) {
	b, uses := builtIn().board, map[int]int{}
	for _, c := range b.cards {
		if c.money == noMoney && !slices.ContainsFunc(c.effects, func(st step) bool { return st.kind == opHeadline }) {
			t.Errorf("%s has no headline", c.ID)
		}
		for i, st := range c.effects {
			body := c.effects[i+1:][:st.size]
			switch st.kind {
			case opHeadline:
				uses[st.headline()]++
			case opOn, opOption:
				if !alwaysTold(body) {
					t.Errorf("%s has no headline for %q", c.ID, b.format(c.effects[i : i+1+len(body)])[0])
				}
			case opRoll:
				faces := 0
				for branch := range language.Blocks(body) {
					if branch.kind == opOn {
						faces += int(branch.highestFace()-branch.lowestFace()) + 1
					}
				}
				if faces != 6 {
					t.Errorf("a roll of %s tells of %d faces", c.ID, faces)
				}
			}
		}
	}
	for i, n := range uses {
		if n > 1 {
			t.Errorf("%q tells of %d results", b.headlines[i], n)
		}
	}
}

func TestAHeadlineKeepsItsNamesThroughASave(t *testing.T) {
	g := setUp(t)
	g.run("each-side\n  each iran\n    choose self\n      option Go\n        headline <power> beats <rival> to <country>\n      option Stay\n        pay self")
	restored, err := builtIn().Restore(rules.Setup{Scenario: g.scenario.ID}, g.Snapshot())
	if err != nil {
		t.Fatal(err)
	}
	var log rules.Log
	move, _ := rules.Find(restored, "choose go")
	restored.Apply(move, &log)
	if i := slices.IndexFunc(log.Entries, func(e rules.Entry) bool { return e.Kind == rules.Headline }); i < 0 || log.Entries[i].Text.Plain() != "The USSR beats the USA to Iran" {
		t.Errorf("the log is %v", log.Entries)
	}
}

func TestAHeadlineIsNoPartOfTheRulesText(t *testing.T) {
	g := setUp(t)
	plain := g.board.plainLines(g.script("if iran restless\n  pay usa\nroll\n  on 3-6\n    pay ussr", scope{}))
	told := g.board.plainLines(g.script("headline A\nif iran restless\n  pay usa\nelse\n  headline B\nroll\n  on 1-2\n    headline C\n  on 3-6\n    headline D\n    pay ussr", scope{}))
	g.Equal("the text", strings.Join(told, " "), strings.Join(plain, " "))
}

// newsOf resolves a card many times from one position, with random dice and choices, and returns all its headlines.
func newsOf(t *testing.T, card, position string) string {
	var news []string
	for seed := range uint64(40) {
		g := setUp(t, position)
		g.draw(card)
		for rng := rules.Stream(seed, 0); g.ending == unfinished && g.next(0).kind != opDraw; {
			g.Apply(rules.Sample(g.state, g.Moves(nil), &rng), &g.Record)
		}
		for _, e := range g.Record.Entries {
			if e.Kind == rules.Headline {
				news = append(news, e.Text.Plain())
			}
		}
	}
	return strings.Join(news, "\n")
}

func TestNoHeadlineContradictsTheBoard(t *testing.T) {
	for _, c := range []struct{ card, words, fitting, contrary string }{
		{"civil-war", "a distant", "greece: war 1", "greece: empty"},
		{"indonesian-independence", "The Dutch", "indonesia: war 1", "indonesia: usa 1"},
		{"chinese-civil-war", "Chiang holds", "china: war 1", "china: communist"},
		{"korean-war", "in Korea", "south-korea: usa 1", "south-korea: ussr 1, communist"},
		{"nato-expands", "takes its seat", "west-germany: usa 1", "west-germany: ussr 1, communist"},
		{"east-german-uprising", "Soviet tanks", "east-germany: ussr 1", "east-germany: democratic"},
		{"dien-bien-phu", "Dien Bien Phu", "vietnam: usa 1, war 1, french-army", "vietnam: ussr 1, communist"},
		{"hungarian-revolution", "Soviet tanks", "hungary: ussr 1", "hungary: democratic"},
		{"berlin-wall", "wakes to a wall", "east-germany: ussr 1", "east-germany: democratic"},
		{"sino-soviet-split", "breaks with Moscow", "china: ussr 1, communist", "china: usa 1, democratic"},
		{"wind-of-change", "clings to Algeria", "algeria: usa 1", "algeria: empty"},
		{"six-day-war", "Israel defeats", "israel: usa 1", "israel: ussr 1, communist, occupied"},
		{"prague-spring", "Tanks", "hungary: ussr 1", "hungary: democratic"},
		{"oil-shock", "resupplies Israel", "israel: usa 1", "israel: ussr 1, communist, occupied"},
		{"solidarity", "Martial law", "east-germany: ussr 1", "east-germany: democratic"},
		{"iranian-revolution", "The Shah", "iran: usa 1", "iran: democratic"},
		{"camp-david", "make peace", "egypt: usa 1", "egypt: ussr 1, communist"},
		{"falklands", "junta", "argentina: empty", "argentina: democratic"},
		{"debt-crisis", "generals", "brazil: empty", "brazil: democratic"},
		{"fall-of-the-wall", "regime", "east-germany: ussr 1", "east-germany: democratic"},
		{"tiananmen", "The army", "china: communist", "china: democratic"},
		{"stinger", "Soviet aircraft", "angola: war 1", "angola: empty"},
		{"kuwait", "free Kuwait", "iraq: empty", "iraq: usa 1, democratic"},
	} {
		if !strings.Contains(newsOf(t, c.card, c.fitting), c.words) {
			t.Errorf("with %q, %s never says %q", c.fitting, c.card, c.words)
		}
		if news := newsOf(t, c.card, c.contrary); news == "" || strings.Contains(news, c.words) {
			t.Errorf("with %q, %s says %q", c.contrary, c.card, news)
		}
	}
}
