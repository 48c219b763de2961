package newcoldwar

// The printed bots' decisions other than the flowchart (6.4, 6.7 to 6.10, Annex IV).

// printedMode is the box in which a bot plays a card (6.4).
func (s *state) printedMode(p power, id cardID) mode {
	c := &s.board.cards[id]
	wanted := c.owner == p || c.botEvent.has(p) && (c.BotUntil == 0 || s.decade() <= c.BotUntil)
	if c.kind == crisis || wanted && c.chooses(p) && s.eventPossible(p, id) && s.eventUseful(p, id) {
		return forEvent
	}
	return forOps
}

// preferences appends every country to list, in the order that a bot wants them for a step:
// by its note on the card, the card's list, its priority tables, and then by value.
func (s *state) preferences(st *step, list []place) []place {
	p := st.side
	tables, _ := s.regionOrder(p)
	if st.table != you {
		tables = s.board.printed[st.table.named()].priorities
	}
	b := s.board
	left := b.world
	for _, wanted := range [...]places{s.passing(b.world, st.prefer, p), b.world} {
		for _, source := range [...][]place{st.hinted.list(), st.named.list(), tables[0], tables[1], tables[2]} {
			for _, c := range source {
				if left.and(wanted).has(c) {
					list = append(list, c)
					left.remove(c)
				}
			}
		}
		for _, class := range [...]places{b.regionalPowers, b.geostrategic, b.world} {
			for c := range left.and(wanted).and(class).all() {
				list = append(list, c)
				left.remove(c)
			}
		}
	}
	return list
}

// leastWanted is the last of some countries in a bot's order.
func (s *state) leastWanted(p power, among places) place {
	var room [maxPlaces]place
	st, last := do(opPick, p), nowhere
	for _, c := range s.preferences(&st, room[:0]) {
		if among.has(c) {
			last = c
		}
	}
	return last
}

// printedPick takes the bot's favourite country. If the event does harm it looks for
// one that is not its own, and failing that gives up the one that it wants least.
func (s *state) printedPick(st *step) move {
	body := s.body()
	among := s.pickable(st, body)
	if body[0].op.rule().harms {
		others := among.without(s.powers[st.side].held)
		switch {
		case others.any():
			among = others
		case st.optional:
			return move{kind: movePass}
		default:
			return move{movePick, uint8(s.leastWanted(st.side, among)), leastPriority}
		}
	}
	var room [maxPlaces]place
	m, _ := firstOf([]remedy{{cardOrder, movePick, among}}, s.preferences(st, room[:0]))
	return m
}

func (s *state) printedRegion(st *step) move {
	var among places
	for r := range s.pickableRegions(st, s.body()).all() {
		among = among.or(s.board.regions[r].members)
	}
	var room [maxPlaces]place
	if m, ok := firstOf([]remedy{{cardOrder, movePickRegion, among}}, s.preferences(st, room[:0])); ok {
		m.a = uint8(s.board.countries[m.a].region)
		return m
	}
	for r := range s.pickableRegions(st, s.body()).all() {
		return move{movePickRegion, uint8(r), cardOrder}
	}
	return move{kind: movePass}
}

// printedPower picks the power with the fewest VP, as Annex IV does, and itself last.
func (s *state) printedPower(st *step) move {
	among, chosen := s.pickablePowers(st), st.side
	for _, p := range s.order() {
		if among.has(p) && p != st.side {
			chosen = p
		}
	}
	return move{movePickPower, uint8(chosen), cardOrder}
}

// printedOption takes the option marked for the bot, or else the first that does anything.
func (s *state) printedOption(st *step) move {
	m := move{kind: movePass}
	for n := range members[uint8](s.options(st, s.body())) {
		if head, _ := option(s.body(), n); head.favoured.has(st.side) {
			return move{moveOption, n, cardOrder}
		} else if m.kind == movePass {
			m = move{moveOption, n, cardOrder}
		}
	}
	return m
}

// printedVeto stops the bot's own negative cards, with its extra marker if it can and
// otherwise the smallest that will do. The cards that it watches for take only the extra one.
func (s *state) printedVeto(st *step) move {
	p, id := st.side, s.atStake()
	c, usable := &s.board.cards[id], s.usableVetoes(p)
	if s.board.printed[p].vetoes.has(id) && usable>>extraVeto&1 != 0 && c.named.without(s.powers[c.performer(s.resolving())].held).any() {
		return move{moveVeto, uint8(extraVeto), watchedCard}
	}
	for _, k := range [...]vetoKind{extraVeto, presidencyVeto, 0, 1, 2} {
		if c.kind == negative && c.owner == p && usable>>k&1 != 0 {
			return move{moveVeto, uint8(k), ownNegativeCard}
		}
	}
	return move{kind: movePass}
}

// printedMediaMove follows 6.7: region by region, each kind of move in turn, the most valuable country first.
func (s *state) printedMediaMove(st *step) move {
	sway, expel := s.mediaTargets(st)
	b, occupied := s.board, s.occupied()
	var remedies [9]remedy
	for i, r := range [...]remedy{{mediaPlace, moveSway, sway.without(occupied)}, {mediaReclaim, moveSway, sway.and(occupied)}, {mediaEliminate, moveExpel, expel}} {
		for j, class := range [...]places{b.regionalPowers, b.geostrategic, b.world} {
			remedies[3*i+j] = remedy{r.why, r.kind, r.targets.and(class)}
		}
	}
	tables, _ := s.regionOrder(st.side)
	for _, table := range tables {
		if m, ok := firstOf(remedies[:], table); ok {
			return m
		}
	}
	if m, ok := firstOf([]remedy{{mediaAbroad, moveSway, sway}}, b.printed[st.side].orbits); ok {
		return m
	}
	return move{kind: movePass}
}
