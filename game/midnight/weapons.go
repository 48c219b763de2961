package midnight

import "brinkmanship/engine/rules"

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

var shelfIDs = []string{"built", "pool", "locked"}

func (k *stock) on(where shelf) *int8 { return [...]*int8{&k.built, &k.pool, &k.locked}[where] }

func (k *stock) release(n int8) { k.pool -= adjust(&k.locked, -n, 0, maxCount) }

// opPlaceWeapon has the unit just built in ref.
var (
	opBuild       = newOp()
	opPlaceWeapon = newOp()
	opScrap       = newOp()
	opScrapBomber = newOp()
	opDisarm      = newOp()
	moveBuild     = newMoveKind()
	moveCancel    = newMoveKind()
	moveField     = newMoveKind()
	moveScrap     = newMoveKind()
)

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
		me.units[u].release(s.board.issued(p, u, me.earned) - s.board.issued(p, u, before))
	}
}

// holding returns the kinds of unit, among some, that a side has on a shelf.
func (s *state) holding(p power, kinds set[unit], where shelf) set[unit] {
	for u := range kinds.all() {
		kinds.put(u, *s.sides[p].units[u].on(where) > 0)
	}
	return kinds
}

const (
	builtShelf shelf = iota
	poolShelf
	lockedShelf
)

func (s *state) discard(p power, u unit, from shelf) {
	stock := &s.sides[p].units[u]
	*stock.on(from)--
	stock.removed++
	s.ledger.stale = true
}

// finishWeapon takes the unit just built from the pool. A bunker goes back to
// be researched again; any other goes into the box unless it was spent.
func (s *state) finishWeapon(p power, u unit, spent bool) {
	stock := &s.sides[p].units[u]
	stock.pool--
	s.ledger.stale = true
	switch {
	case u == bunker:
		stock.locked++
		s.removeUnrest(s.home(p), 1)
	case spent:
		stock.removed++
	default:
		stock.built++
	}
}

func (s *state) build(st step, m move) {
	s.pop()
	p, u := st.side, unit(m.a)
	s.say("% builds %.", p, indefinite(u.name()))
	if s.holding(p.enemy(), unitRules[u].cancels, builtShelf) == 0 {
		s.finishWeapon(p, u, false)
		return
	}
	s.then(do(opPlaceWeapon, p).about(uint8(u)))
}

// scrapping says whose units a step removes from the game, of which kinds, and from how many shelves.
func scrapping(st step) (owner power, kinds set[unit], shelves shelf) {
	switch st.op {
	case opDisarm:
		return st.side, allWeapons, 1
	case opScrapBomber:
		return st.side.enemy(), just(bomber), 3
	}
	return st.side.enemy(), allWeapons & buildable, 3
}

func (s *state) scrapMoves(st step, buf []rules.Move) []rules.Move {
	owner, kinds, shelves := scrapping(st)
	for from := range shelves {
		for u := range s.holding(owner, kinds, from).all() {
			buf = append(buf, move{moveScrap, uint8(u), uint8(from)}.pack())
		}
	}
	return buf
}

func scrapRule(name, prompt string, text func(*board, step) string) stepRule {
	return stepRule{
		name: name, fields: []field{sideField}, moves: (*state).scrapMoves, text: text,
		open: func(s *state, st step) bool {
			var buf [3 * unitKinds]rules.Move
			return len(s.scrapMoves(st, buf[:0])) > 0
		},
		prompt: func(s *state, st step) rules.Prompt {
			p := s.ask(st, "4.8", prompt)
			p.Kind = "scrap"
			return p
		},
	}
}

// grant puts a counter that cannot be built into a side's weapons box.
func (s *state) grant(p power, u unit) {
	if stock := &s.sides[p].units[u]; stock.locked > 0 {
		stock.locked--
		stock.built++
		s.ledger.stale = true
		s.say("% adds % to its weapons.", p, u.name())
	}
}

func unitIDs() []string {
	ids := make([]string, unitKinds)
	for u := range unitKinds {
		ids[u] = u.id()
	}
	return ids
}

