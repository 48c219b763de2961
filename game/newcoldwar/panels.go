package newcoldwar

import (
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// The parts of the table that can be adjusted.

// objectivesPanel follows a power's id in that of the panel for its objectives.
const objectivesPanel = "-objectives"

// mostHeld bounds a hand that is adjusted.
const mostHeld = 12

func (s *state) Panels() []rules.Panel {
	const tracks, cards = "Tracks", "Cards"
	panels := []rules.Panel{{ID: "tracks", Title: "Turn, media and subregions", Group: tracks, Holder: rules.Nobody}}
	for _, p := range Powers {
		panels = append(panels, rules.Panel{ID: p.ID(), Title: powerNames[p], Group: tracks, Holder: rules.Nobody})
	}
	panels = append(panels, rules.Panel{ID: "lasting", Title: "Events in force", Group: tracks, Holder: rules.Nobody, Pile: true})
	for _, p := range Powers {
		panels = append(panels, rules.Panel{ID: rules.HandPanelID(p.ID()), Title: powerNames[p] + " hand", Group: cards, Holder: s.seat(p), Pile: true})
		if !s.automatic(p) {
			panels = append(panels, rules.Panel{ID: p.ID() + objectivesPanel, Title: powerNames[p] + " objectives", Group: cards, Holder: s.seat(p)})
		}
	}
	panels = append(panels,
		rules.Panel{ID: "discards", Title: "Discard pile", Group: cards, Holder: rules.Nobody, Pile: true},
		rules.Panel{ID: "removed", Title: "Cards out of the game", Group: cards, Holder: rules.Nobody, Pile: true})
	var countries []rules.Value
	for _, c := range s.board.countries {
		countries = append(countries, rules.Value{ID: c.ID, Title: title(c.Name)})
	}
	return append(panels, rules.PlacePanels("Countries", countries)...)
}

func (s *state) Controls(panel string, by rules.Seat, log *rules.Log) []rules.Control {
	if id, onMap := rules.PlaceOfPanel(panel); onMap {
		if c, known := s.board.placeIDs[id]; known {
			return s.countryControls(c)
		}
	}
	switch panel {
	case "tracks":
		return s.trackControls()
	case "lasting":
		return s.lastingControls()
	case "discards":
		return s.pileControls(&s.played, s.powerAt(by), log)
	case "removed":
		return s.pileControls(&s.removed, s.powerAt(by), log)
	}
	for _, p := range Powers {
		switch panel {
		case p.ID():
			return s.powerControls(p)
		case rules.HandPanelID(p.ID()):
			return s.pileControls(&s.powers[p].hand, s.powerAt(by), log)
		case p.ID() + objectivesPanel:
			return s.objectiveControls(p)
		}
	}
	return nil
}

func (s *state) CarryOn(log *rules.Log) {
	s.log = log
	s.derive()
	s.advance()
	s.log = nil
}

// powerControl is for something that one of some powers may hold, or nobody.
func powerControl(id, name string, holder Power, among PowerSet, set func(Power)) rules.Control {
	powers, settings := []Power{Nobody}, []rules.Value{{ID: "nobody", Title: "Nobody"}}
	for p := range among.All() {
		powers, settings = append(powers, p), append(settings, rules.Value{ID: p.ID(), Title: powerNames[p]})
	}
	return rules.ChoiceControl(id, name, settings, slices.Index(powers, holder), func(i int) { set(powers[i]) })
}

var tokenSettings = []rules.Value{{ID: "none", Title: "None"}, {ID: "blue", Title: "Blue"}, {ID: "red", Title: "Red"}}

func (s *state) countryControls(c Place) []rules.Control {
	region := &s.board.regions[s.board.countries[c].region]
	holder := powerControl("control", "Controlled by", s.holder(c), Everyone&^region.never, func(p Power) {
		// A penalty has a dial of its own, and does not fall due.
		penalty := s.penalties[c]
		s.penalties[c] = 0
		s.hand(c, p)
		s.penalties[c] = penalty
	})
	shown := oneIf(s.tokens[Blue].Has(c)) + 2*oneIf(s.tokens[Red].Has(c))
	token := rules.ChoiceControl("token", "Stability token", tokenSettings, int(shown), func(i int) {
		if s.removeToken(c); i > 0 {
			s.tokens[i-1].Add(c)
		}
	})
	if s.fixedTokens().Has(c) {
		token = token.Fixed()
	}
	return []rules.Control{holder, token, rules.CountControl("penalty", "VP penalty for its next holder", &s.penalties[c], 0, largestAmount)}
}

func (s *state) powerControls(p Power) []rules.Control {
	const farthestOnDial = 999
	me := &s.powers[p]
	controls := []rules.Control{
		rules.CountControl("vp", "VP", &me.vp, -farthestOnDial, farthestOnDial),
		rules.CountControl("prestige", "Prestige", &me.prestige, -TrackEnd, TrackEnd),
		rules.CountControl("reserve", "OP reserve", &me.reserve, -1, 1),
		rules.CountControl("media-reserve", "Media reserve", &me.mediaReserve, -1, 1),
		rules.CountControl("coups", "Coups this turn", &me.coups, 0, coupsLimit),
	}
	if s.table[p].status == sealed {
		// Whether the reserve goes with the sealed card is a secret, so it stays either way.
		controls[2] = controls[2].Fixed()
	}
	for k := range vetoKinds {
		controls = append(controls, rules.CountControl("veto-"+vetoIDs[k], words.Capital(vetoNames[k])+"es", &me.vetoes[k], 0, maxVetoes))
	}
	for r := range s.possibleRegions(p).All() {
		region := &s.board.regions[r]
		if region.locked.Has(p) || me.locked.Has(r) {
			controls = append(controls, rules.SwitchControl("access-"+region.ID, "Access to "+region.Name, !me.locked.Has(r), func(open bool) {
				if me.locked.Add(r); open {
					me.locked.Remove(r)
				}
			}))
		}
		controls = append(controls, rules.CountControl("modifier-"+region.ID, "Modifier in "+region.Name, &me.modifiers[r], -largestAmount, largestAmount))
	}
	return controls
}

func (s *state) trackControls() []rules.Control {
	var media []rules.Value
	for box := int8(-TrackEnd); box <= TrackEnd; box++ {
		media = append(media, rules.Value{ID: strings.ReplaceAll(mediaWords(box), " ", "-"), Title: mediaWords(box)})
	}
	turn := rules.NumberControl("turn", "Turn", int(s.turn), 1, LastTurn, s.setTurn)
	round := rules.CountControl("round", "Round", &s.round, 1, Rounds)
	if s.withStatus(choosing) == 0 {
		// At other times, business that belongs to this turn or this round is under way.
		turn, round = turn.Fixed(), round.Fixed()
	}
	controls := []rules.Control{turn, round, rules.ChoiceControl("media", "Media", media, int(s.media+TrackEnd), func(i int) { s.media = int8(i) - TrackEnd })}
	for i, sub := range s.board.subregions {
		controls = append(controls, powerControl("claim-"+sub.ID, words.Capital(sub.Name)+" scored by", s.claimed[i], Everyone, func(p Power) { s.claimed[i] = p }))
	}
	return controls
}

// setTurn moves the turn marker. The cards of the decades that it enters join the deck, and those of the decades that it leaves go back.
func (s *state) setTurn(turn int) {
	s.turn = int8(turn)
	for decade, cards := range s.board.decades {
		if int8(decade) <= s.decade() {
			s.deck = s.deck.Or(s.coming().And(cards))
		} else {
			s.deck = s.deck.Without(cards)
		}
	}
}

// lastingControls can end an event that is in force. Only playing a card starts one.
func (s *state) lastingControls() (controls []rules.Control) {
	for i := range s.board.cards {
		if c := CardID(i); s.active(c) {
			controls = append(controls, rules.SwitchControl(s.board.cards[c].ID, s.board.cards[c].Name, true, func(bool) {
				s.expire(func(st *step) bool { return st.card == c })
			}))
		}
	}
	return controls
}

var objectiveSettings = []rules.Value{{ID: "deck", Title: "In the deck"}, {ID: "held", Title: "Held"}, {ID: "declared", Title: "Declared"}, {ID: "dropped", Title: "Given up"}}

func (s *state) objectiveControls(p Power) (controls []rules.Control) {
	me := &s.powers[p]
	sets := []*ObjectiveSet{new(ObjectiveSet), &me.secret, &me.declared, &me.dropped}
	for id := range (s.board.objectiveDecks[p] &^ s.scenario.withdrawn).All() {
		o := &s.board.objectives[id]
		where := max(0, slices.IndexFunc(sets, func(set *ObjectiveSet) bool { return set.Has(id) }))
		controls = append(controls, rules.ChoiceControl(o.ID, o.Name, objectiveSettings, where, func(i int) {
			sets[where].Remove(id)
			sets[i].Add(id)
		}))
	}
	return controls
}

// pileControls say of each card whether it is in a hand or a face-up pile. One that is taken out goes to the deck.
func (s *state) pileControls(pile *Pile, by Power, log *rules.Log) (controls []rules.Control) {
	var entered Pile
	for _, cards := range s.board.decades[:s.decade()+1] {
		entered = entered.Or(cards)
	}
	full := pile != &s.played && pile != &s.removed && pile.Len() >= mostHeld
	for c := range entered.Or(*pile).All() {
		card := &s.board.cards[c]
		control := rules.NumberControl(card.ID, card.Name, int(oneIf(pile.Has(c))), 0, 1, func(n int) {
			s.log = log
			s.lift(c, pile, by)
			if s.log = nil; n == 1 {
				pile.Add(c)
			} else if entered.Has(c) {
				s.deck.Add(c)
			}
		})
		if !s.liftable(c, pile, by) || full && !pile.Has(c) {
			control = control.Fixed()
		}
		controls = append(controls, control)
	}
	return controls
}

// inSight reports whether someone who is adjusting a pile can see where a card is.
func (s *state) inSight(c CardID, pile *Pile, by Power) bool {
	return pile.Has(c) || s.played.Has(c) || s.removed.Has(c) || by != Nobody && s.powers[by].hand.Has(c)
}

// liftable reports whether a card can be moved, by what is in sight alone.
func (s *state) liftable(c CardID, pile *Pile, by Power) bool {
	if slices.ContainsFunc(s.table[:], func(pl Play) bool { return pl.status > sealed && pl.Card == c }) {
		return false
	}
	if !s.inSight(c, pile, by) {
		return s.deck.Any()
	}
	for _, p := range Powers {
		if s.powers[p].giving == c || s.table[p].status == sealed && s.table[p].Card == c {
			return false
		}
	}
	return true
}

// lift takes a card from wherever it lies. One that is out of sight comes by way of the deck, so that nothing shows where it was.
func (s *state) lift(c CardID, pile *Pile, by Power) {
	if !s.inSight(c, pile, by) {
		s.bringToDeck(c)
	}
	for _, from := range []*Pile{&s.deck, &s.played, &s.removed} {
		from.Remove(c)
	}
	for _, p := range Powers {
		s.powers[p].hand.Remove(c)
		s.powers[p].known.Remove(c)
	}
}
