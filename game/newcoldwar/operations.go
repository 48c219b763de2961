package newcoldwar

import "brinkmanship/engine/rules"

// The six ways to spend operation points (4.3.2).

const (
	// MaxOps is the most that a card gives.
	MaxOps     = 4
	coupsLimit = 3
	mediaCost  = 2
)

// spending is what one card's points have done so far, which limits the rest.
type spending struct {
	by Power
	// taken cannot be stabilised. Taking one of ousted would be a coup by halves.
	taken, ousted PlaceSet
	used          onceActions
}

// onceActions is a set of things that a card's points can do only once.
type onceActions uint8

const (
	raisedPrestige onceActions = 1 << iota
	movedMedia
	clearedMedia
	// filledReserve is also set when the card has a reserve on it.
	filledReserve
)

var onceActionIDs = []string{"prestige", "media", "media-reserve", "reserve"}

var (
	// stepSpend is a card's own points, opOps an event's, and opBonus those of prestige box 5.
	stepSpend = stepRules.Reserve()
	stepOps   = stepRules.Reserve()
	stepBonus = stepRules.Reserve()

	// MapActions are the ways to spend OPs on a country.
	MapActions   = [...]MoveKind{MoveControl, MoveOust, MoveCoup, MoveStabilise, MoveDestabilise, MoveRemoveToken}
	trackActions = [...]MoveKind{MovePrestige, MoveMedia, MoveMediaReserve, MoveReserve}
)

// spentBy is what the power has done with this card.
func (s *state) spentBy(p Power) spending {
	switch {
	case s.spent.by == p:
		return s.spent
	case s.playsReserve(p):
		return spending{by: p, used: filledReserve}
	}
	return spending{by: p}
}

// budget is the most that one action may cost (4.3.2.4).
func budget(st *step) int8 {
	if st.kind == stepBonus {
		return min(st.opsLeft(), 1)
	}
	return st.opsLeft()
}

// opsReachOf is where the step's points may go. Some events keep out only a card played for OPs (Annex III).
func (s *state) opsReachOf(st *step) PlaceSet {
	reach := s.opsReach[st.side]
	if st.kind == stepSpend && s.table[st.side].Mode == ForOps {
		return reach.Without(s.barred(stepBarCards, st.side))
	}
	return reach
}

// targets is where the step's points can pay for each of MapActions.
func (s *state) targets(st *step) (each [len(MapActions)]PlaceSet) {
	p, n := st.side, budget(st)
	if n < 1 {
		return each
	}
	b, spent, reach := p.Bloc(), s.spentBy(p), s.opsReachOf(st)
	if st.given() {
		reach = reach.And(s.selected(st))
	}
	occupied, friendly, affordable := s.occupied(), s.heldByBloc(b), s.costing(b, n)
	rivals := reach.And(occupied).Without(s.powers[p].held)
	bare := reach.Without(s.tokens[Blue]).Without(s.tokens[Red]).Without(s.fixedTokens())
	return [...]PlaceSet{
		reach.And(affordable).Without(occupied).Without(spent.ousted),
		rivals.And(affordable),
		rivals.And(s.coupTargets(p, n)),
		bare.And(friendly).Without(spent.taken),
		bare.Without(friendly).Without(s.rated(b, 1)),
		reach.And(s.tokens[b.Other()]).Without(spent.taken),
	}
}

// coupTargets is where n points could pay for a coup, whoever holds the country (4.3.2.2).
func (s *state) coupTargets(p Power, n int8) (set PlaceSet) {
	if n < 2 || s.powers[p].coups >= coupsLimit {
		return set
	}
	b, upTo := p.Bloc(), &s.board.upTo
	set = upTo[1].And(s.costing(b, n-1)).Or(upTo[2].And(s.costing(b, n-2))).And(s.rated(b, 2).Or(s.destabilised(b)))
	return set.Without(s.barred(stepNoCoups, p))
}

// price is what an action costs the power.
func (s *state) price(p Power, m Move) int8 {
	switch m.Kind {
	case MoveControl, MoveOust:
		return s.cost(p.Bloc(), m.Place())
	case MoveCoup:
		return s.cost(p.Bloc(), m.Place()) + s.board.countries[m.arg].stability
	case MovePrestige:
		return s.prestigeCost(p)
	case MoveMedia:
		return mediaCost
	}
	return 1
}

