package coldwar

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// The parts of the table that can be adjusted. A dial may offer a value that breaks a rule, such as
// a second power's control of a region, and the audit then refuses it.

func (s *state) Panels() []rules.Panel {
	const group = "Tracks and cards"
	b := s.board
	panels := []rules.Panel{
		{ID: "tracks", Title: "Turn and points", Group: group, Holder: rules.Nobody},
		{ID: rules.PlacePanelID(b.placeID(Deploy)), Title: "Deploy boxes", Group: group, Holder: rules.Nobody},
		{ID: "events", Title: "Events drawn", Group: group, Holder: rules.Nobody, Pile: true, Unlisted: true},
	}
	for _, p := range Powers {
		panels = append(panels, rules.Panel{ID: rules.HandPanelID(b.powerID(p)), Title: b.places[p].title() + " hand", Group: group, Holder: p.Seat(), Pile: true})
	}
	var places []rules.Value
	for _, sp := range b.places {
		places = append(places, rules.Value{ID: sp.ID, Title: sp.title()})
	}
	return append(panels, rules.PlacePanels("Places", places)...)
}

func (s *state) Controls(panel string, _ rules.Seat, log *rules.Log) []rules.Control {
	switch panel {
	case "tracks":
		return s.trackControls()
	case "events":
		return s.eventControls()
	}
	if id, onMap := rules.PlaceOfPanel(panel); onMap {
		if at, err := s.board.placeOrBox(id); err == nil {
			return s.placeControls(at)
		}
	}
	for _, p := range Powers {
		if panel == rules.HandPanelID(s.board.powerID(p)) {
			return s.handControls(p, log)
		}
	}
	return nil
}

func (s *state) CarryOn(log *rules.Log) {
	s.log = log
	s.refillDeck()
	s.refillEvents()
	s.advance()
	s.log = nil
}

func (s *state) trackControls() (controls []rules.Control) {
	const mostOnDial = 999
	for _, p := range Powers {
		controls = append(controls, rules.CountControl(s.board.powerID(p), s.board.places[p].title()+": SP", &s.sides[p].points, 0, mostOnDial))
	}
	turn := rules.CountControl("turn", "Turn", &s.turn, 1, lastTurn)
	if s.turn == 0 {
		turn = turn.Fixed()
	}
	endings := []rules.Value{{ID: "none", Title: "None drawn"}}
	for last := 1; last <= lastTurn; last++ {
		endings = append(endings, rules.Value{ID: s.board.phrase("%", last), Title: s.board.phrase("After turn %", last)})
	}
	return append(controls, turn, rules.ChoiceControl("ends", "Game Ends card", endings, int(s.endsAfter), func(last int) { s.endsAfter = int8(last) }))
}

func (s *state) eventControls() (controls []rules.Control) {
	for i, e := range s.board.events {
		controls = append(controls, rules.NumberControl(e.ID, e.Name, oneIf(s.drawn[i]), 0, 1, func(n int) { s.drawn[i] = n == 1 }))
	}
	return controls
}

// handControls count each card of a hand. One that is taken out is discarded face down.
func (s *state) handControls(p Power, log *rules.Log) (controls []rules.Control) {
	d := &s.sides[p]
	for i, card := range s.board.cards {
		c := CardID(i)
		spare := s.unseenCopies(p, c) + d.discardedFaceDown.Count(c) + s.discards.Count(c)
		controls = append(controls, rules.NumberControl(card.ID, card.Name, d.hand.Count(c), 0, d.hand.Count(c)+min(spare, s.room(p)), func(n int) {
			for d.hand.Count(c) > n {
				d.hand.pass(c, &d.discardedFaceDown)
			}
			for d.hand.Count(c) < n {
				switch s.refillDeck(); {
				case d.discardedFaceDown.has(c):
					d.discardedFaceDown.pass(c, &d.hand)
				case s.unseenCopies(p, c) > 0:
					s.bringToDeck(c, p, log)
					s.deck.pass(c, &d.hand)
				default:
					s.discards.pass(c, &d.hand)
				}
			}
		}))
	}
	return controls
}

