package bots

import (
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/coldwar"
)

// warChest is the points that the Middle East yardstick keeps for cards and bids there.
const warChest = 10

// middleEast is a yardstick that puts an army, an agent and cash in the region for which every power pays, and
// takes it by military control or a coup. Otherwise it plays as the bot that it is made from.
func middleEast(base style) bot.Profile {
	base.silent = true
	play := func(position rules.State, rng *rules.Rand, _ bot.Think) rules.Move {
		b := base.playerAt(coldwar.Read(position), rng)
		if prize := b.s.Volatile(); prize != 0 {
			if m, ok := b.campaign(prize.First()); ok {
				return m.Pack()
			}
			b.moves = slices.DeleteFunc(b.moves, func(m coldwar.Move) bool { return b.distracts(m, prize.First()) })
		}
		return b.decide().Pack()
	}
	return bot.Profile{ID: "middle-east", Title: "middle-east", Blurb: "Takes the Middle East with an army, an agent and cash.", Yardstick: true, Play: play}
}

// campaign is the next step toward ruling a region, if one can be taken now.
func (b *player) campaign(at coldwar.Place) (coldwar.Move, bool) {
	d, st := b.s.Side(b.me), b.s.Question()
	lacks := func(k coldwar.Piece) bool { return !d.With(k).Has(at) }
	wanted := [coldwar.UnitKinds]bool{
		coldwar.Diplomat: !d.Influence().Has(at) && lacks(coldwar.Diplomat) && b.s.Ruler(at) == coldwar.Nobody,
		coldwar.Agent:    lacks(coldwar.Agent),
		coldwar.Military: !d.Forces().Has(at) && d.Influence().Has(at) && !d.Rules().Has(at) && b.s.Ruler(at) == coldwar.Nobody,
	}
	return b.best(func(m coldwar.Move) int {
		if piece, _, buys := m.Opening(); buys && st.Kind == coldwar.StepOpening {
			return oneIf(m.At == at && (piece == coldwar.Faction && !d.Influence().Has(at) || piece == coldwar.Military && wanted[piece]))
		}
		for unit, wants := range wanted {
			switch k := coldwar.Piece(unit); {
			case !wants:
			case m.Kind == coldwar.MoveBuy && m.Piece == k && d.Fielded(k) == 0,
				m.Kind == coldwar.MoveLift+coldwar.MoveKind(k) && m.At != at,
				m.Kind == coldwar.MoveGo && st.Piece == k && m.At == at:
				return 1 + oneIf(m.At == coldwar.Deploy)
			}
		}
		switch a := m.Action(); {
		case m.At != at || d.Rules().Has(at):
			return 0
		case a == coldwar.Coup:
			return 3 * oneIf(b.s.Ruler(at) != coldwar.Nobody || b.s.RivalsWith(b.me, coldwar.Military).Has(at))
		case a == coldwar.EstablishMilitary:
			return 2
		}
		return oneIf(m.Action() == coldwar.EstablishFaction)
	})
}

// distracts reports whether a move would take a unit from the campaign for a region, or spend its war chest elsewhere.
func (b *player) distracts(m coldwar.Move, at coldwar.Place) bool {
	if m.At == at {
		return m.Kind == coldwar.MoveDisband && b.s.Upkeep(b.me) <= b.s.Funds(b.me) ||
			m.Kind == coldwar.MoveLift+coldwar.MoveKind(coldwar.Agent) || m.Kind == coldwar.MoveLift+coldwar.MoveKind(coldwar.Military)
	}
	return m.Action() != coldwar.NoAction && !b.s.Side(b.me).Rules().Has(at) && b.s.Funds(b.me)-b.s.Price(m) < warChest
}
