package coach

import (
	"cmp"
	"slices"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/words"
)

const (
	// listed is how many turning points a review names, and how many decisions.
	listed = 3
	// leastSwing is the smallest change of a chance to win that is a turning point.
	leastSwing = 0.03
)

// Look reviews a game for a seat, or for [rules.Nobody]. It calls
// tell as the review grows, and gives up if that returns false. A game always gets the same review.
func (c Coach) Look(m *match.Match, who rules.Seat, tell func(seat.Review) bool) seat.Review {
	var review seat.Review
	a := advisor{c, who, len(m.Scenario().Seats)}
	line := m.Timeline()
	dictated := func(d decision) bool { return d.point < m.GuidedMoves() }
	decisions := slices.DeleteFunc(a.follow(line, m.Record(), &review), dictated)
	review.Swings, review.Decisions = swings(review.Moments), len(decisions)
	for i, swing := range review.Swings {
		review.Swings[i].Cause = a.cause(line, m.Record(), swing)
	}
	if !tell(review) {
		return review
	}
	mistakes, finished := a.costliest(decisions, func(percent int) bool {
		const stride = 5
		if percent < review.Percent+stride {
			return true
		}
		review.Percent = percent - percent%stride
		return tell(review)
	})
	if finished {
		review.Mistakes, review.Percent = mistakes, 100
	}
	return review
}

// follow replays a game, notes its moments, and returns the seat's decisions.
func (a advisor) follow(line *match.Timeline, record []rules.Played, review *seat.Review) (decisions []decision) {
	s := line.Branch(0, 0).State()
	note := func(s rules.State, point int, heading rules.Entry) {
		if n := len(review.Moments); n == 0 || review.Moments[n-1].Point != point {
			review.Moments = append(review.Moments, seat.Moment{Point: point, Turn: s.Turn(), Chances: a.Chances(s)})
		}
		moment := &review.Moments[len(review.Moments)-1]
		moment.Title, moment.NamesTurn = heading.Text.Plain(), heading.Kind == rules.TurnBegun
	}
	note(s, 0, rules.Entry{Text: "The opening"})
	before := s.Clone()
	for point := 0; point < line.Last; point++ {
		if !line.Replays(point) {
			if line.Known(point+1) == point+1 {
				s = line.Branch(point+1, 0).State()
				note(s, point+1, rules.Entry{Kind: rules.TurnBegun, Text: rules.Text(words.Capital(words.Turn(s.Turn())))})
			}
			continue
		}
		// The timeline has made these moves before.
		if move, legal := rules.Find(s, record[point].Move); legal && s.Actor() == a.seat && len(s.Moves(nil)) > 1 {
			decisions = append(decisions, decision{position: s.Clone(), point: point, stretch: len(review.Moments), played: move})
		}
		var log rules.Log
		before.CopyFrom(s)
		match.Redo(s, record[point], &log)
		for i, e := range log.Entries {
			// A move that starts with a heading belongs under it.
			if isHeading(e) && i == 0 {
				note(before, point, e)
			} else if isHeading(e) {
				note(s, point+1, e)
			}
		}
	}
	note(s, line.Last, rules.Entry{})
	return decisions
}

// swings returns the stretches that moved a chance the most.
func swings(moments []seat.Moment) (all []seat.Swing) {
	for i, to := range moments[1:] {
		from := moments[i]
		swing := seat.Swing{From: from.Point, To: to.Point, Turn: from.Turn, Title: from.Title, NamesTurn: from.NamesTurn}
		for gainer, after := range to.Chances {
			if before := from.Chances[gainer]; after-before > swing.Size() {
				swing.Seat, swing.Before, swing.After = rules.Seat(gainer), before, after
			}
		}
		if swing.Size() >= leastSwing {
			all = append(all, swing)
		}
	}
	slices.SortStableFunc(all, func(a, b seat.Swing) int { return cmp.Compare(b.Size(), a.Size()) })
	all = all[:min(listed, len(all))]
	slices.SortFunc(all, func(a, b seat.Swing) int { return a.From - b.From })
	return all
}

// cause puts into a line the news that raised a swing's seat the most. Moves without news count with the next that has some.
func (a advisor) cause(line *match.Timeline, record []rules.Played, swing seat.Swing) (cause string) {
	s, last, most := line.Branch(swing.From, 0).State(), swing.Before, 0.0
	for point := swing.From; point < swing.To && line.Replays(point); point++ {
		match.Redo(s, record[point], nil)
		if news := linesFor(rules.Nobody, line.News(point+1, rules.Nobody)); len(news) > 0 {
			now := a.Chances(s)[swing.Seat]
			if now-last > most {
				cause, most = oneLine(wordsOf(news)), now-last
			}
			last = now
		}
	}
	return cause
}
