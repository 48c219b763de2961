package newcoldwar

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"brinkmanship/engine/rules/ruletest"
)

// The reward tables of 2.1.2.1 and 2.1.3.2 have their headings reversed, so the printed
// columns are the EU's, the US's, Russia's and China's. In Europe China has none.
func printedRewards(eu, us, russia, china int8) [4]int8 { return [4]int8{us, eu, china, russia} }

func TestTheRegionsAsPrinted(t *testing.T) {
	g := setUp(t)
	var order []string
	for _, r := range g.board.regions {
		order = append(order, r.ID)
	}
	g.Equal("the order of scoring", order, "[europe middle-east central-america south-america africa asia south-east-asia]")
	for id, want := range map[string]struct {
		minimum, countries int
		reward             [4]int8
	}{
		"central-america": {4, 10, printedRewards(4, 2, 5, 7)}, "south-america": {4, 10, printedRewards(5, 5, 4, 7)},
		"europe": {5, 12, printedRewards(4, 8, 6, 0)}, "middle-east": {4, 10, printedRewards(8, 3, 3, 8)},
		"africa": {9, 23, printedRewards(3, 6, 5, 5)}, "asia": {4, 10, printedRewards(9, 5, 6, 4)},
		"south-east-asia": {3, 8, printedRewards(7, 4, 5, 2)},
	} {
		r := g.board.regions[g.regionNamed(id)]
		g.Equal(id, []any{r.Minimum, r.members.Len(), r.reward}, []any{want.minimum, want.countries, want.reward})
	}
}

func TestTheSubregionsAsPrinted(t *testing.T) {
	printed := map[string][4]int8{
		"cuba haiti dominican-republic":                 printedRewards(5, 5, 3, 7),
		"colombia ecuador peru bolivia":                 printedRewards(4, 3, 5, 7),
		"argentina uruguay chile":                       printedRewards(5, 4, 4, 6),
		"ukraine caucasus bulgaria romania":             printedRewards(7, 9, 5, 0),
		"saudi-arabia gulf-states iraq iran":            printedRewards(10, 5, 7, 12),
		"morocco algeria tunisia libya":                 printedRewards(3, 5, 6, 6),
		"mauritania mali niger chad sudan":              printedRewards(2, 3, 5, 5),
		"ethiopia somalia kenya":                        printedRewards(4, 4, 2, 2),
		"cameroon congo angola":                         printedRewards(3, 3, 3, 3),
		"kazakhstan afghanistan":                        printedRewards(9, 5, 1, 2),
		"pakistan india bangladesh":                     printedRewards(8, 4, 4, 3),
		"north-korea south-korea":                       printedRewards(8, 4, 4, 4),
		"taiwan philippines vietnam malaysia indonesia": printedRewards(9, 5, 5, 4),
	}
	g := setUp(t)
	g.Equal("the number of subregions", len(g.board.subregions), len(printed))
	for countries, reward := range printed {
		for _, p := range Powers {
			if reward[p] > 0 {
				g.bare(p.ID() + ": vp 0, countries " + countries).finishTurn()
				g.Equal(p.ID()+"'s reward for "+countries, g.powers[p].vp, reward[p])
			}
		}
	}
}

// 2.1.1
func TestTheFiveRegionalPowers(t *testing.T) {
	g := setUp(t)
	g.Equal("the regional powers", ruletest.AsWords(g.board.placeIDList(g.board.regionalPowers)), "[brazil,india,japan,mexico,south-africa]")
}

// 6.6 lists each bot's countries in order, with what they cost it.
func TestThePriorityTablesAsPrinted(t *testing.T) {
	g := setUp(t)
	for p, tables := range [4][3]string{
		China: {
			"north-korea 2 india 3 pakistan 2 bangladesh 1 afghanistan 1 kazakhstan 2 taiwan 2 south-korea 4 japan 4 australia 4",
			"laos 1 cambodia 1 myanmar 1 indonesia 2 vietnam 2 malaysia 2 philippines 3 thailand 2",
			"somalia 1 kenya 2 ethiopia 1 congo 1 cameroon 2 angola 2 south-africa 3 mozambique 2 botswana 2 ivory-coast 2 nigeria 2 libya 1 niger 1 chad 1 mauritania 1 sudan 1 mali 2",
		},
		EU: {
			"turkey 2 bulgaria 2 romania 2 hungary 3 czech-republic 3 balkans 2 baltics 3 poland 3 slovakia 3 caucasus 3 ukraine 3 belarus 3",
			"mali 1 mauritania 1 chad 1 niger 1 sudan 1 south-africa 2 algeria 2 morocco 2 tunisia 2 libya 2 senegal 2 congo 1 cameroon 2 angola 2 somalia 1 kenya 2 ethiopia 2",
			"brazil 2 argentina 2 uruguay 2 chile 3 colombia 2 ecuador 1 bolivia 1 peru 2 paraguay 2 venezuela 2",
		},
		Russia: {
			"brazil 2 venezuela 1 ecuador 1 bolivia 1 colombia 3 peru 2 paraguay 2 argentina 2 uruguay 2 chile 3",
			"iran 2 syria 1 jordan 2 iraq 1 yemen 1 lebanon 1 egypt 2 israel 4 saudi-arabia 4 gulf-states 4",
			"caucasus 2 ukraine 2 romania 2 bulgaria 2 belarus 2 baltics 3 balkans 2 turkey 3 hungary 4 poland 4 czech-republic 4 slovakia 4",
		},
		US: {
			"israel 3 saudi-arabia 3 gulf-states 3 jordan 2 egypt 2 iraq 1 yemen 1 iran 3 lebanon 1 syria 2",
			"mexico 2 panama 2 dominican-republic 2 haiti 1 cuba 3 guatemala 1 el-salvador 1 honduras 1 costa-rica 2 nicaragua 2",
			"japan 3 south-korea 3 australia 3 india 3 pakistan 2 bangladesh 1 taiwan 2 north-korea 3 afghanistan 2 kazakhstan 3",
		},
	} {
		for i, want := range tables {
			var words []string
			for _, c := range g.board.printed[p].priorities[i] {
				words = append(words, g.board.countries[c].ID, strconv.Itoa(int(g.cost(Power(p).Bloc(), c))))
			}
			g.Equal("a table of "+Power(p).name(), strings.Join(words, " "), want)
		}
	}
}

// 6.7 lists every orbit of the US and of Russia that lies outside its bot's regions.
func TestTheOtherOrbitsAsPrinted(t *testing.T) {
	g := setUp(t)
	for p, ids := range map[Power]string{US: "south-africa turkey colombia philippines", Russia: "cuba libya kazakhstan vietnam nicaragua ethiopia afghanistan"} {
		elsewhere := slices.DeleteFunc(g.board.placeIDList(g.orbits[p]), func(id string) bool {
			return g.targetRegions(p).Has(g.board.countries[g.placeNamed(id)].region)
		})
		g.Equal("the other orbits of "+p.name(), ruletest.AsWords(elsewhere), ruletest.AsWords(strings.Fields(ids)))
		g.Equal("their order", g.board.printed[p].Orbits, strings.Fields(ids))
	}
}
