package game

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/draft"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/conformance"
	"brinkmanship/engine/script"
)

var writeManual = flag.Bool("write-effects", false, "rewrite the tables in docs/effects.md")

func unread(phrases []*script.Phrase) (lines []string) {
	for _, p := range phrases {
		if p.Word == nil {
			lines = append(lines, p.Unread)
		}
		lines = append(lines, unread(p.Body)...)
	}
	return lines
}

// outline is a script's lines with their depths, whatever its indents.
func outline(text string) []script.Line {
	lines, _ := script.Lines(text, script.TabIsOneSpace)
	return lines
}

// reenter takes each value out through its field, as the form does, and puts it back.
func reenter(t *testing.T, d *draft.Draft, at draft.Ref, prefix string, fields []draft.Field) {
	for _, f := range fields {
		path := strings.Trim(prefix+"."+f.Key, ".")
		value := d.Get(at, path)
		var chosen []string
		switch text := draft.Text(value); f.Type {
		case draft.Effects, draft.Conditions:
			phrases := f.Vocabulary.Read(text)
			if f.Type == draft.Conditions {
				phrases = f.Vocabulary.ReadConditions(text)
			}
			if written := script.Write(phrases); unread(phrases) != nil || !slices.Equal(outline(written), outline(text)) {
				t.Errorf("%v: the menus lack %q, and give back\n%sfor\n%s", at, unread(phrases), written, text)
			}
		case draft.Row, draft.NumberRow:
			for i := range draft.Items(value) {
				reenter(t, d, at, path+"."+draft.Text(i), f.Fields)
			}
		case draft.Number:
			if n, _ := value.(int64); value != nil && (int(n) < f.Low || int(n) > f.High) {
				t.Errorf("%v: the form cannot give %s = %d", at, path, n)
			}
		case draft.One, draft.Joined:
			chosen = strings.FieldsFunc(text, func(r rune) bool { return r == ',' })
		case draft.Several, draft.Links:
			chosen = draft.Texts(value)
		}
		for _, id := range chosen {
			if !slices.ContainsFunc(d.Choices(f), func(c script.Choice) bool { return c.ID == id }) {
				t.Errorf("%v: the form does not offer %s = %q", at, path, id)
			}
		}
	}
}

func TestEveryBuiltInEntryOpensInItsFormAndComesBackUnchanged(t *testing.T) {
	eachGame(t, func(t *testing.T, entry Entry) {
		d := must(entry.Draft(""))(t)
		empty := d.Text()
		for _, form := range entry.Forms() {
			entries := d.List(form.Kind)
			if form.Title != "" {
				entries = []draft.Ref{{Kind: form.Kind}}
			}
			if len(entries) == 0 || !d.Has(entries[0]) {
				t.Errorf("there is no %s", form.Kind)
			}
			for _, at := range entries {
				reenter(t, d, at, "", form.Fields)
				for _, key := range d.Keys(at) {
					hasField := slices.ContainsFunc(form.Fields, func(f draft.Field) bool { return strings.HasPrefix(f.Key+".", key+".") })
					if form.Card && !hasField && key != "id" && key != "source" {
						t.Errorf("%v: the form has no field for %q", at, key)
					}
				}
			}
		}
		if exported := must(entry.Draft(must(entry.Export())(t)))(t); exported.Text() != strings.Replace(empty, draft.FirstTitle, "My pack", 1) {
			t.Errorf("the whole export comes back as changes:\n%s", exported.Text())
		}
	})
}

func TestADraftOfAKeptPackIsTheSameGame(t *testing.T) {
	eachGame(t, func(t *testing.T, entry Entry) {
		original := must(loadPack("kept.toml", keptPack(t, entry)))(t)
		text := must(entry.Draft(original.Pack.Text))(t).Text()
		rewritten := must(loadPack("draft.toml", []byte(text)))(t)
		var logs [2][]string
		for i, g := range []rules.Game{original.Game, rewritten.Game} {
			m := must(match.New(g, rules.Config{Seed: 3}))(t)
			playOn(t, m, bot.Random, 300)
			for _, played := range m.Record() {
				logs[i] = append(logs[i], played.Move)
			}
		}
		if again := must(entry.Draft(text))(t).Text(); !slices.Equal(logs[0], logs[1]) || len(rewritten.Pack.Plates) != len(original.Pack.Plates) || again != text {
			t.Errorf("it plays otherwise, or changes when it is opened again:\n%s\n%s", text, again)
		}
	})
}

