package main

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"
)

const hornPack = "../../game/testdata/packs1/midnight.toml"

func TestAnOwnerExportsEditsChecksAndPlaysAPack(t *testing.T) {
	path, save := filepath.Join(t.TempDir(), "my pack.toml"), filepath.Join(t.TempDir(), "game")
	output(t, "export Midnight --output", path)
	refused(t, "exists, and may hold your work", "export --output", path)
	wantWords(t, output(t, "check", path), "is a sound pack", "no changes")

	text := output(t, "export --game midnight")
	must(t, os.WriteFile(path, []byte(strings.Replace(text, `"NASA"`, `"Space Agency"`, 1)), 0o644))
	wantWords(t, output(t, "check", path), "card (1 replaced)")
	output(t, "sim --scenario CUBA --pack", path, "--save", save)
	must(t, os.Remove(path))
	wantWords(t, output(t, "check", save), "is a sound save", "pack My pack")
	wantWords(t, output(t, "replay --moves", save), "Space Agency", "Moves that replay: all")

	must(t, os.WriteFile(path, []byte("pack.game = 'midnight'\n[[crad]]\nid = 'x'"), 0o644))
	for _, line := range []string{"check", "list --pack", "sim --pack", "arena --bot easy --pack", "engine --pack"} {
		refused(t, `my pack.toml:2: unknown key "crad"; did you mean "card"?`, line, path)
	}
}

func TestAPacksScenarioIsListedAndPlayed(t *testing.T) {
	wantWords(t, output(t, "list --json --pack", hornPack), `"id":"horn"`)
	wantWords(t, output(t, "arena --scenario horn --bot easy --games 2 --think 50 --pack", hornPack), "The Horn of Africa")
	text, err := os.ReadFile(hornPack)
	must(t, err)
	quoted, _ := json.Marshal(string(text))
	ask := startEngine(t)
	wantWords(t, ask(`{"op":"new","game":"midnight","scenario":"horn"}`), `no scenario`)
	ask(`{"op":"new","scenario":"horn","pack":%s}`, quoted)
	wantWords(t, ask(`{"op":"view"}`), "ethiopia")
	wantWords(t, ask(`{"op":"hint","bot":"easy"}`), `"move"`)
}

func TestNamesFromFilesReachTheTerminalAsPlainText(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a\u202eb.json")
	output(t, "sim --scenario cuba --save", path)
	data, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, bytes.ReplaceAll(data, []byte(`"text":"`), []byte(`"text":"\u001b[2J\u009b`)), 0o644))
	complaint, _ := brink(t, "check", path+"\x1b[2J").CombinedOutput()
	if shown := output(t, "replay", path) + output(t, "check", path) + string(complaint); strings.ContainsAny(shown, "\x1b\u009b\u202e") {
		t.Errorf("%q", shown)
	}
}

// replies runs a file of requests through a new engine.
func replies(t *testing.T, e *engine, requests io.Reader) string {
	var out strings.Builder
	must(t, e.serve(requests, json.NewEncoder(&out).Encode))
	return out.String()
}

func TestRequestsAsPeopleSaveThemReadLikeCleanOnes(t *testing.T) {
	clean := `{"op":"new","game":"midnight","scenario":"cuba","chance":"manual","options":{"black-gold":"on"}}
{"op":"move","move":"draw nasa"}
{"op":"view","seat":"usa"}
{"op":"save"}
`
	want := replies(t, new(engine), strings.NewReader(clean))
	if strings.Count(want, "\n") != 4 || strings.Contains(want, `"error"`) {
		t.Fatal(want)
	}
	windows := "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n \r\n")
	var little, big []byte
	for _, unit := range utf16.Encode([]rune(windows)) {
		little, big = append(little, byte(unit), byte(unit>>8)), append(big, byte(unit>>8), byte(unit))
	}
	for name, requests := range map[string]string{
		"Windows": windows, "UTF-16LE": string(little), "UTF-16BE": string(big), "no last newline": strings.TrimSpace(clean),
		"capitals and spaces": strings.NewReplacer(`:"`, `:" `, `",`, ` ",`).Replace(strings.ToUpper(clean)),
	} {
		if got := replies(t, new(engine), strings.NewReader(requests)); got != want {
			t.Errorf("%s gave %.300s", name, got)
		}
	}
}

func TestARequestPastTheLimitsIsRefusedAndTheNextAnswered(t *testing.T) {
	for request, want := range map[string]string{
		strings.Repeat("x", longestRequest+1):       "longer than the limit of 17 MB",
		`{"save":` + strings.Repeat("[", 100_000):   "exceeded max depth",
		`{"op":"` + strings.Repeat("x", 999) + `"}`: "longer than the limit of 200",
		`{"op":"hint","think":4000000000}`:          "more than the limit of 10000000",
	} {
		wantWords(t, replies(t, new(engine), strings.NewReader(request+"\n"+newCuba)), want, `"over":false`)
	}
}

// Whatever the requests leave behind must play on, and one that is refused must change nothing.
func FuzzRequests(f *testing.F) {
	for _, requests := range []string{
		newCuba + "\n" + `{"op":"hint","bot":"easy","think":9}` + "\n" + `{"op":"move","move":"done"}` + "\n" + `{"op":"undo"}`,
		`{"op":"new","game":"midnight","scenario":1986,"chance":"manual","options":{"trade-wars":"on"}}` + "\n" + `{"op":"view","seat":"ussr"}`,
		`{"op":"new","pack":"pack.game='midnight'\nowed-markers=0\nnaval-end=2"}` + "\n" + `{"op":"save"}`,
		`{"op":"load","save":{"format":1,"game":"midnight","snapshot":{"turn":9,"debt":1,"oilProduction":"0","oilPrice":1,"leader":"reformer",` +
			`"reforms":1,"usa":{"intelligence":1},"ussr":{"intelligence":1},"deck":["nasa"],"steps":["coup iran","pick usa 2 africa"," unrest it +1"]}}}`,
	} {
		f.Add(requests)
	}
	f.Fuzz(func(t *testing.T, requests string) {
		var e engine
		var before []byte
		must(t, e.serve(strings.NewReader(requests), func(reply any) error {
			var after []byte
			if e.match != nil {
				after = e.match.Save()
			}
			if said, _ := reply.(map[string]string); said["error"] != "" && !bytes.Equal(before, after) {
				t.Errorf("the game changed, though the reply was %q", said)
			}
			before = after
			_, err := json.Marshal(reply)
			return err
		}))
		for n := 0; e.match != nil && !e.match.Over() && n < 60; n++ {
			s := e.match.State()
			moves := s.Moves(nil)
			must(t, e.match.Play(s.Name(moves[n%len(moves)])))
			e.adopt(e.match)
		}
	})
}
