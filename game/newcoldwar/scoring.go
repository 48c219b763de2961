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

	checked coterie
	boxes   [4]int8
	leader  power

	regions [maxRegions]regionScore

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
func (s *state) scoreAndNote(p power, vp int8, line *[4]int16) {
	if s.score(p, vp); s.scoredThisTurn() {
		line[p] += int16(vp)
	}
}

func (s *state) closeScoring() {
	if s.scoredThisTurn() {
		for _, p := range powers {
			s.scoring.rest.After[p] = s.powers[p].vp
		}
		s.scoring.rest.Closed = true
	}
}

type regionScore struct {
	countries, modifier [4]int16
	holder              power
	reward              int8
}

func (r *regionScore) gain(p power) int {
	return int(r.countries[p]+r.modifier[p]) + int(r.reward*oneIf(p == r.holder))
}

func (s *state) regionScore(r regionID) regionScore {
	score := regionScore{holder: s.regionHolder(r)}
	for _, p := range powers {
		score.modifier[p] = int16(s.modifier(p, r))
		score.countries[p] = int16(s.regionVP(p, r)) - score.modifier[p]
	}
	if score.holder != nobody {
		score.reward = s.regionReward(score.holder, r)
	}
	return score
}

func (s *state) openScoring(kind scoringKind) {
	s.scoring = scoring{kind: kind, turn: s.turn, leader: nobody}
	for _, p := range powers {
		s.scoring.before[p] = s.powers[p].vp
	}
}

var (
	opMediaMove    = newOp()
	opSecondMove   = newOp()
	opScoreRegions = newOp()

	moveSway  = newMoveKind()
	moveExpel = newMoveKind()
)

// scoringMedia is where the marker counts as standing at a global scoring.
func (s *state) scoringMedia() int8 {
	media := int(s.media)
	for _, p := range powers {
		media += int(s.lastingTotal(opSpinMedia, p) * p.bloc().sign())
	}
	return int8(max(-trackEnd, min(trackEnd, media)))
}

func leadingBloc(media int8) bloc { return bloc(oneIf(media < 0)) }

func (s *state) beginScoring() {
	s.announce(rules.Heading, nobody, "Global scoring")
	s.openScoring(globalScoring)
	s.then(do(opScoreRegions, nobody))
	media := s.scoringMedia()
	if media != s.media {
		s.say("The media marker counts as %.", mediaWords(media))
	}
	if b := leadingBloc(media); media != 0 {
		s.inOrder(b.members(), do(opMediaMove, nobody).with(media*b.sign()))
	}
	s.expire(func(st *step) bool { return st.op == opSpinMedia })
}

// mediaTargets is where a power may gain a position in its own orbit, and where else it may remove a rival.
func (s *state) mediaTargets(st *step) (sway, expel places) {
	p, b := st.side, s.board
	open := s.reach[p].without(s.heldByBloc(p.bloc()))
	sway, expel = open.and(s.orbits[p]), open.and(s.occupied())
	switch {
	case st.op == opSecondMove:
		expel = places{}
	case st.n <= 2:
		sway = sway.and(b.upTo[2])
		expel = expel.and(b.upTo[1]).without(b.geostrategic).without(s.orbitsOf(blue)).without(s.orbitsOf(red))
	case st.n < trackEnd:
		expel = expel.without(b.geostrategic)
	default:
		expel = expel.without(b.regionalPowers)
	}
	return sway, expel.without(sway)
}

// mediaMoveText says what a lead lets each power of the bloc do.
func mediaMoveText(lead int8) string {
	switch {
	case lead <= 2:
		return "gain a position in an own orbit country of stability 1 or 2, or remove the other bloc from a country of stability 1 that is neither geostrategic nor in an orbit"
	case lead < trackEnd:
		return "gain a position in an own orbit country, or remove the other bloc from a non-geostrategic country"
	}
	return "gain two positions in own orbit countries, or remove the other bloc from any country but a regional power"
}

func scoreRegions(s *state, _ step) {
	for i := range s.board.regions {
		r := regionID(i)
		score := s.regionScore(r)
		s.scoring.regions[r] = score
		for _, p := range powers {
			s.addVP(p, score.gain(p))
		}
		if s.log == nil {
			continue
		}
		s.say("In %: US %, EU %, China %, Russia %.", r, s.regionVP(us, r), s.regionVP(eu, r), s.regionVP(china, r), s.regionVP(russia, r))
		if score.holder != nobody {
			s.tell(score.holder, "% controls it, for % VP more.", score.holder, score.reward)
		}
	}
	s.scoring.finished = true
	s.say("The scores are now US %, EU %, China %, Russia %.", s.powers[us].vp, s.powers[eu].vp, s.powers[china].vp, s.powers[russia].vp)
}

func init() {
	opScoreRegions.define(stepRule{name: "score-regions", sideless: true, afterDone: true, run: scoreRegions,
		fits: func(s *state, _ *step) bool { return s.scoring.kind == globalScoring }})

	rule := stepRule{
		name: "media-move", args: tally, printed: (*state).printedMediaMove,
		open: func(s *state, st *step) bool {
			sway, expel := s.mediaTargets(st)
			return sway.or(expel).any()
		},
		moves: func(s *state, st *step, buf []rules.Move) []rules.Move {
			sway, expel := s.mediaTargets(st)
			return append(moveExpel.offer(moveSway.offer(buf, sway), expel), movePass.plain())
		},
		prompt: func(s *state, st *step) rules.Prompt {
			p := hinted(s.ask(st, "4.3.2.5", "use your bloc's lead in the media before the scoring."), "You may "+mediaMoveText(st.n)+".")
			if st.op == opSecondMove {
				p = s.ask(st, "4.3.2.5", "gain a second position in a country of your orbit.")
			}
			p.Kind = "media-move"
			return p
		},
		whyNot: aboutPlace(func(s *state, st *step, _ string, c place) string {
			if why := s.outOfReach(st.side, c, s.reach[st.side]); why != "" {
				return why
			} else if s.heldByBloc(st.side.bloc()).has(c) {
				return "Your own bloc holds it."
			} else if st.op == opSecondMove {
				return "It is not in your orbit."
			}
			return "This lead lets you " + mediaMoveText(st.n) + "."
		}),
	}
	opMediaMove.define(rule)
	rule.name, rule.args = "second-media-move", 0
	opSecondMove.define(rule)

	play := func(s *state, st *step, m move) {
		p, again := st.side, m.kind == moveSway && st.n >= trackEnd
		s.pop()
		s.tell(p, "% uses the media in %.", p, m.place())
		if s.gainPosition(p, m.place()); again {
			s.then(do(opSecondMove, p))
		}
	}
	describe := func(s *state, st *step, m move) rules.Choice {
		c := m.place()
		if holder := s.holder(c); holder != nobody {
			return detailed(s.label("Remove % from %", holder, c), s.consequences(c, nobody)...)
		}
		return detailed(s.label("Take control of %", c), s.consequences(c, st.side)...)
	}
	moveSway.define(moveRule{word: "sway", target: rules.Place, verb: "Gain a position", confirms: true, play: play, describe: describe})
	moveExpel.define(moveRule{word: "expel", target: rules.Place, verb: "Remove control", confirms: true, play: play, describe: describe})
}
