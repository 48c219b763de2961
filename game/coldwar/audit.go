package coldwar

import (
	"errors"
	"fmt"
	"slices"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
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
	for _, p := range Powers {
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

func (s *state) auditBoxes(p Power) error {
	d, c := &s.sides[p], s.counters
	for k := range UnitKinds {
		total := 0
		for at, n := range d.units[k] {
			if total += int(n); (n > 0) != d.in[k].Has(Place(at)) {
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
		content.Within("the size of its hand", d.hand.size, 0, HandLimit),
		content.Within("the number of its diplomats and agents", c.Operatives-s.spareOperatives(p), 0, c.Operatives),
		content.Within("the number of its military counters", c.Military-s.spareMilitary(p), 0, c.Military),
		content.Within("the number of its faction-alliance counters", c.FactionAlliance-s.spareFactions(p), 0, c.FactionAlliance),
		content.Within("the number of its alliance-political counters", c.AlliancePolitical-s.sparePolitical(p), 0, c.AlliancePolitical),
		content.Within("the number of its factory-economic counters", c.FactoryEconomic-s.spareFactories(p), 0, c.FactoryEconomic),
		content.Within("the number of its vital markers", d.in[Vital].Len(), 0, vitalMarkers),
	)
}

// fault is a set of places that should be empty.
type fault struct {
	where Places
	what  string
}

func (s *state) firstFault(faults ...fault) error {
	for _, f := range faults {
		if f.where != 0 {
			return fmt.Errorf("%s: %s", s.board.placeID(f.where.First()), f.what)
		}
	}
	return nil
}

func (s *state) auditPieces(p Power) error {
	b, d := s.board, &s.sides[p]
	return s.firstFault(
		fault{(d.Influence() | d.Industry() | d.in[Vital]) &^ b.regions, "markers belong in regions"},
		fault{d.Operatives() & (b.seas | Just(p.Home())), "a diplomat or an agent cannot be at sea or in its own home"},
		fault{d.in[Military] & Homes &^ Just(p.Home()), "military cannot be in a rival's home"},
		fault{d.in[Faction]&d.in[Alliance] | d.in[PoliticalControl]&(d.in[Faction]|d.in[Alliance]), "a power has only one of faction, alliance and political control"},
		fault{d.in[PoliticalControl] & d.in[MilitaryControl], "political control replaces military control"},
		fault{d.in[Factory] & d.in[EconomicControl], "economic control replaces a factory"},
		fault{d.backed &^ d.in[Alliance], "there is no alliance to be backed"},
		fault{d.Rules() & (s.rivalsWith(p, PoliticalControl) | s.rivalsWith(p, MilitaryControl)), "only one power can have political or military control"},
		fault{d.in[EconomicControl] & s.rivalsWith(p, EconomicControl), "only one power can have economic control"},
		fault{d.in[Vital] & s.rivalsWith(p, Vital), "a region is vital to one power at most"},
		fault{d.refused[Agent] | (d.refused[Diplomat]|d.refused[Military])&^(Homes|b.regions), "nobody can refuse that entry"},
	)
}

func (s *state) auditMarkers() error {
	return s.firstFault(
		fault{s.raised &^ s.anyoneWith(Vital), "only a vital region can be raised"},
		fault{s.noIncome &^ s.board.regions, "only a region has income to stop"},
	)
}

func (s *state) auditCards() error {
	all := s.seen(Nobody)
	for _, p := range Powers {
		hand, buried := s.sides[p].hand, s.sides[p].discardedFaceDown
		hand.empty(&all)
		buried.empty(&all)
	}
	for i := range s.board.cards {
		if c, n := &s.board.cards[i], all.Count(CardID(i))+s.deck.Count(CardID(i)); n != c.Copies {
			return fmt.Errorf("there are %d of the card %q, not %d", n, c.ID, c.Copies)
		}
	}
	var held [PowerCount]int
	for _, played := range s.chain.plays[:s.chain.length] {
		if held[played.by]++; held[played.by] > s.room(played.by) {
			return fmt.Errorf("%s has held and played more than %d cards", s.board.powerID(played.by), HandLimit)
		}
	}
	return possible(s.deck.size > 0, "the action deck is empty")
}

func (s *state) auditSteps() error {
	pending := s.steps().Pending()
	for i, st := range slices.Backward(pending) {
		rule, beneath, last := st.kind.rule(), pending[min(i+1, len(pending)-1)], i == len(pending)-1
		var err error
		switch {
		case last && rule.phase == "":
			err = errors.New("the last step must be a phase")
		case last && (rule.phase == "setup") != (s.turn == 0):
			err = errors.New("setup, and nothing else, is turn 0")
		case !last && !slices.Contains(rule.over, beneath.kind):
			err = fmt.Errorf("it cannot come just before %q", beneath.kind.rule().name)
		case rule.check != nil:
			err = rule.check(s, st, beneath)
		}
		if err != nil {
			return &rules.UnderWayError{Cause: fmt.Errorf("step %q: %w", rule.name, err)}
		}
	}
	return nil
}

// auditPhase holds that what is under way has its step.
func (s *state) auditPhase() error {
	has := func(o StepKind) bool {
		_, ok := s.pending(o)
		return ok
	}
	for k := range UnitKinds {
		for at, n := range s.phase.settled[k] {
			if p := s.active(); n > 0 && (p == Nobody || n > s.sides[p].units[k][at]) {
				return fmt.Errorf("%s: the active power has no such %s to be settled", s.board.placeID(Place(at)), k.name())
			}
		}
	}
	return errors.Join(
		possible(!s.over() || s.turn > 0 && isLast(s.turn, s.endsAfter), "there are no steps, but this turn is not the last"),
		possible(has(StepReply) || s.chain == chain{}, "there is a chain, but nobody is to reply"),
		possible(has(StepBid) || has(StepClaim) || has(StepSeize) || s.auction == Auction{}, "there is an auction, but no step for it"),
		possible(has(StepWant) || has(StepPledge) || has(StepConsider) || s.offer == Offer{}, "there is an offer, but no step for it"),
		possible(!has(StepVital) || s.deck.size == s.board.deckSize(), "cards are dealt only after the vital regions are chosen"),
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
	for _, p := range Powers {
		if err := content.Within("a pledge", l.pledged[p], 0, s.sides[p].points*oneIf(s.links(l.borrower).Has(p))); err != nil {
			return fmt.Errorf("%s: %w", s.board.powerID(p), err)
		}
	}
	for _, st := range s.steps().Pending() {
		if *l != (loans{}) && (st.kind.rule().dealing || st.kind == StepGifts) {
			return possible(st.who == l.borrower, "the borrower has no decision to pay for")
		}
	}
	return possible(*l == loans{}, "the borrower has no decision to pay for")
}
