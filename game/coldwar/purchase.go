package coldwar

import "brinkmanship/engine/rules"

// The figures of the Purchase Phase.
const (
	unitCost   = 5
	upkeepCost = 5
)

var (
	opPurchase = newOp()

	moveBuy       = newMoveKind()
	moveConvert   = newMoveKind()
	moveDisband   = newMoveKind()
	movePurchased = newMoveKind()
)

// unsupported is where a power's military needs upkeep: at sea, or in a region where it has no influence.
func (s *state) unsupported(p power) places {
	d := &s.sides[p]
	return d.in[military] & (s.board.seas | s.board.regions&^d.influence())
}

func (s *state) upkeep(p power) (total int) {
	for at := range s.unsupported(p).all() {
		total += upkeepCost * s.sides[p].count(military, at)
	}
	return total
}

// unsettled reports whether a unit there has yet to be moved or turned over in this phase.
func (s *state) unsettled(p power, k piece, at place) bool {
	return s.sides[p].units[k][at] > s.phase.settled[k][at]
}

func (s *state) purchases(st step, buf []rules.Move) []rules.Move {
	funds := s.funds(st.who)
	for k := range unitKinds {
		if funds >= unitCost && s.spareUnits(st.who, k) > 0 {
			buf = append(buf, move{kind: moveBuy, piece: k}.pack())
		}
		if k != military && s.unsettled(st.who, k, deployBox) {
			buf = append(buf, move{kind: moveConvert, piece: k}.pack())
		}
	}
	if buf = offerAims(s, st, buf); funds >= s.upkeep(st.who) {
		buf = append(buf, movePurchased.plain())
	}
	return buf
}

func (s *state) purchasePrompt(st step) rules.Prompt {
	p := s.ask(st, "Purchase Phase", "What you buy waits in your Deploy box until you move it.", "buy pieces at % SP each, or go on.", unitCost)
	due := s.upkeep(st.who)
	if due > 0 {
		p.Hint = s.board.phrase("Military at sea or without your influence costs % SP in all to keep. Choose one to disband it.", due)
	}
	if due > s.funds(st.who) {
		p.Barred = append(p.Barred, rules.Barred{Label: "Pay upkeep", Why: "You cannot pay it all, so you must disband something."})
	}
	for k := range unitKinds {
		v := sieve{left: everywhere}
		v.require(s.spareUnits(st.who, k) > 0, "There is none in your Purchase box.")
		if v.afford(unitCost, s.funds(st.who)); v.left == 0 {
			p.Barred = append(p.Barred, rules.Barred{Label: "Buy " + k.one(), Why: v.why, Slot: 1 + int(k)})
		}
	}
	return p
}

// otherFace is the other side of a diplomat or an agent.
func otherFace(k piece) piece { return diplomat + agent - k }

func init() {
	opPurchase.define(stepRule{
		name: "purchase", phase: "purchase", fields: hasWho, check: checkPlayerTurn, dealing: true,
		aims: []moveKind{moveDisband}, moves: (*state).purchases, prompt: (*state).purchasePrompt,
	})
	moveBuy.define(moveRule{
		name: "buy @piece",
		describe: func(s *state, st step, m move) rules.Choice {
			c := s.choice("Buy %", one(m.piece))
			c.Slot = 1 + int(m.piece)
			return noting(c, costs(unitCost), s.board.phrase("% in your Purchase box", s.spareUnits(st.who, m.piece)))
		},
		play: func(s *state, st step, m move) {
			s.say(st.who, "% buys % for % SP.", st.who, one(m.piece), unitCost)
			s.pay(st.who, unitCost)
			s.sides[st.who].add(m.piece, deployBox)
			s.phase.settled[m.piece][deployBox]++
		},
	})
	moveConvert.define(moveRule{
		name: "convert @piece",
		describe: func(s *state, _ step, m move) rules.Choice {
			return noting(s.choice("Turn % into %", one(m.piece), one(otherFace(m.piece))), "Free, for a piece in your Deploy box")
		},
		play: func(s *state, st step, m move) {
			s.sides[st.who].replace(m.piece, otherFace(m.piece), deployBox)
			s.phase.settled[otherFace(m.piece)][deployBox]++
			s.say(st.who, "% turns % into %.", st.who, one(m.piece), one(otherFace(m.piece)))
		},
	})
	moveDisband.define(moveRule{
		name: "disband @place", verb: "Disband",
		help: "Give up a military presence instead of paying its 5 SP of upkeep.",
		sift: func(s *state, st step, among places) sieve {
			v := sieve{left: among}
			v.need(s.sides[st.who].in[military], "You have no military presence here.")
			v.need(s.unsupported(st.who), "It costs nothing to keep here.")
			return v
		},
		describe: func(s *state, st step, m move) rules.Choice {
			return noting(s.choice("Disband a military presence in %", m.at), s.board.phrase("Saves % SP of upkeep", upkeepCost), s.fall(st.who, military, m.at))
		},
		play: func(s *state, st step, m move) {
			s.sides[st.who].remove(military, m.at)
			s.say(st.who, "% disbands a military presence in %.", st.who, m.at)
		},
	})
	movePurchased.define(moveRule{
		name: "done", role: rules.Done,
		describe: func(s *state, st step, _ move) rules.Choice {
			if due := s.upkeep(st.who); due > 0 {
				return s.choice("Pay % SP upkeep and go on", due)
			}
			return s.choice("Done buying")
		},
		play: func(s *state, st step, _ move) {
			if due := s.upkeep(st.who); due > 0 {
				s.say(st.who, "% pays % SP of upkeep.", st.who, due)
				s.pay(st.who, due)
			}
			s.endPhase()
			s.top().op = opManeuver
		},
	})
}
