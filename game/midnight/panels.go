package midnight

import "brinkmanship/engine/rules"

// The parts of the table that can be adjusted. The ledger follows a change as it follows any other, so
// a country that changes hands moves the progress tracks.

// mostOnDial is as far as a dial goes where the rules set no limit.
const mostOnDial = 20

// offMap are the panels that are not countries.
var offMap = []struct {
	rules.Panel
	controls func(*state) []rules.Control
}{
	{rules.Panel{ID: "usa", Title: "US mat"}, (*state).usControls},
	{rules.Panel{ID: "ussr", Title: "Soviet mat"}, (*state).sovietControls},
	{rules.Panel{ID: "tracks", Title: "Turn and balances"}, (*state).trackControls},
	{rules.Panel{ID: "usa-technology", Title: "US technology"}, func(s *state) []rules.Control { return s.techControls(USA) }},
	{rules.Panel{ID: "ussr-technology", Title: "Soviet technology"}, func(s *state) []rules.Control { return s.techControls(USSR) }},
	{rules.Panel{ID: "usa-weapons", Title: "US weapons"}, func(s *state) []rules.Control { return s.unitControls(USA) }},
	{rules.Panel{ID: "ussr-weapons", Title: "Soviet weapons"}, func(s *state) []rules.Control { return s.unitControls(USSR) }},
	{rules.Panel{ID: "markers", Title: "Event markers"}, (*state).markerControls},
	{rules.Panel{ID: "deck", Title: "The deck", Pile: true}, func(s *state) []rules.Control { return s.pileControls(&s.piles.deck, &s.piles.cycled) }},
	{rules.Panel{ID: "next-deck", Title: "Cards for the next deck", Pile: true, Unlisted: true},
		func(s *state) []rules.Control { return s.pileControls(&s.piles.cycled, &s.piles.deck) }},
}

func (s *state) Panels() (panels []rules.Panel) {
	for _, p := range offMap {
		p.Group, p.Holder = "Tracks and cards", rules.Nobody
		panels = append(panels, p.Panel)
	}
	var countries []rules.Value
	for c := range s.scenario.area.All() {
		countries = append(countries, rules.Value{ID: s.country(c).ID, Title: s.country(c).title()})
	}
	return append(panels, rules.PlacePanels("Countries", countries)...)
}

func (s *state) Controls(panel string, _ rules.Seat, _ *rules.Log) []rules.Control {
	for _, p := range offMap {
		if p.ID == panel {
			return p.controls(s)
		}
	}
	if id, onMap := rules.PlaceOfPanel(panel); onMap {
		if c, err := s.board.place(id); err == nil {
			return s.countryControls(c)
		}
	}
	return nil
}

func (s *state) CarryOn(log *rules.Log) {
	s.log, s.doer = log, Neither
	s.ledger.dirty, s.ledger.stale = s.scenario.area, true
	s.advance()
	s.log = nil
}

func settings(ids []string, title func(i int) string) (all []rules.Value) {
	for i, id := range ids {
		all = append(all, rules.Value{ID: id, Title: capital(title(i))})
	}
	return all
}

var (
	governmentSettings = settings(regimeIDs, func(i int) string { return regimeIDs[i] })
	armySettings       = []rules.Value{{ID: "usa", Title: "US"}, {ID: "ussr", Title: "Soviet"}, {ID: "none", Title: "None"}}
	factorySettings    = []rules.Value{{ID: "open", Title: "Uncovered"}, {ID: "trade", Title: "Trade marker"}, {ID: "destroyed", Title: "Destroyed"}}
)

// balanceControls are the two for pieces of which only one side can have any in a country.
func balanceControls(noun string, balance *int8, most int) (controls []rules.Control) {
	for _, p := range Powers {
		controls = append(controls, rules.NumberControl(p.ID()+"-"+noun, p.whose()+" "+noun, int(max(0, *balance*p.Sign())), 0, most,
			func(n int) { *balance = int8(n) * p.Sign() }))
	}
	return controls
}

// suppliedControl is for pieces that come from a supply, and go back to it.
func suppliedControl(id, title string, pieces, supply *int8) rules.Control {
	return rules.NumberControl(id, title, int(*pieces), 0, int(*pieces+*supply), func(n int) {
		*pieces, *supply = int8(n), *supply+*pieces-int8(n)
	})
}

