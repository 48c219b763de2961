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
	MoveExpel       = newMoveKind()
	MoveDegrade     = newMoveKind()
	MoveExpropriate = newMoveKind()
)

// controlSites is where the step's power may use them.
func (s *state) controlSites(st step, among, also Places) placeFilter {
	v := placeFilter{left: among}
	if st.kind == StepSeize {
		v.need(Just(s.auction.at), "The power vacuum is not here.")
	} else {
		v.need(s.sides[st.who].Rules()|also, notRuler)
	}
	return v
}

var (
	expelledInPhase   = []Piece{Diplomat}
	expelledInSeizure = []Piece{Diplomat, Military}
	degradedInPhase   = []Piece{Faction, Alliance, Factory, EconomicControl}
)

// subjects lists the pieces that can be expelled and those that can be degraded one at a time.
func subjects(st step) (expelled, degraded []Piece) {
	if st.kind == StepSeize {
		return expelledInSeizure, industryPieces
	}
	return expelledInPhase, degradedInPhase
}

func (s *state) expulsions(st step, among Places) placeFilter {
	v, found := s.controlSites(st, among, Just(st.who.Home())), Places(0)
	expelled, _ := subjects(st)
	for _, k := range expelled {
		found |= s.rivalsWith(st.who, k)
	}
	v.need(found, "No rival has a piece here that can be expelled.")
	return v
}

func (s *state) degradations(st step, among Places) placeFilter {
	v := s.controlSites(st, among, 0)
	var found, fresh Places
	_, degraded := subjects(st)
	for _, rival := range st.who.Rivals() {
		for _, k := range degraded {
			found, fresh = found|s.sides[rival].in[k], fresh|s.unlowered(rival, k)
		}
	}
	v.need(found, "No rival has a marker here that can be degraded.")
	v.need(fresh, loweredAlready)
	return v
}

// expropriable is where a power could replace a rival's factory or economic control with its own (Expropriation).
func (s *state) expropriable(p Power, k Piece) Places {
	d, fresh := &s.sides[p], Places(0)
	if s.spareFactories(p) > 0 {
		fresh = ^d.Industry()
	}
	if k == EconomicControl {
		fresh |= d.in[Factory]
	}
	return fresh & s.rivalsWith(p, k)
}

func (s *state) expropriations(st step, among Places) placeFilter {
	v, p := s.controlSites(st, among, 0), st.who
	v.need(s.rivalsWith(p, Factory)|s.rivalsWith(p, EconomicControl), noRivalIndustry)
	v.bar(s.sides[p].Industry()&^s.rivalsWith(p, EconomicControl), "You cannot have a second factory here.")
	v.need(s.expropriable(p, Factory)|s.expropriable(p, EconomicControl), noFactoryCounter)
	return v
}

func (s *state) controlMoves(st step, buf []rules.Move) []rules.Move {
	expelled, degraded := subjects(st)
	held, doors := s.controlSites(st, Everywhere, 0).left, s.expulsions(st, Everywhere).left
	offer := func(m Move, where Places) {
		for m.At = range where.All() {
			buf = append(buf, m.Pack())
		}
	}
	for _, rival := range st.who.Rivals() {
		d := &s.sides[rival]
		for _, k := range expelled {
			offer(Move{Kind: MoveExpel, Other: rival, Piece: k}, doors&d.in[k])
		}
		if held&(d.Politics()|d.Industry()) == 0 {
			continue
		}
		for _, k := range degraded {
			offer(Move{Kind: MoveDegrade, Other: rival, Piece: k}, held&s.unlowered(rival, k))
		}
		for _, k := range industryPieces {
			offer(Move{Kind: MoveExpropriate, Other: rival, Piece: k}, held&d.in[k]&s.expropriable(st.who, k))
		}
	}
	return buf
}

func (s *state) expel(st step, m Move) {
	s.sides[m.Other].shift(m.Piece, m.At, Deploy)
	s.remember(m.Other, st.who, -offence)
	s.say(ordinary(rules.PiecesChanged), st.who, "% expels % % from %.", st.who, whose(m.Other), m.Piece, m.At)
}

func (s *state) suppress(st step, m Move) {
	s.say(trivial(rules.Chosen), st.who, "% uses its hold on %.", st.who, m.At)
	s.degradeFreely(m.Other, m.Piece, m.At)
	s.remember(m.Other, st.who, -offence)
}

func (s *state) expropriate(st step, m Move) {
	s.sides[m.Other].remove(m.Piece, m.At)
	s.establish(st.who, m.Piece, m.At)
	s.remember(m.Other, st.who, -offence)
	s.say(notable(rules.Attack), st.who, "% expropriates % % in %.", st.who, whose(m.Other), m.Piece, m.At)
}

func init() {
	MoveExpel.define(moveRule{
		name: "expel @place @power @piece", verb: "Expel", filter: (*state).expulsions, play: (*state).expel,
		help: "Free, at home or where you rule: send a rival diplomat back to its Deploy box.",
		describe: func(s *state, _ step, m Move) rules.Choice {
			return noting(s.choice("Expel % % from %", whose(m.Other), m.Piece, m.At), costs(0), "It returns to their Deploy box")
		},
	})
	MoveDegrade.define(moveRule{
		name: "degrade @place @power @piece", verb: "Degrade", filter: (*state).degradations, play: (*state).suppress,
		help: "Free, where you rule: take each rival faction, alliance, factory or economic control down one step a turn.",
		describe: func(s *state, _ step, m Move) rules.Choice {
			return noting(s.choice("Degrade % % in %", whose(m.Other), m.Piece, m.At), costs(0), s.fall(m.Other, m.Piece, m.At))
		},
	})
	MoveExpropriate.define(moveRule{
		name: "expropriate @place @power @piece", verb: "Expropriate", filter: (*state).expropriations, play: (*state).expropriate,
		help: "Free, where you rule: replace a rival's factory or economic control with your own.",
		describe: func(s *state, st step, m Move) rules.Choice {
			return noting(s.choice("Expropriate % % in %", whose(m.Other), m.Piece, m.At), costs(0), s.benefit(st.who, m.Piece, m.At))
		},
	})
}
