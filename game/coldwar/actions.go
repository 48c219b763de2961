package coldwar

import (
	"slices"

	"brinkmanship/engine/rules"
)

// action is one of the six influence actions or the five operations.
type action uint8

const (
	establishFaction action = iota
	establishAlliance
	establishMilitary
	establishPolitical
	establishFactory
	establishEconomic
	assassination
	economicWarfare
	destabilization
	coup
	insurgency
	actionKinds

	noAction = actionKinds
)

// actionFacts gives the marker and the cost of each influence action (Game Action Summary).
var actionFacts = [actionKinds]struct {
	id, verb string
	marker   piece
	cost     int
	help     string
}{
	establishFaction:   {"faction", "Faction", faction, 3, "3 SP, with a diplomat there. It lets you build a factory and bring in military."},
	establishAlliance:  {"alliance", "Alliance", alliance, 4, "4 SP, from a faction. It opens the way to political and economic control."},
	establishMilitary:  {"military-control", "Military control", militaryControl, 5, "5 SP, from a military presence, if no rival has military or political control or a presence there."},
	establishPolitical: {"political-control", "Political control", politicalControl, 5, "5 SP, from an alliance or military control, if no rival rules there."},
	establishFactory:   {"factory", "Factory", factory, 3, "3 SP, with a faction or better. It earns the region's value each turn."},
	establishEconomic:  {"economic-control", "Economic control", economicControl, 5, "5 SP, from a factory, with an alliance or control. It doubles the income; one power only."},
	assassination:      {id: "assassination", verb: "Assassination", help: "An agent and the card remove one diplomat or agent, even in a home country. Failure costs your agent."},
	economicWarfare:    {id: "economic-warfare", verb: "Economic warfare", help: "An agent and the card degrade one factory or economic control. Failure costs your agent."},
	destabilization:    {id: "destabilization", verb: "Destabilization", help: "An agent and the card degrade all rival diplomats, factions and alliances. Failure costs your agent."},
	coup:               {id: "coup", verb: "Coup", help: "An agent, military there and the card degrade all rival pieces but agents and industry, and stop income. Failure does the like to you."},
	insurgency:         {id: "insurgency", verb: "Insurgency", help: "Like a coup, but the military may be next door, and it can be tried twice. Failure also costs that military and all your agents there."},
}

func (a action) isOperation() bool { return a >= assassination }
func (a action) marker() piece     { return actionFacts[a].marker }
func (a action) kind() moveKind    { return moveAct + moveKind(a) }

// action is the one that a move begins, or noAction.
func (m move) action() action { return action(min(m.kind-moveAct, moveKind(noAction))) }

func findAction(what, id string, from, to action) (action, error) {
	var ids []string
	for a := from; a < to; a++ {
		ids = append(ids, actionFacts[a].id)
	}
	i, err := rules.Lookup(what, id, ids, func(id string) string { return id })
	return from + action(i), err
}

const (
	onlyRegions      = "That can be done only in a region."
	noFactoryCounter = "All your factory counters are in use."
	rivalRules       = "A rival has political or military control here."
)

var (
	opAction = newOp()

	moveAct     = newMoveKinds(int(actionKinds))
	moveEndTurn = newMoveKind()
)

// columnLimit allows a place one action of each column in a phase. An insurgency
// stands in for either (Game Actions).
func (s *state) columnLimit(v *sieve, a action) {
	v.bar(s.phase.twice, "You have taken both of your actions here this turn.")
	switch {
	case !a.isOperation():
		v.bar(s.phase.columns[0], "You have already tried to establish something here this turn.")
	case a != insurgency:
		v.bar(s.phase.columns[1], "You have already run an operation here this turn.")
	}
}

func (s *state) useColumn(a action, at place) {
	s.phase.twice |= s.phase.once & just(at)
	s.phase.once |= just(at)
	if a != insurgency {
		s.phase.columns[oneIf(a.isOperation())] |= just(at)
	}
}

