package coldwar

import "encoding/json"

// snapshot is a position by names. The decks and the Purchase and Establish boxes
// hold whatever it does not mention.
type snapshot struct {
	Turn     int8                 `json:"turn"`
	Counters *CounterMix          `json:"counters,omitempty"`
	Powers   map[string]powerSnap `json:"powers"`
	// Raised are the vital regions worth 6.
	Raised   []string `json:"raised,omitempty"`
	NoIncome []string `json:"noIncome,omitempty"`

	Played    []string `json:"played,omitempty"`
	Delegated []string `json:"delegated,omitempty"`

	Discards    []string `json:"discards,omitempty"`
	EventsDrawn []string `json:"eventsDrawn,omitempty"`
	Event       string   `json:"event,omitempty"`
	EndsAfter   int8     `json:"endsAfter,omitempty"`

	// Settled lists, by place, the active power's units that have had their move.
	Settled map[string][]string `json:"settled,omitempty"`
	// Acted lists, by place, the columns used: "a", "b" or "insurgency".
	Acted   map[string][]string `json:"acted,omitempty"`
	Chain   *chainSnap          `json:"chain,omitempty"`
	Auction *auctionSnap        `json:"auction,omitempty"`
	Loans   *loansSnap          `json:"loans,omitempty"`
	Deals   *dealsSnap          `json:"deals,omitempty"`
	// Steps are the unfinished business, the next first. A finished game has none.
	Steps []stepSnap `json:"steps"`
}

type powerSnap struct {
	Points int      `json:"points"`
	Hand   []string `json:"hand,omitempty"`
	Buried []string `json:"buried,omitempty"`
	// Pieces lists them by place, the Deploy box being "deploy". Lowered and Refused do likewise.
	Pieces map[string][]string `json:"pieces,omitempty"`
	// Backed are the alliances whose counter has political control on its back.
	Backed   []string            `json:"backed,omitempty"`
	MarkedBy []string            `json:"markedBy,omitempty"`
	Lowered  map[string][]string `json:"lowered,omitempty"`
	// Admitted is in saves of format 1, when a permission lasted for a phase. It is read and dropped.
	Admitted map[string][]string `json:"admitted,omitempty"`
	Refused  map[string][]string `json:"refused,omitempty"`
	Goodwill map[string]int8     `json:"goodwill,omitempty"`
}

type chainSnap struct {
	Action string `json:"action"`
	Place  string `json:"place"`
	// Victim and Piece are the target, or Base and Piece an insurgency's backer.
	Victim  string       `json:"victim,omitempty"`
	Base    string       `json:"base,omitempty"`
	Piece   string       `json:"piece,omitempty"`
	Cards   []PlayedCard `json:"cards,omitempty"`
	Resting []string     `json:"resting,omitempty"`
}

type auctionSnap struct {
	Place   string                `json:"place"`
	Bidders map[string]bidderSnap `json:"bidders"`
}

type bidderSnap struct {
	Strength int16 `json:"strength"`
	Paid     int16 `json:"paid,omitempty"`
	Limit    int16 `json:"limit,omitempty"`
	Passed   bool  `json:"passed,omitempty"`
}

type loansSnap struct {
	Borrower string           `json:"borrower"`
	Pledged  map[string]int16 `json:"pledged,omitempty"`
	Asked    []string         `json:"asked,omitempty"`
	Given    []string         `json:"given,omitempty"`
}

type stepSnap struct {
	Step  string `json:"step"`
	Power string `json:"power,omitempty"`
	Other string `json:"other,omitempty"`
	Place string `json:"place,omitempty"`
	Piece string `json:"piece,omitempty"`
	N     int16  `json:"n,omitempty"`
	M     int16  `json:"m,omitempty"`
}

func (s *state) Snapshot() json.RawMessage {
	data, err := json.Marshal(s.snapshot())
	if err != nil {
		panic("coldwar: a snapshot cannot be written: " + err.Error())
	}
	return data
}

func (s *state) snapshot() *snapshot {
	b, counters := s.board, s.counters
	snap := &snapshot{
		Turn: s.turn, Counters: &counters, Powers: map[string]powerSnap{},
		Raised: b.placeIDs(s.raised), NoIncome: b.placeIDs(s.noIncome), Played: b.powerIDs(s.played), Delegated: b.powerIDs(s.delegated),
		Discards: b.cardIDs(&s.discards), EndsAfter: s.endsAfter, Acted: s.actedSnap(),
		Chain: s.chainSnap(), Auction: s.auctionSnap(), Loans: s.loansSnap(), Deals: s.dealsSnap(), Steps: []stepSnap{},
	}
	for _, p := range Powers {
		snap.Powers[b.powerID(p)] = s.powerSnap(p)
	}
	for e := range b.events {
		if s.drawn[e] {
			snap.EventsDrawn = append(snap.EventsDrawn, b.events[e].ID)
		}
	}
	if s.event != noEvent {
		snap.Event = b.events[s.event].ID
	}
	if p := s.active(); p != Nobody {
		snap.Settled = b.byPlace(s.sides[p].in[:UnitKinds], func(k Piece, at Place) int { return int(s.phase.settled[k][at]) })
	}
	for _, st := range s.steps().Pending() {
		snap.Steps = append(snap.Steps, b.stepSnap(st))
	}
	return snap
}

