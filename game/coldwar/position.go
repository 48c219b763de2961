package coldwar

import "brinkmanship/engine/rules"

// Position is a game as its bots and its health checkup read it: what lies on the table, and what the
// rules say of that. Nothing here changes the game. To ask "what if", take a [Sketch].
type Position struct{ s *state }

// Read returns the position of a state of this game.
func Read(s rules.State) Position { return Position{s.(*state)} }

// Question is the decision at hand. Its kind says which of the other members matter.
type Question struct {
	Kind StepKind
	// Who must answer, and Other is the power that it is dealing with.
	Who, Other Power
	At         Place
	Piece      Piece
	// Cards is how many may be drawn, and Points the sum that is asked for.
	Cards, Points int
	// Request is set if the sum to be named is asked for, and not given.
	Request bool
	// Interrupts is the kind of the step that will be taken up afterwards.
	Interrupts StepKind
}

// Question returns the decision at hand, in a game that is not over.
func (p Position) Question() Question {
	st := p.s.top()
	return Question{st.kind, st.who, st.other, st.at, st.piece, int(st.cards), int(st.points), st.request, p.s.beneath().kind}
}

// Moves appends the legal moves.
func (p Position) Moves(buf []rules.Move) []rules.Move { return p.s.Moves(buf) }

// Turn is the game turn, which is 0 in setup.
func (p Position) Turn() int { return int(p.s.turn) }

// Over reports whether the game has ended.
func (p Position) Over() bool { return p.s.over() }

// Active is the power whose player turn it is, or Nobody.
func (p Position) Active() Power { return p.s.active() }

// Played are the powers that have begun their player turn.
func (p Position) Played() Group { return p.s.played }

// EndOdds gives the chance of each turn being the last.
func (p Position) EndOdds() Odds { return p.s.endOdds() }

// Side is what one power has. It must not be assigned to.
func (p Position) Side(of Power) *Side { return &p.s.sides[of] }

// Regions are the places that have a value.
func (p Position) Regions() Places { return p.s.board.regions }

// Seas are the sea zones.
func (p Position) Seas() Places { return p.s.board.seas }

// Value is what a factory earns in a region.
func (p Position) Value(at Place) int { return p.s.value(at) }

// NoIncome are the regions that pay nothing this turn.
func (p Position) NoIncome() Places { return p.s.noIncome }

// Ruler is the power with political or military control of a region, or Nobody.
func (p Position) Ruler(at Place) Power { return p.s.ruler(at) }

// AnyoneWith is where any power has a piece.
func (p Position) AnyoneWith(k Piece) Places { return p.s.anyoneWith(k) }

// RivalsWith is where any other power has a piece.
func (p Position) RivalsWith(of Power, k Piece) Places { return p.s.rivalsWith(of, k) }

// Counters is how many of each counter a power owns.
func (p Position) Counters() *CounterMix { return &p.s.counters }

// SpareFactories counts the factory counters in a power's box.
func (p Position) SpareFactories(of Power) int { return p.s.spareFactories(of) }

// Income is what a power's industry would earn in a growth turn now.
func (p Position) Income(of Power) int { return p.s.income(of) }

// PenaltyRegions is where a power pays any rival that has control.
func (p Position) PenaltyRegions(of Power) Places { return p.s.penaltyRegions(of) }

// Dues are the regions for which one power owes another a penalty.
func (p Position) Dues(payer, payee Power) Places { return p.s.dues(payer, payee) }

// Payers are the powers that would pay for a rival's control of a region.
func (p Position) Payers(holder Power, at Place) Group { return p.s.payers(holder, at) }

// Score is a power's points and the worth of its control markers.
func (p Position) Score(of Power) int { return p.s.score(of) }

// Funds are a power's points, and those that partners have pledged for its next payment.
func (p Position) Funds(of Power) int { return p.s.funds(of) }

// Links are the powers with which one has a diplomatic link.
func (p Position) Links(of Power) Group { return p.s.links(of) }

// Unsupported is where a power's military needs upkeep.
func (p Position) Unsupported(of Power) Places { return p.s.unsupported(of) }

// Upkeep is what that costs in all.
func (p Position) Upkeep(of Power) int { return p.s.upkeep(of) }

// Lifts is where a power can pick up a unit.
func (p Position) Lifts(of Power, k Piece) Places { return p.s.lifts(of, k, Everywhere).left }

// Entries is where a unit may go, given any permission that it needs.
func (p Position) Entries(of Power, k Piece) Places { return p.s.entries(of, k, Everywhere).left }

// Host is the power whose permission a unit needs to enter a place, or Nobody.
func (p Position) Host(guest Power, k Piece, at Place) Power { return p.s.host(guest, k, at) }

