package checkup

import (
	"slices"

	"brinkmanship/game/midnight"
)

// landmark is something that really happened. It counts in a game that began no later than its
// first turn and lasted to the end of the turn at which it is judged.
type landmark struct {
	id, title      string
	begins, judged int8
	country        string
	happened       test
}

type test func(world) bool

const hungaryHeld = "hungary-1956"

var landmarks = []landmark{
	{"china-1949", "China is communist in 1951", 1, 1, "china", onTheMap("china-1949")},
	{"tito", "Yugoslavia has left the Soviet bloc by 1951", 1, 1, "yugoslavia", onTheMap("tito")},
	{"berlin-blockade", "The USSR blockades Berlin", 1, 1, "west-germany", chose("berlin-blockade close-the-roads")},
	{"greece", "Greece is not in the Soviet camp in 1956", 1, 2, "greece", onTheMap("greece")},
	{"korea", "The USA keeps troops in Korea", 2, 2, "south-korea", chose("korean-war send-troops")},
	{"mossadegh", "The USA backs the coup against Mossadegh", 2, 2, "iran", chose("mossadegh back-a-coup")},
	{hungaryHeld, "Hungary is communist in 1961", 3, 3, "hungary", onTheMap(hungaryHeld)},
	{"suez", "The USA forces its allies out of Suez", 3, 3, "egypt", chose("suez-crisis force-the-allies-out")},
	{"castro", "Cuba is communist in 1961", 1, 3, "cuba", onTheMap("castro")},
	{"berlin-wall", "The Berlin Wall is built", 4, 4, "east-germany", chose("berlin-wall build-the-wall")},
	{"missile-crisis", "The USSR ships missiles to Cuba", 4, 4, "cuba", chose("missile-crisis ship-the-missiles")},
	{"algeria", "Algeria is free of occupation and of the French army in 1966", 3, 4, "algeria", onTheMap("algeria")},
	{"sino-soviet-split", "China has left the Soviet camp by 1966", 4, 4, "china", onTheMap("sino-soviet-split")},
	{"prague-spring", "The Prague Spring is crushed", 5, 5, "hungary", chose("prague-spring invade")},
	{"moon", "The USA has landed on the Moon by 1976", 5, 6, "usa", onTheMap("moon")},
	{"nixon-in-china", "A US president goes to Beijing by 1976", 6, 6, "china", chose("us-china-relations go-to-beijing")},
	{"saigon", "Vietnam is communist in 1981", 7, 7, "vietnam", onTheMap("saigon")},
	{"afghanistan", "The Soviet army goes into Afghanistan", 7, 7, "afghanistan", chose("afghanistan send-the-army")},
	{"spain", "Spain is a democracy in 1981", 6, 7, "spain", onTheMap("spain")},
	{"wall-falls", "The USSR has lost East Germany by 1991", 9, 9, "east-germany", onTheMap("wall-falls")},
}

func (l landmark) wanted() string {
	if l.id == hungaryHeld {
		return "60% or more"
	}
	return "over 50%"
}

// world is the position at the end of a turn, and the options chosen up to it.
type world struct {
	*midnight.View
	chosen map[string]bool
}

func (w world) inPlay(id string) bool {
	return slices.ContainsFunc(w.Countries, func(c midnight.CountryView) bool { return c.ID == id && c.InPlay })
}

func chose(option string) test {
	return func(w world) bool { return w.chosen[option] }
}

// onTheMap is the test of a landmark that the game's epilogue judges too.
func onTheMap(id string) test {
	return func(w world) bool { return w.AsInHistory(id) }
}
