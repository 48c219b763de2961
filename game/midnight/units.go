package midnight

// unit is a kind of military counter other than an army (4.8).
type unit uint8

const (
	bomber unit = iota
	icbm
	slbm
	mirv
	mobile
	stealth
	bunker
	// ukNukes and guidance enter the weapons box by an effect, not by being built.
	ukNukes
	guidance
	// nuke is the counter that is deployed to a country (4.7).
	nuke
	unitKinds
)

const (
	buildable  set[unit] = 1<<ukNukes - 1
	allWeapons set[unit] = 1<<nuke - 1 - 1<<bunker
	bombers    set[unit] = 1<<bomber | 1<<ukNukes
)

var unitRules = [unitKinds]struct {
	id, name, help string
	// strength is what it adds to the nuclear balance, and cancels what it may be spent on instead.
	strength int8
	cancels  set[unit]
}{
	bomber:   {"bomber", "bomber", "Worth 2 on the nuclear balance, or cancels a bomber.", 2, bombers},
	icbm:     {"icbm", "ICBM", "Worth 1, or cancels an ICBM or a bomber.", 1, bombers | 1<<icbm},
	slbm:     {"slbm", "SLBM", "Worth 1, or cancels an SLBM, an ICBM or a bomber.", 1, bombers | 1<<icbm | 1<<slbm},
	mirv:     {"mirv", "MIRV", "Worth 1, or cancels a MIRV.", 1, 1 << mirv},
	mobile:   {"mobile", "mobile missile", "Worth 1, or cancels a mobile missile.", 1, 1 << mobile},
	stealth:  {"stealth", "stealth bomber", "Worth 2, or cancels any bomber. Only a bunker or a stealth bomber cancels it.", 2, bombers | 1<<stealth},
	bunker:   {"bunker", "bunker", "Cancels any weapon and removes 1 unrest at home. It takes a research cube each time.", 0, allWeapons},
	ukNukes:  {"uk-nukes", "British deterrent", "Worth 1. It is cancelled like a bomber.", 1, 0},
	guidance: {"guidance", "satellite guidance", "Worth 1. Only a bunker cancels it.", 1, 0},
	nuke:     {"nuke", "nuke", "Deployed in place of an investment: two MAD dice there, and unrest for an enemy homeland within two links.", 0, 0},
}

func (u unit) id() string   { return unitRules[u].id }
func (u unit) name() string { return unitRules[u].name }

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
	ids := make([]string, unitKinds)
	for u := range unitKinds {
		ids[u] = u.id()
	}
	return ids
}

// issued counts the units of a kind that a set of technologies puts in the force pool.
func (b *board) issued(p power, u unit, earned set[techID]) int8 {
	var n int8
	for id := range earned.all() {
		if t := &b.techs[id]; t.unitsAwait == noTech || earned.has(t.unitsAwait) {
			n += t.units[u][p]
		}
	}
	return n
}

// unitTotal counts a side's units of a kind in the whole game.
func (b *board) unitTotal(p power, u unit) int8 {
	if u == bunker || u == guidance || u == ukNukes && p == usa {
		return 1
	}
	return b.issued(p, u, 1<<len(b.techs)-1)
}

// earn records a technology and releases the units that waited for it.
func (s *state) earn(p power, id techID) {
	me := &s.sides[p]
	before := me.earned
	me.earned |= just(id)
	for u := range unitKinds {
		if n := me.units[u].release(s.board.issued(p, u, me.earned) - s.board.issued(p, u, before)); n > 0 {
			s.say("The % force pool gains %.", p.whose(), count{n, u.name()})
		}
	}
}

// holding returns the kinds of unit, among some, that a side has on a shelf.
func (s *state) holding(p power, kinds set[unit], where shelf) set[unit] {
	for u := range kinds.all() {
		kinds.put(u, *s.sides[p].units[u].on(where) > 0)
	}
	return kinds
}

func (s *state) discard(p power, u unit, from shelf) {
	stock := &s.sides[p].units[u]
	*stock.on(from)--
	stock.removed++
	s.ledger.stale = true
}
