//go:build !js

package editor_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"brinkmanship/engine/draft"
	"brinkmanship/engine/store/storetest"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/game/local"
	"brinkmanship/scenes"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/coldwar"
	"brinkmanship/scenes/midnight"
	"brinkmanship/scenes/newcoldwar"
	"brinkmanship/scenes/screen"
	"brinkmanship/scenes/typing"
)

// owner works the whole app, without a window.
type owner struct {
	*scenes.App
	t     *testing.T
	store *storetest.Memory
	entry game.Entry
}

// start opens the app on a store, as a reload does.
func start(t *testing.T, id string, store *storetest.Memory) *owner {
	boxes := map[string]board.Box{"midnight": midnight.Box(), "newcoldwar": newcoldwar.Box(), "coldwar": coldwar.Box()}
	entry, err := game.Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return &owner{scenes.NewApp(local.NewDevice(store), boxes), t, store, entry}
}

func editing(t *testing.T, id, card string) *owner {
	o := start(t, id, storetest.New())
	o.Edit(id, card)
	return o
}

func (o *owner) click(keys ...string) {
	o.t.Helper()
	for _, key := range keys {
		if o.Stage().Invalidate(); !o.Stage().Click(key) {
			o.t.Fatalf("there is no %q to click among %q", key, o.keys(""))
		}
	}
}

// keys lists those of the controls that start with a prefix.
func (o *owner) keys(prefix string) (keys []string) {
	o.Stage().Invalidate()
	o.Stage().Tree().Walk(func(n *ui.Shown) bool {
		if n.Control() && strings.HasPrefix(n.Key, prefix) {
			keys = append(keys, n.Key)
		}
		return true
	})
	return keys
}

func (o *owner) dialog() screen.Screen { return o.Dialog() }

func (o *owner) enter(text string) {
	o.t.Helper()
	typing.Type(o.dialog(), text)
	o.click("accept")
}

func (o *owner) wantShown(text string) {
	o.t.Helper()
	o.Update(time.Now())
	o.Stage().Invalidate()
	if shown := strings.Join(strings.Fields(strings.Join(o.Stage().Tree().Words(), " ")), " "); !strings.Contains(shown, text) {
		o.t.Fatalf("the screen lacks %q:\n%s", text, shown)
	}
}

// wantPack compares all of the stored pack that follows its heading.
func (o *owner) wantPack(want string) {
	o.t.Helper()
	_, text := o.LastPack(o.entry)
	if _, body, _ := strings.Cut(text, "\n\n"); body != want {
		o.t.Fatalf("the pack is\n%s\nwant\n%s", text, want)
	}
}

func TestACardIsEnteredFromMenusAndKeptAsOnlyItsChanges(t *testing.T) {
	o := start(t, "midnight", storetest.New())
	o.click("library midnight", "read tito", "edit", "clear effects", "add effects", "choose roll", "effects.0.0 0", "choose 1-2")
	o.click("add effects.0.0", "choose unrest", "place uk", "choose +2", "add effects.0.1", "choose choose", "choose ussr", "effects.0.1.0.0 0")
	o.enter(`Détente, "at last"`)
	o.click("add effects.0.1.0.0", "choose pick", "choose usa", "choose 1", "choose africa", "place iran", "done", "add effects.0.1.0.0.0", "choose coup")
	o.click("line effects.0.1.0.1", "delete", "checked")
	const want = `[[card]]
id = "tito"
amend = true
checked = true
effects = """
roll
  on 1-2
    unrest uk +2
  on 3-6
    choose ussr
      option Détente, \"at last\"
        pick usa 1 africa,iran
          coup it
"""
`
	o.wantPack(want)
	o.wantShown("As in the box")
	o.click("undo", "undo", "redo", "redo")
	o.wantPack(want)

	o = start(t, "midnight", o.store)
	o.click("library midnight")
	o.wantShown("1 of 133 cards checked")
	o.click("left")
	if slices.Contains(o.keys("read "), "read tito") {
		t.Error("a checked card is among those that are left")
	}
}

// answerAll gives the first answer to each question that is put.
func (o *owner) answerAll() {
	for o.dialog() != nil {
		if choices := o.keys("choose "); len(choices) == 0 {
			o.enter("News")
		} else if o.click(choices[min(1, len(choices)-1)]); len(o.keys("done")) > 0 && o.dialog() != nil && o.chosen(choices) {
			o.click("done")
		}
	}
}

