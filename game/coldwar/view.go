package coldwar

import (
	"slices"
	"strconv"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

func (s *state) View(seat rules.Seat) any {
	b, viewer := s.board, max(nobody, power(seat))
	v := &View{
		Turn: int(s.turn), Phase: s.phaseID(), Active: b.powerID(s.active()),
		Order: []string{}, Verbs: []string{}, End: s.endView(),
		Chain: s.chainView(), Auction: s.auctionView(viewer),
	}
	for waiting := everyone &^ s.played; s.turn > 0 && waiting != 0; waiting.remove(s.richest(waiting)) {
		v.Order = append(v.Order, b.powerID(s.richest(waiting)))
	}
	if seat >= 0 && s.Actor() == seat {
		v.Dealing = s.top().op.rule().dealing
		for _, k := range s.top().op.rule().aims {
			v.Verbs = append(v.Verbs, k.rule().verb)
		}
	}
	paid := s.penalties()
	for _, p := range powers {
		v.Powers[p] = s.powerView(p, &paid)
	}
	v.Places = make([]PlaceView, len(b.places))
	for at := range b.onMap().all() {
		v.Places[at] = s.placeView(at)
	}
	if st, ok := s.pending(opCarry); ok {
		v.Moving = &MovingView{Piece: st.piece.id(), From: b.placeID(st.at)}
	}
	if st, ok := s.pending(opPermit); ok {
		v.Entry = &EntryView{Guest: b.powerID(st.other), Piece: st.piece.id(), Place: b.placeID(st.at), Order: b.orderFor(st).ID}
	}
	for _, round := range []op{opOpening, opPost, opVital} {
		if _, ok := s.pending(round); ok {
			v.Draft = round.rule().name
		}
	}
	s.showCards(v, viewer)
	s.showEvents(v)
	return v
}

func (sum *Sum) add(points int, label string) {
	sum.Total += points
	sum.Parts = append(sum.Parts, Part{Label: label, Points: points})
}

func (s *state) powerView(p power, paid *[powerCount][powerCount]int) PowerView {
	b, d := s.board, &s.sides[p]
	v := PowerView{
		ID: b.powerID(p), Points: d.points, Pledged: s.pledged(p), Cards: int(d.hand.size), Played: s.turn > 0 && s.played.has(p),
		Purchase:  PurchaseBox{Operatives: s.spareOperatives(p), Military: s.spareMilitary(p)},
		Deploy:    DeployBox{Diplomats: d.count(diplomat, deployBox), Agents: d.count(agent, deployBox), Military: d.count(military, deployBox)},
		Establish: EstablishBox{FactionAlliance: s.spareFactions(p), AlliancePolitical: s.sparePolitical(p), FactoryEconomic: s.spareFactories(p)},
		Links:     b.powerIDs(s.links(p)), Upkeep: s.upkeep(p),
	}
	for at := range d.industry().all() {
		label := b.places[at].title()
		if s.noIncome.has(at) {
			label += ", no income"
		} else if d.in[economicControl].has(at) {
			label += ", doubled"
		}
		v.Income.add(s.yield(p, at), label)
	}
	for _, rival := range p.rivals() {
		if over := s.dues(rival, p); over != 0 {
			v.Penalties.add(paid[rival][p], b.phrase("From %, over %", rival, b.listPlaces(over, "and")))
		}
		if over := s.dues(p, rival); over != 0 {
			v.Penalties.add(-paid[p][rival], b.phrase("To %, over %", rival, b.listPlaces(over, "and")))
		}
	}
	if v.Score.add(d.points, "Strategic points"); !s.over() {
		v.Score.add(v.Income.Total, "Income")
		v.Score.add(v.Penalties.Total, "Penalties")
	}
	for _, k := range controlMarkers {
		if n := d.in[k].count(); n > 0 {
			v.Score.add(n*pieceFacts[k].score, b.sentence("%, % × %", k, n, pieceFacts[k].score))
		}
	}
	return v
}

func (s *state) placeView(at place) PlaceView {
	b := s.board
	v := PlaceView{
		ID: b.placeID(at), Value: s.value(at), Vital: b.powerID(s.holder(vital, at)), NoIncome: s.noIncome.has(at),
		Controller: b.powerID(s.ruler(at)), Actions: oneIf(s.phase.once.has(at)) + oneIf(s.phase.twice.has(at)),
	}
	for _, p := range powers {
		d := &s.sides[p]
		if !d.present().has(at) {
			continue
		}
		face := func(kinds ...piece) string {
			if i := slices.IndexFunc(kinds, func(k piece) bool { return d.in[k].has(at) }); i >= 0 {
				return kinds[i].id()
			}
			return ""
		}
		v.Pieces[p] = PiecesView{
			Diplomats: d.count(diplomat, at), Agents: d.count(agent, at), Military: d.count(military, at),
			MilitaryControl: d.in[militaryControl].has(at), Politics: face(faction, alliance, politicalControl),
			Industry: face(factory, economicControl), Yield: s.yield(p, at), Strength: s.strength(p, at) * oneIf(b.regions.has(at)),
		}
	}
	return v
}

func (b *board) cardIDs(p *pile) []string {
	ids := []string{}
	for c := range b.cards {
		for range p.copies[c] {
			ids = append(ids, b.cards[c].ID)
		}
	}
	return ids
}

// seen are the cards out of play, or in the chain, that a power has had sight of.
func (s *state) seen(viewer power) pile {
	seen, played := s.discards, s.chain.played()
	played.empty(&seen)
	if viewer != nobody {
		own := s.sides[viewer].buried
		own.empty(&seen)
	}
	return seen
}

func (s *state) showCards(v *View, viewer power) {
	var hand pile
	if viewer != nobody {
		hand = s.sides[viewer].hand
	}
	v.Hand, v.Deck, v.Discards = s.board.cardIDs(&hand), int(s.deck.size), int(s.discards.size)
	for i := range s.sides {
		v.Discards += int(s.sides[i].buried.size)
	}
	if viewer != nobody && s.Actor() == viewer.seat() && s.top().op == opReply {
		var answers pile
		for c := range cardID(len(s.board.cards)) {
			answers.add(c, hand.count(c)*oneIf(s.beats(c)))
		}
		first := s.board.cardIDs(&answers)
		v.Hand = append(first, slices.DeleteFunc(v.Hand, func(id string) bool { return slices.Contains(first, id) })...)
	}
	seen := s.seen(viewer)
	for i := range s.board.cards {
		c, held, gone := &s.board.cards[i], hand.count(cardID(i)), seen.count(cardID(i))
		v.Cards = append(v.Cards, CardView{ID: c.ID, Held: held, Seen: gone, Unseen: c.Copies - held - gone})
	}
}

func (s *state) showEvents(v *View) {
	v.EventDeck, v.EventsSeen = []string{}, []string{}
	for i := range s.board.events {
		if id := s.board.events[i].ID; s.drawn[i] {
			v.EventsSeen = append(v.EventsSeen, id)
		} else {
			v.EventDeck = append(v.EventDeck, id)
		}
	}
	if s.event != noEvent {
		v.Event = s.board.events[s.event].ID
	}
}

func (s *state) endView() EndView {
	v := EndView{Turn: int(s.endsAfter), InDeck: []int{}}
	var waiting []string
	for _, e := range s.board.endings {
		if turn := int(s.board.events[e].Ends); !s.drawn[e] {
			v.InDeck, waiting = append(v.InDeck, turn), append(waiting, strconv.Itoa(turn))
		}
	}
	for turn, chance := range s.endOdds() {
		if chance > 0 {
			v.Odds = append(v.Odds, EndOdds{Turn: turn, Percent: max(1, int((100*int64(chance)+certain/2)/certain))})
		}
	}
	switch {
	case s.over():
		v.Summary = s.board.phrase("The game ended in turn %.", int(s.turn))
	case s.played == everyone && s.active() == nobody && isLast(s.turn, s.endsAfter):
		v.Summary = "This growth turn is the last."
	case s.endsAfter == 0:
		v.Summary = "No Game Ends card has been drawn. The deck holds one for turn " + words.List(waiting, "and") + "."
	case waiting == nil:
		v.Summary = s.board.phrase("The game ends after turn %. No card can change that.", v.Turn)
	default:
		v.Summary = s.board.phrase("The game ends after turn %, unless the card for turn % is drawn first.", v.Turn, words.List(waiting, "or"))
	}
	return v
}

func (s *state) chainView() *ChainView {
	if _, ok := s.pending(opReply); !ok {
		return nil
	}
	b, p, m := s.board, s.active(), s.chain.deed
	v := &ChainView{
		Power: b.powerID(p), Place: b.placeID(m.at), Title: s.chainTitle(), Success: []PlayedCard{}, Failure: []PlayedCard{},
		Succeeding: s.chain.succeeding(), IfSuccess: s.ifSuccess(p, m), IfFailure: s.ifFailure(p, m),
	}
	for i, played := range s.chain.plays[:s.chain.length] {
		box := &v.Failure
		if (i%2 == 0) == m.action().isOperation() {
			box = &v.Success
		}
		*box = append(*box, b.playedCard(played))
	}
	return v
}

func (b *board) playedCard(laid play) PlayedCard {
	named := PlayedCard{Power: b.powerID(laid.by)}
	if laid.card != withdrawn {
		named.Card = b.cards[laid.card].ID
	}
	return named
}

func (s *state) auctionView(viewer power) *AuctionView {
	a, b := &s.auction, s.board
	if a.entered == 0 {
		return nil
	}
	v := &AuctionView{Place: b.placeID(a.at), High: a.high(), Control: controlBid}
	for i := range powerCount {
		if p := s.active().after(i); a.entered.has(p) {
			v.Bidders = append(v.Bidders, BidderView{
				Power: b.powerID(p), Strength: int(a.strength[p]), Paid: int(a.paid[p]), Total: a.total(p), Passed: !a.bidding.has(p),
			})
		}
	}
	if st, ok := s.pending(opSeize); ok {
		v.Winner = b.powerID(st.who)
	}
	if viewer != nobody {
		v.Limit = int(a.limit[viewer])
	}
	return v
}
