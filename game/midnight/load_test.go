package midnight

import (
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

func loadPack(text string) (*board, error) {
	pack, err := content.OpenPack("my.toml", []byte("pack.game = 'midnight'\n"+text), func(string) (fs.FS, error) { return embedded, nil })
	if err != nil {
		return nil, err
	}
	b, err := load(pack)
	if err != nil {
		return nil, pack.Blame(err)
	}
	return b, nil
}

// amended starts on line 2 of a pack, and its keys on line 5.
func amended(kind, id, keys string) string {
	return "[[" + kind + "]]\nid = '" + id + "'\namend = true\n" + keys + "\n"
}

// supplyCard starts on line 2 of a pack, and its effects on line 4.
func supplyCard(id, effects string) string {
	return "[[card]]\neffects = '''\n" + effects + "'''\nid = '" + id + "'\nname = 'X'\ncopies = 9\nfate = 'supply'\nsource = 'designed'\n"
}

func TestFaultsInAPackNameTheirLineAndCause(t *testing.T) {
	nested := ""
	for depth := range 12 {
		nested += strings.Repeat(" ", depth) + "random world\n"
	}
	for pack, want := range map[string]string{
		amended("country", "egypt", "land = [\n'libya',\n'sudaan']"):   `:7: country "egypt": no country "sudaan"; did you mean "sudan"?`,
		amended("country", "egypt", "land = ['egypt']"):                `country "egypt": "egypt" cannot link to itself`,
		amended("country", "egypt", "oil = -1"):                        `:5: country "egypt": "oil" must be a whole number from 0 to 9, not -1`,
		amended("country", "egypt", "homeland = 'usa'"):                `:5: country "egypt": "usa" already has a homeland`,
		amended("country", "egypt", "factories = [1,1,1,1,1,1,1,1]"):   `:5: country "egypt": "factories" must be a list of 0 to 7, not a list of 8`,
		"[[country]]\nid = 'home'\nname = 'Home'\nsource = 'designed'": `:3: country "home": "home" has another meaning`,
		"[[country]]\nid = 'cuba'\nremove = true":                      `:2: country "cuba": it cannot be removed without a change to the built-in country "usa"`,
		"[[card]]\nid = 'debt-money'\nremove = true":                   `: the rules need an entry that is gone: no card "debt-money"`,
		amended("card", "debt-money", "money = ''"):                    `:5: card "debt-money": the rules hand it out as money`,
		amended("tech", "icbm", "cost = 2"):                            `tech "icbm": its "lane" puts it on top of atomic-bomb`,
		amended("marker", "gaddafi", "place = 'it'"):                   `:5: marker "gaddafi": "it" must name countries`,
		amended("scenario", "cuba", "last-turn = 10"):                  `:5: scenario "cuba": "last-turn" must be from 1 to 9`,
		amended("scenario", "cuba", "victory = 'cube'"):                `:5: scenario "cuba": no kind of victory "cube"; did you mean "cuba"?`,
		amended("scenario", "cuba", "carried = ['nassa']"):             `:5: scenario "cuba": no card "nassa"; did you mean "nasa"?`,
		amended("scenario", "cuba", "area = 'africa'"):                 `:5: scenario "cuba": its "area" must hold both homelands`,
		amended("scenario", "cuba", "position.oilPrise = 1"):           `:5: scenario "cuba": unknown key "scenario.position.oilPrise"; did you mean "oilPrice"?`,
		amended("scenario", "cuba", "[scenario.position]\nturn = 4\nleader = 'reformer'\noilProduction = 0\ncountries.iran = { usa = 1, ussr = 1 }"): `:9: scenario "cuba": iran: only one side can have influence`,
		"nuclear = [{mad = 1}, {mad = 2}, {mad = 3}, {mad = 4}]":                                                                                     `:2: nuclear: it needs an odd number of boxes`,

		supplyCard("a", "coup iran\nunrest afrika +1"):                                `:5: card "a": "unrest afrika +1": no country "afrika"; did you mean "africa"?`,
		supplyCard("a", "choose usa\n option Go\n  pay usa\n option GO!\n  pay ussr"): `:7: card "a": "option GO!": another option has the same name`,
		supplyCard("a", "roll\n  on 1\n\tpay usa"):                                    `:6: card "a": "pay usa": its block depends on the width of a tab; indent with spaces or with tabs`,

		supplyCard("a", "add-card a"): `card "a": its effects would loop: a adds a`,
		supplyCard("a", "roll\n on 6\n  add-card b") + supplyCard("b", "add-card a"):         `card "a": its effects would loop: a adds b adds a`,
		amended("card", "oil-money", "money = 'oil-sale'"):                                   `its effects would loop: oil-money adds oil-money`,
		amended("tech", "probes", "reward = 'advance self probes 4'"):                        `tech "probes": its effects would loop`,
		amended("tech", "probes", "reward = 'add-card debt-money'"):                          `tech "probes": its effects would loop`,
		supplyCard("a", "each world\n each world\n  unrest it +1"):                           `more than the limit of 2000 steps`,
		supplyCard("a", "each world\n add-card b") + supplyCard("b", "each world\n coup it"): `more than the limit of 2000 steps`,
		supplyCard("a", nested+strings.Repeat(" ", 12)+"coup it"):                            `nested too deeply`,
	} {
		if _, err := loadPack(pack); err == nil || !strings.HasPrefix(err.Error(), "my.toml:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v\nwant %s", pack, err, want)
		}
	}
}

