package newcoldwar

// The printed bots' decisions other than the flowchart (6.4, 6.7 to 6.10, Annex IV).

// printedMode is the box in which a bot plays a card (6.4).
func (s *state) printedMode(p Power, id CardID) Mode {
	c := &s.board.cards[id]
	wanted := c.owner == p || c.botEvent.Has(p) && (c.BotUntil == 0 || s.decade() <= c.BotUntil)
	if c.kind == crisis || wanted && c.chooses(p) && s.eventPossible(p, id) && s.eventUseful(p, id) {
		return ForEvent
	}
	return ForOps
}

// preferences appends every country to list, in the order that a bot wants them for a step:
// by its note on the card, the card's list, its priority tables, and then by value.
func (s *state) preferences(st *step, list []Place) []Place {
	p := st.side
	tables, _ := s.regionOrder(p)
	if st.table != you {
		tables = s.board.printed[st.table.named()].priorities
	}
	b := s.board
	left := b.world
	for _, wanted := range [...]PlaceSet{s.passing(b.world, st.prefer, p), b.world} {
		for _, source := range [...][]Place{st.hinted.list(), st.named.list(), tables[0], tables[1], tables[2]} {
			for _, c := range source {
				if left.And(wanted).Has(c) {
					list = append(list, c)
					left.Remove(c)
				}
			}
		}
		for _, class := range [...]PlaceSet{b.regionalPowers, b.geostrategic, b.world} {
			for c := range left.And(wanted).And(class).All() {
				list = append(list, c)
				left.Remove(c)
			}
		}
	}
	return list
}

// leastWanted is the last of some countries in a bot's order.
func (s *state) leastWanted(p Power, among PlaceSet) Place {
	var room [MaxPlaces]Place
	st, last := do(stepPick, p), nowhere
	for _, c := range s.preferences(&st, room[:0]) {
		if among.Has(c) {
			last = c
		}
	}
	return last
}

// printedPick takes the bot's favourite country. If the event does harm it looks for
// one that is not its own, and failing that gives up the one that it wants least.
func (s *state) printedPick(st *step) Move {
	body := s.body()
	among := s.pickable(st, body)
	if firstEffect(body).kind.rule().harms {
		others := among.Without(s.powers[st.side].held)
		switch {
		case others.Any():
			among = others
		case st.optional:
			return Move{Kind: MovePass}
		default:
			return Move{movePick, uint8(s.leastWanted(st.side, among)), leastPriority}
		}
	}
	var room [MaxPlaces]Place
	m, _ := firstOf([]flowchartLine{{cardOrder, movePick, among}}, s.preferences(st, room[:0]))
	return m
}

func (s *state) printedRegion(st *step) Move {
	var among PlaceSet
	for r := range s.pickableRegions(st, s.body()).All() {
		among = among.Or(s.board.regions[r].members)
	}
	var room [MaxPlaces]Place
	if m, ok := firstOf([]flowchartLine{{cardOrder, movePickRegion, among}}, s.preferences(st, room[:0])); ok {
		m.arg = uint8(s.board.countries[m.arg].region)
		return m
	}
	for r := range s.pickableRegions(st, s.body()).All() {
		return Move{movePickRegion, uint8(r), cardOrder}
	}
	return Move{Kind: MovePass}
}

// printedPower picks the power with the fewest VP, as Annex IV does, and itself last.
func (s *state) printedPower(st *step) Move {
	among, chosen := s.pickablePowers(st), st.side
	for _, p := range s.order() {
		if among.Has(p) && p != st.side {
			chosen = p
		}
	}
	return Move{movePickPower, uint8(chosen), cardOrder}
}

// printedOption takes the first option that is open to the bot.
func (s *state) printedOption(st *step) Move {
	return Move{moveOption, s.options(st, s.body()).First(), cardOrder}
}

// printedVeto stops the bot's own negative cards, with its extra marker if it can and
// otherwise the smallest that will do. The cards that it watches for take only the extra one.
func (s *state) printedVeto(st *step) Move {
	p, id := st.side, s.atStake()
	c, usable := &s.board.cards[id], s.usableVetoes(p)
	if s.board.printed[p].vetoes.Has(id) && usable>>ExtraVeto&1 != 0 && c.named.Without(s.powers[c.performer(s.resolving())].held).Any() {
		return Move{MoveVeto, uint8(ExtraVeto), watchedCard}
	}
	for _, k := range [...]VetoKind{ExtraVeto, PresidencyVeto, 0, 1, 2} {
		if c.kind == negative && c.owner == p && usable>>k&1 != 0 {
			return Move{MoveVeto, uint8(k), ownNegativeCard}
		}
	}
	return Move{Kind: MovePass}
}

// printedMediaMove follows 6.7: region by region, each kind of move in turn, the most valuable country first.
func (s *state) printedMediaMove(st *step) Move {
	sway, expel := s.mediaTargets(st)
	b, occupied := s.board, s.occupied()
	var lines [9]flowchartLine
	for i, r := range [...]flowchartLine{{mediaPlace, moveSway, sway.Without(occupied)}, {mediaReclaim, moveSway, sway.And(occupied)}, {mediaEliminate, moveExpel, expel}} {
		for j, class := range [...]PlaceSet{b.regionalPowers, b.geostrategic, b.world} {
			lines[3*i+j] = flowchartLine{r.why, r.kind, r.targets.And(class)}
		}
	}
	tables, _ := s.regionOrder(st.side)
	for _, table := range tables {
		// The region's countries that the table leaves out come after it, but only among those of equal importance.
		region := b.regions[b.countries[table[0]].region].members
		var room [2 * MaxPlaces]Place
		order := append(room[:0], table...)
		for country := range region.All() {
			order = append(order, country)
		}
		if m, ok := firstOf(lines[:], order); ok {
			return m
		}
	}
	if m, ok := firstOf([]flowchartLine{{mediaAbroad, moveSway, sway}}, b.printed[st.side].orbits); ok {
		return m
	}
	return Move{Kind: MovePass}
}
