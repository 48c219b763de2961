package bots

import (
	"cmp"
	"slices"

	"brinkmanship/game/coldwar"
)

var (
	// What a turn at a post is worth: in a rival's home, for a link, and watching a
	// region, by its value and as much again if it is one that costs penalties.
	wEmbassy = terms.Add("embassy", 130)
	wLink    = terms.Add("link", 40)
	wWatch   = terms.Add("watch", 14)
	// wSettled favours the post that a piece already holds, and wReuse is the turns of work expected of a new one.
	wSettled = terms.Add("settled", 50)
	wReuse   = terms.Add("reuse", 300)
	wAgents  = terms.AddStep("agents", 3, 1)
	// wMarch is the gain, beyond its costs, that it takes to move military.
	wMarch = terms.Add("march", 150)
)

// post is somewhere that a unit is wanted.
type post struct {
	piece coldwar.Piece
	at    coldwar.Place
	worth int
	// errand marks work that needs this kind of unit. Any other post can be held by either operative.
	errand bool
}

func byWorth(x, y post) int { return cmp.Compare(y.worth, x.worth) }

// withoutOperatives sketches the position without the bot's diplomats and agents, and before any action.
// It counts one more agent and military presence than it has, to be tried in each place.
func (b *player) withoutOperatives() coldwar.Sketch {
	sketch := b.s.Sketch()
	for _, k := range coldwar.OperativePieces {
		sketch.Station(b.me, k, b.s.Side(b.me).With(k), 0)
	}
	sketch.Recruit(b.me, coldwar.Agent)
	sketch.Recruit(b.me, coldwar.Military)
	sketch.NewPhase()
	return sketch
}

// operativePosts lists where diplomats and agents are wanted, the best first.
func (b *player) operativePosts() []post {
	posts := slices.Clone(b.openPosts())
	for i, p := range posts {
		posts[i].worth += b.w[wSettled] * oneIf(b.s.Side(b.me).With(p.piece).Has(p.at))
	}
	slices.SortStableFunc(posts, byWorth)
	return posts
}

// postsMemory keeps the posts that a power found, for as long as a forecast only moves its diplomats and agents.
type postsMemory struct {
	posts []post
	when  postsOccasion
}

type postsOccasion struct {
	who                  coldwar.Power
	moment, funds, units int
	forces, industry     coldwar.Places
	refused              coldwar.Places
}

func (b *player) openPosts() []post {
	d := b.s.Side(b.me)
	now := postsOccasion{b.me, momentOf(b.s), b.s.Funds(b.me), d.Fielded(coldwar.Agent), d.Forces(), d.Industry(), d.Refused(coldwar.Diplomat)}
	if b.memory != nil && b.memory.posts != nil && b.memory.when == now {
		return b.memory.posts
	}
	sketch := b.withoutOperatives()
	s := sketch.Position()
	score := b.score(s, b.me)
	posts := slices.Concat(b.factionPosts(&sketch, score), b.missions(&sketch, score), b.watches(s))
	if b.memory != nil {
		*b.memory = postsMemory{posts, now}
	}
	return posts
}

// factionPosts are the best regions in which a diplomat could start a faction.
func (b *player) factionPosts(sketch *coldwar.Sketch, now int) (posts []post) {
	s := sketch.Position()
	unruled := s.Regions() &^ s.AnyoneWith(coldwar.PoliticalControl) &^ s.AnyoneWith(coldwar.MilitaryControl)
	sketch.Station(b.me, coldwar.Diplomat, unruled, 1)
	open := s.Attempts(b.me, coldwar.EstablishFaction)
	sketch.Station(b.me, coldwar.Diplomat, unruled, 0)
	for at := range open.All() {
		if gain := b.attempt(s, coldwar.Move{Kind: coldwar.EstablishFaction.Kind(), At: at}, now); gain > 0 {
			posts = append(posts, post{coldwar.Diplomat, at, gain, true})
		}
	}
	slices.SortStableFunc(posts, byWorth)
	return posts[:min(len(posts), 1+s.SpareFactories(b.me), b.uncommitted(s)/coldwar.EstablishFaction.Cost())]
}

// uncommitted are the points that would be left after building the industry that is already within reach.
func (b *player) uncommitted(s coldwar.Position) int {
	points := s.Funds(b.me)
	for _, a := range [...]coldwar.Action{coldwar.EstablishFactory, coldwar.EstablishEconomic} {
		points -= a.Cost() * s.InfluenceSites(b.me, a).Len()
	}
	return max(0, points)
}

