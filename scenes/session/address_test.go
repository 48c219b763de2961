//go:build !js

package session

import (
	"slices"
	"strings"
	"testing"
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
	r, err := address("Game=Midnight&scenario= CUBA &seats=Human, human&seed= 7&Black-Gold=On&solo=ON&fbclid=x&utm_source=y&seed=7")
	must(t, err)
	c := open(t, NewShelf(newMemory()), r).Match.Config()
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
		shelf := emptyShelf(t)
		r, err := address(query)
		if err == nil && r.Replay != "" {
			_, err = shelf.OpenReplay(r)
		} else if err == nil {
			_, err = shelf.Open(r)
		}
		if err == nil || !strings.Contains(err.Error(), want) || len(err.Error()) > 300 {
			t.Errorf("%.40s gave %.300v, want %q", query, err, want)
		}
		if shelf.Settings.Speed != Normal || len(labels(t, shelf)) > 0 {
			t.Errorf("%.40s changed the shelf", query)
		}
	}
	if r, err := address("campaign=spring"); err != nil || r.StartsGame() {
		t.Errorf("a host's own parameter gave %+v, %v", r, err)
	}
}
