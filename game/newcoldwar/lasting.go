package newcoldwar

import "brinkmanship/engine/words"

// A lasting effect (2.4) is the step that made it, kept until its last turn.

// maxLasting is the room for them. If it is ever full, the oldest ends.
const maxLasting = 48

// span is how long an effect lasts.
type span uint8

const (
	forGood span = iota
	thisTurn
	nextTurn
	thisDecade
)

var (
	spanIDs   = []string{"game", "turn", "next-turn", "decade"}
	spanWords = []string{"for the rest of the game", "for the rest of this turn", "this turn and next", "until the decade ends"}
)

var (
	stepBar             = stepRules.Reserve()
	stepBarOps          = stepRules.Reserve()
	stepBarCards        = stepRules.Reserve()
	stepNoCoups         = stepRules.Reserve()
	stepNoPrestige      = stepRules.Reserve()
	stepNoMedia         = stepRules.Reserve()
	stepNoVeto          = stepRules.Reserve()
	stepOpsBonus        = stepRules.Reserve()
	stepUnstable        = stepRules.Reserve()
	stepLastingModifier = stepRules.Reserve()
	stepLeaveOrbit      = stepRules.Reserve()
	stepJoinOrbit       = stepRules.Reserve()
	stepBlock           = stepRules.Reserve()
	stepDividend        = stepRules.Reserve()
	stepSpinPrestige    = stepRules.Reserve()
	stepSpinMedia       = stepRules.Reserve()
	stepRemember        = stepRules.Reserve()
)

func (s *state) inForce() []step { return s.lasting[:s.lastingCount] }

// binds reports whether a lasting effect is of this kind and applies to the power.
func (st *step) binds(kind stepKind, p Power) bool { return st.kind == kind && st.reaches(p) }

// reaches is apart, and never inlined, so that binds always is.
//
//go:noinline
func (st *step) reaches(p Power) bool { return st.who.from(st.side).Has(p) }

// binding returns the first such effect, or nil.
func (s *state) binding(kind stepKind, p Power) *step {
	for i := range s.inForce() {
		if s.lasting[i].binds(kind, p) {
			return &s.lasting[i]
		}
	}
	return nil
}

func (s *state) bound(kind stepKind, p Power) bool { return s.binding(kind, p) != nil }

// barred is the countries of all such effects.
func (s *state) barred(kind stepKind, p Power) (set PlaceSet) {
	for i := range s.inForce() {
		if st := &s.lasting[i]; st.binds(kind, p) {
			set = set.Or(s.board.scopeOf(st))
		}
	}
	return set
}

// lastingTotal adds up the numbers of all such effects.
func (s *state) lastingTotal(kind stepKind, p Power) int8 {
	total := 0
	for i := range s.inForce() {
		if s.lasting[i].binds(kind, p) {
			total += int(s.lasting[i].amount)
		}
	}
	return int8(max(-largestAmount, min(largestAmount, total)))
}

// active reports whether a card has left an effect that is still in force.
func (s *state) active(c CardID) bool {
	for i := range s.inForce() {
		if s.lasting[i].card == c && c != NoCard {
			return true
		}
	}
	return false
}

// expire ends the effects that match.
func (s *state) expire(matches func(*step) bool) {
	kept := 0
	for i := range s.inForce() {
		if !matches(&s.lasting[i]) {
			s.lasting[kept] = s.lasting[i]
			kept++
		}
	}
	if kept != s.lastingCount {
		s.lastingCount = kept
		s.derive()
	}
}

// confine narrows a lasting effect to where its event reaches, and reports whether anything is left of it.
func (s *state) confine(st *step) bool {
	closed, beyond := s.beyondEvent(st)
	if !s.board.scopeOf(st).And(beyond).Any() {
		return true
	}
	for r := range (RegionSet(st.areas) & closed).All() {
		if st.named.n == 0 && st.areas < 1<<firstSubregion {
			st.areas, st.where = st.areas&^(1<<r), st.where.Without(s.board.regions[r].members)
		}
	}
	st.except = st.except.Or(s.board.scopeOf(st).And(beyond))
	return s.board.scopeOf(st).Any()
}

