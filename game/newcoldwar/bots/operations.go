package bots

import (
	"cmp"
	"slices"
	"sync"

	"brinkmanship/engine/rules"
	ncw "brinkmanship/game/newcoldwar"
)

// A bot spends OPs by rating every action alone, and then trying the best few in every combination.

// shortlistSize is how many actions of each price are combined.
var (
	shortlistSize = [...]int{1: 5, 2: 4, 3: 2, 4: 2}
	hastySize     = [...]int{1: 3, 2: 3, 3: 1, 4: 1}
)

// longestPlan is the most actions that are planned at once.
const longestPlan = ncw.MaxOps

// plan is some actions in order, and the value to the spender of where they lead.
type plan struct {
	moves [longestPlan]ncw.Move
	n     int
	value int
	// risk is what value has been docked for attacks that could be undone.
	risk int
	// feud is set if it has a coup that its victim would be eager to undo.
	feud bool
}

// packed is its moves. A plan of no actions gives up the points.
func (pl plan) packed() []rules.Move {
	moves := make([]rules.Move, 0, longestPlan)
	for _, m := range pl.moves[:pl.n] {
		moves = append(moves, m.Pack())
	}
	if pl.n == 0 {
		moves = append(moves, ncw.MoveForfeit.Plain())
	}
	return moves
}

func byValue(a, b plan) int { return cmp.Compare(a.value, b.value) }

// planner is the working memory of plans.
type planner struct {
	levels [longestPlan]ncw.Trial
	buf    []rules.Move
	// Every card's OPs meet the same map, so what each action gains and each sum buys is worked out once.
	gains    [4]map[ncw.Move]plan
	openings [4][ncw.MaxOps + 1][2]*plan
}

// spareStates saves making a position, which is large, for every decision.
var spareStates = sync.Pool{New: func() any { return ncw.Blank() }}

func borrowState() ncw.Trial { return ncw.Try(spareStates.Get().(rules.State)) }
func giveBack(s ncw.Trial)   { spareStates.Put(s.State()) }

func (b *decision) release() {
	if b.examined != nil {
		*b.examined += b.valued
	}
	for _, s := range append(b.levels[:], b.trial) {
		if s != (ncw.Trial{}) {
			giveBack(s)
		}
	}
}

// spentOn is a copy in which an action has been paid for and made, and nothing has followed.
func (b *decision) spentOn(s ncw.Trial, m ncw.Move, depth int) ncw.Trial {
	if b.levels[depth] == (ncw.Trial{}) {
		b.levels[depth] = borrowState()
	}
	after := b.levels[depth]
	after.CopyFrom(s.Position)
	after.Spend(m)
	return after
}

// actions lists what the spender would consider. A token on an empty country is only ever a use for a last point.
func (b *decision) actions(s ncw.Trial) []rules.Move {
	if b.buf = s.Moves(b.buf[:0]); s.Asked() == b.me {
		b.buf = b.considered(b.buf)
	}
	occupied, last := s.Occupied(), s.Budget() == 1
	return slices.DeleteFunc(b.buf, func(packed rules.Move) bool {
		m := ncw.Unpack(packed)
		return m.Kind == ncw.MoveForfeit || m.Kind == ncw.MoveDestabilise && !last && !occupied.Has(m.Place())
	})
}

// alone is the plan of one action. An attack is docked for the chance that its victim strikes back.
func (b *decision) alone(s ncw.Trial, m ncw.Move) plan {
	p, c := s.Asked(), m.Place()
	after := b.spentOn(s, m, 0)
	prospects := b.prospects(after.Position)
	one := plan{moves: [longestPlan]ncw.Move{m}, n: 1, value: b.weigh(prospects, p)}
	if m.Kind != ncw.MoveCoup && m.Kind != ncw.MoveOust {
		return one
	}
	victim := s.Holder(c)
	if s.ScoringTurn() && s.Round() >= ncw.Rounds && b.s.Resolved(victim) {
		return one
	}
	if m.Kind == ncw.MoveOust {
		price := after.Price(victim, m)
		after.Retake(victim, c)
		loss := one.value - b.value(after.Position, p) - price*b.op*b.concern[p][victim]/100
		one.risk = max(0, loss) * b.w[wRetaking] / 100 >> max(0, price-2)
		if b.s.Round() >= ncw.Rounds && b.s.Resolved(victim) {
			// The turn will end first, and with it the chance to declare an objective.
			one.risk /= 2
		}
	} else if price, ousted := after.Price(victim, m), b.weigh(prospects, victim); after.CounterCoup(victim, c) {
		prospects = b.prospects(after.Position)
		loss := one.value - b.weigh(prospects, p) - price*b.op*b.concern[p][victim]/100
		chance := b.w[wReprisal]
		// An OP that is well spent earns 1 VP now and 1 at each scoring. The expert's corrections make the map count for about half.
		if wellSpent := price * (oneVP + b.holding[1]) / (1 + oneIf(b.learned != nil)); b.weigh(prospects, victim)-ousted > wellSpent {
			one.feud = price <= s.Price(p, m)
			chance = max(chance, b.w[wFeud])
		}
		one.risk = max(0, loss) * chance / 100 >> max(0, price-2)
	}
	one.value -= one.risk
	return one
}

