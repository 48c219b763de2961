package game

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/conformance"
	"brinkmanship/game/midnight"
	midnightbots "brinkmanship/game/midnight/bots"
)

func eachGame(t *testing.T, test func(t *testing.T, entry Entry)) {
	for _, entry := range All() {
		t.Run(entry.Info().ID, func(t *testing.T) { test(t, entry) })
	}
}

func must[T any](v T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

// keptPack is a pack in format 1, which every later release must open.
func keptPack(t testing.TB, entry Entry) []byte {
	return must(os.ReadFile(filepath.Join("testdata", "packs1", entry.Info().ID+".toml")))(t)
}

// playOn makes up to n moves with a bot in every seat.
func playOn(t testing.TB, m *match.Match, profile bot.Profile, n int) {
	for m.Settle(); n > 0 && !m.Over(); n-- {
		s, rng := m.State(), m.BotRand()
		if err := m.Play(s.Name(bot.Decide(profile.Play, s, &rng, 50))); err != nil {
			t.Fatal(err)
		}
		m.Settle()
	}
}

func TestAnExportLoadsBackAsTheSameGame(t *testing.T) {
	eachGame(t, func(t *testing.T, entry Entry) {
		packed := must(OpenPack("export.toml", []byte(must(entry.Export())(t))))(t)
		if packed.Pack.Summary() != "no changes" || packed.ContentHash() != entry.ContentHash() {
			t.Errorf("it has %s, and the hash %s for %s", packed.Pack.Summary(), packed.ContentHash(), entry.ContentHash())
		}
		if !reflect.DeepEqual(packed.Info().Scenarios, entry.Info().Scenarios) {
			t.Error("the scenarios differ")
		}
		var logs [2][]rules.Entry
		for i, g := range []rules.Game{entry.Game, packed.Game} {
			m := must(match.New(g, rules.Config{Seed: 3}))(t)
			playOn(t, m, bot.Random, rules.MoveLimit)
			logs[i] = m.FullLog()
		}
		if !reflect.DeepEqual(logs[0], logs[1]) {
			t.Error("one seed gave two games")
		}
	})
}

func TestKeptPacksPlayByTheContract(t *testing.T) {
	eachGame(t, func(t *testing.T, entry Entry) {
		before := entry.ContentHash()
		packed := must(OpenPack("kept.toml", keptPack(t, entry)))(t)
		if packed.ContentHash() == before || must(Find(entry.Info().ID))(t).Info().Content.Pack != "" {
			t.Fatal("a pack must change its own game, and no other")
		}
		for i, scenario := range packed.Info().Scenarios {
			conformance.Trial{Game: packed.Game, Setup: rules.Setup{Scenario: scenario.ID}, Seed: uint64(i), Stride: 200}.Test(t)
		}
		for _, profile := range packed.Bots {
			playOn(t, must(match.New(packed.Game, rules.Config{}))(t), profile, 30)
		}
	})
}

func TestASaveCarriesItsPack(t *testing.T) {
	eachGame(t, func(t *testing.T, entry Entry) {
		packed := must(OpenPack("kept.toml", keptPack(t, entry)))(t)
		m := must(match.New(packed.Game, rules.Config{Seed: 5}))(t)
		playOn(t, m, bot.Random, 40)
		lastLoaded.Store(nil)
		opened := must(match.Open(m.Save(), Rules))(t)
		if again := must(Of(opened.Game()))(t); again.Pack.Title != packed.Pack.Title || again.ContentHash() != packed.ContentHash() {
			t.Fatalf("it opened with %+v", again.Pack)
		}
		playOn(t, m, bot.Random, 100)
		playOn(t, opened, bot.Random, 100)
		if !bytes.Equal(m.Save(), opened.Save()) {
			t.Error("the opened game went another way")
		}
		broken := bytes.Replace(m.Save(), []byte("pack.title"), []byte("pack.titel"), 1)
		if _, err := match.Open(broken, Rules); err == nil || !strings.Contains(err.Error(), `own content cannot be loaded: pack:3: unknown key "pack.titel"`) {
			t.Errorf("a save with a broken pack gave %v", err)
		}
	})
}

func TestPacksAsPeopleSaveThemReadLikeCleanOnes(t *testing.T) {
	eachGame(t, func(t *testing.T, entry Entry) {
		clean := string(keptPack(t, entry))
		want := must(loadPack("clean.toml", []byte(clean)))(t).ContentHash()
		windows, wide := "\ufeff"+strings.ReplaceAll(clean, "\n", "\r\n"), []byte{}
		for _, unit := range utf16.Encode([]rune(windows)) {
			wide = append(wide, byte(unit), byte(unit>>8))
		}
		for name, data := range map[string]string{
			"Windows": windows, "UTF-16": string(wide), "fenced": "```toml\n" + clean + "```\n",
			"blank lines":        "\n\n" + strings.ReplaceAll(clean, "\n[[", "\n\n \n[["),
			"unbreakable spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
		} {
			if packed, err := loadPack(name, []byte(data)); err != nil || packed.ContentHash() != want {
				t.Errorf("%s reads otherwise: %v", name, err)
			}
		}
	})
}

func TestTheManualShowsTheKeptPack(t *testing.T) {
	manual := must(os.ReadFile("../docs/packs.md"))(t)
	if !bytes.Contains(manual, append(append([]byte("```toml\n"), keptPack(t, must(Find("midnight"))(t))...), "```\n"...)) {
		t.Error("the worked example in docs/packs.md is not testdata/packs1/midnight.toml")
	}
}

func TestAnUnknownTerritoryIsRefused(t *testing.T) {
	_, err := OpenPack("my.toml", []byte("pack.game = 'midnight'\n[[plate]]\nid = 'sudan'\nterritories = ['CHAD', 'Etiopia']"))
	if want := `my.toml:4: plate "sudan": no territory "Etiopia"; did you mean "Ethiopia"?`; err == nil || err.Error() != want {
		t.Errorf("%v, want %s", err, want)
	}
}

// randomGame calls visit at each question of a game between random players, until that returns false.
func randomGame(t testing.TB, entry Entry, seed uint64, visit func(m *match.Match) bool) {
	m, err := match.New(entry.Game, rules.Config{Seed: seed})
	rng := rules.Stream(seed, 1)
	for err == nil {
		if m.Settle(); m.Over() || !visit(m) {
			return
		}
		err = m.Play(m.State().Name(rules.Sample(m.State(), m.State().Moves(nil), &rng)))
	}
	t.Fatal(err)
}

// counted is an evaluator that counts the positions it scores, and gives up at a limit.
type counted struct {
	bot.Evaluator
	left *int
}

func (c counted) Score(s rules.State, seat rules.Seat) int {
	if *c.left--; *c.left < 0 {
		panic("the search has gone far beyond its budget")
	}
	return c.Evaluator.Score(s, seat)
}

// Each spy of this card is a decision within the one before, so looking through them all never ends.
func TestABudgetBoundsTheSearchOfNestedDecisions(t *testing.T) {
	const pack = "pack.game = 'midnight'\n[[card]]\nid = 'stalin'\namend = true\neffects = '''\neach western-europe\n  spy ussr it\n'''"
	entry := must(OpenPack("spies.toml", []byte(pack)))(t)
	spies := 0
	for seed := uint64(0); spies < 6; seed++ {
		if seed == 50 {
			t.Fatal("the card never asked which spy to move")
		}
		randomGame(t, entry, seed, func(m *match.Match) bool {
			s := m.State()
			if view := s.View(rules.Nobody).(*midnight.View); view.Card == "stalin" && s.Prompt().Kind == "spy-source" {
				left := 30_000 * len(s.Moves(nil))
				judge := counted{midnightbots.NewEvaluator(s), &left}
				bot.Lookahead{NewEvaluator: func(rules.State) bot.Evaluator { return judge }}.Play(s.Clone(), new(rules.Rand(1)), 100)
				spies++
			}
			return s.Turn() < 3 && spies < 6
		})
	}
}
