package coldwar

import "brinkmanship/engine/rules"

// dealsSnap is the offers and promises of a snapshot.
type dealsSnap struct {
	Offer    *offerSnap    `json:"offer,omitempty"`
	Promises []promiseSnap `json:"promises,omitempty"`
	// Offered have had an offer in this player turn, and Approached an offer or a request in this game turn.
	Offered    []string         `json:"offered,omitempty"`
	Approached []string         `json:"approached,omitempty"`
	Kept       map[string]uint8 `json:"kept,omitempty"`
	Broken     map[string]uint8 `json:"broken,omitempty"`
}

type termSnap struct {
	Kind    string `json:"kind"`
	Place   string `json:"place,omitempty"`
	Against string `json:"against,omitempty"`
	Points  uint8  `json:"points,omitempty"`
}

type offerSnap struct {
	From    string   `json:"from"`
	To      string   `json:"to"`
	Asked   termSnap `json:"asked"`
	Pledged termSnap `json:"pledged"`
	Threat  bool     `json:"threat,omitempty"`
	Counter bool     `json:"counter,omitempty"`
}

type promiseSnap struct {
	termSnap
	By     string `json:"by"`
	To     string `json:"to"`
	Until  int8   `json:"until"`
	Broken bool   `json:"broken,omitempty"`
}

func (b *board) termSnap(t Term) termSnap {
	snap := termSnap{Kind: termIDs[t.Kind], Points: t.Points}
	if t.Kind == KeepOut {
		snap.Place = b.placeID(t.At)
	} else if t.Kind == JoinAgainst {
		snap.Against = b.powerID(t.Against)
	}
	return snap
}

// eachPromise visits those that have not lapsed, broken or not.
func (s *state) eachPromise(visit func(by, to Power, p promise)) {
	for _, by := range Powers {
		for _, to := range by.Rivals() {
			for _, p := range s.sides[by].word.promises[to] {
				if p.Kind != NoTerm {
					visit(by, to, p)
				}
			}
		}
	}
}

func (s *state) dealsSnap() *dealsSnap {
	b := s.board
	var kept, broken [PowerCount]uint8
	for _, p := range Powers {
		kept[p], broken[p] = s.sides[p].word.kept, s.sides[p].word.broken
	}
	snap := &dealsSnap{Offered: b.powerIDs(s.offered), Approached: b.powerIDs(s.approached), Kept: byPower(b, kept), Broken: byPower(b, broken)}
	if o := s.offer; o != (Offer{}) {
		snap.Offer = &offerSnap{b.powerID(o.From), b.powerID(o.To), b.termSnap(o.Asked), b.termSnap(o.Pledged), o.Threat, o.Counter}
	}
	s.eachPromise(func(by, to Power, p promise) {
		snap.Promises = append(snap.Promises, promiseSnap{b.termSnap(p.Term), b.powerID(by), b.powerID(to), p.until, p.broken})
	})
	if s.offered|s.approached == 0 && snap.Offer == nil && len(snap.Promises)+len(snap.Kept)+len(snap.Broken) == 0 {
		return nil
	}
	return snap
}

func (r *restorer) term(snap termSnap) Term {
	kind, err := rules.Lookup("term", snap.Kind, termIDs[:], func(id string) string { return id })
	r.Note(err)
	t := Term{Kind: TermKind(kind)}
	switch t.Kind {
	case PayPoints:
		t.Points = snap.Points
	case KeepOut:
		t.At = found(r, r.board.region, snap.Place)
	case JoinAgainst:
		t.Against = found(r, r.board.power, snap.Against)
	}
	return t
}

func (r *restorer) restoreDeals(snap *dealsSnap) {
	if snap == nil {
		return
	}
	r.offered, r.approached = r.group(snap.Offered), r.group(snap.Approached)
	eachPower(r, snap.Kept, func(p Power, n uint8) { r.sides[p].word.kept = n })
	eachPower(r, snap.Broken, func(p Power, n uint8) { r.sides[p].word.broken = n })
	if o := snap.Offer; o != nil {
		r.offer = Offer{found(r, r.board.power, o.From), found(r, r.board.power, o.To), r.term(o.Asked), r.term(o.Pledged), o.Threat, o.Counter}
	}
	for _, p := range snap.Promises {
		by, to, t := found(r, r.board.power, p.By), found(r, r.board.power, p.To), r.term(p.termSnap)
		r.Note(possible(by != to && t.Kind >= GrantEntry, "a promise is of entry, to keep out or to join against a power, and is made to another power"))
		if r.Err == nil {
			r.sides[by].word.promises[to][t.Kind-GrantEntry] = promise{t, p.Until, p.Broken}
		}
	}
}
