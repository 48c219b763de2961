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
