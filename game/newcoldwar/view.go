package newcoldwar

import (
	"slices"

	"brinkmanship/engine/rules"
)

func (s *state) View(seat rules.Seat) any {
	b, me := s.board, s.powerAt(seat)
	if s.automatic(me) {
		me = Nobody
	}
	v := &View{
		Viewer: me.ID(), Turn: int(s.turn), Round: int(s.round), Decade: int(s.decade()), Years: decadeYears[s.decade()],
		Media: int(s.media), MediaEffect: s.mediaEffect(),
		Countries: s.countryViews(), Subregions: s.subregionViews(), Lasting: s.lastingViews(),
		Hand: []string{}, Offered: []string{}, Objectives: []ObjectiveView{}, Known: []KnownCard{},
		Table: s.playViews(s.table, me), LastRound: s.playViews(s.lastRound, me),
		Played: b.cardIDList(s.played), Removed: b.cardIDList(s.removed), Coming: b.cardIDList(s.coming()),
		Deck: s.deck.Len(), Leftover: s.leftover.Len(), Scoring: s.scoringView(),
	}
	for i, p := range s.order() {
		v.Order[i], v.Powers[p] = p.ID(), s.powerView(p)
	}
	for r := range b.allRegions().All() {
		v.Regions = append(v.Regions, s.regionView(r))
		score := s.regionScore(r)
		for _, p := range Powers {
			v.Powers[p].ScoringNow += score.gain(p)
		}
	}
	if s.ending == unfinished {
		if st := s.next(); st.kind == stepSpend || st.kind == stepOps || st.kind == stepBonus {
			v.Spending = &SpendingView{st.side.ID(), int(st.opsLeft())}
		}
	}
	unseen := s.faceDown()
	if me != Nobody {
		unseen = unseen.Without(s.powers[me].hand).Without(s.powers[me].known)
		s.addSecrets(v, me)
	}
	v.Unseen = b.cardIDList(unseen)
	return v
}

// addSecrets adds what only one power may see.
func (s *state) addSecrets(v *View, p Power) {
	b, me := s.board, &s.powers[p]
	hand := me.hand
	if hand.Remove(me.giving); s.table[p].status == sealed {
		hand.Remove(s.table[p].Card)
	}
	v.Hand, v.Giving = b.cardIDList(hand), b.idOf(me.giving)
	if s.Actor() == s.seat(p) && (s.next().kind == stepExchange || s.next().kind == stepRetrieve) {
		v.Offered = b.cardIDList(s.leftover)
	}
	for c := range me.known.All() {
		known := KnownCard{b.cards[c].ID, "discard"}
		if s.leftover.Has(c) {
			known.Where = "leftover"
		}
		for _, q := range Powers {
			if s.powers[q].hand.Has(c) {
				known.Where = q.ID()
			}
		}
		v.Known = append(v.Known, known)
	}
	for id := range (me.secret | me.declared).All() {
		o := &b.objectives[id]
		view := ObjectiveView{ID: o.ID, VP: int(s.objectiveVP(id)), Met: s.met(1<<id) != 0, Declared: me.declared.Has(id)}
		for i, text := range o.parts {
			status, met := s.progress(&o.needs[i], p)
			view.Parts = append(view.Parts, Progress{text, status, met})
		}
		v.Objectives = append(v.Objectives, view)
	}
}

func (s *state) powerView(p Power) PowerView {
	me := &s.powers[p]
	v := PowerView{
		ID: p.ID(), Name: powerNames[p], Bloc: blocIDs[p.Bloc()], Seat: s.seat(p), Automatic: s.automatic(p),
		VP: int(me.vp), Prestige: int(me.prestige), MediaReserve: int(me.mediaReserve), Reserve: int(me.reserve),
		CoupsLeft: int(coupsLimit - me.coups), Vetoes: s.vetoList(p), Vetoed: me.vetoed,
		Cards: me.hand.Len() - int(oneIf(s.table[p].status == sealed)), Secret: me.secret.Len(),
		Declared: s.board.objectiveIDList(me.declared), ToWin: s.toWin(),
		CheckNow: int(BoxVP(s.checkBox(p)) + LeaderBonus*oneIf(s.prestigeLeader() == p)),
	}
	if v.Automatic {
		v.ToWin = 0
		for _, r := range s.board.printed[p].regions {
			v.Targets = append(v.Targets, s.board.regions[r].ID)
		}
	}
	return v
}

