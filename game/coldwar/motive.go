package coldwar

import (
	"slices"

	"brinkmanship/engine/rules"
)

// Motive says what a legal move is for on this map, for a hint. It is "" where the move's own details say as much.
// Of secrets it reads only the hand of the power that is asked.
func Motive(position rules.State, packed rules.Move) string {
	s, m := position.(*state), Unpack(packed)
	st, say := *s.top(), s.board.sentence
	switch p, a := st.who, m.Action(); {
	case a != NoAction && a.IsOperation():
		return s.operationMotive(p, m)
	case a != NoAction:
		return s.markerMotive(p, a.Marker(), m.At)
	case m.Kind == MoveGo:
		return s.unitMotive(p, st.piece, m.At)
	case m.Kind >= MovePost && m.Kind < MovePost+MoveKind(Military):
		return s.unitMotive(p, Piece(m.Kind-MovePost), m.At)
	case m.Kind == MoveVital && s.value(m.At) >= vitalValue:
		return say("% is worth % SP already, so the rival whose vital region it becomes earns no more there.", m.At, s.value(m.At))
	case m.Kind == MoveBid, m.Kind == MoveClaim:
		return s.regionAtStake(p, s.auction.at)
	case m.Kind == moveFold, m.Kind == moveNoClaim:
		return say("Keeps your % SP. %", s.sides[p].points, s.regionAtStake(p, s.auction.at))
	case m.Kind == MovePlay && s.hasStake(p):
		return "As it stands, this goes against you. " + s.regionAtStake(p, s.chain.attempt.At)
	case m.Kind == moveNoReply && !s.hasStake(p):
		return "As it stands, this does not go against you, so your cards can wait."
	case m.Kind == moveNoReply && !slices.ContainsFunc(s.Moves(nil), func(m rules.Move) bool { return Unpack(m).Kind == MovePlay }):
		return "This goes against you, but you have no answer that you can play and pay for."
	case m.Kind == moveNoReply:
		return "Keeps your answer for a greater threat. " + s.regionAtStake(p, s.chain.attempt.At)
	case m.Kind == moveEndTurn, m.Kind == movePurchased:
		return say("Keeps your % SP, which count in your score and pay for answers and bids.", s.sides[p].points)
	case m.Kind == MoveDiscard && s.sides[p].hand.Count(m.Card()) > 1:
		return say("You hold % of these, and draw another card in its place.", s.sides[p].hand.Count(m.Card()))
	}
	return ""
}

// markerMotive says what a marker would earn and score.
func (s *state) markerMotive(p Power, k Piece, at Place) string {
	say, value := s.board.sentence, s.value(at)
	switch payers := s.payers(p, at); {
	case k == Factory:
		return say("Earns % SP a turn in %.", value, at)
	case k == EconomicControl:
		return say("Raises what % earns you from % to % SP a turn, and scores % at the end.", at, value, 2*value, k.Score())
	case k.isControl() && payers != 0:
		return say("Scores % at the end, and has % pay you each turn for %.", k.Score(), payers, at)
	case k.isControl():
		return say("Scores % at the end, and makes you the ruler of %, where a factory earns % SP.", k.Score(), at, value)
	case k == Alliance:
		return say("A step to political control of %, which scores %.", at, PoliticalControl.Score())
	}
	return say("A foothold in %, where a factory earns % SP a turn.", at, value)
}

// unitMotive says what a unit would be beside in a region.
func (s *state) unitMotive(p Power, k Piece, at Place) string {
	say := s.board.sentence
	switch rival := s.richestRival(p, at); {
	case Homes.Has(at) && at != p.Home() && k == Diplomat:
		return say("Earns you a card whenever an event names %, and is half of a diplomatic link.", at)
	case Homes.Has(at) && at != p.Home() && k == Agent:
		return say("Earns you a card whenever an event names %, which cannot refuse an agent.", at)
	case !s.board.regions.Has(at):
		return ""
	case k == Military:
		return say("Adds % to your strength in %, on the way to military control, which scores %.", pieceFacts[k].strength, at, MilitaryControl.Score())
	case k == Agent && rival != Nobody:
		return say("Puts an agent beside %.", s.holding(rival, at))
	case k == Agent:
		return say("Lets you answer whoever builds in %, where a factory earns % SP a turn.", at, s.value(at))
	}
	return say("A diplomat can found a faction in %, where a factory earns % SP a turn.", at, s.value(at))
}

func (s *state) operationMotive(p Power, m Move) string {
	target := m.Other
	if m.Action().singlesOut() == nil {
		target = s.richestRival(p, m.At)
	}
	if target == Nobody || !s.board.regions.Has(m.At) {
		return ""
	}
	lead := (Position{s}).Projected(target) - (Position{s}).Projected(p)
	standing := s.board.phrase("is % ahead of you", lead)
	if lead <= 0 {
		standing = "is not ahead of you"
	}
	if s.bestMarker(target, m.At) == pieceKinds {
		return s.board.sentence("Strikes at %, which %.", target, standing)
	}
	return s.board.sentence("% has %. It %.", target, s.holdingThere(target, m.At), standing)
}

// regionAtStake says what a power has to lose in a region, or else to take from a rival.
func (s *state) regionAtStake(p Power, at Place) string {
	switch rival := s.richestRival(p, at); {
	case !s.board.regions.Has(at):
		return ""
	case s.bestMarker(p, at) != pieceKinds:
		return s.board.sentence("You have %.", s.holdingThere(p, at))
	case rival != Nobody:
		return s.board.sentence("% has %.", rival, s.holdingThere(rival, at))
	}
	return s.board.sentence("A factory in % would earn % SP a turn.", at, s.value(at))
}

// markersByWorth are those that a motive may name, from the best.
var markersByWorth = [...]Piece{PoliticalControl, MilitaryControl, EconomicControl, Factory, Alliance, Faction}

// bestMarker is a power's best in a region, or pieceKinds if it has none.
func (s *state) bestMarker(p Power, at Place) Piece {
	for _, k := range markersByWorth {
		if s.sides[p].Count(k, at) > 0 {
			return k
		}
	}
	return pieceKinds
}

// richestRival is the strongest of those that have a marker in a region, or Nobody.
func (s *state) richestRival(p Power, at Place) Power {
	richest := Nobody
	for _, rival := range p.Rivals() {
		if s.bestMarker(rival, at) != pieceKinds && (richest == Nobody || s.strength(rival, at) > s.strength(richest, at)) {
			richest = rival
		}
	}
	return richest
}

// holding is a power's best marker in a region with its income there: "China's factory in Egypt, earning 4 SP a turn".
func (s *state) holding(p Power, at Place) string {
	return s.board.phrase("% % in %%", whose(p), s.bestMarker(p, at), at, s.earning(p, at))
}

// holdingThere is the same without the power: "a factory in Egypt, earning 4 SP a turn".
func (s *state) holdingThere(p Power, at Place) string {
	return s.board.phrase("% in %%", one(s.bestMarker(p, at)), at, s.earning(p, at))
}

func (s *state) earning(p Power, at Place) string {
	if s.yield(p, at) == 0 {
		return ""
	}
	return s.board.phrase(", earning % SP a turn", s.yield(p, at))
}