// lay puts an effect in force. The same effect from the same card only renews it.
func lay(s *state, st step) {
	if !s.confine(&st) {
		return
	}
	if st.span != forGood {
		st.ends = [...]int8{thisTurn: s.turn, nextTurn: s.turn + 1, thisDecade: 3 * s.decade()}[st.span]
	}
	s.expire(func(old *step) bool {
		same := *old
		same.ends = st.ends
		return same == st && st.card != NoCard || s.lastingCount == maxLasting && old == &s.lasting[0]
	})
	s.lasting[s.lastingCount] = st
	s.lastingCount++
	s.derive()
	for b := range s.tokens {
		s.tokens[b] = s.tokens[b].Without(s.fixedTokens())
	}
	if s.log != nil {
		s.tell(lastingNews, st.side, "%.", st.kind.rule().text(s.board.logVoice(st.context).of(st.who), &s.lasting[s.lastingCount-1]))
	}
}

// derive works out what follows from the locks and the lasting effects.
func (s *state) derive() {
	s.derived = derived{orbits: s.board.printedOrbits}
	for _, p := range Powers {
		for r := range s.openRegions(p).All() {
			s.reach[p] = s.reach[p].Or(s.board.regions[r].members)
		}
	}
	s.opsReach = s.reach
	for i := range s.inForce() {
		st := &s.lasting[i]
		where := s.board.scopeOf(st)
		for p := range st.who.from(st.side).All() {
			switch st.kind {
			case stepBar:
				s.reach[p], s.opsReach[p] = s.reach[p].Without(where), s.opsReach[p].Without(where)
			case stepBarOps:
				s.opsReach[p] = s.opsReach[p].Without(where)
			case stepUnstable:
				s.unstable[p.Bloc()] = s.unstable[p.Bloc()].Without(where)
				s.unstable[p.Bloc().Other()] = s.unstable[p.Bloc().Other()].Or(where)
			case stepLastingModifier:
				for r := range (regionsOf(st) & s.possibleRegions(p)).All() {
					s.lastingModifiers[p][r] = max(-largestAmount, min(largestAmount, s.lastingModifiers[p][r]+st.amount))
				}
			case stepLeaveOrbit, stepJoinOrbit:
				for _, q := range Powers {
					s.orbits[q] = s.orbits[q].Without(where)
				}
				if st.kind == stepJoinOrbit {
					s.orbits[p] = s.orbits[p].Or(where)
				}
			}
		}
	}
}

// defineLasting adds an effect that stays in force. Its countries take no filters.
func (kind stepKind) defineLasting(name string, a args, text func(voice, *step) string) {
	can := func(s *state, st step, _ []step) bool { return s.confine(&st) }
	kind.define(stepRule{name: name, args: a | duration, together: true, run: lay, can: can, text: func(v voice, st *step) string {
		if v.datesEnds && st.span == nextTurn {
			return text(v, st) + v.phrase(" until the end of turn %", min(st.ends, LastTurn))
		}
		return text(v, st) + " " + spanWords[st.span]
	}})
}

// anywhereIn names the countries of a lasting effect.
func (v voice) anywhereIn(st *step) string {
	names := append(v.areaNames(st.areas), v.names(st)...)
	if len(names) == 0 {
		names = []string{"any country"}
	}
	if st.except.Any() {
		return v.phrase("% other than %", words.List(names, "or"), st.except)
	}
	return words.List(names, "or")
}

