package coldwar

import (
	"slices"

	"brinkmanship/engine/rules"
)

// Action is one of the six influence actions or the five operations.
type Action uint8

const (
	EstablishFaction Action = iota
	EstablishAlliance
	EstablishMilitary
	EstablishPolitical
	EstablishFactory
	EstablishEconomic
	Assassination
	EconomicWarfare
	Destabilization
	Coup
	Insurgency
	ActionKinds

	NoAction = ActionKinds
)

// actionFacts gives the marker and the cost of each influence action (Game Action Summary).
var actionFacts = [ActionKinds]struct {
	id, verb string
	marker   Piece
	cost     int
	help     string
}{
	EstablishFaction:   {"faction", "Faction", Faction, 3, "3 SP, with a diplomat there. It lets you build a factory and bring in military."},
	EstablishAlliance:  {"alliance", "Alliance", Alliance, 4, "4 SP, from a faction. It opens the way to political and economic control."},
	EstablishMilitary:  {"military-control", "Military control", MilitaryControl, 5, "5 SP, from a military presence, if no rival has military or political control or a presence there."},
	EstablishPolitical: {"political-control", "Political control", PoliticalControl, 5, "5 SP, from an alliance or military control, if no rival rules there."},
	EstablishFactory:   {"factory", "Factory", Factory, 3, "3 SP, with a faction or better. It earns the region's value each turn."},
	EstablishEconomic:  {"economic-control", "Economic control", EconomicControl, 5, "5 SP, from a factory, with an alliance or control. It doubles the income; one power only."},
	Assassination:      {id: "assassination", verb: "Assassination", help: "An agent and the card remove one diplomat or agent, even in a home country. Failure costs your agent."},
	EconomicWarfare:    {id: "economic-warfare", verb: "Economic warfare", help: "An agent and the card degrade one factory or economic control. Failure costs your agent."},
	Destabilization:    {id: "destabilization", verb: "Destabilization", help: "An agent and the card degrade all rival diplomats, factions and alliances. Failure costs your agent."},
	Coup:               {id: "coup", verb: "Coup", help: "An agent, military there and the card degrade all rival pieces but agents and industry, and stop income. Failure does the like to you."},
	Insurgency:         {id: "insurgency", verb: "Insurgency", help: "Like a coup, but the military may be next door, and it can be tried twice. Failure also costs that military and all your agents there."},
}

func (a Action) IsOperation() bool { return a >= Assassination }
func (a Action) Marker() Piece     { return actionFacts[a].marker }
func (a Action) Kind() MoveKind    { return moveAct + MoveKind(a) }

// Action is the one that a move begins, or noAction.
func (m Move) Action() Action { return Action(min(m.Kind-moveAct, MoveKind(NoAction))) }

func findAction(what, id string, from, to Action) (Action, error) {
	var ids []string
	for a := from; a < to; a++ {
		ids = append(ids, actionFacts[a].id)
	}
	i, err := rules.Lookup(what, id, ids, func(id string) string { return id })
	return from + Action(i), err
}

const (
	onlyRegions      = "That can be done only in a region."
	noFactoryCounter = "All your factory counters are in use."
	rivalRules       = "A rival has political or military control here."
)

var (
	StepAction = stepRules.Reserve()

	moveAct     = newMoveKinds(int(ActionKinds))
	moveEndTurn = newMoveKind()
)

// columnLimit allows a place one action of each column in a phase. An insurgency
// stands in for either (Game Actions). The limit is on regions, and a home country is not one.
func (s *state) columnLimit(v *placeFilter, a Action) {
	v.bar(s.phase.twice&^Homes, "You have taken both of your actions here this turn.")
	switch {
	case !a.IsOperation():
		v.bar(s.phase.columns[0], "You have already tried to establish something here this turn.")
	case a != Insurgency:
		v.bar(s.phase.columns[1]&^Homes, "You have already run an operation here this turn.")
	}
}

func (s *state) useColumn(a Action, at Place) {
	s.phase.twice |= s.phase.once & Just(at)
	s.phase.once |= Just(at)
	if a != Insurgency {
		s.phase.columns[oneIf(a.IsOperation())] |= Just(at)
	}
}

