package bots

import (
	"cmp"
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/coldwar"
)

// The expert plays its first thought and a few others on until the next player's turn begins, with
// every power choosing as the expert would at first sight.

// headStart is the start that its first thought has over the others, which counts for as much as so many worlds.
type headStart struct{ worth, worlds int }

// A search improves on first sight in a contest with rivals. In building, practice has taught first sight more than
// the value knows, so there the search overrules only a plain blunder.
var inContest, inBuilding = headStart{2 * sp, 1}, headStart{5 * sp, 8}

// planner is a [bot.Planner] for one decision.
type planner struct {
	forecaster
	// root is the moment of the decision.
	root  int
	start headStart
}

func newPlanner(v *bot.Value, position rules.State, rng *rules.Rand) bot.Planner {
	y := expertStyle(v)
	b := y.playerAt(coldwar.Read(position), rng)
	first := b.decide()
	y.silent, y.memory = true, new(postsMemory)
	p := &planner{forecaster: forecaster{style: y}, root: moment(position), start: inBuilding}
	if kind := b.s.Question().Kind; kind == coldwar.StepReply || kind == coldwar.StepBid || kind == coldwar.StepClaim {
		p.start = inContest
	}
	p.lines = []bot.Line{{Moves: []rules.Move{first.Pack()}, Worth: p.start.worth}}
	if first.Kind == coldwar.MoveBuy {
		p.lines = append(p.lines, lonePurchase(position, first, b.moves[len(b.moves)-1])...)
	}
	for _, m := range b.candidates() {
		listed := slices.ContainsFunc(p.lines, func(l bot.Line) bool { return l.Moves[0] == m.Pack() })
		if !listed && slices.Contains(b.moves, m) && b.dishonour(m) == 0 {
			p.lines = append(p.lines, bot.Line{Moves: []rules.Move{m.Pack()}})
		}
	}
	return p
}

// lonePurchase is the line that buys one unit and stops, if more could be bought. Without it, a good
// purchase would be judged with all that first sight goes on to buy.
func lonePurchase(position rules.State, buy, stop coldwar.Move) []bot.Line {
	after := position.Clone()
	if after.Apply(buy.Pack(), nil); after.Actor() != position.Actor() || !slices.Contains(after.Moves(nil), stop.Pack()) {
		return nil
	}
	return []bot.Line{{Moves: []rules.Move{buy.Pack(), stop.Pack()}, Worth: inBuilding.worth}}
}

func (p *planner) Conviction() int { return p.start.worlds }

// Begin counts the valuing of the line's end, for each power.
func (p *planner) Begin() {
	*p.memory = postsMemory{}
	p.examined += coldwar.PowerCount
}

// Reached plays through all of setup, and through the growth turn.
func (p *planner) Reached(position rules.State) bool {
	s := coldwar.Read(position)
	return momentOf(s) != p.root && s.Turn() > 0 && s.Played() != 0
}

// candidates are the moves worth playing out, legal or not.
func (b *player) candidates() []coldwar.Move {
	decline := b.moves[len(b.moves)-1]
	if b.evaluator == nil {
		return nil
	}
	ofKind := func(kinds ...coldwar.MoveKind) []coldwar.Move {
		return slices.DeleteFunc(slices.Clone(b.moves), func(m coldwar.Move) bool { return !slices.Contains(kinds, m.Kind) })
	}
	switch st := b.s.Question(); st.Kind {
	case coldwar.StepOpening:
		return append(b.bestFew(5, -3*sp, b.rateOpening), decline)
	case coldwar.StepPurchase:
		return append(ofKind(coldwar.MoveBuy), decline)
	case coldwar.StepAction:
		now := b.score(b.s, b.me)
		if _, free := b.best(func(m coldwar.Move) int { return b.rateControl(m, now) - b.dishonour(m) }); free {
			return nil
		}
		return append(b.bestFew(3, -4*sp, func(m coldwar.Move) int {
			if m.Action() == coldwar.NoAction {
				return -4 * sp
			}
			return b.rateAction(m, now)
		}), decline)
	case coldwar.StepReply:
		if b.swing(b.s, b.me) <= 0 {
			return nil
		}
		return append(ofKind(coldwar.MovePlay), decline)
	case coldwar.StepBid, coldwar.StepClaim:
		return append(b.alternatives(), decline)
	case coldwar.StepCarry:
		return b.destinations(st)
	}
	return nil
}

// bestFew is the moves that rate highest, as far as they rate above a floor.
func (b *player) bestFew(n, floor int, rate func(coldwar.Move) int) (best []coldwar.Move) {
	ratings := map[coldwar.Move]int{}
	for _, m := range b.moves {
		if ratings[m] = rate(m); ratings[m] > floor {
			best = append(best, m)
		}
	}
	slices.SortStableFunc(best, func(x, y coldwar.Move) int { return cmp.Compare(ratings[y], ratings[x]) })
	return best[:min(n, len(best))]
}

// destinations are the best few posts for the unit that has been picked up, and any volatile region.
func (b *player) destinations(st coldwar.Question) (moves []coldwar.Move) {
	const most = 3
	for _, p := range b.operativePosts() {
		if p.piece == st.Piece && len(moves) < most && !b.s.Side(b.me).With(st.Piece).Has(p.at) && b.s.Host(b.me, st.Piece, p.at) == coldwar.Nobody {
			moves = append(moves, coldwar.Move{Kind: coldwar.MoveGo, At: p.at})
		}
	}
	for at := range (b.s.Volatile() &^ b.s.Side(b.me).With(st.Piece)).All() {
		moves = append(moves, coldwar.Move{Kind: coldwar.MoveGo, At: at})
	}
	return moves
}
