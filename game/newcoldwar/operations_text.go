package newcoldwar

import (
	"slices"

	"brinkmanship/engine/rules"
)

var trackActionNames = map[moveKind]string{
	movePrestige: "Prestige", moveMedia: "Media", moveMediaReserve: "Media reserve", moveReserve: "OP reserve",
}

func (s *state) spendPrompt(st *step) rules.Prompt {
	p := s.ask(st, "4.3.2", "spend %.", points(st.n))
	p.Kind = "spend"
	switch by := s.resolving(); {
	case st.op == opBonus:
		p.Rule, p.Hint = "4.3.2.4", "They come from your prestige: for control or tokens, and only 1 OP in any one region."
	case st.op == opOps:
		p.Hint = s.board.sentence("%. %", st.card, joined(s.board.voice(st.context).lines([]step{*st}, 0)))
	case by == st.side && s.table[by].event && s.table[by].mode == forOps:
		p.Hint = s.board.sentence("The event of % follows.", s.table[by].card)
	}
	for i, k := range trackActions {
		why := s.trackBar(st, k)
		if why == tooDear {
			why = s.tooDear(st, move{kind: k})
		}
		if why != "" && !st.given() {
			p.Barred = append(p.Barred, rules.Barred{Label: trackActionNames[k], Why: why, Slot: 1 + i})
		}
	}
	return p
}

func (s *state) tooDear(st *step, m move) string {
	return s.board.sentence("It costs %, and you can spend %.", points(s.price(st.side, m)), budget(st))
}

func (s *state) describeTrackAction(st *step, m move) rules.Choice {
	p, say := st.side, s.board.sentence
	me, step := &s.powers[p], mediaWords(onTrack(s.media+p.bloc().sign()))
	c := s.label("% (%)", trackActionNames[m.kind], points(s.price(p, m)))
	c.Slot = 1 + slices.Index(trackActions[:], m.kind)
	switch {
	case m.kind == movePrestige && s.turn == lastTurn:
		return detailed(c, say("Prestige goes to %", level(me.prestige+1)), say("+% VP now", stepVP))
	case m.kind == movePrestige:
		return detailed(c, say("Prestige goes to %", level(me.prestige+1)), "At a check that box gives: "+boxText(me.prestige+1))
	case m.kind == moveMedia:
		return detailed(c, "The media marker goes to "+step)
	case m.kind == moveMediaReserve && me.mediaReserve < 0, m.kind == moveReserve && me.reserve < 0:
		return detailed(c, "Only clears your negative marker")
	case m.kind == moveMediaReserve && s.powers[p.ally()].mediaReserve > 0:
		return detailed(c, "Pairs with your ally's: the media marker goes to "+step)
	case m.kind == moveMediaReserve:
		return detailed(c, "The media marker moves when your ally adds one too")
	}
	return detailed(c, "Adds 1 OP to a later card of this decade")
}

func (s *state) describeMapAction(st *step, m move) rules.Choice {
	p, c, say := st.side, m.place(), s.board.sentence
	b, cost := p.bloc(), points(s.price(p, m))
	switch m.kind {
	case moveStabilise:
		return detailed(s.label("Stabilise % (%)", c, cost), say("The % bloc pays 1 more to move it", b.other()))
	case moveDestabilise:
		return detailed(s.label("Destabilise % (%)", c, cost), say("The % bloc pays 1 less to move it", b))
	case moveRemoveToken:
		return s.label("Remove the % token from % (%)", b.other(), c, cost)
	case moveOust:
		choice := detailed(s.label("Remove % from % (%)", s.holder(c), c, cost), s.costParts(b, c)...)
		return detailed(choice, s.consequences(c, nobody)...)
	case moveControl:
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
func (s *state) costParts(b bloc, c place) []string {
	parts := []string{s.board.sentence("Stability %", s.board.countries[c].stability)}
	if s.orbitsOf(b.other()).has(c) {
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
func (s *state) consequences(c place, to power) (lines []string) {
	say, r := s.board.sentence, s.board.countries[c].region
	after := new(state)
	after.CopyFrom(s)
	after.hand(c, to)
	if from := s.holder(c); from != nobody {
		lines = append(lines, say("% scores % VP less at each global scoring", from, s.worth(from, c)))
	}
	if to != nobody {
		lines = append(lines, say("Worth % VP to you at each global scoring", s.worth(to, c)))
		if s.penalties[c] > 0 {
			lines = append(lines, say("Its penalty costs you % VP now", s.penalties[c]))
		}
	}
	if was, is := s.regionHolder(r), after.regionHolder(r); was != is {
		if was != nobody {
			lines = append(lines, say("% loses control of %", was, r))
		}
		if is != nobody {
			lines = append(lines, say("% gains control of %, worth % VP", is, r, s.regionReward(is, r)))
		}
	}
	for i, sub := range s.board.subregions {
		if to != nobody && s.claimed[i] == nobody && sub.members.has(c) && !sub.members.without(after.powers[to].held).any() {
			lines = append(lines, say("Completes %: % VP at the end of the turn", sub.Name, sub.reward[to]))
		}
	}
	return lines
}

// whyNotSpend explains a country for which the verb has no move. Without a verb it
// explains the action that the country most invites.
func (s *state) whyNotSpend(st *step, verb string, c place) string {
	p, say := st.side, s.board.sentence
	if why := s.outOfReach(p, c, s.opsReachOf(st)); why != "" {
		return why
	}
	if st.given() && !s.selected(st).has(c) {
		if st.op == opBonus {
			return "You have already spent 1 OP in that region."
		}
		return "The event's points cannot be spent there."
	}
	b, holder, spent := p.bloc(), s.holder(c), s.spentBy(p)
	k := moveOust
	if holder == nobody {
		k = moveControl
	} else if holder == p {
		k = moveStabilise
	}
	for _, named := range mapActions {
		if named.rule().verb == verb {
			k = named
		}
	}
	positional, friendly := k == moveControl || k == moveOust || k == moveCoup, s.heldByBloc(b).has(c)
	switch {
	case positional && holder == p:
		return "You hold it already."
	case k == moveControl && holder != nobody:
		return say("% holds it: remove that control first, or stage a coup.", holder)
	case k == moveControl && spent.ousted.has(c):
		return "Emptying and taking a country with one card is a coup, and must be played as one."
	case positional && k != moveControl && holder == nobody:
		return "Nobody holds it."
	case k == moveCoup && s.powers[p].coups >= coupsLimit:
		return "You have staged three coups this turn."
	case k == moveCoup && s.board.countries[c].stability > 2:
		return "A country of stability 3 or more is safe from coups."
	case k == moveCoup && s.rating(b, c) > 2 && !s.destabilised(b).has(c):
		return "Its stability is 3 for your bloc, so it must be destabilised first."
	case k == moveCoup && !s.coupTargets(p, largestAmount).has(c):
		return "A lasting event forbids coups there."
	case positional:
		return s.tooDear(st, move{kind: k, a: uint8(c)})
	case s.fixedTokens().has(c):
		return "A lasting event keeps it destabilised."
	case k != moveDestabilise && spent.taken.has(c):
		return "One card cannot both take a country and stabilise it."
	case k == moveRemoveToken:
		return say("It has no % token.", b.other())
	case s.tokens[blue].or(s.tokens[red]).has(c):
		return "It already has a token."
	case k == moveStabilise:
		return "Your bloc does not hold it."
	case friendly:
		return "Your own bloc holds it."
	}
	return "It costs your bloc only 1 OP, and nothing costs less."
}
