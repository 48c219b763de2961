package coldwar

import (
	"errors"

	"brinkmanship/engine/rules"
)

// The figures of Setting Up.
const (
	startingPoints = 40
	openingBudget  = 28
	vitalMarkers   = powerCount - 1
)

// openingPieces are those sold before the first turn, each for its strength.
var openingPieces = [...]piece{faction, alliance, factory, military}

func openingCost(k piece) int { return pieceFacts[k].strength }

var (
	opVital   = newOp()
	opPost    = newOp()
	opOpening = newOp()

	moveVital    = newMoveKind()
	movePost     = newMoveKinds(2)
	moveOpen     = newMoveKinds(len(openingPieces))
	moveOpened   = newMoveKind()
	moveDelegate = newMoveKind()
)

// setupRule completes the rule of one of the three drafts.
func setupRule(r stepRule) stepRule {
	r.phase, r.fields = "setup", hasWho
	r.moves = func(s *state, st step, buf []rules.Move) []rules.Move {
		if !s.delegated.has(st.who) {
			buf = append(buf, moveDelegate.plain())
		}
		if buf = offerAims(s, st, buf); st.op == opOpening {
			buf = append(buf, moveOpened.plain())
		}
		return buf
	}
	r.routine = func(s *state, st step, _ rules.Orders) (move, bool) {
		if s.delegated.has(st.who) {
			return s.advice(), true
		}
		return move{kind: moveOpened}, st.op == opOpening && !s.hasAim(st)
	}
	return r
}

// hasAim reports whether any of a step's aimed moves has a target.
func (s *state) hasAim(st step) bool {
	for _, k := range st.op.rule().aims {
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
		play:     func(s *state, st step, _ move) { s.delegated.add(st.who) },
	})
	defineVitalDraft()
	definePosting()
	defineOpeningPurchases()
}

// heldMarkers is where a power could put the vital markers that it has yet to place.
// It starts with one of each rival's.
func (s *state) heldMarkers(p power) (regions places) {
	for _, rival := range p.rivals() {
		if !s.sides[rival].markedBy.has(p) {
			regions |= s.board.candidates[rival]
		}
	}
	return regions
}

// candidateOf is the power to which a region could be vital.
func (b *board) candidateOf(at place) power {
	for _, p := range powers {
		if b.candidates[p].has(at) {
			return p
		}
	}
	return nobody
}

