package newcoldwar

import "brinkmanship/engine/words"

// gains words a change: "gains 2 VP", "loses 1 prestige".
func (v voice) gains(n int8, what string) string {
	if n < 0 {
		return v.says("loses % %", -n, what)
	}
	return v.says("gains % %", n, what)
}

// onCountries makes an effect that is applied to each selected country where it can act.
func onCountries(r stepRule, targets func(*state, Power) PlaceSet, apply func(s *state, p Power, c Place, n int8)) stepRule {
	r.args |= someCountries
	affected := func(s *state, st *step) PlaceSet {
		_, beyond := s.beyondEvent(st)
		return s.selected(st).And(targets(s, st.side)).Without(beyond)
	}
	r.can = func(s *state, st step, _ []step) bool { return affected(s, &st).Any() }
	r.run = func(s *state, st step) {
		for left := affected(s, &st); left.Any(); left.Remove(left.First()) {
			apply(s, st.side, left.First(), st.amount)
		}
	}
	return r
}

// takeable is where a power's events can move a country towards it.
func (s *state) takeable(p Power) PlaceSet { return s.reach[p].Without(s.powers[p].held) }

// weakenable is where a bloc can shift the token against the holder, or in an empty country.
// It places none where it pays only 1 OP already (4.3.2.3).
func (s *state) weakenable(b Bloc) PlaceSet {
	cheapest := s.rated(b, 1).Without(s.tokens[b.Other()])
	return s.board.world.Without(s.heldByBloc(b)).Without(s.tokens[b]).Without(s.fixedTokens()).Without(cheapest)
}

// modifiable is the regions in which a step can place its modifier.
func (s *state) modifiable(st *step) RegionSet {
	closed, _ := s.beyondEvent(st)
	return regionsOf(st) & s.possibleRegions(st.side) &^ closed
}

// playsReserve reports whether the power's card is being resolved with a reserve on it, which bars another (4.3.2.6).
func (s *state) playsReserve(p Power) bool {
	return s.table[p].status == resolving && s.table[p].Reserve
}

var stepOpen = stepRules.Reserve()

