package newcoldwar

import "brinkmanship/engine/rules"

// The global scoring, and the media moves before it (4.4.2, 4.3.2.5).

type scoringKind uint8

const (
	noScoring scoringKind = iota
	prestigeCheck
	globalScoring
)

var scoringIDs = []string{"", "prestige", "global"}

// scoring is the record of the latest check or global scoring, for the table to show.
type scoring struct {
	kind     scoringKind
	turn     int8
	before   [4]int16
	finished bool

	checked PowerSet
	boxes   [4]int8
	leader  Power

	regions [MaxRegions]regionScore

	rest restOfTurn
}

// restOfTurn is what followed a scoring before its turn ended.
type restOfTurn struct {
	Subregions [4]int16 `json:"subregions,omitzero"`
	Objectives [4]int16 `json:"objectives,omitzero"`
	// After is the scores at the end of the turn, once Closed is set.
	After  [4]int16 `json:"after,omitzero"`
	Closed bool     `json:"closed,omitempty"`
}

// scoredThisTurn reports whether the record is of the turn that is ending.
func (s *state) scoredThisTurn() bool { return s.scoring.kind != noScoring && s.scoring.turn == s.turn }

// scoreAndNote gives a power VP, and counts them in a line of this turn's scoring, if there is one.
func (s *state) scoreAndNote(p Power, vp int8, line *[4]int16) {
	if s.score(p, vp); s.scoredThisTurn() {
		line[p] += int16(vp)
	}
}

func (s *state) closeScoring() {
	if s.scoredThisTurn() {
		for _, p := range Powers {
			s.scoring.rest.After[p] = s.powers[p].vp
		}
		s.scoring.rest.Closed = true
	}
}

type regionScore struct {
	countries, modifier [4]int16
	holder              Power
	reward              int8
}

func (r *regionScore) gain(p Power) int {
	return int(r.countries[p]+r.modifier[p]) + int(r.reward*oneIf(p == r.holder))
}

func (s *state) regionScore(r RegionID) regionScore {
	score := regionScore{holder: s.regionHolder(r)}
	for _, p := range Powers {
		score.modifier[p] = int16(s.modifier(p, r))
		score.countries[p] = int16(s.regionVP(p, r)) - score.modifier[p]
	}
	if score.holder != Nobody {
		score.reward = s.regionReward(score.holder, r)
	}
	return score
}

func (s *state) openScoring(kind scoringKind) {
	s.scoring = scoring{kind: kind, turn: s.turn, leader: Nobody}
	for _, p := range Powers {
		s.scoring.before[p] = s.powers[p].vp
	}
}

var (
	stepMediaMove    = stepRules.Reserve()
	stepSecondMove   = stepRules.Reserve()
	stepScoreRegions = stepRules.Reserve()
)

// scoringMedia is where the marker counts as standing at a global scoring.
func (s *state) scoringMedia() int8 {
	media := int(s.media)
	for _, p := range Powers {
		media += int(s.lastingTotal(stepSpinMedia, p) * p.Bloc().Sign())
	}
	return int8(max(-TrackEnd, min(TrackEnd, media)))
}

func leadingBloc(media int8) Bloc { return Bloc(oneIf(media < 0)) }

func (s *state) beginScoring() {
	s.tell(reckoningNews, Nobody, "Global scoring")
	s.openScoring(globalScoring)
	s.then(do(stepScoreRegions, Nobody))
	media := s.scoringMedia()
	if media != s.media {
		s.tell(trackNews, Nobody, "The media marker counts as %.", mediaWords(media))
	}
	if b := leadingBloc(media); media != 0 {
		s.inOrder(b.members(), do(stepMediaMove, Nobody).with(media*b.Sign()))
	}
	s.expire(func(st *step) bool { return st.kind == stepSpinMedia })
}

// mediaTargets is where a power may gain a position in its own orbit, and where else it may remove a rival.
func (s *state) mediaTargets(st *step) (sway, expel PlaceSet) {
	p, b := st.side, s.board
	open := s.reach[p].Without(s.heldByBloc(p.Bloc()))
	sway, expel = open.And(s.orbits[p]), open.And(s.occupied())
	switch {
	case st.kind == stepSecondMove:
		expel = PlaceSet{}
	case st.mediaLead() <= 2:
		sway = sway.And(b.upTo[2])
		expel = expel.And(b.upTo[1]).Without(b.geostrategic).Without(s.orbitsOf(Blue)).Without(s.orbitsOf(Red))
	case st.mediaLead() < TrackEnd:
		expel = expel.Without(b.geostrategic)
	default:
		expel = expel.Without(b.regionalPowers)
	}
	return sway, expel.Without(sway)
}

