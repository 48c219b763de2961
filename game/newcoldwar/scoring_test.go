package newcoldwar

import "testing"

// 4.4.2
func TestScoringEurope(t *testing.T) {
	g := setUp(t, `turn 3; eu: countries poland czech-republic slovakia romania bulgaria
		russia: countries caucasus ukraine belarus; us: countries turkey`)
	g.finishTurn()
	g.want("eu: vp 29; russia: vp 24; us: vp 22; china: vp 20")
}

func TestScoringCentralAmerica(t *testing.T) {
	g := setUp(t, `turn 6; russia: countries cuba haiti honduras nicaragua; china: countries panama costa-rica
		us: countries mexico; eu: countries dominican-republic, modifiers central-america 1`)
	g.finishTurn()
	g.want("russia: vp 30; china: vp 24; us: vp 23; eu: vp 22, no modifiers")
	g.Logged("In Europe", "In the Middle East", "In Central America: US 3, EU 2, China 4, Russia 5", "Russia controls Central America, for 5 VP more",
		"In South America", "In Africa", "In Asia", "In South East Asia")

	shown := g.View(0).(*View).Scoring.Steps[2]
	g.Equal("the step shown", []any{shown.Region, shown.Holder, shown.Gains}, []any{"central-america", "russia", [4]int{3, 2, 4, 10}})
}

func TestCountriesScoreOnlyAtAGlobalScoring(t *testing.T) {
	g := setUp(t, "turn 4; china: countries india japan, modifiers asia 1")
	g.finishTurn()
	g.finishTurn()
	g.want("turn 6; china: vp 20, modifiers asia 1")
	g.finishTurn()
	g.want("china: vp 28")
}

// 4.3.2.5
func TestMediaMovesComeBeforeTheScoring(t *testing.T) {
	g := setUp(t, `turn 3, media 2; us: countries mexico; russia: countries cuba haiti honduras nicaragua
		china: countries ethiopia somalia kenya`)
	g.finishTurn()
	g.asks(US, "media-move")
	g.Shows("sway panama", "Russia loses control of Central America")
	g.play("sway panama")
	g.asks(EU, "media-move")
	g.play("expel somalia")
	g.want("turn 4, no claimed; us: vp 25; russia: vp 25; china: vp 22")
}

func TestWhatEachLeadInTheMediaAllows(t *testing.T) {
	const board = "turn 3; eu: countries colombia chad; russia: countries turkey yemen iraq syria chile brazil"
	for _, c := range []struct {
		leads           []string
		offers, refuses []string
	}{
		{[]string{"1", "2"}, []string{"sway panama", "sway turkey", "expel yemen"}, []string{"sway israel", "expel syria", "expel chile", "expel iraq"}},
		{[]string{"3", "4"}, []string{"sway israel", "expel syria", "expel chile"}, []string{"expel iraq"}},
		{[]string{"5"}, []string{"sway israel", "expel iraq"}, nil},
	} {
		for _, lead := range c.leads {
			g := setUp(t, board, "media "+lead)
			g.finishTurn()
			g.Offers(c.offers...)
			g.Refuses(append(c.refuses, "sway colombia", "expel colombia", "expel chad", "sway poland", "expel brazil")...)
			if g.play("sway turkey"); lead != "5" {
				g.asks(EU, "media-move")
			}
			g.want("empty turkey")
		}
	}
}

func TestALeadOfFiveGivesTwoPositionsOrOneRemoval(t *testing.T) {
	g := setUp(t, "turn 3, media -5; russia: vp 21; us: countries cuba iraq yemen")
	g.finishTurn()
	g.play("sway cuba")
	g.Refuses("expel iraq")
	g.play("sway cuba")
	g.want("russia: holds cuba, vp 21, coups 0")
	g.asks(China, "media-move")
	g.play("expel iraq")
	g.want("turn 4; us: countries yemen")
}
