package newcoldwar

import (
	"cmp"
	"slices"
	"sync"

	"brinkmanship/engine/rules"
)

// A bot spends OPs by rating every action alone, and then trying the best few in every combination.

// shortlistSize is how many actions of each price are combined.
var (
	shortlistSize = [...]int{1: 5, 2: 4, 3: 2, 4: 2}
	hastySize     = [...]int{1: 3, 2: 3, 3: 1, 4: 1}
)

// longestPlan is the most actions that are planned at once.
const longestPlan = MaxOps

// plan is some actions in order, and the value to the spender of where they lead.
type plan struct {
	moves [longestPlan]Move
	n     int
	value int
	// risk is what value has been docked for coups that could be undone.
	risk int
}

// packed is its moves. A plan of no actions gives up the points.
func (pl plan) packed() []rules.Move {
	moves := make([]rules.Move, 0, longestPlan)
	for _, m := range pl.moves[:pl.n] {
		moves = append(moves, m.Pack())
	}
	if pl.n == 0 {
		moves = append(moves, MoveForfeit.Plain())
	}
	return moves
}

func byValue(a, b plan) int { return cmp.Compare(a.value, b.value) }

// planner is the working memory of plans.
type planner struct {
	levels [longestPlan]*state
	buf    []rules.Move
	// Every card's OPs meet the same map, so what each action gains and each sum buys is worked out once.
	gains    [4]map[Move]plan
	openings [4][MaxOps + 1][2]*plan
}

// spareStates saves making a position, which is large, for every decision.
var spareStates = sync.Pool{New: func() any { return new(state) }}

func borrowState() *state { return spareStates.Get().(*state) }

func (b *decision) release() {
	if b.examined != nil {
		*b.examined += b.valued
	}
	for _, s := range append(b.levels[:], b.trial) {
		if s != nil {
			spareStates.Put(s)
		}
	}
}

func (st *step) spends() bool { return st.kind == stepSpend || st.kind == stepOps || st.kind == stepBonus }

// spentOn is a copy in which an action has been paid for and made, and nothing has followed.
func (b *decision) spentOn(s *state, m Move, depth int) *state {
	if b.levels[depth] == nil {
		b.levels[depth] = borrowState()
	}
	after := b.levels[depth]
	after.CopyFrom(s)
	spend(after, after.next(), m)
	return after
}

// actions lists what the spender would consider. A token on an empty country is only ever a use for a last point.
func (b *decision) actions(s *state) []rules.Move {
	if b.buf = s.Moves(b.buf[:0]); s.next().side == b.me {
		b.buf = b.considered(b.buf)
	}
	occupied, last := s.occupied(), budget(s.next()) == 1
	return slices.DeleteFunc(b.buf, func(packed rules.Move) bool {
		m := Unpack(packed)
		return m.Kind == MoveForfeit || m.Kind == MoveDestabilise && !last && !occupied.Has(m.Place())
	})
}

// alone is the plan of one action. A coup is docked for the chance that its victim strikes back.
func (b *decision) alone(s *state, m Move) plan {
	p, c := s.next().side, m.Place()
	after := b.spentOn(s, m, 0)
	one := plan{moves: [longestPlan]Move{m}, n: 1, value: b.value(after, p)}
	if m.Kind != MoveCoup {
		return one
	}
	victim := s.holder(c)
	if s.scoringTurn() && s.round >= Rounds && b.s.table[victim].status == resolved {
		return one
	}
	after.powers[victim].coups = 0
	if price := after.price(victim, m); after.opsReach[victim].And(after.coupTargets(victim, MaxOps)).Has(c) {
		after.coup(victim, c)
		loss := one.value - b.value(after, p) - int(price)*b.op*b.concern[p][victim]/100
		one.risk = max(0, loss) * b.w[wReprisal] / 100 >> max(0, price-2)
	}
	one.value -= one.risk
	return one
}

