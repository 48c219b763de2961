package newcoldwar

import (
	"slices"

	"brinkmanship/engine/rules"
)

var trackActionNames = map[MoveKind]string{
	MovePrestige: "Prestige", MoveMedia: "Media", MoveMediaReserve: "Media reserve", MoveReserve: "OP reserve",
}

func (s *state) spendPrompt(st *step) rules.Prompt {
	p := s.ask(st, "4.3.2", "spend %.", points(st.opsLeft()))
	p.Kind = "spend"
	switch by := s.resolving(); {
	case st.kind == stepBonus:
		p.Rule, p.Hint = "4.3.2.4", "They come from your prestige: for control or tokens, and only 1 OP in any one region."
	case st.kind == stepOps:
		p.Hint = s.board.sentence("%. %", st.card, joined(s.board.voice(st.context).lines([]step{*st}, 0)))
	case by == st.side && s.table[by].event && s.table[by].Mode == ForOps:
		p.Hint = s.board.sentence("The event of % follows.", s.table[by].Card)
	}
	for i, k := range trackActions {
		why := s.trackBar(st, k)
		if why == tooDear {
			why = s.tooDear(st, Move{Kind: k})
		}
		if why != "" && !st.given() {
			p.Barred = append(p.Barred, rules.Barred{Label: trackActionNames[k], Why: why, Slot: 1 + i})
		}
	}
	return p
}

func (s *state) tooDear(st *step, m Move) string {
	return s.board.sentence("It costs %, and you can spend %.", points(s.price(st.side, m)), budget(st))
}

func (s *state) describeTrackAction(st *step, m Move) rules.Choice {
	p, say := st.side, s.board.sentence
	me, step := &s.powers[p], mediaWords(onTrack(s.media+p.Bloc().Sign()))
	c := s.label("% (%)", trackActionNames[m.Kind], points(s.price(p, m)))
	c.Slot = 1 + slices.Index(trackActions[:], m.Kind)
	switch {
	case m.Kind == MovePrestige && s.turn == LastTurn:
		return detailed(c, say("Prestige goes to %", level(me.prestige+1)), say("+% VP now", stepVP))
	case m.Kind == MovePrestige:
		return detailed(c, say("Prestige goes to %", level(me.prestige+1)), "At a check that box gives: "+boxText(me.prestige+1))
	case m.Kind == MoveMedia:
		return detailed(c, "The media marker goes to "+step)
	case m.Kind == MoveMediaReserve && me.mediaReserve < 0, m.Kind == MoveReserve && me.reserve < 0:
		return detailed(c, "Only clears your negative marker")
	case m.Kind == MoveMediaReserve && s.powers[p.Ally()].mediaReserve > 0:
		return detailed(c, "Pairs with your ally's: the media marker goes to "+step)
	case m.Kind == MoveMediaReserve:
		return detailed(c, "The media marker moves when your ally adds one too")
	}
	return detailed(c, "Adds 1 OP to a later card of this decade")
}

func (s *state) describeMapAction(st *step, m Move) rules.Choice {
	p, c, say := st.side, m.Place(), s.board.sentence
	b, cost := p.Bloc(), points(s.price(p, m))
	switch m.Kind {
	case MoveStabilise:
		return detailed(s.label("Stabilise % (%)", c, cost), say("The % bloc pays 1 more to move it", b.Other()))
	case MoveDestabilise:
		return detailed(s.label("Destabilise % (%)", c, cost), say("The % bloc pays 1 less to move it", b))
	case MoveRemoveToken:
		return s.label("Remove the % token from % (%)", b.Other(), c, cost)
	case MoveOust:
		choice := detailed(s.label("Remove % from % (%)", s.holder(c), c, cost), s.costParts(b, c)...)
		return detailed(choice, s.consequences(c, Nobody)...)
	case MoveControl:
		choice := detailed(s.label("Take control of % (%)", c, cost), s.costParts(b, c)...)
		return detailed(choice, s.consequences(c, p)...)
	}
	choice := detailed(s.label("Coup in % (%)", c, cost), s.costParts(b, c)...)
	choice = detailed(choice, say("+% to take it once empty", s.board.countries[c].stability), say("+% VP now", s.coupReward(c)))
	switch s.stronghold(c) {
	case s.holder(c):
		choice = detailed(choice, say("% loses 1 prestige", s.holder(c)))
	case p:
		choice = detailed(choice, "You gain a media reserve")
	}
	if s.powers[p].coups == coupsLimit-1 {
		choice = detailed(choice, "Third coup this turn: you take a negative media marker")
	}
	return detailed(choice, s.consequences(c, p)...)
}

