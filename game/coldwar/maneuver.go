package coldwar

import "brinkmanship/engine/rules"

// MarchCost is the price of moving a military presence (Maneuver Phase).
const MarchCost = 5

func moveCost(k Piece) int { return MarchCost * oneIf(k == Military) }

var (
	StepManeuver = stepRules.Reserve()
	// StepCarry is a unit that has been picked up. It stands where it was until it is put down.
	StepCarry = stepRules.Reserve()

	MoveLift       = newMoveKinds(int(UnitKinds))
	MoveGo         = newMoveKind()
	moveStay       = newMoveKind()
	MoveStepDown   = newMoveKind()
	moveDemobilize = newMoveKind()
	MoveManeuvered = newMoveKind()
)

func (s *state) maneuvers(st step, buf []rules.Move) []rules.Move {
	for k := range UnitKinds {
		for at := range s.lifts(st.who, k, Everywhere).left.All() {
			buf = append(buf, Move{Kind: MoveLift + MoveKind(k), At: at}.Pack())
		}
	}
	for k := MilitaryControl; k < Vital; k++ {
		for at := range s.unlowered(st.who, k).All() {
			buf = append(buf, Move{Kind: MoveStepDown, At: at, Piece: k}.Pack())
		}
	}
	for at := range s.sides[st.who].in[MilitaryControl].All() {
		buf = append(buf, Move{Kind: moveDemobilize, At: at}.Pack())
	}
	return append(buf, MoveManeuvered.plain())
}

var noSuchUnit = [UnitKinds]string{"You have no diplomat here.", "You have no agent here.", "You have no military presence here."}

// lifts is where a unit can be picked up. Each moves once in a phase.
func (s *state) lifts(p Power, k Piece, among Places) placeFilter {
	v := placeFilter{left: among}
	v.need(s.sides[p].in[k], noSuchUnit[k])
	for at := range v.left.All() {
		if !s.unsettled(p, k, at) {
			v.bar(Just(at), "It has already moved this turn.")
		}
	}
	v.afford(moveCost(k), s.funds(p))
	return v
}

// entries is where a unit may go, given any permission that it needs.
func (s *state) entries(p Power, k Piece, among Places) placeFilter {
	v, d := placeFilter{left: among & (s.board.onMap() | Just(Deploy))}, &s.sides[p]
	if k == Military {
		v.bar(Homes&^Just(p.Home()), "Military can never enter a rival's home.")
		v.bar(s.board.regions&^d.Influence(), "Military needs a faction, an alliance or control of yours here.")
	} else {
		v.bar(s.board.seas, "Only military can go to sea.")
		v.bar(Just(p.Home()), "Your diplomats and agents never work at home.")
	}
	v.bar(d.refused[k], "You have been refused entry here for now.")
	return v
}

func (s *state) entryNotes(p Power, k Piece, at Place) (notes []string) {
	if host := s.host(p, k, at); host != Nobody {
		notes = append(notes, s.board.phrase("Needs % permission", whose(host)))
	}
	switch d := &s.sides[p]; {
	case k == Military && s.board.seas.Has(at):
		notes = append(notes, s.board.phrase("Costs % SP of upkeep each turn", upkeepCost))
	case k != Military && Homes.Has(at):
		if !d.Operatives().Has(at) {
			notes = append(notes, s.board.phrase("Draws you a card when an event names %", at))
		}
		if k == Diplomat && !d.in[Diplomat].Has(at) && s.sides[at].in[Diplomat].Has(p.Home()) {
			notes = append(notes, "Completes a diplomatic link")
		}
	}
	return notes
}

// arrive puts down the unit that is being carried.
func (s *state) arrive(to Place) {
	st := s.pop()
	if st.piece == Military {
		s.say(ordinary(rules.PiecesChanged), st.who, "% moves % from % to % for % SP.", st.who, one(st.piece), st.at, to, MarchCost)
		s.pay(st.who, MarchCost)
	} else {
		s.say(ordinary(rules.PiecesChanged), st.who, "% moves % from % to %.", st.who, one(st.piece), st.at, to)
	}
	s.sides[st.who].shift(st.piece, st.at, to)
	s.phase.settled[st.piece][to]++
	s.noteLink(st.who, st.piece, to)
	s.loans = loans{}
}

func init() {
	StepManeuver.define(stepRule{
		name: "maneuver", phase: "maneuver", fields: hasWho, check: checkPlayerTurn, dealing: true, moves: (*state).maneuvers,
		aims: []MoveKind{MoveLift, MoveLift + 1, MoveLift + 2, MoveStepDown, moveDemobilize},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "Maneuver Phase", "Each piece may move once, any distance. Military costs 5 SP to move; the rest are free.",
				"pick a piece to move, or go on to your actions.")
		},
	})
	MoveManeuvered.define(moveRule{
		name: "done", role: rules.Done, describe: labelled("Done moving"),
		play: func(s *state, _ step, _ Move) {
			s.endPhase()
			s.top().kind = StepAction
		},
	})
	defineCarrying()
	defineSteppingDown()
}

