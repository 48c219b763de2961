package midnight

import (
	"slices"

	"brinkmanship/engine/rules"
)

const (
	askAlways = "always"
	askNever  = "never"
	askOnce   = "once"
	askGrave  = "grave"
)

func order(id, title, help, usual, always, never string) rules.Option {
	return rules.Option{ID: id, Title: title, Help: help, Values: []rules.Value{
		{ID: "usual", Title: usual}, {ID: askAlways, Title: always}, {ID: askNever, Title: never},
	}}
}

var (
	cardsOrder = rules.Option{
		ID: "cards", Title: "Stop before event cards",
		Help: "Other cards are shown, and resolve by themselves. A threat could cost you a country that you control. News is any one-off event that concerns you and asks you nothing. To use spies before an event as well as after it, choose a later order.",
		Values: []rules.Value{
			{ID: askGrave, Title: "For threats"}, {ID: askOnce, Title: "For news"}, {ID: "usual", Title: "When they concern me"},
			{ID: askAlways, Title: "Always"}, {ID: askNever, Title: "Only if I can use spies"},
		},
	}
	rerollsOrder = order("rerolls", "Offer rerolls",
		"What matters: your own failed rolls, and dice that change control or bring on or decide a coup, a war, an attack or a crisis.",
		"When it matters", "On every die", "Never")
	reactionsOrder = order("reactions", "Offer reactions",
		"The navy's −1 against an attack, and the Soviet occupation of a country in a coup.",
		"When they would help", "Always", "Never")
	lastCardOrder = order("last-card", "Stop before the turn's last card",
		"It is the last chance to borrow or to use the president.",
		"If I can act", "Always, for each player", "Never")

	standingOrders = []rules.Option{cardsOrder, rerollsOrder, reactionsOrder, lastCardOrder}
)

func (s *state) Routine(orders rules.Orders) (rules.Move, bool) {
	if s.Actor() < 0 {
		return 0, false
	}
	st := *s.next(0)
	if orders.Away {
		if m, ok := s.awayOrder(st, orders); ok {
			return m, true
		}
	}
	if routine := st.kind.rule().routine; routine != nil {
		m, ok := routine(s, st, orders)
		return m.pack(), ok
	}
	if moves := s.Moves(nil); len(moves) == 1 {
		return moves[0], true
	}
	return 0, false
}

// skips applies a standing order: usual is whether its default would ask.
func skips(orders rules.Orders, o rules.Option, usual func() bool) bool {
	setting := orders.Of(o)
	return setting == askNever || setting != askAlways && !usual()
}

// cardOrder stops for a card that could change something of the side's. People
// who share a screen are stopped once, not once each.
func (s *state) cardOrder(st step, orders rules.Orders) (move, bool) {
	p, resolve := st.side, move{kind: moveResolve}
	if s.hasFollowUps(p) || s.unconfirmed == p || p == USA && s.canEmbargo() && s.hardCurrency() {
		return resolve, false
	}
	grave := orders.Of(cardsOrder) == askGrave
	once := grave || orders.Of(cardsOrder) == askOnce
	if s.activeSpies(p) != 0 {
		// A second spy cannot wait until after the card.
		return resolve, once && s.spiesLeft == 2 && !orders.SharedScreen
	}
	if orders.SharedScreen {
		return resolve, s.next(1).kind == opBeforeCard || orders.Of(cardsOrder) == askNever
	}
	return resolve, skips(orders, cardsOrder, func() bool {
		matters := s.owner() == p || s.cardConcerns(p)
		if grave {
			matters = s.cardThreatens(p)
		}
		return matters && !(once && (s.fate == cycles || s.cardOpensByAsking(p)))
	})
}

// upheavals are the effects that can take a country from whoever controls it.
var upheavals = []string{"government", "coup", "fight", "remove-influence"}

// cardThreatens reports whether the rest of the card names an upheaval in a country that the side controls.
func (s *state) cardThreatens(p Power) bool {
	held := where(s.abroad(), func(c Place) bool { return s.controller(c) == p })
	for i := 0; i < s.depth && s.next(i).kind != opWrapUp; i++ {
		if st := s.next(i); st.where&held != 0 && slices.Contains(upheavals, st.kind.rule().name) {
			return true
		}
	}
	return false
}

// cardOpensByAsking reports whether the card's first decision, before any roll, is a choice of the side's.
func (s *state) cardOpensByAsking(p Power) bool {
	var then state
	for then.CopyFrom(s); then.ending == unfinished && then.next(0).kind == opBeforeCard; {
		then.Apply(moveResolve.plain(), nil)
	}
	return then.Actor() == p.seat() && then.card == s.card && len(then.Moves(nil)) > 1
}