func (s *state) countryViews() []CountryView {
	views := make([]CountryView, len(s.board.countries))
	for i := range views {
		c, printed := Place(i), &s.board.countries[i]
		holder := s.holder(c)
		v := CountryView{
			ID: printed.ID, Holder: holder.ID(), Orbit: s.orbit(c).ID(), Blue: int(s.cost(Blue, c)), Red: int(s.cost(Red, c)),
			Worth: int(printed.Value), Penalty: int(s.penalties[c]),
		}
		if holder != Nobody {
			v.Worth = int(s.worth(holder, c))
		}
		for b := range Bloc(2) {
			if s.tokens[b].Or(s.unstable[b]).Has(c) {
				v.Token, v.Stabilises, v.Permanent = blocIDs[b], s.stabilised(b).Has(c), s.unstable[b].Has(c)
			}
		}
		views[i] = v
	}
	return views
}

func (s *state) regionView(r RegionID) RegionView {
	v := RegionView{ID: s.board.regions[r].ID, Holder: s.regionHolder(r).ID()}
	for _, p := range Powers {
		at := Standing{
			Access: "open", Countries: s.countriesIn(p, r), VP: s.regionVP(p, r), Modifier: s.modifier(p, r),
			Reward: int(s.regionReward(p, r)), Missing: s.missing(p, r),
		}
		if at.NeedCountries, at.NeedVP = s.shortfall(p, r); s.board.regions[r].never.Has(p) {
			at.Access = "never"
		} else if s.powers[p].locked.Has(r) {
			at.Access = "locked"
		}
		v.Standings[p] = at
	}
	return v
}

func (s *state) subregionViews() []SubregionView {
	views := make([]SubregionView, len(s.board.subregions))
	for i := range views {
		sub := &s.board.subregions[i]
		views[i] = SubregionView{ID: sub.ID, Claimed: s.claimed[i].ID()}
		for _, p := range Powers {
			views[i].Held[p] = sub.members.And(s.powers[p].held).Len()
		}
	}
	return views
}

func (s *state) playViews(table [4]Play, viewer Power) []PlayView {
	var order []Power
	for _, p := range Powers {
		if status := table[p].status; status != absent && status != waiting {
			order = append(order, p)
		}
	}
	slices.SortStableFunc(order, func(a, b Power) int { return int(table[a].turn - table[b].turn) })
	for left := s.withStatus(waiting); left != 0 && table == s.table; left &^= Only(order[len(order)-1]) {
		order = append(order, s.nextUp(left))
	}
	views := []PlayView{}
	for _, p := range order {
		pl := table[p]
		v := PlayView{Power: p.ID(), Status: progressIDs[pl.status]}
		if pl.status > sealed || pl.status == sealed && p == viewer {
			if pl.status < resolving {
				pl.event = s.eventDue(p, pl)
			}
			v.Card, v.Mode, v.Reserve, v.Value = s.board.cards[pl.Card].ID, modeIDs[pl.Mode], pl.Reserve, int(s.value(pl))
			v.Event, v.VetoedBy = pl.event, pl.vetoedBy.ID()
			v.Vetoable = s.vetoable(pl) && (pl.status == waiting || pl.status == resolving && s.ending == unfinished && s.next().kind == stepVeto)
		}
		views = append(views, v)
	}
	return views
}

func (s *state) mediaEffect() string {
	media := s.media
	if s.scoringTurn() {
		media = s.scoringMedia()
	}
	b := leadingBloc(media)
	switch lead := media * b.Sign(); {
	case lead == 0:
		return "Neither bloc gains from the media."
	case s.scoringTurn():
		return s.board.sentence("Before the global scoring, each % power may %.", b, mediaMoveText(lead))
	default:
		return s.board.sentence("At the prestige check, each % power counts % higher.", b, mediaShift(lead))
	}
}
