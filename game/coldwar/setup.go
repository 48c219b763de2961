package coldwar

import (
	"errors"

	"brinkmanship/engine/rules"
)

// The figures of Setting Up.
const (
	startingPoints = 40
	openingBudget  = 28
	vitalMarkers   = PowerCount - 1
)

// openingPieces are those sold before the first turn, each for its strength.
var openingPieces = [...]Piece{Faction, Alliance, Factory, Military}

func openingCost(k Piece) int { return pieceFacts[k].strength }

var (
	StepVital   = stepRules.Reserve()
	StepPost    = stepRules.Reserve()
	StepOpening = stepRules.Reserve()

	MoveVital    = newMoveKind()
	MovePost     = newMoveKinds(2)
	moveOpen     = newMoveKinds(len(openingPieces))
	moveOpened   = newMoveKind()
	moveDelegate = newMoveKind()
)

// setupRule completes the rule of one of the three drafts.
func setupRule(r stepRule) stepRule {
	r.phase, r.fields = "setup", hasWho
	r.moves = func(s *state, st step, buf []rules.Move) []rules.Move {
		if !s.delegated.Has(st.who) {
			buf = append(buf, moveDelegate.plain())
		}
		if buf = offerAims(s, st, buf); st.kind == StepOpening {
			buf = append(buf, moveOpened.plain())
		}
		return buf
	}
	r.routine = func(s *state, st step, _ rules.Orders) (Move, bool) {
		if s.delegated.Has(st.who) {
			return s.advice()
		}
		return Move{Kind: moveOpened}, st.kind == StepOpening && !s.hasAim(st)
	}
	return r
}

// hasAim reports whether any of a step's aimed moves has a target.
func (s *state) hasAim(st step) bool {
	for _, k := range st.kind.rule().aims {
		if k.targets(s, st) != 0 {
			return true
		}
	}
	return false
}

func init() {
	moveDelegate.define(moveRule{
		name: "quick-start", role: rules.Side,
		describe: labelled("Quick start", "A bot makes the rest of your opening placements"),
		play:     func(s *state, st step, _ Move) { s.delegated.Add(st.who) },
	})
	defineVitalDraft()
	definePosting()
	defineOpeningPurchases()
}

// heldMarkers is where a power could put the vital markers that it has yet to place.
// It starts with one of each rival's.
func (s *state) heldMarkers(p Power) (regions Places) {
	for _, rival := range p.Rivals() {
		if !s.sides[rival].markedBy.Has(p) {
			regions |= s.board.candidates[rival]
		}
	}
	return regions
}

// candidateOf is the power to which a region could be vital.
func (b *board) candidateOf(at Place) Power {
	for _, p := range Powers {
		if b.candidates[p].Has(at) {
			return p
		}
	}
	return Nobody
}

func defineVitalDraft() {
	StepVital.define(setupRule(stepRule{
		name: "vital", aims: []MoveKind{MoveVital},
		check: func(s *state, st, _ step) error {
			for _, p := range Powers {
				if d := &s.sides[p]; d.markedBy.Has(p) || d.markedBy.Len() != d.in[Vital].Len() {
					return errors.New("the vital markers on the map do not match who has placed them")
				}
			}
			return possible(s.hasAim(st), "it has no marker left to place")
		},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "Vital Regions", "The region becomes worth 4 SP, and that rival pays 5 SP a turn to anyone else who controls it.",
				"choose a vital region for one of your rivals.")
		},
	}))
	MoveVital.define(moveRule{
		name: "vital @place", verb: "Make vital",
		help: "In setup you choose one vital region for each rival, from five that are fixed for it.",
		filter: func(s *state, st step, among Places) placeFilter {
			v, b := placeFilter{left: among}, s.board
			v.need(b.candidates[0]|b.candidates[1]|b.candidates[2]|b.candidates[3], "It cannot be vital to anyone.")
			v.bar(s.anyoneWith(Vital), "It is already vital.")
			v.bar(b.candidates[st.who], "Your rivals choose your vital regions.")
			v.need(s.heldMarkers(st.who), "You have already placed that power's marker.")
			return v
		},
		describe: func(s *state, _ step, m Move) rules.Choice {
			return noting(s.choice("Make % vital to %", m.At, s.board.candidateOf(m.At)),
				s.board.phrase("Its value becomes % SP; it was %", vitalValue, s.value(m.At)))
		},
		play: func(s *state, st step, m Move) {
			owner := s.board.candidateOf(m.At)
			s.sides[owner].add(Vital, m.At)
			s.sides[owner].markedBy.Add(st.who)
			s.say(ordinary(rules.PiecesChanged), st.who, "% makes % vital to %.", st.who, m.At, owner)
			if s.top().who = st.who.After(1); s.heldMarkers(st.who.After(1)) == 0 {
				s.dealHands()
			}
		},
	})
}

func (s *state) dealHands() {
	*s.top() = step{kind: StepPost}
	for i := range Powers {
		s.sides[i].markedBy = 0
		s.push(step{kind: stepDeal, who: Power(PowerCount - 1 - i), cards: HandLimit})
	}
	s.say(trivial(rules.PiecesChanged), Nobody, "Each power is dealt %.", cards(HandLimit))
}

