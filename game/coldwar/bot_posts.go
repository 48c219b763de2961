package coldwar

import (
	"cmp"
	"slices"
)

var (
	// What a turn at a post is worth: in a rival's home, for a link, and watching a
	// region, by its value and as much again if it is one that costs penalties.
	wEmbassy = terms.Add("embassy", 130)
	wLink    = terms.Add("link", 40)
	wWatch   = terms.Add("watch", 14)
	// wSettled favours the post that a piece already holds, and wReuse is the turns of work expected of a new one.
	wSettled = terms.Add("settled", 50)
	wReuse   = terms.Add("reuse", 220)
	wAgents  = terms.AddStep("agents", 3, 1)
	// wMarch is the gain, beyond its costs, that it takes to move military.
	wMarch = terms.Add("march", 150)
)

// post is somewhere that a unit is wanted.
type post struct {
	piece piece
	at    place
	worth int
	// errand marks work that needs this kind of unit. Any other post can be held by either operative.
	errand bool
}

func byWorth(x, y post) int { return cmp.Compare(y.worth, x.worth) }

// bare is the position without the bot's diplomats and agents, and before any action.
// It counts one more agent and military presence than it has, to be tried in each place.
func (b *mind) bare() *state {
	s := *b.s
	d := &s.sides[b.me]
	for _, k := range operativePieces {
		d.in[k], d.units[k] = 0, [maxPlaces]uint8{}
	}
	d.fielded[agent]++
	d.fielded[military]++
	s.phase = phaseMemory{}
	return &s
}

// operativePosts lists where diplomats and agents are wanted, the best first.
func (b *mind) operativePosts() []post {
	s := b.bare()
	now := b.score(s, b.me)
	posts := slices.Concat(b.foundings(s, now), b.missions(s, now), b.watches(s))
	for i, p := range posts {
		posts[i].worth += b.w[wSettled] * oneIf(b.s.sides[b.me].in[p.piece].has(p.at))
	}
	slices.SortStableFunc(posts, byWorth)
	return posts
}

// foundings are the best regions in which a diplomat could start a faction.
func (b *mind) foundings(s *state, now int) (posts []post) {
	d := &s.sides[b.me]
	d.in[diplomat] = s.board.regions &^ s.anyoneWith(politicalControl) &^ s.anyoneWith(militaryControl)
	open := s.attempts(b.me, establishFaction, everywhere).left
	d.in[diplomat] = 0
	for at := range open.all() {
		if gain := b.attempt(s, move{kind: establishFaction.kind(), at: at}, now); gain > 0 {
			posts = append(posts, post{diplomat, at, gain, true})
		}
	}
	slices.SortStableFunc(posts, byWorth)
	return posts[:min(len(posts), 1+s.spareFactories(b.me), b.uncommitted(s)/actionFacts[establishFaction].cost)]
}

// uncommitted are the points that would be left after building the industry that is already within reach.
func (b *mind) uncommitted(s *state) int {
	points := s.funds(b.me)
	for _, a := range [...]action{establishFactory, establishEconomic} {
		points -= actionFacts[a].cost * s.groundwork(b.me, a, everywhere).left.count()
	}
	return max(0, points)
}

// missions are the best place for each card in hand that starts an operation.
func (b *mind) missions(s *state, now int) (posts []post) {
	d := &s.sides[b.me]
	d.in[agent] = (s.board.regions | homes) &^ just(b.me.home())
	moves := s.operationMoves(b.me, nil)
	d.in[agent] = 0
	var best [maxCards]post
	for _, packed := range moves {
		m := unpack(packed)
		// Killing an operative is worth much the same anywhere, so it is left to agents who happen to be there.
		if m.action() == assassination {
			continue
		}
		d.in[agent], d.units[agent][m.at] = just(m.at), 1
		if gain := b.attempt(s, m, now); gain > best[m.card()].worth {
			best[m.card()] = post{agent, m.at, gain, true}
		}
		d.in[agent], d.units[agent][m.at] = 0, 0
	}
	for _, p := range best {
		if p.worth > 0 {
			posts = append(posts, p)
		}
	}
	return posts
}

