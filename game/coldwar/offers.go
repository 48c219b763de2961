package coldwar

import (
	"errors"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// Offer is a deal that is being put together or considered.
type Offer struct {
	From, To Power
	// Asked is what To would undertake, and Pledged what From would.
	Asked, Pledged Term
	// Threat is set if From pledges nothing, and will resent a refusal. Counter is set on a reply to an offer, which cannot be haggled over.
	Threat, Counter bool
}

// OfferedSums are the payments that a deal can name.
var OfferedSums = [...]uint8{2, 5, 10}

var (
	// StepWant and StepPledge ask for the two sides of an offer, and StepConsider for the answer.
	StepWant     = stepRules.Reserve()
	StepPledge   = stepRules.Reserve()
	StepConsider = stepRules.Reserve()

	MoveOffer    = newMoveKind()
	moveTerm     = newMoveKinds(int(termKinds))
	MoveAccept   = newMoveKind()
	MoveHaggle   = newMoveKind()
	moveDecline  = newMoveKind()
	moveWithdraw = newMoveKind()
)

// Move is the move that names the term. That of NoTerm makes the offer a threat.
func (t Term) Move() Move {
	return Move{Kind: moveTerm + MoveKind(t.Kind), At: t.At, Other: t.Against, N: int(t.Points)}
}

// Term returns the term that a move names, if it names one.
func (m Move) Term() (t Term, named bool) {
	return Term{TermKind(m.Kind - moveTerm), m.At, m.Other, uint8(m.N)}, m.Kind-moveTerm < MoveKind(termKinds)
}

// offers appends one for each rival that the active power has not yet made one to in this player turn.
func (s *state) offers(p Power, buf []rules.Move) []rules.Move {
	for to := range (everyone &^ s.offered).All() {
		if to != p {
			buf = append(buf, Move{Kind: MoveOffer, Other: to}.Pack())
		}
	}
	return buf
}

// canUndertake reports whether one power could take on a term towards another.
func (s *state) canUndertake(by, to Power, t Term) bool {
	switch t.Kind {
	case PayPoints:
		return s.links(by).Has(to) && t.Points > 0 && int(t.Points) <= s.sides[by].points-int(s.loans.pledged[by])
	case KeepOut:
		return s.board.regions.Has(t.At) && !s.hasPromised(by, to, KeepOut)
	case JoinAgainst:
		return t.Against != by && t.Against != to && !s.hasPromised(by, to, JoinAgainst)
	}
	return t.Kind == NoTerm || !s.hasPromised(by, to, t.Kind)
}

func (s *state) hasPromised(by, to Power, k TermKind) bool {
	return s.sides[by].word.promises[to][k-GrantEntry].stands()
}

// parties are who would undertake the term that a step asks for, and towards whom.
func (s *state) parties(st step) (by, to Power) {
	if st.kind == StepWant {
		return s.offer.To, s.offer.From
	}
	return s.offer.From, s.offer.To
}

func (s *state) terms(st step, buf []rules.Move) []rules.Move {
	by, to := s.parties(st)
	offer := func(t Term) {
		if s.canUndertake(by, to, t) {
			buf = append(buf, t.Move().Pack())
		}
	}
	buf = offerAims(s, st, buf)
	for _, p := range Powers {
		offer(Term{Kind: JoinAgainst, Against: p})
	}
	offer(Term{Kind: GrantEntry})
	for _, sum := range OfferedSums {
		if s.offer.Asked.Kind != PayPoints && s.offer.Pledged.Kind != PayPoints {
			offer(Term{Kind: PayPoints, Points: sum})
		}
	}
	if st.kind == StepPledge && !s.offer.Counter {
		offer(Term{})
	}
	return append(buf, moveWithdraw.plain())
}

// lastsUntil is the turn in which both sides of the offer have played once more.
func (s *state) lastsUntil() int8 {
	partner := s.offer.To
	if s.offer.Counter {
		partner = s.offer.From
	}
	return s.turn + int8(oneIf(s.played.Has(partner)))
}

// offerWords puts a finished offer as a sentence, with links.
func (s *state) offerWords() string {
	o, b := &s.offer, s.board
	asked, pledged := b.termWords(o.Asked, o.From), b.termWords(o.Pledged, o.To)
	mutual := o.Asked == o.Pledged && o.Asked.Kind != GrantEntry
	switch {
	case o.Threat:
		return string(b.write("% warns % to %, or else.", o.From, o.To, asked))
	case o.Asked.Kind == NoTerm:
		return string(b.write("% offers instead to %.", o.From, pledged))
	case o.Counter && mutual:
		return string(b.write("% proposes instead that they both %.", o.From, asked))
	case o.Counter:
		return string(b.write("% will %, but only if % agrees to %.", o.From, pledged, o.To, asked))
	case mutual:
		return string(b.write("% proposes to % that they both %.", o.From, o.To, asked))
	}
	return string(b.write("% offers to %, if % will %.", o.From, pledged, o.To, asked))
}

func (s *state) nameTerm(st step, m Move) {
	o := &s.offer
	if t, _ := m.Term(); st.kind == StepWant {
		o.Asked = t
	} else {
		o.Pledged, o.Threat = t, t.Kind == NoTerm
	}
	if st.kind == StepWant && !o.Counter {
		s.top().kind = StepPledge
		return
	}
	if !o.Counter {
		s.approached.Add(o.To)
	}
	*s.top() = step{kind: StepConsider, who: o.To}
	if s.log != nil {
		s.say(ordinary(rules.Deal), o.From, "%", s.offerWords())
	}
}

func (s *state) describeTerm(st step, m Move) rules.Choice {
	t, _ := m.Term()
	if t.Kind == NoTerm {
		return noting(s.choice("Nothing: make it a threat"), "They will resent it, and you a refusal")
	}
	by, to := s.parties(st)
	c := s.choice("I will %", s.board.termWords(t, to))
	if st.kind == StepWant {
		c = s.choice("They %", s.board.termWords(t, to))
	}
	if t.Kind == PayPoints {
		return noting(c, s.board.phrase("Paid at once, out of % % SP", whose(by), s.sides[by].points))
	}
	return noting(c, termHelp[t.Kind], s.board.phrase("A promise to the end of turn %, which no rule enforces", int(s.lastsUntil())))
}

var termHelp = [termKinds]string{
	GrantEntry:  "No piece is refused entry or expelled",
	KeepOut:     "No action or bid there, and no card against the partner there",
	JoinAgainst: "No help for that power, and no harm to the partner anywhere",
}

// haggle turns an offer round. Whoever was asked for points names what it will do instead, and anyone else its own price.
func (s *state) haggle(st step, _ Move) {
	old := s.offer
	s.offer = Offer{From: old.To, To: old.From, Counter: true}
	if old.Asked.Kind == PayPoints {
		s.offer.Asked, s.top().kind = old.Pledged, StepPledge
	} else {
		s.offer.Pledged, s.top().kind = old.Asked, StepWant
	}
}

func (s *state) accept(st step, _ Move) {
	o, until := s.offer, s.lastsUntil()
	if o.Threat {
		s.remember(o.To, o.From, -offence)
		s.say(notable(rules.Deal), st.who, "% gives in to %.", st.who, o.From)
	} else {
		s.say(notable(rules.Deal), st.who, "% and % have a deal, to the end of turn %.", st.who, o.From, int(until))
	}
	s.undertake(o.From, o.To, o.Pledged, until)
	s.undertake(o.To, o.From, o.Asked, until)
	s.closeOffer()
}

func (s *state) decline(st step, _ Move) {
	if o := s.offer; o.Threat {
		s.remember(o.To, o.From, -offence)
		s.remember(o.From, o.To, -2*offence)
		s.say(notable(rules.Deal), st.who, "% defies %.", st.who, o.From)
	} else {
		s.say(ordinary(rules.Deal), st.who, "% turns it down.", st.who)
	}
	s.closeOffer()
}

func (s *state) closeOffer() {
	s.pop()
	s.offer = Offer{}
}

func checkOffer(s *state, st, beneath step) error {
	o, asked := &s.offer, s.offer.From
	if st.kind == StepConsider {
		asked = o.To
	}
	opener := o.From
	if o.Counter {
		opener = o.To
	}
	named := st.kind != StepConsider || (o.Asked.Kind != NoTerm || o.Counter) && (o.Pledged.Kind == NoTerm) == o.Threat
	return errors.Join(
		possible(st.who == asked && opener == beneath.who && o.From != o.To, "the offer is not between those powers"),
		possible(named && s.canUndertake(o.From, o.To, o.Pledged) && s.canUndertake(o.To, o.From, o.Asked), "the offer's terms cannot be met"),
	)
}

func init() {
	defineOfferSteps()
	defineTerms()
	MoveOffer.define(moveRule{
		name: "offer @power", role: rules.Side,
		describe: func(s *state, _ step, m Move) rules.Choice {
			return noting(s.choice("Offer % a deal", m.Other), "You say what you want, and then what you give", s.recordWords(m.Other))
		},
		play: func(s *state, st step, m Move) {
			s.offered.Add(m.Other)
			s.offer = Offer{From: st.who, To: m.Other}
			s.push(step{kind: StepWant, who: st.who})
		},
	})
	MoveAccept.define(moveRule{name: "accept", keepsLoans: true, describe: labelled("Accept", "Points are paid now, but no rule enforces a promise"), play: (*state).accept})
	MoveHaggle.define(moveRule{name: "haggle", keepsLoans: true, describe: labelled("Haggle", "You name other terms, once"), play: (*state).haggle})
	moveDecline.define(moveRule{name: "refuse", role: rules.Pass, keepsLoans: true, describe: labelled("Refuse"), play: (*state).decline})
	moveWithdraw.define(moveRule{
		name: "pass", role: rules.Pass, keepsLoans: true, describe: labelled("No deal"),
		play: func(s *state, st step, m Move) {
			if s.offer.Counter {
				s.decline(st, m)
			} else {
				s.closeOffer()
			}
		},
	})
}

// recordWords says how a power has kept its word.
func (s *state) recordWords(p Power) string {
	w := &s.sides[p].word
	if w.broken == 0 {
		return s.board.sentence("% has broken no promise", p)
	}
	return s.board.sentence("% has broken % and kept %", p, words.Count(int(w.broken), "promise"), int(w.kept))
}

func defineOfferSteps() {
	const rule = "Expropriation"
	define := func(kind StepKind, r stepRule) {
		r.fields, r.over, r.check = hasWho, []StepKind{StepPurchase, StepManeuver, StepAction}, checkOffer
		kind.define(r)
	}
	aims := []MoveKind{moveTerm + MoveKind(KeepOut)}
	define(StepWant, stepRule{name: "want", aims: aims, moves: (*state).terms, prompt: func(s *state, st step) rules.Prompt {
		return s.ask(st, rule, "Choose a region for them to leave alone, or one of these. Points need a link.", "what do you want of %?", s.offer.To)
	}})
	define(StepPledge, stepRule{name: "pledge", aims: aims, moves: (*state).terms, prompt: func(s *state, st step) rules.Prompt {
		return s.ask(st, rule, "Choose a region that you will leave alone, or one of these.", "what do you give % in return?", s.offer.To)
	}})
	define(StepConsider, stepRule{
		name: "consider", routine: (*state).offerOrder,
		moves: func(s *state, _ step, buf []rules.Move) []rules.Move {
			if buf = append(buf, MoveAccept.plain()); !s.offer.Counter {
				buf = append(buf, MoveHaggle.plain())
			}
			return append(buf, moveDecline.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			hint := s.board.phrase("Promises would last to the end of turn %. %.", int(s.lastsUntil()), s.recordWords(s.offer.From))
			return s.ask(st, rule, hint, "%", s.offerWords())
		},
	})
}

func defineTerms() {
	members := [termKinds]string{PayPoints: " @n", KeepOut: " @place", JoinAgainst: " @power"}
	for k := range termKinds {
		r := moveRule{name: "term " + termIDs[k] + members[k], keepsLoans: true, describe: (*state).describeTerm, play: (*state).nameTerm}
		if k == KeepOut {
			r.verb = "Leave alone"
			r.filter = func(s *state, st step, among Places) placeFilter {
				v := placeFilter{left: among}
				by, to := s.parties(st)
				v.need(s.board.regions, "Only a region can be left alone.")
				v.require(!s.hasPromised(by, to, KeepOut), "One such promise between these powers still stands.")
				return v
			}
		}
		(moveTerm + MoveKind(k)).define(r)
	}
}
