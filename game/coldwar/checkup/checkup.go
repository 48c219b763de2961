// Package checkup measures whether games of Cold War stay open and use all of their rules.
package checkup

import (
	"slices"

	"brinkmanship/engine/health"
	"brinkmanship/engine/rules"
	"brinkmanship/game/coldwar"
)

// Checkup is Cold War's measures.
var Checkup = health.Checkup{
	Watch: func(rules.State) health.Watcher {
		return &watcher{earlyLeader: rules.Nobody, firstRuler: coldwar.Nobody}
	},
	Figures: figures,
}

// actions gives the id and the words of each one's figure.
var actions = [coldwar.ActionKinds]struct{ id, words string }{
	coldwar.EstablishFaction:   {"faction", "a faction"},
	coldwar.EstablishAlliance:  {"alliance", "an alliance"},
	coldwar.EstablishMilitary:  {"military-control", "military control"},
	coldwar.EstablishPolitical: {"political-control", "political control"},
	coldwar.EstablishFactory:   {"factory", "a factory"},
	coldwar.EstablishEconomic:  {"economic-control", "economic control"},
	coldwar.Assassination:      {"assassination", "an assassination"},
	coldwar.EconomicWarfare:    {"economic-warfare", "economic warfare"},
	coldwar.Destabilization:    {"destabilization", "a destabilization"},
	coldwar.Coup:               {"coup", "a coup"},
	coldwar.Insurgency:         {"insurgency", "an insurgency"},
}

type watcher struct {
	turn int
	// used are the operations that have been tried, and the influence actions whose marker has stood on the map.
	used                  [coldwar.ActionKinds]bool
	earlyLeader           rules.Seat
	firstRuler            coldwar.Power
	auctions, withBid     int
	inAuction, bidMade    bool
	allied, deals, visits int
	admitted              int
}

// Leader goes by the score that the table shows: that of a game which ended with the coming growth turn.
func (w *watcher) Leader(state rules.State) rules.Seat {
	s, leader, best := coldwar.Read(state), rules.Nobody, -1
	for _, p := range coldwar.Powers {
		if score := s.Projected(p); score > best {
			leader, best = p.Seat(), score
		} else if score == best {
			leader = rules.Nobody
		}
	}
	return leader
}

func (w *watcher) Note(state rules.State, _ []rules.Move, chosen rules.Move) {
	s, m := coldwar.Read(state), coldwar.Unpack(chosen)
	if s.Turn() != w.turn {
		w.beginTurn(state)
	}
	w.noteMap(s)
	asked := s.Question().Kind
	if bidding := s.Auction().Bidding().Len() > 1; bidding && !w.inAuction {
		w.auctions, w.bidMade = w.auctions+1, false
	}
	w.inAuction = s.Auction().Bidding().Len() > 1
	switch a := m.Action(); {
	case a != coldwar.NoAction && a.IsOperation():
		w.used[a] = true
	case m.IsBid() && !w.bidMade:
		w.withBid, w.bidMade = w.withBid+1, true
	case m.Kind == coldwar.MoveAccept:
		w.deals++
	case asked == coldwar.StepPermit:
		if w.visits++; m.Kind == coldwar.MoveAllow {
			w.admitted++
		}
	}
}

func (w *watcher) beginTurn(state rules.State) {
	s := coldwar.Read(state)
	switch w.turn = s.Turn(); w.turn {
	case 1:
		for _, p := range coldwar.Powers {
			if s.Side(p).With(coldwar.Alliance)&s.Volatile() != 0 {
				w.allied++
			}
		}
	case 3:
		w.earlyLeader = w.Leader(state)
	}
}

func (w *watcher) noteMap(s coldwar.Position) {
	for a := range coldwar.Assassination {
		w.used[a] = w.used[a] || s.AnyoneWith(a.Marker()) != 0
	}
	if w.firstRuler == coldwar.Nobody && s.Volatile() != 0 {
		w.firstRuler = s.Ruler(s.Volatile().First())
	}
}

func (w *watcher) Finish(end rules.State, sheet health.Sheet) {
	s, winners := coldwar.Read(end), end.Result().Winners
	w.noteMap(s)
	sheet.Count("ends-on-zero", slices.ContainsFunc(coldwar.Powers[:], func(p coldwar.Power) bool { return s.Score(p) == 0 }))
	if w.earlyLeader != rules.Nobody {
		sheet.Count("early-leader-wins", slices.Contains(winners, w.earlyLeader))
	}
	if w.firstRuler != coldwar.Nobody {
		sheet.Count("first-ruler-wins", slices.Contains(winners, w.firstRuler.Seat()))
	}
	for a, used := range w.used {
		sheet.Count(actions[a].id, used)
	}
	sheet.Add("auctions-with-a-bid", w.withBid, w.auctions)
	sheet.Add("opening-alliances", w.allied, coldwar.PowerCount)
	sheet.Add("visitors-admitted", w.admitted, w.visits)
	sheet.Add("deals", w.deals, 1)
	for _, p := range coldwar.Powers {
		kept, broken := s.Record(p)
		sheet.Add("promises-broken", broken, kept+broken)
	}
}

func figures(total health.Sheet) (all []health.Figure) {
	add := func(id, title, wanted string) {
		all = append(all, health.Figure{ID: id, Title: title, Ratio: total[id], Wanted: wanted})
	}
	add("ends-on-zero", "Games in which someone ends on 0", "at most 15%")
	add("early-leader-wins", "The leader after turn 2 wins", "at most 45%")
	add("first-ruler-wins", "The first ruler of the Middle East wins", "at most 45%")
	for _, a := range actions {
		add(a.id, "Games with "+a.words, "a third or more")
	}
	add("auctions-with-a-bid", "Auctions with a bid", "at least half")
	add("opening-alliances", "Seats that open with an alliance in the Middle East", "at most 60%")
	add("visitors-admitted", "Visitors admitted", "")
	add("promises-broken", "Promises broken", "")
	return append(all, health.Figure{ID: "deals", Title: "Deals struck", Ratio: total["deals"], Average: true})
}
