package game

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"brinkmanship/engine/content"
	"brinkmanship/game/midnight"
	"brinkmanship/game/newcoldwar"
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

func TestEffectsTakeNamesAsTheScreenShowsThem(t *testing.T) {
	for id, c := range map[string]struct{ card, named, plain, misspelt, advice string }{
		"midnight": {
			"tito", "unrest United Kingdom +1\ninfluence ussr Saudi Arabia\nif tech Soviet Union Atomic Bomb\n  each W Germany, the Middle East not-occupied\n    coup it",
			"unrest uk +1\ninfluence ussr saudi-arabia\nif tech ussr atomic-bomb\n  each west-germany,middle-east not-occupied\n    coup it",
			"unrest Unted Kingdom +1", `no place "Unted Kingdom"; did you mean "United Kingdom"?`,
		},
		"newcoldwar": {
			"new-silk-road", "pick 1 South Africa, Czechia, Dom. Rep. only rival\n  take it\nblock Xi Jinping",
			"pick 1 south-africa czech-republic dominican-republic only rival\n  take it\nblock xi-jinping",
			"take South Afrika", `did you mean "South Africa"?`,
		},
	} {
		load := func(effects string) (Entry, error) {
			return loadPack("my.toml", []byte("pack.game = '"+id+"'\n[[card]]\nid = '"+c.card+"'\namend = true\neffects = '''\n"+effects+"'''"))
		}
		guide := func(e Entry) any {
			if id == "midnight" {
				return midnight.GuideOf(e.Game)
			}
			return newcoldwar.GuideOf(e.Game)
		}
		if !reflect.DeepEqual(guide(must(load(c.named))(t)), guide(must(load(c.plain))(t))) {
			t.Errorf("%s\nreads otherwise than\n%s", c.named, c.plain)
		}
		if _, err := load(c.misspelt); err == nil || !strings.Contains(err.Error(), c.advice) {
			t.Errorf("%s gave %v, want %s", c.misspelt, err, c.advice)
		}
	}
}