// groundwork applies what an influence action needs of the map and of the Establish box.
func (s *state) influenceSites(p Power, a Action, among Places) placeFilter {
	v, d := placeFilter{left: among}, &s.sides[p]
	v.need(s.board.regions, onlyRegions)
	switch a {
	case EstablishFaction:
		v.bar(d.Influence(), "You already have a faction or better here.")
		v.need(d.in[Diplomat], "You need a diplomat here.")
		v.require(s.hasFactionCounter(p), "All your faction counters are in use.")
	case EstablishAlliance:
		v.bar(d.in[Alliance]|d.Rules(), "You already have an alliance or control here.")
		v.need(d.in[Faction], "You need a faction here.")
	case EstablishMilitary:
		v.bar(d.Rules(), "You already have political or military control here.")
		v.need(d.in[Military], "You need a military presence here.")
		v.bar(s.rivalsWith(p, PoliticalControl)|s.rivalsWith(p, MilitaryControl), rivalRules)
		v.bar(s.rivalsWith(p, Military), "A rival has a military presence here.")
	case EstablishPolitical:
		v.bar(d.in[PoliticalControl], "You already have political control here.")
		v.need(d.in[Alliance]|d.in[MilitaryControl], "You need an alliance or military control here.")
		v.bar(s.rivalsWith(p, PoliticalControl)|s.rivalsWith(p, MilitaryControl), rivalRules)
		v.need(s.politicalCounterFor(p), noPoliticalCounter)
	case EstablishFactory:
		v.bar(d.Industry(), "You already have a factory or economic control here.")
		v.need(d.Influence(), "You need a faction or better here.")
		v.require(s.spareFactories(p) > 0, noFactoryCounter)
	case EstablishEconomic:
		v.bar(d.in[EconomicControl], "You already have economic control here.")
		v.need(d.in[Factory], "You need a factory here.")
		v.need(d.in[Alliance]|d.Rules(), "You need an alliance, or political or military control, here.")
		v.bar(s.rivalsWith(p, EconomicControl), "A rival has economic control here.")
	}
	return v
}

func (s *state) attempts(p Power, a Action, among Places) placeFilter {
	v := s.influenceSites(p, a, among)
	s.columnLimit(&v, a)
	v.afford(actionFacts[a].cost, s.funds(p))
	return v
}

func (s *state) actions(st step, buf []rules.Move) []rules.Move {
	for a := range Assassination {
		for at := range s.attempts(st.who, a, Everywhere).left.All() {
			buf = append(buf, Move{Kind: a.Kind(), At: at}.Pack())
		}
	}
	buf = s.operationMoves(st.who, buf)
	return append(s.controlMoves(st, buf), moveEndTurn.plain())
}

// benefit says what a new piece would bring.
func (s *state) benefit(p Power, k Piece, at Place) string {
	switch k {
	case Factory:
		return s.board.phrase("Earns % SP a turn", s.value(at))
	case EconomicControl:
		return s.board.phrase("Earns % SP a turn instead of %, and scores %", 2*s.value(at), s.value(at), pieceFacts[k].score)
	case PoliticalControl, MilitaryControl:
		return s.board.phrase("Scores %, and lets you expel, degrade and expropriate here", pieceFacts[k].score)
	case Faction:
		return s.board.phrase("Lets you build a factory here, for % SP a turn", s.value(at))
	case Alliance:
		return "Lets you try for political or economic control"
	}
	return ""
}

// penaltyNote says what penalties a first control marker would collect.
func (s *state) penaltyNote(p Power, k Piece, at Place) string {
	if payers := s.payers(p, at); payers != 0 && k.isControl() && !s.sides[p].Controls().Has(at) {
		return s.board.phrase("Collects % SP a turn from %", Penalty, payers)
	}
	return ""
}

// opposition says who could play a card against an action.
func (s *state) opposition(p Power, at Place) string {
	if others := s.entitled(at) &^ (1 << p); others != 0 {
		return s.board.sentence("% may answer with cards", others)
	}
	return "Nobody can oppose it"
}

func init() {
	aims := []MoveKind{}
	for a := range ActionKinds {
		aims = append(aims, a.Kind())
	}
	StepAction.define(stepRule{
		name: "action", phase: "action", fields: hasWho, check: checkPlayerTurn, dealing: true, moves: (*state).actions,
		aims: append(aims, MoveExpel, MoveDegrade, MoveExpropriate),
		prompt: func(s *state, st step) rules.Prompt {
			return s.ask(st, "Action Phase", "In each region you may try to establish one marker and run one operation.", "choose a place to act there, or end your turn.")
		},
		// Ending the turn unasked would show that the hand starts no operation.
		routine: func(*state, step, rules.Orders) (Move, bool) { return Move{}, false },
	})
	for a := range Assassination {
		facts := &actionFacts[a]
		a.Kind().define(moveRule{
			name: facts.id + " @place", verb: facts.verb, help: facts.help,
			filter: func(s *state, st step, among Places) placeFilter { return s.attempts(st.who, a, among) },
			describe: func(s *state, st step, m Move) rules.Choice {
				return noting(s.choice("Establish % in %", one(facts.marker), m.At), costs(facts.cost),
					s.benefit(st.who, facts.marker, m.At), s.penaltyNote(st.who, facts.marker, m.At), s.opposition(st.who, m.At))
			},
			play: (*state).beginAction,
		})
	}
	moveEndTurn.define(moveRule{
		name: "done", role: rules.Done,
		describe: func(s *state, st step, _ Move) rules.Choice {
			c := s.choice("End my turn")
			acts := func(m rules.Move) bool { return Unpack(m).Kind.rule().role == rules.Main }
			if s.phase.once == 0 && slices.ContainsFunc(s.actions(st, nil), acts) {
				c.Warning = "You have tried no action this turn, and could still try one."
			}
			return c
		},
		play: func(s *state, _ step, _ Move) {
			s.pop()
			s.endPhase()
			s.betweenTurns()
		},
	})
}

// Cost is the price of an influence action.
func (a Action) Cost() int { return actionFacts[a].cost }
