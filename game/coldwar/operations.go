package coldwar

import (
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// The pieces that operations strike (Game Action Summary), lesser faces first.
var (
	operativePieces    = []piece{diplomat, agent}
	industryPieces     = []piece{factory, economicControl}
	destabilizedPieces = []piece{diplomat, faction, alliance}
	overthrownPieces   = []piece{diplomat, military, militaryControl, faction, alliance, politicalControl}
)

// singlesOut lists the pieces among which an operation picks one target.
func (a action) singlesOut() []piece {
	switch a {
	case assassination:
		return operativePieces
	case economicWarfare:
		return industryPieces
	}
	return nil
}

// sweeps lists the pieces that an operation degrades, whichever rival owns them.
func (a action) sweeps() []piece {
	switch a {
	case destabilization:
		return destabilizedPieces
	case coup, insurgency:
		return overthrownPieces
	}
	return nil
}

// reach is where a power's military could back an insurgency.
func (s *state) reach(p power) places {
	bases := s.sides[p].forces() &^ just(deployBox)
	reach := bases
	for at := range bases.all() {
		reach |= s.board.places[at].adjacent
	}
	return reach
}

// footing applies what an operation needs of the map.
func (s *state) footing(p power, a action, among places) sieve {
	v, d := sieve{left: among}, &s.sides[p]
	if a == assassination {
		v.need(s.board.regions|homes, "Only military can go to sea.")
	} else {
		v.need(s.board.regions, onlyRegions)
	}
	v.need(d.in[agent], "You need an agent here.")
	switch a {
	case assassination:
		v.need(s.rivalsWith(p, diplomat)|s.rivalsWith(p, agent), "No rival has a diplomat or an agent here.")
	case economicWarfare:
		v.need(s.rivalsWith(p, factory)|s.rivalsWith(p, economicControl), noRivalIndustry)
	case coup:
		v.need(d.forces(), "You need military here.")
	case insurgency:
		v.need(s.reach(p), "You need military here, or in a region, sea or home next to it.")
	}
	return v
}

// cheapestStarter is the least that a card in hand asks to begin an operation.
func (s *state) cheapestStarter(p power, a action) (cost int, held bool) {
	cost = maxCost
	for _, c := range s.board.starters[a] {
		if s.sides[p].hand.has(c) {
			cost, held = min(cost, s.board.cards[c].StartCost), true
		}
	}
	return cost, held
}

func (s *state) operations(p power, a action, among places) sieve {
	v := s.footing(p, a, among)
	s.columnLimit(&v, a)
	cost, held := s.cheapestStarter(p, a)
	v.require(held, "You hold no card that starts it.")
	v.afford(cost, s.funds(p))
	return v
}

func (s *state) operationMoves(p power, buf []rules.Move) []rules.Move {
	for a := assassination; a < actionKinds; a++ {
		for _, c := range s.board.starters[a] {
			if !s.sides[p].hand.has(c) || s.board.cards[c].StartCost > s.funds(p) {
				continue
			}
			for at := range s.operations(p, a, everywhere).left.all() {
				buf = s.variants(p, move{kind: a.kind(), at: at, n: int(c)}, buf)
			}
		}
	}
	return buf
}

// variants appends an operation once for each target or, for an insurgency, each backer.
func (s *state) variants(p power, m move, buf []rules.Move) []rules.Move {
	switch a, d := m.action(), &s.sides[p]; a {
	case assassination, economicWarfare:
		for _, m.other = range p.rivals() {
			for _, m.piece = range a.singlesOut() {
				if s.sides[m.other].in[m.piece].has(m.at) {
					buf = append(buf, m.pack())
				}
			}
		}
	case insurgency:
		c := m.n
		// Failure strikes all the military in the region itself, so it is one choice.
		if d.forces().has(m.at) {
			m.piece, m.n = military, c+maxCards*int(m.at)
			buf = append(buf, m.pack())
		}
		for m.piece = military; m.piece <= militaryControl; m.piece++ {
			for base := range (d.in[m.piece] & s.board.places[m.at].adjacent).all() {
				m.n = c + maxCards*int(base)
				buf = append(buf, m.pack())
			}
		}
	default:
		buf = append(buf, m.pack())
	}
	return buf
}

// strike applies a successful operation.
func (s *state) strike(p power, m move) {
	a := m.action()
	if a.singlesOut() != nil {
		s.degrade(m.other, m.piece, m.at)
		s.remember(m.other, p, -offence)
		return
	}
	for _, rival := range p.rivals() {
		if s.degradeAll(rival, m.at, a.sweeps()) {
			s.remember(rival, p, -offence)
		}
	}
	if a != destabilization {
		s.stopIncome(m.at)
	}
}

// backfire applies a failed one.
func (s *state) backfire(p power, m move) {
	s.degrade(p, agent, m.at)
	switch m.action() {
	case coup:
		s.degradeAll(p, m.at, overthrownPieces)
	case insurgency:
		s.degradeAll(p, m.at, operativePieces)
		if s.degradeAll(p, m.at, overthrownPieces); m.base() != m.at {
			s.degrade(p, m.piece, m.base())
		}
	}
}

// listPieces names what a power has of some kinds in a place.
func (s *state) listPieces(p power, at place, kinds []piece) (names []string) {
	for _, k := range kinds {
		if n := s.sides[p].count(k, at); n == 1 {
			names = append(names, k.name())
		} else if n > 1 {
			names = append(names, words.Count(n, k.name()))
		}
	}
	return names
}

// ifSuccess says what an action does if it succeeds.
func (s *state) ifSuccess(p power, m move) string {
	a := m.action()
	switch {
	case !a.isOperation():
		return s.board.sentence("% gains %.", p, one(a.marker()))
	case a.singlesOut() != nil:
		return s.board.sentence("Degrades % %.", whose(m.other), m.piece)
	}
	var losses []string
	for _, rival := range p.rivals() {
		if names := s.listPieces(rival, m.at, a.sweeps()); names != nil {
			losses = append(losses, s.board.phrase("% %", whose(rival), words.List(names, "and")))
		}
	}
	text := "Degrades " + strings.Join(losses, "; ") + "."
	if losses == nil {
		text = "No rival piece is hit."
	}
	if a != destabilization {
		text += " No income here this turn."
	}
	return text
}

// ifFailure says what it does if it fails.
func (s *state) ifFailure(p power, m move) string {
	losses := []string{agent.name()}
	switch m.action() {
	case assassination, economicWarfare, destabilization:
	case coup:
		losses = append(losses, s.listPieces(p, m.at, overthrownPieces)...)
	case insurgency:
		if losses = s.listPieces(p, m.at, append([]piece{agent}, overthrownPieces...)); m.base() != m.at {
			losses = append(losses, s.board.phrase("% in %", m.piece, m.base()))
		}
	default:
		return "Nothing is placed, and the SP are gone."
	}
	return s.board.sentence("Degrades % %.", whose(p), words.List(losses, "and"))
}

// aimOf words an action to follow "tries", with links.
func (s *state) aimOf(m move) string {
	b := s.board
	switch a := m.action(); a {
	case assassination:
		return string(b.write("to assassinate % % in %", whose(m.other), m.piece, m.at))
	case economicWarfare:
		return string(b.write("to sabotage % % in %", whose(m.other), m.piece, m.at))
	case destabilization:
		return string(b.write("to destabilize %", m.at))
	case coup:
		return string(b.write("to stage a coup in %", m.at))
	case insurgency:
		if m.base() == m.at {
			return string(b.write("to raise an insurgency in %", m.at))
		}
		return string(b.write("to raise an insurgency in % with the % in %", m.at, m.piece, m.base()))
	default:
		return string(b.write("to establish % in %", one(a.marker()), m.at))
	}
}

func (s *state) describeOperation(st step, m move) rules.Choice {
	c := s.choice("%", strings.TrimPrefix(s.aimOf(m), "to "))
	if len(s.board.starters[m.action()]) > 1 {
		c.Label += s.board.phrase(" with %", m.card())
	}
	return noting(c, s.board.phrase("% and the card %", costs(s.price(m)), m.card()),
		"Success: "+s.ifSuccess(st.who, m), "Failure: "+s.ifFailure(st.who, m), s.opposition(st.who, m.at))
}

// operationSuffix names an insurgency's backer, and a card that is not called after its operation.
func operationSuffix(s *state, m move) (suffix string) {
	if m.action() == insurgency && m.base() != m.at {
		suffix = " from " + s.board.placeID(m.base()) + " " + m.piece.id()
	}
	if id := s.board.cards[m.card()].ID; id != actionFacts[m.action()].id {
		suffix += " with " + id
	}
	return suffix
}

func init() {
	for a := assassination; a < actionKinds; a++ {
		facts := &actionFacts[a]
		name := facts.id + " @place"
		if a.singlesOut() != nil {
			name += " @power @piece"
		}
		a.kind().define(moveRule{
			name: name, suffix: operationSuffix, verb: facts.verb, help: facts.help,
			sift:     func(s *state, st step, among places) sieve { return s.operations(st.who, a, among) },
			describe: (*state).describeOperation, play: (*state).beginAction,
		})
	}
}
