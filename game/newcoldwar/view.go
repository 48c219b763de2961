package newcoldwar

import (
	"slices"

	"brinkmanship/engine/rules"
)

func (s *state) View(seat rules.Seat) any {
	b, me := s.board, s.powerAt(seat)
	if s.automatic(me) {
		me = nobody
	}
	v := &View{
		Viewer: me.id(), Turn: int(s.turn), Round: int(s.round), Decade: int(s.decade()), Years: decadeYears[s.decade()],
		Media: int(s.media), MediaEffect: s.mediaEffect(),
		Countries: s.countryViews(), Subregions: s.subregionViews(), Lasting: s.lastingViews(),
		Hand: []string{}, Offered: []string{}, Objectives: []ObjectiveView{}, Known: []KnownCard{},
		Table: s.playViews(s.table, me), LastRound: s.playViews(s.lastRound, me),
		Played: b.cardIDList(s.played), Removed: b.cardIDList(s.removed), Coming: b.cardIDList(s.coming()),
		Deck: s.deck.count(), Leftover: s.leftover.count(), Scoring: s.scoringView(),
	}
	for i, p := range s.order() {
		v.Order[i], v.Powers[p] = p.id(), s.powerView(p)
	}
	for r := range b.allRegions().all() {
		v.Regions = append(v.Regions, s.regionView(r))
		score := s.regionScore(r)
		for _, p := range powers {
			v.Powers[p].ScoringNow += score.gain(p)
		}
	}
	if s.ending == unfinished {
		if st := s.next(); st.op == opSpend || st.op == opOps || st.op == opBonus {
			v.Spending = &SpendingView{st.side.id(), int(st.n)}
		}
	}
	unseen := s.faceDown()
	if me != nobody {
		unseen = unseen.without(s.powers[me].hand).without(s.powers[me].known)
		s.addSecrets(v, me)
	}
	v.Unseen = b.cardIDList(unseen)
	return v
}

// addSecrets adds what only one power may see.
func (s *state) addSecrets(v *View, p power) {
	b, me := s.board, &s.powers[p]
	hand := me.hand
	if hand.remove(me.giving); s.table[p].status == sealed {
		hand.remove(s.table[p].card)
	}
	v.Hand, v.Giving = b.cardIDList(hand), b.idOf(me.giving)
	if s.Actor() == s.seat(p) && (s.next().op == opExchange || s.next().op == opRetrieve) {
		v.Offered = b.cardIDList(s.leftover)
	}
	for c := range me.known.all() {
		known := KnownCard{b.cards[c].ID, "discard"}
		if s.leftover.has(c) {
			known.Where = "leftover"
		}
		for _, q := range powers {
			if s.powers[q].hand.has(c) {
				known.Where = q.id()
			}
		}
		v.Known = append(v.Known, known)
	}
	for id := range (me.secret | me.declared).all() {
		o := &b.objectives[id]
		view := ObjectiveView{ID: o.ID, VP: int(s.objectiveVP(id)), Met: s.met(1<<id) != 0, Declared: me.declared.has(id)}
		for i, text := range o.parts {
			status, met := s.progress(&o.needs[i], p)
			view.Parts = append(view.Parts, Progress{text, status, met})
		}
		v.Objectives = append(v.Objectives, view)
	}
}

func (s *state) powerView(p power) PowerView {
	me := &s.powers[p]
	v := PowerView{
		ID: p.id(), Name: powerNames[p], Bloc: blocIDs[p.bloc()], Seat: s.seat(p), Automatic: s.automatic(p),
		VP: int(me.vp), Prestige: int(me.prestige), MediaReserve: int(me.mediaReserve), Reserve: int(me.reserve),
		CoupsLeft: int(coupsLimit - me.coups), Vetoes: s.vetoList(p), Vetoed: me.vetoed,
		Cards: me.hand.count() - int(oneIf(s.table[p].status == sealed)), Secret: me.secret.count(),
		Declared: s.board.objectiveIDList(me.declared), ToWin: s.toWin(),
		CheckNow: int(boxVP(s.checkBox(p)) + leaderBonus*oneIf(s.prestigeLeader() == p)),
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
		c, printed := place(i), &s.board.countries[i]
		holder := s.holder(c)
		v := CountryView{
			ID: printed.ID, Holder: holder.id(), Orbit: s.orbit(c).id(), Blue: int(s.cost(blue, c)), Red: int(s.cost(red, c)),
			Worth: int(printed.Value), Penalty: int(s.penalties[c]),
		}
		if holder != nobody {
			v.Worth = int(s.worth(holder, c))
		}
		for b := range bloc(2) {
			if s.tokens[b].or(s.unstable[b]).has(c) {
				v.Token, v.Stabilises, v.Permanent = blocIDs[b], s.stabilised(b).has(c), s.unstable[b].has(c)
			}
		}
		views[i] = v
	}
	return views
}

func (s *state) regionView(r regionID) RegionView {
	v := RegionView{ID: s.board.regions[r].ID, Holder: s.regionHolder(r).id()}
	for _, p := range powers {
		at := Standing{
			Access: "open", Countries: s.countriesIn(p, r), VP: s.regionVP(p, r), Modifier: s.modifier(p, r),
			Reward: int(s.regionReward(p, r)), Missing: s.missing(p, r),
		}
		if at.NeedCountries, at.NeedVP = s.shortfall(p, r); s.board.regions[r].never.has(p) {
			at.Access = "never"
		} else if s.powers[p].locked.has(r) {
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
		views[i] = SubregionView{ID: sub.ID, Claimed: s.claimed[i].id()}
		for _, p := range powers {
			views[i].Held[p] = sub.members.and(s.powers[p].held).count()
		}
	}
	return views
}

func (s *state) playViews(table [4]play, viewer power) []PlayView {
	var order []power
	for _, p := range powers {
		if status := table[p].status; status != absent && status != waiting {
			order = append(order, p)
		}
	}
	slices.SortStableFunc(order, func(a, b power) int { return int(table[a].turn - table[b].turn) })
	for left := s.withStatus(waiting); left != 0 && table == s.table; left &^= only(order[len(order)-1]) {
		order = append(order, s.nextUp(left))
	}
	views := []PlayView{}
	for _, p := range order {
		pl := table[p]
		v := PlayView{Power: p.id(), Status: progressIDs[pl.status]}
		if pl.status > sealed || pl.status == sealed && p == viewer {
			if pl.status < resolving {
				pl.event = s.eventDue(p, pl)
			}
			v.Card, v.Mode, v.Reserve, v.Value = s.board.cards[pl.card].ID, modeIDs[pl.mode], pl.reserve, int(s.value(pl))
			v.Event, v.VetoedBy = pl.event, pl.vetoedBy.id()
			v.Vetoable = s.vetoable(pl) && (pl.status == waiting || pl.status == resolving && s.ending == unfinished && s.next().op == opVeto)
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
	switch lead := media * b.sign(); {
	case lead == 0:
		return "Neither bloc gains from the media."
	case s.scoringTurn():
		return s.board.sentence("Before the global scoring, each % power may %.", b, mediaMoveText(lead))
	default:
		return s.board.sentence("At the prestige check, each % power counts % higher.", b, mediaShift(lead))
	}
}