// byPlace lists pieces under their places, each as often as count says, or once if it is nil.
func (b *board) byPlace(sets []Places, count func(Piece, Place) int) map[string][]string {
	listed := map[string][]string{}
	for k, set := range sets {
		for at := range set.All() {
			n := 1
			if count != nil {
				n = count(Piece(k), at)
			}
			for range n {
				listed[b.placeID(at)] = append(listed[b.placeID(at)], Piece(k).id())
			}
		}
	}
	return listed
}

// byPower names the entries that are not zero.
func byPower[N int8 | uint8 | int16](b *board, values [PowerCount]N) map[string]N {
	named := map[string]N{}
	for p, n := range values {
		if n != 0 {
			named[b.powerID(Power(p))] = n
		}
	}
	return named
}

func (s *state) powerSnap(p Power) powerSnap {
	b, d := s.board, &s.sides[p]
	return powerSnap{
		Points: d.points, Hand: b.cardIDs(&d.hand), Buried: b.cardIDs(&d.discardedFaceDown),
		Pieces: b.byPlace(d.in[:], d.Count), Backed: b.placeIDs(d.backed), MarkedBy: b.powerIDs(d.markedBy),
		Lowered: b.byPlace(s.phase.lowered[p][:], nil), Refused: b.byPlace(d.refused[:], nil),
		Goodwill: byPower(b, d.goodwill),
	}
}

// columnIDs names the two columns, and then the action that can stand in for either.
var columnIDs = []string{"a", "b", "insurgency"}

func (s *state) actedSnap() map[string][]string {
	acted := map[string][]string{}
	for at := range s.phase.once.All() {
		var used []string
		for i, column := range s.phase.columns {
			if column.Has(at) {
				used = append(used, columnIDs[i])
			}
		}
		for len(used) < 1+oneIf(s.phase.twice.Has(at)) {
			used = append(used, columnIDs[2])
		}
		acted[s.board.placeID(at)] = used
	}
	return acted
}

func (s *state) chainSnap() *chainSnap {
	if _, ok := s.pending(StepReply); !ok {
		return nil
	}
	b, m := s.board, s.chain.attempt
	snap := &chainSnap{Action: actionFacts[m.Action()].id, Place: b.placeID(m.At), Resting: b.powerIDs(s.chain.passingAll)}
	if m.Action().singlesOut() != nil {
		snap.Victim, snap.Piece = b.powerID(m.Other), m.Piece.id()
	} else if m.Action() == Insurgency {
		snap.Base, snap.Piece = b.placeID(m.Base()), m.Piece.id()
	}
	for _, played := range s.chain.plays[:s.chain.length] {
		snap.Cards = append(snap.Cards, b.playedCard(played))
	}
	return snap
}

func (s *state) auctionSnap() *auctionSnap {
	a := &s.auction
	if a.entered == 0 {
		return nil
	}
	snap := &auctionSnap{Place: s.board.placeID(a.at), Bidders: map[string]bidderSnap{}}
	for _, p := range Powers {
		if a.entered.Has(p) {
			snap.Bidders[s.board.powerID(p)] = bidderSnap{Strength: a.strength[p], Paid: a.paid[p], Limit: a.limit[p], Passed: !a.bidding.Has(p)}
		}
	}
	return snap
}

func (s *state) loansSnap() *loansSnap {
	b, l := s.board, s.loans
	if l == (loans{}) {
		return nil
	}
	return &loansSnap{Borrower: b.powerID(l.borrower), Pledged: byPower(b, l.pledged), Asked: b.powerIDs(l.asked), Given: b.powerIDs(l.given)}
}

func (b *board) stepSnap(st step) stepSnap {
	rule := st.kind.rule()
	snap := stepSnap{Step: rule.name}
	switch st.kind {
	case StepDraw, stepDeal, stepForfeit:
		snap.N, snap.M = st.cards, st.discarded
	case StepBid, StepAmount:
		snap.N, snap.M = st.skipped, int16(oneIf(st.request))
	case StepLend:
		snap.N, snap.M = st.points, st.skipped
	case StepSeize:
		snap.M = int16(st.toppled)
	}
	if rule.fields&hasWho != 0 {
		snap.Power = b.powerID(st.who)
	}
	if rule.fields&hasOther != 0 {
		snap.Other = b.powerID(st.other)
	}
	if rule.fields&hasPlace != 0 {
		snap.Place = b.placeID(st.at)
	}
	if rule.fields&hasPiece != 0 {
		snap.Piece = st.piece.id()
	}
	return snap
}
