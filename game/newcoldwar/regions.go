package newcoldwar

import (
	"strings"

	"brinkmanship/engine/words"
)

// Control of regions and subregions (2.1.2, 2.1.3).

func (s *state) countriesIn(p power, r regionID) int {
	return s.powers[p].held.and(s.board.regions[r].members).count()
}

func (s *state) modifier(p power, r regionID) int {
	return int(s.powers[p].modifiers[r]) + int(s.lastingModifiers[p][r])
}

// regionVP is what the power's countries and modifiers count for in a region (4.4.2).
func (s *state) regionVP(p power, r regionID) int {
	held := s.powers[p].held.and(s.board.regions[r].members)
	return held.count() + held.and(s.board.geostrategic).count() + held.and(s.board.regionalPowers).count() +
		held.and(s.orbitsOf(p.bloc().other())).count() + s.modifier(p, r)
}

// margin is the power's lead in a region over its best rival.
func (s *state) margin(p power, r regionID) int {
	return s.regionVP(p, r) - max(s.regionVP(p^1, r), s.regionVP(p^2, r), s.regionVP(p^3, r))
}

func (s *state) controls(p power, r regionID) bool {
	return s.countriesIn(p, r) >= int(s.board.regions[r].Minimum) && s.margin(p, r) > 0
}

// reinforced is the hold that lets a printed bot move on to its next region (6.2.1.2).
func (s *state) reinforced(p power, r regionID) bool {
	return s.countriesIn(p, r) > int(s.board.regions[r].Minimum) && s.margin(p, r) >= 2
}

func (s *state) regionHolder(r regionID) power {
	for _, p := range powers {
		if s.controls(p, r) {
			return p
		}
	}
	return nobody
}

func (s *state) regionsHeld(p power, among regions) (n int) {
	for r := range among.all() {
		n += int(oneIf(s.controls(p, r)))
	}
	return n
}

// regionReward is doubled in a printed bot's second region from intermediate, and in its first at expert (6.2.1.1).
func (s *state) regionReward(p power, r regionID) int8 {
	reward, targets := s.board.regions[r].reward[p], s.board.printed[p].regions
	if s.automatic(p) && (r == targets[1] && s.level >= intermediate || r == targets[0] && s.level == expert) {
		return 2 * reward
	}
	return reward
}

// shortfall is what the power lacks for control of a region.
func (s *state) shortfall(p power, r regionID) (countries, vp int) {
	return max(0, int(s.board.regions[r].Minimum)-s.countriesIn(p, r)), max(0, 1-s.margin(p, r))
}

// missing is the shortfall in words, or "" if there is none.
func (s *state) missing(p power, r regionID) string {
	if !s.possibleRegions(p).has(r) {
		return "Closed for good"
	}
	var needs []string
	if !s.openRegions(p).has(r) {
		needs = append(needs, "access")
	}
	countries, vp := s.shortfall(p, r)
	if countries > 0 {
		needs = append(needs, words.Count(countries, "more country"))
	}
	if vp > countries {
		needs = append(needs, number(vp)+" more VP")
	}
	if len(needs) == 0 {
		return ""
	}
	return strings.Join([]string{"Needs", words.List(needs, "and")}, " ")
}

var opSubregions = newOp()

func init() {
	// Objectives are declared next, in the order that these rewards leave.
	opSubregions.define(stepRule{name: "subregions", sideless: true, afterDone: true, run: func(s *state, _ step) {
		for i := range s.board.subregions {
			sub := &s.board.subregions[i]
			if p := s.holder(sub.members.first()); s.claimed[i] == nobody && p != nobody && !sub.members.without(s.powers[p].held).any() {
				s.claimed[i] = p
				s.tell(p, "% is the first to hold all of %.", p, sub.Name)
				s.scoreAndNote(p, sub.reward[p], &s.scoring.rest.Subregions)
			}
		}
		s.inOrder(s.scenario.players, do(opDeclare, nobody))
	}})
}
