package newcoldwar

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// ending is the way a game ended.
type ending uint8

const (
	unfinished ending = iota
	byObjectives
	byRegions
	byPoints
)

var endingIDs = []string{"", "objectives", "regions", "points"}

func (s *state) targetRegions(p Power) RegionSet {
	r := s.board.printed[p].regions
	return 1<<r[0] | 1<<r[1] | 1<<r[2]
}

// claimants are the powers with an automatic victory (5.1, 6.1).
func (s *state) claimants() (set PowerSet) {
	for _, p := range Powers {
		if s.automatic(p) && s.regionsHeld(p, s.targetRegions(p)) == 3 || s.powers[p].declared.Len() >= s.toWin() {
			set |= Only(p)
		}
	}
	return set
}

// decide ends the game if anyone has won (5).
func (s *state) decide() {
	contenders, how := Everyone, byPoints
	if s.turn < LastTurn {
		contenders, how = s.claimants(), byObjectives
	}
	for _, p := range s.order() {
		if contenders.Has(p) && (s.winners == 0 || s.rank(p) == s.rank(firstPower(s.winners))) {
			s.winners |= Only(p)
		}
	}
	if s.winners == 0 {
		return
	}
	if s.ending = how; how == byObjectives && s.winners&s.scenario.players == 0 {
		s.ending = byRegions
	}
	if s.log != nil {
		result := s.Result()
		s.tell(endNews, Nobody, "%", result.Headline)
		s.tell(reasonNews, Nobody, "%", result.Reason)
	}
}

func (s *state) Result() rules.Result {
	if s.ending == unfinished {
		return rules.Result{}
	}
	r, say, first := rules.Result{Ending: endingIDs[s.ending]}, s.board.sentence, firstPower(s.winners)
	for p := range s.winners.All() {
		r.Winners = append(r.Winners, s.seat(p))
	}
	r.Headline = say("% wins.", first)
	subject, contenders := "It", s.claimants()
	if len(r.Winners) > 1 {
		r.Headline, subject = say("% share the win.", powerList(s.winners, "and")), "Each"
	}
	switch s.ending {
	case byPoints:
		contenders = Everyone
		r.Reason = say("% has % VP at the end of turn 9, and nobody has more.", subject, s.powers[first].vp)
	case byRegions:
		r.Reason = say("% controls the three regions of its printed bot at the end of turn %.", subject, s.turn)
		if len(r.Winners) == 1 {
			r.Reason = say("Its bot controls % at the end of turn %.", words.List(s.board.voice(acting(first)).areaNames(areas(s.targetRegions(first))), "and"), s.turn)
		}
	default:
		r.Reason = say("% has declared % objectives by the end of turn %.", subject, s.toWin(), s.turn)
		if s.winners&^s.scenario.players != 0 {
			r.Reason = say("Each has met its own condition for victory at the end of turn %.", s.turn)
		}
	}
	for _, p := range s.order() {
		if !contenders.Has(p) || s.winners.Has(p) {
			continue
		}
		switch me, rival := &s.powers[first], &s.powers[p]; {
		case me.vp == rival.vp && me.prestige == rival.prestige:
			r.Reason += say(" The media breaks the tie with %.", p)
		case me.vp == rival.vp:
			r.Reason += say(" Prestige breaks the tie with %.", p)
		case s.ending != byPoints:
			r.Reason += " " + say("% has met its condition too, but with fewer VP.", p)
		}
		break
	}
	return r
}
