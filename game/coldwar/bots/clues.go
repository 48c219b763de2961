package bots

import (
	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/coldwar"
)

// A hand is no fair sample of the deck. Its holder has thrown away what it could not use, and has played what it could.
var (
	cCopies = features.AddClues("clue-copies-of-a-card", cardUses, 3)
	cSize   = features.AddClues("clue-card-by-size-of-hand", cardUses, 5)
	cAgents = features.AddClues("clue-card-by-agents-abroad", cardUses, 3, 2)
	cPoints = features.AddClues("clue-card-by-points", cardUses, 3, 2)
)

func clues(rules.State) bot.Clues { return countClues }

func countClues(world rules.State, seat rules.Seat, t *bot.Tally) {
	const pointsToAClass = 6
	s, p := coldwar.Read(world), coldwar.Power(seat)
	d, played := s.Side(p), oneIf(s.Played().Has(p))
	agents := (d.With(coldwar.Agent) & s.Regions()).Len()
	var held [cardUses]int
	for c := range s.CardKinds() {
		for range d.Hand().Count(c) {
			use := min(cardUses-1, cardUse(s.Card(c), p))
			t.Mark(cCopies.At2(use, held[use]))
			t.Mark(cSize.At2(use, d.Hand().Size()-1))
			t.Mark(cAgents.At3(use, agents, played))
			t.Mark(cPoints.At3(use, d.Points()/pointsToAClass, played))
			held[use]++
		}
	}
}