func init() {
	unitObject := func(_ *state, m move) string { return unit(m.a).id() }
	offer := func(kind moveKind, units set[unit], buf []rules.Move) []rules.Move {
		for u := range units.all() {
			buf = append(buf, kind.of(uint8(u)))
		}
		return buf
	}
	opBuild.define(stepRule{
		name: "build", fields: []field{sideField}, text: sideText("% builds a weapon from its force pool"),
		open: func(s *state, st step) bool { return s.holding(st.side, buildable, poolShelf) != 0 },
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			return offer(moveBuild, s.holding(st.side, buildable, poolShelf), buf)
		},
		prompt: func(s *state, st step) rules.Prompt { return s.ask(st, "4.8", "choose a weapon to build.") },
	})
	moveBuild.define(moveRule{
		word: "build", object: unitObject, play: (*state).build,
		describe: func(s *state, st step, m move) rules.Choice {
			u := unit(m.a)
			c := s.label("Build %", indefinite(u.name()))
			c.Details = []string{unitRules[u].help, s.board.phrase("% in your force pool", s.sides[st.side].units[u].pool)}
			return c
		},
	})
	opPlaceWeapon.define(stepRule{
		name: "place-weapon", fields: []field{sideField, oneOf("unit", unitIDs())},
		open: func(s *state, st step) bool { return s.sides[st.side].units[st.ref].pool > 0 },
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			return append(offer(moveCancel, s.holding(st.side.enemy(), unitRules[st.ref].cancels, builtShelf), buf), moveField.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "4.8", "keep your new %, or spend it to cancel an enemy weapon.", unit(st.ref).name())
		},
	})
	moveCancel.define(moveRule{
		word: "cancel", object: unitObject,
		play: func(s *state, st step, m move) {
			s.pop()
			s.say("It cancels a % %.", st.side.enemy().whose(), unit(m.a).name())
			s.discard(st.side.enemy(), unit(m.a), builtShelf)
			s.finishWeapon(st.side, unit(st.ref), true)
		},
		describe: func(s *state, _ step, m move) rules.Choice {
			c := s.label("Cancel their %", unit(m.a).name())
			c.Details = []string{s.board.phrase("% on the nuclear balance", signed(unitRules[m.a].strength))}
			return c
		},
	})
	moveField.define(moveRule{
		word: "keep-weapon",
		play: func(s *state, st step, _ move) { s.finishWeapon(s.pop().side, unit(st.ref), false) },
		describe: func(s *state, st step, _ move) rules.Choice {
			strength := unitRules[st.ref].strength
			return rules.Choice{Label: "Cancel nothing", Details: []string{s.board.phrase("% on the nuclear balance", signed(strength))}}
		},
	})

	opScrap.define(scrapRule("scrap", "choose an enemy weapon to remove from the game.", sideText("% removes an enemy weapon from the game")))
	opScrapBomber.define(scrapRule("scrap-bomber", "choose an enemy bomber to remove from the game.", sideText("% removes an enemy bomber from the game")))
	opDisarm.define(scrapRule("disarm", "choose one of your built weapons to give up.", sideText("% gives up a built weapon")))
	moveScrap.define(moveRule{
		word: "scrap", object: func(_ *state, m move) string { return unit(m.a).id() + " " + shelfIDs[m.b] },
		play: func(s *state, st step, m move) {
			owner, _, _ := scrapping(s.pop())
			s.discard(owner, unit(m.a), shelf(m.b))
			s.say("A % % is removed from the game.", owner.whose(), unit(m.a).name())
		},
		describe: func(s *state, _ step, m move) rules.Choice {
			return s.label("% %", unit(m.a).name(), []string{"in the weapons box", "in the force pool", "not yet researched"}[m.b])
		},
	})
	defineEffect(stepRule{
		name: "guidance", fields: []field{sideField}, text: sideText("% adds a counter worth 1 to its weapons box"),
		run: func(s *state, st step) { s.grant(st.side, guidance) },
	})
	defineEffect(stepRule{
		name: "uk-nukes", text: fixed("the USA adds the British deterrent, worth 1, to its weapons box"),
		run: func(s *state, _ step) { s.grant(usa, ukNukes) },
	})
}
