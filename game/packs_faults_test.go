package game

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"brinkmanship/engine/content"
)

// In each pack, a line that is at fault ends with a comment that gives a part of its message.
var faultyPacks = []string{`pack.game = "midnight"
pack.titel = "Mine" # did you mean "title"?
naval-end = 40 # from 1 to 10
[[country]]
id = "egypt"
amend = true
oil = lots # bad TOML
land = ["Libia", "Sudan"] # did you mean "libya"?
[[country]] # it cannot be removed without a change to the built-in
id = "cuba"
remove = true
[[card]]
id = "derg"
name = "The Derg"
turns = 7 # a list in square brackets
fate = "gone" # choose from: cycle, remove, supply
colour = "red" # the keys here are: id, name, side
effects = """
unrest etiopia +2 # no country "etiopia"
roll
  on 1-7 # faces of a die
    unrest etiopia +2 # no country "etiopia"
  on 6
    explode iran # no effect "explode"
"""
[[card]]
id = "sues-crisis" # did you mean "suez-crisis"?
remove = true
[[plate]]
id = "sudan"
territories = ["Etiopia"] # did you mean "Ethiopia"?
`, `pack.game = "newcoldwar"
[[country]]
id = "ghana"
name = "Ghana"
region = "afrika" # did you mean "africa"?
value = 7 # from 1 to 3
blue = 2
red = 2
[[card]]
id = "jubilee"
name = "Jubilee"
decade = 2
ops = 9 # from 1 to 4
effects = """
pick 1 ghana nigria # did you mean "nigeria"?
  take it
vp many # a number is needed
"""
`, `pack.game = "coldwar"
[[region]]
id = "venezuela"
amend = true
value = 12 # from 1 to 9
adjacent = ["Brasil"] # did you mean "brazil"?
[[event]]
id = "boom"
name = "Boom"
incom = ["venezuela"] # did you mean "income"
`}

func TestAllOfAPacksFaultsAreReportedAtOnceAtItsOwnLines(t *testing.T) {
	for _, annotated := range faultyPacks {
		var pack, places, causes []string
		for i, line := range strings.Split(annotated, "\n") {
			line, cause, faulty := strings.Cut(line, " # ")
			if pack = append(pack, line); faulty {
				places, causes = append(places, "my.toml:"+strconv.Itoa(i+1)+": "), append(causes, cause)
			}
		}
		_, err := OpenPack("my.toml", []byte(strings.Join(pack, "\n")))
		problems := content.Problems(err)
		if len(problems) != len(places) {
			t.Errorf("want faults at %v, and got:\n%v", places, err)
			continue
		}
		for i, p := range problems {
			if !strings.HasPrefix(p.Message, places[i]) || !strings.Contains(p.Message, causes[i]) {
				t.Errorf("%s\nwant %s…%s", p.Message, places[i], causes[i])
			}
		}
	}
}

func TestABuiltInScenarioMakesDoWithFewerFactories(t *testing.T) {
	must(loadPack("my.toml", []byte("pack.game = 'midnight'\n[[country]]\nid = 'italy'\namend = true\nfactories = [3]")))(t)
}

func TestNamesWorkAsTheScreenShowsThem(t *testing.T) {
	for _, pair := range [][2]string{
		{"midnight'\n[[country]]\nid = 'France'\namend = true\nland = ['United Kingdom', 'W. Germany']", "midnight'\n[[country]]\nid = 'france'\namend = true\nland = ['uk', 'west-germany']"},
		{"midnight'\n[[country]]\nid = 'United Kingdom'\namend = true\noil = 2", "midnight'\n[[country]]\nid = 'uk'\namend = true\noil = 2"},
		{"coldwar'\n[[sea]]\nid = 'bay'\nname = 'Bay'\nadjacent = ['The West Indies']", "coldwar'\n[[sea]]\nid = 'bay'\nname = 'Bay'\nadjacent = ['west-indies']\nsource = 'pack'"},
	} {
		var hashes []string
		for _, pack := range pair {
			hashes = append(hashes, must(loadPack("my.toml", []byte("pack.game = '"+pack)))(t).ContentHash())
		}
		if len(slices.Compact(hashes)) != 1 {
			t.Errorf("%s\nreads otherwise than\n%s", pair[0], pair[1])
		}
	}
}
