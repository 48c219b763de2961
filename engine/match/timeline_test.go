package match

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"brinkmanship/engine/rules"
)

func TestATimelineReturnsToEveryPoint(t *testing.T) {
	whole := seeded(t, rules.MoveLimit)
	saved := whole.Save()
	line := whole.Timeline()
	if line.Last != len(whole.Record()) || !slices.Equal(line.Turns()[:2], []int{0, 13}) {
		t.Fatalf("it runs to %d, with turns at %v", line.Last, line.Turns())
	}
	for point := line.Last; point >= 0; point-- {
		got, want := line.At(point), seeded(t, point)
		if !bytes.Equal(got.State().Snapshot(), want.State().Snapshot()) || !reflect.DeepEqual(got.FullLog(), want.FullLog()) {
			t.Fatalf("point %d differs from the game as it was", point)
		}
		branch := line.Branch(point, 5)
		advance(t, branch, rules.MoveLimit)
		if reopened := open(t, branch.Save()); !reopened.Over() || reopened.Timeline().Told() != 0 || reopened.Config().Seed != 5 {
			t.Fatalf("the branch from point %d does not replay", point)
		}
	}
	if whole.encoded = (Match{}).encoded; !bytes.Equal(whole.Save(), saved) {
		t.Error("branching changed the original")
	}
}

// Round 1 is 13 moves: four deals, two stakes, a card and Done for each seat, and a roll.
func TestATimelineCrossesWhatNoLongerReplaysByItsLog(t *testing.T) {
	whole := seeded(t, rules.MoveLimit)
	for _, renamed := range []int{5, 14} {
		line := open(t, edit(t, whole.Save(), func(file map[string]any) { file["moves"].([]any)[renamed].([]any)[1] = "wager" })).Timeline()
		from, to := line.Turns()[renamed/13], line.Turns()[renamed/13+1]
		if line.Told() != to-from {
			t.Errorf("%d moves are told by the log, want those from %d to %d", line.Told(), from, to)
		}
		for point := range line.Last + 1 {
			known := point
			if point > from && point < to {
				known = from
			}
			got := line.At(point)
			if !reflect.DeepEqual(got.FullLog(), seeded(t, point).FullLog()) || !bytes.Equal(got.State().Snapshot(), seeded(t, known).State().Snapshot()) {
				t.Fatalf("point %d lacks its own log, or the position of point %d", point, known)
			}
			if branch := line.Branch(point, 1); len(branch.Record()) != known {
				t.Fatalf("a branch at %d starts at %d, want %d", point, len(branch.Record()), known)
			}
		}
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