func defineCarrying() {
	for k := range UnitKinds {
		(MoveLift + MoveKind(k)).define(moveRule{
			name: "move " + k.id() + " @place", verb: "Move " + k.id(), keepsLoans: true,
			help:   "Send " + k.one() + " any distance, once a turn. " + costs(moveCost(k)) + ".",
			filter: func(s *state, st step, among Places) placeFilter { return s.lifts(st.who, k, among) },
			describe: func(s *state, _ step, m Move) rules.Choice {
				if m.At == Deploy {
					return noting(s.choice("Deploy %", one(k)), costs(moveCost(k)))
				}
				return noting(s.choice("Move % from %", one(k), m.At), costs(moveCost(k)))
			},
			play: func(s *state, st step, m Move) { s.push(step{kind: StepCarry, who: st.who, at: m.At, piece: k}) },
		})
	}
	StepCarry.define(stepRule{
		name: "destination", fields: hasWho | hasPlace | hasPiece, over: []StepKind{StepManeuver}, aims: []MoveKind{MoveGo},
		check: func(s *state, st, beneath step) error {
			return possible(st.who == beneath.who && st.piece < UnitKinds && s.lifts(st.who, st.piece, Just(st.at)).left != 0, "that piece cannot be moved")
		},
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			return append(offerAims(s, st, buf), moveStay.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "Maneuver Phase", "", "choose where the % goes from %.", st.piece, st.at)
		},
	})
	MoveGo.define(moveRule{
		name: "to @place", verb: "Move here", keepsLoans: true,
		filter: func(s *state, st step, among Places) placeFilter {
			v := s.entries(st.who, st.piece, among)
			v.bar(Just(st.at), "It is here already.")
			return v
		},
		describe: func(s *state, st step, m Move) rules.Choice {
			c := noting(s.choice("Move the % to %", st.piece, m.At), costs(moveCost(st.piece)))
			if m.At == Deploy && st.piece != Military {
				return noting(c, s.board.phrase("Next turn it can become %", one(OtherFace(st.piece))))
			}
			return noting(c, s.entryNotes(st.who, st.piece, m.At)...)
		},
		play: func(s *state, st step, m Move) { s.enter(st.who, st.piece, m.At) },
	})
	moveStay.define(moveRule{
		name: "stay", role: rules.Pass, describe: labelled("Leave it there", "Free, but it stays for this turn"),
		play: func(s *state, st step, _ Move) {
			s.pop()
			s.phase.settled[st.piece][st.at]++
		},
	})
}

func defineSteppingDown() {
	MoveStepDown.define(moveRule{
		name: "step-down @piece @place", verb: "Step down", role: rules.Side,
		help: "Degrade a marker of your own by one step, to free its counter.",
		filter: func(s *state, st step, among Places) placeFilter {
			v, d, fresh := placeFilter{left: among}, &s.sides[st.who], Places(0)
			for k := MilitaryControl; k < Vital; k++ {
				fresh |= s.unlowered(st.who, k)
			}
			v.need(d.Influence()|d.Industry(), "You have no marker here to degrade.")
			v.need(fresh, loweredAlready)
			return v
		},
		describe: func(s *state, st step, m Move) rules.Choice {
			return noting(s.choice("Degrade your % in %", m.Piece, m.At), s.fall(st.who, m.Piece, m.At), "Nothing is refunded")
		},
		play: func(s *state, st step, m Move) {
			s.say(trivial(rules.Chosen), st.who, "% steps down in %.", st.who, m.At)
			s.degradeFreely(st.who, m.Piece, m.At)
		},
	})
	moveDemobilize.define(moveRule{
		name: "demobilize @place", verb: "End military rule", role: rules.Side,
		help: "Turn your military control back into a presence, which can then move.",
		filter: func(s *state, st step, among Places) placeFilter {
			v := placeFilter{left: among}
			v.need(s.sides[st.who].in[MilitaryControl], "You have no military control here.")
			return v
		},
		describe: func(s *state, _ step, m Move) rules.Choice {
			return noting(s.choice("End your military control of %", m.At), "It becomes a military presence")
		},
		play: func(s *state, st step, m Move) {
			s.sides[st.who].replace(MilitaryControl, Military, m.At)
			s.say(notable(rules.ControlChanged), st.who, "% ends its military control of %.", st.who, m.At)
		},
	})
}
