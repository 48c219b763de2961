package midnight

import (
	"errors"
	"fmt"
	"slices"

	"brinkmanship/engine/content"
)

func (s *state) Audit() error {
	if err := errors.Join(s.auditPieces(), s.auditStack()); err != nil {
		return err
	}
	var fresh state
	fresh.CopyFrom(s)
	if fresh.openLedger(); fresh.ledger != s.ledger {
		return errors.New("the ledger does not match the position")
	}
	return nil
}

// auditor checks that numbers are in range, and keeps the first that is not.
type auditor struct {
	content.Check
	// subject is the side, country or card being checked, if any.
	subject string
}

func (a *auditor) within(what string, n, low, high int) {
	if (n < low || n > high) && a.Err == nil {
		if a.subject != "" {
			what = a.subject + ": " + what
		}
		a.Err = fmt.Errorf("%s is %d, but must be from %d to %d", what, n, low, high)
	}
}

func (a *auditor) upTo(what string, n, high int8) { a.within(what, int(n), 0, int(high)) }

func (a *auditor) exactly(what string, n, want int) { a.within(what, n, want, want) }

// auditPieces checks every count, and that no piece or card has come or gone.
func (s *state) auditPieces() error {
	b := s.board
	var a auditor
	a.within("turn", int(s.turn), 1, int(s.scenario.LastTurn))
	a.within("debt", int(s.debt)+1, 1, len(b.Debt))
	a.within("reforms", int(s.reforms)+1, 1, len(b.Reform))
	a.within("conventional", int(s.conventional), -len(b.Conventional), len(b.Conventional))
	a.within("naval", int(s.naval), -int(b.NavalEnd), int(b.NavalEnd)+where(b.world, func(c Place) bool { return s.country(c).Waterway }).Len())
	a.within("oilPrice", int(s.oilPrice), 1, maxOilPrice)
	a.upTo("theftBox", s.theftBox, 1)
	a.upTo("warCards", s.warCards, 2)
	a.upTo("borrowed", s.borrowed, maxCount)
	a.upTo("embargo", s.embargo, maxCount)
	a.upTo("reformCubes", s.reformCubes, maxCount)
	a.upTo("spiesLeft", s.spiesLeft, 2)
	if (s.winner == Neither) != (s.ending == unfinished || s.ending == drawn) {
		a.Note(errors.New("the winner does not fit the ending"))
	}
	french := 0
	for c := range b.countries {
		s.auditLand(&a, Place(c))
		french += int(oneIf(s.lands[c].French))
	}
	a.subject = ""
	a.within("the number of French armies", french, 0, 1)
	for _, p := range Powers {
		s.auditSide(&a, p)
	}
	left := 0
	for c := range b.cards {
		if card := &b.cards[c]; !card.retired() {
			a.subject = card.ID
			a.within("the number of copies", int(s.inUse(cardID(c))), int(card.due(s.dealtTurn())), int(card.Copies))
		}
		left += int(s.piles.deck[c])
	}
	a.subject = ""
	a.exactly("the size of the deck", int(s.piles.left), left)
	return a.Err
}

func (s *state) auditLand(a *auditor, c Place) {
	l := s.at(c)
	a.subject = s.country(c).ID
	abroad := oneIf(!s.isHomeland(c))
	for _, p := range Powers {
		a.upTo("influence", l.Cubes(p), maxInfluence*abroad)
		a.upTo("investment", l.Invested(p), maxCount)
		a.upTo("spies", l.Spies[p], spyTotals[p])
		a.upTo("exhausted spies", l.Spent[p], spyTotals[p])
		a.upTo("nukes", l.Nukes[p], s.board.unitTotal(p, Nuke))
		a.upTo("the number of armies without a civil war", l.Forces(p)*oneIf(l.War == 0), 0)
	}
	a.upTo("unrest", l.Unrest, maxCount*oneIf(l.War == 0))
	a.upTo("war", l.War, maxWar*abroad)
	a.upTo("secrets", l.Secrets, l.Secrets+s.secretRoom(c))
	a.upTo("reparations", l.Reparations, maxCount)
	a.upTo("the number of factories covered twice", oneIf(l.Trade&l.Destroyed != 0), 0)
}

func (s *state) auditSide(a *auditor, p Power) {
	b, me := s.board, &s.sides[p]
	a.subject = p.ID()
	a.upTo("markers", me.markers, maxCount)
	a.upTo("progress", me.progress, p.Lap()-1)
	a.upTo("owed", me.owed, b.OwedMarkers)
	a.within("intelligence", int(me.intelligence), 1, int(b.IntelligenceBoxes))
	a.upTo("rerolls", me.rerolls, b.IntelligenceBoxes)
	a.upTo("computing", me.computing, 1)
	var spies, armies, nukes int
	for c := range b.countries {
		l := &s.lands[c]
		spies, armies, nukes = spies+int(l.Agents(p)), armies+int(oneIf(l.Army == p)), nukes+int(l.Nukes[p])
	}
	a.within("the number of spies on the map", spies, 0, int(spyTotals[p]))
	a.within("the number of armies on the map", armies, 0, int(armyTotals[p]))
	a.exactly("the number of spies", spies+int(me.spies), int(spyTotals[p]))
	a.exactly("the number of armies", armies+int(me.armies), int(armyTotals[p]))
	a.exactly("the number of nukes on the map", nukes, int(me.units[Nuke].built))
	for u := range UnitKinds {
		stock, total := me.units[u], b.unitTotal(p, u)
		for _, n := range []int8{stock.locked, stock.pool, stock.built, stock.locked + stock.pool + stock.built} {
			a.upTo(u.ID(), n, total)
		}
		a.exactly(u.ID(), int(stock.locked+stock.pool+stock.built+stock.removed), int(total))
	}
	for id := range b.techs {
		room := b.techs[id].Cost
		if me.done.Has(TechID(id)) {
			room = b.techs[id].Price
		}
		a.upTo(b.techs[id].ID, me.cubes[id], room)
	}
}

// carriesOn reports whether a step always leaves another, or ends the game. The
// stack must rest on one.
func (o StepKind) carriesOn() bool {
	return o == opNextCard || o == opNewDeck || o == opOilStrike || o == opCloseGame || o == opFinalCount
}

// auditStack checks that steps which lean on a later one have it.
func (s *state) auditStack() error {
	if s.ending != unfinished {
		return nil
	}
	if s.depth == 0 || !s.lastStep().kind.carriesOn() {
		return errors.New("steps: nothing carries the game on")
	}
	reader, attack := false, false
	for _, st := range slices.Backward(s.agenda().Pending()) {
		rolling := st.kind == opDice || st.kind == opDieAgain || st.kind == opReroll
		switch {
		case rolling && !reader:
			return fmt.Errorf("steps: no step reads the dice after %q", st.kind.rule().name)
		case st.kind == opNavy && !attack:
			return errors.New(`steps: no attack follows "navy"`)
		case st.kind == opDice && st.diceRolled() >= st.amount:
			return errors.New(`steps: "dice" has no die left to roll`)
		}
		reader = reader || st.kind.rule().reading != nil
		attack = attack || st.kind == opAttackDecided
	}
	if top := s.next(0); s.dice.rolled == 0 && (top.kind == opDieAgain || top.kind.rule().reading != nil) {
		return fmt.Errorf("steps: %q has no dice", top.kind.rule().name)
	}
	return nil
}
