package coldwar

import (
	"errors"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

// loans are the dealings beside one decision. They lapse when it is answered.
type loans struct {
	borrower power
	// pledged is what each partner will put towards the borrower's payment.
	pledged [powerCount]int16
	// asked and given limit it to one request and one gift for each partner.
	asked, given group
}

// sumsShown is how many sums a question lists at once. A side move shows the next ones.
const sumsShown = 30

var (
	// opAmount asks for the size of a gift, or of a request if m is 1. It lists sums above n.
	opAmount = newOp()
	// opLend puts the other power's request for n points.
	opLend = newOp()
	// opGifts is a window for gifts between turns or bids.
	opGifts = newOp()

	moveGive     = newMoveKind()
	moveRequest  = newMoveKind()
	moveAmount   = newMoveKind()
	moveNoAmount = newMoveKind()
	moveHigher   = newMoveKind()
	moveLend     = newMoveKind()
	moveNoLoan   = newMoveKind()
	moveNoGift   = newMoveKind()
)

// links are the powers that have a diplomat in this one's home and host one of its own (Diplomatic Links).
func (s *state) links(p power) (g group) {
	for home := range (s.sides[p].in[diplomat] & homes).all() {
		if s.sides[home].in[diplomat].has(p.home()) {
			g.add(power(home))
		}
	}
	return g
}

// noteLink tells of the link, if any, that a unit's arrival has made.
func (s *state) noteLink(p power, k piece, at place) {
	if k == diplomat && homes.has(at) && s.sides[p].count(k, at) == 1 && s.links(p).has(power(at)) {
		s.say(p, "% and % now have a diplomatic link.", p, power(at))
	}
}

func (s *state) pledged(p power) int {
	if l := &s.loans; l.borrower == p {
		return int(l.pledged[0]) + int(l.pledged[1]) + int(l.pledged[2]) + int(l.pledged[3])
	}
	return 0
}

// funds are what a power can put towards its next payment.
func (s *state) funds(p power) int { return s.sides[p].points + s.pledged(p) }

// credit is the most that it could raise, if every partner not yet asked gave all it has.
func (s *state) credit(p power) int {
	total := s.funds(p)
	for _, partner := range p.rivals() {
		if (s.links(p) &^ s.loans.asked).has(partner) {
			total += s.sides[partner].points
		}
	}
	return total
}

// pay spends what partners have pledged, and then the power's own points.
func (s *state) pay(p power, cost int) {
	if s.pledged(p) > 0 {
		for _, lender := range p.rivals() {
			if share := min(cost, int(s.loans.pledged[lender])); share > 0 {
				s.sides[lender].points -= share
				cost -= share
				s.noteFavour(p, lender, share)
				s.say(lender, "% pays % SP of that.", lender, share)
			}
		}
	}
	s.sides[p].points -= cost
}

// noteFavour remembers points that changed hands, on both sides of the account.
func (s *state) noteFavour(to, from power, points int) {
	s.remember(to, from, points)
	s.remember(from, to, -points)
}

func (s *state) gifts(p power, buf []rules.Move) []rules.Move {
	open := s.links(p) &^ s.loans.given
	for _, partner := range powers {
		if open.has(partner) && s.sides[p].points > 0 {
			buf = append(buf, move{kind: moveGive, other: partner}.pack())
		}
	}
	return buf
}

// deals appends the gifts and requests that are open beside a decision. They depend on public facts alone.
func (s *state) deals(p power, buf []rules.Move) []rules.Move {
	open := s.links(p) &^ s.loans.asked
	for _, partner := range powers {
		if open.has(partner) && s.sides[partner].points > 0 {
			buf = append(buf, move{kind: moveRequest, other: partner}.pack())
		}
	}
	return s.gifts(p, buf)
}

// offerGifts opens a window for each power that could give to one of some others.
func (s *state) offerGifts(to group) {
	for p := power(powerCount - 1); p >= 0; p-- {
		if s.links(p)&to != 0 && s.sides[p].points > 0 {
			s.then(step{op: opGifts, who: p})
		}
	}
}

// offerSums appends a move for each sum of a page that starts above floor.
func offerSums(k moveKind, floor, most int, buf []rules.Move) []rules.Move {
	for n := floor + 1; n <= min(most, floor+sumsShown); n++ {
		buf = append(buf, k.of(n))
	}
	return buf
}

func offerHigher(floor, most int, buf []rules.Move) []rules.Move {
	if most > floor+sumsShown {
		buf = append(buf, moveHigher.plain())
	}
	return buf
}

func (st step) isRequest() bool { return st.m == 1 }

// payer is whose points a gift or a request would take.
func (st step) payer() power {
	if st.isRequest() {
		return st.other
	}
	return st.who
}

func (s *state) transfer(st step, m move) {
	if s.pop(); st.isRequest() {
		s.say(st.who, "% asks % for % SP.", st.who, st.other, m.n)
		s.then(step{op: opLend, who: st.other, other: st.who, n: int16(m.n)})
		return
	}
	s.sides[st.who].points -= m.n
	s.sides[st.other].points += m.n
	s.noteFavour(st.other, st.who, m.n)
	s.say(st.who, "% gives % % SP.", st.who, st.other, m.n)
}

// purpose says what a borrower is about to pay for.
func (s *state) purpose(asking step) string {
	switch asking.op {
	case opBid, opClaim:
		return s.board.phrase("to bid for %", s.auction.at)
	case opReply:
		return s.board.phrase("for the card play in %", s.chain.deed.at)
	}
	return "for its " + asking.op.rule().name + " phase"
}

func init() {
	dealings := []op{opPurchase, opManeuver, opAction, opReply, opBid, opClaim}
	defineAmounts(append([]op{opGifts}, dealings...))
	defineLending(dealings)
	opGifts.define(stepRule{
		name: "gifts", fields: hasWho, over: []op{opGifts, opNextPlayer, opBid}, routine: (*state).giftsOrder,
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			return append(s.gifts(st.who, buf), moveNoGift.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			if bid, ok := s.pending(opBid); ok {
				return s.ask(st, "Diplomatic Links", "", "give points to a partner before % bids, or go on.", bid.who)
			}
			return s.ask(st, "Diplomatic Links", "The richest power that has yet to play goes next.", "give points to a partner before the next turn, or go on.")
		},
	})
	moveNoGift.define(moveRule{name: "pass", role: rules.Pass, describe: labelled("Go on"), play: dropStep})
}

func defineAmounts(over []op) {
	moveGive.define(moveRule{
		name: "give @power", role: rules.Side,
		describe: func(s *state, _ step, m move) rules.Choice {
			return noting(s.choice("Give % SP", m.other), "You name the sum next", "No rule makes them repay it")
		},
		play: func(s *state, st step, m move) {
			s.loans.borrower = st.who
			s.loans.given.add(m.other)
			s.then(step{op: opAmount, who: st.who, other: m.other})
		},
	})
	moveRequest.define(moveRule{
		name: "ask @power", role: rules.Side,
		describe: func(s *state, _ step, m move) rules.Choice {
			return noting(s.choice("Ask % for SP", m.other), "You name the sum next, and everyone hears it", "It can go only on your next payment")
		},
		play: func(s *state, st step, m move) {
			s.loans.borrower = st.who
			s.loans.asked.add(m.other)
			s.then(step{op: opAmount, who: st.who, other: m.other, m: 1})
		},
	})
	opAmount.define(stepRule{
		name: "amount", fields: hasWho | hasOther, over: over,
		check: func(s *state, st, beneath step) error {
			return errors.Join(content.Within("n", st.n, 0, maxSum), content.Within("m", st.m, 0, oneIf(beneath.op != opGifts)),
				possible(st.who == beneath.who && st.who == s.loans.borrower && s.links(st.who).has(st.other), "those powers are not dealing"))
		},
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			most := min(maxSum, s.sides[st.payer()].points)
			return append(offerHigher(int(st.n), most, offerSums(moveAmount, int(st.n), most, buf)), moveNoAmount.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			if st.isRequest() {
				return s.ask(st, "Diplomatic Links", "What your next payment does not use stays with them.", "how much do you ask of %?", st.other)
			}
			return s.ask(st, "Diplomatic Links", "No rule makes them repay it.", "how much do you give %?", st.other)
		},
	})
	moveAmount.define(moveRule{
		name: "amount @n", keepsLoans: true, play: (*state).transfer,
		describe: func(s *state, st step, m move) rules.Choice {
			if st.isRequest() {
				return s.choice("Ask for % SP", m.n)
			}
			return s.choice("Give % SP", m.n)
		},
	})
	moveNoAmount.define(moveRule{name: "pass", role: rules.Pass, keepsLoans: true, describe: labelled("Never mind"), play: dropStep})
	moveHigher.define(moveRule{
		name: "higher", role: rules.Side, describe: labelled("Higher sums"),
		play: func(s *state, _ step, _ move) { s.top().n += sumsShown },
	})
}

func defineLending(over []op) {
	opLend.define(stepRule{
		name: "lend", fields: hasWho | hasOther, over: over, routine: (*state).lendOrder,
		check: func(s *state, st, beneath step) error {
			return errors.Join(content.Within("n", st.n, 1, s.sides[st.who].points),
				possible(st.other == beneath.who && st.other == s.loans.borrower && s.links(st.who).has(st.other), "those powers are not dealing"))
		},
		moves: func(_ *state, _ step, buf []rules.Move) []rules.Move {
			return append(buf, moveLend.plain(), moveNoLoan.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "Diplomatic Links", "You pay only what its next payment uses. No rule makes it repay you.",
				"% asks for % SP %.", st.other, int(st.n), s.purpose(s.stack[s.depth-2]))
		},
	})
	moveLend.define(moveRule{
		name: "lend", keepsLoans: true,
		describe: func(s *state, st step, _ move) rules.Choice {
			return noting(s.choice("Lend % SP", int(st.n)), s.board.phrase("Leaves you % SP", s.sides[st.who].points-int(st.n)))
		},
		play: func(s *state, st step, _ move) {
			s.pop()
			s.loans.pledged[st.who] = st.n
			s.say(st.who, "% agrees.", st.who)
		},
	})
	moveNoLoan.define(moveRule{
		name: "refuse", keepsLoans: true, describe: labelled("Refuse"),
		play: func(s *state, st step, _ move) {
			s.pop()
			s.say(st.who, "% refuses.", st.who)
		},
	})
}
