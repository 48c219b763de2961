package match

import (
	"bytes"
	"encoding/json"
	"math"
	"reflect"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/toy"
)

func seeded(t *testing.T, moves int) *Match {
	t.Helper()
	m, err := New(toy.Game{}, rules.Config{
		Setup: rules.Setup{Scenario: "duel"}, Seed: math.MaxUint64, Players: []string{rules.Human, "random"},
	})
	if err != nil {
		t.Fatal(err)
	}
	advance(t, m, moves)
	return m
}

func open(t *testing.T, save []byte) *Match {
	t.Helper()
	m, err := Open(save, toy.Find)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// edit changes a save as a script would, with every number a float64.
func edit(t *testing.T, save []byte, change func(file map[string]any)) []byte {
	t.Helper()
	var file map[string]any
	if err := json.Unmarshal(save, &file); err != nil {
		t.Fatal(err)
	}
	change(file)
	edited, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		t.Fatal(err)
	}
	return edited
}

func TestAGameReopenedAfterEveryMoveEndsTheSame(t *testing.T) {
	straight, reopened := seeded(t, rules.MoveLimit), seeded(t, 0)
	for !reopened.Over() {
		advance(t, reopened, 1)
		reopened = open(t, reopened.Save())
	}
	if got, want := reopened.Save(), straight.Save(); !bytes.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if !reflect.DeepEqual(reopened.FullLog(), straight.FullLog()) || !reflect.DeepEqual(reopened.Config(), straight.Config()) {
		t.Error("the log or the configuration changed")
	}
}

func TestASaveSurvivesAScriptThatReadsNumbersAsFloats(t *testing.T) {
	m := seeded(t, 20)
	reopened := open(t, edit(t, m.Save(), func(map[string]any) {}))
	advance(t, m, rules.MoveLimit)
	advance(t, reopened, rules.MoveLimit)
	if !reflect.DeepEqual(m.Record(), reopened.Record()) || reopened.Config().Seed != math.MaxUint64 || reopened.Timeline().Told() != 0 {
		t.Error("the game went differently")
	}
}

func TestASaveUsesNames(t *testing.T) {
	m := duel(t)
	for _, want := range []string{
		`{"format":2,"game":"toy","scenario":"duel","options":{"rounds":"3"},"players":{"east":"human","north":"human"},"chance":"manual","seed":"0",`,
		`"moves":[["chance","deal 9"],`,
		`"log":[{"level":"chapter","text":"Round 1"},{"seat":"north","only":["north"],"text":"North is dealt the 9."},`,
		`"checkpoints":[{"turn":1,"move":0,"snapshot":{`,
	} {
		if !strings.Contains(string(m.Save()), want) {
			t.Errorf("no %s in\n%s", want, m.Save())
		}
	}
}

func TestASaveForgetsWhatWasUndone(t *testing.T) {
	m, direct := duel(t), duel(t)
	play(t, m, "stake")
	m.Save()
	if err := m.Undo(); err != nil {
		t.Fatal(err)
	}
	play(t, m, "seal 9")
	play(t, direct, "seal 9")
	if !bytes.Equal(m.Save(), direct.Save()) {
		t.Errorf("got\n%s\nwant\n%s", m.Save(), direct.Save())
	}
}

func TestUndoSurvivesAReload(t *testing.T) {
	m := duel(t)
	start := m.Save()
	play(t, m, "stake", "stake")
	m.Routine(rules.Orders{Choices: map[string]string{"seal": "highest"}})
	m = open(t, m.Save())
	for range 2 {
		if err := m.Undo(); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(m.Save(), start) {
		t.Errorf("got\n%s\nwant\n%s", m.Save(), start)
	}
}

func TestAnEditedSnapshotIsTheAuthority(t *testing.T) {
	m := duel(t)
	play(t, m, "stake")
	edited := open(t, edit(t, m.Save(), func(file map[string]any) {
		file["content"] = "other content"
		file["snapshot"].(map[string]any)["Hands"] = [][]int{{20, 19}, {7, 2}}
	}))
	if !reflect.DeepEqual(edited.FullLog(), m.FullLog()) {
		t.Error("the log changed")
	}
	wantError(t, edited.Undo(), "nothing to undo")
	play(t, edited, "seal 20")
	if line := open(t, edited.Save()).Timeline(); line.Told() != 5 || !line.Replays(5) {
		t.Errorf("%d moves do not replay, want all but the one made since", line.Told())
	}
}

func TestASnapshotAloneOpens(t *testing.T) {
	m := open(t, []byte(`{"format":1,"game":"toy","snapshot":`+string(duel(t).State().Snapshot())+`}`))
	play(t, m, "seal 9")
}

func TestASaveOfFormat1HasItsLogTiedToItsMoves(t *testing.T) {
	m := duel(t)
	m.Routine(rules.Orders{Choices: map[string]string{"seal": "highest"}})
	for _, m := range []*Match{m, seeded(t, rules.MoveLimit)} {
		old := open(t, edit(t, m.Save(), func(file map[string]any) {
			file["format"] = 1
			delete(file, "logged")
		}))
		if !reflect.DeepEqual(old.logged, m.logged) {
			t.Errorf("the log's lengths are %v, want %v", old.logged, m.logged)
		}
	}
}

func TestBadUndoPointsAndCheckpointsAreDropped(t *testing.T) {
	m := duel(t)
	play(t, m, "stake")
	for field, value := range map[string]string{
		"undo":        `[{"move":4,"log":99}]`,
		"checkpoints": `[{"move":-1},{"move":0,"snapshot":7},{"move":99}]`,
	} {
		opened := open(t, edit(t, m.Save(), func(file map[string]any) { file[field] = json.RawMessage(value) }))
		wantError(t, opened.Undo(), "nothing to undo")
		play(t, open(t, opened.Save()), "seal 9")
	}
}

func TestABadSaveIsRefusedWithItsCause(t *testing.T) {
	save := seeded(t, 6).Save()
	for text, want := range map[string]string{
		"":                          "it is empty",
		"{\n\nnope":                 "bad JSON at line 3",
		string(save[:200]):          "unexpected end",
		"[1]":                       "a JSON array, not an object",
		"{}":                        `no "format"`,
		`{"format":3,"game":[]}`:    "in format 3",
		`{"format":1}`:              `no "game"`,
		`{"format":1,"game":"toy"}`: `no "snapshot"`,
	} {
		_, err := Open([]byte(text), toy.Find)
		wantError(t, err, want)
	}
	for _, c := range []struct{ field, value, want string }{
		{"game", `"tpy"`, `did you mean "toy"`},
		{"scenario", `"dual"`, `did you mean "duel"`},
		{"options", `{"rounds":"99"}`, `option rounds: no value "99"`},
		{"players", `{"south":"human"}`, `players: no seat "south"`},
		{"chance", `"loaded"`, `no chance setting "loaded"`},
		{"seed", `"-1"`, `"seed" must be a whole number`},
		{"random", `7`, `"random" cannot hold a JSON number`},
		{"snapshot", `{"Phase":"tea"}`, `snapshot: no phase "tea"`},
		{"moves", `[["north"]]`, "move 1: want a seat and a move"},
		{"moves", `[["up","stake"]]`, `move 1: no seat "up"`},
		{"log", `[{"level":"loud"}]`, `log entry 1: no level "loud"`},
		{"log", `[{"only":["up"]}]`, `log entry 1: no seat "up"`},
	} {
		_, err := Open(edit(t, save, func(file map[string]any) { file[c.field] = json.RawMessage(c.value) }), toy.Find)
		wantError(t, err, c.want)
	}
}
