package coldwar

import (
	"slices"
	"strconv"

	"brinkmanship/engine/rules"
)

func order(id, title, help string, idsAndTitles ...string) rules.Option {
	o := rules.Option{ID: id, Title: title, Help: help}
	for i := 0; i < len(idsAndTitles); i += 2 {
		o.Values = append(o.Values, rules.Value{ID: idsAndTitles[i], Title: idsAndTitles[i+1]})
	}
	return o
}

var (
	repliesOrder = order("replies", "Ask me for a card",
		"At stake: your own action or pieces, a rival's foothold in your vital regions or the Middle East, or any factory or bid for control that you can afford to oppose. People who share a screen are asked whatever they hold.",
		"stake", "When I have a stake", "able", "Whenever I can play", "always", "Always")
	drawsOrder = order("draws", "Ask me about drawing",
		"When you are not asked you draw all that fits, and swap a Mole that names you.",
		"usual", "Full hand, in my turn or growth", "full", "Whenever my hand is full", "always", "Always", "never", "Never")
	loansOrder = order("loans", "Requests for points",
		"With a limit, smaller requests are granted and larger ones refused.",
		"ask", "Ask me", "never", "Refuse", "3", "Lend up to 3", "10", "Lend up to 10")
	borrowingOrder = order("borrowing", "Stop so that I can borrow",
		"This is for a purchase, a bid or a claim that only a loan could pay for.",
		"stake", "In a vacuum where I stand to lose", "always", "Always")
	offersOrder = order("offers", "Offers of a deal",
		"A bot makes you one offer or request in a game turn at most.",
		"ask", "Ask me", "never", "Refuse")
	giftsOrder = order("gifts", "Stop so that I can give points",
		"You can always give during your own decisions.",
		"never", "Never", "turns", "Between turns", "always", "Between turns and bids")
)

// entryKinds are the three sorts of entry for which a host sets an order.
var entryKinds = [...]struct{ id, title, help string }{
	{"home", "diplomats, in my home", "A diplomat there earns its owner cards, and is half of a link."},
	{"diplomats", "diplomats, where I rule", "A diplomat can found a faction."},
	{"military", "military, where I rule", "A military presence can back a coup."},
}

func (b *board) entryOrder(guest Power, door int) rules.Option {
	d := entryKinds[door]
	return order("entry-"+d.id+"-"+b.powerID(guest), b.places[guest].title()+"'s "+d.title, d.help, "ask", "Ask me", "allow", "Allow", "deny", "Refuse")
}

func (b *board) standingOrders() []rules.Option {
	orders := []rules.Option{repliesOrder, drawsOrder, loansOrder, borrowingOrder, offersOrder, giftsOrder}
	for _, guest := range Powers {
		for door := range entryKinds {
			orders = append(orders, b.entryOrder(guest, door))
		}
	}
	return orders
}

func (s *state) Routine(orders rules.Orders) (rules.Move, bool) {
	if s.Actor() < 0 {
		return 0, false
	}
	st := *s.top()
	if routine := st.kind.rule().routine; routine != nil {
		m, ok := routine(s, st, orders)
		return m.Pack(), ok
	}
	// An offer can wait for the action phase, which is never skipped.
	moves := slices.DeleteFunc(s.Moves(nil), func(m rules.Move) bool { return Unpack(m).Kind == MoveOffer })
	return moves[0], len(moves) == 1
}

// replyOrder passes for a power with no stake or no card. Where people share a
// screen the card is left out of it, or being asked would show what they hold.
func (s *state) replyOrder(st step, orders rules.Orders) (Move, bool) {
	pass, setting := Move{Kind: moveNoReply}, orders.Of(repliesOrder)
	switch {
	case s.chain.passingAll.Has(st.who) || s.passesWhileAway(st, orders):
		return pass, true
	case setting == "always":
		return pass, false
	case setting == "stake" && !s.hasStake(st.who):
		return pass, true
	}
	funds := s.credit(st.who)
	if spectator := st.who != s.active() && !s.chain.attempt.Action().IsOperation(); spectator && setting == "stake" {
		// A rival's gain is not worth stopping for if only a loan could pay for the answer.
		funds = s.funds(st.who)
	}
	return pass, !orders.SharedScreen && len(s.answers(st.who, funds, nil)) == 0
}

