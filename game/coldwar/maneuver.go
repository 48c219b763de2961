package coldwar

import "brinkmanship/engine/rules"

// marchCost is the price of moving a military presence (Maneuver Phase).
const marchCost = 5

func moveCost(k piece) int { return marchCost * oneIf(k == military) }

var (
	opManeuver = newOp()
	// opCarry is a unit that has been picked up. It stands where it was until it is put down.
	opCarry = newOp()

	moveLift       = newMoveKinds(int(unitKinds))
	moveGo         = newMoveKind()
	moveStay       = newMoveKind()
	moveStepDown   = newMoveKind()
	moveDemobilize = newMoveKind()
	moveManeuvered = newMoveKind()
)

func (s *state) maneuvers(st step, buf []rules.Move) []rules.Move {
	for k := range unitKinds {
		for at := range s.lifts(st.who, k, everywhere).left.all() {
			buf = append(buf, move{kind: moveLift + moveKind(k), at: at}.pack())
		}
	}
	for k := militaryControl; k < vital; k++ {
		for at := range s.unlowered(st.who, k).all() {
			buf = append(buf, move{kind: moveStepDown, at: at, piece: k}.pack())
		}
	}
	for at := range s.sides[st.who].in[militaryControl].all() {
		buf = append(buf, move{kind: moveDemobilize, at: at}.pack())
	}
	return append(buf, moveManeuvered.plain())
}

var noSuchUnit = [unitKinds]string{"You have no diplomat here.", "You have no agent here.", "You have no military presence here."}

// lifts is where a unit can be picked up. Each moves once in a phase.
func (s *state) lifts(p power, k piece, among places) sieve {
	v := sieve{left: among}
	v.need(s.sides[p].in[k], noSuchUnit[k])
	for at := range v.left.all() {
		if !s.unsettled(p, k, at) {
			v.bar(just(at), "It has already moved this turn.")
		}
	}
	v.afford(moveCost(k), s.funds(p))
	return v
}

// entries is where a unit may go, given any permission that it needs.
func (s *state) entries(p power, k piece, among places) sieve {
	v, d := sieve{left: among & (s.board.onMap() | just(deployBox))}, &s.sides[p]
	if k == military {
		v.bar(homes&^just(p.home()), "Military can never enter a rival's home.")
		v.bar(s.board.regions&^d.influence(), "Military needs a faction, an alliance or control of yours here.")
	} else {
		v.bar(s.board.seas, "Only military can go to sea.")
		v.bar(just(p.home()), "Your diplomats and agents never work at home.")
	}
	v.bar(d.refused[k], "You have been refused entry here for this phase.")
	return v
}

func (s *state) entryNotes(p power, k piece, at place) (notes []string) {
	if host := s.gatekeeper(p, k, at); host != nobody {
		notes = append(notes, s.board.phrase("Needs % permission", whose(host)))
	}
	switch d := &s.sides[p]; {
	case k == military && s.board.seas.has(at):
		notes = append(notes, s.board.phrase("Costs % SP of upkeep each turn", upkeepCost))
	case k != military && homes.has(at):
		if !d.operatives().has(at) {
			notes = append(notes, s.board.phrase("Draws you a card when an event names %", at))
		}
		if k == diplomat && !d.in[diplomat].has(at) && s.sides[at].in[diplomat].has(p.home()) {
			notes = append(notes, "Completes a diplomatic link")
		}
	}
	return notes
}

// arrive puts down the unit that is being carried.
func (s *state) arrive(to place) {
	st := s.pop()
	if st.piece == military {
		s.say(st.who, "% moves % from % to % for % SP.", st.who, one(st.piece), st.at, to, marchCost)
		s.pay(st.who, marchCost)
	} else {
		s.say(st.who, "% moves % from % to %.", st.who, one(st.piece), st.at, to)
	}
	s.sides[st.who].shift(st.piece, st.at, to)
	s.phase.settled[st.piece][to]++
	s.noteLink(st.who, st.piece, to)
	s.loans = loans{}
}

func init() {
	opManeuver.define(stepRule{
		name: "maneuver", phase: "maneuver", fields: hasWho, check: checkPlayerTurn, dealing: true, moves: (*state).maneuvers,
		aims: []moveKind{moveLift, moveLift + 1, moveLift + 2, moveStepDown, moveDemobilize},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "Maneuver Phase", "Each piece may move once, any distance. Military costs 5 SP to move; the rest are free.",
				"pick a piece to move, or go on to your actions.")
		},
	})
	moveManeuvered.define(moveRule{
		name: "done", role: rules.Done, describe: labelled("Done moving"),
		play: func(s *state, _ step, _ move) {
			s.endPhase()
			s.top().op = opAction
		},
	})
	defineCarrying()
	defineSteppingDown()
}

