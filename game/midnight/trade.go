package midnight

import "brinkmanship/engine/rules"

// tradeItem is something that the USSR can buy from the West (4.2).
type tradeItem uint8

const (
	farmTrade tradeItem = iota
	oilTrade
	techTrade
)

var tradeItemIDs = []string{"farming", "oil", "technology"}

var tradeItemNames = [...]Note{
	{"farm goods", "2 cubes in Farming."},
	{"oil equipment", "The next Soviet Oil expansion costs nothing."},
	{"machinery", "2 cubes in one row of the chart, or 1 in Industry or Farming."},
}

// blockNeed is what both dice must show to remove a trade item (3.1).
const blockNeed = 4

var (
	opOffer        = newStepKind()
	opOfferRolled  = newStepKind()
	opBlockRolled  = newStepKind()
	opBlock        = newStepKind()
	moveBuy        = newMoveKind()
	moveBlockTrade = newMoveKind()
	moveBlock      = newMoveKind()
)

// buyingBar says why the current money card cannot buy a trade item, or returns "".
func (s *state) buyingBar() string {
	switch {
	case !s.hardCurrency():
		return "Only oil money and Military Exports can buy from the West."
	case s.embargo > 0:
		return "Nothing can be bought under an embargo."
	}
	return unless(!s.inCrisis(USSR), "Your homeland is in crisis, and the money must go there first.")
}

func (s *state) buy(st step, m move) {
	s.pop()
	s.beginCard(st.side)
	item := tradeItem(m.a)
	s.tradeItems.Remove(item)
	s.say(rules.TrackMoved, rules.Ordinary, "The USSR buys Western %.", tradeItemNames[item].Name)
	switch item {
	case farmTrade:
		s.then(do(opResearch, USSR).with(2).about(uint8(s.board.farming)))
	case oilTrade:
		s.oilEquipment = true
	case techTrade:
		s.then(windfall(USSR, bought))
	}
}

// offerItem puts an item up for sale. There is one counter of each, so the oil
// equipment cannot be offered while the USSR holds it.
func (s *state) offerItem(item tradeItem) {
	if s.tradeItems.Has(item) || item == oilTrade && s.oilEquipment {
		s.say(rules.TrackMoved, rules.Trivial, "The West has no more % to offer.", tradeItemNames[item].Name)
		return
	}
	s.tradeItems.Add(item)
	s.say(rules.TrackMoved, rules.Ordinary, "The West offers the USSR %.", tradeItemNames[item].Name)
}

func (s *state) changeEmbargo(by int8) {
	switch {
	case adjust(&s.embargo, by, 0, maxCount) == 0:
	case s.embargo == 0:
		s.say(rules.TrackMoved, rules.Ordinary, "The embargo on the USSR is lifted.")
	default:
		s.say(rules.TrackMoved, rules.Ordinary, "The USSR now has %.", count{s.embargo, "embargo marker"})
	}
}

func (s *state) canBlockTrade(p Power) bool { return p == USA && s.tradeItems != 0 }

func (s *state) tryBlockingTrade() {
	if s.canBlockTrade(USA) {
		s.roll(2, do(opBlockRolled, USA))
	}
}

func init() {
	item := func(_ *state, m move) string { return tradeItemIDs[m.a] }
	describe := func(format string) func(*state, step, move) rules.Choice {
		return func(s *state, _ step, m move) rules.Choice {
			c := s.label(format, tradeItemNames[m.a].Name)
			c.Details = []string{tradeItemNames[m.a].Text}
			return c
		}
	}
	moveBuy.define(moveRule{word: "buy", object: item, play: (*state).buy, describe: describe("Buy Western %")})
	opOffer.define(stepRule{
		name: "trade-offer", text: fixed("roll for a Western trade item"),
		run: func(s *state, _ step) { s.roll(1, do(opOfferRolled, Neither)) },
	})
	opOfferRolled.define(stepRule{
		name: "trade-offer-rolled", reading: readingFor("Western trade", nil),
		run: func(s *state, _ step) {
			modifier := -oneIf(s.leader == stalin)
			result := s.dice.high() + modifier
			if result < 4 {
				s.say(rules.Rolled, rules.Trivial, "Western trade roll %%: nothing is offered.", s.dice, bonus(modifier))
				return
			}
			s.say(rules.Rolled, rules.Ordinary, "Western trade roll %%.", s.dice, bonus(modifier))
			s.offerItem(tradeItem(result - 4))
		},
	})
	moveBlockTrade.define(moveRule{
		word: "block-trade",
		play: func(s *state, _ step, _ move) {
			s.pop()
			s.tryBlockingTrade()
		},
		describe: func(*state, step, move) rules.Choice {
			return rules.Choice{Label: "Block Western trade", Percent: 25, Details: []string{"2 dice: both must show 4 or more", "Removes a trade item of your choice"}}
		},
	})
	opBlockRolled.define(stepRule{
		name: "block-rolled", fields: []field{sideField}, reading: readingFor("blocking Western trade", nil),
		run: func(s *state, st step) {
			if s.dice.low() < blockNeed {
				s.say(rules.Rolled, rules.Trivial, "The USA fails to block Western trade %, needing 4 on both.", s.dice)
				return
			}
			s.say(rules.Rolled, rules.Ordinary, "The USA blocks Western trade %.", s.dice)
			s.then(do(opBlock, st.side))
		},
	})
	opBlock.define(stepRule{
		name: "block-item", fields: []field{sideField}, text: sideText("% removes a Western trade item"),
		open: func(s *state, _ step) bool { return s.tradeItems != 0 },
		moves: func(s *state, _ step, buf []rules.Move) []rules.Move {
			for item := range s.tradeItems.All() {
				buf = append(buf, moveBlock.of(uint8(item)))
			}
			return buf
		},
		prompt: func(s *state, st step) rules.Prompt { return s.ask(st, "3.1", "choose the trade item to remove.") },
	})
	moveBlock.define(moveRule{
		word: "block", object: item, describe: describe("Remove the %"),
		play: func(s *state, _ step, m move) {
			s.pop()
			s.tradeItems.Remove(tradeItem(m.a))
			s.say(rules.TrackMoved, rules.Ordinary, "The offer of % is withdrawn.", tradeItemNames[m.a].Name)
		},
	})

	defineEffect(stepRule{
		name: "trade-item", fields: []field{oneOf("trade item", tradeItemIDs)},
		run: func(s *state, st step) { s.offerItem(st.tradeItem()) },
		text: func(_ *board, st step) string {
			return "the West offers the USSR " + tradeItemNames[st.tradeItem()].Name
		},
	})
	defineEffect(stepRule{
		name: "use-oil-equipment", text: fixed("the equipment is used up"),
		run: func(s *state, _ step) {
			s.oilEquipment = false
			s.say(rules.TrackMoved, rules.Ordinary, "The USSR uses up its Western oil equipment.")
		},
	})
	defineEffect(stepRule{
		name: "embargo", fields: []field{changeField},
		run:  func(s *state, st step) { s.changeEmbargo(st.amount) },
		text: tallyText("embargo marker"),
	})
}

// tallyText words a change in counters that are not on the map.
func tallyText(noun string) func(*board, step) string {
	return func(b *board, st step) string {
		verb, n := addOrRemove(st.amount)
		return b.phrase("% %", verb, count{n, noun})
	}
}