// chosen reports whether the same question is still open.
func (o *owner) chosen(choices []string) bool { return slices.Equal(o.keys("choose "), choices) }

func TestEveryLineThatTheMenusOfferIsOneThatTheRulesTake(t *testing.T) {
	for id, filler := range map[string]string{"midnight": "choose leak", "newcoldwar": "choose free-veto"} {
		o := editing(t, id, "")
		o.click("new card")
		o.enter("Everything")
		o.click("add effects")
		lines := o.keys("choose ")
		o.click("choose if")
		conditions := o.keys("choose ")
		o.click("cancel")
		for i, word := range slices.Concat(lines, conditions) {
			// A short script is quicker to draw.
			const linesOnACard = 4
			if i%linesOnACard == 0 && i > 0 {
				o.click("back", "new card")
				o.enter("Everything")
			}
			if o.click("add effects"); i >= len(lines) {
				o.click("choose if")
			}
			o.click(word)
			o.answerAll()
			if inner := "add effects." + draft.Text(i%linesOnACard); slices.Contains(o.keys(inner), inner) && len(o.keys(inner)) == 1 {
				o.click(inner, filler)
			}
		}
		_, text := o.LastPack(o.entry)
		if _, err := o.entry.WithPack(text); err != nil || len(lines) < 40 || len(conditions) < 10 {
			t.Errorf("%s offers %d lines and %d conditions, which give: %v", id, len(lines), len(conditions), err)
		}
	}
}

func TestCountriesAreChangedAndLinkedOnTheMap(t *testing.T) {
	o := editing(t, "midnight", "")
	// Canada lists the link by sea, which a link by land replaces from the other end.
	o.click("tab Map", "link land", "place uk", "place canada", "place canada", "place usa", "link land")
	o.click("place italy", "shorter factories", "field factories.0", "choose 3")
	_, text := o.LastPack(o.entry)
	d, err := o.entry.Draft(text)
	if err != nil {
		t.Fatal(err)
	}
	canada := draft.Ref{Kind: "country", ID: "canada"}
	if land, sea := d.Linked(canada, "land"), d.Linked(canada, "sea"); !slices.Equal(land, []string{"uk"}) || sea != nil || !strings.Contains(text, "factories = [3]\n") {
		t.Errorf("Canada has links by land to %v and by sea to %v, in\n%s", land, sea, text)
	}
	o.click("back", "play")
	o.wantShown("country (3 replaced)")
}

func TestCardsAreCopiedRemovedAndPutBack(t *testing.T) {
	o := editing(t, "coldwar", "oil-price-rise")
	o.click("copy")
	o.enter("Ölkrise")
	o.click("field vacuum.turns", "choose 4", "choose 2", "done", "back", "open oil-price-rise", "remove")
	if _, text := o.LastPack(o.entry); !strings.Contains(text, "id = \"olkrise\"\nname = \"Ölkrise\"") || !strings.Contains(text, "turns = [2, 5, 6, 7, 8]") || !strings.Contains(text, "remove = true") {
		t.Fatal(text)
	}
	o.click("removed", "restore oil-price-rise", "open olkrise", "remove")
	o.wantPack("")
}

func TestEveryTabAndKindOfFormOpensWithoutChangingAnything(t *testing.T) {
	for _, listing := range game.Listings() {
		o := editing(t, listing.ID, "")
		for _, tab := range o.keys("tab ") {
			o.click(tab)
			entries := slices.Concat(o.keys("open "), o.keys("place "))
			if tab != "tab Tracks" && len(entries) > 0 {
				entries = []string{entries[0], entries[len(entries)-1]}
			}
			for _, key := range entries {
				if o.click(key); len(o.keys("more")) > 0 {
					o.click("more")
				}
				if len(o.keys("")) < 3 {
					t.Errorf("%s has an empty form", key)
				}
				o.click("back")
			}
		}
		o.wantPack("")
	}
}

