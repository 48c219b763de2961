package content

import (
	"fmt"
	"io/fs"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"brinkmanship/engine/rules"
)

var fruitGame = fstest.MapFS{
	"content/a.toml": {Data: []byte("rounds = 3\n\n# Orchard fruit.\n[[fruit]]\nid = 'apple'\nname = 'Apple'\nworth = 1\nlike = ['pear']\n")},
	"content/b.toml": {Data: []byte("odds = [1, 2]\n[[fruit]]\nid = 'pear'\nname = 'Pear'\nworth = 2\n")},
}

type fruit struct {
	ID, Name string
	Worth    int8 `range:"0..9"`
	Like     []string
	Ripe     bool
}

type basket struct {
	Rounds int
	Odds   [2]int
	Fruit  []fruit
}

func readBasket(folder fs.FS) (all basket, files *Files, err error) {
	files, err = Read(folder, func(f File) error {
		doc := basket{Rounds: all.Rounds, Odds: all.Odds}
		f.Decode(&doc)
		all.Rounds, all.Odds = doc.Rounds, doc.Odds
		return Gather(f, "fruit", &all.Fruit, doc.Fruit, func(e fruit) string { return e.ID })
	})
	if err != nil {
		return all, nil, err
	}
	return all, files, files.Link()
}

func openBasket(text string) (basket, *Pack, error) {
	pack, err := OpenPack("my.toml", []byte(text), func(game string) (fs.FS, error) {
		_, err := rules.Lookup("game", game, []string{"fruit"}, func(s string) string { return s })
		return fruitGame, err
	})
	if err != nil {
		return basket{}, nil, err
	}
	all, _, err := readBasket(pack)
	return all, pack, pack.Blame(err)
}

const head = "pack.game = 'fruit'\n"

func TestAPackReplacesAddsAmendsAndRemoves(t *testing.T) {
	const apple, pear, fig = "{apple Apple 1 [pear] false}", "{pear Pear 2 [] false}", "[[fruit]]\nid = 'fig'\nname = 'Fig'\n"
	for _, c := range []struct{ pack, want, summary string }{
		{"", "3 [1 2] [" + apple + " " + pear + "]", "no changes"},
		{"rounds = 5\nodds = [7, 8]", "5 [7 8] [" + apple + " " + pear + "]", "rounds (replaced), odds (replaced)"},
		{fig, "3 [1 2] [" + apple + " " + pear + " {fig Fig 0 [] false}]", "fruit (1 added)"},
		{"[[fruit]]\nid = 'apple'\nname = 'Cox'", "3 [1 2] [{apple Cox 0 [] false} " + pear + "]", "fruit (1 replaced)"},
		{"[[fruit]]\nid = 'apple'\namend = true\nripe = true", "3 [1 2] [{apple Apple 1 [pear] true} " + pear + "]", "fruit (1 replaced)"},
		{"[[fruit]]\nid = 'apple'\nremove = true", "3 [1 2] [" + pear + "]", "fruit (1 removed)"},
		{"pack.replace = ['Fruit']\n" + fig + "[[fruit]]\nid = 'apple'\namend = true", "3 [1 2] [{fig Fig 0 [] false} " + apple + "]", "fruit (1 added, 1 removed)"},
		{"[[FRUIT]]\nId = ' Açaí Berry'\nNAME = ' Pear '\nworth = '4'\nlike = ['PEAR ', 'açaí berry']",
			"3 [1 2] [" + apple + " " + pear + " {acai-berry Pear 4 [pear acai-berry] false}]", "fruit (1 added)"},
	} {
		got, pack, err := openBasket(head + c.pack)
		if err != nil || fmt.Sprint(got) != "{"+c.want+"}" || pack.Summary() != c.summary {
			t.Errorf("%s\ngave %v, %v\nwant %s, %s", c.pack, got, err, c.want, c.summary)
		}
	}
}