// missions are the best place for each card in hand that starts an operation.
func (b *player) missions(sketch *coldwar.Sketch, now int) (posts []post) {
	s := sketch.Position()
	abroad := (s.Regions() | coldwar.Homes) &^ coldwar.Just(b.me.Home())
	sketch.Station(b.me, coldwar.Agent, abroad, 1)
	moves := s.Operations(b.me, nil)
	sketch.Station(b.me, coldwar.Agent, abroad, 0)
	var best [coldwar.MaxCards]post
	for _, packed := range moves {
		m := coldwar.Unpack(packed)
		// Killing an operative is worth much the same anywhere, so it is left to agents who happen to be there.
		if m.Action() == coldwar.Assassination {
			continue
		}
		sketch.Station(b.me, coldwar.Agent, coldwar.Just(m.At), 1)
		if gain := b.attempt(s, m, now); gain > best[m.Card()].worth {
			best[m.Card()] = post{coldwar.Agent, m.At, gain, true}
		}
		sketch.Station(b.me, coldwar.Agent, coldwar.Just(m.At), 0)
	}
	for _, p := range best {
		if p.worth > 0 {
			posts = append(posts, p)
		}
	}
	return posts
}

// watches are the homes that earn cards, and the regions in which a piece would let the bot answer its rivals.
func (b *player) watches(s coldwar.Position) (posts []post) {
	d := s.Side(b.me)
	for _, host := range b.me.Rivals() {
		worth := b.w[wEmbassy] * (20 + b.alive[1]) / 120
		posts = append(posts, post{coldwar.Agent, host.Home(), worth, false})
		// It does not keep asking a host that has turned it away.
		if b.s.Side(b.me).With(coldwar.Diplomat).Has(host.Home()) || d.Goodwill(host) >= 0 && !d.Refused(coldwar.Diplomat).Has(host.Home()) {
			posts = append(posts, post{coldwar.Diplomat, host.Home(), worth + b.w[wLink], false})
		}
	}
	strongest := b.strongest(b.me)
	for at := range (s.Regions() &^ d.Present()).All() {
		busy := 1
		for _, rival := range b.me.Rivals() {
			r := s.Side(rival)
			growing := r.Influence() &^ (r.With(coldwar.PoliticalControl) & r.With(coldwar.EconomicControl))
			busy += oneIf(growing.Has(at)) * (1 + oneIf(rival == strongest))
		}
		worth := b.w[wWatch] * s.Value(at) * busy * (1 + oneIf(s.PenaltyRegions(b.me).Has(at))) / 2
		if posts = append(posts, post{coldwar.Agent, at, worth, false}); s.Ruler(at) == coldwar.Nobody {
			posts = append(posts, post{coldwar.Diplomat, at, worth, false})
		}
	}
	return posts
}

// staff gives the best posts to so many units of each kind. It also returns the best that each kind has left over.
func staff(posts []post, units [coldwar.UnitKinds]int) (wanted [coldwar.UnitKinds]coldwar.Places, unmet [coldwar.UnitKinds]int) {
	for _, p := range posts {
		switch {
		case wanted[p.piece].Has(p.at) || !p.errand && (wanted[coldwar.Diplomat]|wanted[coldwar.Agent]).Has(p.at):
		case units[p.piece] > 0:
			units[p.piece]--
			wanted[p.piece] |= coldwar.Just(p.at)
		default:
			unmet[p.piece] = max(unmet[p.piece], p.worth)
		}
	}
	return wanted, unmet
}

func (b *player) fielded() [coldwar.UnitKinds]int {
	d := b.s.Side(b.me)
	return [coldwar.UnitKinds]int{d.Fielded(coldwar.Diplomat), d.Fielded(coldwar.Agent)}
}

// draftWhim is how far, in percent, the worth of a post varies in the opening draft. Pieces move for nothing afterwards, so variety is cheap.
const draftWhim = 70

// choosePost fills the best post that is open in the opening draft.
func (b *player) choosePost() (coldwar.Move, bool) {
	d := b.s.Side(b.me)
	agents := max(0, min(b.w[wAgents], b.s.Counters().Operatives))
	quota := [coldwar.UnitKinds]int{b.s.Counters().Operatives - agents, agents}
	sketch := b.withoutOperatives()
	posts := b.watches(sketch.Position())
	for i := range posts {
		posts[i].worth = b.jitter(posts[i].worth, draftWhim)
	}
	slices.SortStableFunc(posts, byWorth)
	for _, p := range posts {
		if d.Fielded(p.piece) < quota[p.piece] && !d.Operatives().Has(p.at) {
			return coldwar.Move{Kind: coldwar.MovePost + coldwar.MoveKind(p.piece), At: p.at}, true
		}
	}
	return coldwar.Move{}, false
}

