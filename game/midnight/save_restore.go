package midnight

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"brinkmanship/engine/bitset"
	"brinkmanship/engine/content"
)

// restore fills a blank state from a snapshot, and runs on to its next decision.
// Cards may have changed since it was written: those now unknown leave the piles,
// and those missing from it count as removed.
func (s *state) restore(snap *snapshot) error {
	// The steps and the current card may add to the board, so this game gets its own.
	own := *s.board
	s.board = &own
	var f content.Check
	s.restoreTracks(snap, &f)
	s.restoreLands(snap, &f)
	for p, side := range []*sideSnapshot{&snap.USA, &snap.USSR} {
		if err := s.restoreSide(Power(p), side); err != nil {
			f.Note(fmt.Errorf("%s: %w", Power(p).ID(), err))
		}
	}
	s.restoreSteps(snap, &f)
	s.restoreCards(snap, &f)
	if f.Note(s.auditPieces()); f.Err != nil {
		return f.Err
	}
	s.openLedger()
	if err := s.auditStack(); err != nil {
		return err
	}
	s.advance()
	return nil
}

// setOf looks up names, noting the first that is unknown.
func setOf[T ~uint8](f *content.Check, names []string, lookup func(string) (T, error)) bitset.Of64[T] {
	var all bitset.Of64[T]
	for _, name := range names {
		id, err := lookup(name)
		f.Note(err)
		all.Put(id, err == nil || all.Has(id))
	}
	return all
}

func (s *state) restoreTracks(snap *snapshot, f *content.Check) {
	b := s.board
	s.turn, s.endOfTurn = snap.Turn, snap.EndOfTurn
	s.conventional, s.naval, s.theftBox, s.warCards = snap.Conventional, snap.Naval, snap.TheftBox, snap.WarCards
	s.debt, s.borrowed, s.oilPrice, s.oilEquipment, s.embargo = snap.Debt-1, snap.Borrowed, snap.OilPrice, snap.OilEquipment, snap.Embargo
	s.leaderSecure, s.progressiveAllowed = snap.LeaderSecure, snap.ProgressiveAllowed
	s.reforms, s.reformCubes = snap.Reforms-1, snap.ReformCubes
	content.Into(f, &s.ending)(findIn[ending]("ending", snap.Ending, endingIDs))
	content.Into(f, &s.winner)(findPower(snap.Winner))
	content.Into(f, &s.unconfirmed)(findPower(snap.Unconfirmed))
	var box, ruler uint8
	content.Into(f, &box)(find[uint8]("oil production", snap.OilProduction, oilBoxes[:], func(n Note) string { return n.Name }))
	content.Into(f, &ruler)(findIn[uint8]("leader", snap.Leader, leaderIDs))
	s.oilProduction, s.leader, s.plan = int8(box), leader(ruler), anyRow
	if snap.Plan != "" {
		content.Into(f, &s.plan)(b.row(snap.Plan))
	}
	s.markers = setOf(f, snap.Markers, b.marker)
	s.tradeItems = setOf(f, snap.TradeItems, func(id string) (tradeItem, error) { return findIn[tradeItem]("trade item", id, tradeItemIDs) })
	for _, id := range snap.President {
		var p policy
		content.Into(f, &p)(findIn[policy]("president's effect", id, policyIDs))
		adjust(&s.president[p], 1, 0, maxCount)
	}
}

func (s *state) restoreLands(snap *snapshot, f *content.Check) {
	for c := range s.board.countries {
		s.lands[c] = Land{Government: s.board.countries[c].printed, Army: Neither}
	}
	for _, id := range slices.Sorted(maps.Keys(snap.Countries)) {
		c, err := s.board.place(id)
		if err == nil && s.scenario.area.Has(c) {
			if err = s.restoreLand(c, snap.Countries[id]); err != nil {
				err = fmt.Errorf("%s: %w", id, err)
			}
		}
		f.Note(err)
	}
}

func (s *state) restoreLand(c Place, snap landSnapshot) error {
	if min(snap.USA, snap.USSR) != 0 || min(snap.USAInvestment, snap.USSRInvestment) != 0 {
		return errors.New("only one side can have influence, or investment, in a country")
	}
	var f content.Check
	l := s.at(c)
	*l = Land{
		Influence: snap.USA - snap.USSR, Investment: snap.USAInvestment - snap.USSRInvestment,
		Spies: [2]int8{snap.USASpies, snap.USSRSpies}, Spent: [2]int8{snap.USASpent, snap.USSRSpent},
		Nukes:  [2]int8{snap.USANukes, snap.USSRNukes},
		Unrest: snap.Unrest, Occupied: snap.Occupied, War: snap.War, French: snap.FrenchArmy,
		Secrets: snap.Secrets, Reparations: snap.Reparations,
	}
	content.Into(&f, &l.Government)(findIn[Regime]("government", cmp.Or(snap.Government, s.country(c).Government), regimeIDs))
	content.Into(&f, &l.Army)(findPower(snap.Army))
	content.Into(&f, &l.Trade)(maskOf("factory", snap.Trade, len(s.country(c).Factories)))
	content.Into(&f, &l.Destroyed)(maskOf("factory", snap.Destroyed, len(s.country(c).Factories)))
	return f.Err
}

// maskOf is the reverse of ordinals.
func maskOf(noun string, ordinals []int, size int) (uint8, error) {
	var mask uint8
	for _, n := range ordinals {
		if n < 1 || n > size {
			return 0, fmt.Errorf("there is no %s number %d", noun, n)
		}
		mask |= 1 << (n - 1)
	}
	return mask, nil
}

