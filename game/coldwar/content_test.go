package coldwar

import (
	"slices"
	"strings"
	"testing"
)

func TestTheMapHasWhatTheRulebookSays(t *testing.T) {
	g := position(t, "na action")
	b := g.board
	g.Equal("regions, homes and seas", []int{b.regions.Len(), Homes.Len(), b.seas.Len()}, "[27 4 6]")
	for p, want := range map[Power]string{
		na: "egypt israel korea southwest-asia west-indies",
		su: "afghanistan congo east-africa horn-of-africa india",
		ch: "indonesia japan southeast-asia taiwan west-africa",
		we: "argentina australia scandinavia turkey yugoslavia",
	} {
		g.Equal("the regions that can be vital", slices.Sorted(slices.Values(b.placeIDs(b.candidates[p]))), strings.Fields(want))
	}
	g.Equal("the volatile regions", b.placeIDs(b.volatile), "[middle-east]")
	for pair, want := range map[string]bool{
		"china afghanistan": true, "west-africa mediterranean": true, "west-africa north-atlantic": true, "egypt middle-east": false,
	} {
		x, y, _ := strings.Cut(pair, " ")
		g.Equal(pair+" are adjacent", b.places[must(b.place(x))].adjacent.Has(must(b.place(y))), want)
	}
	for _, island := range strings.Fields("west-indies japan taiwan philippines indonesia australia") {
		g.Equal("the land next to "+island, b.placeIDs(b.places[must(b.place(island))].adjacent&^b.seas), "[]")
	}
	for at := range b.regions.All() {
		g.Equal(b.placeID(at)+" has a neighbour", b.places[at].adjacent != 0, true)
		for next := range b.places[at].adjacent.All() {
			g.Equal(b.placeID(at)+" is next to its neighbours", b.places[next].adjacent.Has(at), true)
		}
	}
}

func TestTheValuesAreSpreadAndTheVitalListsEven(t *testing.T) {
	g := position(t, "na action")
	var worth [6]int
	var lists []int
	for at := range g.board.regions.All() {
		worth[g.value(at)]++
	}
	for _, p := range Powers {
		lists = append(lists, 0)
		for at := range g.board.candidates[p].All() {
			lists[p] += g.value(at)
		}
	}
	g.Equal("the regions of each value from 1", worth[1:], "[6 3 10 7 1]")
	g.Equal("the Middle East and Afghanistan", []int{g.place("middle-east").Value, g.place("afghanistan").Value}, "[5 1]")
	if slices.Max(lists)-slices.Min(lists) > 1 {
		t.Errorf("the lists are worth %v", lists)
	}
}

func TestEachPowerHasThirtyOneCounters(t *testing.T) {
	const pointsAndBidding = 2
	c := builtIn().board.counters
	if n := c.Operatives + c.Military + c.FactionAlliance + c.AlliancePolitical + c.FactoryEconomic + vitalMarkers + pointsAndBidding; n != 31 || c.Operatives != 7 {
		t.Errorf("%+v makes %d", c, n)
	}
}

func TestTheFiftyEvents(t *testing.T) {
	g := position(t, "na action")
	b := g.board
	var income, noIncome, increase int
	var raised, paid, stopped Places
	var named [PowerCount]int
	var vacuums [MaxPlaces]int
	for _, e := range b.events {
		income, noIncome, increase = income+oneIf(e.income != 0), noIncome+oneIf(e.noIncome != 0), increase+oneIf(e.Increase.turns != 0)
		paid, stopped = paid|e.income, stopped|e.noIncome
		if e.Increase.turns != 0 {
			raised |= Just(e.Increase.at)
		}
		for home := range e.draw.All() {
			named[home]++
		}
		vacuums[e.Vacuum.at] += oneIf(e.Vacuum.turns != 0)
	}
	g.Equal("all, income, no income, increases and endings", []int{len(b.events), income, noIncome, increase, len(b.endings)}, "[50 13 13 20 4]")
	g.Equal("the regions that can rise", raised, b.candidates[na]|b.candidates[su]|b.candidates[ch]|b.candidates[we])
	g.Equal("the regions paid and stopped", []Places{paid, stopped}, []Places{b.regions, b.regions})
	if slices.Max(named[:])-slices.Min(named[:]) > 1 {
		t.Errorf("the homes are named %v times", named)
	}
	for at := range b.regions.All() {
		if n := vacuums[at]; n == 0 || (n >= 5) != b.volatile.Has(at) {
			t.Errorf("%s has %d vacuums", b.placeID(at), n)
		}
	}
}

func TestTheEventsThatTheRulebookShows(t *testing.T) {
	g := position(t, "na action")
	var printed []string
	for _, e := range NewGuide().Events {
		if e.Source == "printed" {
			printed = append(printed, strings.Join(e.Text, " "))
		}
	}
	g.Equal("the printed events", strings.Join(printed, "\n"), strings.Join([]string{
		"The game ends after turn 8, unless another such card follows. If that turn has passed, it ends with a growth turn now. " +
			"On turn 3 or 7: shuffle all other events back into the deck.",
		"Draw a card if you have a diplomat or agent in China. Income is paid now in Scandinavia and Australia. On turn 3, 4 or 5: a power vacuum opens in Taiwan.",
		"Draw a card for each of the Soviet Union and Western Europe in which you have a diplomat or agent. " +
			"On turn 3 or 6: Israel, if vital, becomes worth 6. On turn 4, 5 or 6: a power vacuum opens in Korea.",
		"Draw a card if you have a diplomat or agent in China. On turn 1 or 5: India, if vital, becomes worth 6. On turn 5 or 6: a power vacuum opens in the Congo.",
	}, "\n"))
}