// garrison is the best place for one more military presence, and the gain that is left after moving it.
func (b *player) garrison() (best post) {
	sketch := b.withoutOperatives()
	sketch.Spend(b.me, coldwar.MarchCost)
	s := sketch.Position()
	now := b.score(s, b.me)
	targets := s.Regions() & (s.RivalsWith(b.me, coldwar.PoliticalControl) | s.RivalsWith(b.me, coldwar.MilitaryControl)) &^ s.Reach(b.me)
	contested := s.RivalsWith(b.me, coldwar.Alliance) | s.RivalsWith(b.me, coldwar.Military) | s.RivalsWith(b.me, coldwar.EconomicControl)
	for at := range (s.Entries(b.me, coldwar.Military) &^ s.Side(b.me).With(coldwar.Military) &^ coldwar.Just(coldwar.Deploy)).All() {
		if s.Host(b.me, coldwar.Military, at) != coldwar.Nobody {
			continue
		}
		sketch.Station(b.me, coldwar.Military, coldwar.Just(at), 1)
		gain := b.score(s, b.me) - now
		there := now + gain
		if s.Attempts(b.me, coldwar.EstablishMilitary).Has(at) {
			gain += max(0, b.attempt(s, coldwar.Move{Kind: coldwar.EstablishMilitary.Kind(), At: at}, there)-b.bestInstead(s, at, there))
		}
		gain += max(b.bestBlow(&sketch, coldwar.Insurgency, at, targets&s.Adjacent(at), there), b.bestBlow(&sketch, coldwar.Coup, at, coldwar.Just(at)&contested, there))
		gain -= b.spending(b.s, b.me, coldwar.MarchCost) + b.w[wMarch] + b.w[wMilitary]*oneIf(s.Seas().Has(at))
		if gain > best.worth {
			best = post{coldwar.Military, at, gain, true}
		}
		sketch.Station(b.me, coldwar.Military, coldwar.Just(at), 0)
	}
	return best
}

// bestInstead is the gain of the influence action that military control would displace.
func (b *player) bestInstead(s coldwar.Position, at coldwar.Place, now int) (best int) {
	for a := range coldwar.Assassination {
		if a != coldwar.EstablishMilitary && s.Attempts(b.me, a).Has(at) {
			best = max(best, b.attempt(s, coldwar.Move{Kind: a.Kind(), At: at}, now))
		}
	}
	return best
}

// bestBlow is the gain of the best coup or insurgency that military in a place would allow.
func (b *player) bestBlow(sketch *coldwar.Sketch, a coldwar.Action, base coldwar.Place, targets coldwar.Places, now int) (best int) {
	s := sketch.Position()
	for c := range s.CardKinds() {
		if s.Card(c).Starts != a || s.Side(b.me).Hand().Count(c) == 0 || b.fielded()[coldwar.Agent] == 0 || s.Price(coldwar.Operation(a, base, c)) > s.Funds(b.me) {
			continue
		}
		for at := range targets.All() {
			sketch.Station(b.me, coldwar.Agent, coldwar.Just(at), 1)
			best = max(best, b.attempt(s, coldwar.Operation(a, at, c).BackedFrom(base, coldwar.Military), now))
			sketch.Station(b.me, coldwar.Agent, coldwar.Just(at), 0)
		}
	}
	return best
}

// plots is where the bot has military that would back a coup or an insurgency that it means to try.
func (b *player) plots() (bases coldwar.Places) {
	if b.s.Side(b.me).With(coldwar.Military) == 0 {
		return 0
	}
	sketch := b.withoutOperatives()
	now := b.score(sketch.Position(), b.me)
	ruled := b.s.RivalsWith(b.me, coldwar.PoliticalControl) | b.s.RivalsWith(b.me, coldwar.MilitaryControl)
	for at := range (b.s.Side(b.me).With(coldwar.Military) &^ coldwar.Just(coldwar.Deploy)).All() {
		here := coldwar.Just(at) & b.s.Regions()
		if b.bestBlow(&sketch, coldwar.Coup, at, here, now) > 0 || b.bestBlow(&sketch, coldwar.Insurgency, at, ruled&(here|b.s.Adjacent(at)), now) > 0 {
			bases.Add(at)
		}
	}
	return bases
}

// idleMilitary is where the bot has a presence that it can spare, the Deploy box first.
func (b *player) idleMilitary() (coldwar.Place, bool) {
	s, d := b.s, b.s.Side(b.me)
	busy := s.InfluenceSites(b.me, coldwar.EstablishMilitary) | s.Regions()&^d.Rules()&s.RivalsWith(b.me, coldwar.Military)
	free := d.With(coldwar.Military) &^ busy &^ b.plots()
	if s.Question().Kind == coldwar.StepManeuver {
		free &= s.Lifts(b.me, coldwar.Military)
	}
	if free.Has(coldwar.Deploy) {
		return coldwar.Deploy, true
	}
	return free.First(), free != 0
}

