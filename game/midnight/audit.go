package midnight

import (
	"errors"
	"fmt"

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
	a.within("naval", int(s.naval), -int(b.NavalEnd), int(b.NavalEnd))
	a.within("oilPrice", int(s.oilPrice), 1, maxOilPrice)
	a.upTo("theftBox", s.theftBox, 1)
	a.upTo("warCards", s.warCards, 2)
	a.upTo("borrowed", s.borrowed, maxCount)
	a.upTo("embargo", s.embargo, maxCount)
	a.upTo("reformCubes", s.reformCubes, maxCount)
	a.upTo("spiesLeft", s.spiesLeft, 2)
	if (s.winner == neither) != (s.ending == unfinished || s.ending == drawn) {
		a.Note(errors.New("the winner does not fit the ending"))
	}
	french := 0
	for c := range b.countries {
		s.auditLand(&a, place(c))
		french += int(oneIf(s.lands[c].french))
	}
	a.subject = ""
	a.within("the number of French armies", french, 0, 1)
	for _, p := range powers {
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

func (s *state) auditLand(a *auditor, c place) {
	l := s.at(c)
	a.subject = s.country(c).ID
	abroad := oneIf(!s.isHomeland(c))
	for _, p := range powers {
		a.upTo("influence", l.cubes(p), maxInfluence*abroad)
		a.upTo("investment", l.invested(p), maxCount)
		a.upTo("spies", l.spies[p], spyTotals[p])
		a.upTo("exhausted spies", l.spent[p], spyTotals[p])
		a.upTo("nukes", l.nukes[p], s.board.unitTotal(p, nuke))
		a.upTo("the number of armies without a civil war", l.forces(p)*oneIf(l.war == 0), 0)
	}
	a.upTo("unrest", l.unrest, maxCount*oneIf(l.war == 0))
	a.upTo("war", l.war, maxWar*abroad)
	a.upTo("secrets", l.secrets, l.secrets+s.secretRoom(c))
	a.upTo("reparations", l.reparations, maxCount)
	a.upTo("the number of factories covered twice", oneIf(l.trade&l.destroyed != 0), 0)
}

func (s *state) auditSide(a *auditor, p power) {
	b, me := s.board, &s.sides[p]
	a.subject = p.id()
	a.upTo("markers", me.markers, maxCount)
	a.upTo("progress", me.progress, p.lap()-1)
	a.upTo("owed", me.owed, b.OwedMarkers)
	a.within("intelligence", int(me.intelligence), 1, int(b.IntelligenceBoxes))
	a.upTo("rerolls", me.rerolls, b.IntelligenceBoxes)
	a.upTo("computing", me.computing, 1)
	var spies, armies, nukes int
	for c := range b.countries {
		l := &s.lands[c]
		spies, armies, nukes = spies+int(l.agents(p)), armies+int(oneIf(l.army == p)), nukes+int(l.nukes[p])
	}
	a.within("the number of spies on the map", spies, 0, int(spyTotals[p]))
	a.within("the number of armies on the map", armies, 0, int(armyTotals[p]))
	a.exactly("the number of spies", spies+int(me.spies), int(spyTotals[p]))
	a.exactly("the number of armies", armies+int(me.armies), int(armyTotals[p]))
	a.exactly("the number of nukes on the map", nukes, int(me.units[nuke].built))
	for u := range unitKinds {
		stock, total := me.units[u], b.unitTotal(p, u)
		for _, n := range []int8{stock.locked, stock.pool, stock.built, stock.locked + stock.pool + stock.built} {
			a.upTo(u.id(), n, total)
		}
		a.exactly(u.id(), int(stock.locked+stock.pool+stock.built+stock.removed), int(total))
	}
	for id := range b.techs {
		room := b.techs[id].Cost
		if me.done.has(techID(id)) {
			room = b.techs[id].Price
		}
		a.upTo(b.techs[id].ID, me.cubes[id], room)
	}
}

// carriesOn reports whether a step always leaves another, or ends the game. The
// stack must rest on one.
func (o op) carriesOn() bool {
	return o == opNextCard || o == opNewDeck || o == opOilStrike || o == opCloseGame || o == opFinalCount
}

// auditStack checks that steps which lean on a later one have it.
func (s *state) auditStack() error {
	if s.ending != unfinished {
		return nil
	}
	if s.depth == 0 || !s.stack[0].op.carriesOn() {
		return errors.New("steps: nothing carries the game on")
	}
	reader, attack := false, false
	for _, st := range s.stack[:s.depth] {
		rolling := st.op == opDice || st.op == opDieAgain || st.op == opReroll
		switch {
		case rolling && !reader:
			return fmt.Errorf("steps: no step reads the dice after %q", st.op.rule().name)
		case st.op == opNavy && !attack:
			return errors.New(`steps: no attack follows "navy"`)
		case st.op == opDice && st.m >= st.n:
			return errors.New(`steps: "dice" has no die left to roll`)
		}
		reader = reader || st.op.rule().reading != nil
		attack = attack || st.op == opAttackDecided
	}
	if top := s.next(0); s.dice.rolled == 0 && (top.op == opDieAgain || top.op.rule().reading != nil) {
		return fmt.Errorf("steps: %q has no dice", top.op.rule().name)
	}
	return nil
}
