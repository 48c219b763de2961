package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// asBrink makes the test program act as brink, so that tests run it as a user does.
const asBrink = "BRINK_TEST_AS_MAIN"

func TestMain(m *testing.M) {
	if os.Getenv(asBrink) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

func brink(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	cmd := exec.CommandContext(t.Context(), self, args...)
	cmd.Env = append(os.Environ(), asBrink+"=1")
	return cmd
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// output runs a command line that must succeed. files are added as arguments.
func output(t *testing.T, line string, files ...string) string {
	t.Helper()
	var complaint bytes.Buffer
	cmd := brink(t, append(strings.Fields(line), files...)...)
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("brink %s: %v\n%s", line, err, &complaint)
	}
	return string(out)
}

// refused runs a command line that must fail, saying why on standard error alone.
func refused(t *testing.T, want, line string, files ...string) {
	t.Helper()
	var complaint bytes.Buffer
	cmd := brink(t, append(strings.Fields(line), files...)...)
	cmd.Stderr = &complaint
	if out, err := cmd.Output(); err == nil || len(out) > 0 || !strings.Contains(complaint.String(), want) {
		t.Errorf("brink %s: %v, with output %q and error %q; want the error %q", line, err, out, &complaint, want)
	}
}

func decode[T any](t *testing.T, text string) (v T) {
	t.Helper()
	must(t, json.Unmarshal([]byte(text), &v))
	return v
}

func wantWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, w := range words {
		if !strings.Contains(text, w) {
			t.Errorf("no %q in:\n%.1500s", w, text)
		}
	}
}

func TestHelp(t *testing.T) {
	wantWords(t, output(t, "--help"), "list", "sim", "arena", "engine", "replay FILE", "check FILE", "serve")
	wantWords(t, output(t, "sim --help"), "--seats BOTS", "--option K=V", "--think N")
	wantWords(t, output(t, "help arena"), "--against BOT")
}

func TestMistakesAreExplained(t *testing.T) {
	for line, want := range map[string]string{
		"":                                 "name a command",
		"simm":                             `did you mean "sim"`,
		"sim --gmes 3":                     "not defined: -gmes",
		"sim extra":                        `unexpected argument "extra"`,
		"sim --game midnite":               `did you mean "midnight"`,
		"sim --scenario cuab":              `did you mean "cuba"`,
		"sim --seats random,randum":        `did you mean "random"`,
		"sim --seats random,random,random": "has 2 seats, not 3",
		"sim --option lonely":              "write it as K=V",
		"sim --option lonely=yes":          `no option "lonely"`,
		"sim --games 0":                    "--games must be from 1",
		"sim --jobs 0":                     "--jobs must be at least 1",
		"sim --think -1":                   "--think cannot be negative",
		"arena":                            "--bot: no bot",
		"arena --bot random --against me":  `--against: no bot "me"`,
		"check":                            "check needs a FILE",
		"replay absent.json":               "absent.json",
		"serve absent":                     "make site builds one",
	} {
		refused(t, want, line)
	}
}

func TestEveryListedScenarioOptionAndBotCanBeUsed(t *testing.T) {
	games := decode[struct{ Games []listedGame }](t, output(t, "list --json")).Games
	if first := games[0].Scenarios[0]; games[0].ID != "midnight" || first.ID != "1946" || !slices.Equal(first.Seats, []string{"usa", "ussr"}) {
		t.Fatalf("the list starts with %+v", games[0])
	}
	text := output(t, "list")
	for _, g := range games {
		wantWords(t, text, g.Bots...)
		for i := range max(len(g.Scenarios), len(g.Bots)) {
			scenario := g.Scenarios[i%len(g.Scenarios)]
			line := "sim --think 1 --game " + g.ID + " --scenario " + scenario.ID + " --seats " + g.Bots[i%len(g.Bots)]
			for _, o := range scenario.Options {
				wantWords(t, text, o.ID+"="+o.Default)
				line += " --option " + o.ID + "=" + o.Values[len(o.Values)-1]
			}
			wantWords(t, output(t, line), "1 of 1 games finished")
		}
	}
}

type simResult struct {
	Games, Finished, Decisions int
	Wins                       map[string]float64
}

func TestSimRepeatsAtAnyNumberOfJobs(t *testing.T) {
	sim := func(flags string) simResult {
		return decode[simResult](t, output(t, "sim --game midnight --scenario cuba --seats random,random --games 12 --json "+flags))
	}
	one := sim("--seed 7 --jobs 1")
	if one.Games != 12 || one.Finished != 12 || one.Decisions == 0 || one.Wins["usa"]+one.Wins["ussr"] != 12 {
		t.Errorf("got %+v", one)
	}
	if many := sim("--seed 7 --jobs 5"); !reflect.DeepEqual(one, many) {
		t.Errorf("one job gave %+v, and five %+v", one, many)
	}
	if other := sim("--seed 8"); reflect.DeepEqual(one, other) {
		t.Error("another seed gave the same games")
	}
}

func TestArena(t *testing.T) {
	const line = "arena --game midnight --scenario cuba --bot random --against random --games 10"
	got := decode[struct{ Games, Score, Low, High float64 }](t, output(t, line+" --json"))
	if got.Games != 10 || got.Low >= got.Score || got.Score >= got.High {
		t.Errorf("got %+v", got)
	}
	wantWords(t, output(t, line), "95% interval", "as usa", "as ussr", "of 5")
}

func TestASimulatedGameCanBeCheckedAndRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.json")
	output(t, "sim --scenario cuba --seed 3 --save", path)
	data, err := os.ReadFile(path)
	must(t, err)
	moves := decode[struct{ Moves [][2]string }](t, string(data)).Moves

	wantWords(t, output(t, "check", path), "sound save", "seed 3, usa: random", "Moves that replay: all")
	story := output(t, "replay", path)
	if strings.Count(story, "\n") < 20 || strings.Contains(story, "{") {
		t.Errorf("the replay reads:\n%s", story)
	}
	wantWords(t, output(t, "replay", path, "--moves"), "#1 "+moves[0][0]+": "+moves[0][1])

	must(t, os.WriteFile(path, bytes.Replace(data, []byte(`"usa":"random"`), []byte(`"usa":"nobody"`), 1), 0o644))
	refused(t, `game.json: players: no bot "nobody"`, "check", path)
	must(t, os.WriteFile(path, data[:len(data)/2], 0o644))
	refused(t, "game.json: the save is cut off: unexpected end at line 1", "check", path)
}

func TestServe(t *testing.T) {
	site := t.TempDir()
	must(t, os.WriteFile(filepath.Join(site, "index.html"), []byte("the page"), 0o644))
	server := brink(t, "serve", "--port", "0", site)
	out, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() { server.Wait() })
	line, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	address := regexp.MustCompile(`http://127\.0\.0\.1:(\d+)/`).FindStringSubmatch(line)
	if address == nil {
		t.Fatalf("no loopback address in %q", line)
	}
	response, err := http.Get(address[0])
	must(t, err)
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); string(body) != "the page" {
		t.Errorf("it served %q", body)
	}
	refused(t, "choose another port", "serve --port "+address[1], site)
}
