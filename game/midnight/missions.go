package midnight

import (
	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

// mission is something that a spy can do to its own country or a neighbour (3.1).
type mission uint8

const (
	subvert mission = iota
	counter
	suppress
	steal
	secure
	agitate
	missionCount
)

var missionRules = [missionCount]struct {
	id, verb string
	// label and name take the target.
	label, name, effect string
	only                Power
}{
	subvert:  {"subvert", "Stir unrest", "Stir unrest in %", "subversion in %", "Each success adds 1 unrest", Neither},
	counter:  {"counter", "Catch spies", "Hunt enemy spies in %", "counterintelligence in %", "Each success removes an enemy spy", Neither},
	suppress: {"suppress", "Suppress", "Suppress unrest in %", "suppression in %", "Each success removes 1 unrest", USSR},
	steal:    {"steal", "Steal", "Steal technology in %", "technology theft in %", "Each success takes a secret: 2 cubes toward US technology, or 1 in Industry or Farming", USSR},
	secure:   {"secure", "Secure", "Secure secrets in %", "security work in %", "Each success removes a secret", USA},
	agitate:  {"agitate", "Push reform", "Push for reform in %", "pressure for reform in %", "Each success adds a reform cube", USA},
}

// opMission has the spy's country as its place; opMissionRolled has the target, and the mission as its subject.
var (
	opMission       = newStepKind()
	opMissionRolled = newStepKind()
	missionMoves    = [missionCount]moveKind{newMoveKind(), newMoveKind(), newMoveKind(), newMoveKind(), newMoveKind(), newMoveKind()}
)

// missionBar says why a spy in one country cannot take a mission to another within its reach.
func (s *state) missionBar(m mission, p Power, from, c Place) string {
	l := s.at(c)
	switch m {
	case subvert:
		if c == s.home(p) {
			return "You cannot stir unrest in your own homeland."
		}
		return unless(s.unrestRoom(c) > 0, "No unrest can be placed during a civil war.")
	case counter:
		return unless(l.Agents(p.Enemy()) > 0, "No enemy spy is there.")
	case suppress:
		return unless(l.Government == Communist && l.Unrest > 0, "It must be communist and have an unrest marker.")
	case steal, secure:
		return unless(l.Secrets > 0, "No secret is there.")
	}
	return unless(c == s.home(USSR) && from == c, "Only a spy inside the USSR can push for reform.")
}

func (m mission) openTo(p Power) bool { return missionRules[m].only != p.Enemy() }

func (s *state) spyReach(from Place) Places { return s.neighbours(from) | bitset.Just64(from) }

func (s *state) missionTargets(m mission, p Power, from Place) Places {
	if !m.openTo(p) {
		return 0
	}
	return where(s.spyReach(from), func(c Place) bool { return s.missionBar(m, p, from, c) == "" })
}

func (s *state) hasMission(p Power, from Place) bool {
	for m := range missionCount {
		for rest := s.spyReach(from); rest != 0 && m.openTo(p); rest &= rest - 1 {
			if s.missionBar(m, p, from, rest.First()) == "" {
				return true
			}
		}
	}
	return s.canBlockTrade(p)
}

// missionNeed is the face on which each of a mission's dice succeeds.
func (s *state) missionNeed(m mission, p Power, c Place, why *reasons) int8 {
	l := s.at(c)
	need := 6 - oneIf(m == suppress || m == secure)
	switch m {
	case subvert:
		need -= why.add(oneIf(l.TotalUnrest() > 0 && s.poor(c)), "unrest in a country worth 0 or 1")
	case steal:
		need -= why.add(oneIf(l.TotalUnrest() > 0), "unrest there")
	case counter:
		need -= why.add(oneIf(l.Agents(p.Enemy()) > 1), "several enemy spies")
		need -= why.add(oneIf(p == USSR), "Soviet counterintelligence")
	}
	if m == counter || m == secure {
		for marker := range s.markersOn(c).All() {
			need -= why.add(s.board.Marker[marker].Guard[p], s.board.Marker[marker].Name)
		}
	}
	return need
}

// SpyDice is two in the spy's own country and one next door.
func SpyDice(from, c Place) int8 { return 1 + oneIf(from == c) }

func (s *state) readMission(st step) {
	m, p, c := st.mission(), st.side, st.place()
	hits := s.hits(st)
	if s.log != nil {
		result := "succeeds"
		if hits == 0 {
			result = s.board.phrase("fails, needing %", s.missionNeed(m, p, c, nil))
		}
		s.say(rules.Rolled, rules.Ordinary, "% "+missionRules[m].name+" % %.", p.whose(), c, s.dice, result)
	}
	switch m {
	case subvert:
		s.addUnrest(c, hits)
		s.then(do(opCoups, Neither).with(6))
	case counter:
		s.catchSpies(p.Enemy(), c, hits)
	case suppress:
		s.removeUnrest(c, hits)
	case steal:
		for range -s.changeSecrets(c, -hits) {
			s.then(windfall(p, stolen))
		}
	case secure:
		s.changeSecrets(c, -hits)
	case agitate:
		s.addReformCubes(hits)
	}
}

func (m mission) moveRule() moveRule {
	rule := missionRules[m]
	return moveRule{
		word: rule.id, verb: rule.verb,
		bar: func(s *state, st step, c Place) string {
			if !s.spyReach(st.place()).Has(c) {
				return "A spy reaches only its own country and its neighbours."
			}
			return s.missionBar(m, st.side, st.place(), c)
		},
		play: func(s *state, st step, mv move) {
			s.pop()
			s.roll(SpyDice(st.place(), mv.place()), doAt(opMissionRolled, st.side, mv.place()).about(uint8(m)))
		},
		describe: func(s *state, st step, mv move) rules.Choice {
			c := mv.place()
			var why reasons
			need := s.missionNeed(m, st.side, c, &why)
			outcome := []string{rule.effect}
			if m == subvert {
				outcome = append(outcome, s.coupWarning(c, 1)...)
			}
			return s.odds(s.label(rule.label, c), need, SpyDice(st.place(), c), why, outcome...)
		},
	}
}

func init() {
	ids := make([]string, missionCount)
	for m := range missionCount {
		ids[m] = missionRules[m].id
		missionMoves[m].define(m.moveRule())
	}
	opMission.define(stepRule{
		name: "mission", fields: []field{sideField, placeField},
		open: func(s *state, st step) bool { return s.hasMission(st.side, st.place()) },
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			if s.missionOwedToCrisis() {
				return append(buf, missionMoves[suppress].of(uint8(st.place())))
			}
			for m := range missionCount {
				buf = missionMoves[m].offer(buf, s.missionTargets(m, st.side, st.place()))
			}
			if s.canBlockTrade(st.side) {
				buf = append(buf, moveBlockTrade.plain())
			}
			return buf
		},
		prompt: func(s *state, st step) rules.Prompt {
			p := s.ask(st, "3.1", "choose a mission for your spy in %.", st.place())
			p.Hint = "It rolls two dice in its own country and one in a neighbour."
			return p
		},
	})
	opMissionRolled.define(stepRule{
		name: "mission-rolled", fields: []field{sideField, placeField, oneOf("mission", ids)}, run: (*state).readMission,
		reading: &reading{
			purpose: func(s *state, st step) string { return s.board.phrase(missionRules[st.mission()].name, st.place()) },
			need:    func(s *state, st step) int8 { return s.missionNeed(st.mission(), st.side, st.place(), nil) },
		},
	})
}