// groundwork applies what an influence action needs of the map and of the Establish box.
func (s *state) groundwork(p power, a action, among places) sieve {
	v, d := sieve{left: among}, &s.sides[p]
	v.need(s.board.regions, onlyRegions)
	switch a {
	case establishFaction:
		v.bar(d.influence(), "You already have a faction or better here.")
		v.need(d.in[diplomat], "You need a diplomat here.")
		v.require(s.hasFactionCounter(p), "All your faction counters are in use.")
	case establishAlliance:
		v.bar(d.in[alliance]|d.rules(), "You already have an alliance or control here.")
		v.need(d.in[faction], "You need a faction here.")
	case establishMilitary:
		v.bar(d.rules(), "You already have political or military control here.")
		v.need(d.in[military], "You need a military presence here.")
		v.bar(s.rivalsWith(p, politicalControl)|s.rivalsWith(p, militaryControl), rivalRules)
		v.bar(s.rivalsWith(p, military), "A rival has a military presence here.")
	case establishPolitical:
		v.bar(d.in[politicalControl], "You already have political control here.")
		v.need(d.in[alliance]|d.in[militaryControl], "You need an alliance or military control here.")
		v.bar(s.rivalsWith(p, politicalControl)|s.rivalsWith(p, militaryControl), rivalRules)
		v.need(s.politicalCounterFor(p), noPoliticalCounter)
	case establishFactory:
		v.bar(d.industry(), "You already have a factory or economic control here.")
		v.need(d.influence(), "You need a faction or better here.")
		v.require(s.spareFactories(p) > 0, noFactoryCounter)
	case establishEconomic:
		v.bar(d.in[economicControl], "You already have economic control here.")
		v.need(d.in[factory], "You need a factory here.")
		v.need(d.in[alliance]|d.rules(), "You need an alliance, or political or military control, here.")
		v.bar(s.rivalsWith(p, economicControl), "A rival has economic control here.")
	}
	return v
}

func (s *state) attempts(p power, a action, among places) sieve {
	v := s.groundwork(p, a, among)
	s.columnLimit(&v, a)
	v.afford(actionFacts[a].cost, s.funds(p))
	return v
}

func (s *state) actions(st step, buf []rules.Move) []rules.Move {
	for a := range assassination {
		for at := range s.attempts(st.who, a, everywhere).left.all() {
			buf = append(buf, move{kind: a.kind(), at: at}.pack())
		}
	}
	buf = s.operationMoves(st.who, buf)
	return append(s.controlMoves(st, buf), moveEndTurn.plain())
}

// benefit says what a new piece would bring.
func (s *state) benefit(p power, k piece, at place) string {
	switch k {
	case factory:
		return s.board.phrase("Earns % SP a turn", s.value(at))
	case economicControl:
		return s.board.phrase("Earns % SP a turn instead of %, and scores %", 2*s.value(at), s.value(at), pieceFacts[k].score)
	case politicalControl, militaryControl:
		return s.board.phrase("Scores %, and lets you expel, degrade and expropriate here", pieceFacts[k].score)
	case faction:
		return s.board.phrase("Lets you build a factory here, for % SP a turn", s.value(at))
	case alliance:
		return "Lets you try for political or economic control"
	}
	return ""
}

// tribute says what penalties a first control marker would collect.
func (s *state) tribute(p power, k piece, at place) string {
	if payers := s.payers(p, at); payers != 0 && k.isControl() && !s.sides[p].controls().has(at) {
		return s.board.phrase("Collects % SP a turn from %", penalty, payers)
	}
	return ""
}

// opposition says who could play a card against an action.
func (s *state) opposition(p power, at place) string {
	if others := s.entitled(at) &^ (1 << p); others != 0 {
		return s.board.sentence("% may answer with cards", others)
	}
	return "Nobody can oppose it"
}

func init() {
	aims := []moveKind{}
	for a := range actionKinds {
		aims = append(aims, a.kind())
	}
	opAction.define(stepRule{
		name: "action", phase: "action", fields: hasWho, check: checkPlayerTurn, dealing: true, moves: (*state).actions,
		aims: append(aims, moveExpel, moveDegrade, moveExpropriate),
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "Action Phase", "In each region you may try to establish one marker and run one operation.", "choose a place to act there, or end your turn.")
		},
		// Ending the turn unasked would show that the hand starts no operation.
		routine: func(*state, step, rules.Orders) (move, bool) { return move{}, false },
	})
	for a := range assassination {
		facts := &actionFacts[a]
		a.kind().define(moveRule{
			name: facts.id + " @place", verb: facts.verb, help: facts.help,
			sift: func(s *state, st step, among places) sieve { return s.attempts(st.who, a, among) },
			describe: func(s *state, st step, m move) rules.Choice {
				return noting(s.choice("Establish % in %", one(facts.marker), m.at), costs(facts.cost),
					s.benefit(st.who, facts.marker, m.at), s.tribute(st.who, facts.marker, m.at), s.opposition(st.who, m.at))
			},
			play: (*state).beginAction,
		})
	}
	moveEndTurn.define(moveRule{
		name: "done", role: rules.Done,
		describe: func(s *state, st step, _ move) rules.Choice {
			c := s.choice("End my turn")
			acts := func(m rules.Move) bool { return unpack(m).kind.rule().role == rules.Main }
			if s.phase.once == 0 && slices.ContainsFunc(s.actions(st, nil), acts) {
				c.Warning = "You have tried no action this turn, and could still try one."
			}
			return c
		},
		play: func(s *state, _ step, _ move) {
			s.pop()
			s.endPhase()
			s.betweenTurns()
		},
	})
}