func TestWhatIsTypedOutlivesAReloadEvenWithAFault(t *testing.T) {
	o := editing(t, "newcoldwar", "new-silk-road")
	o.click("field text")
	typing.Type(o.dialog(), "Half a sent")

	o = start(t, "newcoldwar", o.store)
	o.Edit("newcoldwar", "new-silk-road")
	o.wantShown("Half a sent")
	o.click("clear effects", "type effects")
	o.enter("take Narnia")
	o = start(t, "newcoldwar", o.store)
	o.Edit("newcoldwar", "")
	o.wantShown("New Silk Road: “take Narnia”: No country or region")
	o.click("play")
	o.wantShown("cannot be played until you have mended its 1 fault")
}

func TestAPackWrittenByHandIsKeptBesideItsEditedCopy(t *testing.T) {
	const written = "# My notes.\npack.game = 'coldwar'\npack.title = 'By hand'\n[[region]]\nid = 'venezuela'\namend = true\nvalue = 2\n"
	store := storetest.New()
	// As the last release stored it.
	store.Values["pack-coldwar.json"] = []byte(`{"title":"By hand","text":"` + strings.ReplaceAll(written, "\n", `\n`) + `"}`)
	o := start(t, "coldwar", store)
	o.Edit("coldwar", "")
	o.click("tab Packs", "rename pack")
	o.enter("Copy")
	o.wantPack("[[region]]\nid = \"venezuela\"\namend = true\nsource = \"pack\"\nvalue = 2\n")
	o.click("new pack")
	o.wantPack("")
	o.click("use pack-coldwar-1.json")
	if _, text := o.LastPack(o.entry); text != written || len(o.Packs().OtherPacks(o.entry)) != 1 {
		t.Errorf("the pack in use is %q, beside %v", text, o.Packs().OtherPacks(o.entry))
	}
}

func TestTwoWindowsDoNotOverwriteEachOther(t *testing.T) {
	first := editing(t, "coldwar", "oil-price-rise")
	second := start(t, "coldwar", first.store)
	second.Edit("coldwar", "oil-price-rise")
	first.click("checked")
	second.click("field by-hand")
	if others := first.Packs().OtherPacks(first.entry); len(others) != 1 || !strings.Contains(others[0].Text, "checked = true") {
		t.Errorf("the first window's work is not among %v", others)
	}
}

func TestAFullStoreIsReported(t *testing.T) {
	o := editing(t, "coldwar", "oil-price-rise")
	o.store.Room = o.store.Used() + 1
	o.click("checked")
	o.wantShown("not being saved")
}

func TestATrialIsNotSavedAndReturnsToTheForm(t *testing.T) {
	o := editing(t, "newcoldwar", "new-silk-road")
	o.click("clear effects", "add effects", "choose vp", "choose +7", "try")
	o.wantShown("China gains 7 VP")
	o.click("back to editor", "undo")
	for key := range o.store.Values {
		if strings.HasPrefix(key, "save") {
			t.Errorf("the trial left %s", key)
		}
	}
}

func TestAnEffectTakesEveryNameOnTheMap(t *testing.T) {
	for id, effect := range map[string]string{"midnight": "coup ", "newcoldwar": "take "} {
		o := start(t, id, storetest.New())
		shown, err := o.BoardFor(o.entry)
		if err != nil {
			t.Fatal(err)
		}
		fields := o.entry.Forms()[0].Fields
		vocabulary := fields[slices.IndexFunc(fields, func(f draft.Field) bool { return f.Type == draft.Effects })].Vocabulary
		for _, space := range board.World(shown).Spaces() {
			if got, _ := vocabulary.Respell(effect + space.Name); !strings.Contains(space.ID, ":") && got != effect+space.ID {
				t.Errorf("%s: %q reads as %q", id, effect+space.Name, got)
			}
		}
	}
}

func TestANewPlaceTechnologyOrMarkerIsSoundAsItStands(t *testing.T) {
	for id, tabs := range map[string][]string{"midnight": {"Map", "Technologies", "Markers"}, "newcoldwar": {"Map"}, "coldwar": {"Map"}} {
		o := editing(t, id, "")
		for _, tab := range tabs {
			o.click("tab " + tab)
			for _, key := range o.keys("new ") {
				o.click(key)
				o.enter("Atlantis")
				o.click("back")
			}
		}
		_, text := o.LastPack(o.entry)
		if _, err := o.entry.WithPack(text); err != nil || !strings.Contains(text, "atlantis") {
			t.Errorf("%v\n%s", err, text)
		}
	}
}