// watches are the homes that earn cards, and the regions in which a piece would let the bot answer its rivals.
func (b *mind) watches(s *state) (posts []post) {
	d := &s.sides[b.me]
	for _, host := range b.me.rivals() {
		worth := b.w[wEmbassy] * (20 + b.alive[1]) / 120
		posts = append(posts, post{agent, host.home(), worth, false})
		// It does not keep asking a host that has turned it away.
		if b.s.sides[b.me].in[diplomat].has(host.home()) || d.goodwill[host] >= 0 && !d.refused[diplomat].has(host.home()) {
			posts = append(posts, post{diplomat, host.home(), worth + b.w[wLink], false})
		}
	}
	strongest := b.strongest(b.me)
	for at := range (s.board.regions &^ d.present()).all() {
		busy := 1
		for _, rival := range b.me.rivals() {
			r := &s.sides[rival]
			growing := r.influence() &^ (r.in[politicalControl] & r.in[economicControl])
			busy += oneIf(growing.has(at)) * (1 + oneIf(rival == strongest))
		}
		worth := b.w[wWatch] * s.value(at) * busy * (1 + oneIf(s.sore(b.me).has(at))) / 2
		if posts = append(posts, post{agent, at, worth, false}); s.ruler(at) == nobody {
			posts = append(posts, post{diplomat, at, worth, false})
		}
	}
	return posts
}

// staff gives the best posts to so many units of each kind. It also returns the best that each kind has left over.
func staff(posts []post, units [unitKinds]int) (wanted [unitKinds]places, unmet [unitKinds]int) {
	for _, p := range posts {
		switch {
		case wanted[p.piece].has(p.at) || !p.errand && (wanted[diplomat]|wanted[agent]).has(p.at):
		case units[p.piece] > 0:
			units[p.piece]--
			wanted[p.piece] |= just(p.at)
		default:
			unmet[p.piece] = max(unmet[p.piece], p.worth)
		}
	}
	return wanted, unmet
}

func (b *mind) fielded() [unitKinds]int {
	d := &b.s.sides[b.me]
	return [unitKinds]int{int(d.fielded[diplomat]), int(d.fielded[agent])}
}

// choosePost fills the best post that is open in the opening draft.
func (b *mind) choosePost() (move, bool) {
	d := &b.s.sides[b.me]
	agents := max(0, min(b.w[wAgents], b.s.counters.Operatives))
	quota := [unitKinds]int{b.s.counters.Operatives - agents, agents}
	posts := b.watches(b.bare())
	for i := range posts {
		posts[i].worth = b.waver(posts[i].worth, b.w[wWhim])
	}
	slices.SortStableFunc(posts, byWorth)
	for _, p := range posts {
		if int(d.fielded[p.piece]) < quota[p.piece] && !d.operatives().has(p.at) {
			return move{kind: movePost + moveKind(p.piece), at: p.at}, true
		}
	}
	return move{}, false
}

// garrison is the best place for one more military presence, and the gain that is left after moving it.
func (b *mind) garrison() (best post) {
	s := b.bare()
	d := &s.sides[b.me]
	d.points = max(0, d.points-marchCost)
	now := b.score(s, b.me)
	targets := s.board.regions & (s.rivalsWith(b.me, politicalControl) | s.rivalsWith(b.me, militaryControl)) &^ s.reach(b.me)
	for at := range s.entries(b.me, military, s.board.onMap()&^d.in[military]).left.all() {
		if s.gatekeeper(b.me, military, at) != nobody {
			continue
		}
		d.in[military], d.units[military][at] = d.in[military]|just(at), 1
		gain := b.score(s, b.me) - now
		there := now + gain
		if s.attempts(b.me, establishMilitary, just(at)).left != 0 {
			gain += max(0, b.attempt(s, move{kind: establishMilitary.kind(), at: at}, there)-b.bestInstead(s, at, there))
		}
		gain += b.bestInsurgency(s, at, targets&s.board.places[at].adjacent, there)
		gain -= b.spending(b.s, b.me, marchCost) + b.w[wMarch] + b.w[wMilitary]*oneIf(s.board.seas.has(at))
		if gain > best.worth {
			best = post{military, at, gain, true}
		}
		d.in[military], d.units[military][at] = d.in[military]&^just(at), 0
	}
	return best
}

// bestInstead is the gain of the influence action that military control would displace.
func (b *mind) bestInstead(s *state, at place, now int) (best int) {
	for a := range assassination {
		if a != establishMilitary && s.attempts(b.me, a, just(at)).left != 0 {
			best = max(best, b.attempt(s, move{kind: a.kind(), at: at}, now))
		}
	}
	return best
}

func (b *mind) bestInsurgency(s *state, base place, targets places, now int) (best int) {
	d := &s.sides[b.me]
	for _, c := range s.board.starters[insurgency] {
		if !d.hand.has(c) || b.fielded()[agent] == 0 || s.board.cards[c].StartCost > s.funds(b.me) {
			continue
		}
		for at := range targets.all() {
			d.in[agent], d.units[agent][at] = just(at), 1
			best = max(best, b.attempt(s, move{kind: insurgency.kind(), at: at, piece: military, n: int(c) + maxCards*int(base)}, now))
			d.in[agent], d.units[agent][at] = 0, 0
		}
	}
	return best
}

