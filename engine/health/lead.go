package health

import (
	"slices"

	"brinkmanship/engine/rules"
)

const (
	leadChanges  = "lead-changes"
	halfTimeLead = "half-time-leader-wins"
)

// Examination follows one game with its title's watcher, and notes the leader after each game turn.
type Examination struct {
	watcher Watcher
	turn    int
	leaders []rules.Seat
}

// Examine starts to follow a game.
func (c Checkup) Examine(opening rules.State) *Examination {
	return &Examination{watcher: c.Watch(opening), turn: opening.Turn()}
}

// Note is told of each move before it is made.
func (x *Examination) Note(s rules.State, legal []rules.Move, chosen rules.Move) {
	// A turn 0 is the setup, which nobody leads.
	if s.Turn() != x.turn && x.turn > 0 {
		x.leaders = append(x.leaders, x.watcher.Leader(s))
	}
	x.turn = s.Turn()
	x.watcher.Note(s, legal, chosen)
}

// Finish adds a finished game to a sheet. Half time is half of the turns that this game lasted.
func (x *Examination) Finish(end rules.State, sheet Sheet) {
	x.watcher.Finish(end, sheet)
	winners := end.Result().Winners
	if half := (len(x.leaders) + 1) / 2; half > 0 && x.leaders[half-1] != rules.Nobody {
		sheet.Count(halfTimeLead, slices.Contains(winners, x.leaders[half-1]))
	}
	leaders := slices.DeleteFunc(x.leaders, func(seat rules.Seat) bool { return seat == rules.Nobody })
	if len(winners) == 1 {
		leaders = append(leaders, winners[0])
	}
	sheet.Add(leadChanges, max(0, len(slices.Compact(leaders))-1), 1)
}

// Report lists the figures that every title has, and then this one's.
func (c Checkup) Report(total Sheet) []Figure {
	return append([]Figure{
		{ID: leadChanges, Title: "Changes of the lead from turn to turn", Ratio: total[leadChanges], Average: true},
		{ID: halfTimeLead, Title: "The leader at half time wins", Ratio: total[halfTimeLead]},
	}, c.Figures(total)...)
}
