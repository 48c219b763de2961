package game

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/conformance"
	"brinkmanship/engine/words"
	"brinkmanship/game/coldwar"
	"brinkmanship/game/midnight"
	"brinkmanship/game/newcoldwar"
)

// guides word all of a game's content, as its table does.
var guides = map[string]func(rules.Game){
	"midnight":   func(g rules.Game) { midnight.GuideOf(g) },
	"coldwar":    func(g rules.Game) { coldwar.GuideOf(g) },
	"newcoldwar": func(g rules.Game) { newcoldwar.GuideOf(g) },
}

// playsOnOrIsRefused skips the trial games of OpenPack, as a save's pack does, so
// that only the game's own checks stand between the pack and play.
func playsOnOrIsRefused(t *testing.T, data []byte, seed uint64) {
	defer func() {
		if t.Failed() {
			t.Logf("the pack:\n%s", data)
		}
	}()
	entry, err := loadPack("fuzz.toml", data)
	if err != nil {
		if message := err.Error(); !strings.HasPrefix(message, "fuzz.toml:") || words.Plain(message) != message || strings.Contains(message, "broke down") {
			t.Fatalf("refused with %q", message)
		}
		return
	}
	guides[entry.Info().ID](entry.Game)
	scenarios := entry.Info().Scenarios
	for _, scenario := range scenarios {
		if err := rehearse(entry.Game, scenario.ID); err != nil {
			t.Fatalf("%s: %v", scenario.ID, err)
		}
	}
	setup := rules.Setup{Scenario: scenarios[seed%uint64(len(scenarios))].ID}
	if failure := (conformance.Trial{Game: entry.Game, Setup: setup, Seed: seed, Stride: 300}).Check(); failure != nil {
		t.Fatal(failure)
	}
	playOn(t, must(match.New(entry.Game, rules.Config{Setup: setup, Seed: seed}))(t), entry.Bots[seed%uint64(len(entry.Bots))], 30)
}

func FuzzPack(f *testing.F) {
	for _, entry := range All() {
		f.Add(keptPack(f, entry), uint64(0))
	}
	shrinkBriefly(f)
	f.Fuzz(playsOnOrIsRefused)
}

// shrinkBriefly changes the default of -fuzzminimizetime. Go would spend a minute on
// shrinking each input that reaches new code, which at first is nearly every one.
func shrinkBriefly(f *testing.F) {
	if limit := flag.Lookup("test.fuzzminimizetime"); limit.Value.String() == limit.DefValue {
		if err := limit.Value.Set("1x"); err != nil {
			f.Fatal(err)
		}
	}
}

var token = regexp.MustCompile(`[+-]?[\w-]+`)

// Changed bytes seldom get past the syntax, so this makes an editor's mistakes
// instead: in one part of an export, it swaps words, numbers and lines.
func FuzzPackEdits(f *testing.F) {
	var exports [][]string
	for _, entry := range All() {
		exports = append(exports, strings.Split(strings.ReplaceAll(must(entry.Export())(f), "\n[[", "\n\x00[["), "\x00"))
	}
	for seed := range uint64(6 * len(exports)) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		which, rng := seed%uint64(len(exports)), rules.Stream(seed, 0)
		pick := func(from []string) string { return from[rng.IntN(len(from))] }
		pack, part := "", exports[which][0]
		if rng.IntN(5) > 0 {
			pack, part = "pack.game = '"+All()[which].Info().ID+"'\n", pick(exports[which][1:])
		}
		heading, _, _ := strings.Cut(part, "\n")
		kin := slices.DeleteFunc(slices.Clone(exports[which]), func(other string) bool { return !strings.HasPrefix(other, heading) })
		lines := slices.DeleteFunc(strings.Split(part, "\n"), func(line string) bool { return line == "" || line[0] == '#' })
		for range 1 + rng.IntN(3) {
			at, other := rng.IntN(len(lines)), pick(strings.Split(pick(kin), "\n"))
			start := strings.Index(lines[at], "=") + 1
			spans := token.FindAllStringIndex(lines[at][start:], -1)
			switch edit := rng.IntN(8); {
			case edit == 0:
				lines[at] = ""
			case edit <= 2:
				lines = slices.Insert(lines, at+1, other)
			case edit == 3:
				lines = append(lines, pick([]string{"remove = true", "amend = true"}))
			case len(spans) > 0:
				span := spans[rng.IntN(len(spans))]
				word := pick(token.FindAllString(pick(kin), -1))
				if strings.ContainsAny(lines[at][start+span[1]-1:][:1], "0123456789") {
					word = pick(strings.Fields("0 0 1 2 3 5 6 7 9 12 20 60 127 255 -1 -5"))
				}
				lines[at] = lines[at][:start+span[0]] + word + lines[at][start+span[1]:]
			}
		}
		playsOnOrIsRefused(t, []byte(pack+strings.Join(lines, "\n")), seed/uint64(len(exports)))
	})
}
