package coldwar

import "brinkmanship/engine/rules"

// The powers of control are used in the action phase, wherever a power rules, and
// in the region that it has won in a power vacuum. No card can oppose them.

const (
	notRuler        = "You need political or military control here."
	noRivalIndustry = "No rival has a factory or economic control here."
	loweredAlready  = "A marker can be degraded this way only once in a phase."
)

var (
	moveExpel       = newMoveKind()
	moveDegrade     = newMoveKind()
	moveExpropriate = newMoveKind()
)

// grip is where the step's power may use them.
func (s *state) grip(st step, among, also places) sieve {
	v := sieve{left: among}
	if st.op == opSeize {
		v.need(just(s.auction.at), "The power vacuum is not here.")
	} else {
		v.need(s.sides[st.who].rules()|also, notRuler)
	}
	return v
}

var (
	expelledInPhase   = []piece{diplomat}
	expelledInSeizure = []piece{diplomat, military}
	degradedInPhase   = []piece{faction, alliance, factory, economicControl}
)

// subjects lists the pieces that can be expelled and those that can be degraded one at a time.
func subjects(st step) (expelled, degraded []piece) {
	if st.op == opSeize {
		return expelledInSeizure, industryPieces
	}
	return expelledInPhase, degradedInPhase
}

func (s *state) expulsions(st step, among places) sieve {
	v, found := s.grip(st, among, just(st.who.home())), places(0)
	expelled, _ := subjects(st)
	for _, k := range expelled {
		found |= s.rivalsWith(st.who, k)
	}
	v.need(found, "No rival has a piece here that can be expelled.")
	return v
}

func (s *state) degradations(st step, among places) sieve {
	v := s.grip(st, among, 0)
	var found, fresh places
	_, degraded := subjects(st)
	for _, rival := range st.who.rivals() {
		for _, k := range degraded {
			found, fresh = found|s.sides[rival].in[k], fresh|s.unlowered(rival, k)
		}
	}
	v.need(found, "No rival has a marker here that can be degraded.")
	v.need(fresh, loweredAlready)
	return v
}

// takings is where a power could replace a rival's factory or economic control with its own (Expropriation).
func (s *state) takings(p power, k piece) places {
	d, fresh := &s.sides[p], places(0)
	if s.spareFactories(p) > 0 {
		fresh = ^d.industry()
	}
	if k == economicControl {
		fresh |= d.in[factory]
	}
	return fresh & s.rivalsWith(p, k)
}

func (s *state) expropriations(st step, among places) sieve {
	v, p := s.grip(st, among, 0), st.who
	v.need(s.rivalsWith(p, factory)|s.rivalsWith(p, economicControl), noRivalIndustry)
	v.bar(s.sides[p].industry()&^s.rivalsWith(p, economicControl), "You cannot have a second factory here.")
	v.need(s.takings(p, factory)|s.takings(p, economicControl), noFactoryCounter)
	return v
}

func (s *state) controlMoves(st step, buf []rules.Move) []rules.Move {
	expelled, degraded := subjects(st)
	held, doors := s.grip(st, everywhere, 0).left, s.expulsions(st, everywhere).left
	offer := func(m move, where places) {
		for m.at = range where.all() {
			buf = append(buf, m.pack())
		}
	}
	for _, rival := range st.who.rivals() {
		d := &s.sides[rival]
		for _, k := range expelled {
			offer(move{kind: moveExpel, other: rival, piece: k}, doors&d.in[k])
		}
		if held&(d.politics()|d.industry()) == 0 {
			continue
		}
		for _, k := range degraded {
			offer(move{kind: moveDegrade, other: rival, piece: k}, held&s.unlowered(rival, k))
		}
		for _, k := range industryPieces {
			offer(move{kind: moveExpropriate, other: rival, piece: k}, held&d.in[k]&s.takings(st.who, k))
		}
	}
	return buf
}

func (s *state) expel(st step, m move) {
	s.sides[m.other].shift(m.piece, m.at, deployBox)
	s.remember(m.other, st.who, -offence)
	s.say(st.who, "% expels % % from %.", st.who, whose(m.other), m.piece, m.at)
}

func (s *state) suppress(st step, m move) {
	s.say(st.who, "% uses its hold on %.", st.who, m.at)
	s.degradeFreely(m.other, m.piece, m.at)
	s.remember(m.other, st.who, -offence)
}

func (s *state) expropriate(st step, m move) {
	s.sides[m.other].remove(m.piece, m.at)
	s.establish(st.who, m.piece, m.at)
	s.remember(m.other, st.who, -offence)
	s.say(st.who, "% expropriates % % in %.", st.who, whose(m.other), m.piece, m.at)
}

func init() {
	moveExpel.define(moveRule{
		name: "expel @place @power @piece", verb: "Expel", sift: (*state).expulsions, play: (*state).expel,
		help: "Free, at home or where you rule: send a rival diplomat back to its Deploy box.",
		describe: func(s *state, _ step, m move) rules.Choice {
			return noting(s.choice("Expel % % from %", whose(m.other), m.piece, m.at), costs(0), "It returns to their Deploy box")
		},
	})
	moveDegrade.define(moveRule{
		name: "degrade @place @power @piece", verb: "Degrade", sift: (*state).degradations, play: (*state).suppress,
		help: "Free, where you rule: take each rival faction, alliance, factory or economic control down one step a turn.",
		describe: func(s *state, _ step, m move) rules.Choice {
			return noting(s.choice("Degrade % % in %", whose(m.other), m.piece, m.at), costs(0), s.fall(m.other, m.piece, m.at))
		},
	})
	moveExpropriate.define(moveRule{
		name: "expropriate @place @power @piece", verb: "Expropriate", sift: (*state).expropriations, play: (*state).expropriate,
		help: "Free, where you rule: replace a rival's factory or economic control with your own.",
		describe: func(s *state, st step, m move) rules.Choice {
			return noting(s.choice("Expropriate % % in %", whose(m.other), m.piece, m.at), costs(0), s.benefit(st.who, m.piece, m.at))
		},
	})
}