// mediaMoveText says what a lead lets each power of the bloc do.
func mediaMoveText(lead int8) string {
	switch {
	case lead <= 2:
		return "gain a position in an own orbit country of stability 1 or 2, or remove the other bloc from a country of stability 1 that is neither geostrategic nor in an orbit"
	case lead < TrackEnd:
		return "gain a position in an own orbit country, or remove the other bloc from a non-geostrategic country"
	}
	return "gain two positions in own orbit countries, or remove the other bloc from any country but a regional power"
}

func scoreRegions(s *state, _ step) {
	for i := range s.board.regions {
		r := RegionID(i)
		score := s.regionScore(r)
		s.scoring.regions[r] = score
		for _, p := range Powers {
			s.addVP(p, score.gain(p))
		}
		if s.log == nil {
			continue
		}
		s.tell(scoreNews, Nobody, "In %: US %, EU %, China %, Russia %.", r, s.regionVP(US, r), s.regionVP(EU, r), s.regionVP(China, r), s.regionVP(Russia, r))
		if score.holder != Nobody {
			s.tell(rewardNews, score.holder, "% controls %, for % VP more.", score.holder, r, score.reward)
		}
	}
	s.scoring.finished = true
	s.tell(objectiveNews, Nobody, "After the global scoring: US %, EU %, China %, Russia %.", s.powers[US].vp, s.powers[EU].vp, s.powers[China].vp, s.powers[Russia].vp)
}

func init() {
	stepScoreRegions.define(stepRule{name: "score-regions", sideless: true, afterDone: true, run: scoreRegions,
		fits: func(s *state, _ *step) bool { return s.scoring.kind == globalScoring }})

	rule := stepRule{
		name: "media-move", args: tally, printed: (*state).printedMediaMove,
		open: func(s *state, st *step) bool {
			sway, expel := s.mediaTargets(st)
			return sway.Or(expel).Any()
		},
		moves: func(s *state, st *step, buf []rules.Move) []rules.Move {
			sway, expel := s.mediaTargets(st)
			return append(moveExpel.offer(moveSway.offer(buf, sway), expel), MovePass.Plain())
		},
		prompt: func(s *state, st *step) rules.Prompt {
			p := hinted(s.ask(st, "4.3.2.5", "use your bloc's lead in the media before the scoring."), "You may "+mediaMoveText(st.mediaLead())+".")
			if st.kind == stepSecondMove {
				p = s.ask(st, "4.3.2.5", "gain a second position in a country of your orbit.")
			}
			p.Kind = "media-move"
			return p
		},
		whyNot: aboutPlace(func(s *state, st *step, _ string, c Place) string {
			if why := s.outOfReach(st.side, c, s.reach[st.side]); why != "" {
				return why
			} else if s.heldByBloc(st.side.Bloc()).Has(c) {
				return "Your own bloc holds it."
			} else if st.kind == stepSecondMove {
				return "It is not in your orbit."
			}
			return "This lead lets you " + mediaMoveText(st.mediaLead()) + "."
		}),
	}
	stepMediaMove.define(rule)
	rule.name, rule.args = "second-media-move", 0
	stepSecondMove.define(rule)

	play := func(s *state, st *step, m Move) {
		p, again := st.side, m.Kind == moveSway && st.mediaLead() >= TrackEnd
		s.pop()
		s.tell(choiceNews, p, "% uses the media in %.", p, m.Place())
		if s.gainPosition(p, m.Place()); again {
			s.then(do(stepSecondMove, p))
		}
	}
	describe := func(s *state, st *step, m Move) rules.Choice {
		c := m.Place()
		if holder := s.holder(c); holder != Nobody {
			return detailed(s.label("Remove % from %", holder, c), s.consequences(c, Nobody)...)
		}
		return detailed(s.label("Take control of %", c), s.consequences(c, st.side)...)
	}
	moveSway.define(moveRule{word: "sway", target: rules.Place, verb: "Gain a position", confirms: true, play: play, describe: describe})
	moveExpel.define(moveRule{word: "expel", target: rules.Place, verb: "Remove control", confirms: true, play: play, describe: describe})
}
