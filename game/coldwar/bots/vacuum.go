package bots

import "brinkmanship/game/coldwar"

var (
	// wBidPrice is the share of a vacuum's worth that a bot will pay in all, and wBidWaver how far that varies.
	wBidPrice = terms.AddStep("bid-price", 65, 10)
	wBidWaver = terms.Add("bid-waver", 25)
	// wBluff is how often it bids against a stronger rival, when that costs no more than wBluffCost points.
	wBluff     = terms.Add("bluff", 30)
	wBluffCost = terms.Add("bluff-cost", 5)
	// wTrust is the share of its own gain that it will lend, and wGratitude the share of a favour that it will return.
	wTrust     = terms.Add("trust", 60)
	wGratitude = terms.Add("gratitude", 50)
	// It turns away a power whose goodwill is below minus wGrudge, or that leads it by wEnvy.
	wGrudge = terms.Add("grudge", 8)
	wEnvy   = terms.Add("envy", 60*sp)
)

func (b *player) resents(p coldwar.Power) bool {
	return b.s.Side(b.me).Goodwill(p) < -b.w[wGrudge] || p == b.strongest(b.me) && b.standing[p] > b.standing[b.me]+b.w[wEnvy]
}

// welcomes lets a diplomat into its home unless it has cause not to, and into its regions only for a friend.
func (b *player) welcomes(st coldwar.Question) bool {
	if coldwar.Homes.Has(st.At) {
		return !b.resents(st.Other)
	}
	return st.Piece == coldwar.Diplomat && !b.resents(st.Other) && b.s.Side(b.me).Goodwill(st.Other) > b.w[wGrudge]
}

// seized scores, for a power, the vacuum going to a winner with some total.
func (j *evaluator) seized(s coldwar.Position, viewer, winner coldwar.Power, total int) int {
	after := s.Sketch()
	after.Seize(winner, total)
	return j.score(after.Position(), viewer)
}

// prize is what a power gains if a bidder wins with some total, instead of the best of the others.
func (j *evaluator) prize(s coldwar.Position, viewer, bidder coldwar.Power, total int) int {
	a, other := s.Auction(), coldwar.Nobody
	for _, p := range bidder.Rivals() {
		if a.Bidding().Has(p) && (other == coldwar.Nobody || a.Total(p) > a.Total(other)) {
			other = p
		}
	}
	if other == coldwar.Nobody {
		return j.seized(s, viewer, bidder, total) - j.score(s, viewer)
	}
	return j.seized(s, viewer, bidder, total) - j.seized(s, viewer, other, a.Total(other))
}

// reachOf is the highest total that a bidder would go to, if it could pay.
func (j *evaluator) reachOf(s coldwar.Position, p coldwar.Power, waver func(int) int) int {
	strength := s.Auction().Strength(p)
	if most := strength + waver(j.part(j.prize(s, p, p, coldwar.ControlBid), wBidPrice))/sp; most >= coldwar.ControlBid {
		return most
	}
	return min(coldwar.ControlBid-1, strength+waver(j.part(j.prize(s, p, p, coldwar.ControlBid-1), wBidPrice))/sp)
}

// aim is the total that the bot would like to bid with some funds, or 0.
func (b *player) aim(funds int) int {
	s, a := b.s, b.s.Auction()
	least, rivals := a.High()+1, a.High()
	most := min(a.Total(b.me)+funds, b.reachOf(s, b.me, func(n int) int { return b.jitter(n, b.w[wBidWaver]) }))
	for _, p := range b.me.Rivals() {
		if a.Bidding().Has(p) {
			rivals = max(rivals, min(s.Ceiling(p), b.reachOf(s, p, func(n int) int { return n })))
		}
	}
	// What is paid is lost, so a contest that it expects to lose is worth only a cheap bluff.
	bluffs := least-a.Strength(b.me) <= b.w[wBluffCost] && b.rng.IntN(100) < b.w[wBluff]
	if least > most || most < rivals && !bluffs {
		return 0
	}
	// There is no topping up once the last rival has passed.
	if least < coldwar.ControlBid && most >= coldwar.ControlBid && b.prize(s, b.me, b.me, coldwar.ControlBid)-b.prize(s, b.me, b.me, least) > sp*(coldwar.ControlBid-least) {
		return coldwar.ControlBid
	}
	// A jump halfway to where rivals would stop shortens the contest, and hides its own limit.
	return max(least, min(most, (least+rivals)/2, least+coldwar.SumsShown-1))
}

func (b *player) chooseBid(st coldwar.Question) (coldwar.Move, bool) {
	s := b.s
	if st.Kind == coldwar.StepClaim {
		return coldwar.Move{Kind: coldwar.MoveClaim}, b.prize(s, b.me, b.me, coldwar.ControlBid) > b.spending(s, b.me, coldwar.ControlBid)
	}
	if total := b.aim(s.Funds(b.me)); total > 0 {
		return coldwar.Move{Kind: coldwar.MoveBid, N: total}, true
	}
	// It asks only a partner who would gain, which it can tell from public facts.
	short := s.Auction().High() + 1 - s.Ceiling(b.me)
	return b.best(func(m coldwar.Move) int {
		if m.Kind != coldwar.MoveRequest || short <= 0 || short > min(coldwar.SumsShown, s.Side(m.Other).Points()) || b.aim(s.Funds(b.me)+short) == 0 {
			return 0
		}
		return b.part(b.prize(s, m.Other, b.me, s.Auction().High()+1), wTrust) - sp*short
	})
}

func (b *player) chooseAmount(st coldwar.Question) (coldwar.Move, bool) {
	return coldwar.Move{Kind: coldwar.MoveAmount, N: b.s.Auction().High() + 1 - b.s.Ceiling(b.me)}, st.Request && b.s.Auction().Bidding() != 0
}

// lends grants a request that buys it more than it costs, or that returns part of a favour.
func (b *player) lends(st coldwar.Question) bool {
	s, gain := b.s, 0
	switch a := s.Auction(); st.Interrupts {
	case coldwar.StepBid:
		// A loan buys nothing if the borrower could bid without it, or cannot with it.
		if total := s.Ceiling(st.Other) + st.Points; total > a.High() && s.Ceiling(st.Other) <= a.High() {
			gain = b.prize(s, b.me, st.Other, total)
		}
	case coldwar.StepReply:
		gain = b.part(b.swing(s, b.me), wAnswerHolds) * oneIf(s.Funds(st.Other) < st.Points)
	}
	owed := b.part(sp*max(0, s.Side(b.me).Goodwill(st.Other)), wGratitude) * oneIf(!b.resents(st.Other))
	return b.part(gain, wTrust)+owed >= b.spending(s, b.me, st.Points)
}