func (s *state) countryControls(c Place) (controls []rules.Control) {
	l, abroad := s.at(c), !s.isHomeland(c)
	if abroad {
		controls = append(balanceControls("influence", &l.Influence, maxInfluence),
			rules.ChoiceControl("government", "Government", governmentSettings, int(l.Government), func(i int) { l.Government = Regime(i) }))
	}
	controls = append(controls, rules.CountControl("unrest", "Unrest", &l.Unrest, 0, min(mostOnDial, int(l.Unrest+s.unrestRoom(c)))))
	controls = append(controls, balanceControls("investment", &l.Investment, mostOnDial)...)
	for _, p := range Powers {
		me := &s.sides[p]
		controls = append(controls,
			suppliedControl(p.ID()+"-spies", p.whose()+" spies", &l.Spies[p], &me.spies),
			suppliedControl(p.ID()+"-exhausted", "Exhausted "+p.whose()+" spies", &l.Spent[p], &me.spies))
	}
	if abroad {
		controls = append(controls, s.warControls(c)...)
	}
	for i := range s.country(c).Factories {
		bit := uint8(1) << i
		cover := oneIf(l.Trade&bit != 0) + 2*oneIf(l.Destroyed&bit != 0)
		controls = append(controls, rules.ChoiceControl(s.board.phrase("factory-%", i+1), s.board.phrase("Factory %", i+1), factorySettings, int(cover), func(cover int) {
			l.Trade, l.Destroyed = l.Trade&^bit|bit*uint8(oneIf(cover == 1)), l.Destroyed&^bit|bit*uint8(oneIf(cover == 2))
		}))
	}
	return append(controls,
		rules.CountControl("secrets", "Secrets open to theft", &l.Secrets, 0, min(mostOnDial, int(l.Secrets+s.secretRoom(c)))),
		rules.CountControl("reparations", "Reparations", &l.Reparations, 0, mostOnDial))
}

// warControls are for occupation, civil war, the armies that fight one, and nukes.
func (s *state) warControls(c Place) []rules.Control {
	l := s.at(c)
	withdraw := func() {
		if l.Army != Neither {
			s.sides[l.Army].armies++
		}
		l.Army = Neither
	}
	war := rules.NumberControl("war", "Civil war markers", int(l.War), 0, maxWar, func(n int) {
		if l.War, l.Unrest = int8(n), 0; n == 0 {
			withdraw()
			l.French = false
		}
	})
	army := rules.ChoiceControl("army", "Army", armySettings, min(int(l.Army), len(Powers)), func(i int) {
		if withdraw(); i < len(Powers) {
			l.Army = Power(i)
			s.sides[i].armies--
		}
	})
	french := rules.SwitchControl("french-army", "French army", l.French, func(here bool) {
		for other := range s.lands {
			s.lands[other].French = here && Place(other) == c
		}
	})
	if l.War == 0 {
		army, french = army.Fixed(), french.Fixed()
	}
	controls := []rules.Control{rules.SwitchControl("occupied", "Occupied", l.Occupied, func(on bool) { l.Occupied = on }), war, army, french}
	for _, p := range Powers {
		nukes := &s.sides[p].units[Nuke]
		most := l.Nukes[p] + nukes.pool + nukes.removed + nukes.locked
		controls = append(controls, rules.NumberControl(p.ID()+"-nukes", p.whose()+" nukes", int(l.Nukes[p]), 0, int(most), func(n int) {
			nukes.set(&nukes.built, nukes.built+int8(n)-l.Nukes[p], &nukes.pool, &nukes.removed, &nukes.locked)
			l.Nukes[p] = int8(n)
		}))
	}
	return controls
}

// set brings one of a stock's counts to n. More units come from the first of some counts that has any, and spare ones leave the game.
func (k *stock) set(count *int8, n int8, sources ...*int8) {
	for _, source := range sources {
		moved := max(0, min(n-*count, *source))
		*count, *source = *count+moved, *source-moved
	}
	*count, k.removed = n, k.removed+*count-n
}

func (s *state) unitControls(p Power) (controls []rules.Control) {
	for u := range UnitKinds {
		k, total := &s.sides[p].units[u], int(s.board.unitTotal(p, u))
		if total > 0 && u != Nuke && u != Bunker {
			controls = append(controls, rules.NumberControl(u.ID(), capital(u.name())+": built", int(k.built), 0, total,
				func(n int) { k.set(&k.built, int8(n), &k.pool, &k.removed, &k.locked) }))
		}
		if total > 0 && (buildable.Has(u) || u == Nuke) {
			controls = append(controls, rules.NumberControl(u.ID()+"-pool", capital(u.name())+": in the force pool", int(k.pool), 0, total-int(k.built),
				func(n int) { k.set(&k.pool, int8(n), &k.locked, &k.removed) }))
		}
	}
	return controls
}