func (s *state) restoreSide(p Power, snap *sideSnapshot) error {
	b, me := s.board, &s.sides[p]
	var f content.Check
	*me = side{
		markers: snap.Markers, progress: snap.Progress, owed: snap.Owed,
		intelligence: snap.Intelligence, rerolls: snap.Rerolls, computing: snap.Computing,
		done: setOf(&f, snap.Techs, b.tech), spies: spyTotals[p], armies: armyTotals[p],
		calming: setOf(&f, snap.Calming, b.place), trading: setOf(&f, snap.TradeRolls, b.place),
	}
	for id := len(b.techs) - 1; id >= 0; id-- {
		if needs := b.techs[id].needs; needs != NoTech && me.done.Has(TechID(id)) {
			me.done.Add(needs)
		}
	}
	me.earned = me.done | setOf(&f, snap.Former, b.tech)
	for _, name := range slices.Sorted(maps.Keys(snap.Cubes)) {
		var id TechID
		content.Into(&f, &id)(b.tech(name))
		me.cubes[id] = snap.Cubes[name]
	}
	for u := range UnitKinds {
		if snap.Locked == nil {
			me.units[u].locked = b.unitTotal(p, u) - b.issued(p, u, me.earned)
		}
	}
	for where, counts := range []map[string]int8{snap.Box, snap.Pool, snap.Locked} {
		for _, name := range slices.Sorted(maps.Keys(counts)) {
			var u Unit
			content.Into(&f, &u)(findIn[Unit]("unit", name, unitIDs()))
			if *me.units[u].on(shelf(where)) = counts[name]; snap.Locked == nil && b.issued(p, u, 1<<len(b.techs)-1) == 0 {
				me.units[u].locked -= counts[name]
			}
		}
	}
	for c := range b.countries {
		l := &s.lands[c]
		me.spies -= l.Agents(p)
		me.armies -= oneIf(l.Army == p)
		me.units[Nuke].built += l.Nukes[p]
	}
	for u := range UnitKinds {
		stock := &me.units[u]
		stock.removed = b.unitTotal(p, u) - stock.locked - stock.pool - stock.built
	}
	return f.Err
}

func (s *state) restoreCards(snap *snapshot, f *content.Check) {
	b := s.board
	if s.card = noCard; snap.Card != nil {
		s.restoreCurrentCard(snap.Card, f)
	}
	index := make(map[string]cardID, len(b.cards))
	for c := range b.cards {
		index[b.cards[c].ID] = cardID(c)
	}
	for pile, ids := range [][]string{snap.Deck, snap.Cycled, snap.Removed} {
		for _, id := range ids {
			switch c, known := index[id]; {
			case !known || !s.inSupply(c):
			case pile == 0:
				s.stock(c, 1)
			case pile == 1:
				s.piles.cycled[c]++
			default:
				s.piles.removed[c]++
			}
		}
	}
	for c := range b.cards {
		if due, have := b.cards[c].due(s.dealtTurn()), s.inUse(cardID(c)); have < due {
			s.piles.removed[c] += due - have
		}
	}
}

// dealtTurn is the latest turn whose cards have entered the game.
func (s *state) dealtTurn() int8 {
	return s.turn - oneIf(s.depth > 0 && s.lastStep().kind == opNewDeck)
}

// addRetiredCard stands in for a card that a save names and the content no longer has.
func (b *board) addRetiredCard(c card) cardID {
	b.cards = append(slices.Clip(b.cards), c)
	return cardID(len(b.cards) - 1)
}

func (s *state) restoreCurrentCard(snap *cardSnapshot, f *content.Check) {
	content.Into(f, &s.fate)(findIn[fate]("fate", snap.Fate, fateIDs))
	s.spiesLeft = snap.SpiesLeft
	var err error
	if s.card, err = s.board.card(snap.ID); err == nil {
		return
	}
	c := card{ID: snap.ID, Name: cmp.Or(snap.Name, snap.ID), Side: snap.Side, Money: snap.Money}
	content.Into(f, &c.side)(findPower(c.Side))
	if c.side != Neither {
		content.Into(f, &c.money)(findIn[currency]("kind of money", c.Money, currencyIDs))
	}
	s.card = s.board.addRetiredCard(c)
}

func (s *state) restoreSteps(snap *snapshot, f *content.Check) {
	if len(snap.Dice) > maxDice || slices.ContainsFunc(snap.Dice, func(face int) bool { return face < 1 || face > 6 }) {
		f.Note(fmt.Errorf("dice: %v is not up to %d faces from 1 to 6", snap.Dice, maxDice))
		return
	}
	for i, face := range snap.Dice {
		s.dice.faces[i], s.dice.rolled = int8(face), int8(i+1)
	}
	var rerolled uint8
	content.Into(f, &rerolled)(maskOf("die", snap.Rerolled, len(snap.Dice)))
	s.dice.rerolled = bitset.Of64[uint8](rerolled)
	steps, err := s.board.parse(strings.Join(snap.Steps, "\n"), scope{anyStep: true})
	if err != nil {
		f.Note(fmt.Errorf("steps: %w", err))
	}
	if s.ending != unfinished {
		return
	}
	if len(steps) == 0 || !steps[len(steps)-1].kind.carriesOn() {
		s.then(do(opNextCard, Neither))
	}
	s.then(steps...)
}
