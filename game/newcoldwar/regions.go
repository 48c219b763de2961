package newcoldwar

import (
	"strings"

	"brinkmanship/engine/words"
)

// Control of regions and subregions (2.1.2, 2.1.3).

func (s *state) countriesIn(p Power, r RegionID) int {
	return s.powers[p].held.And(s.board.regions[r].members).Len()
}

func (s *state) modifier(p Power, r RegionID) int {
	return int(s.powers[p].modifiers[r]) + int(s.lastingModifiers[p][r])
}

// regionVP is what the power's countries and modifiers count for in a region (4.4.2).
func (s *state) regionVP(p Power, r RegionID) int {
	held := s.powers[p].held.And(s.board.regions[r].members)
	return held.Len() + held.And(s.board.geostrategic).Len() + held.And(s.board.regionalPowers).Len() +
		held.And(s.orbitsOf(p.Bloc().Other())).Len() + s.modifier(p, r)
}

// margin is the power's lead in a region over its best rival.
func (s *state) margin(p Power, r RegionID) int {
	return s.regionVP(p, r) - max(s.regionVP(p^1, r), s.regionVP(p^2, r), s.regionVP(p^3, r))
}

func (s *state) controls(p Power, r RegionID) bool {
	return s.countriesIn(p, r) >= int(s.board.regions[r].Minimum) && s.margin(p, r) > 0
}

// reinforced is the hold that lets a printed bot move on to its next region (6.2.1.2).
func (s *state) reinforced(p Power, r RegionID) bool {
	return s.countriesIn(p, r) > int(s.board.regions[r].Minimum) && s.margin(p, r) >= 2
}

func (s *state) regionHolder(r RegionID) Power {
	for _, p := range Powers {
		if s.controls(p, r) {
			return p
		}
	}
	return Nobody
}

func (s *state) regionsHeld(p Power, among RegionSet) (n int) {
	for r := range among.All() {
		n += int(oneIf(s.controls(p, r)))
	}
	return n
}

// regionReward is doubled in a printed bot's second region from intermediate, and in its first at expert (6.2.1.1).
func (s *state) regionReward(p Power, r RegionID) int8 {
	reward, targets := s.board.regions[r].reward[p], s.board.printed[p].regions
	if s.automatic(p) && (r == targets[1] && s.level >= intermediate || r == targets[0] && s.level == expert) {
		return 2 * reward
	}
	return reward
}

// shortfall is what the power lacks for control of a region.
func (s *state) shortfall(p Power, r RegionID) (countries, vp int) {
	return max(0, int(s.board.regions[r].Minimum)-s.countriesIn(p, r)), max(0, 1-s.margin(p, r))
}

// missing is the shortfall in words, or "" if there is none.
func (s *state) missing(p Power, r RegionID) string {
	if !s.possibleRegions(p).Has(r) {
		return "Closed for good"
	}
	var needs []string
	if !s.openRegions(p).Has(r) {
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

var stepSubregions = stepRules.Reserve()

func init() {
	// Objectives are declared next, in the order that these rewards leave.
	stepSubregions.define(stepRule{name: "subregions", sideless: true, afterDone: true, run: func(s *state, _ step) {
		for i := range s.board.subregions {
			sub := &s.board.subregions[i]
			if p := s.holder(sub.members.First()); s.claimed[i] == Nobody && p != Nobody && !sub.members.Without(s.powers[p].held).Any() {
				s.claimed[i] = p
				s.tell(rewardNews, p, "% is the first to hold all of %.", p, sub.Name)
				s.scoreAndNote(p, sub.reward[p], &s.scoring.rest.Subregions)
			}
		}
		s.inOrder(s.scenario.players, do(stepDeclare, Nobody))
	}})
}
