package coldwar

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

func (g *game) Restore(setup rules.Setup, data json.RawMessage) (rules.State, error) {
	s, err := g.blank(setup)
	if err != nil {
		return nil, err
	}
	var snap snapshot
	if err := rules.ReadSnapshot(data, &snap); err != nil {
		return nil, err
	}
	if err := s.restore(&snap); err != nil {
		return nil, err
	}
	return s, nil
}

// restorer fills a state from names. A name that it does not know gives a zero, and is noted.
type restorer struct {
	*state
	content.Check
}

func found[T any](r *restorer, find func(string) (T, error), name string) T {
	v, err := find(name)
	r.Note(err)
	return v
}

func (r *restorer) places(ids []string) Places { return placesNamed(&r.Check, ids, r.board.place) }
func (r *restorer) group(ids []string) Group   { return Group(placesNamed(&r.Check, ids, r.board.power)) }

// eachPower visits entries in a fixed order, so that the first fault is always the same one.
func eachPower[T any](r *restorer, entries map[string]T, visit func(Power, T)) {
	for _, id := range slices.Sorted(maps.Keys(entries)) {
		visit(found(r, r.board.power, id), entries[id])
	}
}

// eachPiece visits a listing by place, which may hold only the first few kinds of piece.
func (r *restorer) eachPiece(listed map[string][]string, kinds Piece, visit func(Piece, Place)) {
	for _, id := range slices.Sorted(maps.Keys(listed)) {
		at := found(r, r.board.placeOrBox, id)
		r.Note(content.Within("the number of pieces in "+id, len(listed[id]), 0, 3*MaxCounters))
		for _, name := range listed[id] {
			if k := found(r, findPiece, name); k >= kinds {
				r.Note(fmt.Errorf("%s: %s does not move", id, k.one()))
			} else if r.Err == nil {
				visit(k, at)
			}
		}
	}
}

// take draws a named card from the deck, if the content still has such a card to spare.
func (r *restorer) take(id string) CardID {
	c, err := r.board.card(id)
	if err != nil || !r.deck.has(c) {
		return withdrawn
	}
	r.deck.add(c, -1)
	return c
}

func (r *restorer) fill(p *Pile, ids []string) {
	for _, id := range ids {
		if c := r.take(id); c != withdrawn {
			p.add(c, 1)
		}
	}
}

// restoreCards serves the chain and the hands first, so that a card with fewer copies than it had leaves the discards.
func (r *restorer) restoreCards(snap *snapshot) {
	r.restoreChain(snap.Chain)
	eachPower(r, snap.Powers, func(p Power, held powerSnap) { r.fill(&r.sides[p].hand, held.Hand) })
	eachPower(r, snap.Powers, func(p Power, held powerSnap) { r.fill(&r.sides[p].discardedFaceDown, held.Buried) })
	r.fill(&r.discards, snap.Discards)
}

// restore fills a blank state from a snapshot, and runs on to its next decision.
// Cards and events may have changed since it was written: unknown ones are forgotten,
// and new ones are in their deck. The game keeps the counter mix that it began with.
func (s *state) restore(snap *snapshot) error {
	r := &restorer{state: s}
	s.turn, s.endsAfter = snap.Turn, snap.EndsAfter
	if snap.Counters != nil {
		s.counters = *snap.Counters
	}
	s.raised, s.noIncome = r.places(snap.Raised), r.places(snap.NoIncome)
	s.played, s.delegated = r.group(snap.Played), r.group(snap.Delegated)
	eachPower(r, snap.Powers, r.restorePower)
	r.restoreCards(snap)
	for _, id := range snap.EventsDrawn {
		if e, err := s.board.event(id); err == nil {
			s.drawn[e] = true
		}
	}
	if e, err := s.board.event(snap.Event); err == nil {
		s.event = e
	}
	r.eachPiece(snap.Settled, UnitKinds, func(k Piece, at Place) { s.phase.settled[k][at]++ })
	r.restoreActed(snap.Acted)
	r.restoreAuction(snap.Auction)
	r.restoreLoans(snap.Loans)
	r.restoreDeals(snap.Deals)
	r.restoreSteps(snap.Steps)
	if r.Err != nil {
		return r.Err
	}
	s.refillDeck()
	s.refillEvents()
	if err := s.Audit(); err != nil {
		return err
	}
	s.advance()
	return nil
}

func (r *restorer) restorePower(p Power, snap powerSnap) {
	d := &r.sides[p]
	d.points, d.backed, d.markedBy = snap.Points, r.places(snap.Backed), r.group(snap.MarkedBy)
	r.eachPiece(snap.Pieces, pieceKinds, func(k Piece, at Place) {
		if k >= UnitKinds && d.in[k].Has(at) || k < UnitKinds && d.fielded[k] > MaxCounters {
			r.Note(fmt.Errorf("%s: %s has too many of the piece %q", r.board.placeID(at), r.board.powerID(p), k.id()))
		}
		d.add(k, at)
	})
	r.eachPiece(snap.Lowered, pieceKinds, func(k Piece, at Place) { r.phase.lowered[p][k] |= Just(at) })
	r.eachPiece(snap.Refused, UnitKinds, func(k Piece, at Place) { d.refused[k] |= Just(at) })
	eachPower(r, snap.Goodwill, func(other Power, n int8) { d.goodwill[other] = n })
}

