//go:build !js

package local

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/settings"
	"brinkmanship/engine/store"
	"brinkmanship/engine/store/storetest"
)

func address(query string) (Request, error) {
	var parameters [][2]string
	for pair := range strings.SplitSeq(query, "&") {
		name, value, _ := strings.Cut(pair, "=")
		parameters = append(parameters, [2]string{name, value})
	}
	return ReadAddress(parameters)
}

func TestAnAddressAsPeopleTypeItStartsItsGame(t *testing.T) {
	r, err := address("Game=Midnight&scenario= CUBA &seats=Human, human&seed= 7&Black-Gold=On&solo=ON&fbclid=x&utm_source=y&seed=7&igsh=abc&si=1&si=2&share=x&name=y")
	must(t, err)
	c := open(t, NewDevice(storetest.New()), r).match.Config()
	if c.Scenario != "cuba" || c.Seed != 7 || !c.Solo || c.Options["black-gold"] != "on" || !slices.Equal(c.Players, []string{"human", "human"}) {
		t.Errorf("the game has configuration %+v", c)
	}
}

func TestABadAddressNamesItsCauseAndChangesNothing(t *testing.T) {
	for query, want := range map[string]string{
		"game=midnight&senario=cuba":          `no page parameter "senario"; did you mean "scenario"?`,
		"gaem=midnight":                       `did you mean "game"?`,
		"seed=1&seed=2":                       `gives "seed" twice`,
		"speed=fast&solo=maybe":               `no solo setting "maybe"`,
		"speed=fast&save=../../x":             "a name is 1 to 100",
		"replay=3":                            "a replay is of a saved game",
		"save=a&replay=soon":                  "a number of moves",
		"save=" + strings.Repeat("x", 99_999): "a name is 1 to 100",
	} {
		t.Setenv("BRINKMANSHIP_DATA", t.TempDir())
		folder, err := store.Open()
		must(t, err)
		device := NewDevice(folder)
		r, err := address(query)
		if err == nil && r.Replay != "" {
			_, err = device.OpenReplay(r)
		} else if err == nil {
			_, err = device.Open(r)
		}
		if err == nil || !strings.Contains(err.Error(), want) || len(err.Error()) > 300 {
			t.Errorf("%.40s gave %.300v, want %q", query, err, want)
		}
		if device.Settings.Speed != settings.Normal || len(labels(t, device)) > 0 {
			t.Errorf("%.40s changed the device", query)
		}
	}
	if r, err := address("campaign=spring"); err != nil || r.StartsGame() {
		t.Errorf("a host's own parameter gave %+v, %v", r, err)
	}
}

func TestBadRequestsNameTheirCause(t *testing.T) {
	device := NewDevice(storetest.New())
	if err := device.store.Put(saveKey("torn"), []byte(`{"format":1,`)); err != nil {
		t.Fatal(err)
	}
	for want, r := range map[string]Request{
		`no game "chess"`:         {Game: "chess"},
		`no scenario "1066"`:      {Scenario: "1066"},
		`did you mean "random"?`:  {Seats: "human,randm"},
		`has 2 seats, not 1`:      {Seats: "human"},
		`the seed must be`:        {Seed: "-4"},
		`no speed "warp"`:         {Speed: "warp"},
		`no option "weather"`:     {Options: map[string]string{"weather": "fine"}},
		`none by that name`:       {Save: "absent"},
		`the saved game "torn"`:   {Save: "torn"},
		`saved game or a new one`: {Save: "torn", Game: "midnight"},
	} {
		if s, err := device.Open(r); s != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: the error is %v, want %q in it", r, err, want)
		}
	}
	if labels, _ := device.Shelf.Labels(); len(labels) != 1 {
		t.Errorf("the shelf has %+v, want only the torn save", labels)
	}
}

func TestARequestToLearnNamesOnlyAGame(t *testing.T) {
	for want, r := range map[string]Request{
		`did you mean "coldwar"`: {Learn: "coldwa"},
		"name only the game":     {Learn: "midnight", Seats: "human,hard"},
		"not both":               {Learn: "midnight", Save: "1"},
	} {
		if _, err := NewDevice(storetest.New()).Open(r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v; want %s", r, err, want)
		}
	}
	if r, err := ReadAddress([][2]string{{"learn", "ColdWar"}}); err != nil || r.Learn != "coldwar" {
		t.Errorf("the address reads as %+v (%v)", r, err)
	}
}