// effectsOn lists the effects that touch a side without naming it.
var effectsOn = [2][]string{
	{"fight-all", "debt", "president", "new-president", "uk-nukes", "leak", "steal"},
	{"fight-all", "oil-price", "oil-production", "embargo", "trade-item", "trade-offer", "reform", "new-leader", "new-plan", "steal"},
}

// cardConcerns reports whether the rest of the card names the side, its homeland,
// a country where it has something, or a rule that touches it.
func (s *state) cardConcerns(p Power) bool {
	mine := where(s.scenario.area, func(c Place) bool {
		l := s.at(c)
		return c == s.home(p) || l.Cubes(p) > 0 || l.Invested(p) > 0 || l.Forces(p) > 0
	})
	for i := 0; i < s.depth && s.next(i).kind != opWrapUp; i++ {
		st := s.next(i)
		if st.kind == opBeforeCard || st.kind == opCoups {
			continue
		}
		named := st.side == p || st.side == self || st.side == rival || slices.Contains(effectsOn[p], st.kind.rule().name)
		if named || st.where&mine != 0 {
			return true
		}
	}
	return false
}

func (s *state) afterCardOrder(st step, _ rules.Orders) (move, bool) {
	return move{kind: moveDone}, !s.hasFollowUps(st.side) && s.activeSpies(st.side) == 0
}

func (s *state) lastCallOrder(st step, orders rules.Orders) (move, bool) {
	return move{kind: moveContinue}, s.unconfirmed != st.side && !s.hasFollowUps(st.side) && skips(orders, lastCardOrder, func() bool {
		if orders.SharedScreen {
			return st.side == USA || s.canCensor()
		}
		return len(s.sideMoves(st, nil)) > 0
	})
}

func (s *state) crackdownOrder(st step, orders rules.Orders) (move, bool) {
	return move{kind: movePass}, skips(orders, reactionsOrder, func() bool { return st.highDie() > 3 || s.worth(st.place()) < 2 })
}

func (s *state) navyOrder(st step, orders rules.Orders) (move, bool) {
	return move{kind: movePass}, skips(orders, reactionsOrder, func() bool {
		attack := s.pendingAttack()
		return attack.side != st.side && attackResult(attack.highDie()) != attackResult(attack.highDie()-1)
	})
}

func (s *state) rerollOrder(st step, orders rules.Orders) (move, bool) {
	return move{kind: moveKeep}, skips(orders, rerollsOrder, func() bool { return s.rerollMatters(st.side) })
}

// rerollMatters reports whether a side has failed a roll of its own, or some other
// face of one die would spare it a loss of control, a coup, a war or a crisis.
func (s *state) rerollMatters(p Power) bool {
	roll, _ := s.reader()
	read := roll.kind.rule().reading
	if read.need != nil {
		hits, need := s.hits(roll), read.need(s, roll)
		if roll.side == p && need <= 6 && (hits == 0 || read.decisive && roll.kind != opAttackRolled && roll.kind != opMADRolled && hits < s.dice.rolled) {
			return true
		}
		if roll.side != p && read.decisive {
			return hits > 0
		}
	}
	if roll.kind == opBlockRolled && roll.side == p {
		return s.dice.atLeast(blockNeed) == 1
	}
	if roll.kind == opCoupRolled {
		result := min(s.dice.high(), roll.highestCounted())
		return roll.side == p && result < min(5, roll.highestCounted()) || roll.side != p && result >= 4 && s.dice.atLeast(result) == 1
	}
	now := s.standing(p)
	var other state
	other.CopyFrom(s)
	for die := range s.dice.rolled {
		for f := int8(1); f <= 6 && !s.dice.rerolled.Has(uint8(die)); f++ {
			if other.dice.faces[die] = f; other.standing(p) > now {
				return true
			}
		}
		other.dice = s.dice
	}
	return false
}

// standing is a rough score, for a side, of what the dice bring if they stand.
func (s *state) standing(p Power) int {
	var then state
	s.foreseen(&then)
	score := int(oneIf(then.inCrisis(p.Enemy())) - oneIf(then.inCrisis(p)))
	for c := range then.abroad().All() {
		stake := int(oneIf(then.controller(c) == p) - oneIf(then.controller(c) == p.Enemy()))
		if score += 2 * stake; then.coupDue(c) || then.at(c).War > 0 {
			score -= int(max(-1, min(1, then.at(c).Influence*p.Sign())))
		}
	}
	return score
}