func (r *restorer) restoreActed(acted map[string][]string) {
	for _, id := range slices.Sorted(maps.Keys(acted)) {
		at := found(r, r.board.place, id)
		for _, name := range acted[id] {
			column, err := rules.Lookup("column", name, columnIDs, func(id string) string { return id })
			r.Note(err)
			a, v := [...]Action{EstablishFaction, Coup, Insurgency}[column], placeFilter{left: Just(at)}
			if r.columnLimit(&v, a); v.left == 0 {
				r.Note(fmt.Errorf("%s has had more actions than the columns allow", id))
			}
			r.useColumn(a, at)
		}
	}
}

func (r *restorer) restoreChain(snap *chainSnap) {
	if snap == nil {
		return
	}
	c := &r.chain
	a, err := findAction("action", snap.Action, 0, ActionKinds)
	r.Note(err)
	c.attempt, c.passingAll = Move{Kind: a.Kind(), At: found(r, r.board.place, snap.Place)}, r.group(snap.Resting)
	r.Note(content.Within("the number of cards in the chain", len(snap.Cards), oneIf(a.IsOperation()), len(c.plays)))
	for _, played := range snap.Cards[:min(len(snap.Cards), len(c.plays))] {
		c.plays[c.length] = play{r.take(played.Card), found(r, r.board.power, played.Power)}
		c.length++
	}
	if a.IsOperation() && c.plays[0].card != withdrawn {
		c.attempt.N = int(c.plays[0].card)
	}
	if a.singlesOut() != nil {
		c.attempt.Other, c.attempt.Piece = found(r, r.board.power, snap.Victim), found(r, findPiece, snap.Piece)
	} else if a == Insurgency {
		c.attempt.Piece = found(r, findPiece, snap.Piece)
		c.attempt.N += MaxCards * int(found(r, r.board.place, snap.Base))
	}
}

func (r *restorer) restoreAuction(snap *auctionSnap) {
	if snap == nil {
		return
	}
	a := &r.auction
	a.at = found(r, r.board.region, snap.Place)
	eachPower(r, snap.Bidders, func(p Power, bidder bidderSnap) {
		a.strength[p], a.paid[p], a.limit[p] = bidder.Strength, bidder.Paid, bidder.Limit
		if a.entered.Add(p); !bidder.Passed {
			a.bidding.Add(p)
		}
	})
}

func (r *restorer) restoreLoans(snap *loansSnap) {
	if snap != nil {
		r.loans = loans{borrower: found(r, r.board.power, snap.Borrower), asked: r.group(snap.Asked), given: r.group(snap.Given)}
		eachPower(r, snap.Pledged, func(p Power, n int16) { r.loans.pledged[p] = n })
	}
}

// deepestSaved leaves room on the stack for what a step may add.
const deepestSaved = maxDepth - PowerCount

func (r *restorer) restoreSteps(steps []stepSnap) {
	if r.Note(content.Within("the number of steps", len(steps), 0, deepestSaved)); r.Err != nil {
		return
	}
	for _, snap := range slices.Backward(steps) {
		st := step{kind: found(r, findStep, snap.Step)}
		switch st.kind {
		case StepDraw, stepDeal, stepForfeit:
			st.cards, st.discarded = snap.N, snap.M
		case StepBid, StepAmount:
			st.skipped, st.request = snap.N, st.kind == StepAmount && snap.M != 0
		case StepLend:
			st.points, st.skipped = snap.N, snap.M
		case StepSeize:
			// In format 1 an n of 1 says that every rival has been toppled.
			if st.toppled = Group(snap.M) & everyone; snap.N != 0 {
				st.toppled = everyone
			}
		}
		fields := st.kind.rule().fields
		if fields&hasWho != 0 {
			st.who = found(r, r.board.power, snap.Power)
		}
		if fields&hasOther != 0 {
			st.other = found(r, r.board.power, snap.Other)
		}
		if fields&hasPlace != 0 {
			st.at = found(r, r.board.placeOrBox, snap.Place)
		}
		if fields&hasPiece != 0 {
			st.piece = found(r, findPiece, snap.Piece)
		}
		r.push(st)
	}
}

func findStep(name string) (StepKind, error) {
	var names []string
	for _, rule := range stepRules.All() {
		names = append(names, rule.name)
	}
	i, err := rules.Lookup("step", name, names, func(name string) string { return name })
	return StepKind(i), err
}
