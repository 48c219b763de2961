package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

// startEngine returns a function that sends a request and waits for its reply, as
// an outside bot does.
func startEngine(t *testing.T) (ask func(format string, args ...any) string) {
	cmd := brink(t, "engine")
	in, err := cmd.StdinPipe()
	must(t, err)
	pipe, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { cmd.Wait() })
	out := bufio.NewReader(pipe)
	return func(format string, args ...any) string {
		t.Helper()
		fmt.Fprintf(in, format+"\n", args...)
		reply, err := out.ReadString('\n')
		must(t, err)
		return reply
	}
}

const newCuba = `{"op":"new","game":"midnight","scenario":"cuba","seed":7}`

func TestAnOutsideBotPlaysAGameAcrossTwoEngines(t *testing.T) {
	ask, other := startEngine(t), startEngine(t)
	reply := ask(newCuba)
	for n := 0; !decode[status](t, reply).Over; n++ {
		if s := decode[status](t, reply); s.Seat != "usa" && s.Seat != "ussr" || s.Prompt == "" || s.Moves[0].Label == "" {
			t.Fatalf("the status is %s", reply)
		}
		if n%20 == 0 {
			save := decode[struct{ Save json.RawMessage }](t, ask(`{"op":"save"}`)).Save
			if loaded := other(`{"op":"load","save":%s}`, save); loaded != reply {
				t.Fatalf("loaded as %s; was %s", loaded, reply)
			}
			ask, other = other, ask
		}
		reply = ask(`{"op":"move","move":%q}`, decode[legalMove](t, ask(`{"op":"hint","bot":"random"}`)).Move)
	}
	wantWords(t, reply, `"moves":[]`, `"winners":["us`)
	wantWords(t, ask(`{"op":"view","seat":"usa"}`), `"view":{`, `"log":["`)
	wantWords(t, ask(`{"op":"move","move":"done"}`), "the game is over")
	wantWords(t, ask(`{"op":"hint","bot":"random"}`), "no player is to move")
}

func TestTheCallerCanPlayChanceAndUndoOnlyChoices(t *testing.T) {
	ask := startEngine(t)
	reply := ask(`{"op":"new","game":"midnight","scenario":1946,"chance":"manual"}`)
	rolled, undone := 0, 0
	for range 100 {
		s := decode[status](t, reply)
		move := s.Moves[len(s.Moves)-1].Move
		next := ask(`{"op":"move","move":%q}`, move)
		switch back := ask(`{"op":"undo"}`); {
		case s.Seat == "chance":
			rolled++
			wantWords(t, back, "nothing to undo")
		case back == reply:
			undone++
			next = ask(`{"op":"move","move":%q}`, move)
		default:
			t.Fatalf("undoing %q gave %s; want %s", move, back, reply)
		}
		reply = next
	}
	if rolled == 0 || undone == 0 {
		t.Errorf("%d moves were chance's, and %d were undone", rolled, undone)
	}
}

func TestABadRequestChangesNothing(t *testing.T) {
	ask := startEngine(t)
	wantWords(t, ask(`{"op":"save"}`), "no game yet")
	ask(newCuba)
	before := ask(`{"op":"save"}`)
	for request, want := range map[string]string{
		`{"op":`:                            "one JSON object on one line",
		`{"op":"undo"} {"op":"undo"}`:       "one JSON object on one line",
		`[]`:                                "not a JSON array",
		`{"op":"mvoe"}`:                     `did you mean "move"`,
		`{"op":"move","mov":"done"}`:        `unknown field "mov"; did you mean "move"`,
		`{"op":"move","move":3}`:            `"move" cannot be a JSON number`,
		`{"op":"move","move":"nuke moon"}`:  `no legal move "nuke moon"`,
		`{"op":"view","seat":"uk"}`:         `no seat "uk"`,
		`{"op":"hint","bot":"oracle"}`:      `no bot "oracle"`,
		`{"op":"load"}`:                     "it is empty",
		`{"op":"load","save":{"format":9}}`: "format 9",
		`{"op":"load","save":{"format":1,"game":"midnight","snapshot":[]}}`: "snapshot:",
		`{"op":"new","game":"chess"}`:                                       `no game "chess"`,
		`{"op":"new","game":"midnight","seed":-1}`:                          `"seed" must be a whole number`,
		`{"op":"new","game":"midnight","chance":"loaded"}`:                  `no chance setting "loaded"`,
		`{"op":"new","game":"midnight","options":{"cheat":1}}`:              `no option "cheat"`,
	} {
		if got := decode[struct{ Error string }](t, ask("%s", request)).Error; !strings.Contains(got, want) {
			t.Errorf("%s gave the error %q; want %q", request, got, want)
		}
		if ask(`{"op":"save"}`) != before {
			t.Fatalf("%s changed the game", request)
		}
	}
}
