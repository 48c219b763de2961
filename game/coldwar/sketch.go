package coldwar

// Sketch is a copy of a position on which things can be supposed. It checks no rule and keeps no log,
// so it may come to show what no game could.
type Sketch struct{ s state }

// Sketch returns a copy of the position.
func (p Position) Sketch() Sketch { return Sketch{*p.s} }

// Position reads the sketch, through all later changes to it.
func (k *Sketch) Position() Position { return Position{&k.s} }

// Make makes a move of the decision at hand, and does not run on to the next.
func (k *Sketch) Make(m Move) { m.Kind.rule().play(&k.s, *k.s.top(), m) }

// Spend takes points from a power, as far as it has any.
func (k *Sketch) Spend(p Power, points int) { k.s.sides[p].points = max(0, k.s.sides[p].points-points) }

// Establish places a marker, in place of whatever it supersedes.
func (k *Sketch) Establish(p Power, marker Piece, at Place) { k.s.establish(p, marker, at) }

// Degrade takes a piece one step down.
func (k *Sketch) Degrade(p Power, piece Piece, at Place) { k.s.degrade(p, piece, at) }

// NewPhase forgets the actions and moves of this phase.
func (k *Sketch) NewPhase() { k.s.phase = phaseMemory{} }

// Recruit counts one more unit as a power's own, without putting it anywhere.
func (k *Sketch) Recruit(p Power, unit Piece) { k.s.sides[p].fielded[unit]++ }

// Station leaves exactly n of a power's units in each of some places. The number that it owns does not change.
func (k *Sketch) Station(p Power, unit Piece, where Places, n uint8) {
	d := &k.s.sides[p]
	for at := range where.All() {
		d.units[unit][at] = n
	}
	if d.in[unit] &^= where; n > 0 {
		d.in[unit] |= where
	}
}

// Announce begins a power's action, without paying for it.
func (k *Sketch) Announce(p Power, m Move) {
	k.s.steps().Clear()
	k.s.push(step{kind: StepAction, who: p})
	if k.s.chain = (chain{attempt: m}); m.Action().IsOperation() {
		k.s.lay(p, m.Card())
	}
}

// CouldAnswer reports whether a power with some funds could beat a card, if a rival played it next.
func (k *Sketch) CouldAnswer(p Power, funds int, rival Power, next CardID) (can bool) {
	s := &k.s
	s.chain.plays[s.chain.length] = play{next, rival}
	s.chain.length++
	for c := range CardID(len(s.board.cards)) {
		can = can || s.sides[p].hand.has(c) && s.beats(c) && s.answerCost(p, c) <= funds
	}
	s.chain.length--
	return can
}

// Conclude applies the success or failure of an action. A power that comes to rule takes its rivals' industry at once.
func (k *Sketch) Conclude(by Power, m Move, success bool) {
	switch a := m.Action(); {
	case a.IsOperation() && success:
		k.s.strike(by, m)
	case a.IsOperation():
		k.s.backfire(by, m)
	case success:
		if k.s.establish(by, a.Marker(), m.At); k.s.sides[by].Rules().Has(m.At) {
			k.s.plunder(step{who: by}, m)
		}
	}
}

// Seize gives the power vacuum to a winner with some total, which it does not pay for, and has it take all that it may.
func (k *Sketch) Seize(winner Power, total int) {
	s := &k.s
	s.auction.paid[winner] = int16(total) - s.auction.strength[winner]
	s.steps().Drop(s.depth - 1)
	s.push(step{kind: StepSeize, who: winner})
	s.seizeAll(*s.top(), Move{Kind: MoveSeizeAll})
}
