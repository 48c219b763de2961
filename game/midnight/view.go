package midnight

import "brinkmanship/engine/rules"

func (s *state) View(rules.Seat) any {
	b := s.board
	v := &View{
		Turn: int(s.turnInPlay()), LastTurn: int(s.scenario.LastTurn), Years: b.Turn[s.turnInPlay()-1].Years, EndOfTurn: s.endOfTurn,
		Deck: b.cardIDs(&s.piles.deck), Cycled: b.cardIDs(&s.piles.cycled), Removed: b.cardIDs(&s.piles.removed),
		Dice: s.dice.shown(), DiceFor: s.rollPurpose(), Plan: s.planID(), Victory: s.ownVictory(),
		Sides: [2]SideView{s.sideView(usa), s.sideView(ussr)}, Outlook: s.outlook(), Lasting: []Note{},
	}
	if s.card != noCard && !b.cards[s.card].retired() {
		v.Card = b.cards[s.card].ID
	}
	if s.ending == unfinished && s.next(0).op == opDice && s.next(0).m == 0 {
		v.Dice = []int{}
	}
	var coming [maxCards]uint8
	for c := range b.cards {
		if card := &b.cards[c]; len(card.Turns) > 0 {
			coming[c] = card.due(s.scenario.LastTurn) - min(card.due(s.scenario.LastTurn), s.inUse(cardID(c)))
		}
	}
	v.Coming = b.cardIDs(&coming)
	for c := range b.countries {
		v.Countries = append(v.Countries, s.countryView(place(c)))
	}
	for id := range b.techs {
		v.Techs = append(v.Techs, s.techView(techID(id)))
	}
	for m := range s.markers.all() {
		if b.Marker[m].Place == "" {
			v.Lasting = append(v.Lasting, b.markerNote(m))
		}
	}
	return v
}

func (b *board) markerNote(m markerID) Note {
	return Note{b.Marker[m].Name, capital(b.markerText(m)) + "."}
}

// both collects a count for each side.
func both(of func(power) int8) [2]int { return [2]int{int(of(usa)), int(of(ussr))} }

func (s *state) countryView(c place) CountryView {
	l, printed := s.at(c), s.country(c)
	v := CountryView{
		ID: printed.ID, InPlay: s.scenario.area.has(c), Government: regimeIDs[l.government], Controller: s.controller(c).id(),
		Worth: int(s.worth(c)), FullWorth: int(printed.worth[0]), Factories: []FactoryView{},
		Influence: both(l.cubes), Investment: both(l.invested),
		Spies:      both(func(p power) int8 { return l.spies[p] }),
		SpentSpies: both(func(p power) int8 { return l.spent[p] }),
		Armies:     both(func(p power) int8 { return oneIf(l.army == p) }),
		Nukes:      both(func(p power) int8 { return l.nukes[p] }),
		FrenchArmy: l.french, Unrest: int(l.unrest), Occupied: l.occupied, War: int(l.war),
		Secrets: int(l.secrets), Reparations: int(l.reparations), OwnBomb: s.ownBomb(c), Markers: []Note{},
	}
	if !s.isHomeland(c) {
		v.CoupLimit = int(s.coupLimit(c))
	}
	for _, p := range powers {
		if v.InPlay && s.influenceBar(step{side: p}, c) == "" {
			v.InfluenceOdds[p] = percent(s.influenceNeed(p, c, nil), 1)
		}
	}
	for i, worth := range printed.Factories {
		f := FactoryView{Worth: int(worth), Modifier: int(s.coverModifier(c, i))}
		if l.trade&(1<<i) != 0 {
			f.Cover = "trade"
		} else if l.destroyed&(1<<i) != 0 {
			f.Cover = "destruction"
		}
		v.Factories = append(v.Factories, f)
	}
	for m := range s.markersOn(c).all() {
		if s.board.Marker[m].Place != "" {
			v.Markers = append(v.Markers, s.board.markerNote(m))
		}
		if s.board.Marker[m].Nuclear {
			v.Bombs = append(v.Bombs, s.board.Marker[m].Name)
		}
	}
	return v
}

func (s *state) techView(id techID) TechView {
	t := &s.board.techs[id]
	v := TechView{ID: t.ID}
	for _, p := range powers {
		me := &s.sides[p]
		v.Done[p], v.Open[p] = me.done.has(id), s.techBar(p, id) == ""
		if v.Done[p] {
			v.Unpaid[p] = int(t.Price - me.cubes[id])
		} else {
			v.Cubes[p] = int(me.cubes[id])
		}
		if len(t.first) > 0 && me.earned.has(id) && !s.sides[p.enemy()].earned.has(id) {
			v.First = p.id()
		}
	}
	return v
}

func (s *state) sideView(p power) SideView {
	me := &s.sides[p]
	v := SideView{
		ID: p.id(), Name: s.country(s.home(p)).title(), Markers: int(me.markers), Progress: int(me.progress), Lap: int(p.lap()),
		Unrest: int(s.at(s.home(p)).unrest), Crisis: s.inCrisis(p), Money: int(s.piles.money[p]),
		Owed: int(me.owed), Rerolls: int(me.rerolls), Spies: int(me.spies), Tracks: s.matTracks(p),
		Units: []UnitView{{
			ID: "army", Name: "Army", Help: "Sent to a civil war: an extra die and +1 on each.",
			Pool: int(me.armies), Built: int(armyTotals[p] - me.armies),
		}},
	}
	for u := range unitKinds {
		if k := me.units[u]; buildable.has(u) || u == nuke || k.built > 0 {
			v.Units = append(v.Units, UnitView{
				u.id(), capital(u.name()), unitRules[u].help, int(k.locked), int(k.pool), int(k.built), int(k.removed),
			})
		}
	}
	return v
}
