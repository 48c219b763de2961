package midnight

import (
	"slices"
	"strings"

	"brinkmanship/engine/rules"
)

// landmark is something that really was so at the end of a game turn.
type landmark struct {
	id      string
	turn    int
	country string
	holds   func(*View, *CountryView) bool
	// ours says what happened in our world, and here what is so in a game where it does not hold.
	// In here, % stands for the country's government.
	ours, here string
}

var landmarks = []landmark{
	{"china-1949", 1, "china", governed(Communist), "Mao's communists took all of mainland China in 1949.", "China is % in 1951."},
	{"tito", 1, "yugoslavia", outsideSovietCamp, "Yugoslavia was cast out of the Soviet bloc in 1948.", "Yugoslavia stays in the Soviet camp."},
	{"greece", 2, "greece", outsideSovietCamp, "The communists lost the Greek civil war, and Greece joined NATO in 1952.", "Greece is in the Soviet camp in 1956."},
	{"south-korea", 2, "south-korea", outsideSovietCamp, "South Korea survived the war of 1950 to 1953 as an American ally.", "South Korea is in the Soviet camp in 1956."},
	{"west-germany", 2, "west-germany", outsideSovietCamp, "West Germany joined NATO in 1955.", "West Germany leans to Moscow in 1956."},
	{"hungary-1956", 3, "hungary", governed(Communist), "Soviet troops crushed the Hungarian rising of 1956.", "Hungary is % in 1961."},
	{"castro", 3, "cuba", governed(Communist), "Castro took Havana in 1959, and turned to Moscow.", "Cuba is % in 1961."},
	{"algeria", 4, "algeria", independent, "Algeria won its independence in 1962.", "Algeria is still under foreign troops in 1966."},
	{"sino-soviet-split", 4, "china", outsideSovietCamp, "China broke with Moscow in the early 1960s.", "China is in the Soviet camp in 1966."},
	{"cuban-missiles", 4, "cuba", withoutSovietNukes, "The Soviet missiles left Cuba in November 1962.", "Soviet missiles stand in Cuba in 1966."},
	{"east-germany", 5, "east-germany", governed(Communist), "The Wall kept East Germany communist from 1961 to 1989.", "East Germany is % in 1971."},
	{"moon", 6, "usa", usaHas("moon-landing"), "Americans walked on the Moon in 1969.", "No American has reached the Moon by 1976."},
	{"saigon", 7, "vietnam", governed(Communist), "Saigon fell in 1975, and Vietnam was united under the communists.", "Vietnam is % in 1981."},
	{"spain", 7, "spain", governed(Democratic), "Spain held free elections in 1977.", "Spain is % in 1981."},
	{"shah", 7, "iran", outsideUSCamp, "The Shah, America's ally, fled Iran in 1979.", "Iran is still America's friend in 1981."},
	{"argentina", 8, "argentina", governed(Democratic), "Argentina's junta gave way to an elected president in 1983.", "Argentina is % in 1986."},
	{"wall-falls", 9, "east-germany", freeOfSovietControl, "The Wall opened in 1989, and Germany was united a year later.", "Moscow still holds East Germany in 1991."},
	{"hungary-1989", 9, "hungary", freeOfSovietControl, "Hungary opened its border in 1989, and voted freely in 1990.", "Moscow still holds Hungary in 1991."},
}

func governed(r Regime) func(*View, *CountryView) bool {
	return func(_ *View, c *CountryView) bool { return c.Government == regimeIDs[r] }
}

func usaHas(tech string) func(*View, *CountryView) bool {
	return func(v *View, _ *CountryView) bool {
		return !slices.ContainsFunc(v.Techs, func(t TechView) bool { return t.ID == tech && !t.Done[USA] })
	}
}

func outsideSovietCamp(_ *View, c *CountryView) bool   { return c.Influence[USSR] == 0 }
func outsideUSCamp(_ *View, c *CountryView) bool       { return c.Influence[USA] == 0 }
func freeOfSovietControl(_ *View, c *CountryView) bool { return c.Controller != USSR.ID() }
func withoutSovietNukes(_ *View, c *CountryView) bool  { return c.Nukes[USSR] == 0 }
func independent(_ *View, c *CountryView) bool         { return !c.Occupied && !c.FrenchArmy }

// countryInPlay is nil for one that the scenario or a pack leaves out.
func (v *View) countryInPlay(id string) *CountryView {
	if i := slices.IndexFunc(v.Countries, func(c CountryView) bool { return c.ID == id && c.InPlay }); i >= 0 {
		return &v.Countries[i]
	}
	return nil
}

// AsInHistory reports whether the landmark with this id holds in the position.
func (v *View) AsInHistory(id string) bool {
	return slices.ContainsFunc(landmarks, func(l landmark) bool {
		c := v.countryInPlay(l.country)
		return l.id == id && c != nil && l.holds(v, c)
	})
}

// departures judges the landmarks of the turn that is ending, or else of the one before.
func (v *View) departures() (departures []rules.Departure) {
	ended := v.Turn - int(oneIf(!v.EndOfTurn))
	for _, l := range landmarks {
		if c := v.countryInPlay(l.country); l.turn == ended && c != nil && !l.holds(v, c) {
			departures = append(departures, rules.Departure{Turn: ended, Here: strings.Replace(l.here, "%", c.Government, 1), Ours: l.ours})
		}
	}
	return departures
}