func TestLooselyTypedNamesReadLikeCleanOnes(t *testing.T) {
	var guides []*Guide
	for _, pack := range []string{`
[[country]]
id = "cote-divoire"
name = "Côte d'Ivoire"
region = "africa"
government = "authoritarian"
coup-limit = 4
objective = "usa"
sea = ["west-germany"]
source = "printed"
` + supplyCard("a", "choose usa\n  option Détente, at last\n    pick usa 1 cote-divoire,uk not-at-war\n      unrest it -1"), `
[[ Country ]]
ID = " Côte d'Ivoire "
Name = " Co` + "\u0302" + `te d'Ivoire"
Region = "AFRICA "
government = "Authoritarian"
coup_limit = "4"
objective = "USA"
sea = ["West  Germany"]
source = "Printed"
` + supplyCard("A", "Choose USA \n\n\tOPTION  Détente, at last\n\t\tPick  USA 1 Côte-d’Ivoire , UK Not-At-War\n\t\t\tunrest It −1")} {
		b, err := loadPack(pack)
		if err != nil {
			t.Fatal(err)
		}
		added := b.countries[len(b.countries)-1]
		if added.ID != "cote-divoire" || added.CoupLimit != 4 || !slices.Equal(b.placeIDs(added.adjacent), []string{"west-germany"}) {
			t.Errorf("the country is %+v", added)
		}
		guides = append(guides, b.guide())
	}
	if !reflect.DeepEqual(guides[0], guides[1]) {
		t.Error("the two packs read differently")
	}
}

func TestAPacksCardIsDrawnAndResolved(t *testing.T) {
	b, err := loadPack(amended("card", "tito", "effects = '''\nchoose usa\n option Détente\n  secret canada +1'''"))
	if err != nil {
		t.Fatal(err)
	}
	s, err := newGame(b).New(rules.Setup{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	canada, _ := b.place("canada")
	before := s.(*state).at(canada).Secrets
	for _, name := range []string{"draw tito", "choose detente"} {
		move, legal := rules.Find(s, name)
		for tries := 0; !legal && tries < 10; tries++ {
			routine, _ := s.Routine(rules.Orders{})
			s.Apply(routine, nil)
			move, legal = rules.Find(s, name)
		}
		if !legal {
			t.Fatalf("%q never came", name)
		}
		s.Apply(move, nil)
	}
	if got := s.(*state).at(canada).Secrets; got != before+1 {
		t.Errorf("Canada has %d secrets, and had %d", got, before)
	}
}
