// Package bots holds the computer players of Cold War.
package bots

import (
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/coldwar"
)

// All lists the game's computer players.
func All() []bot.Profile {
	normal := style{weights: terms.Start()}
	easy := style{weights: terms.Start(), oversight: 79}
	easy.weights[wRival], easy.weights[wLeader], easy.weights[wBidPrice] = 10, 10, 35
	easy.weights[wRunaway] = 10
	return []bot.Profile{
		bot.Random,
		{ID: "easy", Title: "Easy", Blurb: "Builds sensibly, but misses chances and threats.", Play: easy.play},
		{ID: "normal", Title: "Normal", Blurb: "Builds, guards its vital regions and goes after the leader.", Play: normal.play},
		hard().Profile(),
		expert.Profile(),
		middleEast(normal),
		yardstick(normal, "all-factories", "Spends on industry and on nothing else.", spendsOnIndustry),
		yardstick(normal, "hoarding", "Keeps every point once setup is over.", spendsNothing),
	}
}

// yardstick is a yardstick that plays as well as it can with only some of the moves.
func yardstick(base style, id, blurb string, allows func(coldwar.Position, coldwar.Move) bool) bot.Profile {
	base.allows, base.silent = allows, true
	return bot.Profile{ID: id, Title: id, Blurb: blurb, Yardstick: true, Play: base.play}
}

func spendsNothing(s coldwar.Position, m coldwar.Move) bool {
	switch m.Kind {
	case coldwar.MoveBuy, coldwar.MoveLift + coldwar.MoveKind(coldwar.Military), coldwar.MoveBid, coldwar.MoveClaim, coldwar.MoveLend, coldwar.MoveRequest:
		return false
	case coldwar.MovePlay:
		return s.AnswerCost(s.Question().Who, m.Card()) == 0
	}
	return m.Action() == coldwar.NoAction
}

func spendsOnIndustry(s coldwar.Position, m coldwar.Move) bool {
	a := m.Action()
	return a == coldwar.EstablishFaction || a == coldwar.EstablishAlliance || a == coldwar.EstablishFactory || a == coldwar.EstablishEconomic ||
		m.Kind == coldwar.MovePlay && s.Question().Who == s.Active() || m.Kind == coldwar.MoveBuy && m.Piece == coldwar.Diplomat || spendsNothing(s, m)
}

// style is a way of playing.
type style struct {
	weights bot.Weights
	// value, if set, is the expert's corrections to the worth that those give.
	value *bot.Value
	// memory, if set, saves work in a forecast.
	memory *postsMemory
	// oversight is the chance in a hundred of missing each action or answer.
	oversight int
	// silent is set if it makes no offers.
	silent bool
	// allows, if set, limits the moves that it considers.
	allows func(coldwar.Position, coldwar.Move) bool
}

// player is a bot at one decision. It reads no hand but its own.
type player struct {
	style
	*evaluator
	s     coldwar.Position
	me    coldwar.Power
	rng   *rules.Rand
	moves []coldwar.Move
}

// play is a [bot.Bot]. Its work is bounded by the map, so it needs no budget.
func (y style) play(position rules.State, rng *rules.Rand, _ bot.Think) rules.Move {
	return y.playerAt(coldwar.Read(position), rng).decide().Pack()
}

func (y style) playerAt(s coldwar.Position, rng *rules.Rand) *player {
	b := &player{style: y, s: s, me: s.Question().Who, rng: rng}
	for _, packed := range s.Moves(make([]rules.Move, 0, 96)) {
		if m := coldwar.Unpack(packed); y.allows == nil || y.allows(s, m) {
			b.moves = append(b.moves, m)
		}
	}
	return b
}

func (b *player) decide() coldwar.Move {
	if m, ok := b.choose(); ok && slices.Contains(b.moves, m) {
		return m
	}
	// The last move of every question is the one that goes on without doing more.
	return b.moves[len(b.moves)-1]
}

func (b *player) choose() (coldwar.Move, bool) {
	st := b.s.Question()
	if st.Kind == coldwar.StepGifts || st.Kind == coldwar.StepReply && !b.allowed(coldwar.MovePlay) {
		return coldwar.Move{}, false
	}
	b.evaluator = evaluatorOf(b.s, b.weights, b.value)
	switch st.Kind {
	case coldwar.StepVital:
		return b.best(func(m coldwar.Move) int { return oneIf(m.Kind == coldwar.MoveVital) * (1 + b.rng.IntN(100)) })
	case coldwar.StepPost:
		return b.choosePost()
	case coldwar.StepOpening:
		return b.best(b.rateOpening)
	case coldwar.StepDraw:
		return b.chooseDraw(st)
	case coldwar.StepPurchase:
		if m, ok := b.choosePurchase(); ok {
			return m, true
		}
		return b.chooseOffer()
	case coldwar.StepWant, coldwar.StepPledge:
		return b.chooseTerm(st)
	case coldwar.StepConsider:
		return b.consider()
	case coldwar.StepManeuver:
		return b.chooseLift()
	case coldwar.StepCarry:
		return b.chooseDestination(st)
	case coldwar.StepPermit:
		return coldwar.Move{Kind: coldwar.MoveAllow}, b.welcomes(st)
	case coldwar.StepAction:
		return b.chooseAction()
	case coldwar.StepReply:
		return b.chooseReply()
	case coldwar.StepBid, coldwar.StepClaim:
		return b.chooseBid(st)
	case coldwar.StepSeize:
		return b.chooseSeizure()
	case coldwar.StepAmount:
		return b.chooseAmount(st)
	}
	return b.chooseLoan(st)
}

// best is the move that rates highest, if any rates above 0.
func (b *player) best(rate func(coldwar.Move) int) (choice coldwar.Move, found bool) {
	most := 0
	for _, m := range b.moves {
		if rating := rate(m); rating > most {
			choice, most, found = m, rating, true
		}
	}
	return choice, found
}

func (b *player) overlooks() bool { return b.oversight > 0 && b.rng.IntN(100) < b.oversight }

// waver moves a sum up or down by as much as a percentage, so that rivals cannot count on it.
func (b *player) jitter(n, percent int) int {
	return n + n*(b.rng.IntN(2*max(0, percent)+1)-percent)/100
}

// Adviser makes the opening moves of a quick start, as the normal bot would.
var Adviser coldwar.Adviser = func(s rules.State, rng *rules.Rand) rules.Move {
	return style{weights: terms.Start()}.play(s, rng, 0)
}