func TestAnExportKeepsCommentsAndChangesNothing(t *testing.T) {
	text, err := Export(fruitGame, "fruit", "Fruit")
	if err != nil || !strings.Contains(text, "# Orchard fruit.\n[[fruit]]") {
		t.Fatal(text, err)
	}
	if _, pack, err := openBasket(text); err != nil || pack.Summary() != "no changes" {
		t.Errorf("%v\n%s", err, text)
	}
}

func TestABadPackIsRefusedWithItsPlaceAndCause(t *testing.T) {
	const fig = head + "[[fruit]]\nid = 'fig'\nname = 'Fig'\n"
	for pack, want := range map[string]string{
		" \n":                                                   "my.toml: not a pack: it is empty",
		"PK\x03\x04\x00\x00":                                    "my.toml: line 1 is not UTF-8 text",
		`{"format":1}`:                                          "my.toml: not a pack: it is JSON",
		`{\rtf1 pack}`:                                          "my.toml: not a pack: it is rich text",
		"[package]\nname = 'x'":                                 "my.toml: not a pack: it does not name its game",
		"\n[pack]\ngame = 'friut'":                              `my.toml:3: no game "friut"; did you mean "fruit"?`,
		head + "pack.x = 1\npack.format = 2":                    "my.toml:3: this pack is in format 2",
		head + "pack.replace = ['fruits']":                      `my.toml:2: replace: no kind of entry "fruits"; did you mean "fruit"?`,
		head + "ronds = 1":                                      `my.toml:2: unknown key "ronds"; did you mean "rounds"?`,
		head + "odds = [1]":                                     `my.toml:2: "odds" must be a list of 2, not a list of 1`,
		head + "[fruit]\nid = 'fig'":                            "my.toml:2: each fruit must start with [[fruit]]",
		head + "[[fruit]]\nname = 'Fig'":                        `my.toml:2: this fruit needs an "id"`,
		head + "[[fruit]]\nid = 'pear'":                         `my.toml:2: fruit "pear" needs a "name"; to keep the keys that it leaves out, add amend = true`,
		head + "[[fruit]]\nremove = true\nid = 'pera'":          `my.toml:4: no built-in fruit "pera"; did you mean "pear"?`,
		fig + "[[fruit]]\nid = 'FIG'\nname = 'Fig'":             `my.toml:5: fruit "fig" is already at line 2`,
		fig + "wroth = 1":                                       `my.toml:5: fruit "fig": unknown key "fruit.wroth"; did you mean "worth"?`,
		fig + "rounds = 1":                                      `my.toml:5: fruit "fig": unknown key "fruit.rounds"; it belongs at the top of the file`,
		fig + "worth = 1\nWorth = 2":                            `my.toml:6: "worth" is given twice`,
		fig + "worth = 10":                                      `my.toml:5: fruit "fig": "worth" must be a whole number from 0 to 9, not 10`,
		fig + "worth = 1.5":                                     `my.toml:5: fruit "fig": "worth" must be a whole number`,
		fig + "like = 'pear'":                                   `my.toml:5: fruit "fig": "like" must be a list in square brackets, not "pear"`,
		fig + "like = [\n'''a\n]''', # ]\n true]":               `my.toml:8: fruit "fig": "like" must be words in quotes, not true`,
		fig + "ripe = 'maybe'":                                  `my.toml:5: fruit "fig": "ripe" must be true or false`,
		fig + "like = ['pe":                                     "is the file cut off",
		fig + "like = [“pear”]":                                 "use straight quotes",
		fig + `like = ["\u001b[2J"]`:                            `my.toml:5: "like" holds a control character: "\x1b[2J"`,
		fig + "like = ['{die:9|x}']":                            `my.toml:5: "like" cannot hold curly brackets`,
		fig + "[[plate]]\nid = 'fog'":                           `my.toml:5: plate: no space "fog"; did you mean "fig"?`,
		fig + "[[plate]]\nid = 'fig'\nlatitude = 1":             `my.toml:5: plate "fig" needs both`,
		head + "pack.title = '" + strings.Repeat("é", 81) + "'": `my.toml:2: "title" is 81 characters long, and the limit is 80`,
	} {
		if _, _, err := openBasket(pack); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v\nwant %s", pack, err, want)
		}
	}
}