func init() {
	stepRules.Add(stepRule{
		name: "vp", args: amount,
		run:  func(s *state, st step) { s.score(st.side, st.amount) },
		text: func(v voice, st *step) string { return v.gains(st.amount, "VP") },
	})
	stepRules.Add(stepRule{
		name: "prestige", args: amount,
		can:  func(s *state, st step, _ []step) bool { return st.amount < 0 || !s.bound(stepNoPrestige, st.side) },
		run:  func(s *state, st step) { s.shiftPrestige(st.side, st.amount) },
		text: func(v voice, st *step) string { return v.gains(st.amount, "prestige") },
	})
	stepRules.Add(stepRule{
		name: "media", args: amount,
		can: func(s *state, st step, _ []step) bool {
			if st.amount < 0 {
				return s.mediaLead(st.side.Bloc()) > -TrackEnd
			}
			return s.mediaLead(st.side.Bloc()) < TrackEnd && !s.bound(stepNoMedia, st.side)
		},
		run: func(s *state, st step) { s.shiftMedia(st.side, st.amount) },
		text: func(v voice, st *step) string {
			if st.amount < 0 {
				return v.phrase("the media marker moves % towards %", -st.amount, v.otherBloc())
			}
			return v.phrase("the media marker moves % towards %", st.amount, v.ownBloc())
		},
	})
	stepRules.Add(stepRule{
		name: "media-reserve",
		can: func(s *state, st step, _ []step) bool {
			return s.powers[st.side].mediaReserve < 1 && !s.bound(stepNoMedia, st.side)
		},
		run:  func(s *state, st step) { s.gainMediaReserve(st.side) },
		text: func(v voice, _ *step) string { return v.says("gains a media reserve") },
	})
	stepRules.Add(stepRule{
		name: "negative-media",
		run:  func(s *state, st step) { s.loseMediaReserve(st.side) },
		text: func(v voice, _ *step) string { return v.says("takes a negative media marker") },
	})
	stepRules.Add(stepRule{
		name: "op-reserve",
		can: func(s *state, st step, _ []step) bool {
			return s.powers[st.side].reserve < 1 && !s.playsReserve(st.side)
		},
		run: func(s *state, st step) {
			if s.playsReserve(st.side) {
				s.tell(trackNote, st.side, "% gains no OP reserve from a card that carries one.", st.side)
				return
			}
			s.gainReserve(st.side)
		},
		text: func(v voice, _ *step) string { return v.says("gains an OP reserve") },
	})
	stepRules.Add(stepRule{
		name: "negative-reserve",
		can:  func(s *state, st step, _ []step) bool { return s.powers[st.side].reserve > -1 },
		run:  func(s *state, st step) { s.loseReserve(st.side) },
		text: func(v voice, _ *step) string { return v.says("takes a negative OP reserve") },
	})
	stepRules.Add(stepRule{
		name: "free-veto",
		run: func(s *state, st step) {
			held := &s.powers[st.side].vetoes[PresidencyVeto]
			*held = min(*held+1, maxVetoes)
			s.tell(trackNews, st.side, "% gains a free veto.", st.side)
		},
		text: func(v voice, _ *step) string {
			return v.says("gains a veto that costs no VP and does not count as the turn's veto")
		},
	})
	stepRules.Add(stepRule{
		name: "modifier", args: amount | someRegions,
		can: func(s *state, st step, _ []step) bool { return s.modifiable(&st) != 0 },
		run: func(s *state, st step) {
			for r := range s.modifiable(&st).All() {
				m := &s.powers[st.side].modifiers[r]
				*m = max(-largestAmount, min(largestAmount, *m+st.amount))
				s.tell(trackNews, st.side, "% counts % VP in % until the decade ends.", st.side, signed(st.amount), r)
			}
		},
		text: func(v voice, st *step) string {
			return v.says("counts % VP in % until the decade ends", signed(st.amount), words.List(v.areaNames(st.areas), "and"))
		},
	})
	stepOpen.define(stepRule{
		name: "open", args: someRegions,
		can: func(s *state, st step, _ []step) bool { return regionsOf(&st)&s.powers[st.side].locked != 0 },
		run: func(s *state, st step) { s.unlock(st.side, regionsOf(&st)) },
		text: func(v voice, st *step) string {
			return v.says("gains access to %", words.List(v.areaNames(st.areas), "and"))
		},
	})

	stepRules.Add(onCountries(stepRule{
		name: "take", text: func(v voice, st *step) string { return v.says("takes control of %", v.all(st)) },
	}, (*state).takeable, func(s *state, p Power, c Place, _ int8) { s.take(p, c) }))

	stepRules.Add(onCountries(stepRule{
		name: "advance", text: func(v voice, st *step) string {
			if v.apiece {
				return v.says("gains one position apiece in %", v.all(st))
			}
			return v.says("gains one position in %", v.all(st))
		},
	}, (*state).takeable, func(s *state, p Power, c Place, _ int8) { s.gainPosition(p, c) }))

	stepRules.Add(onCountries(stepRule{
		name: "oust", text: func(v voice, st *step) string { return v.says("removes any rival from %", v.all(st)) },
	}, func(s *state, p Power) PlaceSet { return s.takeable(p).And(s.occupied()) },
		func(s *state, p Power, c Place, _ int8) { s.vacate(p, c) }))

	stepRules.Add(onCountries(stepRule{
		name: "clear", harms: true, text: func(v voice, st *step) string {
			if st.bare() && len(v.names(st)) > 1 {
				return v.all(st) + " become uncontrolled"
			}
			return v.all(st) + " becomes uncontrolled"
		},
	}, func(s *state, _ Power) PlaceSet { return s.occupied() }, func(s *state, p Power, c Place, _ int8) { s.vacate(p, c) }))

	stepRules.Add(onCountries(stepRule{
		name: "lose", harms: true, text: func(v voice, st *step) string { return v.says("loses control of %", v.all(st)) },
	}, func(s *state, p Power) PlaceSet { return s.powers[p].held }, func(s *state, p Power, c Place, _ int8) { s.vacate(p, c) }))

	stepRules.Add(onCountries(stepRule{
		name: "stabilise", text: func(v voice, st *step) string { return v.says("stabilises %", v.all(st)) },
	}, func(s *state, p Power) PlaceSet {
		b := p.Bloc()
		return s.reach[p].And(s.heldByBloc(b).Or(s.destabilised(b.Other()))).Without(s.tokens[b]).Without(s.fixedTokens())
	}, func(s *state, p Power, c Place, _ int8) { s.shiftToken(p, p.Bloc(), c) }))

	stepRules.Add(onCountries(stepRule{
		name: "destabilise", text: func(v voice, st *step) string { return v.says("destabilises %", v.all(st)) },
	}, func(s *state, p Power) PlaceSet { return s.reach[p].And(s.weakenable(p.Bloc())) },
		func(s *state, p Power, c Place, _ int8) { s.shiftToken(p, p.Bloc(), c) }))

	stepRules.Add(onCountries(stepRule{
		name: "undermine", harms: true, text: func(v voice, st *step) string {
			return v.phrase("% destabilises %", v.otherBloc(), v.all(st))
		},
	}, func(s *state, p Power) PlaceSet { return s.weakenable(p.Bloc().Other()) },
		func(s *state, p Power, c Place, _ int8) { s.shiftToken(p, p.Bloc().Other(), c) }))

	stepRules.Add(onCountries(stepRule{
		name: "remove-token", text: func(v voice, st *step) string { return "any stability token is removed from " + v.all(st) },
	}, func(s *state, _ Power) PlaceSet { return s.tokens[Blue].Or(s.tokens[Red]) },
		func(s *state, p Power, c Place, _ int8) {
			s.removeToken(c)
			s.tell(tokenNews, p, "The token is removed from %.", c)
		}))

	stepRules.Add(onCountries(stepRule{
		name: "penalty", args: tally, harms: true, text: func(v voice, st *step) string {
			if st.bare() && len(v.names(st)) > 1 {
				return v.phrase("% each cost their holder % VP, or their next holder if they have none", v.all(st), st.amount)
			}
			return v.phrase("% costs its holder % VP, or its next holder if it has none", v.all(st), st.amount)
		},
	}, func(s *state, _ Power) PlaceSet { return s.board.world }, func(s *state, p Power, c Place, n int8) { s.penalise(p, c, n) }))
}
