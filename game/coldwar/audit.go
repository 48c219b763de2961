package coldwar

import (
	"errors"
	"fmt"
	"slices"

	"brinkmanship/engine/content"
)

// possible is nil if something holds, and otherwise the fault.
func possible(holds bool, fault string) error {
	if holds {
		return nil
	}
	return errors.New(fault)
}

func (s *state) Audit() error {
	if err := errors.Join(content.Within("turn", s.turn, 0, lastTurn), content.Within("endsAfter", s.endsAfter, 0, lastTurn), s.counters.check()); err != nil {
		return err
	}
	for _, p := range powers {
		if err := errors.Join(s.auditBoxes(p), s.auditPieces(p)); err != nil {
			return fmt.Errorf("%s: %w", s.board.powerID(p), err)
		}
	}
	for _, audit := range [...]func() error{s.auditMarkers, s.auditCards, s.auditSteps, s.auditPhase, s.auditLoans} {
		if err := audit(); err != nil {
			return err
		}
	}
	return nil
}

func (s *state) auditBoxes(p power) error {
	d, c := &s.sides[p], s.counters
	for k := range unitKinds {
		total := 0
		for at, n := range d.units[k] {
			if total += int(n); (n > 0) != d.in[k].has(place(at)) {
				return fmt.Errorf("the record of where it has %s is wrong", k.one())
			}
		}
		if total != int(d.fielded[k]) {
			return fmt.Errorf("it has lost count of the piece %q", k.id())
		}
	}
	return errors.Join(
		// Income can carry a total past the greatest sum that a move names.
		content.Within("points", d.points, 0, 2*maxSum),
		content.Within("the size of its hand", d.hand.size, 0, handLimit),
		content.Within("the number of its diplomats and agents", c.Operatives-s.spareOperatives(p), 0, c.Operatives),
		content.Within("the number of its military counters", c.Military-s.spareMilitary(p), 0, c.Military),
		content.Within("the number of its faction-alliance counters", c.FactionAlliance-s.spareFactions(p), 0, c.FactionAlliance),
		content.Within("the number of its alliance-political counters", c.AlliancePolitical-s.sparePolitical(p), 0, c.AlliancePolitical),
		content.Within("the number of its factory-economic counters", c.FactoryEconomic-s.spareFactories(p), 0, c.FactoryEconomic),
		content.Within("the number of its vital markers", d.in[vital].count(), 0, vitalMarkers),
	)
}

// fault is a set of places that should be empty.
type fault struct {
	where places
	what  string
}

func (s *state) firstFault(faults ...fault) error {
	for _, f := range faults {
		if f.where != 0 {
			return fmt.Errorf("%s: %s", s.board.placeID(f.where.first()), f.what)
		}
	}
	return nil
}

func (s *state) auditPieces(p power) error {
	b, d := s.board, &s.sides[p]
	return s.firstFault(
		fault{(d.influence() | d.industry() | d.in[vital]) &^ b.regions, "markers belong in regions"},
		fault{d.operatives() & (b.seas | just(p.home())), "a diplomat or an agent cannot be at sea or in its own home"},
		fault{d.in[military] & homes &^ just(p.home()), "military cannot be in a rival's home"},
		fault{d.in[faction]&d.in[alliance] | d.in[politicalControl]&(d.in[faction]|d.in[alliance]), "a power has only one of faction, alliance and political control"},
		fault{d.in[politicalControl] & d.in[militaryControl], "political control replaces military control"},
		fault{d.in[factory] & d.in[economicControl], "economic control replaces a factory"},
		fault{d.backed &^ d.in[alliance], "there is no alliance to be backed"},
		fault{d.rules() & (s.rivalsWith(p, politicalControl) | s.rivalsWith(p, militaryControl)), "only one power can have political or military control"},
		fault{d.in[economicControl] & s.rivalsWith(p, economicControl), "only one power can have economic control"},
		fault{d.in[vital] & s.rivalsWith(p, vital), "a region is vital to one power at most"},
		fault{d.refused[agent] | (d.refused[diplomat]|d.refused[military])&^(homes|b.regions), "nobody can refuse that entry"},
	)
}

