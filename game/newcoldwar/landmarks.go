package newcoldwar

import (
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// landmark is the side that a country really stood on at the end of a game turn. A game
// parts from it only if the other bloc holds the country then.
type landmark struct {
	turn    int
	country string
	bloc    Bloc
	// ours says what happened in our world. In here, % stands for the power that holds the country in the game.
	ours, here string
}

var landmarks = []landmark{
	{3, "poland", Blue, "Poland joined NATO in 1999.", "% holds Poland in 1999."},
	{3, "belarus", Red, "Belarus signed a treaty of union with Russia in 1999.", "% holds Belarus in 1999."},
	{3, "cuba", Red, "Cuba outlasted the loss of Soviet aid, and stayed communist.", "% holds Cuba in 1999."},
	{3, "taiwan", Blue, "American carriers stood by Taiwan during the missile tests of 1996.", "% holds Taiwan in 1999."},
	{3, "mexico", Blue, "Mexico joined a free trade area with the US and Canada in 1994.", "% holds Mexico in 1999."},
	{3, "egypt", Blue, "Egypt was among the largest recipients of American aid.", "% holds Egypt in 1999."},
	{3, "saudi-arabia", Blue, "American forces stayed in Saudi Arabia after the Gulf War.", "% holds Saudi Arabia in 1999."},
	{3, "turkey", Blue, "Turkey, a member of NATO, became a candidate for the EU in 1999.", "% holds Turkey in 1999."},
	{6, "baltics", Blue, "The Baltic states joined NATO and the EU in 2004.", "% holds the Baltic Republics in 2009."},
	{6, "iraq", Blue, "A coalition led by the US occupied Iraq in 2003.", "% holds Iraq in 2009."},
	{6, "afghanistan", Blue, "American and allied troops entered Afghanistan in 2001.", "% holds Afghanistan in 2009."},
	{6, "venezuela", Red, "Venezuela under Chávez bought Russian arms and borrowed from China.", "% holds Venezuela in 2009."},
	{6, "colombia", Blue, "The US financed Colombia's war on drugs and guerrillas from 2000.", "% holds Colombia in 2009."},
	{6, "north-korea", Red, "North Korea tested a bomb in 2006, and depended on China.", "% holds North Korea in 2009."},
	{6, "iran", Red, "Iran bought its reactor from Russia, and faced Western sanctions.", "% holds Iran in 2009."},
	{9, "ukraine", Blue, "Ukraine lost Crimea in 2014, and signed an association agreement with the EU.", "% holds Ukraine in 2019."},
	{9, "syria", Red, "Russia's air force went to the aid of Syria's government in 2015.", "% holds Syria in 2019."},
	{9, "pakistan", Red, "China began a corridor of roads, ports and power stations through Pakistan in 2015.", "% holds Pakistan in 2019."},
	{9, "kazakhstan", Red, "Kazakhstan was a founder of the Eurasian Economic Union in 2015.", "% holds Kazakhstan in 2019."},
	{9, "japan", Blue, "Japan remained America's closest ally in Asia.", "% holds Japan in 2019."},
	{9, "south-korea", Blue, "South Korea took in an American missile defence system in 2017.", "% holds South Korea in 2019."},
	{9, "israel", Blue, "The US moved its embassy in Israel to Jerusalem in 2018.", "% holds Israel in 2019."},
}

// departures judges the landmarks of the turn that is ending, or else of the one before.
func (v *View) departures() (departures []rules.Departure) {
	const afterActions = 4
	ended := v.Turn - int(oneIf(v.Round < afterActions))
	for _, l := range landmarks {
		for _, p := range Powers {
			holds := func(c CountryView) bool { return c.ID == l.country && c.Holder == p.ID() }
			if l.turn == ended && p.Bloc() != l.bloc && slices.ContainsFunc(v.Countries, holds) {
				departures = append(departures, rules.Departure{Turn: ended, Here: words.Capital(strings.Replace(l.here, "%", p.name(), 1)), Ours: l.ours})
			}
		}
	}
	return departures
}
