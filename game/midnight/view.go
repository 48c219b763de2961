package midnight

import "brinkmanship/engine/rules"

func (s *state) View(rules.Seat) any {
	b := s.board
	v := &View{
		Turn: int(s.turnInPlay()), LastTurn: int(s.scenario.LastTurn), Years: b.Turn[s.turnInPlay()-1].Years, EndOfTurn: s.endOfTurn,
		Deck: b.cardIDs(&s.piles.deck), Cycled: b.cardIDs(&s.piles.cycled), Removed: b.cardIDs(&s.piles.removed),
		Dice: s.dice.shown(), DiceFor: s.rollPurpose(), Plan: s.planID(), Victory: s.ownVictory(),
		Sides: [2]SideView{s.sideView(USA), s.sideView(USSR)}, Outlook: s.outlook(), Lasting: []Note{},
	}
	if s.card != noCard && !b.cards[s.card].retired() {
		v.Card = b.cards[s.card].ID
	}
	if s.ending == unfinished && s.next(0).kind == opDice && s.next(0).diceRolled() == 0 {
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
		v.Countries = append(v.Countries, s.countryView(Place(c)))
	}
	for id := range b.techs {
		v.Techs = append(v.Techs, s.techView(TechID(id)))
	}
	for m := range s.markers.All() {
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
func both(of func(Power) int8) [2]int { return [2]int{int(of(USA)), int(of(USSR))} }

func (s *state) countryView(c Place) CountryView {
	l, printed := s.at(c), s.country(c)
	v := CountryView{
		ID: printed.ID, InPlay: s.scenario.area.Has(c), Government: regimeIDs[l.Government], Controller: s.controller(c).ID(),
		Worth: int(s.worth(c)), FullWorth: int(printed.worth[0]), Factories: []FactoryView{},
		Influence: both(l.Cubes), Investment: both(l.Invested),
		Spies:      both(func(p Power) int8 { return l.Spies[p] }),
		SpentSpies: both(func(p Power) int8 { return l.Spent[p] }),
		Armies:     both(func(p Power) int8 { return oneIf(l.Army == p) }),
		Nukes:      both(func(p Power) int8 { return l.Nukes[p] }),
		FrenchArmy: l.French, Unrest: int(l.Unrest), Occupied: l.Occupied, War: int(l.War),
		Secrets: int(l.Secrets), Reparations: int(l.Reparations), OwnBomb: s.ownBomb(c), Markers: []Note{},
	}
	if !s.isHomeland(c) {
		v.CoupLimit = int(s.coupLimit(c))
	}
	for _, p := range Powers {
		if v.InPlay && s.influenceBar(step{side: p}, c) == "" {
			v.InfluenceOdds[p] = percent(s.influenceNeed(p, c, nil), 1)
		}
	}
	for i, worth := range printed.Factories {
		f := FactoryView{Worth: int(worth), Modifier: int(s.coverModifier(c, i))}
		if l.Trade&(1<<i) != 0 {
			f.Cover = "trade"
		} else if l.Destroyed&(1<<i) != 0 {
			f.Cover = "destruction"
		}
		v.Factories = append(v.Factories, f)
	}
	for m := range s.markersOn(c).All() {
		if s.board.Marker[m].Place != "" {
			v.Markers = append(v.Markers, s.board.markerNote(m))
		}
		if s.board.Marker[m].Nuclear {
			v.Bombs = append(v.Bombs, s.board.Marker[m].Name)
		}
	}
	return v
}

func (s *state) techView(id TechID) TechView {
	t := &s.board.techs[id]
	v := TechView{ID: t.ID}
	for _, p := range Powers {
		me := &s.sides[p]
		v.Done[p], v.Open[p] = me.done.Has(id), s.techBar(p, id) == ""
		if v.Done[p] {
			v.Unpaid[p] = int(t.Price - me.cubes[id])
		} else {
			v.Cubes[p] = int(me.cubes[id])
		}
		if len(t.first) > 0 && me.earned.Has(id) && !s.sides[p.Enemy()].earned.Has(id) {
			v.First = p.ID()
		}
	}
	return v
}

func (s *state) sideView(p Power) SideView {
	me := &s.sides[p]
	v := SideView{
		ID: p.ID(), Name: s.country(s.home(p)).title(), Markers: int(me.markers), Progress: int(me.progress), Lap: int(p.Lap()),
		Unrest: int(s.at(s.home(p)).Unrest), Crisis: s.inCrisis(p), Money: int(s.piles.money[p]),
		Owed: int(me.owed), Rerolls: int(me.rerolls), Spies: int(me.spies), Tracks: s.matTracks(p),
		Units: []UnitView{{
			ID: "army", Name: "Army", Help: "Sent to a civil war: an extra die and +1 on each.",
			Pool: int(me.armies), Built: int(armyTotals[p] - me.armies),
		}},
	}
	for u := range UnitKinds {
		if k := me.units[u]; buildable.Has(u) || u == Nuke || k.built > 0 {
			v.Units = append(v.Units, UnitView{
				u.ID(), capital(u.name()), unitRules[u].help, int(k.locked), int(k.pool), int(k.built), int(k.removed),
			})
		}
	}
	return v
}
