package coldwar

import (
	"slices"
	"strconv"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

func (s *state) View(seat rules.Seat) any {
	b, viewer := s.board, max(Nobody, Power(seat))
	v := &View{
		Turn: int(s.turn), Phase: s.phaseID(), Active: b.powerID(s.active()),
		Order: []string{}, Verbs: []string{}, End: s.endView(),
		Chain: s.chainView(), Auction: s.auctionView(viewer),
	}
	for waiting := everyone &^ s.played; s.turn > 0 && waiting != 0; waiting.Remove(s.richest(waiting)) {
		v.Order = append(v.Order, b.powerID(s.richest(waiting)))
	}
	if seat >= 0 && s.Actor() == seat {
		v.Dealing = s.top().kind.rule().dealing
		for _, k := range s.top().kind.rule().aims {
			v.Verbs = append(v.Verbs, k.rule().verb)
		}
	}
	paid := s.penalties()
	for _, p := range Powers {
		v.Powers[p] = s.powerView(p, &paid)
	}
	v.Places = make([]PlaceView, len(b.places))
	for at := range b.onMap().All() {
		v.Places[at] = s.placeView(at)
	}
	if st, ok := s.pending(StepCarry); ok {
		v.Moving = &MovingView{Piece: st.piece.id(), From: b.placeID(st.at)}
	}
	if st, ok := s.pending(StepPermit); ok {
		v.Entry = &EntryView{Guest: b.powerID(st.other), Piece: st.piece.id(), Place: b.placeID(st.at), Order: b.orderFor(st).ID}
	}
	for _, round := range []StepKind{StepOpening, StepPost, StepVital} {
		if _, ok := s.pending(round); ok {
			v.Draft = round.rule().name
		}
	}
	s.showDeals(v)
	s.showCards(v, viewer)
	s.showEvents(v)
	return v
}

func (sum *Sum) add(points int, label string) {
	sum.Total += points
	sum.Parts = append(sum.Parts, Part{Label: label, Points: points})
}

func (s *state) powerView(p Power, paid *[PowerCount][PowerCount]int) PowerView {
	b, d := s.board, &s.sides[p]
	v := PowerView{
		ID: b.powerID(p), Points: d.points, Pledged: s.pledged(p), Cards: int(d.hand.size), Played: s.turn > 0 && s.played.Has(p),
		Purchase:  PurchaseBox{Operatives: s.spareOperatives(p), Military: s.spareMilitary(p)},
		Deploy:    DeployBox{Diplomats: d.Count(Diplomat, Deploy), Agents: d.Count(Agent, Deploy), Military: d.Count(Military, Deploy)},
		Establish: EstablishBox{FactionAlliance: s.spareFactions(p), AlliancePolitical: s.sparePolitical(p), FactoryEconomic: s.spareFactories(p)},
		Links:     b.powerIDs(s.links(p)), Upkeep: s.upkeep(p), Kept: int(d.word.kept), Broken: int(d.word.broken),
	}
	for at := range d.Industry().All() {
		label := b.places[at].title()
		if s.noIncome.Has(at) {
			label += ", no income"
		} else if d.in[EconomicControl].Has(at) {
			label += ", doubled"
		}
		v.Income.add(s.yield(p, at), label)
	}
	for _, rival := range p.Rivals() {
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
	for _, k := range ControlMarkers {
		if n := d.in[k].Len(); n > 0 {
			v.Score.add(n*pieceFacts[k].score, b.sentence("%, % × %", k, n, pieceFacts[k].score))
		}
	}
	return v
}

func (s *state) placeView(at Place) PlaceView {
	b := s.board
	v := PlaceView{
		ID: b.placeID(at), Value: s.value(at), Vital: b.powerID(s.holder(Vital, at)), NoIncome: s.noIncome.Has(at),
		Controller: b.powerID(s.ruler(at)), Actions: oneIf(s.phase.once.Has(at)) + oneIf(s.phase.twice.Has(at)),
	}
	for _, p := range Powers {
		d := &s.sides[p]
		if !d.Present().Has(at) {
			continue
		}
		face := func(kinds ...Piece) string {
			if i := slices.IndexFunc(kinds, func(k Piece) bool { return d.in[k].Has(at) }); i >= 0 {
				return kinds[i].id()
			}
			return ""
		}
		v.Pieces[p] = PiecesView{
			Diplomats: d.Count(Diplomat, at), Agents: d.Count(Agent, at), Military: d.Count(Military, at),
			MilitaryControl: d.in[MilitaryControl].Has(at), Politics: face(Faction, Alliance, PoliticalControl),
			Industry: face(Factory, EconomicControl), Yield: s.yield(p, at), Strength: s.strength(p, at) * oneIf(b.regions.Has(at)),
		}
	}
	return v
}

func (b *board) cardIDs(p *Pile) []string {
	ids := []string{}
	for c := range b.cards {
		for range p.copies[c] {
			ids = append(ids, b.cards[c].ID)
		}
	}
	return ids
}

// seen are the cards out of play, or in the chain, that a power has had sight of.
func (s *state) seen(viewer Power) Pile {
	seen, played := s.discards, s.chain.played()
	played.empty(&seen)
	if viewer != Nobody {
		own := s.sides[viewer].discardedFaceDown
		own.empty(&seen)
	}
	return seen
}

func (s *state) showCards(v *View, viewer Power) {
	var hand Pile
	if viewer != Nobody {
		hand = s.sides[viewer].hand
	}
	v.Hand, v.Deck, v.Discards = s.board.cardIDs(&hand), int(s.deck.size), int(s.discards.size)
	for i := range s.sides {
		v.Discards += int(s.sides[i].discardedFaceDown.size)
	}
	if viewer != Nobody && s.Actor() == viewer.Seat() && s.top().kind == StepReply {
		var answers Pile
		for c := range CardID(len(s.board.cards)) {
			answers.add(c, hand.Count(c)*oneIf(s.beats(c)))
		}
		first := s.board.cardIDs(&answers)
		v.Hand = append(first, slices.DeleteFunc(v.Hand, func(id string) bool { return slices.Contains(first, id) })...)
	}
	seen := s.seen(viewer)
	for i := range s.board.cards {
		c, held, gone := &s.board.cards[i], hand.Count(CardID(i)), seen.Count(CardID(i))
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
			v.Odds = append(v.Odds, EndOdds{Turn: turn, Percent: max(1, int((100*int64(chance)+Certain/2)/Certain))})
		}
	}
	switch {
	case s.over():
		v.Summary = s.board.phrase("The game ended in turn %.", int(s.turn))
	case s.played == everyone && s.active() == Nobody && isLast(s.turn, s.endsAfter):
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
	if _, ok := s.pending(StepReply); !ok {
		return nil
	}
	b, p, m := s.board, s.active(), s.chain.attempt
	v := &ChainView{
		Power: b.powerID(p), Place: b.placeID(m.At), Title: s.chainTitle(), Success: []PlayedCard{}, Failure: []PlayedCard{},
		Succeeding: s.chain.succeeding(), IfSuccess: s.ifSuccess(p, m), IfFailure: s.ifFailure(p, m),
	}
	for i, played := range s.chain.plays[:s.chain.length] {
		box := &v.Failure
		if (i%2 == 0) == m.Action().IsOperation() {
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

func (s *state) auctionView(viewer Power) *AuctionView {
	a, b := &s.auction, s.board
	if a.entered == 0 {
		return nil
	}
	v := &AuctionView{Place: b.placeID(a.at), High: a.High(), Control: ControlBid}
	for i := range PowerCount {
		if p := s.active().After(i); a.entered.Has(p) {
			v.Bidders = append(v.Bidders, BidderView{
				Power: b.powerID(p), Strength: int(a.strength[p]), Paid: int(a.paid[p]), Total: a.Total(p), Passed: !a.bidding.Has(p),
			})
		}
	}
	if st, ok := s.pending(StepSeize); ok {
		v.Winner = b.powerID(st.who)
	}
	if viewer != Nobody {
		v.Limit = int(a.limit[viewer])
	}
	return v
}

func (s *state) showDeals(v *View) {
	b := s.board
	plain := func(t Term, partner Power) string {
		if t.Kind == NoTerm {
			return ""
		}
		return rules.Text(b.termWords(t, partner)).Plain()
	}
	if o := s.offer; o != (Offer{}) {
		v.Offer = &OfferView{b.powerID(o.From), b.powerID(o.To), plain(o.Asked, o.From), plain(o.Pledged, o.To), o.Threat, o.Counter}
	}
	v.Promises = []PromiseView{}
	s.eachPromise(func(by, to Power, p promise) {
		named := b.termSnap(p.Term)
		v.Promises = append(v.Promises, PromiseView{b.powerID(by), b.powerID(to), named.Kind, named.Place, plain(p.Term, to), int(p.until), p.broken})
	})
}