const tooDear = "It costs more than is left."

// trackBar says why the step's points cannot pay for one of trackActions, or returns "".
func (s *state) trackBar(st *step, k MoveKind) string {
	p := st.side
	me, used, atEnd := &s.powers[p], s.spentBy(p).used, s.mediaLead(p.Bloc()) == TrackEnd
	switch {
	case st.given():
		return "These points are for the map only."
	case k == MovePrestige && me.prestige == TrackEnd:
		return "Your prestige is at the top of the track."
	case k == MovePrestige && used&raisedPrestige != 0, k == MoveMedia && used&movedMedia != 0:
		return "A card can buy only one step."
	case k == MovePrestige && s.bound(stepNoPrestige, p), (k == MoveMedia || k == MoveMediaReserve) && s.bound(stepNoMedia, p):
		return "A lasting event forbids it."
	case atEnd && (k == MoveMedia || k == MoveMediaReserve && me.mediaReserve == 0 && s.powers[p.Ally()].mediaReserve > 0):
		return "The media marker is at the end of the track."
	case k == MoveMediaReserve && me.mediaReserve > 0, k == MoveReserve && me.reserve > 0:
		return "You have one already."
	case k == MoveMediaReserve && used&clearedMedia != 0:
		return "This card has just cleared your negative marker."
	case k == MoveReserve && used&filledReserve != 0:
		return "This card has already used your reserve box."
	case k == MoveReserve && me.reserve == 0 && s.turn%3 == 0 && s.round == Rounds:
		return "It would expire unused, as the decade ends."
	case s.price(p, Move{Kind: k}) > st.opsLeft():
		return tooDear
	}
	return ""
}

func (s *state) canSpend(st *step) bool {
	if st.opsLeft() < 1 {
		return false
	}
	for _, targets := range s.targets(st) {
		if targets.Any() {
			return true
		}
	}
	for _, k := range trackActions {
		if s.trackBar(st, k) == "" {
			return true
		}
	}
	return false
}

func spendMoves(s *state, st *step, buf []rules.Move) []rules.Move {
	for i, targets := range s.targets(st) {
		buf = MapActions[i].offer(buf, targets)
	}
	for _, k := range trackActions {
		if s.trackBar(st, k) == "" {
			buf = append(buf, k.Plain())
		}
	}
	return append(buf, MoveForfeit.Plain())
}

// spend pays for an action and makes it.
func spend(s *state, st *step, m Move) {
	p, c, cost := st.side, m.Place(), s.price(st.side, m)
	st.amount -= cost
	s.spent = s.spentBy(p)
	if m.Kind.rule().target == rules.Place && st.kind == stepBonus {
		st.except = st.except.Or(s.board.regions[s.board.countries[c].region].members)
	}
	if m.why.attacks() && st.kind == stepSpend && s.automatic(s.holder(c)) {
		s.powers[p].attacked |= 1 << s.board.countries[c].region
	}
	switch m.Kind {
	case MoveControl:
		s.tellPaid(s.handoverNews(c), p, cost, "% takes control of %", p, c)
		s.spent.taken.Add(c)
		s.buy(p, c, p)
	case MoveOust:
		s.tellPaid(s.handoverNews(c), p, cost, "% drives % out of %", p, s.holder(c), c)
		s.spent.ousted.Add(c)
		s.buy(p, c, Nobody)
	case MoveCoup:
		s.tellPaid(coupNews, p, cost, "% stages a coup against % in %", p, s.holder(c), c)
		s.spent.taken.Add(c)
		s.coup(p, c)
	case MoveStabilise:
		s.tell(tokenNews, p, "% spends % to stabilise %.", p, points(cost), c)
		s.tokens[p.Bloc()].Add(c)
	case MoveDestabilise:
		s.tell(tokenNews, p, "% spends % to destabilise %.", p, points(cost), c)
		s.tokens[p.Bloc()].Add(c)
	case MoveRemoveToken:
		s.tell(tokenNews, p, "% spends % to remove the % token from %.", p, points(cost), p.Bloc().Other(), c)
		s.removeToken(c)
	case MovePrestige:
		s.tell(choiceNews, p, "% spends % on prestige.", p, points(cost))
		s.spent.used |= raisedPrestige
		s.shiftPrestige(p, 1)
	case MoveMedia:
		s.tell(choiceNews, p, "% spends % on the media.", p, points(cost))
		s.spent.used |= movedMedia
		s.shiftMedia(p, 1)
	case MoveMediaReserve:
		s.tell(choiceNews, p, "% spends % on its media box.", p, points(cost))
		if s.powers[p].mediaReserve < 0 {
			s.spent.used |= clearedMedia
		}
		s.gainMediaReserve(p)
	case MoveReserve:
		s.tell(choiceNews, p, "% spends % on its reserve box.", p, points(cost))
		s.spent.used |= filledReserve
		s.gainReserve(p)
	}
}

