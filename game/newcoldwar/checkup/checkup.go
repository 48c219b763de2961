// Package checkup holds the measures of New Cold War's health: whether its events tempt
// their players, whether the vetoes last, and whether every power can win.
package checkup

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"brinkmanship/engine/health"
	"brinkmanship/engine/rules"
	ncw "brinkmanship/game/newcoldwar"
)

// Checkup is the game's measures.
var Checkup = &health.Checkup{Watch: watch, Figures: figures}

const (
	// earlyTurns is the time by whose end the vetoes are counted.
	earlyTurns = 4
	// rarePercent is the share of its chances below which an event counts as neglected.
	rarePercent = 3

	// The names on a sheet. A power's id follows a prefix of wins, and a card's id that of events.
	earlyVetoes    = "early-vetoes"
	tradedCoups    = "traded-coups"
	objectiveWins  = "won-by-objectives"
	eventPrefix    = "event-"
	fourPlayerWins = "wins-"
	duelWins       = "duel-wins-"
	otherWins      = "player-wins-"
)

// watcher follows one game.
type watcher struct {
	vetoes int
	// lastCoup is each country's latest, and traded counts the coups that undo one of the same turn.
	lastCoup [ncw.MaxPlaces]coup
	traded   health.Ratio
	// events counts, for each card, the choices of a card at which its event could have been chosen, and was.
	events [ncw.MaxCards]health.Ratio
}

type coup struct {
	turn       int
	by, victim ncw.Power
}

func watch(rules.State) health.Watcher { return new(watcher) }

func (w *watcher) Note(s rules.State, legal []rules.Move, chosen rules.Move) {
	now, made := ncw.Read(s), ncw.Unpack(chosen)
	// The presidency's veto is not one of the fourteen that the powers start with.
	if made.Kind == ncw.MoveVeto && made.Veto() != ncw.PresidencyVeto && now.Turn() <= earlyTurns {
		w.vetoes++
	}
	if made.Kind == ncw.MoveCoup {
		c := coup{now.Turn(), now.Asked(), now.Holder(made.Place())}
		if w.traded.Whole++; w.lastCoup[made.Place()] == (coup{c.turn, c.victim, c.by}) {
			w.traded.Part++
		}
		w.lastCoup[made.Place()] = c
	}
	for _, packed := range legal {
		if m := ncw.Unpack(packed); m.Kind == ncw.MoveSealEvent && !now.Crises().Has(m.Card()) {
			w.events[m.Card()].Whole++
			if pl := ncw.SealedBy(made); pl.Card == m.Card() && pl.Mode == ncw.ForEvent {
				w.events[m.Card()].Part++
			}
		}
	}
}

// Leader counts what a global scoring would add to each score.
func (w *watcher) Leader(s rules.State) rules.Seat {
	leader, best := rules.Nobody, math.MinInt
	for _, p := range s.View(rules.Nobody).(*ncw.View).Powers {
		if total := p.VP + p.ScoringNow; total > best {
			leader, best = p.Seat, total
		} else if total == best {
			leader = rules.Nobody
		}
	}
	return leader
}

func (w *watcher) Finish(end rules.State, sheet health.Sheet) {
	now := ncw.Read(end)
	sheet.Add(earlyVetoes, w.vetoes, 1)
	sheet.Add(tradedCoups, w.traded.Part, w.traded.Whole)
	sheet.Count(objectiveWins, end.Result().Ending == "objectives")
	for c, chances := range w.events {
		if chances.Whole > 0 {
			sheet.Add(eventPrefix+now.CardKey(ncw.CardID(c)), chances.Part, chances.Whole)
		}
	}
	players := slices.DeleteFunc(slices.Clone(ncw.Powers[:]), now.Automatic)
	prefix := cmp.Or(map[int]string{4: fourPlayerWins, 2: duelWins}[len(players)], otherWins)
	for _, p := range players {
		sheet.Count(prefix+p.ID(), now.Winners().Has(p))
	}
}

func figures(total health.Sheet) []health.Figure {
	var neglected []health.Figure
	var chosen health.Ratio
	events := 0
	for _, name := range slices.Sorted(maps.Keys(total)) {
		if id, isEvent := strings.CutPrefix(name, eventPrefix); isEvent {
			r := total[name]
			events, chosen = events+1, health.Ratio{Part: chosen.Part + r.Part, Whole: chosen.Whole + r.Whole}
			if 100*r.Part < rarePercent*r.Whole {
				neglected = append(neglected, health.Figure{ID: name, Title: "  The event of " + id + " is chosen", Ratio: r})
			}
		}
	}
	return slices.Concat(wins(total), []health.Figure{
		{ID: objectiveWins, Title: "Games won by declaring objectives", Ratio: total[objectiveWins]},
		{ID: earlyVetoes, Title: "Veto markers spent by the end of turn 4, of 14", Ratio: total[earlyVetoes], Average: true, Wanted: "at most 8"},
		{ID: tradedCoups, Title: "Coups that undo a coup of the same turn", Ratio: total[tradedCoups]},
		{ID: "events-chosen", Title: "Chances to choose an event that are taken", Ratio: chosen},
		{ID: "neglected-events", Title: "Events chosen at under 3% of their chances", Ratio: health.Ratio{Part: len(neglected), Whole: events}, Wanted: "at most 10%"},
	}, neglected)
}

// wins lists how often each player's power wins, alone or jointly.
func wins(total health.Sheet) (list []health.Figure) {
	for _, prefix := range []string{fourPlayerWins, duelWins, otherWins} {
		for p, name := range [4]string{ncw.US: "The US", ncw.EU: "The EU", ncw.China: "China", ncw.Russia: "Russia"} {
			id := prefix + ncw.Power(p).ID()
			f := health.Figure{ID: id, Title: name + " wins", Ratio: total[id]}
			switch {
			case prefix == duelWins:
				f.Wanted = "at least 25%"
			case prefix == fourPlayerWins && ncw.Power(p) == ncw.US:
				f.Wanted = "18–32%, and first or second"
			case prefix == fourPlayerWins:
				f.Wanted = "18–32%"
			}
			if f.Whole > 0 {
				list = append(list, f)
			}
		}
	}
	return list
}