// allocated is the memory that a function asks for in all, which also stands for its work.
func allocated(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestPastItsLimitsAPackIsRefusedInLittleMemory(t *testing.T) {
	const many = 400_000
	var lists strings.Builder
	for i := range 400 {
		fmt.Fprintf(&lists, "a%d = [%s]\n", i, strings.Repeat("1,", 1999))
	}
	for pack, want := range map[string]string{
		strings.Repeat("#", MaxPack):               "larger than the limit of 2 MB",
		"a = " + strings.Repeat("[", many):         "nested deeper than the limit of 12",
		"a = " + strings.Repeat("{a=", many):       "nested deeper than the limit of 12",
		strings.Repeat("a.", many) + "a = 1":       "nested deeper than the limit of 12",
		"[" + strings.Repeat("a.", many) + "a]":    "nested deeper than the limit of 12",
		"a = [" + strings.Repeat("1,", many) + "]": "longer than the limit of 2000",
		strings.Repeat("[[a]]\n", many/2):          "longer than the limit of 2000",
		strings.Repeat("a", many) + " = 1":         "a key is longer than the limit of 100",
		lists.String():                             "more than the limit of 100000 values",
	} {
		var err error
		if used := allocated(func() { _, _, err = openBasket(head + pack) }); err == nil || !strings.Contains(err.Error(), want) || used > 32<<20 {
			t.Errorf("%.30s gave %v in %d bytes, want %s", pack, err, used, want)
		}
	}
}

func packOf(entries int) string {
	text := []byte(head)
	for i := range entries {
		text = fmt.Appendf(text, "[[fruit]]\nid = 'f%d'\nname = 'Fruit'\nworth = 3\nlike = ['Pear']\n", i)
	}
	return string(text)
}

func BenchmarkPack(b *testing.B) {
	for _, entries := range []int{190, 1900} {
		b.Run(fmt.Sprint(entries), func(b *testing.B) {
			b.ReportAllocs()
			for text := packOf(entries); b.Loop(); {
				if _, _, err := openBasket(text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestTenTimesThePackTakesTenTimesTheMemory(t *testing.T) {
	cost := func(entries int) uint64 {
		text := packOf(entries)
		return allocated(func() {
			if all, _, err := openBasket(text); err != nil || len(all.Fruit) != entries+2 {
				t.Fatal(len(all.Fruit), err)
			}
		})
	}
	if usual, large := cost(190), cost(1900); large > 13*usual {
		t.Errorf("%d bytes, then %d", usual, large)
	}
}

func TestLoopFindsTheChain(t *testing.T) {
	edges := [][]int{{1, 2}, {2}, {3}, {}}
	if loop := Loop(4, func(i int) []int { return edges[i] }); loop != nil {
		t.Errorf("two ways to one end are no loop: %v", loop)
	}
	edges[3] = []int{1}
	if loop := Loop(4, func(i int) []int { return edges[i] }); fmt.Sprint(loop) != "[1 2 3 1]" {
		t.Error(loop)
	}
}

func TestADamagedSaveThatHoldsAPackIsNotTakenForOne(t *testing.T) {
	const save = `{"format":2,"game":"fruit","pack":"pack.game = \"fruit\"\n"}`
	for text, want := range map[string]bool{save: false, "// mine\n" + save: false, "```json\n" + save + "\n```": false, `pack.game = "fruit"`: true} {
		if isPack, clear := IsPack([]byte(text)); isPack != want || !clear {
			t.Errorf("%q is a pack: %t; that is clear: %t", text, isPack, clear)
		}
	}
}