// Reach is where a power's military could back an insurgency.
func (p Position) Reach(of Power) Places { return p.s.reach(of) }

// Adjacent are the places next to one.
func (p Position) Adjacent(at Place) Places { return p.s.board.places[at].adjacent }

// InfluenceSites is where a power has the pieces and the counter for an influence action.
func (p Position) InfluenceSites(of Power, a Action) Places {
	return p.s.influenceSites(of, a, Everywhere).left
}

// Attempts is where it could begin that action now, with its funds and within the limit on actions.
func (p Position) Attempts(of Power, a Action) Places { return p.s.attempts(of, a, Everywhere).left }

// Operations appends those that a power could begin now.
func (p Position) Operations(of Power, buf []rules.Move) []rules.Move {
	return p.s.operationMoves(of, buf)
}

// Price is what it costs to begin an action.
func (p Position) Price(m Move) int { return p.s.price(m) }

// CardKinds is the number of kinds of action card.
func (p Position) CardKinds() CardID { return CardID(len(p.s.board.cards)) }

// CardFace is what is printed on a kind of action card.
type CardFace struct {
	// Starts is its operation, or NoAction, and MoleIn the power against which it answers anything, or Nobody.
	Starts                                   Action
	MoleIn                                   Power
	AnswersAll, AnswersActions, AnswersCards bool
}

// Card returns the face of a kind of action card.
func (p Position) Card(id CardID) CardFace {
	c := &p.s.board.cards[id]
	return CardFace{c.starts, c.beatsPower, c.AnswersAll, c.beatsActions != 0, c.beatsCards != 0}
}

// Unseen are the cards that, for all that a power has seen, could be in a rival's hand.
func (p Position) Unseen(by Power) (rest Pile) {
	seen := p.s.seen(by)
	for c := range p.CardKinds() {
		rest.add(c, p.s.board.cards[c].Copies-seen.Count(c)-p.s.sides[by].hand.Count(c))
	}
	return rest
}

// Attempt is the action under way, and whether it would succeed if nobody played another card.
func (p Position) Attempt() (m Move, succeeding bool) {
	return p.s.chain.attempt, p.s.chain.succeeding()
}

// Entitled are the powers that can join the card play in a place.
func (p Position) Entitled(at Place) Group { return p.s.entitled(at) }

// Beats reports whether a card answers the last one played or, if there is none, the announcement.
func (p Position) Beats(c CardID) bool { return p.s.beats(c) }

// AnswerCost is what a power would pay to answer with a card.
func (p Position) AnswerCost(of Power, c CardID) int { return p.s.answerCost(of, c) }

// HasStake reports whether the action under way, as it stands, would go against a power.
func (p Position) HasStake(of Power) bool { return p.s.hasStake(of) }

// Auction is the power vacuum under way. It must not be assigned to.
func (p Position) Auction() *Auction { return &p.s.auction }

// Ceiling is the highest total that a bidder can pay for.
func (p Position) Ceiling(of Power) int { return p.s.ceiling(of) }

// Offer is the deal under discussion.
func (p Position) Offer() Offer { return p.s.offer }

// Approached are the powers that have had an offer or a request for points in this game turn.
func (p Position) Approached() Group { return p.s.approached }

// CanUndertake reports whether one power could take on a term towards another.
func (p Position) CanUndertake(by, to Power, t Term) bool { return p.s.canUndertake(by, to, t) }

// Promise returns one power's standing promise of some kind to another, if it has one.
func (p Position) Promise(by, to Power, k TermKind) (Term, bool) {
	given := &p.s.sides[by].word.promises[to][k-GrantEntry]
	return given.Term, given.stands()
}

// Record counts the promises that a power has kept and broken.
func (p Position) Record(of Power) (kept, broken int) {
	return int(p.s.sides[of].word.kept), int(p.s.sides[of].word.broken)
}

// Betrays are the powers to which the one that is being asked would break a promise by a move.
func (p Position) Betrays(m Move) (g Group) {
	p.s.eachBreach(*p.s.top(), m, func(to Power, _ *promise) { g.Add(to) })
	return g
}

// Volatile are the regions for whose control every power pays.
func (p Position) Volatile() Places { return p.s.board.volatile }

// Projected is a power's score if the game ended with the coming growth turn.
func (p Position) Projected(of Power) int {
	total, paid := p.s.score(of), p.s.penalties()
	if p.s.over() {
		return total
	}
	for _, rival := range of.Rivals() {
		total += paid[rival][of] - paid[of][rival]
	}
	return total + p.s.income(of)
}