func definePosting() {
	StepPost.define(setupRule(stepRule{
		name: "post", aims: []MoveKind{MovePost, MovePost + 1},
		check: func(s *state, st, _ step) error {
			return possible(s.spareOperatives(st.who) > 0, "it has no diplomat or agent left to place")
		},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "Diplomat/Agent Set-Up", "Diplomats found factions and agents run operations. In a rival's home either one earns you cards.",
				"place a diplomat or an agent (% left).", s.spareOperatives(st.who))
		},
	}))
	for _, k := range []Piece{Diplomat, Agent} {
		(MovePost + MoveKind(k)).define(moveRule{
			name: "post " + k.id() + " @place", verb: "Place " + k.name(),
			help:   "In setup, put " + k.one() + " in a region or a rival's home, free.",
			filter: func(s *state, st step, among Places) placeFilter { return s.entries(st.who, k, among&^Just(Deploy)) },
			describe: func(s *state, st step, m Move) rules.Choice {
				return noting(s.choice("Place % in %", one(k), m.At), s.entryNotes(st.who, k, m.At)...)
			},
			play: func(s *state, st step, m Move) { s.enter(st.who, k, m.At) },
		})
	}
}

// post places an operative, and passes the draft on.
func (s *state) post(p Power, k Piece, at Place) {
	s.sides[p].add(k, at)
	s.sides[p].refused = [UnitKinds]Places{}
	s.say(ordinary(rules.PiecesChanged), p, "% places % in %.", p, one(k), at)
	s.noteLink(p, k, at)
	if next := p.After(1); s.spareOperatives(next) > 0 {
		s.top().who = next
		return
	}
	s.endPhase()
	*s.top() = step{kind: StepOpening}
}

func (s *state) openingFunds(p Power) int {
	return s.sides[p].points - (startingPoints - openingBudget)
}

// openings applies the limits of Initial Purchases.
func (s *state) openings(p Power, k Piece, among Places) placeFilter {
	v, d := placeFilter{left: among}, &s.sides[p]
	switch k {
	case Military:
		v.need(d.Politics()|Just(p.Home()), "It must start at home, or with a faction or alliance of yours.")
		v.require(s.spareMilitary(p) > 0, "You have no military counter left.")
	case Factory:
		v.need(s.board.regions, onlyRegions)
		v.bar(d.Industry(), "You already have a factory here.")
		v.need(d.Politics(), "You need a faction or an alliance here first.")
		v.require(s.spareFactories(p) > 0, noFactoryCounter)
	default:
		v.need(s.board.regions, onlyRegions)
		v.bar(d.Politics(), "You already have a faction or an alliance here.")
		v.require(s.hasFactionCounter(p) || k == Alliance && s.sparePolitical(p) > 0, "You have no counter left for it.")
	}
	v.require(openingCost(k) <= s.openingFunds(p), "It would take you past the 28 SP that you may spend in setup.")
	return v
}

func defineOpeningPurchases() {
	StepOpening.define(setupRule(stepRule{
		name: "opening", aims: []MoveKind{moveOpen, moveOpen + 1, moveOpen + 2, moveOpen + 3},
		check: func(s *state, st, _ step) error { return possible(!s.played.Has(st.who), "it has finished buying") },
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "Initial Purchases", "Faction 3, alliance 7, factory 3, military 5. Nobody can oppose these, and the richest power plays first.",
				"buy an opening piece (% SP left to spend).", max(0, s.openingFunds(st.who)))
		},
	}))
	for i, k := range openingPieces {
		(moveOpen + MoveKind(i)).define(moveRule{
			name: "start " + k.id() + " @place", verb: "Buy " + k.id(),
			help:   "In setup, place " + k.one() + " unopposed. " + costs(openingCost(k)) + ".",
			filter: func(s *state, st step, among Places) placeFilter { return s.openings(st.who, k, among) },
			describe: func(s *state, st step, m Move) rules.Choice {
				return noting(s.choice("Buy % in %", one(k), m.At), costs(openingCost(k)), s.benefit(st.who, k, m.At))
			},
			play: func(s *state, st step, m Move) {
				s.sides[st.who].points -= openingCost(k)
				s.establish(st.who, k, m.At)
				s.say(ordinary(rules.PiecesChanged), st.who, "% buys % in % for % SP.", st.who, one(k), m.At, openingCost(k))
				s.nextBuyer(st.who)
			},
		})
	}
	moveOpened.define(moveRule{
		name: "pass", role: rules.Pass, describe: labelled("Buy no more", "You keep the rest, and cannot buy again before your turn"),
		play: func(s *state, st step, _ Move) {
			s.played.Add(st.who)
			s.say(trivial(rules.Chosen), st.who, "% buys no more, and keeps % SP.", st.who, s.sides[st.who].points)
			s.nextBuyer(st.who)
		},
	})
}

func (s *state) nextBuyer(last Power) {
	for i := 1; i <= PowerCount; i++ {
		if p := last.After(i); !s.played.Has(p) {
			s.top().who = p
			return
		}
	}
	s.pop()
	s.delegated = 0
	s.beginGameTurn()
}

// Opening returns the piece that a move buys in setup, with its price, if it buys one.
func (m Move) Opening() (k Piece, cost int, buys bool) {
	if m.Kind < moveOpen || m.Kind >= moveOpened {
		return 0, 0, false
	}
	k = openingPieces[m.Kind-moveOpen]
	return k, openingCost(k), true
}