func (s *state) auditMarkers() error {
	return s.firstFault(
		fault{s.raised &^ s.anyoneWith(vital), "only a vital region can be raised"},
		fault{s.noIncome &^ s.board.regions, "only a region has income to stop"},
	)
}

func (s *state) auditCards() error {
	all := s.seen(nobody)
	for _, p := range powers {
		hand, buried := s.sides[p].hand, s.sides[p].buried
		hand.empty(&all)
		buried.empty(&all)
	}
	for i := range s.board.cards {
		if c, n := &s.board.cards[i], all.count(cardID(i))+s.deck.count(cardID(i)); n != c.Copies {
			return fmt.Errorf("there are %d of the card %q, not %d", n, c.ID, c.Copies)
		}
	}
	var held [powerCount]int
	for _, played := range s.chain.plays[:s.chain.length] {
		if held[played.by]++; held[played.by] > s.room(played.by) {
			return fmt.Errorf("%s has held and played more than %d cards", s.board.powerID(played.by), handLimit)
		}
	}
	return possible(s.deck.size > 0, "the action deck is empty")
}

func (s *state) auditSteps() error {
	for i, st := range s.stack[:s.depth] {
		rule, beneath := st.op.rule(), s.stack[max(0, i-1)]
		var err error
		switch {
		case i == 0 && rule.phase == "":
			err = errors.New("the last step must be a phase")
		case i == 0 && (rule.phase == "setup") != (s.turn == 0):
			err = errors.New("setup, and nothing else, is turn 0")
		case i > 0 && !slices.Contains(rule.over, beneath.op):
			err = fmt.Errorf("it cannot come just before %q", beneath.op.rule().name)
		case rule.check != nil:
			err = rule.check(s, st, beneath)
		}
		if err != nil {
			return fmt.Errorf("step %q: %w", rule.name, err)
		}
	}
	return nil
}

// auditPhase holds that what is under way has its step.
func (s *state) auditPhase() error {
	has := func(o op) bool {
		_, ok := s.pending(o)
		return ok
	}
	for k := range unitKinds {
		for at, n := range s.phase.settled[k] {
			if p := s.active(); n > 0 && (p == nobody || n > s.sides[p].units[k][at]) {
				return fmt.Errorf("%s: the active power has no such %s to be settled", s.board.placeID(place(at)), k.name())
			}
		}
	}
	return errors.Join(
		possible(!s.over() || s.turn > 0 && isLast(s.turn, s.endsAfter), "there are no steps, but this turn is not the last"),
		possible(has(opReply) || s.chain == chain{}, "there is a chain, but nobody is to reply"),
		possible(has(opBid) || has(opClaim) || has(opSeize) || s.auction == auction{}, "there is an auction, but no step for it"),
		possible(!has(opVital) || s.deck.size == s.board.deckSize(), "cards are dealt only after the vital regions are chosen"),
	)
}

func (b *board) deckSize() (n int16) {
	for i := range b.cards {
		n += int16(b.cards[i].Copies)
	}
	return n
}

func (s *state) auditLoans() error {
	l := &s.loans
	for _, p := range powers {
		if err := content.Within("a pledge", l.pledged[p], 0, s.sides[p].points*oneIf(s.links(l.borrower).has(p))); err != nil {
			return fmt.Errorf("%s: %w", s.board.powerID(p), err)
		}
	}
	for i := s.depth - 1; i >= 0 && *l != (loans{}); i-- {
		if st := s.stack[i]; st.op.rule().dealing || st.op == opGifts {
			return possible(st.who == l.borrower, "the borrower has no decision to pay for")
		}
	}
	return possible(*l == loans{}, "the borrower has no decision to pay for")
}
