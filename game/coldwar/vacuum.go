package coldwar

import (
	"errors"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

// ControlBid is the total that also wins political control, and what a lone occupant pays (Power Vacuum).
const ControlBid = 20

// Auction is a power vacuum, from the show of strength to the end of the seizure.
type Auction struct {
	at Place
	// entered had a piece there, and bidding have not passed.
	entered, bidding Group
	strength, paid   [PowerCount]int16
	// limit is the total up to which each has privately chosen to keep raising.
	limit [PowerCount]int16
}

var (
	stepVacuum = stepRules.Reserve()
	// StepBid asks the lowest bidder to raise or pass.
	StepBid   = stepRules.Reserve()
	StepClaim = stepRules.Reserve()

	MoveBid     = newMoveKind()
	moveBidUpTo = newMoveKind()
	moveFold    = newMoveKind()
	MoveClaim   = newMoveKind()
	moveNoClaim = newMoveKind()
)

// strength is what a power's pieces count for in a region (Show of Strength).
func (s *state) strength(p Power, at Place) (total int) {
	for k := range pieceKinds {
		total += pieceFacts[k].strength * s.sides[p].Count(k, at)
	}
	return total
}

// At is the region.
func (a *Auction) At() Place { return a.at }

// Bidding are the powers that have not passed. It is empty if there is no power vacuum.
func (a *Auction) Bidding() Group { return a.bidding }

// Strength is what a power's pieces showed.
func (a *Auction) Strength(p Power) int { return int(a.strength[p]) }

// Total is a power's strength and what it has paid.
func (a *Auction) Total(p Power) int { return int(a.strength[p]) + int(a.paid[p]) }

// High is the total to beat.
func (a *Auction) High() (high int) {
	for _, p := range Powers {
		if a.bidding.Has(p) {
			high = max(high, a.Total(p))
		}
	}
	return high
}

// lowest is who must bid or pass. Ties go clockwise from the power that drew the event.
func (s *state) lowest() Power {
	a, low := &s.auction, Nobody
	for i := range PowerCount {
		if p := s.active().After(i); a.bidding.Has(p) && (low == Nobody || a.Total(p) < a.Total(low)) {
			low = p
		}
	}
	return low
}

func (s *state) openVacuum(st step) {
	a := Auction{at: st.at}
	for _, p := range Powers {
		if a.strength[p] = int16(s.strength(p, st.at)); a.strength[p] > 0 {
			a.entered.Add(p)
		}
	}
	if a.entered == 0 {
		s.say(trivial(rules.Auction), Nobody, "Nobody is placed to fill a power vacuum in %.", st.at)
		return
	}
	a.bidding = a.entered
	s.auction = a
	opening := ordinary(rules.Auction)
	if a.entered.Len() > 1 {
		opening = notable(rules.Auction)
	}
	s.say(opening, Nobody, "A power vacuum opens in %.", st.at)
	switch p := s.lowest(); {
	case a.entered.Len() > 1:
		for i := range PowerCount {
			if p := s.active().After(i); a.entered.Has(p) {
				s.say(trivial(rules.Auction), p, "% shows a strength of %.", p, a.Total(p))
			}
		}
		s.nextBid()
	case s.controlBar(p) == "":
		s.push(step{kind: StepClaim, who: p})
	default:
		s.say(trivial(rules.Auction), p, "% is alone there, and has nothing to gain.", p)
		s.auction = Auction{}
	}
}

// nextBid goes on with the bidding, which ends the instant that one power is left (Bidding).
func (s *state) nextBid() {
	p := s.lowest()
	if s.auction.bidding.Len() == 1 {
		s.say(notable(rules.Auction), p, "% wins the struggle for % with %.", p, s.auction.at, s.auction.Total(p))
		s.auction.limit = [PowerCount]int16{}
		s.push(step{kind: StepSeize, who: p})
		return
	}
	s.push(step{kind: StepBid, who: p})
	s.offerGifts(1 << p)
}

// ceiling is the highest total that a bidder can pay for.
func (s *state) ceiling(p Power) int { return min(maxSum, s.auction.Total(p)+s.funds(p)) }

func (s *state) bids(st step, buf []rules.Move) []rules.Move {
	floor, most := s.auction.High()+int(st.skipped), s.ceiling(st.who)
	buf = offerSums(MoveBid, floor, most, buf)
	buf = offerSums(moveBidUpTo, max(floor, s.auction.High()+1), min(most, floor+SumsShown), buf)
	return append(offerHigher(floor, most, buf), moveFold.plain())
}

func (s *state) bid(p Power, total int) {
	cost := total - s.auction.Total(p)
	s.say(trivial(rules.Auction), p, "% pays % SP to reach %.", p, cost, total)
	s.pay(p, cost)
	s.auction.paid[p] += int16(cost)
	s.pop()
	s.nextBid()
}

func (s *state) bidPrompt(st step) rules.Prompt {
	a := &s.auction
	p := s.ask(st, "Bidding", "Every bid is spent, win or lose. A winning total of 20 or more also takes political control.",
		"beat % for %, or pass. You stand at %.", a.High(), a.at, a.Total(st.who))
	if s.ceiling(st.who) <= a.High() {
		p.Barred = []rules.Barred{{Label: "Bid", Why: s.board.phrase("It takes % SP, which is more than you have.", a.High()+1-a.Total(st.who))}}
	}
	return p
}

func (s *state) controlNote(p Power, total int) string {
	if total < ControlBid || s.controlBar(p) != "" {
		return ""
	}
	return "Enough to take political control, if it wins"
}

func checkAuction(s *state, st, _ step) error {
	a := &s.auction
	errs := []error{
		possible(s.board.regions.Has(a.at) && a.bidding&^a.entered == 0 && a.bidding != 0, "there is no auction in a region"),
		possible((st.kind == StepBid) == (a.bidding.Len() > 1) && st.who == s.lowest(), "it does not fit who is left in the auction"),
		possible(st.kind != StepClaim || a.entered.Len() == 1 && s.controlBar(st.who) == "", "there is nothing to claim"),
		content.Within("n", st.skipped, 0, maxSum),
	}
	for _, p := range Powers {
		errs = append(errs, content.Within("a strength", a.strength[p], oneIf(a.entered.Has(p)), maxSum/10),
			content.Within("a payment", a.paid[p], 0, maxSum), content.Within("a limit", a.limit[p], 0, maxSum))
	}
	return errors.Join(errs...)
}

func init() {
	stepVacuum.define(stepRule{name: "vacuum", fields: hasPlace, over: []StepKind{StepPurchase}, check: checkRegion, run: (*state).openVacuum})
	StepBid.define(stepRule{
		name: "bid", fields: hasWho, over: []StepKind{StepPurchase}, check: checkAuction, dealing: true,
		moves: (*state).bids, prompt: (*state).bidPrompt, routine: (*state).bidOrder,
	})
	MoveBid.define(moveRule{
		name: "bid @n", play: func(s *state, st step, m Move) { s.bid(st.who, m.N) },
		describe: func(s *state, st step, m Move) rules.Choice {
			cost := m.N - s.auction.Total(st.who)
			return noting(s.choice("Bid % (pay % SP)", m.N, cost), costs(cost)+", win or lose", s.controlNote(st.who, m.N))
		},
	})
	moveBidUpTo.define(moveRule{
		name: "bid-up-to @n",
		describe: func(s *state, st step, m Move) rules.Choice {
			a := &s.auction
			return noting(s.choice("Bid up to %", m.N), s.board.phrase("Pays % SP now to reach %", a.High()+1-a.Total(st.who), a.High()+1),
				s.board.phrase("Then outbids by one as needed, for at most % SP in all", m.N-a.Total(st.who)), "Rivals do not see your limit")
		},
		play: func(s *state, st step, m Move) {
			s.auction.limit[st.who] = int16(m.N)
			s.bid(st.who, s.auction.High()+1)
		},
	})
	moveFold.define(moveRule{
		name: "pass", role: rules.Pass, describe: labelled("Pass", "You leave this auction for good"),
		play: func(s *state, st step, _ Move) {
			s.pop()
			s.auction.bidding.Remove(st.who)
			s.say(trivial(rules.Auction), st.who, "% passes.", st.who)
			s.nextBid()
		},
	})
	defineClaim()
}

func defineClaim() {
	StepClaim.define(stepRule{
		name: "claim", fields: hasWho, over: []StepKind{StepPurchase}, check: checkAuction, dealing: true, routine: (*state).claimOrder,
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			if s.funds(st.who) >= ControlBid {
				buf = append(buf, MoveClaim.plain())
			}
			return append(buf, moveNoClaim.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			p := s.ask(st, "Power Vacuum", "You are the only power there.", "pay % SP for political control of %?", ControlBid, s.auction.at)
			if s.funds(st.who) < ControlBid {
				p.Barred = []rules.Barred{{Label: "Take control", Why: tooDear[ControlBid]}}
			}
			return p
		},
	})
	MoveClaim.define(moveRule{
		name: "claim",
		describe: func(s *state, st step, _ Move) rules.Choice {
			at := s.auction.at
			return noting(s.choice("Take control"), costs(ControlBid), s.benefit(st.who, PoliticalControl, at), s.penaltyNote(st.who, PoliticalControl, at))
		},
		play: func(s *state, st step, m Move) {
			s.say(trivial(rules.Chosen), st.who, "% pays % SP.", st.who, ControlBid)
			s.pay(st.who, ControlBid)
			s.takeControl(st, m)
			s.closeVacuum(st, m)
		},
	})
	moveNoClaim.define(moveRule{
		name: "pass", role: rules.Pass, describe: labelled("Pass"),
		play: func(s *state, st step, m Move) {
			s.say(trivial(rules.Auction), st.who, "% lets the chance go.", st.who)
			s.closeVacuum(st, m)
		},
	})
}

// IsBid reports whether a move raises a total in a power vacuum.
func (m Move) IsBid() bool { return m.Kind == MoveBid || m.Kind == moveBidUpTo }
