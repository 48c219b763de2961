package newcoldwar

import (
	"errors"
	"fmt"

	"brinkmanship/engine/content"
)

func (s *state) Audit() error {
	var f content.Check
	f.Note(content.Within("round", s.round, 0, Rounds+1))
	f.Note(content.Within("media", s.media, -TrackEnd, TrackEnd))
	for _, p := range Powers {
		if err := s.auditPower(p); err != nil {
			f.Note(fmt.Errorf("%s: %w", p.ID(), err))
		}
	}
	f.Note(s.auditCards())
	switch doubled := s.tokens[Blue].And(s.tokens[Red]).Or(s.tokens[Blue].Or(s.tokens[Red]).And(s.fixedTokens())); {
	case doubled.Any():
		f.Note(fmt.Errorf("%s has two stability tokens", s.board.countries[doubled.First()].ID))
	case s.withStatus(resolving).Len() > 1:
		f.Note(errors.New("two cards are being resolved at once"))
	case (s.ending == unfinished) != (s.winners == 0):
		f.Note(errors.New("a game has winners exactly when it has an ending"))
	case s.automatic(s.unconfirmed):
		f.Note(errors.New("a printed bot has no move to confirm"))
	}
	return f.Err
}

func (s *state) auditPower(p Power) error {
	var f content.Check
	me, pl := &s.powers[p], s.table[p]
	f.Note(content.Within("vp", me.vp, -farthestVP, farthestVP))
	f.Note(content.Within("prestige", me.prestige, -TrackEnd, TrackEnd))
	f.Note(content.Within("mediaReserve", me.mediaReserve, -1, 1))
	f.Note(content.Within("reserve", me.reserve, -1, 1))
	f.Note(content.Within("coups", me.coups, 0, coupsLimit))
	for q := range p {
		if shared := me.held.And(s.powers[q].held); shared.Any() {
			f.Note(fmt.Errorf("%s is held by %s too", s.board.countries[shared.First()].ID, q.ID()))
		}
	}
	for r := range (s.board.allRegions() &^ s.possibleRegions(p)).All() {
		if s.countriesIn(p, r) > 0 {
			f.Note(fmt.Errorf("it can never hold a country in %s", s.board.regions[r].ID))
		}
	}
	mine := me.secret | me.declared | me.dropped
	switch {
	case mine&^(s.board.objectiveDecks[p]&^s.scenario.withdrawn) != 0 || s.automatic(p) && mine != 0:
		f.Note(errors.New("it has an objective that is not in its deck"))
	case mine.Len() != me.secret.Len()+me.declared.Len()+me.dropped.Len():
		f.Note(errors.New("it has the same objective twice"))
	case me.giving != NoCard && (!me.hand.Has(me.giving) || s.round != 0), pl.status == sealed && !me.hand.Has(pl.Card):
		f.Note(errors.New("a card that it has chosen is not in its hand"))
	case pl.status == sealed && pl.Reserve && me.reserve < 1:
		f.Note(errors.New("it has sealed a reserve that it lacks"))
	case s.lastRound[p].status != absent && s.lastRound[p].status != resolved:
		f.Note(errors.New("its card of the last round is not done"))
	case me.known.Without(s.faceDown().Without(s.deck)).Any():
		f.Note(errors.New("it knows the place of a card that is in the deck or on show"))
	}
	return f.Err
}

// auditCards checks that each card up to this decade is in exactly one place.
func (s *state) auditCards() error {
	var seen, twice Pile
	note := func(cards Pile) { seen, twice = seen.Or(cards), twice.Or(seen.And(cards)) }
	for _, cards := range [...]Pile{s.deck, s.played, s.buried, s.leftover, s.removed} {
		note(cards)
	}
	for _, p := range Powers {
		if note(s.powers[p].hand); s.table[p].status == waiting || s.table[p].status == resolving {
			var one Pile
			one.Add(s.table[p].Card)
			note(one)
		}
	}
	for c := range twice.All() {
		return fmt.Errorf("the card %s is in two places", s.board.cards[c].ID)
	}
	for _, cards := range s.board.decades[:s.decade()+1] {
		for c := range cards.Without(seen).All() {
			return fmt.Errorf("the card %s is lost", s.board.cards[c].ID)
		}
	}
	return nil
}
