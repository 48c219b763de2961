package coldwar

import (
	"errors"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

// controlBid is the total that also wins political control, and what a lone occupant pays (Power Vacuum).
const controlBid = 20

// auction is a power vacuum, from the show of strength to the end of the seizure.
type auction struct {
	at place
	// entered had a piece there, and bidding have not passed.
	entered, bidding group
	strength, paid   [powerCount]int16
	// limit is the total up to which each has privately chosen to keep raising.
	limit [powerCount]int16
}

var (
	opVacuum = newOp()
	// opBid lists the totals that lie more than n above the highest.
	opBid   = newOp()
	opClaim = newOp()

	moveBid     = newMoveKind()
	moveBidUpTo = newMoveKind()
	moveFold    = newMoveKind()
	moveClaim   = newMoveKind()
	moveNoClaim = newMoveKind()
)

// strength is what a power's pieces count for in a region (Show of Strength).
func (s *state) strength(p power, at place) (total int) {
	for k := range pieceKinds {
		total += pieceFacts[k].strength * s.sides[p].count(k, at)
	}
	return total
}

func (a *auction) total(p power) int { return int(a.strength[p]) + int(a.paid[p]) }

func (a *auction) high() (high int) {
	for _, p := range powers {
		if a.bidding.has(p) {
			high = max(high, a.total(p))
		}
	}
	return high
}

// lowest is who must bid or pass. Ties go clockwise from the power that drew the event.
func (s *state) lowest() power {
	a, low := &s.auction, nobody
	for i := range powerCount {
		if p := s.active().after(i); a.bidding.has(p) && (low == nobody || a.total(p) < a.total(low)) {
			low = p
		}
	}
	return low
}

func (s *state) openVacuum(st step) {
	a := auction{at: st.at}
	for _, p := range powers {
		if a.strength[p] = int16(s.strength(p, st.at)); a.strength[p] > 0 {
			a.entered.add(p)
		}
	}
	if a.entered == 0 {
		s.say(nobody, "Nobody is placed to fill a power vacuum in %.", st.at)
		return
	}
	a.bidding = a.entered
	s.auction = a
	s.say(nobody, "A power vacuum opens in %.", st.at)
	switch p := s.lowest(); {
	case a.entered.count() > 1:
		for i := range powerCount {
			if p := s.active().after(i); a.entered.has(p) {
				s.say(p, "% shows a strength of %.", p, a.total(p))
			}
		}
		s.nextBid()
	case s.controlBar(p) == "":
		s.then(step{op: opClaim, who: p})
	default:
		s.say(p, "% is alone there, and has nothing to gain.", p)
		s.auction = auction{}
	}
}

// nextBid goes on with the bidding, which ends the instant that one power is left (Bidding).
func (s *state) nextBid() {
	p := s.lowest()
	if s.auction.bidding.count() == 1 {
		s.say(p, "% wins the struggle for % with %.", p, s.auction.at, s.auction.total(p))
		s.auction.limit = [powerCount]int16{}
		s.then(step{op: opSeize, who: p})
		return
	}
	s.then(step{op: opBid, who: p})
	s.offerGifts(1 << p)
}

// ceiling is the highest total that a bidder can pay for.
func (s *state) ceiling(p power) int { return min(maxSum, s.auction.total(p)+s.funds(p)) }

func (s *state) bids(st step, buf []rules.Move) []rules.Move {
	floor, most := s.auction.high()+int(st.n), s.ceiling(st.who)
	buf = offerSums(moveBid, floor, most, buf)
	buf = offerSums(moveBidUpTo, max(floor, s.auction.high()+1), min(most, floor+sumsShown), buf)
	return append(offerHigher(floor, most, buf), moveFold.plain())
}

func (s *state) bid(p power, total int) {
	cost := total - s.auction.total(p)
	s.say(p, "% pays % SP to reach %.", p, cost, total)
	s.pay(p, cost)
	s.auction.paid[p] += int16(cost)
	s.pop()
	s.nextBid()
}

func (s *state) bidPrompt(st step) rules.Prompt {
	a := &s.auction
	p := s.ask(st, "Bidding", "Every bid is spent, win or lose. A winning total of 20 or more also takes political control.",
		"beat % for %, or pass. You stand at %.", a.high(), a.at, a.total(st.who))
	if s.ceiling(st.who) <= a.high() {
		p.Barred = []rules.Barred{{Label: "Bid", Why: s.board.phrase("It takes % SP, which is more than you have.", a.high()+1-a.total(st.who))}}
	}
	return p
}

func (s *state) controlNote(p power, total int) string {
	if total < controlBid || s.controlBar(p) != "" {
		return ""
	}
	return "Enough to take political control, if it wins"
}

func checkAuction(s *state, st, _ step) error {
	a := &s.auction
	errs := []error{
		possible(s.board.regions.has(a.at) && a.bidding&^a.entered == 0 && a.bidding != 0, "there is no auction in a region"),
		possible((st.op == opBid) == (a.bidding.count() > 1) && st.who == s.lowest(), "it does not fit who is left in the auction"),
		possible(st.op != opClaim || a.entered.count() == 1 && s.controlBar(st.who) == "", "there is nothing to claim"),
		content.Within("n", st.n, 0, maxSum),
	}
	for _, p := range powers {
		errs = append(errs, content.Within("a strength", a.strength[p], oneIf(a.entered.has(p)), maxSum/10),
			content.Within("a payment", a.paid[p], 0, maxSum), content.Within("a limit", a.limit[p], 0, maxSum))
	}
	return errors.Join(errs...)
}

func init() {
	opVacuum.define(stepRule{name: "vacuum", fields: hasPlace, over: []op{opPurchase}, check: checkRegion, run: (*state).openVacuum})
	opBid.define(stepRule{
		name: "bid", fields: hasWho, over: []op{opPurchase}, check: checkAuction, dealing: true,
		moves: (*state).bids, prompt: (*state).bidPrompt, routine: (*state).bidOrder,
	})
	moveBid.define(moveRule{
		name: "bid @n", play: func(s *state, st step, m move) { s.bid(st.who, m.n) },
		describe: func(s *state, st step, m move) rules.Choice {
			cost := m.n - s.auction.total(st.who)
			return noting(s.choice("Bid % (pay % SP)", m.n, cost), costs(cost)+", win or lose", s.controlNote(st.who, m.n))
		},
	})
	moveBidUpTo.define(moveRule{
		name: "bid-up-to @n",
		describe: func(s *state, st step, m move) rules.Choice {
			a := &s.auction
			return noting(s.choice("Bid up to %", m.n), s.board.phrase("Pays % SP now to reach %", a.high()+1-a.total(st.who), a.high()+1),
				s.board.phrase("Then outbids by one as needed, for at most % SP in all", m.n-a.total(st.who)), "Rivals do not see your limit")
		},
		play: func(s *state, st step, m move) {
			s.auction.limit[st.who] = int16(m.n)
			s.bid(st.who, s.auction.high()+1)
		},
	})
	moveFold.define(moveRule{
		name: "pass", role: rules.Pass, describe: labelled("Pass", "You leave this auction for good"),
		play: func(s *state, st step, _ move) {
			s.pop()
			s.auction.bidding.remove(st.who)
			s.say(st.who, "% passes.", st.who)
			s.nextBid()
		},
	})
	defineClaim()
}

func defineClaim() {
	opClaim.define(stepRule{
		name: "claim", fields: hasWho, over: []op{opPurchase}, check: checkAuction, dealing: true, routine: (*state).claimOrder,
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			if s.funds(st.who) >= controlBid {
				buf = append(buf, moveClaim.plain())
			}
			return append(buf, moveNoClaim.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			p := s.ask(st, "Power Vacuum", "You are the only power there.", "pay % SP for political control of %?", controlBid, s.auction.at)
			if s.funds(st.who) < controlBid {
				p.Barred = []rules.Barred{{Label: "Take control", Why: tooDear[controlBid]}}
			}
			return p
		},
	})
	moveClaim.define(moveRule{
		name: "claim",
		describe: func(s *state, st step, _ move) rules.Choice {
			at := s.auction.at
			return noting(s.choice("Take control"), costs(controlBid), s.benefit(st.who, politicalControl, at), s.tribute(st.who, politicalControl, at))
		},
		play: func(s *state, st step, m move) {
			s.say(st.who, "% pays % SP.", st.who, controlBid)
			s.pay(st.who, controlBid)
			s.takeControl(st, m)
			s.closeVacuum(st, m)
		},
	})
	moveNoClaim.define(moveRule{
		name: "pass", role: rules.Pass, describe: labelled("Pass"),
		play: func(s *state, st step, m move) {
			s.say(st.who, "% lets the chance go.", st.who)
			s.closeVacuum(st, m)
		},
	})
}
