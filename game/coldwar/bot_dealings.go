package coldwar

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

func (b *mind) resents(p power) bool {
	return int(b.s.sides[b.me].goodwill[p]) < -b.w[wGrudge] || p == b.strongest(b.me) && b.standing[p] > b.standing[b.me]+b.w[wEnvy]
}

// welcomes lets a diplomat into its home unless it has cause not to, and into its regions only for a friend.
func (b *mind) welcomes(st step) bool {
	if homes.has(st.at) {
		return !b.resents(st.other)
	}
	return st.piece == diplomat && !b.resents(st.other) && int(b.s.sides[b.me].goodwill[st.other]) > b.w[wGrudge]
}

// seized scores, for a power, the vacuum going to a winner with some total.
func (j *judge) seized(s *state, viewer, winner power, total int) int {
	after := *s
	after.auction.paid[winner] = int16(total) - after.auction.strength[winner]
	after.depth = 1
	after.then(step{op: opSeize, who: winner})
	after.seizeAll(*after.top(), move{})
	return j.score(&after, viewer)
}

// prize is what a power gains if a bidder wins with some total, instead of the best of the others.
func (j *judge) prize(s *state, viewer, bidder power, total int) int {
	a, other := &s.auction, nobody
	for _, p := range bidder.rivals() {
		if a.bidding.has(p) && (other == nobody || a.total(p) > a.total(other)) {
			other = p
		}
	}
	if other == nobody {
		return j.seized(s, viewer, bidder, total) - j.score(s, viewer)
	}
	return j.seized(s, viewer, bidder, total) - j.seized(s, viewer, other, a.total(other))
}

// reachOf is the highest total that a bidder would go to, if it could pay.
func (j *judge) reachOf(s *state, p power, waver func(int) int) int {
	strength := int(s.auction.strength[p])
	if most := strength + waver(j.part(j.prize(s, p, p, controlBid), wBidPrice))/sp; most >= controlBid {
		return most
	}
	return min(controlBid-1, strength+waver(j.part(j.prize(s, p, p, controlBid-1), wBidPrice))/sp)
}

// aim is the total that the bot would like to bid with some funds, or 0.
func (b *mind) aim(funds int) int {
	s, a := b.s, &b.s.auction
	least, rivals := a.high()+1, a.high()
	most := min(a.total(b.me)+funds, b.reachOf(s, b.me, func(n int) int { return b.waver(n, b.w[wBidWaver]) }))
	for _, p := range b.me.rivals() {
		if a.bidding.has(p) {
			rivals = max(rivals, min(s.ceiling(p), b.reachOf(s, p, func(n int) int { return n })))
		}
	}
	// What is paid is lost, so a contest that it expects to lose is worth only a cheap bluff.
	bluffs := least-int(a.strength[b.me]) <= b.w[wBluffCost] && b.rng.IntN(100) < b.w[wBluff]
	if least > most || most < rivals && !bluffs {
		return 0
	}
	// There is no topping up once the last rival has passed.
	if least < controlBid && most >= controlBid && b.prize(s, b.me, b.me, controlBid)-b.prize(s, b.me, b.me, least) > sp*(controlBid-least) {
		return controlBid
	}
	// A jump halfway to where rivals would stop shortens the contest, and hides its own limit.
	return max(least, min(most, (least+rivals)/2, least+sumsShown-1))
}

func (b *mind) chooseBid(st step) (move, bool) {
	s := b.s
	if st.op == opClaim {
		return move{kind: moveClaim}, b.prize(s, b.me, b.me, controlBid) > b.spending(s, b.me, controlBid)
	}
	if total := b.aim(s.funds(b.me)); total > 0 {
		return move{kind: moveBid, n: total}, true
	}
	// It asks only a partner who would gain, which it can tell from public facts.
	short := s.auction.high() + 1 - s.ceiling(b.me)
	return b.best(func(m move) int {
		if m.kind != moveRequest || short <= 0 || short > min(sumsShown, s.sides[m.other].points) || b.aim(s.funds(b.me)+short) == 0 {
			return 0
		}
		return b.part(b.prize(s, m.other, b.me, s.auction.high()+1), wTrust) - sp*short
	})
}

func (b *mind) chooseAmount(st step) (move, bool) {
	return move{kind: moveAmount, n: b.s.auction.high() + 1 - b.s.ceiling(b.me)}, st.isRequest() && b.s.auction.entered != 0
}

// lends grants a request that buys it more than it costs, or that returns part of a favour.
func (b *mind) lends(st step) bool {
	s, gain := b.s, 0
	switch a := &s.auction; s.stack[s.depth-2].op {
	case opBid:
		// A loan buys nothing if the borrower could bid without it, or cannot with it.
		if total := s.ceiling(st.other) + int(st.n); total > a.high() && s.ceiling(st.other) <= a.high() {
			gain = b.prize(s, b.me, st.other, total)
		}
	case opReply:
		gain = b.part(b.swing(s, b.me), wAnswerHolds) * oneIf(s.funds(st.other) < int(st.n))
	}
	owed := b.part(sp*max(0, int(s.sides[b.me].goodwill[st.other])), wGratitude) * oneIf(!b.resents(st.other))
	return b.part(gain, wTrust)+owed >= b.spending(s, b.me, int(st.n))
}
