package newcoldwar

import (
	"cmp"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// Motive says what a legal move is for on this map, for a hint. It is "" where the move's own details say as much.
// Of secrets it reads only the objectives of the power that is asked.
func Motive(position rules.State, packed rules.Move) string {
	s, m := position.(*state), Unpack(packed)
	p, c, say := s.next().side, m.Place(), s.board.sentence
	switch m.Kind {
	case MoveControl, MoveCoup:
		return s.handoverMotive(p, c, p)
	case MoveOust:
		return s.handoverMotive(p, c, Nobody)
	case movePick, moveSway, moveExpel:
		after := s.Clone().(*state)
		if after.Apply(packed, nil); after.holder(c) != s.holder(c) && s.holder(c) != p && (after.holder(c) == p || after.holder(c) == Nobody) {
			return s.handoverMotive(p, c, after.holder(c))
		}
	case MoveStabilise:
		return say("Makes % dearer for the % bloc. %", c, p.Bloc().Other(), s.handoverRisk(c))
	case MoveDestabilise:
		return say("Makes % cheaper for you. %", c, cmp.Or(s.handoverRisk(c), s.handoverMotive(p, c, p)))
	case MovePrestige:
		return s.prestigeMotive(p)
	case moveGive, moveDiscard, moveRetrieve:
		return s.cardMotive(p, m.Card())
	case moveDropObjective:
		return s.lackOf(m.Objective())
	case MoveVeto:
		return s.vetoMotive(p, m.Veto())
	case MovePass:
		if s.next().kind == stepVeto && s.turn < LastTurn {
			return say("Keeps your VP, and a veto for the % still to come.", words.Count(int(LastTurn-s.turn), "turn"))
		}
	}
	return ""
}

// handoverMotive gives the weightiest thing that comes of a country's going to a power, or to nobody.
func (s *state) handoverMotive(p Power, c Place, to Power) string {
	after, say, r := s.Clone().(*state), s.board.sentence, s.board.countries[c].region
	after.hand(c, to)
	was, is, aim := s.regionHolder(r), after.regionHolder(r), s.objectiveNeeding(p, c)
	for id := range (after.met(s.powers[p].secret) &^ s.met(s.powers[p].secret)).All() {
		return say("Achieves your objective %, worth % VP.", id, s.objectiveVP(id))
	}
	if is == p && was != p {
		return say("Gives you control of %, worth % VP at a global scoring%.", r, s.regionReward(p, r), aim)
	}
	if was != is && was != Nobody && was != p {
		if !s.automatic(was) && s.powers[was].declared.Len() == s.toWin()-1 && s.toWin() > 1 {
			return say("Takes control of % from %, which is one objective from winning.", r, was)
		}
		return say("Takes control of % from %, and with it % VP at a global scoring.", r, was, s.regionReward(was, r))
	}
	for i, sub := range s.board.subregions {
		if s.claimed[i] == Nobody && sub.members.Has(c) && !sub.members.Without(after.powers[p].held).Any() {
			return say("Completes %, for % VP at the end of the turn.", sub.Name, sub.reward[p])
		}
	}
	if to != p {
		return say("Costs % % VP at %.", s.holder(c), s.worth(s.holder(c), c), s.scoringsLeft())
	}
	if lack := after.missing(p, r); lack != "" && aim != "" {
		return say("A step in %%. Control then %.", r, aim, strings.ToLower(lack[:1])+lack[1:])
	}
	return say("% is worth % VP to you at %%.", c, s.worth(p, c), s.scoringsLeft(), aim)
}

// handoverRisk says what hangs on a country for whoever holds it, if anyone does.
func (s *state) handoverRisk(c Place) string {
	holder, r := s.holder(c), s.board.countries[c].region
	if holder == Nobody {
		return ""
	}
	after := s.Clone().(*state)
	if after.hand(c, Nobody); s.controls(holder, r) && !after.controls(holder, r) {
		return s.board.sentence("Without it % would not control %.", holder, r)
	}
	return s.board.sentence("It is worth % VP to %.", s.worth(holder, c), holder)
}

// objectiveNeeding is a clause that names an objective of the power's for which a country counts, or is "".
func (s *state) objectiveNeeding(p Power, c Place) string {
	for id := range s.powers[p].secret.All() {
		for _, need := range (Position{s}).Needs(nil, id) {
			if need.Regions.Has(s.board.countries[c].region) || need.Among.Has(c) && need.Among != s.board.world {
				return s.board.phrase(", for your objective %", id)
			}
		}
	}
	return ""
}

func (s *state) scoringsLeft() string {
	return [...]string{"all three global scorings", "both global scorings to come", "the last global scoring"}[s.decade()-1]
}

func (s *state) prestigeMotive(p Power) string {
	after := s.Clone().(*state)
	after.powers[p].prestige = min(TrackEnd, s.powers[p].prestige+1)
	for id := range (after.met(s.powers[p].secret) &^ s.met(s.powers[p].secret)).All() {
		return s.board.sentence("Achieves your objective %, worth % VP.", id, s.objectiveVP(id))
	}
	if s.turn == LastTurn {
		return ""
	}
	lead := ""
	if after.prestigeLeader() == p && s.prestigeLeader() != p {
		lead = s.board.phrase(" It also gives you the lead, worth % VP.", LeaderBonus)
	}
	return s.board.sentence("Takes your prestige to %. A check now would count box %, for % VP.%",
		level(after.powers[p].prestige), level(after.checkBox(p)), signedBoxVP(after.checkBox(p)), lead)
}

func signedBoxVP(box int8) int8 {
	if box < 0 {
		return -BoxVP(-box)
	}
	return BoxVP(box)
}

// vetoMotive names the countries at stake in an event, if it names few.
func (s *state) vetoMotive(p Power, k VetoKind) string {
	const few = 4
	var named PlaceSet
	card := &s.board.cards[s.atStake()]
	for i := range card.script {
		named = named.Or(card.script[i].where)
	}
	switch own := named.And(s.powers[p].held); {
	case own.Any() && own.Len() <= few:
		return s.board.sentence("For % VP, stops an event that can reach %, which you hold.", s.vetoCost(k), own)
	case named.Any() && named.Len() <= few:
		return s.board.sentence("For % VP, stops an event that can reach %.", s.vetoCost(k), named)
	}
	return ""
}

// cardMotive says what a card is in a power's hand.
func (s *state) cardMotive(p Power, id CardID) string {
	c, say := &s.board.cards[id], s.board.sentence
	ops := points(s.opsFor(p, Play{Card: id, event: s.eventPossible(p, id)}))
	switch {
	case !s.eventPossible(p, id) || !s.eventUseful(p, id):
		return say("It gives you %, and its event would do nothing now.", ops)
	case c.chooses(p) && c.owner == p:
		return say("It gives you % or your event. If another power plays it, you get the event.", ops)
	case c.chooses(p):
		return say("It gives whoever plays it % or its event.", ops)
	case c.kind == negative && c.owner != Nobody:
		return say("It gives you %, and its event harms %.", ops, c.owner)
	case c.owner != Nobody:
		return say("It gives you %, but % then has its event.", ops, c.owner)
	}
	return ""
}

// lackOf says what an objective still needs.
func (s *state) lackOf(id ObjectiveID) string {
	o := &s.board.objectives[id]
	for i := range o.needs {
		if status, met := s.progress(&o.needs[i], o.owner); !met {
			return s.board.sentence("It is worth % VP, and asks: % (%).", s.objectiveVP(id), strings.TrimSuffix(o.parts[i], "."), strings.ToLower(status[:1])+status[1:])
		}
	}
	return ""
}
