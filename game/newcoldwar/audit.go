package newcoldwar

import (
	"errors"
	"fmt"

	"brinkmanship/engine/content"
)

func (s *state) Audit() error {
	var f content.Check
	f.Note(content.Within("round", s.round, 0, rounds+1))
	f.Note(content.Within("media", s.media, -trackEnd, trackEnd))
	for _, p := range powers {
		if err := s.auditPower(p); err != nil {
			f.Note(fmt.Errorf("%s: %w", p.id(), err))
		}
	}
	f.Note(s.auditCards())
	switch doubled := s.tokens[blue].and(s.tokens[red]).or(s.tokens[blue].or(s.tokens[red]).and(s.fixedTokens())); {
	case doubled.any():
		f.Note(fmt.Errorf("%s has two stability tokens", s.board.countries[doubled.first()].ID))
	case s.withStatus(resolving).count() > 1:
		f.Note(errors.New("two cards are being resolved at once"))
	case (s.ending == unfinished) != (s.winners == 0):
		f.Note(errors.New("a game has winners exactly when it has an ending"))
	case s.automatic(s.unconfirmed):
		f.Note(errors.New("a printed bot has no move to confirm"))
	}
	return f.Err
}

func (s *state) auditPower(p power) error {
	var f content.Check
	me, pl := &s.powers[p], s.table[p]
	f.Note(content.Within("vp", me.vp, -farthestVP, farthestVP))
	f.Note(content.Within("prestige", me.prestige, -trackEnd, trackEnd))
	f.Note(content.Within("mediaReserve", me.mediaReserve, -1, 1))
	f.Note(content.Within("reserve", me.reserve, -1, 1))
	f.Note(content.Within("coups", me.coups, 0, coupsLimit))
	for q := range p {
		if shared := me.held.and(s.powers[q].held); shared.any() {
			f.Note(fmt.Errorf("%s is held by %s too", s.board.countries[shared.first()].ID, q.id()))
		}
	}
	for r := range (s.board.allRegions() &^ s.possibleRegions(p)).all() {
		if s.countriesIn(p, r) > 0 {
			f.Note(fmt.Errorf("it can never hold a country in %s", s.board.regions[r].ID))
		}
	}
	mine := me.secret | me.declared | me.dropped
	switch {
	case mine&^(s.board.objectiveDecks[p]&^s.scenario.withdrawn) != 0 || s.automatic(p) && mine != 0:
		f.Note(errors.New("it has an objective that is not in its deck"))
	case mine.count() != me.secret.count()+me.declared.count()+me.dropped.count():
		f.Note(errors.New("it has the same objective twice"))
	case me.giving != noCard && (!me.hand.has(me.giving) || s.round != 0), pl.status == sealed && !me.hand.has(pl.card):
		f.Note(errors.New("a card that it has chosen is not in its hand"))
	case pl.status == sealed && pl.reserve && me.reserve < 1:
		f.Note(errors.New("it has sealed a reserve that it lacks"))
	case s.lastRound[p].status != absent && s.lastRound[p].status != resolved:
		f.Note(errors.New("its card of the last round is not done"))
	case me.known.without(s.faceDown().without(s.deck)).any():
		f.Note(errors.New("it knows the place of a card that is in the deck or on show"))
	}
	return f.Err
}

// auditCards checks that each card up to this decade is in exactly one place.
func (s *state) auditCards() error {
	var seen, twice pile
	note := func(cards pile) { seen, twice = seen.or(cards), twice.or(seen.and(cards)) }
	for _, cards := range [...]pile{s.deck, s.played, s.buried, s.leftover, s.removed} {
		note(cards)
	}
	for _, p := range powers {
		if note(s.powers[p].hand); s.table[p].status == waiting || s.table[p].status == resolving {
			var one pile
			one.add(s.table[p].card)
			note(one)
		}
	}
	for c := range twice.all() {
		return fmt.Errorf("the card %s is in two places", s.board.cards[c].ID)
	}
	for _, cards := range s.board.decades[:s.decade()+1] {
		for c := range cards.without(seen).all() {
			return fmt.Errorf("the card %s is lost", s.board.cards[c].ID)
		}
	}
	return nil
}
