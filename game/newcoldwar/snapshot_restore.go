package newcoldwar

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"brinkmanship/engine/content"
)

// restorer fills a state from a snapshot and keeps the first fault. Cards and
// objectives may have changed since it was written: those now unknown leave the
// piles, and one that a power holds is replaced from the deck.
type restorer struct {
	content.Check
	*state
	standIns map[string]CardID
}

func (s *state) restore(snap *snapshot) error {
	s.clear()
	r := &restorer{state: s, standIns: map[string]CardID{}}
	s.turn, s.round, s.media = snap.Turn, snap.Round, snap.Media
	if err := content.Within("turn", s.turn, 1, LastTurn); err != nil {
		return err
	}
	content.Into(&r.Check, &s.ending)(findIn[ending]("ending", snap.Ending, endingIDs))
	content.Into(&r.Check, &s.winners)(findPowers(snap.Winners))
	content.Into(&r.Check, &s.unconfirmed)(findPowerOrNobody(snap.Unconfirmed))
	r.restoreMap(snap)
	r.restoreDeck(snap)
	for p, from := range snap.powers() {
		if r.restorePower(Power(p), from); r.Err != nil {
			return fmt.Errorf("%s: %w", Power(p).ID(), r.Err)
		}
	}
	r.restoreSpending(snap.Spent)
	r.restoreScoring(snap.Scoring)
	r.scoring.rest = snap.Shown
	r.restoreLasting(snap.Lasting)
	if r.Err == nil {
		r.restoreSteps(snap.Steps)
	}
	if r.Err != nil {
		return r.Err
	}
	return s.Audit()
}

func (r *restorer) countrySet(ids []string) PlaceSet {
	set, err := r.board.places(ids)
	r.Note(err)
	return set
}

func (r *restorer) restoreMap(snap *snapshot) {
	r.tokens = [2]PlaceSet{r.countrySet(snap.BlueTokens), r.countrySet(snap.RedTokens)}
	for _, id := range slices.Sorted(maps.Keys(snap.Penalties)) {
		c, err := r.board.place(id)
		if r.Note(err); err == nil {
			r.Note(content.Within("the penalty on "+id, snap.Penalties[id], 0, largestAmount))
			r.penalties[c] = snap.Penalties[id]
		}
	}
	for _, id := range slices.Sorted(maps.Keys(snap.Claimed)) {
		i, err := r.board.subregion(id)
		r.Note(err)
		content.Into(&r.Check, &r.claimed[i])(findPower(snap.Claimed[id]))
	}
}

// pileOf leaves out cards that the content no longer has.
func (r *restorer) pileOf(ids []string) (cards Pile) {
	for _, id := range ids {
		if c, known := r.board.cardIDs[id]; known {
			cards.Add(c)
		}
	}
	return cards
}

func (r *restorer) restoreDeck(snap *snapshot) {
	r.played, r.buried = r.pileOf(snap.Played), r.pileOf(snap.Buried)
	r.leftover, r.removed = r.pileOf(snap.Leftover), r.pileOf(snap.Removed)
	elsewhere := r.played.Or(r.buried).Or(r.leftover).Or(r.removed)
	for _, p := range snap.powers() {
		if elsewhere = elsewhere.Or(r.pileOf(p.Hand)); p.Play != nil {
			elsewhere = elsewhere.Or(r.pileOf([]string{p.Play.Card}))
		}
	}
	for _, cards := range r.board.decades[:r.decade()+1] {
		r.deck = r.deck.Or(cards.Without(elsewhere))
	}
}

// heldCard finds a card, or the one from the deck that stands in for it.
func (r *restorer) heldCard(id string) CardID {
	c, err := r.board.card(id)
	if standIn, chosen := r.standIns[id]; chosen {
		return standIn
	}
	if err == nil {
		return c
	}
	for _, from := range []*Pile{&r.deck, &r.buried, &r.played, &r.removed} {
		for c := range from.Without(r.board.crises).All() {
			from.Remove(c)
			r.standIns[id] = c
			return c
		}
	}
	r.Note(err)
	return 0
}

