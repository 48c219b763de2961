package newcoldwar

import "brinkmanship/engine/rules"

const (
	askAlways = "always"
	askNever  = "never"
)

var (
	vetoesOrder = rules.Option{
		ID: "vetoes", Title: "Offer a veto",
		Help: "What matters: an event that could cost you a country, VP or prestige, or give a rival a region. You can also mark any revealed card to stop at it.",
		Values: []rules.Value{
			{ID: "usual", Title: "When it matters"}, {ID: askAlways, Title: "On every event"}, {ID: askNever, Title: "Only on marked cards"},
		},
	}

	standingOrders = []rules.Option{vetoesOrder}
)

func (s *state) Routine(orders rules.Orders) (rules.Move, bool) {
	if s.Actor() < 0 {
		return 0, false
	}
	if st := s.next(); st.kind.rule().routine != nil {
		m, ok := st.kind.rule().routine(s, st, orders)
		return m.Pack(), ok
	}
	return s.loneMove()
}

func (s *state) loneMove() (rules.Move, bool) {
	moves := s.Moves(nil)
	return moves[0], len(moves) == 1
}

// alwaysAsk is for a choice of card, which is the player's even when there is only one.
func alwaysAsk(*state, *step, rules.Orders) (Move, bool) { return Move{}, false }

// secretlyForced is for a decision whose number of moves is a secret. At a shared screen,
// skipping it would tell the others.
func secretlyForced(s *state, _ *step, orders rules.Orders) (Move, bool) {
	m, lone := s.loneMove()
	return Unpack(m), lone && !orders.SharedScreen
}

func (s *state) vetoOrder(st *step, orders rules.Orders) (Move, bool) {
	setting := orders.Of(vetoesOrder)
	ask := orders.Choices[StopAt(s.board.cards[s.atStake()].ID)] == "on" || setting == askAlways || setting != askNever && s.threatens(st.side)
	return Move{Kind: MovePass}, !ask
}

// eventTrials is how many ways through an event's choices are looked at.
const eventTrials = 6

// threatens reports whether the event being resolved could hurt a power. It plays the event
// through a few times on a copy, trying every answer to each question on the way, and
// uses no secret.
func (s *state) threatens(p Power) bool {
	player := s.resolving()
	if player == p && s.table[p].Mode == ForEvent {
		return false
	}
	trial, probe, rng := new(state), new(state), rules.Rand(0)
	for range eventTrials {
		trial.CopyFrom(s)
		trial.stack().Clear()
		trial.then(do(stepReveal, Nobody))
		trial.startEvent(player, s.atStake())
		trial.advance()
		for !s.hurt(p, trial) && trial.next().kind != stepReveal && trial.next().kind != stepEscape {
			moves := trial.Moves(nil)
			for _, m := range moves {
				probe.CopyFrom(trial)
				if probe.Apply(m, nil); trial.next().side != p && s.hurt(p, probe) {
					return true
				}
			}
			trial.Apply(moves[rng.IntN(len(moves))], nil)
		}
		if s.hurt(p, trial) {
			return true
		}
	}
	return false
}

// hurt reports whether the power has lost something in a later position, if only for a scoring to come, or a rival has gained a region.
func (s *state) hurt(p Power, later *state) bool {
	was, is := &s.powers[p], &later.powers[p]
	if was.held.Without(is.held).Any() || is.vp < was.vp || is.prestige < was.prestige ||
		later.lastingTotal(stepSpinPrestige, p) < s.lastingTotal(stepSpinPrestige, p) {
		return true
	}
	for r := range s.board.allRegions().All() {
		if later.modifier(p, r) < s.modifier(p, r) {
			return true
		}
		if before, after := s.regionHolder(r), later.regionHolder(r); before != after && after != p && (before == p || after != Nobody) {
			return true
		}
	}
	return false
}
