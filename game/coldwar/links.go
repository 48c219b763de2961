package coldwar

import (
	"errors"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

// loans are the dealings beside one decision. They lapse when it is answered.
type loans struct {
	borrower Power
	// pledged is what each partner will put towards the borrower's payment.
	pledged [PowerCount]int16
	// asked and given limit it to one request and one gift for each partner.
	asked, given Group
}

// SumsShown is how many sums a question lists at once. A side move shows the next ones.
const SumsShown = 30

var (
	// opAmount asks for the size of a gift or a request.
	StepAmount = stepRules.Reserve()
	// StepLend puts the other power's request for points.
	StepLend = stepRules.Reserve()
	// StepGifts is a window for gifts between turns or bids.
	StepGifts = stepRules.Reserve()

	moveGive     = newMoveKind()
	MoveRequest  = newMoveKind()
	MoveAmount   = newMoveKind()
	moveNoAmount = newMoveKind()
	moveHigher   = newMoveKind()
	MoveLend     = newMoveKind()
	moveNoLoan   = newMoveKind()
	moveNoGift   = newMoveKind()
)

// links are the powers that have a diplomat in this one's home and host one of its own (Diplomatic Links).
func (s *state) links(p Power) (g Group) {
	for home := range (s.sides[p].in[Diplomat] & Homes).All() {
		if s.sides[home].in[Diplomat].Has(p.Home()) {
			g.Add(Power(home))
		}
	}
	return g
}

// noteLink tells of the link, if any, that a unit's arrival has made.
func (s *state) noteLink(p Power, k Piece, at Place) {
	if k == Diplomat && Homes.Has(at) && s.sides[p].Count(k, at) == 1 && s.links(p).Has(Power(at)) {
		s.say(ordinary(rules.Deal), p, "% and % now have a diplomatic link.", p, Power(at))
	}
}

func (s *state) pledged(p Power) int {
	if l := &s.loans; l.borrower == p {
		return int(l.pledged[0]) + int(l.pledged[1]) + int(l.pledged[2]) + int(l.pledged[3])
	}
	return 0
}

// funds are what a power can put towards its next payment.
func (s *state) funds(p Power) int { return s.sides[p].points + s.pledged(p) }

// credit is the most that it could raise, if every partner not yet asked gave all it has.
func (s *state) credit(p Power) int {
	total := s.funds(p)
	for _, partner := range p.Rivals() {
		if (s.links(p) &^ s.loans.asked).Has(partner) {
			total += s.sides[partner].points
		}
	}
	return total
}

// pay spends what partners have pledged, and then the power's own points.
func (s *state) pay(p Power, cost int) {
	if s.pledged(p) > 0 {
		for _, lender := range p.Rivals() {
			if share := min(cost, int(s.loans.pledged[lender])); share > 0 {
				s.sides[lender].points -= share
				cost -= share
				s.noteFavour(p, lender, share)
				s.say(ordinary(rules.Deal), lender, "% pays % SP of that.", lender, share)
			}
		}
	}
	s.sides[p].points -= cost
}

// noteFavour remembers points that changed hands, on both sides of the account.
func (s *state) noteFavour(to, from Power, points int) {
	s.remember(to, from, points)
	s.remember(from, to, -points)
}

func (s *state) gifts(p Power, buf []rules.Move) []rules.Move {
	open := s.links(p) &^ s.loans.given
	for _, partner := range Powers {
		if open.Has(partner) && s.sides[p].points > 0 {
			buf = append(buf, Move{Kind: moveGive, Other: partner}.Pack())
		}
	}
	return buf
}

// deals appends the gifts and requests that are open beside a decision. They depend on public facts alone.
func (s *state) deals(p Power, buf []rules.Move) []rules.Move {
	open := s.links(p) &^ s.loans.asked
	for _, partner := range Powers {
		if open.Has(partner) && s.sides[partner].points > 0 {
			buf = append(buf, Move{Kind: MoveRequest, Other: partner}.Pack())
		}
	}
	return s.gifts(p, buf)
}

// offerGifts opens a window for each power that could give to one of some others.
func (s *state) offerGifts(to Group) {
	for p := Power(PowerCount - 1); p >= 0; p-- {
		if s.links(p)&to != 0 && s.sides[p].points > 0 {
			s.push(step{kind: StepGifts, who: p})
		}
	}
}

// offerSums appends a move for each sum of a page that starts above floor.
func offerSums(k MoveKind, floor, most int, buf []rules.Move) []rules.Move {
	for n := floor + 1; n <= min(most, floor+SumsShown); n++ {
		buf = append(buf, k.of(n))
	}
	return buf
}

func offerHigher(floor, most int, buf []rules.Move) []rules.Move {
	if most > floor+SumsShown {
		buf = append(buf, moveHigher.plain())
	}
	return buf
}

// payer is whose points a gift or a request would take.
func (st step) payer() Power {
	if st.request {
		return st.other
	}
	return st.who
}

func (s *state) transfer(st step, m Move) {
	if s.pop(); st.kind == StepLend {
		s.loans.pledged[st.who] = int16(m.N)
		s.say(trivial(rules.Deal), st.who, "% will lend only % SP.", st.who, m.N)
		return
	} else if st.request {
		s.approached.Add(st.other)
		s.say(trivial(rules.Deal), st.who, "% asks % for % SP.", st.who, st.other, m.N)
		s.push(step{kind: StepLend, who: st.other, other: st.who, points: int16(m.N)})
		return
	}
	s.sides[st.who].points -= m.N
	s.sides[st.other].points += m.N
	s.noteFavour(st.other, st.who, m.N)
	s.say(notable(rules.Deal), st.who, "% gives % % SP.", st.who, st.other, m.N)
}

// purpose says what a borrower is about to pay for.
func (s *state) purpose(asking step) string {
	switch asking.kind {
	case StepBid, StepClaim:
		return s.board.phrase("to bid for %", s.auction.at)
	case StepReply:
		return s.board.phrase("for the card play in %", s.chain.attempt.At)
	}
	return "for its " + asking.kind.rule().name + " phase"
}

func init() {
	dealings := []StepKind{StepPurchase, StepManeuver, StepAction, StepReply, StepBid, StepClaim}
	defineAmounts(append([]StepKind{StepGifts}, dealings...))
	defineLending(dealings)
	StepGifts.define(stepRule{
		name: "gifts", fields: hasWho, over: []StepKind{StepGifts, stepNextPlayer, StepBid}, routine: (*state).giftsOrder,
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			return append(s.gifts(st.who, buf), moveNoGift.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			if bid, ok := s.pending(StepBid); ok {
				return s.ask(st, "Diplomatic Links", "", "give points to a partner before % bids, or go on.", bid.who)
			}
			if s.played == everyone {
				return s.ask(st, "Diplomatic Links", "Income and penalties come next.", "give points to a partner before the growth turn, or go on.")
			}
			return s.ask(st, "Diplomatic Links", "The richest power that has yet to play goes next.", "give points to a partner before the next turn, or go on.")
		},
	})
	moveNoGift.define(moveRule{name: "pass", role: rules.Pass, describe: labelled("Go on"), play: dropStep})
}

func defineAmounts(over []StepKind) {
	moveGive.define(moveRule{
		name: "give @power", role: rules.Side,
		describe: func(s *state, _ step, m Move) rules.Choice {
			return noting(s.choice("Give % SP", m.Other), "You name the sum next", "No rule makes them repay it")
		},
		play: func(s *state, st step, m Move) {
			s.loans.borrower = st.who
			s.loans.given.Add(m.Other)
			s.push(step{kind: StepAmount, who: st.who, other: m.Other})
		},
	})
	MoveRequest.define(moveRule{
		name: "ask @power", role: rules.Side,
		describe: func(s *state, _ step, m Move) rules.Choice {
			return noting(s.choice("Ask % for SP", m.Other), "You name the sum next, and everyone hears it", "It can go only on your next payment")
		},
		play: func(s *state, st step, m Move) {
			s.loans.borrower = st.who
			s.loans.asked.Add(m.Other)
			s.push(step{kind: StepAmount, who: st.who, other: m.Other, request: true})
		},
	})
	StepAmount.define(stepRule{
		name: "amount", fields: hasWho | hasOther, over: over,
		check: func(s *state, st, beneath step) error {
			return errors.Join(content.Within("n", st.skipped, 0, maxSum), content.Within("m", oneIf(st.request), 0, oneIf(beneath.kind != StepGifts)),
				possible(st.who == beneath.who && st.who == s.loans.borrower && s.links(st.who).Has(st.other), "those powers are not dealing"))
		},
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			most := min(maxSum, s.sides[st.payer()].points)
			return append(offerHigher(int(st.skipped), most, offerSums(MoveAmount, int(st.skipped), most, buf)), moveNoAmount.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			if st.request {
				return s.ask(st, "Diplomatic Links", "What your next payment does not use stays with them.", "how much do you ask of %?", st.other)
			}
			return s.ask(st, "Diplomatic Links", "No rule makes them repay it.", "how much do you give %?", st.other)
		},
	})
	MoveAmount.define(moveRule{
		name: "amount @n", keepsLoans: true, play: (*state).transfer,
		describe: func(s *state, st step, m Move) rules.Choice {
			if st.kind == StepLend {
				return s.choice("Lend only % SP", m.N)
			} else if st.request {
				return s.choice("Ask for % SP", m.N)
			}
			return s.choice("Give % SP", m.N)
		},
	})
	moveNoAmount.define(moveRule{name: "pass", role: rules.Pass, keepsLoans: true, describe: labelled("Never mind"), play: dropStep})
	moveHigher.define(moveRule{
		name: "higher", role: rules.Side, describe: labelled("Higher sums"),
		play: func(s *state, _ step, _ Move) { s.top().skipped += SumsShown },
	})
}

func defineLending(over []StepKind) {
	StepLend.define(stepRule{
		name: "lend", fields: hasWho | hasOther, over: over, routine: (*state).lendOrder,
		check: func(s *state, st, beneath step) error {
			return errors.Join(content.Within("n", st.points, 1, s.sides[st.who].points), content.Within("m", st.skipped, 0, maxSum),
				possible(st.other == beneath.who && st.other == s.loans.borrower && s.links(st.who).Has(st.other), "those powers are not dealing"))
		},
		moves: func(_ *state, st step, buf []rules.Move) []rules.Move {
			floor, less := int(st.skipped), int(st.points)-1
			buf = offerSums(MoveAmount, floor, less, append(buf, MoveLend.plain()))
			return append(offerHigher(floor, less, buf), moveNoLoan.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "Diplomatic Links", "You pay only what its next payment uses. No rule makes it repay you.",
				"% asks for % SP %.", st.other, int(st.points), s.purpose(s.beneath()))
		},
	})
	MoveLend.define(moveRule{
		name: "lend", keepsLoans: true,
		describe: func(s *state, st step, _ Move) rules.Choice {
			return noting(s.choice("Lend % SP", int(st.points)), s.board.phrase("Leaves you % SP", s.sides[st.who].points-int(st.points)))
		},
		play: func(s *state, st step, _ Move) {
			s.pop()
			s.loans.pledged[st.who] = st.points
			s.say(trivial(rules.Deal), st.who, "% agrees.", st.who)
		},
	})
	moveNoLoan.define(moveRule{
		name: "refuse", keepsLoans: true, describe: labelled("Refuse"),
		play: func(s *state, st step, _ Move) {
			s.pop()
			s.say(trivial(rules.Deal), st.who, "% refuses.", st.who)
		},
	})
}

// besideSteps are the dealings that can stand beside another question.
var besideSteps = []StepKind{StepAmount, StepLend, StepWant, StepPledge, StepConsider}
