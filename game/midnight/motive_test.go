package midnight

import (
	"testing"

	"brinkmanship/engine/rules"
)

func TestAMotiveIsAboutThisMap(t *testing.T) {
	g := setUp(t, "japan: usa 1; egypt: ussr 1, unrest 1; france: usa 1, secrets 1")
	want := func(name, motive string) {
		t.Helper()
		m, legal := rules.Find(g.state, name)
		if got := Motive(g.state, m); !legal || got != motive {
			t.Errorf("%s (legal: %v): got %q, want %q", name, legal, got, motive)
		}
	}
	g.spend(USA, "action two-influence")
	want("influence japan", "Protects Japan, worth 6, which one roll could take.")

	g = setUp(t, "egypt: ussr 1, unrest 1; france: usa 1, secrets 1")
	g.spend(USSR, "action two-spies")
	want("spy france", "Can steal 1 secret in France.")
	want("spy usa", "Can stir unrest. The USA has 0 unrest, and 3 make a crisis.")
}