func (r *restorer) restorePower(p Power, snap *powerSnapshot) {
	b, me := r.board, &r.powers[p]
	me.vp, me.prestige, me.mediaReserve, me.reserve = snap.VP, snap.Prestige, snap.MediaReserve, snap.Reserve
	me.coups, me.vetoed, me.held, me.known = snap.Coups, snap.Vetoed, r.countrySet(snap.Countries), r.pileOf(snap.Known)
	content.Into(&r.Check, &me.locked)(b.regionSet(snap.Locked))
	content.Into(&r.Check, &me.attacked)(b.regionSet(snap.Attacked))
	for _, id := range snap.Vetoes {
		k, err := findIn[VetoKind]("veto", id, vetoIDs)
		r.Note(err)
		me.vetoes[k]++
		r.Note(content.Within("the number of "+vetoNames[k]+"es", me.vetoes[k], 1, maxVetoes))
	}
	for _, id := range slices.Sorted(maps.Keys(snap.Modifiers)) {
		region, err := b.region(id)
		r.Note(err)
		r.Note(content.Within("the modifier in "+id, snap.Modifiers[id], -largestAmount, largestAmount))
		me.modifiers[region] = snap.Modifiers[id]
	}
	for _, id := range snap.Hand {
		me.hand.Add(r.heldCard(id))
	}
	if snap.Giving != "" {
		me.giving = r.heldCard(snap.Giving)
	}
	r.table[p], r.lastRound[p] = r.play(p, snap.Play), r.play(p, snap.LastPlay)
	lost := [3]int{}
	for i, into := range []*ObjectiveSet{&me.declared, &me.secret, &me.dropped} {
		for _, id := range [][]string{snap.Declared, snap.Objectives, snap.Dropped}[i] {
			if o, err := b.objective(id); err == nil {
				*into |= 1 << o
			} else {
				lost[i]++
			}
		}
	}
	for i, into := range []*ObjectiveSet{&me.declared, &me.secret} {
		for deck := r.objectiveDeck(p); lost[i] > 0 && deck != 0; deck, lost[i] = r.objectiveDeck(p), lost[i]-1 {
			*into |= deck & -deck
		}
	}
}

func (r *restorer) play(p Power, snap *playSnapshot) Play {
	if snap == nil {
		return noPlay
	}
	pl := Play{Card: NoCard, Reserve: snap.Reserve, event: snap.Event, turn: snap.Place}
	content.Into(&r.Check, &pl.status)(findIn[progress]("status", snap.Status, progressIDs))
	content.Into(&r.Check, &pl.Mode)(findIn[Mode]("mode", snap.Mode, modeIDs))
	content.Into(&r.Check, &pl.vetoedBy)(findPowerOrNobody(snap.VetoedBy))
	_, known := r.board.cardIDs[snap.Card]
	switch {
	case pl.status == absent, pl.status == resolved && !known:
		return noPlay
	case pl.status != choosing:
		pl.Card, pl.event = r.heldCard(snap.Card), pl.event && known
		// A card that has changed so that its player cannot choose its event gives its OPs.
		if c := &r.board.cards[pl.Card]; pl.status < resolving && c.kind != crisis && !c.chooses(p) {
			pl.Mode = ForOps
		}
	}
	return pl
}

func (r *restorer) restoreSpending(snap *spentSnapshot) {
	if snap == nil {
		return
	}
	r.spent = spending{taken: r.countrySet(snap.Taken), ousted: r.countrySet(snap.Ousted)}
	content.Into(&r.Check, &r.spent.by)(findPower(snap.By))
	for _, id := range snap.Used {
		i, err := findIn[uint8]("action", id, onceActionIDs)
		r.Note(err)
		r.spent.used |= 1 << i
	}
}

