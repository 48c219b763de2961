package referee

import (
	"fmt"
	"slices"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

// The checklist tells people what to move on a real board. It compares the open dials of two positions, so it
// covers whatever can be adjusted, whoever changed it, and no secret.

func (r *Referee) wantsChecklist() bool {
	return slices.ContainsFunc(r.people(), func(who rules.Seat) bool {
		order := r.orders(who).Of(seat.ChecklistOrder)
		return order == "always" || order == "manual" && r.match.Config().ManualChance
	})
}

// startChecklist takes the real board to show the present position.
func (r *Referee) startChecklist() {
	if r.tabletop != nil {
		r.tabletop.listed, r.tabletop.listedAt = r.match.State().Clone(), len(r.match.Record())
	}
}

// resumeChecklist takes it to show the position after the last choice that a person made.
func (r *Referee) resumeChecklist() {
	if r.startChecklist(); !r.wantsChecklist() {
		return
	}
	point := 0
	for _, who := range r.people() {
		point = max(point, r.match.LastChoice(who, len(r.match.Record()))+1)
	}
	if position, reached := r.match.PositionAt(point); reached {
		r.tabletop.listed, r.tabletop.listedAt = position, point
	}
}

// listChores adds the checklist to a new question. It waits while dice are being entered, which may be in the middle of a bot's turn.
func (r *Referee) listChores() {
	t := r.tabletop
	if t == nil || r.question.Kind == rules.DiePrompt {
		return
	}
	if r.guide == nil && r.wantsChecklist() && !r.onlyOwnDoing(t.listedAt) {
		r.question.Checklist = chores(t.listed, r.match.State())
	}
	r.startChecklist()
}

// onlyOwnDoing reports whether all since a point is the work of the person who moved first, and so needs no telling.
func (r *Referee) onlyOwnDoing(point int) bool {
	record := r.match.Record()
	if point >= len(record) {
		return true
	}
	mover := record[point].Seat
	if !r.isPerson(mover) {
		return false
	}
	if move, legal := rules.Find(r.tabletop.listed, record[point].Move); legal {
		// A move that only lets play go on sets off an event.
		if role := r.tabletop.listed.Describe(move).Role; role == rules.Pass || role == rules.Done {
			return false
		}
	}
	byBot := func(played rules.Played) bool { return played.Seat >= 0 && !r.isPerson(played.Seat) }
	anothers := func(e rules.Entry) bool { return e.Seat != mover && (e.Seat >= 0 || e.Level != rules.Line) }
	return !slices.ContainsFunc(record[point:], byBot) && !slices.ContainsFunc(r.match.LogBetween(point, len(record), rules.Nobody), anothers)
}

// chores lists what differs between two positions, by panel.
func chores(before, after rules.State) (all []seat.Chore) {
	table, ok := after.(rules.Cardboard)
	if !ok {
		return nil
	}
	for _, panel := range table.Panels() {
		if panel.Holder != rules.Nobody || panel.Unlisted {
			continue
		}
		was := map[string]rules.Dial{}
		for _, d := range match.DialsOf(before, panel.ID, rules.Nobody) {
			was[d.ID] = d
		}
		chore := seat.Chore{Title: panel.Title, Place: panel.Place}
		for _, d := range match.DialsOf(after, panel.ID, rules.Nobody) {
			switch old, known := was[d.ID]; {
			case panel.Pile && d.Value == old.Value+1:
				chore.Changes = append(chore.Changes, "Add "+d.Title)
			case panel.Pile && d.Value > old.Value:
				chore.Changes = append(chore.Changes, fmt.Sprintf("Add %s ×%d", d.Title, d.Value-old.Value))
			case !panel.Pile && known && d.Value != old.Value:
				chore.Changes = append(chore.Changes, fmt.Sprintf("%s: %s (was %s)", d.Title, d.Shown(d.Value), old.Shown(old.Value)))
			}
		}
		if chore.Changes != nil {
			all = append(all, chore)
		}
	}
	return all
}
