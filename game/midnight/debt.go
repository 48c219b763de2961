package midnight

import "brinkmanship/engine/rules"

var (
	opLoan             = newStepKind()
	opLoanRolled       = newStepKind()
	opLoanUnrest       = newStepKind()
	opLoanUnrestRolled = newStepKind()
	moveBorrow         = newMoveKind()
)

// canBorrow reports whether the USA may move its debt marker left (2.4).
func (s *state) canBorrow() bool {
	return s.debt > 0 && s.piles.left > 0 && (s.options.debtLimit == 0 || s.borrowed < s.options.debtLimit)
}

// moveDebt moves the marker, right being better, without the effects of a loan.
func (s *state) moveDebt(by int8) {
	if adjust(&s.debt, by, 0, int8(len(s.board.Debt)-1)) != 0 {
		s.ledger.stale = true
		s.say(rules.TrackMoved, rules.Ordinary, "The US debt marker moves to box %.", s.debt+1)
	}
}

func (s *state) borrow(step, move) {
	s.say(rules.Chosen, rules.Trivial, "The USA borrows.")
	adjust(&s.borrowed, 1, 0, maxCount)
	s.moveDebt(-1)
	box := s.board.Debt[s.debt]
	s.then(do(opLoan, USA).with(box.Waste), do(opLoanUnrest, USA).with(box.Unrest))
}

// effects words what borrowing into the box risks.
func (box debtBox) effects(b *board) []string {
	var lines []string
	if box.Waste > 0 {
		lines = append(lines, b.phrase("On %+ the loan brings no money", box.Waste))
	}
	if box.Unrest == 1 {
		lines = append(lines, "1 unrest in the USA")
	} else if box.Unrest > 1 {
		lines = append(lines, b.phrase("On %+, 1 unrest in the USA", box.Unrest))
	}
	if p, _ := findPower(box.Award); p != Neither {
		lines = append(lines, b.sentence("% holds a % while the marker is here", p, p.award()))
	}
	return lines
}

func init() {
	moveBorrow.define(moveRule{
		word: "borrow", role: rules.Side, play: (*state).borrow,
		describe: func(s *state, _ step, _ move) rules.Choice {
			details := []string{s.board.phrase("Moves the debt marker to box % and adds 1 money to the deck", s.debt)}
			if s.board.Debt[s.debt].Award == USA.ID() {
				details = append(details, "Gives up the star for low debt")
			}
			return rules.Choice{Label: "Borrow", Details: append(details, s.board.Debt[s.debt-1].effects(s.board)...)}
		},
	})
	loanFields := []field{sideField, tallyField}
	opLoan.define(stepRule{
		name: "loan", fields: loanFields,
		run: func(s *state, st step) {
			if st.lowestFace() == 0 {
				s.shuffleIn(s.board.supply.debt)
			} else {
				s.roll(1, do(opLoanRolled, USA).with(st.lowestFace()))
			}
		},
	})
	opLoanRolled.define(stepRule{
		name: "loan-rolled", fields: loanFields, reading: readingFor("the loan", nil),
		run: func(s *state, st step) {
			if s.dice.high() >= st.lowestFace() {
				s.say(rules.Rolled, rules.Ordinary, "Loan roll %: interest swallows the money.", s.dice)
				return
			}
			s.say(rules.Rolled, rules.Ordinary, "Loan roll %: the money comes through.", s.dice)
			s.shuffleIn(s.board.supply.debt)
		},
	})
	opLoanUnrest.define(stepRule{
		name: "loan-unrest", fields: loanFields,
		run: func(s *state, st step) {
			if st.lowestFace() == 1 {
				s.addUnrest(s.home(USA), 1)
			} else if st.lowestFace() > 1 {
				s.roll(1, do(opLoanUnrestRolled, USA).with(st.lowestFace()))
			}
		},
	})
	opLoanUnrestRolled.define(stepRule{
		name: "loan-unrest-rolled", fields: loanFields, reading: readingFor("unrest over the debt", nil),
		run: func(s *state, st step) {
			if s.dice.high() < st.lowestFace() {
				s.say(rules.Rolled, rules.Trivial, "Roll for unrest over the debt %: the public stays calm.", s.dice)
				return
			}
			s.say(rules.Rolled, rules.Ordinary, "Roll for unrest over the debt %: the public objects.", s.dice)
			s.addUnrest(s.home(USA), 1)
		},
	})
	defineEffect(stepRule{
		name: "debt", fields: []field{changeField},
		run: func(s *state, st step) {
			if st.amount <= 0 || s.debt == 0 {
				s.moveDebt(max(0, -st.amount))
				return
			}
			// A box's unrest follows any move left into it (2.4).
			if s.moveDebt(-1); st.amount > 1 {
				s.then(st.with(st.amount - 1))
			}
			s.then(do(opLoanUnrest, USA).with(s.board.Debt[s.debt].Unrest))
		},
		text: func(b *board, st step) string {
			if st.amount < 0 {
				return b.phrase("US debt eases by %", count{-st.amount, "box"})
			}
			return b.phrase("US debt deepens by %", count{st.amount, "box"})
		},
	})
}