func defineVitalDraft() {
	opVital.define(setupRule(stepRule{
		name: "vital", aims: []moveKind{moveVital},
		check: func(s *state, st, _ step) error {
			for _, p := range powers {
				if d := &s.sides[p]; d.markedBy.has(p) || d.markedBy.count() != d.in[vital].count() {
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
	moveVital.define(moveRule{
		name: "vital @place", verb: "Make vital",
		help: "In setup you choose one vital region for each rival, from five that are fixed for it.",
		sift: func(s *state, st step, among places) sieve {
			v, b := sieve{left: among}, s.board
			v.need(b.candidates[0]|b.candidates[1]|b.candidates[2]|b.candidates[3], "It cannot be vital to anyone.")
			v.bar(s.anyoneWith(vital), "It is already vital.")
			v.bar(b.candidates[st.who], "Your rivals choose your vital regions.")
			v.need(s.heldMarkers(st.who), "You have already placed that power's marker.")
			return v
		},
		describe: func(s *state, _ step, m move) rules.Choice {
			return noting(s.choice("Make % vital to %", m.at, s.board.candidateOf(m.at)),
				s.board.phrase("Its value becomes % SP; it was %", vitalValue, s.value(m.at)))
		},
		play: func(s *state, st step, m move) {
			owner := s.board.candidateOf(m.at)
			s.sides[owner].add(vital, m.at)
			s.sides[owner].markedBy.add(st.who)
			s.say(st.who, "% makes % vital to %.", st.who, m.at, owner)
			if s.top().who = st.who.after(1); s.heldMarkers(st.who.after(1)) == 0 {
				s.dealHands()
			}
		},
	})
}

func (s *state) dealHands() {
	*s.top() = step{op: opPost}
	for i := range powers {
		s.sides[i].markedBy = 0
		s.then(step{op: opDeal, who: power(powerCount - 1 - i), n: handLimit})
	}
	s.say(nobody, "Each power is dealt %.", cards(handLimit))
}

func definePosting() {
	opPost.define(setupRule(stepRule{
		name: "post", aims: []moveKind{movePost, movePost + 1},
		check: func(s *state, st, _ step) error {
			return possible(s.spareOperatives(st.who) > 0, "it has no diplomat or agent left to place")
		},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "Diplomat/Agent Set-Up", "Diplomats found factions and agents run operations. In a rival's home either one earns you cards.",
				"place a diplomat or an agent (% left).", s.spareOperatives(st.who))
		},
	}))
	for _, k := range []piece{diplomat, agent} {
		(movePost + moveKind(k)).define(moveRule{
			name: "post " + k.id() + " @place", verb: "Place " + k.name(),
			help: "In setup, put " + k.one() + " in a region or a rival's home, free.",
			sift: func(s *state, st step, among places) sieve { return s.entries(st.who, k, among&^just(deployBox)) },
			describe: func(s *state, st step, m move) rules.Choice {
				return noting(s.choice("Place % in %", one(k), m.at), s.entryNotes(st.who, k, m.at)...)
			},
			play: func(s *state, st step, m move) { s.enter(st.who, k, m.at) },
		})
	}
}

// post places an operative, and passes the draft on.
func (s *state) post(p power, k piece, at place) {
	s.sides[p].add(k, at)
	s.say(p, "% places % in %.", p, one(k), at)
	s.noteLink(p, k, at)
	if next := p.after(1); s.spareOperatives(next) > 0 {
		s.top().who = next
		return
	}
	s.endPhase()
	*s.top() = step{op: opOpening}
}

func (s *state) openingFunds(p power) int {
	return s.sides[p].points - (startingPoints - openingBudget)
}

// openings applies the limits of Initial Purchases.
func (s *state) openings(p power, k piece, among places) sieve {
	v, d := sieve{left: among}, &s.sides[p]
	switch k {
	case military:
		v.need(d.politics()|just(p.home()), "It must start at home, or with a faction or alliance of yours.")
		v.require(s.spareMilitary(p) > 0, "You have no military counter left.")
	case factory:
		v.need(s.board.regions, onlyRegions)
		v.bar(d.industry(), "You already have a factory here.")
		v.need(d.politics(), "You need a faction or an alliance here first.")
		v.require(s.spareFactories(p) > 0, noFactoryCounter)
	default:
		v.need(s.board.regions, onlyRegions)
		v.bar(d.politics(), "You already have a faction or an alliance here.")
		v.require(s.hasFactionCounter(p) || k == alliance && s.sparePolitical(p) > 0, "You have no counter left for it.")
	}
	v.require(openingCost(k) <= s.openingFunds(p), "It would take you past the 28 SP that you may spend in setup.")
	return v
}

func defineOpeningPurchases() {
	opOpening.define(setupRule(stepRule{
		name: "opening", aims: []moveKind{moveOpen, moveOpen + 1, moveOpen + 2, moveOpen + 3},
		check: func(s *state, st, _ step) error { return possible(!s.played.has(st.who), "it has finished buying") },
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "Initial Purchases", "Faction 3, alliance 7, factory 3, military 5. Nobody can oppose these, and the richest power plays first.",
				"buy an opening piece (% SP left to spend).", max(0, s.openingFunds(st.who)))
		},
	}))
	for i, k := range openingPieces {
		(moveOpen + moveKind(i)).define(moveRule{
			name: "start " + k.id() + " @place", verb: "Buy " + k.id(),
			help: "In setup, place " + k.one() + " unopposed. " + costs(openingCost(k)) + ".",
			sift: func(s *state, st step, among places) sieve { return s.openings(st.who, k, among) },
			describe: func(s *state, st step, m move) rules.Choice {
				return noting(s.choice("Buy % in %", one(k), m.at), costs(openingCost(k)), s.benefit(st.who, k, m.at))
			},
			play: func(s *state, st step, m move) {
				s.sides[st.who].points -= openingCost(k)
				s.establish(st.who, k, m.at)
				s.say(st.who, "% buys % in % for % SP.", st.who, one(k), m.at, openingCost(k))
				s.nextBuyer(st.who)
			},
		})
	}
	moveOpened.define(moveRule{
		name: "pass", role: rules.Pass, describe: labelled("Buy no more", "You keep the rest, and cannot buy again before your turn"),
		play: func(s *state, st step, _ move) {
			s.played.add(st.who)
			s.say(st.who, "% buys no more, and keeps % SP.", st.who, s.sides[st.who].points)
			s.nextBuyer(st.who)
		},
	})
}

func (s *state) nextBuyer(last power) {
	for i := 1; i <= powerCount; i++ {
		if p := last.after(i); !s.played.has(p) {
			s.top().who = p
			return
		}
	}
	s.pop()
	s.delegated = 0
	s.beginGameTurn()
}