func (r *restorer) restoreScoring(snap *scoringSnapshot) {
	if snap == nil {
		return
	}
	sc := &r.scoring
	sc.turn, sc.before, sc.finished = snap.Turn, snap.Before, snap.Finished
	content.Into(&r.Check, &sc.kind)(findIn[scoringKind]("kind of scoring", snap.Kind, scoringIDs))
	content.Into(&r.Check, &sc.leader)(findPowerOrNobody(snap.Leader))
	for _, id := range slices.Sorted(maps.Keys(snap.Boxes)) {
		p, err := findPower(id)
		r.Note(err)
		r.Note(content.Within("a prestige box", snap.Boxes[id], -TrackEnd, TrackEnd))
		sc.checked, sc.boxes[p] = sc.checked|Only(p), snap.Boxes[id]
	}
	for i := range r.board.regions {
		from := snap.Regions[r.board.regions[i].ID]
		sc.regions[i] = regionScore{countries: from.Countries, modifier: from.Modifiers, reward: from.Reward}
		content.Into(&r.Check, &sc.regions[i].holder)(findPowerOrNobody(from.Holder))
	}
}

func (r *restorer) script(lines []string) []step {
	script, err := r.board.parse(strings.Join(lines, "\n"), scope{saved: true})
	r.Note(err)
	for i := range script {
		if rule := script[i].kind.rule(); rule.sideless != (script[i].side == Nobody) || rule.fits != nil && !rule.fits(r.state, &script[i]) {
			r.Note(fmt.Errorf("the step %q does not fit this position, or the power that it names", rule.name))
		}
	}
	return script
}

func (r *restorer) restoreLasting(lines []string) {
	script := r.script(lines)
	r.Note(content.Within("the number of lasting effects", len(script), 0, maxLasting))
	for _, st := range script {
		if !st.kind.rule().together {
			r.Note(fmt.Errorf("%q is not a lasting effect", st.kind.rule().name))
		}
	}
	if r.Err == nil {
		r.lastingCount = copy(r.lasting[:], script)
		r.derive()
	}
}

// restoreSteps takes a position without any to stand before a deal or, once there are hands, a round.
func (r *restorer) restoreSteps(lines []string) {
	if r.ending != unfinished {
		return
	}
	if len(lines) == 0 {
		lines = []string{stepRound.rule().name}
		if r.round == 0 && r.faceDown() == r.deck.Or(r.buried).Or(r.leftover) {
			lines[0] = stepBeginTurn.rule().name
		}
	}
	script := r.script(lines)
	if r.Err != nil {
		return
	}
	has := func(kind stepKind) bool {
		return slices.ContainsFunc(script, func(st step) bool { return st.kind == kind })
	}
	goesOn := slices.IndexFunc(script, func(st step) bool { return st.kind == stepRound || st.kind == stepNextTurn || st.kind == stepBeginTurn })
	switch {
	case goesOn < 0 || goesOn != len(script)-1:
		r.Note(errors.New(`the steps must end with one "round", "begin-turn" or "next-turn"`))
	case r.resolving() != Nobody && !slices.Contains(script, do(stepFinish, r.resolving())):
		r.Note(errors.New(`a card is being resolved, and no "finish" step puts it away`))
	case r.withStatus(sealed)|r.withStatus(choosing) != 0 && !has(stepReveal):
		r.Note(errors.New(`cards are being chosen, and no "reveal" step follows`))
	case (r.withStatus(waiting) != 0 || has(stepReveal)) && !has(stepNextCard):
		r.Note(errors.New(`cards are on the table, and no "next-card" step follows`))
	case slices.ContainsFunc(r.powers[:], func(p powerState) bool { return p.giving != NoCard }) && !has(stepSwap):
		r.Note(errors.New(`a card is promised to an ally, and no "swap" step follows`))
	}
	r.then(script...)
}