func defineCarrying() {
	for k := range unitKinds {
		(moveLift + moveKind(k)).define(moveRule{
			name: "move " + k.id() + " @place", verb: "Move " + k.id(), keepsLoans: true,
			help: "Send " + k.one() + " any distance, once a turn. " + costs(moveCost(k)) + ".",
			sift: func(s *state, st step, among places) sieve { return s.lifts(st.who, k, among) },
			describe: func(s *state, _ step, m move) rules.Choice {
				if m.at == deployBox {
					return noting(s.choice("Deploy %", one(k)), costs(moveCost(k)))
				}
				return noting(s.choice("Move % from %", one(k), m.at), costs(moveCost(k)))
			},
			play: func(s *state, st step, m move) { s.then(step{op: opCarry, who: st.who, at: m.at, piece: k}) },
		})
	}
	opCarry.define(stepRule{
		name: "destination", fields: hasWho | hasPlace | hasPiece, over: []op{opManeuver}, aims: []moveKind{moveGo},
		check: func(s *state, st, beneath step) error {
			return possible(st.who == beneath.who && st.piece < unitKinds && s.lifts(st.who, st.piece, just(st.at)).left != 0, "that piece cannot be moved")
		},
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			return append(offerAims(s, st, buf), moveStay.plain())
		},
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "Maneuver Phase", "", "choose where the % goes from %.", st.piece, st.at)
		},
	})
	moveGo.define(moveRule{
		name: "to @place", verb: "Move here", keepsLoans: true,
		sift: func(s *state, st step, among places) sieve {
			v := s.entries(st.who, st.piece, among)
			v.bar(just(st.at), "It is here already.")
			return v
		},
		describe: func(s *state, st step, m move) rules.Choice {
			c := noting(s.choice("Move the % to %", st.piece, m.at), costs(moveCost(st.piece)))
			if m.at == deployBox && st.piece != military {
				return noting(c, s.board.phrase("Next turn it can become %", one(otherFace(st.piece))))
			}
			return noting(c, s.entryNotes(st.who, st.piece, m.at)...)
		},
		play: func(s *state, st step, m move) { s.enter(st.who, st.piece, m.at) },
	})
	moveStay.define(moveRule{
		name: "stay", role: rules.Pass, describe: labelled("Leave it there", "Free, but it stays for this turn"),
		play: func(s *state, st step, _ move) {
			s.pop()
			s.phase.settled[st.piece][st.at]++
		},
	})
}

func defineSteppingDown() {
	moveStepDown.define(moveRule{
		name: "step-down @piece @place", verb: "Step down", role: rules.Side,
		help: "Degrade a marker of your own by one step, to free its counter.",
		sift: func(s *state, st step, among places) sieve {
			v, d, fresh := sieve{left: among}, &s.sides[st.who], places(0)
			for k := militaryControl; k < vital; k++ {
				fresh |= s.unlowered(st.who, k)
			}
			v.need(d.influence()|d.industry(), "You have no marker here to degrade.")
			v.need(fresh, loweredAlready)
			return v
		},
		describe: func(s *state, st step, m move) rules.Choice {
			return noting(s.choice("Degrade your % in %", m.piece, m.at), s.fall(st.who, m.piece, m.at), "Nothing is refunded")
		},
		play: func(s *state, st step, m move) {
			s.say(st.who, "% steps down in %.", st.who, m.at)
			s.degradeFreely(st.who, m.piece, m.at)
		},
	})
	moveDemobilize.define(moveRule{
		name: "demobilize @place", verb: "End military rule", role: rules.Side,
		help: "Turn your military control back into a presence, which can then move.",
		sift: func(s *state, st step, among places) sieve {
			v := sieve{left: among}
			v.need(s.sides[st.who].in[militaryControl], "You have no military control here.")
			return v
		},
		describe: func(s *state, _ step, m move) rules.Choice {
			return noting(s.choice("End your military control of %", m.at), "It becomes a military presence")
		},
		play: func(s *state, st step, m move) {
			s.sides[st.who].replace(militaryControl, military, m.at)
			s.say(st.who, "% ends its military control of %.", st.who, m.at)
		},
	})
}
