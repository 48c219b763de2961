package coldwar

import (
	"strconv"

	"brinkmanship/engine/rules"
)

// The orders that are followed only while a player is away from a game with friends.
var (
	awayBidsOrder = order("away-bids", "Bids in a power vacuum",
		"You outbid the others by one, up to this total with your strength, and then pass. Rivals do not see your limit.",
		rules.WaitForMe.ID, rules.WaitForMe.Title, "0", "Pass", "6", "Up to 6", "12", "Up to 12", "20", "Up to 20")
	awayRepliesOrder = order("away-replies", "Answering an action with a card",
		"Neither order looks at your hand, so neither gives it away.",
		rules.WaitForMe.ID, rules.WaitForMe.Title, "own", "Wait only in my own turn", "pass", "Pass")

	absence = rules.Absence{Orders: []rules.Option{awayBidsOrder, awayRepliesOrder}}
)

// awayBid follows an absent player's limit. One that was named in this very auction comes first.
func (s *state) awayBid(st step, orders rules.Orders) (Move, bool) {
	limit, err := strconv.Atoi(orders.Of(awayBidsOrder))
	if !orders.Away || err != nil || st.skipped > 0 {
		return Move{}, false
	}
	if least := s.auction.High() + 1; s.auction.limit[st.who] == 0 && least <= min(limit, s.ceiling(st.who)) {
		return Move{Kind: MoveBid, N: least}, true
	}
	return Move{Kind: moveFold}, true
}

// passesWhileAway reports whether an absent player has said to play no card now.
func (s *state) passesWhileAway(st step, orders rules.Orders) bool {
	setting := orders.Of(awayRepliesOrder)
	return orders.Away && (setting == "pass" || setting == "own" && st.who != s.active())
}
