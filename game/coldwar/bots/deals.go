package bots

import (
	"math"
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/game/coldwar"
)

var (
	// wDelay is the share of an action's effect that a turn's restraint is worth, and wPact what it is worth to
	// have a partner against a leader, as a share of that leader's lead.
	wDelay = terms.Add("delay", 30)
	wPact  = terms.Add("pact", 8)
	// wHonour is the gain that it takes to break a promise, and wMargin that to make an offer.
	wHonour = terms.Add("honour", 5*sp)
	wMargin = terms.Add("deal-margin", 250)
	// wThreaten is how often it threatens where it could, and wFear what defying a stronger power is thought to cost.
	wThreaten = terms.Add("threaten", 15)
	wFear     = terms.Add("fear", 3*sp)
)

// dishonour is what a move costs in broken promises. A reputation is worth less as the end nears.
func (b *player) dishonour(m coldwar.Move) int {
	return b.s.Betrays(m).Len() * b.w[wHonour] * (30 + b.alive[1]) / 130
}

// trust is the chance in a hundred that one power gives to another's keeping its word.
func (b *player) trust(of, in coldwar.Power) int {
	kept, broken := b.s.Record(in)
	return max(0, min(100, 90+5*kept-30*broken+2*min(0, b.s.Side(of).Goodwill(in))))
}

// design is the action that a power would gain most by in a region, as far as public facts show, if it has one.
func (b *player) design(by coldwar.Power, at coldwar.Place) (best coldwar.Move, found bool) {
	s, most := b.s, b.score(b.s, by)
	try := func(m coldwar.Move, price int) {
		if gain := b.concluded(s, by, by, m, true) - sp*price; gain > most {
			best, most, found = m, gain, true
		}
	}
	for _, a := range [...]coldwar.Action{coldwar.EstablishMilitary, coldwar.EstablishPolitical, coldwar.EstablishEconomic} {
		if s.InfluenceSites(by, a).Has(at) && a.Cost() <= s.Funds(by) {
			try(coldwar.Move{Kind: a.Kind(), At: at}, a.Cost())
		}
	}
	if rival := b.strongest(by); s.Side(by).With(coldwar.Agent).Has(at) && s.Side(rival).With(coldwar.EconomicControl).Has(at) {
		try(coldwar.Move{Kind: coldwar.EconomicWarfare.Kind(), At: at, Other: rival, Piece: coldwar.EconomicControl}, 1)
	}
	return best, found
}

// appraisal is what a term is worth to its maker and to the partner.
type appraisal struct {
	term           coldwar.Term
	maker, partner int
}

func (b *player) appraise(t coldwar.Term, by, to coldwar.Power) appraisal {
	s, a := b.s, appraisal{term: t}
	switch t.Kind {
	case coldwar.PayPoints:
		a.maker = -b.spending(s, by, int(t.Points)) - int(t.Points)*b.hostility[by][to]
		a.partner = -b.cash(s, to, s.Side(to).Points()) + b.cash(s, to, s.Side(to).Points()+int(t.Points))
		return a
	case coldwar.GrantEntry:
		if !s.Side(to).With(coldwar.Diplomat).Has(by.Home()) && s.Side(by).Goodwill(to) < 0 {
			a.maker, a.partner = -b.w[wLink], b.w[wEmbassy]+b.w[wLink]
		}
	case coldwar.KeepOut:
		effect := func(actor coldwar.Power, share int) {
			if m, ok := b.design(actor, t.At); ok {
				a.maker += share * b.part(b.concluded(s, by, actor, m, true)-b.score(s, by), wDelay) / 100
				a.partner += share * b.part(b.concluded(s, to, actor, m, true)-b.score(s, to), wDelay) / 100
			}
		}
		// The maker gives up its own design, and the chance of foiling the partner's.
		effect(by, -100)
		if s.Side(by).Present().Has(t.At) {
			effect(to, 60)
		}
	case coldwar.JoinAgainst:
		lead := b.standing[t.Against] - max(b.standing[by], b.standing[to])
		a.partner = min(8*sp, b.part(lead, wPact))
		a.maker = min(0, a.partner) - b.w[wMargin]
		unarmed := s.Side(by).With(coldwar.Agent) == 0
		if unarmed || lead < b.w[wRunawayLead] && b.facesPact(t.Against) {
			a.partner = min(0, a.partner)
		}
	}
	a.partner = a.partner * b.trust(to, by) / 100
	return a
}

// facesPact reports whether anyone has promised to join against a power. A second pact would ruin any leader but a runaway.
func (b *player) facesPact(target coldwar.Power) bool {
	for _, by := range target.Rivals() {
		for _, to := range by.Rivals() {
			if pact, stands := b.s.Promise(by, to, coldwar.JoinAgainst); stands && pact.Against == target {
				return true
			}
		}
	}
	return false
}

// undertakings appraises what one power could offer another that the other would want.
func (b *player) undertakings(by, to coldwar.Power) (all []appraisal) {
	candidates := []coldwar.Term{{Kind: coldwar.JoinAgainst, Against: b.strongest(to)}, {Kind: coldwar.GrantEntry}}
	maker, partner := b.s.Side(by), b.s.Side(to)
	for at := range (b.s.Regions() & maker.Present() & (partner.Present() | b.s.Volatile())).All() {
		candidates = append(candidates, coldwar.Term{Kind: coldwar.KeepOut, At: at})
	}
	for _, sum := range coldwar.OfferedSums {
		candidates = append(candidates, coldwar.Term{Kind: coldwar.PayPoints, Points: sum})
	}
	for _, t := range candidates {
		if !b.s.CanUndertake(by, to, t) {
			continue
		}
		if a := b.appraise(t, by, to); a.partner > 0 {
			all = append(all, a)
		}
	}
	return all
}

