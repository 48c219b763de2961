//go:build !js

package table_test

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
)

func (in *inspector) click(key string) {
	in.t.Helper()
	if !in.app.Stage().Click(key) {
		in.t.Fatalf("%s: there is no %q among %q", in.device, key, in.controls(""))
	}
}

// onAll does something on every device.
func (in *inspector) onAll(do func()) {
	do()
	in.onOthers(do)
}

// reads reports whether the screen, or the dialog over it, has some words.
func (in *inspector) reads(words string) bool {
	return slices.ContainsFunc(in.app.Stage().Read(""), func(p ui.Passage) bool { return strings.Contains(p.Words, words) })
}

func TestEveryTopicFitsEveryDevice(t *testing.T) {
	in := &inspector{t: t, app: newApp(t), reported: map[string]bool{}}
	for id := range boards {
		in.onAll(func() {
			in.click("rules " + id)
			in.look()
			topics := in.controls("topic ")
			if len(topics) < 10 {
				t.Errorf("%s: the contents list only %q", id, topics)
			}
			for _, key := range topics {
				in.click(key)
				in.look()
				in.app.Stage().Click("contents")
			}
			in.click("close rules")
		})
	}
}

func TestThePromptLeadsToItsTopic(t *testing.T) {
	for id, cited := range map[string]string{"newcoldwar": "2.2.2, 3.4 and 5.1", "midnight": "2.1"} {
		in := &inspector{t: t, app: sit(t, id, scenariosOf(t, id)[0], settings.Instant), reported: map[string]bool{}}
		for in.app.Settle(); id == "midnight" && in.app.Question().Rule != cited; in.app.Settle() {
			in.app.Play(in.app.Question().Options[0].Name)
		}
		in.onAll(func() {
			for _, open := range []func(){func() { in.click("help") }, func() { in.app.Stage().Press("?") }} {
				if open(); !in.reads(cited) {
					t.Errorf("%s, %s: the help for %q does not cite %s", id, in.device, in.app.Question().Text, cited)
				}
				in.look()
				in.app.Stage().Press(ui.Escape)
			}
		})
	}
}

func TestEveryCardCanBeReadInTheLibrary(t *testing.T) {
	in := &inspector{t: t, app: newApp(t), reported: map[string]bool{}}
	for id, newBoard := range boards {
		board, err := newBoard().Unpack()
		if err != nil {
			t.Fatal(err)
		}
		faces := board.Catalogue().Cards
		in.onAll(func() {
			in.click("library " + id)
			for _, filter := range in.controls("filter ") {
				in.lookAt(filter)
			}
			in.look()
			in.click("read " + faces[len(faces)-1].ID)
			in.look()
			in.click("close library")
		})
		in.click("library " + id)
		for _, face := range faces {
			in.click("read " + face.ID)
			in.app.Stage().Show("read " + face.ID)
			in.look()
			if face.Origin() == "" || !in.reads(face.Origin()) || !in.reads(face.History) {
				t.Errorf("%s: %s lacks its history or its provenance", id, face.Name)
			}
		}
		in.click("close library")
	}
}

// Each power has one crisis, and eight objectives (2.2.2).
func TestFiltersNarrowTheLibraryTogether(t *testing.T) {
	in := &inspector{t: t, app: sit(t, "newcoldwar", scenariosOf(t, "newcoldwar")[0], settings.Instant)}
	narrow := func(facet, value string, want int) {
		t.Helper()
		in.click("filter " + facet)
		in.click("only " + value)
		if got := in.controls("read "); len(got) != want {
			t.Errorf("with %s %q the library shows %q; want %d cards", facet, value, got, want)
		}
	}
	in.click("menu")
	in.click("library newcoldwar")
	narrow("Kind", "Crisis", 4)
	narrow("Owner", "China", 1)
	if !in.reads("Tiananmen") {
		t.Error("China's crisis is not shown")
	}
	narrow("Kind", "Objective", 8)
	narrow("Owner", "", 32)
}
