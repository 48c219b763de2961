package midnight

import (
	"cmp"
	"strings"

	"brinkmanship/engine/rules"
)

// Motive says what a legal move is for on this map, for a hint. It is "" where the move's own details say as much.
func Motive(position rules.State, packed rules.Move) string {
	s, m := position.(*state), unpack(packed)
	st, say := *s.next(0), s.board.sentence
	p, c := st.side, m.place()
	switch m.kind {
	case moveInfluence:
		return s.influenceMotive(p, c)
	case moveInvest:
		return s.investmentMotive(p, c)
	case moveTradeRoll:
		return say("Would uncover a factory in %, for % progress.", c, s.country(c).Factories[s.at(c).LeftmostCover()])
	case moveSpy:
		return s.postingMotive(p, c)
	case missionMoves[subvert], missionMoves[suppress], moveReformUnrest, moveCalm:
		return s.unrestIn(p, c)
	case missionMoves[counter]:
		return say("% has % in %.", p.Enemy(), count{s.at(c).Agents(p.Enemy()), "spy"}, c)
	case missionMoves[steal], missionMoves[secure]:
		return say("The USSR could steal % in %, for research cubes.", count{s.at(c).Secrets, "secret"}, c)
	case movePick:
		if effects := s.Describe(packed).Details; len(effects) > 0 && !s.isHomeland(c) {
			return strings.TrimSuffix(effects[0], ".") + ". " + s.unrestIn(p, c)
		}
	case moveAttack:
		return say("Could seize %.", s.prize(p, c))
	case moveArmy:
		return say("Fights the civil war in %.", s.prize(p, c))
	case moveBuild:
		return say("The nuclear balance is % for you, and at % it is worth a %.", signed(s.ledger.nuclear*p.Sign()), signed(s.board.nuclearEnd()), p.award())
	case moveResearch:
		return s.researchMotive(p, TechID(m.a))
	}
	return ""
}

// prize names a country with its worth, and says whose it is.
func (s *state) prize(p Power, c Place) string {
	if s.worth(c) == 0 {
		return s.board.phrase("%, worth % once it is built up", c, s.country(c).worth[0])
	}
	switch s.controller(c) {
	case p:
		return s.board.phrase("%, worth % to you", c, s.worth(c))
	case p.Enemy():
		return s.board.phrase("%, worth % to %", c, s.worth(c), p.Enemy())
	}
	return s.board.phrase("%, worth %", c, s.worth(c))
}

func (s *state) influenceMotive(p Power, c Place) string {
	l, say, worth, enemy := s.at(c), s.board.sentence, s.worth(c), p.Enemy()
	switch {
	case l.Loyal(p):
		return say("Protects %, worth %, which one roll could take.", c, worth)
	case l.Loyal(enemy) && l.Cubes(enemy) == 1:
		return say("Would cost % its control of %, worth %.", enemy, c, worth)
	case l.Cubes(enemy) > 0:
		return say("Loosens the % hold on %, worth %, where it has %.", enemy.whose(), c, worth, count{l.Cubes(enemy), "cube"})
	case l.Government == p.Colour():
		return say("Would win you %, worth %, whose government is already %.", c, worth, l.Government)
	case s.canInstall(p, c):
		return say("Would let you change the government of % and win it, worth %.", c, worth)
	}
	return say("Builds your influence in %, worth %, towards a change of government.", c, worth)
}

func (s *state) investmentMotive(p Power, c Place) string {
	l, say, own := s.at(c), s.board.sentence, s.controller(c) == p
	switch {
	case l.Invested(p.Enemy()) > 0:
		return say("Cancels a % investment in %.", p.Enemy().whose(), s.prize(p, c))
	case l.War > 0:
		return say("Backs your side in the civil war in %.", s.prize(p, c))
	case c == s.home(p) && l.Unrest > 0, own && l.Unrest > 0 && s.shortOfCoup(c) <= 2:
		return "Lets you calm unrest. " + s.unrestIn(p, c)
	case own && l.Covered():
		return say("Works towards a factory in % that would give you % progress.", c, s.country(c).Factories[l.LeftmostCover()])
	case s.isHomeland(c):
		return ""
	case own:
		return say("Gives you a stake in %, which % must cancel before it can invest.", s.prize(p, c), p.Enemy())
	}
	return say("Helps your rolls for influence in %.", s.prize(p, c))
}

func (s *state) shortOfCoup(c Place) int8 { return max(0, s.coupLimit(c)-s.at(c).TotalUnrest()) }

// unrestIn says how near a place is to a coup or a crisis.
func (s *state) unrestIn(p Power, c Place) string {
	if s.isHomeland(c) {
		return s.board.sentence("% has % unrest, and % make a crisis.", c, s.at(c).Unrest, crisisUnrest)
	}
	if s.at(c).War > 0 {
		return s.board.sentence("%, is in civil war.", s.prize(p, c))
	}
	return s.board.sentence("%, is % unrest short of a coup.", s.prize(p, c), s.shortOfCoup(c))
}

// postingMotive tells of the best work for a spy, which is where it stands or else next door.
func (s *state) postingMotive(p Power, post Place) string {
	best, most := "", 0
	for c := range s.spyReach(post).All() {
		work, urgency := s.spyWork(p, c)
		if urgency *= int(SpyDice(post, c)); urgency > most {
			if best, most = work, urgency; c != post {
				best = "Works next door. " + work
			}
		}
	}
	return best
}

// spyWork is what a spy could best do to a place, and roughly how much that matters.
func (s *state) spyWork(p Power, c Place) (work string, urgency int) {
	l, say, enemy := s.at(c), s.board.sentence, p.Enemy()
	switch {
	case l.Secrets > 0 && p == USSR:
		return say("Can steal % in %.", count{l.Secrets, "secret"}, c), 6
	case l.Secrets > 0:
		return say("Can guard % in % from theft.", count{l.Secrets, "secret"}, c), 3
	case p == USSR && l.Government == Communist && l.Unrest > 0:
		return "Can suppress unrest. " + s.unrestIn(p, c), 3 + int(l.Unrest)
	case c == s.home(enemy):
		return "Can stir unrest. " + s.unrestIn(p, c), 3 + int(l.Unrest)
	case c != s.home(p) && l.War == 0 && l.Cubes(p) == 0:
		return "Can stir unrest. " + s.unrestIn(p, c), max(1, 3+int(s.worth(c)+l.Cubes(enemy)-2*s.shortOfCoup(c)))
	case l.Agents(enemy) > 0:
		return say("Can hunt % in %.", count{l.Agents(enemy), enemy.whose() + " spy"}, c), 2
	}
	return "", 0
}

func (s *state) researchMotive(p Power, id TechID) string {
	t, say := &s.board.techs[id], s.board.sentence
	stage, plan := "Completes it", ""
	if cubes := s.sides[p].cubes[id] + 1; cubes < t.Cost {
		stage = say("Makes % of its % cubes", cubes, t.Cost)
	}
	if p == USSR && t.row == s.plan && !t.Lapses {
		plan = " It is in the five-year plan."
	}
	return say("%. %.%", stage, capital(cmp.Or(t.Summary, "it leads on in its field")), plan)
}
