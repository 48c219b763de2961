package midnight

import (
	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

// Unit is a kind of military counter other than an army (4.8).
type Unit uint8

const (
	bomber Unit = iota
	icbm
	slbm
	mirv
	mobile
	stealth
	Bunker
	// ukNukes and guidance enter the weapons box by an effect, not by being built.
	ukNukes
	guidance
	// Nuke is the counter that is deployed to a country (4.7).
	Nuke
	UnitKinds
)

const (
	buildable  bitset.Of64[Unit] = 1<<ukNukes - 1
	allWeapons bitset.Of64[Unit] = 1<<Nuke - 1 - 1<<Bunker
	bombers    bitset.Of64[Unit] = 1<<bomber | 1<<ukNukes
)

var unitRules = [UnitKinds]struct {
	id, name, help string
	// strength is what it adds to the nuclear balance, and cancels what it may be spent on instead.
	strength int8
	cancels  bitset.Of64[Unit]
}{
	bomber:   {"bomber", "bomber", "Worth 2 on the nuclear balance, or cancels a bomber.", 2, bombers},
	icbm:     {"icbm", "ICBM", "Worth 1, or cancels an ICBM or a bomber.", 1, bombers | 1<<icbm},
	slbm:     {"slbm", "SLBM", "Worth 1, or cancels an SLBM, an ICBM or a bomber.", 1, bombers | 1<<icbm | 1<<slbm},
	mirv:     {"mirv", "MIRV", "Worth 1, or cancels a MIRV.", 1, 1 << mirv},
	mobile:   {"mobile", "mobile missile", "Worth 1, or cancels a mobile missile.", 1, 1 << mobile},
	stealth:  {"stealth", "stealth bomber", "Worth 2, or cancels any bomber. Only a bunker or a stealth bomber cancels it.", 2, bombers | 1<<stealth},
	Bunker:   {"bunker", "bunker", "Cancels any weapon and removes 1 unrest at home. It takes a research cube each time.", 0, allWeapons},
	ukNukes:  {"uk-nukes", "British deterrent", "Worth 1. It is cancelled like a bomber.", 1, 0},
	guidance: {"guidance", "satellite guidance", "Worth 1. Only a bunker cancels it.", 1, 0},
	Nuke:     {"nuke", "nuke", "Deployed in place of an investment: two MAD dice there, and unrest for an enemy homeland within two links.", 0, 0},
}

func (u Unit) ID() string   { return unitRules[u].id }
func (u Unit) name() string { return unitRules[u].name }

// stock counts one side's units of a kind. Built nukes are on the map; other
// built units are in the weapons box.
type stock struct{ locked, pool, built, removed int8 }

// shelf is one of the places where a unit that is still in the game can be.
type shelf uint8

const (
	builtShelf shelf = iota
	poolShelf
	lockedShelf
)

var shelfIDs = []string{"built", "pool", "locked"}

func (k *stock) on(where shelf) *int8 { return [...]*int8{&k.built, &k.pool, &k.locked}[where] }

// release moves as many as n units to the force pool, and returns how many it moved.
func (k *stock) release(n int8) int8 {
	n = min(n, k.locked)
	k.locked, k.pool = k.locked-n, k.pool+n
	return n
}

func unitIDs() []string {
	ids := make([]string, UnitKinds)
	for u := range UnitKinds {
		ids[u] = u.ID()
	}
	return ids
}

// issued counts the units of a kind that a set of technologies puts in the force pool.
func (b *board) issued(p Power, u Unit, earned bitset.Of64[TechID]) int8 {
	var n int8
	for id := range earned.All() {
		if t := &b.techs[id]; t.unitsAwait == NoTech || earned.Has(t.unitsAwait) {
			n += t.units[u][p]
		}
	}
	return n
}

// unitTotal counts a side's units of a kind in the whole game.
func (b *board) unitTotal(p Power, u Unit) int8 {
	if u == Bunker || u == guidance || u == ukNukes && p == USA {
		return 1
	}
	return b.issued(p, u, 1<<len(b.techs)-1)
}

// earn records a technology and releases the units that waited for it.
func (s *state) earn(p Power, id TechID) {
	me := &s.sides[p]
	before := me.earned
	me.earned.Add(id)
	for u := range UnitKinds {
		if n := me.units[u].release(s.board.issued(p, u, me.earned) - s.board.issued(p, u, before)); n > 0 {
			s.say(rules.PiecesChanged, rules.Ordinary, "The % force pool gains %.", p.whose(), count{n, u.name()})
		}
	}
}

// holding returns the kinds of unit, among some, that a side has on a shelf.
func (s *state) holding(p Power, kinds bitset.Of64[Unit], where shelf) bitset.Of64[Unit] {
	for u := range kinds.All() {
		kinds.Put(u, *s.sides[p].units[u].on(where) > 0)
	}
	return kinds
}

func (s *state) discard(p Power, u Unit, from shelf) {
	stock := &s.sides[p].units[u]
	*stock.on(from)--
	stock.removed++
	s.ledger.stale = true
}