// techControls step through a technology's cubes, then its disc, and then the money paid for it.
func (s *state) techControls(p Power) (controls []rules.Control) {
	me := &s.sides[p]
	for i := range s.board.techs {
		id, t := TechID(i), &s.board.techs[i]
		if t.only == p.Enemy() {
			continue
		}
		var stages []rules.Value
		for cubes := range t.Cost {
			stages = append(stages, rules.Value{ID: s.board.phrase("%", cubes), Title: s.board.phrase("% of %", cubes, t.Cost)})
		}
		if keeps := !t.Repeats && t.ability != bunkerPlans; keeps || me.done.Has(id) {
			for paid := range t.Price {
				stages = append(stages, rules.Value{ID: s.board.phrase("paid-%", paid), Title: s.board.phrase("Paid % of %", paid, t.Price)})
			}
			stages = append(stages, rules.Value{ID: "finished", Title: "Finished"})
		}
		stage := min(me.cubes[id], t.Cost-1)
		if me.done.Has(id) {
			stage = t.Cost + me.cubes[id]
		}
		controls = append(controls, rules.ChoiceControl(t.ID, t.Name, stages, int(stage), func(stage int) {
			if cubes := int8(stage); cubes < t.Cost {
				s.takeDisc(p, id)
				me.cubes[id] = cubes
			} else {
				s.giveDisc(p, id)
				me.cubes[id] = cubes - t.Cost
			}
		}))
	}
	return controls
}

// giveDisc finishes a technology and those before it. It releases their units, and brings no other reward.
func (s *state) giveDisc(p Power, id TechID) {
	for me := &s.sides[p]; id != NoTech && !me.done.Has(id); id = s.board.techs[id].needs {
		me.done.Add(id)
		me.cubes[id] = s.board.techs[id].Price
		s.earn(p, id)
	}
}

// takeDisc undoes a technology and those that need it.
func (s *state) takeDisc(p Power, id TechID) {
	if me := &s.sides[p]; me.done.Has(id) {
		me.done.Remove(id)
		me.earned.Remove(id)
		me.cubes[id] = 0
		for later := range s.board.techs[id].opens.All() {
			s.takeDisc(p, later)
		}
	}
}

func (s *state) sideControls(p Power) []rules.Control {
	b, me := s.board, &s.sides[p]
	return []rules.Control{
		rules.CountControl("markers", capital(p.award())+"s", &me.markers, 0, mostOnDial),
		rules.CountControl("progress", "Progress", &me.progress, 0, int(p.Lap())-1),
		rules.CountControl("owed", "Money owed", &me.owed, 0, int(b.OwedMarkers)),
		rules.CountControl("intelligence", "Intelligence box", &me.intelligence, 1, int(b.IntelligenceBoxes)),
		rules.CountControl("rerolls", "Rerolls", &me.rerolls, 0, int(b.IntelligenceBoxes)),
	}
}

func (s *state) usControls() []rules.Control {
	controls := append(s.sideControls(USA),
		rules.NumberControl("debt", "Debt box", int(s.debt)+1, 1, len(s.board.Debt), func(box int) { s.debt = int8(box - 1) }),
		rules.CountControl("leaks", "Discoveries toward a leak", &s.theftBox, 0, 1))
	for i, note := range policyNames {
		controls = append(controls, rules.CountControl(policyIDs[i], "President: "+note.Name, &s.president[i], 0, 2))
	}
	return controls
}

func (s *state) sovietControls() []rules.Control {
	b := s.board
	plans, plan := []rules.Value{{ID: "fulfilled", Title: "Fulfilled"}}, 0
	for i, row := range b.rows {
		if plans = append(plans, rules.Value{ID: row.ID, Title: row.Name}); rowID(i) == s.plan {
			plan = i + 1
		}
	}
	var reforms, oil []rules.Value
	for i, box := range b.Reform {
		reforms = append(reforms, rules.Value{ID: b.phrase("%", i+1), Title: box.Name})
	}
	for _, box := range oilBoxes {
		oil = append(oil, rules.Value{ID: box.Name, Title: box.Name})
	}
	controls := append(s.sideControls(USSR),
		rules.ChoiceControl("leader", "Leader", settings(leaderIDs, func(i int) string { return leaders[i].name }), int(s.leader), func(i int) { s.leader = leader(i) }),
		rules.SwitchControl("progressive", "A Progressive may lead", s.progressiveAllowed, func(on bool) { s.progressiveAllowed = on }),
		rules.ChoiceControl("reforms", "Reforms", reforms, int(s.reforms), func(i int) { s.reforms = int8(i) }),
		rules.CountControl("reform-cubes", "Reform cubes", &s.reformCubes, 0, mostOnDial),
		rules.ChoiceControl("plan", "Five-year plan", plans, plan, func(i int) {
			if s.plan = anyRow; i > 0 {
				s.plan = rowID(i - 1)
			}
		}),
		rules.ChoiceControl("oil-production", "Oil production", oil, int(s.oilProduction), func(i int) { s.oilProduction = int8(i) }),
		rules.CountControl("oil-price", "Oil price", &s.oilPrice, 1, maxOilPrice),
		rules.SwitchControl("oil-equipment", "Holds oil equipment", s.oilEquipment, func(on bool) { s.oilEquipment = on }),
		rules.CountControl("embargo", "Embargo markers", &s.embargo, 0, mostOnDial))
	for i, note := range tradeItemNames {
		item := tradeItem(i)
		controls = append(controls, rules.SwitchControl("offer-"+tradeItemIDs[i], "On offer: "+note.Name, s.tradeItems.Has(item), func(on bool) { s.tradeItems.Put(item, on) }))
	}
	return controls
}

