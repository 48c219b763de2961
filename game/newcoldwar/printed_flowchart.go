package newcoldwar

import (
	"strings"

	"brinkmanship/engine/rules"
)

// How a printed bot spends operation points (6.6).

// reason is the printed rule behind a bot's move.
type reason uint8

const (
	noReason reason = iota
	step1
	step2A
	step2B
	step2C
	step2D
	step4
	step5
	step6A
	step6B
	step7A
	step7B
	noStep
	mediaPlace
	mediaReclaim
	mediaEliminate
	mediaAbroad
	cardOrder
	leastPriority
	ownNegativeCard
	watchedCard

	// afterStep3 is added when the bot has passed over a region that it has not reinforced.
	afterStep3 reason = 1 << 7
)

var reasonWords = [...]string{
	step1: "flowchart step 1", step2A: "flowchart step 2.A", step2B: "flowchart step 2.B", step2C: "flowchart step 2.C",
	step2D: "flowchart step 2.D", step4: "flowchart step 4", step5: "flowchart step 5", step6A: "flowchart step 6.A",
	step6B: "flowchart step 6.B", step7A: "flowchart step 7.A", step7B: "flowchart step 7.B", noStep: "no flowchart step applies",
	mediaPlace: "rule 6.7, step 1", mediaReclaim: "rule 6.7, step 2", mediaEliminate: "rule 6.7, step 3", mediaAbroad: "rule 6.7, other orbits",
	cardOrder: "rule 6.4", leastPriority: "its lowest priority", ownNegativeCard: "its own negative card", watchedCard: "rule 6.9",
}

// attacks reports whether the move is one of step 2.
func (r reason) attacks() bool { return r&^afterStep3 >= step2A && r&^afterStep3 <= step2D }

func (r reason) words() string {
	if r&afterStep3 != 0 {
		return "flowchart step 3, then " + strings.TrimPrefix(reasonWords[r&^afterStep3], "flowchart step ")
	}
	return reasonWords[r]
}

// playCiting makes a bot's move, and names its rule in the first line that it logs.
func (s *state) playCiting(st *step, m Move) {
	first := len(s.log.Entries)
	if m.Kind.rule().play(s, st, m); first < len(s.log.Entries) {
		line := &s.log.Entries[first].Text
		*line = rules.Text(strings.TrimSuffix(string(*line), ".") + " (" + m.why.words() + ").")
	}
}

// flowchartLine is a line of the flowchart: an action and the countries where it is open.
type flowchartLine struct {
	why     reason
	kind    MoveKind
	targets PlaceSet
}

// firstOf takes the first line that has a target in the list, and the first such target.
func firstOf(lines []flowchartLine, list []Place) (Move, bool) {
	for _, r := range lines {
		for _, c := range list {
			if r.targets.Has(c) {
				return Move{r.kind, uint8(c), r.why}, true
			}
		}
	}
	return Move{}, false
}

// regionOrder lists the bot's three tables: first the open ones, whose regions it has not reinforced.
func (s *state) regionOrder(p Power) (tables [3][]Place, open int) {
	bot := &s.board.printed[p]
	var held [3]bool
	for i, r := range bot.regions {
		if held[i] = s.reinforced(p, r); !held[i] {
			tables[open] = bot.priorities[i]
			open++
		}
	}
	for i, n := 0, open; i < len(held); i++ {
		if held[i] {
			tables[n] = bot.priorities[i]
			n++
		}
	}
	return tables, open
}

// spared is the countries of other bots in regions where this one has had its attack (6.5).
func (s *state) spared(st *step) (set PlaceSet) {
	if st.kind != stepSpend {
		return set
	}
	var bots PlaceSet
	for q := range (Everyone &^ s.scenario.players).All() {
		bots = bots.Or(s.powers[q].held)
	}
	for r := range s.powers[st.side].attacked.All() {
		set = set.Or(bots.And(s.board.regions[r].members))
	}
	return set
}

func (s *state) flowchart(st *step) Move {
	p := st.side
	each := s.targets(st)
	control, oust, coup, stabilise, destabilise, removeToken := each[0], each[1], each[2], each[3], each[4], each[5]
	spared, own := s.spared(st), s.powers[p].held
	enemies := s.heldByBloc(p.Bloc().Other()).Without(spared)
	expand := [...]flowchartLine{
		{step1, MoveControl, control},
		{step2A, MoveCoup, coup.Without(spared)},
		{step2B, MoveOust, oust.Without(spared)},
		{step2C, MoveDestabilise, destabilise.And(enemies)},
		{step2D, MoveRemoveToken, removeToken.And(enemies)},
	}
	defend := [...]flowchartLine{{step7A, MoveRemoveToken, removeToken.And(own)}, {step7B, MoveStabilise, stabilise.And(own)}}

	// An event's own list comes before the bot's tables (6.4).
	listed := st.named.n > 0 || st.hinted.n > 0 || st.table != you
	tables, open := s.regionOrder(p)
	for i := 0; i < open && !listed; i++ {
		if m, ok := firstOf(expand[:], tables[i]); ok {
			if i > 0 && st.kind != stepOps {
				m.why |= afterStep3
			}
			return m
		}
	}
	// Only an event takes a bot beyond its three regions (6.2.1).
	var room [MaxPlaces]Place
	var anywhere []Place
	if st.kind == stepOps && st.given() {
		anywhere = s.preferences(st, room[:0])
	}
	if m, ok := firstOf(expand[:], anywhere); ok {
		return m
	}
	for _, m := range [...]Move{{MoveReserve, 0, step4}, {MovePrestige, 0, step5}, {MoveMedia, 0, step6A}, {MoveMediaReserve, 0, step6B}} {
		if s.trackBar(st, m.Kind) == "" && (m.Kind != MovePrestige || s.turn < LastTurn) {
			return m
		}
	}
	for i := 0; i < len(tables) && !listed; i++ {
		if m, ok := firstOf(defend[:], tables[i]); ok {
			return m
		}
	}
	if m, ok := firstOf(defend[:], anywhere); ok {
		return m
	}
	return Move{Kind: MoveForfeit, why: noStep}
}
