//go:build !js

package table_test

import (
	"slices"
	"testing"

	"brinkmanship/scenes/typing"
)

func TestTheLibraryFindsCardsByNameThenByRulesAndHistory(t *testing.T) {
	search := func(text string) (found []string) {
		in := &inspector{t: t, app: newApp(t)}
		in.click("library newcoldwar")
		in.click("search")
		typing.Type(in.app.Dialog(), text)
		in.click("accept")
		return in.controls("read ")
	}
	if got := search(" CHAVEZ "); !slices.Equal(got, []string{"read chavez"}) {
		t.Errorf("a name in capitals and without its accent finds %q", got)
	}
	if got := search("gaddafi"); len(got) < 2 || got[0] != "read gaddafi" || !slices.Contains(got, "read intervention-in-libya") {
		t.Errorf("a name that is also in another card's history finds %q", got)
	}
	if got := search("submarine barents"); !slices.Equal(got, []string{"read kursk-disaster"}) {
		t.Errorf("two words of a history find %q", got)
	}
	if got := search("zeppelin"); len(got) != 0 {
		t.Errorf("a word that no card has finds %q", got)
	}
}