func TestTheManualHasEveryWordOfTheMenus(t *testing.T) {
	const path, mark = "../docs/effects.md", "<!-- The rest is written by: go test ./game -run EveryWord -write-effects -->\n"
	tables := mark
	for _, entry := range All() {
		for _, f := range entry.Forms()[0].Fields {
			if f.Type != draft.Effects {
				continue
			}
			tables += "\n## " + entry.Info().Title + "\n" + f.Vocabulary.Manual()
			for _, w := range slices.Concat(f.Vocabulary.Effects, f.Vocabulary.Conditions) {
				if w.Group == "" || strings.Count(w.Sentence, "%") > len(w.Slots) {
					t.Errorf("%s: %q needs an entry in script_menu.go that fits its arguments", entry.Info().ID, w.Name)
				}
			}
		}
	}
	manual := string(must(os.ReadFile(path))(t))
	preface, _, _ := strings.Cut(manual, mark)
	if *writeManual {
		must(0, os.WriteFile(path, []byte(preface+tables), 0o644))(t)
	} else if manual != preface+tables {
		t.Errorf("%s is out of date; the comment in it says how to rewrite it", path)
	}
}

func TestAnyCardCanBeTriedAtOnce(t *testing.T) {
	eachGame(t, func(t *testing.T, entry Entry) {
		d := must(entry.Draft(""))(t)
		for _, form := range entry.Forms() {
			for _, at := range d.List(form.Kind) {
				if !form.Playable {
					break
				}
				g, setup, err := entry.Showcase(at.ID)
				if err != nil {
					t.Errorf("%v: %v", at, err)
					continue
				}
				m := must(match.New(g, rules.Config{Setup: setup}))(t)
				named := slices.ContainsFunc(m.FullLog(), func(e rules.Entry) bool { return strings.Contains(e.Text.Plain(), d.Name(at)) })
				playOn(t, m, bot.Random, 8)
				if err := m.State().Audit(); err != nil || !named {
					t.Errorf("%v: the log names it: %t; the audit gives %v", at, named, err)
				}
			}
		}
	})
}

// Each pack gives one card the effects on hands and decks that no built-in card has.
var handPacks = map[string]struct {
	kind, card, keys string
	// logged is what a trial of the card must say, each so many times.
	logged map[string]int
}{
	"midnight":   {"card", "tito", "effects = '''\ndiscard-card berlin-blockade\nretire-card berlin-blockade\ndiscard 2'''", map[string]int{"is set aside until next turn": 3, "Berlin Blockade is removed": 1}},
	"newcoldwar": {"card", "new-silk-road", "decade = 1\neffects = '''\ndraw 2\ndiscard 1\nrivals discard-random 1\nus reveal-hand'''", map[string]int{"China draws 2 cards": 1, " discards ": 4, "shows its hand": 1}},
	"coldwar":    {"event", "oil-price-rise", "reveal = ['china']\nall-discard = 1\nall-draw = 2", map[string]int{"China shows its hand": 1, "discards a card": 4}},
}

func TestCardsCanDrawDiscardAndReveal(t *testing.T) {
	eachGame(t, func(t *testing.T, entry Entry) {
		c := handPacks[entry.Info().ID]
		packed := must(entry.WithPack("pack.game = '" + entry.Info().ID + "'\n[[" + c.kind + "]]\nid = '" + c.card + "'\namend = true\n" + c.keys))(t)
		g, setup, err := packed.Showcase(c.card)
		m := must(match.New(must(g, err)(t), rules.Config{Setup: setup}))(t)
		playOn(t, m, bot.Random, 3)
		for words, want := range c.logged {
			var lines []string
			for _, e := range m.Log(rules.Nobody) {
				lines = append(lines, e.Text.Plain())
			}
			if log := strings.Join(lines, "\n"); strings.Count(log, words) != want {
				t.Errorf("want %q %d times in:\n%s", words, want, log)
			}
		}
		conformance.Trial{Game: g, Setup: setup, Seed: 1, Stride: 150}.Test(t)
		for _, id := range []string{"easy", "normal", "hard"} {
			playOn(t, must(match.New(g, rules.Config{Setup: setup}))(t), must(packed.Bot(id))(t), 3)
		}
	})
}