// leadControl is for a balance, from the USSR's best box to the USA's.
func (s *state) leadControl(name string, balance, end int8, set func(int8)) rules.Control {
	var boxes []rules.Value
	for at := -end; at <= end; at++ {
		id := "even"
		if p := leaderOf(at); p != Neither {
			id = s.board.phrase("%-%", p.ID(), at*p.Sign())
		}
		boxes = append(boxes, rules.Value{ID: id, Title: s.leadWords(at)})
	}
	return rules.ChoiceControl(name, capital(name)+" balance", boxes, int(balance+end), func(i int) { set(int8(i) - end) })
}

func (s *state) trackControls() []rules.Control {
	b := s.board
	turn := rules.NumberControl("turn", "Turn", int(s.turn), 1, int(s.scenario.LastTurn), s.setTurn)
	if s.endOfTurn {
		turn = turn.Fixed()
	}
	return []rules.Control{
		turn,
		s.leadControl("conventional", s.conventional, int8(len(b.Conventional)), func(box int8) { s.conventional = box }),
		s.leadControl("naval", s.navalBalance(), b.NavalEnd, s.setNaval),
		// It follows the weapons that are built.
		s.leadControl("nuclear", s.ledger.nuclear, b.nuclearEnd(), nil).Fixed(),
	}
}

// setTurn moves the turn marker. The cards of the turns that it passes join the deck, or go back to wait for their turn.
func (s *state) setTurn(turn int) {
	s.turn = int8(turn)
	for i := range s.board.cards {
		c, card := cardID(i), &s.board.cards[i]
		due := card.due(s.turn)
		s.stock(c, max(0, int(due)-int(s.inUse(c))))
		for _, pile := range []*[maxCards]uint8{&s.piles.removed, &s.piles.cycled, &s.piles.deck} {
			for len(card.Turns) > 0 && s.inUse(c) > due && pile[c] > 0 {
				s.addToPile(pile, c, -1)
			}
		}
	}
}

func (s *state) markerControls() (controls []rules.Control) {
	for i, m := range s.board.Marker {
		id := markerID(i)
		controls = append(controls, rules.SwitchControl(m.ID, m.Name, s.markers.Has(id), func(on bool) { s.markers.Put(id, on) }))
	}
	return controls
}

func (s *state) addToPile(pile *[maxCards]uint8, c cardID, n int) {
	if pile == &s.piles.deck {
		s.stock(c, n)
	} else {
		pile[c] += uint8(n)
	}
}

// pileControls count each card in the deck, or among those set aside for the next. A copy that is added comes
// from the other of those piles, from the removed cards or from the supply, and one that is taken out is removed.
func (s *state) pileControls(pile, other *[maxCards]uint8) (controls []rules.Control) {
	for i := range s.board.cards {
		c, card := cardID(i), &s.board.cards[i]
		if card.retired() {
			continue
		}
		controls = append(controls, rules.NumberControl(card.ID, card.Name, int(pile[c]), 0, int(card.Copies)-int(oneIf(s.card == c)), func(n int) {
			added := n - int(pile[c])
			s.addToPile(pile, c, added)
			for _, source := range []*[maxCards]uint8{other, &s.piles.removed} {
				moved := max(0, min(added, int(source[c])))
				s.addToPile(source, c, -moved)
				added -= moved
			}
			s.piles.removed[c] += uint8(max(0, int(card.due(s.dealtTurn()))-int(s.inUse(c))))
		}))
	}
	return controls
}
