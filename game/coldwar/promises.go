package coldwar

import (
	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

// The rulebook allows any deal and enforces none (Expropriation). So a promise bars no move: the
// table only records who made it, and whether it was kept.

// TermKind is a sort of thing that one side of a deal undertakes.
type TermKind uint8

// The kinds of term. All but the first two are promises.
const (
	NoTerm TermKind = iota
	// PayPoints is paid as the deal is struck, across a diplomatic link.
	PayPoints
	// GrantEntry is to turn away none of the partner's pieces, and expel none of its diplomats.
	GrantEntry
	// KeepOut is to begin no action in a region, make no bid for it, and do the partner no harm there.
	KeepOut
	// JoinAgainst is to give a third power no help, and do the partner no harm anywhere.
	JoinAgainst
	termKinds
)

var termIDs = [termKinds]string{"nothing", "points", "entry", "keep-out", "against"}

// Term is one side of a deal. Its kind says which of the other members matters.
type Term struct {
	Kind    TermKind
	At      Place
	Against Power
	Points  uint8
}

// promise is a term that lasts to the end of a game turn. The zero value is no promise.
type promise struct {
	Term
	until  int8
	broken bool
}

func (p *promise) stands() bool { return p.Kind != NoTerm && !p.broken }

// word is what a power has promised, and its record.
type word struct {
	// promises holds at most one of each kind to each other power.
	promises     [PowerCount][termKinds - GrantEntry]promise
	kept, broken uint8
}

// betrayal is the goodwill that a broken promise costs, and keptFaith what a kept one earns.
const (
	betrayal  = 4 * offence
	keptFaith = 2
)

// termWords says what the maker of a term is to do, after "to".
func (b *board) termWords(t Term, partner Power) string {
	switch t.Kind {
	case PayPoints:
		return string(b.write("pay % SP", int(t.Points)))
	case GrantEntry:
		return string(b.write("let % pieces in", whose(partner)))
	case KeepOut:
		return string(b.write("leave % alone", t.At))
	}
	return string(b.write("join against %", t.Against))
}

// undertake pays a term, or records it as a promise.
func (s *state) undertake(by, to Power, t Term, until int8) {
	switch t.Kind {
	case NoTerm:
	case PayPoints:
		s.sides[by].points -= int(t.Points)
		s.sides[to].points += int(t.Points)
		s.say(ordinary(rules.Deal), by, "% pays % % SP.", by, to, int(t.Points))
	default:
		s.sides[by].word.promises[to][t.Kind-GrantEntry] = promise{Term: t, until: until}
	}
}

// conduct is how a move bears on other powers.
type conduct struct {
	at Place
	// meddles is set if it begins an action in that place or bids for it, and bars if it refuses or expels a guest.
	meddles, bars  bool
	harmed, helped Group
}

// holdersOf are a power's rivals that have any of some pieces in a place.
func (s *state) holdersOf(p Power, at Place, kinds ...Piece) (g Group) {
	for _, rival := range p.Rivals() {
		for _, k := range kinds {
			if s.sides[rival].in[k].Has(at) {
				g.Add(rival)
			}
		}
	}
	return g
}

// conductOf reads a move before it is made. An attack counts when it is tried, whether or not it succeeds.
func (s *state) conductOf(st step, m Move) conduct {
	c, other := conduct{at: m.At}, bitset.Just16(m.Other)
	if a := m.Action(); a != NoAction {
		if c.meddles, c.harmed = true, s.holdersOf(st.who, m.At, a.sweeps()...); a.singlesOut() != nil {
			c.harmed = other
		}
		return c
	}
	switch m.Kind {
	case MoveExpel:
		c.harmed, c.bars = other, true
	case MoveDegrade, MoveExpropriate:
		c.harmed = other
	case moveDeny:
		c.at, c.bars = st.at, true
	case MovePlay:
		if c.at = s.chain.attempt.At; s.chain.succeeding() {
			c.harmed.Add(s.active())
		} else {
			c.helped.Add(s.active())
		}
	case MoveBid, moveBidUpTo, MoveClaim:
		c.at, c.meddles = s.auction.at, true
	case MoveLend, MoveAmount:
		c.helped.Put(st.other, !st.request)
	case MoveSeizeAll:
		c.at = s.auction.at
		c.harmed = s.holdersOf(st.who, c.at, overthrownPieces...) | s.holdersOf(st.who, c.at, industryPieces...)
	case moveTopple, MoveToppleOne, MoveTakeControl:
		c.at, c.harmed = s.auction.at, s.toppledBy(st, m)
	}
	return c
}

func (c conduct) breaks(p *promise, to Power, st step) bool {
	switch {
	case !p.stands():
		return false
	case p.Kind == GrantEntry:
		return c.bars && (c.harmed.Has(to) || st.kind == StepPermit && st.other == to)
	case p.Kind == KeepOut:
		return c.at == p.At && (c.meddles || c.harmed.Has(to))
	}
	return c.harmed.Has(to) || c.helped.Has(p.Against)
}

// eachBreach visits the promises that a move would break.
func (s *state) eachBreach(st step, m Move, visit func(to Power, p *promise)) {
	w := &s.sides[st.who].word
	if w.promises == (word{}).promises || st.kind.rule().chance {
		return
	}
	c := s.conductOf(st, m)
	for _, to := range st.who.Rivals() {
		for i := range w.promises[to] {
			if p := &w.promises[to][i]; c.breaks(p, to, st) {
				visit(to, p)
			}
		}
	}
}

// noteBreaches records the promises that a move is about to break. Whoever is betrayed is freed of its own to the betrayer.
func (s *state) noteBreaches(st step, m Move) {
	s.eachBreach(st, m, func(to Power, p *promise) {
		p.broken = true
		s.sides[st.who].word.broken++
		s.remember(to, st.who, -betrayal)
		for i, owed := range s.sides[to].word.promises[st.who] {
			if owed.stands() {
				s.sides[to].word.promises[st.who][i] = promise{}
			}
		}
		if s.log != nil {
			s.say(momentous(rules.Betrayal), st.who, "% breaks its promise to % to %.", st.who, to, s.board.termWords(p.Term, to))
		}
	})
}

// breachNotes warn of the promises that a move would break.
func (s *state) breachNotes(st step, m Move) (notes []string) {
	s.eachBreach(st, m, func(to Power, p *promise) {
		notes = append(notes, s.board.phrase("Breaks your promise to % to %", to, s.board.termWords(p.Term, to)))
	})
	return notes
}

// lapsePromises ends those that were to last through this turn.
func (s *state) lapsePromises() {
	for _, by := range Powers {
		w := &s.sides[by].word
		for _, to := range by.Rivals() {
			for i, p := range w.promises[to] {
				if p.Kind == NoTerm || p.until > s.turn {
					continue
				}
				if w.promises[to][i] = (promise{}); !p.broken {
					w.kept++
					s.remember(to, by, keptFaith)
					s.say(trivial(rules.Deal), by, "% has kept its word to %.", by, to)
				}
			}
		}
	}
}
