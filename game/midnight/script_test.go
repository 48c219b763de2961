package midnight

import (
	"slices"
	"strings"
	"testing"
)

func TestScriptsAreWrittenAsTheyAreRead(t *testing.T) {
	g := startScenario(t, "1946")
	for _, c := range g.board.cards {
		if again := g.script(strings.Join(g.board.format(c.effects), "\n"), scope{}); !slices.Equal(again, c.effects) {
			t.Errorf("%s changes when written and read again", c.ID)
		}
	}
}

func TestBadScriptsSayWhatIsWrong(t *testing.T) {
	for script, want := range map[string]string{
		"unrst iraq +1":                          `no effect "unrst"; did you mean "unrest"?`,
		"unrest iraq":                            "expected a number",
		"unrest iraq +1 now":                     `"now" is one word too many`,
		"unrest africa +1":                       "it takes one country",
		"unrest it +1":                           `"it" needs a "pick"`,
		"progress self +1":                       `need an "each-side"`,
		"unrest iraq +1\n  pay usa":              "it takes no indented lines",
		"roll":                                   "it needs indented lines",
		"roll\n  pay usa":                        `it cannot stand directly under "roll"`,
		"roll\n  on 4-9\n    pay usa":            "expected faces of a die",
		"option Wait":                            `it belongs directly under "choose"`,
		"pay usa\nelse\n  pay ussr":              `it must follow an "if"`,
		"each world ocupied\n  unrest it +1":     `did you mean "occupied"?`,
		"next-card":                              `no effect "next-card"`,
		strings.Repeat("pay usa\n", maxScript+1): "more than the limit",
	} {
		b := *builtIn().board
		if _, err := b.parse(script, scope{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", script, err, want)
		}
	}
}

func TestRulesTextIsPlainEnglish(t *testing.T) {
	g := startScenario(t, "1946")
	for script, want := range map[string]string{
		"invest usa iran 1\ninfluence usa uk\nunrest iraq -1":                 "The USA invests 1 in Iran and gains 1 influence in the UK. Remove 1 unrest in Iraq.",
		"may-pick ussr 2 africa occupied\n  invest ussr it 1":                 "The USSR may pick up to 2 occupied countries in Africa and invest 1 in each.",
		"each iran,iraq\n  unrest it +1":                                      "Add 1 unrest in each of Iraq and Iran.",
		"if cuba communist\n  embargo +1\n  unrest usa +1":                    "If Cuba is communist: add 1 embargo marker; add 1 unrest in the USA.",
		"government iran communist\noccupy iran\nunrest iran -1\nspy usa usa": "Iran becomes communist and occupied. Remove 1 unrest there. The USA places a spy at home.",
		"pick ussr 1 africa\n  unrest it +1":                                  "The USSR picks a country in Africa and adds 1 unrest there.",
		"each-side\n  research self 2 navy":                                   "Each side, the USSR first, places 2 cubes in Navy.",
		"roll\n  add +1 if turn 3\n  on 1\n  on 2-6\n    pay usa":             "Roll a die (+1 if it is turn 3 or later): 2–6: The USA owes 1 money.",
	} {
		g.Equal("the text", strings.Join(g.board.plainLines(g.script(script, scope{})), " "), want)
	}
}

func TestConditionsTakeOneBranch(t *testing.T) {
	script := []string{
		"if iraq restless", "  if iran restless", "    progress usa +1", "else", "  progress usa +2", "progress ussr +1",
	}
	for position, want := range map[string]string{
		"iraq: unrest 1; iran: unrest 1": "usa: progress 1",
		"iraq: unrest 1":                 "usa: progress 0",
		"iran: unrest 1":                 "usa: progress 2",
	} {
		g := setUp(t, position)
		g.run(script...)
		g.want(want, "ussr: progress 1")
	}
}

func TestModifiedEventRollsStayOnTheDie(t *testing.T) {
	g := setUp(t)
	g.run("roll", "  add +2 if turn 1", "  add -1 if turn 2", "  on 5", "    progress usa +1", "  on 6", "    progress usa +2")
	g.roll(5)
	g.want("usa: progress 2")
}

func TestPicksAreOfDifferentCountriesWhereTheEffectCanApply(t *testing.T) {
	g := setUp(t, "syria: war 1")
	g.run("pick ussr 2 iran,iraq,syria,turkey", "  unrest it +1")
	g.OffersOnly("pick iran", "pick iraq", "pick turkey")
	g.play("pick turkey")
	g.OffersOnly("pick iran", "pick iraq")
	g.play("pick iran")
	g.want("turkey: unrest 1; iran: unrest 1; iraq: empty")
}

func TestAPickWithNoTargetIsSkipped(t *testing.T) {
	g := setUp(t)
	g.run("pick usa 1 world at-war", "  invest usa it 1", "progress ussr +1")
	g.want("ussr: progress 1")
}

func TestEachSideActsInTurnWithItsOwnNames(t *testing.T) {
	g := setUp(t, "iran: usa-investment 1; iraq: ussr-investment 2")
	g.run("each-side", "  pick self 1 world rival-invested", "    remove-investment rival it 1", "  unrest home +1")
	g.asks(USSR, "pick")
	g.OffersOnly("pick iran")
	g.play("pick iran")
	g.asks(USA, "pick")
	g.play("pick iraq")
	g.want("iran: empty; iraq: ussr-investment 1; usa: unrest 1; ussr: unrest 1")
}

func TestAnOptionThatCannotBePaidForIsClosed(t *testing.T) {
	g := setUp(t)
	g.sides[USA].owed = g.board.OwedMarkers
	g.run("choose usa", "  option Pay up", "    pay usa", "  option Refuse")
	g.OffersOnly("choose refuse")
	g.Equal("what is barred", g.Prompt().Barred[0].Label, "Pay up")
}

func TestTheLogSaysWhoRollsAndWhenNothingHappens(t *testing.T) {
	g := setUp(t)
	g.drawEvent(Neither, "each-side\n  roll self\n    on 6\n      progress self +1")
	g.roll(6, 2)
	g.drawEvent(Neither, "if iraq at-war\n  progress usa +1")
	g.play("resolve", "resolve")
	g.Logged("Soviet roll for Event [6].", "US roll for Event [2].", "It has no effect.")
}