// fear is what one power expects to lose by defying another.
func (b *player) fear(of, bully coldwar.Power) int {
	return b.w[wFear] * oneIf(b.standing[bully] > b.standing[of]) * oneIf(b.s.Side(bully).With(coldwar.Agent) != 0)
}

// bestDeal pairs what could be asked with what could be pledged, and returns the pair that rates highest, with
// the bot's gain. Only a deal that the bot gains by, and that costs the partner less than slack, is rated.
func bestDeal(asked, pledged []appraisal, slack int, rate func(mine, theirs int) int) (deal coldwar.Offer, gain int) {
	best := math.MinInt
	for _, ask := range asked {
		for _, pledge := range pledged {
			mine, theirs := ask.partner+pledge.maker, ask.maker+pledge.partner
			bothPay := ask.term.Kind == coldwar.PayPoints && pledge.term.Kind == coldwar.PayPoints
			if mine > 0 && theirs > -slack && !bothPay && rate(mine, theirs) > best {
				deal, gain, best = coldwar.Offer{Asked: ask.term, Pledged: pledge.term}, mine, rate(mine, theirs)
			}
		}
	}
	return deal, gain
}

// An opening offer asks a little more than is fair, and a reply asks the least that will do.
func ownGain(mine, _ int) int        { return mine }
func partnersGain(_, theirs int) int { return theirs }

// proposal is what the bot would put to a partner, and its gain. It depends on the position alone, so that
// the steps of one offer agree.
func (b *player) proposal(to coldwar.Power) (coldwar.Offer, int) {
	asked := b.undertakings(to, b.me)
	deal, gain := bestDeal(asked, b.undertakings(b.me, to), b.w[wMargin], ownGain)
	mood := rules.Stream(uint64(b.standing[b.me]), int(to))
	if fear := b.fear(to, b.me); fear > 0 && mood.IntN(100) < b.w[wThreaten] {
		asked = slices.DeleteFunc(asked, func(a appraisal) bool { return a.term.Kind == coldwar.JoinAgainst })
		if threat, loot := bestDeal(asked, []appraisal{{partner: fear}}, b.w[wMargin], ownGain); loot > gain {
			return threat, loot
		}
	}
	return deal, gain
}

// chooseOffer makes at most one in a turn, and none to a power that anyone has approached in this game turn.
func (b *player) chooseOffer() (coldwar.Move, bool) {
	offers := 0
	for _, m := range b.moves {
		offers += oneIf(m.Kind == coldwar.MoveOffer)
	}
	if b.silent || offers < coldwar.PowerCount-1 {
		return coldwar.Move{}, false
	}
	return b.best(func(m coldwar.Move) int {
		if m.Kind != coldwar.MoveOffer || b.s.Approached().Has(m.Other) || b.overlooks() {
			return 0
		}
		_, gain := b.proposal(m.Other)
		return b.jitter(gain, 25) - b.w[wMargin]
	})
}

// counter is the bot's own price for an offer that was made to it, given as it would stand after haggling.
func (b *player) counter(o coldwar.Offer, namesPledge bool) (coldwar.Offer, int) {
	asked, pledged := []appraisal{b.appraise(o.Asked, o.To, b.me)}, []appraisal{b.appraise(o.Pledged, b.me, o.To)}
	// To answer a term with the same term is not to name a price.
	without := func(all []appraisal, t coldwar.Term) []appraisal {
		return slices.DeleteFunc(all, func(a appraisal) bool { return a.term == t })
	}
	if namesPledge {
		pledged = without(b.undertakings(b.me, o.To), o.Asked)
	} else {
		asked = without(b.undertakings(o.To, b.me), o.Pledged)
	}
	return bestDeal(asked, pledged, 4*b.w[wMargin], partnersGain)
}

func (b *player) chooseTerm(st coldwar.Question) (coldwar.Move, bool) {
	o := b.s.Offer()
	deal, gain := coldwar.Offer{}, 0
	if o.Counter {
		deal, gain = b.counter(o, st.Kind == coldwar.StepPledge)
	} else {
		deal, gain = b.proposal(o.To)
	}
	if st.Kind == coldwar.StepWant {
		return deal.Asked.Move(), gain > 0
	}
	return deal.Pledged.Move(), gain > 0
}

// consider accepts a gain. Otherwise it haggles if it can see a deal, and refuses if it cannot.
func (b *player) consider() (coldwar.Move, bool) {
	o := b.s.Offer()
	gain := b.appraise(o.Asked, b.me, o.From).maker + b.appraise(o.Pledged, o.From, b.me).partner
	if o.Threat {
		gain += b.jitter(b.fear(b.me, o.From), 60)
	}
	// Having come this far, it gives way a little to close a deal that it opened.
	if gain+b.w[wMargin]*oneIf(o.Counter) > 0 {
		return coldwar.Move{Kind: coldwar.MoveAccept}, true
	}
	paying := o.Asked.Kind == coldwar.PayPoints
	reply := coldwar.Offer{To: o.From, Pledged: o.Asked}
	if paying {
		reply = coldwar.Offer{To: o.From, Asked: o.Pledged}
	}
	_, gain = b.counter(reply, paying)
	return coldwar.Move{Kind: coldwar.MoveHaggle}, gain > 0
}
