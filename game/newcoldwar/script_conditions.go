package newcoldwar

import "brinkmanship/engine/words"

// testID is an index into testRules.
type testID uint8

// testRule is a condition of a card or a part of an objective.
type testRule struct {
	id   string
	args args
	// measure says how much the step's side has, and how much it needs.
	measure func(*state, step) (have, need int)
	text    func(voice, *step) string
	// unit is what is missing when have falls short, if that can be counted.
	unit string
}

func yesOrNo(b bool) (have, need int) { return int(oneIf(b)), 1 }

var testRules []testRule

const controlsTest testID = 0

func init() {
	testRules = []testRule{
		{"controls", someRegions, func(s *state, st step) (int, int) {
			return yesOrNo(s.regionsHeld(st.side, regionsOf(&st)) > 0)
		}, func(v voice, st *step) string { return v.says("controls %", words.List(v.areaNames(st.areas), "or")) }, ""},

		{"regions", tally, func(s *state, st step) (int, int) {
			return s.regionsHeld(st.side, s.board.allRegions()), int(st.amount)
		}, func(v voice, st *step) string {
			return v.says("controls at least %", words.Count(int(st.amount), "region"))
		}, "region"},

		{"holds", limit | someCountries, func(s *state, st step) (int, int) {
			among := s.selected(&st)
			have := among.And(s.powers[st.side].held).Len()
			if st.amount == 0 {
				return have, max(1, among.Len())
			}
			return have, int(st.amount)
		}, func(v voice, st *step) string {
			if st.amount == 0 {
				return v.says("holds %", v.all(st))
			}
			return v.says("holds %", v.atLeast(st))
		}, "country"},

		{"spread", tally | someCountries, func(s *state, st step) (have, need int) {
			held := s.selected(&st).And(s.powers[st.side].held)
			for i := range s.board.regions {
				have += int(oneIf(held.And(s.board.regions[i].members).Any()))
			}
			return have, int(st.amount)
		}, func(v voice, st *step) string {
			return v.says("holds % in each of % regions", v.quantity(st, "at least 1", false), st.amount)
		}, "region"},

		{"count", tally | someCountries, func(s *state, st step) (int, int) { return s.selected(&st).Len(), int(st.amount) },
			func(v voice, st *step) string {
				if st.amount == 1 {
					return "there is " + v.quantity(st, "at least 1", false)
				}
				return "there are " + v.quantity(st, "at least "+number(int(st.amount)), true)
			}, "country"},

		{"prestige-above", amount, func(s *state, st step) (int, int) { return int(s.powers[st.side].prestige), int(st.amount) + 1 },
			func(v voice, st *step) string { return v.says("has prestige of % or more", level(st.amount+1)) }, "step"},

		{"media-above", tally, func(s *state, st step) (int, int) { return int(s.mediaLead(st.side.Bloc())), int(st.amount) + 1 },
			func(v voice, st *step) string {
				return v.phrase("% leads the media by % or more", v.ownBloc(), st.amount+1)
			}, "step"},

		{"first", 0, func(s *state, st step) (int, int) { return yesOrNo(s.order()[0] == st.side) },
			func(v voice, _ *step) string { return v.says("is in first place") }, ""},

		{"trailing", 0, func(s *state, st step) (int, int) { return yesOrNo(s.order()[2] == st.side || s.order()[3] == st.side) },
			func(v voice, _ *step) string { return v.says("is in third or last place") }, ""},

		{"leads-prestige", 0, func(s *state, st step) (int, int) { return yesOrNo(s.prestigeLeader() == st.side) },
			func(v voice, _ *step) string { return v.says("alone leads in prestige") }, ""},

		{"access", someRegions, func(s *state, st step) (int, int) {
			return yesOrNo(regionsOf(&st)&^s.openRegions(st.side) == 0)
		}, func(v voice, st *step) string {
			return v.says("has access to %", words.List(v.areaNames(st.areas), "and"))
		}, ""},

		{"is", party, func(s *state, st step) (int, int) { return yesOrNo(s.meant(st.whom, st.context).Has(st.side)) },
			func(v voice, st *step) string { return v.says("is %", v.of(st.whom).subject) }, ""},

		{"in-bloc-of", party, func(s *state, st step) (int, int) {
			return yesOrNo(s.meant(st.whom, st.context)&st.side.Bloc().members() != 0)
		}, func(v voice, st *step) string { return v.says("is in %", v.of(st.whom).ownBloc()) }, ""},

		{"decade", tally, func(s *state, st step) (int, int) { return yesOrNo(s.decade() >= st.amount) },
			func(v voice, st *step) string { return v.phrase("turn % has begun", 3*st.amount-2) }, ""},

		{"active", aCard, func(s *state, st step) (int, int) { return yesOrNo(s.active(st.namedCard)) },
			func(v voice, st *step) string { return v.phrase("% is in force", st.namedCard) }, ""},
	}
}

func (v voice) atLeast(st *step) string {
	if st.bare() && st.amount == 1 {
		return v.some(st, 1)
	}
	if st.amount == 1 {
		return v.quantity(st, "at least 1", false)
	}
	return "at least " + v.some(st, st.amount)
}

func (v voice) condition(st *step) string { return testRules[st.test].text(v.of(st.about), st) }

// measure weighs a condition in a context. One about nobody fails.
func (s *state) measure(st step, in context) (have, need int) {
	st.context = in
	if st.side = firstPower(s.meant(st.about, in)); st.side == Nobody {
		return 0, 1
	}
	return testRules[st.test].measure(s, st)
}

// passes reports whether an "if" or an "unless" lets its block run.
func (s *state) passes(st *step, in context) bool {
	have, need := s.measure(*st, in)
	return (have >= need) == (st.kind == stepIf)
}

// unmet returns the first of some conditions that fails for a power, or nil.
func (s *state) unmet(conditions []step, p Power) *step {
	for i := range conditions {
		if !s.passes(&conditions[i], acting(p)) {
			return &conditions[i]
		}
	}
	return nil
}
