package health

import (
	"testing"

	"brinkmanship/engine/rules"
)

// moment is a position that knows only its turn and who is ahead.
type moment struct {
	rules.State
	turn   int
	leader rules.Seat
}

func (m moment) Turn() int            { return m.turn }
func (m moment) Result() rules.Result { return rules.Result{Winners: []rules.Seat{m.leader}} }

type leadOnly struct{}

func (leadOnly) Note(rules.State, []rules.Move, rules.Move) {}
func (leadOnly) Leader(s rules.State) rules.Seat            { return s.(moment).leader }
func (leadOnly) Finish(rules.State, Sheet)                  {}

func TestLeadsAreCountedAfterEachTurn(t *testing.T) {
	checkup := Checkup{Watch: func(rules.State) Watcher { return leadOnly{} }, Figures: func(Sheet) []Figure { return nil }}
	total := Sheet{}
	// Each game lists its leaders after turns 1 to 4. The last is the winner.
	for _, leaders := range [][]rules.Seat{{0, 1, 1, 0}, {1, 1, rules.Nobody, 1}, {0, rules.Nobody, 0, 1}} {
		game := checkup.Examine(moment{turn: 1})
		for i, leader := range leaders[:3] {
			game.Note(moment{turn: i + 2, leader: leader}, nil, 0)
		}
		game.Finish(moment{turn: 4, leader: leaders[3]}, total)
	}
	if report := checkup.Report(total); report[0].Ratio != (Ratio{3, 3}) || report[1].Ratio != (Ratio{1, 2}) {
		t.Errorf("the report is %+v, want 3 changes in 3 games, and 1 of 2 half-time leaders winning", report)
	}
}