func (s *state) placeControls(at Place) (controls []rules.Control) {
	b := s.board
	for _, p := range Powers {
		id, name := b.powerID(p)+"-", b.places[p].title()+": "
		if b.regions.Has(at) {
			controls = append(controls,
				s.markerControl(id+"politics", name+"politics", p, at, Faction, Alliance, PoliticalControl),
				s.markerControl(id+"industry", name+"industry", p, at, Factory, EconomicControl),
				s.markerControl(id+"military-control", name+"control by force", p, at, MilitaryControl))
		}
		for k, plural := range [UnitKinds]string{Diplomat: "diplomats", Agent: "agents", Military: "military"} {
			operativeBarred, militaryBarred := b.seas.Has(at) || at == p.Home(), Homes.Has(at) && at != p.Home()
			if unit := Piece(k); unit == Military && !militaryBarred || unit != Military && !operativeBarred {
				controls = append(controls, s.unitControl(id+plural, name+plural, p, unit, at))
			}
		}
	}
	if b.regions.Has(at) {
		controls = append(controls, s.regionControls(at)...)
	}
	return controls
}

// markerControl is for some markers of which a power has at most one in a region.
func (s *state) markerControl(id, title string, p Power, at Place, kinds ...Piece) rules.Control {
	d, settings, held := &s.sides[p], []rules.Value{{ID: "none", Title: "None"}}, 0
	for i, k := range kinds {
		if settings = append(settings, rules.Value{ID: k.id(), Title: words.Capital(k.name())}); d.in[k].Has(at) {
			held = i + 1
		}
	}
	return rules.ChoiceControl(id, title, settings, held, func(i int) {
		if held > 0 {
			d.remove(kinds[held-1], at)
			s.phase.lowered[p][kinds[held-1]] &^= Just(at)
		}
		if i > 0 {
			d.add(kinds[i-1], at)
		}
		// An alliance can be either kind of counter, and takes the kind that is to spare.
		if s.spareFactions(p) < 0 && d.in[Alliance]&^d.backed != 0 || s.spareFactions(p) >= 0 && d.backed != 0 {
			s.balance(p)
		}
	})
}

func (s *state) unitControl(id, title string, p Power, k Piece, at Place) rules.Control {
	d := &s.sides[p]
	return rules.NumberControl(id, title, d.Count(k, at), 0, d.Count(k, at)+s.spareUnits(p, k), func(n int) {
		for d.Count(k, at) < n {
			d.add(k, at)
		}
		for d.Count(k, at) > n {
			d.remove(k, at)
		}
		if settled := &s.phase.settled[k][at]; p == s.active() {
			*settled = min(*settled, uint8(n))
		}
	})
}

func (s *state) regionControls(at Place) []rules.Control {
	settings := []rules.Value{{ID: "nobody", Title: "Nobody"}}
	for _, p := range Powers {
		settings = append(settings, rules.Value{ID: s.board.powerID(p), Title: s.board.places[p].title()})
	}
	owner := s.holder(Vital, at)
	vital := rules.ChoiceControl("vital", "Vital to", settings, int(owner)+1, func(i int) {
		if owner != Nobody {
			s.sides[owner].remove(Vital, at)
		}
		if i > 0 {
			s.sides[i-1].add(Vital, at)
		} else {
			s.raised.Remove(at)
		}
	})
	raised := rules.SwitchControl("raised", s.board.phrase("Vital marker shows %", raisedValue), s.raised.Has(at), func(on bool) { s.raised.Put(at, on) })
	if owner == Nobody {
		raised = raised.Fixed()
	}
	return []rules.Control{vital, raised, rules.SwitchControl("no-income", "No income this turn", s.noIncome.Has(at), func(on bool) { s.noIncome.Put(at, on) })}
}