// costParts itemises cost.
func (s *state) costParts(b Bloc, c Place) []string {
	parts := []string{s.board.sentence("Stability %", s.board.countries[c].stability)}
	if s.orbitsOf(b.Other()).Has(c) {
		parts = append(parts, s.board.phrase("+1 in the orbit of %", s.orbit(c)))
	}
	switch token := s.tokenModifier(b, c); {
	case token > 0:
		parts = append(parts, "+1 stabilised")
	case token < 0 && s.rating(b, c) > 1:
		parts = append(parts, "−1 destabilised")
	}
	return parts
}

// consequences says what a country's change of hands would mean for the score.
func (s *state) consequences(c Place, to Power) (lines []string) {
	say, r := s.board.sentence, s.board.countries[c].region
	after := new(state)
	after.CopyFrom(s)
	after.hand(c, to)
	if from := s.holder(c); from != Nobody {
		lines = append(lines, say("% scores % VP less at each global scoring", from, s.worth(from, c)))
	}
	if to != Nobody {
		lines = append(lines, say("Worth % VP to you at each global scoring", s.worth(to, c)))
		if s.penalties[c] > 0 {
			lines = append(lines, say("Its penalty costs you % VP now", s.penalties[c]))
		}
	}
	if was, is := s.regionHolder(r), after.regionHolder(r); was != is {
		if was != Nobody {
			lines = append(lines, say("% loses control of %", was, r))
		}
		if is != Nobody {
			lines = append(lines, say("% gains control of %, worth % VP", is, r, s.regionReward(is, r)))
		}
	}
	for i, sub := range s.board.subregions {
		if to != Nobody && s.claimed[i] == Nobody && sub.members.Has(c) && !sub.members.Without(after.powers[to].held).Any() {
			lines = append(lines, say("Completes %: % VP at the end of the turn", sub.Name, sub.reward[to]))
		}
	}
	return lines
}

// whyNotSpend explains a country for which the verb has no move. Without a verb it
// explains the action that the country most invites.
func (s *state) whyNotSpend(st *step, verb string, c Place) string {
	p, say := st.side, s.board.sentence
	if why := s.outOfReach(p, c, s.opsReachOf(st)); why != "" {
		return why
	}
	if st.given() && !s.selected(st).Has(c) {
		if st.kind == stepBonus {
			return "You have already spent 1 OP in that region."
		}
		return "The event's points cannot be spent there."
	}
	b, holder, spent := p.Bloc(), s.holder(c), s.spentBy(p)
	k := MoveOust
	if holder == Nobody {
		k = MoveControl
	} else if holder == p {
		k = MoveStabilise
	}
	for _, named := range MapActions {
		if named.rule().verb == verb {
			k = named
		}
	}
	positional, friendly := k == MoveControl || k == MoveOust || k == MoveCoup, s.heldByBloc(b).Has(c)
	switch {
	case positional && holder == p:
		return "You hold it already."
	case k == MoveControl && holder != Nobody:
		return say("% holds it: remove that control first, or stage a coup.", holder)
	case k == MoveControl && spent.ousted.Has(c):
		return "Emptying and taking a country with one card is a coup, and must be played as one."
	case positional && k != MoveControl && holder == Nobody:
		return "Nobody holds it."
	case k == MoveCoup && s.powers[p].coups >= coupsLimit:
		return "You have staged three coups this turn."
	case k == MoveCoup && s.board.countries[c].stability > 2:
		return "A country of stability 3 or more is safe from coups."
	case k == MoveCoup && s.rating(b, c) > 2 && !s.destabilised(b).Has(c):
		return "Its stability is 3 for your bloc, so it must be destabilised first."
	case k == MoveCoup && !s.coupTargets(p, largestAmount).Has(c):
		return "A lasting event forbids coups there."
	case positional:
		return s.tooDear(st, Move{Kind: k, arg: uint8(c)})
	case s.fixedTokens().Has(c):
		return "A lasting event keeps it destabilised."
	case k != MoveDestabilise && spent.taken.Has(c):
		return "One card cannot both take a country and stabilise it."
	case k == MoveRemoveToken:
		return say("It has no % token.", b.Other())
	case s.tokens[Blue].Or(s.tokens[Red]).Has(c):
		return "It already has a token."
	case k == MoveStabilise:
		return "Your bloc does not hold it."
	case friendly:
		return "Your own bloc holds it."
	}
	return "It costs your bloc only 1 OP, and nothing costs less."
}