func (b *player) choosePurchase() (coldwar.Move, bool) {
	s := b.s
	// A fleet or a stranded army costs as much to keep as to buy again.
	if stranded := s.Unsupported(b.me); stranded != 0 {
		keep := s.InfluenceSites(b.me, coldwar.EstablishMilitary)&stranded | b.plots()&stranded
		if stranded &^= keep; stranded == 0 && s.Upkeep(b.me) > s.Funds(b.me) {
			stranded = keep
		}
		if stranded != 0 {
			return coldwar.Move{Kind: coldwar.MoveDisband, At: stranded.First()}, true
		}
	}
	_, unmet := staff(b.operativePosts(), b.fielded())
	price, spare := b.spending(s, b.me, coldwar.UnitCost), s.Funds(b.me)-s.Upkeep(b.me)
	return b.best(func(m coldwar.Move) int {
		switch {
		case m.Kind == coldwar.MoveConvert:
			fewer := b.fielded()
			fewer[m.Piece]--
			_, missed := staff(b.operativePosts(), fewer)
			return (unmet[coldwar.OtherFace(m.Piece)] - missed[m.Piece] - b.w[wSettled]) * sp
		case m.Kind != coldwar.MoveBuy || spare < 2*coldwar.UnitCost || b.overlooks():
			return 0
		case m.Piece != coldwar.Military:
			return unmet[m.Piece]*min(b.left[0], b.w[wReuse])/100 - price
		}
		if _, idle := b.idleMilitary(); idle || spare < coldwar.UnitCost+coldwar.MarchCost+coldwar.EstablishMilitary.Cost() {
			return 0
		}
		return b.garrison().worth - price + b.w[wMilitary]*min(b.left[1], 300)/300
	})
}

// vacancies are the posts of a kind that want a unit, and surplus where one is not wanted.
func (b *player) vacancies(wanted coldwar.Places, k coldwar.Piece) (vacant, surplus coldwar.Places) {
	d := b.s.Side(b.me)
	for at := range b.s.Lifts(b.me, k).All() {
		if !wanted.Has(at) || d.Count(k, at) > 1 {
			surplus |= coldwar.Just(at)
		}
	}
	return wanted &^ d.With(k), surplus
}

// chooseLift moves military first, because agents' missions may rely on it.
func (b *player) chooseLift() (coldwar.Move, bool) {
	if from, ok := b.idleMilitary(); ok && b.allowed(coldwar.MoveLift+coldwar.MoveKind(coldwar.Military)) && b.garrison().worth > 0 {
		return coldwar.Move{Kind: coldwar.MoveLift + coldwar.MoveKind(coldwar.Military), At: from}, true
	}
	if m, ok := b.chooseStepDown(); ok {
		return m, true
	}
	wanted, _ := staff(b.operativePosts(), b.fielded())
	for _, k := range coldwar.OperativePieces {
		if vacant, surplus := b.vacancies(wanted[k], k); vacant != 0 && surplus != 0 {
			return coldwar.Move{Kind: coldwar.MoveLift + coldwar.MoveKind(k), At: surplus.First()}, true
		}
	}
	return coldwar.Move{}, false
}

func (b *player) allowed(k coldwar.MoveKind) bool {
	return slices.ContainsFunc(b.moves, func(m coldwar.Move) bool { return m.Kind == k })
}

// chooseStepDown frees a factory counter that would clearly earn more elsewhere.
func (b *player) chooseStepDown() (coldwar.Move, bool) {
	if b.s.SpareFactories(b.me) > 0 {
		return coldwar.Move{}, false
	}
	now := b.score(b.s, b.me)
	return b.best(func(m coldwar.Move) int {
		if m.Kind != coldwar.MoveStepDown || m.Piece != coldwar.Factory {
			return 0
		}
		after := b.s.Sketch()
		after.Degrade(b.me, m.Piece, m.At)
		return b.score(after.Position(), b.me) - now - b.w[wMarch]
	})
}

func (b *player) chooseDestination(st coldwar.Question) (coldwar.Move, bool) {
	if st.Piece == coldwar.Military {
		best := b.garrison()
		return coldwar.Move{Kind: coldwar.MoveGo, At: best.at}, best.worth > 0
	}
	posts := b.operativePosts()
	wanted, _ := staff(posts, b.fielded())
	vacant, _ := b.vacancies(wanted[st.Piece], st.Piece)
	for _, p := range posts {
		if p.piece == st.Piece && vacant.Has(p.at) {
			return coldwar.Move{Kind: coldwar.MoveGo, At: p.at}, true
		}
	}
	return coldwar.Move{}, false
}