// buy changes a country's holder with points, which uses up a token that changed the price (4.3.2.3).
func (s *state) buy(p Power, c Place, to Power) {
	if s.tokenModifier(p.Bloc(), c) != 0 {
		s.removeToken(c)
	}
	s.hand(c, to)
}

func (s *state) coupReward(c Place) int8 {
	return 1 + oneIf(s.board.countries[c].stability > 1 || s.orbit(c) != Nobody)
}

// stronghold is the power whose orbit country of stability 2 this is, or nobody.
func (s *state) stronghold(c Place) Power {
	if s.board.countries[c].stability != 2 {
		return Nobody
	}
	return s.orbit(c)
}

// coup takes a country from a rival, with its rewards and penalties (4.3.2.2).
func (s *state) coup(p Power, c Place) {
	victim := s.holder(c)
	s.buy(p, c, p)
	s.score(p, s.coupReward(c))
	switch s.stronghold(c) {
	case victim:
		s.shiftPrestige(victim, -1)
	case p:
		s.gainMediaReserve(p)
	}
	if s.powers[p].coups++; s.powers[p].coups == coupsLimit {
		s.tell(trackNote, p, "That is its third coup this turn.")
		s.loseMediaReserve(p)
	}
}

func spendRule(name string, a args) stepRule {
	return stepRule{
		name: name, args: a, open: (*state).canSpend, moves: spendMoves, printed: (*state).flowchart,
		prompt: (*state).spendPrompt, whyNot: aboutPlace((*state).whyNotSpend),
		can: func(s *state, st step, _ []step) bool { return s.canSpend(&st) },
	}
}

func init() {
	stepSpend.define(spendRule("spend", tally))
	stepBonus.define(spendRule("bonus", tally|someCountries))
	event := spendRule("ops", tally|anyCountries)
	event.text = func(v voice, st *step) string {
		switch {
		case !st.given():
			return v.says("spends %", points(st.amount))
		case st.only|st.not == 0:
			return v.says("spends % in %", points(st.amount), v.anywhereIn(st))
		}
		return v.says("spends % in %", points(st.amount), v.quantity(st, "any", true))
	}
	stepOps.define(event)

	for k, names := range map[MoveKind][2]string{
		MoveControl: {"control", "Take control"}, MoveOust: {"oust", "Remove control"}, MoveCoup: {"coup", "Coup"},
		MoveStabilise: {"stabilise", "Stabilise"}, MoveDestabilise: {"destabilise", "Destabilise"}, MoveRemoveToken: {"remove-token", "Remove token"},
	} {
		k.define(moveRule{word: names[0], verb: names[1], target: rules.Place, confirms: true, play: spend, describe: (*state).describeMapAction})
	}
	for i, k := range trackActions {
		k.define(moveRule{word: onceActionIDs[i], confirms: true, play: spend, describe: (*state).describeTrackAction})
	}
	MoveForfeit.define(moveRule{
		word: "forfeit", role: rules.Pass, confirms: true,
		play: func(s *state, st *step, _ Move) {
			s.tell(choiceNews, st.side, "% leaves % unspent.", st.side, points(st.opsLeft()))
			s.pop()
		},
		describe: func(s *state, st *step, _ Move) rules.Choice {
			c := s.label("Give up %", points(st.opsLeft()))
			spent := s.spentBy(st.side)
			if unused := (spending{by: spent.by, used: spent.used & filledReserve}); spent == unused && len(s.Moves(nil)) > 1 {
				c.Warning = s.board.sentence("You could still spend %.", points(st.opsLeft()))
			}
			return c
		},
	})
}