// idleMilitary is where the bot has a presence that it can spare, the Deploy box first.
func (b *mind) idleMilitary() (place, bool) {
	s, d := b.s, &b.s.sides[b.me]
	busy := s.groundwork(b.me, establishMilitary, everywhere).left | s.board.regions&^d.rules()&s.rivalsWith(b.me, military)
	free := d.in[military] &^ busy
	if s.top().op == opManeuver {
		free = s.lifts(b.me, military, free).left
	}
	if free.has(deployBox) {
		return deployBox, true
	}
	return free.first(), free != 0
}

func (b *mind) choosePurchase() (move, bool) {
	s := b.s
	// A fleet or a stranded army costs as much to keep as to buy again.
	if stranded := s.unsupported(b.me); stranded != 0 {
		keep := s.groundwork(b.me, establishMilitary, stranded).left
		if stranded &^= keep; stranded == 0 && s.upkeep(b.me) > s.funds(b.me) {
			stranded = keep
		}
		if stranded != 0 {
			return move{kind: moveDisband, at: stranded.first()}, true
		}
	}
	_, unmet := staff(b.operativePosts(), b.fielded())
	price, spare := b.spending(s, b.me, unitCost), s.funds(b.me)-s.upkeep(b.me)
	return b.best(func(m move) int {
		switch {
		case m.kind == moveConvert:
			fewer := b.fielded()
			fewer[m.piece]--
			_, missed := staff(b.operativePosts(), fewer)
			return (unmet[otherFace(m.piece)] - missed[m.piece] - b.w[wSettled]) * sp
		case m.kind != moveBuy || spare < 2*unitCost || b.overlooks():
			return 0
		case m.piece != military:
			return unmet[m.piece]*min(b.left[0], b.w[wReuse])/100 - price
		}
		if _, idle := b.idleMilitary(); idle || spare < unitCost+marchCost+actionFacts[establishMilitary].cost {
			return 0
		}
		return b.garrison().worth - price + b.w[wMilitary]*min(b.left[1], 300)/300
	})
}

// vacancies are the posts of a kind that want a unit, and surplus where one is not wanted.
func (b *mind) vacancies(wanted places, k piece) (vacant, surplus places) {
	d := &b.s.sides[b.me]
	for at := range b.s.lifts(b.me, k, everywhere).left.all() {
		if !wanted.has(at) || d.count(k, at) > 1 {
			surplus |= just(at)
		}
	}
	return wanted &^ d.in[k], surplus
}

// chooseLift moves military first, because agents' missions may rely on it.
func (b *mind) chooseLift() (move, bool) {
	if from, ok := b.idleMilitary(); ok && b.allowed(moveLift+moveKind(military)) && b.garrison().worth > 0 {
		return move{kind: moveLift + moveKind(military), at: from}, true
	}
	if m, ok := b.chooseStepDown(); ok {
		return m, true
	}
	wanted, _ := staff(b.operativePosts(), b.fielded())
	for _, k := range operativePieces {
		if vacant, surplus := b.vacancies(wanted[k], k); vacant != 0 && surplus != 0 {
			return move{kind: moveLift + moveKind(k), at: surplus.first()}, true
		}
	}
	return move{}, false
}

func (b *mind) allowed(k moveKind) bool {
	return slices.ContainsFunc(b.moves, func(m move) bool { return m.kind == k })
}

// chooseStepDown frees a factory counter that would clearly earn more elsewhere.
func (b *mind) chooseStepDown() (move, bool) {
	if b.s.spareFactories(b.me) > 0 {
		return move{}, false
	}
	now := b.score(b.s, b.me)
	return b.best(func(m move) int {
		if m.kind != moveStepDown || m.piece != factory {
			return 0
		}
		after := *b.s
		after.degrade(b.me, m.piece, m.at)
		return b.score(&after, b.me) - now - b.w[wMarch]
	})
}

func (b *mind) chooseDestination(st step) (move, bool) {
	if st.piece == military {
		best := b.garrison()
		return move{kind: moveGo, at: best.at}, best.worth > 0
	}
	posts := b.operativePosts()
	wanted, _ := staff(posts, b.fielded())
	vacant, _ := b.vacancies(wanted[st.piece], st.piece)
	for _, p := range posts {
		if p.piece == st.piece && vacant.has(p.at) {
			return move{kind: moveGo, at: p.at}, true
		}
	}
	return move{}, false
}