// shortlist is the best actions of each price, the best for their price first. It uses and fills a memo of gains, if given one.
func (b *decision) shortlist(s ncw.Trial, gains map[ncw.Move]plan) []plan {
	p := s.Asked()
	now := b.value(s.Position, p)
	skippable, sizes := b.memory.skippable(s.Position, p), &shortlistSize
	if b.memory != nil {
		sizes = &hastySize
	}
	var rated []plan
	var byPrice [len(shortlistSize)][]plan
	for _, packed := range b.actions(s) {
		m := ncw.Unpack(packed)
		kind := slices.Index(ncw.MapActions[:], m.Kind)
		if kind >= 0 && skippable[kind].Has(m.Place()) {
			continue
		}
		if kind >= 0 && p == b.me && len(b.buf) > 8 && b.overlooks() {
			continue
		}
		price := s.Price(p, m)
		one, known := gains[m]
		if !known {
			one = b.alone(s, m)
			one.value = (one.value - now) / price
			if b.memory != nil {
				rated = append(rated, one)
			}
		}
		if !known && gains != nil {
			gains[m] = one
		}
		list, room := &byPrice[min(price, ncw.MaxOps)], sizes[min(price, ncw.MaxOps)]
		at := slices.IndexFunc(*list, func(other plan) bool { return other.value < one.value })
		if at < 0 {
			at = len(*list)
		}
		*list = slices.Insert(*list, at, one)[:min(room, len(*list)+1)]
	}
	b.memory.note(s.Position, p, rated)
	all := slices.Concat(byPrice[:]...)
	slices.SortStableFunc(all, func(a, b plan) int { return byValue(b, a) })
	return all
}

// plans gives, for each action on the shortlist, the best plan that starts with it and goes
// on with lesser ones. The last plan is to do nothing.
func (b *decision) plans(s ncw.Trial, gains map[ncw.Move]plan) []plan {
	list := b.shortlist(s, gains)
	plans := make([]plan, 0, len(list)+1)
	for i := range list {
		plans = append(plans, b.extend(s, plan{}, list[i:]))
	}
	if p := s.Asked(); len(list) == 0 || p != b.me || !slices.Contains(b.insists, list[0].moves[0].Kind) {
		plans = append(plans, plan{value: b.value(s.Position, p) - 1})
	}
	return plans
}

// openingPlan is the best use of the OPs of a card that nothing has come before.
func (b *decision) openingPlan(s ncw.Trial, withReserve bool) plan {
	p := s.Asked()
	known := &b.openings[p][s.OpsLeft()][oneIf(withReserve)]
	if b.gains[p] == nil {
		b.gains[p] = make(map[ncw.Move]plan, ncw.MaxPlaces)
	}
	if *known == nil {
		best := slices.MaxFunc(b.plans(s, b.gains[p]), byValue)
		*known = &best
	}
	return **known
}

// extend adds the first of some actions to a plan, and then the best choice of the rest.
func (b *decision) extend(s ncw.Trial, so plan, rest []plan) plan {
	m := rest[0].moves[0]
	after := b.spentOn(s, m, so.n)
	so.moves[so.n], so.n, so.risk = m, so.n+1, so.risk+rest[0].risk
	so.value, so.feud = b.value(after.Position, after.Asked())-so.risk, so.feud || rest[0].feud
	best := so
	if after.OpsLeft() < 1 || so.n == longestPlan {
		return best
	}
	targets := after.Targets()
	for i := 1; i < len(rest); i++ {
		next := rest[i].moves[0]
		if kind := slices.Index(ncw.MapActions[:], next.Kind); kind >= 0 && targets[kind].Has(next.Place()) || kind < 0 && after.CanBuy(next.Kind) {
			if longer := b.extend(after, so, rest[i:]); longer.value >= best.value {
				best = longer
			}
		}
	}
	return best
}

// follow carries out a plan, and gives up any points that it leaves. It returns the bot's own risk.
func (b *decision) follow(s ncw.Trial, pl plan) (risk int) {
	if s.Asked() == b.me {
		risk = pl.risk
	}
	for _, m := range pl.moves[:pl.n] {
		s.Spend(m)
	}
	s.Skip()
	return risk
}

// ratedPlans values each plan by where it leads once any event has followed it.
func (b *decision) ratedPlans() []plan {
	plans := b.plans(b.s, nil)
	if b.eventFollows() {
		for i := range plans {
			b.trial.CopyFrom(b.s.Position)
			risk := b.follow(b.trial, plans[i])
			plans[i].value = b.playOut(b.trial) - risk
		}
	}
	return plans
}

// eventFollows reports whether the OPs at hand are those of a card whose event comes after them.
func (b *decision) eventFollows() bool {
	player := b.s.Resolving()
	if b.s.Question() != ncw.AskCardOps || player == ncw.Nobody {
		return false
	}
	pl, event := b.s.Played(player)
	return pl.Mode == ncw.ForOps && event
}

// chooseAction starts the best plan.
func (b *decision) chooseAction() rules.Move {
	return slices.MaxFunc(b.ratedPlans(), byValue).packed()[0]
}
