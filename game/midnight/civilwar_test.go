package midnight

import "testing"

func TestTheWarInEstonia(t *testing.T) {
	g := setUp(t, "estonia: ussr 1, war 2, army ussr, ussr-investment 1, trade 1")
	g.run("fight estonia")
	g.roll(3, 4, 4, 2, 6)
	g.want("estonia: ussr 1, occupied, trade 1", "ussr: unrest 1, progress 2")
	g.Equal("the Soviet armies in the pool", g.sides[USSR].armies, 3)
	g.Logged("[3] [4] [4] +2: 2 hits", "[2] [6]: 1 hit")
}

func TestWarsAreFoughtOnTheSecondCivilWarCard(t *testing.T) {
	g := setUp(t, "iran: war 1, destroyed 1", "greece: war 1, destroyed 1")
	g.draw("civil-war")
	g.roll(3)
	g.want("iran: war 1, destroyed 1", "war-cards 1")
	g.draw("civil-war")
	g.roll(6, 1, 1, 1, 6, 1, 1, 1)
	g.want("iran: usa 1, unrest 1, destroyed 1", "greece: usa 1, unrest 1, destroyed 1", "usa: progress 2")
}

func TestWhoGovernsInACivilWar(t *testing.T) {
	for pieces, p := range map[string]Power{
		"communist, usa 1": USSR, "democratic, ussr 1": USA, "authoritarian, ussr 1": USSR, "authoritarian, usa 1": USA, "authoritarian": USA,
	} {
		g := setUp(t, "iran: war 1, "+pieces)
		g.Equal("the government's side with "+pieces, g.defender(g.place("iran")), p)
	}
}

func TestWarDiceAndModifiers(t *testing.T) {
	for _, c := range []struct {
		pieces             string
		government, rebels []int
		log                [2]string
	}{
		{"war 2, usa-spies 2, ussr-spent 1", []int{5, 4}, []int{4, 4}, [2]string{"+1: 1 hit", "+1: 0 hits"}},
		{"war 3", []int{5, 5}, []int{4, 5}, [2]string{"[5]: 0 hits", "+1: 1 hit"}},
		{"war 3, usa-investment 4, usa-spies 1", []int{2, 3}, []int{1, 1}, [2]string{"+3: 1 hit", "+1: 0 hits"}},
		{"war 3, army usa, french-army", []int{4, 4, 3, 3}, []int{1, 1}, [2]string{"[3] +2: 2 hits", "+1: 0 hits"}},
		{"war 1, army ussr, ussr-investment 1", []int{1, 1}, []int{3, 3, 4}, [2]string{"[1]: 0 hits", "[4] +2: 1 hit"}},
	} {
		t.Run(c.pieces, func(t *testing.T) {
			g := setUp(t, "iran: usa 1, "+c.pieces)
			g.run("fight iran")
			g.roll(append(c.government, c.rebels...)...)
			g.Logged("for the government", c.log[0], "for the rebels", c.log[1])
			g.Equal("the investment left", g.at(g.place("iran")).Investment, 0)
		})
	}
}

func TestHowARoundEnds(t *testing.T) {
	for _, c := range []struct {
		name, id, before string
		dice             []int
		after, also      string
	}{
		{"no hits add a marker", "iran", "war 1", []int{1, 1, 1, 1}, "war 2", ""},
		{"but never a fourth", "iran", "war 3", []int{1, 1, 1, 1}, "war 3", ""},
		{"a hit removes one", "iran", "war 3", []int{6, 1, 1, 1}, "war 2", ""},
		{"the government wins first", "iran", "war 1", []int{6, 1, 6, 6}, "usa 1, unrest 1", "usa: progress 1, unrest 0"},
		{"it keeps its cubes and occupation", "iran", "usa 2, occupied, war 1", []int{6, 1, 1, 1}, "usa 2, occupied", ""},
		{"it clears enemy cubes", "turkey", "ussr 2, war 1", []int{6, 1, 1, 1}, "usa 1, unrest 1", ""},
		{"the French occupy, for no extra progress", "iran", "usa 1, war 1, french-army", []int{5, 1, 1, 1, 1}, "usa 1, occupied", "usa: progress 1"},
		{"one rebel hit wins", "iran", "war 2", []int{6, 1, 6, 1}, "ussr 1, unrest 1", "ussr: progress 1"},
		{"rebels flip the cubes and lift the disc and occupation", "iran", "democratic, usa 2, occupied, war 1", []int{1, 1, 6, 1}, "authoritarian, ussr 2, unrest 1", ""},
		{"a printed government turns authoritarian", "turkey", "usa 1, war 1", []int{1, 1, 6, 1}, "authoritarian, ussr 1, unrest 1", ""},
		{"a rebel army occupies", "iran", "usa 1, war 1, army ussr", []int{1, 1, 5, 1, 1}, "ussr 1, occupied", "ussr: progress 2"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := setUp(t, c.id+": "+c.before)
			g.run("fight " + c.id)
			g.roll(c.dice...)
			g.want(c.id+": "+c.after, c.also)
			g.asks(Neither, "draw")
		})
	}
}

func TestAWonWarCountsTheCountryAgain(t *testing.T) {
	g := setUp(t, "israel: usa 1, war 1")
	g.run("fight israel")
	g.roll(6, 1, 1, 1)
	g.want("usa: progress 2")
}
