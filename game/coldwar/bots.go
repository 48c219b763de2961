package coldwar

import (
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// Bots lists the game's computer players.
func Bots() []bot.Profile {
	normal := style{weights: terms.Start()}
	easy := style{weights: terms.Start(), oversight: 45}
	easy.weights[wRival], easy.weights[wLeader], easy.weights[wBidPrice] = 10, 10, 35
	return []bot.Profile{
		bot.Random,
		{ID: "easy", Title: "Easy", Blurb: "Builds sensibly, but misses chances and threats.", Play: easy.play},
		{ID: "normal", Title: "Normal", Blurb: "Builds, guards its vital regions and goes after the leader.", Play: normal.play},
		student().Hard(),
		oneIdea(normal, "all-factories", "Spends on industry and on nothing else.", spendsOnIndustry),
		oneIdea(normal, "hoarding", "Keeps every point once setup is over.", spendsNothing),
	}
}

// oneIdea is a yardstick that plays as well as it can with only some of the moves.
func oneIdea(base style, id, blurb string, allows func(*state, move) bool) bot.Profile {
	base.allows = allows
	return bot.Profile{ID: id, Title: id, Blurb: blurb, Yardstick: true, Play: base.play}
}

func spendsNothing(s *state, m move) bool {
	switch m.kind {
	case moveBuy, moveLift + moveKind(military), moveBid, moveClaim, moveLend, moveRequest:
		return false
	case movePlay:
		return s.answerCost(s.top().who, m.card()) == 0
	}
	return m.action() == noAction
}

func spendsOnIndustry(s *state, m move) bool {
	a := m.action()
	return a == establishFaction || a == establishAlliance || a == establishFactory || a == establishEconomic ||
		m.kind == movePlay && s.top().who == s.active() || m.kind == moveBuy && m.piece == diplomat || spendsNothing(s, m)
}

// style is a way of playing.
type style struct {
	weights bot.Weights
	// oversight is the chance in a hundred of missing each action or answer.
	oversight int
	// allows, if set, limits the moves that it considers.
	allows func(*state, move) bool
}

// mind is a bot at one decision. It reads no hand but its own.
type mind struct {
	style
	*judge
	s     *state
	me    power
	rng   *rules.Rand
	moves []move
}

// play is a [bot.Bot]. Its work is bounded by the map, so it needs no budget.
func (y style) play(position rules.State, rng *rules.Rand, _ bot.Think) rules.Move {
	return y.mindOf(position.(*state), rng).decide().pack()
}

func (y style) mindOf(s *state, rng *rules.Rand) *mind {
	b := &mind{style: y, s: s, me: s.top().who, rng: rng}
	for _, packed := range s.Moves(make([]rules.Move, 0, 96)) {
		if m := unpack(packed); y.allows == nil || y.allows(s, m) {
			b.moves = append(b.moves, m)
		}
	}
	return b
}

func (b *mind) decide() move {
	if m, ok := b.choose(); ok && slices.Contains(b.moves, m) {
		return m
	}
	// The last move of every question is the one that goes on without doing more.
	return b.moves[len(b.moves)-1]
}

func (b *mind) choose() (move, bool) {
	st := *b.s.top()
	if st.op == opGifts || st.op == opReply && !b.allowed(movePlay) {
		return move{}, false
	}
	b.judge = judgeOf(b.s, b.weights)
	switch st.op {
	case opVital:
		return b.best(func(m move) int { return oneIf(m.kind == moveVital) * (1 + b.rng.IntN(100)) })
	case opPost:
		return b.choosePost()
	case opOpening:
		return b.best(b.rateOpening)
	case opDraw:
		return b.chooseDraw(st)
	case opPurchase:
		return b.choosePurchase()
	case opManeuver:
		return b.chooseLift()
	case opCarry:
		return b.chooseDestination(st)
	case opPermit:
		return move{kind: moveAllow}, b.welcomes(st)
	case opAction:
		return b.chooseAction()
	case opReply:
		return b.chooseReply()
	case opBid, opClaim:
		return b.chooseBid(st)
	case opSeize:
		return move{kind: moveSeizeAll}, true
	case opAmount:
		return b.chooseAmount(st)
	}
	return move{kind: moveLend}, b.lends(st)
}

// best is the move that rates highest, if any rates above 0.
func (b *mind) best(rate func(move) int) (choice move, found bool) {
	most := 0
	for _, m := range b.moves {
		if rating := rate(m); rating > most {
			choice, most, found = m, rating, true
		}
	}
	return choice, found
}

func (b *mind) overlooks() bool { return b.oversight > 0 && b.rng.IntN(100) < b.oversight }

// waver moves a sum up or down by as much as a percentage, so that rivals cannot count on it.
func (b *mind) waver(n, percent int) int {
	return n + n*(b.rng.IntN(2*max(0, percent)+1)-percent)/100
}

// advice is the move made for a power that has left its setup to a bot. It depends on what that power can see alone.
func (s *state) advice() move {
	var rng rules.Rand
	d := &s.sides[s.top().who]
	for _, held := range d.hand.copies {
		rng = rules.Rand(rng.Uint64() + uint64(held))
	}
	rng += rules.Rand(s.anyoneWith(vital) ^ d.present())
	return unpack(style{weights: terms.Start()}.play(s, &rng, 0))
}