// shortlist is the best actions of each price, the best for their price first. It uses and fills a memo of gains, if given one.
func (b *decision) shortlist(s *state, gains map[Move]plan) []plan {
	p := s.next().side
	now := b.value(s, p)
	dull, sizes := b.memory.skippable(s, p), &shortlistSize
	if b.memory != nil {
		sizes = &hastySize
	}
	var rated []plan
	var byPrice [len(shortlistSize)][]plan
	for _, packed := range b.actions(s) {
		m := Unpack(packed)
		if kind := slices.Index(mapActions[:], m.Kind); kind >= 0 && dull[kind].Has(m.Place()) {
			continue
		}
		if m.Kind.rule().target == rules.Place && p == b.me && len(b.buf) > 8 && b.overlooks() {
			continue
		}
		price := int(s.price(p, m))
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
		list, room := &byPrice[min(price, MaxOps)], sizes[min(price, MaxOps)]
		at := slices.IndexFunc(*list, func(other plan) bool { return other.value < one.value })
		if at < 0 {
			at = len(*list)
		}
		*list = slices.Insert(*list, at, one)[:min(room, len(*list)+1)]
	}
	b.memory.note(s, p, rated)
	all := slices.Concat(byPrice[:]...)
	slices.SortStableFunc(all, func(a, b plan) int { return byValue(b, a) })
	return all
}

// plans gives, for each action on the shortlist, the best plan that starts with it and goes
// on with lesser ones. The last plan is to do nothing.
func (b *decision) plans(s *state, gains map[Move]plan) []plan {
	list := b.shortlist(s, gains)
	plans := make([]plan, 0, len(list)+1)
	for i := range list {
		plans = append(plans, b.extend(s, plan{}, list[i:]))
	}
	if p := s.next().side; len(list) == 0 || p != b.me || !slices.Contains(b.insists, list[0].moves[0].Kind) {
		plans = append(plans, plan{value: b.value(s, p) - 1})
	}
	return plans
}

// openingPlan is the best use of the OPs of a card that nothing has come before.
func (b *decision) openingPlan(s *state, withReserve bool) plan {
	p := s.next().side
	known := &b.openings[p][s.next().amount][oneIf(withReserve)]
	if b.gains[p] == nil {
		b.gains[p] = make(map[Move]plan, MaxPlaces)
	}
	if *known == nil {
		best := slices.MaxFunc(b.plans(s, b.gains[p]), byValue)
		*known = &best
	}
	return **known
}

// extend adds the first of some actions to a plan, and then the best choice of the rest.
func (b *decision) extend(s *state, so plan, rest []plan) plan {
	m := rest[0].moves[0]
	after := b.spentOn(s, m, so.n)
	st := after.next()
	so.moves[so.n], so.n, so.risk = m, so.n+1, so.risk+rest[0].risk
	so.value = b.value(after, st.side) - so.risk
	best := so
	if st.amount < 1 || so.n == longestPlan {
		return best
	}
	targets := after.targets(st)
	for i := 1; i < len(rest); i++ {
		next := rest[i].moves[0]
		if kind := slices.Index(mapActions[:], next.Kind); kind >= 0 && targets[kind].Has(next.Place()) || kind < 0 && after.trackBar(st, next.Kind) == "" {
			if longer := b.extend(after, so, rest[i:]); longer.value >= best.value {
				best = longer
			}
		}
	}
	return best
}

// follow carries out a plan, and gives up any points that it leaves. It returns the bot's own risk.
func (b *decision) follow(s *state, pl plan) (risk int) {
	if s.next().side == b.me {
		risk = pl.risk
	}
	for _, m := range pl.moves[:pl.n] {
		spend(s, s.next(), m)
	}
	s.pop()
	s.advance()
	return risk
}

// ratedPlans values each plan by where it leads once any event has followed it.
func (b *decision) ratedPlans() []plan {
	plans := b.plans(b.s, nil)
	if player := b.s.resolving(); b.s.next().kind == stepSpend && player != Nobody && b.s.table[player].Mode == ForOps && b.s.table[player].event {
		for i := range plans {
			b.trial.CopyFrom(b.s)
			risk := b.follow(b.trial, plans[i])
			plans[i].value = b.playOut(b.trial) - risk
		}
	}
	return plans
}

// chooseAction starts the best plan.
func (b *decision) chooseAction() rules.Move {
	return slices.MaxFunc(b.ratedPlans(), byValue).packed()[0]
}