// hasStake reports, from public facts, whether the action as it stands would go against a power.
func (s *state) hasStake(p Power) bool {
	m, a := s.chain.attempt, s.chain.attempt.Action()
	switch {
	case p == s.active():
		return !s.chain.succeeding()
	case !s.chain.succeeding():
		return false
	case !a.IsOperation():
		return a.Marker().isControl() || a == EstablishFactory || s.penaltyRegions(p).Has(m.At)
	case a.singlesOut() != nil:
		return m.Other == p
	}
	return s.listPieces(p, m.At, a.sweeps()) != nil || a != Destabilization && s.yield(p, m.At) > 0
}

func (s *state) drawOrder(st step, orders rules.Orders) (Move, bool) {
	room, setting := s.room(st.who), orders.Of(drawsOrder)
	ownTime := s.active() == st.who || s.active() == Nobody
	if setting == "always" || room < int(st.cards) && (setting == "full" || setting == "usual" && ownTime) {
		return Move{}, false
	}
	for c := range CardID(len(s.board.cards)) {
		if room < int(st.cards) && s.sides[st.who].hand.has(c) && s.board.cards[c].isDeadTo(st.who) {
			return Move{Kind: MoveDiscard, N: int(c)}, true
		}
	}
	if room == 0 {
		return Move{Kind: moveKeep}, true
	}
	return Move{Kind: MoveDraw, N: min(room, int(st.cards))}, true
}

// isDeadTo reports whether a card answers nothing but its holder's own.
func (c *card) isDeadTo(holder Power) bool {
	return c.beatsPower == holder && c.starts == NoAction && !c.AnswersAll && c.beatsCards == 0 && c.beatsActions == 0
}

// orderFor is the order that covers a request for permission.
func (b *board) orderFor(st step) rules.Option {
	return b.entryOrder(st.other, oneIf(!Homes.Has(st.at))+oneIf(st.piece == Military))
}

func (s *state) permitOrder(st step, orders rules.Orders) (Move, bool) {
	switch setting := orders.Of(s.board.orderFor(st)); {
	case setting == "allow":
		return Move{Kind: MoveAllow}, true
	case setting == "deny":
		return Move{Kind: moveDeny}, true
	case s.delegated.Has(st.who):
		return s.advice()
	}
	return Move{}, false
}

func (s *state) lendOrder(st step, orders rules.Orders) (Move, bool) {
	setting := orders.Of(loansOrder)
	if limit, err := strconv.Atoi(setting); err == nil && int(st.points) <= limit {
		return Move{Kind: MoveLend}, true
	}
	return Move{Kind: moveNoLoan}, setting != "ask"
}

// offerOrder still puts to a player the reply to an offer of its own.
func (s *state) offerOrder(_ step, orders rules.Orders) (Move, bool) {
	return Move{Kind: moveDecline}, orders.Of(offersOrder) == "never" && !s.offer.Counter
}

func (s *state) giftsOrder(_ step, orders rules.Orders) (Move, bool) {
	_, bidding := s.pending(StepBid)
	setting := orders.Of(giftsOrder)
	return Move{Kind: moveNoGift}, setting == "never" || setting == "turns" && bidding
}

// purchaseOrder goes on for a power that can buy nothing. Its gifts and offers can wait for the action phase, which is never skipped.
func (s *state) purchaseOrder(st step, orders rules.Orders) (Move, bool) {
	own := s.purchases(st, nil)
	onlyDone := len(own) == 1 && Unpack(own[0]).Kind == movePurchased
	wouldBorrow := orders.Of(borrowingOrder) == "always" && s.credit(st.who) >= UnitCost
	return Move{Kind: movePurchased}, onlyDone && !wouldBorrow
}

// bidOrder raises within a power's own limit. It passes for one that could not raise even with loans, or that needs them and has nothing to lose.
func (s *state) bidOrder(st step, orders rules.Orders) (Move, bool) {
	a := &s.auction
	least := a.High() + 1
	if st.skipped == 0 && least <= min(int(a.limit[st.who]), s.ceiling(st.who)) {
		return Move{Kind: MoveBid, N: least}, true
	}
	if m, ok := s.awayBid(st, orders); ok {
		return m, true
	}
	d, funds := &s.sides[st.who], s.funds(st.who)
	standsToLose := (d.Influence() | d.Industry()).Has(a.at) || a.paid[st.who] > 0
	if standsToLose || orders.Of(borrowingOrder) == "always" {
		funds = s.credit(st.who)
	}
	return Move{Kind: moveFold}, a.Total(st.who)+funds < least
}

func (s *state) claimOrder(st step, orders rules.Orders) (Move, bool) {
	funds := s.funds(st.who)
	if orders.Of(borrowingOrder) == "always" {
		funds = s.credit(st.who)
	}
	return Move{Kind: moveNoClaim}, funds < ControlBid
}
