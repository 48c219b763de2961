package midnight

import "brinkmanship/engine/rules"

// currency is the kind of a money card (2.3).
type currency uint8

const (
	noMoney currency = iota
	ordinary
	// exports, oilSale and oilMoney can also buy from the West (4.2).
	exports
	oilSale
	oilMoney
)

var currencyIDs = []string{"", "ordinary", "exports", "oil-sale", "oil"}

const (
	// exportsNeed is the roll that gets Military Exports past an embargo.
	exportsNeed = 4
	// PeakOil is the last box of the oil production track: 0, 5+, 1, 2.
	PeakOil     = 3
	maxOilPrice = 3
	noCredit    = "All of your money-owed markers are in use."
)

var (
	opExports       = newStepKind()
	opExportsRolled = newStepKind()
	opPay           = newStepKind()
	moveRepay       = newMoveKind()
)

func (s *state) hardCurrency() bool {
	return s.card != noCard && s.board.cards[s.card].money >= exports
}

func (s *state) drawMoney(c *card) {
	if c.money == oilSale {
		for range s.oilPrice - 1 {
			s.shuffleIn(s.board.supply.oil)
		}
	}
	if c.money == exports {
		s.then(do(opExports, c.side))
	} else {
		s.then(do(opAction, c.side))
	}
	if c.money >= exports && s.canEmbargo() {
		s.then(do(opBeforeCard, USA))
	}
}

func (s *state) canOwe(p Power, n int8) bool { return s.sides[p].owed+n <= s.board.OwedMarkers }

// owe takes a money-owed marker, which the side's next money card will pay (2.5).
func (s *state) owe(p Power) {
	if s.canOwe(p, 1) {
		s.sides[p].owed++
		s.say(rules.TrackMoved, rules.Ordinary, "% now owes % money.", p, s.sides[p].owed)
	} else {
		s.say(rules.TrackMoved, rules.Trivial, "% can owe no more, and pays nothing.", p)
	}
}

// oilSupply is the oil of the US-aligned countries that are at peace.
func (s *state) oilSupply() int8 {
	total := s.scenario.OilImports
	for c := range s.abroad().All() {
		if l := s.at(c); l.Cubes(USA) > 0 && l.War == 0 {
			total += s.country(c).Oil
		}
	}
	return total
}

func (s *state) oilDemand() int8 { return s.board.Turn[s.turn-1].Oil }

func (s *state) changeOilPrice(by int8) {
	if adjust(&s.oilPrice, by, 1, maxOilPrice) != 0 {
		s.say(rules.TrackMoved, rules.Notable, "The oil price moves to %.", s.oilPrice)
	}
}

func raiseOrLower(what string) func(*board, step) string {
	return func(b *board, st step) string {
		if st.amount < 0 {
			return b.phrase("lower % by %", what, -st.amount)
		}
		return b.phrase("raise % by %", what, st.amount)
	}
}

func init() {
	opExports.define(stepRule{
		name: "exports", fields: []field{sideField},
		run: func(s *state, st step) {
			if s.embargo > 0 {
				s.roll(1, do(opExportsRolled, st.side))
			} else {
				s.then(do(opAction, st.side))
			}
		},
	})
	opExportsRolled.define(stepRule{
		name: "exports-rolled", fields: []field{sideField}, reading: readingFor("exports under embargo", always(exportsNeed)),
		run: func(s *state, st step) {
			if s.hits(st) == 0 {
				s.say(rules.Rolled, rules.Ordinary, "Embargo roll %: the sale is blocked and the money lost.", s.dice)
				return
			}
			s.say(rules.Rolled, rules.Ordinary, "Embargo roll %: the sale goes through.", s.dice)
			s.then(do(opAction, st.side))
		},
	})
	moveRepay.define(moveRule{
		word: "repay", describe: labelled("Pay what you owe", "This money card clears one money-owed marker"),
		play: func(s *state, st step, _ move) {
			s.pop()
			s.beginCard(st.side)
			s.sides[st.side].owed--
			s.say(rules.TrackMoved, rules.Ordinary, "% pays off 1 money owed.", st.side)
		},
	})
	opPay.define(stepRule{
		name: "pay", fields: []field{sideField},
		run:  func(s *state, st step) { s.owe(st.side) },
		text: func(b *board, st step) string { return b.phrase("% owes 1 money", st.side) },
	})
	defineEffect(stepRule{
		name: "oil-price", fields: []field{changeField}, text: raiseOrLower("the oil price"),
		run: func(s *state, st step) { s.changeOilPrice(st.amount) },
	})
	defineEffect(stepRule{
		name: "oil-production", fields: []field{changeField}, text: raiseOrLower("Soviet oil production"),
		run: func(s *state, st step) {
			if adjust(&s.oilProduction, st.amount, 0, PeakOil) != 0 {
				s.say(rules.TrackMoved, rules.Notable, "Soviet oil production is now: %.", oilBoxes[s.oilProduction].Text)
			}
		},
	})
}

var oilBoxes = [PeakOil + 1]Note{
	{"0", "no oil to sell"},
	{"5+", "one sale a turn on a roll of 5 or 6"},
	{"1", "one sale a turn"},
	{"2", "two sales a turn"},
}
