package newcoldwar

import "brinkmanship/engine/rules"

// The six ways to spend operation points (4.3.2).

const (
	maxOps     = 4
	coupsLimit = 3
	mediaCost  = 2
)

// spending is what one card's points have done so far, which limits the rest.
type spending struct {
	by power
	// taken cannot be stabilised. Taking one of ousted would be a coup by halves.
	taken, ousted places
	used          deeds
}

// deeds is a set of things that a card's points can do only once.
type deeds uint8

const (
	raisedPrestige deeds = 1 << iota
	movedMedia
	clearedMedia
	// filledReserve is also set when the card has a reserve on it.
	filledReserve
)

var deedIDs = []string{"prestige", "media", "media-reserve", "reserve"}

var (
	// opSpend is a card's own points, opOps an event's, and opBonus those of prestige box 5.
	opSpend = newOp()
	opOps   = newOp()
	opBonus = newOp()

	moveControl      = newMoveKind()
	moveOust         = newMoveKind()
	moveCoup         = newMoveKind()
	moveStabilise    = newMoveKind()
	moveDestabilise  = newMoveKind()
	moveRemoveToken  = newMoveKind()
	movePrestige     = newMoveKind()
	moveMedia        = newMoveKind()
	moveMediaReserve = newMoveKind()
	moveReserve      = newMoveKind()
	moveForfeit      = newMoveKind()

	mapActions   = [...]moveKind{moveControl, moveOust, moveCoup, moveStabilise, moveDestabilise, moveRemoveToken}
	trackActions = [...]moveKind{movePrestige, moveMedia, moveMediaReserve, moveReserve}
)

// spentBy is what the power has done with this card.
func (s *state) spentBy(p power) spending {
	switch pl := &s.table[p]; {
	case s.spent.by == p:
		return s.spent
	case pl.status == resolving && pl.reserve:
		return spending{by: p, used: filledReserve}
	}
	return spending{by: p}
}

// budget is the most that one action may cost (4.3.2.4).
func budget(st *step) int8 {
	if st.op == opBonus {
		return min(st.n, 1)
	}
	return st.n
}

// opsReachOf is where the step's points may go. Some events keep out only a card played for OPs (Annex III).
func (s *state) opsReachOf(st *step) places {
	reach := s.opsReach[st.side]
	if st.op == opSpend && s.table[st.side].mode == forOps {
		return reach.without(s.barred(opBarCards, st.side))
	}
	return reach
}

// targets is where the step's points can pay for each of mapActions.
func (s *state) targets(st *step) (each [len(mapActions)]places) {
	p, n := st.side, budget(st)
	if n < 1 {
		return each
	}
	b, spent, reach := p.bloc(), s.spentBy(p), s.opsReachOf(st)
	if st.given() {
		reach = reach.and(s.selected(st))
	}
	occupied, friendly, affordable := s.occupied(), s.heldByBloc(b), s.costing(b, n)
	rivals := reach.and(occupied).without(s.powers[p].held)
	bare := reach.without(s.tokens[blue]).without(s.tokens[red]).without(s.fixedTokens())
	return [...]places{
		reach.and(affordable).without(occupied).without(spent.ousted),
		rivals.and(affordable),
		rivals.and(s.coupTargets(p, n)),
		bare.and(friendly).without(spent.taken),
		bare.without(friendly).without(s.rated(b, 1)),
		reach.and(s.tokens[b.other()]).without(spent.taken),
	}
}

// coupTargets is where n points could pay for a coup, whoever holds the country (4.3.2.2).
func (s *state) coupTargets(p power, n int8) (set places) {
	if n < 2 || s.powers[p].coups >= coupsLimit {
		return set
	}
	b, upTo := p.bloc(), &s.board.upTo
	set = upTo[1].and(s.costing(b, n-1)).or(upTo[2].and(s.costing(b, n-2))).and(s.rated(b, 2).or(s.destabilised(b)))
	return set.without(s.barred(opNoCoups, p))
}

// price is what an action costs the power.
func (s *state) price(p power, m move) int8 {
	switch m.kind {
	case moveControl, moveOust:
		return s.cost(p.bloc(), m.place())
	case moveCoup:
		return s.cost(p.bloc(), m.place()) + s.board.countries[m.a].stability
	case movePrestige:
		return s.prestigeCost(p)
	case moveMedia:
		return mediaCost
	}
	return 1
}

const tooDear = "It costs more than is left."

// trackBar says why the step's points cannot pay for one of trackActions, or returns "".
func (s *state) trackBar(st *step, k moveKind) string {
	p := st.side
	me, used, atEnd := &s.powers[p], s.spentBy(p).used, s.mediaLead(p.bloc()) == trackEnd
	switch {
	case st.given():
		return "These points are for the map only."
	case k == movePrestige && me.prestige == trackEnd:
		return "Your prestige is at the top of the track."
	case k == movePrestige && used&raisedPrestige != 0, k == moveMedia && used&movedMedia != 0:
		return "A card can buy only one step."
	case k == movePrestige && s.bound(opNoPrestige, p), (k == moveMedia || k == moveMediaReserve) && s.bound(opNoMedia, p):
		return "A lasting event forbids it."
	case atEnd && (k == moveMedia || k == moveMediaReserve && me.mediaReserve == 0 && s.powers[p.ally()].mediaReserve > 0):
		return "The media marker is at the end of the track."
	case k == moveMediaReserve && me.mediaReserve > 0, k == moveReserve && me.reserve > 0:
		return "You have one already."
	case k == moveMediaReserve && used&clearedMedia != 0:
		return "This card has just cleared your negative marker."
	case k == moveReserve && used&filledReserve != 0:
		return "This card has already used your reserve box."
	case k == moveReserve && me.reserve == 0 && s.turn%3 == 0 && s.round == rounds:
		return "It would expire unused, as the decade ends."
	case s.price(p, move{kind: k}) > st.n:
		return tooDear
	}
	return ""
}

