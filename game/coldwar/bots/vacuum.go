package bots

import "brinkmanship/game/coldwar"

var (
	// wBidPrice is the share of a vacuum's worth that a bot will pay in all, and wBidWaver how far that varies.
	wBidPrice = terms.AddStep("bid-price", 65, 10)
	wBidWaver = terms.Add("bid-waver", 25)
	// wBluff is how often it bids against a stronger rival, when that costs no more than wBluffCost points.
	wBluff     = terms.Add("bluff", 30)
	wBluffCost = terms.Add("bluff-cost", 5)
	// wNerve is how far, in a hundred, it discounts what its rivals would pay beyond their present totals.
	wNerve = terms.AddStep("nerve", 35, 10)
	// wTrust is the share of its own gain that it will lend, and wGratitude the share of a favour that it will return.
	wTrust     = terms.Add("trust", 60)
	wGratitude = terms.Add("gratitude", 50)
	// It turns away a power whose goodwill is below minus wGrudge, or that leads it by wEnvy.
	wGrudge = terms.Add("grudge", 8)
	wEnvy   = terms.Add("envy", 40*sp)
)

func (b *player) resents(p coldwar.Power) bool {
	return b.s.Side(b.me).Goodwill(p) < -b.w[wGrudge] || p == b.strongest(b.me) && b.standing[p] > b.standing[b.me]+b.w[wEnvy]
}

// welcomes lets a diplomat into its regions only for a friend. It lets one into its home, unless it resents the visitor,
// or watches the visitor's home with an agent alone: the visit would then earn a rival cards, and make no link.
// It keeps a promise of entry to a diplomat, and to an army only from a power that it does not fear.
func (b *player) welcomes(st coldwar.Question) bool {
	if _, promised := b.s.Promise(b.me, st.Other, coldwar.GrantEntry); promised {
		return st.Piece == coldwar.Diplomat || !b.resents(st.Other) && b.s.Side(b.me).Goodwill(st.Other) > 0
	}
	if coldwar.Homes.Has(st.At) {
		d, theirs := b.s.Side(b.me), st.Other.Home()
		return !b.resents(st.Other) && (d.With(coldwar.Diplomat).Has(theirs) || !d.With(coldwar.Agent).Has(theirs))
	}
	return st.Piece == coldwar.Diplomat && !b.resents(st.Other) && b.s.Side(b.me).Goodwill(st.Other) > b.w[wGrudge]
}

// chooseSeizure takes everything, unless that would break a promise for too little. Then it takes what it can of the others'.
func (b *player) chooseSeizure() (coldwar.Move, bool) {
	all := coldwar.Move{Kind: coldwar.MoveSeizeAll}
	if b.dishonour(all) == 0 {
		return all, true
	}
	now := b.score(b.s, b.me)
	return b.best(func(m coldwar.Move) int {
		if m.Kind == coldwar.MoveSeizeAll || m == b.moves[len(b.moves)-1] {
			return 0
		}
		after := b.s.Sketch()
		after.Make(m)
		return b.score(after.Position(), b.me) - now + 1 - b.dishonour(m)
	})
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

// reachOf is the highest total that a bidder would go to, and can with some funds. A total short of
// political control is judged by what it wins without it.
func (j *evaluator) reachOf(s coldwar.Position, p coldwar.Power, funds int, jitter func(int) int) int {
	a := s.Auction()
	limit := func(total int) int {
		return min(a.Total(p)+funds, a.Strength(p)+jitter(j.part(j.prize(s, p, p, total), wBidPrice))/sp)
	}
	if a.Total(p)+funds >= coldwar.ControlBid {
		if most := limit(coldwar.ControlBid); most >= coldwar.ControlBid {
			return most
		}
	}
	return min(coldwar.ControlBid-1, limit(coldwar.ControlBid-1))
}

// aim is the total that the bot would like to bid with some funds, or 0.
func (b *player) aim(funds int) int {
	s, a := b.s, b.s.Auction()
	least, rivals := a.High()+1, a.High()
	most := b.reachOf(s, b.me, funds, func(n int) int { return b.jitter(n, b.w[wBidWaver]) - b.dishonour(coldwar.Move{Kind: coldwar.MoveBid}) })
	for _, p := range b.me.Rivals() {
		if a.Bidding().Has(p) {
			more := b.reachOf(s, p, s.Funds(p), func(n int) int { return n }) - a.Total(p)
			rivals = max(rivals, a.Total(p)+more-b.part(more, wNerve))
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
	// Pledges lapse with this bid, so it uses them.
	if funds > s.Side(b.me).Points() {
		return max(least, min(most, rivals+1, least+coldwar.SumsShown-1))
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
	// It asks only partners who would gain, which it can tell from public facts.
	return b.best(func(m coldwar.Move) int {
		if m.Kind != coldwar.MoveRequest || s.Approached().Has(m.Other) {
			return 0
		}
		return b.request(m.Other)
	})
}

// spare is what a partner could be expected to put towards the bot's winning a power vacuum.
func (b *player) spare(partner coldwar.Power) int {
	gain := b.part(b.prize(b.s, partner, b.me, b.s.Auction().High()+1), wTrust)
	return max(0, min(coldwar.SumsShown, b.s.Side(partner).Points(), gain/(2*sp)))
}

// request is the sum to ask of a partner for a bid, or 0 if all the partners together could not make it worth trying.
func (b *player) request(partner coldwar.Power) int {
	share := b.spare(partner)
	pool := b.s.Funds(b.me) + share
	for other := range (b.s.Links(b.me) &^ b.s.Approached()).All() {
		if other != partner {
			pool += b.spare(other)
		}
	}
	if share == 0 || b.aim(pool) == 0 {
		return 0
	}
	return share
}

func (b *player) chooseAmount(st coldwar.Question) (coldwar.Move, bool) {
	if !st.Request || b.s.Auction().Bidding() == 0 {
		return coldwar.Move{}, false
	}
	return coldwar.Move{Kind: coldwar.MoveAmount, N: b.spare(st.Other)}, true
}

// chooseLoan grants a request that buys it more than it costs. Failing that, it offers less.
func (b *player) chooseLoan(st coldwar.Question) (coldwar.Move, bool) {
	s, gain := b.s, 0
	switch a := s.Auction(); st.Interrupts {
	case coldwar.StepBid:
		// A loan buys nothing if the borrower could outbid every rival without it.
		for rival := range a.Bidding().All() {
			if rival != st.Other && s.Ceiling(rival) >= s.Ceiling(st.Other) {
				gain = b.prize(s, b.me, st.Other, max(a.High()+1, s.Ceiling(st.Other)+st.Points))
			}
		}
	case coldwar.StepReply:
		gain = b.part(b.swing(s, b.me), wAnswerHolds) * oneIf(s.Funds(st.Other) < st.Points)
	}
	owed := b.part(sp*max(0, s.Side(b.me).Goodwill(st.Other)), wGratitude) * oneIf(!b.resents(st.Other))
	if whole := (coldwar.Move{Kind: coldwar.MoveLend}); b.part(gain, wTrust)+owed >= b.spending(s, b.me, st.Points)+b.dishonour(whole) {
		return whole, true
	}
	less := coldwar.Move{Kind: coldwar.MoveAmount, N: min(st.Points-1, (b.part(gain, wTrust)+owed)/(2*sp))}
	return less, b.dishonour(less) == 0
}
