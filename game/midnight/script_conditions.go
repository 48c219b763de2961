package midnight

import (
	"slices"

	"brinkmanship/engine/content"
	"brinkmanship/engine/script"
)

// testID is an index into conditions.
type testID uint8

// condition is something that a script can ask about the position. It may use
// any member of its step but detail, which holds the modifier of an "add".
type condition struct {
	name   string
	fields []field
	holds  func(*state, step) bool
	text   func(*board, step) string
}

// conditions starts with the one that has no name: some listed country passes the filters.
var conditions []condition

// contest is something in which one side can lead.
type contest uint8

const (
	nuclearContest contest = iota
	conventionalContest
	navalContest
	intelligenceContest
	victoryContest
)

var (
	contestField = oneOf("track", []string{"nuclear", "conventional", "naval", "intelligence", "victory"})
	contestNames = []string{"the nuclear balance", "the conventional balance", "the naval balance", "intelligence", "victory markers"}
)

// ahead is the side that leads a contest, if either.
func (s *state) ahead(in contest) Power {
	switch in {
	case nuclearContest:
		return leaderOf(s.ledger.nuclear)
	case conventionalContest:
		return leaderOf(s.conventional)
	case navalContest:
		return leaderOf(s.navalBalance())
	case intelligenceContest:
		return leaderOf(s.sides[USA].intelligence - s.sides[USSR].intelligence)
	}
	return leaderOf(s.sides[USA].markers - s.sides[USSR].markers)
}

// fact is a condition without arguments.
func fact(name, text string, holds func(*state) bool) condition {
	return condition{name, nil, func(s *state, _ step) bool { return holds(s) }, fixed(text)}
}

// atLeast is a condition on a number, which fills the % of its text.
func atLeast(name, text string, value func(*state) int8) condition {
	return condition{
		name, []field{amountField},
		func(s *state, st step) bool { return value(s) >= st.amount },
		func(b *board, st step) string { return b.phrase(text, st.amount) },
	}
}

func fixed(text string) func(*board, step) string { return func(*board, step) string { return text } }

func init() {
	conditions = []condition{
		{"", []field{placesField},
			func(s *state, st step) bool { return s.matching(st) != 0 },
			func(b *board, st step) string {
				if st.only|st.not == 0 {
					return b.phrase("% is in play", list(b.placeNames(st.where), "or"))
				}
				if st.where.Len() <= 3 {
					return list(b.placeNames(st.where), "or") + " " + qualities(st)
				}
				return b.someCountries("any", false, step{where: st.where}) + " " + qualities(st)
			}},
		{"tech", []field{sideField, techField},
			func(s *state, st step) bool { return s.sides[st.side].done.Has(st.tech()) },
			func(b *board, st step) string { return b.phrase("% has %", st.side, st.tech()) }},
		{"leads", []field{sideField, contestField},
			func(s *state, st step) bool { return s.ahead(st.contest()) == st.side },
			func(b *board, st step) string { return b.phrase("% leads in %", st.side, contestNames[st.contest()]) }},
		{"leader", []field{oneOf("leader", leaderIDs).called(func(i int) string { return leaders[i].words })},
			func(s *state, st step) bool { return s.leader == st.leader() },
			func(b *board, st step) string { return leaders[st.leader()].words + " leads the USSR" }},
		{"marker", []field{markerField},
			func(s *state, st step) bool { return s.markers.Has(st.marker()) },
			func(b *board, st step) string { return b.phrase("the % marker is in play", st.marker()) }},
		{"unrest", []field{placeField, amountField},
			func(s *state, st step) bool { return s.at(st.place()).TotalUnrest() >= st.amount },
			func(b *board, st step) string { return b.phrase("% has % or more unrest", st.place(), st.amount) }},
		atLeast("turn", "it is turn % or later", func(s *state) int8 { return s.turn }),
		atLeast("reforms", "Soviet reforms have reached box %", func(s *state) int8 { return s.reforms + 1 }),
		atLeast("debt-box", "the US debt marker is in box % or better", func(s *state) int8 { return s.debt + 1 }),
		atLeast("oil-price", "the oil price is % or more", func(s *state) int8 { return s.oilPrice }),
		atLeast("embargoes", "the USSR has % or more embargo markers", func(s *state) int8 { return s.embargo }),
		fact("oil-exports", "the USSR exports oil", func(s *state) bool { return s.oilProduction > 0 }),
		fact("oil-peak", "Soviet oil production is at its peak", func(s *state) bool { return s.oilProduction == PeakOil }),
		fact("oil-equipment", "the USSR holds Western oil equipment", func(s *state) bool { return s.oilEquipment }),
		fact("oil-shortage", "the USA is short of oil", func(s *state) bool { return s.oilSupply() < s.oilDemand() }),
		fact("embargo", "the USSR is under embargo", func(s *state) bool { return s.embargo > 0 }),
		fact("first-war-card", "this is the turn's first Civil War card", func(s *state) bool { return s.warCards == 0 }),
	}
}

// conditionField is a condition with its own arguments. It ends a line.
var conditionField = field{
	func(r *reader, st *step) error {
		if len(r.words) > 0 {
			if i := slices.IndexFunc(conditions, func(c condition) bool { return c.name == content.Fold(r.words[0]) }); i > 0 {
				st.test = testID(i)
				r.take()
			}
		}
		return r.fill(st, conditions[st.test].fields)
	},
	func(b *board, st step) string {
		c := &conditions[st.test]
		if c.name == "" || len(c.fields) == 0 {
			return c.name + b.spell(st, c.fields)
		}
		return c.name + " " + b.spell(st, c.fields)
	},
	slot(script.Slot{Kind: script.Test, Name: "CONDITION", Question: "Which condition?"}),
}

func (s *state) holds(st step) bool { return conditions[st.test].holds(s, st) }

func (b *board) conditionText(st step) string { return conditions[st.test].text(b, st) }