func (s *state) canSpend(st *step) bool {
	if st.n < 1 {
		return false
	}
	for _, targets := range s.targets(st) {
		if targets.any() {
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
		buf = mapActions[i].offer(buf, targets)
	}
	for _, k := range trackActions {
		if s.trackBar(st, k) == "" {
			buf = append(buf, k.plain())
		}
	}
	return append(buf, moveForfeit.plain())
}

// spend pays for an action and makes it.
func spend(s *state, st *step, m move) {
	p, c, cost := st.side, m.place(), s.price(st.side, m)
	st.n -= cost
	s.spent = s.spentBy(p)
	if m.kind.rule().target == rules.Place && st.op == opBonus {
		st.except = st.except.or(s.board.regions[s.board.countries[c].region].members)
	}
	if m.why.attacks() && st.op == opSpend && s.automatic(s.holder(c)) {
		s.powers[p].attacked |= 1 << s.board.countries[c].region
	}
	switch m.kind {
	case moveControl:
		s.tell(p, "% spends % to take control of %.", p, points(cost), c)
		s.spent.taken.add(c)
		s.buy(p, c, p)
	case moveOust:
		s.tell(p, "% spends % to remove % from %.", p, points(cost), s.holder(c), c)
		s.spent.ousted.add(c)
		s.buy(p, c, nobody)
	case moveCoup:
		s.tell(p, "% spends % on a coup against % in %.", p, points(cost), s.holder(c), c)
		s.spent.taken.add(c)
		s.coup(p, c)
	case moveStabilise:
		s.tell(p, "% spends % to stabilise %.", p, points(cost), c)
		s.tokens[p.bloc()].add(c)
	case moveDestabilise:
		s.tell(p, "% spends % to destabilise %.", p, points(cost), c)
		s.tokens[p.bloc()].add(c)
	case moveRemoveToken:
		s.tell(p, "% spends % to remove the % token from %.", p, points(cost), p.bloc().other(), c)
		s.removeToken(c)
	case movePrestige:
		s.tell(p, "% spends % on prestige.", p, points(cost))
		s.spent.used |= raisedPrestige
		s.shiftPrestige(p, 1)
	case moveMedia:
		s.tell(p, "% spends % on the media.", p, points(cost))
		s.spent.used |= movedMedia
		s.shiftMedia(p, 1)
	case moveMediaReserve:
		s.tell(p, "% spends % on its media box.", p, points(cost))
		if s.powers[p].mediaReserve < 0 {
			s.spent.used |= clearedMedia
		}
		s.gainMediaReserve(p)
	case moveReserve:
		s.tell(p, "% spends % on its reserve box.", p, points(cost))
		s.spent.used |= filledReserve
		s.gainReserve(p)
	}
}

// buy changes a country's holder with points, which uses up a token that changed the price (4.3.2.3).
func (s *state) buy(p power, c place, to power) {
	if s.tokenModifier(p.bloc(), c) != 0 {
		s.removeToken(c)
	}
	s.hand(c, to)
}

func (s *state) coupReward(c place) int8 {
	return 1 + oneIf(s.board.countries[c].stability > 1 || s.orbit(c) != nobody)
}

// stronghold is the power whose orbit country of stability 2 this is, or nobody.
func (s *state) stronghold(c place) power {
	if s.board.countries[c].stability != 2 {
		return nobody
	}
	return s.orbit(c)
}

// coup takes a country from a rival, with its rewards and penalties (4.3.2.2).
func (s *state) coup(p power, c place) {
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
		s.say("That is its third coup this turn.")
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
	opSpend.define(spendRule("spend", tally))
	opBonus.define(spendRule("bonus", tally|someCountries))
	event := spendRule("ops", tally|anyCountries)
	event.text = func(v voice, st *step) string {
		switch {
		case !st.given():
			return v.says("spends %", points(st.n))
		case st.only|st.not == 0:
			return v.says("spends % in %", points(st.n), v.anywhereIn(st))
		}
		return v.says("spends % in %", points(st.n), v.quantity(st, "any", true))
	}
	opOps.define(event)

	for k, names := range map[moveKind][2]string{
		moveControl: {"control", "Take control"}, moveOust: {"oust", "Remove control"}, moveCoup: {"coup", "Coup"},
		moveStabilise: {"stabilise", "Stabilise"}, moveDestabilise: {"destabilise", "Destabilise"}, moveRemoveToken: {"remove-token", "Remove token"},
	} {
		k.define(moveRule{word: names[0], verb: names[1], target: rules.Place, confirms: true, play: spend, describe: (*state).describeMapAction})
	}
	for i, k := range trackActions {
		k.define(moveRule{word: deedIDs[i], confirms: true, play: spend, describe: (*state).describeTrackAction})
	}
	moveForfeit.define(moveRule{
		word: "forfeit", role: rules.Pass, confirms: true,
		play: func(s *state, st *step, _ move) {
			s.tell(st.side, "% leaves % unspent.", st.side, points(st.n))
			s.pop()
		},
		describe: func(s *state, st *step, _ move) rules.Choice {
			c := s.label("Give up %", points(st.n))
			spent := s.spentBy(st.side)
			if unused := (spending{by: spent.by, used: spent.used & filledReserve}); spent == unused && len(s.Moves(nil)) > 1 {
				c.Warning = s.board.sentence("You could still spend %.", points(st.n))
			}
			return c
		},
	})
}
