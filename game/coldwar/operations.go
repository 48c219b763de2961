package coldwar

import (
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// The pieces that operations strike (Game Action Summary), lesser faces first.
var (
	OperativePieces    = []Piece{Diplomat, Agent}
	industryPieces     = []Piece{Factory, EconomicControl}
	destabilizedPieces = []Piece{Diplomat, Faction, Alliance}
	overthrownPieces   = []Piece{Diplomat, Military, MilitaryControl, Faction, Alliance, PoliticalControl}
)

// singlesOut lists the pieces among which an operation picks one target.
func (a Action) singlesOut() []Piece {
	switch a {
	case Assassination:
		return OperativePieces
	case EconomicWarfare:
		return industryPieces
	}
	return nil
}

// noun is what the log calls an operation.
func (a Action) noun() string {
	if a == EconomicWarfare {
		return "sabotage"
	}
	return actionFacts[a].id
}

// sweeps lists the pieces that an operation degrades, whichever rival owns them.
func (a Action) sweeps() []Piece {
	switch a {
	case Destabilization:
		return destabilizedPieces
	case Coup, Insurgency:
		return overthrownPieces
	}
	return nil
}

// reach is where a power's military could back an insurgency.
func (s *state) reach(p Power) Places {
	bases := s.sides[p].Forces() &^ Just(Deploy)
	reach := bases
	for at := range bases.All() {
		reach |= s.board.places[at].adjacent
	}
	return reach
}

// footing applies what an operation needs of the map.
func (s *state) operationSites(p Power, a Action, among Places) placeFilter {
	v, d := placeFilter{left: among}, &s.sides[p]
	if a == Assassination {
		v.need(s.board.regions|Homes, "Only military can go to sea.")
	} else {
		v.need(s.board.regions, onlyRegions)
	}
	v.need(d.in[Agent], "You need an agent here.")
	switch a {
	case Assassination:
		v.need(s.rivalsWith(p, Diplomat)|s.rivalsWith(p, Agent), "No rival has a diplomat or an agent here.")
	case EconomicWarfare:
		v.need(s.rivalsWith(p, Factory)|s.rivalsWith(p, EconomicControl), noRivalIndustry)
	case Coup:
		v.need(d.Forces(), "You need military here.")
	case Insurgency:
		v.need(s.reach(p), "You need military here, or in a region, sea or home next to it.")
	}
	return v
}

// cheapestStarter is the least that a card in hand asks to begin an operation.
func (s *state) cheapestStarter(p Power, a Action) (cost int, held bool) {
	cost = maxCost
	for _, c := range s.board.starters[a] {
		if s.sides[p].hand.has(c) {
			cost, held = min(cost, s.board.cards[c].StartCost), true
		}
	}
	return cost, held
}

func (s *state) operations(p Power, a Action, among Places) placeFilter {
	v := s.operationSites(p, a, among)
	s.columnLimit(&v, a)
	cost, held := s.cheapestStarter(p, a)
	v.require(held, "You hold no card that starts it.")
	v.afford(cost, s.funds(p))
	return v
}

func (s *state) operationMoves(p Power, buf []rules.Move) []rules.Move {
	for a := Assassination; a < ActionKinds; a++ {
		for _, c := range s.board.starters[a] {
			if !s.sides[p].hand.has(c) || s.board.cards[c].StartCost > s.funds(p) {
				continue
			}
			for at := range s.operations(p, a, Everywhere).left.All() {
				buf = s.variants(p, Move{Kind: a.Kind(), At: at, N: int(c)}, buf)
			}
		}
	}
	return buf
}

// variants appends an operation once for each target or, for an insurgency, each backer.
func (s *state) variants(p Power, m Move, buf []rules.Move) []rules.Move {
	switch a, d := m.Action(), &s.sides[p]; a {
	case Assassination, EconomicWarfare:
		for _, m.Other = range p.Rivals() {
			for _, m.Piece = range a.singlesOut() {
				if s.sides[m.Other].in[m.Piece].Has(m.At) {
					buf = append(buf, m.Pack())
				}
			}
		}
	case Insurgency:
		c := m.N
		// Failure strikes all the military in the region itself, so it is one choice.
		if d.Forces().Has(m.At) {
			m.Piece, m.N = Military, c+MaxCards*int(m.At)
			buf = append(buf, m.Pack())
		}
		for m.Piece = Military; m.Piece <= MilitaryControl; m.Piece++ {
			for base := range (d.in[m.Piece] & s.board.places[m.At].adjacent).All() {
				m.N = c + MaxCards*int(base)
				buf = append(buf, m.Pack())
			}
		}
	default:
		buf = append(buf, m.Pack())
	}
	return buf
}

// strike applies a successful operation.
func (s *state) strike(p Power, m Move) {
	a := m.Action()
	if a.singlesOut() != nil {
		s.degrade(m.Other, m.Piece, m.At)
		s.remember(m.Other, p, -offence)
		return
	}
	for _, rival := range p.Rivals() {
		if s.degradeAll(rival, m.At, a.sweeps()) {
			s.remember(rival, p, -offence)
		}
	}
	if a != Destabilization {
		s.stopIncome(m.At)
	}
}

// backfire applies a failed one.
func (s *state) backfire(p Power, m Move) {
	s.degrade(p, Agent, m.At)
	switch m.Action() {
	case Coup:
		s.degradeAll(p, m.At, overthrownPieces)
	case Insurgency:
		s.degradeAll(p, m.At, OperativePieces)
		if s.degradeAll(p, m.At, overthrownPieces); m.Base() != m.At {
			s.degrade(p, m.Piece, m.Base())
		}
	}
}

// listPieces names what a power has of some kinds in a place.
func (s *state) listPieces(p Power, at Place, kinds []Piece) (names []string) {
	for _, k := range kinds {
		if n := s.sides[p].Count(k, at); n == 1 {
			names = append(names, k.name())
		} else if n > 1 {
			names = append(names, words.Count(n, k.name()))
		}
	}
	return names
}

// ifSuccess says what an action does if it succeeds.
func (s *state) ifSuccess(p Power, m Move) string {
	a := m.Action()
	switch {
	case !a.IsOperation():
		return s.board.sentence("% gains %.", p, one(a.Marker()))
	case a.singlesOut() != nil:
		return s.board.sentence("Degrades % %.", whose(m.Other), m.Piece)
	}
	var losses []string
	for _, rival := range p.Rivals() {
		if names := s.listPieces(rival, m.At, a.sweeps()); names != nil {
			losses = append(losses, s.board.phrase("% %", whose(rival), words.List(names, "and")))
		}
	}
	text := "Degrades " + strings.Join(losses, "; ") + "."
	if losses == nil {
		text = "No rival piece is hit."
	}
	if a != Destabilization {
		text += " No income here this turn."
	}
	return text
}

// ifFailure says what it does if it fails.
func (s *state) ifFailure(p Power, m Move) string {
	losses := []string{Agent.name()}
	switch m.Action() {
	case Assassination, EconomicWarfare, Destabilization:
	case Coup:
		losses = append(losses, s.listPieces(p, m.At, overthrownPieces)...)
	case Insurgency:
		if losses = s.listPieces(p, m.At, append([]Piece{Agent}, overthrownPieces...)); m.Base() != m.At {
			losses = append(losses, s.board.phrase("% in %", m.Piece, m.Base()))
		}
	default:
		return "Nothing is placed, and the SP are gone."
	}
	return s.board.sentence("Degrades % %.", whose(p), words.List(losses, "and"))
}

// aimOf words an action to follow "tries to", with links.
func (s *state) aimOf(m Move) string {
	b := s.board
	switch a := m.Action(); a {
	case Assassination:
		return string(b.write("assassinate % % in %", whose(m.Other), m.Piece, m.At))
	case EconomicWarfare:
		return string(b.write("sabotage % % in %", whose(m.Other), m.Piece, m.At))
	case Destabilization:
		return string(b.write("destabilize %", m.At))
	case Coup:
		return string(b.write("stage a coup in %", m.At))
	case Insurgency:
		if m.Base() == m.At {
			return string(b.write("raise an insurgency in %", m.At))
		}
		return string(b.write("raise an insurgency in % with the % in %", m.At, m.Piece, m.Base()))
	default:
		return string(b.write("establish % in %", one(a.Marker()), m.At))
	}
}

func (s *state) describeOperation(st step, m Move) rules.Choice {
	c := s.choice("%", s.aimOf(m))
	if len(s.board.starters[m.Action()]) > 1 {
		c.Label += s.board.phrase(" with %", m.Card())
	}
	return noting(c, s.board.phrase("% and the card %", costs(s.price(m)), m.Card()),
		"Success: "+s.ifSuccess(st.who, m), "Failure: "+s.ifFailure(st.who, m), s.opposition(st.who, m.At))
}

// operationSuffix names an insurgency's backer, and a card that is not called after its operation.
func operationSuffix(s *state, m Move) (suffix string) {
	if m.Action() == Insurgency && m.Base() != m.At {
		suffix = " from " + s.board.placeID(m.Base()) + " " + m.Piece.id()
	}
	if id := s.board.cards[m.Card()].ID; id != actionFacts[m.Action()].id {
		suffix += " with " + id
	}
	return suffix
}

func init() {
	for a := Assassination; a < ActionKinds; a++ {
		facts := &actionFacts[a]
		name := facts.id + " @place"
		if a.singlesOut() != nil {
			name += " @power @piece"
		}
		a.Kind().define(moveRule{
			name: name, suffix: operationSuffix, verb: facts.verb, help: facts.help,
			filter:   func(s *state, st step, among Places) placeFilter { return s.operations(st.who, a, among) },
			describe: (*state).describeOperation, play: (*state).beginAction,
		})
	}
}
