package match

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"brinkmanship/engine/rules"
)

func TestATimelineReturnsToEveryPoint(t *testing.T) {
	whole := seeded(t, MoveLimit)
	saved := whole.Save()
	line := whole.Timeline()
	if line.First != 0 || line.Last != len(whole.Record()) || !slices.Equal(line.Turns()[:2], []int{0, 13}) {
		t.Fatalf("it runs from %d to %d, with turns at %v", line.First, line.Last, line.Turns())
	}
	for point := line.Last; point >= 0; point-- {
		got, want := line.At(point), seeded(t, point)
		if !bytes.Equal(got.State().Snapshot(), want.State().Snapshot()) || !reflect.DeepEqual(got.FullLog(), want.FullLog()) {
			t.Fatalf("point %d differs from the game as it was", point)
		}
		branch := line.Branch(point, 5)
		advance(t, branch, MoveLimit)
		if reopened := open(t, branch.Save()); !reopened.Over() || reopened.Replay().Skipped != 0 || reopened.Config().Seed != 5 {
			t.Fatalf("the branch from point %d does not replay", point)
		}
	}
	if whole.encoded = (Match{}).encoded; !bytes.Equal(whole.Save(), saved) {
		t.Error("branching changed the original")
	}
}

func TestATimelineKeepsTheLogOfWhatNoLongerReplays(t *testing.T) {
	m := seeded(t, MoveLimit)
	line := open(t, bytes.Replace(m.Save(), []byte(`"stake"]`), []byte(`"wager"]`), 1)).Timeline()
	if got := line.At(0); line.First != 13 || !reflect.DeepEqual(got.FullLog(), seeded(t, 13).FullLog()) {
		t.Errorf("it starts at %d with the log %v", line.First, got.FullLog())
	}
}

func TestNotesOfStandingOrdersDoNotShiftATimeline(t *testing.T) {
	m := duel(t)
	if !m.Routine(rules.Orders{Choices: map[string]string{"seal": "highest"}}) {
		t.Fatal("the order was not followed")
	}
	if got, want := m.Timeline().At(4).FullLog(), duel(t).FullLog(); !reflect.DeepEqual(got, want) {
		t.Errorf("the log is %v, want %v", got, want)
	}
}

func TestSteppingStopsOnlyWhereASeatHasNews(t *testing.T) {
	// The first two deals are North's secrets, and the next two East's.
	m := duel(t)
	play(t, m, "stake")
	line := m.Timeline()
	for _, c := range []struct {
		seat                  rules.Seat
		from, direction, want int
	}{{north, 0, 1, 1}, {east, 0, 1, 3}, {rules.Nobody, 0, 1, 5}, {north, 5, -1, 2}, {north, 0, -1, 0}, {north, 5, 1, 5}} {
		if got := line.Step(c.from, c.direction, c.seat); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
