package coldwar

import "brinkmanship/engine/rules"

// The figures of the Purchase Phase.
const (
	UnitCost   = 5
	upkeepCost = 5
)

var (
	StepPurchase = stepRules.Reserve()

	MoveBuy       = newMoveKind()
	MoveConvert   = newMoveKind()
	MoveDisband   = newMoveKind()
	movePurchased = newMoveKind()
)

// unsupported is where a power's military needs upkeep: at sea, or in a region where it has no influence.
func (s *state) unsupported(p Power) Places {
	d := &s.sides[p]
	return d.in[Military] & (s.board.seas | s.board.regions&^d.Influence())
}

func (s *state) upkeep(p Power) (total int) {
	for at := range s.unsupported(p).All() {
		total += upkeepCost * s.sides[p].Count(Military, at)
	}
	return total
}

// unsettled reports whether a unit there has yet to be moved or turned over in this phase.
func (s *state) unsettled(p Power, k Piece, at Place) bool {
	return s.sides[p].units[k][at] > s.phase.settled[k][at]
}

func (s *state) purchases(st step, buf []rules.Move) []rules.Move {
	funds := s.funds(st.who)
	for k := range UnitKinds {
		if funds >= UnitCost && s.spareUnits(st.who, k) > 0 {
			buf = append(buf, Move{Kind: MoveBuy, Piece: k}.Pack())
		}
		if k != Military && s.unsettled(st.who, k, Deploy) {
			buf = append(buf, Move{Kind: MoveConvert, Piece: k}.Pack())
		}
	}
	if buf = offerAims(s, st, buf); funds >= s.upkeep(st.who) {
		buf = append(buf, movePurchased.plain())
	}
	return buf
}

func (s *state) purchasePrompt(st step) rules.Prompt {
	p := s.ask(st, "Purchase Phase", "What you buy waits in your Deploy box until you move it.", "buy pieces at % SP each, or go on.", UnitCost)
	due := s.upkeep(st.who)
	if due > 0 {
		p.Hint = s.board.phrase("Military at sea or without your influence costs % SP in all to keep. Choose one to disband it.", due)
	}
	if due > s.funds(st.who) {
		p.Barred = append(p.Barred, rules.Barred{Label: "Pay upkeep", Why: "You cannot pay it all, so you must disband something."})
	}
	for k := range UnitKinds {
		v := placeFilter{left: Everywhere}
		v.require(s.spareUnits(st.who, k) > 0, "There is none in your Purchase box.")
		if v.afford(UnitCost, s.funds(st.who)); v.left == 0 {
			p.Barred = append(p.Barred, rules.Barred{Label: "Buy " + k.one(), Why: v.why, Slot: 1 + int(k)})
		}
	}
	return p
}

// OtherFace is the other side of a diplomat or an agent.
func OtherFace(k Piece) Piece { return Diplomat + Agent - k }

func init() {
	StepPurchase.define(stepRule{
		name: "purchase", phase: "purchase", fields: hasWho, check: checkPlayerTurn, dealing: true,
		aims: []MoveKind{MoveDisband}, moves: (*state).purchases, prompt: (*state).purchasePrompt, routine: (*state).purchaseOrder,
	})
	MoveBuy.define(moveRule{
		name: "buy @piece",
		describe: func(s *state, st step, m Move) rules.Choice {
			c := s.choice("Buy %", one(m.Piece))
			c.Slot = 1 + int(m.Piece)
			return noting(c, costs(UnitCost), s.board.phrase("% in your Purchase box", s.spareUnits(st.who, m.Piece)))
		},
		play: func(s *state, st step, m Move) {
			s.say(ordinary(rules.PiecesChanged), st.who, "% buys % for % SP.", st.who, one(m.Piece), UnitCost)
			s.pay(st.who, UnitCost)
			s.sides[st.who].add(m.Piece, Deploy)
			s.phase.settled[m.Piece][Deploy]++
		},
	})
	MoveConvert.define(moveRule{
		name: "convert @piece",
		describe: func(s *state, _ step, m Move) rules.Choice {
			return noting(s.choice("Turn % into %", one(m.Piece), one(OtherFace(m.Piece))), "Free, for a piece in your Deploy box")
		},
		play: func(s *state, st step, m Move) {
			s.sides[st.who].replace(m.Piece, OtherFace(m.Piece), Deploy)
			s.phase.settled[OtherFace(m.Piece)][Deploy]++
			s.say(ordinary(rules.PiecesChanged), st.who, "% turns % into %.", st.who, one(m.Piece), one(OtherFace(m.Piece)))
		},
	})
	MoveDisband.define(moveRule{
		name: "disband @place", verb: "Disband",
		help: "Give up a military presence instead of paying its 5 SP of upkeep.",
		filter: func(s *state, st step, among Places) placeFilter {
			v := placeFilter{left: among}
			v.need(s.sides[st.who].in[Military], "You have no military presence here.")
			v.need(s.unsupported(st.who), "It costs nothing to keep here.")
			return v
		},
		describe: func(s *state, st step, m Move) rules.Choice {
			return noting(s.choice("Disband a military presence in %", m.At), s.board.phrase("Saves % SP of upkeep", upkeepCost), s.fall(st.who, Military, m.At))
		},
		play: func(s *state, st step, m Move) {
			s.sides[st.who].remove(Military, m.At)
			s.say(ordinary(rules.PiecesChanged), st.who, "% disbands a military presence in %.", st.who, m.At)
		},
	})
	movePurchased.define(moveRule{
		name: "done", role: rules.Done,
		describe: func(s *state, st step, _ Move) rules.Choice {
			if due := s.upkeep(st.who); due > 0 {
				return s.choice("Pay % SP upkeep and go on", due)
			}
			return s.choice("Done buying")
		},
		play: func(s *state, st step, _ Move) {
			if due := s.upkeep(st.who); due > 0 {
				s.say(ordinary(rules.TrackMoved), st.who, "% pays % SP of upkeep.", st.who, due)
				s.pay(st.who, due)
			}
			s.endPhase()
			s.top().kind = StepManeuver
		},
	})
}