func init() {
	stepBar.defineLasting("bar", someCountries, func(v voice, st *step) string { return v.cannot("act in %", v.anywhereIn(st)) })
	stepBarOps.defineLasting("bar-ops", someCountries, func(v voice, st *step) string { return v.cannot("spend OPs in %", v.anywhereIn(st)) })
	stepBarCards.defineLasting("bar-cards", someCountries, func(v voice, st *step) string {
		return v.cannot("use a card played for OPs in %", v.anywhereIn(st))
	})
	stepNoCoups.defineLasting("no-coups", someCountries, func(v voice, st *step) string { return v.cannot("stage coups in %", v.anywhereIn(st)) })
	stepNoPrestige.defineLasting("no-prestige", 0, func(v voice, _ *step) string { return v.cannot("gain prestige") })
	stepNoMedia.defineLasting("no-media", 0, func(v voice, _ *step) string { return v.cannot("move the media marker or gain a media reserve") })
	stepNoVeto.defineLasting("no-veto", 0, func(v voice, _ *step) string { return v.cannot("veto") })
	stepOpsBonus.defineLasting("ops-bonus", amount, func(v voice, st *step) string {
		if st.amount < 0 {
			return v.says("gets % less (but at least 1) from each card played for OPs", points(-st.amount))
		}
		return v.says("gets % more (up to 4) from each card played for OPs", points(st.amount))
	})
	stepUnstable.defineLasting("unstable", someCountries, func(v voice, st *step) string {
		return v.phrase("% stays destabilised in favour of %, and takes no token,", v.quantityOrName(st), v.otherBloc())
	})
	stepLastingModifier.defineLasting("lasting-modifier", amount|someRegions, func(v voice, st *step) string {
		return v.says("counts % VP in %", signed(st.amount), words.List(v.areaNames(st.areas), "and"))
	})
	stepLeaveOrbit.defineLasting("leave-orbit", someCountries, func(v voice, st *step) string {
		return v.quantityOrName(st) + " is in no orbit, and has its lower stability for both blocs,"
	})
	stepJoinOrbit.defineLasting("join-orbit", someCountries, func(v voice, st *step) string {
		return v.says("has % in its orbit", v.all(st))
	})
	stepBlock.defineLasting("block", aCard, func(v voice, st *step) string { return v.phrase("% has no event", st.namedCard) })
	stepDividend.defineLasting("dividend", amount|someCountries, func(v voice, st *step) string {
		holder := v
		if v.subject != addressee {
			holder.subject = "it"
		}
		return v.gains(st.amount, "VP") + " whenever " + holder.says("holds % at the end of a turn,", v.all(st))
	})

	stepSpinPrestige.define(stepRule{
		name: "spin-prestige", args: amount, together: true, run: lay,
		can: func(s *state, _ step, _ []step) bool { return s.turn < LastTurn },
		text: func(v voice, st *step) string {
			return v.says("counts % prestige at the next prestige check", signed(st.amount))
		},
	})
	stepSpinMedia.define(stepRule{
		name: "spin-media", args: tally, together: true, run: lay,
		text: func(v voice, st *step) string {
			return v.phrase("at the next global scoring the media marker counts as % nearer to %", st.amount, v.ownBloc())
		},
	})
	stepRemember.define(stepRule{
		name: "remember", together: true, run: lay,
		text: func(voice, *step) string { return "this event stays in force" },
	})
	stepRules.Add(stepRule{
		name: "cancel", args: aCard,
		can: func(s *state, st step, _ []step) bool { return s.active(st.namedCard) },
		run: func(s *state, st step) {
			if s.active(st.namedCard) {
				s.expire(func(old *step) bool { return old.card == st.namedCard })
				s.tell(lastingNews, st.side, "The effects of % end.", st.namedCard)
			}
		},
		text: func(v voice, st *step) string { return v.phrase("the lasting effects of % end", st.namedCard) },
	})
}

// quantityOrName is a selection as the singular subject of a sentence.
func (v voice) quantityOrName(st *step) string {
	if st.bare() && len(v.names(st)) > 1 {
		return "each of " + v.all(st)
	}
	return v.all(st)
}

func (s *state) payDividends() {
	for i := range s.inForce() {
		st := &s.lasting[i]
		for _, p := range Powers {
			if st.binds(stepDividend, p) && !s.board.scopeOf(st).Without(s.powers[p].held).Any() {
				s.tell(scoreNews, p, "% is in force.", st.card)
				s.score(p, st.amount)
			}
		}
	}
}
